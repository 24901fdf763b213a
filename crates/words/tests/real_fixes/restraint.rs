//! Changes that would place the pod, and that nobody should make to a real cluster.

use expect_test::expect;

use crate::{EVERYTHING, PODS, apply, asking, check, real, workload};

const CONTROL_PLANE: &str = "kubectl taint node cp node-role.kubernetes.io/control-plane:NoSchedule\n";

fn condition(node: &str, kind: &str, status: &str, reason: &str, message: &str) -> String {
    let condition = serde_json::json!({"type": kind, "status": status, "reason": reason, "message": message});
    format!(
        "kubectl patch node {node} --subresource=status -p '{{\"status\":{{\"conditions\":[{condition}]}}}}'\n"
    )
}

#[test]
fn the_control_plane_is_left_alone_while_there_are_workers() {
    let full = [CONTROL_PLANE, &workload("Deployment", "web", "replicas: 2", &asking("4"))].concat();
    check(
        &real(&["cp", "a"], &full),
        PODS,
        expect![[r#"
        fix: Add a node like a
          Tried: the pod fits on such a node.
        fix: Scale down to 1 replica
          Tried: no replica is left Pending. The input lacks `deployment/web`, so the trial used a stand-in made from its pods.
          $ kubectl scale deployment web -n default --replicas=1
    "#]],
    );
    check(
        &real(&["cp"], &[CONTROL_PLANE, &workload("Deployment", "web", "", "")].concat()),
        PODS,
        expect![[r#"
            fix: Tolerate `node-role.kubernetes.io/control-plane:NoSchedule`. The taint keeps the node for certain pods, so first check that this is one of them
              Tried: the pod fits on cp. The input may lack other pods that run on these nodes, so there may be less room than in the trial. The input lacks `deployment/web`, so the trial used a stand-in made from its pods. If the real one is paused, nothing happens until `kubectl rollout resume`.
              $ kubectl patch deployment web -n default -p '{"spec":{"template":{"spec":{"tolerations":[{"effect":"NoSchedule","key":"node-role.kubernetes.io/control-plane","operator":"Exists"}]}}}}'
            fix: Remove the taint `node-role.kubernetes.io/control-plane:NoSchedule` from cp. The taint then keeps no other pod away either
              Tried: the pod fits on cp. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
              $ kubectl taint node cp node-role.kubernetes.io/control-plane:NoSchedule-
        "#]],
    );
}

#[test]
fn a_machine_is_not_relabelled_nor_an_image_sent_to_another_processor() {
    let web = |selector| workload("Deployment", "web", "", &format!("nodeSelector: {{{selector}}}"));
    check(
        &real(&["a"], &web("topology.kubernetes.io/zone: east")),
        PODS,
        expect![[r#"
            fix: Add a node like a, but with `topology.kubernetes.io/zone=east`
              Tried: the pod fits on such a node. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
            fix: Turn `nodeSelector` into a preference
              Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial. The input lacks `deployment/web`, so the trial used a stand-in made from its pods. If the real one is paused, nothing happens until `kubectl rollout resume`.
              $ kubectl patch deployment web -n default -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"preference":{"matchExpressions":[{"key":"topology.kubernetes.io/zone","operator":"In","values":["east"]}]},"weight":100}]}},"nodeSelector":null}}}}'
        "#]],
    );
    let script = "kubectl label node a kubernetes.io/arch=amd64 --overwrite\n".to_owned()
        + &web("kubernetes.io/arch: arm64");
    check(
        &real(&["a"], &script),
        PODS,
        expect![[r#"
            fix: Add a node like a, but with `kubernetes.io/arch=arm64`
              Tried: the pod fits on such a node. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
        "#]],
    );
}

#[test]
fn a_node_that_is_unwell_is_mended_and_not_tolerated() {
    let script = [
        condition("a", "DiskPressure", "True", "KubeletHasDiskPressure", "kubelet has disk pressure"),
        condition("b", "Ready", "False", "KubeletNotReady", "container runtime is down at 10.0.0.7"),
        "kubectl taint node c node.cilium.io/agent-not-ready=true:NoSchedule\n".into(),
        workload("Deployment", "web", "", ""),
    ];
    check(
        &real(&["a", "b", "c"], &script.concat()),
        PODS,
        expect![[r#"
            cause: `a` has the taint that marks a node as short of disk space. The `DiskPressure` condition says: `KubeletHasDiskPressure`.
              Mend the node, and Kubernetes removes the taint. A toleration would only send the pod to a node that is unwell. Free some space, as by removing old images and logs, or enlarge the disk. Start with `kubectl describe node a`.
            cause: `b` has the taint that marks a node as not ready. The `Ready` condition says: `container runtime is down at …`.
              Mend the node, and Kubernetes removes the taint. A toleration would only send the pod to a node that is unwell. Check the kubelet, the container runtime and the network plugin. Start with `kubectl describe node b`.
            cause: The taint `node.cilium.io/agent-not-ready=true:NoSchedule` on `c` marks a node that is still starting, or is being taken out of use.
              Don't tolerate it or remove it. If it lasts, look at the component that put it there.
            Podplace has no command for this that it could try.
        "#]],
    );
}

#[test]
fn a_pod_is_not_moved_against_its_budget() {
    let pinned = workload(
        "Deployment",
        "db",
        "",
        &format!("nodeSelector: {{kubernetes.io/hostname: a}}, {}", asking("4")),
    );
    let script = [
        "kubectl cordon b\n",
        &workload("Deployment", "web", "", &asking("2")),
        "kubectl uncordon b\nkubectl scale deployment web --replicas=2\n",
        &pinned,
    ]
    .concat();
    check(
        &real(&["a", "b"], &script),
        EVERYTHING,
        expect![[r#"
            cause: Of the pods that Podplace sees on a, the most `cpu` is requested by `default/web-57ffb996cc-6489g` (2).
              Check whether one of these pods could ask for less, or run on another node.
            fix: Make room on a by moving `default/web-57ffb996cc-6489g` off it. A pod is moved by deleting it, so that its workload makes a new one elsewhere. The input has no PodDisruptionBudgets, so none was checked. List them first with `kubectl get pdb -A`
              Tried: the pod fits on a.
              $ kubectl cordon a
              $ kubectl delete pod web-57ffb996cc-6489g -n default
              $ kubectl uncordon a
            fix: Lower the `cpu` request of the container `app` from 4 to 2. First check what the container really uses, which Podplace can't see
              Tried: the pod fits on a.
              $ kubectl patch deployment db -n default -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"2"}}}]}}}}'
            fix: Create the PriorityClass `db-priority` with the value 1000, and give it to the pod. In the trial this evicted `default/web-57ffb996cc-6489g`, whose replacement found a node. The input has no PodDisruptionBudgets, so none was checked. List them first with `kubectl get pdb -A`
              Tried: the pod fits on a.
              $ kubectl create priorityclass db-priority --value=1000
              $ kubectl patch deployment db -n default -p '{"spec":{"template":{"spec":{"priorityClassName":"db-priority"}}}}'
        "#]],
    );
    let guarded = script + "kubectl create pdb web --selector=app=web --min-available=2";
    check(
        &real(&["a", "b"], &guarded),
        EVERYTHING,
        expect![[r#"
            cause: Of the pods that Podplace sees on a, the most `cpu` is requested by `default/web-57ffb996cc-6489g` (2).
              Check whether one of these pods could ask for less, or run on another node.
            fix: Lower the `cpu` request of the container `app` from 4 to 2. First check what the container really uses, which Podplace can't see
              Tried: the pod fits on a.
              $ kubectl patch deployment db -n default -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"2"}}}]}}}}'
        "#]],
    );
}

