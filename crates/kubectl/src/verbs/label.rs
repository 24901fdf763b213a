//! `label` and `annotate`.

use manifest::label_value_errors;
use serde_json::{Map, Value};

use crate::Hint;
use crate::api::{CHANGE_CAUSE, Found};
use crate::error::{Error, Result};
use crate::invocation::Kubectl;
use crate::json::Json;

#[derive(Default)]
struct Changes {
    set: Map<String, Value>,
    removed: Vec<String>,
}

/// The words that name objects, and the `KEY=VALUE` and `KEY-` that follow them.
pub(super) fn split_pairs(k: &Kubectl, noun: &str, signs: &[char]) -> Result<(Vec<String>, Vec<String>)> {
    let is_pair = |word: &String| {
        (word.contains(signs) && !word.starts_with('=')) || (word.ends_with('-') && word != "-")
    };
    let mut resources = k.arguments();
    let pairs = resources.split_off(resources.iter().position(is_pair).unwrap_or(resources.len()));
    if let Some(late) = pairs.iter().find(|word| !is_pair(word)) {
        return Err(Error::new(format!("all resources must be specified before {noun} changes: {late}")));
    }
    if resources.is_empty() && k.flags.get("filename").is_none() {
        return Err(Error::new(
            "one or more resources must be specified as <resource> <name> or <resource>/<name>",
        ));
    }
    if pairs.is_empty() && !k.flags.on("list") && k.flags.get("env").is_none() {
        return Err(Error::new(format!("at least one {noun} update is required")));
    }
    Ok((resources, pairs))
}

fn changes(pairs: &[String], a_noun: &str) -> Result<Changes> {
    let mut changes = Changes::default();
    for pair in pairs {
        match pair.split_once('=') {
            Some((key, value)) => drop(changes.set.insert(key.into(), value.into())),
            None => changes.removed.push(pair[..pair.len() - 1].into()),
        }
    }
    if changes.removed.iter().any(|key| changes.set.contains_key(key)) {
        return Err(Error::new(format!("can not both modify and remove {a_noun} in the same command")));
    }
    Ok(changes)
}

impl Changes {
    /// The keys that would lose their value, unless `--overwrite` allows it.
    fn clashes(&self, k: &Kubectl, current: &Value) -> Vec<String> {
        let differing =
            current.entries("").filter(|(key, value)| self.set.get(*key).is_some_and(|new| new != *value));
        let described =
            differing.map(|(key, value)| format!("'{key}' already has a value ({})", value.show("")));
        described.filter(|_| !k.flags.on("overwrite")).collect()
    }

    fn applied_to(&self, current: &Value) -> Map<String, Value> {
        let kept = current.entries("").filter(|(key, _)| !self.removed.contains(key));
        kept.chain(&self.set).map(|(key, value)| (key.clone(), value.clone())).collect()
    }

    fn save(&self, k: &mut Kubectl, found: &Found, field: &str, operation: &str) -> Result {
        let mut document = found.document().clone();
        document.set(field, self.applied_to(found.document().at(field)));
        if k.flags.on("list") {
            document.pairs(field).iter().for_each(|pair| k.out.say(pair));
            if self.set.is_empty() && self.removed.is_empty() {
                return Ok(());
            }
        }
        k.save(found, document, operation)
    }
}

pub(super) async fn label(k: &mut Kubectl<'_, '_>) -> Result {
    let (resources, pairs) = split_pairs(k, "label", &['='])?;
    for (pair, (_, value)) in pairs.iter().filter_map(|pair| Some((pair, pair.split_once('=')?))) {
        match label_value_errors(value).join("; ") {
            _ if value.contains('=') => return Err(Error::new(format!("invalid label spec: {pair}"))),
            errors if !errors.is_empty() => {
                return Err(Error::new(format!("invalid label value: {pair:?}: {errors}")));
            }
            _ => {}
        }
    }
    let changes = changes(&pairs, "a label")?;
    k.each(&resources, &mut |k, found| {
        let labels = found.document().at("metadata.labels");
        let refuse =
            |clash| Error::new(format!("{clash}, and --overwrite is false")).hint(Hint::NeedsOverwrite);
        Error::all(changes.clashes(k, labels).into_iter().map(refuse).collect())?;
        let absent = changes.removed.iter().filter(|key| labels.get(key).is_none());
        absent.for_each(|key| k.out.say(&format!("label {key:?} not found.")));
        let (old, new) = (labels.as_object().cloned().unwrap_or_default(), changes.applied_to(labels));
        // kubectl goes by whether the object's JSON has become shorter.
        let length = |labels: Map<String, Value>| Value::from(labels).to_string().len();
        let operation = match old == new {
            true => "not labeled",
            false if !k.flags.on("overwrite") && length(new) < length(old) => "unlabeled",
            false => "labeled",
        };
        changes.save(k, found, "metadata.labels", operation)
    })
    .await
}

pub(super) async fn annotate(k: &mut Kubectl<'_, '_>) -> Result {
    let (resources, pairs) = split_pairs(k, "annotation", &['='])?;
    let changes = changes(&pairs, "an annotation")?;
    k.each(&resources, &mut |k, found| {
        let mut clashes = changes.clashes(k, found.document().at("metadata.annotations"));
        clashes.retain(|clash| !clash.starts_with(&format!("'{CHANGE_CAUSE}'")));
        if !clashes.is_empty() {
            let message = format!(
                "--overwrite is false but found the following declared annotation(s): {}",
                clashes.join("; ")
            );
            return Err(Error::new(message).hint(Hint::NeedsOverwrite));
        }
        changes.save(k, found, "metadata.annotations", "annotated")
    })
    .await
}
