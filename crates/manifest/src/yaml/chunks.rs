//! Cuts a file into documents before any is parsed, as kubectl does, so that a broken one spoils no other.

use serde::de::IgnoredAny;

use crate::Span;

#[derive(Clone, Copy)]
pub(crate) struct Chunk<'a> {
    pub text: &'a str,
    pub start: usize,
    pub line: usize,
}

impl<'a> Chunk<'a> {
    pub(crate) fn span(self) -> Span {
        Span { start: self.start, end: self.start + self.text.len(), line: self.line }
    }

    /// Each line with its ending, which is LF, CRLF or CR.
    pub(crate) fn lines(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let end = match self.text.bytes().position(|byte| byte == b'\n' || byte == b'\r') {
                Some(at) if self.text[at..].starts_with("\r\n") => at + 2,
                Some(at) => at + 1,
                None => self.text.len(),
            };
            let line = Self { text: &self.text[..end], ..self };
            self = Self { text: &self.text[end..], start: self.start + end, line: self.line + 1 };
            (end > 0).then_some(line)
        })
    }

    fn without_byte_order_mark(self) -> Self {
        let text = self.text.trim_start_matches('\u{feff}');
        Self { text, start: self.start + self.text.len() - text.len(), ..self }
    }

    fn is_fence(self) -> bool {
        self.text.starts_with("```") || self.text.starts_with("~~~")
    }

    fn is_separator(self) -> bool {
        let rest = self.text.strip_prefix("---").map(str::trim);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('#'))
    }
}

/// Where the file has Markdown fences, only what stands inside them is read.
pub(super) fn split(text: &str) -> Vec<Chunk<'_>> {
    let file = Chunk { text, start: 0, line: 1 }.without_byte_order_mark();
    if let Some(values) = json_values(file) {
        return values;
    }
    let marks: Vec<_> = file.lines().filter(|line| line.is_fence() || line.is_separator()).collect();
    let mut inside = marks.iter().filter(|mark| mark.is_fence()).count() < 2;
    let fenced = !inside;
    let (mut chunks, mut rest) = (Vec::new(), file);
    for mark in marks {
        // A separator after `%YAML` belongs to its document.
        if inside && rest.text.starts_with('%') && mark.is_separator() {
            rest.text = "";
            continue;
        }
        if inside {
            chunks.push(Chunk { text: &text[rest.start..mark.start], ..rest }.without_byte_order_mark());
        }
        inside ^= fenced && mark.is_fence();
        let start = mark.span().end;
        rest = Chunk { text: &text[start..], start, line: mark.line + 1 };
    }
    chunks.extend(inside.then(|| Chunk { text: &text[rest.start..], ..rest }.without_byte_order_mark()));
    chunks
}

/// JSON objects may follow one another with nothing between them.
fn json_values(file: Chunk<'_>) -> Option<Vec<Chunk<'_>>> {
    file.text.trim_start().strip_prefix('{')?;
    let mut stream = serde_json::Deserializer::from_str(file.text).into_iter::<IgnoredAny>();
    let (mut chunks, mut start, mut line) = (Vec::new(), 0, 1);
    while let Some(value) = stream.next() {
        value.ok()?;
        let text = &file.text[start..stream.byte_offset()];
        chunks.push(Chunk { text, start: file.start + start, line });
        line += text.bytes().filter(|&byte| byte == b'\n').count();
        start = stream.byte_offset();
    }
    Some(chunks)
}
