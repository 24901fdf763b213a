//! DaemonSets: one pod for each node that the template may run on, placed there by the scheduler.

use std::ops::Range;
use std::sync::Arc;

use manifest::{Effect, Node, Object, PodSpec, REQUIRED, Strategy, Toleration};
use serde_json::Value;

use super::dismiss;
use super::next_available;
use super::pod_index::pod_index;
use super::pod_index::{Judge, Mark, Occupants, PodIndex};
use super::revisions::prune_revisions;
use super::revisions::revisions;
use super::revisions::{REVISION_LABEL, Revision};
use super::spawn::Recruit;
use super::spawn::spawn;
use super::{Subject, scaled};
use crate::document::{annotation, counters, generation, items, map, push};
use crate::handle::Handle;
use crate::{PodState, stand_ins};

pub(crate) const TEMPLATE_GENERATION: &str = "deprecated.daemonset.template.generation";
/// On a pod: the [`TEMPLATE_GENERATION`] of its DaemonSet when it was made.
pub(crate) const GENERATION_LABEL: &str = "pod-template-generation";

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

fn tolerated(on_host_network: bool) -> &'static [(&'static str, Effect)] {
    &TOLERATED[..TOLERATED.len() - usize::from(!on_host_network)]
}

fn is_on_host_network(daemon_set: &Object) -> bool {
    daemon_set.document["spec"]["template"]["spec"]["hostNetwork"] == true
}

fn toleration(&(key, effect): &(&str, Effect)) -> Value {
    map(&[("key", key), ("operator", "Exists"), ("effect", effect.name())])
}

pub(crate) fn is_tolerated_unasked(given: &Value, on_host_network: bool) -> bool {
    tolerated(on_host_network).iter().any(|taint| toleration(taint) == *given)
}

/// A DaemonSet's template, with the tolerations that its pods will be given.
pub(crate) fn daemon_spec(daemon_set: &Object) -> Option<PodSpec> {
    let mut spec = daemon_set.pod_spec()?.clone();
    for &(key, effect) in tolerated(is_on_host_network(daemon_set)) {
        spec.tolerations.push(Toleration {
            key: Some(key.into()),
            effect: Some(effect),
            ..Toleration::default()
        });
    }
    Some(spec)
}

fn repels(node: &Node, spec: &PodSpec, effect: Effect) -> bool {
    node.taints.iter().any(|taint| taint.effect == effect && !spec.tolerates(taint))
}

pub(crate) fn may_stay(spec: &PodSpec, node: &Node) -> bool {
    spec.node_name.as_ref().is_none_or(|name| *name == node.name)
        && placement::matches_node(spec, node)
        && !repels(node, spec, Effect::NoExecute)
}

/// A `NoSchedule` taint keeps a new pod away, but lets one stay.
pub(crate) fn should_run(spec: &PodSpec, node: &Node) -> bool {
    may_stay(spec, node) && !repels(node, spec, Effect::NoSchedule)
}

/// The slot of the pods whose node is missing.
const NOWHERE: u32 = u32::MAX;

/// What a DaemonSet asks for. Its slots are the positions of the nodes.
struct Fleet<'a> {
    nodes: &'a [Arc<Node>],
    /// With the tolerations that its pods will be given.
    spec: PodSpec,
    revision: &'a str,
    surges: bool,
    is_stopped: bool,
    min_ready: u64,
    now: u64,
}

/// A node, and the DaemonSet's pods for it.
struct Post<'a> {
    should_run: bool,
    /// The oldest pod of the present revision and of any other, terminating ones aside.
    new: Option<&'a Arc<PodState>>,
    old: Option<&'a Arc<PodState>>,
    /// The pods that have no place there.
    unwanted: Vec<&'a Arc<PodState>>,
}

impl Fleet<'_> {
    fn is_available(&self, pod: &PodState) -> bool {
        pod.is_available(self.min_ready, self.now)
    }

    fn is_updated(&self, pod: &PodState) -> bool {
        pod.label(REVISION_LABEL) == Some(self.revision)
    }

    fn post<'a>(&self, slot: u32, pods: &'a Occupants) -> Post<'a> {
        let staying = || pods.iter().filter(|pod| !pod.terminating);
        let Some(node) = self.nodes.get(slot as usize) else {
            // Those that were bound are left to the collector of pods.
            let unwanted = staying().filter(|pod| pod.node.is_none()).collect();
            return Post { should_run: false, new: None, old: None, unwanted };
        };
        let may_stay = may_stay(&self.spec, node);
        let [new, old] = [true, false].map(|is_new| staying().find(|pod| self.is_updated(pod) == is_new));
        let is_superseded = |old: &PodState| new.is_some_and(|new| !old.ready || self.is_available(new));
        let kept =
            if self.surges { [new, old.filter(|old| !is_superseded(old))] } else { [staying().next(), None] };
        let stays = |pod: &&Arc<PodState>| {
            let is_kept = kept.iter().flatten().any(|kept| kept.key == pod.key);
            may_stay && is_kept && (self.is_stopped || !pod.phase.is_finished())
        };
        let unwanted = staying().filter(|pod| !stays(pod)).collect();
        Post { should_run: may_stay && !repels(node, &self.spec, Effect::NoSchedule), new, old, unwanted }
    }
}

