//! Small clusters that lose nodes or have them drained.
#![cfg(test)]

mod doubts;
mod drain;
mod loss;

use cluster::Cluster;
use futures_lite::future::block_on;
use scenario::{Importer, NodeSketch};
use whatif::{Action, Answer, Blocker, Case, Fate, Nodes};

const ZONE: &str = "topology.kubernetes.io/zone";

/// Nodes of 4 CPUs, each in the zone of its first letter.
fn nodes(names: &str) -> String {
    let node = |name: &str| {
        let mut node = NodeSketch::new(name);
        node.labels.insert(ZONE.into(), name[..1].into());
        node.cpu = "4".into();
        format!("---\n{}\n", node.document())
    };
    names.split(' ').map(node).collect()
}

/// `own` are more fields of its spec, and `rules` of its pods'. Each pod requests one CPU.
fn workload(kind: &str, name: &str, own: &str, rules: &str) -> String {
    let (version, selector) = match kind {
        "Job" => ("batch/v1", String::new()),
        _ => ("apps/v1", format!("selector: {{matchLabels: {{app: {name}}}}}, ")),
    };
    format!(
        "---\n{{apiVersion: {version}, kind: {kind}, metadata: {{name: {name}}}, spec: {{{selector}\
         template: {{metadata: {{labels: {{app: {name}}}}}, spec: {{\
         containers: [{{name: c, image: i, resources: {{requests: {{cpu: 1}}}}}}], {rules}}}}}, {own}}}}}\n"
    )
}

fn deployment(name: &str, replicas: usize, rules: &str) -> String {
    workload("Deployment", name, &format!("replicas: {replicas}"), rules)
}

fn pod(name: &str, metadata: &str, rules: &str) -> String {
    format!(
        "---\n{{apiVersion: v1, kind: Pod, metadata: {{name: {name}, {metadata}}}, \
         spec: {{containers: [{{name: c, image: i}}], {rules}}}}}\n"
    )
}

fn pdb(name: &str, app: &str, rule: &str) -> String {
    format!(
        "---\n{{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {{name: {name}}}, \
         spec: {{selector: {{matchLabels: {{app: {app}}}}}, {rule}}}}}\n"
    )
}

/// A bound claim `data`, whose disk is in zone `a`.
fn disk() -> String {
    format!(
        "---\n{{apiVersion: v1, kind: PersistentVolume, metadata: {{name: disk}}, spec: {{capacity: {{storage: 1Gi}}, \
         accessModes: [ReadWriteOnce], csi: {{driver: disk.example.com, volumeHandle: d}}, nodeAffinity: {{required: \
         {{nodeSelectorTerms: [{{matchExpressions: [{{key: {ZONE}, operator: In, values: [a]}}]}}]}}}}}}}}\n\
         ---\n{{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {{name: data}}, spec: {{volumeName: disk, \
         accessModes: [ReadWriteOnce], resources: {{requests: {{storage: 1Gi}}}}}}}}\n"
    )
}

const MOUNT: &str = "volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]";

fn apart(app: &str) -> String {
    format!(
        "affinity: {{podAntiAffinity: {{requiredDuringSchedulingIgnoredDuringExecution: \
         [{{topologyKey: kubernetes.io/hostname, labelSelector: {{matchLabels: {{app: {app}}}}}}}]}}}}"
    )
}

fn objects(parts: &[String]) -> Vec<manifest::Object> {
    let mut objects = Vec::new();
    block_on(Importer::default().import_each(&parts.concat(), &mut |entry| objects.push(entry.object)))
        .unwrap();
    objects
}

fn cluster(parts: &[String]) -> Cluster {
    block_on(Importer::default().into_cluster(objects(parts))).unwrap()
}

fn case(cluster: &Cluster, selector: &str) -> Case {
    Nodes::parse(&selector.replace("zone", ZONE)).unwrap().cases(cluster, None).remove(0)
}

fn ask(cluster: &Cluster, action: Action, selector: &str) -> Answer {
    block_on(whatif::answer(cluster, action, &case(cluster, selector))).unwrap()
}

