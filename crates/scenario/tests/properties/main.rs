//! What holds after any list of actions. `PODPLACE_SEEDS=5000` tries more lists than a usual run has time for.
#![cfg(test)]

mod commands;
mod dumps;
mod snapshots;

use std::collections::BTreeSet;
use std::panic::catch_unwind;
use std::sync::Arc;

use cluster::{Cluster, Key, Outcome, PodState};
use futures_lite::future::block_on;
use manifest::{Effect, Object};
use placement::Decision;
use scenario::{Scenario, Session};

use commands::Commands;

const SEEDS: u64 = 60;
const COMMANDS: usize = 40;

/// Holds a property against the scripts of the first seeds, and gives the sum of its counts. A script that fails
/// is cut down to the commands that matter.
fn for_each_script(share: u64, property: fn(&[String]) -> usize) -> usize {
    let seeds = std::env::var("PODPLACE_SEEDS").map_or(SEEDS, |seeds| seeds.parse().unwrap());
    let check = |seed| {
        let mut script = Commands(fastrand::Rng::with_seed(seed)).script(COMMANDS);
        catch_unwind(|| property(&script)).unwrap_or_else(|_| {
            for place in (0..script.len()).rev() {
                let shorter = [&script[..place], &script[place + 1..]].concat();
                if catch_unwind(|| property(&shorter)).is_err() {
                    script = shorter;
                }
            }
            panic!("seed {seed} fails with:\n{}", script.join("\n"))
        })
    };
    (0..seeds / share).map(check).sum()
}

fn everything(cluster: &Cluster) -> (u64, Vec<Arc<Object>>) {
    let kinds = cluster.kinds().into_iter().chain(["Event".into()]);
    (cluster.now(), kinds.flat_map(|kind| cluster.list(&kind, None)).collect())
}

#[test]
fn a_settled_cluster_keeps_the_rules() {
    assert!(for_each_script(1, rules_hold_after_each_command) > 1000, "too few decisions were checked");
}

#[test]
fn replay_gives_the_same_state_and_undo_the_one_before() {
    assert!(for_each_script(4, history_is_faithful) > 100, "too few commands changed anything");
}

/// Counts the decisions that it checked.
fn rules_hold_after_each_command(script: &[String]) -> usize {
    let (mut session, mut checked) = (block_on(Session::open(Scenario::default())).unwrap(), 0);
    for command in script {
        let before = session.cluster().now();
        block_on(session.run(command));
        let cluster = session.cluster();
        assert!(!cluster.clone().step(1), "there is work left");
        the_scheduler_sees_the_pods_that_hold_room(cluster);
        workloads_have_the_pods_that_they_count(cluster);
        for pod in cluster.pods().filter(|pod| pod.is_active()) {
            no_pod_outstays_a_taint(cluster, pod);
            let is_new = pod.decision.as_ref().is_some_and(|decided| decided.at >= before);
            match pod.outcome() {
                Some(Outcome::Placed { node, .. }) if is_new => it_went_to_a_best_feasible_node(pod, node),
                Some(Outcome::Preempted { victims, .. }) => {
                    assert!(victims.iter().all(|victim| victim.spec.priority < pod.pod.spec.priority));
                }
                Some(Outcome::Pending { .. }) => it_still_fits_nowhere(cluster, pod),
                _ => continue,
            }
            checked += 1;
        }
    }
    checked
}

fn it_went_to_a_best_feasible_node(pod: &PodState, node: &str) {
    let decided = pod.decision.as_ref().unwrap();
    let trace = placement::trace(&decided.moment.snapshot(), &decided.pod);
    let chosen = trace.nodes.iter().position(|traced| traced.node.name == node).unwrap();
    assert_eq!(trace.nodes[chosen].refusals, [], "{}", pod.key.name);
    assert!(trace.best.contains(&chosen) && pod.node.as_deref() == Some(node), "{}", pod.key.name);
}

fn it_still_fits_nowhere(cluster: &Cluster, pod: &PodState) {
    let decision = placement::schedule(cluster.snapshot(), &pod.pod, &[]);
    assert!(!matches!(decision, Decision::Place { .. }), "{} was not tried again", pod.key.name);
}

