//! The dialogs that take work in and out of the page.

pub(crate) mod export;
pub(crate) mod import;
pub(crate) mod share;
