//! The cause behind a refusal, with where to go from there as the hint.

use advice::{Ailment, Holders, PluginState, RootCause};
use kubectl::quote;

use crate::cluster::kind_and_name;
use crate::problem::shown;
use crate::{Sentence, Words, amount};

const MOST_NAMED: usize = 3;
/// A kubelet's message about the network is about half as long.
const LONGEST_MESSAGE: usize = 400;

/// The end of a message's id, and its arguments.
type Parts = (&'static str, Vec<(&'static str, String)>);

impl Words {
    pub fn cause(&self, cause: &RootCause) -> Sentence {
        let names = |names: &[String]| self.first_of(names, MOST_NAMED);
        let classes = |known: &[String]| match known {
            [] => self.say("cause-no-classes"),
            _ => self.say_with("cause-classes", &[("classes", names(known).into())]),
        };
        let (id, args): Parts = match cause {
            RootCause::NotOffered { resource, plugin: state } => {
                let (id, args) = plugin(state);
                (id, [args, vec![("resource", shown(resource))]].concat())
            }
            RootCause::DaemonKeptOff { daemon_set, node, taint } => (
                "daemon-kept-off",
                vec![
                    ("daemon", kind_and_name(daemon_set)),
                    ("node", node.clone()),
                    ("taint", taint.to_string()),
                ],
            ),
            RootCause::Unwell { nodes, ailment, message, is_all } => {
                return self.unwell(nodes, *ailment, message.as_deref(), *is_all);
            }
            RootCause::InTransit { nodes, taint } => {
                ("in-transit", vec![("nodes", names(nodes)), ("taint", taint.to_string())])
            }
            RootCause::NoSuchClass { claim, class, known } => (
                "no-such-class",
                vec![("claim", claim.clone()), ("class", shown(class)), ("known", classes(known))],
            ),
            RootCause::NoDefaultClass { claim, known } => {
                ("no-default-class", vec![("claim", claim.clone()), ("known", classes(known))])
            }
            RootCause::TiedToDisk { claim, nodes } if nodes.is_empty() => {
                ("disk-out-of-reach", vec![("claim", claim.clone())])
            }
            RootCause::TiedToDisk { claim, nodes } => {
                ("tied-to-disk", vec![("claim", claim.clone()), ("nodes", names(nodes))])
            }
            RootCause::TiedToNode { node } => ("tied-to-node", vec![("node", node.clone())]),
            RootCause::RoomHeld(nodes) => {
                let each = nodes.iter().map(|holders| self.holders(holders));
                let all = each.reduce(|first, next| {
                    self.say_with("advice-next-sentence", &[("first", first.into()), ("next", next.into())])
                });
                ("room-held", vec![("holders", all.unwrap_or_default())])
            }
            RootCause::Leaving { pods, node } => {
                ("leaving", vec![("pods", names(pods)), ("node", node.clone())])
            }
            RootCause::OldRevision { pod, node, port } => {
                let args = [("pod", pod.clone()), ("node", node.clone())].into_iter();
                let id = if port.is_some() { "old-holds-port" } else { "old-in-the-way" };
                (id, args.chain(port.map(|port| ("port", port.to_string()))).collect())
            }
            RootCause::TooLarge { resource, requested, largest } => (
                "too-large",
                vec![
                    ("resource", shown(resource)),
                    ("requested", amount(resource, *requested)),
                    ("largest", amount(resource, *largest)),
                ],
            ),
        };
        self.sentence(
            &format!("cause-{id}"),
            &Vec::from_iter(args.into_iter().map(|(name, text)| (name, text.into()))),
        )
    }

    fn holders(&self, Holders { node, resource, pods }: &Holders) -> String {
        let each = pods.iter().map(|(pod, requested)| {
            let name = shown(&format!("{}/{}", pod.namespace, pod.name));
            self.say_with(
                "cause-holder",
                &[("pod", name.into()), ("amount", amount(resource, *requested).into())],
            )
        });
        let pods = Vec::from_iter(each).join(&self.say("cause-next-holder"));
        let args = [("node", node.into()), ("resource", shown(resource).into()), ("pods", pods.into())];
        self.say_with("cause-holders", &args)
    }

    fn unwell(&self, nodes: &[String], ailment: Ailment, message: Option<&str>, is_all: bool) -> Sentence {
        let says = |words: &str| message.is_some_and(|message| message.to_lowercase().contains(words));
        let id = match ailment {
            Ailment::NotReady if says("network plugin") || says("networkplugin") || says("cni ") => {
                "no-network-plugin"
            }
            Ailment::NotReady => "not-ready",
            Ailment::Unreachable => "unreachable",
            Ailment::MemoryPressure => "memory-pressure",
            Ailment::DiskPressure => "disk-pressure",
            Ailment::PidPressure => "pid-pressure",
            Ailment::NetworkUnavailable => "network-unavailable",
        };
        let args = [("nodes", self.first_of(nodes, MOST_NAMED).into()), ("count", nodes.len().into())];
        let Sentence { mut text, hint } = self.sentence(&format!("cause-{id}"), &args);
        if let Some(message) = message {
            let tame = message.replace('`', "'").replace(char::is_control, " ");
            let mut quoted: String = tame.chars().take(LONGEST_MESSAGE).collect();
            quoted.extend((quoted.len() < tame.len()).then_some('…'));
            let args = [
                ("cause", text.into()),
                ("condition", ailment.condition().into()),
                ("message", quoted.into()),
            ];
            text = self.say_with("cause-with-message", &args);
        }
        if is_all {
            text = self.say_with("cause-and-nothing-else", &[("cause", text.into())]);
        }
        let node = nodes.first().map(|node| quote(node)).unwrap_or_default();
        let args = [("advice", hint.unwrap_or_default().into()), ("node", node.into())];
        Sentence { text, hint: Some(self.say_with("cause-mend-the-node", &args)) }
    }
}

fn plugin(state: &PluginState) -> Parts {
    let (id, daemon_set, more) = match state {
        PluginState::NotFound => return ("plugin-not-found", Vec::new()),
        PluginState::NoPods { daemon_set, node: None } => ("plugin-has-no-node", daemon_set, None),
        PluginState::NoPods { daemon_set, node: Some(node) } => {
            ("plugin-has-no-pod", daemon_set, Some(("node", node)))
        }
        PluginState::NotOn { daemon_set, node } => ("plugin-not-on-node", daemon_set, Some(("node", node))),
        PluginState::NotReady { daemon_set, pod } => ("plugin-not-ready", daemon_set, Some(("pod", pod))),
        PluginState::Simulated { daemon_set, node } => ("plugin-simulated", daemon_set, Some(("node", node))),
        PluginState::Ready { daemon_set, pod } => ("plugin-ready", daemon_set, Some(("pod", pod))),
    };
    let named = [("plugin", kind_and_name(daemon_set)), ("namespace", daemon_set.namespace.clone())];
    (id, named.into_iter().chain(more.map(|(name, text)| (name, text.clone()))).collect())
}
