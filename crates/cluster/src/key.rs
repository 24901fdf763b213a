//! The address of an object.

use std::cmp::Ordering;

use manifest::{Meta, Object};

use crate::Kind;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Key {
    pub kind: Kind,
    /// Empty for a kind that has no namespace.
    pub namespace: String,
    pub name: String,
}

/// By kind, then namespace, then name, which is the order of a listing.
impl Ord for Key {
    fn cmp(&self, other: &Self) -> Ordering {
        // A namespace is often empty, and `memcmp` is slow on the dangling pointer of an empty string.
        (self.kind.cmp(&other.kind))
            .then_with(|| self.namespace.bytes().cmp(other.namespace.bytes()))
            .then_with(|| self.name.cmp(&other.name))
    }
}

impl PartialOrd for Key {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Key {
    pub fn new(kind: impl Into<Kind>, namespace: &str, name: &str) -> Self {
        Self { kind: kind.into(), namespace: namespace.into(), name: name.into() }
    }

    pub fn of(object: &Object) -> Self {
        let kind = crate::api::stored_kind(&object.api_version, &object.kind);
        Self::new(&kind, &object.meta.namespace, &object.meta.name)
    }

    pub fn pod(namespace: &str, name: &str) -> Self {
        Self::new(Kind::Pod, namespace, name)
    }

    pub fn node(name: &str) -> Self {
        Self::new(Kind::Node, "", name)
    }

    pub fn namespace(name: &str) -> Self {
        Self::new(Kind::Namespace, "", name)
    }

    pub fn claim(namespace: &str, name: &str) -> Self {
        Self::new(Kind::PersistentVolumeClaim, namespace, name)
    }

    pub fn volume(name: &str) -> Self {
        Self::new(Kind::PersistentVolume, "", name)
    }

    /// Stands for the owner of whatever has no controller in a namespace.
    pub(crate) fn nobody(namespace: &str) -> Self {
        Self::new(Kind::default(), namespace, "")
    }

    pub fn controller_of(meta: &Meta) -> Self {
        match &meta.controller {
            Some(owner) => Self::new(&owner.kind, &meta.namespace, &owner.name),
            None => Self::nobody(&meta.namespace),
        }
    }

    pub(crate) fn is_nobody(&self) -> bool {
        self.kind.name().is_empty()
    }
}
