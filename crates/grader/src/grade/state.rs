//! Assertions about one state of a cluster.

use std::collections::BTreeMap;

use cluster::{Cluster, Key, PodState};
use manifest::{Object, Pod};
use placement::{NodeTrace, Plugin, Snapshot};
use serde_json::Value;

use super::rules::{barred, will_be_scheduled};
use super::subject::Subject;
use super::trial::Trial;
use super::{Example, Failure, Phase};
use crate::format::{Check, NodeSet, ObjectName, Spread};

type Running<'a> = [(&'a PodState, &'a str)];

/// `before` is the cluster at the start, and as the answer left it.
pub(super) fn hold(
    check: &Check,
    trial: &Trial,
    cluster: &Cluster,
    before: &[&Cluster],
) -> Result<(), Failure> {
    let subject = Subject::of(check, trial);
    let (snapshot, running) = (cluster.snapshot(), subject.running(cluster));
    check.object.iter().try_for_each(|name| object(check, name, cluster))?;
    counts(check, &subject, cluster)?;
    if let Some(nodes) = &check.run_on {
        run_on(nodes, &running, snapshot)?;
    }
    if let Some(nodes) = &check.covers {
        let mut wanted = snapshot.nodes().iter().filter(|info| nodes.contains(&info.node, snapshot, None));
        if let Some(info) = wanted.find(|info| running.iter().all(|(_, node)| *node != info.node.name)) {
            return Err(Failure::Uncovered { node: info.node.name.clone() });
        }
    }
    check.spread.iter().try_for_each(|wanted| spread(wanted, &running, snapshot))?;
    if check.fits.is_some() || !check.prefers.is_empty() {
        let (snapshot, pods) = subject.taken_away(cluster)?;
        pods.iter().try_for_each(|pod| choices(check, pod, &snapshot))?;
    }
    if check.undisturbed {
        before.iter().try_for_each(|earlier| undisturbed(&subject, earlier, cluster))?;
    }
    if check.rolled_out
        && let Some(maker) = subject.makers(cluster)?.iter().find(|maker| !is_rolled_out(maker))
    {
        return Err(Failure::NotRolledOut { object: ObjectName::of(maker).to_string() });
    }
    Ok(())
}

fn counts(check: &Check, subject: &Subject, cluster: &Cluster) -> Result<(), Failure> {
    let pods = subject.pods(cluster);
    let pending = pods.iter().filter(|pod| pod.phase == cluster::Phase::Pending).count();
    let running = subject.running(cluster).len();
    for (phase, expected, actual) in
        [(Phase::Running, check.running, running), (Phase::Pending, check.pending, pending)]
    {
        match expected.filter(|expected| !expected.admits(actual, pods.len())) {
            Some(_) if pods.is_empty() => return Err(subject.absence()),
            Some(expected) => return Err(Failure::Count { phase, expected, actual, total: pods.len() }),
            None => {}
        }
    }
    Ok(())
}

fn run_on(nodes: &NodeSet, running: &Running, snapshot: &Snapshot) -> Result<(), Failure> {
    let belongs =
        |pod: &Pod, node| snapshot.node(node).is_some_and(|it| nodes.contains(&it.node, snapshot, Some(pod)));
    match running.iter().find(|(pod, node)| !belongs(&pod.pod, node)) {
        Some((pod, node)) => Err(Failure::Misplaced { pod: pod.key.name.clone(), node: (*node).to_owned() }),
        None if running.is_empty() => Err(Failure::NoneRunning),
        None => Ok(()),
    }
}

fn spread(wanted: &Spread, running: &Running, snapshot: &Snapshot) -> Result<(), Failure> {
    let mut domains = BTreeMap::<_, usize>::new();
    for node in snapshot.nodes().iter().map(|info| &info.node) {
        let counts = wanted.over.as_ref().is_none_or(|over| over.contains(node, snapshot, None));
        if let Some(domain) = node.labels.get(&wanted.per).filter(|_| counts) {
            let pods = running.iter().filter(|(_, name)| *name == node.name).count();
            *domains.entry(format!("{}={domain}", wanted.per)).or_default() += pods;
        }
    }
    let mut domains: Vec<_> = domains.into_iter().collect();
    domains.sort_by_key(|(_, pods)| *pods);
    match (domains.first(), domains.last()) {
        (Some(least), Some(most)) if most.1 - least.1 > wanted.skew.unwrap_or(1) => {
            Err(Failure::Skewed { most: most.clone(), least: least.clone() })
        }
        (_, Some((_, 1..))) => Ok(()),
        _ => Err(Failure::NoneRunning),
    }
}

