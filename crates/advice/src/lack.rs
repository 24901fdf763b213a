//! What an import leaves out of a trial, so that the real cluster may do otherwise.

use cluster::Coverage;
use manifest::Origin;

use crate::subject::Subject;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    /// The input seems to have only some of the pods that run on the nodes.
    OtherPods,
    /// The taints and sizes of nodes that are known from a table.
    NodeDetails,
    /// The labels, ports and rules of pods that are known from a row of `describe node`.
    NeighbourDetails,
    /// The affinity of a pod that is known from `describe pod`.
    OwnAffinity,
}

pub(crate) fn lacks(subject: &Subject, coverage: &Coverage) -> Vec<Lack> {
    let is_described = subject.members().any(|pod| subject.cluster.origin_of(pod) == Origin::Described);
    let all = [
        (coverage.lacks_pods, Lack::OtherPods),
        (coverage.has_listed_nodes, Lack::NodeDetails),
        (coverage.has_listed_pods, Lack::NeighbourDetails),
        (is_described, Lack::OwnAffinity),
    ];
    all.into_iter().filter_map(|(holds, lack)| holds.then_some(lack)).collect()
}
