//! ReplicaSets from their pods, and a Deployment from its ReplicaSets.

use std::sync::Arc;

use manifest::{Amount, Object};
use serde_json::{Value, json};

use super::template::{selector, shared_labels, template};
use super::{Pods, admitted, controller_reference, created, first_created, hold, identify, outline};
use crate::api::replicas;
use crate::controllers::{
    DESIRED_REPLICAS, HASH_LABEL, MAX_REPLICAS, REVISION, draft_replica_set, has_template_of, scaled,
    workload,
};
use crate::document::{annotate, annotation, count, generation, labels, set};
use crate::store::Store;
use crate::{Cluster, Key, Kind, PodState, names};

/// A ReplicaSet that is not there, and its pods.
type Missing = (Arc<Key>, Vec<Arc<PodState>>);

fn active(pods: &Pods) -> i64 {
    pods.iter().filter(|pod| pod.is_active()).count() as i64
}

fn number(object: &Object, name: &str) -> Option<i64> {
    annotation(object, name).parse::<i32>().ok().map(i64::from)
}

fn sets_of(store: &Store, deployment: &Key) -> Vec<(Arc<Key>, Arc<Object>)> {
    let mut sets = store.dependents(deployment);
    sets.retain(|(key, set)| key.kind == Kind::ReplicaSet && Key::controller_of(&set.meta) == *deployment);
    sets
}

/// It has no labels, so that no Deployment adopts it.
pub(super) fn replica_set(key: &Key, pods: &Pods) -> Value {
    let (mut document, shared) = (outline(key, &pods[0].base, first_created(pods)), shared_labels(pods));
    document["spec"] = json!({"replicas": active(pods), "selector": selector(&shared), "template": template(pods, &key.name)});
    document
}

impl Cluster {
    /// The stand-ins for those ReplicaSets of one Deployment, which may be missing too.
    pub(super) fn missing_sets(&mut self, key: &Key, mut missing: Vec<Missing>) -> Vec<(Arc<Key>, Object)> {
        let (deployment, known) = (self.store.object(key).cloned(), sets_of(&self.store, key));
        // A pod of an old revision may have been replaced since the rollout began, but hardly all of them.
        missing.sort_by_cached_key(|(_, pods)| {
            (active(pods) > 0, first_created(pods).to_owned(), pods.iter().any(|pod| !pod.ready))
        });
        let lacks_present = |it: &&Object| !known.iter().any(|(_, set)| has_template_of(set, it));
        let present = deployment.as_deref().filter(lacks_present).and_then(|deployment| {
            let set = missing.remove(present_set(deployment, &missing)?);
            Some((deployment, set))
        });
        let uid = deployment.as_ref().map(|deployment| &deployment.document["metadata"]["uid"]);
        let uid = uid.or(known.first().map(|(_, set)| &controller_reference(set)["uid"]));
        let owner = json!({
            "apiVersion": "apps/v1", "kind": key.kind.name(), "name": key.name, "controller": true,
            "blockOwnerDeletion": true, "uid": uid.cloned().unwrap_or_else(|| names::uid(key, 0).into()),
        });
        let last = deployment.as_deref().and_then(|deployment| number(deployment, REVISION));
        let first = match last {
            Some(last) => (last - missing.len() as i64).max(1),
            None => known.iter().filter_map(|(_, set)| number(set, REVISION)).max().unwrap_or(0) + 1,
        };
        let mut sets = Vec::new();
        for (key, pods) in &missing {
            let mut document = replica_set(key, pods);
            document["metadata"]["ownerReferences"] = json!([owner]);
            document["metadata"]["labels"] = labels(&shared_labels(pods));
            if let Some(deployment) = &deployment {
                let min_ready = deployment.document["spec"]["minReadySeconds"].clone();
                set(&mut document["spec"], "minReadySeconds", min_ready);
            }
            sets.extend(admitted(document).map(|set| (key.clone(), set)));
        }
        if let Some((deployment, (_, pods))) = present {
            let is_alone = missing.iter().all(|(_, pods)| active(pods) == 0)
                && known.iter().all(|(_, set)| replicas(set) == 0);
            let size = if is_alone { replicas(deployment) as i64 } else { active(&pods) };
            let (key, mut set) =
                draft_replica_set(&self.handle(), deployment, pods[0].label(HASH_LABEL), size);
            identify(&mut set.document, &pods[0].base, first_created(&pods));
            sets.push((key, set));
        }
        for ((_, set), revision) in sets.iter_mut().zip(first..) {
            annotate(set, REVISION, &revision.to_string());
        }
        sets
    }
}

