use cluster::{Loss, Notice};
use expect_test::expect;
use futures_lite::future::block_on;

use crate::lab::*;

fn runaway(kind: &str, loss: Loss) -> [Notice; 1] {
    [Notice::Runaway { workload: key(kind, "web"), node: "a".into(), loss }]
}

#[test]
fn a_workload_whose_pods_are_all_rejected_is_stopped_until_its_node_changes() {
    for kind in ["Deployment", "StatefulSet"] {
        let mut cluster =
            cluster(&[node("a", 4), workload(kind, "web", "", "nodeName: a, nodeSelector: {disk: ssd},")]);
        block_on(cluster.advance(100));
        assert_eq!(cluster.notices(), runaway(kind, Loss::Rejected { reason: "NodeAffinity".into() }));
        assert!((1..=5).contains(&cluster.pods().count()));
        set(&mut cluster, &key("Node", "a"), "metadata.labels.disk", "ssd");
        assert_eq!((cluster.notices().len(), cluster.pods().filter(|pod| pod.ready).count()), (0, 1));
    }
}

#[test]
fn a_cycle_of_evictions_goes_on_for_a_while_and_not_for_ever() {
    let tainted = node("a", 4).replace("status:", "spec: {taints: [{key: k, effect: NoExecute}]}, status:");
    let tolerating = |seconds| {
        workload(
            "Deployment",
            "web",
            "",
            &format!("tolerations: [{{key: k, tolerationSeconds: {seconds}, effect: NoExecute}}],"),
        )
    };
    assert_eq!(cluster(&[tainted.clone(), tolerating(0)]).notices(), runaway("Deployment", Loss::Evicted));
    let mut cluster = cluster(&[tainted, tolerating(10)]);
    for _ in 0..3 {
        block_on(cluster.advance(1000));
        assert_eq!((cluster.notices().len(), cluster.pods().count()), (0, 1));
    }
    block_on(cluster.advance(u64::MAX));
    assert_eq!(cluster.notices(), runaway("Deployment", Loss::Evicted));
}

#[test]
fn evicting_many_pods_at_once_is_no_runaway() {
    let mut cluster = cluster(&[node("a", 20), workload("Deployment", "web", "replicas: 20,", "")]);
    set(&mut cluster, &key("Node", "a"), "spec.taints", "[{key: k, effect: NoExecute}]");
    assert_eq!((cluster.notices().len(), cluster.pods().count()), (0, 20));
}

#[test]
fn workloads_stop_at_the_limit_of_pods_and_go_on_when_there_is_room() {
    let mut cluster =
        cluster(&["api", "web"].map(|name| workload("Deployment", name, "replicas: 5001,", "")));
    assert_eq!(cluster.pods().count(), 10_000);
    expect![[r#"[PodLimit { workload: Key { kind: Deployment, namespace: "default", name: "web" } }]"#]]
        .assert_eq(&format!("{:?}", cluster.notices()));
    set(&mut cluster, &key("Deployment", "api"), "spec.replicas", "4998");
    assert_eq!((cluster.notices().len(), cluster.pods().count()), (0, 9_999));
}
