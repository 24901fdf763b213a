//! Any text can be read, completed and proved as a course, each problem has words and a place in the text, and a
//! course that loads still does once the editor has added an exercise.
#![no_main]

use std::collections::BTreeMap;

use grader::{COURSE_FILE, Course, Figure, Kind};
use manifest::Vocabulary;
use podplace_fuzz::english;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| podplace_fuzz::run(bytes, check));

fn files(text: &str) -> BTreeMap<String, String> {
    [(COURSE_FILE.into(), text.into())].into()
}

fn check(text: &str) {
    let found =
        authoring::complete(text, text.floor_char_boundary(text.len() * 2 / 3), &Vocabulary::default());
    assert!(text.get(found.start..found.end).is_some());
    if !Course::is_meant(text) {
        let _ = Figure::read(text).map_err(|fault| english().figure_fault(&fault));
    }

    let (course, mut problems) = Course::read(&files(text));
    let loads = problems.is_empty();
    problems.extend(course.iter().flat_map(grader::check));
    for problem in &problems {
        assert!(text.get(problem.span.clone()).is_some(), "{problem:?}");
        assert!(problem.related.iter().all(|it| text.get(it.span.clone()).is_some()), "{problem:?}");
        english().course_problem(problem);
    }
    if loads {
        edit(&Course::bundle(&files(text)));
    }
}

/// The editor takes a course without any Markdown around it.
fn edit(text: &str) {
    let course = Course::load(&files(text)).expect("it loaded before it was bundled");
    for exercise in course.exercises() {
        let (_, span) = course.span_of(&exercise.id).expect("it was read");
        authoring::with_check(&text[span], &authoring::template(Kind::Write, &english())["checks"][0]);
    }
    let count = |text: &str| Course::load(&files(text)).map(|course| course.exercises().count());
    let (longer, _) = authoring::with_exercise(text, authoring::template(Kind::Predict, &english()), None);
    assert_eq!(count(&longer), Ok(course.exercises().count() + 1), "{longer}");
}
