//! The objects without pods that `create` makes from flags.

use base64::prelude::{BASE64_STANDARD, Engine};
use manifest::{Operator, parse_selector};
use serde_json::{Value, json};

use super::{name, number_or_text, send};
use crate::error::{Error, Result};
use crate::invocation::Kubectl;
use crate::json::Json;
use crate::verbs::set::amounts;

pub(crate) fn namespace(k: &mut Kubectl) -> Result {
    send(k, "namespace", &name(k)?, json!({ "spec": {}, "status": {} }), None)
}

pub(crate) fn service_account(k: &mut Kubectl) -> Result {
    send(k, "serviceaccount", &name(k)?, Value::Null, Some("serviceaccount"))
}

pub(crate) fn quota(k: &mut Kubectl) -> Result {
    let (name, mut quota) = (name(k)?, json!({ "spec": {}, "status": {} }));
    let hard = amounts(k, "hard", "Invalid")?;
    if !hard.is_empty() {
        quota.set("spec.hard", hard);
    }
    let scopes = k.flags.items("scopes");
    if !scopes.is_empty() {
        quota.set("spec.scopes", scopes);
    }
    send(k, "resourcequota", &name, quota, Some("quota"))
}

pub(crate) fn priority_class(k: &mut Kubectl) -> Result {
    let mut class = Value::Null;
    class.set("value", k.flags.integer("value").unwrap_or(0));
    class.set("preemptionPolicy", k.flags.get("preemption-policy").unwrap_or("PreemptLowerPriority"));
    if let Some(description) = k.flags.get("description") {
        class.set("description", description);
    }
    if k.flags.on("global-default") {
        class.set("globalDefault", true);
    }
    send(k, "priorityclass", &name(k)?, class, Some("priorityclass"))
}

pub(crate) fn budget(k: &mut Kubectl) -> Result {
    let (name, mut budget) = (name(k)?, Value::Null);
    let selector = parse_selector(k.flags.text("selector")).map_err(Error::new)?;
    if selector.is_empty() {
        return Err(Error::new("a selector must be specified"));
    }
    match (k.flags.get("min-available"), k.flags.get("max-unavailable")) {
        (Some(amount), None) => budget.set("spec.minAvailable", number_or_text(amount)),
        (None, Some(amount)) => budget.set("spec.maxUnavailable", number_or_text(amount)),
        (None, None) => return Err(Error::new("one of min-available or max-unavailable must be specified")),
        _ => return Err(Error::new("min-available and max-unavailable cannot be both specified")),
    }
    if !selector.match_labels.is_empty() {
        budget.set("spec.selector.matchLabels", Value::from_iter(selector.match_labels));
    }
    let expressions = selector.match_expressions.iter().map(|rule| match &rule.operator {
        Operator::Exists | Operator::DoesNotExist => {
            json!({ "key": rule.key, "operator": rule.operator.name() })
        }
        operator => json!({ "key": rule.key, "operator": operator.name(), "values": operator.values() }),
    });
    if expressions.len() > 0 {
        budget.set("spec.selector.matchExpressions", Value::from_iter(expressions));
    }
    for count in ["currentHealthy", "desiredHealthy", "disruptionsAllowed", "expectedPods"] {
        budget.at_mut("status").set(count, 0);
    }
    send(k, "poddisruptionbudget", &name, budget, Some("poddisruptionbudgets"))
}

/// An object with the entries of `--from-literal` and `--from-file`.
fn with_data(k: &mut Kubectl, encode: fn(&str) -> String) -> Result<Value> {
    let mut object = Value::Null;
    for literal in k.flags.values("from-literal") {
        let malformed = || Error::new(format!("invalid literal source {literal}, expected key=value"));
        let (key, value) = literal.split_once('=').ok_or_else(malformed)?;
        object.map_mut("data").insert(key.into(), encode(value).into());
    }
    for source in k.flags.items("from-file") {
        let (key, path) =
            source.split_once('=').unwrap_or((source.rsplit('/').next().unwrap_or_default(), &source));
        object.map_mut("data").insert(key.into(), encode(&k.process.open("error", path)?).into());
    }
    Ok(object)
}

pub(crate) fn configmap(k: &mut Kubectl) -> Result {
    let configmap = with_data(k, str::to_owned)?;
    send(k, "configmap", &name(k)?, configmap, Some("configmap"))
}

pub(crate) fn secret(k: &mut Kubectl) -> Result {
    let mut secret = with_data(k, |text| BASE64_STANDARD.encode(text))?;
    if let Some(kind) = k.flags.get("type") {
        secret.set("type", kind);
    }
    send(k, "secret", &name(k)?, secret, Some("secret"))
}
