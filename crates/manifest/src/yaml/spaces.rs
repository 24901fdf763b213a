//! Spaces that YAML doesn't count as spaces. A text that was copied from a page has them on every line, so they are
//! reported once and mended together.

use super::chunks::Chunk;
use super::lines::{code, opens_block};
use crate::{Problem, ProblemKind, Syntax, TextEdit};

pub(super) fn is_odd_space(c: char) -> bool {
    (c.is_whitespace() && !c.is_ascii()) || matches!(c, '\u{200b}' | '\u{feff}')
}

pub(super) fn is_about_odd_space(problem: &Problem) -> bool {
    matches!(problem.kind, ProblemKind::Syntax { cause: Syntax::OddSpace { .. }, .. })
}

fn plain(c: char) -> &'static str {
    match c {
        '\u{200b}' | '\u{feff}' => "",
        '\u{3000}' => "  ",
        _ => " ",
    }
}

/// Of the problems about odd spaces leaves the first, with a fix for the whole of `text`.
pub fn gather_odd_spaces(problems: &mut Vec<Problem>, text: &str) {
    if !problems.iter().any(is_about_odd_space) {
        return;
    }
    // Lines whose margins were taken for a part of their keys all fall into one map.
    problems.retain(
        |problem| !matches!(&problem.kind, ProblemKind::DuplicateKey { key } if key.contains(is_odd_space)),
    );
    let mut is_first = true;
    problems.retain_mut(|problem| {
        let ProblemKind::Syntax { cause: Syntax::OddSpace { lines, .. }, .. } = &mut problem.kind else {
            return true;
        };
        if is_first && let Some((fix, count)) = mend(text) {
            (problem.fix, *lines) = (Some(fix), count);
        }
        std::mem::take(&mut is_first)
    });
}

/// One edit from the first line that changes to the last, and how many change.
fn mend(text: &str) -> Option<(TextEdit, usize)> {
    let (mut edit, mut count, mut block) = (None::<TextEdit>, 0, None);
    for line in (Chunk { text, start: 0, line: 1 }).lines() {
        let mended = mend_line(line.text, &mut block);
        if mended != line.text {
            let edit =
                edit.get_or_insert(TextEdit { start: line.start, end: line.start, text: String::new() });
            edit.text.extend([&text[edit.end..line.start], &mended]);
            (edit.end, count) = (line.span().end, count + 1);
        }
    }
    edit.map(|edit| (edit, count))
}

/// A block scalar that is being read.
#[derive(Clone, Copy)]
struct Block {
    /// The indentation of the line that opens it.
    parent: usize,
    /// Whether that line had no odd space, so that those in the block are probably meant.
    is_clean: bool,
}

/// What stands in quotes or in a block scalar is the user's own text, and so is a full-width space in prose.
fn mend_line(line: &str, block: &mut Option<Block>) -> String {
    let body = line.trim_start_matches(|c| c == ' ' || is_odd_space(c));
    let mut mended: String = line[..line.len() - body.len()].chars().map(plain).collect();
    let (indent, plain_indent) = (mended.len(), line.len() - line.trim_start_matches(' ').len());
    match *block {
        Some(Block { parent, is_clean: true }) if plain_indent > parent => return line.into(),
        Some(Block { parent, .. }) if indent > parent || body.trim().is_empty() => return mended + body,
        _ => {}
    }
    // Quotes and comments are told by the spaces before them, so each odd one stands as that many plain bytes.
    let spaced = body.chars().flat_map(|c| if is_odd_space(c) { vec![' '; c.len_utf8()] } else { vec![c] });
    let (code, mut is_prose) = (code(&spaced.collect::<String>()), false);
    for (at, c) in body.char_indices() {
        is_prose |= c.is_alphabetic() && !c.is_ascii();
        let is_text = code.as_bytes().get(at) == Some(&b'_') || (is_prose && c == '\u{3000}');
        if is_odd_space(c) && !is_text { mended += plain(c) } else { mended.push(c) }
    }
    *block = opens_block(&code).then_some(Block { parent: indent, is_clean: mended == line });
    mended
}
