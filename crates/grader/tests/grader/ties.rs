//! No grade depends on how a tie falls.

use futures_lite::future::block_on;
use grader::Failure;
use scenario::Session;

use crate::{assert_grade, deployment, exercise, failure, grade, node_affinity, pod, pod_affinity};

fn spread(per: &str, skew: usize, when: &str) -> String {
    let rest = "labelSelector: {matchLabels: {app: web}}";
    format!(
        "topologySpreadConstraints: [{{maxSkew: {skew}, topologyKey: {per}, whenUnsatisfiable: {when}, {rest}}}]"
    )
}

#[test]
fn winning_a_tie_is_luck() {
    let it = exercise(
        "write",
        &pod(""),
        "nodes: {n1: disk=ssd, n2: disk=hdd}\nchecks: [{goal: g, runOn: disk=ssd}]",
    );
    assert_grade!(it, pod(""), Some(Failure::Misplaced { node, .. }) if node == "n2");
    assert!(grade(&it, &pod("")).checks[0].circumstances.tie);
    assert_grade!(it, pod(&node_affinity(&[], &[(1, "disk In ssd")])), None);
}

#[test]
fn ties_of_commands_count_until_the_learner_has_looked() {
    let it =
        exercise("terminal", "", "nodes: {n1: disk=ssd, n2: disk=hdd}\nchecks: [{goal: g, runOn: disk=ssd}]");
    let create = "kubectl create deployment web --image=nginx";
    assert_grade!(it, create, Some(Failure::Misplaced { .. }));
    let mut session = block_on(Session::open(it.scenario())).unwrap();
    block_on(session.run(create));
    let name = session.cluster().pods().next().unwrap().key.name.clone();
    assert_grade!(it, format!("{create}\nkubectl describe pod {name}"), Some(Failure::Misplaced { .. }));

    let it = exercise(
        "terminal",
        "",
        "nodes: {n1: disk=ssd, n2: disk=hdd}\nchecks: [{goal: g, runOn: disk=ssd, running: 2}]",
    );
    let mut session = block_on(Session::open(it.scenario())).unwrap();
    block_on(session.run(&format!("{create} --replicas=2")));
    let stray =
        session.cluster().pods().find(|pod| pod.node.as_deref() == Some("n2")).unwrap().key.name.clone();
    block_on(session.run("kubectl cordon n2"));
    block_on(session.run(&format!("kubectl delete pod {stray}")));
    assert_eq!(block_on(it.grade(&it.answer(&session))).failure(), None);
}

#[test]
fn alike_nodes_are_tried_once() {
    let nodes: Vec<_> = (0..24).map(|number| format!("n{number}: zone=z{}", number % 4)).collect();
    let fields =
        format!("nodes: {{{}}}\nchecks: [{{goal: g, running: 12, spread: {{per: zone}}}}]", nodes.join(", "));
    assert_grade!(
        exercise("write", &deployment(1, ""), &fields),
        deployment(12, &spread("zone", 1, "DoNotSchedule")),
        None
    );
}

#[test]
fn running_out_of_budget_is_no_pass() {
    let nodes: Vec<_> = (0..16).map(|number| format!("n{number}: number={number}")).collect();
    let it = exercise(
        "write",
        &deployment(1, ""),
        &format!("nodes: {{{}}}\nchecks: [{{goal: g, running: all}}]", nodes.join(", ")),
    );
    assert_grade!(it, deployment(8, ""), Some(Failure::TooManyCases));
}

/// An integer label of its own makes each node unlike the others, so that nothing is merged.
#[test]
fn merging_symmetric_states_changes_no_grade() {
    let mut rng = fastrand::Rng::with_seed(7);
    let (mut passes, mut unlucky) = (0, 0);
    for _ in 0..60 {
        let places: Vec<_> = (0..rng.u8(3..=5)).map(|_| (rng.u8(0..3), rng.u8(0..2))).collect();
        let rules = [
            String::new(),
            spread(
                "zone",
                rng.u8(1..=2).into(),
                ["DoNotSchedule", "ScheduleAnyway"][usize::from(rng.bool())],
            ),
            pod_affinity("podAntiAffinity", rng.bool(), "web", "rack"),
            pod_affinity("podAffinity", true, "web", "zone"),
        ];
        let checks = [
            "spread: {per: zone}",
            "runOn: {apart: app=web, per: rack}",
            "runOn: {apart: app=web}",
            "covers: zone=z0",
        ];
        let (answer, check) =
            (deployment(rng.u8(2..=3).into(), &rng.choice(rules).unwrap()), rng.choice(checks).unwrap());
        let with = |tell_apart: bool| {
            let line = |(n, (zone, rack))| {
                format!("n{n}: zone=z{zone} rack=r{rack} id={}", if tell_apart { n } else { 0 })
            };
            let nodes: Vec<_> = places.iter().copied().enumerate().map(line).collect();
            exercise(
                "write",
                &answer,
                &format!("nodes: {{{}}}\nchecks: [{{goal: g, {check}}}]", nodes.join(", ")),
            )
        };
        let (merged, full) = (grade(&with(false), &answer), failure(&with(true), &answer));
        assert_ne!(full, Some(Failure::TooManyCases));
        assert_eq!(merged.passed, full.is_none(), "{places:?} {check}\n{answer}");
        passes += usize::from(merged.passed);
        unlucky += usize::from(merged.checks[0].circumstances.tie);
    }
    assert!(passes >= 10 && unlucky >= 5, "{passes} passes and {unlucky} unlucky ties");
}
