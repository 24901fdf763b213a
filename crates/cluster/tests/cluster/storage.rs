//! Volumes that a cluster starts with, and quotas on nodes that fail.

use cluster::{Cluster, Denial, Key, Notice};
use expect_test::expect;
use futures_lite::future::block_on;
use manifest::Mode;

use crate::lab::{check_pods, cluster, document, key, node, pod, values, workload};

const WANTED: &str = "accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}";

fn object(kind: &str, name: &str, rest: &str) -> String {
    let version = manifest::ResourceType::by_kind(kind).unwrap().api_version;
    format!("---\n{{apiVersion: {version}, kind: {kind}, metadata: {{name: {name}}}, {rest}}}\n")
}

fn volume(name: &str, more: &str) -> String {
    let spec = "accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /data}";
    object("PersistentVolume", name, &format!("spec: {{{more} {spec}}}"))
}

fn claim(name: &str, more: &str) -> String {
    object("PersistentVolumeClaim", name, &format!("spec: {{{more} {WANTED}}}"))
}

fn mount(claim: &str) -> String {
    format!("volumes: [{{name: data, persistentVolumeClaim: {{claimName: {claim}}}}}],")
}

#[test]
fn written_claims_are_bound_before_their_pods_are_placed_and_volumes_are_made_after() {
    let texts = [
        node("n1", 4),
        pod("paired", 1, &mount("paired")),
        pod("matched", 1, &mount("matched")),
        pod("made", 1, &mount("made")),
        claim("paired", "volumeName: kept,"),
        claim("matched", ""),
        claim("made", "storageClassName: quick,"),
        volume("kept", "claimRef: {namespace: default, name: paired, uid: of-another-cluster},"),
        volume("free", ""),
        object("StorageClass", "quick", "provisioner: disk.example.com"),
    ];
    let objects = values(&texts.concat()).into_iter().map(|it| manifest::admit(it, Mode::Snapshot).unwrap());
    let mut cluster = block_on(Cluster::new().joined_by(objects.collect())).unwrap();
    check_pods(
        &cluster,
        expect![[r#"
        made - Pending
        matched n1 Running
        paired n1 Running
    "#]],
    );
    block_on(cluster.settle());
    assert!(cluster.pods().all(|pod| pod.ready));
    for (claim, volume) in [("paired", "kept"), ("matched", "free")] {
        let (claim, volume) =
            (document(&cluster, &Key::claim("default", claim)), document(&cluster, &Key::volume(volume)));
        assert_eq!(claim["spec"]["volumeName"], volume["metadata"]["name"]);
        assert_eq!(claim["metadata"]["uid"], volume["spec"]["claimRef"]["uid"]);
    }
}

#[test]
fn a_pod_on_a_dead_node_holds_its_quota_only_for_its_grace_period() {
    let quota = object("ResourceQuota", "team", "spec: {hard: {pods: '1'}}");
    let mut cluster = cluster(&[node("n1", 8), node("n2", 2), quota, workload("Deployment", "web", "", "")]);
    cluster.set_power("n1", false).unwrap();
    block_on(cluster.advance(360));
    let [Notice::Refused { workload, denial: Some(Denial::QuotaExceeded { quota, shortfalls }), .. }] =
        &cluster.notices()[..]
    else {
        panic!("{:?}", cluster.notices())
    };
    assert_eq!((workload, &**quota, &*shortfalls[0].resource), (&key("Deployment", "web"), "team", "pods"));
    block_on(cluster.advance(30));
    assert_eq!(cluster.notices(), []);
    assert_eq!(cluster.pods().count(), 2);
    assert_eq!(document(&cluster, &key("ResourceQuota", "team"))["status"]["used"]["pods"], "1");
}

/// The steps that it takes to make what `texts` gives for a size.
fn steps(size: usize, texts: fn(usize) -> Vec<String>) -> u64 {
    let mut budget = budget::Budget::for_input(1 << 20);
    let work = async {
        let mut cluster = Cluster::new();
        let nodes = (0..10).map(|number| node(&format!("n{number}"), 200));
        for value in values(&nodes.chain(texts(size)).collect::<String>()) {
            cluster.create(value, Mode::Strict).unwrap();
            cluster.settle().await;
        }
        assert_eq!(cluster.pods().filter(|pod| pod.ready).count(), size);
        budget::spent()
    };
    block_on(budget.run(work)).unwrap()
}

#[test]
fn quotas_and_claims_cost_no_more_for_each_pod_as_there_are_more() {
    let under_quota = |size| {
        let quota = object("ResourceQuota", "team", "spec: {hard: {pods: '9999', cpu: '9999'}}");
        [quota].into_iter().chain((0..size).map(|number| pod(&format!("web-{number}"), 1, ""))).collect()
    };
    let with_claims = |size| {
        let claims = format!(
            "volumeClaimTemplates: [{{metadata: {{name: data}}, spec: {{storageClassName: a, {WANTED}}}}}]"
        );
        vec![
            object(
                "StorageClass",
                "a",
                "provisioner: disk.example.com, volumeBindingMode: WaitForFirstConsumer",
            ),
            object("ResourceQuota", "team", "spec: {hard: {requests.storage: 9Ti}}"),
            workload(
                "StatefulSet",
                "db",
                &format!("replicas: {size}, podManagementPolicy: Parallel, {claims},"),
                "",
            ),
        ]
    };
    for texts in [under_quota, with_claims] {
        let (small, large) = (steps(100, texts), steps(400, texts));
        assert!(10 * large < 45 * small, "{small} {large}");
    }
}