#[test]
fn a_device_plugin_is_let_onto_the_node_that_has_the_device() {
    let trainer = "apiVersion: v1\nkind: Pod\nmetadata: {name: trainer}\n\
        spec: {containers: [{name: app, image: i, resources: {limits: {nvidia.com/gpu: 1}}}]}";
    let plugin = workload("DaemonSet", "nvidia-device-plugin", "", "");
    let script = ["kubectl taint node b sku=gpu:NoSchedule\n", &plugin, &apply(trainer)].concat();
    check(
        &real(&["a", "b"], &script),
        EVERYTHING,
        expect![[r#"
            cause: No node offers `nvidia.com/gpu`. By its name or image, `daemonset/nvidia-device-plugin` seems to be the device plugin for it, and it has no pod on b.
              A node offers a device only while the plugin runs on it. By its labels or taints, b seems to have the device.
            fix: Let `daemonset/nvidia-device-plugin` run on b. Tolerate `sku=gpu:NoSchedule`. This restarts 1 running pod
              Tried: `daemonset/nvidia-device-plugin` gets a pod on b. Podplace can't try whether the node then offers `nvidia.com/gpu`. The node refuses your pod for other reasons too.
              $ kubectl patch daemonset nvidia-device-plugin -n default -p '{"spec":{"template":{"spec":{"tolerations":[{"effect":"NoSchedule","key":"sku","value":"gpu"}]}}}}'
        "#]],
    );
    check(
        &real(&["a"], &(plugin + &apply(trainer))),
        PODS,
        expect![[r#"
        cause: No node offers `nvidia.com/gpu`. By its name or image, `daemonset/nvidia-device-plugin` seems to be the device plugin for it, and its pod `nvidia-device-plugin-qgj92` is ready.
          The node may lack the hardware or its driver. Read `kubectl logs nvidia-device-plugin-qgj92 -n default`.
        Podplace has no command for this that it could try.
    "#]],
    );
}

#[test]
fn a_node_with_a_device_is_kept_for_the_pods_that_use_one() {
    let device = r#"kubectl patch node gpu --subresource=status -p '{"status":{"allocatable":{"nvidia.com/gpu":"1"}}}'"#;
    let web = workload("Deployment", "web", "replicas: 2", &asking("4"));
    let script = [device, "kubectl taint node gpu nvidia.com/gpu:NoSchedule", &web].join("\n");
    check(
        &real(&["a", "gpu"], &script),
        PODS,
        expect![[r#"
        fix: Add a node like a
          Tried: the pod fits on such a node.
        fix: Scale down to 1 replica
          Tried: no replica is left Pending. The input lacks `deployment/web`, so the trial used a stand-in made from its pods.
          $ kubectl scale deployment web -n default --replicas=1
    "#]],
    );
}
