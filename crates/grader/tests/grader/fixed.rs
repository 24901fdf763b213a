//! What an exercise holds fixed can't be edited into a pass.

use futures_lite::future::block_on;
use grader::{Answer, Failure};
use scenario::Session;

use crate::{assert_grade, deployment, exercise, pod};

#[test]
fn a_manifest_keeps_its_fixed_fields() {
    let sized = |replicas, memory: &str| {
        deployment(replicas, "")
            .replace("nginx", &format!("nginx, resources: {{requests: {{memory: {memory}}}}}"))
    };
    let fixed = "fixed: [deploy spec.replicas, deployment/web spec.template.spec.containers.0.resources]";
    let objects = format!("objects: {:?}", deployment(1, "").replace("web", "other"));
    let it = exercise(
        "fix",
        &sized(2, "1Gi"),
        &format!("nodes: {{n1: }}\n{objects}\n{fixed}\nchecks: [{{goal: g, running: all}}]"),
    );
    assert_grade!(it, sized(2, "1024Mi").replace("{name: web}", "{name: mine}"), None);
    assert_grade!(it, sized(1, "1Gi"), Some(Failure::Changed { field, .. }) if field == "spec.replicas");
    assert_grade!(it, sized(2, "1Mi").replace("{name: web}", "{name: mine}"), Some(Failure::Changed { .. }));
    assert_grade!(it, sized(2, "1Gi").replace("web", "other"), Some(Failure::Overwrites { .. }));
}

fn pod_behind_a_taint() -> String {
    format!(
        "nodes: {{n1: db=yes:NoSchedule disk=ssd, n2: }}\nobjects: {:?}\n",
        pod("nodeSelector: {disk: ssd}")
    )
}

#[test]
fn a_cluster_exercise_keeps_its_pod_and_its_taint() {
    let start = pod_behind_a_taint();
    let it = exercise(
        "cluster",
        "",
        &format!("{start}fixed: [node/n1 spec.taints.db]\nchecks: [{{goal: g, running: all}}]"),
    );
    assert_grade!(it, "kubectl label node n2 disk=ssd", None);
    assert_grade!(
        it,
        "kubectl taint node n1 more:NoSchedule\nkubectl cordon n1\nkubectl label node n2 disk=ssd",
        None
    );
    let cheats = [
        ("kubectl taint node n1 db-", "spec.taints.db"),
        ("kubectl delete node n1", ""),
        ("kubectl delete pod mine\nkubectl run mine --image=nginx", ""),
        ("kubectl delete pod mine && kubectl run mine --image=nginx", ""),
        ("kubectl run other --image=nginx", ""),
        ("kubectl label pod mine app=other --overwrite", "metadata.labels.app"),
    ];
    for (script, changed) in cheats {
        assert_grade!(it, script, Some(Failure::Changed { field, .. }) if field == changed);
    }
}

#[test]
fn a_change_that_is_taken_back_is_forgiven_unless_it_helped() {
    let start = pod_behind_a_taint();
    let it = exercise(
        "cluster",
        "",
        &format!("{start}editable: [node metadata.labels]\nchecks: [{{goal: g, running: all}}]"),
    );
    let label = "kubectl label node n2 disk=ssd";
    for joint in ["\n", " && ", "; "] {
        let script = |commands: &[&str]| commands.join(joint);
        assert_grade!(it, script(&["kubectl cordon n2", "kubectl uncordon n2", label]), None);
        assert_grade!(it, script(&["kubectl cordon n2", label, "kubectl uncordon n2"]), None);
        assert_grade!(it, script(&["kubectl run probe --image=i", label, "kubectl delete pod probe"]), None);
        assert_grade!(it, script(&["kubectl cordon n2", "kubectl uncordon n2"]), Some(Failure::Count { .. }));
        assert_grade!(it, script(&[label, "kubectl cordon n2"]), Some(Failure::Changed { .. }));
        let cheat = script(&["kubectl taint node n1 db-", "kubectl taint node n1 db=yes:NoSchedule"]);
        assert_grade!(it, cheat, Some(Failure::ReliedOn { field, .. }) if field == "spec.taints.db");
    }
}

#[test]
fn a_manifest_may_bring_what_its_pods_need_and_no_other_pods() {
    let fields = "nodes: {n1: }\nchecks: [{goal: g, running: all}]";
    let class =
        "apiVersion: scheduling.k8s.io/v1\nkind: PriorityClass\nmetadata: {name: own}\nvalue: 5\n---\n";
    let answer = format!("{class}{}", pod("priorityClassName: own"));
    let it = exercise("write", &pod(""), fields);
    assert_grade!(it, answer, None);
    assert_grade!(it, class, Some(Failure::WrongKinds { .. }));
    assert_grade!(it, format!("{answer}---\n{}", deployment(1, "")), Some(Failure::WrongKinds { .. }));
    let narrow = exercise("write", &pod(""), &format!("editable: [pod]\n{fields}"));
    assert_grade!(narrow, answer, Some(Failure::Changed { object, .. }) if object == "priorityclass/own");
}

#[test]
fn a_controller_may_replace_its_pods() {
    let start = format!("nodes: {{n1: , n2: }}\nobjects: {:?}\n", deployment(2, ""));
    let it = exercise(
        "terminal",
        "",
        &format!("{start}editable: [node spec.unschedulable]\nchecks: [{{goal: g, running: all}}]"),
    );
    assert_grade!(it, "kubectl drain n1", None);
    assert_grade!(it, "kubectl scale deployment web --replicas=1", Some(Failure::Changed { .. }));
    assert_grade!(it, "kubectl label node n1 a=b", Some(Failure::Changed { .. }));
    assert_grade!(it, "poweroff n1\nsleep 60", Some(Failure::Changed { .. }));
}

#[test]
fn undoing_the_setup_does_not_escape_it() {
    let it = exercise(
        "cluster",
        "",
        "nodes: {n1: }\npods: {a: }\nsetup: kubectl cordon n1\nchecks: [{goal: g, fits: any}]",
    );
    let mut session = block_on(Session::open(it.scenario())).unwrap();
    assert_eq!(it.answer(&session), Answer::Actions(Vec::new()));
    session.undo();
    assert!(!block_on(it.grade(&it.answer(&session))).passed);
    block_on(session.run("kubectl uncordon n1"));
    assert!(block_on(it.grade(&it.answer(&session))).passed);
}

#[test]
fn a_checks_commands_ignore_the_learners_namespace() {
    let check =
        "{goal: g, after: kubectl run probe --image=nginx, pods: pod/probe, namespace: default, running: 1}";
    let it = exercise("terminal", "", &format!("nodes: {{n1: }}\nchecks: [{check}]"));
    assert_grade!(it, "kubectl config set-context --current --namespace=kube-system", None);
}
