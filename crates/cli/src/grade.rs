//! `podplace grade`: one answer to one exercise.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use futures_lite::future::block_on;
use grader::{Answer, CheckResult, Course, Grade};
use manifest::Mode;
use serde_json::{Value, json};

use crate::printable::warn;
use crate::report::{Format, Report, indented};
use crate::{course, input};

pub(crate) fn grade(id: &str, file: &Path, course: Option<&Path>, report: &mut Report) -> Result<bool> {
    let course = match course {
        Some(path) => course::load(path, report)?.0,
        None => Course::builtin(),
    };
    let exercise = course.exercise(id).with_context(|| {
        let ids: Vec<_> = course.exercises().map(|exercise| exercise.id.as_str()).collect();
        format!("error: the course has no exercise {id:?}. It has: {}", ids.join(", "))
    })?;
    let answer = exercise.read_answer(&input::read(file)?);
    if let Answer::Manifest(text) = &answer {
        for problem in &manifest::read(text, Mode::Strict).problems {
            warn(report.problem(&input::name(file), problem));
        }
    }
    let grade = block_on(exercise.grade(&answer));
    match report.format {
        Format::Json => report.json(&as_json(&grade, report))?,
        Format::Text => write_text(&grade, report)?,
    }
    Ok(grade.passed)
}

fn as_json(grade: &Grade, Report { words, .. }: &Report) -> Value {
    let tag = words.language().tag();
    let check = |check: &CheckResult| {
        let (message, hint) =
            words.check_failure(check).map(|sentence| (sentence.text, sentence.hint)).unzip();
        let (goal, example) = (check.goal.get(tag).trim(), &check.counterexample);
        json!({"goal": goal, "passed": check.passed, "message": message, "hint": hint, "counterexample": example})
    };
    json!({
        "passed": grade.passed,
        "checks": grade.checks.iter().map(check).collect::<Value>(),
        "obstacle": grade.obstacle.as_ref().map(|obstacle| words.failure(obstacle).text),
        "mistake": grade.mistake.as_ref().map(|mistake| mistake.get(tag).trim()),
    })
}

fn write_text(grade: &Grade, Report { words, out, .. }: &mut Report) -> io::Result<()> {
    let tag = words.language().tag();
    for check in &grade.checks {
        writeln!(out, "{} {}", if check.passed { '✓' } else { '✗' }, check.goal.get(tag).trim())?;
        if let Some(failure) = words.check_failure(check) {
            writeln!(out, "  {}", indented(&failure, "  "))?;
        }
    }
    if let Some(obstacle) = &grade.obstacle {
        writeln!(out, "{}", indented(&words.failure(obstacle), ""))?;
    }
    if let Some(mistake) = &grade.mistake {
        writeln!(out, "{}", mistake.get(tag).trim())?;
    }
    writeln!(out, "{}", if grade.passed { words.say("cli-passed") } else { words.say("cli-not-yet") })
}
