//! How the learner stands with each topic, over its exercises and drills, and why one should be revisited.

use grader::{Drill, ExerciseOutline, Topic};

use super::{Progress, Standing};
use crate::exercise::drills;
use crate::formats::Practice;
use crate::open_course::OpenCourse;
use crate::storage::Store;

const DAY_MS: u64 = 86_400_000;
/// A topic that has not been practised for so long comes back.
pub(crate) const LONG_AGO_DAYS: u64 = 7;

#[derive(Clone, Copy)]
pub(crate) enum Task<'a> {
    Exercise(&'a ExerciseOutline),
    Drill(Drill),
}

#[derive(Clone, Copy)]
pub(crate) struct TaskRecord<'a> {
    pub task: Task<'a>,
    pub standing: Standing,
    practice: Practice,
}

pub(crate) struct TopicRecord<'a> {
    pub topic: Topic,
    /// Its assigned exercises, and the drills that were at least tried.
    pub tasks: Vec<TaskRecord<'a>>,
}

/// Why a topic should be revisited, with the latest task that shows it.
#[derive(Clone, Copy)]
pub(crate) enum Revisit<'a> {
    Missed(Task<'a>),
    Helped(Task<'a>),
    LongAgo { days: u64, last: Task<'a> },
}

impl<'a> TopicRecord<'a> {
    /// As if the drills in `ignored` had not been opened.
    pub(crate) fn all(
        course: &'a OpenCourse,
        progress: &Progress,
        store: &Store,
        ignored: &[Drill],
    ) -> Vec<Self> {
        let assigned = course.outline.exercises().filter(|exercise| course.assigned.contains(&exercise.id));
        let exercises = assigned.filter_map(|exercise| {
            Some((exercise.topic?, progress.record_of(&exercise.id, Task::Exercise(exercise))))
        });
        let of_drills = Progress::of_drills(store);
        let drills = of_drills.practice.keys().filter_map(|name| {
            let drill = drills::named(name).filter(|drill| !ignored.contains(drill))?;
            let record = of_drills.record_of(name, Task::Drill(drill));
            (record.standing != Standing::Untouched).then_some((drill.topic, record))
        });
        let all: Vec<_> = exercises.chain(drills).collect();
        let record = |&topic| {
            let tasks: Vec<_> = all.iter().filter(|(other, _)| *other == topic).map(|(_, it)| *it).collect();
            (!tasks.is_empty()).then_some(Self { topic, tasks })
        };
        Topic::ALL.iter().filter_map(record).collect()
    }

    pub(crate) fn count(&self, standing: Standing) -> usize {
        self.tasks.iter().filter(|it| it.standing == standing).count()
    }

    pub(crate) fn is_met(&self) -> bool {
        self.count(Standing::Untouched) < self.tasks.len()
    }

    pub(crate) fn revisit(&self, now: u64) -> Option<Revisit<'a>> {
        // An ordinary exercise covers one point of a topic, so solving it says nothing of another that was missed.
        let tests = self.tasks.iter().filter(|it| match it.task {
            Task::Exercise(exercise) => exercise.ends_chapter,
            Task::Drill(_) => true,
        });
        let proven_at = tests.filter_map(|it| it.practice.solved_alone_at).max();
        let latest = |standing, time: fn(Practice) -> Option<u64>| {
            let since =
                self.tasks.iter().filter(|it| it.standing == standing && time(it.practice) > proven_at);
            since.max_by_key(|it| time(it.practice)).map(|it| it.task)
        };
        let missed = latest(Standing::Tried, Practice::practised_at).map(Revisit::Missed);
        let helped = || latest(Standing::SolvedWithHelp, |it| it.solved_with_help_at).map(Revisit::Helped);
        missed.or_else(helped).or_else(|| self.long_ago(now))
    }

    fn long_ago(&self, now: u64) -> Option<Revisit<'a>> {
        let last = self.tasks.iter().max_by_key(|it| it.practice.practised_at())?;
        let days = now.saturating_sub(last.practice.practised_at()?) / DAY_MS;
        (days >= LONG_AGO_DAYS).then_some(Revisit::LongAgo { days, last: last.task })
    }
}

impl Progress {
    fn record_of<'a>(&self, name: &str, task: Task<'a>) -> TaskRecord<'a> {
        TaskRecord { task, standing: self.standing(name), practice: self.practice(name) }
    }
}
