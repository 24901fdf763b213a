//! The dialogs that take work in and out of the page.

mod export;
mod import;
mod share;

pub(crate) use export::ExportDialog;
pub(crate) use import::{ImportDialog, Imported, Reading};
pub(crate) use share::{Link, ShareDialog};

use crate::open_course::CourseFailure;

pub(crate) enum Dialog {
    Import(ImportDialog),
    Export(Box<ExportDialog>),
    Share(ShareDialog),
    Versions,
    Solution,
    /// The course that is open stays open.
    CourseFailed(CourseFailure),
}
