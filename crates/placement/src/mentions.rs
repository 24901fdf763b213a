//! From a pod's rules to the labels and nodes that they speak of.

use manifest::{FieldPath, NodeTerm, PodSpec, REQUIRED, Segment};

use crate::{NodeTrace, TermCheck, TermSource, Trace};

/// The node labels that the pod's rules read, each once: selector, node affinity, then topology keys.
pub fn node_label_keys(spec: &PodSpec) -> Vec<&str> {
    let affinity = &spec.node_affinity;
    let terms = affinity.required.iter().chain(affinity.preferred.iter().map(|preference| &preference.term));
    let expressions = terms.flat_map(|term: &NodeTerm| &term.match_expressions).map(|rule| &rule.key);
    distinct(spec.node_selector.keys().chain(expressions).map(String::as_str).chain(topology_keys(spec)))
}

/// The `topologyKey`s of the pod's affinity, anti-affinity and spread constraints, each once.
pub fn topology_keys(spec: &PodSpec) -> Vec<&str> {
    let terms = [&spec.pod_affinity, &spec.pod_anti_affinity].into_iter().flat_map(|rules| {
        rules.required.iter().chain(rules.preferred.iter().map(|preference| &preference.term))
    });
    let spread = spec.spread.iter().map(|constraint| &constraint.topology_key);
    distinct(terms.map(|term| &term.topology_key).chain(spread).map(String::as_str))
}

pub(crate) fn distinct<'a>(keys: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut found = Vec::new();
    for key in keys {
        if !found.contains(&key) {
            found.push(key);
        }
    }
    found
}

impl Trace {
    /// The nodes that satisfy the innermost rule around `path`, which is relative to the pod's spec. `None` where
    /// the path is in no rule.
    pub fn matching(&self, path: &FieldPath) -> Option<Vec<usize>> {
        let mut matching = Vec::new();
        for (index, node) in self.nodes.iter().enumerate() {
            if satisfies(node, &self.spec, path)? {
                matching.push(index);
            }
        }
        Some(matching)
    }
}

fn satisfies(node: &NodeTrace, spec: &PodSpec, path: &FieldPath) -> Option<bool> {
    let within = |fields| path.starts_with(&FieldPath::of(fields));
    let item = |fields: &[&'static str]| match path.0.get(fields.len()) {
        Some(&Segment::Index(index)) if path.starts_with(&FieldPath::of(fields)) => Some(index),
        _ => None,
    };
    let in_term = |term: &TermCheck| {
        term.checks.iter().find(|check| path.starts_with(&check.path)).map_or(term.holds, |check| check.holds)
    };

    if within(&["nodeSelector"]) {
        let entry = node.selector.iter().find(|check| check.path == *path);
        return Some(entry.map_or(node.selector.iter().all(|check| check.holds), |check| check.holds));
    }
    if within(&["affinity", "nodeAffinity", REQUIRED]) {
        let term = node.required.iter().find(|term| path.starts_with(&term.path));
        return Some(term.map_or(node.required.iter().any(|term| term.holds), in_term));
    }
    if within(&["nodeName"]) {
        return Some(spec.node_name.as_ref() == Some(&node.node.name));
    }
    if let Some(index) = item(&["tolerations"]) {
        let toleration = spec.tolerations.get(index)?;
        return Some(node.node.taints.iter().any(|taint| toleration.tolerates(taint)));
    }
    if let Some(score) =
        node.preferences.iter().find(|c| c.path.as_ref().is_some_and(|p| path.starts_with(p)))
    {
        return Some(match &score.source {
            TermSource::NodeTerm(term) => in_term(term),
            _ => score.points > 0 || (score.points == 0 && score.weight < 0),
        });
    }
    let is_filter = item(&["topologySpreadConstraints"])
        .is_some_and(|i| spec.spread.get(i).is_some_and(|c| c.hard))
        || item(&["volumes"]).is_some_and(|i| spec.volumes.iter().any(|volume| volume.index == i))
        || item(&["affinity", "podAffinity", REQUIRED]).is_some()
        || item(&["affinity", "podAntiAffinity", REQUIRED]).is_some();
    let mut at_fault = node.refusals.iter().flat_map(|refusal| refusal.paths());
    is_filter.then(|| !at_fault.any(|rule| path.starts_with(&rule)))
}
