//! A simulated cluster is dumped without its workloads, and the stand-ins are held against the real ones.

use cluster::{Cluster, DeleteOptions, Key, SnapshotReader};
use futures_lite::future::block_on;
use manifest::{Mode, Origin, SLIMMED};
use serde_json::{Value, json};

use crate::lab::*;

const NODES_AND_PODS: [&str; 2] = ["Node", "Pod"];

fn dump(cluster: &Cluster, kinds: &[&str]) -> Vec<Value> {
    kinds.iter().flat_map(|kind| cluster.list(kind, None)).map(|object| object.document.clone()).collect()
}

fn joined(cluster: Cluster, documents: Vec<Value>) -> Cluster {
    let admit = |mut document: Value| {
        document["metadata"]["annotations"][SLIMMED] = "true".into();
        manifest::admit(document, Mode::Snapshot).unwrap()
    };
    let mut cluster = block_on(cluster.joined_by(documents.into_iter().map(admit).collect())).unwrap();
    block_on(cluster.advance(1000));
    cluster
}

fn imported(original: &Cluster, kinds: &[&str]) -> Cluster {
    joined(Cluster::new(), dump(original, kinds))
}

fn pods(cluster: &Cluster) -> Vec<String> {
    let line = |pod: &cluster::PodState| {
        format!(
            "{} {:?} {:?} {:?} {:?}",
            pod.key.name, pod.node, pod.phase, pod.workload, pod.pod.meta.labels
        )
    };
    cluster.pods().map(line).collect()
}

fn running(cluster: &Cluster, prefix: &str) -> usize {
    cluster.pods().filter(|pod| pod.key.name.starts_with(prefix) && pod.ready).count()
}

fn shared(cluster: &Cluster) -> Cluster {
    let mut documents = Vec::new();
    block_on(cluster.write_snapshot(&mut |document| documents.push(document)));
    let mut reader = SnapshotReader::new(documents.remove(0)).unwrap();
    documents.into_iter().for_each(|document| reader.add(document).unwrap());
    block_on(reader.finish()).unwrap()
}

const SPREAD: &str = "topologySpreadConstraints: [{maxSkew: 9, topologyKey: kubernetes.io/hostname,
    whenUnsatisfiable: DoNotSchedule, labelSelector: {}, matchLabelKeys: [pod-template-hash]}],";
const NOT_ON_C: &str =
    "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms:
    [{matchExpressions: [{key: kubernetes.io/hostname, operator: NotIn, values: [c]}]}]}}},";

fn one_of_each() -> Cluster {
    cluster(&[
        node("a", 32),
        node("b", 32),
        node("c", 32),
        workload("Deployment", "web", "replicas: 4,", SPREAD),
        workload("ReplicaSet", "plain", "replicas: 2,", ""),
        workload("StatefulSet", "db", "replicas: 3,", ""),
        workload("DaemonSet", "agent", "", NOT_ON_C),
        workload("Job", "batch", "parallelism: 2,", ""),
    ])
}

const WORKLOADS: [(&str, &str); 5] = [
    ("Deployment", "web"),
    ("ReplicaSet", "plain"),
    ("StatefulSet", "db"),
    ("DaemonSet", "agent"),
    ("Job", "batch"),
];

#[test]
fn a_stand_in_has_the_spec_of_the_real_workload() {
    let original = one_of_each();
    let cluster = shared(&imported(&original, &NODES_AND_PODS));
    assert_eq!(pods(&cluster), pods(&original));
    for key in WORKLOADS.map(|(kind, name)| key(kind, name)) {
        assert_eq!(cluster.get(&key).unwrap().origin(), Origin::Inferred);
        let [real, guess] = [&original, &cluster].map(|cluster| document(cluster, &key)["spec"].take());
        for field in ["/replicas", "/parallelism", "/strategy", "/template/spec", "/template/metadata/labels"]
        {
            assert_eq!(guess.pointer(field), real.pointer(field), "{field} of {}", key.name);
        }
    }
}

