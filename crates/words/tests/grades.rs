//! Grades, course problems and drills as a learner reads them.
#![cfg(test)]

use expect_test::expect;
use grader::{Course, Difficulty, Drill, DrillKind, Topic};
use words::{Language, Sentence, Words};

fn line(Sentence { text, hint }: Sentence) -> String {
    format!("{text}{}\n", hint.map(|hint| format!(" ({hint})")).unwrap_or_default())
}

fn feedback(language: Language) -> String {
    let (course, words) = (Course::builtin(), Words::new(language));
    let slips = [
        ("ssd-only", "disktype: ssd", "{}"),
        ("ssd-only", "disktype: ssd", "disktype: yes"),
        ("ssd-only", "kind: Pod", "kind: Pod\n---\n"),
        ("mid-size-nodes", "\"64\"", "\"65\""),
        ("zone-disktype-gpu", "weight: 80", "weight: 20"),
        ("pin-to-node", "node2", "node3"),
    ];
    let mut lines = String::new();
    for (id, old, new) in slips {
        let exercise = course.exercise(id).unwrap();
        let grade = exercise.grade(&exercise.read_answer(&exercise.solution.replace(old, new)));
        let failures = grade.checks.iter().filter_map(|check| words.check_failure(check));
        lines.extend(grade.obstacle.iter().map(|it| words.failure(it)).chain(failures).map(line));
    }
    lines
}

#[test]
fn a_failure_names_its_counterexample() {
    expect![[""]].assert_eq(&feedback(Language::En));
    expect![[""]].assert_eq(&feedback(Language::ZhHans));
}

#[test]
fn a_course_problem_says_what_to_do() {
    let files = [("c.yaml".to_owned(), "format: 1\nid: My Course\ntitle: Mine".to_owned())].into();
    let problems = Course::load(&files).err().unwrap();
    let words = Words::new(Language::En);
    expect![[""]].assert_eq(&problems.iter().map(|it| line(words.course_problem(it))).collect::<String>());
}

/// A text that is missing, or lacks a variable, fails an assertion inside `Words`.
#[test]
fn every_drill_is_worded_in_every_language() {
    let mut goals = String::new();
    for (language, &difficulty) in
        Language::ALL.into_iter().flat_map(|it| Difficulty::ALL.iter().map(move |d| (it, d)))
    {
        let words = Words::new(language);
        assert!(!words.difficulty(difficulty).is_empty());
        for (&topic, &kind) in
            Topic::ALL.iter().flat_map(|it| DrillKind::ALL.iter().map(move |kind| (it, kind)))
        {
            let drill = words.drill(Drill { topic, difficulty, kind, seed: 3 });
            assert!(!words.drill_kind(kind).is_empty() && !drill.lesson.get(language.tag()).is_empty());
            if (difficulty, kind) == (Difficulty::Hard, DrillKind::Write) && language != Language::ZhHant {
                goals.extend(drill.goals().map(|goal| format!("{}\n", goal.get(language.tag()))));
            }
        }
    }
    expect![[""]].assert_eq(&goals);
}
