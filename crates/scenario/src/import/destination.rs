//! Where imported objects go: in place of the cluster, into it, or to the editor.

use super::{Import, Summary};
use crate::Scenario;

const SEPARATOR: &str = "\n---\n";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// They have nodes, and replace the cluster and its history.
    NewCluster,
    /// They have pods that already run, and join the starting objects.
    SameCluster,
    /// They wait to be applied, in a new file of this name.
    File(String),
}

impl Scenario {
    /// Several imports make one cluster, as a list of nodes and a list of pods do. Files are never replaced.
    pub fn take_imports(&mut self, imports: &[Import]) -> Destination {
        let any = |holds: fn(&Summary) -> bool| imports.iter().any(|import| holds(&import.summary));
        let joined = |part: fn(&Import) -> &str| imports.iter().map(part).collect::<Vec<_>>().join(SEPARATOR);
        if any(|summary| summary.nodes > 0) {
            (self.start, self.actions) = (joined(|import| &import.start), Vec::new());
            Destination::NewCluster
        } else if any(Summary::has_placed_pods) {
            self.start = [self.start.as_str(), &joined(|import| &import.start)].join(SEPARATOR);
            Destination::SameCluster
        } else {
            let mut names = (1..=self.files.len() + 1).map(|number| format!("imported-{number}.yaml"));
            let name = names.find(|name| !self.files.contains_key(name)).unwrap_or_default();
            self.files
                .insert(name.clone(), joined(|import| import.as_written.as_ref().unwrap_or(&import.start)));
            Destination::File(name)
        }
    }
}
