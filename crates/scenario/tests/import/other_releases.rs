//! What an older or a newer server has stored is read, and stays usable.

use futures_lite::future::block_on;
use manifest::Unsimulated;
use scenario::{Assumption, ImportError, Importer, Scenario, Session, export_yaml, snapshot};

use crate::{import, output, session};

const NEWER: &str = include_str!("../../../../tests/dumps/toleration-from-1.35.json");
const NODE: &str = "{apiVersion: v1, kind: Node, metadata: {name: a, uid: a}, status: {allocatable: {cpu: 4, memory: 4Gi, pods: 9}}}\n";

fn pod(spec: &str) -> String {
    format!(
        "{{apiVersion: v1, kind: Pod, metadata: {{name: p, uid: p}}, spec: {{containers: [{{name: c, image: c}}], {spec}}}}}"
    )
}

/// The fields that make the verdict on the first pod of this name doubtful.
fn unread(session: &Session, name: &str) -> Vec<String> {
    let pod = session.cluster().pods().find(|pod| pod.key.name.starts_with(name)).unwrap();
    let notes = session.cluster().unsimulated_for(pod).into_iter();
    notes.filter(|note| note.what == Unsimulated::Unread).map(|note| note.name).collect()
}

fn reopened(session: &Session) -> Session {
    block_on(Session::open(Scenario { start: block_on(snapshot(session.cluster())), ..Scenario::default() }))
        .unwrap()
}

#[test]
fn a_newer_operator_is_noted_and_the_pod_stays_usable() {
    let Assumption::Excused { problem, .. } = &import(NEWER).unwrap().assumptions[0] else { panic!() };
    assert_eq!(NEWER.lines().nth(problem.span.line - 1).unwrap().trim(), r#""operator": "Gt","#);
    let mut session = session(&[NEWER]);
    output(
        &mut session,
        r#"kubectl label pod x a=b && kubectl patch pod x -p '{"spec":{"activeDeadlineSeconds":99}}'"#,
    );
    for mut session in [reopened(&session), session] {
        let pods = output(&mut session, "kubectl get pods -o jsonpath='{.items[*].status.phase}'");
        assert_eq!(pods, "Pending Running");
        assert_eq!(
            (unread(&session, "p"), unread(&session, "x")),
            (vec![], vec!["spec.tolerations[0].operator".into()])
        );
        assert_eq!(block_on(export_yaml(&session)).left_out, 3);
        let another = r#"kubectl patch pod x -p '{"spec":{"activeDeadlineSeconds":-1}}'"#;
        assert_eq!(block_on(session.run(another)).outcome.status, 1);
    }
}

#[test]
fn a_workload_with_a_newer_value_still_makes_pods() {
    let deployment = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, uid: w}, spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: c}], tolerations: [{key: sla, operator: Gt, value: '9'}]}}}}";
    let mut session = session(&[NODE, deployment]);
    output(
        &mut session,
        "kubectl scale deploy web --replicas=2 && kubectl set image deploy/web c=d && sleep 60",
    );
    let mut session = reopened(&session);
    assert_eq!(
        output(&mut session, "kubectl get pods -o jsonpath='{.items[*].spec.containers[0].image}'"),
        "d d"
    );
    assert_eq!(unread(&session, "web"), ["spec.tolerations[0].operator"]);
    // `Gt 9` is not `Equal 9`.
    output(&mut session, "kubectl taint node a sla=9:NoSchedule && kubectl scale deploy web --replicas=3");
    assert_eq!(session.cluster().pods().filter(|pod| pod.node.is_none()).count(), 1);
}

#[test]
fn so_does_one_that_is_inferred_from_its_pods() {
    let owner = "uid: p, labels: {a: b}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: set, uid: s, controller: true}]";
    let pod =
        pod("nodeName: a, tolerations: [{key: sla, operator: Gt, value: '9'}]").replace("uid: p", owner);
    let mut session = reopened(&session(&[NODE, &pod]));
    output(&mut session, "kubectl scale rs set --replicas=2");
    assert_eq!(unread(&reopened(&session), "set-"), ["spec.tolerations[0].operator"]);
}

