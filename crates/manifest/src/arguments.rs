//! Selectors and taints as they are typed on a command line. Errors are in kubectl's words.

use crate::{Effect, LabelSelector, Operator, Requirement, Taint, label_key_errors, label_value_errors};

const SYMBOLS: [&str; 9] = ["!=", "==", "=", "!", "(", ")", ",", ">", "<"];

/// The argument of `-l`: `app=web,tier!=db,zone in (east,west),!gpu`. An empty one selects everything.
pub fn parse_selector(text: &str) -> Result<LabelSelector, String> {
    let mut tokens = Tokens(text);
    let mut selector = LabelSelector::default();
    while !tokens.peek().is_empty() {
        if tokens.peek() != "!" && !is_word(tokens.peek()) {
            return Err(format!("found '{}', expected: !, identifier, or 'end of string'", tokens.peek()));
        }
        let (requirement, is_equality) =
            requirement(&mut tokens).map_err(|error| format!("unable to parse requirement: {error}"))?;
        if is_equality && !selector.match_labels.contains_key(&requirement.key) {
            selector.match_labels.insert(requirement.key, requirement.operator.values().concat());
        } else {
            selector.match_expressions.push(requirement);
        }
        match tokens.take() {
            "" => break,
            "," if tokens.peek() == "!" || is_word(tokens.peek()) => {}
            "," => return Err(format!("found '{}', expected: identifier after ','", tokens.peek())),
            other => return Err(format!("found '{other}', expected: ',' or 'end of string'")),
        }
    }
    Ok(selector)
}

/// What is left of the text. At its end every token is `""`.
struct Tokens<'a>(&'a str);

impl<'a> Tokens<'a> {
    fn peek(&self) -> &'a str {
        let rest = self.0.trim_ascii_start();
        let word_end =
            || rest.find(|c: char| c.is_ascii_whitespace() || "=!(),><".contains(c)).unwrap_or(rest.len());
        SYMBOLS.into_iter().find(|symbol| rest.starts_with(symbol)).unwrap_or_else(|| &rest[..word_end()])
    }

    fn take(&mut self) -> &'a str {
        let token = self.peek();
        self.0 = &self.0.trim_ascii_start()[token.len()..];
        token
    }
}

fn is_word(token: &str) -> bool {
    !token.is_empty() && !SYMBOLS.contains(&token)
}

/// With whether it was written with `=`.
fn requirement(tokens: &mut Tokens<'_>) -> Result<(Requirement, bool), String> {
    let negated = tokens.peek() == "!" && tokens.take() == "!";
    let key = tokens.take();
    if !is_word(key) {
        return Err(format!("found '{key}', expected: identifier"));
    }
    check("<nil>", key, &label_key_errors(key))?;
    let symbol = if negated || matches!(tokens.peek(), "" | ",") { "" } else { tokens.take() };
    let operator = match symbol {
        "" if negated => Operator::DoesNotExist,
        "" => Operator::Exists,
        "=" | "==" => Operator::In(vec![one_value(tokens)?]),
        "!=" => Operator::NotIn(vec![one_value(tokens)?]),
        ">" => Operator::Gt(one_value(tokens)?),
        "<" => Operator::Lt(one_value(tokens)?),
        "in" => Operator::In(value_set(tokens)?),
        "notin" => Operator::NotIn(value_set(tokens)?),
        other => return Err(format!("found '{other}', expected: in, notin, =, ==, !=, gt, lt")),
    };
    for (index, value) in operator.values().iter().enumerate() {
        if matches!(symbol, "<" | ">") && value.parse::<i64>().is_err() {
            check("values[0]", value, &["for 'Gt', 'Lt' operators, the value must be an integer".into()])?;
        }
        check(&format!("values[{index}][{key}]"), value, &label_value_errors(value))?;
    }
    Ok((Requirement { key: key.into(), operator }, matches!(symbol, "=" | "==")))
}

fn check(field: &str, text: &str, errors: &[String]) -> Result<(), String> {
    if errors.is_empty() {
        Ok(())
    } else {
        Err(format!("{field}: Invalid value: {text:?}: {}", errors.join("; ")))
    }
}

fn one_value(tokens: &mut Tokens<'_>) -> Result<String, String> {
    match tokens.peek() {
        "" | "," => Ok(String::new()),
        token if is_word(token) => Ok(tokens.take().into()),
        other => Err(format!("found '{other}', expected: identifier")),
    }
}

fn value_set(tokens: &mut Tokens<'_>) -> Result<Vec<String>, String> {
    match tokens.take() {
        "(" => {}
        other => return Err(format!("found '{other}' expected: '('")),
    }
    let mut values = Vec::new();
    loop {
        values.push(if is_word(tokens.peek()) { tokens.take().into() } else { String::new() });
        match tokens.take() {
            "," => {}
            ")" => break,
            other => return Err(format!("found '{other}', expected: ',' or ')'")),
        }
    }
    values.sort();
    values.dedup();
    Ok(values)
}

/// `key=value:Effect` or `key:Effect`.
pub fn parse_taint(text: &str) -> Result<Taint, String> {
    let (key, value, effect) = taint_parts(text)?;
    let effect = effect.ok_or_else(|| format!("invalid taint spec: {text}"))?;
    Ok(Taint { key: key.into(), value: value.into(), effect })
}

/// What `kubectl taint` takes before a final `-`: a key, and an effect unless every one is to go.
pub fn parse_taint_removal(text: &str) -> Result<(String, Option<Effect>), String> {
    taint_parts(text).map(|(key, _, effect)| (key.into(), effect))
}

fn taint_parts(text: &str) -> Result<(&str, &str, Option<Effect>), String> {
    let (key, value, effect) = match text.split_once(':') {
        None => (text, "", None),
        Some((_, effect)) if effect.contains(':') => return Err(format!("invalid taint spec: {text}")),
        Some((pair, name)) => {
            let unsupported = || format!("invalid taint effect: {name}, unsupported taint effect");
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            (key, value, Some(Effect::parse(name).ok_or_else(unsupported)?))
        }
    };
    if value.contains('=') {
        return Err(format!("invalid taint spec: {text}"));
    }
    match [label_value_errors(value), label_key_errors(key)].iter().find(|errors| !errors.is_empty()) {
        Some(errors) => Err(format!("invalid taint spec: {text}, {}", errors.join("; "))),
        None => Ok((key, value, effect)),
    }
}
