//! VolumeRestrictions: a `ReadWriteOncePod` claim serves one pod in the whole cluster, and a disk that pods name
//! themselves serves one writer on a node.

use std::sync::Arc;

use budget::price;
use manifest::{AccessMode, InlineDisk, Plugin, Pod, PodVolume, VolumeSource};

use super::{Cycle, Prepared};
use crate::filtering::{Filter, Objections, Reason, Veto};
use crate::snapshot::Stay;
use crate::{Cause, Mount, NodeView, VolumeFault};

const PLUGIN: Plugin = Plugin::VolumeRestrictions;
const DISK_IN_USE: Reason = Reason::due_to_pods(PLUGIN, "node(s) had no available disk");
const CLAIM_IN_USE: Reason = Reason::due_to_pods(
    PLUGIN,
    "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod",
);

pub(super) fn veto(cycle: Cycle) -> Option<Veto> {
    let missing = named_claims(cycle).find(|mount| mount.claim.is_none())?;
    Some(Veto::of_missing_claim(PLUGIN, &missing))
}

/// The claims that the pod names itself. That of an ephemeral volume is its own, and may not exist yet.
pub(super) fn named_claims(cycle: Cycle<'_>) -> impl Iterator<Item = Mount<'_>> {
    cycle.snapshot.storage().mounts(cycle.pod).filter(|mount| mount.volume.source != VolumeSource::Ephemeral)
}

struct Conflicts<'a> {
    cycle: Cycle<'a>,
    taken: Vec<Taken<'a>>,
}

/// A claim that other pods hold.
struct Taken<'a> {
    mount: Mount<'a>,
    first_holder: &'a Arc<Pod>,
    holders: i64,
}

fn holds(other: &Pod, namespace: &str, mount: &Mount) -> bool {
    other.meta.namespace == namespace
        && budget::afford(price::COMPARISON, &other.spec.volumes)
            .any(|volume| volume.source == mount.volume.source)
}

pub(super) fn prepare<'a>(cycle: Cycle<'a>) -> Prepared<'a> {
    cycle.pod.spec.volumes.first()?;
    let is_exclusive = |mount: &Mount| {
        mount.claim.is_some_and(|claim| claim.wants.access_modes.contains(&AccessMode::ReadWriteOncePod))
    };
    let if_taken = |mount: Mount<'a>| {
        let pods = budget::afford(price::ENTRY, cycle.snapshot.nodes().iter().flat_map(|info| &info.pods));
        let holders: Vec<_> = pods.filter(|other| holds(other, &cycle.pod.meta.namespace, &mount)).collect();
        Some(Taken { first_holder: holders.first()?, holders: holders.len() as i64, mount })
    };
    let taken = named_claims(cycle).filter(is_exclusive).filter_map(if_taken);
    Some(Box::new(Conflicts { cycle, taken: taken.collect() }))
}

impl Filter for Conflicts<'_> {
    fn filter<'a>(&'a self, _: usize, view: &NodeView, objections: &mut Objections<'a>) {
        for (volume, disk) in disks(self.cycle.pod) {
            let mut pods = budget::afford(price::RULE, view.pods());
            if let Some(holder) = pods.find(|other| disks(other).any(|(_, held)| conflict(disk, held))) {
                objections.refuse(DISK_IN_USE, || Cause::Volume {
                    index: volume.index,
                    name: disk.name.clone(),
                    fault: VolumeFault::DiskInUse { holder: holder.clone() },
                });
            }
        }
        for Taken { mount, first_holder, .. } in self.taken.iter().filter(|taken| taken.holders > 0) {
            objections.refuse(CLAIM_IN_USE, || {
                mount.cause(VolumeFault::ClaimInUse { holder: Arc::clone(first_holder) })
            });
        }
    }

    fn recount(&mut self, _: usize, pod: &Pod, _: &Stay, change: i64) -> bool {
        let (namespace, mut is_counted) = (&self.cycle.pod.meta.namespace, false);
        for taken in self.taken.iter_mut().filter(|taken| holds(pod, namespace, &taken.mount)) {
            taken.holders += change;
            is_counted = true;
        }
        is_counted
    }
}

fn disks(pod: &Pod) -> impl Iterator<Item = (&PodVolume, &InlineDisk)> {
    budget::afford(price::COMPARISON, &pod.spec.volumes).filter_map(|volume| match &volume.source {
        VolumeSource::Disk(disk) => Some((volume, disk)),
        VolumeSource::Claim(_) | VolumeSource::Ephemeral => None,
    })
}

fn conflict(one: &InlineDisk, other: &InlineDisk) -> bool {
    let is_same = (one.kind, &one.name, &one.pool) == (other.kind, &other.name, &other.pool)
        && (one.kind != "rbd" || one.monitors.iter().any(|monitor| other.monitors.contains(monitor)));
    let is_shared = one.read_only && other.read_only && one.kind != "awsElasticBlockStore";
    is_same && !is_shared
}
