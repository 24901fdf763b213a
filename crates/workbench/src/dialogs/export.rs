//! What the cluster can be downloaded as. Each form is worked out before it is offered.

use scenario::{Export, PrivateValues, Session};
use words::Words;

use crate::job::{Job, Slice};

pub(crate) struct ExportDialog {
    pub session: Session,
    /// What the scenario file would carry. A snapshot carries no more.
    pub private_values: Job<Vec<PrivateValues>>,
    pub manifests: Job<Export>,
    pub snapshot: Job<String>,
}

impl ExportDialog {
    pub(crate) fn new(session: &Session) -> Self {
        let (scenario, applied, cluster) = (session.scenario(), session.clone(), session.cluster().clone());
        Self {
            session: session.clone(),
            private_values: Job::new(async move { scenario::private_values(&scenario).await }),
            manifests: Job::new(async move { scenario::export_yaml(&applied).await }),
            snapshot: Job::new(async move { scenario::snapshot(&cluster).await }),
        }
    }

    pub(crate) fn work(&mut self, slice: Slice) {
        self.private_values.advance(slice);
        self.manifests.advance(slice);
        self.snapshot.advance(slice);
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.private_values.is_running() || self.manifests.is_running() || self.snapshot.is_running()
    }

    /// What the manifests leave out, if anything.
    pub(crate) fn caveat(&self, words: &Words) -> Option<String> {
        let left_out = Some(self.manifests.result()?.left_out).filter(|&count| count > 0)?;
        Some(words.say_with("import-not-exported", &[("count", left_out.into())]))
    }

    pub(crate) fn manifests_text(&self, words: &Words) -> Option<String> {
        let caveat = self.caveat(words).map(|caveat| format!("# {caveat}\n"));
        Some(caveat.unwrap_or_default() + &self.manifests.result()?.text)
    }
}
