//! A quantity's canonical form means the same amount.
#![no_main]

use manifest::Quantity;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(amount) = Quantity::parse(text) else { return };
    assert_eq!(Quantity::parse(&amount.to_string()), Some(amount));
    assert!(amount.millis().unsigned_abs() >= amount.value().unsigned_abs());
    assert_eq!((amount + amount).is_negative(), amount.is_negative());
});
