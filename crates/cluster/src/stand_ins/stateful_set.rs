//! A StatefulSet from its pods and their claims.

use std::collections::BTreeMap;
use std::sync::Arc;

use manifest::{Object, Origin, limits};
use serde_json::{Value, json};

use super::revisions::{is_behind_the_record, of_revision, recorded_template, revision};
use super::template::{own_claim, selector_within, template};
use super::{Pods, admitted, created, first_created, hold, outline};
use crate::controllers::REVISION_LABEL;
use crate::document::{items, push, set};
use crate::store::Store;
use crate::{Key, PodState};

pub(super) fn infer(store: &Store, key: &Key, pods: &Pods) -> Option<Object> {
    let members: BTreeMap<_, _> = pods.iter().filter_map(|pod| Some((pod.record.ordinal?, pod))).collect();
    let ((&first, lowest), (&last, highest)) = (members.first_key_value()?, members.last_key_value()?);
    if (last - first) as usize >= limits::PODS
        || !budget::allows(budget::price::ENTRY, (last - first) as usize)
    {
        return None;
    }
    let mut document = outline(key, &highest.base, first_created(pods));
    let spec = &mut document["spec"];
    spec["replicas"] = (last - first + 1).into();
    if first > 0 {
        spec["ordinals"]["start"] = first.into();
    }
    // A rollout begins with the highest ordinal.
    spec["template"] = recorded_template(store, key).unwrap_or_else(|| {
        template(&of_revision(pods, revision(highest)), revision(highest).unwrap_or(&key.name))
    });
    spec["selector"] = selector_within(&spec["template"], pods);
    set(spec, "serviceName", highest.base.document["spec"]["subdomain"].clone());
    add_claim_templates(store, key, highest, spec);
    let in_order: Vec<_> = members.values().copied().collect();
    if in_order.windows(2).any(|pair| did_not_wait(pair[1], pair[0])) {
        spec["podManagementPolicy"] = "Parallel".into();
    }
    for (field, pod) in [("currentRevision", lowest), ("updateRevision", highest)] {
        set(&mut document["status"], field, pod.label(REVISION_LABEL).into());
    }
    let gaps: Vec<_> =
        (first..last).filter(|it| !members.contains_key(it)).map(|it| it.to_string()).collect();
    let would_delete = pods.iter().any(|pod| pod.phase.is_finished())
        || would_roll(&in_order)
        || is_behind_the_record(store, key, highest);
    if !gaps.is_empty() || would_delete {
        hold(&mut document, &gaps.join(","));
    }
    admitted(document)
}

/// Whether a pod was made although the one before it has never had a node.
fn did_not_wait(pod: &PodState, before: &PodState) -> bool {
    before.node.is_none() && !created(&before.base).is_empty() && created(&pod.base) >= created(&before.base)
}

/// Whether a pod of an older revision is next, since all above it are well.
fn would_roll(in_order: &[&Arc<PodState>]) -> bool {
    let latest = in_order.last().and_then(|pod| revision(pod));
    let next = in_order.iter().rev().find(|pod| revision(pod) != latest || !pod.ready || pod.terminating);
    next.is_some_and(|pod| revision(pod) != latest)
}

fn add_claim_templates(store: &Store, key: &Key, pod: &PodState, spec: &mut Value) {
    for volume in items(&pod.base.document["spec"]["volumes"]) {
        let Some(name) = own_claim(volume, pod) else { continue };
        let mut template = json!({"metadata": {"name": volume["name"]}});
        if let Some(claim) = store.object(&Key::claim(&key.namespace, name)) {
            for field in ["accessModes", "resources", "selector", "storageClassName", "volumeMode"] {
                set(&mut template["spec"], field, claim.document["spec"][field].clone());
            }
            if Key::controller_of(&claim.meta) == *key {
                spec["persistentVolumeClaimRetentionPolicy"]["whenDeleted"] = "Delete".into();
            }
        } else {
            template["spec"] =
                json!({"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}});
            Origin::Inferred.mark(&mut template);
        }
        push(spec, "volumeClaimTemplates", template);
    }
}
