//! A slip in YAML is reported on its own line, with its cause.
#![cfg(test)]

mod making;

use std::collections::BTreeMap;
use std::fs;

use expect_test::expect;
use grader::Course;
use manifest::{Mode, Problem, ProblemKind, read};
use words::Words;

const SLIPS_A_LINE: usize = 5;
const HEAD: &str =
    "apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\nspec:\n  containers:\n  - name: a\n    image: a\n";
const POD: &str = include_str!("equals--line-4.yaml");

fn first_error(text: &str) -> Option<Problem> {
    read(text, Mode::Strict).problems.into_iter().find(Problem::is_error)
}

fn pod() -> String {
    POD.replace("name = ", "name: ")
}

#[test]
fn each_sample_is_reported_on_the_line_in_its_name_and_one_click_mends_it() {
    let (words, mut report) = (Words::builtin("en"), BTreeMap::new());
    for path in fs::read_dir("tests/slips").unwrap().map(|entry| entry.unwrap().path()) {
        let Some((name, line)) = path.file_stem().unwrap().to_str().unwrap().split_once("--line-") else {
            continue;
        };
        for end in ["\n", "\r\n", "\r"] {
            let text = fs::read_to_string(&path).unwrap().replace('\n', end);
            let [problem] = &read(&text, Mode::Strict).problems[..] else {
                panic!("{name} has not one problem")
            };
            assert_eq!(problem.span.line.to_string(), line, "{name}");
            assert_eq!(
                problem.fix.as_ref().unwrap().apply(&text).replace("\"nginx\"", "nginx"),
                pod().replace('\n', end)
            );
            let said =
                format!("{name}: {} [{}]\n", words.problem(problem).text, words.quick_fix(problem).unwrap());
            report.insert(name.to_owned(), said);
        }
    }
    expect![[r#"
        containers-over: This line is indented one space too far. [Fix the indentation]
        dash-nospace: Without a space after the dash, this line doesn't start a list item. [Add the space]
        equals: YAML puts a colon between a key and its value, not `=`. [Change to `:`]
        no-colon-containers: A colon is missing after the key on this line. [Add `:`]
        no-colon-matchexpr: A colon is missing after the key on this line. [Add `:`]
        no-colon-name: A colon is missing after the key on this line. [Add `:`]
        open-quote: A quotation mark is not closed. [Add `"`]
    "#]]
    .assert_eq(&report.into_values().collect::<String>());
}

/// Each common kind of slip has to reach the mark by itself too, so that the easy ones can't carry the others.
#[test]
fn of_one_slip_on_each_line_of_each_solution_95_percent_are_reported_there() {
    let (course, mut random) = (Course::builtin(), fastrand::Rng::with_seed(1));
    let mut tallies = BTreeMap::<&str, (usize, Vec<String>)>::new();
    for exercise in course.exercises().filter(|exercise| exercise.kind.is_about_a_manifest()) {
        let lines: Vec<_> = exercise.solution.lines().collect();
        for (index, line) in lines.iter().enumerate() {
            let mut slips = making::slips(line);
            random.shuffle(&mut slips);
            // Some slips leave a valid manifest, and have no error to place.
            let errors = slips.into_iter().filter_map(|(kind, slipped)| {
                let text = [&lines[..index], &[&slipped], &lines[index + 1..]].concat().join("\n") + "\n";
                Some((kind, slipped, first_error(&text)?))
            });
            for (kind, slipped, error) in errors.take(SLIPS_A_LINE) {
                let (made, missed) = tallies.entry(kind).or_default();
                *made += 1;
                if error.span.line != index + 1 {
                    missed.push(format!(
                        "{}:{} {slipped:?} is put on line {} {:?}",
                        exercise.id,
                        index + 1,
                        error.span.line,
                        error.kind
                    ));
                }
            }
        }
    }
    let (made, missed): (Vec<_>, Vec<_>) = tallies.values().cloned().unzip();
    let all = ("all", (made.into_iter().sum::<usize>(), missed.concat()));
    assert!(all.1.0 > 2000, "only {} slips were made", all.1.0);
    for (kind, (made, missed)) in tallies.into_iter().chain([all]).filter(|(_, (made, _))| *made >= 60) {
        assert!(missed.len() * 20 <= made, "{kind}, of {made}: {missed:#?}");
    }
}

#[test]
fn a_repair_takes_back_the_very_slip() {
    let (pod, objects) =
        (pod(), |text: &str| read(text, Mode::Strict).objects.pop().map(|entry| entry.typed));
    let lines: Vec<_> = pod.lines().collect();
    let mut repaired = 0;
    for (index, line) in lines.iter().enumerate() {
        for (kind, slipped) in making::slips(line) {
            let text = [&lines[..index], &[&slipped], &lines[index + 1..]].concat().join("\n");
            let slip = first_error(&text).filter(|error| matches!(error.kind, ProblemKind::Syntax { .. }));
            if let Some(fix) = slip.and_then(|slip| slip.fix) {
                assert_eq!(objects(&fix.apply(&text)), objects(&pod), "{kind}: {slipped:?} by {fix:?}");
                repaired += 1;
            }
        }
    }
    assert!(repaired > 350, "{repaired}");
}

#[test]
fn any_mangled_text_gets_spans_and_fixes_that_fit_it() {
    let marks = [
        "\"", "'", "[", "]", "{", "}", ":", "- ", "-", " ", "\n", "\r", "\t", ",", "#", "|", "=", "区",
        "\u{a0}", "：", "",
    ];
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..500 {
        let mut text = pod();
        for _ in 0..random.usize(1..6) {
            let start = text.floor_char_boundary(random.usize(..=text.len()));
            let end = text.floor_char_boundary(start + random.usize(..4));
            text.replace_range(start..end, marks[random.usize(..marks.len())]);
        }
        for problem in read(&text, Mode::Strict).problems {
            assert!(text.get(problem.span.start..problem.span.end).is_some(), "{text:?}");
            assert!(problem.fix.is_none_or(|fix| fix.apply(&text) != text), "{text:?}");
        }
    }
}

#[test]
fn of_two_slips_the_first_is_named_first() {
    let text = pod().replace("  containers:", "  containers").replace("weight: 30", "weight = 30");
    let first = first_error(&text).unwrap();
    let second = first_error(&first.fix.as_ref().unwrap().apply(&text)).unwrap();
    assert_eq!((first.span.line, second.span.line), (6, 24));
}

#[test]
fn slips_that_leave_valid_yaml_are_named_and_mended() {
    let words = Words::builtin("en");
    let said = [
        (
            "    args:\n    - -c\n    command:\n      -east\n      -west\n",
            "    args:\n    - -c\n    command:\n      - east\n      - west\n",
        ),
        ("  nodeSelector: {disktype:ssd}\n", "  nodeSelector: {disktype: ssd}\n"),
        ("  nodeSelector: {a: b, disktype = ssd}\n", "  nodeSelector: {a: b, disktype: ssd}\n"),
        ("  nodeSelector:\n  disktype: ssd\n", "  nodeSelector:\n    disktype: ssd\n"),
    ]
    .map(|(slipped, meant)| {
        let text = format!("{HEAD}{slipped}");
        let problem = first_error(&text).unwrap();
        assert_eq!(problem.fix.as_ref().unwrap().apply(&text), format!("{HEAD}{meant}"));
        format!("{}: {}\n", problem.span.line, words.problem(&problem).text)
    });
    expect![[r#"
        12: Without a space after the dash, this line doesn't start a list item.
        9: Without a space after the colon, this is one word and not a key with a value.
        9: YAML puts a colon between a key and its value, not `=`.
        10: This line needs 2 more spaces of indentation.
    "#]]
    .assert_eq(&said.concat());
}

#[test]
fn a_slip_is_found_in_a_long_list() {
    let item = format!("- {}", pod().trim_end().replace('\n', "\n  ") + "\n");
    let items = [item.repeat(900), item.replace("  containers:", "  containers"), item.repeat(2)].concat();
    let problem = first_error(&format!("apiVersion: v1\nitems:\n{items}kind: List\n")).unwrap();
    assert_eq!(
        (problem.span.line, problem.fix.unwrap().text),
        (2 + 900 * item.lines().count() + 6, ":".into())
    );
}

#[test]
fn a_fault_that_moving_a_line_would_only_hide_is_no_slip() {
    let words = Words::builtin("en");
    let said = [
        "    args:\n      - sleep\n      - 3600\n",
        "  nodeSelector:\n    a: b\n  nodeNam: c\n",
        "  tolerations:\n  - key: a\n    value: b\n    operator: Exists\n",
        "  nodeSelector:\n    a: b\n  priorityClassName: High\n",
    ]
    .map(|tail| words.problem(&first_error(&format!("{HEAD}{tail}")).unwrap()).text + "\n");
    expect![[r#"
        `3600` is a number in YAML, and a string belongs here.
        `spec` has no field `nodeNam`.
        A toleration with `operator: Exists` takes no `value`.
        `High` is not a valid name.
    "#]]
    .assert_eq(&said.concat());
}

#[test]
fn one_click_mends_every_odd_space_and_leaves_the_users_text() {
    let notes =
        "  annotations:\n    a: \"1_000\"\n    b: |\n      one_two\n    c: 甲\u{3000}乙\nspec: # the pod\n";
    let clean = [
        pod().replace("spec:\n", notes),
        pod() + &"---\n{apiVersion: v1, kind: Node, metadata: {name: a}}\n".repeat(250),
    ]
    .join("---\n");
    let own = |text: &str| text.replace('_', "\u{a0}");
    for pasted in
        [clean.replace(' ', "\u{a0}"), clean.replace("  ", "\u{a0} "), clean.replace("  ", "\u{3000}")]
    {
        let pasted = own(&pasted);
        let problem = first_error(&pasted).unwrap();
        assert_eq!(problem.fix.unwrap().apply(&pasted), own(&clean));
    }
    let problems = read(&pod().replace("  ", "\u{a0}\u{a0}"), Mode::Strict).problems;
    let said: Vec<_> = problems.iter().map(|problem| Words::builtin("en").problem(problem).text).collect();
    assert_eq!(
        said,
        [
            "This is a no-break space (U+00A0), which YAML doesn't count as a space. In all, 25 lines have such spaces."
        ]
    );
}
