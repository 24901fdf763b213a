//! A cursor in a document. It reads as Go does, where a missing field is a zero, and reports faults at its path.

use std::cell::RefCell;
use std::fmt::Display;

use serde_json::Value;

use crate::{Fault, FaultKind, FieldPath, Rule, Segment, limits};

#[derive(Clone, Copy)]
enum Step<'a> {
    Name(&'a str),
    /// Of a map. The server prints it in brackets.
    Key(&'a str),
    Index(usize),
}

/// Every step that cursors have taken, each with the one before it. A path is only built for a fault.
#[derive(Default)]
pub(crate) struct Trail<'a> {
    steps: RefCell<Vec<(Option<usize>, Step<'a>)>>,
    faults: RefCell<Vec<Fault>>,
    is_from_the_past: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    pub value: &'a Value,
    trail: &'a Trail<'a>,
    step: Option<usize>,
}

/// The fault just reported, to which more can be added.
#[derive(Clone, Copy)]
pub(crate) struct Reported<'a> {
    trail: &'a Trail<'a>,
    index: usize,
}

impl<'a> Trail<'a> {
    pub(crate) fn new(is_from_the_past: bool) -> Self {
        Self { is_from_the_past, ..Self::default() }
    }

    pub(crate) fn root(&'a self, value: &'a Value) -> Field<'a> {
        Field { value, trail: self, step: None }
    }

    pub(crate) fn faults(&self) -> Vec<Fault> {
        self.faults.take()
    }
}

impl<'a> Field<'a> {
    fn step(self, step: Step<'a>, value: &'a Value) -> Self {
        let mut steps = self.trail.steps.borrow_mut();
        steps.push((self.step, step));
        Self { value, trail: self.trail, step: Some(steps.len() - 1) }
    }

    pub(crate) fn get(self, name: &'a str) -> Self {
        self.step(Step::Name(name), &self.value[name])
    }

    pub(crate) fn at(self, names: &[&'a str]) -> Self {
        names.iter().fold(self, |field, name| field.get(name))
    }

    pub(crate) fn key(self, key: &'a str) -> Self {
        self.step(Step::Key(key), &self.value[key])
    }

    pub(crate) fn index(self, index: usize) -> Self {
        self.step(Step::Index(index), &self.value[index])
    }

    /// The field, if it is there.
    pub(crate) fn find(self, name: &'a str) -> Option<Self> {
        self.value.get(name).map(|value| self.step(Step::Name(name), value))
    }

    /// The same value under another path, for where the server names a field by a path that it doesn't have.
    pub(crate) fn holding(self, value: &'a Value) -> Self {
        Self { value, ..self }
    }

    pub(crate) fn items(self) -> impl Iterator<Item = Self> + Clone {
        self.list().iter().enumerate().map(move |(index, item)| self.step(Step::Index(index), item))
    }

    pub(crate) fn entries(self) -> impl Iterator<Item = (&'a str, Self)> {
        let entries = self.value.as_object().into_iter().flatten();
        entries.map(move |(key, value)| (key.as_str(), self.step(Step::Key(key), value)))
    }

    pub(crate) fn has(self, name: &str) -> bool {
        self.value.get(name).is_some()
    }

    pub(crate) fn is_set(self) -> bool {
        !self.value.is_null()
    }

    pub(crate) fn list(self) -> &'a [Value] {
        self.value.as_array().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn text(self) -> &'a str {
        self.value.as_str().unwrap_or_default()
    }

    pub(crate) fn int(self) -> i64 {
        self.value.as_i64().unwrap_or_default()
    }

    pub(crate) fn is_true(self) -> bool {
        self.value.as_bool().unwrap_or_default()
    }

