//! What StorageClasses say, and which of them is the default.

use std::cmp::Reverse;
use std::sync::Arc;

use manifest::{CLASS_ANNOTATION, Object, StorageClass, View, is_default_class};

use super::links;
use crate::Kind;
use crate::document::text;
use crate::store::Store;

pub(super) fn class(store: &Store, name: &str) -> Option<Arc<StorageClass>> {
    let View::StorageClass(class) = &store.object(&links::class(name))?.view else { return None };
    Some(class.clone())
}

pub(super) fn waits_for_pod(store: &Store, name: &str) -> bool {
    class(store, name).is_some_and(|class| class.waits_for_pod)
}

/// Of several, the newest, and then the first by name.
pub(crate) fn default_class(store: &Store) -> Option<String> {
    let defaults =
        store.objects(Kind::StorageClass, None).filter(|(_, class)| is_default_class(&class.document));
    let newest =
        defaults.min_by_key(|(_, class)| Reverse(text(&class.document["metadata"]["creationTimestamp"])));
    newest.map(|(key, _)| key.name.clone())
}

/// An empty class name is a choice: it asks for a volume that has no class.
pub(crate) fn lacks_class(claim: &Object) -> bool {
    claim.document["spec"]["storageClassName"].is_null()
        && claim.document["metadata"]["annotations"][CLASS_ANNOTATION].is_null()
}
