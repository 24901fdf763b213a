//! What the writer of a refused field probably meant, and the edit that says it.

use std::collections::VecDeque;

use budget::price;
use serde_json::Value;

use crate::admission::DEPRECATED_LABELS;
use crate::object::pod_spec_fields;
use crate::schema::{self, Shape, Struct};
use crate::{
    Document, Fault, FaultKind, FieldPath, Form, Quantity, ResourceType, Rule, Segment, Span, Suggestion,
    TextEdit, resource_types, yaml_scalar,
};

/// The candidate that `typed` is most likely a slip for.
pub fn closest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let fold = |text: &str| text.to_lowercase().replace(['_', '-', ' '], "");
    let folded = fold(typed);
    let tolerance = (folded.len() / 4).clamp(1, 6);
    let near = budget::afford(price::ENTRY, candidates)
        .filter(|&candidate| candidate != typed && candidate.len().abs_diff(typed.len()) < 10)
        .take_while(|candidate| {
            budget::allows(price::COMPARISON, typed.len().saturating_mul(candidate.len()))
        });
    let distances = near.map(|candidate| (strsim::osa_distance(&folded, &fold(candidate)), candidate));
    distances
        .filter(|&(distance, _)| distance <= tolerance)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, best)| best)
}

pub(crate) fn suggestion(fault: &Fault, document: &Value) -> Option<Suggestion> {
    let kind = document["kind"].as_str().unwrap_or_default();
    let typed = fault.value.as_str();
    let spelling = match (fault.kind, fault.rule) {
        (FaultKind::UnknownField, _) => return for_unknown_field(kind, fault, document),
        (FaultKind::UnknownKind, _) => match ResourceType::by_kind(kind) {
            Some(known) => known.api_version,
            None => ResourceType::by_name(kind)
                .map(|known| known.kind)
                .or_else(|| closest(kind, resource_types().iter().map(|known| known.kind)))?,
        },
        (FaultKind::Unreadable(Form::Quantity), _) => return quantity(typed).map(Suggestion::Spelling),
        (_, Some(Rule::MilliBytes)) => {
            let number = fault.path.lookup(document).as_str()?.strip_suffix('m')?;
            return Some(Suggestion::Spelling(format!("{number}Mi")));
        }
        (_, Some(Rule::DeprecatedLabel)) => DEPRECATED_LABELS.iter().find(|(old, ..)| *old == typed)?.2,
        (_, Some(Rule::NodeOperator)) => operator(typed, 6)?,
        (_, Some(Rule::PodOperator)) => operator(typed, 4)?,
        (_, Some(Rule::RestartAlways)) => "Always",
        (_, Some(Rule::JobRestart)) => "Never",
        (_, Some(Rule::FieldKey)) => closest(typed, ["metadata.name"])?,
        (_, Some(Rule::ResourceName)) if typed == "gpu" => "nvidia.com/gpu",
        (_, Some(Rule::ResourceName)) => closest(typed, ["cpu", "memory", "ephemeral-storage"])?,
        (FaultKind::Unsupported, _) if typed == "In" => "Equal",
        (FaultKind::Unsupported, _) => closest(typed, fault.detail.split('"').skip(1).step_by(2))?,
        _ => return None,
    };
    Some(Suggestion::Spelling(spelling.into()))
}

/// A missing `kind` or `apiVersion` as the unknown field that was written for it, with its right spelling.
pub(crate) fn misspelt_type_key(fault: &Fault, document: &Value) -> Option<(Fault, Suggestion)> {
    let meant = fault.path.names().next().filter(|_| fault.kind == FaultKind::Untyped)?;
    let written = closest(meant, document.as_object()?.keys().map(String::as_str))?;
    let path = FieldPath::default().field(written.to_owned());
    Some((
        Fault::new(path, FaultKind::UnknownField, written, fault.to_string()),
        Suggestion::Spelling(meant.into()),
    ))
}

fn operator(typed: &str, count: usize) -> Option<&'static str> {
    let known = &["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"][..count];
    let meant = match typed.to_lowercase().as_str() {
        "equal" | "equals" | "eq" | "=" | "==" | "is" => "In",
        "notequal" | "notequals" | "ne" | "!=" | "not" => "NotIn",
        "notexist" | "notexists" | "doesnotexists" => "DoesNotExist",
        "gt" | "greaterthan" | ">" => "Gt",
        "lt" | "lessthan" | "<" => "Lt",
        _ => closest(typed, known.iter().copied())?,
    };
    known.contains(&meant).then_some(meant)
}

/// `512MB`, `2 GiB` and `1gi` as Kubernetes writes them.
fn quantity(typed: &str) -> Option<String> {
    let (number, unit) = typed.split_at(typed.find(|c: char| !c.is_ascii_digit() && c != '.')?);
    let unit = match unit.trim().to_lowercase().as_str() {
        "k" | "kb" | "ki" | "kib" => "Ki",
        "mb" | "mi" | "mib" => "Mi",
        "g" | "gb" | "gi" | "gib" => "Gi",
        "t" | "tb" | "ti" | "tib" => "Ti",
        "c" | "core" | "cores" | "cpu" | "cpus" | "vcpu" => "",
        _ => return None,
    };
    Some(format!("{number}{unit}")).filter(|mended| Quantity::parse(mended).is_some())
}

