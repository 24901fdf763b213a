//! What the recorded decisions don't reach: preemption, the kubelet's checks, history, and rules that can't be read.
#![cfg(test)]

use std::sync::Arc;

use manifest::{FieldPath, Mode, PREFERRED, Pod, REQUIRED, View};
use placement::{Budget, Cause, Change, Decision, Snapshot, Watched, kubelet_refusals, schedule, trace};

fn view(yaml: &str) -> View {
    let mut manifest = manifest::read(yaml, Mode::Snapshot);
    assert!(!manifest.has_errors(), "{:?}", manifest.problems);
    manifest.objects.remove(0).object.view
}

fn node(name: &str, labels: &str, spec: &str) -> Change {
    let room = "{capacity: {cpu: '4', memory: 8Gi, pods: '110'}}";
    let metadata = format!("{{name: {name}, labels: {{{labels}}}}}");
    let yaml = format!("apiVersion: v1\nkind: Node\nmetadata: {metadata}\nspec: {{{spec}}}\nstatus: {room}");
    let View::Node(node) = view(&yaml) else { panic!() };
    Change::Node(node)
}

/// Its `app` label is its name without digits.
fn pod(name: &str, cpu: u32, spec: &str) -> Arc<Pod> {
    let metadata = format!("{{name: {name}, labels: {{app: {}}}}}", name.trim_end_matches(char::is_numeric));
    let containers = format!("[{{name: c, image: i, resources: {{requests: {{cpu: {cpu}}}}}}}]");
    let yaml = format!(
        "apiVersion: v1\nkind: Pod\nmetadata: {metadata}\nspec: {{containers: {containers}, {spec}}}"
    );
    let View::Pod(pod) = view(&yaml) else { panic!() };
    pod
}

fn bind(node: &str, pod: Arc<Pod>) -> Change {
    Change::Bind { node: node.into(), pod }
}

fn two_nodes(more: impl IntoIterator<Item = Change>) -> Snapshot {
    let mut snapshot = Snapshot::default();
    let nodes = [node("a", "zone: east", ""), node("b", "zone: west", "")];
    nodes.into_iter().chain(more).for_each(|change| snapshot.apply(change));
    snapshot
}

fn outcome(snapshot: &Snapshot, pod: &Pod, budgets: &[Budget]) -> String {
    let name = |node: usize| snapshot.nodes()[node].node.name.as_str();
    match schedule(snapshot, pod, budgets) {
        Decision::Place { best } => best.into_iter().map(name).collect::<Vec<_>>().join(" "),
        Decision::Pending(failure) => failure.to_string(),
        Decision::Preempt { best, .. } => {
            let candidates = best.iter().map(|candidate| {
                let victims: Vec<_> =
                    candidate.victims.iter().map(|victim| victim.meta.name.as_str()).collect();
                format!("{} without {}", name(candidate.node), victims.join(","))
            });
            candidates.collect::<Vec<_>>().join(" or ")
        }
    }
}

const AVOID_WEB: &str = "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: \
    [{topologyKey: zone, labelSelector: {matchLabels: {app: web}}}]}}";

#[test]
fn preemption_evicts_as_little_as_it_can() {
    let snapshot = two_nodes([
        bind("a", pod("big", 3, "priority: 1")),
        bind("a", pod("small", 1, "priority: 0")),
        bind("b", pod("other", 4, "priority: 5")),
    ]);
    assert_eq!(outcome(&snapshot, &pod("new", 2, "priority: 9"), &[]), "a without big");
    assert_eq!(outcome(&snapshot, &pod("new", 1, "priority: 9"), &[]), "a without small");
    assert_eq!(
        outcome(&snapshot, &pod("new", 2, "priority: 1"), &[]),
        "0/2 nodes are available: 2 Insufficient cpu. no new claims to deallocate, preemption: 0/2 nodes are \
         available: 1 Insufficient cpu, 1 No preemption victims found for incoming pod."
    );
}

#[test]
fn preemption_spares_budgets_and_then_older_pods() {
    let (old, young) = (pod("old", 4, ""), pod("young", 4, ""));
    let urgent = pod("urgent", 1, "priority: 9");
    let together = two_nodes([bind("a", old.clone()), bind("b", young.clone())]);
    assert_eq!(outcome(&together, &urgent, &[]), "a without old or b without young");

    let snapshot = two_nodes([bind("a", old), Change::Clock(5), bind("b", young)]);
    assert_eq!(outcome(&snapshot, &urgent, &[]), "b without young");
    let selector = manifest::parse_selector("app=young").unwrap();
    let budget = Budget { namespace: "default".into(), selector, disruptions_allowed: 0 };
    assert_eq!(outcome(&snapshot, &urgent, &[budget]), "a without old");
}

#[test]
fn preemption_lifts_anti_affinity() {
    let snapshot = two_nodes([bind("a", pod("web1", 0, "priority: 9")), bind("b", pod("web2", 0, ""))]);
    assert_eq!(
        outcome(&snapshot, &pod("new", 0, &format!("priority: 5, {AVOID_WEB}")), &[]),
        "b without web2"
    );
}

