//! Holds a document against the schema, as Go's decoding into typed structs does.
//!
//! It goes on past a fault and leaves a document of the right shape, so that validation can find the rest.

use serde_json::{Map, Value};

use super::defaults;
use super::field::scalar_text;
use crate::schema::{self, Shape, Struct, Type};
use crate::{Fault, FaultKind, FieldPath, Form, Quantity, Segment, limits};

/// Of a kind that has no schema, only the metadata is decoded.
pub(super) fn decode(document: &mut Value, kind: Option<&'static Struct>) -> Vec<Fault> {
    let mut decoder = Decoder { path: FieldPath::default(), faults: Vec::new() };
    match (kind, schema::named("Pod")) {
        (Some(kind), _) => decoder.fields(document, kind),
        (None, Some(pod)) => {
            let metadata = &mut document["metadata"];
            if let Some(field) = pod.field("metadata") {
                decoder.field(metadata, Place { owner: pod, field });
            }
        }
        (None, None) => {}
    }
    decoder.faults
}

struct Decoder {
    path: FieldPath,
    faults: Vec<Fault>,
}

#[derive(Clone, Copy)]
struct Place {
    owner: &'static Struct,
    field: &'static schema::Field,
}

impl Decoder {
    fn fields(&mut self, value: &mut Value, owner: &'static Struct) {
        let Some(map) = value.as_object_mut() else { return };
        map.retain(|name, value| {
            let Some(field) = owner.field(name) else {
                let path = self.path.field(name.clone());
                let message = format!("unknown field {:?}", path.to_string());
                self.report(Fault::new(path, FaultKind::UnknownField, name, message));
                return false;
            };
            if value.is_null() {
                return false;
            }
            self.field(value, Place { owner, field });
            !(field.drops_zero && is_zero(value))
        });
        for field in owner.fields.iter().filter(|field| field.always_present) {
            if !map.contains_key(field.name) {
                self.field(map.entry(field.name).or_insert(Value::Null), Place { owner, field });
            }
        }
        defaults::apply(owner.name, value);
    }

    fn field(&mut self, value: &mut Value, place: Place) {
        self.path.0.push(Segment::Field(place.field.name.into()));
        match (place.field.shape, &mut *value) {
            (Shape::One, _) => self.element(value, place, None),
            (Shape::List, Value::Array(items)) => {
                for (index, item) in items.iter_mut().enumerate() {
                    self.path.0.push(Segment::Index(index));
                    self.element(item, place, None);
                    self.path.0.pop();
                }
            }
            (Shape::Map, Value::Object(entries)) => {
                entries.iter_mut().for_each(|(key, entry)| self.element(entry, place, Some(key)));
            }
            (shape, _) => {
                let expected = if shape == Shape::List { Form::List } else { Form::Map };
                self.wrong_type(value, place, None, expected, &go_collection(place));
                *value =
                    if shape == Shape::List { Value::Array(Vec::new()) } else { Value::Object(Map::new()) };
            }
        }
        self.path.0.pop();
    }

    fn element(&mut self, value: &mut Value, place: Place, key: Option<&str>) {
        let element = place.field.element;
        if value.is_null() {
            *value = zero(element);
        }
        let fits = match (element, &*value) {
            (Type::Any, _) | (Type::Bool, Value::Bool(_)) | (Type::Struct(_), Value::Object(_)) => true,
            (Type::String | Type::IntOrString, Value::String(_)) => true,
            (Type::Int32 | Type::IntOrString, _) => {
                value.as_i64().is_some_and(|int| i32::try_from(int).is_ok())
            }
            (Type::Int64, _) => value.is_i64(),
            (Type::Quantity, _) => return self.quantity(value, place, key),
            (Type::Time, Value::String(text)) => return self.time(text),
            (Type::Time, Value::Null) => true,
            _ => false,
        };
        if !fits {
            self.wrong_type(value, place, key, form(element), &go_element(place));
            *value = nearest(value, element);
        }
        if let Some(inner) = place.field.inner() {
            self.fields(value, inner);
        }
    }

    fn quantity(&mut self, value: &mut Value, place: Place, key: Option<&str>) {
        let text = scalar_text(value);
        let suffix = text.trim_start_matches(|c: char| c.is_ascii_digit() || "+-.".contains(c));
        // A suffix with no number is zero.
        let bare = || Quantity::parse(&format!("0{text}")).filter(|_| !text.is_empty() && suffix == text);
        let amount = Quantity::parse(text.trim()).or_else(bare).unwrap_or_else(|| {
            let rest = suffix.trim_start_matches(|c| "eEinumkKMGTP".contains(c));
            let message = if !text.is_empty()
                && text.matches('.').count() < 2
                && rest.trim_start_matches(['+', '-']).bytes().all(|b| b.is_ascii_digit())
            {
                "unable to parse quantity's suffix"
            } else {
                "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'"
            };
            self.report(Fault::new(
                self.path_to(key),
                FaultKind::Unreadable(Form::Quantity),
                &text,
                message.into(),
            ));
            Quantity::default()
        });
        // Lists of resources are kept to a thousandth.
        *value = if place.field.shape == Shape::Map { amount.rounded_to_millis() } else { amount }
            .to_string()
            .into();
    }

    fn time(&mut self, text: &str) {
        if !is_time(text) {
            let message = format!(
                "parsing time {text:?} as \"2006-01-02T15:04:05Z07:00\": cannot parse {text:?} as \"2006\""
            );
            self.report(Fault::new(self.path.clone(), FaultKind::Unreadable(Form::Time), text, message));
        }
    }

