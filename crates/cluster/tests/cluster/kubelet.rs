use expect_test::expect;
use futures_lite::future::block_on;

use crate::lab::*;

#[test]
fn a_pod_that_names_its_node_is_still_checked() {
    let mut cluster = cluster(&[node("a", 4), node("tainted", 4)]);
    set(
        &mut cluster,
        &key("Node", "a"),
        "spec",
        "{unschedulable: true, taints: [{key: k, effect: NoSchedule}]}",
    );
    set(&mut cluster, &key("Node", "tainted"), "spec.taints", "[{key: k, effect: NoExecute}]");
    let on_port = |name| {
        pod(name, 1, "nodeName: a,").replace("image:", "ports: [{containerPort: 80, hostPort: 80}], image:")
    };
    create(
        &mut cluster,
        &[
            on_port("fine"),
            on_port("port"),
            pod("big", 5, "nodeName: a,"),
            pod("picky", 1, "nodeName: a, nodeSelector: {disk: ssd},"),
            pod("windows", 1, "nodeName: a, os: {name: windows},"),
            pod("intolerant", 1, "nodeName: tainted,"),
        ],
    );
    check_pods(
        &cluster,
        expect![[r#"
        big a Failed OutOfcpu: Node didn't have enough resource: cpu, requested: 5000, used: 1000, capacity: 4000
        fine a Running
        picky a Failed NodeAffinity: Predicate NodeAffinity failed: node(s) didn't match Pod's node affinity/selector
        port a Failed NodePorts: Predicate NodePorts failed: node(s) didn't have free ports for the requested pod ports
        windows a Failed PodOSNotSupported: Failed to admit pod as the OS field doesn't match node OS
    "#]],
    );
    check_events(
        &cluster,
        &key("Pod", "intolerant"),
        expect![[r#"
        kubelet x1 TaintToleration: Predicate TaintToleration failed: node(s) had taints that the pod didn't tolerate
        taint-eviction-controller x1 TaintManagerEviction: Marking for deletion Pod default/intolerant
    "#]],
    );
    expect![[r#"
        message: 'Pod was rejected: Node didn''t have enough resource: cpu, requested: 5000,
          used: 1000, capacity: 4000'
        phase: Failed
        qosClass: Burstable
        reason: OutOfcpu
        startTime: "2026-01-01T00:00:00Z"
    "#]]
    .assert_eq(&manifest::to_yaml(&document(&cluster, &key("Pod", "big"))["status"]));
}

#[test]
fn a_critical_pod_has_the_kubelet_make_room() {
    let critical = |name, cpu| pod(name, cpu, "nodeName: a, priorityClassName: system-node-critical,");
    let cluster = cluster(&[
        node("a", 4),
        pod("large", 3, ""),
        pod("small", 1, ""),
        critical("dns", 1),
        critical("vast", 5),
    ]);
    check_pods(
        &cluster,
        expect![[r#"
        dns a Running
        large a Running
        small a Failed
        vast a Failed OutOfcpu: Node didn't have enough resource: cpu, requested: 5000, used: 4000, capacity: 4000
    "#]],
    );
}

#[test]
fn a_missing_node_has_a_minute_to_appear() {
    let mut cluster = cluster(&[
        pod("first", 1, "nodeName: late,"),
        pod("second", 1, "nodeName: late,"),
        pod("lost", 1, "nodeName: never,"),
    ]);
    block_on(cluster.advance(59));
    create(&mut cluster, &[node("late", 1)]);
    assert!(cluster.contains(&key("Pod", "lost")));
    block_on(cluster.advance(1));
    check_pods(
        &cluster,
        expect![[r#"
        first late Running
        second late Failed OutOfcpu: Node didn't have enough resource: cpu, requested: 1000, used: 1000, capacity: 1000
    "#]],
    );
    assert_eq!(cluster.next_deadline(), None);
}

#[test]
fn a_running_pod_has_the_status_and_events_of_a_real_one() {
    let cluster = cluster(&[node("a", 4), pod("web", 1, "")]);
    expect![[r#"
        conditions:
        - lastProbeTime: null
          lastTransitionTime: "2026-01-01T00:00:00Z"
          observedGeneration: 1
          status: "True"
          type: PodReadyToStartContainers
        - lastProbeTime: null
          lastTransitionTime: "2026-01-01T00:00:00Z"
          observedGeneration: 1
          status: "True"
          type: Initialized
        - lastProbeTime: null
          lastTransitionTime: "2026-01-01T00:00:00Z"
          observedGeneration: 1
          status: "True"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: "2026-01-01T00:00:00Z"
          observedGeneration: 1
          status: "True"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2026-01-01T00:00:00Z"
          observedGeneration: 1
          status: "True"
          type: PodScheduled
        containerStatuses:
        - containerID: containerd://8f5af2cc4f32c8eec804236e0b1f288bf34936619b52e9cb7c201e238f2eea5a
          image: nginx
          imageID: nginx@sha256:c71a1b399d2709238315f662b8c5f0138a79ecac1741346094037f4173c63224
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          started: true
          state:
            running:
              startedAt: "2026-01-01T00:00:00Z"
        hostIP: 192.168.0.10
        hostIPs:
        - ip: 192.168.0.10
        observedGeneration: 1
        phase: Running
        podIP: 10.244.0.2
        podIPs:
        - ip: 10.244.0.2
        qosClass: Burstable
        startTime: "2026-01-01T00:00:00Z"
    "#]]
    .assert_eq(&manifest::to_yaml(&document(&cluster, &key("Pod", "web"))["status"]));
    check_events(
        &cluster,
        &key("Pod", "web"),
        expect![[r#"
        default-scheduler x1 Scheduled: Successfully assigned default/web to a
        kubelet x1 Pulled: Container image "nginx" already present on machine
        kubelet x1 Created: Created container: app
        kubelet x1 Started: Started container app
    "#]],
    );
}
