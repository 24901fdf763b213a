//! An answer says what it depends on and the input lacks.

use cluster::Key;
use explain::{Gap, Uncertainty};
use manifest::Unsimulated;
use serde_json::{Value, json};
use whatif::{Concern, Doubt};

use super::*;

fn dump_without(kinds: &[&str]) -> Cluster {
    cluster(&documents_without(kinds))
}

fn documents_without(kinds: &[&str]) -> Vec<String> {
    let dump = manifest::parse(include_str!("../../../../tests/dumps/three-zones-with-volumes.yaml"));
    let objects = dump.documents.iter().map(|document| &document.value);
    let kept = objects.filter(|object| kinds.iter().all(|kind| object["kind"] != *kind));
    kept.map(|object| format!("---\n{object}\n")).collect()
}

#[test]
fn a_dump_that_lacks_a_kind_gives_the_same_answer_or_is_unsure() {
    let whole = dump_without(&[]);
    let partial = [
        &["Pod", "Deployment", "ReplicaSet", "StatefulSet"][..],
        &["Deployment", "ReplicaSet", "StatefulSet"],
        &["ReplicaSet"],
        &["PersistentVolume"],
        &["PersistentVolumeClaim"],
        &["PodDisruptionBudget"],
        &["StorageClass"],
    ]
    .map(|kinds| (kinds, dump_without(kinds)));
    let told = |answer: &Answer| {
        Vec::from_iter(
            answer.workloads.iter().map(|it| (it.workload.clone(), counts(it), it.blockers.is_empty())),
        )
    };
    for (action, zone) in [(Action::Lose, "zone=eu-west-1a"), (Action::Drain, "zone=eu-west-1b")] {
        let right = ask(&whole, action, zone);
        assert_eq!(right.unsure, []);
        for (kinds, cluster) in &partial {
            let answer = ask(cluster, action, zone);
            assert!(
                told(&answer) == told(&right) || !answer.unsure.is_empty(),
                "{action:?} without {kinds:?}"
            );
        }
    }
}

#[test]
fn budgets_matter_to_a_drain_alone() {
    let cluster = dump_without(&["PodDisruptionBudget"]);
    assert_eq!(ask(&cluster, Action::Drain, "zone=eu-west-1a").unsure, [Doubt::NoBudgets]);
    assert_eq!(ask(&cluster, Action::Lose, "zone=eu-west-1a").unsure, []);
}

#[test]
fn an_operator_may_replace_its_pod() {
    let owner =
        "ownerReferences: [{apiVersion: example.com/v1, kind: Database, name: db, uid: u, controller: true}]";
    let answer = drain("zone=a", &[nodes("a1 b1"), pod("db-1", owner, "nodeName: a1")]);
    assert_eq!(only(&answer), ([1, 0, 0], &[Blocker::UnknownController][..]));
    assert_eq!(
        answer.unsure,
        [Doubt::Workloads(Concern::UnknownController, vec![Key::new("Database", "default", "db")])]
    );
}

#[test]
fn a_disk_on_a_lost_node_may_stay_attached() {
    let parts = [nodes("a1 a2 b1"), disk(), deployment("web", 1, MOUNT)];
    assert_eq!(
        lose("node/a1", &parts).unsure,
        [Doubt::Workloads(Concern::StillAttached, vec![Key::new("Deployment", "default", "web")])]
    );
    assert_eq!(drain("node/a1", &parts).unsure, []);
}

#[test]
fn a_dump_that_has_every_kind_may_simply_have_no_budget() {
    let mut parts = documents_without(&["PodDisruptionBudget"]);
    let stored = "uid: u, resourceVersion: '1', creationTimestamp: '2026-01-01T00:00:00Z'";
    parts.push(format!("---\n{{apiVersion: v1, kind: Namespace, metadata: {{name: shop, {stored}}}}}\n"));
    parts.push(format!("---\n{{apiVersion: v1, kind: Service, metadata: {{name: s, {stored}}}, spec: {{ports: [{{port: 80}}]}}}}\n"));
    assert_eq!(drain("zone=eu-west-1a", &parts).unsure, []);
}

