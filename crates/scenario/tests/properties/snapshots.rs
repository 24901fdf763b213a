//! A cluster that is written out and read back shows the same, and goes on alike.

use std::sync::Arc;

use cluster::{Cluster, Key, PodState};
use futures_lite::future::block_on;
use manifest::{FieldPath, Pod, PodSpec};
use placement::{Cause, NodeTrace, PassedRule, TermSource};
use scenario::{NodeSketch, Scenario, Session, snapshot};
use serde_json::Value;

use crate::{everything, for_each_script};

/// Mixed into each script, for the parts of a snapshot that its own commands don't reach.
const MORE: [&str; 8] = [
    "kubectl create service clusterip web --tcp=80",
    "kubectl label namespace default tier=gold",
    "kubectl set image pods -l app=web app=httpd",
    "kubectl delete service kubernetes",
    "kubectl annotate pods -l app=db controller.kubernetes.io/pod-deletion-cost=3",
    "kubectl delete events --field-selector reason=Started",
    "kubectl label namespace default tier-",
    "kubectl get all -o wide",
];

#[test]
fn a_reopened_snapshot_shows_the_same_and_goes_on_alike() {
    assert!(for_each_script(3, snapshot_is_faithful) > 100, "too few decisions were compared");
}

#[test]
fn a_daemon_set_hears_at_once_that_a_pod_it_adopted_is_bound() {
    let apply = |text: &str| format!("kubectl apply -f - <<EOF\n{text}\nEOF");
    let node = apply(&NodeSketch::new("n1").document().to_string());
    let surge = "updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}},";
    // The node is not one of its own, or has its pod already.
    for (strategy, rule) in [("", "nodeSelector: {zone: west},"), (surge, ""), ("", "")] {
        let set = apply(&format!(
            "{{apiVersion: apps/v1, kind: DaemonSet, metadata: {{name: api}}, spec: {{{strategy}
               selector: {{matchLabels: {{app: api}}}}, template: {{metadata: {{labels: {{app: api}}}},
               spec: {{{rule} containers: [{{name: app, image: nginx}}]}}}}}}}}"
        ));
        let stray = "kubectl run stray --image=nginx --labels=app=api";
        reopens_alike(&[&node, &set], &[stray]);
        reopens_alike(&[&node, &set, "poweroff n1"], &[stray, "sleep 400"]);
        reopens_alike(&[&node, &set, "poweroff n1", stray], &["kubectl label daemonset api a=b"]);
    }
}

/// Counts the decisions that it compared.
fn snapshot_is_faithful(script: &[String]) -> usize {
    let mut more = MORE.iter().copied();
    let script: Vec<_> =
        script.chunks(5).flat_map(|some| some.iter().map(String::as_str).chain(more.next())).collect();
    let mut dice = fastrand::Rng::with_seed(script.concat().len() as u64);
    let (before, after) = script.split_at(dice.usize(script.len() / 3..=script.len()));
    reopens_alike(before, after)
}

/// Takes a snapshot between the two lists of commands. Counts the decisions that it compared.
fn reopens_alike(before: &[&str], after: &[&str]) -> usize {
    let mut original = block_on(Session::open(Scenario::default())).unwrap();
    before.iter().for_each(|command| _ = block_on(original.run(command)));
    let start = block_on(snapshot(original.cluster()));
    let mut reopened =
        block_on(Session::open(Scenario { start: start.clone(), ..Scenario::default() })).unwrap();
    assert_eq!(block_on(snapshot(reopened.cluster())), start);
    let compared = assert_alike(original.cluster(), reopened.cluster());
    // The events of what is gone are not in a snapshot.
    for command in ["kubectl describe all,nodes"].iter().chain(after).filter(|it| !it.contains("events")) {
        let [one, other] = [&mut original, &mut reopened].map(|session| {
            let outcome = &block_on(session.run(command)).outcome;
            format!("{} {}{}", outcome.status, outcome.stdout, outcome.stderr)
        });
        assert_eq!(one, other, "{command}");
    }
    compared + assert_alike(original.cluster(), reopened.cluster())
}

fn assert_alike(one: &Cluster, other: &Cluster) -> usize {
    let (objects, others) = (documents(one), documents(other));
    objects.iter().zip(&others).for_each(|(one, other)| assert_eq!(one, other));
    let state = |it: &Cluster| {
        (it.now(), it.next_deadline(), it.notices(), it.departures().cloned().collect::<Vec<_>>())
    };
    assert_eq!((objects.len(), state(one)), (others.len(), state(other)));
    for (pod, twin) in one.pods().zip(other.pods()) {
        let shown = |it: &PodState| {
            (it.pod.clone(), it.workload.clone(), it.evicted_at, it.collected_at(), it.failure.clone())
        };
        assert_eq!(shown(pod), shown(twin));
        let explained = |pod: &PodState| {
            let decided = pod.decision.clone()?;
            let trace = placement::trace(&decided.moment.snapshot(), &decided.pod);
            let nodes: Vec<_> = trace.nodes.into_iter().map(verdict).collect();
            Some((decided.outcome, decided.at, decided.pod, trace.best, trace.error, nodes))
        };
        assert_eq!(explained(pod), explained(twin), "{}", pod.key.name);
    }
    one.pods().filter(|pod| pod.decision.is_some()).count()
}

/// Without what a snapshot leaves out on purpose.
fn documents(cluster: &Cluster) -> Vec<Value> {
    let objects = everything(cluster).1.into_iter().filter(|object| object.kind != "Event");
    let with_events = objects.flat_map(|object| [cluster.events(&Key::of(&object)), vec![object]].concat());
    let applied =
        FieldPath::of(&["metadata", "annotations", "kubectl.kubernetes.io/last-applied-configuration"]);
    let document = |object: Arc<manifest::Object>| {
        let mut document = object.document.clone();
        if object.kind == "ControllerRevision" {
            applied.remove(&mut document);
        }
        document
    };
    with_events.map(document).collect()
}

/// Other pods count by their names and labels, and what they say in no particular order.
fn verdict(mut trace: NodeTrace) -> (NodeTrace, Vec<String>) {
    let outline = |pod: &mut Arc<Pod>| Arc::make_mut(pod).spec = Arc::<PodSpec>::default();
    let mut lines = Vec::new();
    for mut refusal in trace.refusals.drain(..) {
        if let Cause::Avoids { pod, .. }
        | Cause::AvoidedBy { pod, .. }
        | Cause::HostPort { holder: pod, .. } = &mut refusal.cause
        {
            outline(pod);
        }
        lines.push(format!("{refusal:?}"));
    }
    for mut score in trace.preferences.drain(..) {
        if let TermSource::OtherPod { pod, .. } = &mut score.source {
            outline(pod);
        }
        lines.push(format!("{score:?}"));
    }
    for rule in &mut trace.passed_rules {
        if let PassedRule::Companion { pod, .. } = rule {
            outline(pod);
        }
    }
    lines.sort();
    (trace, lines)
}