fn for_unknown_field(kind: &str, fault: &Fault, document: &Value) -> Option<Suggestion> {
    let (name, parent) = (fault.value.as_str(), fault.path.parent());
    let owner =
        if parent.0.is_empty() { schema::named(kind)? } else { schema::field_at(kind, &parent)?.inner()? };
    let unused =
        owner.fields.iter().map(|field| field.name).filter(|name| parent.lookup(document)[name].is_null());
    if let Some(spelling) = closest(name, unused) {
        return Some(Suggestion::Spelling(spelling.into()));
    }
    // Most often a field is indented too little or too much, so its home is just below its parent or above it.
    let pod_spec = FieldPath::of(pod_spec_fields(kind).unwrap_or_default());
    let ancestors = std::iter::successors(Some(parent), |path| (!path.0.is_empty()).then(|| path.parent()));
    let mut starts =
        ancestors.filter(|path| !matches!(path.0.last(), Some(Segment::Index(_)))).map(|path| (path, 2));
    let home = starts.by_ref().chain([(pod_spec, 3)]).find_map(|(path, depth)| {
        let start =
            if path.0.is_empty() { schema::named(kind)? } else { schema::field_at(kind, &path)?.inner()? };
        home_below(path, start, name, depth)
    })?;
    (!home.0.is_empty()).then(|| Suggestion::Under(home.to_string()))
}

/// The shallowest struct, at most `depth` below `start`, that has a field called `name`.
fn home_below(path: FieldPath, start: &'static Struct, name: &str, depth: usize) -> Option<FieldPath> {
    const UNLIKELY: [&str; 6] = [
        "status",
        "managedFields",
        "ownerReferences",
        "volumes",
        "volumeClaimTemplates",
        "ephemeralContainers",
    ];
    let mut queue = VecDeque::from([(path, start, depth)]);
    while let Some((path, within, depth)) = queue.pop_front() {
        if within.field(name).is_some() {
            return Some(path);
        }
        for field in within.fields.iter().filter(|field| depth > 0 && !UNLIKELY.contains(&field.name)) {
            queue.extend(field.inner().map(|inner| (path.field(field.name), inner, depth - 1)));
        }
    }
    None
}

pub(crate) fn fix(
    fault: &Fault,
    suggestion: Option<&Suggestion>,
    document: &Document,
    text: &str,
) -> Option<TextEdit> {
    let (key, value) = (document.source.key_span(&fault.path), document.source.value_span(&fault.path)?);
    let written = &text[value.start..value.end];
    let is_key = fault.path.0.last() == Some(&Segment::Field(fault.value.clone().into()));
    match (suggestion, fault.kind) {
        (Some(Suggestion::Spelling(meant)), _) if is_key => {
            Some(TextEdit::replacing(key?, yaml_scalar(meant)))
        }
        _ if written.is_empty() || written.starts_with('*') => None,
        (Some(Suggestion::Spelling(meant)), _) => Some(TextEdit::replacing(value, yaml_scalar(meant))),
        (Some(Suggestion::Under(_)), _) => None,
        (None, FaultKind::WrongType { found, expected }) => {
            let field = schema::field_at(document.value["kind"].as_str()?, &fault.path)?;
            let holds_scalars = field.shape == Shape::List && field.inner().is_none();
            retyped(fault, (found, expected), holds_scalars, value, text)
                .map(|text| TextEdit::replacing(value, text))
        }
        _ => None,
    }
}

fn retyped(
    fault: &Fault,
    forms: (Form, Form),
    holds_scalars: bool,
    span: Span,
    text: &str,
) -> Option<String> {
    let written = &text[span.start..span.end];
    let margin = &text[text[..span.start].rfind(['\n', '\r']).map_or(0, |at| at + 1)..span.start];
    Some(match forms {
        (Form::Boolean | Form::Number, Form::String) => format!("\"{written}\""),
        (Form::String, Form::Integer) => fault.value.parse::<i32>().ok()?.to_string(),
        (Form::String, Form::Boolean) => fault.value.to_lowercase().parse::<bool>().ok()?.to_string(),
        (Form::Boolean | Form::Number, Form::List) if holds_scalars => format!("[\"{written}\"]"),
        (Form::String, Form::List) if holds_scalars => {
            let values: Vec<_> = fault.value.split(',').map(|value| yaml_scalar(value.trim())).collect();
            format!("[{}]", values.join(", "))
        }
        (Form::Map, Form::List) if written.starts_with('{') && !holds_scalars => format!("[{written}]"),
        (Form::Map, Form::List) if margin.trim().is_empty() && !holds_scalars => {
            format!("- {}", written.replace('\n', "\n  "))
        }
        (Form::String, Form::Map) => {
            let (key, value) =
                fault.value.split_once(['=', ':']).filter(|_| !fault.value.contains([',', ' ']))?;
            format!("{{{}: {}}}", yaml_scalar(key), yaml_scalar(value))
        }
        _ => return None,
    })
}
