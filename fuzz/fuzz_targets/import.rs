//! Whatever is imported can be read as a start, and a cluster's sheet reads back the same.
#![no_main]

use futures_lite::future::block_on;
use scenario::{Scenario, Session, StartError, export_csv, export_yaml, import};

fn open(start: String) -> Result<Session, StartError> {
    block_on(Session::open(Scenario { start, ..Scenario::default() }))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(imported) = block_on(import(text)) else { return };
    let session = match open(imported.start) {
        Ok(session) => session,
        Err(StartError::Refused(_)) => return,
        Err(unreadable) => panic!("{unreadable:?}"),
    };
    assert_eq!(manifest::parse(&block_on(export_yaml(&session)).text).problems, []);
    if imported.summary.nodes > 0 {
        let sheet = export_csv(session.cluster());
        let again = open(block_on(import(&sheet)).expect("our own sheet").start).expect("only nodes");
        assert_eq!(export_csv(again.cluster()), sheet);
    }
});
