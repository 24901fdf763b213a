//! A KubeSchedulerConfiguration: which plugins each scheduler name runs, and with what arguments.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::{ExtensionPoint, NodeTerm, Plugin, SpreadConstraint};

pub const SCHEDULER_CONFIG_KIND: &str = "KubeSchedulerConfiguration";
pub const SCHEDULER_CONFIG_VERSION: &str = "kubescheduler.config.k8s.io/v1";
pub const DEFAULT_SCHEDULER: &str = "default-scheduler";

#[derive(Clone, Debug, PartialEq)]
pub struct SchedulerConfig {
    /// Never empty.
    pub profiles: Vec<Arc<Profile>>,
    /// The part of the document that the profiles come from, as a configuration of its own.
    pub document: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// The `schedulerName` of the pods that it places.
    pub name: String,
    /// The plugins of each extension point, in the order in which they are called.
    pub plugins: BTreeMap<ExtensionPoint, Vec<Plugin>>,
    /// Only those that the profile gives.
    pub weights: BTreeMap<Plugin, i64>,
    /// `percentageOfNodesToScore`. With 0, the scheduler chooses by the size of the cluster.
    pub sample_percent: i64,
    pub fit: FitArguments,
    /// The resources that NodeResourcesBalancedAllocation compares.
    pub balanced_resources: Vec<String>,
    pub added_affinity: AddedAffinity,
    /// For pods with no spread constraints of their own. They have no selectors. `None` for Kubernetes' own two.
    pub default_constraints: Option<Vec<SpreadConstraint>>,
    /// What it is worth to be the pod that another pod's required affinity asks for.
    pub hard_pod_affinity_weight: i64,
    /// `ignorePreferredTermsOfExistingPods`, which holds only for a pod with no preferred terms of its own.
    pub ignores_other_pods_preferences: bool,
}

/// Of NodeResourcesFit.
#[derive(Clone, Debug, PartialEq)]
pub struct FitArguments {
    pub strategy: ScoringStrategy,
    /// Those that count toward the score, each with its weight.
    pub resources: Vec<(String, i64)>,
    /// Extended resources that the filter doesn't check, and prefixes of such resources.
    pub ignored_resources: Vec<String>,
    pub ignored_groups: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScoringStrategy {
    LeastAllocated,
    MostAllocated,
    /// Points of a curve: how full a resource is, in percent and rising, and its score from 0 to 10.
    RequestedToCapacityRatio(Vec<(i64, i64)>),
}

/// Node affinity that a profile holds all of its pods to, beside their own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AddedAffinity {
    /// One of these must match. Empty where nothing is required.
    pub required: Vec<NodeTerm>,
    /// Each with its weight, which kube-scheduler doesn't hold to 1 to 100.
    pub preferred: Vec<(i64, NodeTerm)>,
}

impl SchedulerConfig {
    /// The file has no name. A cluster has one, and keeps it under this.
    pub const NAME: &str = "kube-scheduler";
}

impl Default for Profile {
    fn default() -> Self {
        let plugins_at = |point| Plugin::ALL.into_iter().filter(|plugin| plugin.extends(point)).collect();
        Self {
            name: DEFAULT_SCHEDULER.into(),
            plugins: ExtensionPoint::ALL.into_iter().map(|(point, _)| (point, plugins_at(point))).collect(),
            weights: BTreeMap::new(),
            sample_percent: 0,
            fit: FitArguments {
                strategy: ScoringStrategy::LeastAllocated,
                resources: vec![("cpu".into(), 1), ("memory".into(), 1)],
                ignored_resources: Vec::new(),
                ignored_groups: Vec::new(),
            },
            balanced_resources: vec!["cpu".into(), "memory".into()],
            added_affinity: AddedAffinity::default(),
            default_constraints: None,
            hard_pod_affinity_weight: 1,
            ignores_other_pods_preferences: false,
        }
    }
}

impl Profile {
    /// The one profile of a scheduler that was given no configuration.
    pub fn built_in() -> &'static Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Profile>> = LazyLock::new(Arc::default);
        &BUILT_IN
    }

    pub fn at(&self, point: ExtensionPoint) -> &[Plugin] {
        self.plugins.get(&point).map_or(&[], Vec::as_slice)
    }

    pub fn runs(&self, plugin: Plugin, point: ExtensionPoint) -> bool {
        self.at(point).contains(&plugin)
    }

    /// The plugins that run at one extension point and not at another that it relies on. A real scheduler starts with
    /// them, and then fails on some pods or leaves their volumes unbound.
    pub(crate) fn half_enabled(&self) -> impl Iterator<Item = Plugin> {
        use ExtensionPoint::{Filter, PreBind, PreFilter, PreScore, Reserve, Score};
        let needs = [(Filter, PreFilter), (Score, PreScore), (Filter, Reserve), (Filter, PreBind)];
        Plugin::ALL.into_iter().filter(move |&plugin| {
            let lacks = |(point, needed)| {
                self.runs(plugin, point) && plugin.extends(needed) && !self.runs(plugin, needed)
            };
            needs.into_iter().any(lacks)
        })
    }

    /// What the plugin's score is multiplied by. It is 0 for a plugin that doesn't score.
    pub fn weight(&self, plugin: Plugin) -> i64 {
        let weight = self.weights.get(&plugin).copied().unwrap_or(plugin.default_weight());
        if self.runs(plugin, ExtensionPoint::Score) { weight } else { 0 }
    }
}

impl ScoringStrategy {
    pub fn name(&self) -> &'static str {
        match self {
            Self::LeastAllocated => "LeastAllocated",
            Self::MostAllocated => "MostAllocated",
            Self::RequestedToCapacityRatio(_) => "RequestedToCapacityRatio",
        }
    }
}
