//! The failure that a grade names can be seen on its counterexample.

use cluster::PodState;
use futures_lite::future::block_on;
use grader::{CheckResult, Course, Example, Exercise, Failure};
use placement::NodeTrace;
use scenario::Session;

use crate::{deployment, exercise, pod};

fn counterexamples(exercise: &Exercise, text: &str) -> Vec<(CheckResult, Session)> {
    let answer = exercise.read_answer(text);
    let with_session = |result: CheckResult| {
        let session = block_on(exercise.counterexample(&answer, &result));
        assert_eq!(session.is_some(), result.counterexample.is_some(), "{text}");
        Some((result, session?))
    };
    block_on(exercise.grade(&answer)).checks.into_iter().filter_map(with_session).collect()
}

/// Whether the scheduler does to one of the answer's pods what the failure says.
fn can_be_seen(failure: &Failure, session: &Session) -> bool {
    let cluster = session.cluster();
    let mut at_start = session.clone();
    at_start.go_to(0);
    let was_held_back = |old: &PodState| !old.pod.spec.scheduling_gates.is_empty();
    let mut own = cluster.pods().filter(|pod| at_start.cluster().pod(&pod.key).is_none_or(was_held_back));
    own.any(|pod| {
        let trace = placement::trace(&cluster.snapshot().without(&pod.pod, pod.node.as_deref()), &pod.pod);
        let is = |NodeTrace { node, .. }: &NodeTrace, example: &Example| {
            example.name.as_ref().is_none_or(|name| *name == node.name)
                && example.labels.iter().all(|(key, value)| node.labels.get(key) == Some(value))
                && example.absent.iter().all(|key| !node.labels.contains_key(key))
        };
        trace.nodes.iter().any(|it| match failure {
            Failure::Allowed(node) => is(it, node) && it.feasible(),
            Failure::Barred { node, .. } | Failure::Tied { node, .. } => is(it, node) && !it.feasible(),
            Failure::Outranked { worse, .. } => is(it, worse) && pod.node.as_ref() == Some(&it.node.name),
            Failure::Tolerated(taint) => it.node.taints.contains(taint) && it.feasible(),
            Failure::ToleratesEverything => !it.node.taints.is_empty() && it.feasible(),
            Failure::NotTolerated(taint) => it.node.taints.contains(taint) && !it.feasible(),
            Failure::Misplaced { node, .. } => pod.node.as_ref() == Some(node),
            Failure::Count { actual: 0, .. } => pod.node.is_none() && !it.feasible(),
            other => panic!("this test doesn't know how to see {other:?}"),
        })
    })
}

fn assert_seen(exercise: &Exercise, text: &str) -> usize {
    let all = counterexamples(exercise, text);
    for (result, session) in &all {
        let failure = result.failure.as_ref().unwrap();
        assert!(can_be_seen(failure, session), "{}: {failure:?}\n{text}", exercise.id);
    }
    all.len()
}

#[test]
fn the_listed_wrong_answers_fail_in_sight() {
    let of = |exercise: &Exercise| -> usize {
        exercise.wrong_answers().iter().map(|(text, _)| assert_seen(exercise, text)).sum()
    };
    let seen: usize = Course::builtin().exercises().map(|exercise| of(exercise)).sum();
    assert!(seen > 40, "only {seen} had a counterexample");
}

#[test]
fn commands_that_need_the_exercises_nodes_still_show_their_workload() {
    let course = Course::builtin();
    let exercise = course.exercise("blue-deployment").unwrap();
    let too_wide = exercise.solution.replace("operator: In", "operator: NotIn").replace("[blue]", "[red]");
    for label in ["node node01 color=blue\n", "node node01 color=blue && ", "nodes --all color=blue\n"] {
        assert_eq!(assert_seen(exercise, &too_wide.replace("node node01 color=blue\n", label)), 1, "{label}");
    }
}

#[test]
fn ties_fall_as_they_did_in_the_grade() {
    let fields = "nodes: {a: disk=ssd}\nvariants: [{nodes: {a: disk=ssd, b: disk=hdd}}]\n\
                  checks: [{goal: It, runOn: disk=ssd}]";
    let exercise = exercise("write", &pod("nodeSelector: {disk: ssd}"), fields);
    let [(result, session)] = &counterexamples(&exercise, &pod(""))[..] else { panic!("no counterexample") };
    assert!(result.circumstances.tie && result.circumstances.variant);
    assert_eq!(session.cluster().pods().next().unwrap().node.as_deref(), Some("b"));
}

#[test]
fn the_commands_of_the_check_run_after_the_answer() {
    let fields = "nodes: {a: disk=ssd}\nvariants: [{nodes: {a: disk=ssd, b: disk=hdd}}]\n\
                  checks: [{goal: It, after: kubectl scale deploy web --replicas=2, runOn: disk=ssd}]";
    let exercise = exercise("write", &deployment(0, "nodeSelector: {disk: ssd}"), fields);
    assert_eq!(assert_seen(&exercise, &deployment(0, "")), 1);
}
