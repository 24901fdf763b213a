//! The everyday part of `awk`: fields, patterns, comparisons and `print`. The rest is refused.

mod parser;

use std::borrow::Cow;

use budget::price;
use parser::{Expression, Operator, Rule, When};

use super::Call;
use super::pattern::{Pattern, translate};
use crate::Hint;
use crate::error::{Error, Result};

pub(super) fn awk(call: &mut Call) -> Result {
    let options = call.options("F:").map_err(|error| error.hint(Hint::AwkSubset))?;
    let Some((text, files)) = options.operands.split_first() else {
        return Err(Error::plain("Usage: awk [-F SEPARATOR] PROGRAM [FILE]...").status(2));
    };
    // Real awk takes an option after the program for a file's name, and `x=1` for an assignment.
    let after_program = call.arguments.iter().skip_while(|word| *word != text).skip(1);
    if let Some(word) = after_program.into_iter().find(|word| word.contains('=') || word.starts_with("-F")) {
        return Err(refusal(word));
    }
    budget::spend(price::PARSED_BYTE, text.len())?;
    let program = parser::parse(text).map_err(|piece| refusal(&piece))?;
    let patterns = program.patterns.iter().map(|text| pattern(call, text)).collect::<Result<Vec<_>>>()?;
    let separator = Separator::parse(call, options.value('F').unwrap_or(" "))?;
    let mut record = Record { patterns: &patterns, number: 0, line: "", fields: Vec::new() };
    let rules = |wanted: fn(&When) -> bool| program.rules.iter().filter(move |rule| wanted(&rule.when));
    rules(|when| matches!(when, When::Begin)).try_for_each(|rule| record.run(rule, call))?;
    let read = |file| call.input_lines(file).map_err(|error| error.status(2));
    let inputs: Vec<_> = match files {
        _ if rules(|when| !matches!(when, When::Begin)).next().is_none() => Vec::new(),
        [] => [files].into_iter().map(read).collect::<Result<_>>()?,
        _ => files.chunks(1).map(read).collect::<Result<_>>()?,
    };
    for line in inputs.iter().flat_map(|input| input.split_terminator('\n')) {
        // At the worst, each token of the program copies the whole line.
        let copied = line.len().saturating_mul(program.size + 16).saturating_add(text.len());
        budget::spend(price::COPIED_BYTE, copied)?;
        budget::spend(price::ENTRY, 5 + program.size)?;
        budget::fits(copied.saturating_mul(2))?;
        record = Record { number: record.number + 1, line, fields: separator.split(line), ..record };
        rules(|when| matches!(when, When::EachLine(_))).try_for_each(|rule| record.run(rule, call))?;
    }
    rules(|when| matches!(when, When::End)).try_for_each(|rule| record.run(rule, call))
}

fn refusal(piece: &str) -> Error {
    let what = format!("{piece} in awk");
    Error { hints: vec![Hint::AwkSubset], ..Error::not_simulated(what) }
}

/// The awks disagree on escapes such as `\s` and `\b`, so those are refused.
fn pattern(call: &Call, text: &str) -> Result<Pattern> {
    let mut chars = text.chars();
    while chars.any(|c| c == '\\') {
        if let Some(c) =
            chars.next().filter(|&c| c.is_alphanumeric() && !"nt".contains(c) || "<>".contains(c))
        {
            return Err(refusal(&format!("\\{c}")));
        }
    }
    Pattern::new(call, &translate(text, true), false).map_err(|_| refusal(&format!("/{text}/")))
}

enum Separator {
    Blanks,
    Character(char),
    Pattern(Pattern),
}

impl Separator {
    fn parse(call: &Call, text: &str) -> Result<Self> {
        // Awk takes the longest alternative and `Pattern` the first, which agree if each is one character.
        let is_ambiguous = text.contains('|') && text.split('|').any(|choice| choice.len() != 1);
        match text.parse::<char>() {
            Ok(' ') => Ok(Self::Blanks),
            Ok(character) => Ok(Self::Character(character)),
            _ if text == "\\t" => Ok(Self::Character('\t')),
            _ if text.is_empty() || is_ambiguous || text.replace("\\t", "").contains('\\') => {
                Err(refusal(&format!("-F {}", crate::quote(text))))
            }
            _ => pattern(call, text).map(Self::Pattern),
        }
    }

    fn split<'a>(&'a self, line: &'a str) -> Vec<&'a str> {
        match self {
            _ if line.is_empty() => Vec::new(),
            Self::Blanks => line.split([' ', '\t']).filter(|field| !field.is_empty()).collect(),
            Self::Character(character) => line.split(*character).collect(),
            Self::Pattern(pattern) => {
                let (mut fields, mut start) = (Vec::new(), 0);
                for gap in
                    pattern.matches(line).filter_map(|found| found.get(0)).filter(|gap| !gap.is_empty())
                {
                    fields.push(&line[start..gap.start()]);
                    start = gap.end();
                }
                fields.push(&line[start..]);
                fields
            }
        }
    }
}

