//! Verdicts, warnings and fixes as a learner reads them. Each is also said in the other languages.
#![cfg(test)]

use advice::OpenFile;
use cluster::Key;
use expect_test::{Expect, expect};
use futures_lite::future::block_on;
use scenario::{NodeSketch, Preview, Scenario, Session};

fn preview(shell: &kubectl::Shell, text: &str) -> Preview {
    futures_lite::future::block_on(Preview::of(shell, "pod.yaml", text))
}
use words::Words;

/// `a` has an ssd in the east, `b` an hdd in the west, and `c` a taint.
fn cluster(script: &str) -> Session {
    let start =
        ["a", "b", "c"].map(|name| manifest::to_yaml(&NodeSketch::new(name).document())).join("---\n");
    let mut session = block_on(Session::open(Scenario { start, ..Scenario::default() })).unwrap();
    let labels = "kubectl label node a disk=ssd zone=east\nkubectl label node b disk=hdd zone=west\n\
        kubectl label node c gpu=yes zone=north\nkubectl taint node c gpu=yes:NoSchedule\n";
    for command in kubectl::commands(&format!("{labels}{script}")) {
        assert_eq!(block_on(session.run(&command)).outcome.status, 0, "{command}");
    }
    session
}

fn pod(spec: &str) -> String {
    format!(
        "apiVersion: v1\nkind: Pod\nmetadata:\n  name: app\nspec:\n  containers:\n  - name: c\n    image: i # keep\n{spec}"
    )
}

fn deployment(replicas: u32, spec: &str) -> String {
    format!(
        "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: web\nspec:\n  replicas: {replicas}\n  selector:\n    \
         matchLabels: {{app: web}}\n  template:\n    metadata:\n      labels: {{app: web}}\n    spec:\n      \
         containers: [{{name: c, image: i}}]\n{spec}"
    )
}

fn lines_not_in<'a>(text: &'a str, other: &'a str, sign: char) -> impl Iterator<Item = String> {
    text.lines()
        .filter(|line| !other.lines().any(|known| known == *line))
        .map(move |line| format!("  {sign}{line}"))
}

fn told(words: &Words, session: &Session, file: Option<&str>, node: Option<&str>) -> String {
    let cluster = file.map_or(session.cluster().clone(), |text| preview(session.shell(), text).cluster);
    let pod =
        cluster.pods().find(|pod| pod.node.is_none()).or(cluster.pod(&Key::pod("default", "app"))).unwrap();
    let snapshot = pod.decision.as_ref().unwrap().moment.snapshot();
    let trace = placement::trace(&snapshot, &pod.pod);
    let mut lines = Vec::new();
    for row in &trace.nodes {
        let name = &row.node.name;
        lines.extend(
            row.refusals
                .iter()
                .map(|r| format!("{name} [{}] {}", words.refusal_short(r), words.refusal(r).text)),
        );
        lines.extend(row.passed_rules.iter().map(|rule| format!("{name} ok: {}", words.passed_rule(rule))));
        let earned = row.preferences.iter().filter(|score| score.points != 0);
        lines.extend(earned.map(|score| format!("{name} {:+} {}", score.points, words.term_score(score))));
    }
    lines.extend(advice::outweighed(&trace).map(|lost| words.outweighed(&lost)));
    for warning in advice::warnings(&snapshot, &pod.pod).iter().map(|warning| words.warning(warning)) {
        lines.push(
            format!("warning: {} {}", warning.text, warning.hint.unwrap_or_default()).trim_end().into(),
        );
    }
    let fixes = block_on(advice::fixes(
        session.shell(),
        &pod.key,
        node,
        file.map(|text| OpenFile { name: "pod.yaml", text, previewed: true }),
    ));
    for fix in &fixes.found {
        let sentence = words.fix(fix);
        lines.push(format!("fix: {}. {}", sentence.text, sentence.hint.unwrap()));
        lines.extend(fix.commands.iter().map(|command| format!("  $ {command}")));
        if let (Some(old), Some(new)) = (file, &fix.text) {
            lines.extend(lines_not_in(old, new, '-').chain(lines_not_in(new, old, '+')));
        }
    }
    lines.join("\n") + "\n"
}

fn check(script: &str, file: Option<&str>, node: Option<&str>, expected: Expect) {
    let session = cluster(script);
    let [english, simplified, traditional] =
        ["en", "zh-Hans", "zh-Hant"].map(|language| told(&Words::builtin(language), &session, file, node));
    expected.assert_eq(&english);
    assert!(english != simplified && simplified != traditional);
}

