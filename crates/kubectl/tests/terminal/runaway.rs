//! Commands that ask for too much: each fails, says why, and changes nothing.

use std::fs;
use std::path::Path;

use budget::price::Price;
use budget::{Budget, Exceeded};
use cluster::Cluster;
use futures_lite::future::block_on;
use kubectl::{Files, Hint, Shell};
use serde_json::Value;

use crate::{shell, succeed};

fn script(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../tests/runaway/{name}.sh")))
        .unwrap()
}

fn state(shell: &Shell) -> (Files, u64, usize, Vec<Value>) {
    let cluster = &shell.cluster;
    let kinds = cluster.kinds().into_iter().filter(|kind| kind != "Pod");
    let objects = kinds.flat_map(|kind| cluster.list(&kind, None)).map(|object| object.document.clone());
    (shell.files.clone(), cluster.now(), cluster.pods().count(), objects.collect())
}

/// Runs a script on one budget, and returns what its first stopped command was stopped for.
fn stop_of(script: &str, mut budget: Budget) -> Option<Exceeded> {
    let mut shell = Shell::new(Cluster::new(), Files::new());
    for command in kubectl::commands(script) {
        let before = state(&shell);
        let outcome = block_on(shell.run_within(&mut budget, &command));
        if let Some(exceeded) = outcome.exceeded() {
            assert_eq!((outcome.status, &*outcome.stdout), (1, ""), "{command}");
            assert_eq!(outcome.stderr, format!("podplace: stopped: {exceeded}\n"));
            assert!(state(&shell) == before, "{command}");
            assert_eq!(block_on(shell.run_within(&mut budget, "echo $?")).stdout, "1\n");
            return Some(exceeded);
        }
    }
    None
}

/// A budget that earlier work has used up, but for about so many steps.
fn leaving(steps: u64) -> Budget {
    let mut whole = Budget::for_input(0);
    _ = block_on(whole.run(async { while budget::allows(Price(100_000), 1) {} }));
    let all = block_on(whole.run(async { budget::spent() })).unwrap();
    let mut budget = Budget::for_input(0);
    block_on(budget.run(async { budget::charge(Price(all - steps), 1) })).unwrap();
    budget
}

#[test]
fn each_kind_of_excess_is_named() {
    use Exceeded::*;
    for (name, expected) in [
        ("cat-args", Memory),
        ("doubling-file", Memory),
        ("growing-sed", Steps),
        ("limit-in-pipe", Range),
        ("many-copies", Memory),
        ("patch-deep", Nesting),
        ("printf", Memory),
        ("slow-regex", Steps),
        ("brace-width", Memory),
        ("grep-groups", Memory),
        ("large-replicas", Memory),
        ("patch-copies", Memory),
        ("recursion", Nesting),
        ("sed-references", Memory),
        ("tee", Memory),
    ] {
        let script = script(name);
        assert_eq!(stop_of(&script, Budget::for_input(script.len())), Some(expected), "{name}");
    }
}

/// The benchmark gives these, and the rest, their whole budget. An unoptimised build would take minutes.
#[test]
fn work_of_every_kind_is_counted() {
    for name in [
        "nested-loops",
        "grep-lookahead",
        "jsonpath",
        "jsonpath-ranges",
        "aliases",
        "many-objects",
        "set-env",
        "evictions",
        "scaling",
    ] {
        assert_eq!(stop_of(&script(name), leaving(40_000_000)), Some(Exceeded::Steps), "{name}");
    }
}

#[test]
fn nothing_hides_a_stop_and_the_whole_line_is_taken_back() {
    for hidden in
        ["X | wc -l", "X 2>/dev/null || true", "echo $(X)", "bash -c 'X'; true", "! X", "true | xargs X"]
    {
        let mut shell = shell();
        let before = state(&shell);
        let line = format!("kubectl cordon n1; touch f; v=1; {}", hidden.replace('X', "seq 20000"));
        assert_eq!(block_on(shell.run(&line)).exceeded(), Some(Exceeded::Range), "{line}");
        assert!(state(&shell) == before, "{line}");
        assert_eq!(succeed(&mut shell, "echo $v"), "\n");
    }
}

