//! A node's memory that was typed without its unit. Kubernetes reads `16` as 16 bytes, and so does Podplace.

use manifest::Quantity;

/// No node has less, so a smaller amount was meant in some other unit.
const LEAST_BYTES: i64 = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissingUnit {
    /// The amount as a plain number.
    pub bytes: String,
    pub meant: String,
}

impl MissingUnit {
    pub fn of(memory: Quantity) -> Option<Self> {
        if !(1..LEAST_BYTES).contains(&memory.value()) || memory.to_string().ends_with('i') {
            return None;
        }
        let (whole, thousandths) = (memory.millis() / 1000, memory.millis() % 1000);
        let bytes =
            format!("{whole}.{thousandths:03}").trim_end_matches('0').trim_end_matches('.').to_owned();
        let meant = match whole {
            0 => format!("{thousandths}Mi"),
            1..1024 => format!("{bytes}Gi"),
            _ => format!("{bytes}Mi"),
        };
        Some(Self { bytes, meant })
    }
}
