//! Export and import, and what joins a cluster that has moved on.

use futures_lite::future::block_on;
use scenario::{
    Destination, Format, Import, ImportError, Importer, Session, export_yaml, import, with_imports,
};

use crate::frozen::VERSION_1;
use crate::{PODS, open, output, text, with_nodes};

const DUMP: &str = include_str!("../import/private/dump.yaml");

fn imported_into(session: &Session, imports: &[Import]) -> (Session, Destination) {
    let (scenario, destination) = block_on(with_imports(session, imports, scenario::Joining::WhereItFits));
    (block_on(Session::open(scenario)).unwrap(), destination)
}

#[test]
fn a_snapshot_keeps_the_pods_that_manifests_would_lose() {
    for script in [include_str!("fixtures/export-cordon.txt"), include_str!("fixtures/export-swaps-pods.txt")]
    {
        let mut session = with_nodes(&["controlplane", "node01"]);
        script.lines().for_each(|command| _ = output(&mut session, command));
        let texts = [text(&session), block_on(export_yaml(&session)).text];
        let [saved, exported] = texts.map(|text| block_on(import(&text)).unwrap());
        assert_eq!([saved.summary.format, exported.summary.format], [Format::Snapshot, Format::Exported]);
        assert_eq!((saved.summary.nodes, saved.summary.pods), (2, session.cluster().pods().count()));
        let (mut again, destination) = imported_into(&with_nodes(&["other"]), &[saved]);
        assert_eq!(destination, Destination::NewCluster);
        assert_eq!(output(&mut again, PODS), output(&mut session, PODS));
    }
}

#[test]
fn it_is_the_same_however_it_was_saved_or_pasted() {
    let whole = text(&open(VERSION_1).unwrap());
    assert!(whole.contains("value: kept-whole"));
    for pasted in [
        whole.clone(),
        format!("\u{feff}{}", whole.replace('\n', "\r\n")),
        whole.replace('\n', "\r"),
        format!("# 我的集群\n---\n{whole}\n$ "),
        format!("Here it is:\n\n```yaml\n{whole}```\n\nThanks!"),
        whole.trim_end().into(),
    ] {
        let imported = block_on(import(&pasted)).unwrap();
        assert_eq!((imported.summary.slimmed, &imported.start), (0, &whole));
    }
    let mut importer = Importer::default();
    block_on(importer.import_each(&whole, &mut |_| panic!("nothing follows the snapshot"))).unwrap();
    assert_eq!(block_on(scenario::snapshot(&block_on(importer.into_cluster(Vec::new())).unwrap())), whole);
}

#[test]
fn no_part_of_a_snapshot_keeps_a_real_dump_from_being_slimmed() {
    let own = text(&with_nodes(&["mine"]));
    let (header, rest) = own.split_once("---\n").unwrap();
    let secret = include_str!("../import/private/secret.yaml");
    let pod = include_str!("../import/private/pending-pod.yaml");
    let slimmed = [
        format!("{own}---\n{DUMP}"),
        format!("{header}---\n{secret}\n---\n{rest}"),
        text(&open(pod).unwrap()),
    ];
    for pasted in slimmed {
        let imported = block_on(import(&pasted)).unwrap();
        assert!(imported.summary.slimmed > 0 && !format!("{imported:?}").contains("CANARY"), "{imported:?}");
        open(&imported.start).unwrap();
    }
    for pasted in [format!("{header}---\n{DUMP}"), format!("{header}---\n{DUMP}\n---\n{rest}")] {
        let error = block_on(import(&pasted)).unwrap_err();
        assert!(
            matches!(error, ImportError::Snapshot(_)) && !format!("{error:?}").contains("CANARY"),
            "{error:?}"
        );
    }
}

#[test]
fn imported_pods_arrive_after_an_earlier_drain() {
    let mut session = with_nodes(&["a", "b"]);
    output(&mut session, "kubectl create deployment web --image=nginx --replicas=2");
    output(&mut session, "kubectl drain a && kubectl uncordon a && poweroff b");
    output(&mut session, "export APP=web");
    let pod = |name: &str, node: &str| {
        format!(
            "---\n{{apiVersion: v1, kind: Pod, metadata: {{name: {name}}}, spec: {{{node} containers: [{{name: c, image: i}}]}}}}\n"
        )
    };
    let pods = block_on(import(&(pod("bound", "nodeName: a,") + &pod("waiting", "")))).unwrap();
    let (mut joined, destination) = imported_into(&session, &[pods]);
    assert_eq!((destination, joined.steps().len()), (Destination::SameCluster, 0));
    let web = "kubectl get pods -l app=$APP -o wide";
    assert_eq!(output(&mut joined, web), output(&mut session, web));
    let newcomers =
        "kubectl get pods bound waiting -o jsonpath='{.items[*].spec.nodeName} {.items[*].status.phase}'";
    assert_eq!(output(&mut joined, newcomers), "a a Running Running");
    assert!(output(&mut joined, "sleep 60; kubectl get node b").contains("NotReady"));
}
