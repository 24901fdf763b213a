//! One tab's whole state, and what each intent does to it.

mod course_download;
mod courses;
mod dialogs;
mod embedding;
mod exam;
mod fetching;
mod figures;
mod file_router;
mod later_work;
mod navigation;
mod results;
mod soundness;
mod updating;

use std::rc::Rc;
use std::task::Poll;

pub(crate) use course_download::PATIENCE_SECONDS;
pub(crate) use file_router::FileNotice;
use grader::Difficulty;
use kubectl::{Completion, Files};
use manifest::Completions;
use words::{Language, Words};

use crate::dialogs::Dialog;
use crate::open_course::{CourseFailure, OpenCourse};
use crate::progress::{GradeBook, Progress};
use crate::storage::Store;
use crate::workspace::{OpenWork, Workspace};
use crate::{
    Content, Effect, Example, Focus, Incoming, Intent, Launch, Pace, Records, Route, WhatIfAction,
    WhatIfNodes, WorkIntent,
};

const DIFFICULTY_KEY: &str = "podplace:difficulty";
const EVERYTHING_KEY: &str = "podplace:everything";
const WELCOMED_KEY: &str = "podplace:welcomed";

/// All that the browser has for a page as it starts.
#[derive(Clone, Default)]
pub struct Arrival {
    pub launch: Launch,
    pub route: Route,
    /// Every record of the database. `None` where it is blocked.
    pub database: Option<Records>,
    /// All of Podplace's keys in `localStorage`. `None` where that is blocked.
    pub local: Option<Records>,
    /// What the tab's last page gave in [`Effect::HandOverTabState`].
    pub tab_state: String,
    /// The last page crashed, and the user has asked to go on without its draft.
    pub skip_draft: bool,
    /// What [`read_grade_book`](crate::read_grade_book) gave, if a grade book was found.
    pub grade_book: Option<Records>,
    /// It has refused a new session, and those values are from the end of the last.
    pub grade_book_is_closed: bool,
    pub random: u64,
}

pub struct App {
    pub(crate) launch: Launch,
    pub(crate) content: Content,
    /// Those of the language on screen.
    pub(crate) words: Rc<Words>,
    /// A language that was chosen, until all that it needs has arrived.
    pub(crate) next_language: Option<Language>,
    /// `None` while it is being fetched.
    pub(crate) course: Option<Result<OpenCourse, CourseFailure>>,
    soundness: soundness::Soundness,
    /// Why the last link that was to carry a course could not be opened.
    pub(crate) refused_link: Option<CourseFailure>,
    /// Files for the teacher's pages, which may not have been fetched yet.
    pub(crate) teacher_files: Vec<Incoming>,
    /// Once a course is open, never [`Route::Home`].
    pub(crate) route: Route,
    pub(crate) workspace: Option<Workspace>,
    left_behind: Option<Workspace>,
    pub(crate) lesson: Option<figures::DrawnLesson>,
    pub(crate) dialog: Option<Dialog>,
    /// What was last asked in "What if".
    what_if_question: Option<(WhatIfAction, WhatIfNodes)>,
    pub(crate) exam: crate::exam::Exam,
    pub(crate) store: Store,
    pub(crate) grade_book: Option<GradeBook>,
    pub(crate) file_notice: Option<FileNotice>,
    pub(crate) difficulty: Difficulty,
    pub(crate) drill_seed: u32,
    /// What stands in the overview's search field.
    pub(crate) search: String,
    pub(crate) welcomed: bool,
    pub(crate) shows_everything: bool,
    pub(crate) updating: updating::Updating,
    embedding: embedding::Embedding,
    course_asked_at: u64,
    pub(crate) opened_on_exercise: bool,
    /// Where an address with no route leads. It is worked out once, so that passing an exercise doesn't turn the page.
    home: Route,
    example: Option<Rc<Example>>,
    skip_draft: bool,
    is_exporting_progress: bool,
    has_told_ready: bool,
    random: u64,
    pub(crate) now: u64,
    pub(crate) effects: Vec<Effect>,
}

