//! The check of an object whose `ownerReferences` a request has written. If none of its owners exists, it is deleted.

use std::sync::Arc;

use budget::price;
use serde_json::Value;

use crate::api::stored_kind;
use crate::document::{items, text};
use crate::handle::Handle;
use crate::{DepartureCause, Key, Kind};

pub(crate) fn sync(api: &mut Handle, key: &Arc<Key>) {
    let store = api.store();
    let Some(object) = store.pod(key).map(|pod| &pod.base).or(store.object(key)).cloned() else { return };
    let (mut kept, mut missing) = (Vec::new(), None);
    for reference in budget::afford(price::DEPENDENT, items(&object.document["metadata"]["ownerReferences"]))
    {
        // The collector can't tell, so it does nothing.
        let Some(owner) = owner_in(api, key, reference) else { return };
        let uid = store.pod(&owner).map(|pod| pod.uid().into());
        let uid = uid.or_else(|| Some(store.object(&owner)?.document["metadata"]["uid"].clone()));
        // A dump may simply lack the controller, as it does a Job's CronJob.
        if uid.is_none() && object.is_slimmed() && reference["controller"] == true {
            return;
        }
        if uid.as_ref() == Some(&reference["uid"]) {
            kept.push(reference.clone());
        } else {
            missing.get_or_insert(owner);
        }
    }
    match missing {
        None => {}
        Some(_) if !kept.is_empty() => api.set_owners(key, kept),
        Some(owner) if key.kind == Kind::Pod => {
            api.delete_pod(key, DepartureCause::OwnerMissing(Arc::new(owner)))
        }
        Some(_) => api.delete(key),
    }
}

/// `None` for a kind that the cluster doesn't serve, and for an owner in a namespace of an object that is in none.
fn owner_in(api: &Handle, dependent: &Key, reference: &Value) -> Option<Key> {
    let (api_version, kind) = (text(&reference["apiVersion"]), text(&reference["kind"]));
    let namespace = match api.serves_in_namespaces(api_version, kind)? {
        true => Some(&*dependent.namespace).filter(|namespace| !namespace.is_empty())?,
        false => "",
    };
    Some(Key::new(&stored_kind(api_version, kind), namespace, text(&reference["name"])))
}
