//! What is wrong with an answer, as one sentence.

use grader::{Count, Example, Failure, Objection, Part, Phase};
use manifest::SCHEDULER_CONFIG_KIND;

use crate::{Arg, Sentence, Words};

/// In characters. What a command printed is cut after the first, and the command itself after the second.
const LONGEST_OUTPUT: usize = 200;
const LONGEST_COMMAND: usize = 80;

type Message<'a> = (&'static str, Vec<(&'static str, Arg<'a>)>);

pub(crate) fn message<'a>(id: &'static str, args: &[(&'static str, &'a str)]) -> Message<'a> {
    (id, args.iter().map(|&(name, text)| (name, text.into())).collect())
}

/// As many of the words as fit and aren't JSON, on one line, so that they can stand as code in a sentence.
fn beginning(text: &str, longest: usize) -> String {
    let is_json = |word: &str| ["{\"", "[{", "'{", "\"{"].iter().any(|mark| word.contains(mark));
    let (mut kept, mut length) = (Vec::new(), 0);
    for word in text.split_whitespace() {
        length += word.chars().count() + 1;
        if length > longest || is_json(word) {
            kept.push("…");
            break;
        }
        kept.push(word);
    }
    kept.join(" ").replace('`', "'")
}

pub(crate) fn printed(output: &str) -> Arg<'static> {
    beginning(output, LONGEST_OUTPUT).into()
}

/// Enough of a command to know it by.
pub(crate) fn command(command: &str) -> String {
    beginning(command.lines().next().unwrap_or_default(), LONGEST_COMMAND)
}

impl Words {
    pub fn failure(&self, failure: &Failure) -> Sentence {
        if let Failure::OverBudget(exceeded) = failure {
            return self.over_budget("course-grade-over-budget", *exceeded);
        }
        if let Failure::Unreadable(problem) = failure {
            let Sentence { text, hint } = self.problem(problem);
            let args = [("line", problem.span.line.to_string().into()), ("text", text.into())];
            return Sentence { text: self.say_with("grade-unreadable", &args), hint };
        }
        let (id, args) = self.failure_message(failure);
        self.sentence(id, &args)
    }

