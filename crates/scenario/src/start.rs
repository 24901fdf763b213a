//! From a text of starting objects to the cluster that it describes.

use cluster::{ApiError, Cluster};
use manifest::{Mode, Problem};

#[derive(Clone, Debug)]
pub enum StartError {
    /// The errors in the text.
    Unreadable(Vec<Problem>),
    Refused(ApiError),
}

/// Takes the objects as a snapshot: see [`Cluster::restore`].
pub fn restore(text: &str) -> Result<Cluster, StartError> {
    let manifest = manifest::read(text, Mode::Snapshot);
    let errors: Vec<_> = manifest.problems.into_iter().filter(Problem::is_error).collect();
    if !errors.is_empty() {
        return Err(StartError::Unreadable(errors));
    }
    Cluster::restore(manifest.objects.into_iter().map(|entry| entry.object).collect())
        .map_err(StartError::Refused)
}
