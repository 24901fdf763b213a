//! Rules that are valid and probably not what was meant.

use budget::price;
use manifest::{FieldPath, NodeTerm, Operator, PREFERRED, Pod, PodTerm, REQUIRED, Requirement, Toleration};
use placement::{Snapshot, term_picks};

use crate::values::{meant_key, meant_value, operators_on, satisfying};

/// For one pod. A page draws each, and a pod can have thousands of rules.
const MOST_WARNINGS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    /// Relative to the pod's spec.
    pub path: FieldPath,
    pub doubt: Doubt,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// A node term with no requirement, which matches no node.
    EmptyTerm,
    /// No value of the key meets all that the term asks of it.
    Unsatisfiable {
        key: String,
    },
    /// The bound of `Gt` or `Lt` is no integer.
    NotAnInteger {
        bound: String,
    },
    NoNodeHasKey {
        key: String,
        meant: Option<String>,
    },
    NoNodeMatches {
        requirement: Requirement,
        meant: Option<String>,
    },
    /// A term about pods picks none, not even its own pod.
    NoPodMatches,
    /// A spread constraint doesn't count its own pod.
    SpreadIgnoresItself,
    /// A preference that every node able to take the pod meets, so it ranks none above another.
    SharedByAll,
    NoSuchTaint {
        key: String,
    },
    /// `- key: k` then `- operator: Exists`: one dash too many, and the second tolerates every taint.
    SplitToleration,
}

pub fn warnings(snapshot: &Snapshot, pod: &Pod) -> Vec<Warning> {
    let mut search = Search { snapshot, pod, found: Vec::new() };
    search.node_rules();
    search.pod_rules();
    search.tolerations();
    search.found
}

struct Search<'a> {
    snapshot: &'a Snapshot,
    pod: &'a Pod,
    found: Vec<Warning>,
}