#[test]
fn a_stand_in_replaces_scales_and_rolls_its_pods() {
    let original = one_of_each();
    let mut cluster = shared(&imported(&original, &NODES_AND_PODS));
    for pod in cluster.keys("Pod", None) {
        cluster.delete(&pod, DeleteOptions::default()).unwrap();
    }
    block_on(cluster.advance(100));
    assert_eq!(WORKLOADS.map(|(_, name)| running(&cluster, name)), [4, 2, 3, 2, 2]);
    set(&mut cluster, &key("Deployment", "web"), "spec.replicas", "5");
    for (kind, name) in [WORKLOADS[0], WORKLOADS[2], WORKLOADS[3]] {
        set(&mut cluster, &key(kind, name), "spec.template.spec.nodeSelector", "{kubernetes.io/hostname: b}");
        let mut own = cluster.pods().filter(|pod| pod.key.name.starts_with(name));
        assert!(own.all(|pod| pod.node.as_deref() == Some("b")), "{name}");
    }
    assert_eq!(WORKLOADS.map(|(_, name)| running(&cluster, name)), [5, 2, 3, 1, 2]);
}

#[test]
fn a_stuck_rollout_stays_stuck_whatever_is_left_out() {
    let paces = [
        "",
        "strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}},",
        "strategy: {rollingUpdate: {maxSurge: 3, maxUnavailable: 0}},",
    ];
    for (replicas, pace) in [1, 2, 4, 10].into_iter().flat_map(|count| paces.map(|pace| (count, pace))) {
        let mut original = cluster(&[
            node("a", 64),
            node("b", 64),
            workload("Deployment", "web", &format!("replicas: {replicas}, {pace}"), ""),
            workload("StatefulSet", "db", &format!("replicas: {replicas},"), ""),
            workload("DaemonSet", "agent", "", ""),
        ]);
        block_on(original.advance(60));
        for (kind, name) in [WORKLOADS[0], WORKLOADS[2], WORKLOADS[3]] {
            let huge = "[{name: app, image: nginx, resources: {requests: {cpu: '99'}}}]";
            set(&mut original, &key(kind, name), "spec.template.spec.containers", huge);
        }
        for more in
            [&[][..], &["ReplicaSet"], &["Deployment", "StatefulSet", "DaemonSet"], &["ControllerRevision"]]
        {
            let cluster = imported(&original, &[&NODES_AND_PODS, more].concat());
            assert_eq!(pods(&cluster), pods(&original), "{replicas} {pace} {more:?}");
            if pace.is_empty() || more == ["ReplicaSet"] {
                assert_eq!(document(&cluster, &key("Deployment", "web"))["spec"]["replicas"], replicas);
            }
        }
    }
}

#[test]
fn pods_that_no_spec_would_keep_stay_until_the_stand_in_is_changed() {
    let mut original = one_of_each();
    set(&mut original, &key("StatefulSet", "db"), "spec.replicas", "4");
    let mut documents = dump(&original, &NODES_AND_PODS);
    documents.retain(|pod| pod["metadata"]["name"] != "db-1");
    for (prefix, label) in [
        ("web", "pod-template-hash"),
        ("db", "controller-revision-hash"),
        ("agent", "controller-revision-hash"),
    ] {
        let is_own = |pod: &&mut Value| pod["metadata"]["name"].as_str().unwrap().starts_with(prefix);
        let metadata = &mut documents.iter_mut().find(is_own).unwrap()["metadata"];
        metadata["labels"][label] = if prefix == "db" { "db-old" } else { "old" }.into();
        metadata["creationTimestamp"] = "2025-01-01T00:00:00Z".into();
        if prefix == "web" {
            metadata["ownerReferences"][0]["name"] = "web-old".into();
        }
    }
    let names = |cluster: &Cluster| Vec::from_iter(cluster.pods().map(|pod| pod.key.name.clone()));
    let mut cluster = shared(&joined(Cluster::new(), documents));
    assert_eq!(names(&cluster), Vec::from_iter(names(&original).into_iter().filter(|name| name != "db-1")));
    let old = |cluster: &Cluster| {
        cluster.pods().filter(|pod| pod.pod.meta.labels.values().any(|value| value.ends_with("old"))).count()
    };
    assert_eq!(old(&cluster), 3);
    for (kind, name) in [WORKLOADS[0], WORKLOADS[2], WORKLOADS[3]] {
        set(&mut cluster, &key(kind, name), "spec.revisionHistoryLimit", "3");
    }
    assert_eq!((old(&cluster), running(&cluster, "db")), (0, 4));
}

