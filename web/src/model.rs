//! The page's hold on its [`App`]: it hands over intents, gives long work its turns, and asks for a redraw.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use manifest::Completions;
use workbench::{App, Effect, Focus, Intent, Pace};
use yew::prelude::*;

use crate::browser::now;
use crate::hosting::scorm::Lms;

/// Most work ends within its first slice, and is then drawn in the same frame as its cause.
const SLICE_MS: u64 = 25;
/// A hidden tab takes no keys, and its timers fire only once a second.
const HIDDEN_SLICE_MS: u64 = 1000;

#[derive(Clone)]
pub(crate) struct Model(Rc<Shared>);

struct Shared {
    app: RefCell<App>,
    /// An effect may be answered at once, in the middle of a turn.
    waiting: RefCell<VecDeque<Intent>>,
    is_in_turn: Cell<bool>,
    timer: Cell<Option<Timeout>>,
    on_change: RefCell<Callback<()>>,
    focus_request: Cell<Option<Focus>>,
    focus_editor: RefCell<Callback<Option<usize>>>,
    /// What the crash screen was last given.
    files: RefCell<BTreeMap<String, String>>,
    lms: Option<Lms>,
    tab_key: String,
    /// Set for a second app inside the page: what becomes of its effects.
    aside: Option<fn(Effect, &Model)>,
    companion: RefCell<Option<Rc<dyn Companion>>>,
}

/// The model of a module that was fetched on demand. It takes its turns with the app.
pub(crate) trait Companion {
    fn work(&self, app: &mut App, pace: Pace);
    fn due(&self, app: &App) -> Option<u64>;
    /// For the editor on its page.
    fn complete(&self, text: &str, offset: usize) -> Option<Completions>;
    fn redraw(&self);
}

/// A page has one.
impl PartialEq for Model {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[hook]
pub(crate) fn use_model() -> Model {
    use_context::<Model>().expect("the app provides the model")
}

impl Model {
    pub(crate) fn new(app: App, lms: Option<Lms>, tab_key: String) -> Self {
        crate::crash::speak(app.words());
        Self::start(app, lms, tab_key, None)
    }

    /// A second app inside the page, whose effects go to `carry_out`.
    pub(crate) fn aside(app: App, carry_out: fn(Effect, &Self)) -> Self {
        Self::start(app, None, String::new(), Some(carry_out))
    }

    fn start(app: App, lms: Option<Lms>, tab_key: String, aside: Option<fn(Effect, &Self)>) -> Self {
        let model = Self::of(app, lms, tab_key, aside);
        model.turn();
        model
    }

    /// For the build, which only draws it.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn at_rest(app: App) -> Self {
        Self::of(app, None, String::new(), None)
    }

    fn of(app: App, lms: Option<Lms>, tab_key: String, aside: Option<fn(Effect, &Self)>) -> Self {
        Self(Rc::new(Shared {
            app: RefCell::new(app),
            waiting: RefCell::default(),
            is_in_turn: Cell::new(false),
            timer: Cell::new(None),
            on_change: RefCell::default(),
            focus_request: Cell::new(None),
            focus_editor: RefCell::default(),
            files: RefCell::default(),
            lms,
            tab_key,
            aside,
            companion: RefCell::default(),
        }))
    }

    pub(crate) fn send(&self, intent: impl Into<Intent>) {
        self.0.waiting.borrow_mut().push_back(intent.into());
        self.turn();
    }

    /// For what ends because the user has clicked elsewhere: the focus stays where they put it.
    pub(crate) fn send_in_passing(&self, intent: impl Into<Intent>) {
        self.send(intent);
        self.0.focus_request.take();
    }

    /// A handler that sends this intent, whatever the event.
    pub(crate) fn on<Event>(&self, intent: impl Into<Intent>) -> Callback<Event> {
        let (model, intent) = (self.clone(), intent.into());
        Callback::from(move |_| model.send(intent.clone()))
    }

    /// A handler that makes an intent of its event.
    pub(crate) fn with<Event, Made: Into<Intent>>(
        &self,
        make: impl Fn(Event) -> Made + 'static,
    ) -> Callback<Event> {
        let model = self.clone();
        Callback::from(move |event| model.send(make(event)))
    }