    fn failure_message<'a>(&self, failure: &'a Failure) -> Message<'a> {
        use Failure::*;
        let list = |items: &[String]| Arg::from(self.list(items));
        match failure {
            Ungradable | Unreadable(_) | OverBudget(_) => message("grade-ungradable", &[]),
            WrongKinds { expected, found } if found.is_empty() => {
                ("grade-empty", vec![("expected", list(expected))])
            }
            WrongKinds { expected, found } => {
                ("grade-wrong-kinds", vec![("expected", list(expected)), ("found", list(found))])
            }
            Rejected { output } => ("grade-rejected", vec![("output", printed(output))]),
            Overwrites { object } => message("grade-overwrites", &[("object", object)]),
            Changed { object, field, command: None } => {
                let id = if field.is_empty() { "grade-fixed-extra" } else { "grade-fixed" };
                message(id, &[("object", object), ("field", field)])
            }
            Changed { object, field, command: Some(line) } => {
                changed(["grade-fixed-field", "grade-fixed-object"], object, field, line)
            }
            ReliedOn { object, field, command: line } => {
                changed(["grade-relied-on-field", "grade-relied-on-object"], object, field, line)
            }
            TooManyCases => message("grade-too-many-cases", &[]),
            CommandFailed { command, output, budget } => command_failed(command, output, budget.as_deref()),
            NoPods { pods: None } => message("grade-no-pod", &[]),
            NoPods { pods: Some(pods) } => message("grade-no-pods", &[("pods", pods)]),
            Allowed(node) => ("grade-allowed", vec![("node", self.example(node))]),
            Barred { node, filter, reason } => {
                let rule = self.filter(*filter).into();
                (
                    "grade-barred",
                    vec![("node", self.example(node)), ("rule", rule), ("reason", printed(reason))],
                )
            }
            Tied { node, named } => {
                ("grade-tied", vec![("node", self.example(node)), ("named", named.into())])
            }
            Outranked { better, worse, tie } => {
                let id = if *tie { "grade-level" } else { "grade-outranked" };
                (id, vec![("better", self.example(better)), ("worse", self.example(worse))])
            }
            NeverScheduled => message("grade-never-scheduled", &[]),
            Unscorable { message } => ("grade-unscorable", vec![("output", printed(message))]),
            NotTolerated(taint) => ("grade-not-tolerated", vec![("taint", taint.to_string().into())]),
            ToleratedBriefly { taint, seconds } => (
                "grade-tolerated-briefly",
                vec![("taint", taint.to_string().into()), ("seconds", (*seconds).into())],
            ),
            Tolerated(taint) => ("grade-tolerated", vec![("taint", taint.to_string().into())]),
            ToleratesEverything => message("grade-tolerates-everything", &[]),
            NotBound { node, named: None } => message("grade-not-bound", &[("node", node)]),
            NotBound { node, named: Some(named) } => {
                message("grade-bound-elsewhere", &[("node", node), ("named", named)])
            }
            MetOtherwise { fields, rivals } => {
                ("grade-met-otherwise", vec![("fields", list(fields)), ("rivals", list(rivals))])
            }
            Unused { field } => message("grade-unused", &[("field", field)]),
            Used { field } => message("grade-used", &[("field", field)]),
            Count { phase, expected, actual, total } => self.count(*phase, *expected, *actual, *total),
            NoneRunning => message("grade-none-running", &[]),
            Misplaced { pod, node, why } => misplaced(pod, node, why.as_ref()),
            Uncovered { node } => message("grade-uncovered", &[("node", node)]),
            Skewed { most: (full, most), least: (empty, least) } => {
                let counts = [("most", (*most).into()), ("least", (*least).into())];
                ("grade-skewed", [[("full", full.into()), ("empty", empty.into())], counts].concat())
            }
            Disturbed { pod } => message("grade-disturbed", &[("pod", pod)]),
            NotRolledOut { object } => message("grade-not-rolled-out", &[("object", object)]),
            Departed(departure) => ("grade-departed", vec![("text", self.departure(departure).text.into())]),
            Missing { object, namespace, found_in } => {
                missing(object, namespace.as_deref(), found_in.as_deref())
            }
            Remains { object } => message("grade-remains", &[("object", object)]),
            Lacks { object, part, actual } => lacks(object, part, actual.as_deref()),
            Has { object, parts } => self.has(object, parts),
            Picks { extra, missing } => self.picks(extra, missing),
            UnknownNode { node } => message("grade-unknown-node", &[("node", node)]),
            Tie => message("grade-no-one-answer", &[]),
        }
    }

    fn has<'a>(&self, object: &'a str, parts: &[Part]) -> Message<'a> {
        let id = if parts == [Part::Cordon] { "grade-cordoned" } else { "grade-has" };
        let parts: Vec<_> = parts.iter().map(code).collect();
        (id, vec![("object", object.into()), ("parts", self.list(&parts).into())])
    }

    fn picks(&self, extra: &[String], missing: &[String]) -> Message<'static> {
        let id = match (extra.is_empty(), missing.is_empty()) {
            (true, _) => "grade-picks-missing",
            (_, true) => "grade-picks-extra",
            _ => "grade-picks-both",
        };
        (id, vec![("extra", self.list(extra).into()), ("missing", self.list(missing).into())])
    }

    /// "`node2`", or "a node with `zone=east` and no `gpu` label".
    fn example(&self, Example { name, labels, absent }: &Example) -> Arg<'static> {
        let id = match (name, labels.is_empty(), absent.is_empty()) {
            (Some(name), true, true) => {
                return self.say_with("grade-node-called", &[("name", name.into())]).into();
            }
            (None, true, true) => "grade-node-new",
            (_, true, false) => "grade-node-without",
            (_, false, true) => "grade-node-with",
            (_, false, false) => "grade-node-with-without",
        };
        let labels: Vec<_> = labels.iter().map(|(key, value)| format!("{key}={value}")).collect();
        let args = [
            ("labels", self.list(&labels).into()),
            ("keys", self.list(absent).into()),
            ("count", absent.len().into()),
        ];
        let node = self.say_with(id, &args);
        match name {
            Some(name) => {
                self.say_with("grade-node-named", &[("node", node.into()), ("name", name.into())]).into()
            }
            None => node.into(),
        }
    }

    fn count(&self, phase: Phase, expected: Count, actual: usize, total: usize) -> Message<'static> {
        let expected = match expected {
            Count::All => self.say("grade-count-all"),
            Count::AtLeast(least) => self.say_with("grade-count-at-least", &[("least", least.into())]),
            Count::Between(least, most) if least == most => {
                self.say_with("grade-count-exactly", &[("count", least.into())])
            }
            Count::Between(least, most) => {
                self.say_with("grade-count-between", &[("least", least.into()), ("most", most.into())])
            }
        };
        let id = if phase == Phase::Running { "grade-running" } else { "grade-pending" };
        (id, vec![("expected", expected.into()), ("actual", actual.into()), ("total", total.into())])
    }
}

