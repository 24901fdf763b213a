//! Splits one logical line of bash into words and operators, taking its here-documents along.
//!
//! `shell-words` only splits and unquotes. It can't tell `|` from `'|'`, nor say where a `$` was quoted.

use budget::{Exceeded, MOST_NESTING, price};

/// What a token, or a part of a word, takes with its place in the parsed line.
const PART_BYTES: usize = 250;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Part {
    Text(String),
    Variable(String),
    Substitution(String),
    Unsupported(&'static str),
}

/// Each part, and whether it was quoted.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Word(pub Vec<(Part, bool)>);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Word(Word),
    Operator(&'static str),
    /// The body of a here-document.
    Here(Word),
}

/// What a text has ended in the middle of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Awaited {
    /// The character that closes it: a quote, a backtick, or the bracket of `$(` or `${`.
    Quote(char),
    /// The line that ends it.
    HereDocument(String),
    /// The last line ends in a backslash.
    Continuation,
    /// A command, after this operator.
    Command(&'static str),
    /// The word that ends a block, such as `done`.
    Keyword(&'static str),
}

pub(super) struct Line {
    pub tokens: Vec<Token>,
    pub length: usize,
    pub open: Option<Awaited>,
}

/// Longer ones first.
const OPERATORS: [&str; 24] = [
    "2>&1", "1>&2", ">&2", "<<<", "<<-", "2>>", "&>>", "1>>", "<<", ">>", "2>", "1>", "&>", "&&", "||", "|&",
    "<(", "|", ";", "&", "(", ")", "<", ">",
];

impl Word {
    /// The text of a word that has no quote and no expansion.
    pub(super) fn bare(&self) -> Option<&str> {
        match self.0.as_slice() {
            [(Part::Text(text), false)] => Some(text),
            _ => None,
        }
    }

    fn push(&mut self, text: &str, quoted: bool) {
        match self.0.last_mut() {
            Some((Part::Text(last), was_quoted)) if *was_quoted == quoted => last.push_str(text),
            _ => self.0.push((Part::Text(text.into()), quoted)),
        }
    }
}

pub(super) fn line(text: &str) -> Line {
    let mut lexer = Lexer { rest: text, open: None, depth: 0 };
    let tokens = lexer.tokens(false);
    budget::charge(price::PARSED_BYTE, text.len() - lexer.rest.len());
    Line { tokens, length: text.len() - lexer.rest.len(), open: lexer.open }
}

/// Web pages put no-break and ideographic spaces between the words of a command.
fn is_blank(c: char) -> bool {
    c != '\n' && c.is_whitespace()
}

pub(super) fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// Why the next line belongs to the same command: after `|` or `&&`, or inside a loop.
fn goes_on(tokens: &[Token], closers: &[&'static str]) -> Option<Awaited> {
    match tokens.last() {
        Some(Token::Operator(operator @ ("|" | "|&" | "&&" | "||"))) => Some(Awaited::Command(operator)),
        _ => closers.last().copied().map(Awaited::Keyword),
    }
}

fn starts_command(tokens: &[Token]) -> bool {
    match tokens.last() {
        Some(Token::Word(word)) => matches!(word.bare(), Some("do" | "then" | "else")),
        Some(Token::Operator(operator)) => !operator.contains(['<', '>']),
        Some(Token::Here(_)) => false,
        None => true,
    }
}

struct Lexer<'a> {
    rest: &'a str,
    open: Option<Awaited>,
    depth: usize,
}

impl<'a> Lexer<'a> {
    /// Past the budget, the text ends here.
    fn pay_for_part(&mut self) {
        if budget::spend(price::PIECE, 1).and_then(|()| budget::hold(PART_BYTES)).is_err() {
            self.take(self.rest.len());
        }
    }

    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn until(&mut self, stop: &dyn Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(stop).unwrap_or(self.rest.len()))
    }

    fn one(&mut self) -> &'a str {
        self.take(self.rest.chars().next().map_or(0, char::len_utf8))
    }

    fn close(&mut self, quote: char) {
        if !self.eat(quote.encode_utf8(&mut [0; 4])) {
            self.open.get_or_insert(Awaited::Quote(quote));
        }
    }

    /// Up to the end of the logical line or, when `nested`, to the closing parenthesis.
    fn tokens(&mut self, nested: bool) -> Vec<Token> {
        let (mut tokens, mut awaited) = (Vec::new(), Vec::new());
        let (mut closers, mut parentheses) = (Vec::new(), 0);
        loop {
            self.pay_for_part();
            self.until(&|c| !is_blank(c));
            if self.rest.starts_with('#') {
                self.until(&|c| c == '\n');
            } else if self.continuation() {
            } else if self.rest.is_empty() || self.eat("\n") {
                for (index, strip_tabs) in awaited.drain(..) {
                    self.here_document(&mut tokens[index], strip_tabs);
                }
                let goes_on = goes_on(&tokens, &closers);
                if self.rest.is_empty() {
                    self.open = self.open.take().or(goes_on);
                    return tokens;
                } else if goes_on.is_none() && !nested {
                    return tokens;
                } else if !starts_command(&tokens) {
                    tokens.push(Token::Operator(";"));
                }
            } else if nested && parentheses == 0 && self.rest.starts_with(')') {
                return tokens;
            } else if let Some(operator) = OPERATORS.into_iter().find(|operator| self.eat(operator)) {
                parentheses += i32::from(operator.ends_with('(')) - i32::from(operator == ")");
                self.until(&|c| !is_blank(c));
                if matches!(operator, "<<" | "<<-") {
                    awaited.push((tokens.len(), operator == "<<-"));
                    tokens.push(Token::Here(self.word()));
                } else {
                    tokens.push(Token::Operator(operator));
                }
            } else {
                let word = self.word();
                match word.bare().filter(|_| starts_command(&tokens)) {
                    Some("for" | "while" | "until") => closers.push("done"),
                    Some("if") => closers.push("fi"),
                    Some("case") => closers.push("esac"),
                    Some("done" | "fi" | "esac") => _ = closers.pop(),
                    _ => {}
                }
                tokens.push(Token::Word(word));
            }
        }
    }

    /// A backslash at the end of a line. Blanks after it, which nobody can see, are forgiven.
    fn continuation(&mut self) -> bool {
        let Some(after) = self.rest.strip_prefix('\\').map(|rest| rest.trim_start_matches(is_blank)) else {
            return false;
        };
        let Some(next) = after.strip_prefix('\n').or(after.is_empty().then_some("")) else { return false };
        self.rest = next;
        if next.is_empty() {
            self.open.get_or_insert(Awaited::Continuation);
        }
        true
    }

    /// Replaces the delimiter in `token` by the body.
    fn here_document(&mut self, token: &mut Token, strip_tabs: bool) {
        let Token::Here(word) = token else { return };
        let literal = word.0.iter().any(|(_, quoted)| *quoted);
        let texts = word
            .0
            .iter()
            .filter_map(|(part, _)| if let Part::Text(text) = part { Some(&**text) } else { None });
        let delimiter: String = texts.collect();
        let mut body = String::new();
        loop {
            if self.rest.is_empty() {
                self.open.get_or_insert(Awaited::HereDocument(delimiter));
                break;
            }
            let line = self.take(self.rest.find('\n').unwrap_or(self.rest.len()));
            self.eat("\n");
            let line = if strip_tabs { line.trim_start_matches('\t') } else { line };
            if line.trim_end() == delimiter {
                break;
            }
            body.extend([line, "\n"]);
        }
        *word = Word::default();
        if literal {
            word.0.push((Part::Text(body), true));
        } else {
            Lexer { rest: &body, open: None, depth: self.depth }.interpolated(word, None);
        }
    }

    fn word(&mut self) -> Word {
        let mut word = Word::default();
        loop {
            self.pay_for_part();
            let text = self.until(&|c| c.is_whitespace() || "|&;()<>'\"\\$`".contains(c));
            if !text.is_empty() {
                word.push(text, false);
            }
            if self.continuation() {
            } else if self.eat("\\") {
                word.push(self.one(), true);
            } else if self.eat("'") {
                word.push(self.until(&|c| c == '\''), true);
                self.close('\'');
            } else if self.eat("$'") {
                word.push(&unescape(self.until(&|c| c == '\'')), true);
                self.close('\'');
            } else if self.eat("\"") {
                self.interpolated(&mut word, Some('"'));
                self.close('"');
            } else if !self.expansion(&mut word, false) {
                return word;
            }
        }
    }

    /// The inside of double quotes, or of a here-document.
    fn interpolated(&mut self, word: &mut Word, quote: Option<char>) {
        loop {
            self.pay_for_part();
            word.push(self.until(&|c| matches!(c, '\\' | '$' | '`') || Some(c) == quote), true);
            if self.eat("\\\n") {
            } else if self.eat("\\") {
                let escapes = self.rest.starts_with(|c| matches!(c, '\\' | '$' | '`') || Some(c) == quote);
                word.push(if escapes { self.one() } else { "\\" }, true);
            } else if !self.expansion(word, true) {
                return;
            }
        }
    }

    fn expansion(&mut self, word: &mut Word, quoted: bool) -> bool {
        let part = if self.eat("`") {
            let command = self.until(&|c| c == '`');
            self.close('`');
            Part::Substitution(command.into())
        } else if self.eat("$(") {
            self.substitution()
        } else if self.eat("${") {
            let name = self.until(&|c| c == '}');
            self.close('}');
            if is_name(name) { Part::Variable(name.into()) } else { Part::Unsupported("${NAME:...}") }
        } else if self.eat("$") {
            if self.rest.starts_with(|c: char| c == '?' || c.is_ascii_digit()) {
                Part::Variable(self.one().into())
            } else {
                match self.until(&|c| !c.is_ascii_alphanumeric() && c != '_') {
                    "" => Part::Text("$".into()),
                    name => Part::Variable(name.into()),
                }
            }
        } else {
            return false;
        };
        word.0.push((part, quoted));
        true
    }

    fn substitution(&mut self) -> Part {
        if self.depth == MOST_NESTING {
            budget::refuse(Exceeded::Nesting);
            self.until(&|c| c == '\n');
            return Part::Unsupported("$($($(...)))");
        }
        let start = self.rest;
        self.depth += 1;
        self.tokens(true);
        self.depth -= 1;
        let command = &start[..start.len() - self.rest.len()];
        self.close(')');
        if command.starts_with('(') {
            Part::Unsupported("$((...))")
        } else {
            Part::Substitution(command.into())
        }
    }
}

/// `\n`, `\t` and `\\`, as `echo -e`, `printf` and `$'...'` read them.
pub(super) fn unescape(text: &str) -> String {
    let pieces = text.split("\\\\").map(|piece| piece.replace("\\n", "\n").replace("\\t", "\t"));
    pieces.collect::<Vec<_>>().join("\\")
}
