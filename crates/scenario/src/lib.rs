//! Starting objects, files and actions: replay, undo, import and export.

mod digest;
mod edit;
mod export;
mod import;
mod listed;
mod missing_unit;
mod preview;
mod revision;
mod scenario;
mod session;
mod sketch;
mod start;

pub use digest::digest;
pub use edit::NodeEdit;
pub use export::{Export, export_csv, export_yaml, snapshot};
pub use import::{
    Assumption, Destination, Doubt, Format, Holder, Import, ImportError, Importer, Joining, LineFault,
    PrivateValues, Summary, bare_messages, import, private_values, with_imports,
};
pub use kubectl::Refused;
pub use missing_unit::MissingUnit;
pub use preview::{Preview, PreviewAction, PreviewPod, delete_command};
pub use revision::Revision;
pub use scenario::{Action, Scenario};
pub use session::{Session, Step};
pub use sketch::NodeSketch;
pub use start::StartError;