fn no_pod_outstays_a_taint(cluster: &Cluster, pod: &PodState) {
    let node = pod.node.as_ref().and_then(|node| cluster.snapshot().node(node));
    let mut taints = node.iter().flat_map(|info| &info.node.taints);
    assert!(
        taints.all(|taint| taint.effect != Effect::NoExecute || pod.pod.spec.tolerates(taint)),
        "{}",
        pod.key.name
    );
    assert!(pod.evicted_at.is_none_or(|at| at > cluster.now()), "{}", pod.key.name);
}

fn the_scheduler_sees_the_pods_that_hold_room(cluster: &Cluster) {
    for info in cluster.snapshot().nodes() {
        let mut seen: Vec<_> = info.pods.iter().map(|pod| &pod.meta.name).collect();
        seen.sort();
        let is_here = |pod: &&PodState| pod.node.as_ref().or(pod.nominated.as_ref()) == Some(&info.node.name);
        let holders = cluster.pods().filter(is_here).filter(|pod| !pod.phase.is_finished());
        assert_eq!(seen, holders.map(|pod| &pod.key.name).collect::<Vec<_>>(), "on {}", info.node.name);
    }
}

fn workloads_have_the_pods_that_they_count(cluster: &Cluster) {
    let mut owners = BTreeSet::new();
    for owner in
        ["ReplicaSet", "StatefulSet", "DaemonSet", "Job"].iter().flat_map(|kind| cluster.list(kind, None))
    {
        let owns = |pod: &&PodState| {
            pod.pod
                .meta
                .controller
                .as_ref()
                .is_some_and(|it| (&it.kind, &it.name) == (&owner.kind, &owner.meta.name))
        };
        let pods: Vec<_> = cluster.pods().filter(owns).collect();
        let active = pods.iter().filter(|pod| pod.is_active()).count() as u64;
        let (spec, status, key) = (&owner.document["spec"], &owner.document["status"], Key::of(&owner));
        let counted = |field: &str| status[field].as_u64().unwrap_or(0);
        match &*owner.kind {
            "ReplicaSet" => {
                assert_eq!(counted("replicas"), active, "{key:?}");
                let is_excused = !cluster.notices().is_empty() || status["conditions"].is_array();
                assert!(is_excused || spec["replicas"] == active, "{key:?}");
            }
            "StatefulSet" => {
                let ready = pods.iter().filter(|pod| pod.ready).count();
                assert_eq!(
                    [counted("replicas"), counted("readyReplicas")],
                    [pods.len(), ready].map(|count| count as u64),
                    "{key:?}"
                );
            }
            "DaemonSet" => assert!(
                counted("currentNumberScheduled") + counted("numberMisscheduled") <= pods.len() as u64,
                "{key:?}"
            ),
            _ => assert_eq!(counted("active"), active, "{key:?}"),
        }
        owners.insert((key.kind.to_string(), key.name));
    }
    for pod in cluster.pods().filter(|pod| !pod.terminating) {
        let owner = pod.pod.meta.controller.clone();
        assert!(
            owner.is_none_or(|owner| owners.contains(&(owner.kind, owner.name))),
            "{} has lost its owner",
            pod.key.name
        );
    }
}

/// Counts the commands that changed the cluster.
fn history_is_faithful(script: &[String]) -> usize {
    let mut session = block_on(Session::open(Scenario::default())).unwrap();
    let mut states = vec![everything(session.cluster())];
    for command in script {
        let changed = block_on(session.run(command)).changed;
        let state = everything(session.cluster());
        if changed {
            states.push(state)
        } else {
            assert!(Some(&state) == states.last(), "`{command}` changed something")
        }
    }
    let replayed = block_on(Session::open(session.scenario())).unwrap();
    assert!(Some(&everything(replayed.cluster())) == states.last(), "the replay differs");
    for state in states.iter().rev().skip(1) {
        session.undo();
        assert!(everything(session.cluster()) == *state, "undo differs at {} s", state.0);
    }
    session.go_to(script.len());
    assert!(Some(&everything(session.cluster())) == states.last(), "redo differs");
    states.len()
}
