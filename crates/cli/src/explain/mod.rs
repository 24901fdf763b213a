//! `podplace explain`: takes files as a snapshot, and explains each pod that had to be scheduled.

mod json;
mod sources;
mod text;

use std::collections::BTreeSet;
use std::path::PathBuf;

use advice::{Fixes, Outweighed, Warning};
use anyhow::{Result, ensure};
use cluster::{Decided, Outcome, PodState};
use kubectl::{Files, Shell};
use placement::{Replayer, Trace};

use crate::printable::warn;
use crate::report::{Format, Report, indented};
use sources::Sources;

/// One decision, with all that is said about it.
struct Explanation<'a> {
    pod: &'a PodState,
    outcome: &'a Outcome,
    trace: Trace,
    outweighed: Option<Outweighed>,
    /// Given once for a workload, since its replicas would repeat them.
    warnings: Vec<Warning>,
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

    let mut decided: Vec<_> =
        shell.cluster.pods().filter_map(|pod| Some((pod, pod.decision.as_ref()?))).collect();
    decided.retain(|(pod, _)| pod.pod.spec.node_name.is_none());
    let (mut warned, mut advised) = (BTreeSet::new(), BTreeSet::new());
    let mut replayer = Replayer::default();
    let explanations = decided.into_iter().map(|(pod, Decided { moment, pod: then, outcome, .. })| {
        let (snapshot, family) = (replayer.snapshot(moment), pod.workload.as_ref().unwrap_or(&pod.key));
        let trace = placement::trace(&snapshot, then);
        let warnings = if warned.insert(family) { advice::warnings(&snapshot, then) } else { Vec::new() };
        let stuck = node.is_some() || matches!(outcome, Outcome::Pending { .. });
        let fixes = (stuck && advised.insert(family)).then(|| advice::fixes(&shell, &pod.key, node, None));
        Explanation { pod, outcome, outweighed: advice::outweighed(&trace), trace, warnings, fixes }
    });
    match report.format {
        Format::Json => json::write(explanations, &sources, report)?,
        Format::Text => text::write(explanations, &sources, node, report)?,
    }
    Ok(true)
}

impl Explanation<'_> {
    fn node(&self) -> Option<&str> {
        match self.outcome {
            Outcome::Placed { node, .. } | Outcome::Preempted { node, .. } => Some(node),
            _ => None,
        }
    }
}
