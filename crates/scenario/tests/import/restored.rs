//! A dump comes back as it was. In `states/`, a real control plane's dump of nodes, pods and budgets is beside the
//! tables that it printed at that moment. The pods' statuses were patched in, since it had no kubelets.

use cluster::{Cluster, Key, Outcome};
use futures_lite::future::block_on;
use manifest::{Origin, parse};
use placement::FailureKind;
use scenario::Session;
use serde_json::{Value, json};

use crate::{cluster, import, imported_into, output, session};

const STATES: &str = include_str!("states/dump.json");

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("../../tests/dumps/{name}")).unwrap()
}

fn edited(text: &str, edit: impl Fn(&mut Value)) -> String {
    let mut items: Vec<_> = parse(text).documents.into_iter().map(|document| document.value).collect();
    items.iter_mut().for_each(edit);
    items.retain(|item| !item.is_null());
    json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string()
}

fn outcome(cluster: &Cluster) -> Outcome {
    cluster.pod(&Key::pod("default", "p")).unwrap().outcome().unwrap().clone()
}

fn victims(cluster: &Cluster) -> Vec<String> {
    let Outcome::Preempted { victims, tied: 0, .. } = outcome(cluster) else {
        panic!("{:?}", outcome(cluster))
    };
    victims.iter().map(|victim| victim.meta.name.clone()).collect()
}

fn shared(original: &Session) -> Session {
    session(&[&block_on(scenario::snapshot(original.cluster()))])
}

#[test]
fn the_tables_are_those_of_the_real_cluster() {
    // An age in seconds is short of the real one by the time since anything last happened.
    let cells = |tables: &str| -> Vec<String> {
        let is_age = |cell: &str| cell.strip_suffix('s').is_some_and(|number| number.parse::<u8>().is_ok());
        let line =
            |line: &str| Vec::from_iter(line.split_whitespace().filter(|cell| !is_age(cell))).join(" ");
        tables.lines().map(line).collect()
    };
    let imported = session(&[STATES]);
    for mut session in [shared(&imported), imported] {
        let tables = ["pods", "nodes", "deploy", "pdb"]
            .map(|kind| output(&mut session, &format!("kubectl get {kind}")));
        assert_eq!(cells(&tables.concat()), cells(include_str!("states/printed.txt")));
    }
}

#[test]
fn every_sample_keeps_its_pods_their_nodes_and_their_classes() {
    let mut compared = 0;
    for path in std::fs::read_dir("../../tests/dumps").unwrap().map(|entry| entry.unwrap().path()) {
        let text = std::fs::read_to_string(&path).unwrap();
        let mut pods = Vec::from_iter(parse(&text).documents.into_iter().map(|document| document.value));
        pods.retain(|pod| pod["kind"] == "Pod" && pod["status"]["qosClass"].is_string());
        if pods.is_empty() {
            continue;
        }
        let session = session(&[&text]);
        assert_eq!(session.cluster().pods().count(), pods.len(), "{path:?}");
        for pod in pods {
            let [namespace, name] =
                ["namespace", "name"].map(|field| pod["metadata"][field].as_str().unwrap());
            let now = &session.cluster().get(&Key::pod(namespace, name)).unwrap().document;
            for field in [
                "/metadata/uid",
                "/metadata/labels/pod-template-hash",
                "/metadata/ownerReferences",
                "/metadata/creationTimestamp",
                "/status/qosClass",
            ] {
                assert_eq!(now.pointer(field), pod.pointer(field), "{field} of {name} in {path:?}");
            }
            if pod["spec"]["nodeName"].is_string() {
                for field in ["/spec/nodeName", "/status/phase", "/status/startTime"] {
                    assert_eq!(now.pointer(field), pod.pointer(field), "{field} of {name} in {path:?}");
                }
            }
            compared += 1;
        }
    }
    assert!(compared > 30, "{compared}");
}

#[test]
fn a_tidied_status_still_reads_as_ready_and_has_its_class_and_age() {
    let year_earlier =
        sample("oldest-pod-listed-last.json").replace("2025-", "2023-").replace("2026-", "2024-");
    let mut session = session(&[&year_earlier]);
    assert!(output(&mut session, "kubectl get pod z-old").ends_with("1/1     Running   0          517d\n"));
    assert!(output(&mut session, "kubectl describe pod z-old").contains("Burstable"));
}

#[test]
fn a_budget_allows_what_it_did_without_its_deployment() {
    let text = sample("budget-without-deployment.json");
    assert_eq!(victims(&cluster(&text)), ["w-abc-0"]);
    let of_a_custom_kind = text.replace("\"Deployment\"", "\"Rollout\"");
    assert_eq!(victims(&cluster(&of_a_custom_kind)), ["w-abc-0"]);
    let one_pod_short = edited(&text, |object| {
        if object["kind"] == "ReplicaSet" || object["metadata"]["name"] == "w-abc-2" {
            *object = Value::Null;
        }
    });
    assert_eq!(victims(&cluster(&one_pod_short)), ["mid"]);
}

