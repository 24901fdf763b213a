//! A fix: what to change, what else that does, and what its trial showed.

use advice::{
    AdmissionRemedy, Caution, ClaimChange, Fate, Fix, Fixes, Lack, Remedy, Rule, Setting, StorageRemedy,
};
use cluster::{Key, Kind};
use manifest::Owner;

use crate::cluster::kind_and_name;
use crate::problem::shown;
use crate::{Arg, Sentence, Words};

const MOST_NAMED: usize = 4;

/// The end of a message's id, and its arguments.
type Parts = (&'static str, Vec<(&'static str, Arg<'static>)>);

fn text(value: &dyn ToString) -> Arg<'static> {
    value.to_string().into()
}

impl Words {
    /// What to change, with what happened in the trial as the hint.
    pub fn fix(&self, fix: &Fix) -> Sentence {
        let mut change = self.remedies(&fix.remedies);
        let mut args = vec![("node", text(&fix.node)), ("count", fix.still_pending.into())];
        let id = match &fix.plugin {
            Some(plugin) => {
                args.extend([
                    ("plugin", text(&kind_and_name(&plugin.daemon_set))),
                    ("resource", text(&plugin.resource)),
                ]);
                change = self.say_with("advice-for-plugin", &[&args[..], &[("fix", change.into())]].concat());
                match (plugin.is_helper, plugin.is_all) {
                    (true, _) => "advice-tried-plugin-helper",
                    (false, true) => "advice-tried-plugin",
                    (false, false) => "advice-tried-plugin-and-more",
                }
            }
            None if fix.remedies.iter().any(Remedy::is_fewer_replicas) => {
                if fix.was_refused {
                    "advice-tried-none-refused"
                } else {
                    "advice-tried-fewer"
                }
            }
            // The name of a node that only the trial has would mean nothing.
            None if !fix.stand_ins.is_empty() => "advice-tried-new-node",
            None => "advice-tried",
        };
        if let Some(caution) = self.cautions(fix) {
            change =
                self.say_with("advice-with-caution", &[("fix", change.into()), ("caution", caution.into())]);
        }
        let hint = self.about_the_trial(fix).into_iter().fold(self.say_with(id, &args), |first, next| {
            self.say_with("advice-next-sentence", &[("first", first.into()), ("next", next.into())])
        });
        Sentence { text: change, hint: Some(hint) }
    }

    /// What else came of it, and where it may differ from the real cluster.
    fn about_the_trial(&self, fix: &Fix) -> Vec<String> {
        let mut sentences = Vec::new();
        if fix.also_placed > 0 {
            sentences.push(self.say_with("advice-also-placed", &[("count", fix.also_placed.into())]));
        }
        sentences.extend(fix.lacked.iter().map(|lack| {
            self.say(match lack {
                Lack::OtherPods => "advice-lacked-pods",
                Lack::NodeDetails => "advice-lacked-node-details",
                Lack::NeighbourDetails => "advice-lacked-neighbour-details",
                Lack::OwnAffinity => "advice-lacked-affinity",
            })
        }));
        if let Some(workload) = &fix.inferred {
            sentences
                .push(self.say_with("advice-on-inferred", &[("workload", text(&kind_and_name(workload)))]));
        }
        sentences.extend(fix.may_be_paused().then(|| self.say("advice-may-be-paused")));
        sentences
    }

    /// A fix's commands as they are copied, under a comment for each harm that they may do.
    pub fn fix_script(&self, fix: &Fix) -> String {
        let harms = fix.cautions.iter().filter(|caution| caution.is_about_harm());
        let comments = harms.map(|caution| format!("# {}", self.caution(caution).replace('`', "")));
        comments.chain(fix.commands.iter().cloned()).collect::<Vec<_>>().join("\n")
    }

    /// Why there is no fix to offer, and each change that was tried in vain. `None` if there is one.
    pub fn no_fix(&self, fixes: &Fixes) -> Option<(String, Vec<String>)> {
        let why = match fixes {
            _ if !fixes.found.is_empty() => return None,
            _ if fixes.untried => self.say("advice-untried"),
            _ if fixes.fits_already => self.say("advice-fits-already"),
            Fixes { placed_anyway: Some(node), .. } => {
                self.say_with("advice-placed-anyway", &[("node", node.into())])
            }
            _ if !fixes.not_enough.is_empty() => self.say("advice-none-enough"),
            _ if !fixes.causes.is_empty() => self.say("advice-none-to-try"),
            _ => self.say("advice-none-to-offer"),
        };
        Some((why, fixes.not_enough.iter().map(|plan| self.remedies(plan)).collect()))
    }

