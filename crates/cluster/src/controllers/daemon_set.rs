//! DaemonSets: one pod for each node that the template may run on, placed there by the scheduler.

use std::sync::Arc;

use manifest::{Effect, Node, PodSpec, REQUIRED, Strategy, Taint, Toleration};
use serde_json::Value;

use super::revisions::{REVISION_LABEL, Revision};
use super::spawn::Recruit;
use super::{Subject, scaled};
use crate::document::{annotation, counters, generation, items, map, push};
use crate::{Cluster, PodState};

pub(crate) const TEMPLATE_GENERATION: &str = "deprecated.daemonset.template.generation";

/// The taints that a DaemonSet's pods tolerate unasked. The last only goes for a pod on the host's network.
const TOLERATED: [(&str, Effect); 7] = [
    ("node.kubernetes.io/not-ready", Effect::NoExecute),
    ("node.kubernetes.io/unreachable", Effect::NoExecute),
    ("node.kubernetes.io/disk-pressure", Effect::NoSchedule),
    ("node.kubernetes.io/memory-pressure", Effect::NoSchedule),
    ("node.kubernetes.io/pid-pressure", Effect::NoSchedule),
    ("node.kubernetes.io/unschedulable", Effect::NoSchedule),
    ("node.kubernetes.io/network-unavailable", Effect::NoSchedule),
];

fn tolerated(subject: &Subject) -> &'static [(&'static str, Effect)] {
    let on_host_network = subject.object.document["spec"]["template"]["spec"]["hostNetwork"] == true;
    &TOLERATED[..TOLERATED.len() - usize::from(!on_host_network)]
}

/// A node, and the DaemonSet's pods for it, oldest first.
struct Post<'a> {
    node: &'a str,
    should_run: bool,
    /// A `NoSchedule` taint keeps a new pod away, but lets one stay.
    may_stay: bool,
    pods: &'a [&'a PodState],
    /// The oldest of the present revision and of any other, terminating ones aside.
    new: Option<&'a PodState>,
    old: Option<&'a PodState>,
}

/// What one look at a DaemonSet comes to.
#[derive(Default)]
struct Plan<'a> {
    create: Vec<&'a str>,
    delete: Vec<&'a PodState>,
}

impl Plan<'_> {
    fn is_empty(&self) -> bool {
        self.create.is_empty() && self.delete.is_empty()
    }
}

fn node_of(pod: &PodState) -> &str {
    pod.node.as_deref().or(pod.record.target.as_deref()).unwrap_or_default()
}

fn post<'a>(node: &'a Node, spec: &PodSpec, pods: &'a [&'a PodState], revision: &str) -> Post<'a> {
    let matches =
        spec.node_name.as_ref().is_none_or(|name| *name == node.name) && placement::matches_node(spec, node);
    let repels =
        |effect| node.taints.iter().any(|taint: &Taint| taint.effect == effect && !spec.tolerates(taint));
    let may_stay = matches && !repels(Effect::NoExecute);
    let oldest = |is_new| {
        pods.iter()
            .copied()
            .find(|pod| !pod.terminating && (pod.label(REVISION_LABEL) == Some(revision)) == is_new)
    };
    let should_run = may_stay && !repels(Effect::NoSchedule);
    Post { node: &node.name, should_run, may_stay, pods, new: oldest(true), old: oldest(false) }
}

impl Cluster {
    pub(super) fn sync_daemon_set(&mut self, subject: &Subject, strategy: Strategy) -> Option<u64> {
        let revisions = self.revisions(subject);
        let revision = revisions.last()?;
        let mut spec = subject.workload.template.clone();
        let toleration = |&(key, effect): &(&str, _)| Toleration {
            key: Some(key.into()),
            effect: Some(effect),
            ..Toleration::default()
        };
        spec.tolerations.extend(tolerated(subject).iter().map(toleration));

        let (nodes, owned) = (self.snapshot.nodes().to_vec(), self.store.pods_of(subject.key));
        let mut pods: Vec<_> = owned.iter().map(Arc::as_ref).collect();
        pods.sort_by_key(|pod| (node_of(pod), pod.record.serial));
        let posts: Vec<_> = (nodes.iter().map(|info| &*info.node))
            .map(|node| {
                let from = &pods[pods.partition_point(|pod| *node_of(pod) < *node.name)..];
                post(
                    node,
                    &spec,
                    &from[..from.iter().take_while(|pod| node_of(pod) == node.name).count()],
                    &revision.id,
                )
            })
            .collect();

        let (now, desired) = (self.clock.now, posts.iter().filter(|post| post.should_run).count() as i64);
        let is_available = |pod: &PodState| pod.is_available(subject.min_ready, now);
        let (surge, unavailable) = match strategy {
            Strategy::RollingUpdate { max_surge, max_unavailable } => {
                (scaled(max_surge, desired, true), scaled(max_unavailable, desired, true).max(1))
            }
            _ => (0, 0),
        };
        let mut plan = staff(&posts, surge > 0, self.is_stopped(subject.key), &is_available);
        let has_no_node =
            |pod: &&PodState| pod.node.is_none() && !pod.terminating && !self.machines.exists(node_of(pod));
        plan.delete.extend(pods.iter().copied().filter(has_no_node));
        if plan.is_empty() && surge > 0 {
            plan = surge_update(&posts, surge, &is_available);
        } else if plan.is_empty() && unavailable > 0 {
            plan = replace_update(&posts, unavailable, &is_available);
        }

        self.put_status(subject.key, status(subject, &posts, &revision.id, &is_available));
        plan.delete.iter().for_each(|pod| self.dismiss(subject.key, &pod.key));
        if !plan.create.is_empty() {
            // A refusal is told in an event, and a DaemonSet has no condition for it.
            _ = self.spawn(subject, &template(subject, revision), &mut plan.create.into_iter().map(recruit));
        }
        self.prune_revisions(subject, &revisions, &revision.id);
        self.next_available(subject)
    }
}

