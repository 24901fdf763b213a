//! As much of bash as labs use: pipes, lists, redirection, here-documents, variables and `for`.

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
use futures_lite::future::block_on;
pub use guard::Guard;
pub(crate) use process::Process;
pub use script::{commands, is_complete, quote};
use serde_json::Value;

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
            aliases: BTreeMap::new(),
            status: 0,
        }
    }

    /// Whether it has the files, variables and aliases of `other`.
    pub fn has_texts_of(&self, other: &Self) -> bool {
        (&self.files, &self.variables, &self.aliases) == (&other.files, &other.variables, &other.aliases)
    }

    /// The namespace of a command that names none.
    pub fn namespace(&self) -> &str {
        self.namespace.as_deref().unwrap_or("default")
    }

    /// Runs a command. Each change to the cluster is followed by a second of its time, in which it settles.
    pub fn run(&mut self, command: &str) -> Outcome {
        block_on(self.run_pausing(command))
    }

    /// [`Self::run`], with pauses. A command that is dropped, or exceeds its budget, changes nothing.
    ///
    /// It pays from the budget of the work that it is a part of. Alone, it has one that grows with the cluster.
    pub async fn run_pausing(&mut self, command: &str) -> Outcome {
        let attempt = budget::bounded(&mut self.budget_for(command.len()), self.attempt(command)).await;
        self.conclude(attempt)
    }

    /// What commands of this length may take here. The files and the cluster are their input too.
    pub fn budget_for(&self, bytes: usize) -> Budget {
        let files: usize = self.files.values().map(String::len).sum();
        Budget::for_input(bytes + files + self.cluster.input_bytes())
    }

    /// [`Self::run_pausing`], for one of several commands that share a budget.
    pub async fn run_within(&mut self, budget: &mut Budget, command: &str) -> Outcome {
        let attempt = budget.run(self.attempt(command)).await;
        self.conclude(attempt)
    }

    /// What a clone comes to take, once it is written to.
    pub fn copy_bytes(&self) -> usize {
        let texts = [&self.files, &self.variables, &self.aliases].into_iter().flatten();
        let texts: usize = texts.map(|(name, text)| texts::stored_bytes(name, text)).sum();
        texts + self.applied.len() * texts::stored_bytes("", "") + self.cluster.copy_bytes()
    }

    /// A clone, paid for from the budget in force.
    pub(crate) fn paid_copy(&self) -> Result<Self, Exceeded> {
        budget::hold_text(self.copy_bytes()).map(|()| self.clone())
    }

    async fn attempt(&self, command: &str) -> Result<(Self, Outcome), Exceeded> {
        let before = budget::held();
        let mut copy = self.paid_copy()?;
        let spent = budget::spent();
        let mut outcome = copy.execute(command).await;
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

    async fn execute(&mut self, command: &str) -> Outcome {
        let known = self.cluster.notices();
        let mut process = Process::new(self);
        let mut outcome = process.script(&commands(command).join("\n"), "").await;
        outcome.files_read = process.files_read;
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
