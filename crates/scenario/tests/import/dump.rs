use futures_lite::future::block_on;
use manifest::{FieldPath, ProblemKind, Syntax, limits, parse};
use scenario::{Assumption, Format, ImportError, Importer, Summary};
use serde_json::json;

use crate::{DUMP, cluster, import};

#[test]
fn pods_are_not_made_twice_and_finished_ones_take_no_room() {
    let imported = import(DUMP).unwrap();
    let summary = Summary {
        format: Format::Manifests,
        nodes: 2,
        pods: 6,
        unbound: 1,
        workloads: 3,
        others: 0,
        slimmed: 11,
    };
    assert_eq!((imported.summary, imported.assumptions), (summary, vec![Assumption::FinishedPods(1)]));

    let mut cluster = cluster(DUMP);
    block_on(cluster.settle());
    assert_eq!(cluster.pods().count(), 6);
    let placed: Vec<_> = cluster.snapshot().nodes().iter().map(|node| node.pods.len()).collect();
    assert_eq!(placed, [2, 2]);
}

#[test]
fn json_prompts_and_fences_change_nothing() {
    let items: Vec<_> = parse(DUMP).documents.into_iter().map(|document| document.value).collect();
    let json =
        serde_json::to_string_pretty(&json!({"apiVersion": "v1", "items": items, "kind": "List"})).unwrap();
    for text in [
        format!("me@laptop:~$ kubectl get all -o json\n{json}\nme@laptop:~$ ").replace('\n', "\r\n"),
        format!("```\n$ kubectl get all -o yaml\n{DUMP}```\n"),
        json,
    ] {
        assert_eq!(import(&text), import(DUMP));
    }
}

#[test]
fn a_dumped_pod_is_slimmed_and_a_written_one_is_not() {
    let written = "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: a, args: [swordfish]}]}}";
    assert!(import(written).unwrap().start.contains("swordfish"));
    assert!(!import(&written.replace("{name: a}", "{name: a, uid: b}")).unwrap().start.contains("swordfish"));
}

#[test]
fn remarks_of_one_sort_are_counted() {
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {volumes: [{name: a, cinder: {volumeID: a}}], containers: [{name: a, image: a}]}}";
    let assumptions = import(&[pod; 3].join("\n---\n")).unwrap().assumptions;
    assert!(
        matches!(&assumptions[..], [Assumption::Remark { problem, others: 2 }] if problem.span.line == 1)
    );
}

#[test]
fn an_error_keeps_its_line_under_a_prompt() {
    let Err(ImportError::Manifests(problems)) =
        import("$ kubectl get pod -o yaml\napiVersion: v1\nkind：Pod\nspec: {}")
    else {
        panic!("accepted");
    };
    assert!(matches!(problems[0].kind, ProblemKind::Syntax { cause: Syntax::OddPunctuation('：', ':'), .. }));
    assert_eq!(problems[0].span.line, 3);
}

#[test]
fn too_many_nodes_are_refused() {
    let node = "- {apiVersion: v1, kind: Node, metadata: {name: a}}\n";
    assert_eq!(
        import(&format!("items:\n{}", node.repeat(limits::NODES + 1))),
        Err(ImportError::TooManyNodes)
    );
}

#[test]
fn a_slimmed_pod_keeps_the_places_of_its_rules_and_no_others() {
    let mut sources = Vec::new();
    block_on(Importer::default().import_each(DUMP, &mut |entry| {
        sources.extend((entry.object.meta.name == "big").then_some(entry.source))
    }))
    .unwrap();
    let written =
        |fields| sources[0].value_span(&FieldPath::of(fields)).map(|span| &DUMP[span.start..span.end]);
    assert_eq!(written(&["spec", "nodeSelector", "zone"]), Some("north"));
    assert_eq!(written(&["spec", "dnsPolicy"]), None);
}

#[test]
fn no_break_spaces_are_reported_once() {
    let pod =
        "apiVersion:\u{a0}v1\nkind: Pod\nmetadata: {name: a}\nspec: {containers: [{name: a, image: a}]}\n";
    let Err(ImportError::Manifests(problems)) = import(&[pod, pod].join("---\n")) else { panic!() };
    let [problem] = &problems[..] else { panic!("{problems:?}") };
    assert!(matches!(problem.kind, ProblemKind::Syntax { cause: Syntax::OddSpace { lines: 2, .. }, .. }));
}

const NODE_AND_POD: &str = include_str!("../../../../tests/dumps/pasted-node-and-pod.paste.yaml");

#[test]
fn a_node_and_a_pod_are_read_under_any_prompt() {
    let whole = import(NODE_AND_POD).unwrap();
    assert_eq!((whole.summary.nodes, whole.summary.pods), (1, 1));
    for prompt in [
        "kubectl",
        "$ k -n shop",
        "➜  app git:(main) ✗ kubectl",
        "me@box:~$ sudo k3s kubectl",
        "microk8s kubectl",
        "C:\\> kubectl.exe",
    ] {
        assert_eq!(import(&NODE_AND_POD.replace("$ kubectl", prompt)).as_ref(), Ok(&whole), "{prompt}");
    }
}

#[test]
fn or_indented_with_their_prompts() {
    let indented: String = NODE_AND_POD.lines().map(|line| format!("    {line}\n")).collect();
    assert_eq!(import(&indented), import(NODE_AND_POD));
}

#[test]
fn tables_may_stand_beside_the_yaml() {
    let pod = &NODE_AND_POD[NODE_AND_POD.find("$ kubectl get pod").unwrap()..];
    let pods = "$ kubectl get pods\nNAME   READY   STATUS    RESTARTS   AGE\nweb    0/1     Pending   0          1d\n";
    let nodes = "$ kubectl get nodes\nNAME   STATUS   ROLES    AGE   VERSION\nn1     Ready    <none>   1d    v1.34.3\n";
    let imported = import(&[pods, pod, nodes].concat()).unwrap();
    assert_eq!(
        (imported.summary.format, imported.summary.nodes, imported.summary.pods),
        (Format::Mixed, 1, 1)
    );
    assert!(imported.assumptions.contains(&Assumption::OtherTable(2)));
}
