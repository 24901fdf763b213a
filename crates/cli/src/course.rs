//! Finding a course, and the commands about a whole one: `check` and `bundle`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use grader::{Course, CourseProblem};
use serde_json::json;
use walkdir::{DirEntry, WalkDir};

use crate::input;
use crate::report::{Format, Report, indented};

type Files = BTreeMap<String, String>;

/// One file, or a folder's YAML files by their paths inside it.
fn read(path: &Path) -> Result<Files> {
    if !path.is_dir() {
        return Ok([(input::name(path), input::read(path)?)].into());
    }
    let visible =
        |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let mut files = Files::new();
    for entry in WalkDir::new(path).into_iter().filter_entry(visible) {
        let file = entry.context("error")?.into_path();
        if file.extension().is_some_and(|extension| extension == "yaml" || extension == "yml") {
            let inside = file.strip_prefix(path)?.to_string_lossy().replace('\\', "/");
            files.insert(inside, input::read(&file)?);
        }
    }
    Ok(files)
}

fn file_of(path: &Path, problem: &CourseProblem) -> String {
    if path.is_dir() { input::name(&path.join(&problem.file)) } else { problem.file.clone() }
}

fn listed(path: &Path, problems: &[CourseProblem], report: &Report) -> String {
    let line = |problem| {
        let sentence = indented(&report.words.course_problem(problem), "  ");
        format!("{}:{}: error: {sentence}", file_of(path, problem), problem.line)
    };
    problems.iter().map(line).collect::<Vec<_>>().join("\n")
}

pub(crate) fn load(path: &Path, report: &Report) -> Result<(Course, Files)> {
    let files = read(path)?;
    let course = Course::load(&files).map_err(|problems| anyhow!(listed(path, &problems, report)))?;
    Ok((course, files))
}

pub(crate) fn check(path: &Path, report: &mut Report) -> Result<bool> {
    let course = Course::load(&read(path)?);
    let (exercises, problems) = match &course {
        Ok(course) => (course.exercises().count(), grader::check(course)),
        Err(problems) => (0, problems.clone()),
    };
    if report.format == Format::Json {
        let problem = |problem: &CourseProblem| {
            let (file, sentence) = (file_of(path, problem), report.words.course_problem(problem));
            let (line, exercise) = (problem.line, &problem.exercise);
            json!({"file": file, "line": line, "exercise": exercise, "message": sentence.text, "hint": sentence.hint})
        };
        let listed: Vec<_> = problems.iter().map(problem).collect();
        report.json(&json!({"passed": problems.is_empty(), "exercises": exercises, "problems": listed}))?;
    } else if problems.is_empty() {
        writeln!(
            report.out,
            "{}",
            report.words.say_with("cli-course-proved", &[("count", exercises.into())])
        )?;
    } else if course.is_ok() {
        let listed = listed(path, &problems, report);
        writeln!(report.out, "{listed}")?;
    }
    // A course that can't even be read is unusable input, not a failed check.
    course.map(|_| problems.is_empty()).map_err(|problems| anyhow!(listed(path, &problems, report)))
}

pub(crate) fn bundle(path: &Path, report: &mut Report) -> Result<bool> {
    let (course, files) = load(path, report)?;
    let (title, text) = (course.title.get(&course.languages[0]), Course::bundle(&files));
    match report.format {
        Format::Json => report.json(&json!({"id": course.id, "title": title, "text": text}))?,
        // A lone CR ends a line in YAML, and would be escaped on its way out.
        Format::Text => write!(report.out, "{}", text.replace("\r\n", "\n").replace('\r', "\n"))?,
    }
    Ok(true)
}