/// Which of the missing ReplicaSets, oldest first, has the Deployment's template. A pod can't be compared with that
/// field by field, since webhooks change pods.
fn present_set(deployment: &Object, missing: &[Missing]) -> Option<usize> {
    let (status, wanted) = (&deployment.document["status"], &workload(deployment)?.template.containers);
    let is_observed = status["observedGeneration"] == generation(deployment);
    let updated = Some(count(&status["updatedReplicas"])).filter(|_| is_observed);
    if updated == Some(0) && (count(&status["replicas"]) > 0 || missing.iter().all(|it| active(&it.1) == 0)) {
        return None;
    }
    let likeness = |pods: &Pods| {
        let own = &pods[0].pod.spec.containers;
        let has_images = wanted.iter().all(|wanted| own.iter().any(|it| it.image == wanted.image));
        (updated == Some(active(pods)), active(pods) > 0, has_images)
    };
    (0..missing.len()).max_by_key(|&set| likeness(&missing[set].1))
}

/// How far a rollout has come, in pods.
struct Progress {
    new: i64,
    new_ready: i64,
    old: i64,
}

#[derive(Clone, Copy)]
struct Pace {
    replicas: i64,
    surge: i64,
    unavailable: i64,
}

impl Pace {
    fn usual(replicas: i64) -> Self {
        let quarter = |round_up| scaled(Amount::Percent(25), replicas, round_up);
        Self { replicas, surge: quarter(true), unavailable: quarter(false) }
    }
}

impl Progress {
    /// Whether a controller at this pace could neither add a new pod nor take an old one away.
    fn rests_at(&self, Pace { replicas, surge, unavailable }: Pace) -> bool {
        let can_grow = self.new < replicas && self.new + self.old < replicas + surge;
        let can_shrink =
            self.old > 0 && self.old + self.new_ready > replicas - unavailable.max((surge == 0).into());
        self.new <= replicas && surge >= 0 && unavailable >= 0 && !can_grow && !can_shrink
    }

    /// The usual pace if that explains where the rollout rests, or else any that does. `newest` is the ReplicaSet of
    /// the present template, on which a real controller has noted some of it. False if nothing explains it.
    fn pace(&self, newest: &Object) -> (Pace, bool) {
        let (total, serving) = (self.new + self.old, self.old + self.new_ready);
        let noted = number(newest, DESIRED_REPLICAS).filter(|&replicas| replicas >= 0);
        let fitting = || (self.new..total).find(|&it| it + Pace::usual(it).surge >= total).unwrap_or(total);
        let mut usual = Pace::usual(noted.unwrap_or_else(fitting));
        let most = number(newest, MAX_REPLICAS).filter(|&most| noted.is_some_and(|it| most >= it && it > 0));
        usual.surge = most.map_or(usual.surge, |most| most - usual.replicas);
        let replicas = noted.unwrap_or(serving.max(self.new));
        let exact =
            Pace { replicas, surge: most.unwrap_or(total) - replicas, unavailable: replicas - serving };
        [usual, exact]
            .into_iter()
            .find(|&pace| self.rests_at(pace))
            .map_or((usual, false), |pace| (pace, true))
    }
}

pub(super) fn infer(store: &Store, key: &Key) -> Option<Object> {
    let sets = sets_of(store, key);
    let (newest_key, newest) =
        sets.iter().max_by_key(|(_, set)| (number(set, REVISION), replicas(set) > 0, created(set)))?;
    let since = sets.iter().map(|(_, set)| created(set)).min()?;
    let mut document = outline(key, newest, since);
    let in_use: Vec<_> = sets.iter().map(|(_, set)| set).filter(|set| replicas(set) > 0).collect();

    let mut shared = workload(newest)?.selector.match_labels.clone();
    shared.remove(HASH_LABEL);
    for other in in_use.iter().filter_map(|set| workload(set)) {
        shared.retain(|key, value| other.template_labels.get(key) == Some(value));
    }
    let (own, spec) = (&newest.document["spec"], &mut document["spec"]);
    spec["selector"] = selector(&shared);
    if let Some(expressions) = own["selector"].get("matchExpressions") {
        spec["selector"]["matchExpressions"] = expressions.clone();
    }
    spec["template"] = own["template"].clone();
    set(&mut spec["template"]["metadata"]["labels"], HASH_LABEL, Value::Null);
    set(spec, "minReadySeconds", own["minReadySeconds"].clone());
    spec["progressDeadlineSeconds"] = (count(&own["minReadySeconds"]) + 600).min(i32::MAX.into()).into();
    spec["revisionHistoryLimit"] = (sets.len() - 1).max(10).into();

    let new = replicas(newest) as i64;
    let ready = store.group(newest_key).filter(|pod| pod.ready && pod.is_active()).count() as i64;
    let old = in_use.iter().map(|set| replicas(set) as i64).sum::<i64>() - new;
    let (pace, rests) = Progress { new, new_ready: ready.min(new), old }.pace(newest);
    spec["replicas"] = pace.replicas.into();
    let usual = Pace::usual(pace.replicas);
    if (pace.surge, pace.unavailable) != (usual.surge, usual.unavailable) {
        let unavailable = pace.unavailable.max((pace.surge == 0).into());
        spec["strategy"]["rollingUpdate"] = json!({"maxSurge": pace.surge, "maxUnavailable": unavailable});
    }
    if !rests || in_use.iter().any(|set| number(set, DESIRED_REPLICAS).is_some_and(|it| it != pace.replicas))
    {
        hold(&mut document, "");
    }
    admitted(document)
}
