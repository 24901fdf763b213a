//! A random cluster is dumped and imported. It gives the same verdicts, and with one kind of object left out each
//! verdict is the same or unsure.

use std::collections::BTreeSet;
use std::sync::Arc;

use cluster::{Cluster, Key, Notice, Outcome, PodState};
use explain::Explanation;
use futures_lite::future::block_on;
use manifest::{Mode, Object};
use scenario::{Importer, Scenario, Session};
use serde_json::{Value, json};

use crate::commands::Commands;
use crate::for_each_script;

/// New pods that are tried on each cluster, since the dump's own have the real scheduler's word to go by.
const PROBES: u64 = 6;
const NOTHING: &str = "nothing";

#[test]
fn a_whole_dump_gives_the_same_verdicts_and_a_partial_one_the_same_or_unsure() {
    assert!(for_each_script(4, verdicts_survive_a_dump) > 1500, "too few verdicts were compared");
}

/// Clusters that few seeds reach. A blank line parts the commands of each. A command that changes nothing is there for
/// the second that it takes.
#[test]
fn so_do_the_dumps_of_rare_clusters() {
    for file in std::fs::read_dir("tests/properties/clusters").unwrap() {
        let path = file.unwrap().path();
        println!("{}", path.display());
        let script =
            Vec::from_iter(std::fs::read_to_string(&path).unwrap().trim().split("\n\n").map(String::from));
        assert!(verdicts_survive_a_dump(&script) > 0);
    }
}

/// The node that it has, or has preempted on.
fn verdict(pod: &PodState) -> Option<&String> {
    pod.node.as_ref().or(pod.nominated.as_ref())
}

fn imported<'a>(objects: impl Iterator<Item = &'a Value>) -> Cluster {
    let text: String = objects.map(|object| format!("---\n{object}\n")).collect();
    let (mut importer, mut objects) = (Importer::default(), Vec::new());
    block_on(importer.import_each(&text, &mut |entry| objects.push(entry.object))).unwrap();
    block_on(importer.into_cluster(objects)).unwrap()
}

fn probe(seed: u64) -> Object {
    let command = Commands(fastrand::Rng::with_seed(seed)).pod();
    let text = command.split_once('\n').unwrap().1.trim_end_matches("EOF");
    let mut pod = manifest::parse(text).documents.remove(0).value;
    pod["metadata"]["name"] = "probe".into();
    // So that no workload adopts it.
    pod["metadata"]["ownerReferences"] = json!([{"apiVersion": "example.com/v1", "kind": "Test", "name": "t", "uid": "t", "controller": true}]);
    pod["spec"].as_object_mut().unwrap().remove("nodeName");
    manifest::admit(pod, Mode::Snapshot).unwrap()
}

/// What this cluster rests on that no object holds. Even its whole dump then gives verdicts that are the same or unsure.
fn beyond_any_dump(real: &Cluster) -> Option<&'static str> {
    let waits_to_retry = |job: &Arc<Object>| {
        let status = &job.document["status"];
        status["failed"].as_u64() > Some(0) && status["conditions"].is_null()
    };
    if real.pods().any(|pod| matches!(pod.outcome(), Some(Outcome::OtherScheduler { .. }))) {
        Some("the other scheduler's rules")
    } else if real.notices().iter().any(|notice| matches!(notice, Notice::Runaway { .. })) {
        // Real Kubernetes never comes to rest there, and an import starts the workload again.
        Some("the stop of a runaway workload")
    } else {
        real.list("Job", None).iter().any(waits_to_retry).then_some("a Job's back-off")
    }
}

/// Counts the verdicts that it compared.
fn verdicts_survive_a_dump(script: &[String]) -> usize {
    let mut session = block_on(Session::open(Scenario::default())).unwrap();
    // A scheduler's configuration is in no dump.
    for command in script.iter().filter(|command| !command.starts_with("kube-scheduler")) {
        block_on(session.run(command));
    }
    let printed = block_on(session.run(manifest::DUMP_COMMAND)).outcome.stdout.clone();
    let dump: Vec<_> = manifest::parse(&printed).documents.into_iter().map(|it| it.value).collect();
    let (real, probes) = (session.cluster(), Vec::from_iter((0..PROBES).map(probe)));
    // One whose PriorityClass is missing is refused, with a message that says so.
    let with =
        |cluster: &Cluster, probe: &Object| block_on(cluster.clone().joined_by(vec![probe.clone()])).ok();
    let probed = Vec::from_iter(probes.iter().map(|probe| with(real, probe)));
    let kinds: BTreeSet<_> = dump.iter().map(|object| object["kind"].as_str().unwrap()).collect();
    let whole = beyond_any_dump(real).unwrap_or(NOTHING);
    let mut compared = 0;
    for left_out in [whole].into_iter().chain(kinds) {
        let cluster = imported(dump.iter().filter(|object| object["kind"] != left_out));
        // Without its quota, say, a stuck rollout goes on. Its new pods are unsure, and replace the old ones.
        let has_moved_on = whole != NOTHING || cluster.pods().any(|pod| cluster.is_guess(pod));
        for pod in real.pods().filter(|pod| pod.is_active()) {
            assert!(
                cluster.pod(&pod.key).is_some() || left_out == "Pod" || has_moved_on,
                "{} is lost without {left_out}",
                pod.key.name
            );
            compared += compare(pod, &cluster, left_out);
        }
        for (probe, real) in probes.iter().zip(&probed) {
            let pod = real.as_ref().and_then(|real| real.pod(&Key::of(probe)));
            compared +=
                pod.zip(with(&cluster, probe)).map_or(0, |(pod, cluster)| compare(pod, &cluster, left_out));
        }
    }
    compared
}

fn compare(real: &PodState, cluster: &Cluster, left_out: &str) -> usize {
    // With the pods left out, a workload of another kind and the same name may generate this pod's name.
    let owner = |pod: &PodState| pod.pod.meta.controller.as_ref().map(|owner| owner.kind.clone());
    let is_same_pod = |copy: &&PodState| left_out != "Pod" || owner(copy) == owner(real);
    let Some(copy) = cluster.pod(&real.key).filter(is_same_pod) else { return 0 };
    let (unsure, name) = (Explanation::of(cluster, copy).unsure, &real.key.name);
    let is_whole = left_out == NOTHING && real.pod.spec.scheduler_name.is_none();
    if is_whole || unsure.is_empty() {
        assert_eq!(verdict(copy), verdict(real), "{name} without {left_out}: {:?}", real.pod.spec);
    }
    // No dump shows that a kind has no objects, which only a new pod can depend on.
    assert!(!is_whole || unsure.is_empty() || name == "probe", "{name}: {unsure:?}");
    1
}
