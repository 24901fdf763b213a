//! SCORM 1.2: what is read from a learning management system, and what is reported to it.

use std::collections::{BTreeMap, BTreeSet};

use crate::Effect;
use crate::formats::{Unreadable, read_suspend_data, write_suspend_data};

const STUDENT: &str = "cmi.core.student_id";
const MODE: &str = "cmi.core.lesson_mode";
const STATUS: &str = "cmi.core.lesson_status";
const LOCATION: &str = "cmi.core.lesson_location";
const SCORE: &str = "cmi.core.score.raw";
const SUSPEND_DATA: &str = "cmi.suspend_data";

/// What the page reads from the system as it starts.
pub const GRADE_BOOK_ELEMENTS: [&str; 6] = [STUDENT, MODE, STATUS, LOCATION, SCORE, SUSPEND_DATA];

pub(crate) struct GradeBook {
    pub student: String,
    /// The exercise that was open last time.
    pub location: String,
    /// The last score was not taken.
    pub refused: bool,
    suspend_data: String,
    score: f64,
    passed_now: BTreeSet<String>,
    /// Nothing may be written in review mode, or after the end.
    writable: bool,
    started: u64,
}

impl GradeBook {
    pub(crate) fn open(values: &BTreeMap<String, String>, now: u64, effects: &mut Vec<Effect>) -> Self {
        let get = |element| values.get(element).cloned().unwrap_or_default();
        let book = Self {
            student: get(STUDENT),
            location: get(LOCATION),
            refused: false,
            suspend_data: get(SUSPEND_DATA),
            score: get(SCORE).trim().parse().unwrap_or(0.0),
            passed_now: BTreeSet::new(),
            writable: get(MODE) != "review",
            started: now,
        };
        // The way out is set now, since a browser may drop what is sent while a page closes.
        let mut values = vec![("cmi.core.exit", "suspend".to_owned())];
        if matches!(get(STATUS).as_str(), "" | "not attempted") {
            values.push((STATUS, "incomplete".into()));
        }
        effects.extend(book.write(values, false));
        book
    }

    pub(super) fn passes(&self, assigned: &[String]) -> (BTreeSet<String>, Option<Unreadable>) {
        let before = read_suspend_data(&self.suspend_data, assigned);
        let unreadable = before.as_ref().err().copied();
        (&before.unwrap_or_default() | &self.passed_now, unreadable)
    }

    pub(crate) fn visit(&self, exercise: &str) -> Option<Effect> {
        self.write(vec![(LOCATION, exercise.into())], false)
    }

    /// A score is never lowered, and data that cannot be read is left in place.
    pub(crate) fn report(&mut self, exercise: &str, assigned: &[String]) -> Option<Effect> {
        self.passed_now.insert(exercise.to_owned());
        self.refused = !self.writable;
        let (passed, unreadable) = self.passes(assigned);
        let done = assigned.iter().filter(|id| passed.contains(*id)).count();
        let score = done * 100 / assigned.len().max(1);
        let mut values = Vec::new();
        if score as f64 >= self.score {
            values.extend([("cmi.core.score.min", "0".into()), ("cmi.core.score.max", "100".into())]);
            values.push((SCORE, score.to_string()));
        }
        if unreadable.is_none() {
            values.push((SUSPEND_DATA, write_suspend_data(&passed)));
        }
        if done == assigned.len() {
            values.push((STATUS, "completed".into()));
        }
        self.write(values, true)
    }

    pub(crate) fn close(&mut self, now: u64, effects: &mut Vec<Effect>) {
        let seconds = now.saturating_sub(self.started) / 1000;
        let time = format!("{:04}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        effects.extend(self.write(vec![("cmi.core.session_time", time)], false));
        effects.push(Effect::CloseGradeBook);
        self.writable = false;
    }

    fn write(&self, values: Vec<(&'static str, String)>, is_score: bool) -> Option<Effect> {
        self.writable.then_some(Effect::WriteGradeBook { values, is_score })
    }
}
