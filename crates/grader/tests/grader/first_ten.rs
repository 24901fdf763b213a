//! Right answers pass however they are written. Lucky ones fail, with a cluster that shows it.

use futures_lite::future::block_on;
use grader::{Course, Example, Failure};
use scenario::{Scenario, Session};

use crate::{assert_grade, deployment, grade, node_affinity as affinity, pod};

const ZONES: &[&str] = &["zone In east west"];

#[test]
fn right_answers_pass_however_written() {
    let course = Course::builtin();
    let control_plane = "environment NotIn test & node-role.kubernetes.io/control-plane DoesNotExist";
    let answers = [
        ("pin-to-node", "nodeName: node2, tolerations: [{operator: Exists}]".into()),
        ("ssd-only", affinity(&["disktype In ssd hdd & disktype NotIn hdd"], &[(5, "zone In east")])),
        (
            "linux-amd64",
            format!(
                "nodeSelector: {{kubernetes.io/os: linux}}, {}",
                affinity(&["kubernetes.io/arch In amd64"], &[])
            ),
        ),
        (
            "accelerators",
            affinity(&["accelerator In nvidia-tesla-a100", "accelerator In nvidia-tesla-v100"], &[]),
        ),
        ("keep-off", affinity(&[control_plane], &[])),
        ("mid-size-nodes", affinity(&["cores Gt 64 & cores Lt 100", "cores Gt 99 & cores Lt 128"], &[])),
        ("east-ssd-or-west", affinity(&["zone In west", "disktype In ssd & zone In east west"], &[])),
        // Beside the best node the weight of 1 rounds to nothing, but it never has to beat that one.
        ("prefer-ssd-and-gpu", affinity(&[], &[(1, "gpu Exists"), (100, "disktype In ssd")])),
        (
            "prefer-ssd-and-gpu",
            affinity(&[], &[(9, "gpu Exists & disktype In ssd"), (5, "disktype In ssd"), (4, "gpu Exists")]),
        ),
        (
            "production-first",
            affinity(
                &["environment In staging production"],
                &[(2, "environment In production"), (1, "environment In staging")],
            ),
        ),
        ("zone-disktype-gpu", affinity(ZONES, &[(51, "disktype In ssd"), (50, "gpu In yes")])),
        (
            "zone-disktype-gpu",
            affinity(ZONES, &[(80, "disktype In ssd"), (20, "gpu In yes"), (19, "zone In east")]),
        ),
    ];
    for (id, rules) in answers {
        assert_eq!(crate::failure(course.exercise(id).unwrap(), &pod(&rules)), None, "{id}: {rules}");
    }
}

fn describe(Example { name, labels, .. }: &Example) -> String {
    let labels = labels.iter().map(|(key, value)| format!("{key}={value}"));
    format!("[{}]", name.iter().cloned().chain(labels).collect::<Vec<_>>().join(" "))
}

/// The failure in short, after seeing it happen on the counterexample.
fn counterexample(course: &Course, id: &str, rules: &str) -> String {
    let grade = grade(course.exercise(id).unwrap(), &pod(rules));
    let check = grade.checks.into_iter().find(|check| !check.passed).expect(rules);
    let files = [("pod.yaml".to_owned(), pod(rules))].into();
    let mut session = block_on(Session::open(Scenario {
        start: check.counterexample.unwrap(),
        files,
        ..Scenario::default()
    }))
    .unwrap();
    block_on(session.run("kubectl apply -f pod.yaml"));
    let (cluster, failure) = (session.cluster(), check.failure.unwrap());
    let host = cluster.pods().next().unwrap().node.as_ref().and_then(|name| cluster.snapshot().node(name));
    let hosts = |node: &Example| {
        host.is_some_and(|host| node.labels.iter().all(|(key, it)| host.node.labels.get(key) == Some(it)))
    };
    assert_eq!(
        cluster.snapshot().nodes().len(),
        if matches!(failure, Failure::Outranked { .. }) { 2 } else { 1 }
    );
    match &failure {
        Failure::Allowed(node) if hosts(node) => format!("allows {}", describe(node)),
        Failure::Barred { node, .. } | Failure::Tied { node, .. } if host.is_none() => {
            format!("bars {}", describe(node))
        }
        Failure::Outranked { better, worse, tie } if *tie || hosts(worse) => {
            format!(
                "{} {} {}",
                describe(better),
                if *tie { "ties with" } else { "loses to" },
                describe(worse)
            )
        }
        _ => panic!("{id}: the counterexample does not show {failure:?}"),
    }
}

