//! The terminal as a user meets it. `UPDATE_EXPECT=1` rewrites the snapshots.
#![cfg(test)]

mod completion;
mod editing;
mod look;
mod pasting;
mod random_commands;
mod runaway;
mod transcripts;

use cluster::Cluster;
use futures_lite::future::block_on;
use kubectl::{Files, Shell};

/// A shell on a cluster with the nodes n1 and n2.
fn shell() -> Shell {
    let mut shell = Shell::new(Cluster::new(), Files::new());
    for (name, zone) in [("n1", "east"), ("n2", "west")] {
        let node = format!(
            "apiVersion: v1\nkind: Node\n\
             metadata: {{name: {name}, labels: {{kubernetes.io/hostname: {name}, zone: {zone}}}}}\n\
             status: {{capacity: {{cpu: 4, memory: 8Gi, pods: 110}}}}"
        );
        succeed(&mut shell, &format!("kubectl create -f - <<EOF\n{node}\nEOF"));
    }
    shell
}

/// Its standard output.
fn succeed(shell: &mut Shell, command: &str) -> String {
    let outcome = block_on(shell.run(command));
    assert_eq!(outcome.status, 0, "{command}: {}", outcome.stderr);
    outcome.stdout
}
