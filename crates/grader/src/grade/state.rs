//! Assertions about one state of a cluster.

use std::collections::BTreeMap;
use std::sync::Arc;

use cluster::{Cluster, Key, PodState};
use manifest::{Object, Pod};
use placement::{NodeTrace, Plugin, Snapshot};

use super::rules::{surprise, will_be_scheduled};
use super::subject::{Subject, is_running};
use super::{Example, Failure, Phase, parts};
use crate::Count;
use crate::format::{Check, NodeSet, ObjectName, Spread, State};

type Running<'a> = [(&'a PodState, &'a str)];

/// `before` is the cluster at the start, and as the answer left it.
pub(super) fn evaluate(
    check: &Check,
    subject: &Subject,
    cluster: &Cluster,
    before: &[&Cluster],
) -> Result<(), Failure> {
    let (snapshot, running) = (cluster.snapshot(), subject.running(cluster));
    let earlier = last_step_began(check, cluster, before);
    let find = |name| named_object(name, check.namespace.as_deref(), cluster);
    let allows_none = check.states().any(|state| matches!(state, State::Running(Count::AtLeast(0))));
    check.states().try_for_each(|state| match state {
        State::Exists { object, has, lacks } => match find(object) {
            Some(found) => parts::evaluate(&found, has.as_ref(), lacks.as_ref()),
            None => Err(Failure::missing(object, check.namespace.as_deref(), cluster)),
        },
        State::Absent(object) => {
            find(object).map_or(Ok(()), |_| Err(Failure::Remains { object: object.to_string() }))
        }
        State::Running(expected) => count(Phase::Running, *expected, subject, cluster),
        State::Pending(expected) => count(Phase::Pending, *expected, subject, cluster),
        State::RunOn(_) if running.is_empty() && allows_none => Ok(()),
        State::RunOn(nodes) => run_on(nodes, &running, snapshot),
        State::Covers(nodes) => covers(nodes, &running, snapshot),
        State::Spread(wanted) => spread(wanted, &running, snapshot),
        State::Fits(nodes) => each_next_pod(subject, cluster, earlier, &|next| next.fits(nodes)),
        State::Prefers(tiers) => each_next_pod(subject, cluster, earlier, &|next| next.prefers(tiers)),
        State::Undisturbed => before.iter().try_for_each(|earlier| undisturbed(subject, earlier, cluster)),
        State::RolledOut => match subject.makers(cluster)?.iter().find(|maker| !is_rolled_out(maker)) {
            Some(maker) => Err(Failure::NotRolledOut { object: ObjectName::of(maker).to_string() }),
            None => Ok(()),
        },
    })
}

/// The cluster before the check's own commands, or if it has none before the answer.
pub(super) fn last_step_began<'a>(
    check: &Check,
    cluster: &'a Cluster,
    before: &[&'a Cluster],
) -> &'a Cluster {
    if check.after.is_empty() { before.first() } else { before.last() }.copied().unwrap_or(cluster)
}

fn named_object(name: &ObjectName, namespace: Option<&str>, cluster: &Cluster) -> Option<Arc<Object>> {
    let in_namespace = |key: &Key| namespace.is_none_or(|it| it == key.namespace || key.namespace.is_empty());
    let keys = cluster.keys(&name.kind, None);
    cluster.get(keys.iter().find(|key| key.name == name.name && in_namespace(key))?)
}

fn count(phase: Phase, expected: Count, subject: &Subject, cluster: &Cluster) -> Result<(), Failure> {
    let pods = subject.pods(cluster);
    let actual = match phase {
        Phase::Running => subject.running(cluster).len(),
        Phase::Pending => pods.iter().filter(|pod| pod.phase == cluster::Phase::Pending).count(),
    };
    match pods.len() {
        total if expected.admits(actual, total) => Ok(()),
        0 => Err(subject.absence(cluster)),
        total => Err(Failure::Count { phase, expected, actual, total }),
    }
}

