//! Reading and changing documents by dotted path, and printing values as Go does.

use budget::{Exceeded, price};
use manifest::Size;
use serde_json::{Map, Value};

/// What is missing, or has another type, reads as empty. The path `""` is the value itself.
pub(crate) trait Json {
    fn at(&self, path: &str) -> &Value;
    /// Makes the objects on the way.
    fn at_mut(&mut self, path: &str) -> &mut Value;

    fn text(&self, path: &str) -> &str {
        self.at(path).as_str().unwrap_or_default()
    }

    fn int(&self, path: &str) -> i64 {
        self.at(path).as_i64().unwrap_or_default()
    }

    fn is(&self, path: &str) -> bool {
        self.at(path).as_bool().unwrap_or_default()
    }

    fn has(&self, path: &str) -> bool {
        !self.at(path).is_null()
    }

    fn list(&self, path: &str) -> &[Value] {
        self.at(path).as_array().map_or(&[], Vec::as_slice)
    }

    fn entries(&self, path: &str) -> impl Iterator<Item = (&String, &Value)> {
        self.at(path).as_object().into_iter().flatten()
    }

    /// A scalar as text, and anything else as JSON.
    fn show(&self, path: &str) -> String {
        let (text, price) = match self.at(path) {
            Value::Null => return String::new(),
            Value::String(text) => (text.clone(), price::COPIED_BYTE),
            other => (other.to_string(), price::SCANNED_BYTE),
        };
        budget::charge(price, text.len());
        text
    }

    /// A map as `key=value`.
    fn pairs(&self, path: &str) -> Vec<String> {
        self.entries(path).map(|(key, value)| format!("{key}={}", value.show(""))).collect()
    }

    /// One field of each item of a list.
    fn column(&self, path: &str, field: &str) -> Vec<String> {
        self.list(path).iter().map(|item| item.show(field)).collect()
    }

    fn annotation(&self, key: &str) -> &str {
        self.at("metadata.annotations")[key].text("")
    }

    /// The entry of `status.conditions` of this type.
    fn condition(&self, name: &str) -> &Value {
        let conditions = self.list("status.conditions");
        conditions.iter().find(|found| found.text("type").eq_ignore_ascii_case(name)).unwrap_or(&Value::Null)
    }

    fn set(&mut self, path: &str, value: impl Into<Value>) {
        *self.at_mut(path) = value.into();
    }

    fn map_mut(&mut self, path: &str) -> &mut Map<String, Value> {
        let value = self.at_mut(path);
        if !value.is_object() {
            *value = Map::new().into();
        }
        let Value::Object(map) = value else { unreachable!("it has just been made an object") };
        map
    }

    fn unset(&mut self, path: &str) {
        let (parent, field) = path.rsplit_once('.').unwrap_or(("", path));
        if self.at(parent).is_object() {
            self.map_mut(parent).remove(field);
        }
    }
}

impl Json for Value {
    fn at(&self, path: &str) -> &Value {
        budget::charge(price::LOOKUP, 1);
        path.split_terminator('.').fold(self, |value, field| &value[field])
    }

    fn at_mut(&mut self, path: &str) -> &mut Value {
        path.split_terminator('.')
            .fold(self, |value, field| value.map_mut("").entry(field).or_insert(Value::Null))
    }
}

pub(crate) fn or_none(text: impl Into<String>) -> String {
    or(text, "<none>")
}

pub(crate) fn or(text: impl Into<String>, placeholder: &str) -> String {
    Some(text.into()).filter(|text| !text.is_empty()).unwrap_or_else(|| placeholder.into())
}

/// With the escapes of Go's encoder.
pub(crate) fn compact(value: &Value) -> String {
    escape_html(&value.to_string())
}

/// Indented by four.
pub(crate) fn pretty(value: &Value) -> Result<String, Exceeded> {
    // At the most, every line is indented in full and every character is escaped, in each of two copies.
    let size = Size::of(value);
    budget::fits(size.values.saturating_mul(8 * size.depth).saturating_add(size.text.saturating_mul(12)))?;
    let indented = |line: &str| format!("{}{line}\n", &line[..line.len() - line.trim_start().len()]);
    let text: String = escape_html(&format!("{value:#}")).lines().map(indented).collect();
    budget::spend(price::PIECE, 2 * size.values)?;
    budget::spend(price::SCANNED_BYTE, text.len()).map(|()| text)
}

fn escape_html(json: &str) -> String {
    json.replace('<', "\\u003c").replace('>', "\\u003e").replace('&', "\\u0026")
}

/// Go's `%v`: `map[key:value]`, `[a b]`.
pub(crate) fn go_syntax(value: &Value) -> String {
    budget::charge(price::PIECE, 1);
    match value {
        Value::Null => "<nil>".into(),
        Value::Array(items) => format!("[{}]", items.iter().map(go_syntax).collect::<Vec<_>>().join(" ")),
        Value::Object(map) => {
            let entries: Vec<_> =
                map.iter().map(|(key, value)| format!("{key}:{}", go_syntax(value))).collect();
            format!("map[{}]", entries.join(" "))
        }
        scalar => scalar.show(""),
    }
}

/// Go's `%#v`.
pub(crate) fn go_source(value: &Value) -> String {
    budget::charge(price::PIECE, 1);
    match value {
        Value::Null => "interface {}(nil)".into(),
        Value::Array(items) => {
            format!("[]interface {{}}{{{}}}", items.iter().map(go_source).collect::<Vec<_>>().join(", "))
        }
        Value::Object(map) => {
            let entries: Vec<_> =
                map.iter().map(|(key, value)| format!("{key:?}:{}", go_source(value))).collect();
            format!("map[string]interface {{}}{{{}}}", entries.join(", "))
        }
        scalar => scalar.to_string(),
    }
}

/// As Go's decoder calls it.
pub(crate) fn type_name(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "bool",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}
