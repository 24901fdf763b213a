//! `podplace explain`: takes files as a snapshot, and explains each pod that had to be scheduled.

mod json;
mod text;

use std::collections::BTreeSet;
use std::path::PathBuf;

use advice::Fixes;
use anyhow::{Result, ensure};
use cluster::Outcome;
use explain::Explanation;
use futures_lite::future::block_on;
use kubectl::{Files, Shell};

use crate::printable::warn;
use crate::report::{Format, Report, indented};
use crate::sources::Sources;

/// One decision, with all that is said about it.
struct Decision {
    explanation: Explanation,
    /// `None` if none were looked for.
    fixes: Option<Fixes>,
}

pub(crate) fn explain(files: &[PathBuf], node: Option<&str>, report: &mut Report) -> Result<bool> {
    let (sources, cluster) = Sources::read(files, report)?;
    if let Some(node) = node {
        ensure!(cluster.snapshot().node(node).is_some(), "error: the files have no node named {node:?}");
    }
    for notice in cluster.notices() {
        warn(format_args!("note: {}", indented(&report.words.notice(&notice), "  ")));
    }
    let shell = Shell::new(cluster, Files::new());

    let mut advised = BTreeSet::new();
    let decisions = Explanation::of_decisions(&shell.cluster).map(|explanation| {
        let pod = &explanation.pod;
        let is_stuck = node.is_some() || explanation.is_waiting();
        let wants_fixes = is_stuck && advised.insert(pod.workload.as_ref().unwrap_or(&pod.key).clone());
        Decision {
            fixes: wants_fixes.then(|| block_on(advice::fixes(&shell, &pod.key, node, None))),
            explanation,
        }
    });
    match report.format {
        Format::Json => json::write(decisions, &sources, report)?,
        Format::Text => text::write(decisions, &sources, node, report)?,
    }
    Ok(true)
}

impl Decision {
    fn node(&self) -> Option<&str> {
        match self.explanation.pod.outcome()? {
            Outcome::Placed { node, .. } | Outcome::Preempted { node, .. } => Some(node),
            _ => None,
        }
    }
}
