//! The cluster as a snapshot of itself, as manifests that a real one accepts, and its nodes as a sheet.

mod erased;
mod sheet;
mod snapshot;
mod yaml;

pub use sheet::export_csv;
pub use snapshot::snapshot;
pub(crate) use yaml::HEADING;
pub use yaml::{Export, export_yaml};
