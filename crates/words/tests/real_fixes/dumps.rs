//! The sample dumps, as an engineer on call would read them, and a dump of many nodes.

use advice::{Allowance, RootCause};
use budget::Budget;
use cluster::Key;
use expect_test::{Expect, expect};
use futures_lite::future::block_on;
use serde_json::{Value, json};

use crate::{advised, asking, imported, run, sample, stuck, told};

fn check(name: &str, expected: Expect) {
    expected.assert_eq(&told(&advised(&sample(name))));
}

#[test]
fn a_daemon_on_a_full_node() {
    check(
        "daemon-on-full-node.dump.yaml",
        expect![[r#"
            cause: The DaemonSet made this pod for tight, and that node has no room for it.
              Room on another node, or a new node, doesn't help this pod.
            fix: Create the PriorityClass `meter-priority` with the value 1000, and give it to the pod. In the trial this evicted `default/filler-55b8f9fb76-t4bnz`, whose replacement found a node. This restarts 1 running pod. The input has no PodDisruptionBudgets, so none was checked. List them first with `kubectl get pdb -A`
              Tried: the pod fits on tight. The input lacks `daemonset/meter`, so the trial used a stand-in made from its pods.
              $ kubectl create priorityclass meter-priority --value=1000
              $ kubectl patch daemonset meter -n default -p '{"spec":{"template":{"spec":{"priorityClassName":"meter-priority"}}}}'
            fix: Make room on tight by moving `default/filler-55b8f9fb76-bs6mg` off it. A pod is moved by deleting it, so that its workload makes a new one elsewhere. The input has no PodDisruptionBudgets, so none was checked. List them first with `kubectl get pdb -A`
              Tried: the pod fits on tight.
              $ kubectl cordon tight
              $ kubectl delete pod filler-55b8f9fb76-bs6mg -n default
              $ kubectl uncordon tight
        "#]],
    );
}

#[test]
fn a_device_plugin_that_matches_no_node() {
    check(
        "gpu-never-advertised.wide-dump.yaml",
        expect![[r#"
            cause: No node offers `nvidia.com/gpu`. By its name or image, `daemonset/gpu-plugin` seems to be the device plugin for it, and it has no pod on any node.
              A node offers a device only while the plugin runs on it. By its labels or taints, accel seems to have the device.
            cause: `daemonset/labeller` doesn't tolerate the taint `nvidia.com/gpu=true:NoSchedule` of accel, though it has a toleration with that key.
              If the plugin waits for a label or a driver that this DaemonSet puts on the node, correct that toleration first.
            fix: Let `daemonset/gpu-plugin` run on accel. Label accel with `example.com/has-gpu=yes`. Do this only if the label is true of that machine
              Tried: `daemonset/gpu-plugin` gets a pod on accel. Podplace can't try whether the node then offers `nvidia.com/gpu`. If it offers enough, nothing else keeps your pod from it.
              $ kubectl label node accel example.com/has-gpu=yes
            fix: Let `daemonset/labeller` run on accel. Tolerate `nvidia.com/gpu=true:NoSchedule`. This restarts 1 running pod
              Tried: `daemonset/labeller` gets a pod on accel. Podplace can't try whether that is what the device plugin for `nvidia.com/gpu` waits for.
              $ kubectl patch daemonset labeller -n default --type=json -p '[{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"effect":"NoSchedule","key":"nvidia.com/gpu","value":"true"}}]'
        "#]],
    );
}

#[test]
fn a_simulated_plugin_pod_says_nothing_of_the_hardware() {
    let mut shell = sample("gpu-never-advertised.wide-dump.yaml");
    run(&mut shell, "kubectl label node accel example.com/has-gpu=yes");
    expect![[r#"
        cause: No node offers `nvidia.com/gpu`. By its name or image, `daemonset/gpu-plugin` seems to be the device plugin for it, and in the simulation it has a pod on accel.
          The simulation can't tell whether the node then offers the device. On a real cluster, look under Allocatable in `kubectl describe node accel`.
        Podplace has no command for this that it could try.
    "#]].assert_eq(&told(&advised(&shell)));
}

#[test]
fn a_device_plugin_that_the_dump_does_not_show() {
    check(
        "gpu-never-advertised.dump.yaml",
        expect![[r#"
        cause: No node offers `nvidia.com/gpu`. Podplace sees no DaemonSet that looks like a device plugin for it.
          A node offers a device only while that plugin runs on it. Check that a node has the hardware, and look for the plugin with `kubectl get daemonsets -A`.
        Podplace has no command for this that it could try.
    "#]],
    );
}

#[test]
fn an_old_revision_holds_the_host_port() {
    check(
        "host-port-blocks-rollout.dump.yaml",
        expect![[r#"
            cause: The host port 80 on only is held by `gateway-7657d686b8-ft7qc`, a pod of the same workload from before the rollout.
              The new pod would fit once that one has gone. A rolling update may keep an old pod until a new one is ready, so each waits for the other.
            fix: Set `maxSurge: 0` and `maxUnavailable: 1`, so that an old pod leaves first. For a while, no replica may be running. The new strategy stays for later rollouts, until you set it back
              Tried: the pod fits on only. The input lacks `deployment/gateway`, so the trial used a stand-in made from its pods. If the real one is paused, nothing happens until `kubectl rollout resume`.
              $ kubectl patch deployment gateway -n default -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
            fix: Add a node like only
              Tried: the pod fits on such a node.
            fix: Remove `hostPort: 80`. This restarts 1 running pod. Clients that use that port of the node then need another way in, such as a Service
              Tried: the pod fits on only. The input lacks `deployment/gateway`, so the trial used a stand-in made from its pods. If the real one is paused, nothing happens until `kubectl rollout resume`.
              $ kubectl patch deployment gateway -n default -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","ports":[{"containerPort":80,"hostPort":null}]}]}}}}'
        "#]],
    );
}

#[test]
fn a_node_without_a_network_plugin() {
    check(
        "not-ready-without-network.dump.yaml",
        expect![[r#"
        cause: `solo` is not ready, for want of a working network plugin. The `Ready` condition says: `no network plugin is set up`. Nothing else keeps the pod away.
          Mend the node, and Kubernetes removes the taint. A toleration would only send the pod to a node that is unwell. Install the network plugin (CNI), or see why its pod isn't running there. Start with `kubectl describe node solo`.
        Podplace has no command for this that it could try.
    "#]],
    );
}

#[test]
fn a_bare_pod_evicts_no_bare_pod() {
    check(
        "pasted-describe.dump.yaml",
        expect![[r#"
        fix: Add a node like fresh
          Tried: the pod fits on such a node.
        fix: Lower the `cpu` request of the container `app` from 500m to 300m. This deletes the pod `late` and creates it again. First check what the container really uses, which Podplace can't see
          Tried: the pod fits on fresh.
          $ kubectl patch pod late -n default -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"300m"}}}]}}' --dry-run=client -o yaml | kubectl replace --force -f -
    "#]],
    );
}

#[test]
fn pods_without_their_workloads() {
    check(
        "pods-without-their-workloads.yaml",
        expect![[r#"
            fix: Tolerate `nvidia.com/gpu=present:NoSchedule`
              Tried: the pod fits on gpu-1. The input lacks `deployment/train`, so the trial used a stand-in made from its pods. If the real one is paused, nothing happens until `kubectl rollout resume`.
              $ kubectl patch deployment train -n ml -p '{"spec":{"template":{"spec":{"tolerations":[{"effect":"NoSchedule","key":"nvidia.com/gpu","value":"present"}]}}}}'
            fix: Add a node like w-1, but with `disktype=nvme`
              Tried: the pod fits on such a node.
            fix: Turn `nodeSelector` into a preference
              Tried: the pod fits on w-2. The input lacks `deployment/api`, so the trial used a stand-in made from its pods. If the real one is paused, nothing happens until `kubectl rollout resume`.
              $ kubectl patch deployment api -n shop -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"preference":{"matchExpressions":[{"key":"disktype","operator":"In","values":["nvme"]}]},"weight":100}]}},"nodeSelector":null}}}}'
        "#]],
    );
}

#[test]
fn a_quota_that_wants_requests() {
    check(
        "quota-wants-requests.wide-dump.yaml",
        expect![[r#"
            fix: State the amounts that the quota asks for, for example `requests.cpu: 100m` for the container `nginx`. First check what the container really uses, which Podplace can't see
              Tried: the pod fits on only. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
              $ kubectl patch deployment shop -n default -p '{"spec":{"template":{"spec":{"containers":[{"name":"nginx","resources":{"requests":{"cpu":"100m"}}}]}}}}'
        "#]],
    );
}

#[test]
fn a_full_node_where_the_disk_is() {
    check(
        "three-zones-with-volumes.yaml",
        expect![[r#"
            cause: The disk of the claim `data-postgres-2` can be reached only from `ip-10-0-64-19.eu-west-1.compute.internal`, `ip-10-0-65-50.eu-west-1.compute.internal`, `ip-10-0-66-81.eu-west-1.compute.internal`, `ip-10-0-74-19.eu-west-1.compute.internal`.
              Room on any other node doesn't help, because the disk can't follow the pod.
            cause: Of the pods that Podplace sees on ip-10-0-74-19.eu-west-1.compute.internal, the most `memory` is requested by `data/reports-7d9f8b6c5-x0k0q` (20Gi).
              Check whether one of these pods could ask for less, or run on another node.
            fix: Add a node like ip-10-0-74-19.eu-west-1.compute.internal
              Tried: the pod fits on such a node.
            fix: Lower the `memory` request of the container `postgres` from 12Gi to 10Gi. This restarts 2 running pods. First check what the container really uses, which Podplace can't see. The last command deletes the Pending pods, which this workload may not replace by itself
              Tried: the pod fits on ip-10-0-74-19.eu-west-1.compute.internal.
              $ kubectl patch statefulset postgres -n data -p '{"spec":{"template":{"spec":{"containers":[{"name":"postgres","resources":{"requests":{"memory":"10Gi"}}}]}}}}'
              $ kubectl delete pod postgres-2 -n data
            fix: Create the PriorityClass `postgres-priority` with the value 1000, and give it to the pod. In the trial this evicted `data/reports-7d9f8b6c5-x0k0q`, whose workload was left with fewer running pods. This restarts 2 running pods. The eviction leaves `deployment/reports` with no ready pod, at least for a while. The last command deletes the Pending pods, which this workload may not replace by itself
              Tried: the pod fits on ip-10-0-74-19.eu-west-1.compute.internal.
              $ kubectl create priorityclass postgres-priority --value=1000
              $ kubectl patch statefulset postgres -n data -p '{"spec":{"template":{"spec":{"priorityClassName":"postgres-priority"}}}}'
              $ kubectl delete pod postgres-2 -n data
        "#]],
    );
}

#[test]
fn a_selector_that_points_away_from_the_disk() {
    check(
        "volume-pinned-to-other-node.wide-dump.yaml",
        expect![[r#"
            cause: The disk of the claim `ledger` can be reached only from `small`.
              Room on any other node doesn't help, because the disk can't follow the pod.
            fix: Change `big` to `small`. This deletes the pod `selects-big` and creates it again
              Tried: the pod fits on small. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
              $ kubectl patch pod selects-big -n default -p '{"spec":{"nodeSelector":{"kubernetes.io/hostname":"small"}}}' --dry-run=client -o yaml | kubectl replace --force -f -
            fix: Turn `nodeSelector` into a preference. This deletes the pod `selects-big` and creates it again
              Tried: the pod fits on small. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
              $ kubectl patch pod selects-big -n default -p '{"spec":{"affinity":{"nodeAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"preference":{"matchExpressions":[{"key":"kubernetes.io/hostname","operator":"In","values":["big"]}]},"weight":100}]}},"nodeSelector":null}}' --dry-run=client -o yaml | kubectl replace --force -f -
        "#]],
    );
}

#[test]
fn a_pod_that_waits_for_its_victims_needs_no_fix() {
    check(
        "nominated.json",
        expect![[r#"
        cause: The pod will fit on a once the terminating pods there have gone: `default/v`.
          That usually takes no longer than their grace period. If one stays, check its finalizers and its node.
        Podplace has no command for this that it could try.
    "#]],
    );
}

/// Each node is full in its own way, or has a taint of its own, so that no two refuse the pod alike.
fn crowded(nodes: usize) -> String {
    let pod = |app: &str, number: usize, millis: usize, node: Option<String>| {
        let owner = json!({"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": app, "uid": app, "controller": true});
        let container =
            json!({"name": "app", "image": "i", "resources": {"requests": {"cpu": format!("{millis}m")}}});
        json!({
            "apiVersion": "v1", "kind": "Pod", "spec": {"nodeName": node, "priority": 0, "containers": [container]},
            "metadata": {"name": format!("{app}-{number}"), "uid": format!("{app}-{number}"), "labels": {"app": app}, "ownerReferences": [owner]},
        })
    };
    let node = |number: usize| {
        let taint =
            number.is_multiple_of(3).then(|| json!({"key": format!("team{number}"), "effect": "NoSchedule"}));
        json!({
            "apiVersion": "v1", "kind": "Node", "metadata": {"name": format!("n{number}"), "uid": format!("n{number}")},
            "spec": {"taints": Value::from_iter(taint)}, "status": {"allocatable": {"cpu": "4", "pods": "110"}},
        })
    };
    let others = (0..3 * nodes)
        .map(|it| pod(&format!("app{}", it / 3), it, 700 + it / 3, Some(format!("n{}", it / 3))));
    let items: Value = (0..nodes).map(node).chain(others).chain([pod("late", 0, 2500, None)]).collect();
    json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string()
}

#[test]
fn ten_times_the_nodes_take_no_more_trials() {
    let [small, large] = [25, 250].map(|nodes| {
        let shell = imported(&crowded(nodes));
        let work = async {
            let fixes = advice::fixes(&shell, &stuck(&shell.cluster)[0], None, None).await;
            assert!(fixes.found.len() >= 2, "{}", told(&[fixes]));
            budget::spent()
        };
        block_on(Budget::for_input(1 << 24).run(work)).unwrap()
    });
    assert!(small < large && large < 12 * small, "{small} and {large}");
}

#[test]
fn an_allowance_leaves_the_later_workloads_their_causes() {
    let node = |it| {
        format!(
            "{{apiVersion: v1, kind: Node, metadata: {{name: n{it}}}, status: {{allocatable: {{cpu: 1, pods: 1}}}}}}"
        )
    };
    let pod =
        format!("{{apiVersion: v1, kind: Pod, metadata: {{name: big, uid: u}}, spec: {{{}}}}}", asking("64"));
    let shell = imported(&Vec::from_iter((0..1000).map(node).chain([pod])).join("\n---\n"));
    let mut allowance = Allowance::default();
    let all = [(); 11].map(|()| block_on(allowance.fixes(&shell, &Key::pod("default", "big"), None)));
    assert_eq!(all.iter().position(|fixes| fixes.untried), Some(10));
    assert!(matches!(all[10].causes[..], [RootCause::TooLarge { largest: 1000, .. }]));
}
