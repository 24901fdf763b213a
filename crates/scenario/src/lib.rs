//! Starting objects, files and actions: replay, undo, import, export and the stored formats.

mod scenario;
pub mod stored;

pub use scenario::{Action, Scenario};
