//! Why an answer, or one check of it, fails.

use std::mem::discriminant;

use manifest::{Problem, ProblemKind, Taint};

use crate::Count;

/// An object is named as kubectl names it: `deployment/web`.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// The exercise's own cluster does not open, or the answer is for another kind of exercise.
    Ungradable,
    Unreadable(Box<Problem>),
    WrongKinds {
        expected: Vec<String>,
        found: Vec<String>,
    },
    /// What kubectl said on applying the manifest.
    Rejected {
        output: String,
    },
    Overwrites {
        object: String,
    },
    /// Something that the exercise holds fixed. `field` is empty if the object came or went.
    Changed {
        object: String,
        field: String,
        command: Option<String>,
    },
    TooManyCases,
    CommandFailed {
        command: String,
        output: String,
    },
    /// `pods` is the check's own selector, if it has one.
    NoPods {
        pods: Option<String>,
    },

    Allowed(Example),
    /// `reason` is in Kubernetes' words.
    Barred {
        node: Example,
        reason: String,
    },
    Outranked {
        better: Box<Example>,
        worse: Box<Example>,
        tie: bool,
    },
    /// A scheduling gate, or another scheduler's name.
    NeverScheduled,
    /// A preference that the API server accepts and the scheduler can't read, in the scheduler's words.
    Unscorable {
        message: String,
    },
    NotTolerated(Taint),
    Tolerated(Taint),
    ToleratesEverything,
    NotBound {
        node: String,
    },
    Unused {
        field: String,
    },
    Used {
        field: String,
    },

    Count {
        phase: Phase,
        expected: Count,
        actual: usize,
        total: usize,
    },
    NoneRunning,
    Misplaced {
        pod: String,
        node: String,
    },
    Uncovered {
        node: String,
    },
    /// The fullest and the emptiest domain, each as `key=value`, with its number of pods.
    Skewed {
        most: (String, usize),
        least: (String, usize),
    },
    Disturbed {
        pod: String,
    },
    NotRolledOut {
        object: String,
    },
    Missing {
        object: String,
    },
    Remains {
        object: String,
    },
    /// `part` is JSON.
    Lacks {
        object: String,
        part: String,
    },
    Has {
        object: String,
        part: String,
    },

    Picks {
        extra: Vec<String>,
        missing: Vec<String>,
    },
    UnknownNode {
        node: String,
    },
    /// The question has no one answer.
    Tie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Running,
    Pending,
}

/// A node of the exercise's cluster, by name, or a made-up one, by the labels that matter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Example {
    pub name: Option<String>,
    pub labels: Vec<(String, String)>,
    pub absent: Vec<String>,
}

impl Example {
    pub(crate) fn named(name: &str) -> Self {
        Self { name: Some(name.to_owned()), ..Default::default() }
    }

    fn resembles(&self, other: &Self) -> bool {
        self.name == other.name && self.labels == other.labels
    }
}

impl Failure {
    /// Whether two answers go wrong in the same way, whatever their pods are called.
    pub(crate) fn resembles(&self, other: &Self) -> bool {
        use Failure::*;
        match (self, other) {
            (Unreadable(a), Unreadable(b)) => same_problem(&a.kind, &b.kind),
            (Changed { field: a, .. }, Changed { field: b, .. }) => a == b,
            (Allowed(a), Allowed(b)) | (Barred { node: a, .. }, Barred { node: b, .. }) => a.resembles(b),
            (Outranked { better, worse, tie }, Outranked { better: b, worse: w, tie: t }) => {
                better.resembles(b) && worse.resembles(w) && tie == t
            }
            (
                Rejected { .. } | CommandFailed { .. } | Misplaced { .. } | Disturbed { .. } | Skewed { .. },
                _,
            ) => discriminant(self) == discriminant(other),
            _ => self == other,
        }
    }
}

fn same_problem(a: &ProblemKind, b: &ProblemKind) -> bool {
    match (a, b) {
        (ProblemKind::Syntax { cause: a, .. }, ProblemKind::Syntax { cause: b, .. }) => a == b,
        (
            ProblemKind::Fault { fault: a, written, .. },
            ProblemKind::Fault { fault: b, written: other, .. },
        ) => discriminant(&a.kind) == discriminant(&b.kind) && written == other,
        _ => a == b,
    }
}
