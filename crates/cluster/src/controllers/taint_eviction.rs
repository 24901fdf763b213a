//! The controller that deletes pods from a node with a `NoExecute` taint, at once or when their time is up.

use std::sync::Arc;

use manifest::{Effect, PodSpec, Taint};

use crate::events::{EventKind, Source};
use crate::handle::Handle;
use crate::{DepartureCause, Key, Loss, PodState, Tolerance};

/// The taint that a pod tolerates least, and for how many seconds: `None` is not at all. There is no such taint if
/// the pod may stay for ever. The first toleration that matches a taint is the one used.
fn least_tolerated<'a>(spec: &PodSpec, taints: &'a [Taint]) -> Option<(Option<u64>, &'a Taint)> {
    let limit = |taint| match spec.tolerations.iter().find(|toleration| toleration.tolerates(taint)) {
        Some(toleration) => Some((Some(toleration.seconds?.max(0).unsigned_abs()), taint)),
        None => Some((None, taint)),
    };
    let evicting = taints.iter().filter(|taint| taint.effect == Effect::NoExecute);
    evicting.filter_map(limit).min_by_key(|&(seconds, _)| seconds)
}

/// Gives the time at which the pod will be evicted.
pub(crate) fn sync(api: &mut Handle, key: &Arc<Key>) -> Option<u64> {
    let mut pod = api.store().pod(key).filter(|pod| !pod.terminating)?.clone();
    let node = pod.node.as_ref().and_then(|node| api.node(node)).cloned();
    // A countdown outlives its node.
    match node.as_ref().map(|node| least_tolerated(&pod.pod.spec, &node.taints)) {
        Some(None) => cancel(api, &mut pod),
        Some(Some((None, taint))) => {
            cancel(api, &mut pod);
            evict(api, &pod, DepartureCause::Taint(taint.clone(), Tolerance::Missing));
            return None;
        }
        // Once it has begun, a countdown is neither shortened nor lengthened by other taints or tolerations.
        Some(Some((Some(seconds), taint))) if pod.record.countdown.is_none() => {
            let mut counting = PodState::clone(&pod);
            counting.evicted_at.get_or_insert(api.now().saturating_add(seconds));
            counting.record.countdown =
                Some(Arc::new(DepartureCause::Taint(taint.clone(), Tolerance::RanOut)));
            pod = api.update_pod(counting);
        }
        Some(Some(_)) | None => {}
    }
    let deadline = pod.evicted_at?;
    if deadline <= api.now() {
        evict(api, &pod, pod.record.countdown.as_deref()?.clone());
    }
    Some(deadline).filter(|&deadline| deadline > api.now())
}

fn tell(api: &mut Handle, pod: &Arc<PodState>, what: &str) {
    let message = format!("{what} Pod {}/{}", pod.key.namespace, pod.key.name);
    api.record(pod, EventKind::normal(Source::TaintEviction, "TaintManagerEviction", message.into()));
}

fn cancel(api: &mut Handle, pod: &mut Arc<PodState>) {
    if pod.evicted_at.is_some() {
        tell(api, pod, "Cancelling deletion of");
        let mut spared = PodState::clone(pod);
        (spared.evicted_at, spared.record.countdown) = (None, None);
        *pod = api.update_pod(spared);
    }
}

fn evict(api: &mut Handle, pod: &Arc<PodState>, cause: DepartureCause) {
    tell(api, pod, "Marking for deletion");
    if pod.is_active() {
        api.count_loss(pod, Loss::Evicted);
    }
    api.delete_pod(&pod.key, cause);
}
