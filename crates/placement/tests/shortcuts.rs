//! The scheduler's indexes and running counts give what going through every pod gives, at a fraction of the cost.
#![cfg(test)]

use std::collections::BTreeMap;
use std::sync::Arc;

use fastrand::Rng;
use futures_lite::future::block_on;
use manifest::{LabelSelector, Mode, Owner, Pod, REQUIRED, View};
use placement::{
    Cause, Change, Decision, Snapshot, domain_counts, fits, schedule, spread_constraints, term_picks, trace,
};

fn view(yaml: &str) -> View {
    let mut manifest = manifest::read(yaml, Mode::Snapshot);
    assert!(!manifest.has_errors(), "{:?}", manifest.problems);
    manifest.objects.remove(0).object.view
}

/// Each has four CPUs, and is in one of three zones.
fn nodes(count: usize) -> Snapshot {
    let mut snapshot = Snapshot::default();
    for number in 0..count {
        let metadata = format!("{{name: n{number}, labels: {{host: n{number}, zone: z{}}}}}", number % 3);
        let status = "{capacity: {cpu: '4', pods: '110'}}";
        let View::Node(node) =
            view(&format!("{{apiVersion: v1, kind: Node, metadata: {metadata}, status: {status}}}"))
        else {
            panic!()
        };
        snapshot.apply(Change::Node(node));
    }
    snapshot
}

fn pod(name: &str, labels: &str, container: &str, spec: &str) -> Arc<Pod> {
    let metadata = format!("{{name: {name}, labels: {{{labels}}}}}");
    let spec = format!("{{containers: [{{name: c, image: i, {container}}}], {spec}}}");
    let View::Pod(pod) = view(&format!("{{apiVersion: v1, kind: Pod, metadata: {metadata}, spec: {spec}}}"))
    else {
        panic!()
    };
    pod
}

fn term(field: &str, key: &str, selector: &str) -> String {
    format!("affinity: {{{field}: {{{REQUIRED}: [{{topologyKey: {key}, labelSelector: {selector}}}]}}}}")
}

fn random_selector(rng: &mut Rng, apps: usize) -> String {
    let (app, other, tier) = (rng.usize(..apps), rng.usize(..apps), rng.usize(..2));
    match rng.usize(..6) {
        0 => format!("{{matchLabels: {{app: a{app}, tier: t{tier}}}}}"),
        1 => format!("{{matchExpressions: [{{key: app, operator: In, values: [a{app}]}}]}}"),
        2 => format!("{{matchExpressions: [{{key: app, operator: In, values: [a{app}, a{other}]}}]}}"),
        3 => format!("{{matchExpressions: [{{key: app, operator: NotIn, values: [a{app}]}}]}}"),
        _ => format!("{{matchLabels: {{app: a{app}}}}}"),
    }
}

/// `rules` in ten have a rule about other pods.
fn random_pod(rng: &mut Rng, priority: usize, apps: usize, rules: usize) -> Arc<Pod> {
    let (key, selector) = (["host", "zone"][rng.usize(..2)], random_selector(rng, apps));
    let rule = match rng.usize(..4) {
        _ if rng.usize(..10) >= rules => String::new(),
        0 => term("podAffinity", key, &selector),
        1 => format!(
            "topologySpreadConstraints: [{{maxSkew: 1, topologyKey: {key}, whenUnsatisfiable: DoNotSchedule, \
             labelSelector: {selector}}}]"
        ),
        _ => term("podAntiAffinity", key, &selector),
    };
    let port = if rng.usize(..5) == 0 { "ports: [{containerPort: 80, hostPort: 80}]" } else { "" };
    let container = format!("resources: {{requests: {{cpu: {}}}}}, {port}", rng.usize(1..3));
    let labels = format!("app: a{}, tier: t{}", rng.usize(..apps), rng.usize(..2));
    pod(&format!("p{priority}"), &labels, &container, &format!("priority: {priority}, {rule}"))
}

