//! A snapshot of tables and descriptions, for what the recordings of real Kubernetes can't show: all that a kubelet
//! reports, and the padding around it.

use cluster::Cluster;
use expect_test::expect_file;
use futures_lite::future::block_on;
use kubectl::{Files, Shell, commands};

use crate::transcripts::exchange;

#[test]
fn tables_and_descriptions_keep_their_look() {
    let mut shell = Shell::new(Cluster::new(), Files::new());
    let script = include_str!("../../../../tests/conformance/lessons/kubectl-output.sh");
    let run = |command: &String| exchange(command.lines().next().unwrap(), &block_on(shell.run(command)));
    expect_file!["kubectl-output.txt"].assert_eq(&commands(script).iter().map(run).collect::<String>());
}
