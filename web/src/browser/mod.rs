//! The browser's own services, each behind a small interface that cannot throw.

pub(crate) mod address;
pub(crate) mod clipboard;
pub(crate) mod database;
pub(crate) mod files;
pub(crate) mod storage;

/// In milliseconds since 1970.
pub(crate) fn now() -> u64 {
    js_sys::Date::now() as u64
}
