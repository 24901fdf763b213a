use cluster::Cluster;
use expect_test::{expect, expect_file};
use kubectl::{Files, Shell};
use scenario::{export_csv, export_yaml, import};

use crate::{DUMP, cluster};

#[test]
fn yaml_applies_to_an_empty_cluster() {
    let exported = export_yaml(&cluster(DUMP));
    expect_file!["exported.yaml"].assert_eq(&exported);

    let mut shell = Shell::new(Cluster::new(), Files::from([("all.yaml".into(), exported.clone())]));
    let outcome = shell.run("kubectl create -f all.yaml");
    assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""));
    assert_eq!(export_yaml(&shell.cluster), exported);
}

#[test]
fn pods_whose_controller_is_missing_stand_alone() {
    let start = import(DUMP).unwrap().start;
    let documents = start.split("---\n").filter(|document| document.starts_with("apiVersion: v1\n"));
    let exported = export_yaml(&cluster(&documents.collect::<Vec<_>>().join("---\n")));
    let mut shell = Shell::new(Cluster::new(), Files::from([("all.yaml".into(), exported)]));
    assert_eq!(shell.run("kubectl create -f all.yaml").stderr, "");
    assert_eq!(shell.cluster.pods().filter(|pod| pod.node.is_some() && pod.workload.is_none()).count(), 4);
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
    }
}

#[test]
fn a_node_with_no_labels_gains_none() {
    let exported = export_csv(&cluster("{apiVersion: v1, kind: Node, metadata: {name: a}}"));
    assert!(cluster(&exported).snapshot().nodes()[0].node.labels.is_empty());
}
