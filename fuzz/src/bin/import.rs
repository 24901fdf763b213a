//! Whatever is imported can be read as a start, and a cluster's snapshot and sheet read back the same.
#![no_main]

use futures_lite::future::block_on;
use podplace_fuzz::{english, open};
use scenario::{StartError, bare_messages, export_csv, export_yaml, import, private_values, snapshot};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| podplace_fuzz::run(bytes, check));

fn check(text: &str) {
    bare_messages(text);
    let imported = match block_on(import(text)) {
        Ok(imported) => imported,
        Err(error) => return drop(english().import_error(&error)),
    };
    imported.assumptions.iter().for_each(|assumption| drop(english().assumption(assumption)));
    let session = match open(imported.start) {
        Ok(session) => session,
        Err(StartError::Refused(_) | StartError::OverBudget(_)) => return,
        Err(unreadable) => panic!("{unreadable:?}"),
    };
    block_on(private_values(&session.scenario()));
    assert_eq!(manifest::parse(&block_on(export_yaml(&session)).text).problems, []);
    let saved = block_on(snapshot(session.cluster()));
    assert_eq!(block_on(snapshot(open(saved.clone()).expect("our own snapshot").cluster())), saved);
    if imported.summary.nodes > 0 {
        let sheet = export_csv(session.cluster());
        let again = open(block_on(import(&sheet)).expect("our own sheet").start).expect("only nodes");
        assert_eq!(export_csv(again.cluster()), sheet);
    }
}
