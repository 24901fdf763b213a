//! Changing one setting of a KubeSchedulerConfiguration, and leaving the rest of it as it is.

use std::sync::Arc;

use cluster::{Cluster, Key, Kind};
use manifest::{
    DEFAULT_SCHEDULER, ExtensionPoint, Mode, Plugin, Profile, SCHEDULER_CONFIG_KIND,
    SCHEDULER_CONFIG_VERSION, SchedulerConfig, ScoringStrategy, View,
};
use serde_json::{Value, json};

const RESTART: &str = "kube-scheduler";
const FROM_STDIN: &str = " --config /dev/stdin <<'EOF'\n";
const FIT: Plugin = Plugin::NodeResourcesFit;
/// The fields that say what a thing is. They are written first, in this order.
const LEADING: [&str; 10] = [
    "apiVersion",
    "kind",
    "schedulerName",
    "name",
    "plugins",
    "type",
    "utilization",
    "key",
    "operator",
    "weight",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    /// By its name in Kubernetes.
    Strategy(&'static str),
    /// With 0, the plugin gives no score. Its filter still runs.
    Weight(Plugin, i64),
    /// All of the profile but its name goes back to Kubernetes' defaults.
    Defaults,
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
        written(&self.0)
    }

    /// The command that starts the scheduler with it.
    pub(crate) fn command(&self) -> String {
        match *self == Self::built_in() {
            true => RESTART.into(),
            false => format!("{RESTART}{FROM_STDIN}{}EOF", self.yaml()),
        }
    }

    /// Whether it has the form of [`Self::command`].
    pub(crate) fn is_command(line: &str) -> bool {
        let document =
            line.strip_prefix(RESTART).and_then(|it| it.strip_prefix(FROM_STDIN)?.strip_suffix("\nEOF"));
        line == RESTART || document.is_some_and(|it| !it.lines().any(|line| line == "EOF"))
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
            Setting::Defaults => self.0["profiles"][at] = json!({ "schedulerName": profile }),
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

/// Whether a profile of this configuration has more than its name.
pub(crate) fn has_settings(config: &SchedulerConfig, profile: usize) -> bool {
    let fields = config.document["profiles"][profile].as_object();
    fields.is_some_and(|fields| fields.keys().any(|key| key != "schedulerName"))
}

/// As a person would write it, and not in kubectl's alphabetical order.
fn written(value: &Value) -> String {
    let indented =
        |value: &Value| String::from_iter(written(value).lines().map(|line| format!("  {line}\n")));
    let field = |(key, value): (&String, &Value)| match value {
        Value::Object(_) if !is_empty(value) => {
            format!("{}:\n{}", manifest::yaml_scalar(key), indented(value))
        }
        Value::Array(_) if !is_empty(value) => format!("{}:\n{}", manifest::yaml_scalar(key), written(value)),
        _ => manifest::to_yaml(&json!({ key: value })),
    };
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let mut fields = Vec::from_iter(fields);
            fields.sort_by_key(|(key, _)| LEADING.iter().position(|it| it == key).unwrap_or(LEADING.len()));
            fields.into_iter().map(field).collect()
        }
        Value::Array(items) if !items.is_empty() => {
            items.iter().map(|item| indented(item).replacen(' ', "-", 1)).collect()
        }
        _ => manifest::to_yaml(value),
    }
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
