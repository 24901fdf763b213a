//! The desk: the work that a page has open, saved as it changes.

mod notices;

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use scenario::Session;
use scenario::stored::{Draft, Unreadable};
use yew::prelude::*;

use crate::browser::storage::Refused;
use crate::kept::drafts::{Keeper, Other};
use crate::kept::{Place, now};
use crate::task::Task;

/// A burst of typing is saved once. Leaving the page saves at once.
const SAVE_DELAY_MS: u32 = 200;

thread_local! {
    static ON_SCREEN: RefCell<Option<Rc<Session>>> = RefCell::default();
}

/// The session of the page on screen, if it has one.
pub(crate) fn on_screen() -> Option<Rc<Session>> {
    ON_SCREEN.with_borrow(Clone::clone)
}

#[derive(Clone)]
pub(crate) struct Work {
    pub session: Rc<Session>,
    /// The learner's own cluster, while `session` shows a counterexample.
    pub set_aside: Option<Rc<Session>>,
    pub picks: Vec<String>,
    pub revealed: bool,
    pub hints: usize,
}

impl Work {
    pub(crate) fn new(session: Rc<Session>) -> Self {
        Self { session, set_aside: None, picks: Vec::new(), revealed: false, hints: 0 }
    }

    fn draft(&self, saved_at: u64) -> Draft {
        let mut scenario = self.set_aside.as_ref().unwrap_or(&self.session).scenario();
        scenario.files.clone_from(self.session.files());
        Draft { scenario, picks: self.picks.clone(), revealed: self.revealed, hints: self.hints, saved_at }
    }
}

/// Whose starting cluster a draft is replayed on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    Drafts,
    /// An exercise's, which a later release of its course may have changed.
    Originals,
}

struct State {
    original: Rc<Session>,
    start: Start,
    work: Work,
    /// A draft that is being replayed. It gives `None` if it can't be.
    opening: Option<Task<Option<Work>>>,
    /// The slot of the draft whose replay the user has stopped.
    skipped: Option<String>,
    on_opened: Callback<()>,
    /// What [`Desk::replace`] took away, until the session changes.
    replaced: Option<Work>,
    keeper: Keeper,
    changed_at: Option<u64>,
    pending_save: Option<Timeout>,
    refused: Option<Refused>,
    others: Vec<Other>,
    unreadable: Option<Unreadable>,
}

impl State {
    fn new(place: Place, original: Rc<Session>, start: Start, on_opened: Callback<()>) -> Self {
        let mut state = Self {
            work: Work::new(original.clone()),
            original,
            start,
            opening: None,
            skipped: None,
            on_opened,
            replaced: None,
            keeper: Keeper::new(place),
            changed_at: None,
            pending_save: None,
            refused: None,
            others: Vec::new(),
            unreadable: None,
        };
        let draft = if crate::crash::take_skip_draft() { None } else { state.keeper.resume() };
        state.open(draft);
        state
    }

    fn open(&mut self, draft: Option<Draft>) {
        if let Some(Draft { mut scenario, picks, revealed, hints, .. }) = draft {
            if self.start == Start::Originals {
                let original = self.original.scenario();
                scenario.start = original.start;
                scenario.files = original.files.into_iter().chain(scenario.files).collect();
            }
            crate::crash::keep(&scenario.files);
            let replay = async move {
                let session = Session::open_patiently(scenario).await.ok()?;
                Some(Work { picks, revealed, hints, ..Work::new(session.into()) })
            };
            self.opening = Some(Task::start(replay, self.on_opened.clone()));
        }
        self.changed_at = None;
        self.survey();
    }

    fn take_opened(&mut self) {
        let Some(opened) = self.opening.as_ref().and_then(Task::take) else { return };
        self.opening = None;
        match opened {
            Some(work) => self.work = work,
            None => {
                self.keeper.let_go();
                self.unreadable = Some(Unreadable::Corrupt);
                self.survey();
            }
        }
    }

    fn survey(&mut self) {
        let (others, unreadable) = self.keeper.others();
        self.others = others;
        self.unreadable = unreadable.or(self.unreadable);
    }

    /// Saves a change that waits, or work that another tab has written over. Returns whether there is news.
    fn save(&mut self) -> bool {
        let before = (self.refused, self.others.clone());
        if let Some(changed_at) = self.changed_at
            && (self.pending_save.take().is_some() || self.keeper.is_displaced())
        {
            self.refused = self.keeper.save(self.work.draft(changed_at)).err();
        }
        self.survey();
        before != (self.refused, self.others.clone())
    }
}

