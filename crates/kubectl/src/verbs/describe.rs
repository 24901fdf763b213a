//! `describe`.

use futures_lite::future::yield_now;

use super::get::no_type;
use crate::api::Found;
use crate::error::{Error, Result};
use crate::invocation::Kubectl;
use crate::print;

pub(super) async fn describe(k: &mut Kubectl<'_, '_>) -> Result {
    let arguments = k.arguments();
    if arguments.is_empty() && k.flags.get("filename").is_none() {
        return Err(Error::new(no_type("describe")));
    }
    let mut selection = k.select(&arguments, true)?;
    // A name that no object has is taken as the start of a name.
    if let ([_, _], [(kind, key, _)]) = (arguments.as_slice(), selection.missing.as_slice()) {
        let mut matching = k.list(kind)?;
        matching.retain(|found| found.name().starts_with(&key.name));
        if selection.found.is_empty() && !matching.is_empty() {
            (selection.found, selection.missing) = (matching, Vec::new());
        }
    }
    k.point_out_guesses(&selection.found);
    for (index, found) in Found::one_by_one(&selection.found).enumerate() {
        let text = print::describe::describe(k.cluster(), &found, !k.flags.off("show-events"));
        k.out.print(if index == 0 { "" } else { "\n\n" });
        k.out.print(&text);
        yield_now().await;
    }
    if selection.found.is_empty() && !selection.listed.is_empty() {
        let place = if k.flags.on("all-namespaces") {
            String::new()
        } else {
            format!(" in {} namespace.", k.namespace())
        };
        k.out.warn(&format!("No resources found{place}"));
    }
    Error::all(k.failures(&selection))
}
