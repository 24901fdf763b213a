//! Writes YAML as `kubectl get -o yaml` does: its key order, its quoting and its folding at 80 columns.

use std::cmp::Ordering;

use budget::price;
use serde_json::Value;

use super::scalar;

const WIDTH: usize = 80;

pub fn to_yaml(value: &Value) -> String {
    let mut out = String::new();
    write_value(&mut out, value, 0);
    budget::charge(price::SCANNED_BYTE, out.len());
    out
}

/// A string on one line, quoted only if kubectl would take it for something else. Safe inside `[ ]` and `{ }`.
pub fn yaml_scalar(text: &str) -> String {
    if style(text) == Style::Plain && !text.contains([',', '[', ']', '{', '}', ':', '?']) {
        text.into()
    } else {
        double_quoted(text)
    }
}

/// Starts where the cursor stands, with further lines at `indent`, and ends its last line.
fn write_value(out: &mut String, value: &Value, indent: usize) {
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let mut fields: Vec<_> = fields.iter().collect();
            fields.sort_by(|(a, _), (b, _)| natural_order(a, b));
            for (position, (key, value)) in fields.into_iter().enumerate() {
                pad(out, if position == 0 { 0 } else { indent });
                write_field(out, key, value, indent);
            }
        }
        Value::Array(items) if !items.is_empty() => {
            for (position, item) in items.iter().enumerate() {
                pad(out, if position == 0 { 0 } else { indent });
                out.push_str("- ");
                write_value(out, item, indent + 2);
            }
        }
        Value::String(text) => write_string(out, text, indent.max(2)),
        other => *out += &format!("{other}\n"),
    }
}

fn write_field(out: &mut String, key: &str, value: &Value, indent: usize) {
    match style(key) {
        Style::Plain if key == "<<" => *out += &double_quoted(key),
        Style::Plain => out.push_str(key),
        Style::Single => *out += &single_quoted(key),
        Style::Double | Style::Literal => *out += &double_quoted(key),
    }
    let below = match value {
        Value::Object(fields) if !fields.is_empty() => Some(indent + 2),
        Value::Array(items) if !items.is_empty() => Some(indent),
        _ => None,
    };
    out.push_str(if below.is_some() { ":\n" } else { ": " });
    pad(out, below.unwrap_or(0));
    write_value(out, value, below.unwrap_or(indent + 2));
}

/// Indentation can make a deep document a hundred times as long.
fn pad(out: &mut String, width: usize) {
    if budget::fits(out.len() * 2).is_ok() && budget::allows(price::COPIED_BYTE, width) {
        out.extend(std::iter::repeat_n(' ', width));
    }
}

/// Runs of digits compare as numbers, and come before letters.
fn natural_order(a: &str, b: &str) -> Ordering {
    fn pieces(text: &str) -> impl Iterator<Item = (u8, usize, &[u8])> {
        text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|piece| {
            match piece[0] {
                b'0'..=b'9' => (1, piece.len(), piece),
                first if first.is_ascii_alphabetic() || !first.is_ascii() => (2, 0, piece),
                _ => (0, 0, piece),
            }
        })
    }
    pieces(a).cmp(pieces(b))
}

#[derive(PartialEq)]
enum Style {
    Plain,
    Single,
    Double,
    Literal,
}

fn style(text: &str) -> Style {
    let opens_syntax = text.starts_with(|first| "#,[]{}&*!|>'\"%@` ".contains(first))
        || ["- ", "? ", "---", "..."].iter().any(|start| text.starts_with(start))
        || matches!(text, "-" | "?");
    if text.chars().any(|c| c != '\n' && needs_escape(c)) {
        Style::Double
    } else if text.contains('\n') {
        let fits = !text.contains(" \n") && !text.ends_with(' ') && !text.starts_with('\n');
        if fits { Style::Literal } else { Style::Double }
    } else if scalar::resolve(text).is_some() || scalar::is_not_finite(text) || is_time(text) {
        Style::Double
    } else if opens_syntax || text.contains(": ") || text.contains(" #") || text.ends_with([':', ' ']) {
        Style::Single
    } else {
        Style::Plain
    }
}

fn needs_escape(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}'..)
}

/// A date or `1:30`, which other readers of YAML 1.1 would not leave a string.
fn is_time(text: &str) -> bool {
    let shape: String = text.chars().take(11).map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
    let is_sixtieths = |part: &str| part.len() <= 2 && part.parse::<u8>().is_ok_and(|part| part < 60);
    matches!(shape.as_str(), "0000-00-00" | "0000-00-00T")
        || text
            .split_once(':')
            .is_some_and(|(first, rest)| first.parse::<i64>().is_ok() && rest.split(':').all(is_sixtieths))
}

fn write_string(out: &mut String, text: &str, indent: usize) {
    match style(text) {
        Style::Plain => write_folded(out, text, indent),
        Style::Single => write_folded(out, &single_quoted(text), indent),
        Style::Double => write_folded(out, &double_quoted(text), indent),
        Style::Literal => {
            out.push_str(if text.starts_with(' ') { "|2" } else { "|" });
            out.push_str(match text.strip_suffix('\n') {
                None => "-\n",
                Some(rest) if rest.ends_with('\n') => "+\n",
                Some(_) => "\n",
            });
            for line in text.lines() {
                pad(out, if line.is_empty() { 0 } else { indent });
                out.extend([line, "\n"]);
            }
        }
    }
}

/// Breaks at the first lone space past the width.
fn write_folded(out: &mut String, text: &str, indent: usize) {
    let mut column = out.rsplit('\n').next().map_or(0, |line| line.chars().count());
    for (at, c) in text.char_indices() {
        let is_break = c == ' ' && column > WIDTH && at > 1 && at + 2 < text.len();
        if is_break && !text[..at].ends_with([' ', '\\']) && !text[at + 1..].starts_with(' ') {
            out.push('\n');
            pad(out, indent);
            column = indent;
        } else {
            out.push(c);
            column += 1;
        }
    }
    out.push('\n');
}

fn single_quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}

fn double_quoted(text: &str) -> String {
    let mut out = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' | '\n' | '\r' | '\t' => out.extend(c.escape_default()),
            '\u{10000}'.. => out += &format!("\\U{:08X}", u32::from(c)),
            _ if needs_escape(c) => out += &format!("\\u{:04X}", u32::from(c)),
            _ => out.push(c),
        }
    }
    out + "\""
}
