//! The admission plugins for storage: the default class, the finalizers that protect what is in use, and resizing.

use manifest::{Object, View};

use crate::controllers::volumes::{default_class, lacks_class, protect};
use crate::{ApiError, Cluster, Key, Kind};

impl Cluster {
    pub(crate) fn admit_storage(&self, key: &Key, object: &mut Object) {
        if key.kind == Kind::PersistentVolumeClaim
            && lacks_class(object)
            && let Some(class) = default_class(&self.store)
        {
            object.document["spec"]["storageClassName"] = class.into();
            object.derive_view();
        }
        protect(&key.kind, object);
    }

    pub(super) fn check_resize(&self, key: &Key, old: &Object, new: &Object) -> Result<(), ApiError> {
        let (View::Claim(old), View::Claim(new)) = (&old.view, &new.view) else { return Ok(()) };
        let class = self.store.object(&Key::new(Kind::StorageClass, "", &new.wants.class));
        if new.wants.size <= old.wants.size
            || class.is_some_and(|it| it.document["allowVolumeExpansion"] == true)
        {
            return Ok(());
        }
        let cause = "only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc \
            must support resize";
        Err(self.forbidden(key, cause.into()))
    }
}
