//! What holds a pod to some nodes beside its own rules: its disks, and its scheduler's profile.

use std::sync::Arc;

use cluster::{Cluster, PodState};
use manifest::{NodeTerm, Pod, Requirement, Volume, ZONE_LABEL};
use placement::{Change, Snapshot, Storage, Watched};

/// Takes back the bindings that placing `pod` brought about. A claim that was bound in `earlier` stays so.
pub(super) fn unbind_claims(snapshot: &mut Snapshot, pod: &PodState, earlier: &Cluster) {
    let Some(decided) = pod.decision.as_ref().filter(|_| !pod.pod.spec.volumes.is_empty()) else { return };
    let (then, now) = (decided.moment.snapshot(), snapshot.clone());
    let bound = |snapshot: &Snapshot, name: &str| {
        let mount = snapshot.storage().mounts(&pod.pod).find(|mount| mount.claim_name == name)?;
        mount.claim?.bound_volume().map(str::to_owned)
    };
    for claim in then.storage().mounts(&pod.pod).filter_map(|mount| mount.claim) {
        let was_free = claim.bound_volume().is_none() && bound(earlier.snapshot(), &claim.name).is_none();
        let Some(name) = bound(&now, &claim.name).filter(|_| was_free) else { continue };
        snapshot.apply(Change::Object(Watched::Claim(claim.clone())));
        match (then.storage().volume(&name), now.storage().volume(&name)) {
            (Some(free), _) => snapshot.apply(Change::Object(Watched::Volume(free.clone()))),
            (None, Some(made)) => snapshot.apply(Change::ObjectGone(Watched::Volume(made.clone()))),
            (None, None) => {}
        }
    }
}

/// The volumes that the pod's claims have, or could get.
fn volumes<'a>(storage: &'a Storage, pod: &'a Pod) -> impl Iterator<Item = &'a Arc<Volume>> {
    storage.mounts(pod).filter_map(|mount| mount.claim).flat_map(|claim| {
        storage.volumes().filter(move |volume| match &claim.volume_name {
            Some(name) => *name == volume.name,
            None => claim.mismatch(volume).is_none(),
        })
    })
}

/// A cluster with no nodes, and all else of `snapshot` that the scheduler reads for this pod alone.
pub(super) fn without_nodes(snapshot: &Snapshot, pod: &Pod) -> Snapshot {
    let storage = snapshot.storage();
    let mut objects = Vec::from_iter(snapshot.config().cloned().map(Watched::Config));
    for claim in storage.mounts(pod).filter_map(|mount| mount.claim) {
        objects.push(Watched::Claim(claim.clone()));
        objects.extend(storage.class(&claim.wants.class).cloned().map(Watched::Class));
    }
    objects.extend(volumes(storage, pod).cloned().map(Watched::Volume));
    let mut empty = Snapshot::default();
    objects.into_iter().for_each(|object| empty.apply(Change::Object(object)));
    empty
}

/// All that they ask of a node's labels.
pub(super) fn requirements(snapshot: &Snapshot, pod: &Pod) -> Vec<Requirement> {
    let (storage, added) = (snapshot.storage(), &snapshot.profile_or_built_in(&pod.spec).added_affinity);
    let mut terms: Vec<&NodeTerm> =
        added.required.iter().chain(added.preferred.iter().map(|it| &it.1)).collect();
    terms.extend(volumes(storage, pod).flat_map(|volume| &volume.node_affinity));
    terms.extend(storage.classes().flat_map(|class| &class.allowed_topologies));
    let zones = volumes(storage, pod).filter_map(|volume| volume.labels.get(ZONE_LABEL));
    let zones = zones.flat_map(|zones| zones.split("__")).map(|zone| Requirement::equals(ZONE_LABEL, zone));
    terms.into_iter().flat_map(super::derived::term_requirements).chain(zones).collect()
}
