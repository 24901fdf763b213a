//! Any script can be split, completed and run on a small cluster.
#![no_main]

use std::sync::LazyLock;

use cluster::Cluster;
use kubectl::{Files, Shell, commands, is_complete};
use scenario::{import, restore};

static CLUSTER: LazyLock<Cluster> = LazyLock::new(|| {
    let nodes = import("name,zone\nnode1,east\nnode2,west").expect("a valid sheet");
    restore(&nodes.start).expect("only nodes")
});

libfuzzer_sys::fuzz_target!(|script: &str| {
    let mut shell = Shell::new(CLUSTER.clone(), Files::new());
    is_complete(script);
    for command in commands(script) {
        shell.complete(&command);
        shell.run(&command);
    }
});
