//! A drain goes as fast as the budgets let it.

use whatif::{Harm, Remark, Stage};

use super::*;

#[test]
fn only_a_budget_keeps_replicas_from_going_together() {
    let web = deployment(
        "web",
        2,
        "affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, \
        preference: {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [a1, a2]}]}}]}}",
    );
    let mut parts = vec![nodes("a1 a2 b1"), web];
    assert_eq!(only(&drain("zone=a", &parts)), ([2, 0, 2], &[][..]));
    parts.push(pdb("p", "web", "maxUnavailable: 1"));
    let answer = drain("zone=a", &parts);
    assert_eq!(only(&answer), ([2, 1, 2], &[][..]));
    assert!(answer.survives() && answer.unsure.is_empty());
}

#[test]
fn a_budget_that_allows_nothing_blocks_it() {
    let answer =
        drain("zone=a", &[nodes("a1 b1"), deployment("web", 4, ""), pdb("strict", "web", "minAvailable: 4")]);
    let blocker = Blocker::Budget { name: "strict".into(), needed: 4, healthy: 4 };
    assert_eq!((only(&answer), answer.survives()), (([4, 4, 4], &[blocker][..]), false));
}

#[test]
fn a_budget_waits_for_a_pod_that_has_no_node() {
    let parts =
        [nodes("a1 a2 b1"), deployment("web", 3, &apart("web")), pdb("p", "web", "maxUnavailable: 1")];
    let answer = drain("zone=a", &parts);
    assert!(matches!(
        only(&answer),
        ([3, 2, 2], [Blocker::Budget { healthy: 2, .. }, Blocker::NoNode { .. }])
    ));
}

#[test]
fn it_waits_for_a_stateful_set_that_takes_its_time() {
    let set = workload("StatefulSet", "db", "replicas: 2, minReadySeconds: 100", "");
    let mut cluster = cluster(&[nodes("a1 a2"), set, pdb("p", "db", "maxUnavailable: 1")]);
    block_on(cluster.advance(200));
    let mut cluster = block_on(cluster.joined_by(super::objects(&[nodes("b1")]))).unwrap();
    block_on(cluster.settle());
    assert_eq!(only(&ask(&cluster, Action::Drain, "zone=a")), ([2, 1, 2], &[][..]));
}

#[test]
fn two_budgets_block_a_pod_whatever_they_allow() {
    let budgets = ["p", "q"].map(|name| pdb(name, "web", "maxUnavailable: 2")).concat();
    let answer = drain("zone=a", &[nodes("a1 b1"), deployment("web", 2, ""), budgets]);
    assert!(matches!(only(&answer), ([2, 2, 2], [Blocker::SeveralBudgets { .. }])));
}

#[test]
fn the_drain_of_a_dead_node_never_ends() {
    let mut cluster = cluster(&[nodes("a1 b1"), deployment("web", 2, "")]);
    block_on(cluster.settle());
    cluster.set_power("a1", false).unwrap();
    block_on(cluster.advance(60));
    assert!(matches!(
        only(&ask(&cluster, Action::Drain, "zone=a")),
        ([1, 1, 2], [Blocker::Terminating { .. }])
    ));
}

#[test]
fn local_data_and_a_pod_that_returns_are_remarked_on() {
    let rules = "tolerations: [{operator: Exists}], volumes: [{name: scratch, emptyDir: {}}]";
    let answer = drain("zone=a", &[nodes("a1 b1"), deployment("web", 2, rules)]);
    assert_eq!(answer.workloads[0].remarks, [Remark::LosesLocalData, Remark::Returns("a1".into())]);
}

#[test]
fn a_long_drain_keeps_its_beginning_and_its_end() {
    let web = deployment("web", 80, "").replace("cpu: 1", "cpu: 10m");
    let cluster = cluster(&[nodes("a1 b1"), web, pdb("p", "web", "maxUnavailable: 1")]);
    assert_eq!(only(&ask(&cluster, Action::Drain, "zone=a")), ([80, 79, 80], &[][..]));
    let moments = block_on(whatif::moments(&cluster, Action::Drain, &case(&cluster, "zone=a"))).unwrap();
    let stages = Vec::from_iter(moments.iter().map(|moment| moment.stage));
    assert_eq!(stages[..4], [Stage::Before, Stage::Cordoned, Stage::Evicting(1), Stage::Answered]);
    assert_eq!((stages.len(), stages[23]), (24, Stage::End));
    assert!(moments.is_sorted_by_key(|moment| moment.at) && moments[23].cluster.pods_on("a1").count() == 0);
}

#[test]
fn it_waits_for_a_pod_that_was_terminating_already() {
    let answer = drain("node/a", &[include_str!("../../../../tests/dumps/nominated.json").into()]);
    assert_eq!(only(&answer), ([0, 0, 0], &[][..]));
}

#[test]
fn a_budget_cannot_count_pods_whose_owners_have_no_replicas() {
    let job = workload("Job", "x", "", "restartPolicy: Never");
    for pods in [job, pod("lone", "labels: {app: x}", "nodeName: a1")] {
        for rule in ["maxUnavailable: 1", "minAvailable: 10%"] {
            let answer = drain("node/a1", &[nodes("a1 b1"), pods.clone(), pdb("p", "x", rule)]);
            assert_eq!(only(&answer).1, [Blocker::BudgetCannotCount { name: "p".into() }]);
        }
        let answer = drain("node/a1", &[nodes("a1 b1"), pods, pdb("p", "x", "minAvailable: 1")]);
        assert_eq!(only(&answer).1, [Blocker::Budget { name: "p".into(), needed: 1, healthy: 1 }]);
    }
}

#[test]
fn a_case_goes_by_the_gravest_harm_in_it() {
    let mut parts = vec![nodes("a1 b1")];
    for (more, harm) in [
        (deployment("web", 2, ""), None),
        (deployment("apart", 2, &apart("apart")), Some(Harm::EndsShort)),
        (pdb("p", "web", "maxUnavailable: 0"), Some(Harm::BlocksDrain)),
        (deployment("one", 1, ""), Some(Harm::FallsToZero)),
        (pod("lone", "", "nodeName: a1"), Some(Harm::StaysDown)),
    ] {
        parts.push(more);
        assert_eq!(drain("node/a1", &parts).harm(Action::Drain), harm);
    }
}
