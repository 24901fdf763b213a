//! `grep`.

use budget::price;

use super::pattern::{Pattern, translate};
use super::{Call, Options, paid_lines};
use crate::error::{Error, Result};

pub(super) fn grep(call: &mut Call) -> Result {
    let mut options = call.options("EFGPivcwxonqhsaA:B:C:e:m:#")?;
    if !options.has('e') {
        if options.operands.is_empty() {
            return Err(Error::plain("Usage: grep [OPTION]... PATTERNS [FILE]...").status(2));
        }
        options.given.push(('e', options.operands.remove(0)));
    }
    let regex = Pattern::new(call, &pattern(&options, call.name == "egrep"), options.has('i'))?;
    let mut found = false;
    if options.operands.len() > 1 && !options.has('h') {
        for path in &options.operands {
            let text =
                call.process.open(call.name, path).and_then(paid_lines).map_err(|error| error.status(2))?;
            found |= search(call, &options, &regex, &text, Some(path))?;
        }
    } else {
        let text = call.input_lines(&options.operands).map_err(|error| error.status(2))?;
        found = search(call, &options, &regex, &text, None)?;
    }
    if found { Ok(()) } else { Err(Error::silent()) }
}

fn pattern(options: &Options, extended: bool) -> String {
    let one = |pattern: &str| match () {
        () if options.has('F') => regex_lite::escape(pattern),
        () if options.has('P') => pattern.into(),
        () => translate(pattern, extended || options.has('E')),
    };
    let any =
        options.values('e').flat_map(|patterns| patterns.split('\n')).map(one).collect::<Vec<_>>().join("|");
    match () {
        () if options.has('x') => format!("^(?:{any})$"),
        () if options.has('w') => format!(r"\b{{start-half}}(?:{any})\b{{end-half}}"),
        () => any,
    }
}

fn search(
    call: &mut Call,
    options: &Options,
    regex: &Pattern,
    text: &str,
    file: Option<&str>,
) -> Result<bool> {
    let number = |letters: &str| {
        letters.chars().find_map(|letter| options.value(letter)).map(|text| call.number(text)).transpose()
    };
    let (before, after, most) = (number("BC#")?, number("AC#")?, number("m")?);
    let lines: Vec<_> = text.lines().collect();
    let (inverts, numbers) = (options.has('v'), options.has('n'));
    let selected = |index: &usize| regex.is_match(lines[*index]) != inverts;
    let hits: Vec<_> = (0..lines.len()).filter(selected).take(most.unwrap_or(usize::MAX)).collect();
    let prefix = |index: Option<usize>, mark: char| {
        let number = index.filter(|_| numbers).map(|index| (index + 1).to_string());
        file.into_iter().chain(number.as_deref()).map(|part| format!("{part}{mark}")).collect::<String>()
    };
    if options.has('q') {
    } else if options.has('c') {
        call.out.say(&format!("{}{}", prefix(None, ':'), hits.len()));
    } else if options.has('o') {
        for &hit in &hits {
            let parts =
                regex.matches(lines[hit]).filter_map(|found| found.get(0)).filter(|part| !part.is_empty());
            parts.for_each(|part| call.out.say(&(prefix(Some(hit), ':') + part.as_str())));
        }
    } else {
        let mut next = 0;
        for &hit in &hits {
            budget::spend(price::PIECE, 1)?;
            let first = hit.saturating_sub(before.unwrap_or(0)).max(next);
            if before.or(after).is_some() && next > 0 && first > next {
                call.out.say("--");
            }
            next = hit.saturating_add(after.unwrap_or(0)).min(lines.len() - 1) + 1;
            for (index, line) in lines.iter().enumerate().take(next).skip(first) {
                budget::spend(price::PIECE, 1)?;
                let mark = if hits.binary_search(&index).is_ok() { ':' } else { '-' };
                call.out.say(&(prefix(Some(index), mark) + line));
            }
        }
    }
    Ok(!hits.is_empty())
}
