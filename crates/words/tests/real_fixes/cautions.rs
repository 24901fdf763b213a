//! What a fix must own up to: the harm that it may do, and what its trial lacked.

use advice::{Caution, Fix, Lack, Remedy};
use expect_test::expect;
use futures_lite::future::block_on;
use kubectl::Shell;
use words::Words;

use crate::{
    EVERYTHING, PODS, advised, apply, asking, check, dumped, real, run, sample, stuck, told, workload,
};

const BAD_DAY: &str = "bad-day.whole-dump.yaml";

/// Those of the first stuck pod or workload whose name starts so.
fn found(shell: &Shell, name: &str) -> Vec<Fix> {
    let key = stuck(&shell.cluster).into_iter().find(|key| key.name.starts_with(name)).unwrap();
    let fixes = [block_on(advice::fixes(shell, &key, None, None))];
    told(&fixes);
    fixes[0].found.clone()
}

fn moves(fix: &Fix) -> bool {
    matches!(fix.remedies[..], [Remedy::MoveOff { .. }])
}

/// `db` needs all of `a`, where `web` has one of its pods.
fn web_in_the_way(replicas: usize) -> Shell {
    let pinned = format!("nodeSelector: {{kubernetes.io/hostname: a}}, {}", asking("4"));
    let script = [
        "kubectl cordon b\n",
        &workload("Deployment", "web", "", &asking("2")),
        &format!("kubectl uncordon b\nkubectl scale deployment web --replicas={replicas}\n"),
        &workload("Deployment", "db", "", &pinned),
    ];
    real(&["a", "b"], &script.concat())
}

