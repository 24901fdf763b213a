//! The course in `course/`.

use std::collections::BTreeMap;
use std::fs;

use futures_lite::future::block_on;
use grader::{Course, Kind};
use scenario::Session;
use serde::Deserialize;

fn files() -> BTreeMap<String, String> {
    let exercises = fs::read_dir("../../course/exercises").unwrap();
    let names = exercises.map(|entry| format!("exercises/{}", entry.unwrap().file_name().to_str().unwrap()));
    let read = |name: String| (name.clone(), fs::read_to_string(format!("../../course/{name}")).unwrap());
    names.chain(["course.yaml".to_owned()]).map(read).collect()
}

#[test]
fn it_is_proved() {
    let course = Course::load(&files()).unwrap();
    assert_eq!(grader::check(&course), []);
    assert_eq!(course.languages, ["en", "zh-Hans", "zh-Hant"]);
    let ids = |course: &Course| course.exercises().map(|exercise| exercise.id.clone()).collect::<Vec<_>>();
    assert_eq!(ids(&Course::builtin()), ids(&course));
    let claim = format!("of {} exercises", ids(&course).len());
    assert!(include_str!("../../../../README.md").contains(&claim), "the README must say: {claim}");
}

#[test]
fn every_exercise_teaches() {
    #[derive(Deserialize)]
    struct Written {
        id: String,
        mistakes: Vec<serde_yaml::Value>,
    }
    let course = Course::builtin();
    for (name, text) in files().iter().filter(|(name, _)| *name != "course.yaml") {
        let written: Written = serde_yaml::from_str(text).unwrap();
        let exercise = course.exercise(&written.id).unwrap();
        assert_eq!(*name, format!("exercises/{}.yaml", written.id));
        assert!(
            written.mistakes.len() >= 2 && exercise.hints.is_empty() == exercise.recap.is_some(),
            "{name}"
        );
        assert!(exercise.why.is_some() && exercise.what_if.is_some(), "{name}");
        assert!(exercise.shows.is_some() && exercise.myth.is_some() == exercise.truth.is_some(), "{name}");
    }
    assert!(course.exercises().filter(|exercise| exercise.myth.is_some()).count() >= 12);
}

#[test]
fn each_chapter_ends_with_a_recap_and_a_task_that_gets_no_help() {
    for chapter in Course::load(&files()).unwrap().chapters {
        let (task, others) = chapter.exercises.split_last().unwrap();
        assert!(task.recap.is_some() && others.iter().all(|it| it.recap.is_none()), "{}", chapter.id);
        assert!(!task.lesson.get("en").contains("```") && task.teaches.is_empty(), "{}", task.id);
    }
}

#[test]
fn every_lesson_that_introduces_a_rule_has_a_figure_that_states_its_result() {
    // These introduce the tools, and no rule.
    let tools = ["first-manifest", "apply-it", "first-kubectl"];
    for exercise in Course::load(&files()).unwrap().exercises() {
        let figures = exercise.figures("en");
        assert!(
            !figures.is_empty() || exercise.teaches.is_empty() || tools.contains(&&*exercise.id),
            "{}",
            exercise.id
        );
        assert!(
            figures.iter().all(|figure| figure.contains("fits:") || figure.contains("lands:")),
            "{}",
            exercise.id
        );
    }
}

#[test]
fn looking_around_gives_no_answer_away() {
    let by_commands = |kind| matches!(kind, Kind::Cluster | Kind::Terminal);
    for exercise in Course::builtin().exercises().filter(|exercise| by_commands(exercise.kind)) {
        let idle = "kubectl get pods\nkubectl describe nodes\nls\nkubectl create namespace scratch";
        assert_eq!(crate::grade(exercise, idle).mistake, None, "{}", exercise.id);
    }
}

#[test]
fn the_page_starts_unsolved_and_can_show_the_solution() {
    for exercise in Course::builtin().exercises().filter(|exercise| exercise.kind != Kind::Predict) {
        let grade = |scenario| {
            block_on(exercise.grade(&exercise.answer(&block_on(Session::open(scenario)).unwrap())))
        };
        let start = grade(exercise.scenario());
        assert!(!start.passed && start.mistake.is_none(), "{}", exercise.id);
        assert_eq!(grade(exercise.solved()).failure(), None, "{}", exercise.id);
    }
}
