//! The selectors of one namespace's Services, ReplicaSets and StatefulSets, by which pods are spread by default.

use std::collections::BTreeMap;
use std::sync::Arc;

use manifest::{LabelSelector, Meta, Owner};

use super::label_index::{SelectorIndex, each_label};

#[derive(Clone, Default)]
pub(super) struct Selectors {
    by_owner: BTreeMap<Arc<Owner>, Arc<LabelSelector>>,
    services: SelectorIndex<Arc<Owner>>,
}

fn is_service(owner: &Owner) -> bool {
    owner.kind == "Service"
}

impl Selectors {
    pub(super) fn set(&mut self, owner: &Owner, selector: Option<&LabelSelector>) {
        if let Some((owner, old)) = self.by_owner.remove_entry(owner).filter(|_| is_service(owner)) {
            self.services.remove(&old, &owner);
        }
        let Some(selector) = selector else { return };
        let owner = Arc::new(owner.clone());
        if is_service(&owner) {
            self.services.insert(selector, owner.clone());
        }
        self.by_owner.insert(owner, Arc::new(selector.clone()));
    }

    /// Those of a pod's controller and of the Services that select it, by kind and name.
    pub(super) fn of<'a>(&'a self, pod: &'a Meta) -> impl Iterator<Item = &'a LabelSelector> {
        let mut owners = self.services.candidates(each_label(&pod.labels));
        owners.retain(|service| self.by_owner[*service].matches(&pod.labels));
        let controller = pod.controller.as_ref().filter(|owner| !is_service(owner));
        owners
            .extend(controller.and_then(|owner| self.by_owner.get_key_value(owner)).map(|(owner, _)| owner));
        owners.into_iter().map(|owner| &*self.by_owner[owner])
    }
}
