//! Whatever is imported can be read as a start, and a cluster's sheet reads back the same.
#![no_main]

use scenario::{StartError, export_csv, export_yaml, import, restore};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(imported) = import(text) else { return };
    let cluster = match restore(&imported.start) {
        Ok(cluster) => cluster,
        Err(StartError::Refused(_)) => return,
        Err(unreadable) => panic!("{unreadable:?}"),
    };
    assert_eq!(manifest::parse(&export_yaml(&cluster)).problems, []);
    if imported.summary.nodes > 0 {
        let sheet = export_csv(&cluster);
        let again = restore(&import(&sheet).expect("our own sheet").start).expect("only nodes");
        assert_eq!(export_csv(&again), sheet);
    }
});
