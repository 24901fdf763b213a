//! What working on an exercise adds to its practice record, short of a pass.

use super::{OpenWork, is_untouched};
use crate::formats::{Draft, Practice};
use crate::storage::{Store, Version};

impl OpenWork {
    /// For a draft that holds new work.
    pub(super) fn record_try(&self, draft: &Draft, store: &mut Store) {
        if self.attempt.is_some() && draft.is_a_try() {
            store.record_practice(
                &self.place,
                Practice { tried_at: Some(draft.saved_at), ..Practice::default() },
            );
        }
    }

    pub(crate) fn record_help(&self, store: &mut Store, now: u64) {
        if self.attempt.is_some() {
            store.record_practice(&self.place, Practice { helped_at: Some(now), ..Practice::default() });
        }
    }

    /// Open hints and the answer to a wrong prediction are help, also where they came with a draft. Merely
    /// arriving stores nothing, so those count once the learner does something.
    pub(super) fn record_help_on_screen(&self, store: &mut Store, now: u64) {
        let Some(attempt) = self.attempt.as_ref().filter(|attempt| !attempt.state.passed) else { return };
        let is_corrected = attempt.state.revealed && attempt.grade.as_ref().is_some_and(|it| !it.passed);
        if self.autosave.is_on && (attempt.state.hints > 0 || is_corrected) {
            let known = store.practice(&self.place);
            if known.helped_at <= known.reset_at {
                self.record_help(store, now);
            }
        }
    }

    /// A version from before a Reset may hold all that the Reset put away.
    pub(super) fn record_looking_back(&self, version: &Version, store: &mut Store, now: u64) {
        if store.practice(&self.place).put_away_at().is_some_and(|reset| version.draft.saved_at <= reset) {
            self.record_help(store, now);
        }
    }

    /// For work that has just taken the place of other work, which `had_passed` or not.
    pub(super) fn record_reset(&self, had_passed: bool, store: &mut Store, now: u64) {
        let Some(attempt) = &self.attempt else { return };
        let is_clear = attempt.state == Default::default()
            && is_untouched(&self.bench.state.session, &self.starter.scenario);
        let known = store.practice(&self.place);
        if is_clear && (had_passed || (known.has_seen_an_answer() && known.put_away_at().is_none())) {
            store.record_practice(&self.place, Practice { reset_at: Some(now), ..Practice::default() });
        }
    }
}
