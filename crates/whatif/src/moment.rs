//! The moments of a loss or a drain, for a page to play.

use cluster::Cluster;

/// Each holds a copy of the cluster, and nobody watches more.
const MOST_MOMENTS: usize = 24;
/// Those before the first eviction, and that one.
const OPENING: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Before,
    /// The machines have just stopped.
    Silent,
    /// The control plane has marked all the nodes as not Ready.
    Noticed,
    /// So many pods have been evicted from the lost nodes by now, and their controllers have answered.
    TimedOut(usize),
    Cordoned,
    /// The drain has evicted so many pods by now, and no controller has answered the last of them.
    Evicting(usize),
    /// The controllers and the scheduler have done what they can for now.
    Answered,
    End,
}

pub struct Moment {
    pub stage: Stage,
    /// In seconds from the start.
    pub at: u64,
    /// The running pods of the workloads on those nodes, DaemonSet and static pods aside.
    pub running: usize,
    pub cluster: Cluster,
}

/// A moment tells how things stand and not what has changed, so some can be left out of a long story.
#[derive(Default)]
pub(crate) struct Recording(pub Vec<Moment>);

impl Recording {
    pub(crate) fn add(&mut self, moment: Moment) {
        let moments = &mut self.0;
        if moments.len() == MOST_MOMENTS {
            let worst = (0..moments.len()).min_by_key(|&index| moments[index].running);
            let gap = |&index: &usize| moments[index + 1].at - moments[index - 1].at;
            let spare = (OPENING..moments.len() - 1).filter(|&index| Some(index) != worst).min_by_key(gap);
            moments.remove(spare.unwrap_or(OPENING));
        } else {
            budget::keep(moment.cluster.copy_bytes());
        }
        moments.push(moment);
    }
}
