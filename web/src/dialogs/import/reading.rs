//! What the pasted text or the chosen files come to: a session to open, and an account of how they were read.

use std::rc::Rc;

use scenario::stored::{Draft, Unreadable};
use scenario::{Importer, Scenario, Session};
use words::{Sentence, Words};

use crate::incoming::{Incoming, say_unread};

pub(super) struct Reading {
    pub session: Rc<Session>,
    pub understood: Vec<String>,
    pub assumed: Vec<String>,
}

/// Where it is, if that can be told, and what is wrong.
pub(super) type Fault = (Option<String>, Sentence);

/// Several texts make one cluster, as a list of nodes and a list of pods do. The editor keeps its files.
pub(super) async fn read(sources: &[Incoming], current: &Session, words: &Words) -> Result<Reading, Fault> {
    let (mut importer, mut imports) = (Importer::default(), Vec::new());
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
        let import =
            importer.import(text).await.map_err(|error| (Some(name.clone()), words.import_error(&error)))?;
        imports.push(import);
    }
    let (scenario, destination) = scenario::with_imports(current, &imports).await;
    let destination = words.import_destination(&destination);
    let understood = imports.iter().flat_map(|import| words.import_summary(import)).chain([destination]);
    let assumed = imports.iter().flat_map(|import| &import.assumptions).map(|guess| words.assumption(guess));
    Ok(Reading {
        session: open(scenario, words).await?,
        understood: understood.collect(),
        assumed: assumed.collect(),
    })
}

fn scenario_file(name: &str, text: &str, words: &Words) -> Result<Scenario, Fault> {
    Draft::read(text).map(|draft| draft.scenario).map_err(|why| match why {
        Unreadable::Corrupt => plain(words.say_with("site-file-damaged", &[("name", name.into())])),
        Unreadable::Newer => plain(words.say_with("site-file-newer", &[("name", name.into())])),
    })
}

async fn open(scenario: Scenario, words: &Words) -> Result<Rc<Session>, Fault> {
    Session::open_patiently(scenario).await.map(Rc::new).map_err(|error| (None, words.start_error(&error)))
}

fn plain(text: String) -> Fault {
    (None, Sentence { text, hint: None })
}
