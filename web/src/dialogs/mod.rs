//! The dialogs that take work in and out of the page.

pub(crate) mod export;
pub(crate) mod import;
mod private_values;
pub(crate) mod share;
