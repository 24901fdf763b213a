//! What the API server does with a document: recognise it, decode it, default it and validate it.

mod decode;
mod defaults;
mod excuses;
mod field;
mod pod_creation;
mod scheduler_config;
mod validation;
mod view;

use budget::price;
use serde_json::Value;

pub(crate) use field::{Field, Trail};
pub(crate) use validation::DEPRECATED_LABELS;

use crate::resource::group_version;
use crate::{
    Fault, FaultKind, FieldPath, Object, Rejection, ResourceType, SCHEDULER_CONFIG_KIND, Size, Stage,
    resource_types, schema,
};

/// Earlier releases stored these as they were written. Their links, drafts and courses must still open, so in
/// [`Mode::Stored`] and [`Mode::Snapshot`] a fault outside the metadata is only a warning.
const ONCE_UNCHECKED: [&str; 6] =
    ["PersistentVolume", "PersistentVolumeClaim", "StorageClass", "CSINode", "ResourceQuota", "RuntimeClass"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A creation.
    Strict,
    /// A creation with `--validate=false`: unknown fields are dropped.
    Lenient,
    /// An object that a server has already taken, as in a dump or a controller's update. Unknown fields are
    /// dropped, and what only a creation adds or checks is left out.
    Stored,
    /// `Stored` for an object that has a `uid` or a `resourceVersion`, and `Strict` for one that a person wrote.
    /// What a real server has stored is not held to 1.34's rules: its faults are warnings, now and in every later mode.
    Snapshot,
}

/// A kind that has a namespace and names none gets `default`. `status` is kept as it is given.
pub fn admit(value: Value, mode: Mode) -> Result<Object, Rejection> {
    admit_as(value, mode, None)
}

/// `value` as the next version of `old`: [`admit`] without what only a creation does, and [`check_update`].
pub fn admit_update(old: &Object, value: Value, mode: Mode) -> Result<Object, Rejection> {
    admit_as(value, mode, Some(old))
}

/// Refuses a change to an immutable field.
pub fn check_update(old: &Object, new: &Object) -> Result<(), Rejection> {
    let trail = Trail::default();
    validation::update(&new.kind, trail.root(&new.document), &old.document);
    let faults = trail.faults();
    if faults.is_empty() { Ok(()) } else { Err(rejection(&new.document, faults)) }
}

/// Gives a value the shape and the defaults that a server would, without judging it. `name` is its struct in Go.
pub fn fill_defaults(value: &mut Value, name: &str) {
    if let Some(known) = schema::named(name) {
        decode::decode(value, Some(known));
    }
}

impl Object {
    /// Derives `meta` and `view` anew from a document that has been changed and is still valid.
    pub fn derive_view(&mut self) {
        let trail = Trail::default();
        let root = trail.root(&self.document);
        self.meta = view::meta(root);
        self.view = view::view(&self.kind, root, &self.meta);
    }
}

