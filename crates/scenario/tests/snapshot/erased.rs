//! No value with `CANARY` in it may be in a snapshot once it has been erased.

use expect_test::expect;
use futures_lite::future::block_on;
use scenario::{PrivateValues, Scenario, Session, private_values};

use crate::{PODS, output, reopened, text, with_nodes};

const KINDS: [&str; 3] = ["Deployment", "StatefulSet", "DaemonSet"];
/// The end of a container. These two go on into a volume, whose braces close in the same way.
const SECRETS: &str = "args: [--token=CANARY-ARG], env: [{name: MODE, value: fast}, {name: PASSWORD, value: CANARY-ENV}], \
    volumeMounts: [{name: keys, mountPath: /keys}]}], volumes: [{name: keys, secret: {secretName: CANARY-VOLUME}";
const CLEAN: &str = "env: [{name: MODE, value: fast}], \
    volumeMounts: [{name: keys, mountPath: /keys}]}], volumes: [{name: keys, secret: {secretName: other}";

fn apply(session: &mut Session, kind: &str, note: &str, container: &str) -> String {
    let spec = format!("{{containers: [{{name: app, image: nginx, {container}}}]}}");
    session.write_file(
        "app.yaml",
        format!(
            "{{apiVersion: apps/v1, kind: {kind}, metadata: {{name: app, annotations: {{{note}}}}}, spec: {{
               selector: {{matchLabels: {{app: app}}}}, template: {{metadata: {{labels: {{app: app}}}}, spec: {spec}}}}}}}"
        ),
    );
    output(session, "kubectl apply -f app.yaml")
}

fn named(scenario: &Scenario) -> String {
    let line = |values| match values {
        PrivateValues::Objects { holder, kind, names, fields, .. } => {
            format!("{holder:?}: {kind} {}: {}\n", names.join(" "), fields.join(" "))
        }
        PrivateValues::Unreadable { file } => format!("{file}\n"),
    };
    block_on(private_values(scenario)).into_iter().map(line).collect()
}

fn shared(session: &Session) -> Scenario {
    Scenario { start: text(session), files: session.files().clone(), ..Scenario::default() }
}

#[test]
fn a_password_that_was_edited_out_is_gone_and_the_workload_goes_on_alike() {
    for kind in KINDS {
        let mut session = with_nodes(&["a", "b"]);
        apply(&mut session, kind, "note: CANARY-NOTE", SECRETS);
        assert!(text(&session).contains("CANARY-ENV"));
        apply(&mut session, kind, "", CLEAN);
        assert!(!text(&session).contains("CANARY"), "{}", text(&session));
        assert_eq!(named(&shared(&session)), format!("File: {kind} app: env.MODE\n"));
        let [one, other] = [reopened(&session), session].map(|mut session| {
            let mut told = apply(&mut session, kind, "", CLEAN);
            told += &apply(&mut session, kind, "", "args: [new]");
            told + &output(
                &mut session,
                &format!("kubectl rollout history {kind}/app; kubectl get pods -o yaml"),
            )
        });
        assert_eq!(one, other);
    }
}

#[test]
fn nor_after_it_was_put_back_and_edited_out_once_more() {
    for kind in KINDS {
        let mut session = with_nodes(&["a", "b"]);
        for container in [SECRETS, CLEAN, SECRETS, CLEAN] {
            apply(&mut session, kind, "", container);
            assert_eq!(text(&session).contains("CANARY"), container == SECRETS, "{}", text(&session));
        }
        assert!(output(&mut session, "kubectl get rs,controllerrevisions -o yaml").contains("CANARY-ENV"));
    }
}

#[test]
fn a_past_refusal_is_kept_unless_it_quotes_a_value() {
    let quoting = "}, {name: second, image: 'spaced '";
    let plain = "}], nodeName: a, schedulingGates: [{name: wait";
    for (container, is_kept) in [(quoting, false), (plain, true)] {
        let is_told = |session: &Session| {
            output(&mut reopened(session), "kubectl describe statefulset app").contains("FailedCreate")
        };
        let mut session = with_nodes(&["a"]);
        apply(&mut session, "StatefulSet", "", container);
        assert!(is_told(&session));
        apply(&mut session, "StatefulSet", "", CLEAN);
        assert_eq!(is_told(&session), is_kept, "{container}");
    }
}