#[test]
fn a_lone_pending_pod_is_kept_though_its_node_is_not_there() {
    let original = cluster(&[node("a", 0), workload("DaemonSet", "agent", "", "")]);
    assert_eq!(pods(&imported(&original, &["Pod"])), pods(&original));
}

#[test]
fn what_is_imported_later_takes_the_place_of_a_guess() {
    let original = one_of_each();
    let (mut first, mut later) = (dump(&original, &["Node"]), Vec::new());
    for (place, pod) in dump(&original, &["Pod"]).into_iter().enumerate() {
        if place % 2 == 0 { first.push(pod) } else { later.push(pod) }
    }
    let mut cluster = joined(joined(Cluster::new(), first), later);
    assert_eq!(pods(&cluster), pods(&original));
    for kind in ["Deployment", "StatefulSet", "DaemonSet", "Job", "ReplicaSet", "ControllerRevision"] {
        cluster = joined(cluster, dump(&original, &[kind]));
        assert_eq!(pods(&cluster), pods(&original), "{kind}");
        assert!(cluster.list(kind, None).iter().all(|object| object.origin() == Origin::Dumped), "{kind}");
    }
}

#[test]
fn a_stateful_sets_claims_become_its_templates() {
    let class = "---\n{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}, provisioner: disk.example.com}\n";
    let claims = "replicas: 2, volumeClaimTemplates: [{metadata: {name: data},
        spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}],";
    let original = cluster(&[node("a", 8), class.into(), workload("StatefulSet", "db", claims, "")]);
    let mut cluster =
        imported(&original, &["Node", "Pod", "StorageClass", "PersistentVolume", "PersistentVolumeClaim"]);
    set(&mut cluster, &key("StatefulSet", "db"), "spec.replicas", "3");
    let claim = document(&cluster, &Key::claim("default", "data-db-2"));
    assert_eq!(
        (running(&cluster, "db"), &claim["spec"]["resources"]["requests"]["storage"]),
        (3, &json!("5Gi"))
    );
    assert!(document(&cluster, &key("StatefulSet", "db"))["spec"]["template"]["spec"]["volumes"].is_null());
}

#[test]
fn the_pods_of_an_owner_that_is_not_simulated_stay_and_get_no_stand_in() {
    let owners =
        [("v1", "Node"), ("apps.kruise.io/v1beta1", "StatefulSet"), ("argoproj.io/v1alpha1", "Workflow")];
    let mut documents = values(&node("a", 8));
    for (number, (version, kind)) in owners.into_iter().enumerate() {
        let mut pod = values(&pod(&format!("a-{number}"), 1, "nodeName: a,")).remove(0);
        pod["metadata"]["uid"] = format!("pod-{number}").into();
        pod["metadata"]["ownerReferences"] =
            json!([{"apiVersion": version, "kind": kind, "name": "a", "uid": "other", "controller": true}]);
        documents.push(pod);
    }
    let mut cluster = joined(Cluster::new(), documents);
    (0..3)
        .for_each(|number| set(&mut cluster, &key("Pod", &format!("a-{number}")), "metadata.labels.x", "z"));
    assert_eq!((running(&cluster, "a-"), cluster.keys("StatefulSet", None).len()), (3, 0));
}

#[test]
fn each_workload_costs_no_more_as_there_are_more() {
    let cost = |count: usize| {
        let mut texts = vec![node("a", 999).replace("'110'", "'999'")];
        for (kind, name) in WORKLOADS {
            texts.extend((0..count).map(|number| workload(kind, &format!("{name}{number}"), "", "")));
        }
        let documents = dump(&cluster(&texts), &NODES_AND_PODS);
        let objects = documents.into_iter().map(|it| manifest::admit(it, Mode::Snapshot).unwrap()).collect();
        let work = async {
            let cluster = Cluster::new().joined_by(objects).await.unwrap();
            assert_eq!(cluster.keys("Deployment", None).len(), count);
            budget::spent()
        };
        block_on(budget::Budget::for_input(1 << 20).run(work)).unwrap()
    };
    let (few, many) = (cost(10), cost(100));
    assert!(many < 12 * few, "{few} {many}");
}
