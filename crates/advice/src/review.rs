//! All that a page shows of one pod: every rule against every node, and what looks like a mistake.
//!
//! A page makes this in one piece, and someone else's link chooses the pod. So it has a budget of its own.

use budget::Budget;
use futures_lite::future::block_on;
use manifest::Pod;
use placement::{Snapshot, Trace};

use crate::{Warning, warnings};

/// Nobody reads more about one node, and drawing thousands of lines holds the page for seconds.
const MOST_LINES: usize = 300;
/// On top of what any input may take: room for a few dozen rules on the largest cluster.
const BYTES_PER_NODE: u64 = 20_000;

#[derive(Default)]
pub struct Review {
    pub trace: Trace,
    pub warnings: Vec<Warning>,
}

/// `then` is the cluster of the decision, and `now` the one that the warnings speak of. `None` if there is too much
/// to show.
pub fn review(then: &Snapshot, now: &Snapshot, pod: &Pod) -> Option<Review> {
    let work = async {
        make_room_for_trace(then);
        let trace = placement::trace(then, pod);
        let is_short = trace.nodes.iter().all(|node| node.lines() <= MOST_LINES);
        is_short.then(|| Review { trace, warnings: warnings(now, pod) })
    };
    block_on(Budget::for_input(0).run(work)).ok().flatten()
}

pub(crate) fn make_room_for_trace(snapshot: &Snapshot) {
    budget::grant(0, 0, snapshot.nodes().len() as u64 * BYTES_PER_NODE);
}
