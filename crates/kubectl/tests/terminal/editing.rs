//! What the page relies on: the editor's requests, the files that a command read, and the clock.

use kubectl::{Hint, Outcome, Request, Shell};

use crate::{shell, succeed};

/// Runs `command`, and returns a function that changes the opened file and saves it.
fn open(shell: &mut Shell, command: &str) -> impl Fn(&mut Shell, &str, &str) -> Outcome + use<> {
    let Some(Request::Edit { file, save_command }) = shell.run(command).request else {
        panic!("nothing opened")
    };
    move |shell, from, to| {
        let text = shell.files.get_mut(&file).unwrap();
        *text = text.replacen(from, to, 1);
        let outcome = shell.run(&save_command);
        assert_eq!(outcome.files_read, [file.as_str()]);
        outcome
    }
}

#[test]
fn an_edit_can_be_saved_again_and_again() {
    let mut shell = shell();
    succeed(&mut shell, "kubectl create ns shop && kubectl create deploy blue --image=nginx -n shop");
    let save = open(&mut shell, "kubectl edit deploy blue -n shop");
    assert_eq!(save(&mut shell, "", "").stderr, "Edit cancelled, no changes made.\n");
    for (from, to, node) in
        [("dnsPolicy:", "nodeSelector: {zone: west}\n      dnsPolicy:", "n2"), ("west", "east", "n1")]
    {
        assert_eq!(save(&mut shell, from, to).stdout, "deployment.apps/blue edited\n");
        assert_eq!(succeed(&mut shell, "kubectl get pods -n shop -o jsonpath={..nodeName}"), node);
    }
    assert_eq!(shell.files.len(), 1);
}

#[test]
fn a_refused_edit_keeps_the_text_and_offers_a_way_round() {
    let mut shell = shell();
    succeed(&mut shell, "kubectl run web --image=nginx");
    let save = open(&mut shell, "kubectl edit pod web");
    let misspelt = save(&mut shell, "nodeName: n1", "nodName: n2");
    assert!(matches!(misspelt.hints[..], [Hint::Manifest { .. }]), "{:?}", misspelt.hints);
    let refused = save(&mut shell, "nodName", "nodeName");
    assert!(refused.stderr.starts_with("error: pods \"web\" is invalid\n"), "{}", refused.stderr);
    let [Hint::Immutable { command }] = &refused.hints[..] else { panic!("{:?}", refused.hints) };
    succeed(&mut shell, command);
    assert_eq!(succeed(&mut shell, "kubectl get pod web -o jsonpath={.spec.nodeName}"), "n2");
}

#[test]
fn an_editor_opens_a_file_that_then_exists() {
    let mut shell = shell();
    assert_eq!(shell.run("vim ./red.yaml").request, Some(Request::OpenFile("red.yaml".into())));
    assert_eq!(shell.files["red.yaml"], "");
    assert_eq!(shell.run("clear").request, Some(Request::Clear));
}

#[test]
fn only_files_from_before_the_command_count_as_read() {
    let mut shell = shell();
    succeed(&mut shell, "echo 1 > old; echo 1 > log");
    let outcome = shell.run("echo 2 > new; cat new old; echo 3 >> log; cat missing");
    assert_eq!(outcome.files_read, ["old", "log", "missing"]);
}

#[test]
fn a_change_takes_a_second_and_a_look_takes_none() {
    let mut shell = shell();
    for (command, seconds) in [
        ("kubectl get nodes", 0),
        ("kubectl label node n1 a=b", 1),
        ("kubectl label node n1 a=c", 0),
        ("kubectl run a --image=x --dry-run=client", 0),
        ("kubectl run a --image=x --dry-run=server", 0),
        ("kubectl delete node n2 --dry-run=server; kubectl drain n1 --dry-run=server", 0),
        ("sleep 1m 5", 65),
    ] {
        let before = shell.cluster.now();
        shell.run(command);
        assert_eq!(shell.cluster.now() - before, seconds, "{command}");
    }
    assert_eq!(succeed(&mut shell, "kubectl get pods,nodes -o name"), "node/n1\nnode/n2\n");
}
