//! The objects and their indexes. A clone shares all that it doesn't write to.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use budget::price;
use manifest::{LabelSelector, Object};

use crate::controllers::volumes::Links;
use crate::document::{items, text};
use crate::ownership::is_loosely_owned;
use crate::pod_lookup::PodLookup;
use crate::quota::{Quota, Quotas, Stored, counts_differently};
use crate::shared_map::{Pairs, SharedMap, paired_with};
use crate::{Key, Kind, PodState};

type Pods = BTreeMap<Arc<Key>, Arc<PodState>>;

#[derive(Clone, Default)]
pub(crate) struct Store {
    /// Everything but pods.
    objects: SharedMap<Arc<Key>, Arc<Object>>,
    pods: SharedMap<Arc<Key>, Arc<PodState>>,
    /// The pods of each controller, and those of each node.
    groups: SharedMap<Arc<Key>, Arc<Pods>>,
    lookup: PodLookup,
    /// The pods that have an owner other than their controller.
    loosely_owned: Arc<BTreeSet<Arc<Key>>>,
    /// Pairs of an owner and an object.
    dependents: Pairs,
    links: Links,
    quotas: Quotas,
    claim_count: usize,
}

impl Store {
    /// Pods and other objects together.
    pub(crate) fn len(&self) -> usize {
        self.objects.len() + self.pods.len()
    }

    pub(crate) fn object(&self, key: &Key) -> Option<&Arc<Object>> {
        self.objects.get(key)
    }

    pub(crate) fn all_objects(&self) -> impl Iterator<Item = &Arc<Key>> {
        self.entries().map(|(key, _)| key)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (&Arc<Key>, &Arc<Object>)> {
        (&self.objects).into_iter().inspect(|_| budget::charge(price::ENTRY, 1))
    }

    pub(crate) fn objects(
        &self,
        kind: Kind,
        namespace: Option<&str>,
    ) -> impl Iterator<Item = (&Arc<Key>, &Arc<Object>)> {
        within(&self.objects, kind, namespace)
    }

    pub(crate) fn keys(&self, kind: Kind, namespace: Option<&str>) -> Vec<Arc<Key>> {
        self.objects(kind, namespace).map(|(key, _)| key.clone()).collect()
    }

    pub(crate) fn put_object(&mut self, key: &Arc<Key>, object: Option<Arc<Object>>) -> Option<Arc<Object>> {
        let now_owned_by = owners(object.as_deref());
        let old = match &object {
            Some(object) => self.objects.insert_cow(key.clone(), object.clone()),
            None => self.objects.remove_cow(key),
        };
        self.links.follow_object(key, old.as_deref(), object.as_deref());
        self.count_object(key, old.as_deref(), object.as_deref());
        let was_owned_by = owners(old.as_deref());
        if was_owned_by != now_owned_by {
            for owner in was_owned_by {
                self.dependents.remove_cow(&(Arc::new(owner), key.clone()));
            }
            for owner in now_owned_by {
                self.dependents.insert_cow((Arc::new(owner), key.clone()));
            }
        }
        old
    }

    fn count_object(&mut self, key: &Arc<Key>, old: Option<&Object>, new: Option<&Object>) {
        let stored = |object| Stored::Object(key, object);
        self.quotas.recount(key, old.map(stored), new.map(stored));
        if key.kind == Kind::PersistentVolumeClaim {
            self.claim_count = self.claim_count + usize::from(new.is_some()) - usize::from(old.is_some());
        }
        let outdated = match key.kind {
            Kind::ResourceQuota => vec![key.clone()],
            // A quota can count the objects of a custom kind.
            Kind::CustomResourceDefinition => self.keys(Kind::ResourceQuota, None),
            _ => return,
        };
        for key in outdated {
            self.quotas.set(&key, self.object(&key).map(|quota| Quota::of(quota, self)));
        }
    }

    pub(crate) fn claim_count(&self) -> usize {
        self.claim_count
    }

    pub(crate) fn links(&self) -> &Links {
        &self.links
    }

    pub(crate) fn quotas(&self) -> &Quotas {
        &self.quotas
    }

    pub(crate) fn dependents(&self, owner: &Key) -> Vec<(Arc<Key>, Arc<Object>)> {
        budget::afford(price::DEPENDENT, paired_with(&self.dependents, owner))
            .filter_map(|key| Some((key.clone(), self.object(key)?.clone())))
            .collect()
    }

    pub(crate) fn pod(&self, key: &Key) -> Option<&Arc<PodState>> {
        self.pods.get(key)
    }

    pub(crate) fn pod_count(&self) -> usize {
        self.pods.len()
    }

    pub(crate) fn pods(&self, namespace: Option<&str>) -> impl Iterator<Item = &Arc<PodState>> {
        within(&self.pods, Kind::Pod, namespace).map(|(_, pod)| pod)
    }

    /// The pods of a controller or of a node, by name.
    pub(crate) fn group<'a>(&'a self, key: &Key) -> impl Iterator<Item = &'a Arc<PodState>> + use<'a> {
        let pods = self.groups.get(key);
        budget::charge(price::COUNTED_POD, pods.map_or(0, |pods| pods.len()));
        pods.into_iter().flat_map(|pods| pods.values())
    }

