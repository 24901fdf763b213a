//! An answer says what it depends on and the input lacks.

use cluster::Key;
use explain::Uncertainty;
use whatif::{Concern, Doubt};

use super::*;

fn dump_without(kinds: &[&str]) -> Cluster {
    cluster(&documents_without(kinds))
}

fn documents_without(kinds: &[&str]) -> Vec<String> {
    let dump = manifest::parse(include_str!("../../../../tests/dumps/three-zones-with-volumes.yaml"));
    let objects = dump.documents.iter().map(|document| &document.value);
    let kept = objects.filter(|object| kinds.iter().all(|kind| object["kind"] != *kind));
    kept.map(|object| format!("---\n{object}\n")).collect()
}

#[test]
fn a_dump_that_lacks_a_kind_gives_the_same_answer_or_is_unsure() {
    let whole = dump_without(&[]);
    let partial = [
        &["Pod", "Deployment", "ReplicaSet", "StatefulSet"][..],
        &["Deployment", "ReplicaSet", "StatefulSet"],
        &["ReplicaSet"],
        &["PersistentVolume"],
        &["PersistentVolumeClaim"],
        &["PodDisruptionBudget"],
        &["StorageClass"],
    ]
    .map(|kinds| (kinds, dump_without(kinds)));
    let told = |answer: &Answer| {
        Vec::from_iter(
            answer.workloads.iter().map(|it| (it.workload.clone(), counts(it), it.blockers.is_empty())),
        )
    };
    for (action, zone) in [(Action::Lose, "zone=eu-west-1a"), (Action::Drain, "zone=eu-west-1b")] {
        let right = ask(&whole, action, zone);
        assert_eq!(right.unsure, []);
        for (kinds, cluster) in &partial {
            let answer = ask(cluster, action, zone);
            assert!(
                told(&answer) == told(&right) || !answer.unsure.is_empty(),
                "{action:?} without {kinds:?}"
            );
        }
    }
}

#[test]
fn budgets_matter_to_a_drain_alone() {
    let cluster = dump_without(&["PodDisruptionBudget"]);
    assert_eq!(ask(&cluster, Action::Drain, "zone=eu-west-1a").unsure, [Doubt::NoBudgets]);
    assert_eq!(ask(&cluster, Action::Lose, "zone=eu-west-1a").unsure, []);
}

#[test]
fn an_operator_may_replace_its_pod() {
    let owner =
        "ownerReferences: [{apiVersion: example.com/v1, kind: Database, name: db, uid: u, controller: true}]";
    let answer = drain("zone=a", &[nodes("a1 b1"), pod("db-1", owner, "nodeName: a1")]);
    assert_eq!(only(&answer), ([1, 0, 0], &[Blocker::UnknownController][..]));
    assert_eq!(
        answer.unsure,
        [Doubt::Workloads(Concern::UnknownController, vec![Key::new("Database", "default", "db")])]
    );
}

#[test]
fn a_disk_on_a_lost_node_may_stay_attached() {
    let parts = [nodes("a1 a2 b1"), disk(), deployment("web", 1, MOUNT)];
    assert_eq!(
        lose("node/a1", &parts).unsure,
        [Doubt::Workloads(Concern::StillAttached, vec![Key::new("Deployment", "default", "web")])]
    );
    assert_eq!(drain("node/a1", &parts).unsure, []);
}

#[test]
fn a_dump_that_has_every_kind_may_simply_have_no_budget() {
    let mut parts = documents_without(&["PodDisruptionBudget"]);
    let stored = "uid: u, resourceVersion: '1', creationTimestamp: '2026-01-01T00:00:00Z'";
    parts.push(format!("---\n{{apiVersion: v1, kind: Namespace, metadata: {{name: shop, {stored}}}}}\n"));
    parts.push(format!("---\n{{apiVersion: v1, kind: Service, metadata: {{name: s, {stored}}}, spec: {{ports: [{{port: 80}}]}}}}\n"));
    assert_eq!(drain("zone=eu-west-1a", &parts).unsure, []);
}

#[test]
fn workloads_that_are_inferred_move_as_the_real_ones_do() {
    let [whole, short] = [&[][..], &["Deployment", "ReplicaSet", "StatefulSet"]]
        .map(|kinds| ask(&dump_without(kinds), Action::Lose, "zone=eu-west-1a"));
    assert_eq!(
        Vec::from_iter(short.workloads.iter().map(counts)),
        Vec::from_iter(whole.workloads.iter().map(counts))
    );
    assert!(
        matches!(&short.unsure[..], [Doubt::Workloads(Concern::Inferred, all)] if all.len() == 4),
        "{short:#?}"
    );
}

#[test]
fn a_table_of_nodes_tells_nothing_of_their_pods() {
    let table = "NAME   STATUS   ROLES    AGE   VERSION\na1     Ready    <none>   1d    v1.34.0\n";
    assert_eq!(lose("node/a1", &[table.into()]).unsure, [Doubt::Input(Uncertainty::ListedNodes)]);
}

#[test]
fn a_pod_that_the_dump_lacks_is_not_simply_counted_as_running() {
    let mut parts = documents_without(&[]);
    parts.retain(|part| !part.contains(r#""nodeName""#) || !part.contains(r#""name":"web-"#));
    let unsure = lose("zone=eu-west-1a", &parts).unsure;
    assert!(
        unsure
            .contains(&Doubt::Workloads(Concern::RunsOnlyHere, vec![Key::new("Deployment", "shop", "web")]))
    );
}
