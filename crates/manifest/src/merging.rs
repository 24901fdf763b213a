//! How the schema tells a strategic merge to treat each field. The server's patching and kubectl's three-way
//! difference both go by it.

use budget::price;
use serde_json::Value;

use crate::schema::{self, Field, Shape, Struct};

/// `None` where Podplace has no schema, and every list is replaced whole.
pub type Schema = Option<&'static Struct>;

pub fn field(schema: Schema, name: &str) -> Option<&'static Field> {
    // Every kind's metadata is alike, also where Podplace has no schema for the kind.
    schema.or_else(|| schema::named("Pod").filter(|_| name == "metadata"))?.field(name)
}

pub fn inner(field: Option<&'static Field>) -> Schema {
    field.filter(|field| field.shape != Shape::Map)?.inner()
}

/// What tells an item from the others in its list. The merge key of a list of scalars is empty.
pub fn identity<'a>(item: &'a Value, merge_key: &str) -> &'a Value {
    if merge_key.is_empty() { item } else { &item[merge_key] }
}

/// Pays for looking for each item of one list in another.
pub fn can_compare(items: usize, others: usize) -> bool {
    budget::allows(price::MERGED_PAIR, items.saturating_mul(others))
}
