//! The claims, volumes and classes that a dump names and doesn't hold.

use std::collections::BTreeSet;

use manifest::{Object, View};

use super::{Assumption, dump};

/// By their names as kubectl takes them, each after its namespace.
#[derive(Default)]
pub(super) struct StorageNames {
    needed: BTreeSet<(String, String)>,
    present: BTreeSet<(String, String)>,
}

impl StorageNames {
    pub(super) fn add(&mut self, object: &Object) {
        let (namespace, name) = (&object.meta.namespace, &object.meta.name);
        let claim = |name: &str| (namespace.clone(), format!("pvc/{name}"));
        let volume = |name: &str| (String::new(), format!("pv/{name}"));
        let class = |name: &str| (String::new(), format!("storageclass/{name}"));
        let (own, needed) = match &object.view {
            View::Pod(pod) if !dump::is_finished(object) => {
                let names = pod.spec.volumes.iter().filter_map(|volume| volume.claim_name(name));
                (None, names.map(|name| claim(&name)).collect())
            }
            View::Claim(it) => {
                let wanted = Some(&*it.wants.class).filter(|name| !name.is_empty()).map(class);
                (Some(claim(name)), Vec::from_iter(it.volume_name.as_deref().map(volume).or(wanted)))
            }
            View::Volume(_) => (Some(volume(name)), Vec::new()),
            View::StorageClass(_) => (Some(class(name)), Vec::new()),
            _ => return,
        };
        self.present.extend(own);
        self.needed.extend(needed.into_iter().filter(|_| object.is_slimmed()));
    }

    pub(super) fn missing(&self) -> Option<Assumption> {
        let mut names: Vec<_> = self.needed.difference(&self.present).map(|(_, name)| name.clone()).collect();
        // Where the claims or the classes were asked for, one that is absent doesn't exist.
        for kind in ["pvc/", "storageclass/"] {
            if self.present.iter().any(|(_, name)| name.starts_with(kind)) {
                names.retain(|name| !name.starts_with(kind));
            }
        }
        (!names.is_empty()).then_some(Assumption::MissingStorage(names))
    }
}
