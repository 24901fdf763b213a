//! The node controller's other job: it keeps the old beta labels of a node's platform in step with the stable ones.

use std::sync::Arc;

use manifest::{MIRRORED_LABELS, View, label_value_errors};

use crate::Key;
use crate::document::label;
use crate::handle::Handle;

/// A beta label stays as it is if its stable one is gone, or has a value from a dump that a server would refuse.
pub(crate) fn mirror_labels(api: &mut Handle, key: &Arc<Key>) {
    for stable in MIRRORED_LABELS {
        let Some(labels) = api.store().object(key).map(|node| &node.meta.labels) else { return };
        let beta = format!("beta.{stable}");
        let is_due =
            |value: &&String| labels.get(&beta) != Some(value) && label_value_errors(value).is_empty();
        let Some(value) = labels.get(stable).filter(is_due).cloned() else { continue };
        api.edit(key, &|object| {
            label(object, &beta, &value);
            if let View::Node(node) = &mut object.view {
                Arc::make_mut(node).labels.insert(beta.clone(), value.clone());
            }
        });
    }
}
