//! Carries out remedies on an object's document.

use manifest::{FieldPath, PREFERRED, Quantity, REQUIRED};
use serde_json::{Value, json};

use crate::{Remedy, Rule, Setting};

/// `None` where the document hasn't the shape that a remedy expects, or has the change already.
pub(crate) fn amended(document: &Value, spec_path: &FieldPath, remedies: &[&Remedy]) -> Option<Value> {
    let mut document = document.clone();
    // Relaxing a term moves those after it, so the later ones go first.
    for &remedy in remedies.iter().rev() {
        let before = document.clone();
        match remedy {
            Remedy::NoSurge { unavailable, surges } => {
                let field = if document["kind"] == "DaemonSet" { "updateStrategy" } else { "strategy" };
                let pace = &mut document.get_mut("spec")?[field]["rollingUpdate"];
                pace["maxUnavailable"] = (*unavailable).into();
                if *surges {
                    pace["maxSurge"] = 0.into();
                }
            }
            Remedy::FewerReplicas { to } => document["spec"]["replicas"] = (*to).into(),
            _ => amend_spec(spec_path.lookup_mut(&mut document)?, remedy)?,
        }
        if document == before {
            return None;
        }
    }
    Some(document)
}

/// With a change that takes new pods, and has no bearing on where they go.
pub(crate) fn renewed(mut document: Value, spec_path: &FieldPath) -> Option<Value> {
    let container = spec_path.lookup_mut(&mut document)?["containers"].get_mut(0)?;
    push(&mut container["env"], json!({"name": "RENEWED"}));
    Some(document)
}

fn amend_spec(spec: &mut Value, remedy: &Remedy) -> Option<()> {
    match remedy {
        Remedy::Respell { path, from, to } => match path.lookup_mut(spec)? {
            Value::Object(selector) => {
                let value = selector.remove(from)?;
                selector.insert(to.clone(), value);
            }
            word if word == from => *word = to.as_str().into(),
            _ => return None,
        },
        Remedy::HonorTaints { constraint } => {
            spec["topologySpreadConstraints"].get_mut(constraint)?["nodeTaintsPolicy"] = "Honor".into();
        }
        Remedy::AllNamespaces { term } => {
            spec["affinity"]["podAffinity"][REQUIRED].get_mut(term)?["namespaceSelector"] = json!({});
        }
        Remedy::Tolerate { taint } => {
            let mut toleration = json!({"key": taint.key, "effect": taint.effect.name()});
            match taint.value.as_str() {
                "" => toleration["operator"] = "Exists".into(),
                value => toleration["value"] = value.into(),
            }
            push(&mut spec["tolerations"], toleration);
        }
        Remedy::LowerRequest { resource, to } => lower_request(spec, resource, *to)?,
        Remedy::LowerRequestOf { container, resource, to, .. } => {
            set_request(&mut container_named(spec, container)?["resources"], resource, *to);
        }
        Remedy::StateAmounts(settings) | Remedy::BoundAmounts(settings) => {
            for Setting { container, list, resource, to } in settings {
                container_named(spec, container)?["resources"][list][resource] = to.to_string().into();
            }
        }
        Remedy::DropHostPort { port } => {
            let ports = containers(spec).filter_map(|it| it.get_mut("ports")?.as_array_mut()).flatten();
            for bound in ports.filter(|it| it["hostPort"] == *port).filter_map(Value::as_object_mut) {
                bound.retain(|field, _| field != "hostPort" && field != "hostIP");
            }
        }
        Remedy::Prioritise { class, .. } => {
            // The server fills these in from the class, and refuses a pod that has other values.
            spec.as_object_mut()?.retain(|field, _| field != "priority" && field != "preemptionPolicy");
            spec["priorityClassName"] = class.as_str().into();
        }
        Remedy::Relax(rule) => relax(spec, *rule)?,
        _ => return None,
    }
    Some(())
}

