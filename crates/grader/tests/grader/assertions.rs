//! Each assertion of the format, with an answer that meets it and ones that nearly do.

use grader::{Failure, Phase};

use crate::{assert_grade, deployment, exercise, grade, node_affinity, pod, pod_affinity};

const HOST: &str = "kubernetes.io/hostname";
const NODES: &str = "nodes: {n1: zone=a, n2: zone=a, n3: zone=b, n4: zone=b}\n";

#[test]
fn tolerations_are_exact() {
    let it = exercise(
        "write",
        &pod(""),
        "nodes: {n1: }\nchecks: [{goal: g, tolerates: [a=b:NoSchedule], repelledBy: [a=c:NoSchedule]}]",
    );
    assert_grade!(it, pod("tolerations: [{key: a, value: b}]"), None);
    assert_grade!(
        it,
        pod("tolerations: [{key: a, value: b, effect: NoExecute}]"),
        Some(Failure::NotTolerated(_))
    );
    assert_grade!(it, pod("tolerations: [{key: a, operator: Exists}]"), Some(Failure::Tolerated(_)));
    let blanket = pod("tolerations: [{key: a, value: b}, {operator: Exists, effect: NoExecute}]");
    assert_grade!(it, blanket, Some(Failure::ToleratesEverything));
    assert!(grade(&it, &blanket).checks[0].counterexample.as_ref().unwrap().contains("effect: NoExecute"));

    let agent = exercise("write", &pod(""), "checks: [{goal: g, tolerates: [any]}]");
    assert_grade!(agent, pod("tolerations: [{operator: Exists}]"), None);
    assert_grade!(
        agent,
        pod("tolerations: [{operator: Exists, effect: NoSchedule}]"),
        Some(Failure::NotTolerated(_))
    );
}

#[test]
fn a_goal_can_name_a_construct() {
    let it = exercise(
        "write",
        &pod(""),
        "nodes: {n1: a=b}\nchecks: [{goal: g, uses: [nodeSelector], avoids: [nodeName, tolerations]}]",
    );
    assert_grade!(it, pod("nodeSelector: {a: b}"), None);
    assert_grade!(it, pod("nodeSelector: {}"), Some(Failure::Unused { .. }));
    assert_grade!(it, pod("nodeSelector: {a: b}, nodeName: n1"), Some(Failure::Used { .. }));
}

#[test]
fn given_narrows_the_nodes() {
    let it = exercise("write", &pod(""), "checks: [{goal: g, given: zone, allowed: zone!=a}]");
    assert_grade!(it, pod(&node_affinity(&["zone NotIn a & zone Exists"], &[])), None);
    assert_grade!(it, pod(&node_affinity(&["zone In b"], &[])), Some(Failure::Barred { .. }));
}

#[test]
fn rules_between_pods_hold_on_every_variant() {
    let pods = "pods: {cache: app=cache node:n1}\nvariants: [{pods: {cache: app=cache node:n4}}]\n";
    let it = exercise(
        "write",
        &pod(""),
        &format!("{NODES}{pods}checks: [{{goal: g, fits: {{beside: app=cache, per: zone}}}}]"),
    );
    assert_grade!(it, pod(&pod_affinity("podAffinity", true, "cache", "zone")), None);
    assert_grade!(it, pod(&pod_affinity("podAffinity", true, "cache", HOST)), Some(Failure::Barred { .. }));
    assert_grade!(it, pod(&pod_affinity("podAffinity", false, "cache", "zone")), Some(Failure::Allowed(_)));
    let lucky = grade(&it, &pod("nodeSelector: {zone: a}")).checks.remove(0);
    assert!(lucky.circumstances.variant && lucky.counterexample.unwrap().contains("nodeName: n4"));
}

#[test]
fn free_room_is_no_preference() {
    let fields = format!(
        "{NODES}pods: {{db: app=db node:n1 cpu:2}}\nchecks: [{{goal: g, prefers: [{{apart: app=db}}, any]}}]"
    );
    let it = exercise("write", &pod(""), &fields);
    assert_grade!(it, pod(&pod_affinity("podAntiAffinity", false, "db", HOST)), None);
    assert_grade!(it, pod(""), Some(Failure::Outranked { tie: true, .. }));
    assert_grade!(
        it,
        pod(&pod_affinity("podAffinity", false, "db", HOST)),
        Some(Failure::Outranked { tie: false, .. })
    );
    assert_grade!(it, pod(&pod_affinity("podAntiAffinity", true, "db", HOST)), Some(Failure::Barred { .. }));
}

#[test]
fn naming_nodes_fails_once_they_are_renamed() {
    let it = exercise(
        "write",
        &pod(""),
        &format!("{NODES}checks: [{{goal: g, runOn: zone=b, after: kubectl cordon n3}}]"),
    );
    assert_grade!(it, pod("nodeSelector: {zone: b}"), None);
    for rules in ["nodeName: n3".into(), node_affinity(&["kubernetes.io/hostname NotIn n1 n2"], &[])] {
        let check = grade(&it, &pod(&rules)).checks.remove(0);
        assert!(check.circumstances.renamed && check.counterexample.unwrap().contains("-new"), "{rules}");
    }
    let named = exercise("write", &pod(""), &format!("{NODES}checks: [{{goal: g, runOn: {HOST}=n3}}]"));
    assert_grade!(named, pod("nodeName: n3"), None);
}

