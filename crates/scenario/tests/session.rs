//! Replay, undo and the node table's commands.
#![cfg(test)]

use cluster::Key;
use futures_lite::future::block_on;
use manifest::{Effect, Taint};
use scenario::{NodeEdit, NodeSketch, Scenario, Session};

fn session() -> Session {
    let node = |name, disk: &str| {
        let mut sketch = NodeSketch::new(name);
        sketch.labels.insert("disk".into(), disk.into());
        manifest::to_yaml(&sketch.document())
    };
    let start = [node("node01", "hdd"), node("node02", "ssd")].join("---\n");
    block_on(Session::open(Scenario { start, ..Scenario::default() })).unwrap()
}

fn pod(disk: &str) -> String {
    format!(
        "apiVersion: v1\nkind: Pod\nmetadata: {{name: app}}\nspec:\n  nodeSelector: {{disk: {disk}}}\n  containers: [{{name: c, image: i}}]\n"
    )
}

fn place(session: &Session) -> Option<&str> {
    session.cluster().pod(&Key::pod("default", "app"))?.node.as_deref()
}

fn edit(session: &mut Session, edit: NodeEdit) -> (String, i32) {
    let step = block_on(session.run(&edit.command(session.cluster())));
    (step.action.command.lines().next().unwrap().into(), step.outcome.status)
}

fn names(session: &Session) -> Vec<&str> {
    session.cluster().snapshot().nodes().iter().map(|info| info.node.name.as_str()).collect()
}

#[test]
fn editing_a_file_rewrites_no_history() {
    let mut session = session();
    assert_ne!(block_on(session.run("kubectl apply -f pod.yaml")).outcome.status, 0);
    session.write_file("pod.yaml", pod("ssd"));
    block_on(session.run("kubectl apply -f pod.yaml"));
    session.write_file("pod.yaml", pod("hdd"));

    let replayed = block_on(Session::open(session.scenario())).unwrap();
    assert_eq!(replayed.steps().iter().map(|step| step.changed).collect::<Vec<_>>(), [false, true]);
    assert_eq!(place(&replayed), Some("node02"));
    assert_eq!(replayed.scenario(), session.scenario());
}

#[test]
fn undo_skips_looks_and_keeps_files() {
    let mut session = session();
    session.write_file("pod.yaml", pod("ssd"));
    block_on(session.run("kubectl apply -f pod.yaml"));
    block_on(session.run("kubectl get pods > pods.txt"));
    session.undo();
    assert_eq!((place(&session), session.files().len()), (None, 2));
    block_on(session.run("kubectl get pods"));
    session.redo();
    assert_eq!(place(&session), Some("node02"));

    session.go_to(0);
    block_on(session.run("kubectl cordon node01"));
    assert!(session.undone().is_empty());
}

#[test]
fn clicks_are_the_commands_that_a_person_would_type() {
    let (mut session, node) = (session(), || String::from("node01"));
    let taint = Taint { key: "gpu".into(), value: "yes".into(), effect: Effect::NoSchedule };
    let edits = [
        (
            NodeEdit::SetLabel { node: node(), key: "disk".into(), value: "nvme".into() },
            "label node node01 disk=nvme --overwrite",
        ),
        (
            NodeEdit::SetLabel { node: node(), key: "gpu".into(), value: String::new() },
            "label node node01 gpu=",
        ),
        (NodeEdit::RemoveLabel { node: node(), key: "gpu".into() }, "label node node01 gpu-"),
        (NodeEdit::AddTaint { node: node(), taint: taint.clone() }, "taint node node01 gpu=yes:NoSchedule"),
        (NodeEdit::RemoveTaint { node: node(), taint }, "taint node node01 gpu=yes:NoSchedule-"),
        (NodeEdit::Cordon { node: node(), on: true }, "cordon node01"),
    ];
    for (click, command) in edits {
        assert_eq!(edit(&mut session, click), (format!("kubectl {command}"), 0));
    }
    edit(&mut session, NodeEdit::SetCpu { node: node(), amount: " 16 ".into() });
    edit(&mut session, NodeEdit::Copy { node: node() });
    edit(&mut session, NodeEdit::Add);
    edit(&mut session, NodeEdit::Rename { node: "node03".into(), name: "big".into() });
    assert_eq!(names(&session), ["big", "node01", "node02", "node04"]);
    let big = session.cluster().snapshot().node("big").unwrap();
    assert_eq!((big.allocatable.cpu, big.node.labels["disk"].as_str()), (16_000, "nvme"));
    assert_eq!(big.node.labels[manifest::HOSTNAME_LABEL], "big");
}

#[test]
fn typed_text_is_never_a_command_or_a_flag() {
    let (mut session, node) = (session(), || String::from("node01"));
    for text in [
        "a; kubectl delete node node02",
        "$(kubectl delete node node02)",
        "--all",
        "x\nEOF\nkubectl delete node node02",
    ] {
        let edits = [
            NodeEdit::SetLabel { node: node(), key: text.into(), value: "v".into() },
            NodeEdit::SetLabel { node: node(), key: "k".into(), value: text.into() },
            NodeEdit::Rename { node: node(), name: text.into() },
            NodeEdit::SetMemory { node: node(), amount: text.into() },
        ];
        for click in edits {
            assert_ne!(edit(&mut session, click.clone()).1, 0, "{click:?}");
        }
    }
    assert!(session.steps().iter().all(|step| !step.changed));
    assert_eq!(names(&session), ["node01", "node02"]);
}

#[test]
fn an_added_node_has_the_platform_of_the_last() {
    let add = |session: &mut Session| {
        edit(session, NodeEdit::Add);
        let labels = &session.cluster().snapshot().nodes().last().unwrap().node.labels;
        ["os", "arch"].map(|key| labels.get(&format!("kubernetes.io/{key}")).cloned().unwrap_or_default())
    };
    let mut empty = block_on(Session::open(Scenario::default())).unwrap();
    assert_eq!(add(&mut empty), ["linux", "amd64"]);
    block_on(empty.run("kubectl label node node1 kubernetes.io/arch=arm64 --overwrite"));
    assert_eq!(add(&mut empty), ["linux", "arm64"]);
    assert_eq!(add(&mut session()), ["", ""]);
}
