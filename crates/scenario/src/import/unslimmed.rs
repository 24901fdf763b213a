//! Finds the objects in a session that an import would have slimmed. Stored work is opened as it was saved, and the
//! editor takes whatever is pasted, so a session can hold a dump whole.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use cluster::Key;
use manifest::{FieldPath, ResourceType, SLIMMED, Segment, parse_each_pausing};
use serde_json::Value;

use super::{paste, slim};
use crate::Session;

/// The fields that most often hold a password. They are named first.
const LIKELIEST: [&str; 6] = ["data", "stringData", "binaryData", "env", "args", "command"];

/// What a link or a scenario file would carry: all that an import would have dropped, and any manifest's `env` and
/// `args`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PrivateValues {
    /// In the objects of one kind. Fields are named as `args` or `env.DB_PASSWORD`, never by their values.
    Objects { kind: String, names: Vec<String>, fields: Vec<String> },
    /// This file looks like a dump or a Secret, and can't be parsed to tell more.
    Unreadable { file: String },
}

#[derive(Default)]
pub(crate) struct Unslimmed {
    /// Those that have been through a real server.
    pub dumped: BTreeSet<Key>,
    /// By kind: the names of objects, and of their fields.
    values: BTreeMap<String, (BTreeSet<String>, BTreeSet<String>)>,
    unreadable: BTreeSet<String>,
}

pub async fn private_values(session: &Session) -> Vec<PrivateValues> {
    let Unslimmed { values, unreadable, .. } = Unslimmed::of(session).await;
    let objects = values.into_iter().map(|(kind, (names, fields))| {
        let mut fields = Vec::from_iter(fields);
        fields.sort_by_key(|field| !LIKELIEST.contains(&field.split('.').next().unwrap_or_default()));
        PrivateValues::Objects { kind, names: names.into_iter().collect(), fields }
    });
    objects.chain(unreadable.into_iter().map(|file| PrivateValues::Unreadable { file })).collect()
}

impl Unslimmed {
    /// Looks at the starting objects, the files, and the files as past commands read them.
    pub(crate) async fn of(session: &Session) -> Self {
        let mut found = Self::default();
        found.search(session.start(), &|_, _| false).await;
        let earlier = session.steps().iter().flat_map(|step| &step.action.files);
        let earlier = earlier.filter_map(|(name, text)| Some((name, text.as_ref()?)));
        let is_simulated = |key: &Key, uid: &str| session.cluster().has_issued(key, uid);
        for (name, text) in session.files().iter().chain(earlier).collect::<BTreeSet<_>>() {
            let has_sign =
                ["uid:", "\"uid\"", "resourceVersion", "Secret"].iter().any(|sign| text.contains(sign));
            if !found.search(&paste::without_prompts(text), &is_simulated).await && has_sign {
                found.unreadable.insert(name.clone());
            }
        }
        found
    }

    /// Says whether all of the text could be parsed.
    async fn search(&mut self, text: &str, is_simulated: &dyn Fn(&Key, &str) -> bool) -> bool {
        let problems = parse_each_pausing(text, &mut |document| {
            let (object, key) = (&document.value, key(&document.value));
            let metadata = &object["metadata"];
            let is_whole = metadata["annotations"][SLIMMED].is_null()
                && !metadata["uid"].as_str().is_some_and(|uid| is_simulated(&key, uid));
            if is_whole {
                self.add(key, object);
            }
            ControlFlow::Continue(())
        })
        .await;
        !problems.iter().any(|problem| problem.is_error())
    }

    fn add(&mut self, key: Key, object: &Value) {
        let paths = if slim::applies_to(object) { slim::losses(object) } else { slim::settings(object) };
        for path in paths.iter().filter(|path| has_text(path.lookup(object))) {
            let (names, fields) = self.values.entry(key.kind.clone()).or_default();
            names.insert(key.name.clone());
            fields.extend(field_names(path, path.lookup(object)));
        }
        // The other signs of a server may be the simulator's, in a file from which a learner has taken the uid.
        self.dumped.extend(object["metadata"]["uid"].is_string().then_some(key));
    }
}

fn key(object: &Value) -> Key {
    let text = |pointer| object.pointer(pointer).and_then(Value::as_str);
    let kind =
        cluster::stored_kind(text("/apiVersion").unwrap_or_default(), text("/kind").unwrap_or_default());
    let is_namespaced = ResourceType::by_kind(&kind).is_none_or(|known| known.namespaced);
    let namespace = if is_namespaced { text("/metadata/namespace").unwrap_or("default") } else { "" };
    Key::new(&kind, namespace, text("/metadata/name").unwrap_or_default())
}

fn has_text(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(has_text),
        Value::Object(fields) => fields.values().any(has_text),
        other => other.as_str().is_some_and(|text| !text.is_empty()),
    }
}

/// A variable, a key of a Secret and an annotation are named too, since they tell what the value is.
fn field_names(path: &FieldPath, value: &Value) -> Vec<String> {
    let mut names = path.names().rev();
    let (field, parent) = (names.next().unwrap_or_default(), names.next().unwrap_or_default());
    let inside = |name: &str| format!("{field}.{name}");
    match (field, value) {
        _ if parent == "annotations" => vec![format!("{parent}.{field}")],
        ("data" | "stringData" | "binaryData", Value::Object(entries)) => {
            entries.keys().map(|key| inside(key)).collect()
        }
        ("env", Value::Array(items)) => {
            items.iter().map(|item| item["name"].as_str().map_or(field.into(), inside)).collect()
        }
        _ if matches!(path.0.last(), Some(Segment::Index(_))) => {
            vec![value["name"].as_str().map_or(field.into(), inside)]
        }
        _ => vec![field.into()],
    }
}
