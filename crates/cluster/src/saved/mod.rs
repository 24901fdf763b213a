//! A cluster as documents from which it comes back whole: its objects, and records of what objects can't say.
//!
//! This is a stored format, which `docs/snapshots.md` describes. Every later release must read what this one writes.

mod events;
mod format;
mod history;
mod past;
mod past_storage;
mod pods;
mod read;
mod reported;
mod values;
mod write;

use manifest::Labels;
use serde_json::Value;

pub(crate) use format::{ControllerRow, KeyRow, ZoneRow, narrow};
pub use read::SnapshotReader;

use crate::Key;

const API_VERSION: &str = "podplace/v1";
const VERSION: u64 = 2;
const HEADER: &str = "Snapshot";
const RECORDS: &str = "SnapshotRecords";
const END: &str = "SnapshotEnd";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SnapshotError {
    /// A later release wrote it.
    Newer { version: u64 },
    /// It lacks its last document, or its first is not the first of the text.
    Incomplete,
    /// A part of it is not YAML.
    Unreadable { line: usize },
    /// With the object or the record that can't be, such as `Deployment/web` or `history`.
    Damaged(String),
}

/// Whether a document is one of a snapshot's own, and no Kubernetes object.
pub fn is_snapshot_record(document: &Value) -> bool {
    document["apiVersion"] == API_VERSION
}

type Result<T = ()> = std::result::Result<T, SnapshotError>;

fn damaged(place: &str) -> SnapshotError {
    SnapshotError::Damaged(place.into())
}

fn damaged_object(key: &Key) -> SnapshotError {
    SnapshotError::Damaged(format!("{}/{}", key.kind, key.name))
}

fn ensure(holds: bool, place: &str) -> Result {
    if holds { Ok(()) } else { Err(damaged(place)) }
}

/// Names and labels that no admission has seen. They are copied at each step, at a price that takes them to be short.
fn are_short<const N: usize>(names: [&String; N], labels: &Labels) -> bool {
    const LONGEST: usize = 320;
    names.iter().all(|name| (1..=LONGEST).contains(&name.len()))
        && labels.iter().all(|(key, value)| key.len().max(value.len()) <= LONGEST)
}
