//! The score phase: each plugin rates the feasible nodes from 0 to 100, and the weighted ratings add up.

use std::sync::Arc;

use budget::price;
use manifest::{ExtensionPoint, FieldPath, LabelSelector, Pod};

use crate::plugins::{Cycle, hooks};
use crate::{Plugin, TermCheck};

pub(crate) const MAX_SCORE: i64 = 100;

/// One plugin's say on one node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub plugin: Plugin,
    pub raw: i64,
    pub normalized: i64,
    pub weighted: i64,
}

/// What one preferred term gives a node, before any scaling.
#[derive(Clone, Debug, PartialEq)]
pub struct TermScore {
    /// The term, relative to the pod's spec. `None` for a term of another pod or of the profile.
    pub path: Option<FieldPath>,
    /// Negative for anti-affinity.
    pub weight: i64,
    /// The weight, once for each match.
    pub points: i64,
    pub source: TermSource,
}

impl TermScore {
    /// The plugin that scales it into a score.
    pub fn plugin(&self) -> Plugin {
        match self.source {
            TermSource::NodeTerm(_) | TermSource::AddedTerm(_) => Plugin::NodeAffinity,
            TermSource::PodTerm { .. } | TermSource::OtherPod { .. } => Plugin::InterPodAffinity,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum TermSource {
    NodeTerm(TermCheck),
    /// Of the profile's `addedAffinity`.
    AddedTerm(TermCheck),
    /// `matches` pods that the selector picks share the node's domain.
    PodTerm {
        selector: Option<LabelSelector>,
        key: String,
        matches: i64,
    },
    /// A term of `pod`, which is in the node's domain, picks this pod.
    OtherPod {
        pod: Arc<Pod>,
        key: String,
    },
}

/// One plugin's scores, in the order of the feasible nodes.
pub(crate) struct Ratings {
    pub raw: Vec<i64>,
    pub normalized: Vec<i64>,
}

impl Ratings {
    /// For a plugin whose raw scores already run from 0 to 100.
    pub(crate) fn as_they_are(raw: Vec<i64>) -> Self {
        Self { normalized: raw.clone(), raw }
    }

    /// Scales the highest score to 100.
    pub(crate) fn scaled(raw: Vec<i64>) -> Self {
        let highest = raw.iter().copied().max().unwrap_or(0).max(1);
        Self { normalized: raw.iter().map(|score| MAX_SCORE * score / highest).collect(), raw }
    }

    /// For a plugin that counts something bad.
    pub(crate) fn reversed(mut self) -> Self {
        self.normalized.iter_mut().for_each(|score| *score = MAX_SCORE - *score);
        self
    }
}

/// The ratings of the plugins that have something to say, each with its weight.
pub(crate) struct Scoreboard {
    plugins: Vec<(Plugin, i64, Ratings)>,
    pub totals: Vec<i64>,
}

impl Scoreboard {
    pub(crate) fn new(cycle: Cycle, feasible: &[usize]) -> Self {
        let mut board = Self { plugins: Vec::new(), totals: vec![0; feasible.len()] };
        budget::charge(price::SCORED_NODE, feasible.len());
        for &plugin in cycle.profile.at(ExtensionPoint::Score) {
            let Some(ratings) = hooks(plugin).score.and_then(|score| score(cycle, feasible)) else {
                continue;
            };
            let weight = cycle.profile.weight(plugin);
            board
                .totals
                .iter_mut()
                .zip(&ratings.normalized)
                .for_each(|(total, score)| *total += weight * score);
            board.plugins.push((plugin, weight, ratings));
        }
        board
    }

    /// The scores of the feasible node at `place`.
    pub(crate) fn scores(&self, place: usize) -> Vec<Score> {
        let score = |(plugin, weight, ratings): &(Plugin, i64, Ratings)| {
            let normalized = ratings.normalized[place];
            Score { plugin: *plugin, raw: ratings.raw[place], normalized, weighted: weight * normalized }
        };
        self.plugins.iter().map(score).collect()
    }

    /// Those of `feasible` that have the highest total.
    pub(crate) fn best(&self, feasible: &[usize]) -> Vec<usize> {
        let highest = self.totals.iter().max();
        feasible
            .iter()
            .zip(&self.totals)
            .filter(|(_, total)| Some(*total) == highest)
            .map(|(&n, _)| n)
            .collect()
    }
}
