//! A mapping's keys and values, with merges and repeated keys.

use std::collections::BTreeSet;

use granit_parser::{Event, ScalarStyle, StructureStyle};
use serde_json::{Map, Value};

use super::{Fallible, Reader, refusal};
use crate::source::Outline;
use crate::yaml::copies::merge;
use crate::{Problem, ProblemKind, Segment, Severity, Span, Syntax, limits};

/// A mapping that is being read.
#[derive(Default)]
pub(super) struct Mapping {
    pub fields: Map<String, Value>,
    /// The keys that a `<<` brought, which may be given again.
    merged_keys: BTreeSet<String>,
}

/// A key, and the event with which its value begins.
pub(super) struct Field<'a> {
    pub key: String,
    key_span: Span,
    merges: bool,
    pub event: Event<'a>,
    span: Span,
}

impl<'a> Reader<'a, '_, '_> {
    pub(super) fn mapping(
        &mut self,
        style: StructureStyle,
        outline: &mut Outline,
        depth: usize,
    ) -> Fallible<Value> {
        let mut mapping = Mapping::default();
        while let Some(field) = self.next_field(style, outline, depth)? {
            self.add_field(field, &mut mapping, outline, depth)?;
        }
        Ok(Value::Object(mapping.fields))
    }

    pub(super) fn next_field(
        &mut self,
        style: StructureStyle,
        outline: &mut Outline,
        depth: usize,
    ) -> Fallible<Option<Field<'a>>> {
        let Some((event, key_span)) = self.next_inside(style, outline)? else { return Ok(None) };
        let merges = matches!(event.scalar(), Some(("<<", ScalarStyle::Plain { .. })));
        let key = match self.node(event, key_span, depth)?.0 {
            Value::String(key) => key,
            key @ (Value::Bool(_) | Value::Number(_)) => key.to_string(),
            _ => return Err(refusal(key_span, Syntax::BadKey, "yaml: invalid map key")),
        };
        let (event, span) = self.next()?;
        Ok(Some(Field { key, key_span, merges, event, span }))
    }

    pub(super) fn add_field(
        &mut self,
        Field { key, key_span, merges, event, span }: Field<'a>,
        Mapping { fields, merged_keys }: &mut Mapping,
        outline: &mut Outline,
        depth: usize,
    ) -> Fallible<()> {
        let (value, mut inner) = self.node(event, span, depth)?;
        if value.is_null() && !self.text_from(span).starts_with(['~', 'n', 'N', '*']) {
            inner.value = Span { start: key_span.end, ..key_span };
        }
        outline.value.end = outline.value.end.max(inner.value.end);
        if merges {
            let message = "yaml: map merge requires map or sequence of maps as the value";
            merged_keys.extend(merge(fields, value).ok_or_else(|| refusal(span, Syntax::BadKey, message))?);
            return Ok(());
        }
        if fields.insert(key.clone(), value).is_some() && !merged_keys.contains(&key) {
            self.warn(key_span, ProblemKind::DuplicateKey { key: key.clone() });
        }
        outline.children.push((Segment::Field(key.into()), Outline { key: Some(key_span), ..inner }));
        Ok(())
    }

    fn warn(&mut self, span: Span, kind: ProblemKind) {
        if self.file.problems.len() < limits::PROBLEMS {
            self.file.problems.push(Problem { span, severity: Severity::Warning, kind, fix: None });
        }
    }
}
