//! Answers with disks, quotas and scheduler profiles.

use grader::{Exercise, Failure, Holdup};

use crate::{assert_grade, deployment, exercise, grade, pod};

const ZONE: &str = "topology.kubernetes.io/zone";
const ZONES: &str = "nodes: {a: topology.kubernetes.io/zone=p, b: topology.kubernetes.io/zone=q}";
const CLASS: &str = "{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: lazy}, \
                     provisioner: disk.example.com, volumeBindingMode: WaitForFirstConsumer}";
const WANTS: &str =
    "{storageClassName: lazy, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}";
const MOUNT: &str = "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]";

fn claim() -> String {
    format!("{{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {{name: data}}, spec: {WANTS}}}")
}

/// `claim`'s own volume, in one zone.
fn disk(claim: &str, zone: &str) -> String {
    let term = format!("{{matchExpressions: [{{key: {ZONE}, operator: In, values: [{zone}]}}]}}");
    format!(
        "{{apiVersion: v1, kind: PersistentVolume, metadata: {{name: disk}}, spec: {{storageClassName: lazy, \
         capacity: {{storage: 1Gi}}, accessModes: [ReadWriteOnce], csi: {{driver: d, volumeHandle: h}}, \
         claimRef: {{namespace: default, name: {claim}}}, nodeAffinity: {{required: {{nodeSelectorTerms: [{term}]}}}}}}}}"
    )
}

fn stateful_set() -> String {
    let templates =
        format!("spec: {{volumeClaimTemplates: [{{metadata: {{name: v}}, spec: {WANTS}}}], replicas");
    deployment(1, "").replace("Deployment", "StatefulSet").replace("spec: {replicas", &templates)
}

fn config(profiles: &str) -> String {
    format!(
        "{{apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, profiles: [{profiles}]}}"
    )
}

/// A profile that holds its pods to the zone `q`.
fn only_q() -> String {
    let terms =
        format!("nodeSelectorTerms: [{{matchExpressions: [{{key: {ZONE}, operator: In, values: [q]}}]}}]");
    let args = format!("{{addedAffinity: {{{}: {{{terms}}}}}}}", manifest::REQUIRED);
    config(&format!(
        "{{schedulerName: default-scheduler}}, {{schedulerName: other, pluginConfig: [{{name: NodeAffinity, args: {args}}}]}}"
    ))
}

fn stage(objects: &[&str], fields: &str) -> String {
    format!("{ZONES}\nobjects: {:?}\n{fields}", objects.join("\n---\n"))
}

fn apply(manifest: &str) -> String {
    format!("kubectl apply -f - <<EOF\n{manifest}\nEOF\n")
}

fn holdup(exercise: &Exercise, answer: &str) -> Option<Holdup> {
    grade(exercise, answer).checks[0].circumstances.holdup.clone()
}

