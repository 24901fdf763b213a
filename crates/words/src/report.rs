//! A report of all that is wrong in a cluster. The page and the command line lay out the same sentences.

use cluster::Outcome;
use explain::{Case, Finding, Report, Row, Trouble};

use crate::cluster::kind_and_name;
use crate::problem::shown;
use crate::{Sentence, Words};

const NODES_NAMED: usize = 3;

impl Words {
    pub fn report_headline(&self, report: &Report) -> String {
        let (pending, short) = (report.pending(), report.short());
        let id = match (pending, short) {
            (0, 0) if report.pods == 0 => "report-no-pods",
            (0, 0) => "report-all-well",
            (_, 0) => "report-pending",
            (0, _) => "report-short",
            _ => "report-pending-and-short",
        };
        self.say_with(
            id,
            &[("pending", pending.into()), ("short", short.into()), ("pods", report.pods.into())],
        )
    }

    pub fn trouble(&self, trouble: &Trouble) -> String {
        match trouble {
            Trouble::Room(resource) if matches!(&**resource, "cpu" | "memory" | "pods") => {
                self.say(&format!("trouble-room-{resource}"))
            }
            Trouble::Room(resource) => self.say_with("trouble-room", &[("resource", shown(resource).into())]),
            _ => self.say(&format!("trouble-{trouble:?}")),
        }
    }

    /// Which other pods the case stands for, and whose they are. `None` for a bare pod.
    pub fn company(&self, case: &Case) -> Option<String> {
        let others = case.pods.len().checked_sub(1).filter(|_| !case.is_about_a_workload())?;
        let args = [("workload", shown(&kind_and_name(&case.subject)).into()), ("count", others.into())];
        (case.subject != case.pods[0]).then(|| self.say_with("report-company", &args))
    }

    pub fn finding(&self, case: &Case) -> Sentence {
        match &case.finding {
            Finding::Refused { rows, message } if rows.is_empty() => {
                Sentence { text: message.to_string(), hint: None }
            }
            Finding::Refused { .. } => self.sentence("report-refused", &[]),
            Finding::Nominated(node) => self.sentence("report-nominated", &[("node", shown(node).into())]),
            Finding::CannotTell => self.sentence("report-cannot-tell", &[]),
            Finding::Decided(Outcome::Placed { node, .. }) => {
                self.sentence("report-would-place", &[("node", shown(node).into())])
            }
            Finding::Decided(outcome) => self.outcome(outcome),
            Finding::Starting { node, reason } => {
                let id = if reason.is_some() { "report-container-waits" } else { "report-starting" };
                let reason = shown(reason.as_deref().unwrap_or_default());
                self.sentence(id, &[("node", shown(node).into()), ("reason", reason.into())])
            }
            Finding::NoSuchNode(node) => {
                self.sentence("report-no-such-node", &[("node", shown(node).into())])
            }
            Finding::NotMade(shortage) => self.notice(&shortage.notice),
            Finding::Replaced(count) => self.sentence("report-replaced", &[("count", count.into())]),
            Finding::Absent => self.sentence("report-absent", &[("count", case.pods.len().into())]),
        }
    }

    /// The finding in one line.
    pub fn gist(&self, case: &Case) -> String {
        let nearest = if let Finding::Refused { rows, .. } = &case.finding { rows.first() } else { None };
        match nearest.and_then(|row| Some((row.nodes.first()?, row.refusals.first()?))) {
            Some((_, refusal))
                if refusal.meaning().is_some_and(|it| Trouble::of_clause(it) == Some(Trouble::Claim)) =>
            {
                self.refusal(refusal).text
            }
            Some((node, refusal)) => {
                let args =
                    [("nodes", self.list(&[node]).into()), ("text", self.refusal_short(refusal).into())];
                self.say_with("report-gist", &args)
            }
            None => self.finding(case).text,
        }
    }

    pub fn row_nodes(&self, row: &Row) -> String {
        let names = self.first_of(&row.nodes, NODES_NAMED);
        self.say_with("report-row-nodes", &[("count", row.nodes.len().into()), ("names", names.into())])
    }

    /// What comes before a row's refusals, or in their place.
    pub fn row_remark(&self, row: &Row) -> Option<String> {
        match row {
            Row { refusals, .. } if refusals.is_empty() => Some(self.say("report-row-not-named")),
            Row { is_uniform: false, nodes, .. } => {
                Some(self.say_with("report-row-example", &[("node", nodes.first()?.into())]))
            }
            _ => None,
        }
    }

    /// For the rows that there is no room for.
    pub fn other_rows(&self, rows: &[Row]) -> Option<String> {
        let count: usize = rows.iter().map(|row| row.nodes.len()).sum();
        (count > 0).then(|| self.say_with("report-other-rows", &[("count", count.into())]))
    }
}
