use cluster::{Cascade, Cluster, DeleteOptions, DepartureCause};
use expect_test::expect;
use futures_lite::future::block_on;

use crate::lab::*;

fn delete(cluster: &mut Cluster, kind: &str, name: &str) {
    cluster.delete(&key(kind, name), DeleteOptions::default()).unwrap();
    block_on(cluster.settle());
}

#[test]
fn each_way_to_go_is_told_apart() {
    let on = |node: &str| format!("nodeName: {node},");
    let mut cluster = cluster(&[node("a", 8), node("b", 1), node("c", 1)]);
    let pods = [("deleted", "a"), ("drained", "a"), ("tainted", "b"), ("stranded", "c")];
    create(&mut cluster, &pods.map(|(name, node)| pod(name, 1, &on(node))));
    create(&mut cluster, &[workload("StatefulSet", "db", "replicas: 2,", "")]);
    delete(&mut cluster, "Pod", "deleted");
    cluster.evict(&key("Pod", "drained")).unwrap();
    let taints = "[{key: slow, effect: NoSchedule}, {key: broken, effect: NoExecute}]";
    set(&mut cluster, &key("Node", "b"), "spec.taints", taints);
    set(&mut cluster, &key("StatefulSet", "db"), "spec.replicas", "1");
    delete(&mut cluster, "StatefulSet", "db");
    delete(&mut cluster, "Node", "c");
    assert_eq!(cluster.pod(&key("Pod", "stranded")).unwrap().collected_at(), Some(60));
    block_on(cluster.advance(90));
    create(&mut cluster, &[pod("small", 1, "")]);
    create(&mut cluster, &[pod("vip", 8, "priorityClassName: system-cluster-critical,")]);
    let line = |gone: &cluster::Departure| {
        let cause = match &gone.cause {
            DepartureCause::Taint(taint, tolerance) => format!("taint {taint}, {tolerance:?}"),
            DepartureCause::Preempted { by } => format!("preempted by {}", by.name),
            DepartureCause::Controller(owner) => format!("removed by {}", owner.name),
            DepartureCause::OwnerDeleted(owner) => format!("gone with {}", owner.name),
            other => format!("{other:?}"),
        };
        format!("{} from {} at {}: {cause}\n", gone.key.name, gone.node.as_ref().unwrap(), gone.at)
    };
    expect![[r#"
        deleted from a at 0: Deleted
        drained from a at 0: Evicted
        tainted from b at 0: taint broken:NoExecute, Missing
        db-1 from a at 0: removed by db
        db-0 from a at 0: gone with db
        stranded from c at 60: NodeGone
        small from a at 90: preempted by vip
    "#]]
    .assert_eq(&cluster.departures().map(line).collect::<String>());
}

#[test]
fn only_the_latest_are_kept() {
    let mut cluster = cluster(&[]);
    for number in 0..60 {
        create(&mut cluster, &[pod(&format!("p{number}"), 1, "")]);
        delete(&mut cluster, "Pod", &format!("p{number}"));
    }
    let names: Vec<_> = cluster.departures().map(|gone| &*gone.key.name).collect();
    assert_eq!((names.len(), names[0], names[49]), (50, "p10", "p59"));
}

#[test]
fn a_pod_lasts_for_as_long_as_one_of_its_owners_may_exist() {
    let maps = ["real", "spare"]
        .map(|name| format!("---\n{{apiVersion: v1, kind: ConfigMap, metadata: {{name: {name}}}}}\n"));
    let mut cluster = cluster(&[node("a", 8), maps.concat()]);
    let map =
        |name: &str, uid: &str| format!("{{apiVersion: v1, kind: ConfigMap, name: {name}, uid: {uid}}},");
    let [real, spare] = ["real", "spare"]
        .map(|name| map(name, &document(&cluster, &key("ConfigMap", name))["metadata"]["uid"].to_string()));
    let owned = |name, owners: &str| {
        pod(name, 1, "").replace("metadata: {", &format!("metadata: {{ownerReferences: [{owners}], "))
    };
    let pods = [
        owned("absent", "{apiVersion: apps/v1, kind: ReplicaSet, name: nope, uid: abc, controller: true}"),
        owned("wrong-uid", &map("real", "abc")),
        owned("unknown-kind", "{apiVersion: x.io/v1, kind: Thing, name: nope, uid: abc}"),
        owned("one-of-two", &(map("nope", "abc") + &real)),
        owned("two-of-two", &(real + &spare)),
    ];
    create(&mut cluster, &pods);
    let names = |cluster: &Cluster| cluster.pods().map(|pod| &*pod.key.name).collect::<Vec<_>>().join(" ");
    assert_eq!(names(&cluster), "one-of-two two-of-two unknown-kind");
    let first = cluster.departures().next().unwrap();
    assert_eq!(first.cause, DepartureCause::OwnerMissing(key("ReplicaSet", "nope").into()));
    let owners = &document(&cluster, &key("Pod", "one-of-two"))["metadata"]["ownerReferences"];
    assert_eq!(owners.as_array().unwrap().len(), 1);
    delete(&mut cluster, "ConfigMap", "real");
    assert_eq!(names(&cluster), "two-of-two unknown-kind");
    cluster
        .delete(&key("ConfigMap", "spare"), DeleteOptions { cascade: Cascade::Orphan, force: false })
        .unwrap();
    block_on(cluster.settle());
    assert!(document(&cluster, &key("Pod", "two-of-two"))["metadata"]["ownerReferences"].is_null());
}
