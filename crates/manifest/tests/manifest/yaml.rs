//! Reading and writing YAML. The expected values are those of kubectl 1.34.

use expect_test::expect;
use manifest::{FieldPath, Problem, parse, to_yaml, yaml_scalar};
use serde_json::{Value, json};

fn values(text: &str) -> Vec<Value> {
    let parsed = parse(text);
    assert_eq!(parsed.problems, [], "{text}");
    parsed.documents.into_iter().map(|document| document.value).collect()
}

#[test]
fn plain_scalars_are_yaml_1_1() {
    let read = |text: &str| values(text).remove(0);
    assert_eq!(read("[yes, on, n, Y, yEs, ~, 'no']"), json!([true, true, false, true, "yEs", null, "no"]));
    assert_eq!(
        read("[0644, 089, 1_000, 0x1F, 0b11, -0x1, 1e3, 1.0, 1.10]"),
        json!([420, 89, 1000, 31, 3, -1, 1000, 1, 1.1])
    );
    assert_eq!(
        read("[1:30, 2001-01-01, 1e400, 1.2.3, +inf, !!str 5]"),
        json!(["1:30", "2001-01-01", "1e400", "1.2.3", "+inf", "5"])
    );
    assert_eq!(read("{1: a, yes: b}"), json!({"1": "a", "true": "b"}));
    assert_eq!(
        read("a: [cat, -]\nb: \"c\"#注释\nd: [_]#e"),
        json!({"a": ["cat", "-"], "b": "c", "d": ["_"]})
    );
}

#[test]
fn a_merge_overrides_the_keys_before_it() {
    let document =
        values("base: &b {p: 1, q: 2}\none: {p: 0, <<: *b, q: 3}\nmany: {<<: [{p: 1}, {p: 2, z: 1}]}")
            .remove(0);
    assert_eq!((&document["one"], &document["many"]), (&json!({"p": 1, "q": 3}), &json!({"p": 1, "z": 1})));
}

#[test]
fn every_wrapping_gives_the_same_objects() {
    let objects = [
        json!({"apiVersion": "v1", "kind": "Pod", "a": "-"}),
        json!({"apiVersion": "v1", "kind": "Pod", "a": ["-"]}),
    ];
    let plain = "apiVersion: v1\nkind: Pod\na: '-'\n--- # 第二个\n---\napiVersion: v1\nkind: Pod\na: [-]\n";
    for text in [
        plain.to_owned(),
        format!("\u{feff}{}", plain.replace('\n', "\r\n")),
        plain.replace('\n', "\r"),
        format!("%YAML 1.1\n---\n{plain}...\n"),
        format!("Apply this: it works.\n```yaml\n{plain}```\nThen: look.\n"),
        format!("{}\n{}", objects[0], objects[1]),
        json!({"kind": "List", "items": objects}).to_string(),
        "items:\n- {apiVersion: v1, kind: Pod, a: '-'}\n- a: [-]\napiVersion: v1\nkind: PodList\n".into(),
    ] {
        assert_eq!(values(&text), objects, "{text}");
    }
}

#[test]
fn spans_are_bytes_of_the_whole_file() {
    let text = "# 节点\na: 1\n---\nspec:\n  list:\n  - key: 区\n    values: [x, \"z\"] # 值\n  next: 1\n";
    let source = &parse(text).documents[1].source;
    let item = FieldPath::of(&["spec", "list"]).index(0);
    let shown =
        |path: &FieldPath| (&text[source.span(path).start..source.span(path).end], source.span(path).line);
    assert_eq!(shown(&item), ("key: 区\n    values: [x, \"z\"]", 6));
    assert_eq!(shown(&item.field("values").index(1)), ("\"z\"", 7));
    assert_eq!(shown(&item.field("missing")), shown(&item));
    assert_eq!(source.path_at(text.find('区').unwrap()), Some(item.field("key")));
    assert_eq!(source.path_at(0), None);
}

#[test]
fn syntax_errors_are_in_kubectls_words_and_spare_the_other_documents() {
    for (broken, message) in [
        ("a:\n\tb: 1\n", "line 2: found character that cannot start any token"),
        ("a:\n  \tb: 1\n", "line 2: found character that cannot start any token"),
        ("a:\n  b: 1\n   c: 2\n", "line 3: mapping values are not allowed in this context"),
        ("a:\n  b: 1\n c: 2\n", "line 2: did not find expected key"),
        ("z: 1\na: [b, c\nd: 1\n", "line 2: did not find expected ',' or ']'"),
        ("a: 1\nb\nc: 1\n", "line 3: could not find expected ':'"),
        ("a: *x\n", "unknown anchor 'x' referenced"),
    ] {
        let parsed = parse(&format!("first: 1\n---\n{broken}---\nlast: 1\n"));
        assert_eq!(parsed.documents.len(), 2);
        let messages: Vec<_> = parsed.problems.iter().filter_map(Problem::kubectl_message).collect();
        assert_eq!(messages, [format!("error converting YAML to JSON: yaml: {message}")]);
    }
}

#[test]
fn writes_as_kubectl_does() {
    let value = json!({
        "a10": ["yes", "1.5", "", "a: b", "100m", "2001-01-01T10:00:00Z", "a\nb\n", "中文"],
        "a2": [[1, null], {}, {"b": [], "c": {"d": true}}],
        "long": "word ".repeat(18) + "end",
    });
    expect![[r#"
        a2:
        - - 1
          - null
        - {}
        - b: []
          c:
            d: true
        a10:
        - "yes"
        - "1.5"
        - ""
        - 'a: b'
        - 100m
        - "2001-01-01T10:00:00Z"
        - |
          a
          b
        - 中文
        long: word word word word word word word word word word word word word word word word
          word word end
    "#]]
    .assert_eq(&to_yaml(&value));
}

#[test]
fn what_is_written_reads_back_the_same() {
    let pieces = [
        " ",
        " ",
        "\n",
        "\t",
        "\r",
        ":",
        "#",
        "-",
        "---",
        "'",
        "\"",
        "\\",
        "[",
        "}",
        ",",
        "?",
        "*",
        "|",
        "<<",
        "yes",
        "0",
        ".",
        "e",
        "~",
        "中",
        "😀",
        "\u{85}",
        "\u{a0}",
        "\u{feff}",
        "```",
        "a long run of words that has to be folded somewhere",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let mut text =
            || (0..random.usize(..7)).map(|_| pieces[random.usize(..pieces.len())]).collect::<String>();
        let (key, item) = (text(), text());
        let value = json!({"list": [item, {key: text()}]});
        assert_eq!(values(&to_yaml(&value)), [value]);
        assert_eq!(values(&format!("[{}]", yaml_scalar(&item))), [json!([item])]);
    }
}
