//! Answers that suit the exercise's own cluster, and not what its goal means.

use futures_lite::future::block_on;
use grader::{Course, Failure, Twist};
use manifest::REQUIRED;
use scenario::{Scenario, Session};

use crate::{assert_grade, deployment, exercise, grade, node_affinity, pod, pod_affinity};

const HOST: &str = "kubernetes.io/hostname";
const NODES: &str = "nodes: {n1: zone=a, n2: zone=a, n3: zone=b}\n";

/// One required term on the node itself. `more` is further fields of it.
fn term(field: &str, expressions: &str, more: &str) -> String {
    let selector = format!("labelSelector: {{matchExpressions: [{expressions}]}}");
    format!("affinity: {{{field}: {{{REQUIRED}: [{{{selector}, topologyKey: {HOST}, {more}}}]}}}}")
}

fn app(operator: &str, values: &str) -> String {
    format!("{{key: app, operator: {operator}, values: [{values}]}}")
}

#[test]
fn a_selector_is_tried_on_every_class_of_pod() {
    let pods = "pods: {cache: app=cache node:n1, mail: app=mail node:n2}\n";
    let solution = pod(&pod_affinity("podAffinity", true, "cache", HOST));
    let it = exercise(
        "write",
        &solution,
        &format!("{NODES}{pods}checks: [{{goal: g, fits: {{beside: app=cache}}}}]"),
    );
    let cache = app("In", "cache");
    for (expressions, more) in
        [(&format!("{cache}, {}", app("Exists", "")), ""), (&cache, "namespaceSelector: {}")]
    {
        assert_grade!(it, pod(&term("podAffinity", expressions, more)), None);
    }
    let lucky = [
        (app("NotIn", "mail"), ""),
        (format!("{}, {}", app("NotIn", "mail"), app("Exists", "")), "app=other"),
        (app("In", "cache, redis"), "app=redis"),
        (format!("{cache}, {{key: tier, operator: DoesNotExist}}"), "app=cache tier=other"),
    ];
    for (expressions, telling) in lucky {
        let answer = pod(&term("podAffinity", &expressions, ""));
        let check = grade(&it, &answer).checks.remove(0);
        let Some(Twist::OtherPod { labels, .. }) = check.circumstances.twist else { panic!("{expressions}") };
        assert_eq!(
            labels.iter().map(|(key, it)| format!("{key}={it}")).collect::<Vec<_>>().join(" "),
            telling
        );
        let start = check.counterexample.unwrap();
        let session = block_on(Session::open(Scenario { start, ..Scenario::default() })).unwrap();
        assert!(session.cluster().pods().any(|it| it.pod.meta.labels == labels && it.node.is_some()));
    }
    let in_known_zones = pod(&format!("{}, nodeSelector: {{zone: a}}", term("podAffinity", &cache, "")));
    let twist = grade(&it, &in_known_zones).checks.remove(0).circumstances.twist;
    assert!(matches!(twist, Some(Twist::Label { key, .. }) if key == "zone"));
}

#[test]
fn a_selector_is_tried_on_every_class_of_namespace() {
    let course = Course::builtin();
    let it = course.exercise("other-namespace").unwrap();
    let scoped = |scope: &str| it.solution.replace("namespaces: [storage]", scope);
    let by_name = |operator: &str, values: &str| {
        let name = format!("{{key: kubernetes.io/metadata.name, operator: {operator}, values: [{values}]}}");
        scoped(&format!("namespaceSelector: {{matchExpressions: [{name}]}}"))
    };
    assert_grade!(it, by_name("In", "storage"), None);
    assert_grade!(it, by_name("NotIn", "sandbox"), Some(Failure::Allowed(_)));
    assert_grade!(it, by_name("NotIn", "sandbox, default"), Some(Failure::Allowed(_)));
    assert_grade!(it, scoped("namespaces: [storage, archive]"), Some(Failure::Allowed(_)));
    let or_labelled = "namespaces: [storage]\n          namespaceSelector: {matchLabels: {team: x}}";
    assert_grade!(it, scoped(or_labelled), Some(Failure::Allowed(_)));
}

#[test]
fn replicas_must_not_mind_other_pods() {
    let course = Course::builtin();
    for (id, old) in [
        ("one-per-node", "matchLabels: {app: web}\n              topologyKey"),
        ("spread-over-zones", "  matchLabels: {app: web}\n"),
    ] {
        let it = course.exercise(id).unwrap();
        let wider =
            old.replace("matchLabels: {app: web}", &format!("matchExpressions: [{}]", app("NotIn", "cache")));
        let (head, tail) = it.solution.rsplit_once(old).unwrap();
        let grade = grade(it, &format!("{head}{wider}{tail}"));
        assert!(grade.checks.iter().any(|check| check.circumstances.twist.is_some()), "{id}: {grade:?}");
    }
}

#[test]
fn another_way_to_keep_replicas_apart_is_right() {
    let spread = |more: &str| {
        let selector = "labelSelector: {matchLabels: {app: web}}";
        format!("topologySpreadConstraints: [{{maxSkew: 1, topologyKey: {HOST}, {selector}, {more}}}]")
    };
    let course = Course::builtin();
    let (strict, soft) =
        (course.exercise("one-per-node").unwrap(), course.exercise("apart-if-possible").unwrap());
    assert_grade!(strict, deployment(3, &spread("whenUnsatisfiable: DoNotSchedule, minDomains: 4")), None);
    assert_grade!(soft, deployment(4, &spread("whenUnsatisfiable: ScheduleAnyway")), None);
}

#[test]
fn a_goal_on_labels_leaves_no_room_for_a_rule_on_pods() {
    let course = Course::builtin();
    let shy =
        format!("nodeSelector: {{disktype: ssd}}, {}", pod_affinity("podAntiAffinity", true, "mail", "zone"));
    assert_grade!(course.exercise("ssd-only").unwrap(), pod(&shy), Some(Failure::Barred { .. }));
}

