//! What the scheduler last said of a described pod, which is only in its events.

use std::cmp::Reverse;

use manifest::FieldPath;
use serde_json::json;

use super::draft::Draft;
use super::layout::{Line, Section};

struct Failure<'a> {
    line: Line<'a>,
    /// `None` where the event has no time.
    age: Option<u64>,
    from: &'a str,
    message: &'a str,
}

/// Gives a pod that has no node the `PodScheduled` condition that it has in its cluster.
pub(super) fn read(root: Section<'_>, pod: &mut Draft) {
    // Karpenter uses the same reason, to say why it adds no node.
    let failures = root.get("Events").into_iter().flat_map(|table| table.rows("Type")).filter_map(failure);
    let newest = failures.filter(|it| it.from != "karpenter").max_by_key(|it| it.age.map(Reverse));
    let Some(newest) = newest.filter(|_| pod.value["spec"]["nodeName"].is_null()) else { return };
    if !newest.from.is_empty() {
        pod.set(&FieldPath::of(&["spec", "schedulerName"]), newest.from, newest.line);
    }
    if newest.message.contains("preemptionPolicy=Never") {
        pod.set(&FieldPath::of(&["spec", "preemptionPolicy"]), "Never", newest.line);
    }
    let conditions = FieldPath::of(&["status", "conditions"]);
    let others = conditions.lookup(&pod.value).as_array().into_iter().flatten();
    let path = conditions.index(others.take_while(|condition| condition["type"] != "PodScheduled").count());
    let condition = json!({"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": newest.message});
    pod.set(&path, condition, newest.line);
}

/// `Warning  FailedScheduling  2m (x3 over 9m)  default-scheduler  0/3 nodes are available: …`. Some releases leave
/// out who it is from, and some add the host after a comma.
fn failure(line: Line<'_>) -> Option<Failure<'_>> {
    let (_, rest) = word(line.text)?;
    let (_, rest) = word(rest).filter(|(reason, _)| *reason == "FailedScheduling")?;
    let (age, mut rest) = word(rest)?;
    if rest.starts_with("(x") {
        rest = rest.split_once(')')?.1.trim_start();
    }
    let (from, message) = match word(rest)? {
        (from, _) if from.starts_with(|c: char| c.is_ascii_digit()) => ("", rest),
        (from, after) if from.ends_with(',') => (from.trim_end_matches(','), word(after)?.1),
        both => both,
    };
    let age = humantime::parse_duration(age).ok().map(|age| age.as_secs());
    Some(Failure { line, age, from, message })
}

/// The first word, and what follows it.
fn word(text: &str) -> Option<(&str, &str)> {
    text.split_once(char::is_whitespace).map(|(word, rest)| (word, rest.trim_start()))
}
