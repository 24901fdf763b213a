//! Volumes and claims on the map, in the steps and in a figure.

use expect_test::expect;
use workbench::view::{Disk, Disks, Domain, Shelf};
use workbench::{BenchIntent, Column, DialogIntent, Layout, StepIntent};

use crate::browser::Tab;
use crate::screen::assert_same;
use crate::{assert_says, pod};

const ZONE: &str = "topology.kubernetes.io/zone";

fn describe(domains: &[Domain], shelves: &[Shelf], claims: &Disks) -> String {
    let line = |place: &str, disks: &Disks| {
        let disk = |Disk { label, size, state, tied_to, is_own, blamed, previewed, .. }: &Disk| {
            let marks = [(is_own, " (own)"), (blamed, " (blamed)"), (previewed, " (preview)")];
            let marks: String =
                marks.into_iter().filter(|(holds, _)| **holds).map(|(_, mark)| mark).collect();
            let label = if label.ends_with('…') { "pvc-…" } else { label };
            format!(
                "{place}: {label} {size} {state}{}{marks}\n",
                tied_to.as_ref().map_or(String::new(), |it| format!(", {it}"))
            )
        };
        disks.shown.iter().map(disk).collect::<String>()
    };
    let mut text = String::new();
    for domain in domains {
        text += &line(&domain.name.clone().unwrap_or_default().replace(ZONE, "zone"), &domain.disks);
        text.extend(domain.cards.iter().map(|card| line(&card.node, &card.disks)));
    }
    text.extend(shelves.iter().map(|shelf| line(&shelf.title, &shelf.disks)));
    text + &line("claims", claims)
}

impl Tab {
    fn disks(&self) -> String {
        let map = self.map();
        describe(&map.domains, &map.shelves, &map.claims)
    }

    fn disks_of_step(&mut self, step: usize) -> String {
        let frame = &self.send(StepIntent::GoTo(step)).steps().frame;
        describe(&frame.domains, &frame.shelves, &frame.claims)
    }
}

/// `tie` is a label's key and its values.
fn volume(name: &str, size: &str, tie: Option<(&str, &str)>) -> String {
    let affinity = tie.map(|(key, values)| {
        format!("nodeAffinity: {{required: {{nodeSelectorTerms: [{{matchExpressions: [{{key: {key}, operator: In, values: [{values}]}}]}}]}}}}")
    });
    format!(
        "---\n{{apiVersion: v1, kind: PersistentVolume, metadata: {{name: {name}}}, spec: {{capacity: {{storage: {size}}}, \
         accessModes: [ReadWriteOnce], csi: {{driver: example.com, volumeHandle: {name}}}, {}}}}}\n",
        affinity.unwrap_or_default()
    )
}

fn claim(name: &str, size: &str) -> String {
    format!(
        "---\n{{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {{name: {name}}}, spec: {{accessModes: [ReadWriteOnce], \
         resources: {{requests: {{storage: {size}}}}}}}}}\n"
    )
}

fn mounting(name: &str, claim: &str) -> String {
    format!(
        "---\n{}",
        pod(name, &format!("volumes: [{{name: data, persistentVolumeClaim: {{claimName: {claim}}}}}]"))
    )
}

#[test]
fn the_examples_disk_stays_in_its_zone_and_the_pod_waits() {
    let mut tab = Tab::example("disk");
    assert_eq!(tab.disks(), "`zone=zone-a`: pvc-… 10Gi bound to `data` (own) (preview)\n");
    tab.apply().send(BenchIntent::Arrange(Layout::Steps));
    assert_eq!(tab.disks_of_step(0), "claims: data 10Gi has no volume yet (own)\n");
    assert_eq!(tab.steps().frame.rules[0].0, "mounts the claim `data`");
    assert_eq!(tab.disks_of_step(usize::MAX), "`zone=zone-a`: pvc-… 10Gi bound to `data` (own)\n");

    tab.send(BenchIntent::Arrange(Layout::Map)).run("kubectl drain a1");
    assert_eq!(tab.map().pending.total, 1);
    tab.send(BenchIntent::SelectNode("b1".into()));
    assert_eq!(tab.disks(), "`zone=zone-a`: pvc-… 10Gi bound to `data` (own) (blamed)\n");
    let before = tab.shared_panes();
    assert_same(&before, &tab.reload().shared_panes());
    assert_same(&before, &Tab::at(&tab.link()).shared_panes());
    tab.send(BenchIntent::Group(String::new()));
    assert_says(
        tab.disks(),
        &format!("only some nodes reach: pvc-… 10Gi bound to `data`, needs `{ZONE}=zone-a`"),
    );

    let headings = tab.send(BenchIntent::Arrange(Layout::Table)).table().headings.clone();
    assert!(headings.iter().any(|it| it.mentioned && it.column == Column::Label(ZONE.into())));
    tab.send(BenchIntent::Arrange(Layout::Steps));
    assert_eq!([1, 2].map(|step| tab.disks_of_step(step).contains("blamed")), [false, true]);
}

