//! A preview is the command of its button, on a copy.
#![cfg(test)]

use std::sync::Arc;

use cluster::{ApiError, Cluster, Key};
use fastrand::Rng;
use futures_lite::future::block_on;
use manifest::Object;
use scenario::{NodeSketch, Preview, PreviewAction, Refused, Scenario, Session};

const FILE: &str = "pod.yaml";
const EDIT: &str = "edit-deployment-web.yaml";

fn session() -> Session {
    let node = |zone: &str| {
        let mut sketch = NodeSketch::new(zone);
        sketch.labels.insert("zone".into(), zone.into());
        manifest::to_yaml(&sketch.document())
    };
    let start = ["east", "west"].map(node).join("---\n");
    block_on(Session::open(Scenario { start, ..Scenario::default() })).unwrap()
}

fn pod(metadata: &str, zone: &str) -> String {
    let spec = format!("{{nodeSelector: {{zone: {zone}}}, containers: [{{name: c, image: i}}]}}");
    format!("apiVersion: v1\nkind: Pod\nmetadata: {{{metadata}}}\nspec: {spec}\n")
}

fn everything(cluster: &Cluster) -> (u64, Vec<Arc<Object>>) {
    let kinds = cluster.kinds().into_iter().chain(["Event".into()]);
    (cluster.now(), kinds.flat_map(|kind| cluster.list(&kind, None)).collect())
}

/// Previews the text, presses the button, and holds the one against the other.
fn press(session: &mut Session, file: &str, text: &str) -> Preview {
    let preview = block_on(Preview::of(session.shell(), file, text));
    assert!(!preview.is_broken(), "{text}\n{:?}", preview.manifest.problems);
    session.write_file(file, text);
    let outcome = &block_on(session.run(&preview.command)).outcome;
    assert_eq!(outcome.status == 0, preview.refusals.is_empty(), "{text}\n{}", outcome.stderr);
    assert!(preview.changes || !outcome.stdout.contains(" created"), "{text}");
    assert_eq!(everything(&preview.cluster), everything(session.cluster()), "{text}");
    preview
}

fn pods(preview: &Preview) -> Vec<(&str, Option<&str>, bool)> {
    let node = |key| preview.cluster.pod(key).unwrap().node.as_deref();
    preview.pods.iter().map(|pod| (pod.key.name.as_str(), node(&pod.key), pod.new)).collect()
}

#[test]
fn a_file_is_new_then_applied_then_replaced() {
    let mut session = session();
    let first = press(&mut session, FILE, &pod("name: app", "west"));
    assert_eq!(
        (pods(&first), first.changes, first.is_applied),
        (vec![("app", Some("west"), true)], true, false)
    );
    assert_eq!((first.command.as_str(), &first.action), ("kubectl apply -f pod.yaml", &PreviewAction::Apply));
    let same = press(&mut session, FILE, &pod("name: app", "west"));
    assert_eq!(
        (pods(&same), same.changes, same.is_applied),
        (vec![("app", Some("west"), false)], false, true)
    );

    let live = block_on(Preview::live(session.shell(), &pod("name: app", "east")));
    assert_eq!((pods(&live), live.changes, live.is_applied), (pods(&same), false, true));
    let moved = press(&mut session, FILE, &pod("name: app", "east"));
    assert_eq!((pods(&moved), moved.changes), (vec![("app", Some("east"), true)], true));
    assert_eq!(moved.action, PreviewAction::Replace(vec![Key::pod("default", "app")]));
}

#[test]
fn a_broken_text_leaves_the_cluster_as_it_is() {
    let session = session();
    let text = pod("name: a", "east") + "---\n" + &pod("name: b", "yes");
    let preview = block_on(Preview::of(session.shell(), FILE, &text));
    assert!(preview.is_broken() && !preview.changes && preview.pods.is_empty());
    assert_eq!(everything(&preview.cluster), everything(session.cluster()));
}

#[test]
fn being_configured_to_what_it_is_is_no_change() {
    let (mut session, text) =
        (session(), pod("name: a", "east").replace("i}", "i, resources: {requests: {cpu: 0.5}}}"));
    press(&mut session, FILE, &text);
    assert!(!press(&mut session, FILE, &text).changes);
    assert_eq!(session.steps()[1].outcome.stdout, "pod/a configured\n");
}

#[test]
fn replace_deletes_only_what_cannot_be_updated() {
    let (mut session, text) = (session(), include_str!("replace-namespace.yaml"));
    press(&mut session, FILE, text);
    block_on(session.run("kubectl run bystander --image=i -n shop"));
    let preview = press(&mut session, FILE, &text.replace("east", "west"));
    assert_eq!(preview.command, "kubectl delete pod app -n shop && kubectl apply -f pod.yaml");
    assert!(session.cluster().contains(&Key::pod("shop", "bystander")));

    let text = include_str!("replace-two-pods.yaml");
    press(&mut session, FILE, text);
    let preview = press(&mut session, FILE, &text.replace("north", "west"));
    assert_eq!(preview.command, "kubectl delete pod a && kubectl apply -f pod.yaml");
    assert_eq!(pods(&preview), [("a", Some("west"), true), ("b", Some("east"), false)]);
}

