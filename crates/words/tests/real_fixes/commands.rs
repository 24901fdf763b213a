//! A command must work on the real object, which has more than its import shows.

use expect_test::expect;

use crate::{EVERYTHING, PODS, apply, asking, check, real, run, workload};

const TAINT: &str = "kubectl taint node a team=db:NoSchedule\n";

fn class(name: &str) -> String {
    apply(&format!(
        "apiVersion: storage.k8s.io/v1\nkind: StorageClass\nmetadata: {{name: {name}}}\nprovisioner: disk.example.com\n\
         volumeBindingMode: WaitForFirstConsumer"
    ))
}

fn database(claim: &str) -> String {
    let claim =
        format!("{{accessModes: [ReadWriteOnce], resources: {{requests: {{storage: 1Gi}}}}, {claim}}}");
    workload(
        "StatefulSet",
        "db",
        &format!("replicas: 2, volumeClaimTemplates: [{{metadata: {{name: data}}, spec: {claim}}}]"),
        "",
    )
}

#[test]
fn a_toleration_joins_those_that_the_import_does_not_show() {
    let own = "tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: spot, operator: Exists}]";
    let mut fixed = check(
        &real(&["a"], &[TAINT, &workload("Deployment", "web", "", own)].concat()),
        PODS,
        expect![[r#"
            fix: Tolerate `team=db:NoSchedule`. The taint keeps the node for certain pods, so first check that this is one of them
              Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial. The input lacks `deployment/web`, so the trial used a stand-in made from its pods. If the real one is paused, nothing happens until `kubectl rollout resume`.
              $ kubectl patch deployment web -n default --type=json -p '[{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"effect":"NoSchedule","key":"team","value":"db"}}]'
            fix: Remove the taint `team=db:NoSchedule` from a. The taint then keeps no other pod away either
              Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
              $ kubectl taint node a team=db:NoSchedule-
        "#]],
    );
    let keys = run(
        &mut fixed,
        "kubectl get deploy web -n default -o jsonpath='{.spec.template.spec.tolerations[*].key}'",
    );
    assert_eq!(keys, "node.kubernetes.io/not-ready spot team");
}

#[test]
fn a_volume_is_found_by_its_name() {
    let claim = "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: uploads}\n\
        spec: {storageClassName: ssd, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}";
    let volumes = "volumes: [{name: settings, configMap: {name: web}}, {name: data, persistentVolumeClaim: {claimName: upload}}]";
    let script = [class("ssd"), apply(claim), workload("Deployment", "web", "", volumes)].concat();
    check(
        &real(&["a"], &script),
        EVERYTHING,
        expect![[r#"
            fix: Change `upload` to `uploads`
              Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
              $ kubectl patch deployment web -n default -p '{"spec":{"template":{"spec":{"volumes":[{"name":"data","persistentVolumeClaim":{"claimName":"uploads"}}]}}}}'
            fix: Create the claim `upload`, for example with 1Gi of the class `ssd`
              Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
              $ kubectl create -f - <<'EOF'
            apiVersion: v1
            kind: PersistentVolumeClaim
            metadata:
              name: upload
              namespace: default
            spec:
              accessModes:
              - ReadWriteOnce
              resources:
                requests:
                  storage: 1Gi
              storageClassName: ssd
            EOF
        "#]],
    );
}

#[test]
fn only_the_largest_container_asks_for_less() {
    let containers = "containers: [{name: proxy, image: i, resources: {requests: {cpu: 500m}}}, {name: app, image: i, resources: {requests: {cpu: 4}}}]";
    check(
        &real(&["a"], &workload("StatefulSet", "db", "", containers)),
        PODS,
        expect![[r#"
            cause: The pod requests 4500m of `cpu`, and the largest node offers 4 even when it is empty.
              More nodes of these sizes won't help. Check the amount and its unit, or add a larger node.
            fix: Lower the `cpu` request of the container `app` from 4 to 3500m. First check what the container really uses, which Podplace can't see. The last command deletes the Pending pods, which this workload may not replace by itself
              Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial. The input lacks `statefulset/db`, so the trial used a stand-in made from its pods.
              $ kubectl patch statefulset db -n default -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"3500m"}}}]}}}}'
              $ kubectl delete pod db-0 -n default
        "#]],
    );
}

