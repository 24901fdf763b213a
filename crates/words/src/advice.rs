//! Warnings, and a preference that lost.

use advice::{Doubt, Outweighed, Warning};

use crate::{Sentence, Words};

impl Words {
    pub fn warning(&self, warning: &Warning) -> Sentence {
        let (mut sentence, meant) = match &warning.doubt {
            Doubt::EmptyTerm => (self.sentence("advice-empty-term", &[]), &None),
            Doubt::Unsatisfiable { key } => {
                (self.sentence("advice-unsatisfiable", &[("key", key.into())]), &None)
            }
            Doubt::NotAnInteger { bound } => {
                (self.sentence("advice-not-integer", &[("bound", bound.into())]), &None)
            }
            Doubt::NoNodeHasKey { key, meant } => {
                (self.sentence("advice-no-key", &[("key", key.into())]), meant)
            }
            Doubt::NoNodeMatches { requirement, meant } => {
                (self.sentence("advice-no-node", &[("wanted", self.requirement(requirement).into())]), meant)
            }
            Doubt::NoPodMatches => (self.sentence("advice-no-pod", &[]), &None),
            Doubt::SpreadIgnoresItself => (self.sentence("advice-spread-selector", &[]), &None),
            Doubt::SharedByAll => (self.sentence("advice-shared", &[]), &None),
            Doubt::NoSuchTaint { key } => (self.sentence("advice-no-taint", &[("key", key.into())]), &None),
            Doubt::SplitToleration => (self.sentence("advice-split-toleration", &[]), &None),
        };
        if let Some(meant) = meant {
            sentence.hint = Some(self.say_with("advice-meant", &[("word", meant.into())]));
        }
        sentence
    }

    pub fn outweighed(&self, outweighed: &Outweighed) -> String {
        let args = [
            ("favourite", (&outweighed.favourite).into()),
            ("winner", (&outweighed.winner).into()),
            ("plugin", outweighed.plugin.name().into()),
            ("reward", self.plugin(outweighed.plugin, &outweighed.profile).into()),
            ("by", outweighed.by.into()),
            ("lead", outweighed.lead.into()),
        ];
        self.say_with("advice-outweighed", &args)
    }
}
