//! The cluster as a snapshot of itself, as manifests that a real one accepts, and its nodes as a sheet.

mod configuration;
mod erased;
mod sheet;
mod snapshot;
mod storage;
mod yaml;

pub(crate) use configuration::with_configuration;
pub use sheet::export_csv;
pub use snapshot::snapshot;
pub(crate) use yaml::HEADING;
pub use yaml::{Export, export_yaml};
