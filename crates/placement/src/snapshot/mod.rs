//! The cluster as the scheduler sees it, laid out so that a decision reads integers and not labels.

mod columns;
mod condense;
mod groups;
mod journal;
mod label_index;
mod node_counts;
mod node_info;
mod objects;
mod selectors;

use std::collections::BTreeMap;
use std::sync::Arc;

use budget::price;
use manifest::{LabelSelector, Labels, Node, Owner, Pod, PodSpec, Profile, SchedulerConfig};

pub(crate) use columns::Column;
use columns::Columns;
pub use condense::Condensed;
pub(crate) use groups::Group;
use groups::Groups;
pub use journal::{Moment, Replayer};
use node_counts::NodeCounts;
pub use node_info::NodeInfo;
pub(crate) use node_info::{NodeView, Stay, Vacancy};
pub use objects::{Mount, Storage, Watched};
use selectors::Selectors;

#[derive(Clone, Debug)]
pub enum Change {
    /// A node is added or updated.
    Node(Arc<Node>),
    /// The node's pods count for nothing until they are unbound or the node is back.
    NodeGone(String),
    Bind {
        node: String,
        pod: Arc<Pod>,
    },
    /// Finds the pod by its namespace and name.
    Unbind {
        node: String,
        pod: Arc<Pod>,
    },
    /// A bound pod is being deleted. It still takes room, but topology spread no longer counts it.
    Terminating {
        node: String,
        pod: Arc<Pod>,
    },
    /// The time at which pods bound from now on start. Preemption spares older pods. Those of a dump started
    /// before zero, and those that wait for a kubelet at [`NOT_STARTED`].
    Clock(i64),
    /// `None` removes the namespace.
    Namespace {
        name: String,
        labels: Option<Labels>,
    },
    /// The selector of a Service, ReplicaSet or StatefulSet, for the default spreading. `None` removes it.
    Selector {
        namespace: String,
        owner: Owner,
        selector: Option<LabelSelector>,
    },
    /// An object is added or updated.
    Object(Watched),
    ObjectGone(Watched),
}

/// A pod that has not started is younger than any that has. This is the largest whole number that JSON keeps exactly.
pub const NOT_STARTED: i64 = (1 << 53) - 1;

type Residents = Vec<(Arc<Pod>, Stay)>;

/// Clones share their nodes and pods.
#[derive(Clone, Default)]
pub struct Snapshot {
    nodes: Vec<Arc<NodeInfo>>,
    node_counts: NodeCounts,
    columns: Arc<Columns>,
    groups: Arc<Groups>,
    /// Pods bound to a node that doesn't exist, by its name.
    stranded: Arc<BTreeMap<String, Residents>>,
    namespaces: Arc<BTreeMap<String, Labels>>,
    selectors: Arc<BTreeMap<String, Arc<Selectors>>>,
    storage: Arc<Storage>,
    config: Option<Arc<SchedulerConfig>>,
    clock: i64,
    journal: Moment,
}

impl Snapshot {
    /// In order of name.
    pub fn nodes(&self) -> &[Arc<NodeInfo>] {
        &self.nodes
    }

    pub fn node(&self, name: &str) -> Option<&NodeInfo> {
        Some(&self.nodes[self.position(name).ok()?])
    }

    pub fn storage(&self) -> &Storage {
        &self.storage
    }

    /// `None` for a scheduler that was started with no configuration.
    pub fn config(&self) -> Option<&Arc<SchedulerConfig>> {
        self.config.as_ref()
    }

    pub fn profiles(&self) -> &[Arc<Profile>] {
        self.config.as_ref().map_or(std::slice::from_ref(Profile::built_in()), |config| &config.profiles)
    }

    /// The profile that places such a pod. With none, nothing does.
    pub fn profile(&self, spec: &PodSpec) -> Option<&Arc<Profile>> {
        self.profiles().iter().find(|profile| profile.name == spec.scheduler())
    }

    /// A pod with no profile is explained as Kubernetes' own would see it.
    pub fn profile_or_built_in(&self, spec: &PodSpec) -> &Arc<Profile> {
        self.profile(spec).unwrap_or(Profile::built_in())
    }

    /// A handle from which this state can be built again. It costs one pointer.
    pub fn moment(&self) -> Moment {
        self.journal.clone()
    }

    pub fn apply(&mut self, change: Change) {
        self.absorb(&change);
        self.journal.push(change);
    }

    /// The cluster as the scheduler would see it if it had to place `pod` now. `node` is where the pod is, if anywhere.
    pub fn without(&self, pod: &Arc<Pod>, node: Option<&str>) -> Self {
        let mut snapshot = self.clone();
        if let Some(node) = node {
            snapshot.apply(Change::Unbind { node: node.into(), pod: pod.clone() });
        }
        snapshot
    }

