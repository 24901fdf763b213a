//! Refusals that rested on pods which are no longer there, as after a rollout.

use std::collections::BTreeSet;

use manifest::Pod;
use placement::{Cause, NodeTrace, Snapshot, Trace, VolumeFault};

fn name(pod: &Pod) -> (&str, &str) {
    (&pod.meta.namespace, &pod.meta.name)
}

/// The nodes with such a refusal. `trace` is of the cluster as it was `then`.
pub(crate) fn refused_by(trace: &Trace, then: &Snapshot, now: &Snapshot) -> BTreeSet<String> {
    let (mut gone, mut vacated) = (BTreeSet::new(), BTreeSet::new());
    for was in then.nodes().iter().filter(|was| !was.pods.is_empty()) {
        let pods = now.node(&was.node.name).map_or(&[][..], |info| &info.pods);
        if std::ptr::eq(pods, &*was.pods) {
            continue;
        }
        let staying: BTreeSet<_> = pods.iter().map(|pod| name(pod)).collect();
        for pod in was.pods.iter().filter(|pod| !staying.contains(&name(pod))) {
            gone.insert(name(pod));
            vacated.insert(&was.node.name);
        }
    }
    let is_past = |traced: &&NodeTrace| {
        traced.refusals.iter().any(|refusal| match &refusal.cause {
            Cause::Insufficient { .. } | Cause::TooManyVolumes { .. } => vacated.contains(&traced.node.name),
            Cause::HostPort { holder: pod, .. }
            | Cause::Volume {
                fault: VolumeFault::ClaimInUse { holder: pod } | VolumeFault::DiskInUse { holder: pod },
                ..
            }
            | Cause::Avoids { pod, .. }
            | Cause::AvoidedBy { pod, .. } => gone.contains(&name(pod)),
            Cause::Skew { .. } => !gone.is_empty(),
            _ => false,
        })
    };
    trace.nodes.iter().filter(is_past).map(|traced| traced.node.name.clone()).collect()
}
