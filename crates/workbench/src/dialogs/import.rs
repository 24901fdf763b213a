//! What the pasted text or the chosen files come to: something to open, and an account of how they were read.

use std::collections::BTreeMap;
use std::rc::Rc;

use scenario::{Destination, Format, Import, Importer, Joining, Revision};
use words::{Sentence, Words};

use crate::bench::State;
use crate::formats::{Draft, Unreadable};
use crate::job::{Job, Slice};
use crate::presets::PRESETS;
use crate::view::{Fault, say_unread};
use crate::work::{Choices, Work};
use crate::workspace::{Opened, is_untouched};
use crate::{Incoming, Layout, Tab};

#[derive(Default)]
pub(crate) struct ImportDialog {
    pub files: Vec<Incoming>,
    pasted: Rc<str>,
    /// Whether to add it to the cluster on screen, once the user has said.
    joins: Option<bool>,
    /// With the state of the cluster that it was begun on. `None` while there is nothing to read.
    pub job: Option<(Revision, Job<Result<Reading, Fault>>)>,
}

pub(crate) struct Reading {
    pub imported: Imported,
    pub understood: Vec<String>,
    pub assumed: Vec<String>,
    /// Whether it is added to the cluster on screen. `None` where there is no choice.
    pub joins: Option<bool>,
}

pub(crate) enum Imported {
    /// A new file's name and text.
    File(String, String),
    Work(Box<Opened>),
    /// A scheduler's messages, which are explained on the spot. There is nothing to open.
    Messages(Vec<String>),
}

impl Reading {
    fn of(imported: Imported) -> Self {
        Self { imported, understood: Vec::new(), assumed: Vec::new(), joins: None }
    }
}

impl ImportDialog {
    pub(crate) fn with_files(files: Vec<Incoming>) -> Self {
        Self { files, ..Self::default() }
    }

    pub(crate) fn paste(&mut self, text: Rc<str>) {
        (self.pasted, self.job) = (text, None);
    }

    pub(crate) fn set_joining(&mut self, joins: bool) {
        (self.joins, self.job) = (Some(joins), None);
    }

    pub(crate) fn work(&mut self, state: &State, words: &Rc<Words>, slice: Slice) {
        let sources = match self.files.is_empty() {
            true if self.pasted.trim().is_empty() => return,
            true => vec![Incoming { name: words.say("site-import-pasted"), text: Ok(self.pasted.clone()) }],
            false => self.files.clone(),
        };
        let revision = state.session.revision();
        self.job.take_if(|(begun_on, _)| *begun_on != revision);
        let start = || (revision, Job::new(read(sources, self.joins, state.clone(), words.clone())));
        self.job.get_or_insert_with(start).1.advance(slice);
    }

    pub(crate) fn into_imported(self) -> Option<Imported> {
        if let (_, Job::Done(Ok(reading))) = self.job? { Some(reading.imported) } else { None }
    }
}

/// Several texts make one cluster, as a list of nodes and a list of pods do. The editor keeps its files.
async fn read(
    sources: Vec<Incoming>,
    joins: Option<bool>,
    current: State,
    words: Rc<Words>,
) -> Result<Reading, Fault> {
    let (mut importer, mut imports, mut messages) = (Importer::default(), Vec::new(), Vec::new());
    for Incoming { name, text } in &sources {
        let text = text.as_ref().map_err(|unread| plain(say_unread(&words, name, *unread)))?;
        if Draft::is_meant(text) {
            let imported = open(scenario_file(name, text, &words)?, &words).await?;
            return Ok(Reading {
                understood: vec![words.say("site-import-scenario")],
                ..Reading::of(imported)
            });
        }
        let refused = |error| Fault { place: Some(name.clone()), sentence: words.import_error(&error) };
        match importer.import(text).await {
            Ok(import) => imports.push(import),
            Err(error) => match scenario::bare_messages(text) {
                none if none.is_empty() => return Err(refused(error)),
                some => messages.extend(some),
            },
        }
    }
    if imports.iter().all(|import| import.summary.is_empty()) {
        if messages.is_empty() {
            return Err(Fault { place: None, sentence: words.import_error(&scenario::ImportError::Empty) });
        }
        return Ok(Reading::of(Imported::Messages(messages)));
    }
    place(&imports, joins, current, &words).await
}

