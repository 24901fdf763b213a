//! A snapshot that is imported. What Podplace made comes back untouched, but a snapshot's own documents can be pasted
//! around anything, so each object must show by its uid that it is from no real server.

use budget::Budget;
use cluster::{Cluster, is_issued_uid};
use manifest::{Document, SLIMMED};

use super::slim::{self, Revisions};
use super::{Format, ImportError, Summary, key_of};
use crate::start::read_snapshot;

pub(super) struct Saved {
    pub cluster: Cluster,
    pub summary: Summary,
    /// The text, with the snapshot blanked out.
    pub rest: String,
}

/// `None` if the text does not begin with a snapshot.
pub(super) async fn read(text: &str, revisions: &mut Revisions) -> Result<Option<Saved>, ImportError> {
    let mut slimmed = 0;
    let mut prepare = |document: &mut Document| {
        let metadata = &document.value["metadata"];
        let is_foreign = |uid| !is_issued_uid(&key_of(&document.value), uid);
        if metadata["annotations"][SLIMMED].is_null() && metadata["uid"].as_str().is_some_and(is_foreign) {
            slim::slim(document, revisions);
            slim::drop_unlisted(&mut document.value);
            slimmed += 1;
        }
    };
    let read = budget::bounded(&mut Budget::for_input(text.len()), read_snapshot(text, &mut prepare)).await;
    let read = read.map_err(ImportError::OverBudget)?.map_err(ImportError::Snapshot)?;
    Ok(read.map(|(cluster, rest)| Saved { summary: Summary { slimmed, ..summary(&cluster) }, cluster, rest }))
}

fn summary(cluster: &Cluster) -> Summary {
    let (mut summary, built_in) =
        (Summary { format: Format::Snapshot, ..Summary::default() }, Cluster::new());
    for kind in cluster.kinds() {
        let count = cluster.keys(&kind, None).iter().filter(|key| !built_in.contains(key)).count();
        *match kind.as_str() {
            "Node" => &mut summary.nodes,
            "Pod" => &mut summary.pods,
            "Deployment" | "ReplicaSet" | "StatefulSet" | "DaemonSet" | "Job" => &mut summary.workloads,
            _ => &mut summary.others,
        } += count;
    }
    summary.unbound = cluster.pods().filter(|pod| pod.node.is_none() && !pod.phase.is_finished()).count();
    summary
}