#[test]
fn what_the_cluster_does_to_claims_and_volumes_is_no_change() {
    let fields = "fixed: [pvc, pv, storageclass]\nchecks: [{goal: It, running: all}]";
    let it = exercise("terminal", "ls", &stage(&[CLASS, &claim()], fields));
    assert_grade!(it, apply(&pod(MOUNT)), None);
    assert_grade!(it, apply(&stateful_set()), None);
    for (by_hand, kind) in [
        (apply(&pod(MOUNT)) + "kubectl delete pvc data --wait=false", "persistentvolumeclaim/"),
        (apply(&pod(MOUNT)) + "kubectl delete pv --all --wait=false", "persistentvolume/"),
        (r#"kubectl patch pvc data -p '{"spec":{"volumeName":"disk"}}'"#.into(), "persistentvolumeclaim/"),
        (apply(&disk("data", "p")), "persistentvolume/"),
        ("kubectl annotate sc lazy storageclass.kubernetes.io/is-default-class=true".into(), "storageclass/"),
    ] {
        assert_grade!(it, by_hand, Some(Failure::Changed { object, .. }) if object.starts_with(kind));
    }
}

#[test]
fn a_volume_may_go_with_a_claim_that_may_be_deleted() {
    let fields = "fixed: [pv]\nchecks: [{goal: It, object: pvc/data, exists: false}]";
    let it = exercise("terminal", "ls", &stage(&[CLASS, &claim(), &pod(MOUNT)], fields));
    assert_grade!(it, "kubectl delete pod mine\nkubectl delete pvc data", None);
}

#[test]
fn the_out_of_service_taint_is_a_persons() {
    let it =
        exercise("terminal", "ls", "nodes: {a: ''}\nfixed: [node]\nchecks: [{goal: It, object: node/a}]");
    let answer = "kubectl taint node a node.kubernetes.io/out-of-service:NoExecute";
    assert_grade!(it, answer, Some(Failure::Changed { .. }));
}

#[test]
fn the_scheduler_is_fixed_unless_the_solution_restarts_it() {
    let restart = format!("kube-scheduler --config /dev/stdin <<EOF\n{}\nEOF", only_q());
    let fields = stage(&[&pod("schedulerName: other")], "checks: [{goal: It, running: 1}]");
    assert_grade!(exercise("terminal", "ls", &fields), restart, Some(Failure::Changed { .. }));
    assert_grade!(exercise("terminal", &restart, &fields), restart, None);
}

#[test]
fn a_configuration_is_an_answer() {
    let checks = format!("checks: [{{goal: It, running: 1, runOn: {ZONE}=q}}]");
    let it = exercise("write", &only_q(), &stage(&[&pod("schedulerName: other")], &checks));
    assert_grade!(it, only_q(), None);
    assert_grade!(it, config("{schedulerName: other}"), Some(Failure::Misplaced { .. }));
    let unheard = Holdup::NoScheduler { pod: "mine".into(), name: "other".into() };
    assert_eq!(holdup(&it, &config("{schedulerName: third}")), Some(unheard));
}

#[test]
fn a_pod_is_tried_with_its_profile() {
    for assertion in ["fits", "allowed"] {
        let checks = format!("checks: [{{goal: It, {assertion}: {ZONE}=q}}]");
        let it = exercise("write", &pod("schedulerName: other"), &stage(&[&only_q()], &checks));
        assert_grade!(it, pod("schedulerName: other"), None);
        assert_grade!(it, pod(""), Some(Failure::Allowed(_)));
        assert_grade!(it, pod("schedulerName: third"), Some(Failure::NeverScheduled));
    }
}

#[test]
fn a_pod_is_held_by_the_disk_that_it_had_and_not_by_one_that_it_gets() {
    for assertion in ["fits", "allowed"] {
        let checks = |nodes: &str| format!("checks: [{{goal: It, {assertion}: {nodes}}}]");
        let in_q = checks(&format!("{ZONE}=q"));
        let ephemeral =
            format!("volumes: [{{name: v, ephemeral: {{volumeClaimTemplate: {{spec: {WANTS}}}}}}}]");
        for answer in [pod(MOUNT), deployment(2, MOUNT), stateful_set(), deployment(1, &ephemeral)] {
            assert_grade!(
                exercise("write", &answer, &stage(&[CLASS, &claim()], &checks("any"))),
                answer,
                None
            );
        }
        let it = exercise("write", &pod(MOUNT), &stage(&[CLASS, &claim(), &disk("data", "q")], &in_q));
        assert_grade!(it, pod(MOUNT), None);
        assert_grade!(it, pod(""), Some(Failure::Allowed(_)));
        let old = claim().replace("name: data", "name: v-web-0");
        let it = exercise("write", &stateful_set(), &stage(&[CLASS, &old, &disk("v-web-0", "q")], &in_q));
        assert_grade!(it, stateful_set(), None);
    }
}

#[test]
fn a_workloads_next_pod_gets_the_defaults_of_its_namespace() {
    let range = "{apiVersion: v1, kind: LimitRange, metadata: {name: l}, \
                 spec: {limits: [{type: Container, defaultRequest: {cpu: 3}}]}}";
    let quota = "{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {pods: 1}}}";
    let fields = format!(
        "nodes: {{a: 'cpu:2', b: 'big=yes cpu:4'}}\nobjects: {:?}\nchecks: [{{goal: It, fits: big}}]",
        [range, quota].join("\n---\n")
    );
    assert_grade!(exercise("write", &deployment(1, ""), &fields), deployment(1, ""), None);
}

#[test]
fn zones_that_only_a_disk_tells_apart_are_both_tried() {
    // The disk is made at once, in the first zone by name, which no text spells. `filler` may have filled that zone.
    let filler = pod("").replace("mine", "filler").replace("nginx", "nginx, resources: {requests: {cpu: 3}}");
    let user = pod(MOUNT).replace("nginx", "nginx, resources: {requests: {cpu: 3}}");
    let eager = CLASS.replace("WaitForFirstConsumer", "Immediate");
    let nodes = format!("nodes: {{a: '{ZONE}=yy cpu:4', b: '{ZONE}=xx cpu:4'}}");
    let fields = format!("{nodes}\nobjects: {eager:?}\nchecks: [{{goal: It, running: 2}}]");
    let it = exercise("terminal", "ls", &fields);
    let lucky = grade(&it, &[apply(&filler), apply(&claim()), apply(&user)].concat());
    assert!(!lucky.passed && lucky.checks[0].circumstances.tie, "{lucky:?}");
    assert_grade!(it, [apply(&claim()), apply(&user), apply(&filler)].concat(), None);
}

#[test]
fn a_failure_says_what_held_the_pods_up() {
    let quota = "{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {pods: 1}}}";
    let fields = stage(&[CLASS, quota, &claim(), &disk("data", "r")], "checks: [{goal: It, running: 2}]");
    let it = exercise("write", &deployment(2, ""), &fields);
    assert!(matches!(holdup(&it, &deployment(2, "")), Some(Holdup::Workload(_))));
    assert!(matches!(holdup(&it, &deployment(1, MOUNT)), Some(Holdup::Disk { node, .. }) if node == "a"));
    let pinned = deployment(1, &format!("nodeName: a, {MOUNT}"));
    let one = exercise("write", &pinned, &fields.replace("running: 2", "running: 1"));
    assert!(matches!(holdup(&one, &pinned), Some(Holdup::Unmounted { claim, .. }) if claim == "data"));
    let misspelt = deployment(1, &MOUNT.replace("data", "date"));
    assert!(matches!(holdup(&it, &misspelt), Some(Holdup::Claim { claim, .. }) if claim == "date"));
    assert!(matches!(
        holdup(&it, &deployment(1, "schedulingGates: [{name: g}]")),
        Some(Holdup::Gated { .. })
    ));
    assert_eq!(holdup(&it, &deployment(1, "nodeSelector: {unheard: of}")), None);
}

#[test]
fn a_mistakes_message_needs_the_same_claim() {
    let solution = format!("{}\n---\n{}", claim(), pod(MOUNT));
    let fields =
        "checks: [{goal: It, running: 1}]\nmistakes: [{replace: {lazy: slow}, message: No such class}]";
    let it = exercise("write", &solution, &stage(&[CLASS], fields));
    let listed = solution.replace("lazy", "slow");
    assert!(grade(&it, &listed.replace("nginx", "redis")).mistake.is_some());
    assert_eq!(grade(&it, &listed.replace("claimName: data", "claimName: date")).mistake, None);
    assert_eq!(grade(&it, &listed.replace("ReadWriteOnce", "ReadOnlyMany")).mistake, None);
}
