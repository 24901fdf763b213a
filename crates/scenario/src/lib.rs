//! Starting objects, files and actions: replay, undo, import, export and the stored formats.

mod edit;
mod export;
mod import;
mod preview;
mod scenario;
mod session;
mod sketch;
mod start;
pub mod stored;

pub use edit::NodeEdit;
pub use export::{export_csv, export_yaml, export_yaml_pausing};
pub use import::{
    Assumption, Doubt, Format, Import, ImportError, LineFault, Summary, import, import_each, import_pausing,
};
pub use preview::{Ghost, Preview, preview, preview_pausing};
pub use scenario::{Action, Scenario};
pub use session::{Session, Step};
pub use sketch::NodeSketch;
pub use start::{StartError, restore};
