//! Long work pauses in proportion to its size, so that the page can take keys in between.
#![cfg(test)]

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use futures_lite::future::block_on;
use scenario::{Preview, Scenario, Session, export_yaml, import, snapshot};

const SIZE: usize = 120;

fn assert_pauses<T>(what: &str, work: impl Future<Output = T>) -> T {
    let (mut work, mut pauses) = (pin!(work), 0);
    loop {
        match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Pending => pauses += 1,
            Poll::Ready(result) => {
                assert!(pauses >= SIZE / 4, "{what} paused {pauses} times");
                return result;
            }
        }
    }
}

fn many(item: impl Fn(usize) -> String) -> Vec<String> {
    (0..SIZE).map(item).collect()
}

fn nodes() -> Vec<String> {
    many(|n| format!(r#"{{"apiVersion": "v1", "kind": "Node", "metadata": {{"name": "n{n}"}}}}"#))
}

fn session() -> Session {
    let start =
        block_on(scenario::import(&format!("name\n{}", many(|n| format!("n{n}")).join("\n")))).unwrap().start;
    assert_pauses("opening", Session::open(Scenario { start, ..Scenario::default() })).unwrap()
}

#[test]
fn an_import_pauses_in_every_format() {
    let texts = [
        nodes().join("\n---\n"),
        format!(r#"{{"apiVersion": "v1", "items": [{}], "kind": "List"}}"#, nodes().join(",")),
        format!("name,disk\n{}", many(|n| format!("n{n},ssd")).join("\n")),
        many(|n| format!("n{n}   Ready   <none>   1d   v1.34.0   disk=ssd")).join("\n"),
    ];
    for text in texts {
        assert_eq!(assert_pauses(&text[..30], import(&text)).unwrap().summary.nodes, SIZE);
    }
}

#[test]
fn long_commands_pause_and_so_does_their_replay() {
    let mut session = session();
    for command in [
        "kubectl create deployment web --image=nginx --replicas=120",
        "kubectl rollout restart deployment web",
        "kubectl get pods -o wide",
        "kubectl describe nodes",
        "kubectl label nodes --all tier=one",
        "kubectl taint nodes --all busy:PreferNoSchedule",
        "kubectl get nodes -o yaml > nodes.yaml",
        "kubectl apply -f nodes.yaml",
        "for n in {1..120}; do echo $n; done",
        "kubectl delete pods --all",
    ] {
        assert_eq!(assert_pauses(command, session.run(command)).outcome.status, 0, "{command}");
    }
    let replayed = assert_pauses("replay", Session::open(session.scenario())).unwrap();
    assert_eq!(replayed.cluster().pods().count(), SIZE);
}

#[test]
fn an_export_pauses() {
    let session = session();
    assert_eq!(assert_pauses("export", export_yaml(&session)).text.matches("kind: Node").count(), SIZE);
}

#[test]
fn a_snapshot_pauses_as_it_is_written_and_opened() {
    let mut session = block_on(Session::open(Scenario::default())).unwrap();
    block_on(session.run("kubectl create deployment web --image=nginx --replicas=120"));
    let start = assert_pauses("snapshot", snapshot(session.cluster()));
    let opened = assert_pauses("opening", Session::open(Scenario { start, ..Scenario::default() }));
    assert_eq!(opened.unwrap().cluster().pods().count(), SIZE);
}

#[test]
fn a_dry_run_pauses() {
    let mut session = session();
    let command = "kubectl create deployment web --image=nginx --replicas=120 --dry-run=client -o yaml";
    let text = block_on(session.run(command)).outcome.stdout.clone();
    assert_eq!(assert_pauses("dry run", Preview::of(session.shell(), "all.yaml", &text)).pods.len(), SIZE);
}
