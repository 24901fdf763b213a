//! Where an object came from, which says how much of the real object it holds.

use serde_json::Value;

use crate::{Object, SLIMMED};

/// Prints all that Podplace reads of a real cluster.
pub const DUMP_COMMAND: &str = "kubectl get nodes,pods,deploy,rs,sts,ds,jobs,controllerrevisions,pdb,pvc,pv,sc,csinode,\
    ns,svc,quota,limits,priorityclass,runtimeclass,events -A -o yaml";

/// The annotation that names any origin but [`Origin::Written`] and [`Origin::Dumped`].
const ORIGIN: &str = "podplace/origin";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// By a person, or by the simulation.
    Written,
    /// By a real server. It has all that placement reads.
    Dumped,
    /// Read from the text of `kubectl describe`, which shows no affinity.
    Described,
    /// Known only from a row of a table: a node of `kubectl get nodes`, or a pod of `kubectl describe node`.
    Listed,
    /// Made up from the pods that name it.
    Inferred,
}

impl Origin {
    const NAMES: [(Self, &str); 3] =
        [(Self::Described, "described"), (Self::Listed, "listed"), (Self::Inferred, "inferred")];

    /// Notes this origin in an object's document.
    pub fn mark(self, document: &mut Value) {
        if let Some((_, name)) = Self::NAMES.iter().find(|(origin, _)| *origin == self) {
            document["metadata"]["annotations"][ORIGIN] = (*name).into();
        }
    }
}

impl Object {
    pub fn origin(&self) -> Origin {
        let annotations = &self.document["metadata"]["annotations"];
        let marked = &annotations[ORIGIN];
        if let Some(&(origin, _)) = Origin::NAMES.iter().find(|(_, name)| marked == name) {
            return origin;
        }
        match annotations[SLIMMED].as_str() {
            // A pod that the simulation makes from a slimmed template is slimmed too, though no server has seen it.
            Some(mark) if mark.starts_with("revision ") && self.kind == "Pod" => Origin::Written,
            None if !self.is_slimmed() => Origin::Written,
            _ => Origin::Dumped,
        }
    }
}
