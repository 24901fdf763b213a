//! `described/` holds what one real cluster printed for `kubectl describe` and for `kubectl get -o json`.

use futures_lite::future::block_on;
use manifest::{FieldPath, Object, Origin, Unsimulated, View};
use scenario::{Assumption, Format, Importer, LineFault, Session};

use crate::{import, output, refused, session};

const PASTE: &str = include_str!("described/paste.txt");
const DUMP: &str = include_str!("described/dump.json");
const SAMPLE: &str = include_str!("../../../../tests/dumps/pasted-describe.paste.txt");

/// The last object whose name begins so.
fn object(text: &str, name: &str) -> Object {
    let mut objects = Vec::new();
    block_on(Importer::default().import_each(text, &mut |entry| objects.push(entry.object))).unwrap();
    objects.into_iter().rfind(|object| object.meta.name.starts_with(name)).unwrap()
}

fn description(name: &str) -> &'static str {
    let is_its = |part: &&str| part.split_whitespace().nth(1).is_some_and(|own| own.starts_with(name));
    PASTE.split("\n\n\n").flat_map(|part| part.split("$ kubectl describe pods\n")).find(is_its).unwrap()
}

fn nodes() -> &'static str {
    PASTE.split_once("$ kubectl describe pods").unwrap().0
}

/// What `describe node` says is allocated.
fn allocated(session: &mut Session) -> String {
    let node = output(session, "kubectl describe node gpu-1");
    let table = node.split_once("Allocated resources:").unwrap().1.split_once("Events:").unwrap().0;
    let rows = table.lines().skip(4).map(|row| row.split_whitespace().take(2).collect::<Vec<_>>().join("="));
    rows.collect::<Vec<_>>().join(" ")
}

const ALLOCATED: &str =
    "cpu=1500m memory=2573741824 ephemeral-storage=1Gi hugepages-2Mi=4Mi nvidia.com/gpu=2";

#[test]
fn a_description_gives_what_the_dump_has() {
    for name in ["gpu-1", "plain-1"] {
        let (described, dumped) = (object(PASTE, name), object(DUMP, name));
        assert_eq!((&described.view, described.origin()), (&dumped.view, Origin::Described));
        assert_eq!(
            described.document["metadata"]["creationTimestamp"],
            dumped.document["metadata"]["creationTimestamp"]
        );
    }
    for name in ["infer", "train", "web-"] {
        let [(described, mut own), (dumped, mut real)] = [PASTE, DUMP].map(|text| {
            let pod = object(text, name);
            let mut spec = pod.pod_spec().unwrap().clone();
            // kubectl sorts these.
            spec.tolerations.sort_by_key(|toleration| toleration.key.clone());
            spec.spread.sort_by_key(|constraint| constraint.topology_key.clone());
            (pod, spec)
        });
        for spec in [&mut own, &mut real] {
            let selectors = spec.spread.iter_mut().filter_map(|constraint| constraint.selector.as_mut());
            for selector in selectors {
                selector.match_expressions.sort_by_key(|rule| rule.key.clone());
                for rule in &mut selector.match_expressions {
                    if let manifest::Operator::In(values) = &mut rule.operator {
                        values.sort();
                    }
                }
            }
        }
        // Nothing shows that an init container with no probe is a sidecar, until it runs.
        real.init_containers.iter_mut().for_each(|container| container.sidecar = false);
        assert_eq!((&described.meta, own), (&dumped.meta, real), "{name}");
        assert_eq!(described.gaps(), []);
    }
    let message = |text| object(text, "web-").document["status"]["conditions"][0]["message"].clone();
    assert_eq!(message(PASTE), message(DUMP));
    let db = object(PASTE, "db");
    let claims = db.pod_spec().unwrap().volumes.iter().filter_map(|volume| volume.claim_name("db"));
    assert_eq!(claims.collect::<Vec<_>>(), ["data-db", "db-tmp"]);
    assert_eq!(db.pod_spec().unwrap().resources, object(DUMP, "db").pod_spec().unwrap().resources);
}

#[test]
fn no_private_value_outlives_it() {
    let imported = import(PASTE).unwrap();
    let kept = format!("{imported:?}").to_lowercase();
    assert!(!kept.contains("canary") && !kept.contains("10.9.8.7"), "{kept}");
    let summary = imported.summary;
    assert_eq!((summary.format, summary.nodes, summary.pods, summary.slimmed), (Format::Described, 2, 5, 7));
    assert!(
        !imported.assumptions.iter().any(|it| matches!(it, Assumption::Excused { .. })),
        "{:?}",
        imported.assumptions
    );
}

