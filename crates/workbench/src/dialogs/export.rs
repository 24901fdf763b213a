//! What the cluster can be downloaded as. Each form is worked out before it is offered.

use scenario::{Export, PrivateValues, Scenario, Session};
use words::Words;

use crate::job::{Job, Slice};

pub(crate) struct ExportDialog {
    pub session: Session,
    pub manifests: Job<Export>,
    /// With what it or the scenario file would give away.
    pub snapshot: Job<(String, Vec<PrivateValues>)>,
}

impl ExportDialog {
    pub(crate) fn new(session: &Session) -> Self {
        let (scenario, applied, cluster) = (session.scenario(), session.clone(), session.cluster().clone());
        Self {
            session: session.clone(),
            manifests: Job::new(async move { scenario::export_yaml(&applied).await }),
            snapshot: Job::new(async move {
                let snapshot = scenario::snapshot(&cluster).await;
                let private_values = private_values_with_history(scenario, &snapshot).await;
                (snapshot, private_values)
            }),
        }
    }

    pub(crate) fn work(&mut self, slice: Slice) {
        self.manifests.advance(slice);
        self.snapshot.advance(slice);
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.manifests.is_running() || self.snapshot.is_running()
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

/// Commands make objects that are in no text of a scenario, so the `snapshot` of its result is searched too.
pub(super) async fn private_values_with_history(scenario: Scenario, snapshot: &str) -> Vec<PrivateValues> {
    scenario::private_values(&Scenario { start: format!("{snapshot}---\n{}", scenario.start), ..scenario })
        .await
}
