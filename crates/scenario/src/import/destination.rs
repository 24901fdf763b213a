//! Where imported objects go: in place of the cluster, into it, or to the editor.

use manifest::Origin;

use super::{Format, Import, Summary};
use crate::{Scenario, Session, snapshot};

const SEPARATOR: &str = "\n---\n";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// They have nodes or are a snapshot, and replace the cluster and its history.
    NewCluster,
    /// They have pods that already run, a dump's claims or volumes, or a workload that was inferred, and join the
    /// cluster as it is now. The history starts anew from there.
    SameCluster,
    /// They wait to be applied, in a new file of this name.
    File(String),
}

/// The scenario to open next. Several imports make one cluster, as a list of nodes and a list of pods do, though of
/// two snapshots only the later counts. Files are never replaced.
pub async fn with_imports(session: &Session, imports: &[Import]) -> (Scenario, Destination) {
    let (snapshots, others): (Vec<_>, Vec<_>) =
        imports.iter().partition(|import| import.summary.format == Format::Snapshot);
    let any = |holds: fn(&Summary) -> bool| imports.iter().any(|import| holds(&import.summary));
    let after = |first: Option<&str>| {
        first
            .into_iter()
            .chain(others.iter().map(|import| &*import.start))
            .collect::<Vec<_>>()
            .join(SEPARATOR)
    };
    let mut scenario = session.scenario();
    if any(|summary| summary.nodes > 0 || summary.format == Format::Snapshot) {
        let start = after(snapshots.last().map(|import| &*import.start));
        (Scenario { start, files: scenario.files, ..Scenario::default() }, Destination::NewCluster)
    } else if imports.iter().any(|import| import.as_written.is_none() || replaces_stand_in(session, import)) {
        if !is_untouched_dump(session) {
            scenario.start = snapshot(session.cluster()).await;
        }
        (scenario.start, scenario.actions) = (after(Some(&scenario.start)), Vec::new());
        (Scenario { shell: session.shell().context(), undone: 0, ..scenario }, Destination::SameCluster)
    } else {
        let mut names = (1..=scenario.files.len() + 1).map(|number| format!("imported-{number}.yaml"));
        let name = names.find(|name| !scenario.files.contains_key(name)).unwrap_or_default();
        let texts: Vec<_> =
            others.iter().map(|import| import.as_written.as_deref().unwrap_or(&import.start)).collect();
        scenario.files.insert(name.clone(), texts.join(SEPARATOR));
        (scenario, Destination::File(name))
    }
}

/// Applied, the real workload would be merged with its stand-in, and would roll its pods.
fn replaces_stand_in(session: &Session, import: &Import) -> bool {
    let mut present = import.dumped_workloads.iter().filter_map(|key| session.cluster().get(key));
    present.any(|workload| workload.origin() == Origin::Inferred)
}

/// Whether pods that come now are the rest of a dump. Its workloads have made pods only for want of these, and
/// would have both if the cluster went on from where it is.
fn is_untouched_dump(session: &Session) -> bool {
    let cluster = session.cluster();
    let mut workloads = cluster.pods().filter_map(|pod| cluster.get(pod.workload.as_deref()?));
    !session.steps().iter().any(|step| step.changed) && workloads.any(|workload| workload.is_slimmed())
}
