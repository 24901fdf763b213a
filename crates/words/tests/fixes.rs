//! Fixes for a workload that is already running, and what is said when there is none.
#![cfg(test)]

use advice::{Fixes, OpenFile};
use cluster::Key;
use expect_test::expect;
use futures_lite::future::block_on;
use scenario::{NodeSketch, Preview, Scenario, Session};
use words::Words;

const FIVE_APART: &str = include_str!("fixtures/five-replicas-apart.yaml");

/// Three nodes, and `file` open as `web.yaml`.
fn session(file: &str, script: &str) -> Session {
    let start =
        ["a", "b", "c"].map(|name| manifest::to_yaml(&NodeSketch::new(name).document())).join("---\n");
    let files = [("web.yaml".to_owned(), file.to_owned())].into();
    let mut session = block_on(Session::open(Scenario { start, files, ..Scenario::default() })).unwrap();
    for command in kubectl::commands(script) {
        assert_eq!(block_on(session.run(&command)).outcome.status, 0, "{command}");
    }
    session
}

fn for_a_pending_pod(session: &Session) -> Fixes {
    let pod = session.cluster().pods().find(|pod| pod.node.is_none()).unwrap();
    block_on(advice::fixes(
        session.shell(),
        &pod.key,
        None,
        Some(OpenFile { name: "web.yaml", text: &session.files()["web.yaml"], previewed: false }),
    ))
}

fn told(fixes: &Fixes) -> String {
    let [english, ..] = ["en", "zh-Hans", "zh-Hant"].map(|language| {
        let words = Words::builtin(language);
        let found = fixes
            .found
            .iter()
            .map(|fix| words.fix(fix))
            .map(|it| format!("{}. {}", it.text, it.hint.unwrap()));
        let none = words.no_fix(fixes).into_iter().flat_map(|(why, tried)| [vec![why], tried].concat());
        found.chain(none).map(|line| line + "\n").collect::<String>()
    });
    english
}

