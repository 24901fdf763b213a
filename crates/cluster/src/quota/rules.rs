//! What one ResourceQuota limits, which objects are in its scopes, and how much of it each of them uses.

use std::collections::{BTreeMap, BTreeSet};

use budget::price;
use manifest::{Object, Operator, PodSpec, Quantity, ResourceList, View, resource_types};
use serde_json::Value;

use crate::api::CustomKind;
use crate::document::{amounts, items, text};
use crate::pod::QosClass;
use crate::store::Store;
use crate::{Key, Kind, Phase};

/// Between a class's name and what is limited of its claims.
const OF_CLASS: &str = ".storageclass.storage.k8s.io/";

#[derive(Clone, Copy)]
pub(crate) enum Consumer<'a> {
    Pod(&'a Object, Phase),
    Object(&'a Kind, &'a Object),
}

pub(crate) struct Rules {
    pub hard: ResourceList,
    /// Each of them must hold of an object.
    scopes: Vec<(String, Operator)>,
    /// For each kind, the names in `hard` that it uses.
    resources: BTreeMap<Kind, Vec<String>>,
}

impl Rules {
    pub(super) fn of(quota: &Object, store: &Store) -> Self {
        let spec = &quota.document["spec"];
        let hard: ResourceList = amounts(&spec["hard"]).map(|(name, limit)| (name.clone(), limit)).collect();
        let mut resources = BTreeMap::<_, Vec<_>>::new();
        for (name, kind) in hard.keys().filter_map(|name| Some((name, kind_that_uses(name, store)?))) {
            resources.entry(kind).or_default().push(name.clone());
        }
        let plain = items(&spec["scopes"]).iter().map(|name| (text(name).into(), Operator::Exists));
        let selected = items(&spec["scopeSelector"]["matchExpressions"]).iter().map(scope);
        Self { hard, scopes: plain.chain(selected).collect(), resources }
    }

    pub(super) fn kinds(&self) -> impl Iterator<Item = &Kind> {
        self.resources.keys()
    }

    pub(super) fn counts(&self, kind: &Kind) -> bool {
        self.resources.contains_key(kind)
    }

    /// The server accepts a name that nothing uses, such as `limits.nvidia.com/gpu`, and never reports on it.
    pub(super) fn tracks(&self, resource: &String) -> bool {
        self.resources.values().any(|names| names.binary_search(resource).is_ok())
    }

    /// The names in `hard` that apply to it. None if it is outside a scope.
    fn resources_of(&self, consumer: Consumer) -> &[String] {
        let kind = match consumer {
            Consumer::Pod(..) => &Kind::Pod,
            Consumer::Object(kind, _) => kind,
        };
        let is_in_scope = || {
            budget::afford(price::PIECE, &self.scopes).all(|(name, operator)| is_in(name, operator, consumer))
        };
        self.resources.get(kind).filter(|_| is_in_scope()).map_or(&[], Vec::as_slice)
    }

    /// Without the resources of which it uses nothing.
    pub(crate) fn usage(&self, consumer: Consumer) -> ResourceList {
        let names = self.resources_of(consumer);
        let compute = match consumer {
            Consumer::Pod(pod, phase) if !phase.is_finished() && !names.is_empty() => {
                pod.pod_spec().filter(|spec| budget::allows(price::PREPARATION, spec.containers.len()))
            }
            _ => None,
        };
        let (requests, limits) = compute.map(|spec| (spec.requests(), spec.limits())).unwrap_or_default();
        let amount = |name: &str| match consumer {
            Consumer::Pod(..) if name == "count/pods" => Some(whole(1)),
            Consumer::Pod(..) if name == "pods" => compute.map(|_| whole(1)),
            Consumer::Pod(..) => of_compute(name, &requests, &limits),
            Consumer::Object(_, object) => of_object(name, object),
        };
        let usage =
            budget::afford(price::PIECE, names).filter_map(|name| Some((name.clone(), amount(name)?)));
        usage.filter(|(_, amount)| !amount.is_zero()).collect()
    }

    /// For each limit on CPU or memory, the containers that don't state that amount. A pod with resources of its own
    /// needn't state them for its containers.
    pub(crate) fn unstated<'a>(&'a self, pod: &'a Object) -> BTreeMap<&'a str, BTreeSet<&'a str>> {
        let mut unstated = BTreeMap::<_, BTreeSet<_>>::new();
        let Some(spec) = pod.pod_spec().filter(|spec| !has_own_resources(spec)) else { return unstated };
        let names = budget::afford(price::ENTRY, self.resources_of(Consumer::Pod(pod, Phase::Pending)));
        for name in names.filter(|name| matches!(bare(name), "cpu" | "memory")) {
            for container in budget::afford(price::PIECE, spec.containers.iter().chain(&spec.init_containers))
            {
                if of_compute(name, &container.resources.requests, &container.resources.limits).is_none() {
                    unstated.entry(name.as_str()).or_default().insert(container.name.as_str());
                }
            }
        }
        unstated
    }
}

