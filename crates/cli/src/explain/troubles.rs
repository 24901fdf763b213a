//! The report as text: the pods that wait and the workloads that lack pods, by cause.

use cluster::{Key, Kind};
use explain::{Case, Finding, Report, Trouble};
use futures_lite::future::block_on;
use placement::Clause;
use words::Words;

use super::text::{fix_lines, refusal_line, warning_lines};
use super::{Adviser, Sources};
use crate::report::indented;

const MOST_ROWS: usize = 8;

/// The pasted messages, the headline, and then each case.
pub(super) fn sections(adviser: &Adviser, sources: &Sources, words: &Words) -> Vec<String> {
    let mut sections = Vec::new();
    for message in &sources.messages {
        sections.push(
            [message.clone()].into_iter().chain(clause_lines(message, words)).collect::<Vec<_>>().join("\n"),
        );
    }
    if !sections.is_empty() {
        let dump = [("dump", manifest::DUMP_COMMAND.into())];
        sections.push(indented(&words.sentence("report-bare-message", &dump), ""));
    }
    let report = block_on(Report::of(adviser.cluster()));
    if !report.groups.is_empty()
        || report.pods > 0 && adviser.cluster().pods().all(|pod| pod.decision.is_none())
    {
        sections.push(words.report_headline(&report));
    }
    for group in &report.groups {
        let lesson = group.trouble.lesson().map(|id| format!("\n{}", lesson_line(id, words)));
        sections.push(format!("== {} =={}", words.trouble(&group.trouble), lesson.unwrap_or_default()));
        let is_mended = group.trouble == Trouble::Mended;
        let entries = group.cases.iter().map(|case| Entry { case, is_mended, adviser, sources, words });
        // Where such a pod would go is told in full among the decisions.
        let is_brief = group.trouble == Trouble::Untried;
        sections
            .extend(entries.map(|entry| if is_brief { entry.heading() } else { entry.lines() }.join("\n")));
    }
    sections
}

fn lesson_line(id: &str, words: &Words) -> String {
    words.say_with("report-lesson", &[("title", format!("#/exercise/{id}").into())])
}

fn clause_lines(message: &str, words: &Words) -> Vec<String> {
    let lines = |Clause { text, meaning }| {
        let lesson = meaning.and_then(Trouble::of_clause).and_then(|trouble| trouble.lesson());
        let told = [words.clause(meaning)].into_iter().chain(lesson.map(|id| lesson_line(id, words)));
        [format!("  - {text}")].into_iter().chain(told.map(|line| format!("    {line}")))
    };
    placement::clauses(message).into_iter().flat_map(lines).collect()
}

struct Entry<'a> {
    case: &'a Case,
    /// The pod was Pending in the input, and a change since then has given it a node.
    is_mended: bool,
    adviser: &'a Adviser,
    sources: &'a Sources,
    words: &'a Words,
}

impl Entry<'_> {
    fn lines(&self) -> Vec<String> {
        let Self { case, adviser, sources, words, .. } = *self;
        let mut lines = self.heading();
        if let Some(message) = &case.reported {
            lines.push(format!("  {}: {message}", words.say("report-said")));
            if case.to_mend().is_none() && !case.is_about_a_workload() {
                lines.extend(clause_lines(message, words));
            }
        }
        let finding = match &case.finding {
            Finding::Refused { message, .. } if case.reported.as_ref() != Some(message) => {
                message.to_string()
            }
            _ => indented(&words.finding(case), "    "),
        };
        lines.push(format!("  {}: {finding}", words.say("report-finds")));
        lines.extend(case.unsure.iter().map(|it| format!("  {}", indented(&words.unsure(it), "    "))));
        if let Some(pod) = case.pods.first().and_then(|key| adviser.cluster().pod(key)) {
            let rows = if let Finding::Refused { rows, .. } = &case.finding { &rows[..] } else { &[] };
            let (shown, others) = rows.split_at(rows.len().min(MOST_ROWS));
            for row in shown {
                lines.push(format!("  ✗ {}", words.row_nodes(row)));
                let refusals = row.refusals.iter().map(|refusal| refusal_line(pod, refusal, sources, words));
                lines.extend(
                    words.row_remark(row).into_iter().chain(refusals).map(|line| format!("      {line}")),
                );
            }
            lines.extend(words.other_rows(others).map(|text| format!("  {text}")));
            lines.extend(warning_lines(pod, &case.warnings, sources, words));
        }
        if let Some(key) = case.to_mend() {
            lines.extend(fix_lines(&adviser.fixes(key, None), words));
        }
        lines
    }

    fn heading(&self) -> Vec<String> {
        let first = self.case.pods.first().filter(|_| !self.case.is_about_a_workload());
        let key @ Key { kind, namespace, name } = &**first.unwrap_or(&self.case.subject);
        let new_home = || self.adviser.cluster().pod(key).filter(|_| self.is_mended)?.node.as_deref();
        let title = match kind {
            Kind::Pod => format!("{namespace}/{name} -> {}", new_home().unwrap_or("Pending")),
            _ => format!("{namespace}/{}/{name}", kind.name().to_lowercase()),
        };
        [title].into_iter().chain(self.words.company(self.case).map(|text| format!("  {text}"))).collect()
    }
}