#[test]
fn fixes_are_found_after_apply_and_after_scale_and_do_what_they_say() {
    let applied = session(FIVE_APART, "kubectl apply -f web.yaml");
    let three = FIVE_APART.replace("replicas: 5", "replicas: 3");
    let scaled = session(&three, "kubectl apply -f web.yaml\nkubectl scale deployment web --replicas=5");
    expect![[r#"
        Make the required `podAntiAffinity` preferred. Set `maxSurge: 0` and `maxUnavailable: 3`, so that an old pod leaves first. Tried: the pod fits on c.
        Add a node like a. A real cluster needs a new machine for this, not just a Node object. Tried: a pod fits on a2, with 1 still Pending.
        Scale down to 3 replicas. Tried: no replica is left Pending.
    "#]].assert_eq(&told(&for_a_pending_pod(&applied)));
    assert_eq!(told(&for_a_pending_pod(&scaled)), told(&for_a_pending_pod(&applied)));
    // An edit of the file would take the scaling back.
    assert!(for_a_pending_pod(&scaled).found.iter().all(|fix| fix.text.is_none()));

    for session in [applied, scaled] {
        for fix in for_a_pending_pod(&session).found {
            let mut session = session.clone();
            block_on(session.run(&Words::builtin("zh-Hans").fix_script(&fix)));
            let cluster = fix.text.map_or(session.cluster().clone(), |text| {
                block_on(Preview::of(session.shell(), "web.yaml", &text)).cluster
            });
            assert_eq!(cluster.pods().filter(|pod| pod.node.is_none()).count(), fix.still_pending);
            let owners: Vec<_> = cluster.pods().map(|pod| &pod.pod.meta.controller).collect();
            assert!(owners.iter().all(|owner| *owner == owners[0]), "the rollout has not finished");
        }
    }
}

#[test]
fn a_change_gets_no_credit_for_what_another_did() {
    // Relaxing the rule works too, but only with the room that is enough by itself.
    let three = FIVE_APART.replace("replicas: 5", "replicas: 3");
    let stuck = session(&three, "kubectl apply -f web.yaml\nkubectl set image deployment/web web=httpd");
    expect![[r#"
        Set `maxSurge: 0` and `maxUnavailable: 1`, so that an old pod leaves first. Tried: the pod fits on b.
        Add a node like a. A real cluster needs a new machine for this, not just a Node object. Tried: the pod fits on a2.
    "#]].assert_eq(&told(&for_a_pending_pod(&stuck)));
}

#[test]
fn without_a_fix_it_says_what_was_tried_if_anything() {
    let job = "kubectl create job once --image=i --dry-run=client -o yaml > job.yaml";
    let off = format!("{job}\npoweroff a\npoweroff b\npoweroff c\nsleep 60\nkubectl apply -f job.yaml");
    expect![[r#"
        Podplace has no command for this that it could try.
    "#]]
    .assert_eq(&told(&for_a_pending_pod(&session("", &off))));

    let lonely = FIVE_APART.replace("kubernetes.io/hostname", "zone").replace("Deployment", "StatefulSet");
    let lonely = lonely.replace("{app: web}\n  template", "{app: web}\n  serviceName: web\n  template");
    let blocked =
        "kubectl label nodes --all zone=z\nkubectl run other --image=i -l app=web\nkubectl apply -f web.yaml";
    expect![[r#"
        Podplace tried these changes, and none was enough:
        Make the required `podAntiAffinity` preferred
        Add a node like a
    "#]]
    .assert_eq(&told(&for_a_pending_pod(&session(&lonely, blocked))));

    let placed = session("", "kubectl cordon b\nkubectl run app --image=i\nkubectl uncordon b");
    expect![[r#"
        Nothing needs to change: as things stand now, this node would take such a pod.
    "#]]
    .assert_eq(&told(&block_on(advice::fixes(placed.shell(), &Key::pod("default", "app"), Some("b"), None))));
}

#[test]
fn a_copied_fix_that_deletes_a_pod_says_so() {
    let pinned = r#"kubectl run app --image=i --overrides='{"spec":{"nodeSelector":{"disk":"ssd"}}}'"#;
    let words = Words::builtin("en");
    let scripts: Vec<_> =
        for_a_pending_pod(&session("", pinned)).found.iter().map(|it| words.fix_script(it)).collect();
    let warns = |script: &String| script.starts_with("# This deletes the pod app and creates it again\n");
    assert!(scripts.iter().any(warns));
    assert!(scripts.iter().all(|script| warns(script) == script.contains("replace --force")));
}

#[test]
fn a_setting_that_is_there_already_is_not_advised() {
    let pace = "replicas: 5\n  strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}";
    let session = session(&FIVE_APART.replace("replicas: 5", pace), "kubectl apply -f web.yaml");
    expect![[r#"
        Make the required `podAntiAffinity` preferred. Raise `maxUnavailable` to 3, so that an old pod leaves first. Tried: the pod fits on c.
        Add a node like a. A real cluster needs a new machine for this, not just a Node object. Tried: a pod fits on a2, with 1 still Pending.
        Scale down to 3 replicas. Tried: no replica is left Pending.
    "#]].assert_eq(&told(&for_a_pending_pod(&session)));
}

#[test]
fn a_change_to_a_node_is_credited_with_a_pod_on_that_node() {
    // With `a` open, the previewed pods are placed afresh: the first takes `a`, and the Pending one takes `c`.
    let (session, text) = (session("", "kubectl cordon a"), FIVE_APART.replace("replicas: 5", "replicas: 3"));
    let preview = block_on(Preview::of(session.shell(), "web.yaml", &text));
    let pod = preview.cluster.pods().find(|pod| pod.node.is_none()).unwrap();
    let file = OpenFile { name: "web.yaml", text: &text, previewed: true };
    let fixes = block_on(advice::fixes(session.shell(), &pod.key, None, Some(file)));
    assert_eq!(told(&fixes).lines().next(), Some("Uncordon a. Tried: the pod fits on a."));
}