impl App {
    /// `now` is in milliseconds since 1970, here and everywhere.
    pub fn new(arrival: Arrival, content: Content, now: u64) -> Self {
        let Arrival { launch, route, database, local, tab_state, random, .. } = arrival;
        let setting = |key| local.as_ref()?.get(key);
        let grade_book =
            arrival.grade_book.map(|held| GradeBook::open(held, arrival.grade_book_is_closed, random, now));
        let owner = grade_book.as_ref().map(GradeBook::owner).unwrap_or_default();
        let mut app = Self {
            words: content.shown.words.clone(),
            content,
            next_language: None,
            course: None,
            soundness: Default::default(),
            refused_link: None,
            teacher_files: Vec::new(),
            opened_on_exercise: route.exercise().is_some(),
            embedding: embedding::Embedding::new(route.clone()),
            route,
            workspace: None,
            left_behind: None,
            lesson: None,
            dialog: None,
            what_if_question: None,
            exam: Default::default(),
            store: Store::open(database, local.as_ref(), &tab_state, random, owner),
            grade_book,
            file_notice: None,
            difficulty: setting(DIFFICULTY_KEY)
                .and_then(|slug| slug.parse().ok())
                .unwrap_or(Difficulty::Easy),
            drill_seed: 0,
            search: String::new(),
            welcomed: setting(WELCOMED_KEY).is_some(),
            shows_everything: setting(EVERYTHING_KEY).is_some_and(|word| word == "yes"),
            updating: updating::Updating::default(),
            course_asked_at: now,
            home: Route::Course,
            example: None,
            skip_draft: arrival.skip_draft,
            is_exporting_progress: false,
            has_told_ready: false,
            launch,
            random,
            now,
            effects: Vec::new(),
        };
        app.open_named_course();
        app
    }

    /// Does only what is quick. Call [`Self::work`] next.
    pub fn handle(&mut self, intent: Intent, now: u64) {
        self.now = now;
        if !self.exam_admits(&intent) {
            return;
        }
        match intent {
            Intent::Navigate(route) => self.navigate(route),
            Intent::SetLanguage(tag) => self.choose_language(&tag),
            Intent::ContentFetched(name, text) => self.take_content(name, text.as_deref()),
            Intent::FetchAgain if self.open_course().is_none() => self.download_again(),
            Intent::FetchAgain => self.fetch_afresh(),
            Intent::ShowExample(example) => self.show_example(example),
            Intent::CourseFetched(outcome) => self.take_download(outcome),
            Intent::StopFetching => _ = self.course.get_or_insert(Err(CourseFailure::Stopped)),
            Intent::CloseCourse => self.close_course(),
            Intent::EditCourse => self.edit_course(),
            Intent::Files(purpose, files) => self.take_files(purpose, files),
            Intent::ExportProgress => self.is_exporting_progress = true,
            Intent::DismissFileNotice => self.file_notice = None,
            Intent::DismissWelcome => {
                self.welcomed = true;
                self.remember(WELCOMED_KEY, "1");
            }
            Intent::ShowEverything(shown) => {
                self.shows_everything = shown;
                self.remember(EVERYTHING_KEY, if shown { "yes" } else { "no" });
            }
            Intent::SetDifficulty(difficulty) => {
                self.difficulty = difficulty;
                self.remember(DIFFICULTY_KEY, difficulty.slug());
            }
            Intent::Search(query) => self.search = query,
            Intent::UpdateReady => self.updating.is_ready = true,
            Intent::UpdateSought => self.updating.is_seeking = false,
            Intent::TabWantsWork => self.embedding.is_handing_over = self.grade_book.is_none(),
            Intent::WorkHandedOver(text) => self.take_handed_work(&text),
            Intent::Reload => self.effects.push(Effect::Reload),
            Intent::Hidden => self.secure(),
            Intent::Leaving => self.leave(),
            Intent::GradeBook(intent) => _ = self.grade_book.as_mut().map(|book| book.handle(intent, now)),
            Intent::Storage(intent) => self.store.handle(intent),
            Intent::Dialog(intent) => self.handle_dialog(intent),
            Intent::Exam(intent) => self.handle_exam(intent),
            Intent::Work(intent) => {
                // A button outside the list is gone once its version is open.
                if matches!(intent, WorkIntent::OpenVersion(_)) && self.dialog.is_none() {
                    self.effects.push(Effect::Focus(Focus::Versions));
                }
                self.dialog
                    .take_if(|_| matches!(intent, WorkIntent::UseSolution | WorkIntent::OpenVersion(_)));
                self.workspace
                    .iter_mut()
                    .for_each(|workspace| workspace.handle(intent.clone(), &mut self.store, now));
            }
            Intent::Bench(intent) => _ = self.open_mut().map(|open| open.handle_bench(intent, now)),
        }
        self.workspace.iter_mut().for_each(|workspace| workspace.begin_opening(&mut self.store));
    }

    /// Gives each job that is due one slice of time.
    pub fn work(&mut self, pace: Pace) {
        self.now = (pace.clock)();
        self.open_kept_course();
        self.work_on_exam(pace);
        self.follow_texts_in_other_tabs();
        self.workspace.iter_mut().for_each(|workspace| workspace.work(pace, &mut self.store));
        self.draw_lesson(pace);
        self.report_grade();
        self.report_to_grade_book(false);
        self.work_for_host();
        self.give_up_on_late_course();
        self.follow_updates();
        self.work_on_dialog(pace);
        self.look_for_broken_exercises(pace);
        if self.is_exporting_progress {
            self.export_progress();
        } else if self.store.has_texts_at_hand() && !self.embedding.is_handing_over {
            let in_use = self.workspace.as_ref().map(Workspace::drafts_in_use).unwrap_or_default();
            self.store.release_texts(in_use.iter().map(Rc::as_ref));
        }
    }

