//! What an import keeps, and what it must not. No value that starts with `CANARY` may outlive it.

use expect_test::expect;
use futures_lite::future::block_on;
use manifest::{FieldPath, ProblemKind, parse};
use scenario::{Action, Assumption, PrivateValues, Scenario, Session, private_values, with_imports};
use serde_json::{Value, json};

use crate::{import, imported_into, output, session};

const POD: &str = include_str!("private/pending-pod.yaml");
const SECRET: &str = include_str!("private/secret.yaml");
const DUMP: &str = include_str!("private/dump.yaml");
const NESTED: &str = include_str!("private/nested.yaml");
const NODE: &str = "name\nnode1\n";

fn objects(text: &str) -> Vec<Value> {
    parse(text).documents.into_iter().map(|document| document.value).collect()
}

#[test]
fn no_private_value_outlives_an_import_on_any_path() {
    for text in [POD, SECRET, DUMP, NESTED] {
        let list = json!({"apiVersion": "v1", "kind": "List", "items": objects(text)});
        let alone = objects(text).into_iter().map(|object| object.to_string());
        let wrapped = [text.into(), format!("$ kubectl get all -o yaml\n{text}"), format!("{list:#}")];
        for text in wrapped.into_iter().chain(alone) {
            let imported = import(&text).unwrap();
            let empty = block_on(Session::open(Scenario::default())).unwrap();
            let (scenario, _) = block_on(with_imports(
                &empty,
                std::slice::from_ref(&imported),
                scenario::Joining::WhereItFits,
            ));
            let kept = format!("{imported:?}{scenario:?}");
            assert!(!kept.to_lowercase().contains("canary"), "{kept}");
            assert_eq!(imported.summary.slimmed, objects(&imported.start).len());
            assert_eq!(block_on(private_values(&block_on(Session::open(scenario)).unwrap().scenario())), []);
        }
    }
}

#[test]
fn a_tidied_dump_is_slimmed_and_what_is_kept_whole_is_named() {
    let tidied = |text: &str, also: &str| {
        let mut all = objects(text);
        for object in &mut all {
            let metadata = object["metadata"].as_object_mut().unwrap();
            metadata
                .retain(|name, _| !["uid", "resourceVersion", "creationTimestamp"].contains(&name.as_str()));
            object.as_object_mut().unwrap().remove(also);
        }
        import(&json!({"apiVersion": "v1", "kind": "List", "items": all}).to_string()).unwrap()
    };
    assert!(!format!("{:?}", tidied(POD, "")).contains("CANARY"));
    assert!(!["CANARY-PROVIDER", "CANARY-POD"].iter().any(|it| tidied(DUMP, "").start.contains(it)));

    let rendered = tidied(POD, "status");
    assert_eq!(rendered.assumptions, [Assumption::KeptWhole(vec!["api".into()])]);
    let scenario = Scenario { start: rendered.start, ..Scenario::default() };
    assert_eq!(named(scenario).trim(), "Cluster: Pod api: args env.DB_PASSWORD");
}

#[test]
fn an_error_quotes_no_dropped_value() {
    let error = format!("{:?}", import(&NESTED.replace("name: running", "name: Running")).unwrap_err());
    assert!(error.contains("Running") && !error.to_lowercase().contains("canary"), "{error}");
}

#[test]
fn what_is_kept_tells_nothing_of_what_was_dropped() {
    for text in [DUMP, NESTED] {
        assert_eq!(import(&text.replace("CANARY", "MAGPIE")), import(text));
    }
}

#[test]
fn slimming_twice_changes_nothing() {
    let once = import(NESTED).unwrap().start;
    assert_eq!(import(&once).unwrap().start, once);
}

#[test]
fn readiness_the_schedulers_message_and_what_drain_reads_are_kept() {
    let start = import(NESTED).unwrap().start;
    assert!(start.contains("available: from the pod") && start.contains("available: from the event"));
    let mut session = session(&[NESTED]);
    assert!(output(&mut session, "kubectl get pod running").contains("0/1     CrashLoopBackOff"));
    let volumes = output(&mut session, "kubectl get pod running -o jsonpath='{.spec.volumes[*].name}'");
    assert_eq!(volumes, "scratch disk cloud temporary");
    assert!(block_on(session.run("kubectl drain n1")).outcome.stderr.contains("--delete-emptydir-data"));
}

