//! A random cluster is dumped and imported. It gives the same verdicts, and with one kind of object left out each
//! verdict is the same or unsure.

use std::collections::BTreeSet;

use cluster::{Cluster, Key, Outcome, PodState};
use explain::Explanation;
use futures_lite::future::block_on;
use scenario::{Importer, Scenario, Session};
use serde_json::Value;

use crate::commands::Commands;
use crate::for_each_script;

/// New pods that are tried on each cluster, since the dump's own have the real scheduler's word to go by.
const PROBES: u64 = 4;

#[test]
fn a_whole_dump_gives_the_same_verdicts_and_a_partial_one_the_same_or_unsure() {
    assert!(for_each_script(2, verdicts_survive_a_dump) > 1500, "too few verdicts were compared");
}

/// Its node, or the reasons of each node that the scheduler counted.
fn verdict(pod: &PodState) -> String {
    match (pod.node.as_ref().or(pod.nominated.as_ref()), pod.outcome()) {
        (Some(node), _) => node.clone(),
        (_, Some(Outcome::Pending { message, .. })) => format!("Pending: {:?}", placement::reasons(message)),
        (_, outcome) => format!("Pending: {outcome:?}"),
    }
}

fn imported<'a>(objects: impl Iterator<Item = &'a Value>) -> Option<Cluster> {
    let text: String = objects.map(|object| format!("---\n{object}\n")).collect();
    let (mut importer, mut objects) = (Importer::default(), Vec::new());
    block_on(importer.import_each(&text, &mut |entry| objects.push(entry.object))).unwrap();
    // A new pod can't be admitted without its PriorityClass, and the import says so.
    block_on(importer.into_cluster(objects)).ok()
}

fn probe(seed: u64) -> Value {
    let command = Commands(fastrand::Rng::with_seed(seed)).pod();
    let text = command.split_once('\n').unwrap().1.trim_end_matches("EOF");
    let mut pod = manifest::parse(text).documents.remove(0).value;
    pod["metadata"]["name"] = "probe".into();
    pod["spec"].as_object_mut().unwrap().remove("nodeName");
    pod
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
    let mut compared = compare(session.cluster(), &dump, None);
    for seed in 0..PROBES {
        let probe = probe(seed + PROBES * printed.len() as u64);
        let object = manifest::admit(probe.clone(), manifest::Mode::Snapshot).unwrap();
        if let Ok(real) = block_on(session.cluster().clone().joined_by(vec![object])) {
            compared += compare(&real, &dump, Some(&probe));
        }
    }
    compared
}

fn compare(real: &Cluster, dump: &[Value], probe: Option<&Value>) -> usize {
    let kinds: BTreeSet<_> = dump.iter().map(|object| object["kind"].as_str().unwrap()).collect();
    let is_asked =
        |pod: &&PodState| pod.is_active() && probe.is_none_or(|_| *pod.key == Key::pod("default", "probe"));
    let mut compared = 0;
    for left_out in kinds.into_iter().chain(["nothing"]) {
        let kept = dump.iter().filter(|object| object["kind"] != left_out);
        let Some(cluster) = imported(kept.chain(probe)) else { continue };
        for pod in real.pods().filter(is_asked) {
            let name = format!("{} with {left_out} left out", pod.key.name);
            let Some(copy) = cluster.pod(&pod.key) else {
                assert_eq!(left_out, "Pod", "{name} is lost");
                continue;
            };
            let unsure = Explanation::of(&cluster, copy).unsure;
            let has_other_scheduler = pod.pod.spec.scheduler_name.is_some();
            if left_out == "nothing" && !has_other_scheduler {
                assert_eq!(verdict(copy), verdict(pod), "{name}");
                assert!(unsure.is_empty() || probe.is_some(), "{name}: {unsure:?}");
            } else if unsure.is_empty() {
                let place = |pod| verdict(pod).split(':').next().map(String::from);
                assert_eq!(place(copy), place(pod), "{name} is sure");
            }
            compared += 1;
        }
    }
    compared
}
