//! An object that a command has found.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use budget::price;
use cluster::{Cluster, Key};
use manifest::{Object, Size};
use serde_json::Value;

use super::Kind;
use crate::error::Result;

/// The documents of 10,000 pods take 200 MB, so a listed pod's is written only when it is read, and lasts as long
/// as the clone that it is read from.
#[derive(Clone)]
pub(crate) struct Found {
    pub kind: Rc<Kind>,
    source: Source,
}

#[derive(Clone)]
enum Source {
    Object(Arc<Object>),
    /// With the cluster as it stood when the pod was listed.
    Pod {
        key: Arc<Key>,
        cluster: Rc<Cluster>,
        written: OnceCell<Arc<Object>>,
    },
}

impl Found {
    pub(super) fn new(kind: Rc<Kind>, object: Arc<Object>) -> Result<Self> {
        budget::spend(price::SELECTED_OBJECT, 1)?;
        // Most objects are shared with the cluster. A node or an event is written out for whoever asks.
        if Arc::strong_count(&object) == 1 {
            budget::hold(Size::of(&object.document).bytes())?;
        }
        Ok(Self { kind, source: Source::Object(object) })
    }

    /// `key` is that of a pod in `cluster`.
    pub(super) fn pod(kind: Rc<Kind>, key: Arc<Key>, cluster: Rc<Cluster>) -> Result<Self> {
        budget::spend(price::SELECTED_OBJECT, 1)?;
        Ok(Self { kind, source: Source::Pod { key, cluster, written: OnceCell::new() } })
    }

    /// Goes through a list without leaving documents in it.
    pub(crate) fn one_by_one(list: &[Self]) -> impl Iterator<Item = Self> {
        list.iter().cloned()
    }

    pub(crate) fn object(&self) -> &Object {
        match &self.source {
            Source::Object(object) => object,
            Source::Pod { key, cluster, written } => {
                written.get_or_init(|| cluster.get(key).expect("it was listed from this cluster"))
            }
        }
    }

    pub(crate) fn document(&self) -> &Value {
        &self.object().document
    }

    pub(crate) fn name(&self) -> &str {
        match &self.source {
            Source::Object(object) => &object.meta.name,
            Source::Pod { key, .. } => &key.name,
        }
    }

    pub(crate) fn key(&self) -> Key {
        match &self.source {
            Source::Object(object) => Key::of(object),
            Source::Pod { key, .. } => Key::clone(key),
        }
    }
}