#[test]
fn spread_skips_a_terminating_pod_and_anti_affinity_does_not() {
    let web = pod("web1", 0, "");
    let mut snapshot = two_nodes([bind("a", web.clone())]);
    let spread = "topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, \
        labelSelector: {matchLabels: {app: web}}}]";
    let feasible = |snapshot: &Snapshot, spec| trace(snapshot, &pod("web2", 0, spec)).nodes[0].feasible();
    assert!(!feasible(&snapshot, spread));
    snapshot.apply(Change::Terminating { node: "a".into(), pod: web });
    assert!(feasible(&snapshot, spread));
    assert!(!feasible(&snapshot, AVOID_WEB));
}

#[test]
fn pods_follow_their_node_as_others_come_and_go() {
    let mut snapshot = two_nodes([bind("b", pod("web1", 0, ""))]);
    let (before, shy) = (snapshot.moment(), pod("shy", 0, AVOID_WEB));
    let refused = |snapshot: &Snapshot| {
        let nodes = trace(snapshot, &shy).nodes.into_iter().filter(|node| !node.feasible());
        nodes.map(|node| node.node.name.clone()).collect::<Vec<_>>()
    };
    snapshot.apply(node("aa", "zone: west", ""));
    assert_eq!(refused(&snapshot), ["aa", "b"]);
    snapshot.apply(Change::NodeGone("a".into()));
    assert_eq!(refused(&snapshot), ["aa", "b"]);
    snapshot.apply(Change::NodeGone("b".into()));
    assert!(refused(&snapshot).is_empty());
    snapshot.apply(node("b", "zone: north", ""));
    assert_eq!(refused(&snapshot), ["b"]);
    assert_eq!(outcome(&before.snapshot(), &shy, &[]), "a");
}

#[test]
fn rewinding_gives_what_a_replay_gives() {
    let (mut snapshot, shy) = (two_nodes([]), pod("shy", 1, AVOID_WEB));
    let mut past = Vec::new();
    let changes = [bind("a", pod("web1", 1, "")), node("a", "zone: north", ""), bind("b", pod("db", 2, ""))];
    for change in changes.into_iter().chain([bind("b", pod("web2", 1, AVOID_WEB))]) {
        past.push(snapshot.clone());
        snapshot.apply(change);
    }
    let mut other_history = past[0].clone();
    other_history.apply(bind("b", pod("web3", 1, "")));
    for moment in past.iter().map(Snapshot::moment) {
        let replayed = trace(&moment.snapshot(), &shy);
        assert_eq!(trace(&snapshot.rewound(&moment, &[]), &shy), replayed);
        for known in &past {
            assert_eq!(trace(&snapshot.rewound(&moment, &[&other_history, known]), &shy), replayed);
        }
    }
}

#[test]
fn a_replayer_gives_each_moment_in_any_order() {
    let (mut snapshot, shy, mut moments) = (two_nodes([]), pod("shy", 1, AVOID_WEB), Vec::new());
    for number in 0..400 {
        snapshot.apply(bind(["a", "a", "b"][number % 3], pod(&format!("web{number}"), 1, "")));
        moments.push(snapshot.moment());
    }
    let mut replayer = placement::Replayer::default();
    for moment in (0..400).map(|turn| &moments[turn * 173 % 400]) {
        let (quick, whole) = (replayer.snapshot(moment), moment.snapshot());
        assert_eq!((quick.moment(), trace(&quick, &shy)), (whole.moment(), trace(&whole, &shy)));
    }
}

#[test]
fn a_long_history_is_dropped_without_recursion() {
    let mut snapshot = two_nodes([]);
    let early = snapshot.moment();
    (0..200_000).for_each(|second| snapshot.apply(Change::Clock(second)));
    drop(snapshot);
    assert_eq!(early.snapshot().nodes().len(), 2);
}

#[test]
fn the_trace_goes_on_past_the_first_failure() {
    let snapshot =
        two_nodes([node("a", "zone: east", "unschedulable: true, taints: [{key: k, effect: NoSchedule}]")]);
    let trace =
        trace(&snapshot, &pod("new", 5, "nodeSelector: {zone: west}, tolerations: [{key: k, value: v}]"));
    let paths =
        trace.nodes[0].refusals.iter().map(|refusal| refusal.paths().first().map(ToString::to_string));
    assert_eq!(
        paths.map(Option::unwrap_or_default).collect::<Vec<_>>(),
        ["", "tolerations[0]", "nodeSelector.zone", "containers[0].resources.requests.cpu"]
    );
}

#[test]
fn a_path_finds_the_nodes_that_its_rule_matches() {
    let term =
        "{matchExpressions: [{key: zone, operator: Exists}, {key: zone, operator: In, values: [west]}]}";
    let spec = format!("affinity: {{nodeAffinity: {{{REQUIRED}: {{nodeSelectorTerms: [{term}]}}}}}}");
    let trace = trace(&two_nodes([]), &pod("new", 0, &spec));
    let term = FieldPath::of(&["affinity", "nodeAffinity", REQUIRED, "nodeSelectorTerms"]).index(0);
    assert_eq!(trace.matching(&term), Some(vec![1]));
    assert_eq!(trace.matching(&term.field("matchExpressions").index(0).field("key")), Some(vec![0, 1]));
    assert_eq!(trace.matching(&FieldPath::of(&["containers"])), None);
}

