//! `--field-selector`, which works on only a few fields of each kind.

use serde_json::Value;

use crate::json::{Json, or};

const SELECTABLE: [(&str, &str); 8] = [
    (
        "Event",
        "involvedObject.kind involvedObject.namespace involvedObject.name involvedObject.uid \
         involvedObject.apiVersion involvedObject.resourceVersion involvedObject.fieldPath reason \
         reportingComponent source type",
    ),
    ("Job", "status.successful"),
    ("Namespace", "status.phase"),
    ("Node", "spec.unschedulable"),
    (
        "Pod",
        "spec.nodeName spec.restartPolicy spec.schedulerName spec.serviceAccountName spec.hostNetwork \
         status.phase status.podIP status.nominatedNodeName",
    ),
    ("ReplicaSet", "status.replicas"),
    ("Secret", "type"),
    ("Service", "spec.clusterIP spec.type"),
];

/// Each field, whether it must equal the value or differ from it, and the value.
pub(super) struct FieldSelector<'a>(Vec<(&'a str, bool, &'a str)>);

impl<'a> FieldSelector<'a> {
    pub(super) fn parse(kind: &str, text: &'a str) -> Result<Self, String> {
        let own = SELECTABLE.iter().find(|(known, _)| *known == kind).map_or("", |(_, fields)| fields);
        let term = |term: &'a str| {
            let split = ["!=", "==", "="].into_iter().find_map(|sign| Some((sign, term.split_once(sign)?)));
            let (sign, (field, value)) =
                split.ok_or(format!("invalid selector: '{text}'; can't understand '{term}'"))?;
            let known = ["metadata.name", "metadata.namespace"]
                .into_iter()
                .chain(own.split_whitespace())
                .any(|name| name == field);
            if known {
                Ok((field, sign != "!=", value))
            } else {
                Err(format!("field label not supported: {field}"))
            }
        };
        text.split(',').filter(|term| !term.is_empty()).map(term).collect::<Result<_, _>>().map(Self)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn matches(&self, document: &Value) -> bool {
        self.0.iter().all(|&(field, equal, wanted)| {
            let actual = match field {
                "spec.unschedulable" | "spec.hostNetwork" => document.is(field).to_string(),
                "status.replicas" => document.int(field).to_string(),
                "status.successful" => document.int("status.succeeded").to_string(),
                "source" => or(document.text("source.component"), document.text("reportingComponent")),
                _ => document.show(field),
            };
            (actual == wanted) == equal
        })
    }
}
