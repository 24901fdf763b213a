use cluster::Outcome;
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

/// A pod with these `resources`, where `pod` asks only for whole CPUs.
fn sized(name: &str, resources: &str, spec: &str) -> String {
    pod(name, 0, spec).replace("{requests: {cpu: '0'}}", resources)
}

const CRITICAL: &str = "nodeName: a, priorityClassName: system-node-critical,";

#[test]
fn a_critical_pod_has_the_kubelet_evict_no_more_than_it_must() {
    let cluster = cluster(&[
        node("a", 1),
        sized("burst", "{requests: {cpu: 100m}}", ""),
        sized("guar", "{limits: {cpu: 900m, memory: 1Gi}}", ""),
        sized("crit", "{requests: {cpu: 900m}}", CRITICAL),
        pod("huge", 9, CRITICAL),
        pod("sel", 9, &format!("{CRITICAL} nodeSelector: {{x: z}},")),
    ]);
    check_pods(
        &cluster,
        expect![[r#"
        burst a Running
        crit a Running
        guar a Failed MadeRoom
        huge a Failed UnexpectedAdmissionError: Unexpected error while attempting to recover from admission failure: preemption: error finding a set of pods to preempt: no set of running pods found to reclaim resources: [(res: cpu, q: 8900), ]
        sel a Failed NodeAffinity: Predicate NodeAffinity failed: node(s) didn't match Pod's node affinity/selector
    "#]],
    );
    let status = &document(&cluster, &key("Pod", "guar"))["status"];
    assert_eq!(
        [&status["reason"], &status["conditions"][0]["reason"]],
        ["Preempting", "TerminationByKubelet"]
    );
}

#[test]
fn a_kubelet_weighs_every_lacking_resource_and_spares_its_equals() {
    let cluster = cluster(&[
        node("a", 4),
        sized("peer", "{requests: {cpu: 1, memory: 1Gi}}", CRITICAL),
        sized("cpu", "{requests: {cpu: 1}}", ""),
        sized("memory", "{requests: {memory: 1Gi}}", ""),
        sized("both", "{requests: {cpu: 1, memory: 2Gi}}", ""),
        sized("larger", "{requests: {cpu: 1, memory: 4Gi}}", ""),
        sized("new", "{requests: {cpu: 1, memory: 1Gi}}", CRITICAL),
    ]);
    let failed: Vec<_> = cluster.pods().filter(|pod| !pod.is_active()).map(|pod| &*pod.key.name).collect();
    assert_eq!(failed, ["both"]);
}

#[test]
fn pressure_keeps_pods_out_by_its_kind_and_their_class() {
    let admitted = |pressures: &[&str]| {
        let mut cluster = cluster(&[node("a", 8), pod("earlier", 1, "")]);
        let conditions: String =
            pressures.iter().map(|kind| format!("{{type: {kind}, status: 'True'}},")).collect();
        set(&mut cluster, &key("Node", "a"), "status.conditions", &format!("[{conditions}]"));
        let pods = [
            pod("best-effort", 0, "nodeName: a,"),
            pod("burstable", 1, "nodeName: a,"),
            pod("tolerant", 0, "tolerations: [{operator: Exists}],"),
            pod("critical", 0, CRITICAL),
        ];
        create(&mut cluster, &pods);
        for rejected in cluster.pods().filter(|pod| !pod.ready) {
            let status = &document(&cluster, &rejected.key)["status"];
            let message = format!("Pod was rejected: The node had condition: [{}]. ", pressures.join(" "));
            assert_eq!(
                [&status["phase"], &status["reason"], &status["message"]],
                ["Failed", "Evicted", &message]
            );
        }
        cluster.pods().filter(|pod| pod.ready).map(|pod| &*pod.key.name).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(admitted(&["MemoryPressure"]), "burstable critical earlier tolerant");
    for pressures in [&["DiskPressure"][..], &["PIDPressure"], &["MemoryPressure", "DiskPressure"]] {
        assert_eq!(admitted(pressures), "critical earlier");
    }
    assert_eq!(admitted(&["NetworkUnavailable"]), "best-effort burstable critical earlier tolerant");
}

#[test]
fn a_scheduled_pod_is_admitted_too_and_keeps_its_decision() {
    let cluster = cluster(&[node("a", 4), pod("win", 1, "os: {name: windows},")]);
    let win = key("Pod", "win");
    assert_eq!(cluster.pod(&win).unwrap().outcome(), Some(&Outcome::Placed { node: "a".into(), tied: 0 }));
    check_pods(
        &cluster,
        expect![[r#"
        win a Failed PodOSNotSupported: Failed to admit pod as the OS field doesn't match node OS
    "#]],
    );
    check_events(
        &cluster,
        &win,
        expect![[r#"
        default-scheduler x1 Scheduled: Successfully assigned default/win to a
        kubelet x1 PodOSNotSupported: Failed to admit pod as the OS field doesn't match node OS
    "#]],
    );
}

#[test]
fn a_kubelet_does_not_count_the_room_of_a_nominated_pod() {
    let mut cluster = cluster(&[node("a", 4), pod("victim", 2, "")]);
    cluster.set_power("a", false).unwrap();
    create(&mut cluster, &[pod("vip", 4, "priorityClassName: system-cluster-critical,")]);
    cluster.set_power("a", true).unwrap();
    create(&mut cluster, &[pod("named", 2, "nodeName: a,")]);
    assert!(!cluster.pod(&key("Pod", "named")).is_some_and(|pod| pod.was_turned_away()));
}

#[test]
fn a_kubelet_that_starts_admits_its_pods_again_oldest_first() {
    let (mut cluster, a) = (cluster(&[node("a", 8)]), key("Node", "a"));
    set(&mut cluster, &a, "metadata.labels.d", "ssd");
    let pods = [
        pod("picky", 1, "nodeSelector: {d: ssd},"),
        pod("z-older", 2, ""),
        pod("newer", 2, ""),
        pod("small", 1, ""),
        pod("once", 0, "restartPolicy: Never,"),
    ];
    create(&mut cluster, &pods);
    set(&mut cluster, &a, "metadata.labels.d", "hdd");
    set(&mut cluster, &a, "status.allocatable.cpu", "'3'");
    assert!(cluster.pods().all(|pod| pod.ready));
    cluster.set_power("a", false).unwrap();
    block_on(cluster.advance(60));
    cluster.set_power("a", true).unwrap();
    block_on(cluster.settle());
    check_pods(
        &cluster,
        expect![[r#"
        newer a Failed OutOfcpu: Node didn't have enough resource: cpu, requested: 2000, used: 2000, capacity: 3000
        once a Failed NodeRestarted
        picky a Failed NodeAffinity: Predicate NodeAffinity failed: node(s) didn't match Pod's node affinity/selector
        small a Running
        z-older a Running
    "#]],
    );
}

#[test]
fn a_pod_fails_at_its_deadline_if_its_kubelet_is_there() {
    let limited = |name: &str| pod(name, 1, &format!("nodeName: {name}, activeDeadlineSeconds: 30,"));
    let mut cluster = cluster(&[node("a", 1), node("b", 1), limited("a"), limited("b"), pod("next", 1, "")]);
    cluster.set_power("b", false).unwrap();
    block_on(cluster.advance(29));
    assert_eq!(cluster.pod(&key("Pod", "next")).unwrap().node, None);
    block_on(cluster.advance(1));
    check_pods(
        &cluster,
        expect![[r#"
        a a Failed DeadlineExceeded
        b b Running
        next a Running
    "#]],
    );
    cluster.set_power("b", true).unwrap();
    block_on(cluster.settle());
    assert_eq!(document(&cluster, &key("Pod", "b"))["status"]["reason"], "DeadlineExceeded");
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
