//! What a practice record says of an exercise, and what makes a pass the learner's own.

use crate::formats::Practice;

/// How long help and an earlier answer must have been off the screen before a pass counts as solved alone.
pub(crate) const FORGETTING_HOURS: u64 = 12;
const HOUR_MS: u64 = 3_600_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    #[default]
    Untouched,
    Tried,
    /// Nothing is known about help: an earlier release has recorded the pass, or only a grade book has.
    Solved,
    SolvedWithHelp,
    SolvedAlone,
}

impl Standing {
    pub const ALL: [Self; 5] =
        [Self::Untouched, Self::Tried, Self::Solved, Self::SolvedWithHelp, Self::SolvedAlone];

    /// Whether it has passed is for the pass or the grade book to say. The record adds how.
    pub(crate) fn of(has_passed: bool, practice: Practice) -> Self {
        match has_passed {
            true if practice.solved_alone_at.is_some() => Self::SolvedAlone,
            true if practice.solved_with_help_at.is_some() => Self::SolvedWithHelp,
            true => Self::Solved,
            false if practice.practised_at().is_some() => Self::Tried,
            false => Self::Untouched,
        }
    }

    pub fn is_solved(self) -> bool {
        self >= Self::Solved
    }

    pub fn slug(self) -> &'static str {
        match self {
            Self::Untouched => "untouched",
            Self::Tried => "tried",
            Self::Solved => "solved",
            Self::SolvedWithHelp => "helped",
            Self::SolvedAlone => "alone",
        }
    }
}

impl Practice {
    /// Whether the learner has been shown help or a right answer.
    pub(crate) fn has_seen_an_answer(self) -> bool {
        self.helped_at.max(self.solved_at).is_some()
    }

    /// When Reset took all of that off the screen, unless some has been shown since.
    pub(crate) fn put_away_at(self) -> Option<u64> {
        self.reset_at.filter(|&reset| Some(reset) > self.helped_at.max(self.solved_at))
    }

    /// What a pass at this moment adds. `is_whole` is false if there is a past that this record doesn't tell.
    pub(crate) fn pass(self, now: u64, is_whole: bool) -> Self {
        let has_forgotten =
            self.put_away_at().is_some_and(|at| now.saturating_sub(at) >= FORGETTING_HOURS * HOUR_MS);
        let is_alone = has_forgotten || (is_whole && !self.has_seen_an_answer());
        let is_helped = !is_alone && self.helped_at.is_some() && self.solved_alone_at.is_none();
        Self {
            solved_at: Some(now),
            solved_with_help_at: is_helped.then_some(now),
            solved_alone_at: is_alone.then_some(now),
            ..Self::default()
        }
    }
}
