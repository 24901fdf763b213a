//! Selectors and taints print as something that reads back to the same.
#![no_main]

use manifest::{parse_selector, parse_taint};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(selector) = parse_selector(text) {
        let printed = selector.to_string();
        assert_eq!(parse_selector(&printed).map(|again| again.to_string()), Ok(printed));
    }
    if let Ok(taint) = parse_taint(text) {
        assert_eq!(parse_taint(&taint.to_string()), Ok(taint));
    }
});
