//! What the page relies on: the editor's requests, the files that a command read, and the clock.

use futures_lite::future::block_on;
use kubectl::{Hint, Outcome, Request, Shell};

use crate::{shell, succeed};

/// Runs `command`, and returns a function that changes the opened file and saves it.
fn open(shell: &mut Shell, command: &str) -> impl Fn(&mut Shell, &str, &str) -> Outcome + use<> {
    let Some(Request::Edit { file }) = block_on(shell.run(command)).request else { panic!("nothing opened") };
    move |shell, from, to| {
        retype(shell, &file, from, to);
        let outcome = block_on(shell.run(&shell.save_command(&file).unwrap()));
        assert!(outcome.inputs.files.keys().eq([&file]));
        assert_eq!(shell.save_command(&file).is_none(), outcome.status == 0);
        outcome
    }
}

fn retype(shell: &mut Shell, file: &str, from: &str, to: &str) {
    let text = shell.files.get_mut(file).unwrap();
    *text = text.replacen(from, to, 1);
}

#[test]
fn an_object_can_be_edited_again_and_again() {
    let mut shell = shell();
    succeed(&mut shell, "kubectl create ns shop && kubectl create deploy blue --image=nginx -n shop");
    let edit = |shell: &mut Shell, from, to| open(shell, "kubectl edit deploy blue -n shop")(shell, from, to);
    assert_eq!(edit(&mut shell, "", "").stderr, "Edit cancelled, no changes made.\n");
    for (from, to, node) in
        [("dnsPolicy:", "nodeSelector: {zone: west}\n      dnsPolicy:", "n2"), ("west", "east", "n1")]
    {
        assert_eq!(edit(&mut shell, from, to).stdout, "deployment.apps/blue edited\n");
        assert_eq!(succeed(&mut shell, "kubectl get pods -n shop -o jsonpath={..nodeName}"), node);
    }
}

#[test]
fn saving_keeps_what_others_have_changed_meanwhile() {
    let mut shell = shell();
    succeed(&mut shell, "k create deploy blue --image=nginx --replicas=3");
    let save = open(&mut shell, "k edit deploy blue");
    succeed(&mut shell, "k scale deploy blue --replicas=6; k label deploy blue team=a");
    assert_eq!(save(&mut shell, "image: nginx", "image: nginx:1.27").status, 0);
    let query = "k get deploy blue -o jsonpath='{.status.readyReplicas} {.metadata.labels.team} {..image}'";
    assert_eq!(succeed(&mut shell, query), "6 a nginx:1.27");
}

#[test]
fn editing_again_never_writes_over_typing() {
    let (mut shell, file) = (shell(), "edit-deployment-blue.yaml");
    succeed(
        &mut shell,
        "k create ns shop; for n in default shop; do k create deploy blue --image=a -n $n; done",
    );
    succeed(&mut shell, "k edit deploy blue; k scale deploy blue --replicas=2; k edit deploy blue");
    assert!(shell.files[file].contains("replicas: 2"));
    retype(&mut shell, file, "image: a", "image: typed");
    let again = block_on(shell.run("k edit deploy blue"));
    assert_eq!(again.request, Some(Request::Edit { file: file.into() }));
    assert_eq!(again.hints, [Hint::StillEditing(file.into())]);
    let other = block_on(shell.run("k edit deploy blue -n shop"));
    assert_eq!(other.request, Some(Request::Edit { file: "edit-deployment-blue-2.yaml".into() }));
    assert!(shell.files[file].contains("image: typed"));
}

#[test]
fn a_manifest_pasted_over_an_edit_is_refused_and_kept() {
    let (mut shell, file) = (shell(), "edit-deployment-blue.yaml");
    succeed(&mut shell, "k create deploy blue --image=nginx; k edit deploy blue");
    succeed(&mut shell, &format!("k create deploy blue --image=httpd --dry-run=client -o yaml > {file}"));
    let outcome = block_on(shell.run(&shell.save_command(file).unwrap()));
    assert!(outcome.stderr.starts_with("error: no original object found for "), "{}", outcome.stderr);
    assert_eq!(outcome.hints, [Hint::NoUid]);
    assert!(shell.save_command(file).is_some());
}

#[test]
fn only_an_open_edit_can_be_saved() {
    let outcome = block_on(shell().run("touch pod.yaml; save pod.yaml"));
    assert_eq!(outcome.stderr, "save: pod.yaml: not a file that kubectl edit has open\n");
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
    let [Hint::Immutable { command, has_claim: false }] = &refused.hints[..] else {
        panic!("{:?}", refused.hints)
    };
    succeed(&mut shell, command);
    assert_eq!(succeed(&mut shell, "kubectl get pod web -o jsonpath={.spec.nodeName}"), "n2");
}

#[test]
fn an_editor_opens_a_file_that_then_exists() {
    let mut shell = shell();
    assert_eq!(block_on(shell.run("vim ./red.yaml")).request, Some(Request::OpenFile("red.yaml".into())));
    assert_eq!(shell.files["red.yaml"], "");
    assert_eq!(block_on(shell.run("clear")).request, Some(Request::Clear));
}

#[test]
fn the_editor_says_that_it_is_not_vi() {
    let mut shell = shell();
    assert_eq!(
        block_on(shell.run("nano a.yaml")).hints,
        [Hint::NotVi { program: "nano".into(), file: "a.yaml".into() }]
    );
    for typed in [":wq", ":q!", ":x", ":w a.yaml", ":WQ", "：wq", "ZZ"] {
        let outcome = block_on(shell.run(typed));
        assert_eq!((outcome.status, outcome.hints), (127, vec![Hint::ViCommand]), "{typed}");
    }
    assert!(!block_on(shell.run("w")).hints.contains(&Hint::ViCommand));
}

#[test]
fn only_files_from_before_the_command_count_as_read() {
    let mut shell = shell();
    succeed(&mut shell, "echo 1 > old; echo 1 > log");
    let outcome = block_on(shell.run("echo 2 > new; cat new old; echo 3 >> log; cat missing"));
    let read = [("old", Some("1\n")), ("log", Some("1\n")), ("missing", None)];
    assert_eq!(outcome.inputs.files, read.map(|(name, text)| (name.into(), text.map(String::from))).into());
    // The hint about the missing file names the others.
    assert_eq!(outcome.inputs.listing.unwrap(), ["log", "old"]);
    assert_eq!(block_on(shell.run("cat old")).inputs.listing, None);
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
        block_on(shell.run(command));
        assert_eq!(shell.cluster.now() - before, seconds, "{command}");
    }
    assert_eq!(succeed(&mut shell, "kubectl get pods,nodes -o name"), "node/n1\nnode/n2\n");
}
