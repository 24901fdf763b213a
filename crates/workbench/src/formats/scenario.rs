//! A scenario's stored shape. It is spelled out apart from [`Scenario`], so that no refactoring can change it.

use std::collections::BTreeMap;
use std::rc::Rc;

use scenario::{Action, Scenario};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StoredScenario {
    start: Text,
    pub files: BTreeMap<String, Text>,
    pub actions: Vec<StoredAction>,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub undone: usize,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    shell: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StoredAction {
    pub command: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    files: BTreeMap<String, Option<Text>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    listing: Option<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Text {
    Whole(String),
    /// In the browser's database alone, which keeps a long text once for all the drafts that have it.
    Apart {
        digest: String,
    },
}

impl Default for Text {
    fn default() -> Self {
        Self::Whole(String::new())
    }
}

impl Text {
    fn resolve(&self, texts: &BTreeMap<String, Rc<str>>) -> Option<String> {
        match self {
            Self::Whole(text) => Some(text.clone()),
            Self::Apart { digest } => texts.get(digest).map(|text| String::from(&**text)),
        }
    }
}

impl From<Scenario> for StoredScenario {
    fn from(Scenario { start, files, actions, undone, shell }: Scenario) -> Self {
        let action = |Action { command, files, listing }| {
            let files = files.into_iter().map(|(name, text): (_, Option<_>)| (name, text.map(Text::Whole)));
            StoredAction { command, files: files.collect(), listing }
        };
        let files = files.into_iter().map(|(name, text)| (name, Text::Whole(text))).collect();
        Self {
            start: Text::Whole(start),
            files,
            actions: actions.into_iter().map(action).collect(),
            undone,
            shell,
        }
    }
}

impl StoredScenario {
    pub(super) fn resolve(&self, texts: &BTreeMap<String, Rc<str>>) -> Option<Scenario> {
        let read = |(name, text): (&String, &Option<Text>)| match text {
            Some(text) => Some((name.clone(), Some(text.resolve(texts)?))),
            None => Some((name.clone(), None)),
        };
        let action = |StoredAction { command, files, listing }: &StoredAction| {
            let files = files.iter().map(read).collect::<Option<_>>()?;
            Some(Action { command: command.clone(), files, listing: listing.clone() })
        };
        let file = |(name, text): (&String, &Text)| Some((name.clone(), text.resolve(texts)?));
        Some(Scenario {
            start: self.start.resolve(texts)?,
            files: self.files.iter().map(file).collect::<Option<_>>()?,
            actions: self.actions.iter().map(action).collect::<Option<_>>()?,
            undone: self.undone.min(self.actions.len()),
            shell: self.shell.clone(),
        })
    }

    /// Version 1 wrote a file that an action found missing as an empty one.
    pub(super) fn migrate_from(&mut self, version: u64) {
        if version == 1 {
            let read = self.actions.iter_mut().flat_map(|action| action.files.values_mut());
            read.for_each(|text| _ = text.take_if(|text| *text == Text::default()));
        }
    }

    pub(super) fn texts_mut(&mut self) -> impl Iterator<Item = &mut Text> {
        let read = self.actions.iter_mut().flat_map(|action| action.files.values_mut().flatten());
        [&mut self.start].into_iter().chain(self.files.values_mut()).chain(read)
    }

    pub(super) fn needs(&self) -> impl Iterator<Item = &String> {
        let read = self.actions.iter().flat_map(|action| action.files.values().flatten());
        let texts = [&self.start].into_iter().chain(self.files.values()).chain(read);
        texts.filter_map(|text| if let Text::Apart { digest } = text { Some(digest) } else { None })
    }

    /// All but the listings of folders, which a replay by a later release may add.
    pub(super) fn identity(&self) -> impl Serialize {
        let actions = self.actions.iter().map(|action| (&action.command, &action.files));
        (&self.start, &self.files, Vec::from_iter(actions), self.undone, &self.shell)
    }
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}
