//! POSIX patterns in the syntax of `regex-lite`, and what a search with one costs.
//!
//! A search can't be interrupted, so it is paid for beforehand, at its worst: every state at every byte.

use budget::price;
use regex_lite::{Captures, Regex, RegexBuilder};

use super::Call;
use crate::error::Result;

pub(super) struct Pattern {
    regex: Regex,
    /// What each byte of a text may cost, in states.
    states: usize,
    /// Whether a search may read far past its match, as `.*x|a` does in a line without an `x`.
    reads_ahead: bool,
}

/// In a basic pattern, a backslash makes `+ ? | ( ) { }` special. In an extended one it makes them plain.
pub(super) fn translate(pattern: &str, extended: bool) -> String {
    let (mut translated, mut chars) = (String::new(), pattern.chars());
    while let Some(c) = chars.next() {
        let (escaped, c) = if c == '\\' { (true, chars.next().unwrap_or(c)) } else { (false, c) };
        match c {
            '<' | '>' if escaped => translated += "\\b",
            '*' if !escaped && translated.is_empty() => translated += "\\*",
            '+' | '?' | '|' | '(' | ')' | '{' | '}' if escaped != extended => translated.push(c),
            '+' | '?' | '|' | '(' | ')' | '{' | '}' => translated.extend(['\\', c]),
            _ if escaped && (c.is_ascii_digit() || "sSwWbB\\.*[]^$".contains(c)) => {
                translated.extend(['\\', c])
            }
            'n' | 't' if escaped => translated.extend(['\\', c]),
            _ => translated.push(c),
        }
    }
    translated
}

/// About how many states a pattern has: one for each character or class, with counted repetitions spelled out.
fn states(pattern: &str) -> usize {
    let (mut enclosing, mut total, mut last, mut rest) = (Vec::new(), 1_usize, 0, pattern);
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        let mut added = 1;
        match c {
            '\\' => rest = rest.get(1..).unwrap_or(rest),
            '[' => {
                // A `]` that comes first, or is escaped, is one of the class.
                let start = usize::from(rest.starts_with('^'));
                let ends = |&(at, _): &(usize, &str)| at > start && !rest[..at].ends_with('\\');
                let length = rest.match_indices(']').find(ends).map_or(rest.len(), |(at, _)| at + 1);
                (added, rest) = (1 + length / 16, &rest[length..]);
            }
            '(' => enclosing.push(std::mem::take(&mut total)),
            ')' => added = std::mem::replace(&mut total, enclosing.pop().unwrap_or(0)),
            '{' | '*' | '+' | '?' => {
                let bounds = rest.split_once('}').filter(|_| c == '{').map_or("", |(bounds, _)| bounds);
                let times = bounds.split(',').filter_map(|bound| bound.trim().parse::<usize>().ok()).max();
                rest = &rest[times.map_or(0, |_| bounds.len() + 1)..];
                total = total.saturating_sub(last);
                added = last.saturating_add(1).saturating_mul(times.unwrap_or(1).max(1));
            }
            _ => {}
        }
        (total, last) = (total.saturating_add(added), added);
    }
    enclosing.into_iter().fold(total, usize::saturating_add)
}

impl Pattern {
    pub(super) fn new(call: &Call, pattern: &str, ignore_case: bool) -> Result<Self> {
        budget::spend(price::PIECE, pattern.len())?;
        let states = states(pattern);
        budget::spend(price::PIECE, states)?;
        let regex = RegexBuilder::new(pattern).case_insensitive(ignore_case).build();
        let regex = regex.map_err(|error| call.error(&error.to_string()).status(2))?;
        // Each state has a place for both ends of each group, in each of two tables.
        let groups = regex.captures_len();
        budget::hold_text(states.saturating_mul(64 + 32 * groups))?;
        // A repetition at the very end stops where its match does.
        let inner = pattern.strip_suffix(['*', '+']).filter(|inner| !inner.ends_with(')')).unwrap_or(pattern);
        let reads_ahead = inner.contains(['*', '+', '{']);
        Ok(Self { regex, states: states.saturating_mul(1 + groups / 16), reads_ahead })
    }

    /// False past the budget.
    pub(super) fn is_match(&self, text: &str) -> bool {
        self.pay(text.len()) && self.regex.is_match(text)
    }

    /// Each match in turn, up to the end of the budget.
    pub(super) fn matches<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Captures<'a>> {
        let (mut matches, mut unpaid) = (self.regex.captures_iter(text), text.len());
        std::iter::from_fn(move || {
            let found = self.pay(unpaid).then(|| matches.next())??;
            let rest = text.len() - found.get(0)?.end();
            unpaid = if self.reads_ahead { rest } else { rest.min(self.states / 4) };
            Some(found)
        })
    }

    fn pay(&self, bytes: usize) -> bool {
        budget::allows(price::PIECE, 1)
            && budget::allows(price::PATTERN_STATE, (bytes + 1).saturating_mul(self.states.saturating_add(2)))
    }
}
