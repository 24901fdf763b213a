//! Snapshots: what they hold, what they must not, and how they are read. `tests/properties` holds that one goes on
//! alike after any commands.
#![cfg(test)]

mod damage;
mod erased;
mod frozen;
mod import;

use futures_lite::future::block_on;
use scenario::{NodeSketch, Scenario, Session, StartError, snapshot};

const PODS: &str = "kubectl get pods -A -o wide";

fn open(start: &str) -> Result<Session, StartError> {
    block_on(Session::open(Scenario { start: start.into(), ..Scenario::default() }))
}

fn with_nodes(names: &[&str]) -> Session {
    open(&names.iter().map(|name| format!("---\n{}\n", NodeSketch::new(name).document())).collect::<String>())
        .unwrap()
}

#[track_caller]
fn output(session: &mut Session, command: &str) -> String {
    let outcome = &block_on(session.run(command)).outcome;
    assert_eq!(outcome.status, 0, "{command}: {}", outcome.stderr);
    outcome.stdout.clone()
}

fn text(session: &Session) -> String {
    block_on(snapshot(session.cluster()))
}

#[track_caller]
fn reopened(session: &Session) -> Session {
    let start = text(session);
    let again = open(&start).unwrap_or_else(|error| panic!("{error:?} in\n{start}"));
    assert_eq!(text(&again), start);
    again
}

/// In base64, as a link has it.
fn link_chars(text: &str) -> usize {
    let json = serde_json::to_string(text).unwrap();
    miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 9).len() * 4 / 3
}

#[test]
fn a_small_cluster_makes_a_short_link_and_hundreds_of_replicas_fit() {
    let mut session = with_nodes(&["node1", "node2", "node3", "node4", "node5", "node6"]);
    output(&mut session, "kubectl create deployment web --image=nginx --replicas=10");
    let small = link_chars(&text(&session));
    output(&mut session, "kubectl scale deployment web --replicas=500");
    let large = text(&session);
    assert!(small < 3_500, "{small}");
    assert!(link_chars(&large) < 64_000 && large.len() < 1 << 20, "{}", link_chars(&large));
    assert_eq!(output(&mut reopened(&session), PODS), output(&mut session, PODS));
}

#[test]
fn every_rule_of_a_pod_that_has_changed_since_its_decision_comes_back() {
    let mut session = with_nodes(&["a", "b"]);
    session.write_file("pod.yaml", include_str!("fixtures/every-rule.yaml"));
    output(&mut session, "kubectl apply -f pod.yaml && kubectl label pod rules changed=since");
    let decided = |session: &Session| session.cluster().pods().next().unwrap().decision.clone().unwrap().pod;
    assert!(text(&session).contains("decidedAs"));
    assert_eq!(decided(&reopened(&session)), decided(&session));
}

#[test]
fn a_real_dump_comes_back_as_it_was() {
    let mut count = 0;
    for path in std::fs::read_dir("../../tests/dumps").unwrap().map(|entry| entry.unwrap().path()) {
        let dump = std::fs::read_to_string(&path).unwrap();
        let imported = block_on(scenario::import(&dump)).unwrap().start;
        // A paste can be opened only through an import.
        let whole = (!path.to_string_lossy().contains(".paste.")).then_some(dump);
        for start in [imported].into_iter().chain(whole) {
            let mut session = open(&start).unwrap();
            let node = session.cluster().snapshot().nodes()[0].node.name.clone();
            block_on(session.run(&format!("kubectl drain {node} --ignore-daemonsets --force --timeout=20s")));
            let all = "sleep 400; kubectl get nodes,pods,deploy,sts,ds,pdb -A -o yaml";
            assert_eq!(output(&mut reopened(&session), all), output(&mut session, all), "{path:?}");
            count += 1;
        }
    }
    assert!(count >= 50, "{count}");
}

#[test]
fn nodes_that_wait_their_turn_to_be_tainted_go_on_alike() {
    let mut session = with_nodes(&["a", "b", "c", "d", "e", "f"]);
    output(
        &mut session,
        "kubectl create deployment web --image=nginx --replicas=6 && poweroff a b && sleep 52",
    );
    let not_ready = r#"'{"status":{"conditions":[{"type":"Ready","status":"False"}]}}'"#;
    output(&mut session, &format!("kubectl patch node c --subresource=status -p {not_ready}"));
    let mut again = reopened(&session);
    for session in [&mut session, &mut again] {
        output(session, "sleep 400");
    }
    let times = |session: &Session| {
        let evicted = session.cluster().pods().filter(|pod| pod.terminating).count();
        (evicted, session.cluster().departures().map(|gone| gone.at).collect::<Vec<_>>(), text(session))
    };
    assert_eq!(times(&session).0, 2);
    assert_eq!(times(&session), times(&again));
}