#[test]
fn lucky_answers_fail_with_the_smallest_counterexample() {
    let course = Course::builtin();
    let ranked = |preferred| affinity(ZONES, preferred);
    let cases = [
        ("ssd-only", "nodeName: node2".into(), "bars [disktype=ssd]"),
        ("ssd-only", affinity(&["kubernetes.io/hostname In node2 node3"], &[]), "bars [disktype=ssd]"),
        (
            "ssd-only",
            affinity(&["metadata.name In node2", "metadata.name In node3"], &[]),
            "bars [disktype=ssd]",
        ),
        ("ssd-only", affinity(&["metadata.name NotIn node1"], &[]), "allows []"),
        ("ssd-only", affinity(&["disktype In ssd", "metadata.name In node9"], &[]), "allows [node9]"),
        (
            "ssd-only",
            affinity(&["disktype In ssd & kubernetes.io/hostname NotIn new-node"], &[]),
            "bars [new-node disktype=ssd]",
        ),
        ("ssd-only", affinity(&["disktype NotIn hdd"], &[]), "allows []"),
        (
            "ssd-only",
            affinity(&["disktype NotIn hdd other & disktype Exists"], &[]),
            "allows [disktype=other-2]",
        ),
        (
            "ssd-only",
            affinity(&["disktype In ssd & spot DoesNotExist"], &[]),
            "bars [disktype=ssd spot=other]",
        ),
        ("ssd-only", affinity(&[], &[(100, "disktype In ssd")]), "allows []"),
        ("mid-size-nodes", affinity(&["cores In 96 112"], &[]), "bars [cores=65]"),
        ("mid-size-nodes", affinity(&["cores Gt 63 & cores Lt 128"], &[]), "allows [cores=64]"),
        ("mid-size-nodes", affinity(&["cores Gt 64 & cores Lt 129"], &[]), "allows [cores=128]"),
        ("mid-size-nodes", affinity(&["cores Gt 64 & cores Lt 127"], &[]), "bars [cores=127]"),
        (
            "mid-size-nodes",
            affinity(&["cores Gt 64 & cores Lt 128 & cores NotIn 70"], &[]),
            "bars [cores=70]",
        ),
        (
            "zone-disktype-gpu",
            ranked(&[(50, "disktype In ssd"), (50, "gpu In yes")]),
            "[disktype=ssd zone=east] ties with [gpu=yes zone=east]",
        ),
        (
            "zone-disktype-gpu",
            ranked(&[(20, "disktype In ssd"), (80, "gpu In yes")]),
            "[disktype=ssd zone=east] loses to [gpu=yes zone=east]",
        ),
        (
            "zone-disktype-gpu",
            ranked(&[(80, "disktype In ssd"), (20, "gpu In yes"), (30, "zone In west")]),
            "[gpu=yes zone=east] loses to [zone=west]",
        ),
        (
            "prefer-ssd-and-gpu",
            affinity(&[], &[(80, "disktype In ssd"), (20, "gpu Exists"), (30, "metadata.name In node4")]),
            "[gpu=t4] loses to [node4]",
        ),
    ];
    for (id, rules, expected) in cases {
        assert_eq!(counterexample(&course, id, &rules), expected, "{id}: {rules}");
    }
}

#[test]
fn the_answer_is_one_pod_that_can_run() {
    let course = Course::builtin();
    let (ssd, right) = (course.exercise("ssd-only").unwrap(), "nodeSelector: {disktype: ssd}");
    assert_grade!(ssd, "", Some(Failure::WrongKinds { .. }));
    assert_grade!(ssd, deployment(1, right), Some(Failure::WrongKinds { .. }));
    assert_grade!(
        ssd,
        format!("{}---\n{}", pod(right), pod("").replace("mine", "more")),
        Some(Failure::WrongKinds { .. })
    );
    assert_grade!(ssd, pod("nodeSelector: {disktype: yes}"), Some(Failure::Unreadable(_)));
    assert_grade!(ssd, pod(&format!("{right}, priorityClassName: absent")), Some(Failure::Rejected { .. }));
    assert_grade!(ssd, pod(&format!("{right}, schedulerName: mine")), Some(Failure::NeverScheduled));
    assert_grade!(
        ssd,
        pod(&format!("{right}, schedulingGates: [{{name: wait}}]")),
        Some(Failure::NeverScheduled)
    );
    assert_grade!(
        ssd,
        pod(&affinity(&["disktype In ssd"], &[(1, "cores Gt many")])),
        Some(Failure::Unscorable { .. })
    );
    let pin = course.exercise("pin-to-node").unwrap();
    assert_grade!(pin, pod("nodeName: node2, nodeSelector: {zone: west}"), Some(Failure::NoneRunning));
    assert_grade!(pin, pod("nodeSelector: {kubernetes.io/hostname: node2}"), Some(Failure::NotBound { .. }));
}

#[test]
fn running_out_of_cases_is_no_pass() {
    let keys: Vec<_> = (0..12).map(|number| format!("key{number} Exists")).collect();
    let answer = pod(&affinity(&["disktype In ssd"], &[(1, &keys.join(" & "))]));
    assert_grade!(Course::builtin().exercise("ssd-only").unwrap(), answer, Some(Failure::TooManyCases));
}
