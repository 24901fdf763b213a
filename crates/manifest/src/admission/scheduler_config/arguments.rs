//! A profile's `pluginConfig`: the arguments of each plugin that takes some.

use std::collections::BTreeSet;

use super::within;
use crate::admission::{Field, validation, view};
use crate::{
    AddedAffinity, FitArguments, NodeTerm, PREFERRED, Plugin, Profile, REQUIRED, ScoringStrategy,
    SpreadConstraint,
};

pub(super) fn read(configs: Field<'_>, profile: &mut Profile) {
    let mut seen = BTreeSet::new();
    for config in configs.items() {
        let (name, args) = (config.get("name"), config.get("args"));
        if !seen.insert(name.text()) {
            name.duplicate();
        }
        let Some(plugin) = Plugin::named(name.text()).filter(|&plugin| !fields_of(plugin).is_empty()) else {
            name.discouraged("no plugin of this name takes arguments, so these are ignored");
            continue;
        };
        let is_known = |key: &str| fields_of(plugin).contains(&key) || ["apiVersion", "kind"].contains(&key);
        for (key, _) in args.entries().filter(|(key, _)| !is_known(key)) {
            args.get(key).forbidden(&format!("{} has no such argument", name.text()));
        }
        match plugin {
            Plugin::NodeResourcesFit => fit(args, &mut profile.fit),
            Plugin::NodeResourcesBalancedAllocation if args.has("resources") => {
                profile.balanced_resources = balanced_resources(args.get("resources"));
            }
            Plugin::NodeAffinity => profile.added_affinity = added_affinity(args.get("addedAffinity")),
            Plugin::PodTopologySpread => profile.default_constraints = default_constraints(args),
            Plugin::InterPodAffinity => {
                let weight = args.find("hardPodAffinityWeight");
                profile.hard_pod_affinity_weight =
                    weight.map_or(1, |weight| within(weight, 0..=100, "not in valid range [0, 100]"));
                profile.ignores_other_pods_preferences =
                    args.get("ignorePreferredTermsOfExistingPods").is_true();
            }
            _ => {}
        }
    }
}

fn fields_of(plugin: Plugin) -> &'static [&'static str] {
    match plugin {
        Plugin::NodeResourcesFit => &["scoringStrategy", "ignoredResources", "ignoredResourceGroups"],
        Plugin::NodeResourcesBalancedAllocation => &["resources"],
        Plugin::NodeAffinity => &["addedAffinity"],
        Plugin::PodTopologySpread => &["defaultingType", "defaultConstraints"],
        Plugin::InterPodAffinity => &["hardPodAffinityWeight", "ignorePreferredTermsOfExistingPods"],
        Plugin::VolumeBinding => &["bindTimeoutSeconds", "shape"],
        Plugin::DefaultPreemption => &["minCandidateNodesPercentage", "minCandidateNodesAbsolute"],
        Plugin::DynamicResources => &["filterTimeout"],
        _ => &[],
    }
}

fn fit(args: Field<'_>, fit: &mut FitArguments) {
    let names = |list| {
        args.get(list).items().inspect(|name| name.label_key()).map(|name| name.text().into()).collect()
    };
    (fit.ignored_resources, fit.ignored_groups) = (names("ignoredResources"), names("ignoredResourceGroups"));
    for group in args.get("ignoredResourceGroups").items().filter(|group| group.text().contains('/')) {
        group.invalid("resource group name can't contain '/'");
    }
    let Some(strategy) = args.find("scoringStrategy") else { return };
    let (kind, curve) = (strategy.get("type"), strategy.get("requestedToCapacityRatio"));
    let points =
        (curve.is_set() || kind.text() == "RequestedToCapacityRatio").then(|| shape(curve.get("shape")));
    match kind.text() {
        "LeastAllocated" => {}
        "MostAllocated" => fit.strategy = ScoringStrategy::MostAllocated,
        "RequestedToCapacityRatio" => {
            fit.strategy = ScoringStrategy::RequestedToCapacityRatio(points.unwrap_or_default())
        }
        _ => _ = kind.unsupported(&["LeastAllocated", "MostAllocated", "RequestedToCapacityRatio"]),
    }
    let weighted = |resource: Field<'_>| {
        let name = resource.get("name").text();
        let detail = format!("resource weight of {name} not in valid range (0, 100]");
        (name.into(), within(resource.get("weight"), 0..=100, &detail).max(1))
    };
    if let Some(resources) = strategy.find("resources") {
        fit.resources = resources.items().map(weighted).collect();
    }
}