impl Search<'_> {
    fn warn(&mut self, path: FieldPath, doubt: Doubt) {
        if self.found.len() < MOST_WARNINGS {
            self.found.push(Warning { path, doubt });
        }
    }

    /// Pays for holding one more rule against so many nodes or pods.
    fn goes_on(&self, count: usize) -> bool {
        self.found.len() < MOST_WARNINGS && budget::allows(price::LOOKUP, count)
    }

    fn node_rules(&mut self) {
        let spec = &self.pod.spec;
        let selector = spec.selector_requirements();
        for requirement in &selector {
            self.requirement(FieldPath::of(&["nodeSelector"]).field(requirement.key.clone()), requirement);
        }
        let affinity = FieldPath::of(&["affinity", "nodeAffinity"]);
        for (index, term) in spec.node_affinity.required.iter().enumerate() {
            self.node_term(affinity.field(REQUIRED).field("nodeSelectorTerms").index(index), term, &selector);
        }
        let allowed = self.snapshot.nodes().iter().map(|info| &info.node);
        let allowed = allowed.filter(|node| placement::matches_node(spec, node));
        for (index, preference) in spec.node_affinity.preferred.iter().enumerate() {
            let (path, term) = (affinity.field(PREFERRED).index(index), &preference.term);
            self.node_term(path.field("preference"), term, &[]);
            let on_labels = term.match_fields.is_empty() && !term.match_expressions.is_empty();
            let mut met =
                allowed.clone().map(|node| term.match_expressions.iter().all(|r| r.matches(&node.labels)));
            if on_labels && met.clone().nth(1).is_some() && met.all(|met| met) {
                self.warn(path, Doubt::SharedByAll);
            }
        }
    }

    /// `also` must hold together with the term.
    fn node_term(&mut self, path: FieldPath, term: &NodeTerm, also: &[Requirement]) {
        let rules = &term.match_expressions;
        if rules.is_empty() && term.match_fields.is_empty() {
            return self.warn(path, Doubt::EmptyTerm);
        }
        for (index, rule) in rules.iter().enumerate() {
            if !self.goes_on(index) {
                return;
            }
            let path = path.field("matchExpressions").index(index);
            let so_far = operators_on(&rule.key, also.iter().chain(&rules[..=index]));
            match &rule.operator {
                Operator::Gt(bound) | Operator::Lt(bound) if bound.parse::<i64>().is_err() => {
                    return self.warn(path, Doubt::NotAnInteger { bound: bound.clone() });
                }
                _ if satisfying(&so_far).is_none() => {
                    return self.warn(path, Doubt::Unsatisfiable { key: rule.key.clone() });
                }
                _ => self.requirement(path, rule),
            }
        }
    }

    fn requirement(&mut self, path: FieldPath, requirement: &Requirement) {
        let (snapshot, key) = (self.snapshot, &requirement.key);
        if !self.goes_on(snapshot.nodes().len()) {
            return;
        }
        let matched = snapshot.nodes().iter().any(|info| requirement.matches(&info.node.labels));
        if !matched && (requirement.operator.accepts(None) || self.key_exists(path.clone(), key)) {
            let meant = match &requirement.operator {
                Operator::In(values) => values.iter().find_map(|value| meant_value(snapshot, key, value)),
                _ => None,
            };
            self.warn(path, Doubt::NoNodeMatches { requirement: requirement.clone(), meant });
        }
    }

    /// Warns if it doesn't.
    fn key_exists(&mut self, path: FieldPath, key: &str) -> bool {
        let exists = self.snapshot.nodes().iter().any(|info| info.node.labels.contains_key(key));
        if !exists && self.goes_on(self.snapshot.nodes().len()) {
            self.warn(path, Doubt::NoNodeHasKey { key: key.into(), meant: meant_key(self.snapshot, key) });
        }
        exists
    }

    fn pod_rules(&mut self) {
        let spec = &self.pod.spec;
        for (field, rules) in
            [("podAffinity", &spec.pod_affinity), ("podAntiAffinity", &spec.pod_anti_affinity)]
        {
            let path = FieldPath::of(&["affinity", field]);
            for (index, term) in rules.required.iter().enumerate() {
                self.pod_term(path.field(REQUIRED).index(index), term);
            }
            for (index, preference) in rules.preferred.iter().enumerate() {
                self.pod_term(path.field(PREFERRED).index(index).field("podAffinityTerm"), &preference.term);
            }
        }
        for (index, constraint) in spec.spread.iter().enumerate() {
            let path = FieldPath::of(&["topologySpreadConstraints"]).index(index);
            self.key_exists(path.field("topologyKey"), &constraint.topology_key);
            let selector = constraint.selector.as_ref().filter(|selector| !selector.is_empty());
            if !selector.is_some_and(|selector| selector.matches(&self.pod.meta.labels)) {
                self.warn(path.field("labelSelector"), Doubt::SpreadIgnoresItself);
            }
        }
    }

    fn pod_term(&mut self, path: FieldPath, term: &PodTerm) {
        self.key_exists(path.field("topologyKey"), &term.topology_key);
        let bound = self.snapshot.nodes().iter().flat_map(|info| &info.pods).map(|pod| &**pod);
        if !std::iter::once(self.pod)
            .chain(budget::afford(price::LOOKUP, bound))
            .any(|other| term_picks(self.snapshot, self.pod, term, other))
        {
            self.warn(path.field("labelSelector"), Doubt::NoPodMatches);
        }
    }

    fn tolerations(&mut self) {
        let tolerations = &self.pod.spec.tolerations;
        let taints = self.snapshot.nodes().iter().flat_map(|info| &info.node.taints);
        for (index, toleration) in tolerations.iter().enumerate() {
            if !self.goes_on(self.snapshot.nodes().len()) {
                return;
            }
            let path = FieldPath::of(&["tolerations"]).index(index);
            let bare_key =
                |before: &Toleration| before.value.as_deref() == Some("") && before.effect.is_none();
            match &toleration.key {
                None if tolerations[..index].last().is_some_and(bare_key) => {
                    self.warn(path, Doubt::SplitToleration)
                }
                // These come and go with a node's health.
                Some(key) if key.starts_with("node.kubernetes.io/") => {}
                Some(key) if !taints.clone().any(|taint| toleration.tolerates(taint)) => {
                    self.warn(path, Doubt::NoSuchTaint { key: key.clone() });
                }
                _ => {}
            }
        }
    }
}
