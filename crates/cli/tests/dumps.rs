//! `explain` on what an on-call engineer has at hand: every file of `tests/dumps`, whole and with parts left out.
#![cfg(test)]

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use expect_test::expect_file;
use futures_lite::future::block_on;
use scenario::{Scenario, Session};
use serde_json::{Value, json};

const FOLDER: &str = "../../tests/dumps";

/// For each file, the pod in question, its node on the real cluster, and the command that would make Podplace sure.
const VERDICTS: &[(&str, &str, Option<&str>, Option<&str>)] = &[
    ("bad-day.whole-dump.yaml", "db-0", None, None),
    ("budget-without-deployment.json", "p", Some("a"), None),
    ("claim-without-storage-class.dump.yaml", "store-0", None, Some("get pvc,pv,sc")),
    ("daemon-on-full-node.dump.yaml", "meter-rv2d2", None, None),
    ("gpu-never-advertised.dump.yaml", "trainer", None, None),
    ("gpu-never-advertised.wide-dump.yaml", "trainer", None, None),
    ("host-port-blocks-rollout.dump.yaml", "gateway-55c55d8d4f-5tmfx", None, None),
    ("host-port-blocks-rollout.wide-dump.yaml", "gateway-55c55d8d4f-5tmfx", None, None),
    ("match-label-keys-from-1.33.json", "p", Some("a"), None),
    ("namespaces-left-out.yaml", "web-abc-x", None, Some("get namespaces")),
    ("nominated.json", "p", None, None),
    ("not-ready-without-network.dump.yaml", "dns-59c8fbf79c-hthrj", None, None),
    ("oldest-pod-listed-last.json", "p", Some("a"), None),
    ("other-scheduler-name.json", "p", None, Some("KubeSchedulerConfiguration")),
    ("pasted-describe.dump.yaml", "late", None, None),
    ("pasted-describe.paste.txt", "late", None, None),
    ("pasted-node-and-pod.dump.yaml", "prefetch", None, None),
    ("pasted-node-and-pod.paste.yaml", "prefetch", Some("tiny"), Some("get pods -A")),
    ("pods-without-their-workloads.yaml", "train-6b7c8d9f4-ddddd", None, None),
    ("resize-infeasible.json", "p", Some("a"), None),
    ("rollout-without-replica-sets.yaml", "", None, None),
    ("three-zones-with-volumes.yaml", "postgres-2", None, None),
    ("toleration-from-1.35.json", "p", None, None),
    ("volume-pinned-to-other-node.dump.yaml", "", None, Some("get pvc,pv,sc")),
    ("volume-pinned-to-other-node.wide-dump.yaml", "", None, None),
];

/// These have no pod that waits.
const OTHERS: [&str; 2] = ["empty-dir.json", "quota-wants-requests.wide-dump.yaml"];

fn dump(name: &str) -> String {
    fs::read_to_string(format!("{FOLDER}/{name}")).unwrap()
}

fn explain(text: &str, flags: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_podplace"));
    let command = command.args(["explain", "-"]).args(flags).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let done = child.wait_with_output().unwrap();
    (done.status.code().unwrap(), String::from_utf8(done.stdout).unwrap())
}

fn answer(text: &str) -> Value {
    serde_json::from_str(&explain(text, &["-o", "json"]).1).unwrap()
}

/// That of the first pod whose name begins so.
#[track_caller]
fn decision(text: &str, pod: &str) -> Value {
    let decisions = answer(text)["decisions"].as_array().unwrap().clone();
    decisions.into_iter().find(|it| it["pod"].as_str().unwrap().starts_with(pod)).expect(pod)
}

fn only(text: &str, is_kept: impl Fn(&Value) -> bool) -> String {
    let objects = manifest::parse(text).documents.into_iter().map(|document| document.value);
    objects.filter(is_kept).map(|object| format!("---\n{object}\n")).collect()
}

