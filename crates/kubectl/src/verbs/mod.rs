//! From kubectl's words to the verb that they name.

mod apply;
mod config;
mod create;
mod delete;
mod describe;
mod discovery;
mod drain;
mod edit;
mod events;
mod explain;
mod get;
mod help;
mod label;
mod patch;
mod rollout;
mod scale;
mod set;
mod table;
mod taint;
mod wait;

pub use apply::LAST_APPLIED;
use budget::price;
pub(crate) use edit::{OpenEdit, save};
use table::Run;
pub(crate) use table::{VERBS, Verb};

use crate::error::{Error, Result};
use crate::flags::Flags;
use crate::invocation::{DryRun, Kubectl};
use crate::print::Format;
use crate::shell::programs::Call;
use crate::{Hint, time};

/// Real commands that need a running container.
const CONTAINER_VERBS: [&str; 7] = ["attach", "cp", "debug", "exec", "logs", "port-forward", "top"];

/// The other real commands that are not simulated, by their parent.
const OTHER_VERBS: [(&str, &str); 7] = [
    ("", "alpha auth autoscale certificate cluster-info completion diff kustomize options plugin proxy"),
    ("apply", "edit-last-applied set-last-applied view-last-applied"),
    (
        "config",
        "delete-cluster delete-context delete-user get-clusters get-users rename-context set set-cluster \
         set-credentials unset",
    ),
    ("create", "clusterrole clusterrolebinding ing ingress role rolebinding token"),
    ("create secret", "docker-registry tls"),
    ("create service", "externalname"),
    ("set", "sa selector serviceaccount subject"),
];

fn is_real(parent: &Verb, word: &str) -> bool {
    OTHER_VERBS
        .iter()
        .any(|(known, words)| *known == parent.name && words.split(' ').any(|real| real == word))
}

pub(crate) fn find(name: &str) -> Option<&'static Verb> {
    VERBS.iter().find(|verb| verb.name == name || verb.alias == Some(name))
}

/// The verb that `words` name, and the words without its name. Flags may stand before it.
pub(crate) fn resolve(words: &[String]) -> Result<(&'static Verb, Vec<String>)> {
    let (mut verb, mut rest, mut index) = (&VERBS[0], words.to_vec(), 0);
    while let Some(word) = rest.get(index).filter(|word| *word != "--") {
        if word.starts_with('-') {
            let is_switch = verb.flags.find(word).is_some_and(|flag| !flag.needs_value());
            index += if is_switch || word.contains('=') || (!word.starts_with("--") && word.len() != 2) {
                1
            } else {
                2
            };
            continue;
        }
        let name = format!("{} {word}", verb.name).trim_start().to_owned();
        match find(&name).filter(|_| !word.is_empty()) {
            Some(found) => verb = found,
            None if CONTAINER_VERBS.contains(&name.as_str()) => return Err(no_containers(&name)),
            None if is_real(verb, word) => {
                return Err(Error::not_simulated(format!("kubectl {name}")));
            }
            None if verb.run.is_none() => return Err(unknown(verb, word)),
            None => break,
        }
        rest.remove(index);
    }
    Ok((verb, rest))
}

fn no_containers(command: &str) -> Error {
    let command = format!("kubectl {command}");
    Error { hints: vec![Hint::NoContainers(command.clone())], ..Error::not_simulated(command) }
}

fn unknown(parent: &Verb, word: &str) -> Error {
    let nearest = manifest::closest(word, parent.children().map(Verb::last_word));
    let suggestion = nearest.map(|name| format!("\n\nDid you mean this?\n\t{name}")).unwrap_or_default();
    Error::new(match parent.name {
        "" => format!("unknown command {word:?} for \"kubectl\"{suggestion}"),
        parent => {
            format!("unknown command {word:?}{suggestion}\nSee 'kubectl {parent} -h' for help and examples")
        }
    })
}

pub(crate) async fn kubectl(call: &mut Call<'_, '_>) -> Result {
    budget::spend(price::KUBECTL, 1)?;
    budget::spend(price::PARSED_VALUE, call.arguments.len())?;
    let asked_help = call.arguments.first().is_some_and(|word| word == "help");
    let (verb, words) = resolve(&call.arguments[asked_help.into()..])?;
    let flags = Flags::parse(verb.name, verb.flags, &words)?;
    let Some(run) = verb.run.filter(|_| !asked_help && !flags.on("help")) else {
        call.out.print(&help::text(verb));
        return Ok(());
    };
    if let Some(context) = flags.get("context").filter(|name| *name != config::CONTEXT) {
        return Err(Error::new(format!("context {context:?} does not exist")));
    }
    if !matches!(flags.text("subresource"), "" | "status") {
        return Err(Error::not_simulated(format!("--subresource={}", flags.text("subresource"))));
    }
    Format::parse(flags.text("output"), matches!(verb.name, "get" | "api-resources"))?;
    if flags.get("record").is_some() {
        call.out.warn("Flag --record has been deprecated, --record will be removed in the future");
    }
    let line = format!("kubectl {}", call.arguments.join(" ")).replace("--record=true", "--record");
    let line = line.replace("--record", "--record=true");
    let (process, out) = (&mut *call.process, &mut *call.out);
    let mut kubectl = Kubectl {
        process,
        out,
        stdin: &call.stdin,
        command: verb.name,
        line,
        flags,
        dry_run: DryRun::No,
        changed: false,
    };
    kubectl.read_dry_run()?;
    let before =
        (kubectl.dry_run == DryRun::Server).then(|| kubectl.process.shell.paid_copy()).transpose()?;
    let result = match run {
        Run::Quick(run) => run(&mut kubectl),
        Run::Long(run) => run(&mut kubectl).await,
    };
    match before {
        Some(before) => *kubectl.process.shell = before,
        None if kubectl.changed => time::after_change(kubectl.cluster_mut()).await,
        None => {}
    }
    result
}
