//! The cluster as YAML that a real one accepts, and its nodes as a sheet.

mod sheet;
mod yaml;

pub use sheet::export_csv;
pub use yaml::{Export, export_yaml};