#[test]
fn replace_does_not_wait_for_a_node_that_is_off() {
    let mut session = session();
    press(&mut session, FILE, &pod("name: app", "east"));
    block_on(session.run("poweroff east"));
    let preview = press(&mut session, FILE, &pod("name: app", "west"));
    assert_eq!(preview.command, "kubectl delete pod app --force && kubectl apply -f pod.yaml");
    assert_eq!(pods(&preview), [("app", Some("west"), true)]);
}

#[test]
fn an_object_that_would_not_go_is_not_replaced() {
    let (mut session, held) = (session(), "name: app, finalizers: [example.com/keep]");
    press(&mut session, FILE, &pod(held, "east"));
    let preview = press(&mut session, FILE, &pod(held, "west"));
    assert_eq!(preview.action, PreviewAction::Apply);
    assert!(matches!(preview.refusals[..], [(0, Refused::Server(ApiError::Rejected(_)))]));
}

#[test]
fn refusals_are_those_of_kubectl_apply() {
    let text = ["name: a", "generateName: b-", "name: c, namespace: nowhere"].map(|it| pod(it, "east"));
    let preview = press(&mut session(), FILE, &text.join("---\n"));
    assert_eq!(pods(&preview), [("a", Some("east"), true)]);
    assert!(matches!(
        preview.refusals[..],
        [(1, Refused::GeneratedName), (2, Refused::Server(ApiError::NotFound { .. }))]
    ));
}

#[test]
fn an_open_edit_is_previewed_as_its_save() {
    let mut session = session();
    block_on(
        session.run("k create ns shop; k create deploy web --image=i -n shop; k edit deploy web -n shop"),
    );
    block_on(session.run("k scale deploy web --replicas=2 -n shop"));
    let text = session.files()[EDIT].replace("  namespace: shop\n", "");
    assert!(!block_on(Preview::of(session.shell(), EDIT, &text)).changes);
    let refused = press(&mut session, EDIT, &text.replace("app: web", "app: other"));
    assert!(matches!(refused.refusals[..], [(0, Refused::Server(ApiError::Rejected(_)))]));
    let saved = press(
        &mut session,
        EDIT,
        &text.replace("dnsPolicy:", "nodeSelector: {zone: west}\n      dnsPolicy:"),
    );
    assert_eq!(
        (&refused.action, &saved.action, saved.changes),
        (&PreviewAction::Save, &PreviewAction::Save, true)
    );
    assert_eq!(pods(&saved).iter().map(|pod| (pod.1, pod.2)).collect::<Vec<_>>(), [(Some("west"), true); 2]);
}

const COMMANDS: &[&str] = &[
    "poweroff east",
    "poweron east",
    "sleep 400",
    "k cordon west",
    "k uncordon west",
    "k scale deploy web --replicas=3",
    "k edit deploy web",
    "k edit deploy web",
    "k delete pod a --wait=false",
    "k config set-context --current --namespace=shop",
    "k config set-context --current --namespace=default",
];

fn object(rng: &mut Rng) -> String {
    let mut pick = |choices: &[&'static str]| choices[rng.usize(..choices.len())];
    let (zone, label, count) = (pick(&["east", "west", "north"]), pick(&["a", "a", "b"]), pick(&["1", "2"]));
    match pick(&["Pod", "Pod", "Deployment", "StatefulSet", "Namespace", "PriorityClass", "Node", "Widget"]) {
        "Pod" => pod(pick(&["name: a", "name: a", "name: b, namespace: shop", "generateName: c-"]), zone),
        "Namespace" => "apiVersion: v1\nkind: Namespace\nmetadata: {name: shop}\n".into(),
        "PriorityClass" => format!(
            "apiVersion: scheduling.k8s.io/v1\nkind: PriorityClass\nmetadata: {{name: p}}\nvalue: {count}\n"
        ),
        "Node" => manifest::to_yaml(&NodeSketch::new(zone).document()),
        "Widget" => "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w}\n".into(),
        kind => format!(
            "apiVersion: apps/v1\nkind: {kind}\nmetadata: {{name: web}}\nspec:\n  replicas: {count}\n  \
             selector: {{matchLabels: {{app: {label}}}}}\n  template:\n    metadata: {{labels: {{app: {label}}}}}\n    \
             spec: {{nodeSelector: {{zone: {zone}}}, containers: [{{name: c, image: i}}]}}\n"
        ),
    }
}

#[test]
fn any_preview_is_what_its_button_leaves() {
    let (mut replaced, mut saved, mut refused) = (0, 0, 0);
    for seed in 0..std::env::var("PODPLACE_SEEDS").map_or(40, |seeds| seeds.parse().unwrap()) {
        println!("seed {seed}");
        let (mut rng, mut session) = (Rng::with_seed(seed), session());
        for _ in 0..12 {
            let edited = session
                .shell()
                .save_command(EDIT)
                .map(|_| session.files()[EDIT].replace("image: ", "image: x"));
            block_on(session.run(COMMANDS[rng.usize(..COMMANDS.len())]));
            let objects: Vec<_> = (0..rng.usize(1..4)).map(|_| object(&mut rng)).collect();
            let preview = match edited {
                Some(text) => press(&mut session, EDIT, &text),
                None => press(&mut session, FILE, &objects.join("---\n")),
            };
            replaced += usize::from(matches!(preview.action, PreviewAction::Replace(_)));
            saved += usize::from(preview.action == PreviewAction::Save);
            refused += preview.refusals.len();
        }
    }
    assert!(
        replaced > 20 && saved > 10 && refused > 20,
        "{replaced} replaced, {saved} saved, {refused} refused"
    );
}