#[test]
fn a_slimmed_dump_goes_on_as_the_whole_one_does() {
    let mut played = 0;
    for path in std::fs::read_dir("../../tests/dumps").unwrap().map(|entry| entry.unwrap().path()) {
        // A paste can be opened only through an import.
        if path.to_string_lossy().contains(".paste.") {
            continue;
        }
        let text = std::fs::read_to_string(&path).unwrap();
        // A finalizer waits for a controller that is not in the dump, and its pod could never leave.
        let mut whole = objects(&text);
        whole.iter_mut().for_each(|object| FieldPath::of(&["metadata", "finalizers"]).remove(object));
        let whole = block_on(Session::open(Scenario {
            start: json!({"items": whole}).to_string(),
            ..Scenario::default()
        }))
        .unwrap();
        let [whole, slimmed] = [whole, session(&[&text])].map(|mut session| {
            let node = session.cluster().snapshot().nodes()[0].node.name.clone();
            let pods =
                "kubectl get pods -A -o custom-columns=A:.metadata.name,B:.spec.nodeName,C:.status.phase";
            let drain = format!("kubectl drain {node} --ignore-daemonsets --force --timeout=20s");
            [pods, &drain, "sleep 60", pods, "kubectl get pdb,deploy,sts,ds -A"].map(|command| {
                let outcome = &block_on(session.run(command)).outcome;
                format!("{}{}", outcome.stdout, outcome.stderr)
            })
        });
        assert_eq!(slimmed, whole, "{path:?}");
        played += usize::from(whole[0].contains("Running"));
    }
    assert!(played >= 15, "{played}");
}

#[test]
fn remarks_keep_their_lines_and_a_newer_field_gets_one() {
    let line_of = |words: &str| 1 + NESTED.lines().position(|line| line.contains(words)).unwrap();
    let remarks = import(NESTED).unwrap().assumptions.into_iter().filter_map(|assumption| match assumption {
        Assumption::Remark { problem, .. } => {
            Some((problem.span.line, matches!(problem.kind, ProblemKind::Note(_))))
        }
        _ => None,
    });
    let remarks: Vec<_> = remarks.take(3).collect();
    let newer = line_of("newInALaterRelease");
    assert_eq!(remarks, [(newer, false), (newer, true), (line_of("name: cloud, cinder"), true)]);
}

