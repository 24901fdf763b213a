//! kubectl's JSONPath templates.
//!
//! The JSONPath crates follow RFC 9535, which has no `{range}`, no text between expressions and no `\.` in a
//! key.

use std::cmp::Ordering;

use budget::{Exceeded, MOST_NESTING, price};
use serde_json::Value;

use crate::json::Json;

type Result<T> = std::result::Result<T, String>;

/// Ends the command line. The text is never shown.
fn over_budget(exceeded: Exceeded) -> String {
    budget::refuse(exceeded).to_string()
}

pub(crate) struct Template(Vec<Node>);

enum Node {
    Text(String),
    Path(Path),
    Range(Path, Template),
}

pub(crate) struct Path(Vec<Step>);

enum Step {
    Field(String),
    Wildcard,
    Descendants,
    Index(i64),
    Slice { start: Option<i64>, end: Option<i64>, step: usize },
    Union(Vec<Path>),
    Filter(Path, Option<(&'static str, Operand)>),
}

enum Operand {
    Literal(Value),
    Path(Path),
}

/// Where `wanted` first stands outside quotes and brackets.
fn find_outside(text: &str, wanted: &str) -> Option<usize> {
    let (mut quote, mut depth, mut escaped) = (None, 0, false);
    for (at, c) in text.char_indices() {
        match c {
            _ if escaped => escaped = false,
            '\\' => escaped = true,
            _ if quote.is_some() => quote = quote.filter(|open| *open != c),
            _ if depth <= 0 && text[at..].starts_with(wanted) => return Some(at),
            '"' | '\'' => quote = Some(c),
            '[' => depth += 1,
            ']' => depth -= 1,
            _ => {}
        }
    }
    None
}

fn unquote(text: &str) -> Option<String> {
    let inner = ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))?;
    Some(serde_json::from_str(&format!("\"{inner}\"")).unwrap_or_else(|_| inner.into()))
}

impl Template {
    pub(crate) fn parse(mut text: &str) -> Result<Self> {
        Self::until_end(&mut text, 0)
    }

    fn until_end(rest: &mut &str, depth: usize) -> Result<Self> {
        let mut nodes = Vec::new();
        while let Some((text, after)) = rest.split_once('{') {
            nodes.push(Node::Text(text.into()));
            let end = find_outside(after, "}").ok_or("unclosed action")?;
            let action = after[..end].trim();
            *rest = &after[end + 1..];
            nodes.push(match (action, action.strip_prefix("range")) {
                ("end", _) if depth > 0 => return Ok(Self(nodes)),
                ("end", _) => return Err("not in range, nothing to end".into()),
                (_, Some(_)) if depth == MOST_NESTING => return Err(over_budget(Exceeded::Nesting)),
                (_, Some(path)) => Node::Range(Path::parse(path)?, Self::until_end(rest, depth + 1)?),
                _ => match unquote(action) {
                    Some(text) => Node::Text(text),
                    None => Node::Path(Path::parse(action)?),
                },
            });
        }
        nodes.push(Node::Text(std::mem::take(rest).into()));
        Ok(Self(nodes))
    }

    pub(crate) fn render(&self, value: &Value, text: &mut String) -> Result<()> {
        for node in &self.0 {
            match node {
                Node::Text(literal) => add(text, literal)?,
                Node::Path(path) => {
                    let show = |found: &&Value| if found.is_null() { "null".into() } else { found.show("") };
                    for (index, found) in path.find(value)?.iter().enumerate() {
                        add(text, if index == 0 { "" } else { " " })?;
                        add(text, &show(found))?;
                    }
                }
                Node::Range(path, body) => {
                    path.find(value)?.into_iter().try_for_each(|item| body.render(item, text))?
                }
            }
        }
        Ok(())
    }
}