/// The pods to make and delete so that each node has the one that it should.
fn staff<'a>(
    posts: &[Post<'a>],
    surges: bool,
    is_stopped: bool,
    is_available: &dyn Fn(&PodState) -> bool,
) -> Plan<'a> {
    let mut plan = Plan::default();
    for post in posts {
        if post.should_run && post.pods.is_empty() {
            plan.create.push(post.node);
        }
        let is_superseded = |old: &PodState| post.new.is_some_and(|new| !old.ready || is_available(new));
        let kept = match (post.new, post.old) {
            (Some(new), Some(old)) if !surges => {
                [Some(if old.record.serial < new.record.serial { old } else { new }), None]
            }
            (new, old) => [new, old.filter(|old| !is_superseded(old))],
        };
        let stays = |pod: &PodState| {
            let is_kept = kept.iter().flatten().any(|kept| kept.key == pod.key);
            post.may_stay && is_kept && (is_stopped || !pod.phase.is_finished())
        };
        plan.delete.extend(post.pods.iter().filter(|pod| !pod.terminating && !stays(pod)));
    }
    plan
}

/// Deletes old pods for as long as no more than `most` nodes are without an available one.
fn replace_update<'a>(posts: &[Post<'a>], most: i64, is_available: &dyn Fn(&PodState) -> bool) -> Plan<'a> {
    let (mut plan, mut candidates, mut unavailable) = (Plan::default(), Vec::new(), 0);
    for post in posts.iter().filter(|post| post.should_run || !post.pods.is_empty()) {
        match (post.new, post.old) {
            (Some(new), None) => unavailable += i64::from(!is_available(new)),
            (None, Some(old)) if is_available(old) => candidates.push(old),
            (new, old) => {
                plan.delete.extend(old.filter(|_| new.is_none()));
                unavailable += 1;
            }
        }
    }
    plan.delete.extend(candidates.into_iter().take((most - unavailable).max(0) as usize));
    plan
}

/// Adds new pods beside old ones, on no more than `most` nodes at a time.
fn surge_update<'a>(posts: &[Post<'a>], most: i64, is_available: &dyn Fn(&PodState) -> bool) -> Plan<'a> {
    let (mut plan, mut candidates, mut surging) = (Plan::default(), Vec::new(), 0);
    for post in posts {
        match (post.new, post.old) {
            (_, None) => {}
            (Some(_), Some(_)) => surging += 1,
            (None, Some(old)) if !post.should_run => plan.delete.extend(is_available(old).then_some(old)),
            (None, Some(old)) if is_available(old) => candidates.push(post.node),
            (None, Some(_)) => plan.create.push(post.node),
        }
    }
    plan.create.extend(candidates.into_iter().take((most - surging).max(0) as usize));
    plan
}

fn status(
    subject: &Subject,
    posts: &[Post],
    revision: &str,
    is_available: &dyn Fn(&PodState) -> bool,
) -> Value {
    let wanted = || posts.iter().filter(|post| post.should_run);
    let count = |counts: &dyn Fn(&PodState) -> bool| {
        wanted().filter(|post| post.pods.first().is_some_and(|pod| counts(pod))).count() as i64
    };
    let (desired, available) = (wanted().count() as i64, count(is_available));
    let misplaced = posts.iter().filter(|post| !post.should_run && !post.pods.is_empty()).count();
    counters(
        &[
            ("desiredNumberScheduled", desired),
            ("currentNumberScheduled", count(&|_| true)),
            ("numberMisscheduled", misplaced as i64),
            ("numberReady", count(&|pod| pod.ready)),
            ("observedGeneration", generation(subject.object)),
        ],
        &[
            ("updatedNumberScheduled", count(&|pod| pod.label(REVISION_LABEL) == Some(revision))),
            ("numberAvailable", available),
            ("numberUnavailable", desired - available),
        ],
    )
}

fn template(subject: &Subject, revision: &Revision) -> Value {
    let mut template = revision.template();
    template["metadata"]["labels"]["pod-template-generation"] =
        annotation(subject.object, TEMPLATE_GENERATION).into();
    for (key, effect) in tolerated(subject) {
        let added = map(&[("key", key), ("operator", "Exists"), ("effect", effect.name())]);
        let is_same =
            |own: &Value| ["key", "operator", "effect"].iter().all(|field| own[field] == added[field]);
        match items(&template["spec"]["tolerations"]).iter().position(is_same) {
            Some(position) => template["spec"]["tolerations"][position] = added,
            None => push(&mut template["spec"], "tolerations", added),
        }
    }
    template
}

/// The pod's required node affinity is replaced by one that names its node.
fn recruit(node: &str) -> Recruit {
    let (mut overlay, mut term) = (Value::Null, Value::Null);
    let mut on_name = map(&[("key", "metadata.name"), ("operator", "In")]);
    push(&mut on_name, "values", node.into());
    push(&mut term, "matchFields", on_name);
    push(&mut overlay["spec"]["affinity"]["nodeAffinity"][REQUIRED], "nodeSelectorTerms", term);
    Recruit { overlay: Some(overlay), target: Some(node.into()), ..Recruit::default() }
}
