//! Clusters to start from in the playground.

use std::sync::LazyLock;

use manifest::{Effect, Taint};
use scenario::{NodeSketch, Scenario};
use serde_json::json;

use crate::Layout;

const CONTROL_PLANE: &str = "node-role.kubernetes.io/control-plane";

pub(crate) struct Preset {
    pub id: &'static str,
    pub layout: Layout,
    /// Names, and labels as `key=value` with spaces between.
    nodes: &'static [(&'static str, &'static str)],
    /// The node that has kubeadm's control-plane taint.
    tainted: Option<&'static str>,
    namespace: Option<&'static str>,
    /// Other objects to start with, as YAML.
    objects: Option<&'static str>,
    /// Its name and its text.
    file: Option<(&'static str, &'static str)>,
}

const BLANK: Preset = Preset {
    id: "",
    layout: Layout::Table,
    nodes: &[],
    tainted: None,
    namespace: None,
    objects: None,
    file: None,
};

const ETCD_WORKER: &str = "node-role.kubernetes.io/controlplane=true node-role.kubernetes.io/etcd=true \
                           node-role.kubernetes.io/worker=true";
const WORKER: &str = "node-role.kubernetes.io/worker=true";

pub(crate) static PRESETS: [Preset; 9] = [
    Preset {
        id: "ranking",
        nodes: &[
            ("node1", "zone=east disktype=ssd gpu=no"),
            ("node2", "zone=west disktype=hdd gpu=yes"),
            ("node3", "zone=north disktype=ssd gpu=yes"),
            ("node4", "zone=east disktype=ssd gpu=yes"),
        ],
        file: Some(("pod.yaml", include_str!("ranking.yaml"))),
        ..BLANK
    },
    Preset {
        id: "zones",
        layout: Layout::Map,
        nodes: &[
            ("a1", "topology.kubernetes.io/zone=zone-a"),
            ("a2", "topology.kubernetes.io/zone=zone-a"),
            ("b1", "topology.kubernetes.io/zone=zone-b"),
            ("b2", "topology.kubernetes.io/zone=zone-b"),
            ("c1", "topology.kubernetes.io/zone=zone-c"),
            ("c2", "topology.kubernetes.io/zone=zone-c"),
        ],
        file: Some(("shop.yaml", include_str!("zones.yaml"))),
        ..BLANK
    },
    Preset {
        id: "pending",
        nodes: &[("master", "node-role.kubernetes.io/control-plane="), ("node1", "")],
        tainted: Some("master"),
        file: Some(("my-first-deploy.yaml", include_str!("pending.yaml"))),
        ..BLANK
    },
    Preset {
        id: "neighbours",
        layout: Layout::Map,
        nodes: &[
            ("master01", "node-role.kubernetes.io/control-plane= test1=a"),
            ("node01", "test1=b"),
            ("node02", ""),
        ],
        file: Some(("nginx.yaml", include_str!("neighbours.yaml"))),
        ..BLANK
    },
    Preset {
        id: "packing",
        layout: Layout::Map,
        nodes: &[("node1", ""), ("node2", ""), ("node3", ""), ("node4", "")],
        objects: Some(include_str!("packing-start.yaml")),
        file: Some(("workloads.yaml", include_str!("packing.yaml"))),
        ..BLANK
    },
    Preset {
        id: "disk",
        layout: Layout::Map,
        nodes: &[
            ("a1", "topology.kubernetes.io/zone=zone-a"),
            ("b1", "topology.kubernetes.io/zone=zone-b"),
            ("b2", "topology.kubernetes.io/zone=zone-b"),
        ],
        objects: Some(include_str!("disk-start.yaml")),
        file: Some(("db.yaml", include_str!("disk.yaml"))),
        ..BLANK
    },
    Preset {
        id: "exam",
        layout: Layout::Map,
        nodes: &[("controlplane", "node-role.kubernetes.io/control-plane="), ("node01", "")],
        ..BLANK
    },
    Preset {
        id: "workers",
        nodes: &[
            ("worker01", ETCD_WORKER),
            ("worker02", ETCD_WORKER),
            ("worker03", ETCD_WORKER),
            ("worker04", WORKER),
            ("worker05", WORKER),
            ("worker06", WORKER),
            ("worker07", WORKER),
            ("worker08", WORKER),
            ("worker09", WORKER),
            ("worker10", WORKER),
        ],
        namespace: Some("test"),
        file: Some(("nodeSelector.yaml", include_str!("workers.yaml"))),
        ..BLANK
    },
    Preset { id: "empty", ..BLANK },
];

/// What a first visit shows.
pub(crate) fn first_scenario() -> Scenario {
    PRESETS[0].scenario()
}

impl Preset {
    /// The one with these starting objects.
    pub(crate) fn starting_with(start: &str) -> Option<&'static Self> {
        static STARTS: LazyLock<Vec<String>> =
            LazyLock::new(|| PRESETS.iter().map(|it| it.scenario().start).collect());
        STARTS.iter().position(|known| known == start).map(|index| &PRESETS[index])
    }

    /// The text that names it, and whose hint invites a first change.
    pub(crate) fn text_id(&self) -> String {
        format!("workbench-preset-{}", self.id)
    }

    pub(crate) fn scenario(&self) -> Scenario {
        let namespace = self
            .namespace
            .map(|name| json!({ "apiVersion": "v1", "kind": "Namespace", "metadata": { "name": name } }));
        let nodes = self.nodes.iter().map(|&(name, labels)| self.node(name, labels).document());
        let documents = nodes.chain(namespace).map(|document| manifest::to_yaml(&document));
        let documents = Vec::from_iter(documents.chain(self.objects.map(String::from)));
        let files = self.file.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        Scenario { start: documents.join("---\n"), files, ..Scenario::default() }
    }

    fn node(&self, name: &str, labels: &str) -> NodeSketch {
        let mut node = NodeSketch::new(name);
        let own = labels.split_whitespace().filter_map(|label| label.split_once('='));
        let labels = NodeSketch::PLATFORM.into_iter().chain(own);
        node.labels.extend(labels.map(|(key, value)| (key.into(), value.into())));
        if self.tainted == Some(name) {
            node.taints.push(Taint {
                key: CONTROL_PLANE.into(),
                value: String::new(),
                effect: Effect::NoSchedule,
            });
        }
        node
    }
}