fn shape(points: Field<'_>) -> Vec<(i64, i64)> {
    if points.list().is_empty() {
        points.required("at least one point must be specified");
    }
    let mut shape: Vec<(i64, i64)> = Vec::new();
    for point in points.items() {
        let fullness = within(point.get("utilization"), 0..=100, "not in valid range [0, 100]");
        let score = within(point.get("score"), 0..=10, "not in valid range [0, 10]");
        if shape.last().is_some_and(|&(before, _)| before >= fullness) {
            point.get("utilization").invalid("values must be sorted in increasing order");
        } else {
            shape.push((fullness, score));
        }
    }
    shape
}

fn balanced_resources(resources: Field<'_>) -> Vec<String> {
    let mut seen = BTreeSet::new();
    for resource in resources.items() {
        within(resource.get("weight"), 0..=1, "must be 1");
        if !seen.insert(resource.get("name").text()) {
            resource.get("name").duplicate();
        }
    }
    resources.items().map(|resource| resource.get("name").text().into()).collect()
}

fn added_affinity(affinity: Field<'_>) -> AddedAffinity {
    let term = |term: Field<'_>| {
        validation::node_term(term, true);
        let rules = term.get("matchExpressions").items();
        for rule in rules.filter(|rule| matches!(rule.get("operator").text(), "Gt" | "Lt")) {
            for bound in rule.get("values").items().filter(|bound| bound.text().parse::<i64>().is_err()) {
                bound.invalid("for 'Gt', 'Lt' operators, the value must be an integer");
            }
        }
        view::node_term(term)
    };
    let mut required: Vec<_> = affinity.at(&[REQUIRED, "nodeSelectorTerms"]).items().map(term).collect();
    if required.is_empty() && affinity.has(REQUIRED) {
        required.push(NodeTerm::default());
    }
    let preferred =
        affinity.get(PREFERRED).items().map(|it| (it.get("weight").int(), term(it.get("preference"))));
    AddedAffinity { required, preferred: preferred.collect() }
}

fn default_constraints(args: Field<'_>) -> Option<Vec<SpreadConstraint>> {
    let (kind, constraints) = (args.get("defaultingType"), args.get("defaultConstraints"));
    kind.one_of(&["System", "List"]);
    if constraints.is_set() && matches!(kind.text(), "" | "System") {
        kind.invalid_as(&"\"System\"", "must be \"List\" when .defaultConstraints are not empty");
    }
    let mut seen = BTreeSet::new();
    for constraint in constraints.items() {
        let (key, action) = (constraint.get("topologyKey"), constraint.get("whenUnsatisfiable"));
        within(constraint.get("maxSkew"), 1..=i64::MAX, "not in valid range (0, inf)");
        key.label_key();
        if !matches!(action.text(), "DoNotSchedule" | "ScheduleAnyway") {
            action.unsupported(&["DoNotSchedule", "ScheduleAnyway"]);
        }
        if let Some(selector) = constraint.find("labelSelector") {
            selector.forbidden("constraint must not define a selector, as they deduced for each pod");
        }
        if !seen.insert((key.text(), action.text())) {
            key.duplicate();
        }
    }
    (kind.text() == "List").then(|| constraints.items().map(view::spread_constraint).collect())
}