#[test]
fn workloads_that_are_inferred_move_as_the_real_ones_do() {
    let [whole, short] = [&[][..], &["Deployment", "ReplicaSet", "StatefulSet"]]
        .map(|kinds| ask(&dump_without(kinds), Action::Lose, "zone=eu-west-1a"));
    assert_eq!(
        Vec::from_iter(short.workloads.iter().map(counts)),
        Vec::from_iter(whole.workloads.iter().map(counts))
    );
    assert!(
        matches!(&short.unsure[..], [Doubt::Workloads(Concern::Inferred, all)] if all.len() == 4),
        "{short:#?}"
    );
}

#[test]
fn a_table_of_nodes_tells_nothing_of_their_pods() {
    let table = "NAME   STATUS   ROLES    AGE   VERSION\na1     Ready    <none>   1d    v1.34.0\n";
    assert_eq!(lose("node/a1", &[table.into()]).unsure, [Doubt::Input(Uncertainty::ListedNodes)]);
}

#[test]
fn a_pod_that_the_dump_lacks_is_not_simply_counted_as_running() {
    let mut parts = documents_without(&[]);
    parts.retain(|part| !part.contains(r#""nodeName""#) || !part.contains(r#""name":"web-"#));
    let unsure = lose("zone=eu-west-1a", &parts).unsure;
    assert!(
        unsure
            .contains(&Doubt::Workloads(Concern::RunsOnlyHere, vec![Key::new("Deployment", "shop", "web")]))
    );
}

/// Whether the one doubt is about a feature of this sort.
fn doubts_only(answer: &Answer, what: Unsimulated) -> bool {
    matches!(&answer.unsure[..], [Doubt::NewPods(Uncertainty::Unsimulated(note), _)] if note.what == what)
}

/// The sample dump, with a change to each object of one kind.
fn dump_with(kind: &str, change: impl Fn(&mut Value)) -> Vec<String> {
    let changed = |part: String| {
        let mut object: Value = serde_json::from_str(part.trim_start_matches("---")).unwrap();
        if object["kind"] == kind {
            change(&mut object);
        }
        format!("---\n{object}\n")
    };
    documents_without(&[]).into_iter().map(changed).collect()
}

#[test]
fn a_policy_that_a_running_pod_has_passed_may_refuse_its_replacement() {
    for (level, is_sure) in [("restricted", false), ("privileged", true)] {
        let mut parts = documents_without(&["Namespace"]);
        let labels = format!("labels: {{pod-security.kubernetes.io/enforce: {level}}}");
        parts.push(format!("---\n{{apiVersion: v1, kind: Namespace, metadata: {{name: shop, {labels}}}}}\n"));
        for answer in [lose("zone=eu-west-1a", &parts), drain("zone=eu-west-1b", &parts)] {
            assert_eq!(
                (answer.unsure.is_empty(), doubts_only(&answer, Unsimulated::Policy)),
                (is_sure, !is_sure)
            );
        }
    }
}

#[test]
fn a_job_may_count_its_failures_in_another_way() {
    let own = "completionMode: Indexed, completions: 1, backoffLimitPerIndex: 0";
    let parts = [nodes("a1 b1"), workload("Job", "j", own, "restartPolicy: Never")];
    assert!(doubts_only(&drain("node/a1", &parts), Unsimulated::JobPolicy));
    assert_eq!(drain("node/b1", &parts).unsure, []);
}

#[test]
fn a_finalizer_that_the_import_dropped_may_hold_up_a_drain() {
    let with = |name: &str| dump_with("Pod", |pod| pod["metadata"]["finalizers"] = json!([name]));
    let parts = with("example.com/secret-team");
    assert!(matches!(
        drain("zone=eu-west-1b", &parts).unsure[..],
        [Doubt::Workloads(Concern::HadFinalizer, _)]
    ));
    assert!(objects(&parts).iter().all(|it| !it.document.to_string().contains("secret-team")));
    assert_eq!(lose("zone=eu-west-1a", &parts).unsure, []);
    assert_eq!(drain("zone=eu-west-1b", &with(cluster::JOB_TRACKING)).unsure, []);
}

#[test]
fn a_class_that_is_missing_may_only_have_been_left_out() {
    let stored = "uid: u, resourceVersion: '1'";
    for (field, other) in [
        ("runtimeClassName", "apiVersion: node.k8s.io/v1, kind: RuntimeClass, handler: h"),
        ("priorityClassName", "apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, value: 1"),
    ] {
        let class = |name: &str, metadata: &str| {
            format!("---\n{{{other}, metadata: {{name: {name}, {metadata}}}}}\n")
        };
        let nodes = nodes("a1 b1").replace(r#""metadata":{"#, r#""metadata":{"resourceVersion":"1","#);
        let mut parts = vec![nodes, class("gone", ""), deployment("web", 2, &format!("{field}: gone"))];
        for lacks_kind in [true, false] {
            let mut cluster = cluster(&parts);
            block_on(cluster.settle());
            let key = Key::of(&objects(&parts[1..2])[0]);
            cluster.delete(&key, Default::default()).unwrap();
            let answer = ask(&cluster, Action::Drain, "node/a1");
            assert!(matches!(only(&answer), ([2, 1, 1], [Blocker::Stopped(_)])), "{answer:#?}");
            let gap = Doubt::NewPods(
                Uncertainty::LeftOut(Gap::PodClasses),
                vec![Key::new("Deployment", "default", "web")],
            );
            assert_eq!(answer.unsure.contains(&gap), lacks_kind, "{field}");
            parts.push(class("other", stored));
        }
    }
}

#[test]
fn the_control_plane_needs_an_api_server_and_most_of_etcd() {
    let with = |role: &str, names: &str| {
        nodes(names).replace(r#""labels":{"#, &format!(r#""labels":{{"node-role.kubernetes.io/{role}":"","#))
    };
    let down = |down, total| vec![Doubt::ControlPlane { down, total }];
    let stacked = [with("control-plane", "a1 a2 b1"), nodes("c1")];
    assert_eq!(lose("zone=a", &stacked).unsure, down(2, 3));
    assert_eq!(
        [lose("zone=b", &stacked), lose("zone=c", &stacked), drain("zone=a", &stacked)].map(|it| it.unsure),
        [[], [], []]
    );
    assert_eq!(lose("zone=a", &[with("master", "a1 b1")]).unsure, down(1, 2));
    let apart = [with("control-plane", "a1 b1"), with("etcd", "c1 c2 d1")];
    assert_eq!(lose("zone=a", &apart).unsure, []);
    assert_eq!(lose("zone in (a,b)", &apart).unsure, down(2, 2));
    assert_eq!(lose("zone=c", &apart).unsure, down(2, 3));
}

#[test]
fn a_webhook_may_change_a_replacement_as_it_did_the_pod() {
    let sidecar = json!({"name": "proxy", "image": "i", "resources": {"requests": {"cpu": "10m"}}});
    let changes: [&dyn Fn(&mut Value); 4] = [
        &|spec| spec["containers"].as_array_mut().unwrap().push(sidecar.clone()),
        &|spec| spec["containers"][0]["resources"]["requests"]["cpu"] = "1m".into(),
        &|spec| spec["schedulerName"] = "fargate-scheduler".into(),
        &|spec| spec["tolerations"] = json!([{"key": "gpu", "operator": "Exists"}]),
    ];
    for change in changes {
        let parts = dump_with("Pod", |pod| {
            if pod["metadata"]["name"].as_str().unwrap().starts_with("web-") {
                change(&mut pod["spec"]);
            }
        });
        let doubt = Doubt::Workloads(Concern::UnlikeTemplate, vec![Key::new("Deployment", "shop", "web")]);
        assert_eq!(lose("zone=eu-west-1a", &parts).unsure, [doubt]);
    }
}

#[test]
fn a_pod_that_never_started_may_get_a_replacement_that_doesnt_either() {
    let waiting = json!([{"name": "web", "state": {"waiting": {"reason": "ImagePullBackOff"}}}]);
    let parts = dump_with("Pod", |pod| {
        if pod["metadata"]["name"].as_str().unwrap().starts_with("web-") {
            pod["status"] = json!({"phase": "Pending", "containerStatuses": waiting});
        }
    });
    let doubt = Doubt::Workloads(Concern::WasUnready, vec![Key::new("Deployment", "shop", "web")]);
    assert_eq!(lose("node/ip-10-0-0-17.eu-west-1.compute.internal", &parts).unsure, [doubt]);
}
