//! One place, from the moment it is asked for: its draft is read, its session is opened, and then it is worked on.

mod autosave;
mod open_work;
mod practice;
mod replacement;
mod source;

use std::rc::Rc;
use std::task::Poll;

pub(crate) use autosave::is_untouched;
use kubectl::Files;
pub(crate) use open_work::OpenWork;
pub(crate) use source::{Opened, Source, Unopened};

use crate::formats::Draft;
use crate::job::Job;
use crate::storage::{Place, Store, Version};
use crate::work::Work;
use crate::{Pace, WorkIntent};
use source::Start;

pub(crate) struct Workspace {
    pub place: Place,
    pub source: Source,
    pub stage: Stage,
    /// The draft that is being opened.
    resumed: Option<Version>,
    /// The user has asked to wait, however long it takes.
    pub patient: bool,
    /// What to say once it is open.
    remark: Option<Remark>,
}

pub(crate) enum Stage {
    /// For the database to give the draft's long texts.
    Waiting,
    /// With the draft's files.
    Opening(Option<Job<Result<Start, Unopened>>>, Files),
    Stopped,
    Failed(Unopened),
    Open(Box<OpenWork>),
}

/// What the page has to say of the work as a whole.
pub(crate) enum Remark {
    /// The work that was on screen is now the version with this key.
    Kept(String),
    /// The user stopped the opening of a draft.
    Skipped,
    /// A long text of a draft or a version is no longer stored.
    Incomplete,
    /// This release's replay ends in another cluster than the one that was saved.
    Diverged,
    /// A draft's or a version's cluster can't be opened. Its files are shown on the starting cluster.
    ClusterRefused(scenario::StartError),
    /// What was to take the work's place can't be opened.
    NotReplaced(Unopened),
}

impl Workspace {
    pub(crate) fn new(place: Place, source: Source, skip_draft: bool, store: &mut Store) -> Self {
        let resumed = store.resume(&place);
        let mut workspace =
            Self { place, source, stage: Stage::Waiting, resumed, patient: false, remark: None };
        if skip_draft {
            workspace.leave_draft(Remark::Skipped, store);
        }
        workspace.begin_opening(store);
        workspace
    }

    pub(crate) fn open(&self) -> Option<&OpenWork> {
        if let Stage::Open(open) = &self.stage { Some(open) } else { None }
    }

    pub(crate) fn open_mut(&mut self) -> Option<&mut OpenWork> {
        if let Stage::Open(open) = &mut self.stage { Some(open) } else { None }
    }

    /// Takes the same source in another language. The work stays as it is.
    pub(crate) fn reword(&mut self, source: Source) {
        if let Stage::Open(open) = &mut self.stage {
            if let (Some(attempt), Source::Exercise(exercise)) = (&mut open.attempt, &source) {
                attempt.reword(exercise.clone());
            }
            open.source = source.clone();
        }
        self.source = source;
    }

    /// The user's texts, for a crash screen.
    pub(crate) fn files(&self) -> Option<&Files> {
        match &self.stage {
            Stage::Opening(_, files) => Some(files),
            Stage::Open(open) => Some(open.bench.state.session.files()),
            _ => None,
        }
    }

    /// The drafts whose long texts must stay at hand.
    pub(crate) fn drafts_in_use(&self) -> Vec<Rc<Draft>> {
        let open = self.open().into_iter().flat_map(OpenWork::versions_in_use);
        self.resumed.iter().chain(open).map(|version| version.draft.clone()).collect()
    }

    pub(crate) fn handle(&mut self, intent: WorkIntent, store: &mut Store, now: u64) {
        match (&mut self.stage, intent) {
            (Stage::Open(open), intent) => open.handle(intent, store, now),
            (Stage::Waiting | Stage::Opening(..), WorkIntent::StopOpening) => {
                self.stage = if self.resumed.is_some() { Stage::Waiting } else { Stage::Stopped };
                self.leave_draft(Remark::Skipped, store);
            }
            (Stage::Stopped, WorkIntent::OpenAgain) => self.stage = Stage::Waiting,
            (Stage::Failed(_), WorkIntent::OpenAnyway) => (self.stage, self.patient) = (Stage::Waiting, true),
            _ => {}
        }
    }

    /// Goes on without the draft, which stays stored, and is listed among the versions.
    fn leave_draft(&mut self, remark: Remark, store: &mut Store) {
        if self.resumed.take().is_some() {
            store.let_go(&self.place);
            self.remark = Some(remark);
        }
    }

    /// Begins the job, and does none of it, so that the crash screen has the files before any is replayed.
    pub(crate) fn begin_opening(&mut self, store: &mut Store) {
        if !matches!(self.stage, Stage::Waiting) {
            return;
        }
        let work: Option<Work> = match self.resumed.as_ref().map(|version| store.work(&version.draft)) {
            Some(Poll::Pending) => return,
            Some(Poll::Ready(work)) => work,
            None => None,
        };
        if work.is_none() {
            self.leave_draft(Remark::Incomplete, store);
        }
        let files = work.as_ref().map(|work| work.scenario.files.clone()).unwrap_or_default();
        let draft =
            work.zip(self.resumed.as_ref()).map(|(work, version)| (work, version.draft.result.clone()));
        self.stage = Stage::Opening(Some(Job::new(self.source.clone().start(draft, self.patient))), files);
    }

    pub(crate) fn work(&mut self, pace: Pace, store: &mut Store) {
        if let Stage::Opening(job, _) = &mut self.stage {
            match Job::finish_apart(job, pace.slice()) {
                Some(Ok(start)) => {
                    self.stage = Stage::Open(Box::new(self.finish_opening(start, store, pace)))
                }
                Some(Err(why)) => self.stage = Stage::Failed(why),
                None => {}
            }
        }
        if let Stage::Open(open) = &mut self.stage {
            open.work(pace, store);
        }
    }

    fn finish_opening(&mut self, mut start: Start, store: &mut Store, pace: Pace) -> OpenWork {
        if start.opened.remark.is_some() {
            // What is on screen is not quite what was saved, and must not be written over it.
            store.let_go(&self.place);
        }
        start.opened.remark = start.opened.remark.or(self.remark.take());
        let saved_at = self.resumed.take().map_or(0, |version| version.draft.saved_at);
        let mut open = OpenWork::new(self.place.clone(), self.source.clone(), start, saved_at, store);
        if self.patient {
            // A draft is opened patiently, so a reload needn't ask again.
            open.touch((pace.clock)());
        }
        open
    }

    pub(crate) fn due(&self) -> Option<u64> {
        match &self.stage {
            Stage::Opening(..) => Some(0),
            Stage::Open(open) => open.due(),
            _ => None,
        }
    }
}