    /// When [`Self::work`] next has something to do, unless an intent comes first. It may be in the past.
    pub fn due(&self) -> Option<u64> {
        let is_drawing = self.lesson.as_ref().is_some_and(|drawn| drawn.parts.is_running());
        let of_work = self.workspace.as_ref().and_then(Workspace::due);
        let of_hosts = self.course_due().or(self.grade_book.as_ref().and_then(GradeBook::due));
        [is_drawing.then_some(0), of_hosts, self.dialog_due(), self.exam_due(), self.soundness_due(), of_work]
            .into_iter()
            .flatten()
            .min()
    }

    /// Whether something on screen is still being worked out.
    pub fn is_at_work(&self) -> bool {
        self.due() == Some(0)
    }

    /// The work of the place that was last left. Freeing a large cluster takes a while, so the caller picks the moment.
    pub fn take_left_behind(&mut self) -> Option<impl Sized + use<>> {
        self.left_behind.take()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.collect_effects();
        std::mem::take(&mut self.effects)
    }

    pub fn words(&self) -> &Rc<Words> {
        &self.words
    }

    /// The user's texts, to show if what follows should crash.
    pub fn files(&self) -> Option<&Files> {
        self.workspace.as_ref()?.files()
    }

    /// The text that a file on screen has at this moment. A view may be a key behind.
    pub fn text_of(&self, file: &str) -> &str {
        self.open().and_then(|open| open.shown().state.session.files().get(file)).map_or("", String::as_str)
    }

    /// What stood at the prompt when it was last on screen.
    pub fn prompt_text(&self) -> &str {
        self.open().map_or("", |open| &open.shown().state.unsent.prompt)
    }

    pub fn complete_manifest(&mut self, text: &str, offset: usize) -> Option<Completions> {
        Some(self.open_mut()?.shown_mut().complete(text, offset))
    }

    /// `line` is what stands before the cursor.
    pub fn complete_command(&self, line: &str) -> Option<Completion> {
        Some(self.open()?.shown().state.session.shell().complete(line))
    }

    /// The commands that have been run, latest first, with no repeats in a row.
    pub fn history(&self) -> Vec<&str> {
        let steps = self.open().into_iter().flat_map(|open| open.shown().state.session.steps());
        let mut history: Vec<_> = steps.rev().map(|step| step.action.command.as_str()).collect();
        history.dedup();
        history
    }

    /// What the prompt says if Enter must wait for another line of this text.
    pub fn awaited(&self, text: &str) -> Option<String> {
        kubectl::awaited(text)
            .filter(|_| !self.is_for_the_editor(text))
            .map(|awaited| self.words.awaited(&awaited))
    }

    /// Whether a text that is pasted at the prompt should be handed over at once, and not wait for Enter.
    pub fn is_for_the_editor(&self, text: &str) -> bool {
        kubectl::is_manifest(text)
    }

    pub(crate) fn open(&self) -> Option<&OpenWork> {
        self.workspace.as_ref()?.open()
    }

    pub(crate) fn open_mut(&mut self) -> Option<&mut OpenWork> {
        self.workspace.as_mut()?.open_mut()
    }

    pub(crate) fn open_course(&self) -> Option<&OpenCourse> {
        self.course.as_ref()?.as_ref().ok()
    }

    pub(crate) fn progress(&self) -> Progress {
        let of = |course| Progress::of(course, &self.store, self.grade_book.as_ref());
        self.open_course().map(of).unwrap_or_default()
    }

    fn collect_effects(&mut self) {
        self.effects.extend(self.store.take_effects());
        self.grade_book.iter_mut().for_each(|book| self.effects.append(&mut book.effects));
        if let Some(open) = self.workspace.as_mut().and_then(Workspace::open_mut) {
            self.effects.append(&mut open.effects);
        }
    }

    fn remember(&mut self, key: &str, word: &str) {
        self.effects.push(Effect::WriteLocal { receipt: None, key: key.into(), value: Some(word.into()) });
    }

    fn save(&mut self) {
        if let Some(open) = self.workspace.as_mut().and_then(Workspace::open_mut) {
            open.save(&mut self.store, self.now);
        }
    }

    fn secure(&mut self) {
        self.save();
        self.store.secure();
        self.report_to_grade_book(true);
    }

    fn leave(&mut self) {
        self.secure();
        self.effects.push(Effect::HandOverTabState(self.store.tab_state()));
        self.grade_book.iter_mut().for_each(|book| book.close(self.now));
    }

    fn export_progress(&mut self) {
        self.save();
        if let Poll::Ready(file) = self.store.progress_file(|_| true) {
            self.is_exporting_progress = false;
            let text = file.write();
            self.effects.push(Effect::Download {
                name: "podplace-progress.json".into(),
                media_type: "application/json",
                text,
            });
        }
    }
}
