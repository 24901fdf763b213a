use manifest::{Node, Vocabulary, complete, parse_taint};

use crate::pod;

const TERM: &str = "affinity:\n  nodeAffinity:\n    requiredDuringSchedulingIgnoredDuringExecution:\n      \
    nodeSelectorTerms:\n      - matchExpressions:\n        - ";

/// What could be inserted at the `‸`, and the text that it would replace.
fn offered(marked: &str) -> (Vec<String>, String) {
    let mut known = Vocabulary::default();
    for (name, zone, gpu) in [("node1", "east", "yes"), ("node2", "west", "no")] {
        let labels = [("zone".into(), zone.into()), ("gpu".into(), gpu.into())].into();
        let taints = vec![parse_taint("team=blue:NoSchedule").unwrap()];
        known.add_node(&Node { name: name.into(), labels, taints, ..Node::default() });
    }
    let text = marked.replace('‸', "");
    let found = complete(&text, marked.find('‸').unwrap(), &known);
    (found.items.into_iter().map(|item| item.insert).collect(), text[found.start..found.end].into())
}

#[track_caller]
fn check(spec: &str, expected: &[&str]) {
    assert_eq!(offered(&pod(spec)).0, expected);
}

#[test]
fn fields_that_are_not_there_yet() {
    check("affinity:\n  podAffinity: {}\n  ‸", &["nodeAffinity:\n      ", "podAntiAffinity:\n      "]);
    check(&format!("{TERM}key: zone\n          ‸"), &["operator: ", "values: "]);
    check(&format!("{TERM}{{key: zone, op‸"), &["operator: ", "values: "]);
    check(&format!("{TERM}k‸y: zone"), &["key", "operator", "values"]);
    assert_eq!(offered(&pod("tolerations:\n‸")).0[0], "nodeSelector:\n    ");
    assert_eq!(offered(&pod("tolerations:\n  ‸")).0[0], "- key: ");
    assert_eq!(offered("‸").0[..2], ["apiVersion: ", "kind: "]);
}

#[test]
fn storage_and_quotas() {
    let of = |kind: &str, rest: &str| offered(&format!("kind: {kind}\n{rest}")).0;
    assert_eq!(of("StorageClass", "volumeBindingMode: ‸"), ["Immediate", "WaitForFirstConsumer"]);
    assert_eq!(
        of("StorageClass", "allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [‸]}]}]"),
        ["east", "west"]
    );
    assert_eq!(of("PersistentVolumeClaim", "spec: {accessModes: [‸]}")[0], "ReadWriteOnce");
    assert_eq!(of("PersistentVolumeClaim", "spec: {resources: {requests: {‸}}}"), ["storage: "]);
    assert_eq!(of("ResourceQuota", "spec: {scopes: [‸]}")[0], "BestEffort");
    let known = Vocabulary { claims: ["data".into()].into(), ..Vocabulary::default() };
    let text = "kind: Pod\nspec: {volumes: [{persistentVolumeClaim: {claimName: }}]}";
    assert_eq!(complete(text, text.len() - 4, &known).items[0].insert, "data");
}

#[test]
fn operators_and_enumerations() {
    check(&format!("{TERM}operator: N‸"), &["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"]);
    check(&format!("{}operator: ‸", TERM.replace("Expressions", "Fields")), &["In", "NotIn"]);
    check("tolerations: [{effect: ‸}]", &["NoExecute", "NoSchedule", "PreferNoSchedule"]);
    assert_eq!(offered("apiVersion: ‸\nkind: Job").0, ["batch/v1"]);
}

#[test]
fn labels_and_taints_of_the_cluster() {
    check("nodeSelector:\n  zone: east\n  ‸", &["gpu: "]);
    check("nodeSelector:\n  gpu: ‸", &["\"no\"", "\"yes\""]);
    check("nodeSelector:\n  gpu: \"‸", &["no", "yes"]);
    check(&format!("{TERM}key: ‸"), &["gpu", "zone"]);
    check(&format!("{TERM}values: [east, ‸]\n          key: zone"), &["west"]);
    check(&format!("{TERM}key: zone\n          values: [‸"), &["east", "west"]);
    check(&format!("{TERM}key: zone\n          values: ‸"), &["[east]", "[west]"]);
    check(&format!("{TERM}key: zone\n          values:\n          - ‸"), &["east", "west"]);
    check("tolerations:\n- key: team\n  value: ‸", &["blue"]);
    check("topologySpreadConstraints:\n- labelSelector: {matchLabels: {rev: ‸}}", &["one"]);
}

#[test]
fn the_whole_word_is_replaced_whatever_surrounds_it() {
    let text = format!("broken: [\n---\n# 注释\n{}  : :\n", pod("nodeName: no‸de"));
    assert_eq!(offered(&text), (vec!["node1".into(), "node2".into()], "node".into()));
    check("# nodeName: ‸", &[]);
}