#[test]
fn each_file_gets_the_real_verdict_or_names_what_it_lacks() {
    let files = fs::read_dir(FOLDER).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let listed = VERDICTS.iter().map(|row| row.0).chain(OTHERS).map(String::from);
    assert_eq!(BTreeSet::from_iter(files), BTreeSet::from_iter(listed));
    for &(file, pod, node, lacks) in VERDICTS {
        let found = decision(&dump(file), pod);
        assert_eq!(found["node"], json!(node), "{file}");
        assert_eq!(found["reported"].is_string(), dump(file).contains(" nodes are available"), "{file}");
        match lacks {
            None => assert_eq!(found["unsure"], json!([]), "{file}"),
            Some(command) => {
                let mut reasons = found["unsure"].as_array().unwrap().iter();
                assert!(
                    reasons.any(|it| it.as_str().unwrap().contains(command)),
                    "{file}: {}",
                    found["unsure"]
                );
            }
        }
    }
}

#[test]
fn a_whole_dump_is_sure_and_says_what_the_real_scheduler_said() {
    let found = answer(&dump("bad-day.whole-dump.yaml"));
    let decisions = found["decisions"].as_array().unwrap();
    assert_eq!(decisions.len(), 10);
    for decision in decisions.iter().filter(|it| it["pod"] != "held") {
        assert_eq!((&decision["reported"], &decision["unsure"]), (&decision["message"], &json!([])));
    }
    let shortage = &found["shortages"][0];
    assert_eq!((&shortage["name"], &shortage["unsure"]), (&json!("demo"), &json!([])));
    assert!(shortage["reported"].as_str().unwrap().contains("exceeded quota: small"));
}

#[test]
fn the_report_groups_pods_by_cause_and_nodes_by_refusal() {
    expect_file!["reports/bad-day.txt"].assert_eq(&explain(&dump("bad-day.whole-dump.yaml"), &[]).1);
    expect_file!["reports/node-and-pod.txt"]
        .assert_eq(&explain(&dump("pasted-node-and-pod.paste.yaml"), &[]).1);
}

#[test]
fn with_one_kind_left_out_a_verdict_is_the_same_or_unsure() {
    for file in ["bad-day.whole-dump.yaml", "three-zones-with-volumes.yaml"] {
        let text = dump(file);
        let (whole, objects) = (answer(&text), manifest::parse(&text).documents);
        for kind in BTreeSet::from_iter(objects.iter().map(|it| it.value["kind"].as_str().unwrap())) {
            for found in
                answer(&only(&text, |object| object["kind"] != kind))["decisions"].as_array().unwrap()
            {
                let real = whole["decisions"].as_array().unwrap().iter().find(|it| it["pod"] == found["pod"]);
                let is_same = real
                    .is_some_and(|it| (&it["node"], &it["message"]) == (&found["node"], &found["message"]));
                assert!(is_same || found["unsure"] != json!([]), "{file} without {kind}: {}", found["pod"]);
            }
        }
    }
}

#[test]
fn a_pod_alone_is_told_by_its_own_message() {
    let text =
        only(&dump("bad-day.whole-dump.yaml"), |it| it["kind"] == "Pod" && it["metadata"]["name"] == "db-0");
    let (_, report) = explain(&text, &[]);
    for words in ["== A claim has no volume", "`kubectl describe pvc` says why", "can't tell", "has no nodes"]
    {
        assert!(report.contains(words), "{words}\n{report}");
    }
    assert!(!report.contains("fix:"), "{report}");
}

#[test]
fn an_event_speaks_for_a_pod_that_has_no_condition() {
    let text = dump("bad-day.whole-dump.yaml").replace("type: PodScheduled", "type: Other");
    assert!(
        decision(&text, "nightly")["reported"].as_str().unwrap().contains("1 node(s) were unschedulable")
    );
}

