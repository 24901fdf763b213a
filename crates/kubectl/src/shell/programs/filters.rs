//! The small programs that stand after a pipe.

use budget::price;

use super::{Call, command_line};
use crate::error::{Error, Result};
use crate::shell::expand::WORD_BYTES;
use crate::shell::lexer::unescape;

pub(super) fn cat(call: &mut Call) -> Result {
    let options = call.options("n")?;
    let text = call.input(&options.operands)?;
    if options.has('n') {
        budget::afford(price::PIECE, text.lines())
            .zip(1..)
            .for_each(|(line, number)| call.out.say(&format!("{number:>6}\t{line}")));
    } else {
        call.out.print(&text);
    }
    Ok(())
}

pub(super) fn tee(call: &mut Call) -> Result {
    let options = call.options("a")?;
    for path in &options.operands {
        if !options.has('a') {
            call.process.write(path, String::new())?;
        }
        call.process.append(path, &call.stdin)?;
    }
    call.out.print(&call.stdin);
    Ok(())
}

pub(super) fn head_or_tail(call: &mut Call) -> Result {
    let options = call.options("n:#")?;
    let text = call.input_lines(&options.operands)?;
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let typed = options.value('n').or(options.value('#')).unwrap_or("10");
    let number = call.number(typed.trim_start_matches(['+', '-']))?;
    let count = number.min(lines.len());
    let kept = match (call.name, typed.chars().next()) {
        ("head", Some('-')) => &lines[..lines.len() - count],
        ("head", _) => &lines[..count],
        (_, Some('+')) => &lines[number.saturating_sub(1).min(lines.len())..],
        _ => &lines[lines.len() - count..],
    };
    call.out.print(&kept.concat());
    Ok(())
}

pub(super) fn count(call: &mut Call) -> Result {
    let options = call.options("lwc")?;
    let text = call.input(&options.operands)?;
    budget::spend(price::SCANNED_BYTE, text.len())?;
    let counts =
        [('l', text.matches('\n').count()), ('w', text.split_whitespace().count()), ('c', text.len())];
    let width = if options.given.len() == 1 { 0 } else { 7 };
    let shown = counts.iter().filter(|(letter, _)| options.given.is_empty() || options.has(*letter));
    let mut cells: Vec<_> = shown.map(|(_, count)| format!("{count:>width$}")).collect();
    cells.extend(if options.operands.len() > 1 { vec!["total".into()] } else { options.operands });
    call.out.say(&cells.join(" "));
    Ok(())
}

pub(super) fn sort(call: &mut Call) -> Result {
    let options = call.options("nruk:")?;
    let text = call.input_lines(&options.operands)?;
    let count = text.lines().count();
    budget::hold(text.len() + count * 2 * WORD_BYTES)?;
    budget::spend(price::PARSED_BYTE, text.len())?;
    budget::spend(price::ENTRY, count.saturating_mul(10 + count.max(1).ilog2() as usize))?;
    let (by_field, by_number) = (options.has('k'), options.has('n'));
    let fields = options.value('k').unwrap_or("1");
    let (first, last) = fields.split_once(',').map_or((fields, None), |(first, last)| (first, Some(last)));
    let field =
        |text: &str| text.parse::<usize>().map_err(|_| Error::not_simulated(format!("sort -k {fields}")));
    let (skipped, last) = (field(first)?.saturating_sub(1), last.map_or(Ok(usize::MAX), field)?);
    let key = |line: &str| {
        let words = line.split_whitespace().take(last).skip(skipped);
        let key = if by_field { words.collect::<Vec<_>>().join(" ") } else { line.into() };
        let digits =
            key.trim_start().split(|c: char| !c.is_ascii_digit() && c != '-').next().unwrap_or_default();
        if by_number { (digits.parse::<i64>().unwrap_or(0), String::new()) } else { (0, key) }
    };
    let mut lines: Vec<_> = text.lines().map(|line| (key(line), line)).collect();
    lines.sort();
    if options.has('u') {
        lines.dedup_by(|a, b| a.0 == b.0);
    }
    if options.has('r') {
        lines.reverse();
    }
    lines.iter().for_each(|(_, line)| call.out.say(line));
    Ok(())
}

pub(super) fn uniq(call: &mut Call) -> Result {
    let options = call.options("cdu")?;
    let text = call.input_lines(&options.operands)?;
    for run in budget::afford(price::PIECE, text.lines().collect::<Vec<_>>().chunk_by(|a, b| a == b)) {
        if !options.has(if run.len() == 1 { 'd' } else { 'u' }) {
            call.out.say(&if options.has('c') {
                format!("{:>7} {}", run.len(), run[0])
            } else {
                run[0].into()
            });
        }
    }
    Ok(())
}

pub(super) fn cut(call: &mut Call) -> Result {
    let options = call.options("d:f:c:")?;
    let list = options.value('f').or(options.value('c'));
    let list = list.ok_or_else(|| call.error("you must specify a list of bytes, characters, or fields"))?;
    let mut ranges = Vec::new();
    for range in list.split(',') {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let bound = |text: &str, open| if text.is_empty() { Ok(open) } else { call.number(text) };
        ranges.push(bound(first, 1)?..=bound(last, usize::MAX)?);
    }
    let delimiter = if options.has('c') { "" } else { options.value('d').unwrap_or("\t") };
    for line in call.input_lines(&options.operands)?.lines() {
        budget::fits(line.len().saturating_mul(32))?;
        let fields = 1 + line.matches(delimiter).count();
        budget::spend(price::PIECE, 1)?;
        budget::spend(price::COMPARISON, fields.saturating_mul(4 + ranges.len()))?;
        // Splitting at the empty string yields an empty piece first.
        let pieces = line.split(delimiter).skip(delimiter.is_empty().into()).zip(1..);
        let kept = pieces.filter(|(_, place)| ranges.iter().any(|range| range.contains(place)));
        let kept: Vec<_> = kept.map(|(piece, _)| piece).collect();
        call.out.say(&if line.contains(delimiter) { kept.join(delimiter) } else { line.into() });
    }
    Ok(())
}

pub(super) fn translate(call: &mut Call) -> Result {
    let options = call.options("ds")?;
    if options.operands.iter().any(|set| set.contains("[:") || set.trim_matches('-').contains('-')) {
        return Err(Error::not_simulated(command_line("tr", call.arguments)).when("ranges and classes"));
    }
    let sets: Vec<Vec<char>> = options.operands.iter().map(|set| unescape(set).chars().collect()).collect();
    let (Some(from), Some(to)) = (sets.first(), sets.last()) else {
        return Err(call.error("missing operand"));
    };
    budget::spend(price::COPIED_BYTE, call.stdin.len().saturating_mul(10 + from.len() + to.len()))?;
    budget::hold(call.stdin.len() * 2)?;
    let (deletes, squeezes, mut text) = (options.has('d'), options.has('s'), String::new());
    for c in call.stdin.chars().filter(|c| !(deletes && from.contains(c))) {
        let place = from.iter().position(|known| *known == c);
        let c = place.and_then(|place| to.get(place).or(to.last())).copied().unwrap_or(c);
        if !(squeezes && to.contains(&c) && text.ends_with(c)) {
            text.push(c);
        }
    }
    call.out.print(&text);
    Ok(())
}
