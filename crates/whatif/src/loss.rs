//! Losing nodes. The machines stop, and the rest is up to the node controller and each pod's tolerations.

use cluster::Cluster;
use manifest::Effect;

use crate::residents::same_pod;
use crate::trial::Trial;
use crate::{Case, Stage};

const DOWN_TAINTS: [&str; 2] = ["node.kubernetes.io/unreachable", "node.kubernetes.io/not-ready"];

/// Whether the node controller has tainted the node as down, with this effect.
pub(crate) fn is_marked(cluster: &Cluster, node: &str, effect: Effect) -> bool {
    let mut taints = cluster.snapshot().node(node).into_iter().flat_map(|info| &info.node.taints);
    taints.any(|taint| taint.effect == effect && DOWN_TAINTS.contains(&&*taint.key))
}

pub(crate) async fn lose(trial: &mut Trial, case: &Case) {
    for node in &case.nodes {
        // A node that the cluster lacks is lost already.
        _ = trial.cluster.set_power(node, false);
    }
    trial.count();
    trial.note_news();
    trial.record(Stage::Silent);
    let marked =
        |cluster: &Cluster, effect| case.nodes.iter().filter(|node| is_marked(cluster, node, effect)).count();
    let (mut is_noticed, mut tainted, mut evicted, mut wait) = (false, 0, 0, Some(0));
    while let Some(seconds) = wait {
        let earlier = (tainted, evicted, trial.running());
        trial.wait(seconds).await;
        (tainted, evicted) = (marked(&trial.cluster, Effect::NoExecute), trial.evicted());
        if tainted > earlier.0 || evicted > earlier.1 {
            trial.note_news();
        }
        if !is_noticed && marked(&trial.cluster, Effect::NoSchedule) == case.nodes.len() {
            is_noticed = true;
            trial.record(Stage::Noticed);
        }
        if evicted > earlier.1 {
            trial.record(Stage::TimedOut(evicted));
        } else if trial.running() != earlier.2 {
            trial.record(Stage::Answered);
        }
        let mut staying = trial.movers().filter_map(|pod| same_pod(&trial.cluster, pod));
        let is_counting_down = staying.any(|pod| pod.evicted_at.is_some());
        let is_over = is_noticed && !is_counting_down && trial.is_whole();
        wait = trial.next_wait(is_counting_down).filter(|_| !is_over);
    }
}