#[test]
fn a_case_that_the_solution_fails_is_no_part_of_the_goal() {
    let pods = "pods: {cache: app=cache node:n1, mail: app=mail node:n2}\n";
    let loose = pod(&term("podAffinity", &app("NotIn", "mail"), ""));
    let it = exercise(
        "write",
        &loose,
        &format!("{NODES}{pods}checks: [{{goal: g, fits: {{beside: app=cache}}}}]"),
    );
    assert_grade!(it, loose, None);
    assert_grade!(it, pod(&pod_affinity("podAffinity", true, "cache", HOST)), None);
}

#[test]
fn a_taint_is_tolerated_with_any_value_and_for_good() {
    let tolerating = |tolerations: &str| pod(&format!("tolerations: [{tolerations}]"));
    let all = "{key: a, operator: Exists}";
    let it = exercise(
        "write",
        &tolerating(all),
        r#"checks: [{goal: g, tolerates: ["a=*:*"], repelledBy: ["b=*:NoSchedule"]}]"#,
    );
    assert_grade!(it, tolerating(&format!("{all}, {{key: b, value: x, effect: NoExecute}}")), None);
    assert_grade!(it, tolerating("{key: a, value: other}, {key: a}"), Some(Failure::NotTolerated(_)));
    assert_grade!(
        it,
        tolerating("{key: a, operator: Exists, effect: NoSchedule}"),
        Some(Failure::NotTolerated(_))
    );
    assert_grade!(it, tolerating(&format!("{all}, {{key: b, value: x}}")), Some(Failure::Tolerated(_)));
    let timed =
        |seconds: u32| format!("{{key: a, value: v, effect: NoExecute, tolerationSeconds: {seconds}}}");
    assert_grade!(
        it,
        tolerating(&format!("{}, {all}", timed(600))),
        Some(Failure::ToleratedBriefly { seconds: 600, .. })
    );
    assert_grade!(it, tolerating(&format!("{all}, {}", timed(600))), None);

    let timely =
        exercise("write", &tolerating(&timed(30)), "checks: [{goal: g, tolerates: [a=v:NoExecute]}]");
    assert_grade!(timely, tolerating(&timed(10)), None);
    assert_grade!(timely, tolerating(&timed(0)), Some(Failure::ToleratedBriefly { .. }));
}

#[test]
fn throughout_holds_inside_a_command() {
    let task = |solution: &str, check: &str| {
        let start = "setup: kubectl create deployment web --image=nginx\n";
        exercise(
            "terminal",
            solution,
            &format!("{NODES}{start}checks: [{{goal: g, throughout: true, {check}}}]"),
        )
    };
    let scale = "kubectl scale deployment web --replicas";
    let it = task(&format!("{scale}=2"), "running: 1+");
    assert_grade!(it, "kubectl rollout restart deployment web", None);
    assert_grade!(it, "kubectl delete pods --all --dry-run=server", None);
    for dip in ["kubectl delete pods --all", "kubectl drain n1", &format!("{scale}=0 && {scale}=1")] {
        assert_eq!(grade(&it, dip).checks[0].circumstances.during.as_deref(), Some(dip));
    }
    let after = task(&format!("{scale}=2"), "running: 1+, after: kubectl drain n1");
    assert_grade!(after, format!("{scale}=3"), None);
    assert!(grade(&after, "").checks[0].circumstances.during.is_some());
    // No answer could keep all of them running while it adds one.
    assert_grade!(task(&format!("{scale}=2"), "running: all"), format!("{scale}=3"), None);
}

#[test]
fn a_pod_cannot_be_relabelled_out_of_a_goal() {
    let task = |solution| {
        let pods = "pods: {a: app=web node:n1, b: app=web node:n3}\n";
        exercise(
            "terminal",
            solution,
            &format!("{NODES}{pods}checks: [{{goal: g, pods: app=web, runOn: zone=b}}]"),
        )
    };
    let relabel = "kubectl label pod a app=old --overwrite";
    assert_grade!(task("kubectl delete pod a"), relabel, Some(Failure::Misplaced { .. }));
    assert_grade!(task(relabel), relabel, None);
}

#[test]
fn a_named_construct_must_do_the_work() {
    let (required, decoy) = (node_affinity(&["zone In a"], &[]), node_affinity(&["zone Exists"], &[]));
    let together = "[{goal: g, uses: [nodeAffinity], allowed: zone=a}]";
    let apart = "[{goal: g, uses: [nodeAffinity]}, {goal: g, allowed: zone=a}]";
    for checks in [together, apart] {
        let it = exercise("write", &pod(&required), &format!("{NODES}checks: {checks}"));
        assert_grade!(it, pod(&format!("nodeSelector: {{zone: a}}, {required}")), None);
        assert_grade!(
            it,
            pod(&format!("nodeSelector: {{zone: a}}, {decoy}")),
            Some(Failure::MetOtherwise { .. })
        );
    }
    let anti = |app| pod_affinity("podAntiAffinity", true, app, "zone");
    let checks =
        "[{goal: g, uses: [podAntiAffinity], after: kubectl scale deployment web --replicas=3, running: 2}]";
    let it = exercise("write", &deployment(2, &anti("web")), &format!("{NODES}checks: {checks}"));
    let spread = "topologySpreadConstraints: [{maxSkew: 1, minDomains: 9, topologyKey: zone, \
        whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]";
    assert_grade!(it, deployment(2, &anti("web")), None);
    assert_grade!(
        it,
        deployment(2, &format!("{spread}, {}", anti("none"))),
        Some(Failure::MetOtherwise { .. })
    );
}
