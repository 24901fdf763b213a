//! The dialogs that take work in and out of the page.

mod export;
mod handout;
mod import;
mod share;
mod what_if;

pub(crate) use export::ExportDialog;
pub(crate) use handout::Handout;
pub(crate) use import::{ImportDialog, Imported, Reading};
pub(crate) use share::ShareDialog;
pub(crate) use what_if::WhatIfDialog;
pub use what_if::{WhatIfIntent, WhatIfNodes};

use crate::open_course::CourseFailure;

pub(crate) enum Dialog {
    Import(ImportDialog),
    Export(Box<ExportDialog>),
    Share(Box<ShareDialog>),
    WhatIf(Box<WhatIfDialog>),
    Versions,
    Solution,
    /// The course that is open stays open.
    CourseFailed(CourseFailure),
}

impl Dialog {
    /// What it would hand out, once that has been made.
    pub(crate) fn handout(&self) -> Option<&Handout> {
        match self {
            Self::Export(export) => export.handout.result(),
            Self::Share(share) => Some(&share.link.as_ref()?.result()?.handout),
            _ => None,
        }
    }
}
