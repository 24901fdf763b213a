//! The browser's own services, each behind a small interface that cannot throw.

pub(crate) mod clipboard;
pub(crate) mod files;
pub(crate) mod storage;
