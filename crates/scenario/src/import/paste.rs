//! What comes along when output is copied from a terminal or a page: prompts, kubectl's messages, fences and comments.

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
        || is_message(line)
}

/// What kubectl writes to standard error, which a terminal or `2>&1` puts among the output.
pub(super) fn is_message(line: &str) -> bool {
    const STARTS: [&str; 8] = [
        "Warning: ",
        "WARNING: ",
        "To learn more, consult ",
        "No resources found",
        "error: ",
        "Error from server",
        "Unable to connect to the server",
        "The connection to the server ",
    ];
    // A line of its log begins like `E0102 15:04:05.000000`.
    let shape = line.bytes().skip(1).take(14).map(|byte| if byte.is_ascii_digit() { b'0' } else { byte });
    STARTS.iter().any(|start| line.starts_with(start))
        || (line.starts_with(['E', 'W', 'I']) && shape.eq(*b"0000 00:00:00."))
}

/// Whether the server refused a part of the command, so that the output lacks some kind of object.
pub(super) fn has_refusal(text: &str) -> bool {
    lines(text).any(|line| line.trim_start().starts_with("Error from server"))
}

/// A command with or without its prompt, or a prompt that waits for one.
pub(super) fn is_prompt(line: &str) -> bool {
    const ENDS: [char; 6] = ['$', '#', '>', '%', '❯', '➜'];
    if line.starts_with([' ', '\t', '#', '-', '{', '"']) {
        return false;
    }
    let commands = ["kubectl ", "kubectl.exe ", "k get ", "oc get ", "k describe ", "oc describe "];
    let command = commands.iter().find_map(|command| line.find(command));
    let prompt = line[..command.unwrap_or(line.len())].trim_end();
    let words = || prompt.split_whitespace();
    let is_shell = match command {
        Some(_) => {
            words().any(|word| word.ends_with(ENDS))
                || words().all(|word| ["sudo", "k3s", "k0s", "microk8s", "minikube"].contains(&word))
        }
        None => {
            let names_a_shell = prompt.contains('@') || prompt.starts_with("PS ");
            words().next() == Some("$") || (names_a_shell && prompt.ends_with(ENDS))
        }
    };
    is_shell && !prompt.contains(": ")
}

/// Turns each prompt line into a document separator and each message into an empty line, so that every other line
/// keeps its number.
pub(crate) fn without_prompts(text: &str) -> Cow<'_, str> {
    // A chat may indent the whole paste. Deeper than its first line, a command is a part of some value.
    let first =
        lines(text).find(|line| !line.trim().is_empty() && !line.starts_with("```")).unwrap_or_default();
    let margin =
        if is_prompt(first.trim_start()) { &first[..first.len() - first.trim_start().len()] } else { "" };
    let replacement = |line: &str| match line.strip_prefix(margin).unwrap_or(line) {
        line if is_message(line) => Some(""),
        line => is_prompt(line).then_some("---"),
    };
    if lines(text).all(|line| replacement(line).is_none()) {
        return text.into();
    }
    lines(text).flat_map(|line| [replacement(line).unwrap_or(line), "\n"]).collect()
}

/// Without a terminal's colour codes, and with plain spaces for the no-break ones of a web page.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    if !text.contains("\u{1b}[") && !text.contains('\u{a0}') {
        return text.into();
    }
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next().unwrap_or_default();
    let after_code = |piece| {
        let rest = str::trim_start_matches(piece, |c: char| c.is_ascii_digit() || c == ';');
        rest.strip_prefix(['m', 'K']).unwrap_or(piece)
    };
    [first].into_iter().chain(pieces.map(after_code)).collect::<String>().replace('\u{a0}', " ").into()
}
