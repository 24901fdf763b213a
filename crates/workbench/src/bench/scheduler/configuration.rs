//! Changing one setting of a KubeSchedulerConfiguration, and leaving the rest of it as it is.

use std::sync::Arc;

use cluster::{Cluster, Key, Kind};
use manifest::{
    DEFAULT_SCHEDULER, ExtensionPoint, Mode, Plugin, Profile, SCHEDULER_CONFIG_KIND,
    SCHEDULER_CONFIG_VERSION, SchedulerConfig, ScoringStrategy, View,
};
use serde_json::{Value, json};

pub(super) const RESTART: &str = "kube-scheduler";
const FIT: Plugin = Plugin::NodeResourcesFit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    /// By its name in Kubernetes.
    Strategy(&'static str),
    /// With 0, the plugin gives no score. Its filter still runs.
    Weight(Plugin, i64),
}

/// The one that the cluster's scheduler runs with.
#[derive(Clone, PartialEq)]
pub(crate) struct Configuration(Value);

impl Configuration {
    pub(crate) fn of(cluster: &Cluster) -> Self {
        let stored = cluster.get(&Key::new(Kind::KubeSchedulerConfiguration, "", SchedulerConfig::NAME));
        let mut document = stored.map_or_else(|| Self::built_in().0, |object| object.document.clone());
        remove(&mut document, "metadata");
        Self(document)
    }

    fn built_in() -> Self {
        let profiles = json!([{ "schedulerName": DEFAULT_SCHEDULER }]);
        Self(
            json!({ "apiVersion": SCHEDULER_CONFIG_VERSION, "kind": SCHEDULER_CONFIG_KIND, "profiles": profiles }),
        )
    }

    pub(crate) fn yaml(&self) -> String {
        manifest::to_yaml(&self.0)
    }

    /// The command that starts the scheduler with it.
    pub(crate) fn command(&self) -> String {
        match *self == Self::built_in() {
            true => RESTART.into(),
            false => format!("{RESTART} --config /dev/stdin <<'EOF'\n{}EOF", self.yaml()),
        }
    }

    /// Says no more than is needed, so a setting that is changed back leaves nothing behind.
    pub(crate) fn with(mut self, profile: &str, setting: &Setting) -> Self {
        if items(&self.0["profiles"]).is_empty() {
            self.0["profiles"] = Self::built_in().0["profiles"].take();
        }
        let is_it = |it: &Value| it["schedulerName"].as_str().unwrap_or(DEFAULT_SCHEDULER) == profile;
        let Some(at) = items(&self.0["profiles"]).iter().position(is_it) else { return self };
        match *setting {
            Setting::Strategy(name) => set_strategy(&mut self.0["profiles"][at], name),
            Setting::Weight(plugin, weight) => self.set_weight(at, plugin, weight),
        }
        self
    }

    fn profile(&self, at: usize) -> Option<Arc<Profile>> {
        let View::SchedulerConfig(config) = manifest::admit(self.0.clone(), Mode::Stored).ok()?.view else {
            return None;
        };
        config.profiles.get(at).cloned()
    }

    fn set_weight(&mut self, at: usize, plugin: Plugin, weight: i64) {
        let (name, mut plain) = (plugin.name(), self.clone());
        for list in ["enabled", "disabled"] {
            set_entry(&mut plain.0["profiles"][at], &["plugins", "score", list], &name, None);
        }
        let Some(inherited) = plain.profile(at) else { return };
        if inherited.weight(plugin) == weight {
            return *self = plain;
        }
        let profile = &mut self.0["profiles"][at];
        if weight == 0 {
            set_entry(profile, &["plugins", "score", "enabled"], &name, None);
            return set_entry(profile, &["plugins", "score", "disabled"], &name, Some(json!({})));
        }
        set_entry(profile, &["plugins", "score", "disabled"], &name, None);
        set_entry(profile, &["plugins", "score", "enabled"], &name, Some(json!({ "weight": weight })));
        // A plugin that scores without its PreScore fails on every pod.
        if plugin.extends(ExtensionPoint::PreScore) && !inherited.runs(plugin, ExtensionPoint::PreScore) {
            set_entry(profile, &["plugins", "preScore", "enabled"], &name, Some(json!({})));
        }
    }
}

/// The curve that a profile of this configuration is given, whether or not its strategy follows it.
pub(crate) fn has_curve(config: &SchedulerConfig, profile: usize) -> bool {
    fit_entry(&config.document["profiles"][profile])
        .is_some_and(|entry| entry["args"]["scoringStrategy"]["requestedToCapacityRatio"].is_object())
}

fn fit_entry(profile: &Value) -> Option<&Value> {
    items(&profile["pluginConfig"]).iter().find(|entry| entry["name"] == FIT.name())
}

fn set_strategy(profile: &mut Value, name: &str) {
    let mut args = fit_entry(profile).map_or(Value::Null, |entry| entry["args"].clone());
    args["scoringStrategy"]["type"] = name.into();
    if args["scoringStrategy"] == json!({ "type": ScoringStrategy::LeastAllocated.name() }) {
        remove(&mut args, "scoringStrategy");
    }
    let entry = (!is_empty(&args)).then(|| json!({ "args": args }));
    set_entry(profile, &["pluginConfig"], &FIT.name(), entry);
}

/// Replaces, adds or removes the entry of this name in the list at `path`. What that leaves empty goes too.
fn set_entry(parent: &mut Value, path: &[&str], name: &str, fields: Option<Value>) {
    let [field, rest @ ..] = path else {
        let mut list = items(parent).to_vec();
        let at = list.iter().position(|entry| entry["name"] == name).unwrap_or(list.len());
        let entry = fields.map(|mut fields| {
            fields["name"] = name.into();
            fields
        });
        list.splice(at..list.len().min(at + 1), entry);
        return *parent = list.into();
    };
    set_entry(&mut parent[field], rest, name, fields);
    if is_empty(&parent[field]) {
        remove(parent, field);
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn is_empty(value: &Value) -> bool {
    *value == json!([]) || *value == json!({})
}

fn remove(object: &mut Value, field: &str) {
    object.as_object_mut().map(|fields| fields.remove(field));
}
