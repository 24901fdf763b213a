//! `config`. There is one context, and only its namespace can change.

use serde_json::json;

use crate::error::{Error, Result};
use crate::invocation::Kubectl;
use crate::json::Json;
use crate::print::{Format, grid};

pub(super) const CONTEXT: &str = "podplace";
const USER: &str = "admin";

pub(super) fn current_context(k: &mut Kubectl) -> Result {
    k.out.say(CONTEXT);
    Ok(())
}

pub(super) fn get_contexts(k: &mut Kubectl) -> Result {
    let header = if k.flags.on("no-headers") { "" } else { "CURRENT\tNAME\tCLUSTER\tAUTHINFO\tNAMESPACE\n" };
    let namespace = k.process.shell.namespace.as_deref().unwrap_or_default();
    k.out.print(&grid(&format!("{header}*\t{CONTEXT}\t{CONTEXT}\t{USER}\t{namespace}\n")));
    Ok(())
}

pub(super) fn set_context(k: &mut Kubectl) -> Result {
    match (k.flags.arguments.as_slice(), k.flags.on("current")) {
        ([], true) => {}
        ([name], false) if name == CONTEXT => {}
        ([_], false) => return Err(Error::not_simulated(&k.line).when("a second context")),
        ([], false) => return Err(Error::new("you must specify a non-empty context name or --current")),
        _ => return Err(Error::new("you cannot specify both a context name and --current")),
    }
    if k.flags.get("namespace").is_some() {
        k.process.shell.namespace = k.explicit_namespace().map(String::from);
    }
    k.out.say(&format!("Context {CONTEXT:?} modified."));
    Ok(())
}

pub(super) fn use_context(k: &mut Kubectl) -> Result {
    let name = k.flags.arguments.join(" ");
    if name != CONTEXT {
        return Err(Error::new(format!("no context exists with the name: {name:?}")));
    }
    k.out.say(&format!("Switched to context {CONTEXT:?}."));
    Ok(())
}

pub(super) fn view(k: &mut Kubectl) -> Result {
    let mut context = json!({ "cluster": CONTEXT, "user": USER });
    if let Some(namespace) = &k.process.shell.namespace {
        context.set("namespace", namespace.as_str());
    }
    let config = json!({
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{ "name": CONTEXT, "cluster": {} }],
        "contexts": [{ "name": CONTEXT, "context": context }],
        "current-context": CONTEXT,
        "users": [{ "name": USER, "user": {} }],
    });
    k.out.print(&Format::parse(k.flags.text("output"), false)?.document(&config)?);
    Ok(())
}