fn apply(manifest: &str) -> String {
    format!("kubectl apply -f - <<EOF\n{manifest}EOF\n")
}

const APART: &str = "      affinity:\n        podAntiAffinity:\n          requiredDuringSchedulingIgnoredDuringExecution:\n          \
    - topologyKey: zone\n            labelSelector: {matchLabels: {app: web}}\n";

#[test]
fn a_typo_in_a_value() {
    check(
        "",
        Some(&pod("  nodeSelector:\n    disk: sdd # fast\n")),
        None,
        expect![[r#"
            a [`disk` is `ssd`; needs `sdd`] `nodeSelector` asks for `disk=sdd`. Here: `disk` is `ssd`.
            b [`disk` is `hdd`; needs `sdd`] `nodeSelector` asks for `disk=sdd`. Here: `disk` is `hdd`.
            c [has the taint `gpu=yes:NoSchedule`; needs a toleration] The pod doesn't tolerate the taint `gpu=yes:NoSchedule`.
            c [no `disk` label; needs `sdd`] `nodeSelector` asks for `disk=sdd`. Here: no `disk` label.
            warning: No node matches `disk=sdd`. Did you mean `ssd`?
            fix: Change `sdd` to `ssd`. Tried: the pod fits on a.
              -    disk: sdd # fast
              +    disk: ssd # fast
            fix: Label a with `disk=sdd`. Tried: the pod fits on a.
              $ kubectl label node a disk=sdd --overwrite
            fix: Turn `nodeSelector` into a preference. Tried: the pod fits on a.
              -  nodeSelector:
              -    disk: sdd # fast
              +  affinity:
              +    nodeAffinity:
              +      preferredDuringSchedulingIgnoredDuringExecution:
              +      - preference:
              +          matchExpressions:
              +          - key: disk
              +            operator: In
              +            values:
              +            - sdd
              +        weight: 100
        "#]],
    );
}

#[test]
fn a_typo_in_a_key_of_a_pod_that_is_not_in_a_file() {
    let term = "{matchExpressions: [{key: dsik, operator: In, values: [ssd]}]}";
    let spec = format!(
        "  affinity: {{nodeAffinity: {{{}: {{nodeSelectorTerms: [{term}]}}}}}}\n",
        manifest::REQUIRED
    );
    check(
        &apply(&pod(&spec)),
        None,
        None,
        expect![[r#"
            a [no `dsik` label; needs `ssd`] Node affinity requires `dsik=ssd`. Here: no `dsik` label.
            b [no `dsik` label; needs `ssd`] Node affinity requires `dsik=ssd`. Here: no `dsik` label.
            c [has the taint `gpu=yes:NoSchedule`; needs a toleration] The pod doesn't tolerate the taint `gpu=yes:NoSchedule`.
            c [no `dsik` label; needs `ssd`] Node affinity requires `dsik=ssd`. Here: no `dsik` label.
            warning: No node has the label `dsik`. Did you mean `disk`?
            fix: Change `dsik` to `disk`. This deletes the pod `app` and creates it again. Tried: the pod fits on a.
              $ kubectl patch pod app --type=json -p '[{"op":"replace","path":"/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/0/matchExpressions/0/key","value":"disk"}]' --dry-run=client -o yaml | kubectl replace --force -f -
            fix: Label a with `dsik=ssd`. Tried: the pod fits on a.
              $ kubectl label node a dsik=ssd
            fix: Make the required `nodeAffinity` preferred. This deletes the pod `app` and creates it again. Tried: the pod fits on a.
              $ kubectl patch pod app --type=json -p '[{"op":"remove","path":"/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution"},{"op":"add","path":"/spec/affinity/nodeAffinity/preferredDuringSchedulingIgnoredDuringExecution","value":[{"preference":{"matchExpressions":[{"key":"dsik","operator":"In","values":["ssd"]}]},"weight":100}]}]' --dry-run=client -o yaml | kubectl replace --force -f -
        "#]],
    );
}

#[test]
fn why_not_on_the_tainted_node() {
    check(
        "",
        Some(&pod("")),
        Some("c"),
        expect![[r#"
            c [has the taint `gpu=yes:NoSchedule`; needs a toleration] The pod doesn't tolerate the taint `gpu=yes:NoSchedule`.
            fix: Tolerate `gpu=yes:NoSchedule`. Tried: the pod fits on c.
              +  tolerations:
              +  - effect: NoSchedule
              +    key: gpu
              +    value: "yes"
            fix: Remove the taint `gpu=yes:NoSchedule` from c. Tried: the pod fits on c.
              $ kubectl taint node c gpu=yes:NoSchedule-
        "#]],
    );
    check(
        &apply(&pod("")),
        None,
        Some("c"),
        expect![[r#"
            c [has the taint `gpu=yes:NoSchedule`; needs a toleration] The pod doesn't tolerate the taint `gpu=yes:NoSchedule`.
            fix: Tolerate `gpu=yes:NoSchedule`. Tried: the pod fits on c.
              $ kubectl patch pod app --type=json -p '[{"op":"add","path":"/spec/tolerations/2","value":{"effect":"NoSchedule","key":"gpu","value":"yes"}}]'
            fix: Remove the taint `gpu=yes:NoSchedule` from c. Tried: the pod fits on c.
              $ kubectl taint node c gpu=yes:NoSchedule-
        "#]],
    );
}

#[test]
fn a_limit_that_became_too_large_a_request() {
    check(
        "",
        Some(&pod("    resources: {limits: {cpu: 6}}\n")),
        None,
        expect![[r#"
            a [has 4 `cpu` in all; needs 6] The pod requests 6 `cpu`, and the whole node offers 4.
            b [has 4 `cpu` in all; needs 6] The pod requests 6 `cpu`, and the whole node offers 4.
            c [has the taint `gpu=yes:NoSchedule`; needs a toleration] The pod doesn't tolerate the taint `gpu=yes:NoSchedule`.
            c [has 4 `cpu` in all; needs 6] The pod requests 6 `cpu`, and the whole node offers 4.
            fix: Lower the `cpu` request to 4. Tried: the pod fits on a.
              -    resources: {limits: {cpu: 6}}
              +    resources: {"limits":{"cpu":6},"requests":{"cpu":"4"}}
        "#]],
    );
}

#[test]
fn a_rollout_stuck_on_its_own_anti_affinity() {
    let script = apply(&deployment(2, APART)) + "kubectl set image deployment/web c=j";
    check(
        &script,
        None,
        None,
        expect![[r#"
            a [`web-54865fdc54-plq2h` is in `zone=east`; must be apart from it] The pod's anti-affinity keeps it from `web-54865fdc54-plq2h`, which is in `zone=east`.
            a [`web-54865fdc54-plq2h` is in `zone=east`, and needs this pod to stay away] `web-54865fdc54-plq2h` is in `zone=east`, and its anti-affinity keeps this pod out.
            b [`web-54865fdc54-4s6rv` is in `zone=west`; must be apart from it] The pod's anti-affinity keeps it from `web-54865fdc54-4s6rv`, which is in `zone=west`.
            b [`web-54865fdc54-4s6rv` is in `zone=west`, and needs this pod to stay away] `web-54865fdc54-4s6rv` is in `zone=west`, and its anti-affinity keeps this pod out.
            c [has the taint `gpu=yes:NoSchedule`; needs a toleration] The pod doesn't tolerate the taint `gpu=yes:NoSchedule`.
            c ok: `zone=north` holds no pod that the anti-affinity avoids.
            fix: Set `maxSurge: 0` and `maxUnavailable: 1`, so that an old pod leaves first. Tried: the pod fits on b.
              $ kubectl patch deployment web --type=json -p '[{"op":"replace","path":"/spec/strategy/rollingUpdate/maxSurge","value":0},{"op":"replace","path":"/spec/strategy/rollingUpdate/maxUnavailable","value":1}]'
            fix: Tolerate `gpu=yes:NoSchedule`. Tried: the pod fits on c.
              $ kubectl patch deployment web --type=json -p '[{"op":"add","path":"/spec/template/spec/tolerations","value":[{"effect":"NoSchedule","key":"gpu","value":"yes"}]}]'
            fix: Remove the taint `gpu=yes:NoSchedule` from c. Tried: the pod fits on c.
              $ kubectl taint node c gpu=yes:NoSchedule-
        "#]],
    );
}

#[test]
fn a_tainted_node_that_counts_as_an_empty_zone() {
    let spread = "      topologySpreadConstraints:\n      - maxSkew: 1\n        topologyKey: zone\n        \
        whenUnsatisfiable: DoNotSchedule\n        labelSelector: {matchLabels: {app: web}}\n";
    check(
        "",
        Some(&deployment(4, spread)),
        None,
        expect![[r#"
            a [`zone=east` would have 2, the emptiest 0; needs a gap of 1 at most] Matching pods in `zone=east` would number 2, against 0 in the emptiest domain. `maxSkew` allows a gap of 1.
            b [`zone=west` would have 2, the emptiest 0; needs a gap of 1 at most] Matching pods in `zone=west` would number 2, against 0 in the emptiest domain. `maxSkew` allows a gap of 1.
            c [has the taint `gpu=yes:NoSchedule`; needs a toleration] The pod doesn't tolerate the taint `gpu=yes:NoSchedule`.
            c ok: Matching pods in `zone=north` would number 1, against 0 in the emptiest domain. That is within a `maxSkew` of 1.
            fix: Set `nodeTaintsPolicy: Honor`, so that tainted nodes don't count as empty domains. Tried: the pod fits on a.
              +        nodeTaintsPolicy: Honor
            fix: Tolerate `gpu=yes:NoSchedule`. Tried: the pod fits on c.
              +      tolerations:
              +      - effect: NoSchedule
              +        key: gpu
              +        value: "yes"
            fix: Set `whenUnsatisfiable: ScheduleAnyway`. Tried: the pod fits on a.
              -        whenUnsatisfiable: DoNotSchedule
              +        whenUnsatisfiable: ScheduleAnyway
            fix: Remove the taint `gpu=yes:NoSchedule` from c. Tried: the pod fits on c.
              $ kubectl taint node c gpu=yes:NoSchedule-
            fix: Scale down to 2 replicas. Tried: no replica is left Pending.
              -  replicas: 4
              +  replicas: 2
        "#]],
    );
}

#[test]
fn a_companion_in_another_namespace() {
    let spec = APART.replace("Anti", "").replace("\n    ", "\n").replacen("    ", "", 1);
    check(
        "kubectl run db -n kube-system --image=i -l app=web",
        Some(&pod(&spec)),
        None,
        expect![[r#"
            a [no matching pod in `zone=east`; needs one with `app=web`, in the namespace `default`] Pod affinity asks for a pod matching `app=web` in the namespace `default`, and finds none that counts in `zone=east`.
            b [no matching pod in `zone=west`; needs one with `app=web`, in the namespace `default`] Pod affinity asks for a pod matching `app=web` in the namespace `default`, and finds none that counts in `zone=west`.
            c [has the taint `gpu=yes:NoSchedule`; needs a toleration] The pod doesn't tolerate the taint `gpu=yes:NoSchedule`.
            c [no matching pod in `zone=north`; needs one with `app=web`, in the namespace `default`] Pod affinity asks for a pod matching `app=web` in the namespace `default`, and finds none that counts in `zone=north`.
            warning: This term finds no pod on any node. It reads pods' labels, not nodes', and only in this pod's namespace unless the term names others.
            fix: Add an empty `namespaceSelector`, to look in every namespace. Tried: the pod fits on a.
              +        namespaceSelector: {}
            fix: Make the required `podAffinity` preferred. Tried: the pod fits on b.
              -      requiredDuringSchedulingIgnoredDuringExecution:
              -      - topologyKey: zone
              -        labelSelector: {matchLabels: {app: web}}
              +      preferredDuringSchedulingIgnoredDuringExecution:
              +      - podAffinityTerm:
              +          labelSelector:
              +            matchLabels:
              +              app: web
              +          topologyKey: zone
              +        weight: 100
        "#]],
    );
}

#[test]
fn a_preference_that_is_outweighed() {
    let term = |key, values| {
        format!("{{weight: 100, preference: {{matchExpressions: [{{key: {key}, {values}}}]}}}}")
    };
    let terms = [term("disk", "operator: In, values: [ssd]"), term("zone", "operator: Exists")].join(", ");
    let spec = format!("  affinity: {{nodeAffinity: {{{}: [{terms}]}}}}\n", manifest::PREFERRED);
    check(
        "kubectl taint node a flaky:PreferNoSchedule",
        Some(&pod(&spec)),
        None,
        expect![[r#"
            a +100 `disk=ssd`
            a +100 `zone` Exists
            b +100 `zone` Exists
            c [has the taint `gpu=yes:NoSchedule`; needs a toleration] The pod doesn't tolerate the taint `gpu=yes:NoSchedule`.
            c +100 `zone` Exists
            The preferences favour a, but `TaintToleration` (fewer untolerated `PreferNoSchedule` taints) gives b 300 more points, and b wins by 200.
            warning: Every allowed node meets this preference, so it favours none of them. A node preference doesn't spread pods over the nodes that meet it.
        "#]],
    );
}

#[test]
fn valid_rules_that_cannot_be_meant() {
    let both = "{matchExpressions: [{key: zone, operator: In, values: [east]}, {key: zone, operator: In, values: [west]}]}";
    let many = "{matchExpressions: [{key: cores, operator: Gt, values: [many]}]}";
    let any = "{matchExpressions: [{key: zone, operator: Exists}]}";
    let spec = format!(
        "  affinity: {{nodeAffinity: {{{}: {{nodeSelectorTerms: [{both}, {{}}, {many}, {any}]}}}}}}\n  \
         tolerations:\n  - key: gpu\n  - operator: Exists\n  \
         topologySpreadConstraints: [{{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: ScheduleAnyway}}]\n",
        manifest::REQUIRED
    );
    check(
        "",
        Some(&pod(&spec)),
        None,
        expect![[r#"
            c ok: The pod tolerates the taint `gpu=yes:NoSchedule`.
            warning: This term can never match a node: no value of `zone` meets all that is asked of it. Expressions in one term must all hold, and so must `nodeSelector`. For "either", list several values or write two terms.
            warning: This term is empty, and an empty term matches no node. Give it `matchExpressions`, or remove it.
            warning: `Gt` and `Lt` compare integers, and `many` isn't one. As a requirement it matches no node. As a preference it stops the scheduler with an error, once there are two nodes to score.
            warning: No node has the label `topology.kubernetes.io/zone`. Did you mean `zone`?
            warning: This constraint doesn't count the pod itself, so it won't spread its replicas. Give it a `labelSelector` that matches the pod's own labels.
            warning: For now, no node has a taint that the toleration for `gpu` matches. The key, the value and the effect must all agree. Taints are not labels.
            warning: This dash starts a second toleration, which has no key and so tolerates taints of every key. Remove the dash to join it to the key above.
        "#]],
    );
}

#[test]
fn an_anchor_does_not_defeat_a_fix() {
    let file = pod("  nodeSelector: *wanted\n")
        .replace("  name: app\n", "  name: app\n  labels: &wanted {disk: sdd}\n");
    check(
        "",
        Some(&file),
        None,
        expect![[r#"
            a [`disk` is `ssd`; needs `sdd`] `nodeSelector` asks for `disk=sdd`. Here: `disk` is `ssd`.
            b [`disk` is `hdd`; needs `sdd`] `nodeSelector` asks for `disk=sdd`. Here: `disk` is `hdd`.
            c [has the taint `gpu=yes:NoSchedule`; needs a toleration] The pod doesn't tolerate the taint `gpu=yes:NoSchedule`.
            c [no `disk` label; needs `sdd`] `nodeSelector` asks for `disk=sdd`. Here: no `disk` label.
            warning: No node matches `disk=sdd`. Did you mean `ssd`?
            fix: Change `sdd` to `ssd`. Tried: the pod fits on a.
              -  labels: &wanted {disk: sdd}
              -  - name: c
              -    image: i # keep
              -  nodeSelector: *wanted
              +  labels:
              +    disk: sdd
              +  - image: i
              +    name: c
              +  nodeSelector:
              +    disk: ssd
            fix: Label a with `disk=sdd`. Tried: the pod fits on a.
              $ kubectl label node a disk=sdd --overwrite
            fix: Turn `nodeSelector` into a preference. Tried: the pod fits on a.
              -  nodeSelector: *wanted
              +  affinity:
              +    nodeAffinity:
              +      preferredDuringSchedulingIgnoredDuringExecution:
              +      - preference:
              +          matchExpressions:
              +          - key: disk
              +            operator: In
              +            values:
              +            - sdd
              +        weight: 100
        "#]],
    );
}

#[test]
fn rules_about_pods_that_hold() {
    let term = |key, app| format!("{{topologyKey: {key}, labelSelector: {{matchLabels: {{app: {app}}}}}}}");
    let spec = format!(
        "  affinity: {{podAffinity: {{{0}: [{1}]}}, podAntiAffinity: {{{0}: [{2}]}}}}\n",
        manifest::REQUIRED,
        term("zone", "db"),
        term("disk", "web"),
    );
    check(
        "kubectl run db --image=i -l app=db",
        Some(&pod(&spec)),
        None,
        expect![[r#"
            a ok: `zone=east` holds `db`, which the pod's affinity asks for.
            a ok: `disk=ssd` holds no pod that the anti-affinity avoids.
            b [no matching pod in `zone=west`; needs one with `app=db`] Pod affinity asks for a pod matching `app=db`, and finds none that counts in `zone=west`.
            b ok: `disk=hdd` holds no pod that the anti-affinity avoids.
            c [has the taint `gpu=yes:NoSchedule`; needs a toleration] The pod doesn't tolerate the taint `gpu=yes:NoSchedule`.
            c [no matching pod in `zone=north`; needs one with `app=db`] Pod affinity asks for a pod matching `app=db`, and finds none that counts in `zone=north`.
            c ok: The node has no `disk` label, so it is in no domain and anti-affinity can't rule it out.
            warning: This term finds no pod on any node. It reads pods' labels, not nodes', and only in this pod's namespace unless the term names others.
        "#]],
    );
}

#[test]
fn a_pod_with_endless_rules_is_not_reviewed_and_gets_few_warnings() {
    let nodes = "for i in {1..300}; do kubectl create -f - <<< \"{apiVersion: v1, kind: Node, metadata: {name: n$i}}\"; done";
    let session = cluster(nodes);
    let review = |spec: String| {
        let preview = preview(session.shell(), &pod(&spec));
        let (snapshot, pod) = (session.cluster().snapshot(), &preview.cluster.pods().next().unwrap().pod);
        advice::review(snapshot, snapshot, pod)
            .map(|review| (review.trace.nodes.len(), review.warnings.len()))
    };
    let required = |rules: String| {
        format!(
            "  affinity: {{nodeAffinity: {{{}: {{nodeSelectorTerms: [{{matchExpressions: [{rules}]}}]}}}}}}",
            manifest::REQUIRED
        )
    };
    assert_eq!(review(required("{key: b, operator: Exists},".repeat(30))), Some((303, 20)));
    assert_eq!(
        review(format!("  tolerations: [{}]", "{key: b, operator: Exists},".repeat(3000))),
        Some((303, 20))
    );
    assert_eq!(review(required("{key: b, operator: Exists},".repeat(3000))), None);
    assert_eq!(review(required(format!("{{key: b, operator: In, values: [{}]}}", "x,".repeat(9000)))), None);
}

const CLASSES: &str = "\
apiVersion: storage.k8s.io/v1\nkind: StorageClass\nmetadata: {name: local}\nprovisioner: kubernetes.io/no-provisioner\n\
volumeBindingMode: WaitForFirstConsumer\n---\n\
apiVersion: storage.k8s.io/v1\nkind: StorageClass\nmetadata: {name: standard}\nprovisioner: disk.example.com\n\
volumeBindingMode: WaitForFirstConsumer\n";
const MOUNT: &str = "  volumes:\n  - name: v\n    persistentVolumeClaim: {claimName: data}\n";

fn claim(name: &str, class: &str, size: &str) -> String {
    format!(
        "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata:\n  name: {name}\nspec:\n  storageClassName: {class}\n  \
         accessModes: [ReadWriteOnce]\n  resources:\n    requests:\n      storage: {size}\n"
    )
}

fn volume(class: &str, zone: &str) -> String {
    format!(
        "apiVersion: v1\nkind: PersistentVolume\nmetadata: {{name: disk}}\nspec:\n  storageClassName: {class}\n  \
         accessModes: [ReadWriteOnce]\n  capacity: {{storage: 5Gi}}\n  local: {{path: /d}}\n  nodeAffinity:\n    required:\n      \
         nodeSelectorTerms: [{{matchExpressions: [{{key: zone, operator: In, values: [{zone}]}}]}}]\n"
    )
}

#[test]
fn a_claim_that_is_misspelt() {
    let script = apply(CLASSES) + &apply(&claim("date", "standard", "1Gi"));
    check(
        &script,
        Some(&pod(MOUNT)),
        None,
        expect![[r#"
            a [the claim `data` was not found] The pod mounts the claim `data`, which was not found in its namespace.
            b [the claim `data` was not found] The pod mounts the claim `data`, which was not found in its namespace.
            c [the claim `data` was not found] The pod mounts the claim `data`, which was not found in its namespace.
            c [has the taint `gpu=yes:NoSchedule`; needs a toleration] The pod doesn't tolerate the taint `gpu=yes:NoSchedule`.
            fix: Change `data` to `date`. Tried: the pod fits on a.
              -    persistentVolumeClaim: {claimName: data}
              +    persistentVolumeClaim: {claimName: date}
            fix: Create the claim `data`, for example with 1Gi of the class `standard`. Tried: the pod fits on a.
              $ kubectl create -f - <<'EOF'
            apiVersion: v1
            kind: PersistentVolumeClaim
            metadata:
              name: data
              namespace: default
            spec:
              accessModes:
              - ReadWriteOnce
              resources:
                requests:
                  storage: 1Gi
              storageClassName: standard
            EOF
        "#]],
    );
}

#[test]
fn a_class_that_is_misspelt_is_mended_in_the_file_or_else_by_a_command() {
    let objects = format!("{}---\n{}", claim("data", "standrd", "1Gi"), pod(MOUNT));
    check(
        &apply(CLASSES),
        Some(&objects),
        None,
        expect![[r#"
            a [the claim `data` is not bound; no class `standrd`] The claim `data` is not bound. It asks for the storage class `standrd`, which was not found. No existing volume is left for it.
            b [the claim `data` is not bound; no class `standrd`] The claim `data` is not bound. It asks for the storage class `standrd`, which was not found. No existing volume is left for it.
            c [the claim `data` is not bound; no class `standrd`] The claim `data` is not bound. It asks for the storage class `standrd`, which was not found. No existing volume is left for it.
            c [has the taint `gpu=yes:NoSchedule`; needs a toleration] The pod doesn't tolerate the taint `gpu=yes:NoSchedule`.
            fix: Set `storageClassName: standard` in the claim `data`. Tried: the pod fits on a.
              -  storageClassName: standrd
              +  storageClassName: standard
        "#]],
    );
    check(
        &(apply(CLASSES) + &apply(&objects)),
        None,
        None,
        expect![[r#"
            a [the claim `data` is not bound; no class `standrd`] The claim `data` is not bound. It asks for the storage class `standrd`, which was not found. No existing volume is left for it.
            b [the claim `data` is not bound; no class `standrd`] The claim `data` is not bound. It asks for the storage class `standrd`, which was not found. No existing volume is left for it.
            c [the claim `data` is not bound; no class `standrd`] The claim `data` is not bound. It asks for the storage class `standrd`, which was not found. No existing volume is left for it.
            c [has the taint `gpu=yes:NoSchedule`; needs a toleration] The pod doesn't tolerate the taint `gpu=yes:NoSchedule`.
            fix: Set `storageClassName: standard` in the claim `data`. This deletes the claim, which has no volume yet, and creates it again. Tried: the pod fits on a.
              $ kubectl patch persistentvolumeclaim data --type=json -p '[{"op":"replace","path":"/spec/storageClassName","value":"standard"}]' --dry-run=client -o yaml | kubectl replace --force -f -
        "#]],
    );
}

#[test]
fn a_local_volume_that_is_too_small() {
    let objects = format!("{}---\n{}", claim("data", "local", "10Gi"), pod(MOUNT));
    check(
        &(apply(CLASSES) + &apply(&volume("local", "east"))),
        Some(&objects),
        None,
        expect![[r#"
        a [no volume here fits `data`. `disk` holds 5Gi, and the claim asks for 10Gi.] No volume that this node can reach fits the claim `data`, and its class `local` makes none. `disk` holds 5Gi, and the claim asks for 10Gi.
        b [no volume here for `data`; needs a free one] This node can reach no volume that is left for the claim `data`, and its class `local` makes none.
        c [has the taint `gpu=yes:NoSchedule`; needs a toleration] The pod doesn't tolerate the taint `gpu=yes:NoSchedule`.
        c [no volume here for `data`; needs a free one] This node can reach no volume that is left for the claim `data`, and its class `local` makes none.
        fix: Set `storage: 5Gi` in the claim `data`. Tried: the pod fits on a.
          -      storage: 10Gi
          +      storage: 5Gi
        fix: Set `storageClassName: standard` in the claim `data`. Tried: the pod fits on a.
          -  storageClassName: local
          +  storageClassName: standard
    "#]],
    );
}

#[test]
fn a_disk_in_a_zone_with_no_node_is_never_reached_by_relabelling() {
    let script = apply(&volume("by-hand", "south")) + &apply(&claim("data", "by-hand", "1Gi"));
    check(
        &script,
        Some(&pod(MOUNT)),
        None,
        expect![[r#"
        a [can't reach the disk of `data`: `zone` is `east`; needs `south`] The volume of the claim `data` can be reached only from a node with `zone=south`. Here: `zone` is `east`.
        b [can't reach the disk of `data`: `zone` is `west`; needs `south`] The volume of the claim `data` can be reached only from a node with `zone=south`. Here: `zone` is `west`.
        c [has the taint `gpu=yes:NoSchedule`; needs a toleration] The pod doesn't tolerate the taint `gpu=yes:NoSchedule`.
        c [can't reach the disk of `data`: `zone` is `north`; needs `south`] The volume of the claim `data` can be reached only from a node with `zone=south`. Here: `zone` is `north`.
        fix: Add a node like a where the disk is, with `zone=south`. A real cluster needs a new machine for this, not just a Node object. Tried: the pod fits on a2.
          $ kubectl create -f - <<'EOF'
        apiVersion: v1
        kind: Node
        metadata:
          labels:
            disk: ssd
            kubernetes.io/hostname: a2
            zone: south
          name: a2
        status:
          allocatable:
            cpu: "4"
            memory: 8Gi
            pods: "110"
          capacity:
            cpu: "4"
            memory: 8Gi
            pods: "110"
        EOF
    "#]],
    );
}

#[test]
fn a_volume_that_its_old_claim_has_released() {
    let (volume, claim) = (apply(&volume("by-hand", "east")), apply(&claim("data", "by-hand", "1Gi")));
    check(
        &format!("{volume}{claim}kubectl delete pvc data\n{claim}"),
        Some(&pod(MOUNT)),
        None,
        expect![[r#"
            a [the claim `data` is not bound; no class `by-hand`] The claim `data` is not bound. It asks for the storage class `by-hand`, which was not found. `disk` is still kept for an earlier claim of the same name.
            b [the claim `data` is not bound; no class `by-hand`] The claim `data` is not bound. It asks for the storage class `by-hand`, which was not found. `disk` is still kept for an earlier claim of the same name.
            c [the claim `data` is not bound; no class `by-hand`] The claim `data` is not bound. It asks for the storage class `by-hand`, which was not found. `disk` is still kept for an earlier claim of the same name.
            c [has the taint `gpu=yes:NoSchedule`; needs a toleration] The pod doesn't tolerate the taint `gpu=yes:NoSchedule`.
            fix: Remove `claimRef` from the volume `disk`, whose claim is gone. The volume still holds the data of its earlier claim. Tried: the pod fits on a.
              $ kubectl patch pv disk -p '{"spec":{"claimRef":null}}'
        "#]],
    );
}

#[test]
fn a_rule_that_only_the_profile_has() {
    let script = "kube-scheduler --config /dev/stdin <<EOF\napiVersion: kubescheduler.config.k8s.io/v1\n\
        kind: KubeSchedulerConfiguration\nprofiles:\n- pluginConfig:\n  - name: NodeAffinity\n    args:\n      addedAffinity:\n        \
        requiredDuringSchedulingIgnoredDuringExecution:\n          \
        nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: [nvme]}]}]\nEOF\n";
    check(
        script,
        Some(&pod("")),
        None,
        expect![[r#"
        a [the scheduler's own rule: `disk` is `ssd`; needs `nvme`] The scheduler profile `default-scheduler` requires `disk=nvme` for all of its pods. Here: `disk` is `ssd`.
        b [the scheduler's own rule: `disk` is `hdd`; needs `nvme`] The scheduler profile `default-scheduler` requires `disk=nvme` for all of its pods. Here: `disk` is `hdd`.
        c [has the taint `gpu=yes:NoSchedule`; needs a toleration] The pod doesn't tolerate the taint `gpu=yes:NoSchedule`.
        c [the scheduler's own rule: no `disk` label; needs `nvme`] The scheduler profile `default-scheduler` requires `disk=nvme` for all of its pods. Here: no `disk` label.
        fix: Label a with `disk=nvme`. Tried: the pod fits on a.
          $ kubectl label node a disk=nvme --overwrite
        fix: Tolerate `gpu=yes:NoSchedule`. Label c with `disk=nvme`. Tried: the pod fits on c.
          $ kubectl label node c disk=nvme
          +  tolerations:
          +  - effect: NoSchedule
          +    key: gpu
          +    value: "yes"
        fix: Remove the taint `gpu=yes:NoSchedule` from c. Label c with `disk=nvme`. Tried: the pod fits on c.
          $ kubectl taint node c gpu=yes:NoSchedule-
          $ kubectl label node c disk=nvme
    "#]],
    );
}
