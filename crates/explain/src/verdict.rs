//! How one node came out for one pod.

use std::cmp::Reverse;

use manifest::FieldPath;
use placement::{NodeTrace, PassedRule, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Chosen,
    /// As good as the chosen one.
    Tied,
    Feasible,
    Refused,
}

#[derive(Clone, Copy)]
pub struct Verdict<'a> {
    pub traced: &'a NodeTrace,
    pub standing: Standing,
}

impl Verdict<'_> {
    /// Lower is better.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.standing, Reverse(self.traced.total), self.traced.refusals.len())
    }

    /// The parts of the pod's spec that it rests on.
    pub fn grounds(&self) -> Vec<FieldPath> {
        let traced = self.traced;
        if self.standing == Standing::Refused {
            return traced.refusals.iter().flat_map(Refusal::paths).collect();
        }
        let required = traced.required.iter().filter(|term| term.holds).flat_map(|term| &term.checks);
        let checks = traced.selector.iter().chain(required).map(|check| check.path.clone());
        let earned = traced.preferences.iter().filter(|score| score.points != 0);
        checks
            .chain(traced.passed_rules.iter().filter_map(PassedRule::path))
            .chain(earned.filter_map(|score| score.path.clone()))
            .collect()
    }
}
