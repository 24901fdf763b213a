//! As much of bash as labs use: pipes, lists, redirection, here-documents, variables and `for`.

mod context;
mod expand;
mod files;
mod guard;
mod lexer;
mod parser;
mod process;
pub(crate) mod programs;
mod script;
mod texts;

use std::collections::BTreeMap;
use std::sync::Arc;

use budget::{Budget, Exceeded, price};
use cluster::{Cluster, Key};
pub use context::ContextError;
pub use guard::Guard;
pub use lexer::Awaited;
pub(crate) use process::Process;
pub use script::{awaited, commands, is_manifest, quote};
use serde_json::Value;

use crate::verbs::OpenEdit;
use crate::{Hint, Outcome};

/// Each file's name and text.
pub type Files = BTreeMap<String, String>;

#[derive(Clone)]
pub struct Shell {
    pub cluster: Cluster,
    pub files: Files,
    pub guard: Option<Arc<dyn Guard>>,
    /// Set by `kubectl config set-context`.
    pub(crate) namespace: Option<String>,
    pub(crate) variables: BTreeMap<String, String>,
    /// What `kubectl apply --server-side` last sent, which a real server keeps as managed fields.
    pub(crate) applied: BTreeMap<Key, Arc<Value>>,
    /// What `kubectl edit` has opened, by the name of its file.
    pub(crate) edits: BTreeMap<String, Arc<OpenEdit>>,
    aliases: BTreeMap<String, String>,
    /// `$?`
    status: i32,
}

impl Shell {
    pub fn new(cluster: Cluster, files: Files) -> Self {
        Self {
            cluster,
            files,
            guard: None,
            namespace: None,
            variables: BTreeMap::new(),
            applied: BTreeMap::new(),
            edits: BTreeMap::new(),
            aliases: BTreeMap::new(),
            status: 0,
        }
    }

    /// Whether it has the variables, aliases and open edits of `other`.
    pub fn has_definitions_of(&self, other: &Self) -> bool {
        (&self.variables, &self.aliases, &self.edits) == (&other.variables, &other.aliases, &other.edits)
    }

    /// `$?`
    pub fn status(&self) -> i32 {
        self.status
    }

    /// The object that `kubectl edit` wrote to this file, if that edit has not ended. The file may be gone.
    pub fn edited_in(&self, file: &str) -> Option<&Key> {
        self.edits.get(file).map(|edit| &edit.key)
    }

    /// The command that saves this file, if it is an open `kubectl edit`.
    pub fn save_command(&self, file: &str) -> Option<String> {
        let is_open = self.edits.contains_key(file) && self.files.contains_key(file);
        is_open.then(|| format!("save {}", quote(file)))
    }

    /// The namespace of a command that names none.
    pub fn namespace(&self) -> &str {
        self.namespace.as_deref().unwrap_or("default")
    }

    /// Runs a command. Each change to the cluster is followed by a second of its time, in which it settles.
    /// A command that is dropped, or exceeds its budget, changes nothing.
    ///
    /// It pays from the budget of the work that it is a part of. Alone, it has one that grows with the cluster.
    pub async fn run(&mut self, command: &str) -> Outcome {
        let attempt = budget::bounded(&mut self.budget_for(command.len()), self.attempt(command, None)).await;
        self.conclude(attempt)
    }

    /// Runs a command that has run before, on the files that it found then. `files` and `listing` are those of its
    /// [`Inputs`](crate::Inputs). What they don't tell is taken from the files as they stand.
    pub async fn replay(
        &mut self,
        command: &str,
        files: &BTreeMap<String, Option<String>>,
        listing: Option<&[String]>,
    ) -> Outcome {
        if let Some(names) = listing {
            let mut standing = std::mem::take(&mut self.files);
            let file = |name: &String| (name.clone(), standing.remove(name).unwrap_or_default());
            self.files = budget::afford(price::ENTRY, names).map(file).collect();
        }
        for (name, text) in files {
            match text {
                Some(text) => self.files.insert(name.clone(), text.clone()),
                None => self.files.remove(name),
            };
        }
        let attempt = self.attempt(command, Some(files));
        let attempt = budget::bounded(&mut self.budget_for(command.len()), attempt).await;
        self.conclude(attempt)
    }

    /// What commands of this length may take here. The files and the cluster are their input too.
    pub fn budget_for(&self, bytes: usize) -> Budget {
        let files: usize = self.files.values().map(String::len).sum();
        Budget::for_input(bytes + files + self.cluster.input_bytes())
    }

    /// [`Self::run`], for one of several commands that share a budget.
    pub async fn run_within(&mut self, budget: &mut Budget, command: &str) -> Outcome {
        let attempt = budget.run(self.attempt(command, None)).await;
        self.conclude(attempt)
    }

    /// What a clone comes to take, once it is written to.
    pub fn copy_bytes(&self) -> usize {
        let texts = [&self.files, &self.variables, &self.aliases].into_iter().flatten();
        let texts: usize = texts.map(|(name, text)| texts::stored_bytes(name, text)).sum();
        texts
            + (self.applied.len() + self.edits.len()) * texts::stored_bytes("", "")
            + self.cluster.copy_bytes()
    }

    /// A clone, paid for from the budget in force.
    pub(crate) fn paid_copy(&self) -> Result<Self, Exceeded> {
        budget::hold_text(self.copy_bytes()).map(|()| self.clone())
    }

    async fn attempt(
        &self,
        command: &str,
        recorded: Option<&BTreeMap<String, Option<String>>>,
    ) -> Result<(Self, Outcome), Exceeded> {
        let before = budget::held();
        let mut copy = self.paid_copy()?;
        let spent = budget::spent();
        let mut outcome = copy.execute(command, recorded, &self.files).await;
        outcome.steps = budget::spent() - spent;
        before.release(0);
        budget::keep(outcome.bytes());
        Ok((copy, outcome))
    }

    fn conclude(&mut self, attempt: Result<Result<(Self, Outcome), Exceeded>, Exceeded>) -> Outcome {
        let outcome = match attempt.flatten() {
            Ok((after, outcome)) => {
                *self = after;
                return outcome;
            }
            Err(exceeded) => Outcome::over_budget(exceeded),
        };
        self.status = outcome.status;
        outcome
    }

    async fn execute(
        &mut self,
        command: &str,
        recorded: Option<&BTreeMap<String, Option<String>>>,
        before: &Files,
    ) -> Outcome {
        let known = self.cluster.notices();
        let mut process = Process::new(self);
        process.reads.recorded = recorded;
        let mut outcome = process.script(&commands(command).join("\n"), "").await;
        outcome.inputs = process.reads.inputs(before);
        let notices = self
            .cluster
            .notices()
            .into_iter()
            .filter(|_| budget::allows(price::COMPARISON, known.len()))
            .filter(|notice| !known.contains(notice));
        outcome.hints.extend(notices.map(Hint::Notice));
        let typographic =
            command.lines().next().and_then(|line| line.chars().find(|c| "“”‘’–—".contains(*c)));
        if let Some(character) = typographic.filter(|_| outcome.status != 0) {
            outcome.hint(Hint::Typographic(character));
        }
        outcome
    }
}