/// Works out where the imports go, and what is on screen then.
async fn place(
    imports: &[Import],
    joins: Option<bool>,
    mut current: State,
    words: &Words,
) -> Result<Reading, Fault> {
    let examples = Vec::from_iter(PRESETS.iter().map(|preset| preset.scenario()));
    let is_example = examples.iter().any(|example| is_untouched(&current.session, example));
    let joining = match joins {
        Some(true) => Joining::Always,
        Some(false) => Joining::Never,
        // A real pod has nothing to do with a sample's nodes.
        None if is_example && imports.iter().any(|import| import.summary.slimmed > 0) => Joining::Never,
        None => Joining::WhereItFits,
    };
    let (mut scenario, destination) = scenario::with_imports(&current.session, imports, joining).await;
    let is_joined = matches!(destination, Destination::SameCluster | Destination::SameImport);
    let has_choice = !is_example
        && !matches!(destination, Destination::File(_))
        && imports.iter().all(|import| import.summary.format != Format::Snapshot);
    // A sample's rules say nothing of a real cluster, and the fixes for it would be harmful there.
    if imports.iter().any(|it| it.summary.slimmed > 0 || it.summary.format == Format::NodeTable) {
        scenario
            .files
            .retain(|name, text| examples.iter().all(|example| example.files.get(name) != Some(text)));
    }
    let understood = imports.iter().flat_map(|import| words.import_summary(import));
    let understood = understood.chain([words.import_destination(&destination)]).collect();
    let assumed =
        imports.iter().flat_map(|import| &import.assumptions).map(|guess| words.assumption(guess)).collect();
    let mut choices =
        Choices { file: current.choices.file.clone(), tab: Some(Tab::Nodes), ..Choices::default() };
    let is_dump = |it: &Import| it.summary.slimmed > 0 && it.summary.format != Format::Snapshot;
    let has_pods = imports.iter().any(|it| it.summary.pods + it.summary.workloads > 0)
        || is_joined && current.session.cluster().pods().next().is_some();
    if imports.iter().any(is_dump) && has_pods {
        choices.layout = Some(Layout::Report);
        choices.shows_live_cluster.insert(choices.file.clone(), true);
    }
    let imported = match destination {
        Destination::File(name) => {
            Imported::File(name.clone(), scenario.files.remove(&name).unwrap_or_default())
        }
        Destination::SameCluster => {
            current.mark_applied_files();
            open(Work { marks: current.marks, choices, ..Work::of(scenario) }, words).await?
        }
        Destination::SameImport => {
            open(Work { marks: current.marks, choices, ..Work::of(scenario) }, words).await?
        }
        Destination::NewCluster => {
            current.marks.applied.clear();
            open(Work { marks: current.marks, choices, ..Work::of(scenario) }, words).await?
        }
    };
    Ok(Reading { imported, understood, assumed, joins: has_choice.then_some(is_joined) })
}

fn scenario_file(name: &str, text: &str, words: &Words) -> Result<Work, Fault> {
    let work = Draft::read(text).and_then(|draft| draft.work(&BTreeMap::new()).ok_or(Unreadable::Corrupt));
    work.map_err(|why| match why {
        Unreadable::Corrupt => plain(words.say_with("site-file-damaged", &[("name", name.into())])),
        Unreadable::Newer => plain(words.say_with("site-file-newer", &[("name", name.into())])),
    })
}

async fn open(work: Work, words: &Words) -> Result<Imported, Fault> {
    let opened = Opened::of(work, None).await;
    opened
        .map(|opened| Imported::Work(Box::new(opened)))
        .map_err(|error| Fault { place: None, sentence: words.start_error(&error) })
}

fn plain(text: String) -> Fault {
    Fault { place: None, sentence: Sentence { text, hint: None } }
}
