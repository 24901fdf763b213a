//! Decisions as text: the best nodes and the nearest misses first.

use std::io::{self, Write};

use cluster::Outcome;
use explain::Explanation;
use placement::NodeTrace;
use words::Words;

use super::{Decision, Sources};
use crate::report::{Report, indented};

const MOST_ROWS: usize = 12;

pub(super) fn write(
    decisions: impl Iterator<Item = Decision>,
    sources: &Sources,
    only: Option<&str>,
    report: &mut Report,
) -> io::Result<()> {
    let mut decisions = decisions.peekable();
    if decisions.peek().is_none() {
        return writeln!(report.out, "{}", report.words.say("cli-nothing-to-place"));
    }
    for (place, decision) in decisions.enumerate() {
        let page =
            Page { decision: &decision, explanation: &decision.explanation, sources, words: &report.words };
        let lines = [page.heading(), page.nodes(only), page.advice()].concat();
        writeln!(report.out, "{}{}", if place == 0 { "" } else { "\n" }, lines.join("\n"))?;
    }
    Ok(())
}

struct Page<'a> {
    decision: &'a Decision,
    explanation: &'a Explanation,
    sources: &'a Sources,
    words: &'a Words,
}

impl Page<'_> {
    fn heading(&self) -> Vec<String> {
        let Explanation { pod, outweighed, trace, .. } = self.explanation;
        let place = self.decision.node().unwrap_or("Pending");
        let remark = pod.outcome().and_then(|outcome| match outcome {
            Outcome::Placed { tied: 0, .. } => None,
            Outcome::Pending { message, .. } => Some(message.to_string()),
            _ => Some(indented(&self.words.outcome(outcome), "  ")),
        });
        let alerts = self.words.pod_failure(pod).into_iter().chain(self.words.doubts(self.explanation));
        let alerts = alerts.map(|alert| indented(&alert, "  "));
        let remarks = remark.into_iter().chain(outweighed.iter().map(|lost| self.words.outweighed(lost)));
        let remarks = alerts.chain(remarks).chain(self.words.sampling(trace));
        let title = format!("{}/{} -> {place}", pod.key.namespace, pod.key.name);
        [title].into_iter().chain(remarks.map(|remark| format!("  {remark}"))).collect()
    }

    fn nodes(&self, only: Option<&str>) -> Vec<String> {
        let mut nodes: Vec<_> = self.explanation.ranked().iter().map(|verdict| verdict.traced).collect();
        if let Some(only) = only {
            nodes.retain(|node| [Some(only), self.decision.node()].contains(&Some(&node.node.name)));
        }
        let hidden = nodes.split_off(nodes.len().min(MOST_ROWS)).len();
        let width = nodes.iter().map(|node| node.node.name.len()).max().unwrap_or(0);
        let mut lines: Vec<_> = nodes.into_iter().map(|node| self.row(node, width)).collect();
        if hidden > 0 {
            lines.push(format!("  {}", self.words.say_with("cli-more-nodes", &[("count", hidden.into())])));
        }
        lines
    }

    fn row(&self, node: &NodeTrace, width: usize) -> String {
        let name = &node.node.name;
        if node.feasible() {
            let scores = node.scores.iter().filter(|score| score.weighted != 0);
            let scores: Vec<_> =
                scores.map(|score| format!("{} {}", score.plugin.name(), score.weighted)).collect();
            return format!("  ✓ {name:width$}  {} = {}", node.total, scores.join(" + "));
        }
        let refusals = node.refusals.iter().map(|refusal| {
            let at = self.sources.locate(&self.explanation.pod, refusal.paths().first());
            self.words.refusal(refusal).text + &at.map(|at| format!(" ({at})")).unwrap_or_default()
        });
        format!("  ✗ {name:width$}  {}", refusals.collect::<Vec<_>>().join(&format!("\n    {:width$}  ", "")))
    }

    fn advice(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for warning in &self.explanation.warnings {
            let at = self.sources.locate(&self.explanation.pod, Some(&warning.path));
            let at = at.map(|at| at + ": ").unwrap_or_default();
            lines.push(format!("  {at}warning: {}", indented(&self.words.warning(warning), "    ")));
        }
        let Some(fixes) = &self.decision.fixes else { return lines };
        for fix in &fixes.found {
            lines.push(format!("  fix: {}", indented(&self.words.fix(fix), "    ")));
            lines.extend(fix.commands.iter().flat_map(|it| it.lines()).map(|line| format!("    {line}")));
        }
        if let Some((why, tried)) = self.words.no_fix(fixes).filter(|_| !fixes.fits_already) {
            lines.push(format!("  {why}"));
            lines.extend(tried.iter().map(|plan| format!("    {plan}")));
        }
        lines
    }
}
