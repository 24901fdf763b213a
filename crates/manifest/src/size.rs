//! How large a document is, so that a budget can pay for it before it is copied or kept.

use budget::{Exceeded, price};
use serde_json::Value;

/// What a value takes beside its text, and what a map takes beside its entries.
const VALUE_BYTES: usize = 80;
const MAP_BYTES: usize = 480;

#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    /// Scalars, lists and maps.
    pub values: usize,
    /// The bytes of its keys and strings.
    pub text: usize,
    /// 0 for a scalar.
    pub depth: usize,
    maps: usize,
}

impl Size {
    pub fn of(value: &Value) -> Self {
        let mut size = Self::default();
        size.add(value, 0);
        size
    }

    /// About what it takes in memory.
    pub fn bytes(self) -> usize {
        self.text + self.values * VALUE_BYTES + self.maps * MAP_BYTES
    }

    /// Pays for a copy that is soon dropped.
    pub fn copy(self) -> Result<Self, Exceeded> {
        budget::spend(price::COPIED_VALUE, self.values)?;
        budget::spend(price::COPIED_BYTE, self.text)?;
        budget::fits(self.bytes()).map(|()| self)
    }

    fn add(&mut self, value: &Value, depth: usize) {
        self.values += 1;
        match value {
            Value::String(text) => self.text += text.len(),
            Value::Array(items) => items.iter().for_each(|item| self.add(item, depth + 1)),
            Value::Object(fields) => {
                self.maps += 1;
                for (key, field) in fields {
                    self.text += key.len();
                    self.add(field, depth + 1);
                }
            }
            _ => {}
        }
        self.depth = self.depth.max(depth + usize::from(value.is_array() || value.is_object()));
    }
}