enum Value<'a> {
    Number(f64),
    Text(Cow<'a, str>),
    /// A text from the input, which counts as a number if it looks like one.
    Input(&'a str),
}

impl<'a> Value<'a> {
    fn truth(holds: bool) -> Self {
        Self::Number(u8::from(holds).into())
    }

    fn numeric(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(_) => None,
            Self::Input(text) => {
                leading_number(text).filter(|(_, rest)| rest.trim().is_empty()).map(|found| found.0)
            }
        }
    }

    /// For a sum, in which `500m` is 500 and `none` is 0.
    fn number(&self) -> f64 {
        let of = |text| leading_number(text).map_or(0.0, |(number, _)| number);
        match self {
            Self::Number(number) => *number,
            Self::Text(text) => of(text),
            Self::Input(text) => of(text),
        }
    }

    fn holds(&self) -> bool {
        match self.numeric() {
            Some(number) => number != 0.0,
            None => !matches!(self, Self::Input("")) && !matches!(self, Self::Text(text) if text.is_empty()),
        }
    }

    /// The awks round other numbers, each in its own way.
    fn text(self) -> Result<Cow<'a, str>> {
        match self {
            Self::Number(number) if f64::from(number as i32) == number => {
                Ok((number as i32).to_string().into())
            }
            Self::Number(number) => Err(refusal(&format!("printing {number}"))),
            Self::Text(text) => Ok(text),
            Self::Input(text) => Ok(text.into()),
        }
    }
}

/// The decimal number that a text starts with, and what follows it.
fn leading_number(text: &str) -> Option<(f64, &str)> {
    let text = text.trim_start();
    let after_digits = |from: usize| from + text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let after = |from: usize, signs: &[char]| from + usize::from(text[from..].starts_with(signs));
    let mantissa = after_digits(after(after_digits(after(0, &['+', '-'])), &['.']));
    let marked = after(mantissa, &['e', 'E']);
    let exponent = if marked > mantissa { after_digits(after(marked, &['+', '-'])) } else { mantissa };
    [exponent, mantissa].into_iter().find_map(|end| Some((text[..end].parse().ok()?, &text[end..])))
}

/// The line in hand.
struct Record<'a> {
    patterns: &'a [Pattern],
    number: usize,
    line: &'a str,
    fields: Vec<&'a str>,
}

impl Record<'_> {
    fn run(&self, rule: &Rule, call: &mut Call) -> Result {
        if let When::EachLine(Some(condition)) = &rule.when
            && !self.value(condition)?.holds()
        {
            return Ok(());
        }
        for items in &rule.prints {
            let texts = items.iter().map(|item| self.value(item)?.text()).collect::<Result<Vec<_>>>()?;
            call.out.say(&texts.join(" "));
        }
        Ok(())
    }

    fn value<'a>(&'a self, expression: &'a Expression) -> Result<Value<'a>> {
        Ok(match expression {
            Expression::Number(number) => Value::Number(*number),
            Expression::Text(text) => Value::Text(text.into()),
            Expression::LineNumber => Value::Number(self.number as f64),
            Expression::FieldCount => Value::Number(self.fields.len() as f64),
            Expression::Field(place) => match self.value(place)?.number() as i64 {
                place @ ..0 => {
                    return Err(Error::plain(format!("awk: negative field index ${place}")).status(2));
                }
                0 => Value::Input(self.line),
                place => {
                    let field = usize::try_from(place - 1).ok().and_then(|index| self.fields.get(index));
                    Value::Input(field.unwrap_or(&""))
                }
            },
            Expression::Not(inner) => Value::truth(!self.value(inner)?.holds()),
            Expression::Matches(subject, pattern) => {
                Value::truth(self.patterns[*pattern].is_match(&self.value(subject)?.text()?))
            }
            Expression::Binary(operator, operands) => self.combined(*operator, operands)?,
        })
    }

    fn combined<'a>(&'a self, operator: Operator, [left, right]: &'a [Expression; 2]) -> Result<Value<'a>> {
        let left = self.value(left)?;
        Ok(match operator {
            Operator::Or => Value::truth(left.holds() || self.value(right)?.holds()),
            Operator::And => Value::truth(left.holds() && self.value(right)?.holds()),
            Operator::Add => Value::Number(left.number() + self.value(right)?.number()),
            Operator::Subtract => Value::Number(left.number() - self.value(right)?.number()),
            Operator::Join => {
                let joined = [left.text()?, self.value(right)?.text()?].concat();
                budget::spend(price::COPIED_BYTE, joined.len())?;
                Value::Text(joined.into())
            }
            Operator::Compare(holds) => {
                let right = self.value(right)?;
                Value::truth(match left.numeric().zip(right.numeric()) {
                    Some((left, right)) => left.partial_cmp(&right).is_some_and(holds),
                    None => holds(left.text()?.cmp(&right.text()?)),
                })
            }
        })
    }
}