/// `fits` and `prefers`: what the scheduler makes of each node for the next pod.
fn choices(check: &Check, pod: &Pod, snapshot: &Snapshot) -> Result<(), Failure> {
    will_be_scheduled(pod)?;
    let nodes = placement::trace(snapshot, pod).nodes;
    let named = |trace: &NodeTrace| Example::named(&trace.node.name);
    let is_in = |trace: &NodeTrace, set: &NodeSet| set.contains(&trace.node, snapshot, None);
    if let Some(trace) =
        check.fits.as_ref().and_then(|set| nodes.iter().find(|it| it.feasible() != is_in(it, set)))
    {
        return Err(if trace.feasible() {
            Failure::Allowed(named(trace))
        } else {
            barred(named(trace), trace)
        });
    }
    let own_spread = (!pod.spec.spread.is_empty()).then_some(Plugin::PodTopologySpread);
    let plugins = [Plugin::NodeAffinity, Plugin::InterPodAffinity, Plugin::TaintToleration]
        .into_iter()
        .chain(own_spread);
    let score = |trace: &&NodeTrace| plugins.clone().map(|plugin| trace.score(plugin)).sum::<i64>();
    let mut above: Option<&NodeTrace> = None;
    for tier in 0..check.prefers.len() {
        let members =
            nodes.iter().filter(|it| check.prefers.iter().position(|set| is_in(it, set)) == Some(tier));
        let feasible = members.clone().filter(|trace| trace.feasible());
        let Some(worse) = feasible.clone().max_by_key(score) else {
            members.take(1).try_for_each(|trace| Err(barred(named(trace), trace)))?;
            continue;
        };
        if let Some(better) = above.filter(|better| score(better) <= score(&worse)) {
            let tie = score(&better) == score(&worse);
            return Err(Failure::Outranked { better: named(better).into(), worse: named(worse).into(), tie });
        }
        above = feasible.min_by_key(score);
    }
    Ok(())
}

fn undisturbed(subject: &Subject, earlier: &Cluster, now: &Cluster) -> Result<(), Failure> {
    let uid =
        |cluster: &Cluster, key: &Key| cluster.get(key).map(|pod| pod.document["metadata"]["uid"].clone());
    let running = subject.running(now);
    let lasts =
        |key: &Key| running.iter().any(|(pod, _)| *pod.key == *key) && uid(earlier, key) == uid(now, key);
    let lost = subject.running(earlier).into_iter().find(|(pod, _)| !lasts(&pod.key));
    lost.map_or(Ok(()), |(pod, _)| Err(Failure::Disturbed { pod: pod.key.name.clone() }))
}

fn is_rolled_out(maker: &Object) -> bool {
    let (spec, status) = (&maker.document["spec"], &maker.document["status"]);
    let (wanted, counters): (_, &[_]) = match maker.kind.as_str() {
        "Pod" => return status["phase"] == "Running",
        "DaemonSet" => (&status["desiredNumberScheduled"], &["updatedNumberScheduled", "numberReady"]),
        "ReplicaSet" => (&spec["replicas"], &["readyReplicas"]),
        "Job" => (&spec["parallelism"], &["ready"]),
        _ => (&spec["replicas"], &["replicas", "updatedReplicas", "readyReplicas"]),
    };
    counters.iter().all(|counter| status[counter].as_u64().unwrap_or(0) == wanted.as_u64().unwrap_or(0))
}

fn object(check: &Check, name: &ObjectName, cluster: &Cluster) -> Result<(), Failure> {
    let in_namespace = |namespace: &String| {
        check.namespace.as_ref().is_none_or(|it| it == namespace || namespace.is_empty())
    };
    let all = cluster.list(&name.kind, None);
    let found =
        all.iter().find(|object| object.meta.name == name.name && in_namespace(&object.meta.namespace));
    let object = name.to_string();
    let document = match (found, check.exists.unwrap_or(true)) {
        (None, true) => return Err(Failure::Missing { object }),
        (Some(_), false) => return Err(Failure::Remains { object }),
        (None, false) => return Ok(()),
        (Some(found), true) => &found.document,
    };
    match (&check.has, &check.lacks) {
        (Some(part), _) if !contains(document, part) => {
            Err(Failure::Lacks { object, part: part.to_string() })
        }
        (_, Some(part)) if contains(document, part) => Err(Failure::Has { object, part: part.to_string() }),
        _ => Ok(()),
    }
}

fn contains(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().all(|(name, field)| contains(&whole[name], field))
        }
        (Value::Array(items), Value::Array(wanted)) => {
            wanted.iter().all(|it| items.iter().any(|item| contains(item, it)))
        }
        _ => whole == part,
    }
}
