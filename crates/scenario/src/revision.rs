//! A name for one state of a cluster and the shell's namespace.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering};

/// One count for all sessions, so that neither clones that part nor sessions opened apart meet on a number.
static CLUSTERS: AtomicU64 = AtomicU64::new(0);

/// Only for comparing: it differs from run to run, so nothing stores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    cluster: u64,
    namespace: u64,
}

impl Revision {
    pub(crate) fn fresh(namespace: &str) -> Self {
        Self { cluster: CLUSTERS.fetch_add(1, Ordering::Relaxed), namespace: 0 }.in_namespace(namespace)
    }

    pub(crate) fn in_namespace(self, namespace: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        namespace.hash(&mut hasher);
        Self { namespace: hasher.finish(), ..self }
    }
}
