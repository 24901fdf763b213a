//! What a shell knows beside its cluster and its files, as a stored format. `docs/terminal.md` describes it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use cluster::Key;
use manifest::gather_texts;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Shell, texts};
use crate::verbs::OpenEdit;

const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContextError {
    Damaged,
    /// A later release wrote it.
    Newer,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Context {
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    namespace: Option<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    variables: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    aliases: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    edits: BTreeMap<String, StoredEdit>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    applied: Vec<StoredObject>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredEdit {
    opened: StoredObject,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    subresource: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    validate: Option<String>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredObject {
    kind: String,
    namespace: String,
    name: String,
    document: Map<String, Value>,
}

impl StoredObject {
    fn into_parts(self) -> (Key, Value) {
        (Key::new(&self.kind, &self.namespace, &self.name), self.document.into())
    }
}

impl Shell {
    /// The namespace, variables, aliases, open edits and what was applied server-side. Empty if there are none.
    pub fn context(&self) -> String {
        let edits = self.edits.iter().filter_map(|(file, edit)| {
            let opened = self.stored(&edit.key, &edit.opened, &[self.files.get(file)?]);
            let (subresource, validate) = (edit.subresource.clone(), edit.validate.clone());
            Some((file.clone(), StoredEdit { opened, subresource, validate }))
        });
        let applied = self.applied.iter().filter(|(key, _)| self.cluster.contains(key));
        let applied = applied.map(|(key, sent)| {
            let naming_it: Vec<_> = self.files.values().filter(|text| text.contains(&key.name)).collect();
            self.stored(key, sent, &naming_it)
        });
        let context = Context {
            version: VERSION,
            namespace: self.namespace.clone().filter(|name| name != "default"),
            variables: self.variables.clone(),
            aliases: self.aliases.clone(),
            edits: edits.collect(),
            applied: applied.collect(),
        };
        if context == (Context { version: VERSION, ..Context::default() }) {
            return String::new();
        }
        serde_json::to_string(&context).unwrap_or_default()
    }

    /// [`Self::context`] for someone else. A variable or an alias may hold a password, and nothing on screen shows it.
    pub fn context_to_share(&self) -> String {
        Self { variables: BTreeMap::new(), aliases: BTreeMap::new(), ..self.clone() }.context()
    }

    /// Takes on what [`Self::context`] gave.
    pub fn set_context(&mut self, text: &str) -> Result<(), ContextError> {
        if text.is_empty() {
            return Ok(());
        }
        let value: Value = serde_json::from_str(text).map_err(|_| ContextError::Damaged)?;
        budget::keep(manifest::Size::of(&value).bytes());
        let context: Context = match value["version"].as_u64() {
            Some(VERSION) => serde_json::from_value(value).map_err(|_| ContextError::Damaged)?,
            Some(version) if version > VERSION => return Err(ContextError::Newer),
            _ => return Err(ContextError::Damaged),
        };
        self.namespace = context.namespace.filter(|name| !name.is_empty());
        for (name, text) in context.variables {
            texts::store(&mut self.variables, &name, text);
        }
        for (name, text) in context.aliases {
            texts::store(&mut self.aliases, &name, text);
        }
        for (file, StoredEdit { opened, subresource, validate }) in context.edits {
            let (key, opened) = opened.into_parts();
            self.edits.insert(file, Arc::new(OpenEdit { key, opened, subresource, validate }));
        }
        let applied = context.applied.into_iter().map(StoredObject::into_parts);
        self.applied.extend(applied.map(|(key, sent)| (key, Arc::new(sent))));
        Ok(())
    }

    /// An earlier state of an object, less the texts that neither the live object nor these files have any more.
    fn stored(&self, key: &Key, earlier: &Value, files: &[&String]) -> StoredObject {
        let live = self.cluster.get(key);
        let typed: Vec<_> = files.iter().flat_map(|text| manifest::parse(text).documents).collect();
        let mut texts = BTreeSet::new();
        for document in live.iter().map(|live| &live.document).chain(typed.iter().map(|typed| &typed.value)) {
            gather_texts(document, &mut texts);
        }
        // A file that is being typed in may not parse.
        let is_kept = |text: &str| texts.contains(text) || files.iter().any(|file| file.contains(text));
        let mut document = earlier.clone();
        forget_texts(&mut document, &is_kept);
        let document = if let Value::Object(map) = document { map } else { Map::new() };
        StoredObject {
            kind: key.kind.to_string(),
            namespace: key.namespace.clone(),
            name: key.name.clone(),
            document,
        }
    }
}

/// A forgotten value is null, which differs from whatever stands in its place now, as the value did.
fn forget_texts(value: &mut Value, is_kept: &dyn Fn(&str) -> bool) {
    match value {
        Value::String(text) if !is_kept(text) => *value = Value::Null,
        Value::Array(items) => items.iter_mut().for_each(|item| forget_texts(item, is_kept)),
        Value::Object(map) => {
            map.retain(|key, _| is_kept(key));
            map.values_mut().for_each(|item| forget_texts(item, is_kept));
        }
        _ => {}
    }
}
