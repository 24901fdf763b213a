use std::sync::Arc;

use cluster::{Cluster, DeleteOptions};
use expect_test::expect;
use futures_lite::future::block_on;

use crate::lab::*;

fn condition(cluster: &Cluster, kind: &str, name: &str, condition: &str) -> String {
    let status = document(cluster, &key(kind, name))["status"].take();
    let found = status["conditions"].as_array().and_then(|all| all.iter().find(|it| it["type"] == condition));
    found.map_or("none", |found| found["reason"].as_str().unwrap()).into()
}

/// Saved scenarios hold commands that name these pods. Never update this snapshot.
#[test]
fn generated_names_are_pinned() {
    let generated = pod("x", 1, "").replace("name: x", "generateName: once-");
    let mut texts =
        vec![node("a", 16), generated.clone(), generated, workload("Deployment", "web", "replicas: 2,", "")];
    texts.extend([workload("DaemonSet", "agent", "", ""), workload("Job", "batch", "", "")]);
    let mut cluster = cluster(&texts);
    check_pods(
        &cluster,
        expect![[r#"
        agent-zcpfk a Running
        batch-vbwql a Running
        once-fqh9k a Running
        once-h426h a Running
        web-598fcc8777-bdp2j a Running
        web-598fcc8777-zxcj6 a Running
    "#]],
    );
    set(&mut cluster, &key("Deployment", "web"), "spec.template.spec.hostname", "second");
    check_pods(
        &cluster,
        expect![[r#"
        agent-zcpfk a Running
        batch-vbwql a Running
        once-fqh9k a Running
        once-h426h a Running
        web-5674465564-ckqqz a Running
        web-5674465564-l26fp a Running
    "#]],
    );
}

#[test]
fn replicas_share_one_spec() {
    let cluster = cluster(&[node("a", 4), workload("StatefulSet", "db", "replicas: 3,", "")]);
    let specs: Vec<_> = cluster.pods().map(|pod| &pod.pod.spec).collect();
    assert!(specs.len() == 3 && specs.iter().all(|spec| Arc::ptr_eq(spec, specs[0])));
}

#[test]
fn min_ready_seconds_pace_a_rollout() {
    let mut cluster =
        cluster(&[node("a", 4), workload("Deployment", "web", "replicas: 2, minReadySeconds: 30,", "")]);
    block_on(cluster.advance(30));
    set(&mut cluster, &key("Deployment", "web"), "spec.template.spec.hostname", "second");
    block_on(cluster.advance(59));
    assert_eq!(condition(&cluster, "Deployment", "web", "Progressing"), "ReplicaSetUpdated");
    block_on(cluster.advance(1));
    assert_eq!(condition(&cluster, "Deployment", "web", "Progressing"), "NewReplicaSetAvailable");
    assert_eq!(cluster.next_deadline(), None);
    check_events(
        &cluster,
        &key("Deployment", "web"),
        expect![[r#"
        deployment-controller x1 ScalingReplicaSet: Scaled up replica set web-598fcc8777 from 0 to 2
        deployment-controller x1 ScalingReplicaSet: Scaled up replica set web-5674465564 from 0 to 1
        deployment-controller x1 ScalingReplicaSet: Scaled down replica set web-598fcc8777 from 2 to 1
        deployment-controller x1 ScalingReplicaSet: Scaled up replica set web-5674465564 from 1 to 2
        deployment-controller x1 ScalingReplicaSet: Scaled down replica set web-598fcc8777 from 1 to 0
    "#]],
    );
}

#[test]
fn a_stuck_rollout_passes_its_deadline_and_can_still_finish() {
    let mut cluster = cluster(&[workload("Deployment", "web", "", "")]);
    assert_eq!(cluster.next_deadline(), Some(601));
    block_on(cluster.advance(601));
    assert_eq!(condition(&cluster, "Deployment", "web", "Progressing"), "ProgressDeadlineExceeded");
    create(&mut cluster, &[node("a", 1)]);
    assert_eq!(condition(&cluster, "Deployment", "web", "Progressing"), "NewReplicaSetAvailable");
}

#[test]
fn history_is_cut_to_its_limit() {
    for (kind, history) in [
        ("Deployment", "ReplicaSet"),
        ("StatefulSet", "ControllerRevision"),
        ("DaemonSet", "ControllerRevision"),
    ] {
        let mut cluster = cluster(&[node("a", 4), workload(kind, "web", "revisionHistoryLimit: 1,", "")]);
        for name in ["second", "third", "fourth"] {
            set(&mut cluster, &key(kind, "web"), "spec.template.spec.serviceAccountName", name);
        }
        assert_eq!(cluster.list(history, None).len(), 2, "{kind}");
    }
}

#[test]
fn a_refused_template_is_tried_again_when_its_class_appears() {
    let mut cluster = cluster(&[node("a", 4), workload("Deployment", "web", "", "priorityClassName: late,")]);
    assert_eq!(condition(&cluster, "Deployment", "web", "ReplicaFailure"), "FailedCreate");
    expect![[r#"[Refused { workload: Key { kind: Deployment, namespace: "default", name: "web" }, message: "pods \"web-6b8c694f7b-\" is forbidden: no PriorityClass with name late was found", denial: None }]"#]].assert_eq(&format!("{:?}", cluster.notices()));
    create(
        &mut cluster,
        &["{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: late}, value: 7}".into()],
    );
    assert_eq!(condition(&cluster, "Deployment", "web", "ReplicaFailure"), "none");
    assert_eq!(cluster.notices(), []);
    assert_eq!(cluster.pods().map(|pod| pod.pod.spec.priority).collect::<Vec<_>>(), [7]);
}

#[test]
fn a_job_waits_twice_as_long_after_each_failure() {
    let mut cluster = cluster(&[node("a", 4), workload("Job", "batch", "backoffLimit: 2,", "")]);
    for wait in [Some(10), Some(20), None] {
        let pod = cluster.pods().next().unwrap().key.clone();
        cluster.delete(&pod, DeleteOptions::default()).unwrap();
        block_on(cluster.settle());
        assert_eq!(cluster.next_deadline().map(|deadline| deadline - cluster.now()), wait);
        block_on(cluster.advance(100));
    }
    assert_eq!(condition(&cluster, "Job", "batch", "Failed"), "BackoffLimitExceeded");
}

#[test]
fn a_job_completes_with_its_pods_and_is_collected() {
    let mut cluster = cluster(&[
        node("a", 1),
        workload("Job", "batch", "completions: 2, ttlSecondsAfterFinished: 60,", ""),
    ]);
    for _ in 0..2 {
        let pod = cluster.pods().find(|pod| pod.ready).unwrap().key.clone();
        set(&mut cluster, &pod, "status.phase", "Succeeded");
    }
    assert_eq!(condition(&cluster, "Job", "batch", "Complete"), "CompletionsReached");
    block_on(cluster.advance(60));
    assert_eq!((cluster.list("Job", None).len(), cluster.pods().count()), (0, 0));
}

#[test]
fn a_stateful_set_waits_for_a_name_that_is_taken() {
    let stranger = pod("db-0", 1, "").replace("app: db", "app: other");
    let mut cluster = cluster(&[node("a", 4), stranger, workload("StatefulSet", "db", "replicas: 2,", "")]);
    assert_eq!((cluster.pods().count(), cluster.notices().len()), (1, 1));
    cluster.delete(&key("Pod", "db-0"), DeleteOptions::default()).unwrap();
    block_on(cluster.settle());
    assert_eq!((cluster.pods().count(), cluster.notices().len()), (2, 0));
}

#[test]
fn a_workload_s_members_follow_adoption_and_release() {
    let names = |cluster: &Cluster, kind, name| {
        cluster.members(&key(kind, name)).map(|pod| pod.key.name.clone()).collect::<Vec<_>>()
    };
    let mut cluster = cluster(&[node("a", 16), pod("web-1", 1, ""), pod("db-1", 1, ""), pod("web-2", 1, "")]);
    set(&mut cluster, &key("Pod", "db-1"), "metadata.labels.app", "web");
    set(&mut cluster, &key("Pod", "web-2"), "metadata.labels.app", "db");
    let before = cluster.clone();
    create(&mut cluster, &[workload("ReplicaSet", "web", "replicas: 2,", "")]);
    assert_eq!(names(&cluster, "ReplicaSet", "web"), ["db-1", "web-1"]);
    assert!(names(&cluster, "Pod", "web-1").is_empty());
    assert!(names(&before, "ReplicaSet", "web").is_empty());

    set(&mut cluster, &key("Pod", "web-1"), "metadata.labels.app", "free");
    assert_eq!(names(&cluster, "Pod", "web-1"), ["web-1"]);
    let members = names(&cluster, "ReplicaSet", "web");
    assert!(members.len() == 2 && !members.contains(&"web-1".into()), "{members:?}");
}
