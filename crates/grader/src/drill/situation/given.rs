//! What a cluster holds besides its nodes. One value gives both the objects and the lesson's line about them, so the
//! lesson can't leave one out.

use manifest::{HOSTNAME_LABEL, NO_PROVISIONER, REQUIRED, SCHEDULER_CONFIG_KIND, ZONE_LABEL};
use serde_json::{Value, json};

use super::workloads::one_per_node;
use crate::drill::document;

const DRIVER: &str = "disk.csi.example.com";

/// Every class waits for the first consumer, and every volume and claim is `ReadWriteOnce`.
#[derive(Clone, Debug, PartialEq)]
pub enum Given {
    /// It makes volumes, in these zones only.
    ZonalClass {
        name: &'static str,
        zones: Vec<&'static str>,
    },
    /// It makes none.
    LocalClass {
        name: &'static str,
    },
    /// `claim` is the one that it is bound to.
    LocalVolume {
        node: String,
        class: &'static str,
        gibibytes: usize,
        claim: Option<String>,
    },
    BoundClaim {
        name: &'static str,
        zone: &'static str,
    },
    WaitingClaim {
        name: &'static str,
        class: &'static str,
        gibibytes: usize,
    },
    /// Its entries, with their amounts.
    Quota(Vec<(String, String)>),
    /// A pod that counts against the quota, with its resources and amounts.
    Consumer(Vec<(String, String)>),
    /// For a container's CPU.
    LimitRange {
        request: String,
        limit: String,
        max: String,
    },
    Profile(Profile),
    /// The Deployment `web`, with at most one replica on a node.
    Replicas(usize),
    Budget {
        min_available: usize,
    },
    /// Names and values.
    PriorityClasses(Vec<(&'static str, usize)>),
    /// With `preemptionPolicy: Never`.
    PatientClass {
        name: &'static str,
        value: usize,
    },
    /// The pods of one node: each one's PriorityClass, and the CPUs that it requests.
    Tenants {
        node: String,
        pods: Vec<(&'static str, usize)>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    pub name: &'static str,
    /// `MostAllocated` or `LeastAllocated`.
    pub strategy: &'static str,
    /// The resources that it scores, with their weights.
    pub resources: Vec<(&'static str, usize)>,
    /// Its `addedAffinity` requires this value of the label `pool`.
    pub pool: Option<&'static str>,
}

pub(super) fn documents(all: &[Given]) -> Vec<Value> {
    let profile = |it: &Given| if let Given::Profile(it) = it { Some(it.document()) } else { None };
    let profiles: Vec<_> = all.iter().filter_map(profile).collect();
    let config = (!profiles.is_empty()).then(|| {
        json!({"apiVersion": "kubescheduler.config.k8s.io/v1", "kind": SCHEDULER_CONFIG_KIND, "profiles": profiles})
    });
    config.into_iter().chain(all.iter().flat_map(Given::objects)).collect()
}

impl Given {
    fn objects(&self) -> Vec<Value> {
        match self {
            Self::ZonalClass { name, zones } => {
                let mut class = class(name, DRIVER);
                class["allowedTopologies"] =
                    json!([{"matchLabelExpressions": [{"key": ZONE_LABEL, "values": zones}]}]);
                vec![class]
            }
            Self::LocalClass { name } => vec![class(name, NO_PROVISIONER)],
            Self::LocalVolume { node, class, gibibytes, claim } => {
                let mut volume = volume(&format!("{class}-{node}"), class, *gibibytes, HOSTNAME_LABEL, node);
                volume["spec"]["local"] = json!({"path": format!("/mnt/{class}")});
                match claim {
                    Some(name) => bound(volume, self::claim(name, class, *gibibytes)),
                    None => vec![volume],
                }
            }
            Self::BoundClaim { name, zone } => {
                let mut volume = volume(&format!("pv-{name}"), "", 10, ZONE_LABEL, zone);
                volume["spec"]["csi"] = json!({"driver": DRIVER, "volumeHandle": name});
                bound(volume, claim(name, "", 10))
            }
            Self::WaitingClaim { name, class, gibibytes } => vec![claim(name, class, *gibibytes)],
            Self::Quota(hard) => vec![object("v1", "ResourceQuota", "team", json!({"hard": map(hard)}))],
            Self::Consumer(requests) => vec![pod("batch", "node1", &map(requests))],
            Self::LimitRange { request, limit, max } => {
                let [request, limit, max] = [request, limit, max].map(|cpu| json!({"cpu": cpu}));
                let limits =
                    json!([{"type": "Container", "defaultRequest": request, "default": limit, "max": max}]);
                vec![object("v1", "LimitRange", "team", json!({"limits": limits}))]
            }
            // All of them stand in one configuration.
            Self::Profile(_) => Vec::new(),
            Self::Replicas(count) => vec![document("Deployment", &one_per_node(), Some(*count))],
            Self::Budget { min_available } => {
                vec![budget(json!({"minAvailable": min_available, "selector": web_selector()}))]
            }
            Self::PriorityClasses(all) => {
                all.iter().map(|(name, value)| priority_class(name, *value)).collect()
            }
            Self::PatientClass { name, value } => {
                let mut class = priority_class(name, *value);
                class["preemptionPolicy"] = "Never".into();
                vec![class]
            }
            Self::Tenants { node, pods } => {
                let tenant = |(class, cpus): &(&str, usize)| {
                    let mut pod = pod(&format!("{class}-{node}"), node, &json!({"cpu": cpus.to_string()}));
                    pod["spec"]["priorityClassName"] = json!(class);
                    pod
                };
                pods.iter().map(tenant).collect()
            }
        }
    }
}

impl Profile {
    /// Without the score for balance, a person can work out the winner.
    fn document(&self) -> Value {
        let resources: Vec<_> =
            self.resources.iter().map(|(name, weight)| json!({"name": name, "weight": weight})).collect();
        let fit = json!({"scoringStrategy": {"type": self.strategy, "resources": resources}});
        let added = self.pool.map(|pool| {
            json!({"name": "NodeAffinity", "args": {"addedAffinity": {REQUIRED: only_where("pool", pool)}}})
        });
        let config: Vec<_> =
            [json!({"name": "NodeResourcesFit", "args": fit})].into_iter().chain(added).collect();
        let plugins = json!({"multiPoint": {"disabled": [{"name": "NodeResourcesBalancedAllocation"}]}});
        json!({"schedulerName": self.name, "plugins": plugins, "pluginConfig": config})
    }
}

fn object(version: &str, kind: &str, name: &str, spec: Value) -> Value {
    let mut object = json!({"apiVersion": version, "kind": kind, "metadata": {"name": name}});
    object["spec"] = spec;
    object
}

pub(super) fn map(pairs: &[(String, String)]) -> Value {
    Value::Object(pairs.iter().map(|(key, value)| (key.clone(), json!(value))).collect())
}

fn only_where(key: &str, value: &str) -> Value {
    json!({"nodeSelectorTerms": [{"matchExpressions": [{"key": key, "operator": "In", "values": [value]}]}]})
}

fn class(name: &str, provisioner: &str) -> Value {
    json!({"apiVersion": "storage.k8s.io/v1", "kind": "StorageClass", "metadata": {"name": name},
        "provisioner": provisioner, "volumeBindingMode": "WaitForFirstConsumer"})
}

fn volume(name: &str, class: &str, gibibytes: usize, key: &str, value: &str) -> Value {
    let spec = json!({"storageClassName": class, "accessModes": ["ReadWriteOnce"],
        "capacity": {"storage": format!("{gibibytes}Gi")}, "nodeAffinity": {"required": only_where(key, value)}});
    object("v1", "PersistentVolume", name, spec)
}

pub(super) fn claim(name: &str, class: &str, gibibytes: usize) -> Value {
    let spec = json!({"storageClassName": class, "accessModes": ["ReadWriteOnce"],
        "resources": {"requests": {"storage": format!("{gibibytes}Gi")}}});
    object("v1", "PersistentVolumeClaim", name, spec)
}

/// The binder does the rest.
fn bound(volume: Value, mut claim: Value) -> Vec<Value> {
    claim["spec"]["volumeName"] = volume["metadata"]["name"].clone();
    vec![volume, claim]
}

fn pod(name: &str, node: &str, requests: &Value) -> Value {
    let container = json!({"name": "main", "image": "nginx:1.29", "resources": {"requests": requests}});
    object("v1", "Pod", name, json!({"nodeName": node, "containers": [container]}))
}

pub(super) fn web_selector() -> Value {
    json!({"matchLabels": {"app": "web"}})
}

pub(super) fn budget(spec: Value) -> Value {
    object("policy/v1", "PodDisruptionBudget", "web", spec)
}

fn priority_class(name: &str, value: usize) -> Value {
    json!({"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": name}, "value": value})
}
