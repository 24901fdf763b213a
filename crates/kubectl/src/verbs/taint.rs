//! `taint`.

use budget::price;
use manifest::{Effect, Taint, parse_taint, parse_taint_removal};
use serde_json::{Value, json};

use super::label::split_pairs;
use crate::Hint;
use crate::api::{Found, Kind};
use crate::error::{Error, Result};
use crate::invocation::Kubectl;
use crate::json::Json;

/// A key, and an effect unless every one is meant.
type Removal = (String, Option<Effect>);

pub(super) async fn taint(k: &mut Kubectl<'_, '_>) -> Result {
    let (resources, specs) =
        split_pairs(k, "taint", &['=', ':']).map_err(|error| error.hint(Hint::TaintSyntax))?;
    let (mut added, mut removed) = (Vec::<Taint>::new(), Vec::new());
    for spec in &specs {
        let misuse = |why| k.misuse(why).hint(Hint::TaintSyntax);
        if let Some(removal) = spec.strip_suffix('-') {
            removed.push(parse_taint_removal(removal).map_err(misuse)?);
            continue;
        }
        let Taint { key, value, effect } = parse_taint(spec).map_err(misuse)?;
        budget::spend(price::COMPARISON, specs.len())?;
        if added.iter().any(|other| other.key == key && other.effect == effect) {
            return Err(k.misuse(format!(
                "duplicated taints with the same key and effect: {{{key} {value} {} <nil>}}",
                effect.name()
            )));
        }
        added.push(Taint { key, value, effect });
    }
    match Kind::typed(k.cluster(), &resources[0]) {
        Ok(kind) if kind.name == "Node" => {}
        Ok(_) => {
            return Err(Error::new(format!(
                "invalid resource type {}, only node types are supported",
                resources[0]
            )));
        }
        Err(_) => {
            return Err(Error::plain(format!("the server doesn't have a resource type {:?}", resources[0]))
                .hint(Hint::TaintSyntax));
        }
    }
    budget::spend(price::PARSED_VALUE, removed.len().saturating_mul(added.len()))?;
    if let Some((key, effect)) =
        removed.iter().find(|removal| added.iter().any(|taint| covers(removal, &document(taint))))
    {
        let effect = effect.map_or("", Effect::name);
        return Err(Error::new(format!(
            "can not both modify and remove the following taint(s) in the same command: {key}={effect}"
        )));
    }
    if resources.len() == 1 && !k.flags.on("all") && k.flags.text("selector").is_empty() {
        return Err(Error::new(
            "at least one resource name must be specified since 'all' parameter is not set",
        ));
    }
    // Here `--all` outranks any names.
    let resources = if k.flags.on("all") { &resources[..1] } else { &resources };
    k.each(resources, &mut |k, found| change(k, found, &added, &removed)).await
}

fn document(taint: &Taint) -> Value {
    let mut document = json!({ "key": taint.key, "effect": taint.effect.name() });
    if !taint.value.is_empty() {
        document.set("value", taint.value.as_str());
    }
    document
}

fn covers((key, effect): &Removal, taint: &Value) -> bool {
    taint.text("key") == key && effect.is_none_or(|effect| taint.text("effect") == effect.name())
}

fn change(k: &mut Kubectl, found: &Found, added: &[Taint], removed: &[Removal]) -> Result {
    let (old, overwrite) = (found.document().list("spec.taints"), k.flags.on("overwrite"));
    budget::spend(price::PIECE, (added.len() + removed.len()).saturating_mul(2 * old.len()))?;
    let replaces = |new: &Taint, old: &Value| covers(&(new.key.clone(), Some(new.effect)), old);
    let clashes: Vec<_> =
        added.iter().filter(|new| old.iter().any(|old| replaces(new, old))).map(|new| &*new.key).collect();
    if !clashes.is_empty() && !overwrite {
        let (node, keys) = (found.name(), clashes.join(","));
        let message =
            format!("node {node} already has {keys} taint(s) with same effect(s) and --overwrite is false");
        return Err(Error::new(message).hint(Hint::NeedsOverwrite));
    }
    let kept = old.iter().filter(|old| !added.iter().any(|new| replaces(new, old))).cloned();
    let mut taints: Vec<_> = added.iter().map(document).chain(kept).collect();
    let mut errors = Vec::new();
    for removal @ (key, effect) in removed {
        if taints.extract_if(.., |taint| covers(removal, taint)).count() == 0 {
            let effect = effect.map(|effect| format!(":{}", effect.name())).unwrap_or_default();
            errors.push(Error::new(format!("taint \"{key}{effect}\" not found")));
        }
    }
    Error::all(errors)?;
    let operation = match (added.is_empty(), removed.is_empty()) {
        (false, true) if !overwrite => "tainted",
        (true, false) if !overwrite => "untainted",
        _ => "modified",
    };
    let mut node = found.document().clone();
    node.set("spec.taints", taints);
    k.save(found, node, operation)
}
