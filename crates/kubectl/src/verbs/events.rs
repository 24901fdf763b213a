//! `events`.

use super::get;
use crate::api::{Found, Kind};
use crate::error::{Error, Result};
use crate::invocation::Kubectl;
use crate::json::Json;
use crate::print::{Format, event_age, event_order, grid, row};

pub(super) fn events(k: &mut Kubectl) -> Result {
    let mut events = k.list(&Kind::typed(k.cluster(), "events")?)?;
    if let Some(subject) = k.flags.get("for") {
        let (kind, name) =
            subject.split_once('/').ok_or_else(|| Error::new("--for must be in resource/name form"))?;
        let kind = Kind::typed(k.cluster(), kind)?;
        events.retain(|event| {
            let involved = event.document().at("involvedObject");
            involved.text("kind") == kind.name && involved.text("name") == name
        });
    }
    let types = k.flags.items("types");
    if !types.iter().all(|name| matches!(name.to_lowercase().as_str(), "normal" | "warning")) {
        return Err(Error::new("valid --types are Normal or Warning"));
    }
    events.retain(|event| {
        types.is_empty() || types.iter().any(|name| name.eq_ignore_ascii_case(event.document().text("type")))
    });
    events.sort_by_cached_key(|event| event_order(event.document()));
    let everywhere = k.flags.on("all-namespaces");
    match Format::parse(k.flags.text("output"), false)? {
        _ if events.is_empty() && everywhere => k.out.warn("No events found."),
        _ if events.is_empty() => k.out.warn(&format!("No events found in {} namespace.", k.namespace())),
        Format::Table { .. } => k.out.print(&table(k, &events, everywhere)),
        Format::Name => events.iter().for_each(|event| k.out.say(&event.kind.named(event.name()))),
        format => k.out.print(&format.document(&get::list(&events))?),
    }
    Ok(())
}

fn table(k: &Kubectl, events: &[Found], namespaces: bool) -> String {
    let header = ["NAMESPACE", "LAST SEEN", "TYPE", "REASON", "OBJECT", "MESSAGE"].map(String::from);
    let rows = events.iter().map(Found::document).map(|event| {
        let [namespace, kind, reason, message] =
            ["metadata.namespace", "type", "reason", "message"].map(|field| event.show(field));
        let object = format!("{}/{}", event.text("involvedObject.kind"), event.text("involvedObject.name"));
        [namespace, event_age(k.cluster(), event), kind, reason, object, message]
    });
    let rows = [header].into_iter().filter(|_| !k.flags.on("no-headers")).chain(rows);
    grid(&rows.map(|cells| row(&cells[(!namespaces).into()..])).collect::<String>())
}
