//! A lost node stays in the cluster, and its pods go only as taints and tolerations have it.

use placement::Cause;
use whatif::{Remark, Stage};

use super::*;

pub(crate) fn spread(taints: &str) -> String {
    format!(
        "topologySpreadConstraints: [{{maxSkew: 1, topologyKey: {ZONE}, whenUnsatisfiable: DoNotSchedule, \
         nodeTaintsPolicy: {taints}, labelSelector: {{matchExpressions: [{{key: app, operator: In, values: [web, api]}}]}}}}]"
    )
}

fn toleration(more: &str) -> String {
    format!(
        "tolerations: [{{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, {more}}}]"
    )
}

#[track_caller]
fn refusal(answer: &Answer) -> &whatif::Closest {
    let [Blocker::NoNode { closest: Some(closest), .. }] = only(answer).1 else { panic!("{answer:#?}") };
    closest
}

#[test]
fn pods_come_back_when_their_toleration_runs_out() {
    for (rules, seconds) in [(String::new(), 350), (toleration("tolerationSeconds: 7200"), 7250)] {
        let answer = lose(
            "zone=a",
            &[nodes("a1 b1"), deployment("web", 2, &rules), pdb("p", "web", "minAvailable: 2")],
        );
        assert_eq!(only(&answer), ([2, 1, 2], &[][..]));
        assert_eq!(answer.workloads[0].remarks, [Remark::BackAfter(seconds)]);
        assert!(answer.survives() && answer.unsure.is_empty());
    }
}

#[test]
fn a_single_replica_comes_back_and_does_not_survive() {
    let answer = lose("zone=a", &[nodes("a1 b1"), deployment("web", 1, "")]);
    assert_eq!((only(&answer), answer.survives()), (([1, 0, 1], &[][..]), false));
}

#[test]
fn a_pod_that_tolerates_the_loss_is_never_replaced() {
    let answer = lose("zone=a", &[nodes("a1 b1"), deployment("web", 2, &toleration(""))]);
    assert!(matches!(only(&answer), ([2, 1, 1], [Blocker::ToleratesLoss { node, .. }]) if node == "a1"));
}

#[test]
fn nothing_is_evicted_when_most_of_a_small_zone_or_all_the_cluster_is_down() {
    let parts = [nodes("a1 a2 a3 a4"), deployment("web", 4, "")];
    for (selector, left) in [("kubernetes.io/hostname!=a4", 1), ("zone=a", 0)] {
        let stopped = [Blocker::EvictionsStopped { node: "a1".into() }];
        assert_eq!(only(&lose(selector, &parts)), ([4, left, left], &stopped[..]));
    }
}

#[test]
fn a_lost_zone_still_counts_in_a_spread() {
    let with = |policy| lose("zone=a", &[nodes("a1 b1 c1"), deployment("web", 3, &spread(policy))]);
    let ignoring = with("Ignore");
    assert_eq!(only(&ignoring).0, [3, 2, 2]);
    assert!(
        matches!(refusal(&ignoring).refusal.cause, Cause::Skew { .. })
            && refusal(&ignoring).fits_honoring_taints
    );
    assert_eq!(only(&with("Honor")), ([3, 2, 3], &[][..]));
}

#[test]
fn the_closest_node_says_what_is_lacking() {
    let cause = |parts: &[String]| refusal(&lose("zone=a", parts)).refusal.cause.clone();
    assert!(matches!(cause(&[nodes("a1 b1"), deployment("web", 6, "")]), Cause::Insufficient { .. }));
    assert!(matches!(cause(&[nodes("a1 b1"), deployment("web", 2, &apart("web"))]), Cause::Avoids { .. }));
    assert!(matches!(cause(&[nodes("a1 b1"), disk(), deployment("web", 1, MOUNT)]), Cause::Volume { .. }));
    let crowded = [nodes("a1 a2 b1 c1"), deployment("web", 4, &spread("Ignore"))];
    assert!(matches!(cause(&crowded), Cause::Skew { count: 2, least: 0, .. }));
    // A node that the pod could never use is not the one to speak of.
    let elsewhere = "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: \
        [{matchExpressions: [{key: kubernetes.io/hostname, operator: NotIn, values: [b1]}]}]}}}";
    assert_eq!(refusal(&lose("zone=a", &[nodes("a1 b1 c1"), deployment("web", 6, elsewhere)])).node, "c1");
}

#[test]
fn a_stateful_set_waits_for_its_old_pod() {
    let stuck = Blocker::Terminating { pod: "db-0".into(), node: "a1".into() };
    let answer = lose("zone=a", &[nodes("a1 b1"), workload("StatefulSet", "db", "replicas: 2", "")]);
    assert_eq!(only(&answer), ([2, 1, 1], &[stuck][..]));
    let answer =
        lose("zone=a", &[nodes("a1 b1"), disk(), workload("StatefulSet", "db", "replicas: 1", MOUNT)]);
    assert!(matches!(
        only(&answer).1,
        [Blocker::Terminating { .. }, Blocker::NoNode { once_freed: true, .. }]
    ));
}

#[test]
fn a_job_tries_again_unless_it_has_failed() {
    let with = |own| lose("zone=a", &[nodes("a1 b1"), workload("Job", "work", own, "restartPolicy: Never")]);
    assert_eq!(only(&with("activeDeadlineSeconds: 600")), ([1, 0, 1], &[][..]));
    assert_eq!(only(&with("backoffLimit: 0")), ([1, 0, 0], &[Blocker::JobFailed][..]));
}

#[test]
fn a_template_that_names_the_node_sends_the_new_pod_there() {
    let answer = lose("zone=a", &[nodes("a1 b1"), deployment("web", 1, "nodeName: a1")]);
    assert!(matches!(only(&answer), ([1, 0, 0], [Blocker::OnLostNode { .. }])), "{answer:#?}");
}

#[test]
fn the_moments_tell_the_answer_in_order() {
    let cluster = cluster(&[nodes("a1 a2 b1"), deployment("web", 3, "")]);
    let moments = block_on(whatif::moments(
        &cluster,
        Action::Lose,
        &case(&cluster, "kubernetes.io/hostname in (a1,a2)"),
    ));
    let told =
        Vec::from_iter(moments.unwrap().iter().map(|moment| (moment.stage, moment.at, moment.running)));
    let expected = [
        (Stage::Before, 0, 3),
        (Stage::Silent, 0, 1),
        (Stage::Noticed, 50, 1),
        (Stage::TimedOut(1), 350, 2),
        (Stage::TimedOut(2), 360, 3),
        (Stage::End, 360, 3),
    ];
    assert_eq!(told, expected);
}
