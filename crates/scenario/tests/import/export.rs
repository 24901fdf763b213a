use expect_test::expect;
use futures_lite::future::block_on;
use scenario::{Export, LineFault, Scenario, Session, export_csv, export_yaml};

use crate::{DUMP, cluster, import, output, refused, session};

const EXPORTED: &str = include_str!("exported.yaml");

fn created(text: &str) -> Session {
    let files = [("all.yaml".into(), text.into())].into();
    let mut session = block_on(Session::open(Scenario { files, ..Scenario::default() })).unwrap();
    output(&mut session, "kubectl create -f all.yaml");
    session
}

#[test]
fn yaml_makes_the_same_cluster_again() {
    assert_eq!(block_on(export_yaml(&created(EXPORTED))), Export { text: EXPORTED.into(), left_out: 0 });
}

#[test]
fn pods_whose_controller_is_gone_stand_alone() {
    let mut session = created(EXPORTED);
    let running = |session: &Session| {
        session.cluster().pods().filter(|pod| pod.node.is_some() && pod.is_active()).count()
    };
    let before = running(&session);
    output(&mut session, "kubectl delete deployments,daemonsets,jobs --all -A --cascade=orphan");
    output(&mut session, "kubectl delete replicasets --all -A --cascade=orphan");
    let again = created(&block_on(export_yaml(&session)).text);
    assert!(before >= 4 && again.cluster().pods().all(|pod| pod.workload.is_none()));
    assert_eq!(running(&again), before);
}

#[test]
fn imported_objects_are_not_offered_for_a_real_cluster() {
    let old_draft = block_on(Session::open(Scenario { start: DUMP.into(), ..Scenario::default() })).unwrap();
    for mut session in [session(&[DUMP]), old_draft] {
        output(&mut session, "kubectl label node node1 edited=since && kubectl run mine --image=nginx");
        let Export { text, left_out } = block_on(export_yaml(&session));
        let names: Vec<_> = manifest::parse(&text)
            .documents
            .iter()
            .map(|object| object.value["metadata"]["name"].clone())
            .collect();
        assert_eq!(names, ["mine"]);
        assert!(left_out >= 6, "{left_out}");
    }
}

#[test]
fn nor_is_one_that_came_through_the_editor() {
    for text in [include_str!("private/pending-pod.yaml"), include_str!("private/secret.yaml")] {
        assert_eq!(block_on(export_yaml(&session(&[text]))), Export { text: String::new(), left_out: 1 });
    }
}

#[test]
fn csv_reads_back_the_same() {
    let exported = export_csv(&cluster(DUMP));
    expect![[r#"
        name,kubernetes.io/hostname,node-role.kubernetes.io/control-plane,zone,(cpu),(memory),(taints),(cordoned)
        node1,node1,(empty),east,2,4Gi,,
        node2,node2,,west,2,4Gi,team=blue:PreferNoSchedule,
    "#]].assert_eq(&exported);
    assert_eq!(export_csv(&cluster(&exported)), exported);
}

#[test]
fn a_gpu_node_comes_back_from_csv_the_same() {
    let original = cluster(
        "{apiVersion: v1, kind: Node, metadata: {name: gpu}, status: {
           allocatable: {cpu: 7910m, memory: 60Gi, pods: '29', nvidia.com/gpu: '4', hugepages-2Mi: 1Gi, ephemeral-storage: 90G},
           images: [{names: ['cuda:12', 'cuda@sha256:ab'], sizeBytes: 4000000001}, {names: ['pause:3'], sizeBytes: 7}]}}
---
{apiVersion: v1, kind: Node, metadata: {name: plain}, status: {allocatable: {cpu: '2', memory: 4Gi, pods: '110'}}}",
    );
    let exported = export_csv(&original);
    expect![[r#"
        name,kubernetes.io/hostname,(cpu),(memory),(ephemeral-storage),(hugepages-2Mi),(nvidia.com/gpu),(pods),(taints),(cordoned),(images)
        gpu,,7910m,60Gi,90G,1Gi,4,29,,,"4000000001=cuda:12,cuda@sha256:ab 7=pause:3"
        plain,,2,4Gi,,,,110,,,
    "#]].assert_eq(&exported);
    let nodes = |it: &cluster::Cluster| {
        it.snapshot().nodes().iter().map(|info| info.node.clone()).collect::<Vec<_>>()
    };
    assert_eq!(nodes(&cluster(&exported)), nodes(&original));
    refused("name,(nvidia.com/gpu)\na,0.5", 2, LineFault::Fraction("0.5".into()));
    refused("name,(images)\na,nginx", 2, LineFault::Image("nginx".into()));
    refused("name,(gpu)\na,1", 1, LineFault::UnknownColumn("(gpu)".into()));
}

#[test]
fn no_cell_can_begin_a_formula() {
    let node = "{apiVersion: v1, kind: Node, metadata: {name: NAME, labels: {KEY: VALUE}}, \
        spec: {taints: [{key: TAINT, effect: NoSchedule}]}, status: {allocatable: {cpu: AMOUNT}}}";
    let places = ["NAME", "KEY", "VALUE", "TAINT", "AMOUNT"];
    let with = |place: &str, text: &str| {
        places.iter().fold(node.replace(place, text), |node, other| node.replace(other, "'1'"))
    };
    let usual = export_csv(&cluster(&with("NAME", "'1'")));
    for (place, formula) in
        places.iter().flat_map(|place| ["'=1'", "'+1'", "'-1'", "'@1'", "\"\\t1\""].map(|text| (place, text)))
    {
        let text = with(place, formula);
        assert!(import(&text).is_err() || export_csv(&cluster(&text)) == usual, "{text}");

        // In a dump the same faults are excused.
        let dump = text.replace("labels:", "uid: a, labels:");
        if import(&dump).is_ok() {
            let sheet = export_csv(&cluster(&dump));
            assert!(
                !sheet.split([',', '\n', '"']).any(|it| it.starts_with(['=', '+', '-', '@', '\t'])),
                "{sheet}"
            );
            assert_eq!(export_csv(&cluster(&sheet)), sheet);
        }
    }
}

#[test]
fn a_part_of_a_device_in_a_dump_is_exported_as_the_scheduler_counts_it() {
    let node =
        "{apiVersion: v1, kind: Node, metadata: {name: a, uid: a}, status: {allocatable: {a.b/gpu: 1500m}}}";
    let again = cluster(&export_csv(&cluster(node)));
    assert_eq!(again.snapshot().nodes()[0].node.allocatable["a.b/gpu"].to_string(), "2");
}

#[test]
fn a_node_with_no_labels_gains_none() {
    let exported = export_csv(&cluster("{apiVersion: v1, kind: Node, metadata: {name: a}}"));
    assert!(cluster(&exported).snapshot().nodes()[0].node.labels.is_empty());
}