#[test]
fn however_it_was_copied() {
    let each = |change: &dyn Fn(&str) -> String| PASTE.lines().map(change).collect::<Vec<_>>().join("\n");
    for text in [
        PASTE.replace('\n', "\r\n"),
        PASTE.replace('\n', "\n\n"),
        PASTE.replace("        ", "\t"),
        PASTE.replace(' ', "\u{a0}"),
        PASTE.replace("Name:", "\u{1b}[1;33mName\u{1b}[0m:").replace("Pending", "\u{1b}[33mPending\u{1b}[m"),
        PASTE.replace("$ kubectl describe nodes\n", "").replace("$ kubectl describe pods\n", ""),
        PASTE.replace("$ kubectl", "[root@master ~]# k"),
        format!("\u{feff}Our pod is stuck:\n```console\n{PASTE}```\nAny idea? Thanks\n"),
        format!(
            "$ kubectl get pods\nNAME   READY   STATUS    RESTARTS   AGE\ndb     0/1     Pending   0          1d\n{PASTE}"
        ),
        each(&|line| format!("    {line}")),
        each(&|line| format!("    {line}")).replace("    $ kubectl describe nodes\n    ", ""),
        each(&|line| format!("> {line}")),
        each(&|line| line.trim_end().into()),
    ] {
        assert_eq!(import(&text).unwrap().start, import(PASTE).unwrap().start, "{text}");
    }
}

#[test]
fn a_nodes_pods_add_up_whichever_of_them_are_described() {
    let (infer, train) = (description("infer"), description("train"));
    // `train` was deleted before the dump was made.
    let dump = DUMP.replace("deletionTimestamp", "x");
    for texts in [&[nodes()][..], &[PASTE], &[nodes(), infer], &[train, nodes()], &[&dump, nodes()]] {
        assert_eq!(allocated(&mut session(texts)), ALLOCATED, "{:.80}", texts[0]);
    }
    let session = session(&[train, nodes()]);
    let origins = session
        .cluster()
        .pods()
        .map(|pod| (pod.key.name.as_str(), session.cluster().get(&pod.key).unwrap().origin()));
    assert_eq!(origins.collect::<Vec<_>>(), [("infer", Origin::Listed), ("train", Origin::Described)]);
}

#[test]
fn rows_that_were_left_out_still_take_their_room() {
    let without =
        |line: &str| if line.contains("  infer  ") { "  ...\n".into() } else { format!("{line}\n") };
    let text: String = nodes().lines().map(without).collect();
    assert_eq!(allocated(&mut session(&[&text])), ALLOCATED);
    assert_eq!(object(&text, "gpu-1").gaps()[0].what, Unsimulated::CutOff);
}

#[test]
fn a_text_that_is_cut_anywhere_is_whole_or_says_that_it_is_not() {
    for (name, text) in [("web-", description("web-")), ("gpu-1", nodes().split("\n\n\n").next().unwrap())] {
        let (whole, begun) = (object(text, name), text.find("Labels:").unwrap());
        for end in (begun..text.len()).step_by(13) {
            let cut = object(&text[..end], name);
            let is_cut_off = cut.gaps().iter().any(|note| note.what == Unsimulated::CutOff);
            assert!(is_cut_off || cut.view == whole.view, "{}", &text[..end]);
        }
    }
}

#[test]
fn a_priority_that_was_blanked_out_is_noted() {
    let text = description("infer").replace("1000", "xxx");
    let session = session(&[nodes(), &text]);
    let pod = session.cluster().pods().next().unwrap();
    assert_eq!(session.cluster().unsimulated_for(pod)[0].name, "pod/infer");
}

