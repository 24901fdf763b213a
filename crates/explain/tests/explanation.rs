//! What is said of a pod, as the cluster around it changes.
#![cfg(test)]

use cluster::Key;
use explain::{Explanation, SpecSource, Standing};
use futures_lite::future::block_on;
use kubectl::{Files, Shell};
use manifest::Mode;
use scenario::NodeSketch;
use scenario::{Scenario, Session};

const POD: &str = "apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: nginx}]
  nodeSelector: {disk: ssd}
";

/// Nodes `a` to `c`, of which the last two have an SSD, after these commands.
fn shell(commands: &[&str]) -> Shell {
    let nodes = ["a", "b", "c"].map(|name| manifest::to_yaml(&NodeSketch::new(name).document()));
    let start = Scenario { start: nodes.join("---\n"), ..Scenario::default() };
    let cluster = block_on(Session::open(start)).unwrap().cluster().clone();
    let mut shell = Shell::new(cluster, Files::from([("pod.yaml".into(), POD.into())]));
    for command in ["k label node b c disk=ssd", "k apply -f pod.yaml"].iter().chain(commands) {
        assert_eq!(block_on(shell.run(command)).stderr, "");
    }
    shell
}

fn explained(shell: &Shell) -> Explanation {
    Explanation::of(&shell.cluster, shell.cluster.pod(&Key::pod("default", "app")).unwrap())
}

fn ranking(explanation: &Explanation) -> Vec<(&str, Standing)> {
    explanation.ranked().iter().map(|verdict| (verdict.traced.node.name.as_str(), verdict.standing)).collect()
}

#[test]
fn the_page_and_the_command_line_rank_nodes_alike() {
    let shell = shell(&[]);
    let expected = [("b", Standing::Chosen), ("c", Standing::Tied), ("a", Standing::Refused)];
    assert_eq!(ranking(&explained(&shell)), expected);
    assert_eq!(ranking(&Explanation::of_decisions(&shell.cluster, |_| true).next().unwrap()), expected);
}

#[test]
fn a_placed_pod_is_explained_as_things_stood() {
    let shell = shell(&["k label node a disk=ssd"]);
    let explanation = explained(&shell);
    assert!(explanation.outdated);
    assert_eq!(explanation.verdict("a").unwrap().standing, Standing::Refused);
    assert_eq!(explanation.objections(&shell.cluster.snapshot().node("a").unwrap().node), []);
}

#[test]
fn a_verdict_leads_to_its_line_and_the_line_to_its_nodes() {
    let explanation = explained(&shell(&[]));
    let entry = manifest::read(POD, Mode::Strict).objects.remove(0);
    let source = SpecSource::new(&entry.object, entry.source).unwrap();
    let span = source.written(&explanation.verdict("a").unwrap().grounds()[0]).unwrap();
    assert_eq!(span.line, 6);
    assert_eq!(Vec::from_iter(explanation.matching(&source.path_at(span.start).unwrap())), ["b", "c"]);
}