impl Judge for Fleet<'_> {
    fn slots(&self) -> Range<u32> {
        0..self.nodes.len() as u32
    }

    fn slot_of(&self, pod: &PodState) -> Option<u32> {
        let node = pod.daemon_node()?;
        Some(self.nodes.binary_search_by(|known| known.name.cmp(node)).map_or(NOWHERE, |slot| slot as u32))
    }

    fn judge(&self, slot: u32, pods: &Occupants, mark: &mut dyn FnMut(Mark, bool)) {
        let Post { should_run, new, old, unwanted } = self.post(slot, pods);
        mark(Mark::Wanted, should_run);
        mark(Mark::Due, should_run && pods.is_empty() || !unwanted.is_empty());
        if let Some(pod) = pods.first().filter(|_| should_run) {
            mark(Mark::Filled, true);
            mark(Mark::Ready, pod.ready);
            mark(Mark::Available, self.is_available(pod));
            mark(Mark::Updated, self.is_updated(pod));
        }
        if slot == NOWHERE || !should_run && pods.is_empty() {
            return;
        }
        mark(Mark::Surplus, !should_run);
        let serves = new.xor(old).is_some_and(|only| self.is_available(only));
        mark(Mark::Unwell, if self.surges { new.and(old).is_some() } else { !serves });
        if new.is_none() && old.is_some() {
            mark(Mark::Outdated, serves);
            mark(Mark::Urgent, !serves && (should_run || !self.surges));
        }
    }
}

pub(super) fn sync(api: &mut Handle, subject: &Subject, strategy: Strategy) -> Option<u64> {
    let revisions = revisions(api, subject);
    let revision = revisions.last()?;
    let (spec, is_held) = (daemon_spec(subject.object)?, stand_ins::held(subject.object).is_some());
    let (surges, pace) = match strategy {
        Strategy::RollingUpdate { max_surge, .. } if scaled(max_surge, 1, true) > 0 => {
            (true, Some(max_surge))
        }
        Strategy::RollingUpdate { max_unavailable, .. } => (false, Some(max_unavailable)),
        _ => (false, None),
    };
    let (nodes, is_stopped) = (api.nodes().clone(), api.states().is_stopped(subject.key));
    let (min_ready, now) = (subject.min_ready, api.now());
    let fleet = Fleet { nodes: &nodes, spec, revision: &revision.id, surges, is_stopped, min_ready, now };
    let index =
        pod_index(api, subject, &format!("{} {} {is_stopped}", revision.id, api.node_changes()), &fleet);
    // The real controller passes over a change to a node that calls for no pod to be made or deleted. So its counts
    // stay as they were after a `NoSchedule` taint, or when a node is deleted.
    let is_observed = subject.object.document["status"]["observedGeneration"] == generation(subject.object);
    if index.pods_changed || index.count(Mark::Due) > 0 || min_ready > 0 || !is_observed {
        api.update_status(subject.key, status(subject, &index));
    }

    let (mut create, mut delete) = (Vec::new(), Vec::new());
    for &slot in index.slots(Mark::Due) {
        create.extend(index.pods(slot).is_empty().then_some(slot));
        delete.extend(fleet.post(slot, index.pods(slot)).unwanted);
    }
    if let Some(pace) = pace.filter(|_| index.count(Mark::Due) == 0) {
        let turns = scaled(pace, index.count(Mark::Wanted), true).max(1) - index.count(Mark::Unwell);
        let in_turn = index.slots(Mark::Outdated).iter().take(turns.max(0) as usize);
        for &slot in index.slots(Mark::Urgent).iter().chain(in_turn) {
            let post = fleet.post(slot, index.pods(slot));
            if surges && post.should_run { create.push(slot) } else { delete.extend(post.old) }
        }
    }
    delete.retain(|pod| !is_held && !api.may_lack_node_of(pod));
    delete.iter().for_each(|pod| dismiss(api, subject.key, &pod.key));
    if !create.is_empty() {
        let mut recruits = create.into_iter().map(|slot| recruit(&nodes[slot as usize].name));
        // A refusal is told in an event, and a DaemonSet has no condition for it.
        _ = spawn(api, subject, &template(subject, revision), &mut recruits);
    }
    if index.count(Mark::Updated) == index.count(Mark::Wanted) {
        prune_revisions(api, subject, &revisions, &revision.id);
    }
    next_available(api, subject)
}

fn status(subject: &Subject, index: &PodIndex) -> Value {
    counters(
        &[
            ("desiredNumberScheduled", index.count(Mark::Wanted)),
            ("currentNumberScheduled", index.count(Mark::Filled)),
            ("numberMisscheduled", index.count(Mark::Surplus)),
            ("numberReady", index.count(Mark::Ready)),
            ("observedGeneration", generation(subject.object)),
        ],
        &[
            ("updatedNumberScheduled", index.count(Mark::Updated)),
            ("numberAvailable", index.count(Mark::Available)),
            ("numberUnavailable", index.count(Mark::Wanted) - index.count(Mark::Available)),
        ],
    )
}

fn template(subject: &Subject, revision: &Revision) -> Value {
    let mut template = revision.template();
    template["metadata"]["labels"][GENERATION_LABEL] = annotation(subject.object, TEMPLATE_GENERATION).into();
    for added in tolerated(is_on_host_network(subject.object)).iter().map(toleration) {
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
