//! A course inside Markdown, as a chat or a README gives it.
//!
//! A Markdown parser would end the block at the first figure of a lesson. Here only a fence that is indented no
//! further than the opening one closes it.

use std::borrow::Cow;
use std::ops::Range;

/// A block with one of these fields holds a course or an exercise, and any other is part of the prose.
const FIELDS: [&str; 4] = ["format", "lesson", "checks", "solution"];

struct Block {
    /// Without its fences.
    lines: Range<usize>,
    indent: usize,
}

/// The text as YAML in which everything keeps its offset and its line: prose is blank, and a fence is `---`.
pub(super) fn blanked(text: &str) -> Cow<'_, str> {
    let (lines, blocks) = blocks(text);
    if blocks.is_empty() {
        return text.into();
    }
    let blank = |line: &str, mark: &str| {
        let length = line.trim_end_matches(['\n', '\r']).len();
        format!("{mark}{}{}", " ".repeat(length - mark.len()), &line[length..])
    };
    let (mut yaml, mut done) = (String::with_capacity(text.len()), 0);
    for block in blocks {
        yaml.extend(lines[done..block.lines.start].iter().map(|line| blank(line, "")));
        for line in &lines[block.lines.clone()] {
            let is_separator = indent_of(line) == block.indent && line.trim() == "---";
            yaml += &if is_separator { blank(line, "---") } else { (*line).to_owned() };
        }
        yaml.extend(lines.get(block.lines.end).map(|fence| blank(fence, "---")));
        done = block.lines.end + 1;
    }
    yaml.extend(lines.iter().skip(done).map(|line| blank(line, "")));
    yaml.into()
}

/// The YAML alone.
pub(super) fn extracted(text: &str) -> String {
    let (lines, blocks) = blocks(text);
    let body = |block: &Block| -> String {
        lines[block.lines.clone()].iter().map(|line| &line[indent_of(line).min(block.indent)..]).collect()
    };
    match blocks.is_empty() {
        true => text.trim_start_matches('\u{feff}').to_owned(),
        false => blocks.iter().map(body).collect::<Vec<_>>().join("---\n"),
    }
}

/// Whether the line begins this field, whatever its indentation.
pub(super) fn opens_field(line: &str, field: &str) -> bool {
    let rest = line.trim_start_matches(['\u{feff}', ' ', '{', '"', '\'']).strip_prefix(field);
    rest.is_some_and(|rest| rest.trim_start_matches(['"', '\'', ' ']).starts_with([':', '：']))
}

/// Each with its ending, which is LF, CRLF or CR.
pub(super) fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = text
            .bytes()
            .position(|byte| matches!(byte, b'\n' | b'\r'))
            .map(|at| at + 1 + usize::from(text[at..].starts_with("\r\n")));
        let (line, rest) = text.split_at(end.unwrap_or(text.len()));
        text = rest;
        (!line.is_empty()).then_some(line)
    })
}

/// The text's lines, and the blocks that hold a course. There are none if the text is YAML from its start.
fn blocks(text: &str) -> (Vec<&str>, Vec<Block>) {
    let is_of_a_course = |line: &str| FIELDS.iter().any(|field| opens_field(line, field));
    if lines(text).find(|line| fence_of(line).is_some() || is_of_a_course(line)).is_none_or(is_of_a_course) {
        return Default::default();
    }
    let (lines, mut blocks, mut at) = (Vec::from_iter(lines(text)), Vec::new(), 0);
    while at < lines.len() {
        let (opening, indent) = (fence_of(lines[at]), indent_of(lines[at]));
        at += 1;
        let Some(opening) = opening else { continue };
        let closes = |line: &&str| indent_of(line) <= indent && fence_of(line) == Some(opening);
        let end = lines[at..].iter().position(closes).map_or(lines.len(), |length| at + length);
        if lines[at..end].iter().any(|line| is_of_a_course(line) && is_top_level(line, indent)) {
            blocks.push(Block { lines: at..end, indent });
        }
        at = end + 1;
    }
    (lines, blocks)
}

/// JSON indents even its outermost fields.
pub(super) fn is_top_level(line: &str, indent: usize) -> bool {
    indent_of(line) == indent || line.trim_start().starts_with('"') && indent_of(line) <= indent + 4
}

fn fence_of(line: &str) -> Option<&'static str> {
    ["```", "~~~"].into_iter().find(|fence| line.trim_start_matches(['\u{feff}', ' ']).starts_with(fence))
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}