#[test]
fn nor_is_it_in_what_apply_remembers() {
    let mut session = with_nodes(&["a"]);
    apply(&mut session, "Deployment", "note: CANARY-NOTE", SECRETS);
    let patch = r#"[{"op": "remove", "path": "/metadata/annotations/note"},
        {"op": "replace", "path": "/spec/template/spec/containers/0/args", "value": ["--safe"]},
        {"op": "replace", "path": "/spec/template/spec/containers/0/env/1/value", "value": "changed"},
        {"op": "replace", "path": "/spec/template/spec/volumes/0/secret/secretName", "value": "other"}]"#;
    output(&mut session, &format!("kubectl patch deployment app --type=json -p '{patch}'"));
    assert!(output(&mut session, "kubectl get deployment app -o yaml").contains("CANARY-ENV"));
    assert!(!text(&session).contains("CANARY"), "{}", text(&session));
    let [one, other] = [reopened(&session), session].map(|mut session| {
        apply(&mut session, "Deployment", "", "env: [{name: MODE, value: fast}]");
        output(&mut session, "kubectl get deployment,pods -o yaml")
    });
    assert!(one == other && !one.contains("PASSWORD") && !one.contains("--safe"), "{one}");
}

#[test]
fn a_revision_that_holds_nothing_erased_can_still_be_returned_to() {
    for kind in KINDS {
        let mut session = with_nodes(&["a"]);
        apply(&mut session, kind, "kubernetes.io/change-cause: first", CLEAN);
        output(
            &mut session,
            &format!("kubectl rollout restart {kind}/app && kubectl rollout restart {kind}/app"),
        );
        output(&mut session, &format!("kubectl set image {kind}/app app=nginx:2"));
        output(
            &mut session,
            &format!("kubectl annotate {kind}/app kubernetes.io/change-cause=last --overwrite"),
        );
        let undo =
            format!("kubectl rollout undo {kind}/app --to-revision=2; kubectl rollout history {kind}/app");
        let [one, other] = [reopened(&session), session].map(|mut session| {
            output(&mut session, &undo) + &output(&mut session, "kubectl get pods -o yaml")
        });
        assert!(one == other && one.contains("first"), "{one}");
    }
}

#[test]
fn what_only_a_live_object_or_the_history_holds_is_named_as_such() {
    let mut session = with_nodes(&["a"]);
    apply(&mut session, "Deployment", "", SECRETS);
    output(
        &mut session,
        "kubectl cordon a && kubectl create secret generic db --from-literal=key=CANARY-KEY",
    );
    // The new pod finds no node, so the old one lives on.
    apply(&mut session, "Deployment", "", CLEAN);
    let gone = "{apiVersion: v1, kind: ConfigMap, metadata: {name: gone}, data: {url: CANARY-URL}}";
    output(
        &mut session,
        &format!("kubectl apply -f - <<-'END' | cat\n\t{gone}\n\tEND\nkubectl delete cm gone"),
    );
    expect![[r#"
        File: Deployment app: env.MODE
        Cluster: Pod app-6fff6f4c74-*: args env.PASSWORD
        Cluster: Secret db: data.key
    "#]]
    .assert_eq(&named(&shared(&session)));
    expect![[r#"
        File: Deployment app: env.MODE
        History: ConfigMap gone: data.url
        History: Deployment app: args env.PASSWORD
    "#]]
    .assert_eq(&named(&session.scenario()));
}

#[test]
fn of_the_past_it_holds_only_what_explains_a_live_pod() {
    let mut session = with_nodes(&["a"]);
    for command in [
        "kubectl label node a seen=by-nobody-CANARY && kubectl label node a seen=by-the-pod --overwrite",
        "kubectl run passer --image=x --labels=app=CANARY && kubectl delete pod passer",
        "kubectl run neighbour --image=canary-image --labels=app=next-door --env=A=CANARY",
        "kubectl run live --image=nginx",
        "kubectl delete pod neighbour && kubectl label node a seen-",
        "kubectl taint node a later=CANARY:NoSchedule && kubectl taint node a later-",
    ] {
        output(&mut session, command);
    }
    let text = text(&session);
    assert!(
        text.contains("by-the-pod") && text.contains("next-door") && !text.to_uppercase().contains("CANARY"),
        "{text}"
    );
    assert_eq!(output(&mut reopened(&session), PODS), output(&mut session, PODS));
}
