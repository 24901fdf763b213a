//! What a shell knows beside its cluster and its files.

use futures_lite::future::block_on;
use kubectl::{ContextError, Shell};
use scenario::{Scenario, Session, StartError};

use crate::{EDIT, output, play, reopened, retype};

/// A new shell with the session's cluster, files and context, and none of its history.
fn carried_over(session: &Session) -> Shell {
    let mut shell = Shell::new(session.cluster().clone(), session.files().clone());
    shell.set_context(&session.shell().context()).unwrap();
    shell
}

fn opened_with(shell: &str) -> Result<Session, StartError> {
    block_on(Session::open(Scenario { shell: shell.into(), ..Scenario::default() }))
}

#[test]
fn it_is_in_force_from_the_start() {
    assert_eq!(play("k create ns shop\ncat missing").shell().context(), "");
    let context =
        play("x=1; alias say=echo; k config set-context --current --namespace=shop").shell().context();
    assert_eq!(context, r#"{"version":1,"namespace":"shop","variables":{"x":"1"},"aliases":{"say":"echo"}}"#);
    let mut session = opened_with(&context).unwrap();
    block_on(session.run("x=2; k create ns a"));
    let mut session = reopened(&session);
    session.go_to(0);
    assert_eq!((output(&mut session, "say $x").as_str(), session.shell().namespace()), ("1\n", "shop"));
}

#[test]
fn a_damaged_one_is_an_error() {
    for (text, expected) in [
        ("{", ContextError::Damaged),
        ("[]", ContextError::Damaged),
        ("{}", ContextError::Damaged),
        (r#"{"version":1,"variables":{"x":1}}"#, ContextError::Damaged),
        (r#"{"version":1,"edits":{"f":{"opened":null}}}"#, ContextError::Damaged),
        (r#"{"version":2,"variables":[]}"#, ContextError::Newer),
    ] {
        assert!(matches!(opened_with(text), Err(StartError::Shell(error)) if error == expected), "{text}");
    }
}

#[test]
fn an_open_edit_goes_on_alike_and_holds_nothing_that_was_erased() {
    let mut session = play(
        "k create deploy blue --image=x\nk set env deploy blue GONE=hunter2 PW=swordfish\nk edit deploy blue",
    );
    block_on(session.run("k set env deploy blue GONE- PW=other; k scale deploy blue --replicas=2"));
    retype(&mut session, EDIT, "        - name: GONE\n          value: hunter2\n", "");
    retype(&mut session, EDIT, "swordfish", "mine");
    let context = session.shell().context();
    assert!(["GONE", "hunter2", "swordfish"].iter().all(|erased| !context.contains(erased)), "{context}");
    let command = format!("save {EDIT} && k get deploy blue -o jsonpath={{.spec.replicas}},{{..env}}");
    let expected = "deployment.apps/blue edited\n2,[{\"name\":\"PW\",\"value\":\"mine\"}]";
    assert_eq!(block_on(carried_over(&session).run(&command)).stdout, expected);
    assert_eq!(output(&mut session, &command), expected);
    assert_eq!(session.shell().context(), "");
}

#[test]
fn what_was_applied_server_side_goes_on_alike_and_holds_nothing_that_was_erased() {
    let mut session = play(
        "k create cm c --from-literal=old=1 --from-literal=pw=hunter2 --dry-run=client -o yaml | k apply --server-side -f -
         k patch cm c -p '{\"data\":{\"pw\":\"other\"}}'",
    );
    assert!(!session.shell().context().contains("hunter2"));
    let command = "k create cm c --from-literal=pw=new --dry-run=client -o yaml \
                   | k apply --server-side --force-conflicts -f - && k get cm c -o jsonpath={.data}";
    let expected = "configmap/c serverside-applied\n{\"pw\":\"new\"}";
    assert_eq!(block_on(carried_over(&session).run(command)).stdout, expected);
    assert_eq!(output(&mut session, command), expected);
}
