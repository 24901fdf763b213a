//! Made-up nodes that between them show all that some rules can do.
//!
//! Rules see a label only through their requirements, so the values of a key fall into a few classes, and one
//! value stands for each. Every combination of classes is a node.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use budget::price;
use manifest::{HOSTNAME_LABEL, Mode, Node, NodeTerm, Operator, PodSpec, Requirement, ResourceList, View};
use placement::{Change, Snapshot};

use super::Example;
use crate::format::{NodeLine, node_document, start_text};

/// Past this many combinations, only a failure among the first can decide a grade.
const MOST_NODES: usize = 2048;
const OTHER_VALUE: &str = "other";

pub(super) struct Universe {
    /// Those with the fewest labels come first, so the first that fails is the smallest counterexample.
    pub examples: Vec<Example>,
    pub complete: bool,
    allocatable: ResourceList,
    /// Names that no rule mentions.
    new_names: Vec<String>,
    /// The cluster that they are put in.
    empty: Snapshot,
}

/// All that a pod asks of a node's labels. Its name counts as its `kubernetes.io/hostname`.
pub(super) fn node_requirements(spec: &PodSpec) -> Vec<Requirement> {
    let requirement = |key: &str, operator| Requirement { key: key.to_owned(), operator };
    let mut all = spec.selector_requirements();
    all.extend(spec.node_name.iter().map(|name| Requirement::equals(HOSTNAME_LABEL, name)));
    let affinity = &spec.node_affinity;
    let terms = affinity.required.iter().chain(affinity.preferred.iter().map(|it| &it.term));
    all.extend(terms.flat_map(term_requirements));
    let terms = spec.pod_affinity.required.iter().chain(&spec.pod_anti_affinity.required);
    let topology = terms.map(|term| &term.topology_key);
    let topology = topology.chain(spec.spread.iter().map(|constraint| &constraint.topology_key));
    all.extend(topology.map(|key| requirement(key, Operator::Exists)));
    all
}

pub(super) fn term_requirements(term: &NodeTerm) -> impl Iterator<Item = Requirement> {
    let on_name = |field: &Requirement| Requirement { key: HOSTNAME_LABEL.into(), ..field.clone() };
    term.match_expressions.iter().cloned().chain(term.match_fields.iter().map(on_name))
}

/// One value for each way that the operators can judge a label. `None` is no label, or a name that is new.
/// `new_name` is given for a label that holds a name, and so is never absent.
pub(super) fn classes(
    operators: &[&Operator],
    visible: Vec<String>,
    new_name: Option<&str>,
) -> Vec<Option<String>> {
    let is_name = new_name.is_some();
    let mut mentioned: Vec<_> = operators.iter().flat_map(|operator| operator.values()).cloned().collect();
    // The order in which an answer lists its values must not change its counterexample.
    mentioned.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    let integers = mentioned.iter().filter_map(|value| value.parse::<i64>().ok());
    let neighbours =
        integers.flat_map(|n| [n, n.saturating_add(1), n.saturating_sub(1)]).map(|n| n.to_string());
    let other = unmentioned(OTHER_VALUE, &mentioned).next();
    let values = mentioned.iter().cloned().chain(neighbours).chain(visible).chain(other).filter(|value| {
        manifest::label_value_errors(value).is_empty()
            && (!is_name || manifest::subdomain_errors(value).is_empty())
    });
    let mut judged = BTreeSet::new();
    let is_new_class = |value: &Option<String>| {
        let value = value.as_deref().or(new_name);
        judged.insert(operators.iter().map(|operator| operator.accepts(value)).collect::<Vec<_>>())
    };
    std::iter::once(None).chain(values.map(Some)).filter(is_new_class).collect()
}

pub(super) fn unmentioned<'a>(stem: &'a str, mentioned: &'a [String]) -> impl Iterator<Item = String> + 'a {
    let candidates =
        (1..).map(move |number| if number == 1 { stem.to_owned() } else { format!("{stem}-{number}") });
    candidates.filter(|candidate| !mentioned.contains(candidate))
}

/// Gives the [`classes`] of one key, from the operators on it.
type Classes<'a> = &'a dyn Fn(&str, &[&Operator]) -> Vec<Option<String>>;

