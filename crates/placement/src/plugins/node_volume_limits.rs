//! NodeVolumeLimits: a storage driver can attach only so many volumes to a node, which the node's CSINode states.
//! Pods that share a volume count it once.

use std::collections::BTreeSet;

use budget::price;
use manifest::{Plugin, Pod};

use super::{Cycle, Prepared};
use crate::filtering::{Filter, Objections, Reason};
use crate::{Cause, NodeInfo, NodeView, Storage};

const FULL: Reason = Reason::due_to_pods(Plugin::NodeVolumeLimits, "node(s) exceed max volume count");

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Disk<'a> {
    /// By its driver's name for it. An import drops that name, and the volume's then stands in.
    Made(&'a str),
    /// By the namespace and name of the claim that it will be made for.
    ToBeMade(&'a str, &'a str),
}

/// Each disk of the pod, after its driver.
fn disks<'a>(storage: &'a Storage, pod: &'a Pod) -> impl Iterator<Item = (&'a str, Disk<'a>)> {
    storage.mounts(pod).filter_map(|mount| {
        let claim = mount.claim?;
        match claim.volume_name.as_ref().and_then(|name| storage.volume(name)) {
            Some(volume) => volume.csi.as_ref().map(|(driver, handle)| {
                (&**driver, Disk::Made(if handle.is_empty() { &volume.name } else { handle }))
            }),
            None => Some((
                &*storage.class(&claim.wants.class)?.provisioner,
                Disk::ToBeMade(&claim.namespace, &claim.name),
            )),
        }
    })
}

/// How many volumes of one driver a node has, and may have.
pub struct Attachments<'a> {
    pub driver: &'a str,
    pub used: usize,
    pub limit: i64,
}

/// For each driver that has a limit on the node. With a pod, only for the drivers of its volumes.
pub fn attachments<'a>(storage: &'a Storage, info: &NodeInfo, pod: Option<&Pod>) -> Vec<Attachments<'a>> {
    let limits = storage.csi_node(&info.node.name).into_iter().flat_map(|csi_node| &csi_node.limits);
    let matters = |driver: &str| pod.is_none_or(|pod| disks(storage, pod).any(|(its, _)| its == driver));
    let count = |(driver, &limit): (&'a String, _)| {
        let used = attached(storage, &info.view()).iter().filter(|(its, _)| its == driver).count();
        Attachments { driver, used, limit }
    };
    limits.filter(|(driver, _)| matters(driver)).map(count).collect()
}

fn attached<'a>(storage: &'a Storage, view: &NodeView<'a>) -> BTreeSet<(&'a str, Disk<'a>)> {
    budget::afford(price::RULE, view.pods()).flat_map(|pod| disks(storage, pod)).collect()
}

struct Limits<'a> {
    cycle: Cycle<'a>,
    wanted: BTreeSet<(&'a str, Disk<'a>)>,
}

pub(super) fn prepare(cycle: Cycle<'_>) -> Prepared<'_> {
    let wanted: BTreeSet<_> = disks(cycle.snapshot.storage(), cycle.pod).collect();
    wanted.first()?;
    Some(Box::new(Limits { cycle, wanted }))
}

impl Filter for Limits<'_> {
    fn filter<'a>(&'a self, _: usize, view: &NodeView, objections: &mut Objections<'a>) {
        let storage = self.cycle.snapshot.storage();
        let Some(csi_node) = storage.csi_node(&view.node.name).filter(|it| !it.limits.is_empty()) else {
            return;
        };
        let attached = attached(storage, view);
        for (driver, &limit) in budget::afford(price::ENTRY, &csi_node.limits) {
            let used = attached.iter().filter(|(its, _)| its == driver).count() as i64;
            let more = self.wanted.difference(&attached).filter(|(its, _)| its == driver).count() as i64;
            if more > 0 && used + more > limit {
                objections.refuse(FULL, || Cause::TooManyVolumes {
                    driver: driver.clone(),
                    used,
                    more,
                    limit,
                });
            }
        }
    }
}
