//! Why a scenario doesn't open.

use scenario::StartError;

use crate::{Sentence, Words};

impl Words {
    /// Of several problems, the first.
    pub fn start_error(&self, error: &StartError) -> Sentence {
        match error {
            StartError::Unreadable(problems) => {
                problems.first().map(|problem| self.problem(problem)).unwrap_or_default()
            }
            StartError::Shell(error) => self.context_error(*error),
            StartError::Refused(refusal) => self.api_error(refusal),
            StartError::Snapshot(error) => self.snapshot_error(error),
            StartError::OverBudget(exceeded) => self.over_budget("cluster-start-over-budget", *exceeded),
        }
    }
}