#[test]
fn an_older_wording_is_no_difference_and_another_reason_is() {
    let text = only(&dump("pods-without-their-workloads.yaml"), |_| true);
    let unsure = |reasons: &str| {
        let message =
            format!("0/4 nodes are available: {reasons}. preemption: 0/4 nodes are available: 4 Odd..");
        decision(&text.replace("0/4 nodes are available", &message), "api")["unsure"].to_string()
    };
    let plane = "node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }";
    let gpu = "node(s) had taint {nvidia.com/gpu: present}, that the pod didn't tolerate";
    assert_eq!(unsure(&format!("1 {gpu}, 1 {plane}, 2 node(s) didn't match Pod's node affinity")), "[]");
    // Labels were once checked before taints.
    assert_eq!(unsure("4 node(s) didn't match node selector"), "[]");
    for other in [
        format!("2 {plane}, 2 node(s) didn't match node selector"),
        "1 Insufficient memory, 3 node(s) didn't match node selector".into(),
        "1 node(s) were turned down by an extender, 3 node(s) didn't match node selector".into(),
    ] {
        assert!(unsure(&other).contains("other reasons"), "{other}");
    }
    let more_nodes = text.replace("0/4 nodes are available", "0/9 nodes are available");
    assert!(
        decision(&more_nodes, "api")["unsure"].to_string().contains("counted 9 nodes, and the input has 4")
    );
}

#[test]
fn a_workload_that_the_real_cluster_refuses_is_not_simply_made() {
    let text = only(&dump("quota-wants-requests.wide-dump.yaml"), |it| it["kind"] != "ResourceQuota");
    assert!(decision(&text, "shop")["unsure"][0].as_str().unwrap().contains("must specify requests.cpu"));
    assert_eq!(explain(&text, &["--fail-on-pending"]).0, 1);
}

#[test]
fn a_new_pod_is_unsure_beside_one_namespace_and_sure_beside_all() {
    let pod =
        "---\napiVersion: v1\nkind: Pod\nmetadata: {name: new}\nspec: {containers: [{name: c, image: i}]}\n";
    let unsure = |is_kept: fn(&Value) -> bool| {
        decision(&(only(&dump("bad-day.whole-dump.yaml"), is_kept) + pod), "new")["unsure"].to_string()
    };
    assert_eq!(unsure(|_| true), "[]");
    let of_one_namespace =
        unsure(|it| it["metadata"]["namespace"].as_str().is_none_or(|name| name == "shop"));
    assert!(of_one_namespace.contains("get pods -A"), "{of_one_namespace}");
}

#[test]
fn a_pod_that_runs_only_here_takes_no_room_from_the_explanation_of_another() {
    let whole = only(&dump("bad-day.whole-dump.yaml"), |_| true);
    let without_quota = only(&whole, |it| it["kind"] != "ResourceQuota");
    let details = |text: &str| {
        let found = decision(text, "big");
        let messages =
            found["nodes"].as_array().unwrap().iter().map(|node| node["details"][0]["message"].clone());
        (messages.collect::<Value>(), found["unsure"].clone())
    };
    assert_eq!(details(&without_quota), details(&whole));
}

#[test]
fn a_class_that_a_whole_dump_lacks_is_not_made_up() {
    let text = dump("bad-day.whole-dump.yaml").replacen(
        "    priority: 0\n",
        "    priority: 5\n    priorityClassName: gone\n",
        1,
    );
    let pod = "---\napiVersion: v1\nkind: Pod\nmetadata: {name: new}\nspec: {priorityClassName: gone, containers: [{name: c, image: i}]}\n";
    assert_eq!(explain(&(only(&text, |it| it["kind"] != "PriorityClass") + pod), &[]).0, 0);
    assert_eq!(explain(&(text + pod), &[]).0, 2);
}

