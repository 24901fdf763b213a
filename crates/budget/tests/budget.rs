//! What a budget allows, and what is left of it afterwards.
#![cfg(test)]

use budget::price::Price;
use budget::{Budget, Exceeded, Growth, bounded};
use futures_lite::future::{block_on, yield_now, zip};

const MILLION: Price = Price(1_000_000);
const MEGABYTE: usize = 1 << 20;

/// Spends until it is stopped, and never looks whether it has been.
async fn run_away(budget: &mut Budget) -> usize {
    let mut turns = 0;
    let endless = async {
        loop {
            budget::charge(MILLION, 1);
            turns += 1;
            yield_now().await;
        }
    };
    assert_eq!(budget.run::<()>(endless).await, Err(Exceeded::Steps));
    turns
}

#[test]
fn work_is_free_outside_a_budget() {
    assert_eq!((budget::spend(MILLION, usize::MAX), budget::hold(usize::MAX)), (Ok(()), Ok(())));
}

#[test]
fn a_larger_input_may_take_more() {
    let turns = [0, 10_000, 100_000].map(|bytes| block_on(run_away(&mut Budget::for_input(bytes))));
    assert!(turns[0] < turns[1] && 10 * turns[1] < turns[2], "{turns:?}");
}

#[test]
fn many_runaways_take_little_more_than_one_and_leave_room_for_a_look() {
    let mut budget = Budget::for_input(0);
    let first = block_on(run_away(&mut budget));
    assert_eq!(block_on(budget.run(async { budget::spend(MILLION, 10) })), Ok(Ok(())));
    let others: usize = (0..50).map(|_| block_on(run_away(&mut budget))).sum();
    assert!(others < first / 4, "{others} after {first}");
}

#[test]
fn tasks_that_take_turns_each_pay_their_own() {
    let (mut one, mut other) = (Budget::for_input(0), Budget::for_input(0));
    let alone = block_on(run_away(&mut Budget::for_input(0)));
    assert_eq!(block_on(zip(run_away(&mut one), run_away(&mut other))), (alone, alone));
}

#[test]
fn only_what_is_kept_by_work_that_ends_well_stays_taken() {
    let mut budget = Budget::for_input(0);
    let mut take = |kept, held| {
        let work = async {
            budget::keep(kept * MEGABYTE);
            _ = budget::hold(held * MEGABYTE);
        };
        block_on(budget.run(work))
    };
    assert_eq!([take(0, 90), take(60, 60), take(60, 30)], [Ok(()), Err(Exceeded::Memory), Ok(())]);
    assert_eq!(take(0, 60), Err(Exceeded::Memory));
}

#[test]
fn a_part_pays_from_the_whole_which_survives_only_a_fault_of_shape() {
    let whole = |why| {
        let work = async move {
            let part = bounded(&mut Budget::for_input(0), async { budget::refuse(why) }).await;
            assert_eq!(part, Err(why));
        };
        block_on(Budget::for_input(0).run(work))
    };
    assert_eq!([Exceeded::Range, Exceeded::Nesting].map(whole), [Ok(()), Ok(())]);
    assert_eq!(whole(Exceeded::Steps), Err(Exceeded::Steps));
}

#[test]
fn growing_back_is_no_record() {
    let work = async { [1, 2, 1, 2, 3].map(|count| budget::is_record(Growth::Pods, count)) };
    assert_eq!(block_on(Budget::for_input(0).run(work)), Ok([true, true, false, false, true]));
}
