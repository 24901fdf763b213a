//! LimitRanges: the requests and limits that they give to pods, and the bounds that they hold them to.

use budget::price;
use manifest::{Mode, Object, Quantity, ResourceList, Resources, View};
use serde_json::Value;

use crate::document::{annotate, items, text};
use crate::{ApiError, Cluster, Kind};

fn amounts(list: &Value) -> impl Iterator<Item = (&String, Quantity)> {
    budget::afford(price::DEPENDENT, list.as_object().into_iter().flatten())
        .filter_map(|(name, amount)| Some((name, Quantity::parse(text(amount))?)))
}

impl Cluster {
    fn limits_in<'a>(&'a self, namespace: &'a str) -> impl Iterator<Item = &'a Value> {
        let ranges = self.store.objects(Kind::LimitRange, Some(namespace));
        budget::afford(price::PIECE, ranges.flat_map(|(_, range)| items(&range.document["spec"]["limits"])))
    }

    pub(crate) fn apply_limit_defaults(&self, pod: &mut Object) -> Result<(), ApiError> {
        let limits = self.limits_in(&pod.meta.namespace).filter(|limit| limit["type"] == "Container");
        let mut changes = Vec::new();
        for limit in limits {
            for (list, noun) in [("containers", "container"), ("initContainers", "init container")] {
                let containers = pod.document["spec"].get_mut(list).and_then(Value::as_array_mut);
                for container in budget::afford(price::PIECE, containers.into_iter().flatten()) {
                    changes.extend(fill(container, "request", &limit["defaultRequest"], noun));
                    changes.extend(fill(container, "limit", &limit["default"], noun));
                }
            }
        }
        if !changes.is_empty() {
            annotate(
                pod,
                "kubernetes.io/limit-ranger",
                &format!("LimitRanger plugin set: {}", changes.join("; ")),
            );
            *pod = manifest::admit(pod.document.take(), Mode::Stored)?;
        }
        Ok(())
    }

    pub(super) fn check_limit_ranges(&self, object: &Object) -> Result<(), String> {
        let View::Pod(pod) = &object.view else { return Ok(()) };
        let (spec, mut faults) = (&pod.spec, Vec::new());
        for limit in self.limits_in(&object.meta.namespace) {
            if limit["type"] == "Container" {
                for container in
                    budget::afford(price::PIECE, spec.containers.iter().chain(&spec.init_containers))
                {
                    check(limit, &container.resources, &mut faults);
                }
            } else if limit["type"] == "Pod" {
                let limits =
                    spec.total(|container| container.resources.limits.clone(), &spec.resources.limits);
                check(limit, &Resources { requests: spec.requests(), limits }, &mut faults);
            }
        }
        match &faults[..] {
            [] => Ok(()),
            [only] => Err(only.clone()),
            several => Err(format!("[{}]", several.join(", "))),
        }
    }
}

/// Gives a container the defaults that it lacks, and says which.
fn fill(container: &mut Value, kind: &str, defaults: &Value, noun: &str) -> Option<String> {
    let field = format!("{kind}s");
    let missing: Vec<_> =
        amounts(defaults).filter(|(name, _)| container["resources"][&field][name].is_null()).collect();
    for (name, amount) in &missing {
        container["resources"][&field][name] = amount.to_string().into();
    }
    let names: Vec<_> = missing.iter().map(|(name, _)| name.as_str()).collect();
    (!names.is_empty())
        .then(|| format!("{} {kind} for {noun} {}", names.join(", "), text(&container["name"])))
}

fn check(limit: &Value, resources: &Resources, faults: &mut Vec<String>) {
    let per = text(&limit["type"]);
    let of = |list: &ResourceList, name: &String| list.get(name).copied();
    let mut add = |bound: String, fault: Option<String>| {
        faults.extend(fault.map(|fault| bound + &fault).filter(|fault| !faults.contains(fault)));
    };
    for (name, least) in amounts(&limit["min"]) {
        let fault = match (of(&resources.requests, name), of(&resources.limits, name)) {
            (None, _) => Some(".  No request is specified".into()),
            (Some(request), _) if request < least => Some(format!(", but request is {request}")),
            (_, limit) => limit.filter(|limit| *limit < least).map(|limit| format!(", but limit is {limit}")),
        };
        add(format!("minimum {name} usage per {per} is {least}"), fault);
    }
    for (name, most) in amounts(&limit["max"]) {
        let fault = match (of(&resources.limits, name), of(&resources.requests, name)) {
            (None, _) => Some(".  No limit is specified".into()),
            (Some(limit), _) if limit > most => Some(format!(", but limit is {limit}")),
            (_, request) => {
                request.filter(|request| *request > most).map(|request| format!(", but request is {request}"))
            }
        };
        add(format!("maximum {name} usage per {per} is {most}"), fault);
    }
    for (name, most) in amounts(&limit["maxLimitRequestRatio"]) {
        let millis = |list| i128::from(of(list, name).unwrap_or_default().millis());
        let fault = match (millis(&resources.requests), millis(&resources.limits)) {
            (0, _) => Some(", but no request is specified or request is 0".into()),
            (_, 0) => Some(", but no limit is specified or limit is 0".into()),
            (request, limit) => (limit * 1000 > request * i128::from(most.millis()))
                .then(|| format!(", but provided ratio is {:.6}", limit as f64 / request as f64)),
        };
        add(format!("{name} max limit to request ratio per {per} is {most}"), fault);
    }
}
