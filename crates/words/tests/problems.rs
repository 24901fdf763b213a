//! What a person is told about a manifest. A quick fix is shown as the line that it leaves.
#![cfg(test)]

use expect_test::{Expect, expect};
use manifest::{Mode, read};
use words::Words;

const HEAD: &str =
    "apiVersion: v1\nkind: Pod\nmetadata: {name: app}\nspec:\n  containers: [{name: app, image: nginx}]\n";
const TERM: &str = "  affinity:\n    nodeAffinity:\n      requiredDuringSchedulingIgnoredDuringExecution:\n        \
    nodeSelectorTerms:\n        - matchExpressions:\n";

#[track_caller]
fn check(texts: &[&str], expected: Expect) {
    let mut report = String::new();
    for text in texts {
        let text = if text.starts_with([' ', '\t', '\u{a0}', '\u{3000}']) {
            format!("{HEAD}{text}\n")
        } else {
            format!("{text}\n")
        };
        for problem in read(&text, Mode::Strict).problems {
            let [english, others @ ..] =
                ["en", "zh-Hans", "zh-Hant"].map(|language| Words::builtin(language).problem(&problem));
            assert!(others.iter().all(|other| other.text != english.text));
            let underlined = &text[problem.span.start..problem.span.end];
            report += &format!("{} {underlined:?}: {}\n", problem.span.line, english.text);
            report.extend(english.hint.map(|hint| format!("    {hint}\n")));
            if let Some(fix) = &problem.fix {
                let mended = fix.apply(&text);
                assert!(
                    read(&mended, Mode::Strict)
                        .problems
                        .iter()
                        .all(|left| left.span != problem.span || left.kind != problem.kind)
                );
                report += &format!(
                    "    => {}\n",
                    mended.lines().nth(text[..fix.start].matches('\n').count()).unwrap().trim()
                );
            }
        }
    }
    expected.assert_eq(&report);
}

