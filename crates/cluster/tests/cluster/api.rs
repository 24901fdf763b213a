use cluster::{Cluster, DeleteOptions, Key};
use expect_test::expect;
use futures_lite::future::block_on;
use manifest::Mode;

use crate::lab::*;

const WIDGETS: &str = "---\n{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition,
    metadata: {name: nodes.example.com},
    spec: {group: example.com, scope: Cluster, names: {kind: Node, plural: nodes}, versions: [{name: v1}]}}\n";
const WIDGET: &str = "---\n{apiVersion: example.com/v1, kind: Node, metadata: {name: a}}\n";

fn refusal(cluster: &mut Cluster, text: &str) -> String {
    let error = cluster.create(values(text).remove(0), Mode::Strict).unwrap_err();
    format!("{}: {error}\n", error.reason())
}

#[test]
fn a_new_cluster_has_its_built_in_objects() {
    let cluster = Cluster::new();
    let keys = cluster.kinds().into_iter().flat_map(|kind| cluster.keys(&kind, None));
    expect![[r#"
        Namespace default
        Namespace kube-node-lease
        Namespace kube-public
        Namespace kube-system
        PriorityClass system-cluster-critical
        PriorityClass system-node-critical
        Service kubernetes
    "#]]
    .assert_eq(&keys.map(|key| format!("{} {}\n", key.kind, key.name)).collect::<String>());
}

#[test]
fn refusals_are_in_the_servers_words() {
    let mut cluster = cluster(&[pod("web", 1, "")]);
    let texts = [
        pod("web", 1, ""),
        pod("web", 1, "").replace("name: web", "name: web, namespace: shop"),
        pod("first", 1, "priorityClassName: first,"),
        workload("Deployment", "huge", "replicas: 1000000000,", ""),
        workload("Job", "huge", "parallelism: 20000,", ""),
        WIDGET.into(),
    ];
    expect![[r#"
        AlreadyExists: pods "web" already exists
        NotFound: namespaces "shop" not found
        Forbidden: pods "first" is forbidden: no PriorityClass with name first was found
        Forbidden: Podplace simulates at most 10000 pods
        Forbidden: Podplace simulates at most 10000 pods
        NotFound: no matches for kind "Node" in version "example.com/v1"
    "#]]
    .assert_eq(&texts.map(|text| refusal(&mut cluster, &text)).concat());
    assert_eq!(cluster.pods().count(), 1);
}

#[test]
fn versions_and_generations_follow_real_changes() {
    let (mut cluster, web) = (cluster(&[workload("Deployment", "web", "", "")]), key("Deployment", "web"));
    let first = document(&cluster, &web);
    assert_eq!(cluster.update(first.clone(), Mode::Strict).unwrap().document, first);
    set(&mut cluster, &web, "metadata.labels.team", "shop");
    assert_eq!(document(&cluster, &web)["metadata"]["generation"], 1);
    set(&mut cluster, &web, "spec.replicas", "2");
    assert_eq!(document(&cluster, &web)["status"]["observedGeneration"], 2);
    assert_eq!(cluster.update(first, Mode::Strict).unwrap_err().reason(), "Conflict");
}

#[test]
fn a_custom_kind_lives_as_long_as_its_definition() {
    let mut cluster = cluster(&[node("a", 1), WIDGETS.into(), WIDGET.into()]);
    let widget = Key::new("Node.example.com", "", "a");
    assert!(cluster.contains(&widget));
    cluster
        .delete(&Key::new("CustomResourceDefinition", "", "nodes.example.com"), DeleteOptions::default())
        .unwrap();
    assert!(!cluster.contains(&widget) && cluster.contains(&Key::node("a")));
}

#[test]
fn a_finalizer_holds_a_pod_and_its_namespace() {
    let held =
        pod("web", 1, "").replace("name: web", "name: web, namespace: shop, finalizers: [example.com/hold]");
    let mut cluster = cluster(&[
        node("a", 1),
        "---\n{apiVersion: v1, kind: Namespace, metadata: {name: shop}}\n".into(),
        held.clone(),
    ]);
    let shop = Key::new("Namespace", "", "shop");
    cluster.delete(&shop, DeleteOptions::default()).unwrap();
    block_on(cluster.settle());
    assert_eq!(document(&cluster, &shop)["status"]["phase"], "Terminating");
    expect![[r#"
        Forbidden: pods "web" is forbidden: unable to create new content in namespace shop because it is being terminated
    "#]].assert_eq(&refusal(&mut cluster, &held));
    set(&mut cluster, &Key::pod("shop", "web"), "metadata.finalizers", "[]");
    assert!(!cluster.contains(&shop));
}

#[test]
fn a_clone_is_untouched_by_what_happens_to_the_original() {
    let mut cluster = cluster(&[node("a", 4), workload("Deployment", "web", "replicas: 2,", "")]);
    let (clone, everything) =
        (cluster.clone(), |cluster: &Cluster| ["Pod", "Event"].map(|kind| cluster.list(kind, None)));
    let before = everything(&clone);
    cluster.delete(&key("Deployment", "web"), DeleteOptions::default()).unwrap();
    block_on(cluster.advance(10));
    assert_eq!((cluster.pods().count(), cluster.list("ReplicaSet", None).len()), (0, 0));
    assert_eq!(everything(&clone), before);
}

#[test]
fn events_last_an_hour_but_a_pending_pod_keeps_its_own() {
    let mut cluster = cluster(&[node("a", 1), pod("fits", 1, ""), pod("waits", 1, "")]);
    block_on(cluster.advance(7200));
    check_events(&cluster, &key("Pod", "fits"), expect![[""]]);
    check_events(
        &cluster,
        &key("Pod", "waits"),
        expect![[r#"
        default-scheduler x2 FailedScheduling: 0/1 nodes are available: 1 Insufficient cpu. no new claims to deallocate, preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.
    "#]],
    );
}
