//! Repairs of a line's own marks: its quotes, brackets, dash, colon and commas.

use std::iter::once;

use super::{Line, Repair};
use crate::Syntax;
use crate::yaml::chunks::Chunk;

/// The likeliest first. Most are wrong, and a trial will tell.
pub(super) fn repairs<'a>(
    document: Chunk<'a>,
    lines: &[Line<'a>],
    distance: &dyn Fn(&Line) -> usize,
) -> Vec<Repair<'a>> {
    let mut ranked = Vec::new();
    for line in lines {
        let found =
            [quotes(line), brackets(line), key(line), commas(line), pairs(line)].into_iter().flatten();
        // Any item of a list of words could be a key without its colon, so only the nearest are tried.
        let found = found.filter(|repair| repair.is_plain_to_see() || distance(line) <= 2);
        ranked.extend(found.map(|repair| (distance(line), repair)));
    }
    ranked.sort_by_key(|(distance, _)| *distance);
    every_dash(document, lines).into_iter().chain(ranked.into_iter().map(|(_, repair)| repair)).collect()
}

/// Whoever writes `-east` writes `-west` too, and mending one of them makes no list.
fn every_dash<'a>(document: Chunk<'a>, lines: &[Line<'a>]) -> Option<Repair<'a>> {
    let glued = lines.iter().filter(|line| !line.code.trim_start().starts_with("- ")).flat_map(key);
    let glued: Vec<_> = glued.filter(|repair| repair.cause == Syntax::NoSpaceAfterDash).collect();
    let [first, _, ..] = &glued[..] else { return None };
    let places: Vec<_> =
        glued.iter().map(|repair| repair.line.start + repair.range.start - document.start).collect();
    let text: String = places.windows(2).flat_map(|pair| [" ", &document.text[pair[0]..pair[1]]]).collect();
    let range = first.range.start..first.range.start + places[places.len() - 1] - places[0];
    Some(Repair { range, text: text + " ", ..*first })
}

/// How many places in one line are tried for one mark.
const PLACES: usize = 8;

fn quotes<'a>(line: &Line<'a>) -> Vec<Repair<'a>> {
    let text = &line.whole.text[..line.code.len()];
    let Some(mark) = ['"', '\''].into_iter().find(|&mark| text.matches(mark).count() % 2 == 1) else {
        return Vec::new();
    };
    let (first, last) = (text.find(mark).unwrap_or_default(), text.rfind(mark).unwrap_or_default());
    let end = text[last..].find(" #").map_or(text, |length| &text[..last + length]).trim_end().len();
    let closed = |range| Repair::new(Syntax::Unclosed(mark), line, range, mark);
    let other_marks =
        text.match_indices(['"', '\'']).filter(|&(at, found)| at > last && !found.starts_with(mark));
    let ends = text.match_indices([',', ']', '}', ':']).map(|(at, _)| at).filter(|&at| at > first + 1);
    let closers = other_marks.map(|(at, _)| at..at + 1).chain(once(end..end)).chain(ends.map(|at| at..at));
    let starts = text[..last].rmatch_indices([' ', '[', '{']).map(|(at, _)| at + 1);
    let starts = starts.filter(|&at| at < last && text[..at].trim_end().ends_with([':', '-', ',', '[', '{']));
    let openers = starts.map(|at| Repair::new(Syntax::Unopened(mark), line, at..at, mark));
    // The mark opens a string if a value could begin where it stands.
    let opens = |at: usize| text[..at].ends_with([' ', '[', '{', ',']) || at == 0;
    let opening = text.match_indices(mark).filter(|&(at, _)| opens(at)).count();
    if 2 * opening > text.matches(mark).count() {
        let removed = Repair::new(Syntax::Stray(mark), line, first..first + 1, "");
        closers.take(PLACES).map(closed).chain([removed]).collect()
    } else {
        openers.take(PLACES).collect()
    }
}

