//! What the real cluster behind a dump said, as rows and back.

use std::sync::Arc;

use serde_json::Value;

use super::format::{AgreementRow, KeyRow, ReportedRow, narrow, written};
use super::write::Writer;
use super::{Result, damaged};
use crate::{Agreement, Cluster, Reported};

impl Writer<'_> {
    /// Of the pods and workloads that are still there.
    pub(super) fn reported(&mut self) -> Vec<Value> {
        let cluster = self.cluster;
        let reports = cluster.reports.iter().filter(|(key, _)| cluster.contains(key));
        let row = |(key, reported): (&Arc<_>, &Reported)| {
            written(&ReportedRow {
                of: KeyRow::of(key),
                message: reported.message.as_deref().map(|message| self.messages.position(message.into())),
                agreement: match reported.agreement {
                    Agreement::Same => AgreementRow::Same,
                    Agreement::Unexplained => AgreementRow::Unexplained,
                    Agreement::Passes => AgreementRow::Passes,
                    Agreement::Succeeds => AgreementRow::Succeeds,
                    Agreement::NodeCount(count) => AgreementRow::NodeCount(narrow(count as u64)),
                    Agreement::OtherReasons => AgreementRow::OtherReasons,
                    Agreement::Untried => AgreementRow::Untried,
                },
                writes: (narrow(reported.writes.0), narrow(reported.writes.1)),
            })
        };
        reports.map(row).collect()
    }
}

impl Cluster {
    pub(super) fn read_reported(&mut self, row: ReportedRow, messages: &[Arc<str>]) -> Result {
        let message =
            row.message.map(|position| messages.get(position).cloned().ok_or_else(|| damaged("reported")));
        let agreement = match row.agreement {
            AgreementRow::Same => Agreement::Same,
            AgreementRow::Unexplained => Agreement::Unexplained,
            AgreementRow::Passes => Agreement::Passes,
            AgreementRow::Succeeds => Agreement::Succeeds,
            AgreementRow::NodeCount(count) => Agreement::NodeCount(count as usize),
            AgreementRow::OtherReasons => Agreement::OtherReasons,
            AgreementRow::Untried => Agreement::Untried,
        };
        let writes = (row.writes.0.into(), row.writes.1.into());
        let reported = Reported { message: message.transpose()?, agreement, writes };
        Arc::make_mut(&mut self.reports).insert(row.of.shared(), reported);
        Ok(())
    }
}