#[test]
fn every_mistake_at_once_and_none_twice() {
    let expressions = "          - {key: gpu, operator: in, values: [yes, 010]}\n          - {key: zone, operator: In, values: east}\n          \
        - {key: disk type, operator: Equals, value: [ssd]}\n          - {key: cores, operator: Gt}";
    check(
        &[&format!(
            "{TERM}{expressions}\n  tolerations:\n    key: gpu\n    effect: NoSchedule\n  nodeSelecter: {{}}"
        )],
        expect![[r#"
            11 "operator: in": `in` is not an operator.
                Did you mean `In`?
                => - {key: gpu, operator: In, values: [yes, 010]}
            11 "yes": `yes` is a boolean in YAML, and a string belongs here.
                Write `"yes"`.
                => - {key: gpu, operator: in, values: ["yes", 010]}
            11 "010": `010` is a number in YAML, and a string belongs here.
                Write `"010"`.
                => - {key: gpu, operator: in, values: [yes, "010"]}
            12 "values: east": `values` takes a list, and this is a string.
                Start each item with `- `, or write `[a, b]`.
                => - {key: zone, operator: In, values: [east]}
            13 "key: disk type": `disk type` is not a valid key.
                A key has up to 63 ASCII letters, digits, `-`, `_` and `.`, with a letter or digit at each end. It may follow a prefix like `example.com/`.
            13 "operator: Equals": `Equals` is not an operator.
                Did you mean `In`?
                => - {key: disk type, operator: In, value: [ssd]}
            13 "value": `matchExpressions` has no field `value`.
                Did you mean `values`?
                => - {key: disk type, operator: Equals, values: [ssd]}
            14 "key": `Gt` and `Lt` take exactly one value.
                Write it like `values: ["64"]`. A range takes two expressions.
            15 "tolerations": `tolerations` takes a list, and this is a map.
                Start each item with `- `, or write `[a, b]`.
                => - key: gpu
            18 "nodeSelecter": `spec` has no field `nodeSelecter`.
                Did you mean `nodeSelector`?
                => nodeSelector: {}
        "#]],
    );
}

#[test]
fn misplaced_and_misspelt_fields() {
    let deployment = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec:\n  affinity: {}\n  template:\n    \
        metadata: {labels: {app: web}}\n    spec:\n      containers:\n      - {name: a, image: b, nodeSelector: {}}";
    check(
        &[
            deployment,
            "  nodeAffinity: {}",
            "  affinity:\n    nodeAffinity:\n      nodeSelectorTerms: []",
            "  affinity:\n    podAffinity:\n      requiredDuringSchedulingIgnoredDuringExecution:\n      - {labelSelector: {}, topologykey: zone}",
            "  tolerations: [{key: a, effect: Noschedule}, {key: b, operator: Exists, value: c}]",
            "  nodeSelector: disk=ssd",
            "  overhead: {memory: 512MB}",
            "{apiVersion: extensions/v1beta1, kind: Deployment}\n---\n{apiVersion: v1, kind: pod}\n---\n{kind: Pod}\n---\ntext",
        ],
        expect![[r#"
            4 "spec": A workload needs a `selector` that picks its pods.
                Under `selector.matchLabels`, repeat the labels of the template.
            5 "affinity": `spec` has no field `affinity`.
                A field of that name belongs under `spec.template.spec`.
            10 "nodeSelector": `containers` has no field `nodeSelector`.
                A field of that name belongs under `spec.template.spec`.
            6 "nodeAffinity": `spec` has no field `nodeAffinity`.
                A field of that name belongs under `spec.affinity`.
            8 "nodeSelectorTerms": `nodeAffinity` has no field `nodeSelectorTerms`.
                A field of that name belongs under `spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution`.
            9 "topologykey": `requiredDuringSchedulingIgnoredDuringExecution` has no field `topologykey`.
                Did you mean `topologyKey`?
                => - {labelSelector: {}, topologyKey: zone}
            6 "effect: Noschedule": `effect` can't be `Noschedule`.
                Did you mean `NoSchedule`?
                => tolerations: [{key: a, effect: NoSchedule}, {key: b, operator: Exists, value: c}]
            6 "value: c": A toleration with `operator: Exists` takes no `value`.
                Remove `value` to tolerate any, or use `operator: Equal`.
            6 "nodeSelector: disk=ssd": `nodeSelector` takes keys and values, and this is a string.
                Write `key: value` lines under it, with no dash before them.
                => nodeSelector: {disk: ssd}
            6 "memory: 512MB": `512MB` is not an amount that Kubernetes can read.
                Did you mean `512Mi`?
                => overhead: {memory: 512Mi}
            1 "apiVersion: extensions/v1beta1": Kubernetes 1.34 doesn't serve this kind as `extensions/v1beta1`.
                Use `apps/v1`.
                => {apiVersion: apps/v1, kind: Deployment}
            3 "kind: pod": Kubernetes 1.34 has no kind `pod` in this `apiVersion`.
                Use `Pod`.
                => {apiVersion: v1, kind: Pod}
            5 "kind": This object has no valid `apiVersion`.
                A pod starts with `apiVersion: v1` and `kind: Pod`.
            7 "text": This is not a Kubernetes object.
                A manifest is a map that starts with `apiVersion` and `kind`.
        "#]],
    );
}

#[test]
fn stray_characters_are_named() {
    check(
        &[
            "\tnodeName: a",
            "\u{a0}\u{a0}nodeName: a",
            "\u{3000}nodeName: a",
            "  nodeName：a",
            "  nodeSelector:\n    zone：east # 东区：一号",
            "  nodeSelector:\n    zone:east",
            "  nodeName: “a”",
            "  nodeName: {{ .Values.node }}",
            "  nodeName: a // the big one",
            "  nodeName: \u{1b}[33ma",
            "  tolerations: [{key: a}\n  nodeName: a",
            "  nodeName: a\n    priority: 1",
        ],
        expect![[r#"
            6 "\t": This line has a tab where YAML allows only spaces.
                Indent with spaces.
                => nodeName: a
            6 "\u{a0}\u{a0}": This is a no-break space (U+00A0), which YAML doesn't count as a space.
                Text copied from a web page often has them. Type ordinary spaces.
                => nodeName: a
            6 "\u{3000}": This is a full-width space (U+3000), which YAML doesn't count as a space.
                Switch the input method to half-width and type ordinary spaces.
                => nodeName: a
            6 "：": `：` is a full-width colon, which doesn't end a key in YAML.
                Write `:` and a space.
                => nodeName: a
            7 "：": `：` is a full-width colon, which doesn't end a key in YAML.
                Write `:` and a space.
                => zone: east # 东区：一号
            7 ":": Without a space after the colon, this is one word and not a key with a value.
                Write `key: value`.
                => zone: east
            6 "“a”": `“` (U+201C) only looks like `"`: YAML reads it as ordinary text.
                Write the ASCII `"`.
                => nodeName: "a"
            6 "{{ .Values.node }}": `{{ }}` looks like a placeholder of a Helm or other template, which kubectl doesn't fill in.
                Render the chart with `helm template`, or write the value itself.
            6 "//": `//` doesn't start a comment in YAML or JSON.
                In YAML a comment starts with `#`.
                => nodeName: a # the big one
            6 "\u{1b}": There is a control character (U+001B) here.
                It may be a terminal's colour code, or the file may not be UTF-8 text. Remove it.
            6 "tolerations: [{key: a}": A `[` is not closed, or a comma is missing inside it.
                End it with `]`.
                => tolerations: [{key: a}]
            7 "priority: 1": This line is indented 2 spaces too far.
                Keys of one map start in the same column, and so do the dashes of one list.
                => priority: 1
        "#]],
    );
}

#[test]
fn look_alikes_in_text_are_left_alone() {
    let script = "  initContainers:\n  - name: a\n    image: b\n    args:\n    - '{{ x }}：'\n    - |\n      \t// {{ y }}\n    \
        - --url=http://a\n    - echo a // b\n    imagePulPolicy: Never";
    check(
        &[
            script,
            &script
                .replace("imagePulPolicy", "  workingDir: /\n     stdin")
                .replace("- echo a // b", "- echo a // b\n    - c\n    - d"),
        ],
        expect![[r#"
            15 "imagePulPolicy": `initContainers` has no field `imagePulPolicy`.
                Did you mean `imagePullPolicy`?
                => imagePullPolicy: Never
            17 "workingDir: /": This line doesn't fit under the lines above it.
                Check its indentation and theirs: keys of one map start in the same column, and so do the dashes of one list.
        "#]],
    );
}

#[test]
fn warnings_and_notes() {
    check(
        &[
            "  nodeSelector: {beta.kubernetes.io/os: linux}\n  nodeName: a\n  nodeName: b\n  schedulerName: volcano",
        ],
        expect![[r#"
            6 "beta.kubernetes.io/os: linux": The node label `beta.kubernetes.io/os` is deprecated, and newer nodes may not have it.
                Use `kubernetes.io/os`.
                => nodeSelector: {kubernetes.io/os: linux}
            8 "nodeName": `nodeName` is written more than once, and only the last one counts.
                Merge the two. If this one should start a new list item, put `- ` before it.
        "#]],
    );
}

#[test]
fn a_sentence_blames_only_what_is_there() {
    let memory = |amount| {
        format!("  initContainers: [{{name: a, image: a, resources: {{requests: {{memory: {amount}}}}}}}]")
    };
    check(
        &[
            &memory("0.1Gi"),
            &memory("100m"),
            &memory("[1]"),
            "  nodeName:\u{2003}a",
            "  hostname: a[0\n  nodeName: *a",
            "  hostname: a[0\n  nodeName: @a",
            "{apiVersion: v1, knd: Pod}",
        ],
        expect![[r#"
            6 "memory: 0.1Gi": `0.1Gi` is not a whole number of bytes.
                Use a whole number of a smaller unit, like `100Mi` for `0.1Gi`.
            6 "memory: 100m": `100m` is not a whole number of bytes: `m` means a thousandth.
                Did you mean `100Mi`?
                => initContainers: [{name: a, image: a, resources: {requests: {memory: 100Mi}}}]
            6 "memory": `[1]` is not an amount that Kubernetes can read.
                Write CPU like `2` or `500m`, and memory like `256Mi` or `4Gi`.
            6 "\u{2003}": This is a special space (U+2003), which YAML doesn't count as a space.
                Text copied from a web page often has them. Type ordinary spaces.
                => nodeName: a
            7 "nodeName: *a": This alias names no value that ends above it.
                Define it with `&name` above, or put a value that starts with `*` in quotes.
            7 "nodeName: @a": The manifest can't be read past this line.
                Put a value that has special characters in quotes.
            1 "knd": `knd` is not a top-level field.
                Did you mean `kind`?
                => {apiVersion: v1, kind: Pod}
        "#]],
    );
}