fn run_on(nodes: &NodeSet, running: &Running, snapshot: &Snapshot) -> Result<(), Failure> {
    for (pod, node) in running {
        let host = snapshot.node(node).map(|info| &info.node);
        if !host.is_some_and(|host| nodes.contains(host, snapshot, Some(&pod.pod))) {
            let why = host.and_then(|host| nodes.objection(host, snapshot, &pod.pod));
            return Err(Failure::Misplaced { pod: pod.key.name.clone(), node: (*node).to_owned(), why });
        }
    }
    if running.is_empty() { Err(Failure::NoneRunning) } else { Ok(()) }
}

fn covers(nodes: &NodeSet, running: &Running, snapshot: &Snapshot) -> Result<(), Failure> {
    let mut wanted = snapshot.nodes().iter().filter(|info| nodes.contains(&info.node, snapshot, None));
    let bare = wanted.find(|info| running.iter().all(|(_, node)| *node != info.node.name));
    bare.map_or(Ok(()), |info| Err(Failure::Uncovered { node: info.node.name.clone() }))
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

/// What the scheduler makes of each node for the next pod, with the others of its kind taken away.
struct NextPod<'a> {
    pod: &'a Pod,
    snapshot: &'a Snapshot,
    nodes: Vec<NodeTrace>,
}

fn each_next_pod(
    subject: &Subject,
    cluster: &Cluster,
    earlier: &Cluster,
    assertion: &dyn Fn(&NextPod) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let snapshot = subject.taken_away(cluster, earlier);
    subject.next_pods(cluster)?.iter().try_for_each(|pod| {
        will_be_scheduled(pod, &snapshot)?;
        assertion(&NextPod { pod, snapshot: &snapshot, nodes: placement::trace(&snapshot, pod).nodes })
    })
}

fn named(trace: &NodeTrace) -> Example {
    Example::named(&trace.node.name)
}

impl NextPod<'_> {
    fn is_in(&self, trace: &NodeTrace, set: &NodeSet) -> bool {
        set.contains(&trace.node, self.snapshot, None)
    }

    fn fits(&self, set: &NodeSet) -> Result<(), Failure> {
        let surprising = self.nodes.iter().find(|it| it.feasible() != self.is_in(it, set));
        surprising.map_or(Ok(()), |trace| Err(surprise(named(trace), trace)))
    }

    fn prefers(&self, tiers: &[NodeSet]) -> Result<(), Failure> {
        let own_spread = (!self.pod.spec.spread.is_empty()).then_some(Plugin::PodTopologySpread);
        let plugins = [Plugin::NodeAffinity, Plugin::InterPodAffinity, Plugin::TaintToleration]
            .into_iter()
            .chain(own_spread);
        let score = |trace: &&NodeTrace| plugins.clone().map(|plugin| trace.score(plugin)).sum::<i64>();
        let mut above: Option<&NodeTrace> = None;
        for tier in 0..tiers.len() {
            let members =
                self.nodes.iter().filter(|it| tiers.iter().position(|set| self.is_in(it, set)) == Some(tier));
            let feasible = members.clone().filter(|trace| trace.feasible());
            let Some(worse) = feasible.clone().max_by_key(score) else {
                members.take(1).try_for_each(|trace| Err(surprise(named(trace), trace)))?;
                continue;
            };
            if let Some(better) = above.filter(|better| score(better) <= score(&worse)) {
                let tie = score(&better) == score(&worse);
                return Err(Failure::Outranked {
                    better: named(better).into(),
                    worse: named(worse).into(),
                    tie,
                });
            }
            above = feasible.min_by_key(score);
        }
        Ok(())
    }
}

fn undisturbed(subject: &Subject, earlier: &Cluster, now: &Cluster) -> Result<(), Failure> {
    let uid =
        |cluster: &Cluster, key: &Key| cluster.get(key).map(|pod| pod.document["metadata"]["uid"].clone());
    let lasts = |key: &Key| now.pod(key).is_some_and(is_running) && uid(earlier, key) == uid(now, key);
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
