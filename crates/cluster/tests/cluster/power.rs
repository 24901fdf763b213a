use cluster::{Cluster, DeleteOptions, DepartureCause, Tolerance};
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
    block_on(cluster.advance(10));
    check_pods(
        &cluster,
        expect![[r#"
        web a Running unready until 1310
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
    assert_eq!(taints(&cluster, "a").len(), 2);
    block_on(cluster.advance(5));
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

/// Nodes `a0`, `a1` and so on for the zone `a`.
fn zones(sizes: &[(&str, usize)]) -> Cluster {
    let in_zone = |zone: &str, number| {
        let labels = format!("labels: {{topology.kubernetes.io/zone: {zone}, ");
        node(&format!("{zone}{number}"), 8).replace("labels: {", &labels)
    };
    let nodes = sizes.iter().flat_map(|&(zone, size)| (0..size).map(move |number| in_zone(zone, number)));
    cluster(&nodes.collect::<Vec<_>>())
}

fn switch_off(cluster: &mut Cluster, zone: &str, count: usize) {
    (0..count).for_each(|number| cluster.set_power(&format!("{zone}{number}"), false).unwrap());
}

/// The times at which nodes get a `NoExecute` taint, in the next `seconds`.
fn taint_times(cluster: &mut Cluster, seconds: u64) -> Vec<u64> {
    let evicting = |cluster: &Cluster| {
        let taints = cluster.snapshot().nodes().iter().flat_map(|info| &info.node.taints);
        taints.filter(|taint| taint.effect == manifest::Effect::NoExecute).count()
    };
    let mut times = Vec::new();
    for _ in 0..seconds {
        let before = evicting(cluster);
        block_on(cluster.advance(1));
        times.extend((before..evicting(cluster)).map(|_| cluster.now()));
    }
    times
}

fn report(cluster: &mut Cluster, node: &str, ready: &str) {
    set(cluster, &key("Node", node), "status.conditions", &format!("[{{type: Ready, status: '{ready}'}}]"));
}

#[test]
fn each_zone_is_tainted_at_the_pace_that_its_health_allows() {
    let times = |sizes: &[(&str, usize)], off: &[(&str, usize)]| {
        let mut cluster = zones(sizes);
        off.iter().for_each(|&(zone, count)| switch_off(&mut cluster, zone, count));
        taint_times(&mut cluster, 260)
    };
    assert_eq!(times(&[("a", 3)], &[("a", 2)]), [50, 60], "two nodes are never too many");
    assert_eq!(times(&[("a", 6)], &[("a", 3)]), [50, 60, 70], "under 55%");
    assert_eq!(times(&[("a", 4)], &[("a", 3)]), [0; 0], "most of a small zone");
    assert_eq!(times(&[("a", 20)], &[("a", 11)]), [0; 0], "exactly 55%");
    assert_eq!(times(&[("a", 50)], &[("a", 30)]), [0; 0], "the largest small zone");
    assert_eq!(times(&[("a", 51)], &[("a", 30)]), [50, 150, 250], "most of a large zone");
    assert_eq!(times(&[("a", 3), ("b", 1)], &[("a", 3)]), [50, 60, 70], "a whole zone");
    assert_eq!(times(&[("a", 3), ("b", 3)], &[("a", 2), ("b", 2)]), [50, 50, 60, 60], "zones apart");
    assert_eq!(times(&[("a", 3), ("b", 1)], &[("a", 3), ("b", 1)]), [0; 0], "every zone");
}

#[test]
fn nodes_that_fall_silent_within_one_look_are_judged_together() {
    for (gap, expected) in [(1, &[][..]), (2, &[]), (7, &[50, 60])] {
        let mut cluster = zones(&[("a", 4)]);
        for node in ["a0", "a1", "a2"] {
            cluster.set_power(node, false).unwrap();
            block_on(cluster.advance(gap));
        }
        assert_eq!(taint_times(&mut cluster, 100), expected, "{gap}");
    }
}

#[test]
fn an_excluded_node_does_not_count_toward_the_health_of_its_zone() {
    let mut cluster = zones(&[("a", 4)]);
    set(
        &mut cluster,
        &key("Node", "a0"),
        "metadata.labels",
        "{topology.kubernetes.io/zone: a, node.kubernetes.io/exclude-disruption: ''}",
    );
    switch_off(&mut cluster, "a", 3);
    assert_eq!(taint_times(&mut cluster, 100), [50, 60, 70]);
}

#[test]
fn a_zone_that_stops_keeps_its_taints_and_goes_on_after_a_full_wait() {
    let mut cluster = zones(&[("a", 5)]);
    ["a0", "a1"].iter().for_each(|node| report(&mut cluster, node, "False"));
    assert_eq!(taint_times(&mut cluster, 30), [5, 15]);
    report(&mut cluster, "a2", "False");
    assert_eq!(taint_times(&mut cluster, 30), [0; 0]);
    report(&mut cluster, "a1", "Unknown");
    assert_eq!(taints(&cluster, "a1")[1], "node.kubernetes.io/unreachable:NoExecute");
    report(&mut cluster, "a0", "True");
    assert_eq!(taint_times(&mut cluster, 30), [70]);
}

#[test]
fn nodes_that_report_trouble_together_are_judged_together() {
    let mut cluster = zones(&[("a", 4)]);
    ["a0", "a1", "a2"].iter().for_each(|node| report(&mut cluster, node, "False"));
    assert_eq!(taint_times(&mut cluster, 100), [0; 0]);
}

#[test]
fn pods_stay_ready_on_a_node_that_itself_says_it_is_not() {
    let mut cluster = cluster(&[node("a", 8), node("b", 8), pod("web", 1, "nodeName: a,")]);
    report(&mut cluster, "a", "False");
    block_on(cluster.advance(10));
    check_pods(
        &cluster,
        expect![[r#"
        web a Running until 305
    "#]],
    );
    report(&mut cluster, "a", "True");
    block_on(cluster.advance(600));
    check_pods(
        &cluster,
        expect![[r#"
        web a Running
    "#]],
    );
}

fn stuck_database() -> Cluster {
    let mut cluster = cluster(&[node("a", 8), node("b", 8), workload("StatefulSet", "db", "", "")]);
    cluster.set_power("a", false).unwrap();
    block_on(cluster.advance(405));
    cluster
}

fn home(cluster: &Cluster, pod: &str) -> Option<String> {
    cluster.pod(&key("Pod", pod))?.node.clone()
}

#[test]
fn the_out_of_service_taint_frees_the_pods_of_a_node_that_is_down() {
    for effect in ["NoExecute", "NoSchedule"] {
        let mut cluster = stuck_database();
        let taints =
            format!("[{{key: node.kubernetes.io/out-of-service, value: nodeshutdown, effect: {effect}}}]");
        set(&mut cluster, &key("Node", "a"), "spec.taints", &taints);
        assert_eq!(home(&cluster, "db-0").unwrap(), "a");
        block_on(cluster.advance(15));
        assert_eq!(home(&cluster, "db-0").unwrap(), "b");
    }
}

#[test]
fn the_out_of_service_taint_forces_nothing_while_the_node_is_ready() {
    let mut cluster = cluster(&[node("a", 8), node("b", 8), workload("StatefulSet", "db", "", "")]);
    cluster.set_power("a", false).unwrap();
    set(
        &mut cluster,
        &key("Node", "a"),
        "spec.taints",
        "[{key: node.kubernetes.io/out-of-service, effect: NoExecute}]",
    );
    block_on(cluster.advance(49));
    assert_eq!(home(&cluster, "db-0").unwrap(), "a");
    block_on(cluster.advance(11));
    assert_eq!(home(&cluster, "db-0").unwrap(), "b");
}

#[test]
fn a_terminating_pod_outlasts_its_deleted_node_by_a_minute() {
    let mut cluster = stuck_database();
    cluster.delete(&key("Node", "a"), DeleteOptions::default()).unwrap();
    block_on(cluster.advance(59));
    assert_eq!(home(&cluster, "db-0").unwrap(), "a");
    block_on(cluster.advance(1));
    assert_eq!(home(&cluster, "db-0").unwrap(), "b");
}

#[test]
fn a_second_taint_cuts_a_countdown_short_only_if_it_is_not_tolerated() {
    let tolerating = |name, short: &str| {
        let long = "{key: long, operator: Exists, effect: NoExecute, tolerationSeconds: 25}";
        pod(name, 1, &format!("tolerations: [{long}, {short}],"))
    };
    let short = |seconds| {
        format!("{{key: short, operator: Exists, effect: NoExecute, tolerationSeconds: {seconds}}}")
    };
    let pods = [tolerating("two", &short(2)), tolerating("zero", &short(0)), tolerating("none", "")];
    let (mut cluster, a) = (cluster(&[node("a", 8), pods.concat()]), key("Node", "a"));
    set(&mut cluster, &a, "spec.taints", "[{key: long, effect: NoExecute}]");
    block_on(cluster.advance(3));
    set(&mut cluster, &a, "spec.taints", "[{key: short, effect: NoExecute}, {key: long, effect: NoExecute}]");
    check_events(
        &cluster,
        &key("Pod", "none"),
        expect![[r#"
        default-scheduler x1 Scheduled: Successfully assigned default/none to a
        kubelet x1 Pulled: Container image "nginx" already present on machine
        kubelet x1 Created: Created container: app
        kubelet x1 Started: Started container app
        taint-eviction-controller x1 TaintManagerEviction: Cancelling deletion of Pod default/none
        taint-eviction-controller x1 TaintManagerEviction: Marking for deletion Pod default/none
        kubelet x1 Killing: Stopping container app
    "#]],
    );
    block_on(cluster.advance(30));
    let gone = cluster.departures().map(|gone| match &gone.cause {
        DepartureCause::Taint(taint, tolerance) => (&*gone.key.name, gone.at, &*taint.key, *tolerance),
        other => panic!("{other:?}"),
    });
    let (missing, ran_out) = (Tolerance::Missing, Tolerance::RanOut);
    assert_eq!(
        gone.collect::<Vec<_>>(),
        [("none", 3, "short", missing), ("two", 25, "long", ran_out), ("zero", 25, "long", ran_out)]
    );
}