#[test]
fn a_refusal_that_the_import_has_cut_is_no_difference_and_makes_no_pending_pod() {
    let text = only(&dump("quota-wants-requests.wide-dump.yaml"), |it| it["kind"] != "ResourceQuota");
    let limits = "---\napiVersion: v1\nkind: LimitRange\nmetadata: {name: l}\nspec: {limits: [{type: Container, default: {cpu: 1}}]}\n";
    let invalid = text
        .replace(
            "is forbidden: failed quota: budget: must specify requests.cpu for: nginx",
            "is invalid: spec.containers[0]",
        )
        .replace(r#""resources":{}"#, r#""resources":{"requests":{"cpu":"64"}}"#);
    assert_eq!(answer(&(invalid.clone() + limits))["shortages"][0]["unsure"], json!([]));
    assert!(explain(&invalid, &[]).1.starts_with("1 workload lacks pods\n"));
}

#[test]
fn a_piece_of_a_dump_is_read() {
    let text = dump("pasted-describe.dump.yaml");
    let pieces: Vec<_> = text.match_indices("\n- apiVersion").map(|(at, _)| at + 1).collect();
    for piece in [&text[pieces[0]..], &text[pieces[0]..text.find("\nkind: List").unwrap()]] {
        assert_eq!(decision(piece, "late")["unsure"], json!([]));
    }
}

#[test]
fn fail_on_pending_goes_by_either_scheduler() {
    for (file, status) in [
        ("empty-dir.json", 0),
        ("resize-infeasible.json", 0),
        ("three-zones-with-volumes.yaml", 1),
        ("pasted-node-and-pod.paste.yaml", 1),
        ("quota-wants-requests.wide-dump.yaml", 1),
    ] {
        assert_eq!(
            [explain(&dump(file), &[]).0, explain(&dump(file), &["--fail-on-pending"]).0],
            [0, status],
            "{file}"
        );
    }
}

#[test]
fn a_table_is_unsure_of_a_control_plane() {
    let folder = tempfile::tempdir().unwrap();
    let pod = folder.path().join("pod.yaml");
    fs::write(
        &pod,
        "apiVersion: v1\nkind: Pod\nmetadata: {name: p}\nspec: {containers: [{name: c, image: i}]}\n",
    )
    .unwrap();
    let table =
        "NAME   STATUS   ROLES           AGE   VERSION\ncp     Ready    control-plane   1d    v1.34.0\n";
    let (_, text) = explain(table, &[pod.to_str().unwrap()]);
    assert!(text.contains("Unsure: `cp` is a control-plane node"), "{text}");
}

#[test]
fn a_bare_message_is_explained_however_it_was_copied() {
    let message = "0/5 nodes are available: 2 Insufficient cpu, 3 node(s) didn't match Pod's node affinity/selector. \
        preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.";
    let wrapped = message.as_bytes().chunks(70).map(|line| String::from_utf8_lossy(line) + "\r\n").collect();
    let in_yaml = format!(
        "message: '{}'\nreason: Unschedulable",
        message.replace('\'', "''").replace(" match", "\n  match")
    );
    let event = format!("  Warning  FailedScheduling  3m (x12 over 1h)  default-scheduler  {message}\n");
    let from_a_page = format!("\u{1b}[33m{}\u{1b}[0m", message.replace(' ', "\u{a0}"));
    for text in [
        message.into(),
        wrapped,
        from_a_page,
        in_yaml,
        event.repeat(2),
        format!("what is \"{message}\" about?"),
    ] {
        let found = answer(&text)["messages"].clone();
        assert_eq!((&found[0]["text"], &found[1]), (&json!(message), &Value::Null), "{text}");
        let lessons = found[0]["clauses"].as_array().unwrap().iter().map(|clause| clause["lesson"].clone());
        assert_eq!(
            lessons.collect::<Value>(),
            json!([null, "room-by-requests", "pending-until-labelled", "make-way", "make-way"])
        );
    }
}

#[test]
fn a_dump_whose_command_was_partly_refused_is_not_taken_to_be_whole() {
    let whole = only(&dump("bad-day.whole-dump.yaml"), |object| object["kind"] != "PodDisruptionBudget");
    let refusal = "Error from server (Forbidden): poddisruptionbudgets.policy is forbidden\n";
    let doubts_budgets = |text: String| {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, text).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_podplace"));
        let asked = command.arg("whatif").arg(file.path()).args(["--drain", "kubernetes.io/hostname"]);
        String::from_utf8(asked.output().unwrap().stdout).unwrap().contains("kubectl get pdb")
    };
    assert_eq!([doubts_budgets(format!("{whole}{refusal}")), doubts_budgets(whole)], [true, false]);
}

