//! One line of an exercise's goal, and what it asserts.

use std::fmt;

use manifest::Taint;
use serde::Deserialize;
use serde_json::Value;

use super::{NodeSet, ObjectName, Pods, Text, Written};

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Check {
    pub goal: Text,
    pub pods: Option<Pods>,
    pub namespace: Option<String>,
    pub after: String,
    pub may_fail: bool,
    pub throughout: bool,

    pub allowed: Option<NodeSet>,
    pub ranks: Vec<NodeSet>,
    pub given: Option<NodeSet>,
    pub tolerates: Vec<WrittenTaint>,
    pub repelled_by: Vec<WrittenTaint>,
    pub bound_to: Option<String>,
    pub uses: Vec<String>,
    pub avoids: Vec<String>,

    pub running: Option<Count>,
    pub pending: Option<Count>,
    pub run_on: Option<NodeSet>,
    pub covers: Option<NodeSet>,
    pub spread: Option<Spread>,
    pub fits: Option<NodeSet>,
    pub prefers: Vec<NodeSet>,
    pub undisturbed: bool,
    pub rolled_out: bool,
    pub object: Option<ObjectName>,
    pub exists: Option<bool>,
    pub has: Option<Value>,
    pub lacks: Option<Value>,
    pub pick: Option<Pick>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spread {
    pub per: String,
    pub skew: Option<usize>,
    pub over: Option<NodeSet>,
}

/// What a *predict* exercise asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pick {
    /// Every node that could take the pod.
    Feasible,
    /// The one node that gets it.
    Winner,
    /// Every node that runs one of the pods in the end.
    Running,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// And at least one.
    All,
    AtLeast(usize),
    Between(usize, usize),
}

/// `None` stands for every taint there is.
#[derive(Clone)]
pub(crate) struct WrittenTaint(pub Option<Taint>);

impl Check {
    /// Whether it asserts something of the pods' own rules, whatever the cluster.
    pub(crate) fn is_about_rules(&self) -> bool {
        self.allowed.is_some()
            || !(self.ranks.is_empty() && self.tolerates.is_empty() && self.repelled_by.is_empty())
            || !(self.uses.is_empty() && self.avoids.is_empty())
            || self.bound_to.is_some()
    }

    /// Whether it asserts something of the cluster as the answer leaves it.
    pub(crate) fn is_about_state(&self) -> bool {
        self.is_about_placed_pods() || self.fits.is_some() || !self.prefers.is_empty()
    }

    /// Whether it can tell where a manifest's pods landed. `fits` and `prefers` take them away first.
    pub(crate) fn looks_at_placed_pods(&self) -> bool {
        let takes_all_away = self.pods.is_none() && self.namespace.is_none() && self.after.is_empty();
        let about_next_pod = self.is_about_state() || self.pick == Some(Pick::Feasible);
        self.is_about_placed_pods()
            || matches!(self.pick, Some(Pick::Winner | Pick::Running))
            || about_next_pod && !takes_all_away
    }

    fn is_about_placed_pods(&self) -> bool {
        [self.running, self.pending].iter().any(Option::is_some)
            || self.run_on.is_some()
            || self.covers.is_some()
            || self.spread.is_some()
            || self.undisturbed
            || self.rolled_out
            || self.object.is_some()
    }

    /// The sets that are tried on made-up nodes.
    pub(crate) fn derived_sets(&self) -> impl Iterator<Item = &NodeSet> {
        self.allowed.iter().chain(&self.ranks).chain(&self.given)
    }

    /// The names and label values that its assertions single out.
    pub(crate) fn names(&self) -> Vec<String> {
        let over = self.spread.iter().flat_map(|spread| &spread.over);
        let own = self.run_on.iter().chain(&self.covers).chain(&self.fits).chain(&self.prefers).chain(over);
        let requirements = self.derived_sets().chain(own).flat_map(NodeSet::requirements);
        let values = requirements.flat_map(|requirement| requirement.operator.values().to_vec());
        let objects = self.object.iter().map(|object| object.name.clone());
        let parts = self.has.iter().chain(&self.lacks).map(Value::to_string);
        values.chain(objects).chain(parts).chain(self.bound_to.clone()).collect()
    }
}

impl Count {
    pub(crate) fn admits(self, count: usize, of: usize) -> bool {
        match self {
            Self::All => count == of && count > 0,
            Self::AtLeast(least) => count >= least,
            Self::Between(least, most) => (least..=most).contains(&count),
        }
    }
}

/// As it is written in a course.
impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => f.write_str("all"),
            Self::AtLeast(least) => write!(f, "{least}+"),
            Self::Between(least, most) if least == most => write!(f, "{least}"),
            Self::Between(least, most) => write!(f, "{least}-{most}"),
        }
    }
}

impl Written for Count {
    const EXPECTING: &'static str = "a count such as 3, 2+, 1-3 or all";

    fn from_text(text: &str) -> Result<Self, String> {
        let number =
            |digits: &str| digits.parse().map_err(|_| format!("`{text}` is not {}", Self::EXPECTING));
        let (least, most) = text.split_once('-').unwrap_or((text, text));
        match text.strip_suffix('+') {
            _ if text == "all" => Ok(Self::All),
            Some(least) => Ok(Self::AtLeast(number(least)?)),
            None => Ok(Self::Between(number(least)?, number(most)?)),
        }
    }
}

impl Written for WrittenTaint {
    const EXPECTING: &'static str = "a taint such as dedicated=db:NoSchedule";

    fn from_text(text: &str) -> Result<Self, String> {
        match text {
            "any" => Ok(Self(None)),
            _ => manifest::parse_taint(text).map(|taint| Self(Some(taint))),
        }
    }
}