#[test]
fn the_only_ready_pod_of_a_workload_is_not_moved() {
    let fixes = found(&dumped(&web_in_the_way(1), PODS), "db");
    assert!(!fixes.iter().any(moves));
    expect![[r##"
        # In the trial this evicted default/web-57ffb996cc-6489g, whose replacement found a node
        # The eviction leaves deployment/web with no ready pod, at least for a while
        # The input has no PodDisruptionBudgets, so none was checked. List them first with kubectl get pdb -A
        kubectl create priorityclass db-priority --value=1000
        kubectl patch deployment db -n default -p '{"spec":{"template":{"spec":{"priorityClassName":"db-priority"}}}}'"##]].assert_eq(&Words::builtin("en").fix_script(fixes.last().unwrap()));
}

#[test]
fn budgets_that_the_input_may_lack_are_said_to_be_unchecked() {
    for (kinds, is_said) in [(PODS.to_owned(), true), (format!("{EVERYTHING},namespaces,services"), false)] {
        let mut cluster = web_in_the_way(2);
        run(
            &mut cluster,
            &apply("apiVersion: v1\nkind: Service\nmetadata: {name: s}\nspec: {ports: [{port: 80}]}"),
        );
        let fixes = found(&dumped(&cluster, &kinds), "db");
        let moving = fixes.iter().find(|fix| moves(fix)).unwrap();
        assert_eq!(moving.cautions.contains(&Caution::BudgetsUnchecked), is_said);
    }
}

#[test]
fn a_job_with_a_finished_pod_is_not_made_again() {
    let job = "apiVersion: batch/v1\nkind: Job\nmetadata: {name: work}\nspec: {completions: 2, template: {spec: \
        {restartPolicy: Never, nodeSelector: {disk: ssd}, containers: [{name: app, image: i}]}}}";
    let mut cluster =
        real(&["a"], &format!("kubectl label node a disk=ssd\n{}kubectl label node a disk-", apply(job)));
    let first = cluster.cluster.pods().next().unwrap().key.name.clone();
    run(
        &mut cluster,
        &format!(
            r#"kubectl patch pod {first} --subresource=status -p '{{"status":{{"phase":"Succeeded"}}}}'"#
        ),
    );
    let remaking = |cluster: &Shell, kinds| {
        let fixes = found(&dumped(cluster, kinds), "work");
        assert!(!fixes.is_empty());
        fixes.into_iter().find(|fix| fix.commands.concat().contains("replace --force"))
    };
    assert_eq!(remaking(&cluster, PODS), None);
    run(&mut cluster, &format!("kubectl delete pod {first}"));
    assert_eq!(remaking(&cluster, EVERYTHING), None);
    assert!(remaking(&cluster, PODS).unwrap().cautions.contains(&Caution::RepeatsWork));
}

#[test]
fn a_typo_is_respelt_and_a_paused_deployment_resumed() {
    let web = workload("Deployment", "web", "", "nodeSelector: {kubernetes.io/os: Linux}");
    let cluster = real(
        &["a"],
        &(web + "kubectl rollout pause deployment web\nkubectl label node a kubernetes.io/os=linux"),
    );
    check(
        &cluster,
        EVERYTHING,
        expect![[r#"
        fix: Change `Linux` to `linux`. The Deployment is paused, and this resumes it, which also rolls out any other change made since the pause
          Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
          $ kubectl patch deployment web -n default -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/os":"linux"}}}}}'
          $ kubectl rollout resume deployment web -n default
    "#]],
    );
    assert!(told(&advised(&dumped(&cluster, PODS))).contains("If the real one is paused"));
}

#[test]
fn a_trial_says_what_it_lacked() {
    let lacked = |shell: &Shell| advised(shell)[0].found[0].lacked.clone();
    assert_eq!(lacked(&sample(BAD_DAY)), []);
    assert_eq!(lacked(&sample("pasted-describe.paste.txt")), [Lack::NeighbourDetails, Lack::OwnAffinity]);
    let alone = real(&["a"], &workload("Deployment", "web", "", "nodeSelector: {disk: ssd}"));
    let told = told(&advised(&dumped(&alone, PODS)));
    assert!(told.contains("Tried: the pod fits on a. The input may lack other pods"), "{told}");
}

#[test]
fn fixes_that_weaken_a_workload_say_so_and_come_last() {
    let words = Words::builtin("en");
    let texts =
        found(&sample(BAD_DAY), "apart").iter().map(|fix| words.fix(fix).text + "\n").collect::<String>();
    expect![[r#"
        Uncordon c1. First find out why it was cordoned
        Add a node like a1
        Scale down to 2 replicas
        Tolerate `gpu=true:NoSchedule`. Set `maxSurge: 0` and `maxUnavailable: 2`, so that an old pod leaves first. This restarts 2 running pods. During the rollout, running replicas may drop to 1 of 3, whatever a PodDisruptionBudget says. The taint keeps the node for certain pods, so first check that this is one of them. The new strategy stays for later rollouts, until you set it back
        Make the required `podAntiAffinity` preferred. Set `maxSurge: 0` and `maxUnavailable: 2`, so that an old pod leaves first. This restarts 2 running pods. During the rollout, running replicas may drop to 1 of 3, whatever a PodDisruptionBudget says. In the trial all 3 placed replicas ended up on a1, so they would fail together. The new strategy stays for later rollouts, until you set it back
    "#]].assert_eq(&texts);
}

#[test]
fn other_pods_that_a_fix_places_are_counted() {
    let shell = sample(BAD_DAY);
    let uncordon = &found(&shell, "nightly")[0];
    let mut after = shell.clone();
    run(&mut after, &uncordon.commands.join("\n"));
    let pending = |shell: &Shell| shell.cluster.pods().filter(|pod| pod.node.is_none()).count();
    assert_eq!((uncordon.also_placed, pending(&shell) - pending(&after)), (4, 5));
}

#[test]
fn a_script_warns_only_of_harm() {
    let fixes = found(&sample("three-zones-with-volumes.yaml"), "postgres");
    expect![[r##"
        # This restarts 2 running pods
        kubectl patch statefulset postgres -n data -p '{"spec":{"template":{"spec":{"containers":[{"name":"postgres","resources":{"requests":{"memory":"10Gi"}}}]}}}}'
        kubectl delete pod postgres-2 -n data"##]].assert_eq(&Words::builtin("en").fix_script(&fixes[1]));
}

#[test]
fn a_gate_is_removed_with_whatever_it_hides() {
    let held = apply(&format!(
        "apiVersion: v1\nkind: Pod\nmetadata: {{name: held}}\nspec: {{schedulingGates: [{{name: a.io/x}}, {{name: a.io/y}}], {}}}",
        asking("1")
    ));
    check(
        &real(&["a"], &held),
        PODS,
        expect![[r#"
        fix: Remove the pod's scheduling gates `a.io/x`, `a.io/y`. Whoever set a gate may be waiting for something, and a gate can't be put back, so ask first
          Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
          $ kubectl patch pod held -n default -p '{"spec":{"schedulingGates":null}}'
    "#]],
    );
    check(
        &real(&["a"], &format!("kubectl cordon a\n{held}")),
        PODS,
        expect![[r#"
        fix: Remove the pod's scheduling gates `a.io/x`, `a.io/y`. Uncordon a. Whoever set a gate may be waiting for something, and a gate can't be put back, so ask first. First find out why it was cordoned
          Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
          $ kubectl patch pod held -n default -p '{"spec":{"schedulingGates":null}}'
          $ kubectl uncordon a
    "#]],
    );
}
