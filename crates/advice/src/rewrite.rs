//! Writes a changed document back into its file, touching as few lines as it can so that comments survive.

use manifest::{Entry, FieldPath, Segment, Source, Span, TextEdit, to_yaml};
use serde_json::{Value, json};

use crate::changes::{Change, changes};

/// The file, with `entry` turned into `new`.
pub fn rewritten(text: &str, entry: &Entry, new: &Value) -> Option<String> {
    let file = File { text, source: &entry.source, new };
    let root = FieldPath::default();
    let reads_back =
        |text: &String| manifest::parse(text).documents.iter().any(|document| document.value == *new);

    let edits = changes(&entry.typed, new).into_iter().map(|(path, change)| file.edit(&path, &change));
    let minimal = edits.collect::<Option<Vec<_>>>().map(|edits| applied(text, edits));
    // Anchors and the like can defeat a line edit. Then the whole object is written afresh.
    minimal.filter(reads_back).or_else(|| Some(file.replace(&root)?.apply(text)).filter(reads_back))
}

/// Of edits that overlap, the outermost holds the others' changes.
fn applied(text: &str, mut edits: Vec<TextEdit>) -> String {
    edits.sort_by_key(|edit| (edit.start, edit.start != edit.end, usize::MAX - edit.end));
    let (mut result, mut done) = (String::new(), 0);
    for edit in edits {
        if edit.start >= done {
            result.extend([&text[done..edit.start], &edit.text]);
            done = edit.end;
        }
    }
    result + &text[done..]
}

struct File<'a> {
    text: &'a str,
    source: &'a Source,
    new: &'a Value,
}

impl File<'_> {
    fn edit(&self, path: &FieldPath, change: &Change) -> Option<TextEdit> {
        let (last, parent) = (path.0.last()?, path.parent());
        let around = self.source.value_span(&parent)?;
        match change {
            Change::Replace(_) => self.replace(path),
            _ if self.is_flow(around) => self.replace(&parent),
            Change::Add(value) => {
                let addition = match last {
                    Segment::Field(name) => json!({name.as_ref(): value}),
                    Segment::Index(_) => json!([value]),
                };
                let (end, indent) = (self.line_end(around), self.indent(around));
                Some(TextEdit { start: end, end, text: format!("\n{indent}{}", block(&addition, &indent)) })
            }
            Change::Remove => {
                let field = self.source.span(path);
                let start = self.text[..field.start].rfind('\n')?;
                let first_on_its_line = self.text[start..field.start].trim().is_empty();
                let lines = TextEdit { start, end: self.line_end(field), text: String::new() };
                if first_on_its_line { Some(lines) } else { self.replace(&parent) }
            }
        }
    }

    fn replace(&self, path: &FieldPath) -> Option<TextEdit> {
        let span = self.source.value_span(path)?;
        let value = path.lookup(self.new);
        let is_collection = value.is_object() || value.is_array();
        let on_its_own_line = self.source.key_span(path).is_none_or(|key| key.line < span.line);
        let text = match value {
            _ if is_collection && (self.is_flow(span) || !on_its_own_line) => value.to_string(),
            _ => block(value, &self.indent(span)),
        };
        Some(TextEdit {
            start: span.start,
            end: span.start + self.text[span.start..span.end].trim_end().len(),
            text,
        })
    }

    fn is_flow(&self, span: Span) -> bool {
        self.text[span.start..].starts_with(['{', '['])
    }

    /// Spaces up to the column at which `span` starts.
    fn indent(&self, span: Span) -> String {
        " ".repeat(self.text[..span.start].chars().rev().take_while(|&c| c != '\n').count())
    }

    /// The end of the last line that `span` has text on.
    fn line_end(&self, span: Span) -> usize {
        let end = self.text[..span.end].trim_end().len();
        self.text[end..].find(['\r', '\n']).map_or(self.text.len(), |rest| end + rest)
    }
}

/// YAML whose first line is already indented.
fn block(value: &Value, indent: &str) -> String {
    to_yaml(value).trim_end().replace('\n', &format!("\n{indent}"))
}
