//! What the cluster can be downloaded as. Each form is worked out before it is offered.

use scenario::{Export, Session};
use words::Words;

use super::Handout;
use crate::bench::State;
use crate::job::{Job, Slice};

pub(crate) struct ExportDialog {
    pub session: Session,
    /// Of the scenario file.
    pub with_history: bool,
    pub manifests: Job<Export>,
    /// The scenario file, and the snapshot, which gives away no more.
    pub handout: Job<Handout>,
}

impl ExportDialog {
    pub(crate) fn new(state: &State, with_history: bool) -> Self {
        let session = state.session.clone();
        Self {
            session: session.clone(),
            with_history,
            handout: Job::new(Handout::of(state.clone(), with_history.then(|| session.scenario()))),
            manifests: Job::new(async move { scenario::export_yaml(&session).await }),
        }
    }

    pub(crate) fn work(&mut self, slice: Slice) {
        self.manifests.advance(slice);
        self.handout.advance(slice);
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.manifests.is_running() || self.handout.is_running()
    }

    /// What applying the manifests would not bring back.
    pub(crate) fn caveats(&self, words: &Words) -> Vec<String> {
        let configured =
            self.session.cluster().snapshot().config().map(|_| words.say("site-export-configuration"));
        self.left_out(words).into_iter().chain(configured).collect()
    }

    fn left_out(&self, words: &Words) -> Option<String> {
        let left_out = Some(self.manifests.result()?.left_out).filter(|&count| count > 0)?;
        Some(words.say_with("import-not-exported", &[("count", left_out.into())]))
    }

    pub(crate) fn manifests_text(&self, words: &Words) -> Option<String> {
        let caveat = self.left_out(words).map(|caveat| format!("# {caveat}\n"));
        Some(caveat.unwrap_or_default() + &self.manifests.result()?.text)
    }
}
