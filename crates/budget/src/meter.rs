//! Paying from the budget that is in force.

use std::cell::RefCell;

use crate::price::{self, Price};
use crate::{Budget, Exceeded, Growth};

thread_local! {
    /// Set only during a poll, so that the page's tasks, which take turns, each pay from their own.
    pub(crate) static IN_FORCE: RefCell<Option<Budget>> = const { RefCell::new(None) };
}

#[inline]
pub(crate) fn with<T>(change: impl FnOnce(&mut Budget) -> T) -> Option<T> {
    IN_FORCE.with_borrow_mut(|budget| budget.as_mut().map(change))
}

/// Fails once the budget has been exceeded.
#[inline]
pub fn check() -> Result<(), Exceeded> {
    with(|budget| budget.exceeded).flatten().map_or(Ok(()), Err)
}

/// Ends the work. Returns what it was first ended for.
pub fn refuse(why: Exceeded) -> Exceeded {
    with(|budget| *budget.exceeded.get_or_insert(why)).unwrap_or(why)
}

/// Pays for `count` pieces of work.
#[inline]
pub fn spend(Price(steps): Price, count: usize) -> Result<(), Exceeded> {
    let steps = steps.saturating_mul(count as u64);
    let pay = |budget: &mut Budget| {
        if steps > budget.steps {
            budget.steps = 0;
            budget.exceeded.get_or_insert(Exceeded::Steps);
        } else {
            budget.steps -= steps;
            budget.spent = budget.spent.saturating_add(steps);
        }
        budget.exceeded
    };
    with(pay).flatten().map_or(Ok(()), Err)
}

/// [`spend`], where the work may as well be finished.
#[inline]
pub fn charge(price: Price, count: usize) {
    _ = spend(price, count);
}

/// [`spend`], where work that isn't allowed is left out.
#[inline]
pub fn allows(price: Price, count: usize) -> bool {
    spend(price, count).is_ok()
}

/// Pays for each item as it is taken, and ends early with the budget.
pub fn afford<I: IntoIterator>(price: Price, items: I) -> impl Iterator<Item = I::Item> {
    items.into_iter().take_while(move |_| allows(price, 1))
}

/// The steps that have been paid so far.
pub fn spent() -> u64 {
    with(|budget| budget.spent).unwrap_or(0)
}

/// Adds to the budget, for growth: steps, memory to [`keep`], and more memory to [`hold`].
pub fn grant(steps: u64, kept_bytes: u64, held_bytes: u64) {
    with(|budget| {
        budget.steps = budget.steps.saturating_add(steps);
        budget.memory += kept_bytes;
        budget.passing_memory += held_bytes;
    });
}

/// Whether the cluster has never had so many during this work.
pub fn is_record(growth: Growth, count: usize) -> bool {
    let beat = |budget: &mut Budget| {
        let record = &mut budget.records[growth as usize];
        count > std::mem::replace(record, count.max(*record))
    };
    with(beat).unwrap_or(false)
}

/// Asks for room for something that is gone again before anything else is made.
pub fn fits(bytes: usize) -> Result<(), Exceeded> {
    let is_full = |budget: &mut Budget| {
        (bytes as u64).saturating_add(budget.kept + budget.held) > budget.memory + budget.passing_memory
    };
    if with(is_full) == Some(true) { Err(refuse(Exceeded::Memory)) } else { check() }
}

/// Takes memory until a [`Held`] from before now is released, or the work ends.
pub fn hold(bytes: usize) -> Result<(), Exceeded> {
    fits(bytes)?;
    with(|budget| budget.held += bytes as u64);
    Ok(())
}

/// Pays for writing a text, and [holds](hold) it.
pub fn hold_text(bytes: usize) -> Result<(), Exceeded> {
    hold(bytes)?;
    spend(price::COPIED_BYTE, bytes)
}

/// Takes memory for something that outlasts the work, such as a file or an object.
pub fn keep(bytes: usize) {
    if fits(bytes).is_ok() {
        with(|budget| {
            budget.kept += bytes as u64;
            if budget.kept > budget.memory {
                budget.exceeded = Some(Exceeded::Memory);
            }
        });
    }
}

/// Gives back what [`keep`] took.
pub fn free(bytes: usize) {
    with(|budget| budget.kept = budget.kept.saturating_sub(bytes as u64));
}

/// The bytes that are kept now. Whoever drops a copy of the cluster can [`free`] what has been kept since.
pub fn kept() -> usize {
    with(|budget| usize::try_from(budget.kept).unwrap_or(usize::MAX)).unwrap_or(0)
}

/// How much memory was held at some moment.
#[derive(Clone, Copy)]
pub struct Held(u64);

pub fn held() -> Held {
    Held(with(|budget| budget.held).unwrap_or(0))
}

impl Held {
    /// All that has been held since that moment is gone, but for `surviving` bytes.
    pub fn release(self, surviving: usize) {
        with(|budget| budget.held = self.0 + surviving as u64);
    }
}