    pub(crate) fn ask<T>(&self, question: impl FnOnce(&mut App) -> T) -> T {
        question(&mut self.0.app.borrow_mut())
    }

    pub(crate) fn complete(&self, text: &str, offset: usize) -> Option<Completions> {
        match self.companion() {
            Some(companion) => companion.complete(text, offset),
            None => self.ask(|app| app.complete_manifest(text, offset)),
        }
    }

    pub(crate) fn set_companion(&self, companion: Option<Rc<dyn Companion>>) {
        self.0.companion.replace(companion);
        self.turn();
    }

    fn companion(&self) -> Option<Rc<dyn Companion>> {
        self.0.companion.borrow().clone()
    }

    pub(crate) fn set_on_change(&self, on_change: Callback<()>) {
        self.0.on_change.replace(on_change);
    }

    pub(crate) fn set_focus_editor(&self, focus: Callback<Option<usize>>) {
        self.0.focus_editor.replace(focus);
    }

    pub(crate) fn focus_editor(&self, offset: Option<usize>) {
        let focus = self.0.focus_editor.borrow().clone();
        focus.emit(offset);
    }

    /// Leaves a request for after the next drawing, or takes it.
    pub(crate) fn swap_focus_request(&self, request: Option<Focus>) -> Option<Focus> {
        self.0.focus_request.replace(request)
    }

    pub(crate) fn lms(&self) -> Option<&Lms> {
        self.0.lms.as_ref()
    }

    pub(crate) fn tab_key(&self) -> &str {
        &self.0.tab_key
    }

    /// Does the work that is due, and asks for a redraw.
    pub(crate) fn turn(&self) {
        if !self.0.is_in_turn.get() {
            self.work();
            self.redraw();
        }
    }

    /// A turn that nobody is waiting for. If a step has run far past its slice, keys come before the drawing.
    fn timed_turn(self) {
        let start = now();
        self.work();
        if now().saturating_sub(start) > 2 * SLICE_MS {
            Timeout::new(0, move || self.redraw()).forget();
        } else {
            self.redraw();
        }
    }

    fn work(&self) {
        self.0.is_in_turn.set(true);
        loop {
            self.handle_waiting();
            self.tell_crash_screen();
            let slice_ms = if document().hidden() { HIDDEN_SLICE_MS } else { SLICE_MS };
            let (pace, companion) = (Pace { clock: &now, slice_ms }, self.companion());
            self.ask(|app| {
                companion.iter().for_each(|it| it.work(app, pace));
                app.work(pace);
                companion.iter().for_each(|it| it.work(app, Pace { slice_ms: 0, ..pace }));
            });
            self.carry_out_effects();
            if self.0.waiting.borrow().is_empty() {
                break;
            }
        }
        self.tell_crash_screen();
        if let Some(left_behind) = self.ask(App::take_left_behind) {
            Timeout::new(0, move || drop(left_behind)).forget();
        }
        self.0.is_in_turn.set(false);
        let model = self.clone();
        let companion = self.companion();
        let due =
            self.ask(|app| app.due().into_iter().chain(companion.as_ref().and_then(|it| it.due(app))).min());
        let wait = due.map(|due| due.saturating_sub(now()) as u32);
        self.0.timer.set(wait.map(|wait| Timeout::new(wait, move || model.timed_turn())));
    }

    fn redraw(&self) {
        let on_change = self.0.on_change.borrow().clone();
        on_change.emit(());
        self.companion().iter().for_each(|it| it.redraw());
    }

    /// Their effects come before any long work, since the page may be closing.
    fn handle_waiting(&self) {
        let next = || self.0.waiting.borrow_mut().pop_front();
        while let Some(intent) = next() {
            self.ask(|app| app.handle(intent, now()));
            self.carry_out_effects();
        }
    }

    fn carry_out_effects(&self) {
        let carry_out = self.0.aside.unwrap_or(crate::effects::carry_out);
        self.ask(App::take_effects).into_iter().for_each(|effect| carry_out(effect, self));
    }

    fn tell_crash_screen(&self) {
        let (app, mut told) = (self.0.app.borrow(), self.0.files.borrow_mut());
        if let Some(files) = app.files().filter(|files| self.0.aside.is_none() && **files != *told) {
            crate::crash::keep(files);
            told.clone_from(files);
        }
    }
}
