//! LimitRanges: the requests and limits that they give to pods, and the bounds that they hold pods and claims to.

use budget::price;
use manifest::{Mode, Object, ResourceList, Resources, View};
use serde_json::Value;

use crate::document::{amounts, annotate, items, text};
use crate::{ApiError, Cluster, Denial, Key, Kind};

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

    /// Tells the faults under the first LimitRange that finds any.
    pub(super) fn check_limit_ranges(&self, key: &Key, object: &Object) -> Result<(), ApiError> {
        let is_bounded = matches!(key.kind, Kind::Pod | Kind::PersistentVolumeClaim);
        for (range, limits) in
            self.store.objects(Kind::LimitRange, Some(&key.namespace)).take_while(|_| is_bounded)
        {
            let mut faults = Vec::new();
            for limit in budget::afford(price::PIECE, items(&limits.document["spec"]["limits"])) {
                check_object(limit, object, &mut faults);
            }
            let cause = match &faults[..] {
                [] => continue,
                [only] => only.clone(),
                several => format!("[{}]", several.join(", ")),
            };
            return Err(self.refused(key, cause, Denial::LimitRange { name: range.name.clone() }));
        }
        Ok(())
    }
}

/// A pod's overhead is not held against it.
fn check_object(limit: &Value, object: &Object, faults: &mut Vec<String>) {
    match (&object.view, text(&limit["type"])) {
        (View::Pod(pod), "Container") => {
            let containers = pod.spec.containers.iter().chain(&pod.spec.init_containers);
            budget::afford(price::PIECE, containers).for_each(|it| check(limit, &it.resources, faults));
        }
        (View::Pod(pod), "Pod") => {
            let (spec, own) = (&pod.spec, &pod.spec.resources);
            let requests = spec.needs(|container| container.resources.requests.clone(), &own.requests);
            let limits = spec.needs(|container| container.resources.limits.clone(), &own.limits);
            check(limit, &Resources { requests, limits }, faults);
        }
        (View::Claim(claim), "PersistentVolumeClaim") => {
            let requests = ResourceList::from([("storage".into(), claim.wants.size)]);
            check(limit, &Resources { requests, limits: ResourceList::new() }, faults);
        }
        _ => {}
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
    let is_claim = per == "PersistentVolumeClaim";
    for (name, most) in amounts(&limit["max"]) {
        let fault = match (of(&resources.limits, name), of(&resources.requests, name)) {
            (_, None) if is_claim => Some(".  No request is specified".into()),
            (None, _) if !is_claim => Some(".  No limit is specified".into()),
            (Some(limit), _) if limit > most => Some(format!(", but limit is {limit}")),
            (_, request) => {
                request.filter(|request| *request > most).map(|request| format!(", but request is {request}"))
            }
        };
        add(format!("maximum {name} usage per {per} is {most}"), fault);
    }
    for (name, most) in amounts(&limit["maxLimitRequestRatio"]).filter(|_| !is_claim) {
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