#[test]
fn only_what_bears_on_placement_is_a_doubt() {
    let cases = [
        (pod("workloadRef: {name: CANARY}"), Some("spec.workloadRef")),
        (pod("priority: 0, preemptionPolicy: Later"), Some("spec.preemptionPolicy")),
        (pod("tolerations: [{operator: Exists, newer: 1}]"), Some("spec.tolerations[0].newer")),
        (pod("restartPolicy: Sometimes"), None),
        (pod("").replace("image: c", "image: c, newer: CANARY"), None),
        (pod("").replace("uid: p", "uid: p, labels: {version: 1.5, odd: -a}"), None),
    ];
    for (pod, field) in cases {
        let imported = import(&pod).unwrap();
        assert!(!imported.assumptions.is_empty() && !imported.start.contains("CANARY"), "{pod}");
        let mut session = session(&[NODE, &pod]);
        output(&mut session, "kubectl label pod p a=b");
        assert_eq!(unread(&reopened(&session), "p"), Vec::from_iter(field), "{pod}");
        assert!(
            matches!(import(&pod.replace("uid: p", "namespace: default")), Err(ImportError::Manifests(_))),
            "{pod}"
        );
    }
    let node = NODE.replace("status:", "spec: {taints: [{key: a, effect: NoAdmit}]}, status:");
    assert_eq!(unread(&session(&[&node, &pod("nodeSelector: {a: b}")]), "p"), ["spec.taints[0].effect"]);
}

#[test]
fn a_node_with_an_odd_value_can_be_changed() {
    let node = NODE.replace(
        "uid: a}",
        "uid: a, creationTimestamp: '2026-01-01 00:00:00Z'}, spec: {taints: [{key: a, effect: NoAdmit}]}",
    );
    let commands = "kubectl taint node a b:NoSchedule && kubectl taint node a b- && kubectl label node a a=b && kubectl drain a";
    let mut session = reopened(&session(&[&node]));
    output(&mut session, commands);
    let created = output(&mut session, "kubectl get node a -o jsonpath='{.metadata.creationTimestamp}'");
    assert_eq!(created, "2026-01-01T00:00:00Z");
}

#[test]
fn excused_faults_come_back_from_the_past_of_a_snapshot() {
    let node = NODE.replace("uid: a}", "uid: a, labels: {kubernetes.io/os: '***', 'odd key': a}}");
    let bound = pod("nodeName: a").replace("name: c, ", "");
    let waiting = pod("nodeSelector: {'odd key': b}").replace(": p", ": waiting");
    let mut session = session(&[&node, &bound, &waiting]);
    for command in
        ["true", "kubectl label node a a=b && kubectl label pod waiting a=b", "kubectl delete pod p --now"]
    {
        output(&mut session, command);
        assert_eq!(block_on(snapshot(reopened(&session).cluster())), block_on(snapshot(session.cluster())));
    }
}

#[test]
fn the_revisions_of_a_workload_are_excused_the_labels_of_its_template() {
    for kind in ["Deployment", "StatefulSet", "DaemonSet"] {
        let template =
            "{metadata: {labels: {a: b, 'odd key': c, d: '***'}}, spec: {containers: [{name: c, image: c}]}}";
        let workload = format!(
            "{{apiVersion: apps/v1, kind: {kind}, metadata: {{name: web, uid: w}}, spec: {{selector: {{matchLabels: {{a: b}}}}, template: {template}}}}}"
        );
        assert_eq!(reopened(&session(&[NODE, &workload])).cluster().pods().count(), 1, "{kind}");
    }
    let owner = "uid: p, labels: {'odd key': c}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: set, uid: s, controller: true}]";
    let pod = pod("nodeName: a").replace("name: p", "name: set-0").replace("uid: p", owner);
    assert_eq!(reopened(&session(&[NODE, &pod])).cluster().pods().count(), 1);
}

