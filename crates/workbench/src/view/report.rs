//! The report on an imported cluster: what is Pending or lacks pods, by cause, and what would mend it.

use advice::Fixes;
use cluster::{Key, Kind, PodState};
use explain::{Case, Finding, Row, Trouble};
use manifest::{FieldPath, Object};
use placement::Refusal;
use words::Sentence;

use super::message::MessageView;
use super::{Button, FixesView, Link, Scene};
use crate::BenchIntent;
use crate::job::Job;

const MOST_UNFOLDED: usize = 2;
const MOST_ROWS: usize = 8;
const MOST_LINES: usize = 14;

#[derive(Clone, Debug, PartialEq)]
pub struct ReportView {
    pub groups: Vec<GroupView>,
    /// Whether the cases begin as one line each, so that all of them are in sight.
    pub is_folded: bool,
    /// What there is to say when nothing is wrong.
    pub all_well: Option<Sentence>,
    pub more: Option<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GroupView {
    pub heading: String,
    pub is_mended: bool,
    pub lesson: Option<Link>,
    pub cases: Vec<CaseView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CaseView {
    /// The pod, or the workload that lacks pods, after its namespace.
    pub title: String,
    /// How many more pods it stands for.
    pub others: usize,
    /// Stands for the rest while the case is folded.
    pub gist: String,
    pub company: Option<String>,
    /// The real cluster's words. Those of a controller have no clauses.
    pub said: Option<MessageView>,
    /// Whether that is the best account there is, so that its clauses are spelled out.
    pub rests_on_message: bool,
    pub finding: Sentence,
    pub unsure: Vec<Sentence>,
    pub rows: Vec<RowView>,
    pub other_rows: Option<String>,
    pub warnings: Vec<Sentence>,
    pub fixes: Option<FixesView>,
    /// Turns to the table.
    pub each_node: Option<Button>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowView {
    pub nodes: String,
    pub remark: Option<String>,
    /// Each with the lines of the pod that it rests on, the first time that those come up.
    pub refusals: Vec<(String, Option<String>)>,
}

impl Scene<'_> {
    /// `None` until the report has been worked out.
    pub(super) fn report(self) -> Option<ReportView> {
        let (words, reporter) = (self.words, self.bench.reporter.as_ref()?);
        let (report, mut groups, mut shown) = (reporter.report.result()?, Vec::new(), 0);
        for group in &report.groups {
            let cases = group.cases.iter().zip(shown..reporter.cases_shown);
            let search =
                |place: usize| reporter.fixes.get(place).and_then(Option::as_ref).and_then(Job::result);
            let cases: Vec<_> = cases.map(|(case, place)| self.case(case, search(place))).collect();
            shown += cases.len();
            groups.push(GroupView {
                heading: words.trouble(&group.trouble),
                is_mended: group.trouble == Trouble::Mended,
                lesson: self.lessons.on(&group.trouble),
                cases,
            });
        }
        groups.retain(|group| !group.cases.is_empty());
        let left = report.cases().count() - shown;
        let more = || {
            Button::new(words.say_with("report-more", &[("count", left.into())]), BenchIntent::ShowMoreCases)
        };
        let all_well = || words.sentence("report-nothing-waits", &[]);
        Some(ReportView {
            is_folded: shown > MOST_UNFOLDED,
            all_well: groups.is_empty().then(all_well),
            groups,
            more: (left > 0).then(more),
        })
    }

    pub(super) fn report_headline(self) -> String {
        let report = self.bench.reporter.as_ref().and_then(|reporter| reporter.report.result());
        report.map_or_else(|| self.words.say("report"), |report| self.words.report_headline(report))
    }

    fn case(self, case: &Case, found: Option<&Fixes>) -> CaseView {
        let (words, cluster) = (self.words, &self.shown.cluster);
        let pod = case.pods.first().filter(|_| !case.is_about_a_workload()).and_then(|key| cluster.pod(key));
        let rows = if let Finding::Refused { rows, .. } = &case.finding { &rows[..] } else { &[] };
        let (shown, others) = rows.split_at(rows.len().min(MOST_ROWS));
        let said = |message: &str| match pod {
            Some(_) => MessageView::of(message, self.lessons),
            None => MessageView { text: message.into(), clauses: Vec::new() },
        };
        let each_node = |pod: &PodState| {
            Button::new(words.say("report-each-node"), BenchIntent::ShowNodesFor(Key::clone(&pod.key)))
        };
        let title = match (pod, &*case.subject) {
            (Some(pod), _) => format!("{}/{}", pod.key.namespace, pod.key.name),
            (None, Key { kind: Kind::Pod, namespace, name }) => format!("{namespace}/{name}"),
            (None, Key { kind, namespace, name }) => {
                format!("{namespace}/{}/{name}", kind.name().to_lowercase())
            }
        };
        CaseView {
            title,
            others: if pod.is_some() { case.pods.len() - 1 } else { 0 },
            gist: words.gist(case),
            company: words.company(case),
            said: case.reported.as_deref().map(said),
            rests_on_message: !case.unsure.is_empty() && case.to_mend().is_none(),
            finding: words.finding(case),
            unsure: case.unsure.iter().map(|it| words.unsure(it)).collect(),
            rows: pod.and_then(|pod| cluster.get(&pod.key)).map_or(Vec::new(), |pod| self.rows(shown, &pod)),
            other_rows: words.other_rows(others),
            warnings: case.warnings.iter().map(|warning| words.warning(warning)).collect(),
            fixes: case.to_mend().map(|_| self.offers(words.say("workbench-fixes"), found)),
            each_node: pod.filter(|_| !matches!(case.finding, Finding::CannotTell)).map(each_node),
        }
    }

    fn rows(self, rows: &[Row], pod: &Object) -> Vec<RowView> {
        let (words, mut quoted) = (self.words, Vec::new());
        let mut refusal = |refusal: &Refusal| {
            let path = refusal.paths().into_iter().next().filter(|path| !quoted.contains(path));
            quoted.extend(path.clone());
            (words.refusal(refusal).text, path.and_then(|path| excerpt(pod, &path)))
        };
        let row = |row: &Row| RowView {
            nodes: words.row_nodes(row),
            remark: words.row_remark(row),
            refusals: row.refusals.iter().map(&mut refusal).collect(),
        };
        rows.iter().map(row).collect()
    }
}

/// A field of the pod's spec as YAML, under its whole path.
fn excerpt(pod: &Object, path: &FieldPath) -> Option<String> {
    let path = FieldPath::of(&["spec"]).join(path);
    let value = Some(path.lookup(&pod.document)).filter(|value| !value.is_null())?;
    let yaml = manifest::to_yaml(value);
    if !value.is_object() && !value.is_array() {
        return Some(format!("{path}: {}", yaml.trim_end()));
    }
    let lines = yaml.lines().take(MOST_LINES).chain(yaml.lines().nth(MOST_LINES).map(|_| "…"));
    Some(lines.fold(format!("{path}:"), |text, line| text + "\n  " + line))
}
