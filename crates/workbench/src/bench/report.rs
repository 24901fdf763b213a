//! The report on an imported cluster, and the fixes for the cases that are on show.

use std::rc::Rc;

use advice::Fixes;
use explain::Report;

use super::{Bench, PreviewedCluster};
use crate::job::{Job, Slice};

/// A bad day has thousands of cases, and each takes trials on a copy of the cluster.
const CASES_ON_A_PAGE: usize = 10;

pub(crate) struct Reporter {
    shown: Rc<PreviewedCluster>,
    pub report: Job<Report>,
    /// For each of the first cases in turn. `None` for one that there is nothing to try for.
    pub fixes: Vec<Option<Job<Fixes>>>,
    pub cases_shown: usize,
}

impl Reporter {
    pub(super) fn is_busy(&self) -> bool {
        let is_searching = self.fixes.last().and_then(Option::as_ref).is_some_and(Job::is_running);
        is_searching || self.report.result().is_none_or(|report| self.next_case(report).is_some())
    }

    fn next_case<'a>(&self, report: &'a Report) -> Option<&'a explain::Case> {
        report.cases().take(self.cases_shown).nth(self.fixes.len())
    }

    pub(super) fn found(&self) -> impl Iterator<Item = &Fixes> {
        self.fixes.iter().flatten().filter_map(Job::result)
    }
}

impl Bench {
    pub(super) fn write_report(&mut self, slice: Slice) {
        let shown = &self.subject.shown;
        let cases_shown = self.reporter.as_ref().map_or(CASES_ON_A_PAGE, |old| old.cases_shown);
        let mut reporter =
            self.reporter.take().filter(|old| Rc::ptr_eq(&old.shown, shown)).unwrap_or_else(|| {
                let cluster = shown.cluster.clone();
                let report = Job::new(async move { Report::of(&cluster).await });
                Reporter { shown: shown.clone(), report, fixes: Vec::new(), cases_shown }
            });
        reporter.report.advance(slice);
        while let Some(report) = reporter.report.result().filter(|_| !self.previewer.is_busy()) {
            let next = reporter.next_case(report);
            match (reporter.fixes.last_mut().and_then(Option::as_mut).filter(|job| job.is_running()), next) {
                (Some(search), _) => search.advance(slice),
                (None, Some(case)) => {
                    reporter.fixes.push(case.to_mend().map(|key| self.search(key.clone(), None)))
                }
                (None, None) => break,
            }
            if slice.is_over() {
                break;
            }
        }
        self.reporter = Some(reporter);
    }

    pub(super) fn show_more_cases(&mut self) {
        self.reporter.iter_mut().for_each(|reporter| reporter.cases_shown += CASES_ON_A_PAGE);
    }
}
