//! Tokens to pipelines, lists and `for` loops. The rest of bash's grammar is named and refused.

use std::iter::Peekable;
use std::vec::IntoIter;

use budget::{Exceeded, MOST_NESTING};

use super::lexer::{Token, Word, is_name};
use crate::Hint;
use crate::error::{Error, Result};

pub(super) type List = Vec<Pipeline>;

pub(super) struct Pipeline {
    /// `Some(true)` after `&&`, `Some(false)` after `||`.
    pub needs_success: Option<bool>,
    pub negated: bool,
    pub commands: Vec<Command>,
}

pub(super) struct Command {
    pub body: Body,
    pub redirects: Vec<Redirect>,
}

pub(super) enum Body {
    Simple(Vec<Word>),
    For { variable: String, values: Vec<Word>, body: List },
}

pub(super) enum Redirect {
    Here(Word),
    /// An operator such as `>>`, `<` or `<<<`, and its word.
    Word(&'static str, Word),
    StderrToStdout,
    StdoutToStderr,
}

type Tokens = Peekable<IntoIter<Token>>;

pub(super) fn parse(tokens: Vec<Token>) -> Result<List> {
    let mut tokens = tokens.into_iter().peekable();
    let list = list(&mut tokens, 0)?;
    match tokens.peek() {
        None => Ok(list),
        Some(Token::Operator("(")) => match tokens.nth(1) {
            Some(Token::Operator(")")) => Err(Error::not_simulated("NAME() { ...; }")),
            _ => Err(unexpected(Some(&Token::Operator("("))).hint(Hint::NeedsQuotes)),
        },
        token => Err(unexpected(token)),
    }
}

fn unexpected(token: Option<&Token>) -> Error {
    let text = match token {
        Some(Token::Operator("&")) => return Error::not_simulated("&").when("a background job"),
        Some(Token::Operator("<(")) => return Error::not_simulated("<(...)"),
        Some(Token::Operator(operator)) => operator,
        Some(Token::Word(word)) => word.bare().unwrap_or("word"),
        Some(Token::Here(_)) => "<<",
        None => "newline",
    };
    Error::plain(format!("bash: syntax error near unexpected token `{text}'")).status(2)
}

fn keyword(tokens: &mut Tokens) -> Option<&str> {
    if let Some(Token::Word(word)) = tokens.peek() { word.bare() } else { None }
}

fn eat(tokens: &mut Tokens, text: &str) -> bool {
    let found = keyword(tokens) == Some(text)
        || matches!(tokens.peek(), Some(Token::Operator(next)) if *next == text);
    found && tokens.next().is_some()
}

fn expect(tokens: &mut Tokens, text: &str) -> Result {
    if eat(tokens, text) { Ok(()) } else { Err(unexpected(tokens.peek())) }
}

fn word(tokens: &mut Tokens) -> Option<Word> {
    match tokens.next_if(|token| matches!(token, Token::Word(_)))? {
        Token::Word(word) => Some(word),
        _ => None,
    }
}

fn list(tokens: &mut Tokens, depth: usize) -> Result<List> {
    let (mut list, mut needs_success) = (List::new(), None);
    while tokens.peek().is_some() && keyword(tokens) != Some("done") {
        let negated = eat(tokens, "!");
        let mut commands = Vec::new();
        loop {
            let mut command = command(tokens, depth)?;
            let both = eat(tokens, "|&");
            command.redirects.extend(both.then_some(Redirect::StderrToStdout));
            commands.push(command);
            if !both && !eat(tokens, "|") {
                break;
            }
        }
        list.push(Pipeline { needs_success, negated, commands });
        needs_success =
            [("&&", true), ("||", false)].into_iter().find(|link| eat(tokens, link.0)).map(|link| link.1);
        if needs_success.is_none() && !eat(tokens, ";") {
            break;
        }
    }
    Ok(list)
}

fn command(tokens: &mut Tokens, depth: usize) -> Result<Command> {
    if eat(tokens, "(") {
        return Err(Error::not_simulated("(...)").when("a subshell"));
    }
    let looped = match keyword(tokens) {
        Some("for") => Some(for_loop(tokens, depth)?),
        Some(name @ ("while" | "until" | "if" | "case" | "function" | "select" | "{" | "[[")) => {
            return Err(Error::not_simulated(name));
        }
        _ => None,
    };
    let (mut words, mut redirects) = (Vec::new(), Vec::new());
    let belongs = |token: &Token| match token {
        Token::Operator(operator) => operator.contains(['<', '>']) && *operator != "<(",
        Token::Word(_) => looped.is_none(),
        Token::Here(_) => true,
    };
    while let Some(token) = tokens.next_if(belongs) {
        match token {
            Token::Word(word) => words.push(word),
            Token::Here(body) => redirects.push(Redirect::Here(body)),
            Token::Operator("2>&1") => redirects.push(Redirect::StderrToStdout),
            Token::Operator("1>&2" | ">&2") => redirects.push(Redirect::StdoutToStderr),
            Token::Operator(operator) => {
                redirects
                    .push(Redirect::Word(operator, word(tokens).ok_or_else(|| unexpected(tokens.peek()))?));
            }
        }
    }
    if looped.is_none() && words.is_empty() && redirects.is_empty() {
        return Err(unexpected(tokens.peek()));
    }
    Ok(Command { body: looped.unwrap_or(Body::Simple(words)), redirects })
}

fn for_loop(tokens: &mut Tokens, depth: usize) -> Result<Body> {
    if depth == MOST_NESTING {
        return Err(Exceeded::Nesting.into());
    }
    tokens.next();
    let variable = keyword(tokens).filter(|name| is_name(name)).map(String::from);
    let variable = variable.ok_or_else(|| unexpected(tokens.peek()))?;
    tokens.next();
    expect(tokens, "in")?;
    let values = std::iter::from_fn(|| word(tokens)).collect();
    expect(tokens, ";")?;
    expect(tokens, "do")?;
    let body = list(tokens, depth + 1)?;
    expect(tokens, "done")?;
    Ok(Body::For { variable, values, body })
}
