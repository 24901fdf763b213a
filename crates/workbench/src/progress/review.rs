//! A review: a short list of fresh drills on the topics to revisit. Its address holds the list, so it stores nothing.

use std::cmp::Reverse;

use grader::{Difficulty, Drill, DrillKind, Kind, Topic};

use super::{Progress, Revisit, Task, TopicRecord};
use crate::exercise::drills;

/// It can be done in one sitting. What is left over waits for the next.
const MOST_DRILLS: usize = 8;
/// Above the seeds that the drills' page deals: one that was only looked at there has left no record to go by.
const FIRST_SEED: u32 = drills::SEEDS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub(crate) drills: Vec<Drill>,
    /// From 0. After the last drill comes the summary.
    pub(crate) position: usize,
}

impl Review {
    /// Two drills for each topic that was missed or helped, and then one for each that was last seen long ago.
    pub(crate) fn deal(topics: &[TopicRecord], seen: &Progress, now: u64, random: u32) -> Self {
        let mut due: Vec<_> = topics.iter().filter_map(|it| Some((it.topic, it.revisit(now)?))).collect();
        due.sort_by_key(|(_, why)| match why {
            Revisit::Missed(_) => (0, Reverse(0)),
            Revisit::Helped(_) => (1, Reverse(0)),
            Revisit::LongAgo { days, .. } => (2, Reverse(*days)),
        });
        let (mut first, mut second, mut last) = (Vec::new(), Vec::new(), Vec::new());
        for (topic, why) in due {
            match why {
                Revisit::Missed(task) | Revisit::Helped(task) => {
                    let drill = like(task, topic);
                    first.push(drill);
                    second.push(another_kind(drill));
                }
                Revisit::LongAgo { last: task, .. } => {
                    // In turn, since every chapter ends with the same kind of task.
                    let kinds = [DrillKind::Pending, DrillKind::Predict, DrillKind::Write];
                    last.push(Drill { kind: kinds[last.len() % kinds.len()], ..like(task, topic) });
                }
            }
        }
        // Each from a seed of its own: one seed gives like faults in different topics.
        let fresh = |(drill, position): (Drill, u32)| {
            let mut all = (FIRST_SEED + random + position..).map(|seed| Drill { seed, ..drill });
            all.find(|drill| !seen.practice.contains_key(&drills::name(*drill)))
        };
        let drills = [first, second, last].concat().into_iter().take(MOST_DRILLS).zip(0..).filter_map(fresh);
        Self { drills: drills.collect(), position: 0 }
    }

    /// `POSITION/DRILL,DRILL,...`, where a position is a number from 1 or `end`, and a drill's name has dots for slashes.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (position, list) = text.split_once('/')?;
        let drills = list.split(',').map(|name| drills::named(&name.replace('.', "/")));
        let drills = drills.collect::<Option<Vec<_>>>().filter(|drills| drills.len() <= MOST_DRILLS)?;
        let position = match position {
            "end" => drills.len(),
            number => number.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < drills.len())?,
        };
        Some(Self { drills, position })
    }

    pub(crate) fn address(&self) -> String {
        let position = self.drill().map_or_else(|| "end".into(), |_| (self.position + 1).to_string());
        let names: Vec<_> = self.drills.iter().map(|drill| drills::name(*drill).replace('/', ".")).collect();
        format!("{position}/{}", names.join(","))
    }

    pub(crate) fn drill(&self) -> Option<Drill> {
        self.drills.get(self.position).copied()
    }

    pub(crate) fn at(&self, position: usize) -> Self {
        Self { drills: self.drills.clone(), position }
    }
}

/// A drill that asks what the task did. An exercise may be the topic's first, so it gets an easy one.
fn like(task: Task, topic: Topic) -> Drill {
    let kind = match task {
        Task::Drill(drill) => return drill,
        Task::Exercise(exercise) => match exercise.kind {
            Kind::Predict | Kind::Cluster => DrillKind::Predict,
            Kind::Write | Kind::Terminal => DrillKind::Write,
            Kind::Fix => DrillKind::Pending,
        },
    };
    Drill { topic, difficulty: Difficulty::Easy, kind, seed: 0 }
}

fn another_kind(drill: Drill) -> Drill {
    let kind = match drill.kind {
        DrillKind::Predict | DrillKind::Write => DrillKind::Pending,
        DrillKind::Pending => DrillKind::Write,
    };
    Drill { kind, ..drill }
}
