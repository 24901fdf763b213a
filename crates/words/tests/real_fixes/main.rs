//! Causes and fixes for imported clusters, whose commands will be run on real ones.
#![cfg(test)]

mod additions;
mod cautions;
mod commands;
mod dumps;
mod refused;
mod restraint;

use std::collections::BTreeSet;

use advice::Fixes;
use cluster::{Cluster, Key};
use expect_test::Expect;
use futures_lite::future::block_on;
use kubectl::{Files, Shell};
use scenario::{Importer, NodeSketch};
use words::Words;

const PODS: &str = "nodes,pods";
const EVERYTHING: &str = "nodes,pods,deployments,replicasets,statefulsets,daemonsets,jobs,controllerrevisions,pvc,pv,\
    storageclasses,pdb,quota,limitranges,priorityclasses,runtimeclasses";

fn imported(text: &str) -> Shell {
    let (mut importer, mut objects) = (Importer::default(), Vec::new());
    block_on(importer.import_each(text, &mut |entry| objects.push(entry.object))).unwrap();
    Shell::new(block_on(importer.into_cluster(objects)).unwrap(), Files::new())
}

fn sample(name: &str) -> Shell {
    let path = format!("{}/../../tests/dumps/{name}", env!("CARGO_MANIFEST_DIR"));
    imported(&std::fs::read_to_string(path).unwrap())
}

fn dumped(real: &Shell, kinds: &str) -> Shell {
    imported(&run(&mut real.clone(), &format!("kubectl get {kinds} -A -o yaml")))
}

fn run(shell: &mut Shell, script: &str) -> String {
    let outputs = kubectl::commands(script).into_iter().map(|command| {
        let outcome = block_on(shell.run(&command));
        assert_eq!(outcome.status, 0, "{command}\n{}", outcome.stderr);
        outcome.stdout
    });
    outputs.collect()
}

/// Plays the real cluster: nodes of 4 CPUs and 8Gi, and objects with all their fields.
fn real(nodes: &[&str], script: &str) -> Shell {
    let mut shell = Shell::new(Cluster::new(), Files::new());
    for node in nodes {
        run(&mut shell, &apply(&manifest::to_yaml(&NodeSketch::new(node).document())));
    }
    run(&mut shell, script);
    shell
}

fn apply(object: &str) -> String {
    format!("kubectl apply -f - <<'EOF'\n{object}\nEOF\n")
}

/// `more` and `pod` are fields of its spec and of its pods' spec, in flow style.
fn workload(kind: &str, name: &str, more: &str, pod: &str) -> String {
    let containers = if pod.contains("containers:") { "" } else { "containers: [{name: app, image: i}]," };
    apply(&format!(
        "apiVersion: apps/v1\nkind: {kind}\nmetadata: {{name: {name}}}\nspec: {{selector: {{matchLabels: {{app: {name}}}}}, \
         template: {{metadata: {{labels: {{app: {name}}}}}, spec: {{{containers} {pod}}}}}, {more}}}"
    ))
}

fn asking(cpu: &str) -> String {
    format!("containers: [{{name: app, image: i, resources: {{requests: {{cpu: {cpu}}}}}}}]")
}

/// One Pending pod of each workload, and each workload whose pods are refused.
fn stuck(cluster: &Cluster) -> Vec<Key> {
    let mut seen = BTreeSet::new();
    let pending = cluster.pods().filter(|pod| pod.node.is_none() && pod.is_active());
    let pending = pending.filter(|pod| seen.insert(pod.workload.as_ref().unwrap_or(&pod.key)));
    let refused = cluster.notices().into_iter().map(|notice| notice.workload().clone());
    pending.map(|pod| Key::clone(&pod.key)).chain(refused).collect()
}

fn advised(shell: &Shell) -> Vec<Fixes> {
    stuck(&shell.cluster).iter().map(|key| block_on(advice::fixes(shell, key, None, None))).collect()
}

/// In English. The other languages must have every message too.
fn told(all: &[Fixes]) -> String {
    let [english, ..] = ["en", "zh-Hans", "zh-Hant"].map(|language| {
        let (words, mut lines) = (Words::builtin(language), Vec::new());
        for fixes in all {
            for cause in fixes.causes.iter().map(|cause| words.cause(cause)) {
                lines.push(format!("cause: {}\n  {}", cause.text, cause.hint.unwrap()));
            }
            for (fix, sentence) in fixes.found.iter().map(|fix| (fix, words.fix(fix))) {
                lines.push(format!("fix: {}\n  {}", sentence.text, sentence.hint.unwrap()));
                lines.extend(fix.commands.iter().map(|command| format!("  $ {command}")));
            }
            lines
                .extend(words.no_fix(fixes).into_iter().flat_map(|(why, tried)| [vec![why], tried].concat()));
        }
        lines.join("\n") + "\n"
    });
    english
}

/// Dumps these kinds, and asks for the fixes of the one workload that is stuck. Each must do on the cluster itself,
/// from another namespace, what it did on the import. Gives that cluster after the first.
fn check(real: &Shell, kinds: &str, expected: Expect) -> Shell {
    let all = advised(&dumped(real, kinds));
    expected.assert_eq(&told(&all));
    assert_eq!(all.len(), 1);
    let fixed =
        all[0].found.iter().filter(|fix| fix.stand_ins.is_empty() && fix.plugin.is_none()).map(|fix| {
            let mut shell = real.clone();
            run(&mut shell, "kubectl config set-context --current --namespace=kube-public");
            run(&mut shell, &format!("{}\nsleep 120", Words::builtin("en").fix_script(fix)));
            let evicts = fix
                .cautions
                .iter()
                .any(|it| matches!(it, advice::Caution::Evicts(_, advice::Fate::Stranded)));
            assert_eq!(
                stuck(&shell.cluster).len(),
                usize::from(evicts || fix.still_pending > 0),
                "{:?}",
                fix.commands
            );
            shell
        });
    fixed.collect::<Vec<_>>().into_iter().next().unwrap_or_else(|| real.clone())
}