#[test]
fn each_volume_is_drawn_where_it_is_and_says_whose_it_is() {
    let mut tab = Tab::example("disk");
    let labelled = volume("labelled", "1Gi", None)
        .replace("labelled}, spec", &format!("labelled, labels: {{{ZONE}: zone-b}}}}, spec"));
    let kept = volume("kept", "1Gi", None).replace("csi:", "claimRef: {namespace: shop, name: later}, csi:");
    let objects = [
        volume("local", "2Gi", Some(("kubernetes.io/hostname", "b2"))),
        volume("pair", "1Gi", Some(("kubernetes.io/hostname", "a1, b1"))),
        volume("far", "9Gi", Some((ZONE, "zone-z"))),
        volume("anywhere", "3Gi", None),
        labelled,
        kept,
    ];
    tab.write(&objects.concat()).apply();
    tab.write(&(claim("small", "2Gi") + &claim("old", "3Gi"))).apply().run("kubectl delete pvc old");
    tab.write(&(claim("huge", "20Gi") + &mounting("big", "huge"))).apply();
    expect![[r#"
        `zone=zone-b`: labelled 1Gi free
        b2: local 2Gi bound to `small`
        Disks that only some nodes reach: pair 1Gi free, needs `kubernetes.io/hostname` In `[a1, b1]`
        Disks that every node reaches: anywhere 3Gi released by `old`
        Disks that every node reaches: kept 1Gi kept for `shop/later`
        Disks that no node reaches: far 9Gi free, needs `topology.kubernetes.io/zone=zone-z` (blamed)
        claims: huge 20Gi has no volume yet (own) (blamed)
    "#]]
    .assert_eq(&tab.disks());
    assert_says(tab.write(&mounting("typo", "smal")).disks(), "claims: smal  not found (own) (blamed)");
}

#[test]
fn a_node_says_how_many_disks_are_attached_where_its_limit_counts() {
    let mut tab = Tab::example("disk");
    let limit = "---\n{apiVersion: storage.k8s.io/v1, kind: CSINode, metadata: {name: a1}, \
        spec: {drivers: [{name: example.com, nodeID: a1, allocatable: {count: 1}}]}}\n";
    let pair = |name: &str| {
        volume(name, "1Gi", Some((ZONE, "zone-a"))) + &claim(name, "1Gi") + &mounting(name, name)
    };
    let attached = |tab: &Tab| {
        Vec::from_iter(tab.map().domains[0].cards[0].attached.iter().map(|it| (it.text.clone(), it.blamed)))
    };
    tab.write(&(pair("one") + limit)).apply().write(&pair("two"));
    assert_eq!(attached(&tab), [("1 of 1 disk attached".into(), true)]);
    assert_eq!(attached(tab.write(&pod("diskless", ""))), []);
}

#[test]
fn of_a_thousand_volumes_a_few_are_drawn_and_the_pods_own_comes_first() {
    let mut tab = Tab::example("disk");
    let volumes = (0..1000)
        .map(|n| volume(&format!("v{n:03}"), if n < 999 { "1Gi" } else { "5Gi" }, Some((ZONE, "zone-b"))));
    tab.write(&volumes.collect::<String>()).apply().write(&(claim("data", "5Gi") + &mounting("db", "data")));
    let disks = &tab.map().domains[1].disks;
    assert_eq!((disks.total, disks.shown.len(), &*disks.shown[0].name), (1000, 6, "v999"));
}

#[test]
fn a_figure_groups_its_nodes_by_what_its_disks_are_tied_to() {
    let objects = serde_json::Value::from(volume("v", "1Gi", Some(("rack", "b"))) + &claim("data", "1Gi"));
    let frame = Tab::figure(&format!(
        "nodes: {{n1: rack=a, n2: rack=b}}\nobjects: {objects}\nplace: db\nspec: {{volumes: [{{name: d, persistentVolumeClaim: {{claimName: data}}}}]}}"
    ));
    assert_eq!(
        describe(&frame.domains, &frame.shelves, &frame.claims),
        "`rack=b`: v 1Gi bound to `data` (own)\n"
    );
}

#[test]
fn exported_manifests_bind_the_same_pairs_again() {
    let mut tab = Tab::example("disk");
    let scratch = "volumes: [{name: tmp, ephemeral: {volumeClaimTemplate: {spec: {storageClassName: zonal, \
        accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}]\n  nodeSelector: {kubernetes.io/hostname: b1}";
    tab.run("kubectl cordon a1");
    tab.apply().run("kubectl uncordon a1");
    tab.write(&(pod("scratch", scratch) + &volume("old", "1Gi", None) + &claim("gone", "1Gi"))).apply();
    tab.run("kubectl delete pvc gone");
    let drawn = |tab: &mut Tab| {
        let text = tab.send(BenchIntent::Arrange(Layout::Map)).disks().replace(" (own)", "");
        assert_eq!(tab.map().pending.total, 0);
        std::collections::BTreeSet::from_iter(text.lines().map(String::from))
    };
    let (text, before) = (tab.export(DialogIntent::DownloadManifests), drawn(&mut tab));
    assert_eq!(before.len(), 3);
    assert_eq!(drawn(Tab::example("empty").write(&text).apply()), before);
    assert_eq!(drawn(Tab::example("empty").import(&text)), before);
    assert_eq!(drawn(Tab::example("empty").import(&tab.export(DialogIntent::DownloadSnapshot))), before);
}

#[test]
fn an_open_prediction_does_not_call_the_files_claim_missing() {
    let exercise = serde_json::json!({
        "id": "own", "kind": "predict", "title": "Own", "lesson": "Own.", "nodes": {"node1": null, "node2": null},
        "objects": volume("near", "2Gi", Some(("kubernetes.io/hostname", "node2"))),
        "starter": format!("{}\n---\n{}", claim("data", "1Gi"), mounting("web", "data")),
        "checks": [{"goal": "Pick.", "pick": "running"}], "solution": "node2",
    });
    let mut tab = Tab::at("course");
    tab.drop_file(&format!("format: 1\nid: small\ntitle: Small\n---\n{exercise}")).go("exercise/own");
    tab.send(BenchIntent::Arrange(Layout::Map));
    assert_says(tab.disks(), "node2: near 2Gi free");
    assert_eq!(tab.map().claims.total, 0);
}
