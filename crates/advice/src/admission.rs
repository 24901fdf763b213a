//! What might make the API server accept a workload's pods. Nothing here is known to work yet.

use cluster::{Denial, Key, Kind, Notice, Shortfall};
use kubectl::quote;
use manifest::{Container, FieldPath, PodSpec, Quantity, ResourceList};
use serde_json::{Value, json};

use crate::Remedy;
use crate::propose::Plan;
use crate::subject::Subject;
use crate::values::nearest;

const REQUESTS: &str = "requests";
const LIMITS: &str = "limits";
/// For each resource that a quota can want stated, amounts to choose an example from. The first two are only for limits.
const EXAMPLES: [(&str, [&str; 4]); 2] =
    [("cpu", ["500m", "250m", "100m", "50m"]), ("memory", ["512Mi", "256Mi", "128Mi", "64Mi"])];

/// A change to an object that admission reads.
#[derive(Clone, Debug, PartialEq)]
pub enum AdmissionRemedy {
    /// `hard` has the new value of each limit that is too low.
    RaiseQuota { quota: Key, hard: Vec<(String, Quantity)> },
    /// With the value 0, so that it outranks no ordinary pod.
    CreatePriorityClass { name: String },
    /// With a handler of the same name.
    CreateRuntimeClass { name: String },
}

/// One request or limit of one container.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub container: String,
    /// `requests` or `limits`.
    pub list: &'static str,
    pub resource: String,
    pub to: Quantity,
}

pub(crate) fn create_priority_class_command(name: &str, value: i32) -> String {
    format!("kubectl create priorityclass {} --value={value}", quote(name))
}

pub(crate) fn create_runtime_class_command(name: &str) -> String {
    let handler = name.replace('.', "-");
    let class = json!({"apiVersion": "node.k8s.io/v1", "kind": "RuntimeClass", "metadata": {"name": name}, "handler": handler});
    format!("kubectl create -f - <<'EOF'\n{}EOF", manifest::to_yaml(&class))
}

pub(crate) fn plans(subject: &Subject) -> Vec<Plan> {
    let (Some(Notice::Refused { denial, .. }), Some(spec)) = (subject.refusal(), subject.template()) else {
        return Vec::new();
    };
    let remedies = match denial {
        Some(Denial::QuotaExceeded { quota, shortfalls }) => {
            // With all its replicas there, the pod that is refused is one that a rollout adds.
            let rolls_out = subject.is_mid_rollout() || subject.members().count() >= subject.wanted();
            let fewer = if rolls_out { subject.no_surge() } else { subject.fewer_replicas() };
            vec![Some(raise_quota(subject, &quota, &shortfalls)), fewer]
        }
        Some(Denial::QuotaNeedsAmounts { quota, resources, containers }) => {
            let settings = examples(subject, spec, &quota, &resources, &containers);
            vec![(!settings.is_empty()).then_some(Remedy::StateAmounts(settings))]
        }
        Some(Denial::NoRuntimeClass { name }) => {
            let respelt = respell_class(subject, &Kind::RuntimeClass, "runtimeClassName", &name);
            vec![respelt.or(Some(Remedy::Admission(AdmissionRemedy::CreateRuntimeClass { name })))]
        }
        Some(Denial::RuntimeClassConflict { .. }) => Vec::new(),
        Some(Denial::LimitRange { .. }) => vec![within_bounds(subject, spec)],
        // A request above a LimitRange's default limit makes the pod invalid, and the server names no LimitRange.
        None => vec![mend_priority_class(subject, spec).or_else(|| within_bounds(subject, spec))],
    };
    remedies.into_iter().flatten().map(|remedy| vec![remedy]).collect()
}

/// By enough for all the pods that are missing.
fn raise_quota(subject: &Subject, quota: &str, shortfalls: &[Shortfall]) -> Remedy {
    let missing = subject.wanted().saturating_sub(subject.members().count()).max(1);
    let raised =
        |it: &Shortfall| (it.resource.clone(), (0..missing).fold(it.used, |sum, _| sum + it.requested));
    let quota = Key::new(Kind::ResourceQuota, &subject.key.namespace, quota);
    Remedy::Admission(AdmissionRemedy::RaiseQuota { quota, hard: shortfalls.iter().map(raised).collect() })
}

fn all_containers(spec: &PodSpec) -> impl Iterator<Item = &Container> {
    spec.containers.iter().chain(&spec.init_containers)
}

