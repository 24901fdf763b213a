//! What the scheduler knows beside nodes and pods: its own configuration, and storage.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use budget::price;
use manifest::{
    Claim, CsiNode, Pod, PodVolume, SCHEDULER_CONFIG_KIND, SchedulerConfig, StorageClass, View, Volume,
};

use crate::{Cause, VolumeFault};

/// An object that the scheduler keeps whole.
#[derive(Clone, Debug, PartialEq)]
pub enum Watched {
    Config(Arc<SchedulerConfig>),
    Volume(Arc<Volume>),
    Claim(Arc<Claim>),
    Class(Arc<StorageClass>),
    CsiNode(Arc<CsiNode>),
}

impl Watched {
    pub fn of(view: &View) -> Option<Self> {
        Some(match view {
            View::SchedulerConfig(config) => Self::Config(config.clone()),
            View::Volume(volume) => Self::Volume(volume.clone()),
            View::Claim(claim) => Self::Claim(claim.clone()),
            View::StorageClass(class) => Self::Class(class.clone()),
            View::CsiNode(node) => Self::CsiNode(node.clone()),
            _ => return None,
        })
    }

    /// Its kind, namespace and name.
    pub fn address(&self) -> (&'static str, &str, &str) {
        match self {
            Self::Config(_) => (SCHEDULER_CONFIG_KIND, "", SchedulerConfig::NAME),
            Self::Volume(volume) => ("PersistentVolume", "", &volume.name),
            Self::Claim(claim) => ("PersistentVolumeClaim", &claim.namespace, &claim.name),
            Self::Class(class) => ("StorageClass", "", &class.name),
            Self::CsiNode(node) => ("CSINode", "", &node.name),
        }
    }
}

/// A claim's namespace and name.
type ClaimKey = (String, String);

#[derive(Clone, Default)]
pub struct Storage {
    volumes: BTreeMap<String, Arc<Volume>>,
    /// Each volume's name, after the claim that it names.
    by_claim: BTreeSet<(Option<ClaimKey>, String)>,
    claims: BTreeMap<ClaimKey, Arc<Claim>>,
    classes: BTreeMap<String, Arc<StorageClass>>,
    csi_nodes: BTreeMap<String, Arc<CsiNode>>,
}

/// One of a pod's volumes that needs a claim.
pub struct Mount<'a> {
    pub volume: &'a PodVolume,
    pub claim_name: String,
    /// `None` if there is no claim of that name.
    pub claim: Option<&'a Arc<Claim>>,
}

impl Mount<'_> {
    pub(crate) fn cause(&self, fault: VolumeFault) -> Cause {
        Cause::Volume { index: self.volume.index, name: self.claim_name.clone(), fault }
    }
}

impl Storage {
    /// By name.
    pub fn volumes(&self) -> impl Iterator<Item = &Arc<Volume>> {
        budget::afford(price::ENTRY, self.volumes.values())
    }

    pub fn volume(&self, name: &str) -> Option<&Arc<Volume>> {
        self.volumes.get(name)
    }

    /// Those of one namespace, by name.
    pub fn claims(&self, namespace: &str) -> impl Iterator<Item = &Arc<Claim>> {
        let claims = self.claims.range((namespace.to_owned(), String::new())..).map(|(_, claim)| claim);
        budget::afford(price::ENTRY, claims).take_while(move |claim| claim.namespace == namespace)
    }

    /// By namespace and name.
    pub fn all_claims(&self) -> impl Iterator<Item = &Arc<Claim>> {
        budget::afford(price::ENTRY, self.claims.values())
    }

    pub fn claim(&self, namespace: &str, name: &str) -> Option<&Arc<Claim>> {
        self.claims.get(&(namespace.into(), name.into()))
    }

    /// By name.
    pub fn classes(&self) -> impl Iterator<Item = &Arc<StorageClass>> {
        budget::afford(price::ENTRY, self.classes.values())
    }

    pub fn class(&self, name: &str) -> Option<&Arc<StorageClass>> {
        self.classes.get(name)
    }

    pub fn csi_node(&self, name: &str) -> Option<&CsiNode> {
        self.csi_nodes.get(name).map(Arc::as_ref)
    }

    pub fn mounts<'a>(&'a self, pod: &'a Pod) -> impl Iterator<Item = Mount<'a>> {
        budget::afford(price::PIECE, &pod.spec.volumes).filter_map(|volume| {
            let key = (pod.meta.namespace.clone(), volume.claim_name(&pod.meta.name)?);
            Some(Mount { volume, claim: self.claims.get(&key), claim_name: key.1 })
        })
    }

    /// The volumes that name this claim, or with `None` those that name no claim.
    pub(crate) fn volumes_naming(&self, claim: Option<&Claim>) -> impl Iterator<Item = &Arc<Volume>> {
        let key = claim.map(|claim| (claim.namespace.clone(), claim.name.clone()));
        let entries = self.by_claim.range((key.clone(), String::new())..);
        let names = budget::afford(price::LOOKUP, entries).take_while(move |(named, _)| *named == key);
        names.filter_map(|(_, name)| self.volumes.get(name))
    }

    /// Stores the object, or forgets it.
    pub(super) fn set(&mut self, object: &Watched, exists: bool) {
        fn set<K: Ord, V>(
            map: &mut BTreeMap<K, Arc<V>>,
            key: K,
            value: &Arc<V>,
            exists: bool,
        ) -> Option<Arc<V>> {
            if exists { map.insert(key, value.clone()) } else { map.remove(&key) }
        }
        let entry = |volume: &Volume| {
            (
                volume.claim.as_ref().map(|claim| (claim.namespace.clone(), claim.name.clone())),
                volume.name.clone(),
            )
        };
        match object {
            Watched::Config(_) => {}
            Watched::Volume(volume) => {
                if let Some(old) = set(&mut self.volumes, volume.name.clone(), volume, exists) {
                    self.by_claim.remove(&entry(&old));
                }
                self.by_claim.extend(exists.then(|| entry(volume)));
            }
            Watched::Claim(it) => {
                _ = set(&mut self.claims, (it.namespace.clone(), it.name.clone()), it, exists)
            }
            Watched::Class(it) => _ = set(&mut self.classes, it.name.clone(), it, exists),
            Watched::CsiNode(it) => _ = set(&mut self.csi_nodes, it.name.clone(), it, exists),
        }
    }
}