fn add(text: &mut String, more: &str) -> Result<()> {
    budget::spend(price::COPIED_BYTE, 20 + more.len()).map_err(over_budget)?;
    budget::fits(2 * (text.len() + more.len())).map_err(over_budget)?;
    *text += more;
    Ok(())
}

impl Path {
    /// As `--sort-by` and custom columns take one: the braces and the first dot may be left out.
    pub(crate) fn relaxed(text: &str) -> Result<Self> {
        let inner = text.strip_prefix('{').and_then(|text| text.strip_suffix('}')).unwrap_or(text);
        if inner.contains(['{', '}']) {
            return Err(
                "unexpected path string, expected a 'name1.name2' or '.name1.name2' or '{name1.name2}' or \
                '{.name1.name2}'"
                    .into(),
            );
        }
        Self::parse(&format!(".{}", inner.strip_prefix('.').unwrap_or(inner)))
    }

    fn parse(text: &str) -> Result<Self> {
        // Each of these may stand for a path inside this one.
        if text.matches(['[', ',']).count() > 4 * MOST_NESTING {
            return Err(over_budget(Exceeded::Nesting));
        }
        budget::spend(price::PARSED_BYTE, 20 + text.len()).map_err(over_budget)?;
        let (mut steps, mut rest) = (Vec::new(), text.trim().trim_start_matches(['$', '@']));
        while !rest.is_empty() {
            if let Some(after) = rest.strip_prefix('[') {
                let end = find_outside(after, "]").ok_or("unterminated array")?;
                steps.push(Step::parse(after[..end].trim())?);
                rest = after[end + 1..].trim_start();
                continue;
            }
            let Some(after) = rest.strip_prefix('.') else {
                return Err(format!("unrecognized identifier {rest}"));
            };
            steps.extend(after.starts_with('.').then_some(Step::Descendants));
            let after = after.trim_start_matches('.');
            let ends = |&(at, c): &(usize, char)| ".[ ,".contains(c) && !after[..at].ends_with('\\');
            let (name, after) =
                after.split_at(after.char_indices().find(ends).map_or(after.len(), |(at, _)| at));
            match name {
                "" => {}
                "*" => steps.push(Step::Wildcard),
                _ => steps.push(Step::Field(name.replace('\\', ""))),
            }
            rest = after.trim_start();
        }
        Ok(Self(steps))
    }

    pub(crate) fn find<'a>(&self, root: &'a Value) -> Result<Vec<&'a Value>> {
        self.find_in(vec![root])
    }

    fn find_in<'a>(&self, mut values: Vec<&'a Value>) -> Result<Vec<&'a Value>> {
        budget::spend(price::PIECE, 1 + self.0.len()).map_err(over_budget)?;
        for step in &self.0 {
            let mut next = Vec::new();
            if let Step::Union(paths) = step {
                paths
                    .iter()
                    .try_for_each(|path| path.find_in(values.clone()).map(|found| next.extend(found)))?;
            }
            for value in values {
                let before = next.len();
                step.apply(value, &mut next)?;
                budget::spend(price::COMPARISON, next.len() - before).map_err(over_budget)?;
                // The list grows by doubling, and that of the step before is still there.
                budget::fits(next.len() * 32).map_err(over_budget)?;
            }
            values = next;
        }
        Ok(values)
    }
}

fn children(value: &Value) -> impl Iterator<Item = &Value> {
    value.list("").iter().chain(value.entries("").map(|(_, child)| child))
}

