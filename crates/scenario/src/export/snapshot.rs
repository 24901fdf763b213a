//! The cluster as a text that opens as the same cluster: see `docs/snapshots.md`.

use cluster::{Cluster, is_snapshot_record};
use manifest::{to_yaml, yaml_scalar};
use serde_json::Value;

use super::erased;

/// Works as a [`Scenario::start`](crate::Scenario::start), and holds nothing that was erased.
pub async fn snapshot(cluster: &Cluster) -> String {
    let mut text = String::new();
    let mut write = |mut document: Value| {
        if !text.is_empty() {
            text.push_str("---\n");
        }
        if is_snapshot_record(&document) {
            write_record(&mut text, &document);
        } else {
            erased::remove(&mut document, cluster);
            text.push_str(&to_yaml(&document));
        }
    };
    cluster.write_snapshot(&mut write).await;
    text
}

/// A line for each row, which keeps ten thousand pods readable and short.
fn write_record(text: &mut String, document: &Value) {
    let mut fields: Vec<_> = document.as_object().into_iter().flatten().collect();
    fields.sort_by_key(|(name, _)| !matches!(name.as_str(), "apiVersion" | "kind" | "version"));
    for (name, value) in fields {
        match value {
            Value::Array(rows) => {
                text.extend([name, ":\n"]);
                rows.iter().for_each(|row| text.extend(["- ", &on_one_line(row), "\n"]));
            }
            _ => text.extend([name, ": ", &on_one_line(value), "\n"]),
        }
    }
}

fn on_one_line(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", items.iter().map(on_one_line).collect::<Vec<_>>().join(", ")),
        Value::Object(fields) => {
            let field =
                |(name, value): (&String, _)| format!("{}: {}", yaml_scalar(name), on_one_line(value));
            format!("{{{}}}", fields.iter().map(field).collect::<Vec<_>>().join(", "))
        }
        Value::String(text) => yaml_scalar(text),
        other => other.to_string(),
    }
}
