//! Long work, a slice at a time, so that the page goes on drawing and taking keys.
//!
//! The engine's `_pausing` functions are futures that wait for nothing: each poll does a little more.

use std::cell::{Cell, OnceCell};
use std::pin::Pin;
use std::rc::{Rc, Weak};
use std::task::{Context, Waker};

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::Date;
use yew::prelude::*;

/// In milliseconds. Most work ends within its first slice, and is then drawn in the same frame as its cause.
pub(crate) const SLICE: f64 = 25.0;
/// A hidden tab takes no keys, and its timers fire only once a second.
const HIDDEN_SLICE: f64 = 1000.0;

type Work = Pin<Box<dyn Future<Output = ()>>>;
type Timer = Cell<Option<Timeout>>;

/// Dropping it stops the work.
pub(crate) struct Task<T> {
    result: Rc<Cell<Option<T>>>,
    _timer: Rc<Timer>,
}

impl<T: 'static> Task<T> {
    /// Does the first slice at once. `on_done` is called only if that was not enough.
    pub(crate) fn start(work: impl Future<Output = T> + 'static, on_done: Callback<()>) -> Self {
        let (result, timer) = (Rc::new(Cell::new(None)), Rc::default());
        let slot = result.clone();
        let mut work: Work = Box::pin(async move { slot.set(Some(work.await)) });
        if !slice(&mut work) {
            resume_later(work, Rc::downgrade(&timer), on_done);
        }
        Self { result, _timer: timer }
    }

    /// The result, once.
    pub(crate) fn take(&self) -> Option<T> {
        self.result.take()
    }
}

/// Returns whether the work has ended.
fn slice(work: &mut Work) -> bool {
    let deadline = Date::now() + if document().hidden() { HIDDEN_SLICE } else { SLICE };
    while work.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending() {
        if Date::now() > deadline {
            return false;
        }
    }
    true
}

fn resume_later(mut work: Work, timer: Weak<Timer>, on_done: Callback<()>) {
    let Some(slot) = timer.upgrade() else { return };
    slot.set(Some(Timeout::new(0, move || match slice(&mut work) {
        true => on_done.emit(()),
        false => resume_later(work, timer, on_done),
    })));
}

/// What the work comes to for these very inputs, or `None` while it goes on.
#[hook]
pub(crate) fn use_task<Inputs, T, Begin, Work>(inputs: Inputs, begin: Begin) -> Option<Rc<T>>
where
    Inputs: PartialEq + 'static,
    T: 'static,
    Begin: FnOnce(&Inputs) -> Work,
    Work: Future<Output = T> + 'static,
{
    let redraw = use_force_update();
    let on_done = Callback::from(move |()| redraw.force_update());
    let running = use_memo(inputs, |inputs| (Task::start(begin(inputs), on_done), OnceCell::new()));
    let (task, kept) = &*running;
    task.take().map(|result| kept.get_or_init(|| Rc::new(result))).or(kept.get()).cloned()
}