    /// The same, for a caller that writes while it goes through them.
    pub(crate) fn pods_of(&self, key: &Key) -> Vec<Arc<PodState>> {
        self.group(key).cloned().collect()
    }

    /// The pods whose top owner this is, by name.
    pub(crate) fn members<'a>(&'a self, workload: &Key) -> impl Iterator<Item = &'a Arc<PodState>> + use<'a> {
        self.lookup.members(workload).filter_map(|key| self.pod(key))
    }

    /// Every pod with no controller that the selector matches, and some others, by name.
    pub(crate) fn unowned_pods(&self, namespace: &str, selector: &LabelSelector) -> Vec<Arc<PodState>> {
        match selector.match_labels.first_key_value() {
            Some(label) => {
                self.lookup.unowned(namespace, label).filter_map(|key| self.pod(key)).cloned().collect()
            }
            None => self.pods_of(&Key::nobody(namespace)),
        }
    }

    pub(crate) fn put_pod(&mut self, pod: &Arc<PodState>) {
        let old = self.pods.insert_cow(pod.key.clone(), pod.clone());
        self.lookup.follow(&pod.key, old.as_deref(), Some(pod));
        self.links.follow_pod(&pod.key, old.as_deref(), Some(pod));
        if counts_differently(old.as_deref(), pod) {
            self.quotas.recount(&pod.key, old.as_deref().map(Stored::Pod), Some(Stored::Pod(pod)));
        }
        if old.as_ref().is_none_or(|old| !Arc::ptr_eq(&old.base, &pod.base)) {
            self.mark_loosely_owned(&pod.key, is_loosely_owned(&pod.base));
        }
        if let Some(old) = old.filter(|old| old.record.owner != pod.record.owner) {
            self.leave(&old.record.owner, &old.key);
        }
        let node = pod.node.as_deref().map(|name| Arc::new(Key::node(name)));
        for group in node.into_iter().chain([pod.record.owner.clone()]) {
            let pods = self.groups.get_or_default_cow(group);
            Arc::make_mut(pods).insert(pod.key.clone(), pod.clone());
        }
    }

    pub(crate) fn remove_pod(&mut self, key: &Key) -> Option<Arc<PodState>> {
        let old = self.pods.remove_cow(key)?;
        self.lookup.follow(&old.key, Some(&old), None);
        self.mark_loosely_owned(&old.key, false);
        self.leave(&old.record.owner, key);
        self.links.follow_pod(&old.key, Some(&old), None);
        self.quotas.recount(key, Some(Stored::Pod(&old)), None);
        if let Some(node) = &old.node {
            self.leave(&Key::node(node), key);
        }
        Some(old)
    }

    pub(crate) fn loosely_owned_pods(&self) -> impl Iterator<Item = &Arc<PodState>> {
        budget::afford(price::PIECE, self.loosely_owned.iter()).filter_map(|key| self.pod(key))
    }

    fn mark_loosely_owned(&mut self, pod: &Arc<Key>, is_so: bool) {
        if self.loosely_owned.contains(pod) != is_so {
            let pods = Arc::make_mut(&mut self.loosely_owned);
            _ = if is_so { pods.insert(pod.clone()) } else { pods.remove(pod) };
        }
    }

    fn leave(&mut self, group: &Key, pod: &Key) {
        let Some(pods) = self.groups.get_mut_cow(group).map(Arc::make_mut) else { return };
        pods.remove(pod);
        if pods.is_empty() {
            self.groups.remove_cow(group);
        }
    }
}

pub(crate) fn within<'a, T: Clone>(
    map: &'a SharedMap<Arc<Key>, T>,
    kind: Kind,
    namespace: Option<&str>,
) -> impl Iterator<Item = (&'a Arc<Key>, &'a T)> {
    let first = Key::new(kind.clone(), namespace.unwrap_or_default(), "");
    budget::afford(price::ENTRY, map.range::<Key, _>(first..))
        .take_while(move |(key, _)| key.kind == kind && namespace.is_none_or(|name| key.namespace == name))
}

/// A ReplicaSet or a ControllerRevision that has no controller is listed too, so that it can be adopted.
fn owners(object: Option<&Object>) -> Vec<Key> {
    let Some(object) = object else { return Vec::new() };
    let (namespace, references) = (&object.meta.namespace, &object.document["metadata"]["ownerReferences"]);
    let owner = |reference: &serde_json::Value| {
        Key::new(text(&reference["kind"]), namespace, text(&reference["name"]))
    };
    let adoptable = object.meta.controller.is_none()
        && matches!(Kind::from(&object.kind), Kind::ReplicaSet | Kind::ControllerRevision);
    items(references).iter().map(owner).chain(adoptable.then(|| Key::nobody(namespace))).collect()
}
