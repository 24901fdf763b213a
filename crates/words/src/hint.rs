//! What Podplace adds under a command's own output.

use cluster::Key;
use kubectl::{Awaited, ContextError, Hint, Refused};

use crate::problem::shown;
use crate::{Sentence, Words};

impl Words {
    pub fn hint(&self, hint: &Hint) -> Sentence {
        let about = |id: &str, name: &str| self.sentence(id, &[("name", shown(name).into())]);
        let whole = |id: &str, text: &str| self.sentence(id, &[("text", text.into())]);
        match hint {
            Hint::NotSimulated(what) => about("hint-not-simulated", what),
            Hint::AwkSubset => whole("hint-awk-subset", "awk -F: 'NR > 1 && $3 == \"x\" {print $1, $NF}'"),
            Hint::OutputInstead(Some(option)) => whole("hint-output-instead", option),
            Hint::OutputInstead(None) => {
                let path = "-o jsonpath='{.items[*].metadata.name}'";
                let columns = "-o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName";
                self.sentence("hint-output-examples", &[("path", path.into()), ("columns", columns.into())])
            }
            Hint::PlacedOnlyHere { pod, others } => self
                .sentence("hint-placed-only-here", &[("name", shown(pod).into()), ("others", others.into())]),
            Hint::ClaimInUse(claim) => whole("hint-claim-in-use", claim),
            Hint::VolumeInUse { volume, claim } => {
                self.sentence("hint-volume-in-use", &[("volume", volume.into()), ("claim", claim.into())])
            }
            Hint::NoContainers(command) => about("hint-no-containers", command),
            Hint::NoNetwork => self.sentence("hint-no-network", &[]),
            Hint::OverBudget(exceeded) => self.over_budget("hint-over-budget", *exceeded),
            Hint::Interrupted => self.sentence("hint-interrupted", &[]),
            Hint::Note(note) => self.unsimulated(note),
            Hint::Notice(notice) => self.notice(notice),
            Hint::DidYouMean(word) => whole("hint-did-you-mean", word),
            Hint::FlagRemoved { flag, instead } => {
                self.sentence("hint-flag-removed", &[("flag", flag.into()), ("instead", instead.into())])
            }
            Hint::Manifest { file, problem } => {
                let Sentence { text, hint } = self.problem(problem);
                let id = if file.is_some() { "hint-in-file" } else { "hint-in-input" };
                let file = shown(file.as_deref().unwrap_or_default());
                let args = [("file", file.into()), ("line", problem.span.line.into()), ("text", text.into())];
                Sentence { text: self.say_with(id, &args), hint }
            }
            Hint::Field(problem) => self.problem(problem),
            Hint::NoNamespace(namespace) => about("hint-no-namespace", namespace),
            Hint::NoPriorityClass => self.sentence("hint-no-priority-class", &[]),
            Hint::AlreadyExists => self.sentence("hint-already-exists", &[]),
            Hint::OtherNamespace(namespace) => whole("hint-other-namespace", namespace),
            Hint::GeneratedName(pod) => whole("hint-generated-name", pod),
            Hint::NoSuchFile { existing } if existing.is_empty() => self.sentence("hint-no-files", &[]),
            Hint::NoSuchFile { existing } => {
                let names: Vec<_> = existing.iter().map(|name| shown(name)).collect();
                whole("hint-other-files", &self.list(&names))
            }
            Hint::Typographic(character) => whole("hint-typographic", &character.to_string()),
            Hint::NothingToSortBy(field) => about("hint-nothing-to-sort-by", field),
            Hint::NeedsQuotes => self.sentence("hint-quotes", &[]),
            Hint::NeedsOverwrite => self.sentence("hint-overwrite", &[]),
            Hint::TaintSyntax => self.sentence("hint-taint-syntax", &[]),
            Hint::PatchPath(path) => about("hint-patch-path", path),
            Hint::Immutable { command, has_claim: false } => whole("hint-immutable", command),
            Hint::Immutable { command, has_claim: true } => whole("hint-immutable-claim", command),
            Hint::DrainNeeds { node, flags, dry_run } => {
                let id = if *dry_run { "hint-drain-would-need" } else { "hint-drain-needs" };
                self.sentence(id, &[("node", node.into()), ("flags", flags.into())])
            }
            Hint::WouldWaitForEver => self.sentence("hint-for-ever", &[]),
            Hint::StillChanging => self.sentence("hint-still-changing", &[]),
            Hint::StuckOnPod(pod) => self.stuck_on_pod(pod),
            Hint::StuckOnBudget(budget) => whole("hint-stuck-on-budget", budget),
            Hint::StuckOnNode(node) => whole("hint-stuck-on-node", node),
            Hint::WatchEnded => self.sentence("hint-watch-ended", &[]),
            Hint::SaveToApply(file) => whole("hint-save-to-apply", file),
            Hint::StillEditing(file) => whole("hint-still-editing", file),
            Hint::NoUid => self.sentence("hint-no-uid", &[]),
            Hint::NotVi { program, file } => {
                self.sentence("hint-not-vi", &[("name", program.into()), ("file", shown(file).into())])
            }
            Hint::ViCommand => self.sentence("hint-vi-command", &[]),
            Hint::ConfigIsNoObject => self.sentence("cluster-config-is-no-object", &[]),
            Hint::NeedsCreate => self.sentence("hint-needs-create", &[]),
        }
    }

    fn stuck_on_pod(&self, pod: &Key) -> Sentence {
        let place = if pod.namespace == "default" { String::new() } else { format!(" -n {}", pod.namespace) };
        let command = format!("kubectl describe pod {}{place}", pod.name);
        self.sentence("hint-stuck-on-pod", &[("name", (&pod.name).into()), ("command", command.into())])
    }

    /// How to end what the shell waits for, or drop it.
    pub fn awaited(&self, awaited: &Awaited) -> String {
        let about = |id: &str, text: &str| self.say_with(id, &[("text", shown(text).into())]);
        match awaited {
            // A backtick can't stand between the backticks that mark code.
            Awaited::Quote('`') => self.say("hint-awaited-backtick"),
            Awaited::Quote(closer) => about("hint-awaited-closer", &closer.to_string()),
            Awaited::Keyword(closer) => about("hint-awaited-closer", closer),
            Awaited::HereDocument(delimiter) => about("hint-awaited-here-document", delimiter),
            Awaited::Continuation => self.say("hint-awaited-continuation"),
            Awaited::Command(operator) => about("hint-awaited-command", operator),
        }
    }

    pub fn refused(&self, refused: &Refused) -> Sentence {
        match refused {
            Refused::Server(error) => self.api_error(error),
            Refused::GeneratedName => self.hint(&Hint::NeedsCreate),
            Refused::NoUid => self.hint(&Hint::NoUid),
            Refused::Kubectl(message) => {
                self.sentence("hint-kubectl-refuses", &[("text", message.replace('`', "'").into())])
            }
        }
    }

    pub(crate) fn context_error(&self, error: ContextError) -> Sentence {
        match error {
            ContextError::Damaged => self.sentence("hint-context-damaged", &[]),
            ContextError::Newer => self.sentence("hint-context-newer", &[]),
        }
    }
}
