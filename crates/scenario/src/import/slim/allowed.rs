//! Holds an object against `allowed.txt`, and finds the fields that are not on that list.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use manifest::{FieldPath, ResourceType, Segment};
use serde_json::{Map, Value};

use super::messages;

/// Each field that is kept, with its own shape if it has one.
type Shape = BTreeMap<&'static str, Option<&'static str>>;

static SHAPES: LazyLock<BTreeMap<&str, Shape>> = LazyLock::new(|| {
    let (mut shapes, mut name) = (BTreeMap::<_, Shape>::new(), "");
    for line in include_str!("allowed.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        let mut words = line.split_whitespace();
        if !line.starts_with(' ') {
            name = words.next().unwrap_or_default();
        }
        let field = |word: &'static str| word.split_once(':').map_or((word, None), |(a, b)| (a, Some(b)));
        shapes.entry(name).or_default().extend(words.map(field));
    }
    shapes
});

const POD_CONDITIONS: [&str; 7] = [
    "Initialized",
    "Ready",
    "ContainersReady",
    "PodScheduled",
    "PodResizePending",
    "PodResizeInProgress",
    "DisruptionTarget",
];

/// Its kind, unless that is a custom one. A custom kind may have a built-in one's name, as Knative's `Service` has.
pub(crate) fn built_in_kind(object: &Value) -> Option<&'static str> {
    let group =
        object["apiVersion"].as_str().and_then(|version| version.split_once('/')).unwrap_or_default().0;
    let is_custom =
        group.contains('.') && !manifest::resource_types().iter().any(|known| known.group == group);
    ResourceType::by_kind(object["kind"].as_str()?).filter(|_| !is_custom).map(|known| known.kind)
}

/// In the order of the document. None is inside another.
pub(crate) fn unlisted(object: &Value) -> Vec<FieldPath> {
    let is_kind = |name: &&str| SHAPES.get(name).is_some_and(|shape| shape.contains_key("kind"));
    let mut search = Search::default();
    search.visit(object, built_in_kind(object).filter(is_kind).unwrap_or("Other"));
    search.found
}

#[derive(Default)]
struct Search {
    path: FieldPath,
    found: Vec<FieldPath>,
}

impl Search {
    fn visit(&mut self, value: &Value, shape: &str) {
        match value {
            Value::Array(items) => {
                for (index, item) in items.iter().enumerate() {
                    self.step(Segment::Index(index), item, keeps_item(shape, item).then_some(shape));
                }
            }
            Value::Object(fields) => {
                for (name, value) in fields {
                    let listed = SHAPES.get(shape).and_then(|listed| listed.get_key_value(name.as_str()));
                    match listed.filter(|_| keeps_field(name, fields)) {
                        Some((_, None)) => {}
                        Some((&name, &inner)) => self.step(Segment::Field(name.into()), value, inner),
                        None => self.step(Segment::Field(name.clone().into()), value, None),
                    }
                }
            }
            _ => {}
        }
    }

    /// Goes into what has a shape, and notes what has none.
    fn step(&mut self, segment: Segment, value: &Value, shape: Option<&str>) {
        self.path.0.push(segment);
        match shape {
            Some(shape) => self.visit(value, shape),
            None => self.found.push(self.path.clone()),
        }
        self.path.0.pop();
    }
}

fn keeps_item(shape: &str, item: &Value) -> bool {
    match (shape, item.as_object()) {
        // A volume that was left with only its name would become an `emptyDir`.
        ("Volume", Some(fields)) => {
            fields.len() == 1
                || fields.keys().any(|key| key != "name" && SHAPES[shape].contains_key(key.as_str()))
        }
        ("PodCondition", _) => POD_CONDITIONS.iter().any(|kept| item["type"] == *kept),
        _ => true,
    }
}

fn keeps_field(name: &str, fields: &Map<String, Value>) -> bool {
    let text = |name: &str| fields.get(name).and_then(Value::as_str).unwrap_or_default();
    match name {
        "message" | "note" => messages::kept(fields, text(name)).is_some_and(|kept| kept == text(name)),
        "clusterIP" => text(name) == "None",
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shape_is_defined_and_used() {
        let used: Vec<_> = SHAPES.values().flat_map(|shape| shape.values().flatten()).collect();
        for name in &used {
            assert!(SHAPES.contains_key(*name), "{name} is not defined");
        }
        for name in SHAPES.keys().filter(|name| !used.contains(name)) {
            assert!(*name == "Other" || ResourceType::by_kind(name).is_some(), "{name} is not used");
        }
    }

    /// A field that is kept whole would keep whatever a later Kubernetes adds inside it.
    #[test]
    fn no_plain_field_holds_objects() {
        fn check(shape: &str, known: &manifest::schema::Struct) {
            for (name, inner) in &SHAPES[shape] {
                if let Some(known) = known.field(name).and_then(|field| field.inner()) {
                    check(inner.unwrap_or_else(|| panic!("{shape}.{name} has no shape")), known);
                }
            }
        }
        let kinds = SHAPES.keys().filter(|name| ResourceType::by_kind(name).is_some());
        kinds.for_each(|kind| manifest::schema::named(kind).into_iter().for_each(|known| check(kind, known)));
    }
}
