//! Starting objects, files and actions: replay, undo, import, export and the stored formats.

mod edit;
mod preview;
mod scenario;
mod session;
mod sketch;
mod start;
pub mod stored;

pub use edit::NodeEdit;
pub use preview::{Ghost, Preview, preview};
pub use scenario::{Action, Scenario};
pub use session::{Session, Step};
pub use sketch::NodeSketch;
pub use start::{StartError, restore};
