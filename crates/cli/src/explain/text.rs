//! A decision as text: the best nodes and the nearest misses first.

use advice::{Fixes, Warning};
use cluster::{Outcome, PodState};
use explain::Explanation;
use placement::{NodeTrace, Refusal};
use words::Words;

use super::{Decision, Sources};
use crate::report::indented;

const MOST_ROWS: usize = 12;

pub(super) fn section(decision: &Decision, sources: &Sources, only: Option<&str>, words: &Words) -> String {
    let page = Page { decision, explanation: &decision.explanation, sources, words };
    let Explanation { pod, warnings, .. } = page.explanation;
    let fixes = decision.fixes.iter().flat_map(|fixes| fix_lines(fixes, words)).collect();
    [page.heading(), page.nodes(only), warning_lines(pod, warnings, sources, words), fixes]
        .concat()
        .join("\n")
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
        let unsure = self.explanation.unsure.iter().map(|it| self.words.unsure(it));
        let alerts = unsure.chain(self.words.pod_failure(pod)).chain(self.words.caveats(self.explanation));
        let alerts = alerts.map(|alert| indented(&alert, "    "));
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
        let refusals =
            node.refusals.iter().map(|it| refusal_line(&self.explanation.pod, it, self.sources, self.words));
        format!("  ✗ {name:width$}  {}", refusals.collect::<Vec<_>>().join(&format!("\n    {:width$}  ", "")))
    }
}

pub(super) fn warning_lines(
    pod: &PodState,
    warnings: &[Warning],
    sources: &Sources,
    words: &Words,
) -> Vec<String> {
    let line = |warning: &Warning| {
        let at = sources.locate(pod, Some(&warning.path)).map(|at| at + ": ").unwrap_or_default();
        format!("  {at}warning: {}", indented(&words.warning(warning), "    "))
    };
    warnings.iter().map(line).collect()
}

pub(super) fn fix_lines(fixes: &Fixes, words: &Words) -> Vec<String> {
    let cause = |cause| format!("  cause: {}", indented(&words.cause(cause), "    "));
    let mut lines = Vec::from_iter(fixes.causes.iter().map(cause));
    for fix in &fixes.found {
        lines.push(format!("  fix: {}", indented(&words.fix(fix), "    ")));
        lines.extend(fix.commands.iter().flat_map(|it| it.lines()).map(|line| format!("    {line}")));
    }
    if let Some((why, tried)) = words.no_fix(fixes).filter(|_| !fixes.fits_already) {
        lines.push(format!("  {why}"));
        lines.extend(tried.iter().map(|plan| format!("    {plan}")));
    }
    lines
}

/// With the line of the rule that it rests on.
pub(super) fn refusal_line(pod: &PodState, refusal: &Refusal, sources: &Sources, words: &Words) -> String {
    let at = sources.locate(pod, refusal.paths().first());
    words.refusal(refusal).text + &at.map(|at| format!(" ({at})")).unwrap_or_default()
}
