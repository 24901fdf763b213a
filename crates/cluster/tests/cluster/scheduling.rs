use std::sync::Arc;

use cluster::{Cluster, Outcome, TieBreaker};
use expect_test::expect;
use futures_lite::future::block_on;
use manifest::{Mode, Pod};
use placement::Snapshot;

use crate::lab::*;

const CRITICAL: &str = "priorityClassName: system-cluster-critical,";

fn outcome<'a>(cluster: &'a Cluster, pod: &str) -> &'a Outcome {
    cluster.pod(&key("Pod", pod)).unwrap().outcome().unwrap()
}

#[test]
fn a_tie_is_told_and_can_be_broken_another_way() {
    struct Last;
    impl TieBreaker for Last {
        fn choose(&self, _: &Snapshot, _: &Pod, tied: &[usize]) -> usize {
            tied.len() - 1
        }
    }
    let mut cluster = cluster(&[node("a", 4), node("b", 4), node("c", 4), pod("first", 1, "")]);
    assert_eq!(*outcome(&cluster, "first"), Outcome::Placed { node: "a".into(), tied: 2 });
    cluster.set_tie_breaker(Some(Arc::new(Last)));
    create(&mut cluster, &[pod("second", 1, "")]);
    assert_eq!(*outcome(&cluster, "second"), Outcome::Placed { node: "c".into(), tied: 1 });
}

#[test]
fn a_preemptor_keeps_its_victims_and_the_moment_before_they_left() {
    let mut cluster = cluster(&[node("a", 4), pod("large", 3, ""), pod("small", 1, "")]);
    create(&mut cluster, &[pod("urgent", 2, CRITICAL)]);
    let Outcome::Preempted { victims, .. } = outcome(&cluster, "urgent") else {
        panic!("it did not preempt")
    };
    assert_eq!(victims.iter().map(|victim| &victim.meta.name).collect::<Vec<_>>(), ["large"]);
    let then = cluster.pod(&key("Pod", "urgent")).unwrap().decision.as_ref().unwrap().moment.snapshot();
    assert_eq!(then.node("a").unwrap().pods.len(), 2);
    check_pods(
        &cluster,
        expect![[r#"
        small a Running
        urgent a Running
    "#]],
    );
}

#[test]
fn a_nominated_pod_holds_its_room_while_a_victim_cannot_leave() {
    let mut cluster = cluster(&[node("a", 4), pod("victim", 3, "")]);
    cluster.set_power("a", false).unwrap();
    create(&mut cluster, &[pod("urgent", 4, CRITICAL), pod("latecomer", 1, "")]);
    set(&mut cluster, &key("Node", "a"), "metadata.labels.any", "change");
    check_events(
        &cluster,
        &key("Pod", "urgent"),
        expect![[r#"
            default-scheduler x1 FailedScheduling: 0/1 nodes are available: 1 Insufficient cpu.
            default-scheduler x1 FailedScheduling: 0/1 nodes are available: 1 Insufficient cpu. no new claims to deallocate, preemption: not eligible due to a terminating pod on the nominated node.
        "#]],
    );
    cluster.set_power("a", true).unwrap();
    block_on(cluster.settle());
    check_pods(
        &cluster,
        expect![[r#"
        latecomer - Pending
        urgent a Running
    "#]],
    );
}

#[test]
fn steps_of_any_size_end_as_settling_does() {
    let mut whole = Cluster::new();
    let texts = [
        node("a", 4),
        node("b", 3),
        workload("Deployment", "web", "replicas: 6,", ""),
        pod("urgent", 3, CRITICAL),
    ];
    for value in values(&texts.concat()) {
        whole.create(value, Mode::Strict).unwrap();
    }
    let mut stepped = whole.clone();
    block_on(whole.settle());
    while stepped.step(3) {}
    assert_eq!(stepped.list("Pod", None), whole.list("Pod", None));
}