#[test]
fn a_command_that_is_cut_off_anywhere_changes_nothing() {
    let sessions = [
        include_str!("transcripts/describe.txt"),
        include_str!("transcripts/generators.txt"),
        include_str!("transcripts/programs.txt"),
        include_str!("transcripts/waiting.txt"),
        "$ kubectl create deployment a --image=x --replicas=5\n$ kubectl get pods -o yaml\n$ kubectl get all -o json\n\
         $ kubectl rollout restart deployment a\n$ kubectl drain n1\n$ kubectl get events\n$ kubectl delete deployment a",
    ];
    let (mut random, mut stops) = (fastrand::Rng::with_seed(1), 0);
    for session in sessions {
        let mut shell = shell();
        for command in session.lines().filter_map(|line| line.strip_prefix("$ ")) {
            let (before, mut budget) = (shell.clone(), Budget::for_input(0));
            let whole = block_on(shell.run_within(&mut budget, command));
            let cost = block_on(budget.run(async { budget::spent() })).unwrap();
            for _ in 0..if whole.was_stopped() { 0 } else { 6 } {
                let mut cut = before.clone();
                let outcome = block_on(cut.run_within(&mut leaving(random.u64(..=cost)), command));
                if outcome.was_stopped() {
                    stops += 1;
                    assert!(state(&cut) == state(&before), "{command}");
                } else {
                    assert_eq!(
                        (&outcome.stdout, &outcome.stderr),
                        (&whole.stdout, &whole.stderr),
                        "{command}"
                    );
                    assert!(state(&cut) == state(&shell), "{command}");
                }
            }
        }
    }
    assert!(stops > 300, "only {stops} commands were cut off");
}

#[test]
fn a_short_command_may_make_and_list_all_the_pods_that_are_simulated() {
    let line = "kubectl create deployment a --image=x --replicas=10000 > /dev/null; kubectl get pods -o name | wc -l";
    assert_eq!(succeed(&mut shell(), line), "10000\n");
}

#[test]
fn a_chain_of_owners_is_deleted_without_recursion() {
    let mut shell = shell();
    let owned = "{apiVersion: v1, kind: ConfigMap, metadata: {name: c$i, ownerReferences: \
                 [{apiVersion: v1, kind: ConfigMap, name: c$p, uid: u}]}}";
    let chain =
        format!("p=0; for i in {{1..3000}}; do echo \"{owned}\"; echo ---; p=$i; done | kubectl create -f -");
    succeed(&mut shell, &chain);
    let delete = move || succeed(&mut shell, "kubectl delete cm c1 > /dev/null; kubectl get cm -o name");
    let left = std::thread::Builder::new().stack_size(512 << 10).spawn(delete).unwrap().join().unwrap();
    assert_eq!(left, "");
}

#[test]
fn a_wait_that_is_given_up_is_not_said_to_be_hopeless() {
    let mut shell = shell();
    let node = "{apiVersion: v1, kind: Node, metadata: {name: big}, status: {capacity: {cpu: 4, memory: 8Gi, pods: 600}}}";
    let template = "{metadata: {labels: {a: a}}, spec: {nodeName: big, containers: [{name: c, image: i}]}}";
    let spec = format!(
        "{{replicas: 520, minReadySeconds: 5, selector: {{matchLabels: {{a: a}}}}, template: {template}}}"
    );
    let set = format!("{{apiVersion: apps/v1, kind: StatefulSet, metadata: {{name: s}}, spec: {spec}}}");
    succeed(&mut shell, &format!("kubectl create -f - <<EOF\n{node}\n---\n{set}\nEOF"));
    assert!(matches!(block_on(shell.run("kubectl rollout status sts/s")).hints[..], [Hint::StillChanging]));
    assert!(succeed(&mut shell, "kubectl rollout status sts/s").contains("roll out complete"));
}