fn scope(rule: &Value) -> (String, Operator) {
    let values = items(&rule["values"]).iter().map(|value| text(value).into()).collect();
    let operator = match text(&rule["operator"]) {
        "In" => Operator::In(values),
        "NotIn" => Operator::NotIn(values),
        "DoesNotExist" => Operator::DoesNotExist,
        _ => Operator::Exists,
    };
    (text(&rule["scopeName"]).into(), operator)
}

/// `cpu` of `requests.cpu`, of `limits.cpu` and of `cpu`.
fn bare(name: &str) -> &str {
    name.strip_prefix("requests.").or(name.strip_prefix("limits.")).unwrap_or(name)
}

fn kind_that_uses(name: &str, store: &Store) -> Option<Kind> {
    let built_in = |plural: &str| {
        resource_types()
            .iter()
            .find(|known| known.qualified_plural() == plural)
            .map(|known| known.kind.into())
    };
    let custom = |plural: &str| {
        let definition = store.object(&Key::new(Kind::CustomResourceDefinition, "", plural))?;
        Some(Kind::from(&CustomKind::of(definition).stored_kind()))
    };
    let is_extended = name.starts_with("requests.") && name.contains('/') && !name.contains("kubernetes.io/");
    let is_huge_pages = bare(name).starts_with("hugepages-") && !name.starts_with("limits.");
    match name.strip_prefix("count/") {
        Some(plural) => built_in(plural).or_else(|| custom(plural)),
        None if name == "requests.storage" || name.contains(OF_CLASS) => Some(Kind::PersistentVolumeClaim),
        None if name.starts_with("services.") => Some(Kind::Service),
        None if is_extended || is_huge_pages => Some(Kind::Pod),
        None if matches!(bare(name), "cpu" | "memory" | "ephemeral-storage") => Some(Kind::Pod),
        None => built_in(name),
    }
}

fn whole(count: usize) -> Quantity {
    Quantity::from_millis(count as i64 * 1000)
}

fn of_compute(name: &str, requests: &ResourceList, limits: &ResourceList) -> Option<Quantity> {
    let list = if name.starts_with("limits.") { limits } else { requests };
    list.get(bare(name)).copied()
}

fn of_object(name: &str, object: &Object) -> Option<Quantity> {
    let spec = &object.document["spec"];
    match (&object.view, name) {
        (View::Claim(claim), _) => {
            let (class, name) = name.split_once(OF_CLASS).unwrap_or((&claim.wants.class, name));
            let amount = if name == "requests.storage" { claim.wants.size } else { whole(1) };
            (class == claim.wants.class).then_some(amount)
        }
        (_, "services.loadbalancers") => (spec["type"] == "LoadBalancer").then(|| whole(1)),
        (_, "services.nodeports") => {
            let is_open = |port: &&Value| match text(&spec["type"]) {
                "LoadBalancer" => spec["allocateLoadBalancerNodePorts"] != false || port["nodePort"].is_i64(),
                other => other == "NodePort",
            };
            Some(whole(items(&spec["ports"]).iter().filter(is_open).count()))
        }
        _ => Some(whole(1)),
    }
}

fn has_own_resources(spec: &PodSpec) -> bool {
    !spec.resources.requests.is_empty() || !spec.resources.limits.is_empty()
}

fn is_in(scope: &str, operator: &Operator, consumer: Consumer) -> bool {
    let (Consumer::Pod(object, _) | Consumer::Object(_, object)) = consumer;
    let spec = match &object.view {
        View::Pod(pod) => &pod.spec,
        View::Claim(claim) if scope == "VolumeAttributesClass" => {
            return operator.accepts(Some(&*claim.wants.attributes_class).filter(|name| !name.is_empty()));
        }
        _ => return false,
    };
    let has_deadline = || object.document["spec"]["activeDeadlineSeconds"].is_i64();
    match scope {
        "Terminating" => has_deadline(),
        "NotTerminating" => !has_deadline(),
        "BestEffort" => QosClass::of(spec) == QosClass::BestEffort,
        "NotBestEffort" => QosClass::of(spec) != QosClass::BestEffort,
        "PriorityClass" => operator.accepts(spec.priority_class.as_deref()),
        "CrossNamespacePodAffinity" => [&spec.pod_affinity, &spec.pod_anti_affinity]
            .into_iter()
            .flat_map(|rules| rules.required.iter().chain(rules.preferred.iter().map(|it| &it.term)))
            .any(|term| !term.namespaces.is_empty() || term.namespace_selector.is_some()),
        _ => false,
    }
}