#[test]
fn a_rule_is_found_on_its_line() {
    let mut sources = Vec::new();
    block_on(
        Importer::default()
            .import_each(PASTE, &mut |entry| sources.push((entry.object.meta.name, entry.source))),
    )
    .unwrap();
    let line = |name: &str, path: FieldPath| {
        let span = sources
            .iter()
            .rfind(|(own, _)| own.starts_with(name))
            .unwrap()
            .1
            .span(&FieldPath::of(&["spec"]).join(&path));
        PASTE.lines().nth(span.line - 1).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let (of, app) = (FieldPath::of, FieldPath::of(&["containers"]).index(0));
    assert_eq!(
        line("web-", of(&["nodeSelector", "topology.kubernetes.io/zone"])),
        "topology.kubernetes.io/zone=east"
    );
    assert_eq!(line("web-", of(&["tolerations"])), "Tolerations: :PreferNoSchedule op=Exists");
    assert_eq!(line("web-", of(&["tolerations"]).index(2).field("key")), "any op=Exists");
    assert_eq!(line("web-", app.join(&of(&["resources", "requests", "memory"]))), "memory: 64Mi");
    assert!(line("web-", app.field("ports").index(0).field("hostPort")).starts_with("Host Ports: 8080"));
    assert!(line("web-", of(&["topologySpreadConstraints"]).index(1)).contains("max skew 1"));
    assert_eq!(line("db", of(&["volumes"]).index(1)), "tmp:");
}

#[test]
fn the_schedulers_newest_failure_is_the_pods_message() {
    let head = SAMPLE.split_once("  Warning").unwrap().0;
    let message = |rows: &str| {
        object(&format!("{head}{rows}"), "late").document["status"]["conditions"][0]["message"].clone()
    };
    let rows =
        "  Warning  FailedScheduling  2m4s (x12 over 3h)  default-scheduler  0/3 nodes are available: new.
  Warning  FailedScheduling  3h1m  default-scheduler  0/2 nodes are available: old.
  Warning  FailedScheduling  9s  karpenter  Failed to schedule pod, incompatible requirements
  Normal   NotTriggerScaleUp  5s  cluster-autoscaler  pod didn't trigger scale-up";
    assert_eq!(message(rows), "0/3 nodes are available: new.");
    assert_eq!(
        message("  Warning  FailedScheduling  <unknown>        0/1 nodes are available: a."),
        "0/1 nodes are available: a."
    );
}

#[test]
fn what_a_real_kubelet_adds_is_read() {
    let sidecar = "Init Containers:\n  proxy:\n    Image:  envoy\n    State:  Running\n    Requests:\n      cpu:  1\nContainers:";
    let crash = "    Last State:  Terminated\n      Reason:  Error\n      Message:  CANARY\npanic: no\n  File:\n\nStatus: x\n      Exit Code:  2\n    Ready:";
    let text = description("infer")
        .replace("Containers:", sidecar)
        .replace("    Ready:", crash)
        .replace("+0000", "+0530");
    let pod = object(&text, "infer");
    assert_eq!((pod.pod_spec().unwrap().requests()["cpu"].to_string(), pod.gaps()), ("1500m".into(), vec![]));
    let time = |pod: &Object| {
        humantime::parse_rfc3339(pod.document["status"]["startTime"].as_str().unwrap()).unwrap()
    };
    assert_eq!(time(&object(DUMP, "infer")).duration_since(time(&pod)).unwrap().as_secs(), 330 * 60);
}

#[test]
fn it_may_be_pasted_with_yaml_or_a_table() {
    let pod = SAMPLE.split_once("\n$ kubectl describe node").unwrap().0;
    let table = "NAME   STATUS   ROLES    AGE   VERSION\nn1     Ready    <none>   1d    v1.34.3\n";
    let yaml = "apiVersion: v1\nkind: Node\nmetadata:\n  name: n1\n";
    for (other, origin) in [(table, Origin::Listed), (yaml, Origin::Written)] {
        for text in
            [format!("{pod}{other}"), format!("{other}{pod}"), format!("{pod}$ kubectl get nodes\n{other}$")]
        {
            assert_eq!(
                (object(&text, "n1").origin(), object(&text, "late").gaps()),
                (origin, vec![]),
                "{text}"
            );
        }
    }
    assert_eq!(object(table, "n1").origin(), Origin::Listed);
    let quoted: String = pod.lines().skip(1).map(|line| format!("      {line}\n")).collect();
    let annotated = format!("{yaml}  annotations:\n    note: |\n{quoted}");
    assert_eq!(import(&annotated).unwrap().summary.format, Format::Manifests);
    assert!(matches!(object(&annotated, "n1").view, View::Node(_)));
}

#[test]
fn what_cannot_be_read_is_named() {
    let claim = "Name:          data\nNamespace:     default\nStorageClass:  fast\nStatus:        Pending\n";
    refused(claim, 1, LineFault::OtherDescription);
    let assumptions = import(&format!("{claim}{SAMPLE}")).unwrap().assumptions;
    assert!(assumptions.contains(&Assumption::OtherDescriptions(vec!["data".into()])));
    refused(&SAMPLE.lines().map(str::trim).collect::<Vec<_>>().join("\n"), 13, LineFault::Flattened);
    refused("QoS Class:  Burstable\nNode-Selectors:  a=b\n", 1, LineFault::Headless);
    refused(&SAMPLE.replace("  late", "  <hidden>"), 2, LineFault::DescribedName("<hidden>".into()));
    let assumptions = import(&SAMPLE.replace("500m", "lots")).unwrap().assumptions;
    assert!(assumptions.contains(&Assumption::UnreadLines(vec![17])));
}
