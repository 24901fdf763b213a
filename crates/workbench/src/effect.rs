//! What only a browser can do. The page carries each out, and answers some with an intent.

use crate::{GradeBookCall, Route, Write};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// To the database. The answer is [`StorageIntent::Written`](crate::StorageIntent::Written).
    Write {
        receipt: u64,
        write: Write,
    },
    /// To `localStorage`, at once. `None` deletes. With a receipt, the answer is
    /// [`StorageIntent::WrittenLocally`](crate::StorageIntent::WrittenLocally).
    WriteLocal {
        receipt: Option<u64>,
        key: String,
        value: Option<String>,
    },
    /// From the database, by digest. The answer is [`StorageIntent::Texts`](crate::StorageIntent::Texts).
    ReadTexts(Vec<String>),
    /// For this tab's next page, as [`Arrival::tab_state`](crate::Arrival::tab_state).
    HandOverTabState(String),
    /// Puts this `?course=` and this route in the address. After a link, it takes the link's place in the history, and
    /// keeps its assignment. Otherwise it is a new step, and names no part of the course.
    NameCourse {
        course: Option<String>,
        route: Route,
        was_a_link: bool,
    },
    /// The answer is [`Intent::CourseFetched`](crate::Intent::CourseFetched).
    FetchCourse(String),
    /// A piece of the site's own catalogs and course, by its name. The answer is
    /// [`Intent::ContentFetched`](crate::Intent::ContentFetched).
    FetchContent(String),
    /// Puts this route in the address.
    Go(Route),
    /// The same, with no new step in the browser's history.
    CorrectAddress(Route),
    Download {
        name: String,
        media_type: &'static str,
        text: String,
    },
    /// Once the view has been drawn.
    Focus(Focus),
    /// To the embedding page: the frame has started, at this exercise.
    TellReady(Option<String>),
    /// To the embedding page. Each check is its goal, and whether it is met.
    TellGraded {
        exercise: String,
        passed: bool,
        checks: Vec<(String, bool)>,
    },
    /// To the tabs that have sent [`Intent::TabWantsWork`](crate::Intent::TabWantsWork), as a progress file.
    HandOverWork(String),
    GradeBook(GradeBookCall),
    /// Asks the host for a new release. The answer is [`Intent::UpdateSought`](crate::Intent::UpdateSought).
    SeekUpdate,
    /// Into the release that is waiting, if there is one.
    Reload,
}

impl Effect {
    pub(crate) fn download_scenario(text: String) -> Self {
        Self::Download { name: "podplace-scenario.json".into(), media_type: "application/json", text }
    }
}

/// Where the keyboard goes next, when what had it is gone or a command has opened something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// With a byte offset, the cursor moves there.
    Editor(Option<usize>),
    Prompt,
    /// The table's active cell, or the map.
    Nodes,
    Reasons,
    /// The lesson's goal.
    Goal,
    /// The button that opens their list.
    Versions,
    /// The strips above the page.
    Notices,
}
