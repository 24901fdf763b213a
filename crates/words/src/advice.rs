//! Warnings, fixes, and a preference that lost.

use advice::{ClaimChange, Doubt, Fix, Fixes, Outweighed, Remedy, Rule, StorageRemedy, Warning};

use crate::{Arg, Sentence, Words};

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

    /// What to change, with what happened in the trial as the hint.
    pub fn fix(&self, fix: &Fix) -> Sentence {
        let mut text = self.remedies(&fix.remedies);
        if let Some(caution) = self.caution(fix) {
            text = self.say_with("advice-with-caution", &[("fix", text.into()), ("caution", caution.into())]);
        }
        let id = if fix.remedies.iter().any(Remedy::is_fewer_replicas) {
            "advice-tried-fewer"
        } else {
            "advice-tried"
        };
        let args = [("node", (&fix.node).into()), ("count", fix.still_pending.into())];
        Sentence { text, hint: Some(self.say_with(id, &args)) }
    }

    /// A fix's commands as they are copied. One that does more to a real cluster than it seems says so.
    pub fn fix_script(&self, fix: &Fix) -> String {
        let comment = self.caution(fix).map(|caution| format!("# {}", caution.replace('`', "")));
        comment.into_iter().chain(fix.commands.iter().cloned()).collect::<Vec<_>>().join("\n")
    }

    fn caution(&self, fix: &Fix) -> Option<String> {
        let adds_a_node = fix.remedies.iter().any(|remedy| matches!(remedy, Remedy::AddNode { .. }));
        let deletes =
            fix.deletes.as_ref().map(|pod| self.say_with("advice-deletes-pod", &[("pod", pod.into())]));
        let of_storage = fix.remedies.iter().find_map(|remedy| match remedy {
            Remedy::Storage(StorageRemedy::ChangeClaim { .. }) if fix.text.is_none() => {
                Some("advice-remakes-claim")
            }
            Remedy::Storage(StorageRemedy::FreeVolume { .. }) => Some("advice-old-data"),
            _ => None,
        });
        let others = of_storage.into_iter().chain(adds_a_node.then_some("advice-no-machine"));
        let cautions: Vec<_> = deletes.into_iter().chain(others.map(|id| self.say(id))).collect();
        (!cautions.is_empty()).then(|| cautions.join(&self.say("advice-then")))
    }

    /// Why there is no fix to offer, and each change that was tried in vain. `None` if there is one.
    pub fn no_fix(&self, fixes: &Fixes) -> Option<(String, Vec<String>)> {
        let id = match fixes {
            _ if !fixes.found.is_empty() => return None,
            _ if fixes.fits_already => "advice-fits-already",
            _ if fixes.not_enough.is_empty() => "advice-none-to-offer",
            _ => "advice-none-enough",
        };
        Some((self.say(id), fixes.not_enough.iter().map(|plan| self.remedies(plan)).collect()))
    }

    fn remedies(&self, remedies: &[Remedy]) -> String {
        remedies.iter().map(|remedy| self.remedy(remedy)).collect::<Vec<_>>().join(&self.say("advice-then"))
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

    fn remedy(&self, remedy: &Remedy) -> String {
        let text = |value: &dyn ToString| Arg::from(value.to_string());
        let (id, args) = match remedy {
            Remedy::Respell { from, to, .. } => ("respell", vec![("from", text(from)), ("to", text(to))]),
            Remedy::NoSurge { unavailable } => ("no-surge", vec![("count", text(unavailable))]),
            Remedy::FewerReplicas { to } => ("fewer-replicas", vec![("count", (*to).into())]),
            Remedy::AddNode { like, but_with: None } => ("add-node", vec![("node", text(like))]),
            Remedy::AddNode { like, but_with: Some((key, value)) } => {
                ("add-node-with", vec![("node", text(like)), ("key", text(key)), ("value", text(value))])
            }
            Remedy::Storage(StorageRemedy::CreateClaim { claim, class }) => {
                ("create-claim", vec![("claim", text(&claim.name)), ("class", text(class))])
            }
            Remedy::Storage(StorageRemedy::FreeVolume { volume }) => {
                ("free-volume", vec![("volume", text(volume))])
            }
            Remedy::Storage(StorageRemedy::ChangeClaim { claim, change }) => {
                let setting = match change {
                    ClaimChange::Class(class) if class.is_empty() => "storageClassName: \"\"".into(),
                    ClaimChange::Class(class) => format!("storageClassName: {class}"),
                    ClaimChange::Size(size) => format!("storage: {size}"),
                    ClaimChange::AccessModes(modes) => {
                        format!(
                            "accessModes: [{}]",
                            Vec::from_iter(modes.iter().map(|mode| mode.name())).join(", ")
                        )
                    }
                };
                ("change-claim", vec![("claim", text(&claim.name)), ("setting", setting.into())])
            }
            Remedy::HonorTaints { .. } => ("honor-taints", vec![]),
            Remedy::AllNamespaces { .. } => ("all-namespaces", vec![]),
            Remedy::Uncordon { node } => ("uncordon", vec![("node", text(node))]),
            Remedy::Label { node, key, value } => {
                ("label", vec![("node", text(node)), ("key", text(key)), ("value", text(value))])
            }
            Remedy::Tolerate { taint } => ("tolerate", vec![("taint", text(taint))]),
            Remedy::LowerRequest { resource, to } => {
                ("lower", vec![("resource", text(resource)), ("to", text(to))])
            }
            Remedy::Relax(Rule::NodeSelector) => ("relax-selector", vec![]),
            Remedy::Relax(Rule::NodeAffinity) => ("relax", vec![("field", "nodeAffinity".into())]),
            Remedy::Relax(Rule::PodAffinity(_)) => ("relax", vec![("field", "podAffinity".into())]),
            Remedy::Relax(Rule::PodAntiAffinity(_)) => ("relax", vec![("field", "podAntiAffinity".into())]),
            Remedy::Relax(Rule::Spread(_)) => ("relax-spread", vec![]),
            Remedy::Unlabel { node, key } => ("unlabel", vec![("node", text(node)), ("key", text(key))]),
            Remedy::Untaint { node, taint } => {
                ("untaint", vec![("node", text(node)), ("taint", text(taint))])
            }
        };
        self.say_with(&format!("advice-fix-{id}"), &args)
    }
}