/// No two pods have the same priority. Some have come and gone, and some are terminating.
fn random_cluster(rng: &mut Rng, node_count: usize, pods: usize, apps: usize) -> Snapshot {
    let (mut snapshot, mut later) = (nodes(node_count), Vec::new());
    for priority in 0..pods {
        let (node, pod) = (format!("n{}", rng.usize(..node_count)), random_pod(rng, priority, apps, 2));
        snapshot.apply(Change::Bind { node: node.clone(), pod: pod.clone() });
        match rng.usize(..8) {
            0 => later.push(Change::Unbind { node, pod }),
            1 => later.push(Change::Terminating { node, pod }),
            _ => {}
        }
    }
    later.into_iter().for_each(|change| snapshot.apply(change));
    snapshot
}

/// Really takes the pods off, and asks the filters anew each time. The most important victim comes first.
fn victims_the_slow_way(snapshot: &Snapshot, pod: &Pod, node: usize) -> Option<Vec<Arc<Pod>>> {
    let info = &snapshot.nodes()[node];
    let fits_without = |gone: &[Arc<Pod>]| {
        let rest = gone.iter().fold(snapshot.clone(), |rest, pod| rest.without(pod, Some(&info.node.name)));
        fits(&rest, pod, node)
    };
    let mut victims: Vec<_> =
        info.pods.iter().filter(|it| it.spec.priority < pod.spec.priority).cloned().collect();
    victims.sort_by_key(|victim| -victim.spec.priority);
    fits_without(&victims).then_some(())?;
    for spared in victims.clone() {
        let fewer: Vec<_> = victims.iter().filter(|&victim| *victim != spared).cloned().collect();
        if fits_without(&fewer) {
            victims = fewer;
        }
    }
    Some(victims)
}

#[test]
fn preemption_finds_the_victims_that_trying_each_removal_finds() {
    let mut preemptions = 0;
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let snapshot = random_cluster(rng, 4, 16, 3);
        for priority in 12..20 {
            let pod = random_pod(rng, priority, 3, 9);
            let found = match schedule(&snapshot, &pod, &[]) {
                Decision::Place { .. } => continue,
                Decision::Preempt { best, .. } => best.into_iter().map(|it| (it.node, it.victims)).collect(),
                Decision::Pending(_) => Vec::new(),
            };
            // Kubernetes doesn't try a node whose first objection is a missing companion.
            let traced = trace(&snapshot, &pod).nodes;
            let tried =
                (0..4).filter(|&node| !matches!(traced[node].refusals[0].cause, Cause::NoCompanion { .. }));
            let expected =
                tried.filter_map(|node| Some((node, victims_the_slow_way(&snapshot, &pod, node)?)));
            let expected = expected.min_by_key(|(_, victims)| victims[0].spec.priority);
            assert_eq!(found, Vec::from_iter(expected), "seed {seed}, priority {priority}");
            preemptions += found.len();
        }
    }
    assert!(preemptions > 100, "{preemptions}");
}

#[test]
fn anti_affinity_misses_no_pod_among_many_workloads() {
    for seed in 0..4 {
        let rng = &mut Rng::with_seed(seed);
        let snapshot = random_cluster(rng, 30, 90, 30);
        for _ in 0..30 {
            let pod = random_pod(rng, 999, 30, 10);
            for traced in trace(&snapshot, &pod).nodes {
                let shuns = |owner: &Pod, other: &Pod, node: &manifest::Node| {
                    owner.spec.pod_anti_affinity.required.iter().any(|term| {
                        node.labels[&term.topology_key] == traced.node.labels[&term.topology_key]
                            && term_picks(&snapshot, owner, term, other)
                    })
                };
                let bound =
                    || snapshot.nodes().iter().flat_map(|info| info.pods.iter().map(|pod| (pod, &info.node)));
                let causes = || traced.refusals.iter().map(|refusal| &refusal.cause);
                let avoids = causes().any(|cause| matches!(cause, Cause::Avoids { .. }));
                assert_eq!(avoids, bound().any(|(other, node)| shuns(&pod, other, node)), "seed {seed}");
                let is_avoided = causes().any(|cause| matches!(cause, Cause::AvoidedBy { .. }));
                assert_eq!(is_avoided, bound().any(|(other, node)| shuns(other, &pod, node)), "seed {seed}");
            }
        }
    }
}

