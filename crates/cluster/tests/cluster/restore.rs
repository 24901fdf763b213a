use cluster::Cluster;
use expect_test::expect;
use futures_lite::future::block_on;
use manifest::{Mode, Object};

use crate::lab::*;

fn restore(texts: &[String]) -> Cluster {
    let objects =
        values(&texts.concat()).into_iter().map(|value| manifest::admit(value, Mode::Snapshot).unwrap());
    block_on(Cluster::new().joined_by(objects.collect())).unwrap()
}

#[test]
fn bound_pods_stay_unchecked_until_the_next_settling() {
    let tainted = node("a", 2).replace("status:", "spec: {taints: [{key: k, effect: NoExecute}]}, status:");
    let finished = pod("done", 2, "nodeName: b,").replace("spec:", "status: {phase: Succeeded}, spec:");
    let elsewhere = pod("new", 2, "").replace("name: new", "name: new, namespace: shop");
    let mut cluster = restore(&[elsewhere, pod("over", 9, "nodeName: a,"), finished, tainted, node("b", 2)]);
    check_pods(
        &cluster,
        expect![[r#"
        done b Succeeded
        over a Running
        new b Running
    "#]],
    );
    block_on(cluster.settle());
    check_pods(
        &cluster,
        expect![[r#"
        done b Succeeded
        new b Running
    "#]],
    );
}

#[test]
fn workloads_take_the_pods_that_are_written_beside_them() {
    let cluster = restore(&[
        node("a", 8),
        node("b", 16),
        workload("Deployment", "web", "replicas: 2,", ""),
        workload("StatefulSet", "db", "replicas: 2,", ""),
        workload("DaemonSet", "agent", "", ""),
        pod("web-old", 1, "nodeName: a,"),
        pod("db-0", 1, "nodeName: a,"),
        pod("agent-old", 1, "nodeName: a,"),
    ]);
    check_pods(
        &cluster,
        expect![[r#"
        agent-old a Running
        agent-zcpfk b Running
        db-0 a Running
        db-1 b Running
        web-598fcc8777-zxcj6 b Running
        web-old a Running
    "#]],
    );
}

#[test]
fn a_dump_comes_back_as_it_was_with_or_without_the_objects_in_between() {
    let mut texts = vec![node("a", 8), node("b", 1)];
    texts.extend(
        ["Deployment", "StatefulSet"].map(|kind| workload(kind, &kind.to_lowercase(), "replicas: 3,", "")),
    );
    texts.extend(["Job", "DaemonSet"].map(|kind| workload(kind, &kind.to_lowercase(), "", "")));
    let mut original = cluster(&texts);
    set(&mut original, &key("Deployment", "deployment"), "spec.template.spec.hostname", "second");
    block_on(original.advance(1000));
    let placed = |cluster: &Cluster| {
        cluster
            .pods()
            .map(|pod| (pod.key.clone(), pod.node.clone(), pod.workload.clone()))
            .collect::<Vec<_>>()
    };
    for left_out in [&[][..], &["ReplicaSet", "ControllerRevision"]] {
        let kinds = original.kinds().into_iter().filter(|kind| !left_out.contains(&kind.as_str()));
        let admit = |object: std::sync::Arc<Object>| {
            manifest::admit(object.document.clone(), Mode::Snapshot).unwrap()
        };
        let mut restored = block_on(
            Cluster::new().joined_by(kinds.flat_map(|kind| original.list(&kind, None)).map(admit).collect()),
        )
        .unwrap();
        block_on(restored.advance(1000));
        assert_eq!(placed(&restored), placed(&original));
    }
}

#[test]
fn the_clock_starts_at_the_newest_object() {
    let made = |name, time: &str| {
        node(name, 1).replace("metadata: {", &format!("metadata: {{creationTimestamp: '{time}', "))
    };
    let cluster = restore(&[made("a", "2030-05-01T00:00:00Z"), made("b", "2030-05-02T00:00:00Z")]);
    assert_eq!((cluster.now(), cluster.age("2030-05-01T00:00:00Z")), (0, Some(86_400)));
}

#[test]
fn a_written_pod_gets_what_admission_would_give_it() {
    let range = "---\n{apiVersion: v1, kind: LimitRange, metadata: {name: limits},
        spec: {limits: [{type: Container, default: {memory: 1Gi}}]}}\n";
    let dumped = pod("old", 1, "nodeName: a, priorityClassName: gold, priority: 70,");
    let cluster = restore(&[node("a", 4), range.into(), pod("new", 1, "priorityClassName: gold,"), dumped]);
    let spec = &cluster.pod(&key("Pod", "new")).unwrap().pod.spec;
    assert_eq!((spec.priority, spec.requests()["memory"].to_string()), (70, "1Gi".into()));
}
