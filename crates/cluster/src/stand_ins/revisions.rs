//! What stands between a workload and its pods, where that is not given: its ControllerRevisions, and the ReplicaSet
//! of pods that a person wrote beside a Deployment.

use std::collections::BTreeMap;
use std::sync::Arc;

use manifest::{Object, Origin};
use serde_json::Value;

use super::template::template;
use super::{Pods, created};
use crate::api::replicas;
use crate::controllers::{
    GENERATION_LABEL, HASH_LABEL, REVISION_LABEL, TEMPLATE_GENERATION, add_revision, draft_replica_set,
    ordinal_in_name,
};
use crate::document::{annotation, count, generation, is_from_a_server, label};
use crate::ownership::set_controller;
use crate::store::Store;
use crate::{Cluster, Key, Kind, PodState};

pub(super) fn revision(pod: &PodState) -> Option<&str> {
    pod.label(REVISION_LABEL)
}

pub(super) fn of_revision(pods: &Pods, wanted: Option<&str>) -> Vec<Arc<PodState>> {
    pods.iter().filter(|pod| revision(pod) == wanted).cloned().collect()
}

/// A pod of what seems to be the latest revision.
pub(super) fn latest(pods: &Pods) -> Option<&Arc<PodState>> {
    pods.iter().max_by_key(|pod| {
        let generation = pod.label(GENERATION_LABEL).and_then(|number| number.parse::<u64>().ok());
        (generation, created(&pod.base))
    })
}

fn latest_record(store: &Store, owner: &Key) -> Option<Arc<Object>> {
    let records = store.dependents(owner).into_iter().filter(|(key, _)| key.kind == Kind::ControllerRevision);
    records.map(|(_, record)| record).max_by_key(|record| count(&record.document["revision"]))
}

/// Whether the [`recorded_template`] is newer than this pod, so that a controller with no partition would replace it.
pub(super) fn is_behind_the_record(store: &Store, owner: &Key, pod: &PodState) -> bool {
    latest_record(store, owner)
        .is_some_and(|record| hash_in(&record.meta.name) != revision(pod).and_then(hash_in))
}

/// The template of a workload's latest ControllerRevision, if the dump has those without the workload.
pub(super) fn recorded_template(store: &Store, owner: &Key) -> Option<Value> {
    let mut template = latest_record(store, owner)?.document["data"]["spec"]["template"].clone();
    template.as_object_mut()?.remove("$patch");
    Some(template)
}

/// The label of the pods that have the owner's template. `None` if there are none yet, or they have no label.
fn present_revision<'a>(owner: &'a Object, pods: &'a Pods) -> Option<&'a str> {
    let status = &owner.document["status"];
    if let Some(named) = status["updateRevision"].as_str() {
        return Some(named);
    }
    if status["observedGeneration"] == generation(owner) && count(&status["currentNumberScheduled"]) > 0 {
        let wanted = Some(annotation(owner, TEMPLATE_GENERATION));
        let updated = pods
            .iter()
            .filter(|pod| pod.label(GENERATION_LABEL) == wanted)
            .max_by_key(|pod| created(&pod.base));
        if updated.is_some() || count(&status["updatedNumberScheduled"]) == 0 {
            return revision(updated?);
        }
    }
    revision(latest(pods)?)
}

fn hash_in(label: &str) -> Option<&str> {
    label.rsplit('-').next()
}

impl Cluster {
    /// Pods keep the revisions that they name. Those that name none are taken to be of the present template, so
    /// that no rollout begins.
    pub(crate) fn link_pods(&mut self, key: &Arc<Key>) {
        let Some(owner) = self.store.object(key).cloned() else { return };
        let link = match key.kind {
            Kind::Deployment => Kind::ReplicaSet,
            Kind::StatefulSet | Kind::DaemonSet => Kind::ControllerRevision,
            _ => return,
        };
        if !self.claim(key, &owner, &link).is_empty() {
            return;
        }
        let mut orphans = self.adoptable_pods(&owner);
        // A server's pod would name its ReplicaSet, if it had one.
        orphans.retain(|pod| link != Kind::ReplicaSet || !is_from_a_server(&pod.base));
        let pods = [self.store.pods_of(key), orphans].concat();
        let Some(newest) = latest(&pods) else { return };
        if link == Kind::ControllerRevision {
            return self.add_revisions(&owner, &pods);
        }
        let (set, object) =
            draft_replica_set(&self.handle(), &owner, newest.label(HASH_LABEL), replicas(&owner) as i64);
        self.insert(&set, object);
        let Some(set) = self.store.object(&set).cloned() else { return };
        let Some(hash) = set.meta.labels.get(HASH_LABEL) else { return };
        pods.iter().for_each(|pod| self.link_pod(pod, &set, HASH_LABEL, hash));
    }

    fn add_revisions(&mut self, owner: &Object, pods: &Pods) {
        let present = present_revision(owner, pods);
        let mut earlier = BTreeMap::<_, Vec<_>>::new();
        // A DaemonSet's status tells when the pods that it has adopted, which name no revision, are still to be replaced.
        let status = &owner.document["status"];
        let is_rolling = count(&status["updatedNumberScheduled"]) < count(&status["currentNumberScheduled"]);
        let is_adopted = |pod: &PodState| pod.workload.is_some() && revision(pod).is_none();
        for pod in pods.iter().filter(|pod| !(is_rolling && is_adopted(pod))) {
            let own = revision(pod).filter(|_| pod.workload.is_some());
            earlier.entry(own.or(present)).or_default().push(pod.clone());
        }
        let of_present = earlier.remove(&present).unwrap_or_default();
        for ((name, pods), number) in earlier.into_iter().chain([(present, of_present)]).zip(1..) {
            let mut as_it_was = owner.clone();
            if name != present {
                as_it_was.document["spec"]["template"] = template(&pods, name.unwrap_or_default());
            }
            if owner.is_slimmed() {
                Origin::Inferred.mark(&mut as_it_was.document);
            }
            let id = add_revision(&mut self.handle(), &as_it_was, name.and_then(hash_in), number);
            for pod in pods.iter().filter(|pod| revision(pod) != Some(&id) || pod.workload.is_none()) {
                self.link_pod(pod, owner, REVISION_LABEL, &id);
            }
        }
    }

    fn link_pod(&mut self, pod: &PodState, controller: &Object, key: &str, value: &str) {
        let (mut object, mut pod) = (self.render_pod(pod), pod.clone());
        label(&mut object, key, value);
        set_controller(&mut object, Some(controller));
        pod.record.ordinal = ordinal_in_name(&controller.meta.name, &pod.key.name);
        self.rebase(&mut pod, object);
        self.put_pod(pod);
    }
}