pub(crate) fn label(key: &str, value: &Option<String>) -> String {
    value.as_ref().map_or_else(|| key.to_owned(), |value| format!("{key}={value}"))
}

/// The first id is for a change to a field, and the second for an object that came or went.
fn changed<'a>(ids: [&'static str; 2], object: &'a str, field: &'a str, line: &str) -> Message<'a> {
    if object.split('/').next().is_some_and(|kind| kind.eq_ignore_ascii_case(SCHEDULER_CONFIG_KIND)) {
        return ("grade-fixed-scheduler", vec![("command", command(line).into())]);
    }
    let args = vec![("object", object.into()), ("field", field.into()), ("command", command(line).into())];
    (ids[usize::from(field.is_empty())], args)
}

pub(crate) fn command_failed<'a>(line: &str, output: &str, budget: Option<&'a str>) -> Message<'a> {
    let line = ("command", command(line).into());
    match budget {
        Some(budget) => ("grade-command-blocked", vec![line, ("budget", budget.into())]),
        None => ("grade-command-failed", vec![line, ("output", printed(output))]),
    }
}

fn misplaced<'a>(pod: &'a str, node: &'a str, why: Option<&'a Objection>) -> Message<'a> {
    let (id, mut args) = match why {
        None => message("grade-misplaced", &[]),
        Some(Objection::Label { key, value }) => {
            let id = if value.is_some() { "grade-misplaced-label" } else { "grade-misplaced-no-label" };
            (id, vec![("label", label(key, value).into())])
        }
        Some(Objection::Beside { pod, domain: None }) => {
            message("grade-misplaced-same-node", &[("other", pod)])
        }
        Some(Objection::Beside { pod, domain: Some(domain) }) => {
            message("grade-misplaced-same-domain", &[("other", pod), ("label", domain)])
        }
        Some(Objection::Alone { pods, per: None }) => message("grade-misplaced-alone", &[("pods", pods)]),
        Some(Objection::Alone { pods, per: Some(key) }) => {
            message("grade-misplaced-far", &[("pods", pods), ("key", key)])
        }
    };
    args.extend([("pod", pod.into()), ("node", node.into())]);
    (id, args)
}

fn missing<'a>(object: &'a str, namespace: Option<&'a str>, found_in: Option<&'a str>) -> Message<'a> {
    match (namespace, found_in) {
        (None, _) => message("grade-missing", &[("object", object)]),
        (Some(namespace), None) => {
            message("grade-missing-in", &[("object", object), ("namespace", namespace)])
        }
        (Some(namespace), Some(other)) => {
            message("grade-astray", &[("object", object), ("namespace", namespace), ("other", other)])
        }
    }
}

fn lacks<'a>(object: &'a str, part: &'a Part, actual: Option<&'a str>) -> Message<'a> {
    let (id, mut args) = match (part, actual) {
        (Part::Cordon, _) => message("grade-not-cordoned", &[]),
        (Part::Taint(taint), _) => message("grade-lacks-taint", &[("taint", taint)]),
        (Part::Label { .. }, None) => ("grade-lacks-label", vec![("label", code(part).into())]),
        (Part::Label { key, value }, Some(actual)) => {
            let labels =
                [("actual", format!("{key}={actual}").into()), ("wanted", format!("{key}={value}").into())];
            ("grade-other-label", labels.into())
        }
        (Part::Field { path, value: None }, _) => message("grade-lacks-field", &[("field", path)]),
        (Part::Field { path, value: Some(value) }, None) => {
            message("grade-lacks-value", &[("field", path), ("wanted", value)])
        }
        (Part::Field { path, value: Some(value) }, Some(actual)) => {
            let id = if value.ends_with(":*") { "grade-other-image" } else { "grade-other-value" };
            message(id, &[("field", path), ("wanted", value.trim_end_matches(":*")), ("actual", actual)])
        }
    };
    args.push(("object", object.into()));
    (id, args)
}

/// As it is written in a manifest or a command.
fn code(part: &Part) -> String {
    match part {
        Part::Cordon => "spec.unschedulable: true".to_owned(),
        Part::Label { key, value } => format!("{key}={value}"),
        Part::Taint(text) | Part::Field { path: text, value: None } => text.clone(),
        Part::Field { path, value: Some(value) } => format!("{path}: {value}"),
    }
}
