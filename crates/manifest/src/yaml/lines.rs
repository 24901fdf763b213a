//! A rough reading of a document line by line, for when the parser has refused it.

use super::chunks::Chunk;
use crate::Span;

/// Each line outside a block scalar, with its code: the line without its comment, and with `_` for each byte
/// inside quotes.
pub(super) fn code_lines(chunk: Chunk<'_>) -> impl Iterator<Item = (Chunk<'_>, String)> {
    let mut block_indent = None;
    chunk.lines().filter(|line| !line.text.trim_ascii().is_empty()).filter_map(move |line| {
        let indent = line.text.len() - line.text.trim_start_matches(' ').len();
        if block_indent.is_some_and(|parent| indent > parent) {
            return None;
        }
        let code = code(line.text);
        block_indent = opens_block(&code).then_some(indent);
        Some((line, code))
    })
}

pub(super) fn opens_block(code: &str) -> bool {
    code.trim_end_matches(['-', '+']).ends_with(['|', '>'])
}

pub(super) fn trimmed(line: Chunk<'_>) -> Span {
    let start = line.span().end - line.text.trim_start().len();
    Span { start, end: start + line.text.trim().len(), line: line.line }
}

pub(super) fn code(line: &str) -> String {
    let (mut code, mut quote, mut previous, mut is_closed) = (String::new(), None, ' ', false);
    for c in line.chars() {
        let follows_closer = std::mem::replace(&mut is_closed, matches!(c, ']' | '}'));
        match quote {
            Some(open) if c == open && previous != '\\' => (quote, is_closed) = (None, true),
            None if c == '#' && (previous.is_whitespace() || follows_closer) => break,
            None if matches!(c, '"' | '\'') && " [{,:".contains(previous) => quote = Some(c),
            _ => {}
        }
        if quote.is_some() {
            code.extend(std::iter::repeat_n('_', c.len_utf8()))
        } else {
            code.push(c)
        }
        previous = c;
    }
    code.truncate(code.trim_ascii_end().len());
    code
}

/// What a lone `-` inside brackets is respelled as.
pub(super) const DASH: &str = "_";

/// kubectl takes a comment right after a quote or a bracket, and a lone `-` inside brackets; our parser doesn't.
/// This is the text with those respelled at the same length, if it has any.
pub(super) fn respelled(chunk: Chunk<'_>) -> Option<String> {
    let mut text = chunk.text.as_bytes().to_vec();
    for (line, code) in code_lines(chunk) {
        let bytes = &mut text[line.start - chunk.start..][..line.text.trim_ascii_end().len()];
        if !code.is_empty() && bytes.get(code.len()) == Some(&b'#') {
            bytes[code.len()..].fill(b' ');
        }
        for (at, _) in code.match_indices('-') {
            if code[..at].trim_end().ends_with(['[', ','])
                && code[at + 1..].trim_start().starts_with([']', ','])
            {
                bytes[at..=at].copy_from_slice(DASH.as_bytes());
            }
        }
    }
    String::from_utf8(text).ok().filter(|text| text != chunk.text)
}

fn begins_value(before: &str) -> bool {
    if !before.is_empty() && !before.ends_with([' ', '\t']) {
        return false;
    }
    let last_word = before.split_whitespace().next_back().unwrap_or("-");
    last_word == "-" || last_word.ends_with(':') || last_word.starts_with(['&', '!'])
}

/// The innermost bracket that is never closed, and its line.
pub(super) fn unclosed_bracket(chunk: Chunk<'_>) -> Option<(char, Chunk<'_>)> {
    let mut open = Vec::new();
    for (line, code) in code_lines(chunk) {
        for (at, c) in code.char_indices() {
            match (open.last(), c) {
                // Inside a plain value, a bracket is only text.
                (None, '[' | '{') if !begins_value(&code[..at]) => {}
                (_, '[' | '{') => open.push((c, line)),
                (Some(('[', _)), ']') | (Some(('{', _)), '}') => _ = open.pop(),
                (Some(_), ']' | '}') => return open.pop(),
                _ => {}
            }
        }
    }
    open.pop()
}