/// Every combination of the keys' classes, the simplest first, and whether that is all of them.
pub(super) fn combinations(
    requirements: &[Requirement],
    classes_of: Classes,
    name_key: Option<&str>,
) -> (Vec<Example>, bool) {
    let mut keys = BTreeMap::<&str, Vec<&Operator>>::new();
    for requirement in requirements {
        keys.entry(&requirement.key).or_default().push(&requirement.operator);
    }
    // A name makes a poor example, so it counts as two labels.
    let size = |example: &Example| example.labels.len() + 2 * usize::from(example.name.is_some());
    let (mut examples, mut complete) = (vec![Example::default()], true);
    for (key, operators) in keys {
        let (classes, is_name) = (classes_of(key, &operators), name_key == Some(key));
        let combined =
            examples.iter().flat_map(|it| classes.iter().map(move |value| it.with(key, value, is_name)));
        examples = budget::afford(price::TRACED_RULE, combined).take(4 * MOST_NODES).collect();
        examples.sort_by_key(size);
        complete &= examples.len() <= MOST_NODES;
        examples.truncate(MOST_NODES);
    }
    (examples, complete)
}

impl Universe {
    /// `on_screen` lends values that the learner knows, and the size of a node.
    pub(super) fn new(requirements: &[Requirement], on_screen: &Snapshot, empty: Snapshot) -> Self {
        let mentioned: Vec<_> = requirements.iter().flat_map(|it| it.operator.values()).cloned().collect();
        let new_names: Vec<_> = unmentioned("new-node", &mentioned).take(2).collect();
        let classes_of = |key: &str, operators: &[&Operator]| {
            let visible = on_screen.nodes().iter().filter_map(|info| info.node.labels.get(key).cloned());
            classes(operators, visible.collect(), (key == HOSTNAME_LABEL).then_some(&new_names[0]))
        };
        let (examples, complete) = combinations(requirements, &classes_of, Some(HOSTNAME_LABEL));
        let largest =
            on_screen.nodes().iter().map(|info| &info.node.allocatable).max_by_key(|it| it.get("cpu"));
        Self {
            examples,
            complete,
            allocatable: largest.cloned().unwrap_or_else(usual_size),
            new_names,
            empty,
        }
    }

    /// A cluster of just one or two of the examples.
    pub(super) fn cluster(&self, examples: &[&Example]) -> (Snapshot, Vec<Arc<Node>>) {
        let node = |(example, new_name): (&&Example, &String)| {
            let name = example.name.as_ref().unwrap_or(new_name).clone();
            let labels =
                example.labels.iter().cloned().chain([(HOSTNAME_LABEL.into(), name.clone())]).collect();
            Arc::new(Node { name, labels, allocatable: self.allocatable.clone(), ..Default::default() })
        };
        let nodes: Vec<_> = examples.iter().zip(&self.new_names).map(node).collect();
        let mut snapshot = self.empty.clone();
        nodes.iter().for_each(|node| snapshot.apply(Change::Node(node.clone())));
        (snapshot, nodes)
    }
}

fn usual_size() -> ResourceList {
    match manifest::admit(node_document("node", &NodeLine::default()), Mode::Stored).map(|node| node.view) {
        Ok(View::Node(node)) => node.allocatable.clone(),
        _ => ResourceList::new(),
    }
}

/// The manifests of these nodes, with exactly their labels.
pub(super) fn manifests(nodes: &[Arc<Node>]) -> String {
    start_text(nodes.iter().map(|node| {
        let amounts =
            node.allocatable.iter().map(|(name, amount)| (name.clone(), amount.to_string())).collect();
        let line = NodeLine { taints: node.taints.clone(), amounts, ..Default::default() };
        let mut document = node_document(&node.name, &line);
        document["metadata"]["labels"] = serde_json::json!(node.labels);
        document
    }))
}

impl Example {
    fn with(&self, key: &str, value: &Option<String>, is_name: bool) -> Self {
        let mut example = self.clone();
        match value {
            _ if is_name => example.name = value.clone(),
            Some(value) => example.labels.push((key.to_owned(), value.clone())),
            None => example.absent.push(key.to_owned()),
        }
        example
    }
}