fn brackets<'a>(line: &Line<'a>) -> Vec<Repair<'a>> {
    let (code, mut found) = (&line.code, Vec::new());
    for (open, close) in [('[', ']'), ('{', '}')] {
        let (opened, closed) = (code.matches(open).count(), code.matches(close).count());
        if opened > closed && !code.ends_with([open, ',']) {
            let others = code.rmatch_indices([']', '}']).map(|(at, _)| at);
            let places = once(code.len()..code.len()).chain(others.flat_map(|at| [at..at, at..at + 1]));
            found.extend(
                places.take(PLACES).map(|range| Repair::new(Syntax::Unclosed(open), line, range, close)),
            );
        } else if closed > opened {
            let values = code.match_indices(": ").chain(code.match_indices("- ")).map(|(at, _)| at + 2);
            found.extend(
                values.take(PLACES).map(|at| Repair::new(Syntax::Unopened(close), line, at..at, open)),
            );
            found.extend(code.rfind(close).map(|at| Repair::new(Syntax::Stray(close), line, at..at + 1, "")));
        }
    }
    found
}

fn key<'a>(line: &Line<'a>) -> Vec<Repair<'a>> {
    let (code, repair) = (&line.code, |cause, range, text| vec![Repair::new(cause, line, range, text)]);
    let body = code.trim_start().trim_start_matches("- ").trim_start();
    let start = code.len() - body.len();
    if body.len() > 1 && body.starts_with('-') && !body.starts_with("--") {
        return repair(Syntax::NoSpaceAfterDash, start + 1..start + 1, " ");
    }
    let rest = body.trim_start_matches(is_of_key);
    let (end, value) = (code.len() - rest.len(), rest.trim_start());
    let after = |mark: char| code.len() - value.trim_start_matches(mark).trim_start().len();
    let colon = |at: usize| if at == code.len() { ":" } else { ": " };
    match value.chars().next() {
        _ if end == start => Vec::new(),
        Some(mark @ ('=' | ';')) => repair(Syntax::NotAColon(mark), end..after(mark), colon(after(mark))),
        Some(':') if value.starts_with("::") => {
            repair(Syntax::Stray(':'), end..after(':'), colon(after(':')))
        }
        Some(':') if value.len() > 1 && !value.starts_with(": ") => {
            repair(Syntax::NoSpaceAfterColon, end..after(':'), ": ")
        }
        Some(':') if value.len() > 1 && code.ends_with([':', ',', ';']) => {
            let mark = code.chars().next_back().unwrap_or_default();
            repair(Syntax::Stray(mark), code.len() - 1..code.len(), "")
        }
        Some(':') => Vec::new(),
        Some(_) if rest == value => Vec::new(),
        _ => repair(Syntax::MissingColon, end..end, ":"),
    }
}

/// Between brackets, two words with only a space between them lack a comma or a colon.
fn commas<'a>(line: &Line<'a>) -> Vec<Repair<'a>> {
    let (code, Some(open)) = (&line.code, line.code.find(['[', '{'])) else { return Vec::new() };
    let gaps = code.match_indices(' ').map(|(at, _)| at).filter(|&at| {
        at > open
            && !code[..at].ends_with([' ', ',', ':', '[', '{'])
            && !code[at..].trim_start().starts_with([']', '}'])
    });
    let both = |at| {
        [(Syntax::MissingComma, ","), (Syntax::MissingColon, ":")]
            .map(|(cause, mark)| Repair::new(cause, line, at..at, mark))
    };
    gaps.flat_map(both).take(PLACES).collect()
}

/// Between braces, `{app:web}` and `{app=web}` are each one key with no value.
fn pairs<'a>(line: &Line<'a>) -> Vec<Repair<'a>> {
    let (code, Some(open)) = (&line.code, line.code.find('{')) else { return Vec::new() };
    let after_key = |(at, _): (usize, _)| {
        let entry = code[at + 1..].trim_start();
        let rest = entry.trim_start_matches(is_of_key);
        let (end, value) = (code.len() - rest.len(), rest.trim_start());
        let cause = match value.chars().next().filter(|_| rest != entry)? {
            '=' => Syntax::NotAColon('='),
            ':' if !value.starts_with(": ") => Syntax::NoSpaceAfterColon,
            _ => return None,
        };
        Some(Repair::new(cause, line, end..code.len() - value[1..].trim_start().len(), ": "))
    };
    code.match_indices(['{', ',']).filter(|(at, _)| *at >= open).filter_map(after_key).take(PLACES).collect()
}

fn is_of_key(c: char) -> bool {
    c.is_alphanumeric() || "-_./".contains(c)
}
