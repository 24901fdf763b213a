//! Sends each file that the user brings to where it belongs: progress is merged, a course is opened, and
//! anything else goes to the playground's import dialog.

use std::rc::Rc;

use scenario::stored::{Backup, Draft, Unreadable};
use words::Words;
use yew::prelude::*;

use crate::dialog::Dialog;
use crate::incoming::{Incoming, say_unread, use_drops};
use crate::kept::backup::{Restored, restore};
use crate::launch::Launch;
use crate::library::{CourseFailure, Library, Opened, forget_tab_course};
use crate::notice::{Notice, Tone};
use crate::pages::message::course_failure;
use crate::progress::Progress;
use crate::route::Route;

/// What became of the last files.
#[derive(Clone, Default, PartialEq)]
enum Outcome {
    #[default]
    Nothing,
    Restored(Restored),
    BadProgress(Incoming),
    BadCourse(CourseFailure),
    ToImport(Vec<Incoming>),
}

#[derive(Clone, PartialEq)]
pub(crate) struct Inbox {
    outcome: UseStateHandle<Outcome>,
    launch: Rc<Launch>,
    on_opened: Callback<Opened>,
    on_progress: Callback<()>,
}

impl Inbox {
    pub(crate) fn take_progress(&self, files: Vec<Incoming>) {
        for file in files {
            self.outcome.set(match file.text.as_ref().map(|text| Backup::read(text)) {
                Ok(Ok(backup)) => Outcome::Restored(restore(backup)),
                _ => Outcome::BadProgress(file),
            });
        }
        self.on_progress.emit(());
    }

    /// The course that is open stays open if the new one is faulty.
    pub(crate) fn take_course(&self, files: Vec<Incoming>) {
        let texts = files.into_iter().map(|Incoming { name, text }| match text {
            Ok(text) => Ok((name, text.to_string())),
            Err(why) => Err(CourseFailure::Unread { name, why }),
        });
        match texts.collect::<Result<_, _>>().and_then(Library::from_files) {
            Ok(library) => {
                self.clear();
                crate::route::drop_parameters(&["course", "chapter", "exercises"]);
                self.on_opened.emit(Ok(library));
                Route::Course.go();
            }
            Err(failure) => self.outcome.set(Outcome::BadCourse(failure)),
        }
    }

    /// Goes back to the course that the site came with.
    pub(crate) fn close_course(&self) {
        forget_tab_course();
        crate::route::drop_parameters(&["course", "chapter", "exercises"]);
        self.on_opened.emit(Library::own(&self.launch));
    }

    pub(crate) fn take_any(&self, files: Vec<Incoming>, route: &Route) {
        let any = |is: fn(&str) -> bool| files.iter().any(|file| file.text.as_deref().is_ok_and(is));
        if any(Backup::is_meant) {
            self.take_progress(files);
        } else if files.iter().any(Incoming::looks_like_a_course)
            || (*route == Route::Course && !any(Draft::is_meant))
        {
            self.take_course(files);
        } else {
            self.import(files);
            Route::Playground.go();
        }
    }

    /// Opens the import dialog, with these files in it.
    pub(crate) fn import(&self, files: Vec<Incoming>) {
        self.outcome.set(Outcome::ToImport(files));
    }

    pub(crate) fn to_import(&self) -> Option<&[Incoming]> {
        if let Outcome::ToImport(files) = &*self.outcome { Some(files) } else { None }
    }

    pub(crate) fn clear(&self) {
        self.outcome.set(Outcome::Nothing);
    }

    pub(crate) fn on<T: 'static>(&self, act: impl Fn(&Self, T) + 'static) -> Callback<T> {
        let inbox = self.clone();
        Callback::from(move |input| act(&inbox, input))
    }

    pub(crate) fn notices(&self, words: &Words) -> Html {
        let clear = self.on(|inbox, ()| inbox.clear());
        let (tone, text) = match &*self.outcome {
            Outcome::Nothing | Outcome::ToImport(_) => return Html::default(),
            Outcome::BadCourse(failure) => {
                let title = words.say("site-course-failed");
                return html!(<Dialog {title} on_close={clear}>{ course_failure(words, failure) }</Dialog>);
            }
            Outcome::Restored(Restored { refused: Some(_), .. }) => {
                (Tone::Warning, words.say("site-restored-unsaved"))
            }
            Outcome::Restored(Restored { passes, drafts, .. }) => (
                Tone::Info,
                words.say_with("site-restored", &[("passes", passes.into()), ("drafts", drafts.into())]),
            ),
            Outcome::BadProgress(file) => (Tone::Warning, say_bad_progress(words, file)),
        };
        html!(<Notice {tone} {text} on_dismiss={clear} />)
    }
}

fn say_bad_progress(words: &Words, Incoming { name, text }: &Incoming) -> String {
    let named = [("name", name.into())];
    match text {
        Err(unread) => say_unread(words, name, *unread),
        Ok(text) if Backup::read(text) == Err(Unreadable::Newer) => words.say_with("site-file-newer", &named),
        Ok(text) if Backup::is_meant(text) => words.say_with("site-file-damaged", &named),
        Ok(_) => words.say_with("site-file-not-progress", &named),
    }
}

#[hook]
pub(crate) fn use_inbox(
    route: &Route,
    launch: &Rc<Launch>,
    on_opened: &Callback<Opened>,
    progress: &Progress,
) -> Inbox {
    let inbox = Inbox {
        outcome: use_state(Outcome::default),
        launch: launch.clone(),
        on_opened: on_opened.clone(),
        on_progress: progress.changed.clone(),
    };
    // A teacher chose what an embed or a package shows, and a stray file must not turn it into something else.
    let (route, fixed) = (route.clone(), launch.embed || launch.scorm);
    // The editor would take a dump whole, with all that an import drops.
    let before_editor = !fixed && route == Route::Playground;
    let on_files =
        if fixed { Callback::noop() } else { inbox.on(move |inbox, files| inbox.take_any(files, &route)) };
    use_drops(on_files, before_editor);
    inbox
}
