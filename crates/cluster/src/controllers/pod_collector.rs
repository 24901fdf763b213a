//! The controller that deletes by force the pods whose kubelet never will: on a node that does not exist, or on one
//! that is declared out of service.

use std::sync::Arc;

use crate::handle::Handle;
use crate::{DepartureCause, Key, PodState};

/// How often the collector looks at every pod.
const PERIOD: u64 = 20;
/// How long it gives a missing node to appear, once it has seen that.
const QUARANTINE: u64 = 40;
const OUT_OF_SERVICE: &str = "node.kubernetes.io/out-of-service";

/// Gives the time at which the pod will be collected.
pub(crate) fn sync(api: &mut Handle, key: &Arc<Key>) -> Option<u64> {
    let (pod, now) = (api.store().pod(key)?.clone(), api.now());
    let name = pod.node.as_ref()?;
    // Only a finalizer can be holding such a pod, and no force helps against that.
    let has_ended = pod.terminating && pod.phase.is_finished();
    let is_orphan = api.node(name).is_none() && !has_ended;
    let collected_at = is_orphan.then(|| pod.record.collected_at.unwrap_or(now + PERIOD + QUARANTINE));
    if collected_at != pod.record.collected_at {
        let mut changed = PodState::clone(&pod);
        changed.record.collected_at = collected_at;
        api.update_pod(changed);
    }
    let is_stuck = pod.terminating && !has_ended && is_out_of_service(api, name);
    let deadline = collected_at.or(is_stuck.then(|| now.next_multiple_of(PERIOD)))?;
    if deadline > now {
        return Some(deadline);
    }
    // A pod that was already terminating keeps its cause.
    api.delete_pod(key, DepartureCause::NodeGone);
    api.force_deletion(key);
    None
}

/// The taint counts with any effect, but only on a node that is not Ready.
fn is_out_of_service(api: &Handle, name: &str) -> bool {
    api.node_health().is_down(&Key::node(name))
        && api.node(name).is_some_and(|node| node.taints.iter().any(|taint| taint.key == OUT_OF_SERVICE))
}
