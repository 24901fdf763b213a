//! A scheduler's message that was pasted alone: from an event, a log, a chat or a pod's status.

use placement::{clauses, message_start};

use super::{dump, paste};

/// More would be a whole list of events, whose reader is better served by a dump.
const MOST_MESSAGES: usize = 10;
/// Far longer than any real message.
const LONGEST: usize = 4_000;

/// The different messages in a text that holds no objects.
pub fn bare_messages(text: &str) -> Vec<String> {
    let text = &*paste::plain(text);
    let (mut messages, mut lines) = (Vec::new(), paste::lines(text).map(str::trim).peekable());
    if paste::lines(text).map(str::trim).any(|line| dump::is_sign(line) || line.starts_with("Name:")) {
        return messages;
    }
    while let Some(line) = lines.next().filter(|_| messages.len() < MOST_MESSAGES) {
        let Some(start) = message_start(line).filter(|_| line.len() < LONGEST) else { continue };
        let mut message = unquoted(&line[start..]);
        while let Some(more) = lines.next_if(|next| goes_on(&message, next)) {
            // A terminal wraps inside a word, and YAML or a chat at a space.
            let joined = ["", " "].map(|gap| [&*message, gap, &unquoted(more)].concat());
            message = joined.into_iter().max_by_key(|it| known_clauses(it)).unwrap_or_default();
        }
        if !messages.contains(&message) {
            messages.push(message);
        }
    }
    messages
}

fn unquoted(text: &str) -> String {
    let text = text.replace("''", "'").replace('’', "'").replace("\\\"", "\"");
    let ends = [".'", ".\"", ".`"].into_iter().filter_map(|end| text.rfind(end));
    ends.max().map_or_else(|| text.clone(), |end| text[..=end].into())
}

/// Whether a line is the rest of a message, and not the next event, field or remark.
fn goes_on(message: &str, line: &str) -> bool {
    let is_cut = !message.ends_with('.')
        || ["preemption", "no new claims", "not found"].iter().any(|it| line.starts_with(it));
    let is_another = message_start(line).is_some()
        && !line.contains("preemption: 0/")
        && !message.ends_with("preemption:");
    is_cut
        && !is_another
        && !paste::is_aside(line)
        && !line.contains("  ")
        && message.len() + line.len() < LONGEST
}

fn known_clauses(message: &str) -> usize {
    clauses(message).iter().filter(|clause| clause.meaning.is_some()).count()
}
