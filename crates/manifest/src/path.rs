//! Where a field stands in a document. Verdicts and faults point at a path; a source turns it into a span.

use std::borrow::Cow;
use std::fmt;

use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Segment {
    /// A field of an object, or a key of a map.
    Field(Cow<'static, str>),
    Index(usize),
}

/// Prints as the API server does: `spec.tolerations[0].key`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FieldPath(pub Vec<Segment>);

impl FieldPath {
    pub fn of(fields: &[&'static str]) -> Self {
        Self(fields.iter().map(|&field| Segment::Field(field.into())).collect())
    }

    pub fn field(&self, name: impl Into<Cow<'static, str>>) -> Self {
        self.followed_by(&[Segment::Field(name.into())])
    }

    pub fn index(&self, index: usize) -> Self {
        self.followed_by(&[Segment::Index(index)])
    }

    pub fn join(&self, rest: &Self) -> Self {
        self.followed_by(&rest.0)
    }

    pub fn starts_with(&self, prefix: &Self) -> bool {
        self.0.starts_with(&prefix.0)
    }

    /// Its fields and keys, without the indexes.
    pub fn names(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.0.iter().filter_map(|segment| match segment {
            Segment::Field(name) => Some(name.as_ref()),
            Segment::Index(_) => None,
        })
    }

    /// Without its last segment.
    pub fn parent(&self) -> Self {
        Self(self.0[..self.0.len().saturating_sub(1)].to_vec())
    }

    /// `Null` where the document has nothing there.
    pub fn lookup<'a>(&self, document: &'a Value) -> &'a Value {
        self.0.iter().fold(document, |value, segment| match segment {
            Segment::Field(name) => &value[name.as_ref()],
            Segment::Index(index) => &value[index],
        })
    }

    pub fn lookup_mut<'a>(&self, document: &'a mut Value) -> Option<&'a mut Value> {
        descend(document, &self.0)
    }

    /// Takes this field or item out of the document, if it is there. Later items move up.
    pub fn remove(&self, document: &mut Value) {
        let Some((last, above)) = self.0.split_last() else { return };
        match (descend(document, above), last) {
            (Some(Value::Object(fields)), Segment::Field(name)) => _ = fields.remove(name.as_ref()),
            (Some(Value::Array(items)), &Segment::Index(index)) if index < items.len() => {
                _ = items.remove(index)
            }
            _ => {}
        }
    }

    fn followed_by(&self, rest: &[Segment]) -> Self {
        Self([&self.0, rest].concat())
    }
}

fn descend<'a>(document: &'a mut Value, segments: &[Segment]) -> Option<&'a mut Value> {
    segments.iter().try_fold(document, |value, segment| match segment {
        Segment::Field(name) => value.get_mut(name.as_ref()),
        Segment::Index(index) => value.get_mut(index),
    })
}

impl fmt::Display for FieldPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, segment) in self.0.iter().enumerate() {
            match segment {
                Segment::Field(name) if position == 0 => write!(f, "{name}")?,
                Segment::Field(name) => write!(f, ".{name}")?,
                Segment::Index(index) => write!(f, "[{index}]")?,
            }
        }
        Ok(())
    }
}
