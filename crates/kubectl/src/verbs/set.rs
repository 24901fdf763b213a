//! `set image`, `set resources` and `set env`.

use budget::price;
use manifest::{Quantity, Size};
use serde_json::{Map, Value, json};

use super::label::split_pairs;
use crate::api::Found;
use crate::error::{Error, Result, did_you_mean};
use crate::invocation::{Kubectl, Validation};
use crate::json::Json;

/// Changes the containers that `pattern` names, in which `*` stands for any text.
fn each_container(document: &mut Value, pattern: &str, change: &dyn Fn(&mut Value)) -> Result {
    let spec = match document.text("kind") {
        "Pod" => "spec",
        "CronJob" => "spec.jobTemplate.spec.template.spec",
        _ if document.has("spec.template.spec") => "spec.template.spec",
        kind => {
            return Err(Error::new(format!(
                "the object is not a pod or does not have a pod template: {kind}"
            )));
        }
    };
    let named = |name: &str| match pattern.split_once('*') {
        Some((start, end)) => name.starts_with(start) && name.ends_with(end),
        None => name == pattern,
    };
    let lists = document
        .map_mut(spec)
        .iter_mut()
        .filter(|(field, _)| matches!(field.as_str(), "containers" | "initContainers"));
    let mut names = Vec::new();
    for container in lists.filter_map(|(_, list)| list.as_array_mut()).flatten() {
        names.push(container.show("name"));
        if named(container.text("name")) {
            change(container);
            budget::hold(Size::of(container).copy()?.bytes())?;
        }
    }
    if names.iter().any(|name| named(name)) {
        return Ok(());
    }
    let only = names.first().filter(|_| names.len() == 1).map(|name| crate::Hint::DidYouMean(name.clone()));
    let hint = only.or_else(|| did_you_mean(pattern, names.iter().map(String::as_str)));
    Err(Error::new(format!("unable to find container named {pattern:?}")).hint(hint))
}

/// Says nothing where nothing changes.
fn store(k: &mut Kubectl, found: &Found, document: Value, what: &str, operation: &str) -> Result {
    if document == *found.document() {
        return Ok(());
    }
    let failed = |error| {
        Error::new(format!(
            "failed to patch {what} update to pod template{} {error}",
            if what == "resources" { "" } else { ":" }
        ))
    };
    let stored = k.update(document, Validation::Warn).map_err(failed)?;
    k.confirm(&found.kind, &stored, operation)
}

pub(super) async fn image(k: &mut Kubectl<'_, '_>) -> Result {
    let (resources, pairs) = split_pairs(k, "image", &['='])?;
    k.each(&resources, &mut |k, found| {
        let (mut document, mut errors) = (found.document().clone(), Vec::new());
        for pair in &pairs {
            let (name, image) =
                pair.split_once('=').ok_or_else(|| Error::new(format!("invalid image format: {pair}")))?;
            errors.extend(
                each_container(&mut document, name, &|container| container.set("image", image)).err(),
            );
        }
        errors.extend(store(k, found, document, "image", "image updated").err());
        Error::all(errors)
    })
    .await
}

/// A list such as `cpu=100m,memory=1Gi`, with each amount in its canonical form.
/// `invalid` is the first word of the error, which kubectl's commands spell differently.
pub(super) fn amounts(k: &Kubectl, flag: &str, invalid: &str) -> Result<Map<String, Value>> {
    let amount = |item: &String| {
        let malformed =
            || Error::new(format!("{invalid} argument syntax {item}, expected <resource>=<value>"));
        let (name, amount) = item.split_once('=').ok_or_else(malformed)?;
        let unreadable =
            "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'";
        Ok((
            name.to_owned(),
            Quantity::parse(amount).ok_or_else(|| Error::new(unreadable))?.to_string().into(),
        ))
    };
    k.flags.items(flag).iter().map(amount).collect()
}

pub(super) async fn resources(k: &mut Kubectl<'_, '_>) -> Result {
    let lists = [
        ("resources.limits", amounts(k, "limits", "invalid")?),
        ("resources.requests", amounts(k, "requests", "invalid")?),
    ];
    if lists.iter().all(|(_, amounts)| amounts.is_empty()) {
        return Err(Error::new(
            "you must specify an update to requests or limits (in the form of --requests/--limits)",
        ));
    }
    k.each(&k.arguments(), &mut |k, found| {
        let mut document = found.document().clone();
        each_container(&mut document, k.flags.get("containers").unwrap_or("*"), &|container| {
            for (field, amounts) in lists.iter().filter(|(_, amounts)| !amounts.is_empty()) {
                container.map_mut(field).extend(amounts.clone());
            }
        })?;
        store(k, found, document, "resources", "resource requirements updated")
    })
    .await
}

pub(super) async fn env(k: &mut Kubectl<'_, '_>) -> Result {
    let (resources, mut pairs) = split_pairs(k, "environment", &['='])?;
    pairs.extend(k.flags.values("env"));
    k.each(&resources, &mut |k, found| {
        let mut document = found.document().clone();
        each_container(&mut document, k.flags.get("containers").unwrap_or("*"), &|container| {
            let mut variables = container.list("env").to_vec();
            for pair in &pairs {
                let (name, value) = pair
                    .split_once('=')
                    .map_or((pair.trim_end_matches('-'), None), |(name, value)| (name, Some(value)));
                let place = budget::afford(price::COMPARISON, &variables)
                    .position(|variable| variable.text("name") == name);
                let replaced = place.map_or(variables.len()..variables.len(), |place| place..place + 1);
                variables.splice(replaced, value.map(|value| json!({ "name": name, "value": value })));
            }
            if variables != container.list("env") {
                container.set("env", variables);
            }
        })?;
        store(k, found, document, "env", "env updated")
    })
    .await
}
