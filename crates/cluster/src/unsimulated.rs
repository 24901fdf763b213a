//! The features that Podplace doesn't simulate, and that bear on one pod.

use manifest::{Note, POLICY_KINDS, SchedulerConfig, Unsimulated};
use placement::Mount;

use crate::{Cluster, Key, Kind, Outcome, PodState};

impl Cluster {
    /// Of the pod itself and of the objects that it depends on, one of each sort.
    pub fn unsimulated_for(&self, pod: &PodState) -> Vec<Note> {
        let config = Key::new(Kind::KubeSchedulerConfiguration, "", SchedulerConfig::NAME);
        let mut keys = vec![config, Key::namespace(&pod.key.namespace)];
        keys.extend(pod.node.as_deref().map(Key::node));
        keys.extend(pod.workload.as_deref().cloned());
        keys.extend(self.storage_of(pod));
        keys.extend(POLICY_KINDS.into_iter().filter_map(|kind| self.any_of(kind)));
        let objects = [&pod.base].into_iter().chain(keys.iter().filter_map(|key| self.store.object(key)));
        let mut notes = Vec::<Note>::new();
        let of_nodes = self.store.objects(Kind::Node, None).flat_map(|(_, node)| node.gaps());
        for note in objects.flat_map(|object| object.notes()).chain(of_nodes) {
            // A resize leaves a disk where it is.
            if note.what != Unsimulated::Resize && notes.iter().all(|other| other.what != note.what) {
                notes.push(note);
            }
        }
        notes
    }

    /// For a pod that skipped the scheduler, a claim that has no volume which its node can reach. Podplace starts such
    /// a pod, and a real kubelet would wait for the disk.
    pub fn unmountable_claim(&self, pod: &PodState) -> Option<String> {
        let Outcome::Named { node } = pod.outcome().filter(|_| pod.failure.is_none())? else { return None };
        let (node, storage) = (&self.snapshot().node(node)?.node, self.snapshot().storage());
        let volume = |mount: &Mount| storage.volume(mount.claim?.bound_volume()?);
        let mut mounts = storage.mounts(&pod.pod);
        Some(mounts.find(|mount| !volume(mount).is_some_and(|it| it.is_reachable_from(node)))?.claim_name)
    }

    /// Each claim, with its volume, its class and that class's driver.
    fn storage_of(&self, pod: &PodState) -> Vec<Key> {
        let (storage, mut keys) = (self.snapshot().storage(), Vec::new());
        for claim in storage.mounts(&pod.pod).filter_map(|mount| mount.claim) {
            keys.push(Key::claim(&claim.namespace, &claim.name));
            keys.extend(claim.bound_volume().map(Key::volume));
            if let Some(class) = storage.class(&claim.wants.class) {
                keys.push(Key::new(Kind::StorageClass, "", &class.name));
                keys.push(Key::new("CSIDriver", "", &class.provisioner));
            }
        }
        let attachment = self.any_of("VolumeAttachment").filter(|_| !keys.is_empty());
        keys.extend(attachment);
        keys
    }

    fn any_of(&self, kind: &str) -> Option<Key> {
        self.store.objects(kind.into(), None).next().map(|(key, _)| (**key).clone())
    }
}