#[test]
fn beside_a_slimmed_object_a_written_one_keeps_its_text() {
    let written = "# Mine\nkind: Namespace\napiVersion: v1\nmetadata: {name: shop} # for the shop\n";
    let session = session(&[&format!("{written}---\n# was CANARY\n{SECRET}")]);
    expect![[r#"
        # Mine
        kind: Namespace
        apiVersion: v1
        metadata: {name: shop} # for the shop
        ---
        apiVersion: v1
        kind: Secret
        metadata:
          annotations:
            podplace/slimmed: "true"
          name: db
          namespace: default
          resourceVersion: "8"
          uid: 21111111-1111-1111-1111-111111111111
    "#]]
    .assert_eq(&session.files()["imported-1.yaml"]);
}

/// A real dump, as the simulator prints one, of a workload that has had two passwords.
fn dump_with_two_revisions(kind: &str) -> [String; 2] {
    let mut session = session(&[NODE]);
    let template = "{metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: i, env: [{name: P, value: one}]}]}}";
    let spec = format!("{{selector: {{matchLabels: {{a: b}}}}, template: {template}}}");
    session.write_file(
        "w.yaml",
        format!("{{apiVersion: apps/v1, kind: {kind}, metadata: {{name: w}}, spec: {spec}}}"),
    );
    output(&mut session, "kubectl create -f w.yaml && sed -i s/one/two/ w.yaml && kubectl replace -f w.yaml");
    [format!("nodes,{kind}"), "pods,replicasets,controllerrevisions".into()]
        .map(|kinds| output(&mut session, &format!("kubectl get {kinds} -o yaml")))
}

#[test]
fn revisions_that_differ_only_in_dropped_fields_stay_distinct() {
    for kind in ["Deployment", "StatefulSet", "DaemonSet"] {
        let [workload, rest] = dump_with_two_revisions(kind);
        let apart = imported_into(&session(&[&workload]), &[&rest]);
        for mut session in [session(&[&workload, &rest]), session(&[&rest, &workload]), apart] {
            let pod = output(&mut session, "kubectl get pods -o jsonpath='{.items[*].metadata.uid}'");
            assert!(rest.contains(&pod), "the import began a rollout of the {kind}");
            let history = output(&mut session, &format!("kubectl rollout history {kind}/w"));
            assert_eq!(
                history.lines().filter_map(|line| line.split(' ').next()?.parse().ok()).collect::<Vec<u8>>(),
                [1, 2]
            );
            assert!(output(&mut session, &format!("kubectl rollout undo {kind}/w")).contains("rolled back"));
            assert_ne!(output(&mut session, "kubectl get pods -o jsonpath='{.items[*].metadata.uid}'"), pod);
        }
    }
}

#[test]
fn a_paused_change_to_a_dropped_field_is_still_to_be_rolled_out() {
    let [workload, rest] = dump_with_two_revisions("Deployment");
    let paused = workload
        .replace("value: two", "value: three")
        .replace("    progressD", "    paused: true\n    progressD");
    let mut session = session(&[&paused, &rest]);
    assert_eq!(session.cluster().keys("ReplicaSet", None).len(), 2);
    output(&mut session, "kubectl rollout resume deployment/w");
    assert_eq!(session.cluster().keys("ReplicaSet", None).len(), 3);
}

fn named(scenario: Scenario) -> String {
    let line = |values| match values {
        PrivateValues::Objects { holder, kind, names, fields, .. } => {
            format!("{holder:?}: {kind} {}: {}\n", names.join(" "), fields.join(" "))
        }
        PrivateValues::Unreadable { file } => format!("{file}\n"),
    };
    block_on(private_values(&block_on(Session::open(scenario)).unwrap().scenario()))
        .into_iter()
        .map(line)
        .collect()
}

#[test]
fn stored_work_opens_whole_and_its_private_values_are_named() {
    let scenario = Scenario { start: DUMP.into(), ..Scenario::default() };
    let mut session = block_on(Session::open(scenario.clone())).unwrap();
    assert_eq!(session.scenario(), scenario);
    assert!(output(&mut session, "kubectl get deployment d -o yaml").contains("CANARY-DEPLOY-ENV"));
    expect![[r#"
        Cluster: ConfigMap c: data.a
        Cluster: CronJob cj: env.A
        Cluster: Deployment d: env.A annotations.a annotations.kubectl.kubernetes.io/last-applied-configuration
        Cluster: Node n0: addresses annotations.a machineID providerID
        Cluster: Pod api: args env.DB_PASSWORD annotations.example.com/owner
        Cluster: Secret db written: data.password stringData.a
    "#]]
    .assert_eq(&named(scenario));
}

#[test]
fn so_are_those_in_a_file_in_the_history_and_in_a_broken_file() {
    let files = [
        ("a.yaml".into(), format!("$ kubectl get secret\n{SECRET}")),
        ("b.yaml".into(), format!("{POD}  [")),
    ];
    let applied = Action {
        command: "kubectl apply -f gone.yaml".into(),
        files: [("gone.yaml".into(), Some(POD.into()))].into(),
        listing: None,
    };
    expect![[r#"
        File: Pod api: args env.DB_PASSWORD annotations.example.com/owner
        File: Secret db: data.password
        b.yaml
    "#]]
    .assert_eq(&named(Scenario { files: files.into(), actions: vec![applied], ..Scenario::default() }));
}

#[test]
fn what_the_simulator_printed_is_not_taken_for_a_dump() {
    let mut session = session(&[NODE]);
    output(&mut session, "kubectl run a --image=a --env=A=b && kubectl get nodes,pods -o yaml > all.yaml");
    assert_eq!(named(session.scenario()), "File: Pod a: env.A\n");
    session.go_to(0);
    assert_eq!(named(session.scenario()), "File: Pod a: env.A\n");
}
