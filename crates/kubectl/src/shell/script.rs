//! Pasted text or a script, cut into commands. A tutorial's prompts, and the output between them, are left
//! out.

use super::lexer::{self, Open};
use super::programs;

/// The commands in `script`, each with its continuation lines and here-documents.
pub fn commands(script: &str) -> Vec<String> {
    split(script).into_iter().map(|(command, _)| command).collect()
}

/// Whether Enter should run `text`, as opposed to waiting for another line.
pub fn is_complete(text: &str) -> bool {
    split(text).iter().all(|(_, complete)| *complete)
}

/// `word` as one argument of a command, whatever it contains.
pub fn quote(word: &str) -> String {
    let plain = |c: char| c.is_ascii_alphanumeric() || "-_=+:,./@%".contains(c);
    if !word.is_empty() && word.chars().all(plain) {
        word.into()
    } else {
        format!("'{}'", word.replace('\'', "'\\''"))
    }
}

fn split(script: &str) -> Vec<(String, bool)> {
    let script = script.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let script =
        if after_prompt(script.trim_start()).is_some() { script.replace("\n> ", "\n") } else { script };
    let (mut found, mut rest, mut transcript) = (Vec::new(), script.as_str(), false);
    loop {
        rest = rest.trim_start();
        if rest.is_empty() {
            return found;
        }
        let prompted = after_prompt(rest);
        transcript |= prompted.is_some();
        rest = prompted.unwrap_or(rest);
        let first_line = rest.lines().next().unwrap_or_default();
        let program = first_line.split_whitespace().next().unwrap_or("#");
        if program.starts_with('#') || (transcript && prompted.is_none() && !programs::exists(program)) {
            rest = &rest[first_line.len()..];
            continue;
        }
        let line = lexer::line(rest);
        // A quote that never closes spoils its own line, and not the rest of the script.
        let length = if matches!(line.open, Some(Open::Quote(_))) { first_line.len() } else { line.length };
        found.push((rest[..length].trim_end().to_owned(), line.open.is_none()));
        rest = &rest[length..];
    }
}

/// What follows `$ `, `[root@master ~]# `, `user@host:~/lab$ `, `controlplane $ ` or `controlplane ~ ➜ `.
fn after_prompt(text: &str) -> Option<&str> {
    let line = text.lines().next()?;
    let (at, sign) = line.char_indices().take(120).find(|(_, c)| "$#%❯➜".contains(*c))?;
    let (before, after) = (&line[..at], &text[at + sign.len_utf8()..]);
    let words: Vec<_> = before.split_whitespace().collect();
    let spaced = after.is_empty() || after.starts_with(char::is_whitespace);
    let is_prompt = match words.as_slice() {
        [] => sign != '#' && spaced,
        [first, ..] if first.starts_with('[') => first.contains('@') && before.trim_end().ends_with(']'),
        [first, ..] if programs::exists(first) || first.contains('=') => false,
        [first] | [first, _] if first.contains('@') => spaced,
        [_] | [_, "~"] => sign != '#' && spaced,
        _ => false,
    };
    is_prompt.then(|| after.trim_start_matches(|c: char| c != '\n' && c.is_whitespace()))
}
