//! A profile's `plugins`: which run at each extension point, in what order and with what weight.

use crate::admission::Field;
use crate::{ExtensionPoint, Plugin, Profile};

pub(super) fn choose(sets: Field<'_>, profile: &mut Profile) {
    let everywhere = sets.get("multiPoint");
    let is_off = disabled(everywhere);
    let mut general: Vec<_> = Plugin::ALL.into_iter().filter(|&plugin| !is_off(plugin)).collect();
    for plugin in enabled(everywhere, None) {
        if !general.contains(&plugin) {
            general.push(plugin);
        }
    }
    for (point, name) in ExtensionPoint::ALL {
        let (own, is_off) = (enabled(sets.get(name), Some(point)), disabled(sets.get(name)));
        let inherited = general.iter().copied().filter(|&plugin| plugin.extends(point) && !is_off(plugin));
        let inherited: Vec<_> = inherited.collect();
        // A plugin that is named again here goes first, and one that is only named here goes last.
        let (again, only_here): (Vec<_>, Vec<_>) = own.iter().partition(|plugin| inherited.contains(plugin));
        let rest = inherited.into_iter().filter(|plugin| !own.contains(plugin));
        profile.plugins.insert(point, again.into_iter().chain(rest).chain(only_here).collect());
    }
    // A plugin that is named with no weight has 1, not its default. `score` has the last word.
    for entry in everywhere.get("enabled").items().chain(sets.at(&["score", "enabled"]).items()) {
        let weight = entry.get("weight");
        if weight.int() < 0 {
            weight.invalid("must not be negative");
        }
        profile.weights.extend(Plugin::named(entry.get("name").text()).map(|it| (it, weight.int().max(1))));
    }
    if profile.at(ExtensionPoint::QueueSort).is_empty() {
        sets.get("queueSort").required("a profile needs one queue sort plugin, such as PrioritySort");
    }
    if profile.at(ExtensionPoint::Bind).is_empty() {
        sets.get("bind").required("a profile needs a bind plugin, such as DefaultBinder");
    }
}

/// `point` is `None` for `multiPoint`.
fn enabled(set: Field<'_>, point: Option<ExtensionPoint>) -> Vec<Plugin> {
    let can_run = |plugin: &Plugin| point.is_none_or(|point| plugin.extends(point));
    let mut plugins = Vec::new();
    for name in set.get("enabled").items().map(|entry| entry.get("name")) {
        match Plugin::named(name.text()).filter(can_run) {
            Some(plugin) if plugins.contains(&plugin) => _ = name.duplicate(),
            Some(plugin) => plugins.push(plugin),
            None => {
                let names: Vec<_> = Plugin::ALL.into_iter().filter(can_run).map(Plugin::name).collect();
                name.unsupported(&names.iter().map(String::as_str).collect::<Vec<_>>());
            }
        }
    }
    plugins
}

fn disabled(set: Field<'_>) -> impl Fn(Plugin) -> bool {
    let mut plugins = Vec::new();
    for name in set.get("disabled").items().map(|entry| entry.get("name")) {
        match Plugin::named(name.text()) {
            Some(plugin) => plugins.push(plugin),
            None if name.text() == "*" => plugins = Plugin::ALL.into(),
            None => _ = name.discouraged("kube-scheduler has no such plugin, so this turns nothing off"),
        }
    }
    move |plugin| plugins.contains(&plugin)
}
