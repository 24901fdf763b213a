//! A preference is one score among several. This says which other one beat it.

use std::cmp::Reverse;
use std::sync::Arc;

use manifest::Profile;
use placement::{Plugin, Trace};

#[derive(Clone, Debug, PartialEq)]
pub struct Outweighed {
    /// The node that earns the most from the pod's preferences.
    pub favourite: String,
    pub winner: String,
    /// The plugin that favours the winner most.
    pub plugin: Plugin,
    pub profile: Arc<Profile>,
    /// By how much it does, weighted.
    pub by: i64,
    /// The winner's lead in total score.
    pub lead: i64,
}

/// `None` when a node that the pod's own preferences rank highest is among the best.
pub fn outweighed(trace: &Trace) -> Option<Outweighed> {
    let winner = &trace.nodes[*trace.best.first()?];
    let feasible = trace.nodes.iter().filter(|node| node.feasible());
    let favourite = feasible.min_by_key(|node| Reverse((node.own_points(), node.total)))?;
    let lead = Some(winner.total - favourite.total).filter(|&lead| lead > 0)?;
    let gaps =
        winner.scores.iter().map(|score| (score.weighted - favourite.score(score.plugin), score.plugin));
    let (by, plugin) = gaps.max()?;
    Some(Outweighed {
        favourite: favourite.node.name.clone(),
        winner: winner.node.name.clone(),
        plugin,
        profile: trace.profile.clone(),
        by,
        lead,
    })
}
