//! What the scheduler is given beside nodes and pods: its configuration, and news of storage.

use std::sync::Arc;

use manifest::{Object, Pod, SchedulerConfig};
use placement::{Change, Watched};

use crate::{Cluster, Key, Kind};

impl Cluster {
    /// Starts the scheduler anew with an admitted KubeSchedulerConfiguration, or with none. False if it had just that.
    pub fn configure_scheduler(&mut self, config: Option<Object>) -> bool {
        let key = Arc::new(Key::new(Kind::KubeSchedulerConfiguration, "", SchedulerConfig::NAME));
        if config.as_ref().and_then(|config| Watched::of(&config.view))
            == self.snapshot.config().cloned().map(Watched::Config)
        {
            return false;
        }
        match config {
            Some(config) => self.insert(&key, config),
            None => self.remove(&key),
        }
        self.end_request(&key);
        true
    }

    /// Tells the scheduler of a write to a kind that it keeps, and has it try the pods that this may help.
    pub(crate) fn show_scheduler(&mut self, old: Option<&Object>, new: Option<&Object>) {
        let [old, new] = [old, new].map(|object| Watched::of(&object?.view));
        let (object, change) = match (old, new) {
            (old, Some(new)) if old.as_ref() != Some(&new) => (new.clone(), Change::Object(new)),
            (Some(old), None) => (old.clone(), Change::ObjectGone(old)),
            _ => return,
        };
        self.tell_scheduler(change);
        let claim = match &object {
            Watched::Config(_) => return self.hand_over_unbound_pods(),
            Watched::Claim(claim) => Some((&claim.namespace, &claim.name)),
            Watched::Volume(volume) => volume.claim.as_ref().map(|claim| (&claim.namespace, &claim.name)),
            Watched::Class(_) | Watched::CsiNode(_) => None,
        };
        match claim {
            Some((namespace, name)) => self.wake_users(&Key::claim(namespace, name)),
            None => self.wake_where(|pod: &Pod| !pod.spec.volumes.is_empty()),
        }
    }

    /// A pod may have gained a profile, or lost its own.
    fn hand_over_unbound_pods(&mut self) {
        let unbound = self.pods().filter(|pod| pod.node.is_none() && pod.record.arrived && pod.is_active());
        for pod in unbound.cloned().collect::<Vec<_>>() {
            self.queue.remove(&pod);
            self.arrive(pod);
        }
    }
}
