//! What a real cluster has and a trial lacks, or the other way round: sidecars, a node's own pods, and pods that
//! only Podplace has placed.

use advice::{Fixes, Remedy, StorageRemedy};
use serde_json::{Value, json};

use crate::{EVERYTHING, PODS, advised, apply, asking, dumped, imported, real, run, told, workload};

/// The fixes for the first stuck workload, with each object of the dump changed.
fn advised_with(real: &kubectl::Shell, kinds: &str, change: impl Fn(&mut Value)) -> Fixes {
    let dump = run(&mut real.clone(), &format!("kubectl get {kinds} -A -o yaml"));
    let objects = manifest::parse(&dump).documents.into_iter().map(|mut document| {
        change(&mut document.value);
        format!("---\n{}\n", document.value)
    });
    advised(&imported(&objects.collect::<String>())).remove(0)
}

fn inject(name: &'static str, cpu: &'static str) -> impl Fn(&mut Value) {
    move |object| {
        if object["kind"] == "Pod" {
            let sidecar = json!({"name": name, "image": "i", "resources": {"requests": {"cpu": cpu}}});
            object["spec"]["containers"].as_array_mut().unwrap().push(sidecar);
        }
    }
}

fn offers(fixes: &Fixes, is_it: impl Fn(&Remedy) -> bool) -> bool {
    fixes.found.iter().any(|fix| fix.remedies.iter().any(&is_it))
}

#[test]
fn a_fix_leaves_room_for_the_sidecar_that_the_next_pod_will_get() {
    // An import drops `env`, and marks the template for it.
    for containers in [asking("3"), asking("3").replace("image: i", "image: i, env: [{name: A, value: b}]")] {
        let web = workload("Deployment", "web", "", &format!("{containers}, nodeSelector: {{disk: sdd}}"));
        let cluster = real(&["a"], &format!("kubectl label node a disk=ssd\n{web}"));
        let fixes = advised_with(&cluster, EVERYTHING, inject("proxy", "2"));
        let lowers =
            |remedy: &Remedy| matches!(remedy, Remedy::LowerRequestOf { to, .. } if to.millis() == 2000);
        assert!(!fixes.found.is_empty());
        assert!(fixes.found.iter().all(|fix| fix.remedies.iter().any(lowers)), "{}", told(&[fixes]));
    }
}

#[test]
fn a_stand_in_is_not_patched_for_a_sidecar_that_a_webhook_adds() {
    let cluster = real(&["a"], &workload("Deployment", "web", "replicas: 1", &asking("5")));
    for (name, is_patched) in [("istio-proxy", false), ("worker", true)] {
        let fixes = advised_with(&cluster, PODS, |object| {
            if object["kind"] == "Pod" {
                object["spec"]["containers"][0]["name"] = name.into();
            }
        });
        assert_eq!(offers(&fixes, |it| matches!(it, Remedy::LowerRequestOf { .. })), is_patched, "{name}");
    }
}

#[test]
fn a_new_node_needs_room_for_its_daemons() {
    for (cpu, fits) in [("3", true), ("3500m", false)] {
        let script =
            [workload("DaemonSet", "logs", "", &asking("1")), workload("Deployment", "a", "", &asking("1"))];
        let cluster = real(&["a"], &(script.concat() + &workload("Deployment", "web", "", &asking(cpu))));
        let fixes = advised(&dumped(&cluster, EVERYTHING)).remove(0);
        assert_eq!(offers(&fixes, |it| matches!(it, Remedy::AddNode { .. })), fits, "{cpu}");
    }
}

#[test]
fn a_pod_that_only_podplace_has_placed_takes_no_room_in_a_trial() {
    let script = [
        workload("Deployment", "base", "", &asking("1")),
        workload("Deployment", "train", "", &format!("{}, schedulerName: volcano", asking("2"))),
        workload("Deployment", "web", "", &asking("3500m")),
    ];
    let all = advised(&dumped(&real(&["a"], &script.concat()), EVERYTHING));
    let text = told(&all);
    assert!(text.contains("from 3500m to 3.") && !text.contains("train"), "{text}");
}

#[test]
fn a_job_is_made_again_though_the_dump_lacks_its_cron_job() {
    let job = apply(&format!(
        "apiVersion: batch/v1\nkind: Job\nmetadata: {{name: j}}\nspec: {{template: {{spec: {{restartPolicy: Never, {}}}}}}}",
        asking("5")
    ));
    let fixes = advised_with(&real(&["a"], &job), EVERYTHING, |object| {
        if object["kind"] == "Job" {
            object["metadata"]["ownerReferences"] = json!([{"apiVersion": "batch/v1", "kind": "CronJob", "name": "c", "uid": "u", "controller": true}]);
        }
    });
    assert!(offers(&fixes, |it| matches!(it, Remedy::LowerRequestOf { .. })), "{}", told(&[fixes]));
}

#[test]
fn a_class_that_serves_no_node_is_not_tried() {
    let class = |name: &str, more: &str| {
        apply(&format!(
            "apiVersion: storage.k8s.io/v1\nkind: StorageClass\nmetadata: {{name: {name}}}\n\
             provisioner: ebs.csi.aws.com\nvolumeBindingMode: WaitForFirstConsumer\n{more}"
        ))
    };
    let script = [
        class("afar", "allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [d]}]}]"),
        class("near", ""),
        workload("Deployment", "web", "", "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]"),
    ];
    let fixes = advised(&dumped(&real(&["a"], &script.concat()), EVERYTHING)).remove(0);
    let is_near = |it: &Remedy| matches!(it, Remedy::Storage(StorageRemedy::CreateClaim { class, .. }) if class == "near");
    assert!(offers(&fixes, is_near), "{}", told(&[fixes]));
}
