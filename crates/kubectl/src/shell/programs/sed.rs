//! `sed` with the commands `s`, `d` and `p`, which is how scripts change a manifest without an editor.

use budget::price;

use super::Call;
use super::pattern::{Pattern, translate};
use crate::error::{Error, Result};

const COMMAND_BYTES: usize = 400;

enum Address {
    Line(usize),
    Last,
    Matching(Pattern),
}

enum Action {
    Substitute { pattern: Pattern, replacement: String, all: bool, print: bool },
    Delete,
    Print,
}

struct Command {
    first: Option<Address>,
    last: Option<Address>,
    action: Action,
    in_range: bool,
}

pub(super) fn sed(call: &mut Call) -> Result {
    let mut options = call.options("niEre:")?;
    if !options.has('e') && !options.operands.is_empty() {
        options.given.push(('e', options.operands.remove(0)));
    }
    let script = options.values('e').collect::<Vec<_>>().join(";");
    let parse = |call: &Call| {
        Parser { call, rest: &script, extended: options.has('E') || options.has('r') }.commands()
    };
    if !options.has('i') {
        let text = edit(parse(call)?, &call.input(&options.operands)?, options.has('n'))?;
        call.out.print(&text);
        return Ok(());
    }
    for path in &options.operands {
        let text = edit(parse(call)?, &call.process.open(call.name, path)?, options.has('n'))?;
        call.process.write(path, text)?;
    }
    if options.operands.is_empty() { Err(call.error("no input files")) } else { Ok(()) }
}

fn edit(mut commands: Vec<Command>, text: &str, quiet: bool) -> Result<String> {
    let (mut edited, count) = (String::new(), text.lines().count());
    let mut emit = |line: &str| budget::hold_text(2 * (line.len() + 1)).map(|()| edited.extend([line, "\n"]));
    'lines: for (line, number) in text.lines().zip(1..) {
        budget::spend(price::PIECE, 1)?;
        budget::spend(price::ENTRY, commands.len())?;
        let mut line = line.to_owned();
        for command in &mut commands {
            if !command.selects(&line, number, count) {
                continue;
            }
            match &command.action {
                Action::Delete => continue 'lines,
                Action::Print => emit(&line)?,
                Action::Substitute { pattern, replacement, all, print } => {
                    let Some(replaced) = substitute(pattern, &line, replacement, *all)? else { continue };
                    line = replaced;
                    if *print {
                        emit(&line)?;
                    }
                }
            }
        }
        if !quiet {
            emit(&line)?;
        }
    }
    Ok(edited)
}

/// `None` where nothing matches.
fn substitute(pattern: &Pattern, line: &str, replacement: &str, all: bool) -> Result<Option<String>> {
    let (mut replaced, mut copied) = (String::new(), None);
    let references = replacement.matches('$').count();
    budget::spend(price::COPIED_BYTE, replacement.len())?;
    for found in pattern.matches(line).take(if all { usize::MAX } else { 1 }) {
        let Some(whole) = found.get(0) else { continue };
        let most = references.saturating_mul(whole.len()).saturating_add(replacement.len());
        budget::spend(price::PIECE, 1 + references)?;
        budget::spend(price::COPIED_BYTE, most)?;
        budget::fits(most.saturating_add(replaced.len() + line.len()).saturating_mul(2))?;
        replaced += &line[copied.replace(whole.end()).unwrap_or(0)..whole.start()];
        found.expand(replacement, &mut replaced);
    }
    Ok(copied.map(|copied| replaced + &line[copied..]))
}

impl Command {
    fn selects(&mut self, line: &str, number: usize, count: usize) -> bool {
        let at = |address: &Address| match address {
            Address::Line(wanted) => *wanted == number,
            Address::Last => number == count,
            Address::Matching(pattern) => pattern.is_match(line),
        };
        let selected = self.in_range || self.first.as_ref().is_none_or(at);
        self.in_range = match &self.last {
            Some(Address::Line(last)) => selected && number < *last,
            Some(last) => selected && !(self.in_range && at(last)),
            None => false,
        };
        selected
    }
}

struct Parser<'a, 'call, 'shell> {
    call: &'a Call<'call, 'shell>,
    rest: &'a str,
    extended: bool,
}

impl<'a> Parser<'a, '_, '_> {
    fn eat(&mut self, c: char) -> bool {
        self.rest.strip_prefix(c).map(|rest| self.rest = rest).is_some()
    }

    fn span(&mut self, belongs: fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len()));
        taken
    }

    fn commands(mut self) -> Result<Vec<Command>> {
        let mut commands = Vec::new();
        loop {
            self.span(|c| c == ';' || c.is_whitespace());
            if self.rest.is_empty() {
                return Ok(commands);
            }
            budget::hold_text(COMMAND_BYTES)?;
            let first = self.address()?;
            let last = if self.eat(',') { self.address()? } else { None };
            self.span(|c| c == ' ');
            let action = match () {
                () if self.eat('s') => self.substitution()?,
                () if self.eat('d') => Action::Delete,
                () if self.eat('p') => Action::Print,
                () => {
                    return Err(
                        Error::not_simulated(format!("sed {}", self.rest)).when("only s, d and p are")
                    );
                }
            };
            commands.push(Command { first, last, action, in_range: false });
        }
    }

    fn address(&mut self) -> Result<Option<Address>> {
        if self.eat('/') {
            let pattern = translate(&self.until('/')?, self.extended);
            return Ok(Some(Address::Matching(Pattern::new(self.call, &pattern, false)?)));
        }
        Ok(if self.eat('$') {
            Some(Address::Last)
        } else {
            self.span(|c| c.is_ascii_digit()).parse().ok().map(Address::Line)
        })
    }

    fn until(&mut self, delimiter: char) -> Result<String> {
        let (mut text, mut chars) = (String::new(), self.rest.chars());
        while let Some(c) = chars.next() {
            if c == delimiter {
                self.rest = chars.as_str();
                return Ok(text);
            }
            match if c == '\\' { chars.next() } else { None } {
                Some(escaped) if escaped == delimiter => text.push(escaped),
                escaped => text.extend([c].into_iter().chain(escaped)),
            }
        }
        Err(self.call.error("unterminated command"))
    }

    fn substitution(&mut self) -> Result<Action> {
        let delimiter = self.rest.chars().next().unwrap_or('/');
        self.eat(delimiter);
        let (pattern, typed) = (translate(&self.until(delimiter)?, self.extended), self.until(delimiter)?);
        let flags = self.span(|c| "gipI".contains(c));
        let (mut replacement, mut chars) = (String::new(), typed.chars());
        while let Some(c) = chars.next() {
            match (c == '\\', if c == '\\' { chars.next().unwrap_or(c) } else { c }) {
                (false, '&') => replacement += "${0}",
                (true, group @ '0'..='9') => replacement += &format!("${{{group}}}"),
                (true, 'n') => replacement.push('\n'),
                (true, 't') => replacement.push('\t'),
                (_, '$') => replacement += "$$",
                (_, c) => replacement.push(c),
            }
        }
        let pattern = Pattern::new(self.call, &pattern, flags.contains(['i', 'I']))?;
        Ok(Action::Substitute { pattern, replacement, all: flags.contains('g'), print: flags.contains('p') })
    }
}
