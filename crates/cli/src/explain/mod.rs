//! `podplace explain`: takes files as a snapshot, reports what is wrong in it, and explains each pod that had to be
//! scheduled.

mod adviser;
mod json;
mod text;
mod troubles;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;

use advice::Fixes;
use anyhow::{Result, ensure};
use cluster::{Cluster, Notice, Outcome, PodState, Reported};
use explain::Explanation;

use crate::printable::warn;
use crate::report::{Format, Report, indented};
use crate::sources::Sources;
use adviser::Adviser;

/// One decision, with all that is said about it.
struct Decision {
    explanation: Explanation,
    /// `None` if none were looked for.
    fixes: Option<Fixes>,
}

/// Whether every pod has a node, here and by the input's own word.
pub(crate) fn explain(files: &[PathBuf], node: Option<&str>, report: &mut Report) -> Result<bool> {
    let (sources, cluster) = Sources::read(files, report)?;
    if let Some(node) = node {
        ensure!(cluster.snapshot().node(node).is_some(), "error: the files have no node named {node:?}");
    }
    let has_report = report.format == Format::Text && node.is_none();
    let notices = cluster.notices();
    for notice in notices.iter().filter(|notice| !has_report || !matches!(notice, Notice::Refused { .. })) {
        warn(format_args!("note: {}", indented(&report.words.notice(notice), "  ")));
    }
    let adviser = Adviser::new(cluster);
    let cluster = adviser.cluster();

    let mut advised = BTreeSet::new();
    let is_listed = |pod: &PodState| !has_report || !is_stuck(cluster, pod);
    let decisions = Explanation::of_decisions(cluster, is_listed).map(|explanation| {
        let pod = &explanation.pod;
        let is_stuck = node.is_some()
            || explanation.is_waiting() && pod.nominated.is_none() && explanation.has_sound_reasons();
        let wants_fixes = is_stuck && advised.insert(pod.workload.as_ref().unwrap_or(&pod.key).clone());
        Decision { fixes: wants_fixes.then(|| adviser.fixes(&pod.key, node)), explanation }
    });
    if report.format == Format::Json {
        json::write(decisions, &adviser, &sources, report)?;
    } else {
        let troubles =
            if has_report { troubles::sections(&adviser, &sources, &report.words) } else { Vec::new() };
        let placed = decisions.map(|decision| text::section(&decision, &sources, node, &report.words));
        let mut sections = troubles.into_iter().chain(placed).peekable();
        if sections.peek().is_none() {
            writeln!(report.out, "{}", report.words.say("cli-nothing-to-place"))?;
        }
        for (place, section) in sections.enumerate() {
            writeln!(report.out, "{}{section}", if place == 0 { "" } else { "\n" })?;
        }
    }
    let is_refused = |pod: &PodState| cluster.reported_absence(pod).is_some_and(|it| it.message.is_some());
    Ok(sources.messages.is_empty()
        && notices.is_empty()
        && !cluster.pods().any(|pod| is_stuck(cluster, pod) || is_refused(pod)))
}

fn is_stuck(cluster: &Cluster, pod: &PodState) -> bool {
    pod.is_active() && (pod.node.is_none() || cluster.reported(pod).is_some_and(Reported::is_refusal))
}

impl Decision {
    fn node(&self) -> Option<&str> {
        match self.explanation.pod.outcome()? {
            Outcome::Placed { node, .. } | Outcome::Preempted { node, .. } => Some(node),
            _ => None,
        }
    }
}
