//! Reopening a session gives the same cluster and the same text, whatever has happened to the files since.
#![cfg(test)]

mod context;

use std::sync::Arc;

use cluster::{Cluster, Key};
use fastrand::Rng;
use futures_lite::future::block_on;
use manifest::Object;
use scenario::{Action, NodeSketch, Scenario, Session, Step};

const EDIT: &str = "edit-deployment-blue.yaml";

fn session() -> Session {
    let start = ["n1", "n2"].map(|name| manifest::to_yaml(&NodeSketch::new(name).document())).join("---\n");
    block_on(Session::open(Scenario { start, ..Scenario::default() })).unwrap()
}

fn play(script: &str) -> Session {
    let mut session = session();
    kubectl::commands(script).iter().for_each(|command| _ = block_on(session.run(command)));
    session
}

fn output(session: &mut Session, command: &str) -> String {
    block_on(session.run(command)).outcome.stdout.clone()
}

fn retype(session: &mut Session, file: &str, from: &str, to: &str) {
    session.write_file(file, session.files()[file].replacen(from, to, 1));
}

fn everything(cluster: &Cluster) -> (u64, Vec<Arc<Object>>) {
    (cluster.now(), cluster.kinds().iter().flat_map(|kind| cluster.list(kind, None)).collect())
}

fn told(step: &Arc<Step>) -> String {
    let kubectl::Outcome { status, stdout, stderr, hints, request, .. } = &step.outcome;
    format!("{:?} {} {status} {stdout:?} {stderr:?} {hints:?} {request:?}", step.action, step.changed)
}

/// Also compares what redo brings back.
fn reopened(session: &Session) -> Session {
    let again = block_on(Session::open(session.scenario())).unwrap();
    assert_eq!(again.scenario(), session.scenario());
    let (mut one, mut other) = (session.clone(), again.clone());
    for _ in 0..2 {
        let steps = |session: &Session| {
            session.steps().iter().filter(|step| !step.outcome.was_stopped()).map(told).collect::<Vec<_>>()
        };
        assert_eq!(steps(&one), steps(&other));
        assert_eq!(everything(one.cluster()), everything(other.cluster()));
        assert_eq!(one.shell().context(), other.shell().context());
        one.go_to(usize::MAX);
        other.go_to(usize::MAX);
    }
    again
}

#[test]
fn a_folder_holds_the_files_that_it_held_then() {
    assert_eq!(reopened(&play(include_str!("reload-changes-cluster.txt"))).cluster().pods().count(), 1);
    let again = reopened(&play(include_str!("reload-deletes-deployment.txt")));
    assert!(again.cluster().contains(&Key::new("Deployment", "default", "keep")));
}

#[test]
fn an_empty_file_is_not_a_missing_one() {
    let again = reopened(&play("touch e\ncat e && k create deploy a --image=x"));
    assert_eq!(again.cluster().pods().count(), 1);
}

#[test]
fn what_an_action_does_not_record_is_taken_from_the_files() {
    let files = [("name".into(), "shop".into())].into();
    let actions = vec![Action::new("k create ns $(cat name)")];
    let session = block_on(Session::open(Scenario { files, actions, ..Scenario::default() })).unwrap();
    assert!(session.cluster().contains(&Key::new("Namespace", "", "shop")));
}

#[test]
fn a_look_keeps_redo_and_a_definition_ends_it() {
    for (command, undone) in [("k get pods > f", 1), ("cat missing", 1), ("x=1", 0), ("alias a=b", 0)] {
        let mut session = play("k create ns a$x");
        session.undo();
        block_on(session.run(command));
        assert_eq!(reopened(&session).undone().len(), undone, "{command}");
    }
}

#[test]
fn a_revision_names_the_cluster_and_the_namespace() {
    let mut session = session();
    let first = session.revision();
    assert_ne!(first, self::session().revision());
    session.write_file("f", "text");
    block_on(session.run("x=1; k get nodes; k cordon n3"));
    assert_eq!(session.revision(), first);
    block_on(session.run("k config set-context --current --namespace=shop"));
    assert_ne!(session.revision(), first);
    block_on(session.run("k config set-context --current --namespace=default"));
    assert_eq!(session.revision(), first);

    let mut clone = session.clone();
    block_on(session.run("k cordon n1"));
    block_on(clone.run("k cordon n2"));
    let cordoned = session.revision();
    assert!(cordoned != first && cordoned != clone.revision());
    session.undo();
    assert_eq!(session.revision(), first);
    session.redo();
    assert_eq!(session.revision(), cordoned);
    assert!(session.cluster().snapshot().node("n1").unwrap().node.unschedulable);
}

