//! What an answer comes to, whatever its spelling: the order of its lists, its names, the scale of its weights.

use std::collections::{BTreeMap, BTreeSet};

use cluster::{Cluster, Key};
use manifest::{
    LabelSelector, Mode, NodeTerm, Object, PodSpec, PodTerm, Requirement, SCHEDULER_CONFIG_KIND, Weight,
};

use super::binder;
use super::fields::{fields, objects};
use crate::format::requirements;

/// The fields of a pod spec that [`RULES`] stands for.
const RULE_FIELDS: [&str; 5] =
    ["nodeName", "nodeSelector", "affinity", "tolerations", "topologySpreadConstraints"];
const RULES: &str = "rules";
/// Every field of these can change what an answer does, but for a name and labels.
const SETTINGS: [&str; 7] = [
    "PersistentVolume",
    "PersistentVolumeClaim",
    "StorageClass",
    "ResourceQuota",
    "LimitRange",
    "RuntimeClass",
    SCHEDULER_CONFIG_KIND,
];
/// So can any field of a pod or a workload that has one of these in its path.
const TELLING: [&str; 5] =
    [".resources.", ".persistentVolumeClaim.", ".ephemeral.", ".volumeClaimTemplates.", ".runtimeClassName"];

/// One field of one object.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub kind: String,
    /// The namespace and name of an object that was there at the start. Others are numbered within their kind.
    object: String,
    field: String,
    /// Whether it can change what an answer does, as a new pod's name or image can't.
    pub matters: bool,
}

pub(super) type Substance = BTreeMap<Place, String>;

pub(super) fn of_manifest(text: &str) -> Substance {
    let manifest = manifest::read(text, Mode::Strict);
    if !manifest.problems.iter().any(|problem| problem.is_error()) {
        return of_objects(manifest.objects.iter().map(|entry| &entry.object), None);
    }
    // Kubernetes gives it no meaning, so it is only what it says.
    let parsed = manifest::parse(text);
    let parts: Vec<_> = match parsed.problems.is_empty() {
        true => parsed.documents.iter().map(|document| document.value.to_string()).collect(),
        false => {
            text.lines().map(|line| line.trim_end().to_owned()).filter(|line| !line.is_empty()).collect()
        }
    };
    [(
        Place { kind: String::new(), object: String::new(), field: String::new(), matters: true },
        parts.join("\n"),
    )]
    .into()
}

/// What controllers have made is left out: it follows from the rest.
pub(super) fn of_cluster(cluster: &Cluster, start: &Cluster) -> Substance {
    let all = objects(cluster, |_| true);
    let by_hand =
        all.values().filter(|it| it.meta.controller.is_none() && !binder::is_made_by_cluster(it, cluster));
    of_objects(by_hand.map(|it| &**it), Some((cluster, start)))
}

/// `live` is the cluster that they are in, and its start.
fn of_objects<'a>(
    objects: impl Iterator<Item = &'a Object>,
    live: Option<(&Cluster, &Cluster)>,
) -> Substance {
    let (mut all, mut made) = (Substance::new(), BTreeMap::<_, usize>::new());
    for it in objects {
        let is_old = live.is_some_and(|(_, start)| start.contains(&Key::of(it)));
        let object = match is_old {
            true => format!("{}/{}", it.meta.namespace, it.meta.name),
            false => made.entry(&it.kind).and_modify(|count| *count += 1).or_default().to_string(),
        };
        let mut fields = fields(it);
        fields.retain(|field, _| !live.is_some_and(|(cluster, _)| binder::fills_in(it, field, cluster)));
        let spec = if it.kind == "Pod" { "spec." } else { "spec.template.spec." };
        fields.retain(|field, _| {
            let steps: Vec<_> = field.strip_prefix(spec).unwrap_or_default().split('.').collect();
            !RULE_FIELDS.contains(&steps[0]) && !matches!(steps[..], ["containers", _, "name"])
        });
        fields.insert(RULES.to_owned(), it.pod_spec().map(rules).unwrap_or_default());
        all.extend(fields.into_iter().map(|(field, value)| {
            let is_a_setting = SETTINGS.contains(&it.kind.as_str())
                && field != "metadata.name"
                && !field.starts_with("metadata.labels");
            let matters =
                is_old || field == RULES || is_a_setting || TELLING.iter().any(|part| field.contains(part));
            (Place { kind: it.kind.clone(), object: object.clone(), field, matters }, value)
        }));
    }
    all
}

fn set(items: impl IntoIterator<Item = String>) -> String {
    format!("({})", Vec::from_iter(BTreeSet::from_iter(items)).join(" "))
}

fn requirement(Requirement { key, operator }: &Requirement) -> String {
    format!("{key} {} {}", operator.name(), set(operator.values().to_vec()))
}

fn selector(selector: &Option<LabelSelector>) -> String {
    selector.as_ref().map(|it| set(requirements(it).iter().map(requirement))).unwrap_or_default()
}

fn pod_term(term: &PodTerm) -> String {
    let (pods, namespaces) = (selector(&term.selector), selector(&term.namespace_selector));
    format!("{pods} in {} or {namespaces} per {}", set(term.namespaces.clone()), term.topology_key)
}

fn rules(spec: &PodSpec) -> String {
    let (nodes, near, apart) = (&spec.node_affinity, &spec.pod_affinity, &spec.pod_anti_affinity);
    let term = |term: &NodeTerm, more: &[Requirement]| {
        set(term.match_expressions.iter().chain(&term.match_fields).chain(more).map(requirement))
    };
    // A `nodeSelector` is a part of every required term.
    let labels = spec.selector_requirements();
    let only = nodes.required.is_empty().then(NodeTerm::default);
    let liked_pods = near.preferred.iter().chain(&apart.preferred).map(|it| it.weight);
    let weights: BTreeSet<_> =
        nodes.preferred.iter().map(|it| it.weight).chain(liked_pods).map(Weight::get).collect();
    let ranked =
        |weight: Weight, term: String| format!("{} for {term}", weights.range(..weight.get()).count());
    let spread = spec.spread.iter().map(|it| {
        let policies = (it.hard, it.min_domains, it.honor_node_affinity, it.honor_node_taints);
        format!("{} {} {} {policies:?}", selector(&it.selector), it.topology_key, it.max_skew)
    });
    let mut parts = vec![
        format!(
            "{:?}",
            (&spec.node_name, &spec.priority_class, &spec.scheduler_name, &spec.scheduling_gates)
        ),
        set(nodes.required.iter().chain(&only).map(|it| term(it, &labels))),
        set(nodes.preferred.iter().map(|it| ranked(it.weight, term(&it.term, &[])))),
        set(spec.tolerations.iter().map(|it| format!("{it:?}"))),
        set(spread),
    ];
    for affinity in [near, apart] {
        parts.push(set(affinity.required.iter().map(pod_term)));
        parts.push(set(affinity.preferred.iter().map(|it| ranked(it.weight, pod_term(&it.term)))));
    }
    parts.join("\n")
}