fn service(name: &str, labels: &[(&str, &str)]) -> Change {
    let match_labels = labels.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    let selector =
        (!labels.is_empty()).then_some(LabelSelector { match_labels, match_expressions: Vec::new() });
    Change::Selector {
        namespace: "default".into(),
        owner: Owner { kind: "Service".into(), name: name.into() },
        selector,
    }
}

/// Each application has a Service, and one pod that keeps its like off its node.
fn applications(count: usize) -> Snapshot {
    let mut snapshot = nodes(10);
    for number in 0..count {
        snapshot.apply(service(&format!("a{number}"), &[("all", "alike"), ("app", &format!("a{number}"))]));
        snapshot.apply(Change::Bind { node: format!("n{}", number % 10), pod: application(number) });
    }
    snapshot
}

fn application(number: usize) -> Arc<Pod> {
    let labels = format!("all: alike, app: a{number}");
    let apart = term("podAntiAffinity", "host", &format!("{{matchLabels: {{{labels}}}}}"));
    pod(&format!("a{number}"), &labels, "", &apart)
}

#[test]
fn a_pod_is_spread_by_the_services_that_select_it_now() {
    let (mut snapshot, pod) = (applications(30), application(7));
    let selector = |snapshot: &Snapshot| {
        Some(spread_constraints(snapshot, &pod).first()?.selector.as_ref()?.to_string())
    };
    assert_eq!(selector(&snapshot).unwrap(), "all=alike,app=a7");
    let mut by_zone = spread_constraints(&snapshot, &pod)[0].clone();
    (by_zone.topology_key, by_zone.hard) = ("zone".into(), true);
    let expected = BTreeMap::from([("z0".into(), 0), ("z1".into(), 1), ("z2".into(), 0)]);
    assert_eq!(domain_counts(&snapshot, &pod, &by_zone).pods, expected);

    snapshot.apply(service("a7", &[("app", "a8")]));
    assert_eq!(selector(&snapshot), None);
    snapshot.apply(service("a8", &[("app", "a7")]));
    assert_eq!(selector(&snapshot).unwrap(), "app=a7");
    snapshot.apply(service("a8", &[]));
    assert_eq!(selector(&snapshot), None);
}

fn steps(snapshot: &Snapshot, pod: &Pod) -> u64 {
    let work = async {
        assert!(!matches!(schedule(snapshot, pod, &[]), Decision::Pending(_)));
        budget::spent()
    };
    block_on(budget::Budget::for_input(0).run(work)).unwrap()
}

#[test]
fn other_workloads_add_nothing_to_the_cost_of_a_decision() {
    assert_eq!(steps(&applications(20), &application(7)), steps(&applications(200), &application(7)));
}

#[test]
fn a_preemption_costs_in_proportion_to_the_nodes() {
    let filler = pod("filler", "app: filler", "resources: {requests: {cpu: 4}}", "");
    let apart = term("podAntiAffinity", "host", "{matchLabels: {app: filler}}");
    let urgent =
        pod("urgent", "app: urgent", "resources: {requests: {cpu: 1}}", &format!("priority: 9, {apart}"));
    let [few, many] = [20, 200].map(|count| {
        let mut snapshot = nodes(count);
        (0..count)
            .for_each(|node| snapshot.apply(Change::Bind { node: format!("n{node}"), pod: filler.clone() }));
        steps(&snapshot, &urgent)
    });
    assert!(many <= 10 * few, "{few} {many}");
}
