//! A decision's scores, split into what every node gets alike and what tells the nodes apart.

use placement::{Plugin, Trace};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreSplit {
    /// The sum of the plugins that score every feasible node alike.
    pub base: i64,
    /// The others, in the scheduler's order.
    pub deciding: Vec<Plugin>,
    pub highest: i64,
}

impl ScoreSplit {
    /// `None` where Kubernetes scores nothing: fewer than two nodes are feasible.
    pub(crate) fn of(trace: &Trace) -> Option<Self> {
        let feasible = || trace.nodes.iter().filter(|node| node.feasible());
        let (first, _) = feasible().next().zip(feasible().nth(1))?;
        let highest = trace.nodes[*trace.best.first()?].total;
        let mut split = Self { base: 0, deciding: Vec::new(), highest };
        for score in &first.scores {
            if feasible().any(|node| node.score(score.plugin) != score.weighted) {
                split.deciding.push(score.plugin);
            } else {
                split.base += score.weighted;
            }
        }
        Some(split)
    }
}
