//! Runs one command line: its lists, pipelines and redirections.

use budget::{Exceeded, MOST_NESTING, price};
use futures_lite::future::yield_now;

use super::files::Reads;
use super::lexer::{self, Awaited, Part, Word, is_name};
use super::parser::{self, Body, Command, List, Redirect};
use super::{Shell, programs, texts};
use crate::error::{Error, Result};
use crate::rehearsal::Notes;
use crate::{Hint, Outcome, Stream};

pub(crate) struct Process<'a> {
    pub shell: &'a mut Shell,
    pub(super) reads: Reads<'a>,
    /// The file of the open edit that `save` is sending.
    pub saving: Option<String>,
    pub notes: Option<Notes<'a>>,
    depth: usize,
}

#[derive(Clone, PartialEq)]
enum Sink {
    Stream(Stream),
    File(String),
}

/// Whether a command met something that isn't simulated. No `2>/dev/null`, `|| true` or pipe may hide that.
fn refused(outcome: &Outcome) -> bool {
    outcome.status != 0
        && outcome.hints.iter().any(|hint| {
            matches!(hint, Hint::NotSimulated(_) | Hint::AwkSubset | Hint::NoContainers(_) | Hint::NoNetwork)
        })
}

/// Adds `inner` to `outer`, and returns the text that was bound for a file.
fn merge(inner: Outcome, outer: &mut Outcome, sinks: &[Sink; 2]) -> Vec<(String, String)> {
    let mut for_files = Vec::new();
    for (stream, text) in inner.in_order() {
        match &sinks[stream as usize] {
            _ if stream == Stream::Stderr && refused(&inner) => outer.write(stream, text),
            Sink::Stream(stream) => outer.write(*stream, text),
            Sink::File(name) if budget::hold_text(name.len() + text.len()).is_ok() => {
                for_files.push((name.clone(), text.to_owned()))
            }
            Sink::File(_) => {}
        }
    }
    outer.status = inner.status;
    outer.request = inner.request.or(outer.request.take());
    inner.hints.into_iter().for_each(|hint| outer.hint(hint));
    for_files
}

const TERMINAL: [Sink; 2] = [Sink::Stream(Stream::Stdout), Sink::Stream(Stream::Stderr)];

impl<'a> Process<'a> {
    pub(crate) fn new(shell: &'a mut Shell) -> Self {
        Self { shell, reads: Reads::default(), saving: None, notes: None, depth: 0 }
    }

    pub(crate) async fn script(&mut self, text: &str, stdin: &str) -> Outcome {
        let mut outcome = Outcome::default();
        self.depth += 1;
        if let Err(error) = Box::pin(self.lines(text, stdin, &mut outcome)).await {
            error.report(&mut outcome);
            self.shell.status = outcome.status;
        }
        self.depth -= 1;
        outcome
    }

    /// Runs `text` on behalf of a program, whose output it becomes.
    pub(crate) async fn include(&mut self, text: &str, stdin: &str, outcome: &mut Outcome) -> Result {
        let inner = self.script(text, stdin).await;
        merge(inner, outcome, &TERMINAL);
        if refused(outcome) { Err(Error::silent().status(outcome.status)) } else { Ok(()) }
    }

    /// Takes the standard output of `inner`, and passes the rest on.
    pub(super) fn capture(&mut self, inner: Outcome, outcome: &mut Outcome) -> Result<String> {
        let stdout = merge(inner, outcome, &[Sink::File(String::new()), Sink::Stream(Stream::Stderr)]);
        if refused(outcome) {
            return Err(Error::silent().status(outcome.status));
        }
        Ok(stdout.into_iter().map(|(_, text)| text).collect())
    }

    async fn lines(&mut self, mut text: &str, stdin: &str, outcome: &mut Outcome) -> Result {
        while !text.is_empty() {
            let line = lexer::line(text);
            budget::check()?;
            text = &text[line.length..];
            let fatal = |message: &str| Err(Error::plain(format!("bash: {message}")).status(2));
            match line.open {
                Some(Awaited::Quote(quote)) => {
                    return fatal(&format!("unexpected EOF while looking for matching `{quote}'"));
                }
                Some(Awaited::Continuation | Awaited::Command(_) | Awaited::Keyword(_)) => {
                    return fatal("syntax error: unexpected end of file");
                }
                Some(Awaited::HereDocument(_)) => {
                    outcome.warn("bash: warning: here-document delimited by end-of-file")
                }
                None => {}
            }
            self.list(&parser::parse(line.tokens)?, stdin, outcome).await?;
        }
        Ok(())
    }

