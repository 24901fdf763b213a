//! Progress through the open course: kept in the browser or, in a SCORM package, in the grade book.

use std::collections::BTreeSet;
use std::rc::Rc;

use gloo::events::EventListener;
use scenario::stored::{Pass, Unreadable};
use words::Words;
use yew::prelude::*;

use crate::browser::storage::{Refused, Storage};
use crate::hosting::scorm::Lms;
use crate::kept::{self, Place, passes};
use crate::launch::Launch;
use crate::library::Library;
use crate::notice::{self, Notice, Tone};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Trouble {
    StorageFull,
    NoGradeBook,
    NotReported,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Progress {
    library: Rc<Library>,
    lms: Option<Rc<Lms>>,
    passed: Rc<BTreeSet<String>>,
    unreadable: Option<Unreadable>,
    trouble: Option<Trouble>,
    /// Has the passes read again.
    pub changed: Callback<()>,
    on_trouble: UseStateSetter<Option<Trouble>>,
}

impl Progress {
    pub(crate) fn has_passed(&self, id: &str) -> bool {
        self.passed.contains(id)
    }

    pub(crate) fn count(&self, ids: &[String]) -> usize {
        ids.iter().filter(|id| self.has_passed(id)).count()
    }

    /// Where an exercise's draft and pass belong.
    pub(crate) fn place(&self, id: &str) -> Place {
        match &self.lms {
            Some(lms) => Place::new(&format!("student:{}:{}", lms.student, self.library.scope()), id),
            None => Place::new(&self.library.scope(), id),
        }
    }

    /// Where the grade book says the learner was, or else the first exercise still to pass.
    pub(crate) fn resume_at(&self, library: &Library) -> Option<String> {
        let to_do = || library.assigned.iter().filter(|id| !self.has_passed(id));
        let left_at = self.lms.as_ref().and_then(|lms| to_do().find(|id| **id == lms.location));
        left_at.or_else(|| to_do().next()).or(library.assigned.first()).cloned()
    }

    pub(crate) fn visit(&self, exercise: Option<&str>) {
        if let Some((lms, id)) = self.lms.as_ref().zip(exercise) {
            lms.visit(id);
        }
    }

    pub(crate) fn record(&self, id: &str) {
        let trouble = match &self.lms {
            Some(lms) => (!lms.report(id, &self.library.assigned)).then_some(Trouble::NotReported),
            None => (passes::record(&self.place(id), Pass { at: kept::now() }) == Err(Refused::Full))
                .then_some(Trouble::StorageFull),
        };
        self.on_trouble.set(trouble);
        self.changed.emit(());
    }

    pub(crate) fn notices(&self, words: &Words) -> Html {
        let trouble = self.trouble.map(|trouble| match trouble {
            Trouble::StorageFull => words.say("site-progress-full"),
            Trouble::NoGradeBook => words.say("site-scorm-missing"),
            Trouble::NotReported => words.say("site-scorm-refused"),
        });
        html! {
            <>
                if Storage::Local.is_blocked() {
                    <Notice tone={Tone::Warning} text={words.say("site-storage-blocked")} />
                }
                if let Some(text) = trouble {
                    <Notice tone={Tone::Warning} {text} />
                }
                { self.unreadable.map(|why| notice::unreadable(words, why)) }
            </>
        }
    }
}

#[hook]
pub(crate) fn use_progress(launch: &Launch, library: &Rc<Library>) -> Progress {
    let lms = use_memo((), |()| launch.scorm.then(Lms::connect).flatten());
    let trouble = use_state_eq(|| None);
    let redraw = use_force_update();
    let changed = use_callback((), move |(), ()| redraw.force_update());
    use_effect_with(changed.clone(), |changed| {
        let changed = changed.clone();
        let listener = EventListener::new(&gloo::utils::window(), "storage", move |event| {
            if passes::concerns(event) {
                changed.emit(());
            }
        });
        move || drop(listener)
    });
    let passes = match &*lms {
        Some(lms) => lms.passes(&library.assigned),
        None => passes::read(&library.scope()),
    };
    Progress {
        library: library.clone(),
        trouble: trouble.or((launch.scorm && lms.is_none()).then_some(Trouble::NoGradeBook)),
        lms: (*lms).clone(),
        passed: passes.ids.into(),
        unreadable: passes.unreadable,
        changed,
        on_trouble: trouble.setter(),
    }
}
