//! Any script can be split, completed and run on a small cluster.
#![no_main]

use std::sync::LazyLock;

use cluster::Cluster;
use futures_lite::future::block_on;
use kubectl::{Files, Shell, awaited, commands};
use scenario::{Scenario, Session, import};

static CLUSTER: LazyLock<Cluster> = LazyLock::new(|| {
    let nodes = block_on(import("name,zone\nnode1,east\nnode2,west")).expect("a valid sheet");
    let scenario = Scenario { start: nodes.start, ..Scenario::default() };
    block_on(Session::open(scenario)).expect("only nodes").cluster().clone()
});

libfuzzer_sys::fuzz_target!(|script: &str| {
    let mut shell = Shell::new(CLUSTER.clone(), Files::new());
    let _ = awaited(script);
    for command in commands(script) {
        shell.complete(&command);
        block_on(shell.run(&command));
    }
});
