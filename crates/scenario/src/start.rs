//! From a text of starting objects to the cluster that it describes.

use budget::{Budget, Exceeded};
use cluster::{ApiError, Cluster};
use futures_lite::future::block_on;
use manifest::{Mode, Problem};

#[derive(Clone, Debug)]
pub enum StartError {
    /// The errors in the text.
    Unreadable(Vec<Problem>),
    Refused(ApiError),
    OverBudget(Exceeded),
}

impl From<Exceeded> for StartError {
    fn from(exceeded: Exceeded) -> Self {
        Self::OverBudget(exceeded)
    }
}

/// Takes the objects as a snapshot: see [`Cluster::restore`].
pub fn restore(text: &str) -> Result<Cluster, StartError> {
    block_on(budget::bounded(&mut Budget::for_input(text.len()), restore_pausing(text)))?
}

pub(crate) async fn restore_pausing(text: &str) -> Result<Cluster, StartError> {
    let mut objects = Vec::new();
    let mut problems =
        manifest::read_each_pausing(text, Mode::Snapshot, &mut |entry| objects.push(entry.object)).await;
    problems.retain(Problem::is_error);
    if !problems.is_empty() {
        return Err(StartError::Unreadable(problems));
    }
    Cluster::restore_pausing(objects).await.map_err(StartError::Refused)
}
