//! A workload whose pods are refused says so, and why, where its Pending pods would be.

use workbench::view::Drawing;
use workbench::{BenchIntent, Layout, StepIntent};

use crate::assert_says;
use crate::browser::Tab;
use crate::screen::assert_same;

const QUOTA: &str = "{apiVersion: v1, kind: ResourceQuota, metadata: {name: few}, spec: {hard: {pods: '2'}}}";

/// `own` are further fields of its spec, and `rules` of its pods'.
fn workload(kind: &str, own: &str, rules: &str) -> String {
    format!(
        "{{apiVersion: apps/v1, kind: {kind}, metadata: {{name: web}}, spec: {{selector: {{matchLabels: {{app: web}}}}, \
         template: {{metadata: {{labels: {{app: web}}}}, spec: {{containers: [{{name: web, image: nginx}}], {rules}}}}}, {own}}}}}"
    )
}

#[test]
fn a_quota_is_named_in_the_table_the_tray_the_steps_and_the_reasons() {
    let line = "`deployment/web` is missing 3 of its 5 pods: refused by the ResourceQuota `few`.";
    let mut tab = Tab::at_table();
    tab.write(&format!("{QUOTA}\n---\n{}", workload("Deployment", "replicas: 5", "")));
    for is_applied in [false, true] {
        if is_applied {
            tab.apply();
        }
        assert_eq!(tab.send(BenchIntent::Arrange(Layout::Table)).node_notes().trim(), line);
        assert_says(tab.remarks(), "2 of 2 is already used");
        assert_eq!(tab.send(BenchIntent::Arrange(Layout::Map)).map().shortages, [line]);
        assert_eq!(tab.node_notes(), "");
        tab.send(BenchIntent::Arrange(Layout::Steps)).send(StepIntent::GoTo(usize::MAX));
        assert_eq!(tab.steps().frame.shortages, [line]);
        assert_says(tab.remarks(), "2 of 2 is already used");
        assert_same(&tab.shared_panes(), &Tab::at(&tab.link()).shared_panes());
    }
    tab.send(BenchIntent::Arrange(Layout::Map)).run("kubectl scale deployment web --replicas=2");
    assert_eq!(tab.map().shortages, [""; 0]);
    tab.run("kubectl set image deployment/web web=httpd");
    assert_says(&tab.map().shortages[0], "`deployment/web` can't make its next pod");
}

#[test]
fn a_workload_with_no_pod_at_all_is_the_subject_and_not_a_stranger() {
    let mut tab = Tab::at_table();
    tab.apply().write(&workload("Deployment", "replicas: 1", "runtimeClassName: gvisor"));
    assert_eq!(tab.headline(), "web → no pod made");
    assert_says(tab.node_notes(), "is missing its pod: there is no RuntimeClass `gvisor`.");
    assert_says(tab.remarks(), "no RuntimeClass named `gvisor`");
    let Drawing::Steps(Err(why)) = &tab.send(BenchIntent::Arrange(Layout::Steps)).work().nodes.drawing else {
        panic!("there are steps")
    };
    assert_says(why, "no pod was made");
}

#[test]
fn each_kind_counts_what_it_lacks() {
    let range = "{apiVersion: v1, kind: LimitRange, metadata: {name: small}, spec: {limits: [{type: Pod, max: {cpu: '1'}}]}}";
    let job = "{apiVersion: batch/v1, kind: Job, metadata: {name: web}, spec: {parallelism: 9, completions: 3, \
        template: {spec: {restartPolicy: Never, containers: [{name: web, image: nginx}]}}}}";
    for (rule, workload, line) in [
        (QUOTA, workload("DaemonSet", "", ""), "`daemonset/web` is missing 2 of its 4 pods"),
        (QUOTA, job.into(), "`job/web` is missing 1 of its 3 pods"),
        (
            range,
            workload("StatefulSet", "replicas: 3", ""),
            "3 of its 3 pods: refused by the LimitRange `small`",
        ),
    ] {
        assert_says(Tab::at_table().write(&format!("{rule}\n---\n{workload}")).node_notes(), line);
    }
}

#[test]
fn a_figure_shows_the_replicas_that_were_never_made() {
    let frame = Tab::figure(&format!("nodes: {{node1: null}}\nobjects: {QUOTA:?}\nplace: web\nreplicas: 3"));
    assert_says(&frame.shortages[0], "is missing 1 of its 3 pods");
}