    async fn list(&mut self, list: &List, stdin: &str, outcome: &mut Outcome) -> Result {
        if self.depth > MOST_NESTING {
            return Err(Exceeded::Nesting.into());
        }
        for pipeline in budget::afford(price::COMPARISON, list) {
            if pipeline.needs_success.is_some_and(|success| success != (outcome.status == 0)) {
                continue;
            }
            let (held, printed) = (budget::held(), outcome.bytes());
            budget::hold_text(stdin.len())?;
            let mut piped = stdin.to_owned();
            for command in &pipeline.commands {
                let inner = self.command(command, piped).await;
                held.release(2 * (inner.bytes() + outcome.bytes() - printed));
                yield_now().await;
                if pipeline.commands.last().is_some_and(|last| std::ptr::eq(last, command)) {
                    merge(inner, outcome, &TERMINAL);
                    break;
                }
                piped = self.capture(inner, outcome)?;
            }
            held.release(2 * (outcome.bytes() - printed));
            if refused(outcome) {
                return Err(Error::silent().status(outcome.status));
            }
            if pipeline.negated {
                outcome.status = (outcome.status == 0).into();
            }
            self.shell.status = outcome.status;
        }
        Ok(())
    }

    async fn command(&mut self, command: &Command, stdin: String) -> Outcome {
        let mut outcome = Outcome::default();
        if let Err(error) = self.redirected(command, stdin, &mut outcome).await {
            error.report(&mut outcome);
        }
        outcome
    }

    async fn redirected(&mut self, command: &Command, mut stdin: String, outcome: &mut Outcome) -> Result {
        budget::spend(price::COMMAND, 1 + command.redirects.len())?;
        let (mut sinks, mut truncated) = (TERMINAL, Vec::new());
        for redirect in &command.redirects {
            match redirect {
                Redirect::Here(body) => stdin = self.expand_whole(body, outcome).await?,
                Redirect::StderrToStdout => sinks[1] = sinks[0].clone(),
                Redirect::StdoutToStderr => sinks[0] = sinks[1].clone(),
                Redirect::Word(operator, word) => {
                    match (*operator, self.expand_whole(word, outcome).await?) {
                        ("<<<", text) => stdin = text + "\n",
                        ("<", path) => stdin = self.open("bash", &path)?,
                        (_, path) => {
                            let streams = if operator.starts_with('&') {
                                0..2
                            } else if operator.starts_with('2') {
                                1..2
                            } else {
                                0..1
                            };
                            sinks[streams].fill(Sink::File(path.clone()));
                            truncated.extend((!operator.ends_with(">>")).then_some(path));
                        }
                    }
                }
            }
        }
        let mut inner = Outcome::default();
        let held = budget::held();
        if let Err(error) = self.body(&command.body, stdin, &mut inner).await {
            error.report(&mut inner);
        }
        held.release(2 * inner.bytes());
        // Bash truncates first. Doing it last spares a file from a command that Podplace refuses.
        if !refused(&inner) {
            truncated.iter().try_for_each(|path| self.write(path, String::new()))?;
        }
        for (path, text) in merge(inner, outcome, &sinks) {
            self.append(&path, &text)?;
        }
        Ok(())
    }

    async fn body(&mut self, body: &Body, stdin: String, outcome: &mut Outcome) -> Result {
        match body {
            Body::Simple(words) => self.simple(words, stdin, outcome).await,
            Body::For { variable, values, body } => {
                for value in self.expand(values, outcome).await? {
                    budget::spend(price::PIECE, 1)?;
                    texts::store(&mut self.shell.variables, variable, value);
                    self.depth += 1;
                    let turn = Box::pin(self.list(body, &stdin, outcome)).await;
                    self.depth -= 1;
                    turn?;
                }
                Ok(())
            }
        }
    }

    async fn simple(&mut self, words: &[Word], stdin: String, outcome: &mut Outcome) -> Result {
        let exported = words.first().and_then(Word::bare) == Some("export");
        let words = &words[usize::from(exported)..];
        let assignments: Vec<_> = words.iter().map_while(|word| Some((assigned_name(word)?, word))).collect();
        let arguments =
            if exported { Vec::new() } else { self.expand(&words[assignments.len()..], outcome).await? };
        let mut before = None;
        if !arguments.is_empty() && !assignments.is_empty() {
            budget::hold_text(
                self.shell.variables.iter().map(|(name, text)| texts::stored_bytes(name, text)).sum(),
            )?;
            before = Some(self.shell.variables.clone());
        }
        for (name, word) in assignments {
            let text = self.expand_whole(word, outcome).await?;
            texts::store(&mut self.shell.variables, name, text[name.len() + 1..].into());
        }
        let Some((program, arguments)) = arguments.split_first() else { return Ok(()) };
        outcome.status = 0;
        let result = match self.shell.aliases.remove(program) {
            // While it runs, an alias doesn't stand for itself.
            Some(alias) => {
                let result = self.include(&programs::command_line(&alias, arguments), &stdin, outcome).await;
                self.shell.aliases.insert(program.clone(), alias);
                result
            }
            None => programs::run(self, program, arguments, stdin, outcome).await,
        };
        if let Some(before) = before {
            self.shell.variables = before;
        }
        result
    }
}

fn assigned_name(word: &Word) -> Option<&str> {
    let (Part::Text(text), false) = word.0.first()? else { return None };
    text.split_once('=').map(|(name, _)| name).filter(|name| is_name(name))
}
