//! The maps that grow with the cluster. A write to a clone copies one chunk and the path to it, and not the whole map,
//! so a trial, a preview or a step of undo costs what it changes.

use std::sync::Arc;

use crate::Key;

const CHUNK: usize = 64;

pub(crate) type SharedMap<K, V> = immutable_chunkmap::map::Map<K, V, CHUNK>;
pub(crate) type Pairs = immutable_chunkmap::set::Set<(Arc<Key>, Arc<Key>), CHUNK>;

/// The second of each pair that begins with `first`, in order.
pub(crate) fn paired_with<'a>(pairs: &'a Pairs, first: &Key) -> impl Iterator<Item = &'a Arc<Key>> + use<'a> {
    let first = Arc::new(first.clone());
    let from_there = pairs.range((first.clone(), Arc::default())..);
    from_there.take_while(move |(other, _)| *other == first).map(|(_, second)| second)
}