fn admit_as(mut value: Value, mode: Mode, old: Option<&Object>) -> Result<Object, Rejection> {
    let is_from_the_past = matches!(mode, Mode::Stored | Mode::Snapshot) && old.is_none();
    let is_stored = || ["uid", "resourceVersion"].iter().any(|name| value["metadata"][name].is_string());
    let is_dumped =
        mode == Mode::Snapshot && old.is_none() && (is_stored() || excuses::was_slimmed_as_a_dump(&value));
    let mode = match mode {
        Mode::Snapshot if is_stored() => Mode::Stored,
        Mode::Snapshot => Mode::Strict,
        other => other,
    };
    let size = Size::of(&value);
    let paid =
        budget::allows(price::ADMITTED_VALUE, size.values) && budget::allows(price::SCANNED_BYTE, size.text);
    if !paid {
        return Err(rejection(&value, Vec::new()));
    }
    if value["kind"] == SCHEDULER_CONFIG_KIND {
        return scheduler_config::admit(value, mode);
    }
    let resource = recognise(&value).map_err(|faults| rejection(&value, faults))?;
    let known_fields = resource
        .and_then(|resource| schema::named(resource.kind))
        .filter(|known| known.field("kind").is_some());
    let kind = known_fields.map_or("", |known| known.name);
    let creates = mode != Mode::Stored && old.is_none();

    let mut faults = decode::decode(&mut value, known_fields);
    defaults::namespace(&mut value, resource.is_none_or(|resource| resource.namespaced));
    if kind == "Pod" && mode != Mode::Stored {
        pod_creation::add_default_tolerations(&mut value["spec"]);
    }
    if kind == "PersistentVolumeClaim" {
        defaults::data_source(&mut value["spec"]);
    }
    if kind == "Pod" && creates {
        pod_creation::merge_label_keys(&mut value);
    }

    let only_warns = is_from_the_past && ONCE_UNCHECKED.contains(&kind);
    let trail = Trail::new(is_from_the_past && !only_warns);
    let root = trail.root(&value);
    validation::validate(resource, root, creates);
    if let Some(old) = old {
        validation::update(kind, root, &old.document);
    }
    faults.extend(trail.faults());
    let drops_unknown = matches!(mode, Mode::Lenient | Mode::Stored);
    let tolerated = |fault: &Fault| {
        fault.kind == FaultKind::Discouraged
            || (fault.kind == FaultKind::UnknownField && drops_unknown)
            || (only_warns && !fault.path.starts_with(&FieldPath::of(&["metadata"])))
            || (is_dumped && excuses::could_be_stored(fault))
            || excuses::is_excused(fault, &value)
    };
    if !faults.iter().all(tolerated) {
        faults.retain(|fault| !tolerated(fault));
        return Err(rejection(&value, faults));
    }
    let meta = view::meta(root);
    let view = view::view(kind, root, &meta);
    let (api_version, kind) = (root.get("apiVersion").text().into(), root.get("kind").text().into());
    if is_dumped {
        excuses::record(&faults, &mut value);
    }
    Ok(Object { api_version, kind, meta, document: value, view, warnings: faults })
}

/// `None` for what may be a custom resource: only the cluster knows whether one is defined.
fn recognise(value: &Value) -> Result<Option<&'static ResourceType>, Vec<Fault>> {
    if !value.is_object() {
        let message = "invalid object to validate".into();
        return Err(vec![Fault::new(FieldPath::default(), FaultKind::NotAnObject, "", message)]);
    }
    let text = |name: &str| value[name].as_str().filter(|text| !text.is_empty());
    let (Some(api_version), Some(kind)) = (text("apiVersion"), text("kind")) else {
        let fault =
            |name| Fault::new(FieldPath::of(&[name]), FaultKind::Untyped, "", format!("{name} not set"));
        return Err(["apiVersion", "kind"]
            .into_iter()
            .filter(|name| text(name).is_none())
            .map(fault)
            .collect());
    };
    let served = |known: &ResourceType| {
        known.api_version == api_version || (known.group, api_version) == ("autoscaling", "autoscaling/v1")
    };
    if let Some(known) = resource_types().iter().find(|known| known.kind == kind && served(known)) {
        return Ok(Some(known));
    }
    // The group of a custom resource has a dot.
    let (group, _) = group_version(api_version);
    if group.contains('.') && !resource_types().iter().any(|known| known.group == group) {
        return Ok(None);
    }
    let (field, written) =
        if ResourceType::by_kind(kind).is_some() { ("apiVersion", api_version) } else { ("kind", kind) };
    let message = format!("no matches for kind {kind:?} in version {api_version:?}");
    Err(vec![Fault::new(FieldPath::of(&[field]), FaultKind::UnknownKind, written, message)])
}

fn rejection(value: &Value, mut faults: Vec<Fault>) -> Rejection {
    faults.sort_by_key(|fault| fault.stage() == Stage::Invalid);
    let text = |value: &Value| value.as_str().unwrap_or_default().into();
    Rejection { kind: text(&value["kind"]), name: text(&value["metadata"]["name"]), faults }
}