/// `names` are as the quota has them: `cpu`, `requests.cpu` or `limits.cpu`.
fn examples(
    subject: &Subject,
    spec: &PodSpec,
    quota: &str,
    names: &[String],
    containers: &[String],
) -> Vec<Setting> {
    let quota = subject.cluster.get(&Key::new(Kind::ResourceQuota, &subject.key.namespace, quota));
    // What is left for each container, where a rollout has room for one more pod.
    let share = |name: &String| {
        let amount = |field: &str| Quantity::parse(quota.as_ref()?.document["status"][field][name].as_str()?);
        let left = amount("hard")?.millis().saturating_sub(amount("used").unwrap_or_default().millis());
        Some(Quantity::from_millis(left.checked_div(((subject.wanted() + 1) * containers.len()) as i64)?))
    };
    // The largest that the quota has room for. If there is none, the quota has to be raised as well.
    let example = |name: Option<&String>, amounts: &[&str]| {
        let amounts = || amounts.iter().filter_map(|amount| Quantity::parse(amount));
        amounts()
            .find(|amount| name.and_then(share).is_none_or(|share| *amount <= share))
            .or(amounts().next())
    };
    let mut settings = Vec::new();
    for container in all_containers(spec).filter(|it| containers.contains(&it.name)) {
        for (resource, amounts) in EXAMPLES {
            let of_resource = || names.iter().filter(|name| name.ends_with(resource));
            if of_resource().next().is_none() || container.resources.limits.contains_key(resource) {
                continue;
            }
            let [of_limit, of_request] =
                [true, false].map(|it| of_resource().find(|name| name.starts_with(LIMITS) == it));
            let stated = container.resources.requests.get(resource).copied();
            let limit = of_limit.and_then(|name| example(Some(name), &amounts).max(stated));
            // A limit with no request would be the request too.
            let request = example(of_request, &amounts[2..]).map(|it| it.min(limit.unwrap_or(it)));
            for (list, to) in [(REQUESTS, request.filter(|_| stated.is_none())), (LIMITS, limit)] {
                let (container, resource) = (container.name.clone(), resource.into());
                settings.extend(to.map(|to| Setting { container, list, resource, to }));
            }
        }
    }
    settings
}

fn respell_class(subject: &Subject, kind: &Kind, field: &'static str, name: &str) -> Option<Remedy> {
    let known = subject.cluster.keys(kind.name(), None);
    let to = nearest(name, known.iter().map(|key| &key.name))?;
    Some(Remedy::Respell { path: FieldPath::of(&[field]), from: name.into(), to })
}

fn mend_priority_class(subject: &Subject, spec: &PodSpec) -> Option<Remedy> {
    let name = spec
        .priority_class
        .clone()
        .filter(|it| !subject.cluster.contains(&Key::new(Kind::PriorityClass, "", it)))?;
    respell_class(subject, &Kind::PriorityClass, "priorityClassName", &name)
        .or(Some(Remedy::Admission(AdmissionRemedy::CreatePriorityClass { name })))
}

/// The nearest amounts that the namespace's LimitRanges allow each container.
fn within_bounds(subject: &Subject, spec: &PodSpec) -> Option<Remedy> {
    let ranges = subject.cluster.list(Kind::LimitRange.name(), Some(&subject.key.namespace));
    let rules = ranges.iter().filter_map(|range| range.document["spec"]["limits"].as_array()).flatten();
    let rules: Vec<_> = rules.filter(|rule| rule["type"] == "Container").collect();
    let mut settings = Vec::new();
    for container in all_containers(spec) {
        for resource in ["cpu", "memory", "ephemeral-storage"] {
            let own = |list: &ResourceList| list.get(resource).copied();
            let limit = own(&container.resources.limits);
            let request =
                own(&container.resources.requests)
                    .or(limit)
                    .or(bounds(&rules, "defaultRequest", resource).next());
            let limit = limit.or(bounds(&rules, "default", resource).next());
            let [new_request, new_limit] = bounded(&rules, resource, request, limit);
            for (list, old, new) in [(REQUESTS, request, new_request), (LIMITS, limit, new_limit)] {
                let (container, resource) = (container.name.clone(), resource.into());
                settings.extend(new.filter(|_| new != old).map(|to| Setting {
                    container,
                    list,
                    resource,
                    to,
                }));
            }
        }
    }
    (!settings.is_empty()).then_some(Remedy::BoundAmounts(settings))
}

fn bounds(rules: &[&Value], field: &str, resource: &str) -> impl Iterator<Item = Quantity> {
    rules.iter().filter_map(move |rule| Quantity::parse(rule[field][resource].as_str()?))
}

/// The request and the limit.
fn bounded(
    rules: &[&Value],
    resource: &str,
    request: Option<Quantity>,
    limit: Option<Quantity>,
) -> [Option<Quantity>; 2] {
    let (least, most) = (bounds(rules, "min", resource).max(), bounds(rules, "max", resource).min());
    let clamp = |amount: Quantity| {
        let raised = least.map_or(amount, |least| amount.max(least));
        most.map_or(raised, |most| raised.min(most))
    };
    let request = request.map(clamp);
    let limit = limit.map(clamp).map(|limit| limit.max(request.unwrap_or(limit)));
    let ratio = bounds(rules, "maxLimitRequestRatio", resource).min().filter(|ratio| ratio.millis() > 0);
    let for_ratio = limit.zip(ratio).map(|(limit, ratio)| {
        let millis =
            (limit.millis().unsigned_abs().saturating_mul(1000)).div_ceil(ratio.millis().unsigned_abs());
        match resource {
            "cpu" => Quantity::from_millis(millis as i64),
            _ => Quantity::from_bytes((millis.div_ceil(1000 << 20) << 20) as i64).min(limit),
        }
    });
    [request.max(for_ratio), limit]
}
