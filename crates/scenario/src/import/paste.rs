//! What comes along when output is copied from a terminal or a page: prompts, fences and comments.

use std::borrow::Cow;

/// Without their endings, which are LF, CRLF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'))
}

/// A trimmed line that carries no data.
pub(super) fn is_aside(line: &str) -> bool {
    line.is_empty()
        || ["#", "```", "~~~", "---"].iter().any(|start| line.starts_with(start))
        || is_prompt(line)
}

/// A command with or without its prompt, or a prompt that waits for one.
fn is_prompt(line: &str) -> bool {
    const ENDS: [char; 5] = ['$', '#', '>', '%', '❯'];
    if line.starts_with([' ', '\t', '#', '-', '{', '"']) {
        return false;
    }
    let command = ["kubectl ", "k get ", "oc get "].iter().find_map(|command| line.find(command));
    let prompt = line[..command.unwrap_or(line.len())].trim_end();
    let names_a_shell = prompt.contains('@') || prompt.starts_with("PS ") || prompt == "$";
    !prompt.contains(": ")
        && (command == Some(0) || (prompt.ends_with(ENDS) && (command.is_some() || names_a_shell)))
}

/// Turns each prompt line into a document separator, so that every other line keeps its number.
pub(crate) fn without_prompts(text: &str) -> Cow<'_, str> {
    if !lines(text).any(is_prompt) {
        return text.into();
    }
    lines(text).flat_map(|line| [if is_prompt(line) { "---" } else { line }, "\n"]).collect()
}
