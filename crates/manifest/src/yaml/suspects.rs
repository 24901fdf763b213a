//! Characters that come with text pasted from a web page, a chart or a Chinese input method, and that YAML
//! takes for something else. They are looked for only in a document that was refused.

use super::chunks::Chunk;
use super::lines::code_lines;
use super::spaces::is_odd_space;
use crate::{Problem, ProblemKind, Span, Syntax, TextEdit, limits};

const PUNCTUATION: [(char, char); 11] = [
    ('：', ':'),
    ('，', ','),
    ('－', '-'),
    ('–', '-'),
    ('—', '-'),
    ('【', '['),
    ('】', ']'),
    ('“', '"'),
    ('”', '"'),
    ('‘', '\''),
    ('’', '\''),
];

/// A cause, the bytes of its line that show it, and their replacement.
type Finding = (Syntax, std::ops::Range<usize>, Option<String>);

/// At most one for each line of `document`, outside quotes, comments and block scalars.
pub(crate) fn suspects(text: &str, document: Span, kubectl: &str) -> Vec<Problem> {
    let chunk =
        Chunk { text: &text[document.start..document.end], start: document.start, line: document.line };
    let problem = |(line, code): (Chunk<'_>, String)| {
        let (cause, range, replacement) = examine(line.text, &code)?;
        let span = Span { start: line.start + range.start, end: line.start + range.end, line: line.line };
        let fix = replacement.map(|text| TextEdit::replacing(span, text));
        Some(Problem { fix, ..Problem::error(span, ProblemKind::Syntax { cause, kubectl: kubectl.into() }) })
    };
    code_lines(chunk).filter_map(problem).take(limits::PROBLEMS).collect()
}

fn examine(line: &str, code: &str) -> Option<Finding> {
    let body = code.trim_start_matches(|c: char| c.is_whitespace() || is_odd_space(c));
    let indent = code.len() - body.len();
    let body = body.trim_start_matches("- ");
    let key_start = code.len() - body.len();
    let key_length =
        body.find(|c: char| !c.is_ascii_alphanumeric() && !"-_./".contains(c)).unwrap_or(body.len());
    let (key_end, after_key) = (key_start + key_length, &body[key_length..]);
    let value = after_key.strip_prefix(':').map_or(body, str::trim_start);
    // Prose, as in an annotation, may hold any character.
    let is_prose = value.chars().any(|c| c.is_alphabetic() && !c.is_ascii());
    let syntax_end = if is_prose {
        code.len() - after_key.chars().skip(1).map(char::len_utf8).sum::<usize>()
    } else {
        code.len()
    };

    if let Some((start, control)) = code.char_indices().find(|&(_, c)| c.is_ascii_control() && c != '\t') {
        return Some((Syntax::Control(control), start..start + 1, None));
    }
    if let Some(start) = code.find("{{") {
        return Some((
            Syntax::Template,
            start..code.rfind("}}").map_or(code.len(), |end| (end + 2).max(start + 2)),
            None,
        ));
    }
    if let Some(start) = code.find(" //").map(|at| at + 1).or(code.starts_with("//").then_some(0)) {
        return Some((Syntax::SlashComment, start..start + 2, Some("#".into())));
    }
    if code[..indent].contains('\t') {
        return Some((Syntax::Tab, 0..indent, Some(code[..indent].replace('\t', "  "))));
    }
    if let Some((start, odd)) = code[..syntax_end].char_indices().find(|&(_, c)| is_odd_space(c)) {
        let run = code[start..].chars().take_while(|&c| is_odd_space(c) || c == ' ');
        let end = start + run.map(char::len_utf8).sum::<usize>();
        return Some((Syntax::OddSpace { found: odd, lines: 1 }, start..end, None));
    }
    if let Some((start, (odd, meant))) =
        code[..syntax_end].char_indices().find_map(|(at, c)| Some((at, lookalike(c)?)))
    {
        let end = code[..syntax_end].trim_end_matches(|c| lookalike(c).is_none()).len();
        let mend = |(at, c): (usize, char)| {
            let rest = line[start + at + c.len_utf8()..].trim_end();
            let space = (c == '：' && !rest.is_empty() && !rest.starts_with(' ')).then_some(' ');
            [lookalike(c).map_or(c, |(_, meant)| meant)].into_iter().chain(space)
        };
        let mended = line[start..end].char_indices().flat_map(mend).collect();
        return Some((Syntax::OddPunctuation(odd, meant), start..end, Some(mended)));
    }
    // In a list, `- nginx:1.27` is an ordinary string.
    let glued = after_key
        .strip_prefix(':')
        .is_some_and(|rest| rest.starts_with(|c: char| !c.is_whitespace() && c != ':'));
    let is_item = key_start > indent && !matches!(&body[..key_length], "name" | "key" | "weight" | "image");
    (glued && key_length > 0 && !is_item)
        .then(|| (Syntax::NoSpaceAfterColon, key_end..key_end + 1, Some(": ".into())))
}

fn lookalike(c: char) -> Option<(char, char)> {
    PUNCTUATION.into_iter().find(|&(odd, _)| odd == c)
}
