//! Courses and answers that ask for too much.

use budget::Exceeded;
use futures_lite::future::block_on;
use grader::{CourseFault, Failure};
use scenario::{Session, StartError};

use crate::{HEADER, exercise, failure, load};

const DOUBLING: &str = "x=x; for i in {1..60}; do x=$x$x; done";
const RIGHT: &str = "kubectl run p --image=x";
const HAS_POD: &str = "nodes: {node1: a=b}\nchecks: [{goal: G, object: pod/p}]\n";
const TOO_MUCH: Option<Failure> = Some(Failure::OverBudget(Exceeded::Memory));

fn faults(course: &str) -> Vec<(Option<String>, CourseFault)> {
    grader::check(&load(course).unwrap()).into_iter().map(|found| (found.exercise, found.fault)).collect()
}

#[test]
fn a_setup_that_runs_away_is_a_fault_of_the_course() {
    let course = include_str!("../../../../tests/runaway/slow-setup-course.yaml");
    assert_eq!(faults(course), [(Some("e".into()), CourseFault::OverBudget(Exceeded::Steps))]);
}

#[test]
fn such_an_exercise_neither_opens_nor_grades() {
    let it = exercise("terminal", RIGHT, &format!("{HAS_POD}setup: {DOUBLING}"));
    let opened = block_on(Session::open_within(it.budget(), it.scenario()));
    assert!(matches!(opened, Err(StartError::OverBudget(Exceeded::Memory))));
    assert_eq!(failure(&it, RIGHT), TOO_MUCH);
}

#[test]
fn a_runaway_answer_fails_and_spoils_no_later_grade() {
    let it = exercise("terminal", RIGHT, HAS_POD);
    assert_eq!(failure(&it, &format!("{RIGHT}\n{DOUBLING}")), TOO_MUCH);
    assert_eq!(failure(&it, RIGHT), None);
}

#[test]
fn the_commands_of_a_check_and_of_a_solution_are_paid_for_too() {
    let checked =
        exercise("terminal", RIGHT, &format!("checks: [{{goal: G, object: pod/p, after: '{DOUBLING}'}}]"));
    assert_eq!(failure(&checked, RIGHT), TOO_MUCH);
    let runaway = exercise("terminal", DOUBLING, HAS_POD);
    let solved = block_on(Session::open_within(runaway.budget(), runaway.solved()));
    assert!(matches!(solved, Err(StartError::OverBudget(_))));
}

#[test]
fn a_course_has_one_budget_for_all_its_exercises() {
    let course = |count: usize| {
        let setup = "echo 1234567 > f; for i in {1..19}; do cat f f > g; mv g f; done";
        let one = |id| {
            format!(
                "id: e{id}\nkind: terminal\ntitle: T\nlesson: L\nsolution: {RIGHT}\nsetup: {setup}\n{HAS_POD}"
            )
        };
        HEADER.to_owned() + &(0..count).map(one).collect::<Vec<_>>().join("---\n")
    };
    assert_eq!(faults(&course(1)), []);
    assert!(matches!(faults(&course(30))[..], [(_, CourseFault::OverBudget(_))]));
}
