//! `explain`: the schema's fields and types, with Podplace's own words for those that bear on placement.
//!
//! A line of `explain.txt` is a kind or `Struct.field`, then its description.

use manifest::schema::{self, Field, Shape, Struct, Type};

use super::get::no_type;
use crate::api::Kind;
use crate::error::{Error, Result, did_you_mean};
use crate::invocation::Kubectl;

const WIDTH: usize = 76;
const UNDESCRIBED: &str = "Podplace describes only the fields that bear on placement.";

fn description(name: &str) -> Option<&'static str> {
    include_str!("explain.txt").lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '))
}

pub(super) fn explain(k: &mut Kubectl) -> Result {
    let typed = match k.arguments().as_slice() {
        [] => return Err(Error::new(no_type("explain"))),
        [typed] => typed.clone(),
        _ => return Err(Error::new("We accept only this format: explain RESOURCE")),
    };
    let mut names = typed.split_terminator('.');
    let kind = Kind::typed(k.cluster(), names.next().unwrap_or_default())?;
    let root = schema::named(&kind.stored)
        .ok_or_else(|| Error::not_simulated(format!("kubectl explain {}", kind.plural)))?;
    if !kind.group.is_empty() {
        k.out.say(&format!("GROUP:      {}", kind.group));
    }
    k.out.say(&format!("KIND:       {}\nVERSION:    {}\n", kind.name, kind.version));
    let (mut within, mut subject, mut heading) = (Some(root), kind.name.clone(), String::new());
    for name in names {
        let Some((parent, field)) = within.and_then(|parent| Some((parent, parent.field(name)?))) else {
            let siblings = within.iter().flat_map(|parent| &parent.fields).map(|field| field.name);
            return Err(
                Error::new(format!("field {name:?} does not exist")).hint(did_you_mean(name, siblings))
            );
        };
        let choices: String = field.choices().map(|choice| format!("\n    {choice}")).collect();
        let choices = if choices.is_empty() { "\n".into() } else { format!("\nENUM:{choices}") };
        heading = format!("FIELD: {name} <{}>{choices}\n\n", type_name(field));
        (within, subject) = (field.inner(), format!("{}.{name}", parent.name));
    }
    let mut text =
        format!("{heading}DESCRIPTION:\n{}\n", wrapped(description(&subject).unwrap_or(UNDESCRIBED)));
    if let Some(within) = within {
        text += "FIELDS:\n";
        list_fields(&mut text, within, 1, k.flags.on("recursive"));
    }
    k.out.print(&text);
    Ok(())
}

fn list_fields(text: &mut String, parent: &Struct, depth: usize, recursive: bool) {
    let indent = "  ".repeat(depth);
    for field in &parent.fields {
        *text += &format!("{indent}{}\t<{}>\n", field.name, type_name(field));
        if field.choices().next().is_some() {
            *text += &format!("{indent}enum: {}\n", field.choices().collect::<Vec<_>>().join(", "));
        }
        if !recursive {
            *text +=
                &description(&format!("{}.{}", parent.name, field.name)).map(wrapped).unwrap_or_default();
            *text += "\n";
        } else if let Some(inner) = field.inner() {
            list_fields(text, inner, depth + 1, true);
        }
    }
}

fn type_name(field: &Field) -> String {
    let element = match field.element {
        Type::String | Type::Time => "string",
        Type::Bool => "boolean",
        Type::Int32 | Type::Int64 => "integer",
        Type::Quantity => "Quantity",
        Type::IntOrString => "IntOrString",
        Type::Any | Type::Struct(_) => field.inner().map_or("Object", |inner| inner.name),
    };
    match field.shape {
        Shape::One => element.into(),
        Shape::List => format!("[]{element}"),
        Shape::Map => format!("map[string]{element}"),
    }
}

fn wrapped(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() < WIDTH) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines.iter().map(|line| format!("    {line}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_description_is_of_something_in_the_schema() {
        for name in include_str!("explain.txt").lines().filter_map(|line| line.split(' ').next()) {
            let (parent, field) =
                name.split_once('.').map_or((name, None), |(parent, field)| (parent, Some(field)));
            let known = schema::named(parent)
                .is_some_and(|parent| field.is_none_or(|field| parent.field(field).is_some()));
            assert!(known, "{name}");
        }
    }
}