#[test]
fn objects_with_only_a_generate_name_get_names_of_their_own() {
    let written = pod("").replace("name: p, uid: p", "generateName: job-");
    let dumped = pod("").replace("name: p", "generateName: job-");
    let session = reopened(&session(&[NODE, &[&*written, &written, &dumped].join("\n---\n")]));
    let names = Vec::from_iter(session.cluster().pods().map(|pod| &pod.key.name));
    assert!(names.len() == 3 && names.iter().all(|name| name.starts_with("job-")), "{names:?}");
}

#[test]
fn what_no_server_stores_is_still_refused() {
    for pod in [
        pod("tolerations: {key: a}"),
        pod("").replace("Pod", "pod"),
        pod("").replace("name: p", "name: 'a b'"),
        pod("").replace("{name: c, image: c}", ""),
    ] {
        assert!(matches!(import(&pod), Err(ImportError::Manifests(_))), "{pod}");
    }
}

#[test]
fn an_old_version_is_read_as_the_present_one_and_a_lost_kind_is_left_out() {
    let budget = "{apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: b, uid: b}, spec: {minAvailable: 1, selector: {}}}";
    let policy = "{apiVersion: policy/v1beta1, kind: PodSecurityPolicy, metadata: {name: s, uid: s}}";
    let text = [NODE, budget, policy, &pod("nodeName: a")].join("\n---\n");
    let version = Assumption::OtherVersion {
        kind: "PodDisruptionBudget".into(),
        found: "policy/v1beta1".into(),
        read_as: "policy/v1",
    };
    assert_eq!(
        import(&text).unwrap().assumptions,
        [version, Assumption::UnknownKind("PodSecurityPolicy (policy/v1beta1)".into())]
    );
    // In that version an empty selector selects nothing.
    let mut session = session(&[&text]);
    output(&mut session, "kubectl get pdb b && kubectl drain a --force --timeout=60s");
    assert!(import(&budget.replace(", uid: b", "")).is_err());
}

#[test]
fn an_empty_list_and_kubectls_messages_are_noted() {
    let empty = [
        "apiVersion: v1\nitems: []\nkind: List\nmetadata:\n  resourceVersion: \"\"\n",
        r#"{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"1"},"items":[]}"#,
        r#"{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"1"},"items":null}"#,
        "No resources found in default namespace.\n",
        "error: the server doesn't have a resource type \"foo\"\n",
        "Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice\n",
        "E1231 21:53:33.123456   42 memcache.go:287] couldn't get resource list for metrics.k8s.io/v1beta1: no\n",
    ];
    for text in empty {
        assert_eq!(import(text), Err(ImportError::Empty));
        let alone = block_on(Importer::default().import(text)).unwrap();
        assert!(
            matches!(alone.assumptions[..], [Assumption::EmptyList | Assumption::Message { line: 1, .. }]),
            "{text}"
        );
        let with_node = import(&format!("{text}\n---\n{NODE}")).unwrap();
        assert_eq!((with_node.summary.nodes, with_node.assumptions), (1, alone.assumptions));
        assert_eq!(session(&[text, NODE]).cluster().snapshot().nodes().len(), 1);
    }
    assert_eq!(
        import(&format!("{}{NEWER}\n{}", empty[5], empty[4])).unwrap().start,
        import(NEWER).unwrap().start
    );
}

#[test]
fn the_items_of_a_typed_list_need_no_kind() {
    let list = r#"{"kind":"PodList","apiVersion":"v1","metadata":{},"items":[{"metadata":{"name":"p","uid":"p"},"spec":{"containers":[{"name":"c","image":"c"}]}}]}"#;
    assert_eq!(import(&format!("$ kubectl get --raw /api/v1/pods\n{list}")).unwrap().summary.pods, 1);
}
