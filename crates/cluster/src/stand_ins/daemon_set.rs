//! A DaemonSet from its pods and the nodes that they are on.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use budget::price;
use manifest::{Node, Object, REQUIRED};
use serde_json::{Value, json};

use super::revisions::{is_behind_the_record, latest, of_revision, recorded_template, revision};
use super::template::{selector_within, template};
use super::{Pods, admitted, first_created, hold, outline};
use crate::Key;
use crate::controllers::{GENERATION_LABEL, TEMPLATE_GENERATION, daemon_spec, may_stay, should_run};
use crate::store::Store;

pub(super) fn infer(store: &Store, nodes: &[Arc<Node>], key: &Key, pods: &Pods) -> Option<Object> {
    let newest = latest(pods)?;
    let mut document = outline(key, &newest.base, first_created(pods));
    if let Some(generation) = newest.label(GENERATION_LABEL) {
        document["metadata"]["annotations"][TEMPLATE_GENERATION] = generation.into();
    }
    let recorded = recorded_template(store, key);
    let lacks_affinity = recorded.is_none();
    document["spec"]["template"] = recorded.unwrap_or_else(|| {
        template(&of_revision(pods, revision(newest)), revision(newest).unwrap_or(&key.name))
    });
    document["spec"]["selector"] = selector_within(&document["spec"]["template"], pods);
    let spec = daemon_spec(&admitted(document.clone())?)?;

    let served: BTreeSet<_> = pods.iter().filter_map(|pod| pod.daemon_node()).collect();
    let (with, mut without): (Vec<_>, Vec<_>) =
        budget::afford(price::PIECE, nodes).map(Arc::as_ref).partition(|node| served.contains(&node.name));
    without.retain(|node| should_run(&spec, node));
    if lacks_affinity && !without.is_empty() {
        document["spec"]["template"]["spec"]["affinity"]["nodeAffinity"][REQUIRED] =
            json!({"nodeSelectorTerms": [term_between(&with, &without)]});
    }
    let is_old = |pod| revision(pod) != revision(newest);
    let is_stuck = pods.iter().any(|pod| !is_old(pod) && !pod.ready);
    let would_delete = served.len() != pods.len()
        || served.len() != with.len()
        || is_behind_the_record(store, key, newest)
        || with.iter().any(|node| !may_stay(&spec, node))
        || pods.iter().any(|pod| pod.phase.is_finished() || is_old(pod) && !(is_stuck && pod.ready));
    if would_delete {
        hold(&mut document, "");
    }
    admitted(document)
}

/// A pod doesn't show its DaemonSet's required node affinity. In its place goes the shortest rule that lets the nodes
/// `with` a pod through, and none of those `without`.
fn term_between(with: &[&Node], without: &[&Node]) -> Value {
    let [kept, barred] = [with, without].map(|nodes| {
        let mut values = BTreeMap::<_, (usize, BTreeSet<_>)>::new();
        for (key, value) in budget::afford(price::ENTRY, nodes.iter().flat_map(|node| &node.labels)) {
            let (count, values) = values.entry(key).or_default();
            *count += 1;
            values.insert(value);
        }
        values
    });
    let mut rules = Vec::new();
    for (operator, own, count, other) in
        [("NotIn", &barred, without.len(), &kept), ("In", &kept, with.len(), &barred)]
    {
        for (key, (_, values)) in own.iter().filter(|(_, (labelled, _))| *labelled == count) {
            if other.get(key).is_none_or(|(_, others)| others.is_disjoint(values)) {
                rules.push((key, operator, values));
            }
        }
    }
    match rules.into_iter().min_by_key(|(_, _, values)| values.len()) {
        Some((key, operator, values)) => {
            json!({"matchExpressions": [{"key": key, "operator": operator, "values": values}]})
        }
        None => {
            let not =
                |node: &&Node| json!({"key": "metadata.name", "operator": "NotIn", "values": [node.name]});
            json!({"matchFields": without.iter().map(not).collect::<Value>()})
        }
    }
}
