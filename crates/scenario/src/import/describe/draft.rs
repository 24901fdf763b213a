//! A document that is being put together from a description, with the line that each field came from.

use std::time::Duration;

use manifest::{CUT_OFF, Document, FieldPath, Origin, Quantity, Segment, Source, Span, subdomain_errors};
use serde_json::{Value, json};

use super::layout::{Line, Section};
use crate::import::{ImportError, LineFault};

pub(super) struct Draft {
    pub value: Value,
    span: Span,
    places: Vec<(FieldPath, Span)>,
    /// The numbers of the lines that were not understood.
    pub unread: Vec<usize>,
    pub is_cut_off: bool,
}

impl Draft {
    pub(super) fn new(kind: &str, origin: Origin, span: Span) -> Self {
        // The version is the sign that a server has admitted the object, so nothing is added to it again.
        let mut value = json!({"apiVersion": "v1", "kind": kind, "metadata": {"resourceVersion": "1"}});
        origin.mark(&mut value);
        let places = vec![(FieldPath::of(&["spec"]), span)];
        Self { value, span, places, unread: Vec::new(), is_cut_off: false }
    }

    /// `field` is `name` or `namespace`.
    pub(super) fn name(
        &mut self,
        field: &'static str,
        name: &str,
        line: Line<'_>,
    ) -> Result<(), ImportError> {
        if !subdomain_errors(name).is_empty() {
            return Err(LineFault::DescribedName(name.into()).at(line.span.line));
        }
        self.set(&FieldPath::of(&["metadata", field]), name, line);
        Ok(())
    }

    /// An index in `path` is of an item that is there, or of the next.
    pub(super) fn set(&mut self, path: &FieldPath, value: impl Into<Value>, line: Line<'_>) {
        let place = path.0.iter().fold(&mut self.value, |place, segment| match *segment {
            Segment::Field(ref name) => &mut place[name.as_ref()],
            Segment::Index(index) => {
                let mut items = if let Value::Array(items) = place.take() { items } else { Vec::new() };
                items.resize(items.len().max(index + 1), Value::Null);
                *place = items.into();
                &mut place[index]
            }
        });
        *place = value.into();
        self.places.push((path.clone(), line.span));
    }

    /// Adds an item to a list, and gives its path.
    pub(super) fn push(&mut self, list: &FieldPath, item: Value, line: Line<'_>) -> FieldPath {
        let path = list.index(list.lookup(&self.value).as_array().map_or(0, Vec::len));
        self.set(&path, item, line);
        path
    }

    /// Sets a field to the value of a section, if there is one.
    pub(super) fn copy(&mut self, path: &[&'static str], section: Option<Section<'_>>) {
        section.into_iter().for_each(|section| self.set(&FieldPath::of(path), section.value, section.head));
    }

    pub(super) fn pass_over(&mut self, line: Line<'_>) {
        self.unread.push(line.span.line);
    }

    /// Makes a list of what `read` makes of each line.
    pub(super) fn list<'a>(
        &mut self,
        path: &[&'static str],
        lines: impl Iterator<Item = Line<'a>>,
        read: fn(&str) -> Option<Value>,
    ) {
        for line in lines {
            match read(line.text) {
                Some(item) => _ = self.push(&FieldPath::of(path), item, line),
                None => self.pass_over(line),
            }
        }
    }

    /// From lines like `key=value`.
    pub(super) fn labels(&mut self, path: &[&'static str], section: Option<Section<'_>>) {
        for line in section.into_iter().flat_map(Section::items) {
            match line.text.split_once('=').filter(|_| !line.text.contains(char::is_whitespace)) {
                Some((key, value)) => self.set(&FieldPath::of(path).field(key.to_owned()), value, line),
                None => self.pass_over(line),
            }
        }
    }

    /// From lines like `cpu:  500m`.
    pub(super) fn amounts(&mut self, path: &FieldPath, section: Option<Section<'_>>) {
        for &line in section.iter().flat_map(|section| section.body) {
            match line.field().filter(|(_, amount)| Quantity::parse(amount).is_some()) {
                Some((name, amount)) => self.set(&path.field(name.to_owned()), amount, line),
                None => self.pass_over(line),
            }
        }
    }

    pub(super) fn finish(mut self) -> Document {
        if self.is_cut_off || !self.unread.is_empty() {
            self.value["metadata"]["annotations"][CUT_OFF] = "true".into();
        }
        Document { value: self.value, source: Source::of_fields(self.span, self.places) }
    }
}

/// `Sat, 26 Dec 2026 21:14:53 +0800`, as the API writes it.
pub(super) fn timestamp(text: &str) -> Option<String> {
    const MONTHS: [&str; 12] =
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let [_, day, month, year, time, zone] = text.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let month = MONTHS.iter().position(|&name| name == month)? + 1;
    let local = humantime::parse_rfc3339(&format!("{year}-{month:02}-{day}T{time}Z")).ok()?;
    let zone: i16 = zone.parse().ok()?;
    let minutes = u64::from(zone.unsigned_abs() / 100 * 60 + zone.unsigned_abs() % 100);
    let ahead = Duration::from_secs(60 * minutes);
    let utc = if zone < 0 { local.checked_add(ahead) } else { local.checked_sub(ahead) }?;
    // The formatter takes only these years.
    ("1971".."9999").contains(&year).then(|| humantime::format_rfc3339_seconds(utc).to_string())
}
