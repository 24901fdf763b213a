//! Model-labelled answers to the built-in course, in files named `EXERCISE--NAME`.

use std::fs;

use grader::{Course, Grade};

fn graded(folder: &str) -> Vec<(String, Grade)> {
    let course = Course::builtin();
    let files = fs::read_dir(format!("tests/grader/fixtures/{folder}")).unwrap().map(Result::unwrap);
    let grade = |file: fs::DirEntry| {
        let name = file.file_name().into_string().unwrap();
        let exercise = course.exercise(name.split("--").next().unwrap()).unwrap();
        (name, crate::grade(exercise, &fs::read_to_string(file.path()).unwrap()))
    };
    let all: Vec<_> = files.map(grade).collect();
    assert!(!all.is_empty());
    all
}

#[test]
fn right_answers_pass_and_lucky_ones_fail() {
    for (name, grade) in graded("answers") {
        assert_eq!(grade.passed, name.ends_with(".right.txt"), "{name}: {:?}", grade.failure());
    }
}

#[test]
fn an_answer_is_not_told_of_a_mistake_that_it_does_not_make() {
    for (name, grade) in graded("messages") {
        assert_eq!((grade.passed, grade.mistake), (false, None), "{name}");
    }
}
