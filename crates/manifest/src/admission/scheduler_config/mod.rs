//! Reads a KubeSchedulerConfiguration, and refuses what kube-scheduler would not start with.
//!
//! It is a file that the scheduler is started with. No API server serves it, and it has no `metadata`.

mod arguments;
mod plugins;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde_json::{Map, Value};

use super::{Field, Mode, Trail, decode, rejection};
use crate::{
    DEFAULT_SCHEDULER, FaultKind, Meta, Object, Profile, Rejection, SCHEDULER_CONFIG_KIND,
    SCHEDULER_CONFIG_VERSION, SchedulerConfig, View, schema,
};

/// One that a cluster has stored is never refused, and keeps the `metadata` that it got there.
pub(super) fn admit(mut value: Value, mode: Mode) -> Result<Object, Rejection> {
    let is_stored = mode == Mode::Stored;
    let metadata = value.as_object_mut().filter(|_| is_stored).and_then(|fields| fields.remove("metadata"));
    let mut faults = decode::decode(&mut value, schema::named(SCHEDULER_CONFIG_KIND));
    let trail = Trail::default();
    let root = trail.root(&value);
    if root.get("apiVersion").text() != SCHEDULER_CONFIG_VERSION {
        root.get("apiVersion").unsupported(&[SCHEDULER_CONFIG_VERSION]);
    }
    let config = read(root);
    faults.extend(trail.faults());
    let (warnings, mut errors): (Vec<_>, Vec<_>) =
        faults.into_iter().partition(|fault| fault.kind == FaultKind::Discouraged);
    // Arguments that no plugin takes are not even read.
    errors.retain(|error| !warnings.iter().any(|it| error.path.starts_with(&it.path.parent().field("args"))));
    if !errors.is_empty() && !is_stored {
        return Err(rejection(&value, errors));
    }
    if let Some(metadata) = metadata {
        value["metadata"] = metadata;
    }
    Ok(Object {
        api_version: SCHEDULER_CONFIG_VERSION.into(),
        kind: SCHEDULER_CONFIG_KIND.into(),
        meta: Meta { name: SchedulerConfig::NAME.into(), ..Meta::default() },
        document: value,
        view: View::SchedulerConfig(Arc::new(config)),
        warnings,
    })
}

fn read(config: Field<'_>) -> SchedulerConfig {
    let percent = sample_percent(config).unwrap_or(0);
    let (written, mut names) = (config.get("profiles"), BTreeSet::new());
    let mut profiles = Vec::new();
    for field in budget::afford(budget::price::PREPARATION, written.items()) {
        let name = field.get("schedulerName");
        let is_only_one = written.list().len() == 1;
        let profile =
            profile(field, if !name.is_set() && is_only_one { DEFAULT_SCHEDULER } else { name.text() });
        if profile.name.is_empty() {
            name.required("");
        } else if !names.insert(profile.name.clone()) {
            name.duplicate();
        }
        profiles
            .push(Arc::new(Profile { sample_percent: sample_percent(field).unwrap_or(percent), ..profile }));
    }
    if profiles.is_empty() {
        profiles.push(Arc::new(Profile { sample_percent: percent, ..Profile::default() }));
    }
    let parts = ["apiVersion", "kind", "percentageOfNodesToScore", "profiles"].into_iter();
    let document: Map<_, _> =
        parts.filter_map(|name| Some((name.into(), config.value.get(name)?.clone()))).collect();
    SchedulerConfig { profiles, document: Value::Object(document) }
}

fn profile(field: Field<'_>, name: &str) -> Profile {
    let mut profile = Profile { name: name.into(), ..Profile::default() };
    plugins::choose(field.get("plugins"), &mut profile);
    arguments::read(field.get("pluginConfig"), &mut profile);
    profile
}

fn sample_percent(parent: Field<'_>) -> Option<i64> {
    parent
        .find("percentageOfNodesToScore")
        .map(|percent| within(percent, 0..=100, "not in valid range [0-100]"))
}

/// The number, or else a fault and the nearest number that is allowed.
fn within(field: Field<'_>, range: RangeInclusive<i64>, detail: &str) -> i64 {
    if !range.contains(&field.int()) {
        field.invalid_as(&field.int(), detail);
    }
    field.int().clamp(*range.start(), *range.end())
}