impl Step {
    /// What stands between square brackets.
    fn parse(text: &str) -> Result<Self> {
        if let Some(test) = text.strip_prefix("?(") {
            return Self::filter(test.strip_suffix(')').ok_or("unterminated filter")?);
        }
        if let Some(at) = find_outside(text, ",") {
            let parts = [&text[..at], &text[at + 1..]].map(|part| Path::parse(&format!("[{part}]")));
            return parts.into_iter().collect::<Result<_>>().map(Self::Union);
        }
        if let Some(key) = text.strip_prefix('\'').and_then(|text| text.strip_suffix('\'')) {
            return Ok(Self::Union(vec![Path::parse(&format!(".{key}"))?]));
        }
        let bound = |part: &str| (!part.is_empty()).then(|| part.parse::<i64>()).transpose();
        let bounds: std::result::Result<Vec<_>, _> =
            if text == "*" { ":" } else { text }.split(':').map(bound).collect();
        match bounds.as_deref() {
            Ok(&[index]) => Ok(Self::Index(index.unwrap_or(0))),
            Ok(&[start, end] | &[start, end, None]) => Ok(Self::Slice { start, end, step: 1 }),
            Ok(&[start, end, Some(step @ 1..)]) => {
                Ok(Self::Slice { start, end, step: step.min(1 << 30) as usize })
            }
            _ => Err(format!("invalid array index {text}")),
        }
    }

    fn filter(test: &str) -> Result<Self> {
        let operators = ["==", "!=", "<=", ">=", "<", ">"];
        let Some((at, operator)) =
            operators.into_iter().find_map(|sign| Some((find_outside(test, sign)?, sign)))
        else {
            return Ok(Self::Filter(Path::parse(test)?, None));
        };
        let right = test[at + operator.len()..].trim();
        let operand = match unquote(right).map(Value::from).or_else(|| serde_json::from_str(right).ok()) {
            Some(literal) => Operand::Literal(literal),
            None => Operand::Path(Path::parse(right)?),
        };
        Ok(Self::Filter(Path::parse(&test[..at])?, Some((operator, operand))))
    }

    fn apply<'a>(&self, value: &'a Value, found: &mut Vec<&'a Value>) -> Result<()> {
        budget::spend(price::ENTRY, 1).map_err(over_budget)?;
        let (items, length) = (value.list(""), value.list("").len() as i64);
        let place = |index: i64, most: i64| {
            let index = if index < 0 { index + length } else { index };
            let outside = || format!("array index out of bounds: index {index}, length {length}");
            usize::try_from(index).ok().filter(|_| index <= most).ok_or_else(outside)
        };
        match self {
            Self::Union(_) => {}
            Self::Field(name) => found.extend(value.get(name)),
            Self::Wildcard => found.extend(children(value)),
            Self::Descendants if children(value).next().is_none() => {}
            Self::Descendants => {
                found.push(value);
                children(value).try_for_each(|child| self.apply(child, found))?;
            }
            _ if value.is_null() => {}
            _ if !value.is_array() => {
                return Err(format!("{} is not array or slice", crate::json::go_syntax(value)));
            }
            Self::Index(index) => found.push(&items[place(*index, length - 1)?]),
            Self::Slice { start, end, step } => {
                let range = place(start.unwrap_or(0), length)?..place(end.unwrap_or(length), length)?;
                found.extend(items.get(range).unwrap_or_default().iter().step_by(*step));
            }
            Self::Filter(path, test) => {
                for item in items {
                    let Some(&left) = path.find(item)?.first() else { continue };
                    let passes = match test {
                        None => true,
                        Some((operator, Operand::Literal(right))) => compare(left, operator, right),
                        Some((operator, Operand::Path(right))) => {
                            right.find(item)?.first().is_some_and(|right| compare(left, operator, right))
                        }
                    };
                    found.extend(passes.then_some(item));
                }
            }
        }
        Ok(())
    }
}

fn compare(left: &Value, operator: &str, right: &Value) -> bool {
    let numbers = left.as_f64().zip(right.as_f64());
    match numbers.map_or_else(|| left.show("").cmp(&right.show("")), |(left, right)| left.total_cmp(&right)) {
        Ordering::Less => matches!(operator, "!=" | "<" | "<="),
        Ordering::Equal => matches!(operator, "==" | "<=" | ">="),
        Ordering::Greater => matches!(operator, "!=" | ">" | ">="),
    }
}