#[test]
fn a_goal_can_outlast_a_rollout() {
    let check = "{goal: g, after: kubectl set image deployment/web c=httpd, rolledOut: true, runOn: {apart: app=web}}";
    let it = exercise("write", &deployment(2, ""), &format!("nodes: {{n1: , n2: }}\nchecks: [{check}]"));
    let stuck = deployment(2, &pod_affinity("podAntiAffinity", true, "web", HOST));
    assert_grade!(it, stuck, Some(Failure::NotRolledOut { .. }));
    assert_eq!(
        grade(&it, &stuck).checks[0].circumstances.after,
        ["kubectl set image deployment/web c=httpd"]
    );
    assert_grade!(it, stuck.replace("replicas: 2", "replicas: 2, strategy: {type: Recreate}"), None);
    assert_grade!(it, stuck.replace("{name: web}", "{name: dodge}"), Some(Failure::CommandFailed { .. }));
}

#[test]
fn a_goal_can_outlast_a_lost_zone() {
    let check = r#"{goal: g, after: "poweroff n1\npoweroff n2\nsleep 60", running: 1+}"#;
    let it = exercise("write", &deployment(2, ""), &format!("{NODES}checks: [{check}]"));
    assert_grade!(it, deployment(2, &pod_affinity("podAntiAffinity", true, "web", "zone")), None);
    let by_node = deployment(2, &pod_affinity("podAntiAffinity", true, "web", HOST));
    assert_grade!(it, by_node, Some(Failure::Count { phase: Phase::Running, actual: 0, .. }));
}

#[test]
fn a_terminal_task_is_graded_on_the_cluster() {
    let checks = "checks:
      - {goal: g, object: node/n1, has: {spec: {unschedulable: true}}, lacks: {spec: {taints: [{key: x}]}}}
      - {goal: g, pods: deployment/web, running: 2+, throughout: true}
      - {goal: g, pods: pod/db, undisturbed: true}
      - {goal: g, pods: app=web, covers: zone=b}
      - {goal: g, object: pod/junk, exists: false}";
    let start = "pods: {db: node:n2, junk: node:n2}\nsetup: kubectl create deployment web --image=nginx --replicas=4\n";
    let it = exercise("terminal", "", &format!("{NODES}{start}{checks}"));
    let done = "kubectl cordon n1\nkubectl delete pod junk\n";
    assert_grade!(it, done, None);
    assert_grade!(
        it,
        "kubectl oops\nkubectl patch node n1 -p '{\"spec\":{\"unschedulable\":true}}'\nkubectl delete po/junk",
        None
    );
    assert_grade!(it, "", Some(Failure::Lacks { .. }));
    assert_grade!(it, "kubectl cordon n1", Some(Failure::Remains { .. }));
    assert_grade!(it, format!("{done}kubectl delete node n1"), Some(Failure::Missing { .. }));
    assert_grade!(it, format!("{done}kubectl taint node n1 x=y:NoSchedule"), Some(Failure::Has { .. }));
    assert_grade!(it, format!("{done}kubectl drain n4"), Some(Failure::Uncovered { .. }));
    assert_grade!(
        it,
        format!("{done}kubectl delete pod db\nkubectl run db --image=nginx"),
        Some(Failure::Disturbed { .. })
    );
    let dip = "kubectl scale deployment web --replicas=1\nkubectl scale deployment web --replicas=4\n";
    assert_grade!(it, format!("{dip}{done}"), Some(Failure::Count { actual: 1, .. }));
}

#[test]
fn predictions_come_from_the_engine() {
    let ask = |pick: &str, rules: &str| {
        exercise("predict", "", &format!("{NODES}starter: {:?}\nchecks: [{{goal: g, {pick}}}]", pod(rules)))
    };
    let feasible = ask("pick: feasible", "nodeSelector: {zone: b}");
    assert_grade!(feasible, "n4, n3 # both\r\n", None);
    assert_grade!(feasible, "n1 n3", Some(Failure::Picks { extra, missing }) if extra == &["n1"] && missing == &["n4"]);
    assert_grade!(feasible, "n3 n4 n5", Some(Failure::UnknownNode { .. }));
    assert_grade!(ask("pick: feasible", "nodeSelector: {zone: c}"), "none", None);
    assert_grade!(ask("pick: winner", &node_affinity(&[], &[(1, "metadata.name In n2")])), "n2", None);
    assert_grade!(ask("pick: winner", "nodeSelector: {zone: b}"), "n3", Some(Failure::Tie));
    assert_grade!(
        ask("pick: running, after: kubectl taint node n2 a:NoExecute", "nodeName: n2"),
        "none",
        None
    );
}
