//! kubectl's printers.

mod columns;
pub(crate) mod describe;
mod format;
mod pod_status;
mod table;
mod tabs;

pub(crate) use columns::{event_age, event_order};
pub(crate) use format::Format;
pub(crate) use table::{Layout, sort};
pub(crate) use tabs::{grid, row};