#[test]
fn rules_that_the_scheduler_cannot_use_get_its_messages() {
    let affinity = |rule: String| pod("new", 0, &format!("affinity: {{nodeAffinity: {{{rule}}}}}"));
    let many = "{matchExpressions: [{key: cores, operator: Gt, values: [many]}]}";
    assert_eq!(
        outcome(&two_nodes([]), &affinity(format!("{PREFERRED}: [{{weight: 1, preference: {many}}}]")), &[]),
        "running PreScore plugin \"NodeAffinity\": [0].matchExpressions[0].values[0]: Invalid value: \"many\": \
         for 'Gt', 'Lt' operators, the value must be an integer"
    );
    let named = |name| format!("{{key: metadata.name, operator: In, values: [{name}]}}");
    let both =
        format!("{REQUIRED}: {{nodeSelectorTerms: [{{matchFields: [{}, {}]}}]}}", named("a"), named("b"));
    assert_eq!(
        outcome(&two_nodes([]), &affinity(both), &[]),
        "0/2 nodes are available: pod affinity terms conflict. not found"
    );
    assert_eq!(outcome(&Snapshot::default(), &pod("new", 0, ""), &[]), "no nodes available to schedule pods");
}

#[test]
fn the_kubelet_checks_less_than_the_scheduler() {
    let snapshot = two_nodes([
        node("a", "", "unschedulable: true, taints: [{key: k, effect: NoSchedule}]"),
        node("b", "", "taints: [{key: k, effect: NoExecute}]"),
    ]);
    let cause = |node, pod: Arc<Pod>| {
        kubelet_refusals(snapshot.node(node).unwrap(), &pod).into_iter().next().map(|refusal| refusal.cause)
    };
    assert_eq!(cause("a", pod("new", 4, AVOID_WEB)), None);
    assert!(matches!(cause("a", pod("new", 0, "nodeSelector: {zone: east}")), Some(Cause::NodeSelector(_))));
    assert!(matches!(cause("b", pod("new", 0, "")), Some(Cause::Taint { .. })));
    assert!(matches!(
        cause("b", pod("new", 5, "")),
        Some(Cause::Insufficient { requested: 5000, used: 0, .. })
    ));
}

fn watched(yaml: &str) -> Change {
    Change::Object(Watched::of(&view(yaml)).unwrap())
}

fn bound_claim(mode: &str, zone: &str) -> [Change; 2] {
    let terms = format!("[{{matchExpressions: [{{key: zone, operator: In, values: [{zone}]}}]}}]");
    let volume = format!(
        "apiVersion: v1\nkind: PersistentVolume\nmetadata: {{name: disk}}\nspec: {{accessModes: [{mode}], \
         capacity: {{storage: 1Gi}}, csi: {{driver: d, volumeHandle: h}}, nodeAffinity: {{required: {{nodeSelectorTerms: {terms}}}}}}}"
    );
    let claim = format!(
        "apiVersion: v1\nkind: PersistentVolumeClaim\n\
         metadata: {{name: data, annotations: {{pv.kubernetes.io/bind-completed: 'yes'}}}}\n\
         spec: {{accessModes: [{mode}], volumeName: disk, resources: {{requests: {{storage: 1Gi}}}}}}"
    );
    [watched(&volume), watched(&claim)]
}

const MOUNT: &str = "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]";

#[test]
fn preemption_makes_room_only_where_the_disk_is() {
    let full = [bind("a", pod("low1", 4, "priority: 1")), bind("b", pod("low2", 4, "priority: 2"))];
    let snapshot = two_nodes(bound_claim("ReadWriteOnce", "west").into_iter().chain(full));
    assert_eq!(outcome(&snapshot, &pod("db", 1, &format!("priority: 9, {MOUNT}")), &[]), "b without low2");
}

#[test]
fn preemption_takes_a_claim_that_only_one_pod_may_have() {
    let pods = [bind("a", pod("holder", 1, MOUNT)), bind("a", pod("other", 1, ""))];
    let snapshot = two_nodes(bound_claim("ReadWriteOncePod", "east").into_iter().chain(pods));
    assert_eq!(outcome(&snapshot, &pod("db", 1, &format!("priority: 9, {MOUNT}")), &[]), "a without holder");
}

#[test]
fn a_real_scheduler_samples_above_a_hundred_feasible_nodes() {
    let sample = |nodes: usize, percent: u32| {
        let mut snapshot = Snapshot::default();
        (0..nodes).for_each(|number| snapshot.apply(node(&format!("n{number}"), "", "")));
        snapshot.apply(watched(&format!(
            "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\npercentageOfNodesToScore: {percent}"
        )));
        trace(&snapshot, &pod("web", 1, "")).sample
    };
    assert_eq!(
        [sample(100, 0), sample(101, 0), sample(500, 0), sample(500, 100)],
        [None, Some(100), Some(230), None]
    );
}
