//! Every step that changed something, to go back or forward to.

use scenario::Step;
use serde_json::Value;
use words::Words;

use super::Scene;
use super::terminal::clock_reading;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimelineView {
    /// The start comes first.
    pub stops: Vec<Stop>,
    /// An index into `stops`. Those after it are undone.
    pub current: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    /// How many steps have run by then.
    pub count: usize,
    /// In words, or else the command as code.
    pub text: String,
    pub command: Option<String>,
}

impl Scene<'_> {
    pub(super) fn timeline(self) -> TimelineView {
        let (session, given) = (&self.bench.state.session, self.panes.given);
        let steps = (1..).zip(session.steps().iter().chain(session.undone())).skip(given);
        let changes = steps.filter(|(_, step)| step.changed).map(|(count, step)| {
            let command = &step.action.command;
            let as_code = || format!("`{}`", command.lines().next().unwrap_or_default().replace('`', "'"));
            Stop {
                count,
                text: in_words(self.words, step).unwrap_or_else(as_code),
                command: Some(command.clone()),
            }
        });
        let start = Stop { count: given, text: self.words.say("workbench-timeline-start"), command: None };
        let stops: Vec<_> = [start].into_iter().chain(changes).collect();
        TimelineView {
            current: stops.iter().rposition(|stop| stop.count <= session.steps().len()).unwrap_or(0),
            stops,
        }
    }
}

/// For the commands that buttons and cells stand for, where they succeeded.
fn in_words(words: &Words, step: &Step) -> Option<String> {
    let command = &step.action.command;
    let (line, document) = command.split_once('\n').unwrap_or((command, ""));
    let parts: Vec<_> = line.split_whitespace().filter(|word| *word != "--overwrite").collect();
    let say = |id: &str, name: &str, what: &str| {
        let is_plain = |word: &str| {
            !word.starts_with('-') && !word.contains(['$', '`', '*', '{', ';', '\'', '"', '?', '['])
        };
        let arguments = [("name", name.into()), ("what", what.into())];
        (step.outcome.status == 0 && is_plain(name) && is_plain(what))
            .then(|| words.say_with(&format!("workbench-step-{id}"), &arguments))
    };
    match parts[..] {
        ["kubectl", "create", "-f", "-", "<<'EOF'"] => say("add", &node_name(document)?, ""),
        ["kubectl", "create", "-f", "-", "<<'EOF'", "&&", "kubectl", "delete", "node", old] => {
            say("rename", old, &node_name(document)?)
        }
        ["kube-scheduler", "--config", "/dev/stdin", "<<'EOF'"] => say("tune", "", ""),
        _ if !document.is_empty() => None,
        ["kubectl" | "k", "delete", "node", node] => say("remove", node, ""),
        ["kubectl" | "k", verb @ ("label" | "taint"), "node", node, change] => match change.strip_suffix('-')
        {
            Some(gone) => say(&format!("un{verb}"), node, gone),
            None => say(verb, node, change),
        },
        ["kubectl" | "k", verb @ ("cordon" | "uncordon"), node] | [verb @ ("poweroff" | "poweron"), node] => {
            say(verb, node, "")
        }
        ["kubectl", "patch", "node", node, "--subresource=status", "-p", patch] => {
            let patch: Value = serde_json::from_str(patch.trim_matches('\'')).ok()?;
            let room = patch["status"]["allocatable"].as_object().filter(|room| room.len() == 1)?;
            let (resource, amount) =
                room.iter().find(|(resource, _)| matches!(resource.as_str(), "cpu" | "memory"))?;
            say(resource, node, amount.as_str()?)
        }
        ["kubectl" | "k", "apply", "-f", file] if step.action.files.contains_key(file) => {
            say("apply", file, "")
        }
        ["kubectl", "delete", .., "&&", "kubectl", "apply", "-f", file] => say("replace", file, ""),
        ["sleep", seconds] => say("wait", &clock_reading(seconds.parse().ok()?), ""),
        ["kube-scheduler", "--config", file] => say("configure", file, ""),
        ["kube-scheduler"] => say("unconfigure", "", ""),
        ["save", file] => say("save", file, ""),
        _ => None,
    }
}

/// That of the one Node in a here-document.
fn node_name(document: &str) -> Option<String> {
    let parsed = manifest::parse(document.strip_suffix("EOF")?);
    let [only] = parsed.documents.as_slice() else { return None };
    only.value["metadata"]["name"].as_str().filter(|_| only.value["kind"] == "Node").map(String::from)
}
