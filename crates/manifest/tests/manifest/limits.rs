use manifest::{Limit, Mode, ProblemKind, limits, parse, read};

fn refusals(text: &str) -> Vec<ProblemKind> {
    read(text, Mode::Strict).problems.into_iter().map(|problem| problem.kind).collect()
}

#[test]
fn aliases_may_not_multiply_nodes_or_text() {
    for seed in ["x".to_owned(), "x".repeat(100_000)] {
        let levels = (1..12).map(|level| {
            format!("a{level}: &a{level} [{}]\n", vec![format!("*a{}", level - 1); 9].join(","))
        });
        let bomb = format!("a0: &a0 {seed}\n{}", levels.collect::<String>());
        assert_eq!(refusals(&bomb), [ProblemKind::Limit(Limit::Aliases)]);
    }
}

#[test]
fn nesting_ends_at_the_limit() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert_eq!(parse(&nested(limits::NESTING)).problems, []);
    let through_an_alias = format!("a: &a {}\nb: {}", nested(60), nested(60).replace("[]", "[*a]"));
    for text in [
        nested(limits::NESTING + 1),
        "[".repeat(100_000),
        "{\"a\":".repeat(100_000),
        "- ".repeat(100_000),
        through_an_alias,
    ] {
        assert_eq!(refusals(&text), [ProblemKind::Limit(Limit::Nesting)]);
    }
}

#[test]
fn a_file_past_the_limit_is_not_read() {
    assert_eq!(refusals(&" ".repeat(limits::FILE_BYTES + 1)), [ProblemKind::Limit(Limit::FileSize)]);
}

#[test]
fn a_flood_of_problems_is_cut_short() {
    assert_eq!(refusals(&"a\n---\n".repeat(1000)).len(), limits::PROBLEMS);
}

#[test]
fn a_flood_of_dropped_fields_hides_no_error() {
    let unknown: String = (0..2 * limits::PROBLEMS).map(|number| format!("a{number}: 1\n")).collect();
    let manifest = read(&crate::pod(&(unknown + "nodeSelector: {gpu: yes}")), Mode::Lenient);
    assert!(manifest.has_errors() && manifest.objects.is_empty());
}

#[test]
fn one_object_is_limited_and_a_list_of_many_is_not() {
    let scalars = |count| format!("[{}]", "a,".repeat(count));
    assert_eq!(refusals(&scalars(limits::OBJECT_NODES)), [ProblemKind::Limit(Limit::ObjectSize)]);
    let item = format!("- a: {}\n", scalars(limits::OBJECT_NODES / 2));
    assert_eq!(parse(&format!("apiVersion: v1\nkind: PodList\nitems:\n{item}{item}")).documents.len(), 2);
}