    fn steps(self) -> Vec<Step<'a>> {
        let steps = self.trail.steps.borrow();
        let indexes = std::iter::successors(self.step, |&index| steps[index].0);
        let mut path: Vec<_> = indexes.map(|index| steps[index].1).collect();
        path.reverse();
        path
    }

    pub(crate) fn path(self) -> FieldPath {
        let segment = |step| match step {
            Step::Name(name) | Step::Key(name) => Segment::Field(name.to_owned().into()),
            Step::Index(index) => Segment::Index(index),
        };
        FieldPath(self.steps().into_iter().map(segment).collect())
    }

    /// As the server prints it.
    pub(crate) fn name(self) -> String {
        let piece = |step| match step {
            Step::Name(name) => format!(".{name}"),
            Step::Key(key) => format!("[{key}]"),
            Step::Index(index) => format!("[{index}]"),
        };
        self.steps().into_iter().map(piece).collect::<String>().trim_start_matches('.').into()
    }

    /// As the server prints it. Most optional fields are strings, so a missing one is `""`.
    fn shown(self) -> String {
        if self.is_set() { self.value.to_string() } else { "\"\"".into() }
    }

    pub(crate) fn report(self, kind: FaultKind, summary: &str, detail: &str) -> Reported<'a> {
        let index = self.trail.faults.borrow().len();
        if index < limits::PROBLEMS {
            let name = self.name();
            let parts = [name.as_str(), summary, detail].into_iter().filter(|part| !part.is_empty());
            let fault =
                Fault::new(self.path(), kind, &scalar_text(self.value), parts.collect::<Vec<_>>().join(": "));
            self.trail.faults.borrow_mut().push(Fault { detail: detail.into(), ..fault });
        }
        Reported { trail: self.trail, index }
    }

    /// Whether an earlier release may have stored the document. A rule that it lacked must not refuse it now.
    pub(crate) fn is_from_the_past(self) -> bool {
        self.trail.is_from_the_past
    }

    pub(crate) fn faults_so_far(self) -> usize {
        self.trail.faults.borrow().len()
    }

    pub(crate) fn required(self, detail: &str) -> Reported<'a> {
        self.report(FaultKind::Required, "Required value", detail)
    }

    pub(crate) fn forbidden(self, detail: &str) -> Reported<'a> {
        self.report(FaultKind::Forbidden, "Forbidden", detail)
    }

    pub(crate) fn invalid(self, detail: &str) -> Reported<'a> {
        self.invalid_as(&self.shown(), detail)
    }

    pub(crate) fn invalid_as(self, shown: &dyn Display, detail: &str) -> Reported<'a> {
        self.report(FaultKind::Invalid, &format!("Invalid value: {shown}"), detail)
    }

    pub(crate) fn duplicate(self) -> Reported<'a> {
        self.duplicate_as(&self.shown(), "")
    }

    pub(crate) fn duplicate_as(self, shown: &dyn Display, detail: &str) -> Reported<'a> {
        self.report(FaultKind::Duplicate, &format!("Duplicate value: {shown}"), detail)
    }

    pub(crate) fn not_found(self, detail: &str) -> Reported<'a> {
        self.report(FaultKind::NotFound, &format!("Not found: {}", self.shown()), detail)
    }

    pub(crate) fn unsupported(self, supported: &[&str]) -> Reported<'a> {
        self.unsupported_as(&self.shown(), supported)
    }

    pub(crate) fn unsupported_as(self, shown: &dyn Display, supported: &[&str]) -> Reported<'a> {
        let detail = format!("supported values: \"{}\"", supported.join("\", \""));
        self.report(FaultKind::Unsupported, &format!("Unsupported value: {shown}"), &detail)
    }

    pub(crate) fn discouraged(self, detail: &str) -> Reported<'a> {
        self.report(FaultKind::Discouraged, "", detail)
    }
}

impl<'a> Reported<'a> {
    pub(crate) fn amend(self, change: &dyn Fn(&mut Fault)) -> Self {
        if let Some(fault) = self.trail.faults.borrow_mut().get_mut(self.index) {
            change(fault);
        }
        self
    }

    pub(crate) fn rule(self, rule: Rule) -> Self {
        self.amend(&|fault| fault.rule = Some(rule))
    }

    /// Points at the field that a person should change, where the message names another.
    pub(crate) fn about(self, field: Field<'a>) -> Self {
        self.amend(&|fault| (fault.path, fault.value) = (field.path(), scalar_text(field.value)))
    }

    /// Points at the key of a map's entry.
    pub(crate) fn about_key(self, key: &str, entry: Field<'a>) -> Self {
        self.amend(&|fault| (fault.path, fault.value) = (entry.path(), key.into()))
    }
}

pub(super) fn scalar_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
        _ => String::new(),
    }
}