#[test]
fn a_warning_of_two_lines_is_passed_over() {
    let text = dump("gpu-never-advertised.dump.yaml");
    let warning = "W0101 10:00:00.100000 42 gcp.go:119] WARNING: the gcp auth plugin is deprecated in v1.22+\n\
                   To learn more, consult https://example.org/auth\n";
    let [plain, warned] = [text.clone(), format!("{warning}{text}")].map(|text| decision(&text, "trainer"));
    assert_eq!(warned["reported"], plain["reported"]);
}

/// A node of 4 CPUs, and a dumped pod for each name, request, further spec and message of the scheduler's.
fn small_dump(pods: &[(&str, &str, Value, Option<&str>)]) -> String {
    let node = json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a", "uid": "a"},
        "status": {"allocatable": {"cpu": "4", "pods": "9"}}});
    let pods = pods.iter().map(|(name, cpu, spec, message)| {
        let mut spec = spec.clone();
        spec["containers"] = json!([{"name": "c", "image": "i", "resources": {"requests": {"cpu": cpu}}}]);
        let said = message.map(|it| json!({"type": "PodScheduled", "status": "False", "message": it}));
        json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name, "uid": name}, "spec": spec,
            "status": {"phase": "Pending", "conditions": Vec::from_iter(said)}})
    });
    [node].into_iter().chain(pods).map(|object| format!("---\n{object}\n")).collect()
}

#[test]
fn a_refusal_that_rests_on_a_guess_is_unsure_and_gets_no_fix() {
    let message = Some("0/1 nodes are available: 1 Insufficient cpu.");
    let text = small_dump(&[("first", "3", json!({}), message), ("second", "3", json!({}), message)]);
    let unsure = decision(&text, "second")["unsure"].to_string();
    assert!(unsure.contains("only because of pods that it has placed"), "{unsure}");
    assert!(!explain(&text, &[]).1.contains("fix:"));
}

#[test]
fn a_pod_that_a_change_has_placed_is_headed_with_its_node() {
    let message = "0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector.";
    let text = small_dump(&[("p", "1", json!({"nodeSelector": {"disk": "ssd"}}), Some(message))]);
    assert!(explain(&text, &[]).1.contains("default/p -> Pending"));
    let start = block_on(scenario::import(&text)).unwrap().start;
    let mut session = block_on(Session::open(Scenario { start, ..Scenario::default() })).unwrap();
    block_on(session.run("kubectl label node a disk=ssd"));
    let (_, report) = explain(&block_on(scenario::snapshot(session.cluster())), &[]);
    assert!(report.contains("Placed since your change") && report.contains("default/p -> a"), "{report}");
}

#[test]
fn a_pod_on_a_node_that_is_not_there_is_not_said_to_wait_for_its_kubelet() {
    let (_, report) = explain(&small_dump(&[("p", "1", json!({"nodeName": "gone"}), None)]), &[]);
    assert!(report.contains("the node `gone`, which is not in the input"), "{report}");
}

#[test]
fn a_gated_pod_that_podplace_made_is_unsure() {
    let pod = json!({"schedulingGates": [{"name": "wait"}], "containers": [{"name": "c", "image": "i"}]});
    let set = json!({"apiVersion": "apps/v1", "kind": "StatefulSet", "metadata": {"name": "db", "uid": "db"}, "spec":
        {"selector": {"matchLabels": {"a": "b"}}, "template": {"metadata": {"labels": {"a": "b"}}, "spec": pod}}});
    let unsure = decision(&format!("{}---\n{set}", small_dump(&[])), "db-0")["unsure"].to_string();
    assert!(unsure.contains("This pod is not in the input"), "{unsure}");
}
