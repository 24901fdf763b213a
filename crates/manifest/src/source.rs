//! Where each field of a document stands in its text.

use std::sync::Arc;

use crate::{FieldPath, Segment};

/// In UTF-8 bytes from the start of the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
    /// Of `start`, from 1.
    pub line: usize,
}

impl Span {
    pub fn contains(self, offset: usize) -> bool {
        (self.start..=self.end).contains(&offset)
    }
}

/// A value and what is inside it. What an alias brings in has no outline of its own, and points at the alias.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Outline {
    pub key: Option<Span>,
    pub value: Span,
    pub children: Vec<(Segment, Outline)>,
}

impl Outline {
    fn whole(&self) -> Span {
        self.key.map_or(self.value, |key| Span { end: self.value.end.max(key.end), ..key })
    }

    /// `paths` are sorted, and each leads here by its first `depth` segments.
    fn remove(&mut self, paths: &[&FieldPath], depth: usize) {
        let mut next_index = 0;
        self.children.retain_mut(|(segment, child)| {
            let rest = &paths[paths.partition_point(|path| path.0[depth] < *segment)..];
            let own = &rest[..rest.partition_point(|path| path.0[depth] == *segment)];
            match own.first() {
                Some(path) if path.0.len() == depth + 1 => return false,
                Some(_) => child.remove(own, depth + 1),
                None => {}
            }
            if let Segment::Index(index) = segment {
                (*index, next_index) = (next_index, next_index + 1);
            }
            true
        });
        self.children.shrink_to_fit();
    }

    /// Of two equal keys the last one counts.
    fn child(&self, wanted: &Segment) -> Option<&Self> {
        let candidates = match wanted {
            Segment::Index(index) => self.children.get(*index..=*index)?,
            Segment::Field(_) => &self.children,
        };
        candidates.iter().rfind(|(segment, _)| segment == wanted).map(|(_, child)| child)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Source(pub(crate) Arc<Outline>);

impl Source {
    /// For a document that was read from some other text than YAML. A field reaches over all that is inside it.
    pub fn of_fields(whole: Span, mut fields: Vec<(FieldPath, Span)>) -> Self {
        fields.sort_by(|(first, _), (second, _)| first.cmp(second));
        let mut root = Outline { value: whole, ..Outline::default() };
        for (path, span) in fields {
            let mut outline = &mut root;
            for segment in path.0 {
                if outline.children.last().is_none_or(|(last, _)| *last != segment) {
                    outline.children.push((segment, Outline { value: span, ..Outline::default() }));
                }
                let last = outline.children.len() - 1;
                outline = &mut outline.children[last].1;
                let first = if span.start < outline.value.start { span } else { outline.value };
                outline.value = Span { end: outline.value.end.max(span.end), ..first };
            }
        }
        Self(Arc::new(root))
    }

    /// A field from its key to the end of its value, or else its nearest ancestor that exists.
    pub fn span(&self, path: &FieldPath) -> Span {
        self.nearest(path).whole()
    }

    /// `None` where the text doesn't have this field.
    pub fn key_span(&self, path: &FieldPath) -> Option<Span> {
        self.exact(path)?.key
    }

    /// With its quotes or brackets. `None` where the text doesn't have this field.
    pub fn value_span(&self, path: &FieldPath) -> Option<Span> {
        Some(self.exact(path)?.value)
    }

    /// The innermost field at `offset`. `None` outside the document.
    pub fn path_at(&self, offset: usize) -> Option<FieldPath> {
        let mut outline = Some(&*self.0).filter(|root| root.value.contains(offset))?;
        let mut path = FieldPath::default();
        while let Some((segment, child)) = outline.children.iter().find(|(_, c)| c.whole().contains(offset)) {
            path.0.push(segment.clone());
            outline = child;
        }
        Some(path)
    }

    /// Forgets the fields and items that [`FieldPath::remove`] takes from the document. Later items move up.
    pub fn remove(&mut self, mut paths: Vec<&FieldPath>) {
        paths.retain(|path| !path.0.is_empty());
        paths.sort();
        Arc::make_mut(&mut self.0).remove(&paths, 0);
    }

    /// What to underline for a field: a scalar with its key, and only the head of anything larger.
    pub(crate) fn headline(&self, path: &FieldPath) -> Span {
        let outline = self.nearest(path);
        match (outline.children.first(), outline.key) {
            (None, _) => outline.whole(),
            (Some(_), Some(key)) => key,
            (Some((_, first)), None) => first.key.unwrap_or(outline.value),
        }
    }

    fn exact(&self, path: &FieldPath) -> Option<&Outline> {
        path.0.iter().try_fold(&*self.0, Outline::child)
    }

    fn nearest(&self, path: &FieldPath) -> &Outline {
        let mut outline = &*self.0;
        for segment in &path.0 {
            let Some(child) = outline.child(segment) else { break };
            outline = child;
        }
        outline
    }
}
