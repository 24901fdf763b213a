//! Where imported objects go: in place of the cluster, into it, or to the editor.

use super::{Format, Import, Summary};
use crate::{Scenario, Session, snapshot};

const SEPARATOR: &str = "\n---\n";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// They are a cluster of their own, and replace the one on screen and its history.
    NewCluster,
    /// They are more of a real cluster, and join the one on screen as it is now. The history starts anew from there.
    SameCluster,
    /// They join an earlier import as it came. The commands that were run on that are undone, and can be redone.
    SameImport,
    /// They wait to be applied, in a new file of this name.
    File(String),
}

/// Whether objects of a real cluster are added to the cluster on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joining {
    Never,
    /// Unless they bring nodes of their own to a cluster that has some.
    WhereItFits,
    Always,
}

/// The scenario to open next. Several imports make one cluster, as a list of nodes and a list of pods do, though of
/// two snapshots only the later counts. Files are never replaced.
pub async fn with_imports(
    session: &Session,
    imports: &[Import],
    joining: Joining,
) -> (Scenario, Destination) {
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
    let (cluster, is_untouched) = (session.cluster(), !session.steps().iter().any(|step| step.changed));
    let is_imported = cluster.coverage().is_imported;
    let is_real =
        imports.iter().any(|import| import.as_written.is_none()) || is_imported && any(|it| it.slimmed > 0);
    // A pod was pasted first, and these are the nodes that were asked for.
    let are_awaited =
        is_imported && cluster.snapshot().nodes().is_empty() && !any(|summary| summary.unbound > 0);
    let stands_alone = match joining {
        Joining::Never => is_real,
        Joining::WhereItFits => any(|summary| summary.nodes > 0) && !are_awaited,
        Joining::Always => false,
    };
    if stands_alone || !snapshots.is_empty() {
        let start = after(snapshots.last().map(|import| &*import.start));
        (Scenario { start, files: scenario.files, ..Scenario::default() }, Destination::NewCluster)
    } else if is_real && is_imported {
        // The rest of a dump is read together with its beginning, so that nothing is decided for want of it.
        (scenario.start, scenario.undone) = (after(Some(&scenario.start)), scenario.actions.len());
        (scenario, if is_untouched { Destination::SameCluster } else { Destination::SameImport })
    } else if is_real {
        (scenario.start, scenario.actions) = (after(Some(&snapshot(cluster).await)), Vec::new());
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
