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
        volumes: [{name: scratch}, {name: data, persistentVolumeClaim: {claimName: a}}]",
    );
    let notes: Vec<_> =
        object(&text, Mode::Strict).notes().into_iter().map(|note| (note.what, note.name)).collect();
    let expected = [
        (Unsimulated::Volume, "data"),
        (Unsimulated::DeviceClaim, "gpu"),
        (Unsimulated::Scheduler, "volcano"),
        (Unsimulated::RuntimeClass, "kata"),
    ];
    assert_eq!(notes, expected.map(|(what, name)| (what, name.to_owned())));
}
