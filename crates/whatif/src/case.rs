//! The question: what happens, and to which nodes.

use std::collections::{BTreeMap, BTreeSet};

use cluster::Cluster;
use manifest::{LabelSelector, Node, ZONE_LABEL, parse_selector};

/// Names one node where a selector is expected, as in `node/worker1`.
pub const NODE_PREFIX: &str = "node/";
/// What a zone's label may be called, the likeliest first.
pub const ZONE_KEYS: [&str; 3] = [ZONE_LABEL, "failure-domain.beta.kubernetes.io/zone", "zone"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The machines stop at the same moment and stay off. Their Node objects remain.
    Lose,
    /// `kubectl drain --ignore-daemonsets --delete-emptydir-data --force`, of all the nodes at once.
    Drain,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Nodes {
    Named(String),
    Matching(LabelSelector),
}

/// The nodes that go together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// What [`Nodes::parse`] takes for these nodes.
    pub selector: String,
    pub nodes: BTreeSet<String>,
}

impl Case {
    /// The zone, if that is all that the selector asks for.
    pub fn zone(&self) -> Option<&str> {
        let (key, value) = self.selector.split_once('=')?;
        (ZONE_KEYS.contains(&key) && !value.is_empty() && !value.contains([',', '='])).then_some(value)
    }
}

impl Nodes {
    /// `node/NAME`, or the argument of `kubectl get -l`. The error is in kubectl's words.
    pub fn parse(text: &str) -> Result<Self, String> {
        match text.trim().strip_prefix(NODE_PREFIX) {
            Some(name) => Ok(Self::Named(name.into())),
            None => parse_selector(text).map(Self::Matching),
        }
    }

    /// One case of all these nodes, or one for each value that they have of the label `each`. No case is empty.
    pub fn cases(&self, cluster: &Cluster, each: Option<&str>) -> Vec<Case> {
        let mut cases = BTreeMap::<_, BTreeSet<String>>::new();
        for node in cluster.snapshot().nodes().iter().map(|info| &info.node) {
            let value = each.and_then(|key| node.labels.get(key));
            if self.has(node) && value.is_some() == each.is_some() {
                cases.entry(value).or_default().insert(node.name.clone());
            }
        }
        cases.into_iter().map(|(value, nodes)| Case { selector: self.text(each.zip(value)), nodes }).collect()
    }

    fn has(&self, node: &Node) -> bool {
        match self {
            Self::Named(name) => *name == node.name,
            Self::Matching(selector) => selector.matches(&node.labels),
        }
    }

    fn text(&self, label: Option<(&str, &String)>) -> String {
        match self {
            Self::Named(name) => format!("{NODE_PREFIX}{name}"),
            Self::Matching(selector) => {
                let mut selector = selector.clone();
                selector.match_labels.extend(label.map(|(key, value)| (key.into(), value.clone())));
                selector.to_string()
            }
        }
    }
}
