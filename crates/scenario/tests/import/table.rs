use scenario::{Assumption, LineFault};

use crate::{import, nodes, refused};

const TABLE: &str = "\
NAME    STATUS                     ROLES           AGE    VERSION   LABELS
node1   Ready                      control-plane   2d4h   v1.34.3   node-role.kubernetes.io/control-plane=,zone=east
node2   Ready,SchedulingDisabled   <none>          59m    v1.34.3   kubernetes.io/hostname=node2,rack=07
node3   NotReady                   <none>          5s     v1.34.3   gpu=yes
";

#[test]
fn however_it_was_copied() {
    let expected = [
        "node1 node-role.kubernetes.io/control-plane= zone=east",
        "node2 rack=07 cordoned",
        "node3 gpu=yes node.kubernetes.io/not-ready:NoSchedule",
    ];
    for text in [
        TABLE.to_owned(),
        TABLE.split_once('\n').unwrap().1.into(),
        TABLE.replace("v1.34.3", "v1.34.3  10.0.0.1  <none>  Ubuntu 24.04.1 LTS  6.8.0  containerd://2.0.0"),
        format!("\u{feff}[root@master ~]# kubectl get nodes --show-labels\n{TABLE}[root@master ~]# ")
            .replace('\n', "\r\n"),
        format!("PS C:\\Users\\me> k get no --show-labels\n{TABLE}\nPS C:\\Users\\me>"),
        format!("我们的集群：\n```\n$ kubectl get nodes --show-labels\n{}```", TABLE.replace(' ', "\u{a0}")),
        TABLE.replace("control-plane=,", "control-pl\nane=,"),
    ] {
        assert_eq!(nodes(&text), expected, "{text}");
    }
}

#[test]
fn says_what_it_assumed() {
    let expected = [
        Assumption::Cpu("4".into()),
        Assumption::Memory("8Gi".into()),
        Assumption::NoTaints,
        Assumption::ControlPlane(vec!["node1".into()]),
        Assumption::NotReady(vec!["node3".into()]),
    ];
    assert_eq!(import(TABLE).unwrap().assumptions, expected);
    let bare = "node1 Ready worker 1d v1.34.3";
    assert_eq!(nodes(bare), ["node1 node-role.kubernetes.io/worker="]);
    assert!(import(bare).unwrap().assumptions.contains(&Assumption::NoLabels));
}

#[test]
fn no_line_is_passed_over() {
    refused(&TABLE.replace("node3   NotReady", "node3 ..."), 4, LineFault::NotANode);
    refused(&TABLE.replace("rack=07", "ra..."), 3, LineFault::NotALabel("ra...".into()));
    refused(
        "NAME   READY   STATUS    RESTARTS   AGE\nweb    1/1     Running   0          1d",
        1,
        LineFault::OtherTable,
    );
}
