//! A snapshot may come from anyone. One that is damaged is refused, or else opens as a cluster that works.

use cluster::SnapshotError;
use futures_lite::future::block_on;
use scenario::StartError;

use crate::frozen::VERSION_1;
use crate::open;

#[track_caller]
fn refusal(text: &str) -> SnapshotError {
    match open(text) {
        Err(StartError::Snapshot(error)) => error,
        other => panic!("{:?}", other.map(|_| "it opened")),
    }
}

#[test]
fn a_newer_or_incomplete_one_is_told_as_such() {
    let newer = VERSION_1.replacen("version: 1\n", "version: 3\nsomethingNew: true\n", 1);
    assert_eq!(refusal(&newer), SnapshotError::Newer { version: 3 });
    for cut in [200, VERSION_1.len() / 2, VERSION_1.len() - 60] {
        assert!(matches!(refusal(&VERSION_1[..cut]), SnapshotError::Incomplete | SnapshotError::Damaged(_)));
    }
    assert_eq!(refusal(&VERSION_1[..VERSION_1.rfind("---").unwrap()]), SnapshotError::Incomplete);
    let with_slip = VERSION_1.replacen("---\n", "---\n[\n---\n", 1);
    assert!(matches!(refusal(&with_slip), SnapshotError::Unreadable { line: 11 | 12 }));
}

#[test]
fn what_cannot_be_is_named() {
    for (from, to, place) in [
        ("kind: Snapshot\n", "kind: SNAPSHOT\n", "kind"),
        ("kind: SnapshotEnd", "kind: SnapshotEnd.", "kind"),
        ("\nnow: ", "\nnow: 4000000000 #", "now"),
        ("\nnow: ", "\nnow: -1 #", "Snapshot"),
        ("\nnodesCreated: ", "\nnodesCreated: 4000000000 #", "nodesCreated"),
        ("\nnodesCreated: ", "\nnodesCreated: 1 #", "machines"),
        ("- {node: n1}", "- {node: nowhere}", "history"),
        ("- {bind: [", "- {bind: [9999, n1]} #", "history"),
        ("- {bind: [", "# ", "history"),
        ("overlay: {spec: {hostname: db-0", "overlay: {metadata: 1, spec: {hostname: db-0", "Pod/db-0"),
        ("maxSkew: 1", "maxSkew: 0", "Deployment/web"),
        ("\nevents:\n", "\nevents:\n- {pod: 0, message: 9999}\n", "events"),
        ("\ntimers:\n", "\ntimers:\n- [[Pod, default, nobody], 999]\n", "timers"),
    ] {
        assert_eq!(refusal(&VERSION_1.replacen(from, to, 1)), SnapshotError::Damaged(place.into()), "{to}");
    }
}

#[test]
fn no_change_to_a_record_makes_it_panic() {
    const VALUES: [&str; 9] =
        ["0", "1", "7", "65535", "4294967295", "18446744073709551615", "null", "n2", "{}"];
    let seeds = std::env::var("PODPLACE_SEEDS").map_or(40, |seeds| seeds.parse().unwrap());
    let records = VERSION_1.find("kind: SnapshotRecords").unwrap();
    let values = VERSION_1.match_indices(": ").map(|(at, _)| at + 2).filter(|&at| at < 200 || at > records);
    let values: Vec<_> = values.filter(|&at| !VERSION_1[at..].starts_with(['{', '[', '"'])).collect();
    let mut opened = 0;
    for mut dice in (0..seeds).map(fastrand::Rng::with_seed) {
        let start = values[dice.usize(..values.len())];
        let end = start + VERSION_1[start..].find([',', '}', '\n']).unwrap();
        let text = [&VERSION_1[..start], VALUES[dice.usize(..VALUES.len())], &VERSION_1[end..]].concat();
        if let Ok(mut session) = open(&text) {
            block_on(
                session.run(
                    "kubectl describe pods; kubectl scale deploy web --replicas=1; sleep 600; poweron n3",
                ),
            );
            block_on(session.run(
                "kubectl drain n1 --force --ignore-daemonsets --timeout=5s; kubectl get all,events -o wide",
            ));
            opened += 1;
        }
    }
    assert!(opened > seeds / 10 && opened < seeds, "{opened}");
}
