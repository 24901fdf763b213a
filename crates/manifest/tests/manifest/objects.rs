//! What an admitted object holds: its defaults, its view and its notes.

use expect_test::expect;
use manifest::{Mode, Object, Unsimulated, admit_update, read, to_yaml};

use crate::pod;

fn object(text: &str, mode: Mode) -> Object {
    let mut manifest = read(text, mode);
    assert!(!manifest.has_errors(), "{:?}", manifest.problems);
    manifest.objects.remove(0).object
}

#[test]
fn a_pod_gets_the_servers_defaults() {
    let text = pod("hostNetwork: true\nhostPID: false\nnodeSelector: {}")
        .replace("nginx", "nginx, ports: [{containerPort: 80}], resources: {limits: {cpu: 0.5}}");
    expect![[r#"
        containers:
        - image: nginx
          imagePullPolicy: Always
          name: app
          ports:
          - containerPort: 80
            hostPort: 80
            protocol: TCP
          resources:
            limits:
              cpu: 500m
            requests:
              cpu: 500m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        hostNetwork: true
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
    "#]]
    .assert_eq(&to_yaml(&object(&text, Mode::Strict).document["spec"]));
}

#[test]
fn label_keys_are_merged_once() {
    let spread = "topologySpreadConstraints:\n- {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, \
        labelSelector: {}, matchLabelKeys: [rev, absent]}";
    let created = object(&pod(spread), Mode::Strict);
    assert_eq!(created.pod_spec().unwrap().spread[0].selector.as_ref().unwrap().to_string(), "rev in (one)");
    assert_eq!(admit_update(&created, created.document.clone(), Mode::Strict).unwrap(), created);
}

#[test]
fn a_snapshot_is_strict_only_with_what_a_person_wrote() {
    let written = pod("fromTheFuture: true");
    assert!(read(&written, Mode::Snapshot).has_errors());
    let dumped = object(&written.replace("name: app, labels", "name: app, uid: a, labels"), Mode::Snapshot);
    assert_eq!(dumped.warnings[0].to_string(), "unknown field \"spec.fromTheFuture\"");
    assert_eq!(dumped.pod_spec().unwrap().tolerations, []);
}

#[test]
fn only_a_dotted_group_can_hold_a_custom_kind() {
    let admits = |version: &str, kind: &str| {
        !read(&format!("{{apiVersion: {version}, kind: {kind}, metadata: {{name: a}}}}"), Mode::Strict)
            .has_errors()
    };
    assert!(admits("example.com/v1", "Deployment") && admits("autoscaling/v1", "HorizontalPodAutoscaler"));
    assert!(
        !admits("extensions/v1beta1", "Deployment") && !admits("scheduling.k8s.io/v1beta1", "PriorityClass")
    );
}

#[test]
fn what_is_not_simulated_is_noted() {
    let text = pod(
        "schedulerName: volcano\nruntimeClassName: kata\nresourceClaims: [{name: gpu, resourceClaimName: a}]\n\
        volumes: [{name: scratch}, {name: data, persistentVolumeClaim: {claimName: a}}, {name: old, cinder: {volumeID: a}}]",
    );
    let notes: Vec<_> =
        object(&text, Mode::Strict).notes().into_iter().map(|note| (note.what, note.name)).collect();
    let expected = [(Unsimulated::CloudDisk, "cinder"), (Unsimulated::DeviceClaim, "gpu")];
    assert_eq!(notes, expected.map(|(what, name)| (what, name.to_owned())));
}

#[test]
fn storage_that_is_not_simulated_is_noted() {
    let claim = "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: a}\n";
    let storage = "apiVersion: storage.k8s.io/v1\nmetadata: {name: a}\n";
    for (start, rest, expected) in [
        (claim, "spec: {dataSource: {kind: PersistentVolumeClaim, name: b}}", Some(Unsimulated::DataSource)),
        (
            claim,
            "spec: {resources: {requests: {storage: 2Gi}}}\nstatus: {capacity: {storage: 1Gi}}",
            Some(Unsimulated::Resize),
        ),
        (claim, "spec: {resources: {requests: {storage: 1Gi}}}\nstatus: {capacity: {storage: 2Gi}}", None),
        (storage, "kind: StorageClass\nprovisioner: kubernetes.io/aws-ebs", Some(Unsimulated::CloudDisk)),
        (storage, "kind: StorageClass\nprovisioner: ebs.csi.aws.com", None),
        (storage, "kind: CSIDriver\nspec: {storageCapacity: true}", Some(Unsimulated::StorageCapacity)),
        (storage, "kind: CSIDriver\nspec: {}", None),
        (storage, "kind: VolumeAttachment", Some(Unsimulated::Attachment)),
    ] {
        let notes = object(&format!("{start}{rest}"), Mode::Stored).notes();
        assert_eq!(notes.first().map(|note| note.what), expected, "{rest}");
    }
}

#[test]
fn what_an_earlier_release_stored_unchecked_still_opens() {
    for kind in [
        "PersistentVolume",
        "PersistentVolumeClaim",
        "StorageClass",
        "CSINode",
        "ResourceQuota",
        "RuntimeClass",
    ] {
        let version = manifest::ResourceType::by_kind(kind).unwrap().api_version;
        let document = serde_json::json!({"apiVersion": version, "kind": kind, "metadata": {"name": "a"}, "spec": "x", "status": [1]});
        assert!(manifest::admit(document.clone(), Mode::Strict).is_err(), "{kind}");
        for mode in [Mode::Stored, Mode::Snapshot] {
            assert!(!manifest::admit(document.clone(), mode).unwrap().warnings.is_empty(), "{kind}");
        }
    }
}

#[test]
fn what_would_hold_back_fail_or_evict_a_pod_is_noted() {
    let names = |text: &str| {
        let notes = object(text, Mode::Strict).notes();
        notes.iter().map(|note| format!("{:?} {}", note.what, note.name)).collect::<Vec<_>>()
    };
    let sysctls = "[{name: net.ipv4.tcp_syncookies, value: '1'}, {name: net.core.somaxconn, value: '1024'}]";
    let gated = pod(&format!(
        "readinessGates: [{{conditionType: example.com/lb}}]\nsecurityContext: {{sysctls: {sysctls}}}"
    ));
    assert_eq!(names(&gated), ["ReadinessGate example.com/lb", "Sysctl net.core.somaxconn"]);

    let namespace = |level| {
        format!(
            "{{apiVersion: v1, kind: Namespace, metadata: {{name: a, labels: {{pod-security.kubernetes.io/enforce: {level}}}}}}}"
        )
    };
    assert_eq!(names(&namespace("baseline")), ["Policy pod-security.kubernetes.io/enforce"]);
    assert!(names(&namespace("privileged")).is_empty());

    let node = "{apiVersion: v1, kind: Node, metadata: {name: a},
        status: {conditions: [{type: MemoryPressure, status: 'False'}, {type: DiskPressure, status: 'True'}]}}";
    assert_eq!(names(node), ["Pressure DiskPressure"]);

    let job = |more: &str, action: &str| {
        format!(
            "{{apiVersion: batch/v1, kind: Job, metadata: {{name: a}}, spec: {{{more}
            podFailurePolicy: {{rules: [{{action: {action}, onPodConditions: [{{type: DisruptionTarget}}]}}]}},
            template: {{spec: {{restartPolicy: Never, containers: [{{name: a, image: a}}]}}}}}}}}"
        )
    };
    assert!(names(&job("", "Ignore")).is_empty());
    assert_eq!(
        names(&job("completionMode: Indexed, completions: 2, backoffLimitPerIndex: 1,", "FailJob")),
        ["JobPolicy backoffLimitPerIndex", "JobPolicy podFailurePolicy"]
    );
}
