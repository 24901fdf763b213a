//! A node's tick or cross for each requirement, for a trace.

use budget::price;
use manifest::{FieldPath, Node, NodeTerm, PREFERRED, PodSpec, REQUIRED, Requirement};

use crate::plugins::Cycle;
use crate::{TermScore, TermSource};

/// One requirement against one node.
#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    /// Relative to the pod's spec.
    pub path: FieldPath,
    /// An entry of `nodeSelector` appears as `In` with one value.
    pub requirement: Requirement,
    /// From `matchFields`: it reads the node's name and not a label.
    pub on_name: bool,
    /// `None` where the node lacks the label.
    pub actual: Option<String>,
    pub holds: bool,
}

impl Check {
    fn new(path: FieldPath, requirement: Requirement, on_name: bool, node: &Node) -> Self {
        budget::charge(price::TRACED_RULE, 1);
        budget::charge(price::LOOKUP, requirement.operator.values().len());
        let actual = if on_name { Some(&node.name) } else { node.labels.get(&requirement.key) }.cloned();
        Self { holds: requirement.operator.accepts(actual.as_deref()), path, requirement, on_name, actual }
    }

    pub(super) fn of_selector(key: &str, value: &str, node: &Node) -> Self {
        let requirement = Requirement::equals(key, value);
        Self::new(FieldPath::of(&["nodeSelector"]).field(key.to_owned()), requirement, false, node)
    }
}

/// One term against one node.
#[derive(Clone, Debug, PartialEq)]
pub struct TermCheck {
    pub path: FieldPath,
    pub checks: Vec<Check>,
    /// All the checks hold, and there is at least one.
    pub holds: bool,
}

impl TermCheck {
    fn new(path: FieldPath, term: &NodeTerm, node: &Node) -> Self {
        let mut checks = Vec::new();
        for (list, rules) in
            [("matchExpressions", &term.match_expressions), ("matchFields", &term.match_fields)]
        {
            let (path, on_name) = (path.field(list), list == "matchFields");
            let rules = rules.iter().cloned().enumerate();
            checks.extend(rules.map(|(index, rule)| Check::new(path.index(index), rule, on_name, node)));
        }
        Self { holds: !checks.is_empty() && checks.iter().all(|check| check.holds), path, checks }
    }

    /// For terms that are not the pod's, and so have no path in it.
    pub(crate) fn of_others(terms: &[NodeTerm], node: &Node) -> Vec<Self> {
        terms.iter().map(|term| Self::new(FieldPath::default(), term, node)).collect()
    }

    pub fn failed(&self) -> impl Iterator<Item = &Check> {
        self.checks.iter().filter(|check| !check.holds)
    }

    pub(crate) fn failed_paths(&self) -> Vec<FieldPath> {
        let empty = self.checks.is_empty().then(|| self.path.clone());
        self.failed().map(|check| check.path.clone()).chain(empty).collect()
    }
}

pub(crate) fn selector_checks(spec: &PodSpec, node: &Node) -> Vec<Check> {
    spec.node_selector.iter().map(|(key, value)| Check::of_selector(key, value, node)).collect()
}

pub(crate) fn required_checks(spec: &PodSpec, node: &Node) -> Vec<TermCheck> {
    let path =
        |index| FieldPath::of(&["affinity", "nodeAffinity", REQUIRED, "nodeSelectorTerms"]).index(index);
    let terms = spec.node_affinity.required.iter().enumerate();
    terms.map(|(index, term)| TermCheck::new(path(index), term, node)).collect()
}

pub(crate) fn term_scores(cycle: Cycle, node: &Node) -> impl Iterator<Item = TermScore> {
    let added = cycle.profile.added_affinity.preferred.iter().map(|&(weight, ref term)| {
        let check = TermCheck::new(FieldPath::default(), term, node);
        let points = if check.holds { weight } else { 0 };
        TermScore { path: None, weight, points, source: TermSource::AddedTerm(check) }
    });
    let own = cycle.pod.spec.node_affinity.preferred.iter().enumerate().map(|(index, preference)| {
        let path = FieldPath::of(&["affinity", "nodeAffinity", PREFERRED]).index(index);
        let check = TermCheck::new(path.field("preference"), &preference.term, node);
        let weight = preference.weight.get();
        let points = if check.holds { weight } else { 0 };
        TermScore { path: Some(path), weight, points, source: TermSource::NodeTerm(check) }
    });
    own.chain(added)
}
