use expect_test::expect;
use futures_lite::future::block_on;
use scenario::{Assumption, Scenario, Session, export_yaml};
use serde_json::Value;

use crate::{import, output, session};

const DUMP: &str = include_str!("../../../../tests/dumps/three-zones-with-volumes.yaml");
const CLAIMS: &str =
    "kubectl get pvc -A --no-headers -o custom-columns=:.metadata.name,:.status.phase,:.spec.volumeName";
const VOLUMES: &str = "kubectl get pv --no-headers -o custom-columns=:.metadata.name,:.status.phase";

fn dump_of(keeps: fn(&str) -> bool) -> String {
    let objects = manifest::parse(DUMP).documents.into_iter().map(|document| document.value);
    let kept = objects.filter(|object| keeps(object["kind"].as_str().unwrap()));
    kept.map(|object: Value| format!("---\n{object}\n")).collect()
}

fn missing(text: &str) -> Vec<String> {
    let names = |assumption| match assumption {
        Assumption::MissingStorage(names) => names,
        _ => Vec::new(),
    };
    import(text).unwrap().assumptions.into_iter().flat_map(names).collect()
}

#[test]
fn a_dump_keeps_its_bindings_and_its_volumes_can_still_be_changed() {
    let mut session = session(&[DUMP]);
    assert!(!import(DUMP).unwrap().assumptions.iter().any(|it| matches!(it, Assumption::Remark { .. })));
    output(&mut session, "kubectl label pv,pvc --all -A looked=at");
    expect![[r#"
        data-postgres-0   Bound   pvc-0
        data-postgres-1   Bound   pvc-1
        data-postgres-2   Bound   pvc-2
    "#]]
    .assert_eq(&output(&mut session, CLAIMS));
    let why = "kubectl get pod -n data postgres-2 -o jsonpath='{.status.conditions[0].message}'";
    assert!(output(&mut session, why).contains("didn't match PersistentVolume's node affinity"));
}

#[test]
fn half_of_a_pair_stays_bound_and_the_import_says_what_is_missing() {
    let without_volumes = dump_of(|kind| kind != "PersistentVolume");
    let without_claims = dump_of(|kind| !matches!(kind, "PersistentVolumeClaim" | "StatefulSet"));
    assert_eq!(missing(DUMP), [""; 0]);
    assert_eq!(missing(&without_volumes), ["pv/pvc-0", "pv/pvc-1", "pv/pvc-2"]);
    assert_eq!(missing(&without_claims), [0, 1, 2].map(|number| format!("pvc/data-postgres-{number}")));
    for (text, kind, list) in [(without_volumes, "pvc", CLAIMS), (without_claims, "pv", VOLUMES)] {
        let mut session = session(&[&text]);
        output(&mut session, &format!("kubectl label {kind} --all -A looked=at && sleep 600"));
        assert_eq!(output(&mut session, list).matches("Bound").count(), 3, "{kind}");
    }
}

#[test]
fn claims_that_are_imported_later_join_the_cluster() {
    let first = session(&[&dump_of(|kind| matches!(kind, "Node" | "Pod"))]);
    let mut both = crate::imported_into(&first, &[&dump_of(|kind| kind.starts_with("PersistentVolume"))]);
    assert_eq!(output(&mut both, CLAIMS), output(&mut session(&[DUMP]), CLAIMS));
}

#[test]
fn exported_manifests_bind_the_same_pairs_again() {
    let open = |text: &str| {
        let files = [("all.yaml".into(), text.into())].into();
        let mut session = block_on(Session::open(Scenario { files, ..Scenario::default() })).unwrap();
        output(&mut session, "kubectl create -f all.yaml");
        session
    };
    let mut original = open(include_str!("storage.yaml"));
    output(&mut original, "kubectl delete pvc first");
    let text = block_on(export_yaml(&original)).text;
    let state = |session: &mut Session| {
        let places = "kubectl get pods --no-headers -o custom-columns=:.metadata.name,:.spec.nodeName";
        let volumes =
            "kubectl get pv --no-headers -o custom-columns=:.spec.claimRef.name,:.status.phase | sort";
        [places, volumes].map(|it| output(session, it)).concat()
    };
    expect![[r#"
        db-0   node1
        data-db-0      Bound
        db-0-scratch   Bound
        first          Released
    "#]]
    .assert_eq(&state(&mut original));
    let (mut again, lasting) = (open(&text), format!("{CLAIMS} | grep -v scratch"));
    assert_eq!(state(&mut again), state(&mut original));
    assert_eq!(output(&mut again, &lasting), output(&mut original, &lasting));
}
