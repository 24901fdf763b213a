//! Long work, a slice at a time, so that the page goes on drawing and taking keys.
//!
//! The engine's futures wait for nothing: each poll does a little more.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// How long each job may run before the page has its turn again.
#[derive(Clone, Copy)]
pub struct Pace<'a> {
    /// In milliseconds since 1970.
    pub clock: &'a dyn Fn() -> u64,
    pub slice_ms: u64,
}

/// One job's turn.
#[derive(Clone, Copy)]
pub(crate) struct Slice<'a> {
    clock: &'a dyn Fn() -> u64,
    end: u64,
}

impl<'a> Pace<'a> {
    pub(crate) fn slice(self) -> Slice<'a> {
        Slice { clock: self.clock, end: (self.clock)().saturating_add(self.slice_ms) }
    }
}

impl Slice<'_> {
    pub(crate) fn is_over(self) -> bool {
        (self.clock)() >= self.end
    }
}

/// Dropping it stops the work.
pub(crate) enum Job<T> {
    Running { work: Pin<Box<dyn Future<Output = T>>>, is_long: bool },
    Done(T),
}

impl<T> Job<T> {
    pub(crate) fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self::Running { work: Box::pin(work), is_long: false }
    }

    /// Does at least one step, however late it is.
    pub(crate) fn advance(&mut self, slice: Slice) {
        while let Self::Running { work, is_long } = self {
            match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(result) => *self = Self::Done(result),
                Poll::Pending if slice.is_over() => {
                    *is_long = true;
                    return;
                }
                Poll::Pending => {}
            }
        }
    }

    pub(crate) fn result(&self) -> Option<&T> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.result().is_none()
    }

    /// Advances the job in `slot`. If it ends, gives its result and leaves the slot empty.
    pub(crate) fn finish(slot: &mut Option<Self>, slice: Slice) -> Option<T> {
        slot.as_mut()?.advance(slice);
        match slot.take_if(|job| !job.is_running())? {
            Self::Done(result) => Some(result),
            Self::Running { .. } => None,
        }
    }

    /// [`Self::finish`], for a result that takes long to put on screen. If the job took more than one slice, its result
    /// comes in a turn of its own.
    pub(crate) fn finish_apart(slot: &mut Option<Self>, slice: Slice) -> Option<T> {
        match slot {
            Some(job @ Self::Running { is_long: true, .. }) => {
                job.advance(slice);
                None
            }
            _ => Self::finish(slot, slice),
        }
    }
}
