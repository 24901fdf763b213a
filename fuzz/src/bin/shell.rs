//! Any script can be split, completed and run on a small cluster, and what the shell then knows can be stored.
#![no_main]

use futures_lite::future::block_on;
use kubectl::{Files, Shell, awaited, commands, is_manifest};
use podplace_fuzz::CLUSTER;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| podplace_fuzz::run(bytes, check));

fn check(script: &str) {
    let new_shell = || Shell::new(CLUSTER.clone(), Files::new());
    let _ = (awaited(script), is_manifest(script), new_shell().set_context(script));
    let mut shell = new_shell();
    let mut budget = shell.budget_for(script.len());
    for command in commands(script) {
        shell.complete(&command);
        block_on(shell.run_within(&mut budget, &command));
    }
    let (context, mut reopened) = (shell.context(), Shell::new(shell.cluster.clone(), shell.files.clone()));
    reopened.set_context(&context).expect("our own context");
    assert_eq!(reopened.context(), context);
}