    fn wrong_type(&mut self, value: &Value, place: Place, key: Option<&str>, expected: Form, go_type: &str) {
        let (found, json_type) = match value {
            Value::Bool(_) => (Form::Boolean, "bool".into()),
            Value::Number(number) if expected == Form::Integer => (Form::Number, format!("number {number}")),
            Value::Number(_) => (Form::Number, "number".into()),
            Value::Array(_) => (Form::List, "array".into()),
            Value::Object(_) => (Form::Map, "object".into()),
            _ => (Form::String, "string".to_owned()),
        };
        let names = self.path.0.iter().filter(|segment| matches!(segment, Segment::Field(_)));
        let (owner, names) = (place.owner.name, FieldPath(names.cloned().collect()));
        let message = format!(
            "json: cannot unmarshal {json_type} into Go struct field {owner}.{names} of type {go_type}"
        );
        self.report(Fault::new(
            self.path_to(key),
            FaultKind::WrongType { found, expected },
            &scalar_text(value),
            message,
        ));
    }

    fn path_to(&self, key: Option<&str>) -> FieldPath {
        key.map_or_else(|| self.path.clone(), |key| self.path.field(key.to_owned()))
    }

    /// Unknown fields may be tolerated, so however many there are they leave room for a fault that is not.
    fn report(&mut self, fault: Fault) {
        if self.faults.len() + usize::from(fault.kind == FaultKind::UnknownField) < limits::PROBLEMS {
            self.faults.push(fault);
        }
    }
}

pub(super) fn is_time(text: &str) -> bool {
    let shape: String = text.chars().take(19).map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
    shape == "0000-00-00T00:00:00" && text.len() >= 20
}

fn is_zero(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.is_empty(),
        Value::Object(entries) => entries.is_empty(),
        other => other == "" || other == 0 || other == false,
    }
}

fn zero(element: Type) -> Value {
    match element {
        Type::String => "".into(),
        Type::Bool => false.into(),
        Type::Int32 | Type::Int64 | Type::IntOrString | Type::Quantity => 0.into(),
        Type::Struct(_) => Value::Object(Map::new()),
        Type::Time | Type::Any => Value::Null,
    }
}

/// What a value of the wrong type was probably meant to be.
fn nearest(value: &Value, element: Type) -> Value {
    match element {
        Type::String => scalar_text(value).into(),
        Type::Int32 | Type::Int64 => scalar_text(value).parse::<i32>().unwrap_or_default().into(),
        _ => zero(element),
    }
}

fn form(element: Type) -> Form {
    match element {
        Type::Bool => Form::Boolean,
        Type::Int32 | Type::Int64 | Type::IntOrString => Form::Integer,
        Type::Struct(_) | Type::Any => Form::Map,
        Type::String | Type::Quantity | Type::Time => Form::String,
    }
}

/// The strings that have a type of their own in Go, which OpenAPI doesn't tell: a field, after its struct where
/// that matters, and the type.
const STRING_TYPES: [(&str, &str, &str); 22] = [
    ("NodeSelectorRequirement", "operator", "NodeSelectorOperator"),
    ("LabelSelectorRequirement", "operator", "LabelSelectorOperator"),
    ("Toleration", "operator", "TolerationOperator"),
    ("", "effect", "TaintEffect"),
    ("", "whenUnsatisfiable", "UnsatisfiableConstraintAction"),
    ("", "nodeAffinityPolicy", "NodeInclusionPolicy"),
    ("", "nodeTaintsPolicy", "NodeInclusionPolicy"),
    ("PodSpec", "restartPolicy", "RestartPolicy"),
    ("", "preemptionPolicy", "PreemptionPolicy"),
    ("", "protocol", "Protocol"),
    ("", "imagePullPolicy", "PullPolicy"),
    ("", "dnsPolicy", "DNSPolicy"),
    ("", "accessModes", "PersistentVolumeAccessMode"),
    ("", "volumeMode", "PersistentVolumeMode"),
    ("", "persistentVolumeReclaimPolicy", "PersistentVolumeReclaimPolicy"),
    ("", "reclaimPolicy", "PersistentVolumeReclaimPolicy"),
    ("", "volumeBindingMode", "VolumeBindingMode"),
    ("", "scopes", "ResourceQuotaScope"),
    ("", "scopeName", "ResourceQuotaScope"),
    ("ScopedResourceSelectorRequirement", "operator", "ScopeSelectorOperator"),
    ("ServiceSpec", "type", "ServiceType"),
    ("DeploymentStrategy", "type", "DeploymentStrategyType"),
];

fn go_element(Place { owner, field }: Place) -> String {
    let string_type = STRING_TYPES
        .iter()
        .find(|(within, name, _)| *name == field.name && ["", owner.name].contains(within));
    if let Some(name) = field.inner().map(|inner| inner.name).or(string_type.map(|(.., name)| *name)) {
        return format!("v1.{name}");
    }
    match field.element {
        Type::Bool => "bool".into(),
        Type::Int32 | Type::IntOrString => "int32".into(),
        Type::Int64 => "int64".into(),
        _ => "string".into(),
    }
}

fn go_collection(place: Place) -> String {
    match (place.field.shape, place.field.element) {
        (Shape::Map, Type::Quantity) => "v1.ResourceList".into(),
        (Shape::Map, _) => format!("map[string]{}", go_element(place)),
        _ => format!("[]{}", go_element(place)),
    }
}