#[test]
fn a_file_made_under_the_name_of_a_discarded_edit_is_no_edit() {
    let makers: [fn(&mut Session); 2] = [
        |session| session.write_file(EDIT, "mine"),
        |session| _ = block_on(session.run(&format!("vi {EDIT}"))),
    ];
    for make in makers {
        let mut session = play("k create deploy blue --image=x\nk edit deploy blue");
        assert!(reopened(&session).shell().save_command(EDIT).is_some());
        session.remove_file(EDIT);
        make(&mut session);
        assert_eq!(session.shell().save_command(EDIT), None);
        assert_eq!(reopened(&session).shell().save_command(EDIT), None);
    }
}

/// Such a history has no record of the file that `edit` writes, and its Save put the whole file in place.
#[test]
fn an_edit_of_the_first_release_replays_as_it_ran() {
    let mut first = play("k create deploy blue --image=x\nk edit deploy blue");
    retype(&mut first, EDIT, "image: x", "image: y2");
    let mut scenario = first.scenario();
    scenario.actions[1].files.clear();
    let save = format!("KUBE_EDITOR='cp {EDIT}' kubectl edit deployment.apps/blue --namespace=default");
    let files = [(EDIT.into(), Some(first.files()[EDIT].clone()))].into();
    let later = [Action::new("k scale deploy blue --replicas=3"), Action { files, ..Action::new(save) }];
    scenario.actions.extend(later.into_iter().chain([Action::new("k edit deploy blue")]));
    let mut session = reopened(&block_on(Session::open(scenario)).unwrap());
    assert_eq!(output(&mut session, "k get deploy blue -o jsonpath={.spec.replicas},{..image}"), "1,y2");
    assert!(session.shell().save_command(EDIT).is_some());
}

const FILES: &[&str] = &["a.yaml", "b.yaml", "d/c.yaml", "e", EDIT];
const COMMANDS: &[&str] = &[
    "k apply -f FILE",
    "k apply --server-side -f FILE",
    "k apply -f .",
    "k apply -R -f d",
    "k delete -f .",
    "k run NAME --image=x --dry-run=client -o yaml > FILE",
    "k create deploy blue --image=x",
    "k create cm NAME --from-literal=n=$(ls | wc -l)$x",
    "k label node n1 status=s$? --overwrite",
    "k scale deploy blue --replicas=$(cat *.yaml | grep -c kind)",
    "k edit deploy blue",
    "k edit deploy blue; cat FILE",
    "save edit-deployment-blue.yaml",
    "k config set-context --current --namespace=default",
    "cat FILE && k create ns NAME",
    "mkdir FILE || k cordon n1",
    "rm FILE && k uncordon n1",
    "rm -r d",
    "ls",
    "ls -l",
    "ls FILE",
    "echo *",
    "touch FILE",
    "vi FILE",
    "mv FILE FILE",
    "cp FILE FILE",
    "echo '# more' >> FILE; wc -c < FILE",
    "echo 1 | tee -a FILE",
    "sed -i s/x/z/ FILE",
    "cat a.yml",
    "x=NAME",
    "alias ls='ls -l'",
    "seq 1 20000",
];

fn meddle(rng: &mut Rng, session: &mut Session) {
    let mut pick = |choices: &[&'static str]| choices[rng.usize(..choices.len())];
    let (file, other, name, command) = (pick(FILES), pick(FILES), pick(&["p", "q", "r"]), pick(COMMANDS));
    let pod = format!(
        "{{apiVersion: v1, kind: Pod, metadata: {{name: {name}}}, spec: {{containers: [{{name: c, image: x}}]}}}}\n"
    );
    match rng.u8(..20) {
        0 | 1 => session.write_file(file, pod),
        2 => session.write_file(file, ""),
        3 => session.remove_file(file),
        4 if session.files().contains_key(EDIT) => retype(session, EDIT, "image: ", "image: z"),
        5 | 6 => session.undo(),
        7 => session.redo(),
        _ => {
            _ = block_on(
                session.run(&command.replacen("FILE", file, 1).replace("FILE", other).replace("NAME", name)),
            )
        }
    }
}

#[test]
fn reopening_changes_nothing_after_any_commands_and_typing() {
    let (mut changes, mut undone) = (0, 0);
    for seed in 0..std::env::var("PODPLACE_SEEDS").map_or(100, |seeds| seeds.parse().unwrap()) {
        println!("seed {seed}");
        let (mut rng, mut session) = (Rng::with_seed(seed), play("k create deploy blue --image=x"));
        (0..40).for_each(|_| meddle(&mut rng, &mut session));
        let again = reopened(&session);
        changes += again.steps().iter().filter(|step| step.changed).count();
        undone += again.undone().len();
    }
    assert!(changes > 100 && undone > 100, "only {changes} changes and {undone} undone steps were compared");
}
