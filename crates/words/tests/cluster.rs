//! Each of the cluster's values as a sentence.
#![cfg(test)]

use std::sync::Arc;

use cluster::{
    ApiError, Denial, Departure, DepartureCause, Key, Limit, Loss, Notice, Outcome, Shortfall, SnapshotError,
    Tolerance,
};
use expect_test::expect_file;
use futures_lite::future::block_on;
use manifest::{Effect, Meta, Pod, Quantity, Taint};
use scenario::{NodeSketch, Scenario, Session};
use words::{Sentence, Words};

fn departures() -> impl Iterator<Item = Departure> {
    let set = Arc::new(Key::new("ReplicaSet", "default", "web-5d4f"));
    let taint = Taint { key: "repair".into(), value: "now".into(), effect: Effect::NoExecute };
    let causes = [
        DepartureCause::Deleted,
        DepartureCause::Evicted,
        DepartureCause::Taint(taint.clone(), Tolerance::Missing),
        DepartureCause::Taint(taint.clone(), Tolerance::RanOut),
        DepartureCause::Taint(taint, Tolerance::Unknown),
        DepartureCause::Preempted { by: Arc::new(Key::pod("default", "vip")) },
        DepartureCause::NodeGone,
        DepartureCause::Controller(set.clone()),
        DepartureCause::OwnerDeleted(set.clone()),
        DepartureCause::OwnerMissing(set.clone()),
        DepartureCause::NamespaceDeleted,
        DepartureCause::AlreadyTerminating,
    ];
    causes.into_iter().map(move |cause| Departure {
        key: Arc::new(Key::pod("default", "app")),
        workload: (cause != DepartureCause::Evicted).then(|| set.clone()),
        node: Some("node4".into()),
        at: 0,
        cause,
    })
}

fn denials() -> [Denial; 5] {
    let name = || String::from("team");
    let shortfalls =
        [("pods", ["1", "5", "5"]), ("requests.cpu", ["500m", "1800m", "2"])].map(|(resource, amounts)| {
            let [requested, used, limited] = amounts.map(|amount| Quantity::parse(amount).unwrap());
            Shortfall { resource: resource.into(), requested, used, limited }
        });
    [
        Denial::QuotaExceeded { quota: name(), shortfalls: shortfalls.into() },
        Denial::QuotaNeedsAmounts {
            quota: name(),
            resources: vec!["limits.memory".into(), "requests.cpu".into()],
            containers: vec!["app".into()],
        },
        Denial::LimitRange { name: name() },
        Denial::NoRuntimeClass { name: name() },
        Denial::RuntimeClassConflict { name: name() },
    ]
}

fn sentences(words: &Words) -> Vec<Sentence> {
    let (node, workload) = (|| String::from("node1"), || Key::new("Deployment", "default", "web"));
    let victim = |number| {
        Arc::new(Pod { meta: Meta { name: format!("batch-{number}"), ..Meta::default() }, ..Pod::default() })
    };
    let outcomes = [
        Outcome::Placed { node: node(), tied: 0 },
        Outcome::Placed { node: node(), tied: 1 },
        Outcome::Preempted { node: node(), victims: vec![victim(0)], tied: 0 },
        Outcome::Preempted { node: node(), victims: (0..7).map(victim).collect(), tied: 2 },
        Outcome::Pending { kind: placement::FailureKind::NoNodes, message: "".into() },
        Outcome::Named { node: node() },
        Outcome::Gated { gates: vec!["example.com/quota".into()] },
        Outcome::OtherScheduler { name: "volcano".into() },
    ];
    let losses = [Loss::Rejected { reason: "OutOfcpu".into() }, Loss::Evicted, Loss::Preempted];
    let runaways = losses.map(|loss| Notice::Runaway { workload: workload(), node: node(), loss });
    let notices = runaways.into_iter().chain([
        Notice::PodLimit { workload: workload() },
        Notice::Refused { workload: workload(), message: "forbidden".into(), denial: None },
    ]);
    let notices = notices.chain(denials().map(|denial| Notice::Refused {
        workload: workload(),
        message: "pods \"web-a\" is forbidden: the server's words".into(),
        denial: Some(denial),
    }));
    let errors = [
        ApiError::Limit(Limit::Nodes),
        ApiError::Limit(Limit::Pods),
        ApiError::NotFound { resource: "namespaces".into(), name: "shop".into() },
        ApiError::UnknownKind { api_version: "example.com/v1".into(), kind: "Widget".into() },
        ApiError::DisruptionBudget { budget: "web".into(), needed: 2, healthy: 2, cannot_count: false },
        ApiError::AlreadyExists { resource: "pods".into(), name: "web".into() },
    ];
    let damage = [
        SnapshotError::Newer { version: 2 },
        SnapshotError::Incomplete,
        SnapshotError::Unreadable { line: 12 },
        SnapshotError::Damaged("Deployment/web".into()),
    ];
    let outcomes = outcomes.iter().map(|outcome| words.outcome(outcome));
    outcomes
        .chain(departures().map(|departure| words.departure(&departure)))
        .chain(notices.map(|notice| words.notice(&notice)))
        .chain(errors.iter().map(|error| words.api_error(error)))
        .chain(damage.iter().map(|error| words.snapshot_error(error)))
        .collect()
}

fn line(Sentence { text, hint }: &Sentence) -> String {
    format!("{text}\n{}", hint.as_ref().map_or(String::new(), |hint| format!("    {hint}\n")))
}

#[test]
fn every_value_reads_well_in_every_language() {
    let all = ["en", "zh-Hans", "zh-Hant"].map(|language| sentences(&Words::builtin(language)));
    expect_file!["snapshots/cluster.txt"].assert_eq(&all.iter().flatten().map(line).collect::<String>());
}

#[test]
fn each_way_that_a_kubelet_fails_a_pod_reads_well_in_every_language() {
    let start = manifest::to_yaml(&NodeSketch::new("a").document());
    let mut session = block_on(Session::open(Scenario { start, ..Scenario::default() })).unwrap();
    let run = |name: &str, spec: &str| {
        format!("kubectl run {name} --image=i --overrides='{{\"spec\":{{{spec}}}}}'")
    };
    let script = [
        "kubectl label node a disk=ssd".into(),
        r#"kubectl patch node a --subresource=status -p '{"status":{"allocatable":{"pods":"4"}}}'"#.into(),
        run("named", r#""nodeName":"a","os":{"name":"windows"}"#),
        run("scheduled", r#""os":{"name":"windows"}"#),
        run("picky", r#""nodeSelector":{"disk":"ssd"}"#),
        run("once", r#""restartPolicy":"Never""#),
        run("limited", r#""activeDeadlineSeconds":30"#),
        run("victim", ""),
        run("critical", r#""nodeName":"a","priorityClassName":"system-node-critical""#),
        "sleep 30 && kubectl label node a disk- && poweroff a && poweron a".into(),
    ];
    for command in script {
        assert_eq!(block_on(session.run(&command)).outcome.status, 0, "{command}");
    }
    let mut all = String::new();
    for words in ["en", "zh-Hans", "zh-Hant"].map(Words::builtin) {
        let failures = session.cluster().pods().filter_map(|pod| Some((pod, words.pod_failure(pod)?)));
        all.extend(failures.map(|(pod, failure)| format!("{}: {}", pod.key.name, line(&failure))));
    }
    expect_file!["snapshots/pod-failures.txt"].assert_eq(&all);
}
