//! Why a verdict may be wrong, and what else a real cluster would do with the pod.

use explain::{Explanation, Gap, Uncertainty};

use crate::cluster::{cause, kind_and_name};
use crate::problem::shown;
use crate::{Sentence, Words};

impl Words {
    /// The hint says how to make sure.
    pub fn uncertainty(&self, uncertainty: &Uncertainty) -> Sentence {
        let (id, mut args) = match uncertainty {
            Uncertainty::Placed => ("placed", vec![]),
            Uncertainty::Passed => ("passed", vec![]),
            Uncertainty::OtherReasons => ("other-reasons", vec![]),
            Uncertainty::NodeCount { real, given } => {
                ("node-count", vec![("real", real.into()), ("given", given.into())])
            }
            Uncertainty::NotInInput { workload, message } => {
                let message = message.as_deref().map(cause);
                let id = if message.is_some() { "refused-there" } else { "not-in-input" };
                let workload = shown(&kind_and_name(workload));
                (id, vec![("workload", workload.into()), ("message", message.unwrap_or_default().into())])
            }
            Uncertainty::GuessedPods => ("guessed-pods", vec![]),
            Uncertainty::RefusedByGuesses => ("refused-by-guesses", vec![]),
            Uncertainty::Runaway(workload) => {
                ("runaway", vec![("workload", shown(&kind_and_name(workload)).into())])
            }
            Uncertainty::NoNodes => ("no-nodes", vec![]),
            Uncertainty::LeftOut(gap) => return self.gap(*gap),
            Uncertainty::OtherScheduler(name) => ("other-scheduler", vec![("name", shown(name).into())]),
            Uncertainty::ListedNodes => ("listed-nodes", vec![]),
            Uncertainty::ControlPlane(node) => ("control-plane", vec![("node", node.into())]),
            Uncertainty::Described => ("described", vec![]),
            Uncertainty::ListedPods => ("listed-pods", vec![]),
            Uncertainty::Unsimulated(note) => return self.unsimulated(note),
        };
        args.push(("dump", manifest::DUMP_COMMAND.into()));
        self.sentence(&format!("unsure-{id}"), &args)
    }

    /// The same, where nothing around it says that it is a doubt.
    pub fn unsure(&self, uncertainty: &Uncertainty) -> Sentence {
        let Sentence { text, hint } = self.uncertainty(uncertainty);
        Sentence { text: self.say_with("unsure-labelled", &[("text", text.into())]), hint }
    }

    fn gap(&self, gap: Gap) -> Sentence {
        let hint = self.say_with("unsure-fetch", &[("command", gap.command().into())]);
        Sentence { text: self.say(&format!("unsure-lacks-{gap:?}")), hint: Some(hint) }
    }

    /// What a real cluster would do with the pod beside placing it.
    pub fn caveats(&self, explanation: &Explanation) -> Vec<Sentence> {
        let unmountable = (explanation.unmountable_claim.as_ref())
            .map(|claim| self.sentence("verdict-unmountable", &[("claim", claim.into())]));
        unmountable
            .into_iter()
            .chain(explanation.unsimulated.iter().map(|note| self.unsimulated(note)))
            .collect()
    }
}