fn lose(selector: &str, parts: &[String]) -> Answer {
    ask(&cluster(parts), Action::Lose, selector)
}

fn drain(selector: &str, parts: &[String]) -> Answer {
    ask(&cluster(parts), Action::Drain, selector)
}

fn counts(fate: &Fate) -> [usize; 3] {
    [fate.before, fate.worst, fate.after]
}

/// The counts and the blockers of the one workload.
#[track_caller]
fn only(answer: &Answer) -> ([usize; 3], &[Blocker]) {
    let [fate] = &answer.workloads[..] else { panic!("{answer:#?}") };
    (counts(fate), &fate.blockers)
}

#[test]
fn each_value_of_a_label_is_a_case_that_can_be_asked_for_alone() {
    let cluster = cluster(&[nodes("a1 a2 b1 c1")]);
    let cases = Nodes::parse("kubernetes.io/hostname!=c1").unwrap().cases(&cluster, Some(ZONE));
    assert_eq!(
        Vec::from_iter(cases.iter().map(|case| Vec::from_iter(&case.nodes))),
        [vec!["a1", "a2"], vec!["b1"]]
    );
    for case in cases {
        assert_eq!(Nodes::parse(&case.selector).unwrap().cases(&cluster, None), [case]);
    }
    assert_eq!(Nodes::parse("").unwrap().cases(&cluster, Some("rack")), []);
    assert_eq!(Nodes::parse("node/d1").unwrap().cases(&cluster, None), []);
}

#[test]
fn daemon_set_and_static_pods_are_listed_and_do_not_count() {
    let owner = "ownerReferences: [{apiVersion: v1, kind: Node, name: a1, uid: u, controller: true}]";
    let parts = [
        nodes("a1 b1"),
        workload("DaemonSet", "agent", "", ""),
        pod("etcd", owner, "nodeName: a1"),
        pod("proxy", "annotations: {kubernetes.io/config.mirror: x}", "nodeName: a1"),
    ];
    for (answer, left) in [(lose("zone=a", &parts), 0), (drain("zone=a", &parts), 1)] {
        let rows =
            answer.workloads.iter().map(|fate| (&*fate.workload.name, counts(fate), fate.blockers.len()));
        let expected = [
            ("agent", [2, left + 1, left + 1], 0),
            ("etcd", [1, left, left], 0),
            ("proxy", [1, left, left], 0),
        ];
        assert_eq!(Vec::from_iter(rows), expected);
        assert!(answer.survives() && answer.unsure.is_empty());
    }
}

#[test]
fn a_bare_pod_is_gone_for_good() {
    let parts = [nodes("a1 b1"), pod("lone", "", "nodeName: a1")];
    for answer in [lose("node/a1", &parts), drain("node/a1", &parts)] {
        assert_eq!(only(&answer), ([1, 0, 0], &[Blocker::NoController][..]));
    }
}

#[test]
fn a_workload_elsewhere_that_is_preempted_is_told_apart() {
    let class =
        "---\n{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 9}\n";
    let filler = deployment("batch", 3, &format!("nodeSelector: {{{ZONE}: b}}"));
    let urgent = deployment("api", 2, &format!("priorityClassName: high, {}", loss::spread("Honor")));
    let parts = [nodes("a1 b1"), class.into(), urgent, filler];
    for answer in [lose("zone=a", &parts), drain("zone=a", &parts)] {
        assert_eq!(only(&answer), ([2, 1, 2], &[][..]));
        assert_eq!(Vec::from_iter(answer.preempted.iter().map(counts)), [[3, 2, 2]]);
    }
}

#[test]
fn it_stops_with_its_budget() {
    let cluster = cluster(&[nodes("a1 b1"), deployment("web", 2, "")]);
    let work = async {
        budget::charge(budget::price::COPIED_BYTE, 599_999_000);
        whatif::answer(&cluster, Action::Lose, &case(&cluster, "zone=a")).await
    };
    assert_eq!(block_on(budget::Budget::for_input(0).run(work)).flatten(), Err(budget::Exceeded::Steps));
}
