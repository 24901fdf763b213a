//! A snapshot, however damaged, is refused or opens as a cluster that can be shown, saved again and run on.
#![no_main]

use futures_lite::future::block_on;
use podplace_fuzz::{english, open};
use scenario::snapshot;

const GOING_ON: [&str; 4] = [
    "kubectl get pods -A -o wide",
    "kubectl describe pods -A",
    "sleep 400",
    "kubectl delete pods --all --now",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| podplace_fuzz::run(bytes, check));

fn check(text: &str) {
    let mut session = match open(text.into()) {
        Ok(session) => session,
        Err(error) => return drop(english().start_error(&error)),
    };
    let saved = block_on(snapshot(session.cluster()));
    assert_eq!(block_on(snapshot(open(saved.clone()).expect("our own snapshot").cluster())), saved);
    for command in GOING_ON {
        block_on(session.run(command));
    }
}
