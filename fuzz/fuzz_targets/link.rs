//! Any data can be tried as a share link, and any text survives being shared.
#![no_main]

use scenario::Scenario;
use scenario::stored::{Backup, Draft, read_link, read_suspend_data, write_link};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = (Backup::read(text), read_suspend_data(text, &[]));
    let as_start = Scenario { start: text.into(), ..Scenario::default() };
    let drafted = Draft::read(text).map(|draft| draft.scenario);
    for scenario in [as_start].into_iter().chain(read_link(text)).chain(drafted) {
        if let Ok(link) = write_link(&scenario) {
            assert_eq!(read_link(&link), Ok(scenario));
        }
    }
});
