//! What the pasted text or the chosen files come to: a session to open, and an account of how they were read.

use std::rc::Rc;

use scenario::stored::{Draft, Unreadable};
use scenario::{Import, Scenario, Session, Summary};
use words::{Sentence, Words};

use crate::incoming::{Incoming, say_unread};

const SEPARATOR: &str = "\n---\n";

pub(super) struct Reading {
    pub session: Rc<Session>,
    pub understood: Vec<String>,
    pub assumed: Vec<String>,
}

/// Where it is, if that can be told, and what is wrong.
pub(super) type Fault = (Option<String>, Sentence);

/// Several texts make one cluster, as a list of nodes and a list of pods do. The editor keeps its files.
pub(super) async fn read(sources: &[Incoming], current: &Session, words: &Words) -> Result<Reading, Fault> {
    let mut imports = Vec::new();
    for Incoming { name, text } in sources {
        let text = text.as_ref().map_err(|unread| plain(say_unread(words, name, *unread)))?;
        if Draft::is_meant(text) {
            let session = open(scenario_file(name, text, words)?, words).await?;
            return Ok(Reading {
                session,
                understood: vec![words.say("site-import-scenario")],
                assumed: Vec::new(),
            });
        }
        let import = scenario::import_pausing(text)
            .await
            .map_err(|error| (Some(name.clone()), words.import_error(&error)))?;
        imports.push((&**text, import));
    }
    let (scenario, destination) = arrange(&imports, current.scenario(), words);
    let understood = imports.iter().flat_map(|(_, import)| words.import_summary(import)).chain([destination]);
    let assumed =
        imports.iter().flat_map(|(_, import)| &import.assumptions).map(|guess| words.assumption(guess));
    Ok(Reading {
        session: open(scenario, words).await?,
        understood: understood.collect(),
        assumed: assumed.collect(),
    })
}

/// Nodes replace the cluster. Without nodes, pods that already run join it, and manifests go to the editor.
fn arrange(imports: &[(&str, Import)], mut scenario: Scenario, words: &Words) -> (Scenario, String) {
    let any = |holds: fn(&Summary) -> bool| imports.iter().any(|(_, import)| holds(&import.summary));
    let starts = imports.iter().map(|(_, import)| import.start.as_str()).collect::<Vec<_>>().join(SEPARATOR);
    let destination = if any(|summary| summary.nodes > 0) {
        (scenario.start, scenario.actions) = (starts, Vec::new());
        words.say("site-import-replaces")
    } else if any(|summary| summary.pods > summary.unbound) {
        scenario.start = [scenario.start, starts].join(SEPARATOR);
        words.say("site-import-joins")
    } else {
        let mut names = (1..=scenario.files.len() + 1).map(|number| format!("imported-{number}.yaml"));
        let name = names.find(|name| !scenario.files.contains_key(name)).unwrap_or_default();
        let destination = words.say_with("site-import-opens", &[("name", name.as_str().into())]);
        scenario
            .files
            .insert(name, imports.iter().map(|&(text, _)| text).collect::<Vec<_>>().join(SEPARATOR));
        destination
    };
    (scenario, destination)
}

fn scenario_file(name: &str, text: &str, words: &Words) -> Result<Scenario, Fault> {
    Draft::read(text).map(|draft| draft.scenario).map_err(|why| match why {
        Unreadable::Corrupt => plain(words.say_with("site-file-damaged", &[("name", name.into())])),
        Unreadable::Newer => plain(words.say_with("site-file-newer", &[("name", name.into())])),
    })
}

async fn open(scenario: Scenario, words: &Words) -> Result<Rc<Session>, Fault> {
    Session::open_pausing(scenario).await.map(Rc::new).map_err(|error| (None, words.start_error(&error)))
}

fn plain(text: String) -> Fault {
    (None, Sentence { text, hint: None })
}