#[test]
fn a_job_is_made_again_or_its_pod_is_changed() {
    let job = |pod: &str| {
        apply(&format!(
            "apiVersion: batch/v1\nkind: Job\nmetadata: {{name: once}}\nspec: {{template: {{spec: {{restartPolicy: Never, {pod}}}}}}}"
        ))
    };
    check(
        &real(&["a"], &job(&asking("5"))),
        PODS,
        expect![[r#"
            cause: The pod requests 5 of `cpu`, and the largest node offers 4 even when it is empty.
              More nodes of these sizes won't help. Check the amount and its unit, or add a larger node.
            fix: Lower the `cpu` request of the container `app` from 5 to 4. This deletes the Job `once` and creates it again, because a Job's template can't be changed. Any work that the Job has finished runs again, and the input doesn't show whether there is some, so first check `kubectl get jobs -A`. First check what the container really uses, which Podplace can't see
              Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial. The input lacks `job/once`, so the trial used a stand-in made from its pods.
              $ kubectl patch job once -n default -p '{"spec":{"selector":null,"template":{"metadata":{"labels":{"batch.kubernetes.io/controller-uid":null,"controller-uid":null}},"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"4"}}}]}}}}' --dry-run=client -o yaml | kubectl replace --force -f -
        "#]],
    );
    check(
        &real(&["a"], &[TAINT, &job(&asking("1"))].concat()),
        EVERYTHING,
        expect![[r#"
            fix: Tolerate `team=db:NoSchedule`. The taint keeps the node for certain pods, so first check that this is one of them. This changes only this pod, and not the next one that `job/once` makes
              Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
              $ kubectl patch pod once-h426h -n default --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"effect":"NoSchedule","key":"team","value":"db"}}]'
            fix: Remove the taint `team=db:NoSchedule` from a. The taint then keeps no other pod away either
              Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
              $ kubectl taint node a team=db:NoSchedule-
        "#]],
    );
}

#[test]
fn the_pod_of_an_operator_is_not_made_again() {
    let owner = "{apiVersion: kafka.example.com/v1, kind: PodSet, name: broker, uid: u, controller: true}";
    let pod = format!(
        "apiVersion: v1\nkind: Pod\nmetadata: {{name: broker-0, ownerReferences: [{owner}]}}\nspec: {{nodeSelector: {{pool: kafka}}, {}}}",
        asking("1")
    );
    check(
        &real(&["a"], &apply(&pod)),
        PODS,
        expect![[r#"
            fix: Add a node like a, but with `pool=kafka`
              Tried: the pod fits on such a node. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
            fix: Label a with `pool=kafka`. Do this only if the label is true of that machine
              Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
              $ kubectl label node a pool=kafka
        "#]],
    );
}

#[test]
fn a_claim_with_no_class_or_a_class_that_is_not_there() {
    check(
        &real(&["a"], &[class("gp3"), database("")].concat()),
        EVERYTHING,
        expect![[r#"
            cause: The claim `data-db-0` names no StorageClass, and Podplace sees no default one. So nothing makes a volume for it.
              The classes are `gp3`.
            fix: Make `gp3` the default StorageClass. It then goes for every unbound claim that names no class, in every namespace
              Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
              $ kubectl annotate storageclass gp3 storageclass.kubernetes.io/is-default-class=true --overwrite
            fix: Set `storageClassName: gp3` in the claim `data-db-0`. Claims for more replicas still come from `volumeClaimTemplates`, which this leaves as it is
              Tried: a pod fits on a, with 1 still Pending. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
              $ kubectl patch persistentvolumeclaim data-db-0 -n default -p '{"spec":{"storageClassName":"gp3"}}'
        "#]],
    );
    check(
        &real(&["a"], &database("storageClassName: gp3")),
        EVERYTHING,
        expect![[r#"
        cause: The claim `data-db-0` asks for the StorageClass `gp3`, and Podplace sees none of that name.
          It sees no class at all. If `kubectl get storageclass` lists none either, install a storage driver with a class, or create a volume by hand.
        Podplace has no command for this that it could try.
    "#]],
    );
}

#[test]
fn a_rollout_gets_its_minimum_ready_time() {
    let script = workload("Deployment", "web", "replicas: 2, minReadySeconds: 20", &asking("3"))
        + "sleep 30\nkubectl set image deploy/web app=j";
    check(
        &real(&["a", "b"], &script),
        EVERYTHING,
        expect![[r#"
            cause: The pod would fit on a but for `web-69fcb784-fk7xt`, a pod of the same workload from before the rollout.
              A rolling update may keep an old pod until a new one is ready, so each waits for the other.
            fix: Set `maxSurge: 0` and `maxUnavailable: 1`, so that an old pod leaves first. During the rollout, running replicas may drop to 1 of 2, whatever a PodDisruptionBudget says. The new strategy stays for later rollouts, until you set it back
              Tried: the pod fits on a.
              $ kubectl patch deployment web -n default -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
            fix: Add a node like a
              Tried: the pod fits on such a node.
        "#]],
    );
}

#[test]
fn a_daemon_that_surges_onto_its_own_host_port() {
    let pace = "updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}";
    let pod = "hostNetwork: true, containers: [{name: app, image: i, ports: [{containerPort: 9100}]}]";
    let script = workload("DaemonSet", "meter", pace, pod) + "kubectl set image ds/meter app=j";
    check(
        &real(&["a"], &script),
        EVERYTHING,
        expect![[r#"
            cause: The host port 9100 on a is held by `meter-l9dfx`, a pod of the same workload from before the rollout.
              The new pod would fit once that one has gone. A rolling update may keep an old pod until a new one is ready, so each waits for the other.
            fix: Set `maxSurge: 0` and `maxUnavailable: 1`, so that an old pod leaves first. For a while, no replica may be running. The new strategy stays for later rollouts, until you set it back
              Tried: the pod fits on a.
              $ kubectl patch daemonset meter -n default -p '{"spec":{"updateStrategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
        "#]],
    );
}

#[test]
fn a_stateful_set_gets_the_class_that_it_asks_for() {
    let script = [class("gp3"), database("storageClassName: standard")].concat();
    check(
        &real(&["a"], &script),
        EVERYTHING,
        expect![[r#"
            cause: The claim `data-db-0` asks for the StorageClass `standard`, and Podplace sees none of that name.
              The classes are `gp3`.
            fix: Create the StorageClass `standard` as a copy of `gp3`
              Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
              $ kubectl patch storageclass gp3 -p '{"metadata":{"annotations":null,"labels":null,"name":"standard","ownerReferences":null}}' --dry-run=client -o yaml | kubectl create -f -
        "#]],
    );
}