#[test]
fn the_pod_that_started_last_is_the_victim() {
    let text = sample("oldest-pod-listed-last.json");
    assert_eq!(victims(&cluster(&text)), ["a-young"]);

    // Between nodes too, and after a snapshot.
    let only =
        |keeps: fn(&Value) -> bool| edited(&text, |object| _ = (!keeps(object)).then(|| object.take()));
    let halved = |text: String| text.replace("\"cpu\":\"4\"", "\"cpu\":\"2\"");
    let second = halved(only(|it| it["kind"] == "Node" || it["metadata"]["name"] == "a-young"))
        .replace("\"a\"", "\"b\"");
    let first = halved(only(|it| it["kind"] == "Node" || it["metadata"]["name"] == "z-old"));
    let mut session = shared(&session(&[&first, &second]));
    output(&mut session, "kubectl create priorityclass high --value=100");
    let spec = r#"{"spec":{"priorityClassName":"high","containers":[{"name":"c","image":"x","resources":{"requests":{"cpu":"2"}}}]}}"#;
    output(&mut session, &format!("kubectl run p --image=x --overrides='{spec}'"));
    assert_eq!(victims(session.cluster()), ["a-young"]);
}

#[test]
fn a_nominated_pod_waits_for_its_victim_and_preempts_nothing_more() {
    let imported = session(&[&sample("nominated.json")]);
    for mut session in [shared(&imported), imported] {
        assert!(matches!(
            outcome(session.cluster()),
            Outcome::Pending { kind: FailureKind::VictimsLeaving, .. }
        ));
        let columns = "kubectl get pods --no-headers -o custom-columns=A:.metadata.name,B:.spec.nodeName,C:.status.nominatedNodeName";
        let words = |text: String| Vec::from_iter(text.split_whitespace()).join(" ");
        output(&mut session, "sleep 29");
        assert_eq!(words(output(&mut session, columns)), "other b <none> p <none> a v a <none>");
        assert!(output(&mut session, "kubectl get pod v").contains("Terminating"));
        output(&mut session, "sleep 1");
        assert!(words(output(&mut session, columns)).starts_with("other b <none> p a"));
        assert_eq!((outcome(session.cluster()).node(), session.cluster().pods().count()), (Some("a"), 2));
    }
}

#[test]
fn label_keys_that_an_older_server_did_not_merge_still_count() {
    assert_eq!(outcome(&cluster(&sample("match-label-keys-from-1.33.json"))).node(), Some("a"));
}

#[test]
fn a_pod_that_is_being_resized_counts_by_its_status_too() {
    let text = sample("resize-infeasible.json");
    assert_eq!(outcome(&cluster(&text)).node(), Some("a"));
    assert_eq!(outcome(&cluster(&text.replace("Infeasible", "Deferred"))).node(), None);
    let shrinking = edited(&text.replace("Infeasible", "Deferred").replace("\"100\"", "\"1\""), |object| {
        if object["metadata"]["name"] == "big" {
            object["status"]["containerStatuses"][0]["resources"]["requests"]["cpu"] = "4".into();
        }
    });
    assert_eq!(outcome(&cluster(&shrinking)).node(), None);
}

#[test]
fn drain_asks_about_an_empty_dir_and_the_pod_comes_back_with_one() {
    let mut session = session(&[&sample("empty-dir.json")]);
    assert!(block_on(session.run("kubectl drain a")).outcome.stderr.contains("--delete-emptydir-data"));
    output(&mut session, "kubectl drain a --delete-emptydir-data");
    let query =
        "kubectl get pods -o jsonpath='{.items[*].spec.nodeName} {.items[*].spec.volumes[*].emptyDir}'";
    assert_eq!(output(&mut session, query), "b {}");
}

#[test]
fn a_rollout_keeps_its_surge_pod_and_goes_on_when_there_is_room() {
    let text = sample("rollout-without-replica-sets.yaml");
    let only_deployment =
        |wanted: bool| edited(&text, |it| _ = ((it["kind"] == "Deployment") != wanted).then(|| it.take()));
    let (pods, deployment) = (only_deployment(false), only_deployment(true));
    let later = imported_into(&session(&[&pods]), &[&deployment]);
    for (mut session, origin) in
        [(session(&[&text]), Origin::Dumped), (session(&[&pods]), Origin::Inferred), (later, Origin::Dumped)]
    {
        assert_eq!(
            session.cluster().get(&Key::new("Deployment", "default", "web")).unwrap().origin(),
            origin
        );
        assert!(output(&mut session, "kubectl get pod web-5c778df5f-lbd45").contains("Pending"));
        assert!(output(&mut session, "kubectl get deploy web").contains("2/2     1            2"));
        output(
            &mut session,
            "kubectl delete pod web-57597b8654-8vwg2 && kubectl set resources deploy/web --requests=cpu=1",
        );
        let query = "kubectl get pods -l app=web -o jsonpath='{.items[*].spec.containers[0].image}'";
        assert_eq!(output(&mut session, query), "x:2 x:2");
    }
}