#[derive(Clone)]
pub(crate) struct Desk {
    state: Rc<RefCell<State>>,
    redraw: UseForceUpdateHandle,
}

impl Desk {
    /// While it is, the page must offer nothing that changes the work.
    pub(crate) fn is_opening(&self) -> bool {
        self.state.borrow().opening.is_some()
    }

    /// Goes on without the draft, which stays stored beside any new one.
    pub(crate) fn on_stop_opening(&self) -> Callback<()> {
        self.on(|desk, ()| {
            let mut state = desk.state.borrow_mut();
            state.opening = None;
            state.skipped = state.keeper.let_go();
            state.survey();
            crate::crash::keep(state.work.session.files());
            drop(state);
            desk.redraw.force_update();
        })
    }

    pub(crate) fn work(&self) -> Work {
        self.state.borrow().work.clone()
    }

    pub(crate) fn change(&self, change: impl FnOnce(&mut Work)) {
        let mut work = self.work();
        let before = work.session.clone();
        change(&mut work);
        let replaced = self.state.borrow().replaced.clone().filter(|_| Rc::ptr_eq(&before, &work.session));
        self.put(work, replaced);
    }

    /// Puts other work in its place, in a way that [`Self::undo_replace`] can take back.
    pub(crate) fn replace(&self, session: Rc<Session>) {
        let before = self.work();
        self.put(Work { hints: before.hints, ..Work::new(session) }, Some(before));
    }

    pub(crate) fn reset(&self) {
        let original = self.state.borrow().original.clone();
        self.replace(original);
    }

    pub(crate) fn can_undo_replace(&self) -> bool {
        self.state.borrow().replaced.is_some()
    }

    pub(crate) fn undo_replace(&self) {
        let replaced = self.state.borrow_mut().replaced.take();
        if let Some(work) = replaced {
            self.put(work, None);
        }
    }

    /// A callback that does something at this desk.
    pub(crate) fn on<T: 'static>(&self, act: impl Fn(&Self, T) + 'static) -> Callback<T> {
        let desk = self.clone();
        Callback::from(move |input| act(&desk, input))
    }

    pub(crate) fn on_session(&self) -> Callback<Session> {
        self.on(|desk, session: Session| desk.change(|work| work.session = session.into()))
    }

    fn put(&self, work: Work, replaced: Option<Work>) {
        crate::crash::keep(work.session.files());
        let desk = self.clone();
        let mut state = self.state.borrow_mut();
        (state.work, state.replaced, state.changed_at) = (work, replaced, Some(now()));
        state.pending_save = Some(Timeout::new(SAVE_DELAY_MS, move || desk.save()));
        drop(state);
        self.redraw.force_update();
    }

    fn save(&self) {
        let news = self.state.borrow_mut().save();
        if news {
            self.redraw.force_update();
        }
    }

    fn switch_to(&self, key: &str) {
        let mut state = self.state.borrow_mut();
        state.save();
        let draft = state.keeper.take_up(key);
        state.open(draft);
        drop(state);
        self.redraw.force_update();
    }
}

/// The arguments count on the first render only, so a page must be keyed by its place.
#[hook]
pub(crate) fn use_desk(place: &Place, original: &Rc<Session>, start: Start) -> Desk {
    let redraw = use_force_update();
    let on_opened = Callback::from({
        let redraw = redraw.clone();
        move |()| redraw.force_update()
    });
    let state = use_mut_ref(|| State::new(place.clone(), original.clone(), start, on_opened));
    state.borrow_mut().take_opened();
    let desk = Desk { state, redraw };
    let (session, shown) = (desk.work().session, !desk.is_opening());
    use_effect(move || {
        ON_SCREEN.set(shown.then(|| session.clone()));
        move || ON_SCREEN.with_borrow_mut(|shown| drop(shown.take_if(|shown| Rc::ptr_eq(shown, &session))))
    });
    let mounted = desk.clone();
    use_effect_with((), move |()| {
        let save_on = |target: &web_sys::EventTarget, event| {
            let desk = mounted.clone();
            EventListener::new(target, event, move |_| desk.save())
        };
        let listeners = [
            save_on(&window(), "pagehide"),
            save_on(&window(), "storage"),
            save_on(&document(), "visibilitychange"),
        ];
        move || {
            drop(listeners);
            mounted.state.borrow_mut().save();
        }
    });
    desk
}