    fn cautions(&self, fix: &Fix) -> Option<String> {
        let each: Vec<_> = fix.cautions.iter().map(|caution| self.caution(caution)).collect();
        (!each.is_empty()).then(|| each.join(&self.say("advice-then")))
    }

    /// On one line, whatever the names hold, since it is also a comment in a script.
    fn caution(&self, caution: &Caution) -> String {
        let owner = |Owner { kind, name }: &Owner| {
            vec![("owner", text(&shown(&format!("{}/{name}", kind.to_lowercase()))))]
        };
        let (id, args): Parts = match caution {
            Caution::Remakes(Key { kind: Kind::Job, name, .. }) => ("deletes-job", vec![("job", text(name))]),
            Caution::Remakes(Key { kind: Kind::PersistentVolumeClaim, .. }) => ("remakes-claim", vec![]),
            Caution::Remakes(pod) => ("deletes-pod", vec![("pod", text(&pod.name))]),
            Caution::DeletesPending => ("deletes-pending", vec![]),
            Caution::OnlyThisPod(by) => ("only-this-pod", owner(by)),
            Caution::Managed(by) => ("managed", owner(by)),
            Caution::ClaimTemplate => ("claim-template", vec![]),
            Caution::Restarts(count) => ("restarts", vec![("count", (*count).into())]),
            Caution::FewRunning { least: 0, .. } => ("downtime", vec![]),
            Caution::FewRunning { least, wanted } => {
                ("few-running", vec![("least", (*least).into()), ("wanted", (*wanted).into())])
            }
            Caution::StrategyStays => ("strategy-stays", vec![]),
            Caution::Crowds { node, count, placed } => (
                if count == placed { "crowds-all" } else { "crowds" },
                vec![("node", text(node)), ("count", (*count).into()), ("placed", (*placed).into())],
            ),
            Caution::RepeatsWork => ("repeats-work", vec![]),
            Caution::Resumes => ("resumes", vec![]),
            Caution::GatedOnPurpose => ("gated-on-purpose", vec![]),
            Caution::Interrupts(workloads) => {
                let names = Vec::from_iter(workloads.iter().map(kind_and_name));
                ("interrupts", vec![("workloads", self.first_of(&names, MOST_NAMED).into())])
            }
            Caution::BudgetsUnchecked => ("budgets-unchecked", vec![]),
            Caution::Evicts(pods, fate) => {
                let id = match fate {
                    Fate::Replaced => "evicts-replaced",
                    Fate::Stranded => "evicts-stranded",
                    Fate::Lost => "evicts-lost",
                };
                (id, vec![("pods", self.pod_list(pods).into()), ("count", pods.len().into())])
            }
            Caution::OldData => ("old-data", vec![]),
            Caution::NoMachine => ("no-machine", vec![]),
            Caution::LabelMustBeTrue => ("label-must-be-true", vec![]),
            Caution::CordonedOnPurpose => ("cordoned-on-purpose", vec![]),
            Caution::KeptForOthers => ("kept-for-others", vec![]),
            Caution::OpensNode => ("opens-node", vec![]),
            Caution::UsageUnknown => ("usage-unknown", vec![]),
            Caution::PortCloses => ("port-closes", vec![]),
            Caution::EveryClaim => ("every-claim", vec![]),
            Caution::NeedsHandler => ("needs-handler", vec![]),
        };
        self.say_with(&format!("advice-{id}"), &args)
    }

    fn pod_list(&self, pods: &[Key]) -> String {
        self.first_of(
            &Vec::from_iter(pods.iter().map(|pod| format!("{}/{}", pod.namespace, pod.name))),
            MOST_NAMED,
        )
    }

    fn remedies(&self, remedies: &[Remedy]) -> String {
        remedies.iter().map(|remedy| self.remedy(remedy)).collect::<Vec<_>>().join(&self.say("advice-then"))
    }