fn relax(spec: &mut Value, rule: Rule) -> Option<()> {
    let prefer = |spec: &mut Value, affinity: &str, field: &str, term: Value| {
        push(&mut spec["affinity"][affinity][PREFERRED], json!({"weight": 100, field: term}));
    };
    let mut relax_pod_term = |affinity: &str, index: usize| {
        let rules = spec["affinity"][affinity].as_object_mut()?;
        let terms = rules.get_mut(REQUIRED)?.as_array_mut().filter(|terms| index < terms.len())?;
        let term = terms.remove(index);
        if terms.is_empty() {
            rules.remove(REQUIRED);
        }
        prefer(spec, affinity, "podAffinityTerm", term);
        Some(())
    };
    match rule {
        Rule::PodAffinity(index) => relax_pod_term("podAffinity", index)?,
        Rule::PodAntiAffinity(index) => relax_pod_term("podAntiAffinity", index)?,
        Rule::Spread(index) => {
            let constraint = spec["topologySpreadConstraints"].get_mut(index)?.as_object_mut()?;
            constraint.insert("whenUnsatisfiable".into(), "ScheduleAnyway".into());
            constraint.remove("minDomains");
        }
        Rule::NodeSelector => {
            let selector = spec.as_object_mut()?.remove("nodeSelector")?;
            let expression = |(key, value)| json!({"key": key, "operator": "In", "values": [value]});
            let expressions: Value = selector.as_object()?.iter().map(expression).collect();
            prefer(spec, "nodeAffinity", "preference", json!({"matchExpressions": expressions}));
        }
        Rule::NodeAffinity => {
            let required = spec["affinity"]["nodeAffinity"].as_object_mut()?.remove(REQUIRED)?;
            for term in required["nodeSelectorTerms"].as_array()? {
                prefer(spec, "nodeAffinity", "preference", term.clone());
            }
        }
    }
    Some(())
}

/// Shares `total` among the containers in proportion to what they ask for now.
fn lower_request(spec: &mut Value, resource: &str, total: Quantity) -> Option<()> {
    let in_bytes = matches!(resource, "memory" | "ephemeral-storage");
    let units = |amount: Quantity| if in_bytes { amount.value() >> 20 } else { amount.millis() };
    // A limit with no request is the request.
    let asked = |container: &Value| {
        let resources = &container["resources"];
        let amount = resources["requests"].get(resource).or(resources["limits"].get(resource))?;
        Quantity::parse(&amount.as_str().map_or_else(|| amount.to_string(), String::from)).map(units)
    };
    let containers = spec.get_mut("containers")?.as_array_mut()?;
    let sum: i128 = containers.iter().filter_map(asked).map(i128::from).sum();
    for container in containers {
        let Some(asked) = asked(container) else { continue };
        let share = i64::try_from((i128::from(units(total)) * i128::from(asked)).checked_div(sum)?).ok()?;
        let share = if in_bytes { Quantity::from_bytes(share << 20) } else { Quantity::from_millis(share) };
        set_request(&mut container["resources"], resource, share);
    }
    Some(())
}

fn set_request(resources: &mut Value, resource: &str, to: Quantity) {
    resources["requests"][resource] = to.to_string().into();
    // An extended resource's limit must equal its request.
    if resource.contains('/') {
        resources["limits"][resource] = to.to_string().into();
    }
}

fn containers(spec: &mut Value) -> impl Iterator<Item = &mut Value> {
    let lists = spec.as_object_mut().into_iter().flatten();
    let lists = lists.filter(|(field, _)| matches!(field.as_str(), "containers" | "initContainers"));
    lists.filter_map(|(_, list)| list.as_array_mut()).flatten()
}

fn container_named<'a>(spec: &'a mut Value, name: &str) -> Option<&'a mut Value> {
    containers(spec).find(|container| container["name"] == name)
}

fn push(list: &mut Value, item: Value) {
    match list.as_array_mut() {
        Some(items) => items.push(item),
        None => *list = json!([item]),
    }
}
