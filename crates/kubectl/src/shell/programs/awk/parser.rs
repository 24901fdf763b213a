//! The text of an awk program as rules. An error is the piece of it that isn't simulated.

use std::iter::Peekable;
use std::vec::IntoIter;

/// It also bounds how deep an expression can nest.
const MOST_TOKENS: usize = 200;
/// Longer signs first. Those that the grammar lacks are here so that `++` isn't read as two `+`.
const SIGNS: [&str; 25] = [
    "++", "--", "+=", "-=", ">>", "&&", "||", "==", "!=", "<=", ">=", "!~", "<", ">", "~", "!", "+", "-",
    "$", "(", ")", "{", "}", ",", ";",
];

type Parsed<T> = Result<T, String>;

#[derive(Default)]
pub(super) struct Program {
    pub rules: Vec<Rule>,
    /// As typed. Expressions refer to them by their place here.
    pub patterns: Vec<String>,
    /// How many tokens it has.
    pub size: usize,
}

pub(super) struct Rule {
    pub when: When,
    /// What each `print` prints.
    pub prints: Vec<Vec<Expression>>,
}

pub(super) enum When {
    Begin,
    End,
    EachLine(Option<Expression>),
}

pub(super) enum Expression {
    Number(f64),
    Text(String),
    LineNumber,
    FieldCount,
    Field(Box<Self>),
    Not(Box<Self>),
    Matches(Box<Self>, usize),
    Binary(Operator, Box<[Self; 2]>),
}

#[derive(Clone, Copy)]
pub(super) enum Operator {
    Or,
    And,
    Compare(fn(std::cmp::Ordering) -> bool),
    Join,
    Add,
    Subtract,
}

#[derive(PartialEq)]
enum Token {
    Sign(&'static str),
    Name(String),
    Number(f64),
    Text(String),
    Pattern(String),
}

pub(super) fn parse(text: &str) -> Parsed<Program> {
    let tokens = tokens(text)?;
    let program = Program { size: tokens.len(), ..Program::default() };
    let mut parser = Parser { tokens: tokens.into_iter().peekable(), program, in_print: false };
    loop {
        while parser.take(";") {}
        if parser.tokens.peek().is_none() {
            return Ok(parser.program);
        }
        let rule = parser.rule()?;
        parser.program.rules.push(rule);
    }
}

fn tokens(mut rest: &str) -> Parsed<Vec<Token>> {
    let mut tokens = Vec::new();
    loop {
        rest = rest.trim_start_matches([' ', '\t']);
        let Some(first) = rest.chars().next() else { return Ok(tokens) };
        let word = &rest
            [..rest.find(|c: char| !c.is_ascii_alphanumeric() && !"_.".contains(c)).unwrap_or(rest.len())];
        // After a value, a slash divides.
        let after_value =
            !matches!(tokens.last(), None | Some(Token::Sign(_))) || tokens.last() == Some(&Token::Sign(")"));
        let (token, length) = match first {
            _ if tokens.len() == MOST_TOKENS => {
                return Err(format!("more than {MOST_TOKENS} words and signs"));
            }
            '\n' => (Token::Sign(";"), 1),
            '"' => enclosed(rest).and_then(|text| Ok((Token::Text(unescaped(text)?), text.len() + 2)))?,
            '/' if !after_value => {
                enclosed(rest).map(|text| (Token::Pattern(text.into()), text.len() + 2))?
            }
            '0'..='9' => (Token::Number(crate::time::decimal(word).ok_or(word)?), word.len()),
            _ if !word.is_empty() => (Token::Name(word.into()), word.len()),
            _ => {
                let sign = SIGNS.into_iter().find(|sign| rest.starts_with(sign)).ok_or(first)?;
                (Token::Sign(sign), sign.len())
            }
        };
        tokens.push(token);
        rest = &rest[length..];
    }
}

/// What stands between the first character and the next like it.
fn enclosed(text: &str) -> Parsed<&str> {
    let (mark, mut escaped) = (&text[..1], false);
    let end = text[1..].find(|c| {
        let ends = !escaped && mark.starts_with(c);
        escaped = !escaped && c == '\\';
        ends
    });
    end.map(|end| &text[1..=end]).ok_or_else(|| format!("{mark} without its end"))
}

fn unescaped(text: &str) -> Parsed<String> {
    let mut chars = text.chars();
    let next = || match (chars.next()?, &mut chars) {
        ('\\', rest) => Some(match rest.next()? {
            'n' => Ok('\n'),
            't' => Ok('\t'),
            same @ ('"' | '\\') => Ok(same),
            other => Err(format!("\\{other}")),
        }),
        (plain, _) => Some(Ok(plain)),
    };
    std::iter::from_fn(next).collect()
}

fn whole_line() -> Expression {
    Expression::Field(Expression::Number(0.0).into())
}

fn binary(operator: Operator, left: Expression, right: Expression) -> Expression {
    Expression::Binary(operator, [left, right].into())
}

struct Parser {
    tokens: Peekable<IntoIter<Token>>,
    program: Program,
    /// There, `>` outside parentheses writes to a file, and the awks disagree on `>=`.
    in_print: bool,
}

impl Parser {
    fn take(&mut self, sign: &'static str) -> bool {
        self.tokens.next_if_eq(&Token::Sign(sign)).is_some()
    }

