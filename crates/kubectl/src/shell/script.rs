//! Pasted text or a script, cut into commands. A tutorial's prompts, and the output between them, are left
//! out.

use super::lexer::{self, Awaited};
use super::programs;

/// The commands in `script`, each with its continuation lines and here-documents.
pub fn commands(script: &str) -> Vec<String> {
    split(script).into_iter().map(|(command, _)| command).collect()
}

/// What the shell waits for after `text`. `None` if Enter should run it.
pub fn awaited(text: &str) -> Option<Awaited> {
    split(text).into_iter().find_map(|(_, awaited)| awaited)
}

/// Whether pasted text is a manifest, in YAML or JSON, and not commands. It need not be free of mistakes.
pub fn is_manifest(text: &str) -> bool {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    let mut lines =
        lines.filter(|line| !line.is_empty() && !line.starts_with('#') && !line.starts_with("---"));
    let opens_as_data =
        lines.clone().next().is_some_and(|line| line.starts_with('{') || key_of(line).is_some());
    let names_a_type =
        |line: &str| line.split(['{', ',']).any(|it| matches!(key_of(it), Some("apiVersion" | "kind")));
    opens_as_data && lines.any(names_a_type)
}

/// The key that `text` opens with, as in `kind: Pod` or `"kind": "Pod"`.
fn key_of(text: &str) -> Option<&str> {
    let key = text.split_once([':', '：'])?.0.trim().trim_matches('"');
    (!key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric())).then_some(key)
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

fn split(script: &str) -> Vec<(String, Option<Awaited>)> {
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
        let length =
            if matches!(line.open, Some(Awaited::Quote(_))) { first_line.len() } else { line.length };
        found.push((rest[..length].trim_end().to_owned(), line.open));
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
