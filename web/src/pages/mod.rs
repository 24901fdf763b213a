//! One component for each kind of page.

mod course;
mod drills;
mod message;
mod work;

pub(crate) use course::CoursePage;
pub(crate) use drills::DrillsPage;
pub(crate) use message::{MessagePage, Waiting};
pub(crate) use work::WorkPage;