    fn absorb(&mut self, change: &Change) {
        match change {
            Change::Node(node) => self.set_node(node),
            Change::NodeGone(name) => self.remove_node(name),
            Change::Bind { node, pod } => self.bind(node, pod, Stay::new(pod, self.clock, false)),
            Change::Unbind { node, pod } => _ = self.unbind(node, pod),
            Change::Terminating { node, pod } => {
                if let Some(stay) = self.unbind(node, pod) {
                    self.bind(node, pod, Stay::new(pod, stay.since, true));
                }
            }
            Change::Clock(now) => self.clock = *now,
            Change::Namespace { name, labels: Some(labels) } => {
                Arc::make_mut(&mut self.namespaces).insert(name.clone(), labels.clone());
            }
            Change::Namespace { name, labels: None } => _ = Arc::make_mut(&mut self.namespaces).remove(name),
            Change::Selector { namespace, owner, selector } => {
                let selectors = Arc::make_mut(&mut self.selectors).entry(namespace.clone()).or_default();
                Arc::make_mut(selectors).set(owner, selector.as_ref());
            }
            Change::Object(Watched::Config(config)) => self.config = Some(config.clone()),
            Change::ObjectGone(Watched::Config(_)) => self.config = None,
            Change::Object(object) => Arc::make_mut(&mut self.storage).set(object, true),
            Change::ObjectGone(object) => Arc::make_mut(&mut self.storage).set(object, false),
        }
    }

    fn position(&self, name: &str) -> Result<usize, usize> {
        self.nodes.binary_search_by(|info| info.node.name.as_str().cmp(name))
    }

    fn set_node(&mut self, node: &Arc<Node>) {
        self.node_counts.count(node, 1);
        match self.position(&node.name) {
            Ok(index) => {
                self.node_counts.count(&self.nodes[index].node, -1);
                if self.nodes[index].node.labels != node.labels {
                    self.columns = Arc::default();
                }
                Arc::make_mut(&mut self.nodes[index]).set_node(node.clone());
            }
            Err(index) => {
                self.columns = Arc::default();
                self.nodes.insert(index, Arc::new(NodeInfo::new(node.clone())));
                Arc::make_mut(&mut self.groups).shift_nodes(index, 1);
                for (pod, stay) in Arc::make_mut(&mut self.stranded).remove(&node.name).unwrap_or_default() {
                    self.bind(&node.name, &pod, stay);
                }
            }
        }
    }

    fn remove_node(&mut self, name: &str) {
        let Ok(index) = self.position(name) else { return };
        self.columns = Arc::default();
        let info = self.nodes.remove(index);
        self.node_counts.count(&info.node, -1);
        for (pod, stay) in info.stays() {
            Arc::make_mut(&mut self.groups).count(pod, stay, index, -1);
            self.bind(name, pod, stay.clone());
        }
        Arc::make_mut(&mut self.groups).shift_nodes(index, -1);
    }

    fn bind(&mut self, node: &str, pod: &Arc<Pod>, stay: Stay) {
        if let Ok(index) = self.position(node) {
            Arc::make_mut(&mut self.groups).count(pod, &stay, index, 1);
            Arc::make_mut(&mut self.nodes[index]).add(pod.clone(), stay);
        } else {
            Arc::make_mut(&mut self.stranded).entry(node.into()).or_default().push((pod.clone(), stay));
        }
    }

    fn unbind(&mut self, node: &str, pod: &Pod) -> Option<Stay> {
        let same =
            |other: &Pod| other.meta.name == pod.meta.name && other.meta.namespace == pod.meta.namespace;
        let Ok(index) = self.position(node) else {
            let stranded = Arc::make_mut(&mut self.stranded).get_mut(node)?;
            return Some(stranded.remove(stranded.iter().position(|(other, _)| same(other))?).1);
        };
        let place = self.nodes[index].pods.iter().position(|other| same(other))?;
        budget::charge(price::COMPARISON, place + self.nodes[index].pods.len() / 8);
        let (bound, stay) = Arc::make_mut(&mut self.nodes[index]).remove(place);
        Arc::make_mut(&mut self.groups).count(&bound, &stay, index, -1);
        Some(stay)
    }

    pub(crate) fn node_counts(&self) -> NodeCounts {
        self.node_counts
    }

    /// Every node's value of one label.
    pub(crate) fn column(&self, key: &str) -> Arc<Column> {
        // Whoever asks goes through it. Building it costs no more, since another clone may have done so already.
        budget::charge(price::RULE, self.nodes.len());
        self.columns.get(key, &self.nodes)
    }

    /// The bound pods that all the selectors may match, grouped by namespace and labels.
    pub(crate) fn label_groups<'a>(
        &'a self,
        selectors: impl IntoIterator<Item = &'a LabelSelector>,
    ) -> impl Iterator<Item = &'a Group> {
        self.groups
            .by_labels(selectors.into_iter())
            .take_while(|group| budget::allows(price::COMPARISON, 8 + group.counts.len() / 4))
    }

    /// The bound pods whose affinity or anti-affinity may pick these labels, grouped by namespace and terms.
    pub(crate) fn term_groups(&self, labels: &Labels) -> impl Iterator<Item = &Group> + use<'_> {
        budget::afford(price::ENTRY, self.groups.by_terms(labels))
    }

    /// Whether any node has a pod of a lower priority than this.
    pub(crate) fn has_pod_below(&self, priority: i32) -> bool {
        self.groups.lowest_priority().is_some_and(|lowest| lowest < priority)
    }

    pub(crate) fn namespace_labels(&self, name: &str) -> &Labels {
        static NONE: Labels = Labels::new();
        self.namespaces.get(name).unwrap_or(&NONE)
    }

    /// Those of a pod's controller and of the Services that select it.
    pub(crate) fn selectors_of<'a>(&'a self, pod: &'a Pod) -> impl Iterator<Item = &'a LabelSelector> {
        self.selectors.get(&pod.meta.namespace).into_iter().flat_map(|selectors| selectors.of(&pod.meta))
    }
}
