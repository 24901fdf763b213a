//! The kinds that CustomResourceDefinitions add. Their objects are kept, and their schemas are not checked.

use budget::price;
use manifest::{Mode, Object, ResourceType};
use serde_json::Value;

use crate::document::{items, set, text};
use crate::{ApiError, Cluster, Kind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CustomKind {
    pub kind: String,
    pub group: String,
    /// Those that are served.
    pub versions: Vec<String>,
    pub plural: String,
    pub singular: String,
    pub short_names: Vec<String>,
    pub namespaced: bool,
}

impl CustomKind {
    pub(crate) fn of(definition: &Object) -> Self {
        let (spec, names) = (&definition.document["spec"], &definition.document["spec"]["names"]);
        let served = items(&spec["versions"]).iter().filter(|version| version["served"] != false);
        Self {
            kind: text(&names["kind"]).into(),
            group: text(&spec["group"]).into(),
            versions: served.map(|version| text(&version["name"]).into()).collect(),
            plural: text(&names["plural"]).into(),
            singular: names["singular"].as_str().unwrap_or(text(&names["kind"])).to_lowercase(),
            short_names: items(&names["shortNames"]).iter().map(|name| text(name).into()).collect(),
            namespaced: spec["scope"] != "Cluster",
        }
    }

    /// The `kind` in its objects' keys.
    pub(crate) fn stored_kind(&self) -> String {
        match ResourceType::by_kind(&self.kind) {
            Some(_) => format!("{}.{}", self.kind, self.group),
            None => self.kind.clone(),
        }
    }
}

/// A custom kind may have the name of a built-in one, as Knative's `Service` has, and is then told by its group.
pub fn stored_kind(api_version: &str, kind: &str) -> String {
    let group = api_version.split_once('/').map_or("", |(group, _)| group);
    let is_custom =
        group.contains('.') && !manifest::resource_types().iter().any(|known| known.group == group);
    if is_custom && ResourceType::by_kind(kind).is_some() { format!("{kind}.{group}") } else { kind.into() }
}

impl Cluster {
    pub fn custom_kinds(&self) -> Vec<CustomKind> {
        self.store
            .objects(Kind::CustomResourceDefinition, None)
            .take_while(|_| budget::allows(price::DEPENDENT, 1))
            .map(|(_, definition)| CustomKind::of(definition))
            .collect()
    }

    pub(super) fn custom_kind(&self, stored_kind: &str) -> Option<CustomKind> {
        self.custom_kinds().into_iter().find(|custom| custom.stored_kind() == stored_kind)
    }

    pub(super) fn is_namespaced(&self, stored_kind: &str) -> bool {
        match ResourceType::by_kind(stored_kind) {
            Some(known) => known.namespaced,
            None => self.custom_kind(stored_kind).is_none_or(|custom| custom.namespaced),
        }
    }

    /// Whether the objects of a kind have namespaces. `None` if this cluster doesn't serve it in that version.
    pub(crate) fn serves_in_namespaces(&self, api_version: &str, kind: &str) -> Option<bool> {
        match ResourceType::by_kind(&stored_kind(api_version, kind)) {
            Some(known) => (known.api_version == api_version).then_some(known.namespaced),
            None => self.served_custom_kind(api_version, kind).map(|custom| custom.namespaced),
        }
    }

    fn served_custom_kind(&self, api_version: &str, kind: &str) -> Option<CustomKind> {
        let (group, version) = api_version.split_once('/')?;
        self.custom_kinds().into_iter().find(|custom| {
            custom.kind == kind
                && custom.group == group
                && custom.versions.iter().any(|served| served == version)
        })
    }

    /// Admits a document of a kind that this cluster serves, as a new object or as the next version of `old`.
    pub(super) fn decode(&self, value: Value, old: Option<&Object>, mode: Mode) -> Result<Object, ApiError> {
        let mut object = match old {
            Some(old) => manifest::admit_update(old, value, mode)?,
            None => manifest::admit(value, mode)?,
        };
        if ResourceType::by_kind(&stored_kind(&object.api_version, &object.kind)).is_some() {
            return Ok(object);
        }
        let Some(custom) = self.served_custom_kind(&object.api_version, &object.kind) else {
            return Err(ApiError::UnknownKind { api_version: object.api_version, kind: object.kind });
        };
        if !custom.namespaced {
            object.meta.namespace.clear();
            set(&mut object.document["metadata"], "namespace", Value::Null);
        }
        Ok(object)
    }
}
