use cluster::Cluster;
use expect_test::expect;
use futures_lite::future::block_on;

use crate::lab::*;

fn taints(cluster: &Cluster, node: &str) -> Vec<String> {
    cluster.snapshot().node(node).unwrap().node.taints.iter().map(ToString::to_string).collect()
}

#[test]
fn a_silent_node_loses_its_pods_after_350_seconds() {
    let kinds = [("Deployment", "web"), ("StatefulSet", "db"), ("DaemonSet", "agent")];
    let mut cluster = cluster(&[node("a", 8)]);
    create(&mut cluster, &kinds.map(|(kind, name)| workload(kind, name, "", "")));
    create(&mut cluster, &[node("b", 8)]);
    cluster.set_power("a", false).unwrap();
    block_on(cluster.advance(49));
    assert!(taints(&cluster, "a").is_empty());
    block_on(cluster.advance(1));
    assert_eq!(
        taints(&cluster, "a"),
        ["node.kubernetes.io/unreachable:NoSchedule", "node.kubernetes.io/unreachable:NoExecute"]
    );
    check_pods(
        &cluster,
        expect![[r#"
        agent-p5542 b Running
        agent-zcpfk a Running unready
        db-0 a Running unready until 350
        web-598fcc8777-zxcj6 a Running unready until 350
    "#]],
    );
    block_on(cluster.advance(300));
    check_pods(
        &cluster,
        expect![[r#"
        agent-p5542 b Running
        agent-zcpfk a Running unready
        db-0 a Running terminating
        web-598fcc8777-bdp2j b Running
        web-598fcc8777-zxcj6 a Running terminating
    "#]],
    );
    cluster.set_power("a", true).unwrap();
    block_on(cluster.settle());
    assert!(taints(&cluster, "a").is_empty());
    check_pods(
        &cluster,
        expect![[r#"
        agent-p5542 b Running
        agent-zcpfk a Running
        db-0 a Running
        web-598fcc8777-bdp2j b Running
    "#]],
    );
}

#[test]
fn nothing_is_evicted_while_every_node_is_down() {
    let mut cluster = cluster(&[node("a", 8), pod("web", 1, "")]);
    cluster.set_power("a", false).unwrap();
    block_on(cluster.advance(1000));
    assert_eq!(taints(&cluster, "a"), ["node.kubernetes.io/unreachable:NoSchedule"]);
    create(&mut cluster, &[node("b", 8)]);
    check_pods(
        &cluster,
        expect![[r#"
        web a Running unready until 1300
    "#]],
    );
}

#[test]
fn taints_follow_conditions() {
    let (mut cluster, a) = (cluster(&[node("a", 8), node("b", 8)]), key("Node", "a"));
    set(
        &mut cluster,
        &a,
        "status.conditions",
        "[{type: Ready, status: 'False'}, {type: DiskPressure, status: 'True'}]",
    );
    expect![[r#"
        [
            "node.kubernetes.io/not-ready:NoSchedule",
            "node.kubernetes.io/disk-pressure:NoSchedule",
            "node.kubernetes.io/not-ready:NoExecute",
        ]
    "#]]
    .assert_debug_eq(&taints(&cluster, "a"));
    set(&mut cluster, &a, "status.conditions", "[]");
    assert!(taints(&cluster, "a").is_empty());
    set(&mut cluster, &a, "spec.taints", "[{key: node.kubernetes.io/not-ready, effect: NoExecute}]");
    assert_eq!(taints(&cluster, "a").len(), 1);
    block_on(cluster.advance(5));
    assert!(taints(&cluster, "a").is_empty());
}