    fn take_name(&mut self, name: &str) -> bool {
        self.tokens.next_if(|token| matches!(token, Token::Name(found) if found == name)).is_some()
    }

    fn unexpected<T>(&mut self) -> Parsed<T> {
        Err(match self.tokens.next() {
            Some(Token::Sign(sign)) => sign.into(),
            Some(Token::Name(name)) => name,
            Some(Token::Number(number)) => number.to_string(),
            Some(Token::Text(text)) => format!("{text:?}"),
            Some(Token::Pattern(pattern)) => format!("/{pattern}/"),
            None => "an unfinished program".into(),
        })
    }

    fn at_end_of_statement(&mut self) -> bool {
        matches!(self.tokens.peek(), None | Some(Token::Sign(";" | "}")))
    }

    fn rule(&mut self) -> Parsed<Rule> {
        let when = match () {
            () if self.take_name("BEGIN") => When::Begin,
            () if self.take_name("END") => When::End,
            () if self.tokens.peek() == Some(&Token::Sign("{")) => When::EachLine(None),
            () => When::EachLine(Some(self.either()?)),
        };
        if matches!(when, When::EachLine(_)) && self.at_end_of_statement() {
            return Ok(Rule { when, prints: vec![vec![whole_line()]] });
        } else if !self.take("{") {
            return self.unexpected();
        }
        let mut prints = Vec::new();
        loop {
            while self.take(";") {}
            if self.take("}") {
                return Ok(Rule { when, prints });
            }
            prints.push(self.print()?);
        }
    }

    fn print(&mut self) -> Parsed<Vec<Expression>> {
        if !self.take_name("print") {
            return self.unexpected();
        } else if self.at_end_of_statement() {
            return Ok(vec![whole_line()]);
        }
        self.in_print = true;
        let mut items = vec![self.either()?];
        while self.take(",") {
            items.push(self.either()?);
        }
        self.in_print = false;
        if self.at_end_of_statement() { Ok(items) } else { self.unexpected() }
    }

    fn either(&mut self) -> Parsed<Expression> {
        let left = self.both()?;
        Ok(if self.take("||") { binary(Operator::Or, left, self.either()?) } else { left })
    }

    fn both(&mut self) -> Parsed<Expression> {
        let left = self.comparison()?;
        Ok(if self.take("&&") { binary(Operator::And, left, self.both()?) } else { left })
    }

    fn comparison(&mut self) -> Parsed<Expression> {
        use std::cmp::Ordering;
        let left = self.joined()?;
        let holds = match () {
            () if self.take("~") => return self.matched(left),
            () if self.take("!~") => return Ok(Expression::Not(self.matched(left)?.into())),
            () if self.take("==") => Ordering::is_eq,
            () if self.take("!=") => Ordering::is_ne,
            () if self.take("<") => Ordering::is_lt,
            () if self.take("<=") => Ordering::is_le,
            () if !self.in_print && self.take(">=") => Ordering::is_ge,
            () if !self.in_print && self.take(">") => Ordering::is_gt,
            () => return Ok(left),
        };
        Ok(binary(Operator::Compare(holds), left, self.joined()?))
    }

    fn matched(&mut self, subject: Expression) -> Parsed<Expression> {
        match self.tokens.next_if(|token| matches!(token, Token::Pattern(_) | Token::Text(_))) {
            Some(Token::Pattern(pattern) | Token::Text(pattern)) => {
                self.program.patterns.push(pattern);
                Ok(Expression::Matches(subject.into(), self.program.patterns.len() - 1))
            }
            _ => self.unexpected(),
        }
    }

    /// Values that stand side by side are joined.
    fn joined(&mut self) -> Parsed<Expression> {
        let left = self.sum()?;
        match self.tokens.peek() {
            Some(Token::Sign("$" | "(") | Token::Name(_) | Token::Number(_) | Token::Text(_)) => {
                Ok(binary(Operator::Join, left, self.joined()?))
            }
            _ => Ok(left),
        }
    }

    fn sum(&mut self) -> Parsed<Expression> {
        let mut sum = self.value()?;
        loop {
            sum = match () {
                () if self.take("+") => binary(Operator::Add, sum, self.value()?),
                () if self.take("-") => binary(Operator::Subtract, sum, self.value()?),
                () => return Ok(sum),
            };
        }
    }

    fn value(&mut self) -> Parsed<Expression> {
        Ok(match () {
            () if self.take("$") => Expression::Field(self.value()?.into()),
            () if self.take("!") => Expression::Not(self.value()?.into()),
            () if self.take("-") => binary(Operator::Subtract, Expression::Number(0.0), self.value()?),
            () if self.take_name("NR") => Expression::LineNumber,
            () if self.take_name("NF") => Expression::FieldCount,
            () if self.take("(") => {
                let in_print = std::mem::take(&mut self.in_print);
                let inner = self.either()?;
                self.in_print = in_print;
                if self.take(")") { inner } else { return self.unexpected() }
            }
            () if matches!(self.tokens.peek(), Some(Token::Pattern(_))) => self.matched(whole_line())?,
            () => match self.tokens.next_if(|token| matches!(token, Token::Number(_) | Token::Text(_))) {
                Some(Token::Number(number)) => Expression::Number(number),
                Some(Token::Text(text)) => Expression::Text(text),
                _ => return self.unexpected(),
            },
        })
    }
}
