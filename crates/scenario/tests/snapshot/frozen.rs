//! Links and files hold snapshots, so every release must open these. Never rewrite them: add a new pair.

use std::fmt::Write;

use cluster::Cluster;

use crate::{open, output};

pub(crate) const VERSION_1: &str = include_str!("fixtures/version-1.yaml");

/// In the test's own words, so that no change of wording elsewhere is a reason to rewrite a fixture.
fn facts(cluster: &Cluster) -> String {
    let mut facts = format!("at {}\n", cluster.timestamp());
    for pod in cluster.pods() {
        let (node, phase) = (pod.node.as_deref().unwrap_or("-"), pod.phase.name());
        let leaving = if pod.terminating { " terminating" } else { "" };
        _ = write!(
            facts,
            "{} {node} {phase}{leaving}, {} events",
            pod.key.name,
            cluster.events(&pod.key).len()
        );
        pod.evicted_at.or(pod.collected_at()).iter().for_each(|at| _ = write!(facts, ", until {at}"));
        if let Some(decided) = &pod.decision {
            _ = write!(facts, ", decided at {}:", decided.at);
            for traced in placement::trace(&decided.moment.snapshot(), &decided.pod).nodes {
                _ = write!(facts, " {}={}/{}", traced.node.name, traced.total, traced.refusals.len());
            }
        }
        facts.push('\n');
    }
    let gone: Vec<_> = cluster.departures().map(|gone| format!("{}@{}", gone.key.name, gone.at)).collect();
    facts + "gone: " + &gone.join(" ") + "\n"
}

#[test]
fn version_1_opens_and_goes_on_as_it_did() {
    let mut session = open(VERSION_1).unwrap();
    let before = facts(session.cluster());
    output(&mut session, "kubectl get widget/w && kubectl scale deployment web --replicas=5 && sleep 600");
    let all = before + &facts(session.cluster());
    assert_eq!(all, include_str!("fixtures/version-1.txt"));
}

#[test]
fn storage_and_quotas_that_version_1_stored_unchecked_open_and_take_effect() {
    let objects = [
        ("v1", "PersistentVolume", "junk", "spec: text, status: [1]"),
        ("v1", "PersistentVolume", "disk", "spec: {capacity: {storage: 1024}, accessModes: [ReadWriteOnce]}"),
        (
            "v1",
            "PersistentVolumeClaim",
            "data",
            "spec: {resources: {requests: {storage: 1Ki}}, accessModes: [ReadWriteOnce]}",
        ),
        ("v1", "ResourceQuota", "team", "spec: {hard: {pods: 0}, typo: 1}"),
        ("storage.k8s.io/v1", "StorageClass", "junk", "provisioner: [1]"),
    ];
    let added = objects.map(|(version, kind, name, rest)| {
        format!("---\n{{apiVersion: {version}, kind: {kind}, metadata: {{name: {name}, uid: a}}, {rest}}}\n")
    });
    let mut session = open(&VERSION_1.replacen("---\n", &(added.concat() + "---\n"), 1)).unwrap();
    assert!(
        output(&mut session, "sleep 1; kubectl run more --image=nginx 2>&1 || true")
            .contains("exceeded quota")
    );
    assert_eq!(output(&mut session, "kubectl get pvc data -o jsonpath='{.spec.volumeName}'"), "disk");
}

#[test]
fn version_2_opens_and_goes_on_as_it_did() {
    let mut session = open(include_str!("fixtures/version-2.yaml")).unwrap();
    let failed = session.cluster().pods().filter_map(|pod| Some((&pod.key.name, pod.failure.as_ref()?)));
    let failures: String = failed.map(|(name, failure)| format!("{name}: {failure:?}\n")).collect();
    let before = facts(session.cluster());
    output(&mut session, "sleep 60");
    let all = failures + &before + &facts(session.cluster());
    assert_eq!(all, include_str!("fixtures/version-2.txt"));
}