    fn remedy(&self, remedy: &Remedy) -> String {
        let label = |node, key, value| vec![("node", text(node)), ("key", text(key)), ("value", text(value))];
        let (id, args): Parts = match remedy {
            Remedy::Respell { from, to, .. } => ("respell", vec![("from", text(from)), ("to", text(to))]),
            Remedy::NoSurge { unavailable, surges } => {
                (if *surges { "no-surge" } else { "more-unavailable" }, vec![("count", text(unavailable))])
            }
            Remedy::FewerReplicas { to } => ("fewer-replicas", vec![("count", (*to).into())]),
            Remedy::AddNode { like, but_with: None } => ("add-node", vec![("node", text(like))]),
            Remedy::AddNode { like, but_with: Some((key, value)) } => {
                ("add-node-with", label(like, key, value))
            }
            Remedy::AddLabelledNode { like, key, value } => ("add-labelled-node", label(like, key, value)),
            Remedy::Storage(remedy) => storage(remedy),
            Remedy::Admission(remedy) => self.admission(remedy),
            Remedy::HonorTaints { .. } => ("honor-taints", vec![]),
            Remedy::AllNamespaces { .. } => ("all-namespaces", vec![]),
            Remedy::Uncordon { node } => ("uncordon", vec![("node", text(node))]),
            Remedy::Label { node, key, value } => ("label", label(node, key, value)),
            Remedy::Tolerate { taint } => ("tolerate", vec![("taint", text(taint))]),
            Remedy::LowerRequest { resource, to } => {
                ("lower", vec![("resource", text(resource)), ("to", text(to))])
            }
            Remedy::LowerRequestOf { container, resource, from, to } => (
                "lower-one",
                vec![
                    ("container", text(container)),
                    ("resource", text(resource)),
                    ("from", text(from)),
                    ("to", text(to)),
                ],
            ),
            Remedy::StateAmounts(settings) => ("state-amounts", self.settings(settings)),
            Remedy::BoundAmounts(settings) => ("bound-amounts", self.settings(settings)),
            Remedy::DropHostPort { port } => ("drop-host-port", vec![("port", text(port))]),
            Remedy::Prioritise { class, value } => {
                ("prioritise", vec![("class", text(class)), ("value", text(value))])
            }
            Remedy::MoveOff { node, pods } => {
                ("move-off", vec![("node", text(node)), ("pods", self.pod_list(pods).into())])
            }
            Remedy::Ungate { gates, .. } => (
                "ungate",
                vec![("gates", self.first_of(gates, MOST_NAMED).into()), ("count", gates.len().into())],
            ),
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

    fn admission(&self, remedy: &AdmissionRemedy) -> Parts {
        match remedy {
            AdmissionRemedy::RaiseQuota { quota, hard } => {
                let hard = Vec::from_iter(hard.iter().map(|(name, to)| format!("{name}: {to}")));
                ("raise-quota", vec![("quota", text(&quota.name)), ("settings", self.list(&hard).into())])
            }
            AdmissionRemedy::CreatePriorityClass { name } => {
                ("create-priority-class", vec![("class", text(name))])
            }
            AdmissionRemedy::CreateRuntimeClass { name } => {
                ("create-runtime-class", vec![("class", text(name))])
            }
        }
    }

    fn settings(&self, settings: &[Setting]) -> Vec<(&'static str, Arg<'static>)> {
        let of_container = |own: &[Setting]| {
            let amounts =
                Vec::from_iter(own.iter().map(|it| format!("{}.{}: {}", it.list, it.resource, it.to)));
            let container = own.first().map(|it| it.container.clone()).unwrap_or_default();
            self.say_with(
                "advice-amounts-of",
                &[("amounts", self.list(&amounts).into()), ("container", container.into())],
            )
        };
        let each = settings.chunk_by(|one, other| one.container == other.container).map(of_container);
        vec![("settings", Vec::from_iter(each).join(&self.say("advice-next-container")).into())]
    }
}

fn storage(remedy: &StorageRemedy) -> Parts {
    match remedy {
        StorageRemedy::CreateClaim { claim, class } => {
            ("create-claim", vec![("claim", text(&claim.name)), ("class", text(class))])
        }
        StorageRemedy::FreeVolume { volume } => ("free-volume", vec![("volume", text(volume))]),
        StorageRemedy::MakeDefault { class } => ("make-default", vec![("class", text(class))]),
        StorageRemedy::CopyClass { like, name } => {
            ("copy-class", vec![("class", text(name)), ("like", text(like))])
        }
        StorageRemedy::ChangeClaim { claim, change } => {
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
    }
}