#[test]
fn a_pod_that_has_long_been_ready_is_available() {
    let text = edited(&sample("rollout-without-replica-sets.yaml"), |object| {
        if object["kind"] == "Deployment" {
            object["spec"]["minReadySeconds"] = 5.into();
        }
    });
    assert!(output(&mut session(&[&text]), "kubectl get deploy web").contains("2/2     1            2"));
}

#[test]
fn a_message_is_kept_up_to_where_it_quotes_someone_else() {
    let forbidden = "Error creating: pods \"web-\" is forbidden:";
    let whole = [
        ("FailedScheduling", "0/1 nodes are available: 1 Insufficient cpu.".into()),
        ("Preempted", "Preempted by pod 1234 on node a".into()),
        (
            "FailedBinding",
            "no persistent volumes available for this claim and no storage class is set".into(),
        ),
        ("NotTriggerScaleUp", "pod didn't trigger scale-up: 1 max node group size reached".into()),
        ("ProvisioningFailed", "storageclass.storage.k8s.io \"fast\" not found".into()),
        (
            "FailedCreate",
            format!("{forbidden} exceeded quota: q, requested: pods=1, used: pods=2, limited: pods=2"),
        ),
        ("FailedCreate", format!("{forbidden} no PriorityClass with name gold was found")),
        ("FailedCreate", format!("{forbidden} [maximum cpu usage per Container is 1, but limit is 2]")),
    ];
    let cut = [
        ("FailedCreate", "Error creating: admission webhook \"gate.example.com\" denied the request".into()),
        ("FailedCreate", "Internal error occurred: failed calling webhook \"inject.example.com\"".into()),
        ("FailedCreate", format!("{forbidden} violates PodSecurity \"restricted:latest\"")),
        ("FailedCreate", "Error creating: Pod \"web-x\" is invalid".into()),
        ("ProvisioningFailed", "failed to provision volume with StorageClass \"gp3\"".into()),
    ];
    let tail = format!(": CANARY \"CANARY\" {forbidden} exceeded quota: CANARY");
    let whole = whole.map(|(reason, text): (_, String)| (reason, text.clone(), json!(text)));
    let cut =
        cut.map(|(reason, text): (_, String)| (reason, format!("{text}{tail}"), json!(format!("{text} …"))));
    let dropped = ["FailedCreate", "ProvisioningFailed", "BackOff"]
        .map(|reason| (reason, "CANARY".into(), Value::Null));
    for (reason, message, kept) in whole.into_iter().chain(cut).chain(dropped) {
        let mut event = json!({
            "apiVersion": "v1", "kind": "Event", "metadata": {"name": "e", "uid": "e"}, "type": "Warning", "count": 3,
            "involvedObject": {"kind": "Pod", "name": "p"}, "reason": reason, "message": message,
            "series": {"count": 3, "lastObservedTime": "2026-01-01T00:00:00.000000Z"},
        });
        let start = import(&event.to_string()).unwrap().start;
        assert_eq!(import(&start).unwrap().start, start);
        let mut slimmed = parse(&start).documents.remove(0).value;
        assert_eq!(slimmed["message"], kept);
        for either in [&mut event, &mut slimmed] {
            either.as_object_mut().unwrap().retain(|name, _| name != "metadata" && name != "message");
        }
        assert_eq!(slimmed, event);

        let failing = edited(&sample("budget-without-deployment.json"), |object| {
            if object["kind"] == "ReplicaSet" {
                object["status"]["conditions"] = json!([{"type": "ReplicaFailure", "status": "True", "reason": reason, "message": message}]);
            }
        });
        let mut objects = parse(&import(&failing).unwrap().start).documents.into_iter().map(|it| it.value);
        assert_eq!(
            objects.find(|it| it["kind"] == "ReplicaSet").unwrap()["status"]["conditions"][0]["message"],
            kept
        );
    }
}

#[test]
fn a_pod_is_as_old_as_its_start_and_not_as_its_binding() {
    let run = |name: &str, rule: &str| {
        let container = r#"{"name":"c","image":"x","resources":{"requests":{"cpu":"2"}}}"#;
        format!(
            r#"kubectl run {name} --image=x --overrides='{{"spec":{{{rule},"containers":[{container}]}}}}'"#
        )
    };
    for is_started_late in [false, true] {
        let node = |name: &str| json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name}, "status": {"allocatable": {"cpu": "2", "pods": "9"}}});
        let mut original = session(&[&node("a").to_string(), &node("b").to_string()]);
        output(&mut original, "poweroff b");
        output(&mut original, &run("bound-first", r#""nodeName":"b""#));
        output(&mut original, &run("bound-last", r#""nodeName":"a""#));
        if is_started_late {
            output(&mut original, "poweron b");
        }
        for mut session in [shared(&original), original] {
            output(&mut session, &run("p", r#""priorityClassName":"system-cluster-critical""#));
            assert_eq!(victims(session.cluster()), ["bound-first"]);
        }
    }
}
