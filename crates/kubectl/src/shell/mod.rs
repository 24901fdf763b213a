//! As much of bash as labs use: pipes, lists, redirection, here-documents, variables and `for`.

mod expand;
mod files;
mod guard;
mod lexer;
mod parser;
mod process;
pub(crate) mod programs;
mod script;

use std::collections::BTreeMap;
use std::sync::Arc;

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

    /// The namespace of a command that names none.
    pub fn namespace(&self) -> &str {
        self.namespace.as_deref().unwrap_or("default")
    }

    /// Runs a command. Each change to the cluster is followed by a second of its time, in which it settles.
    pub fn run(&mut self, command: &str) -> Outcome {
        block_on(self.run_pausing(command))
    }

    /// [`Self::run`], with pauses. A shell whose command was dropped part of the way is to be dropped too.
    pub async fn run_pausing(&mut self, command: &str) -> Outcome {
        let known = self.cluster.notices();
        let mut process = Process::new(self);
        let mut outcome = process.script(&commands(command).join("\n"), "").await;
        outcome.files_read = process.files_read;
        let notices = self.cluster.notices().into_iter().filter(|notice| !known.contains(notice));
        outcome.hints.extend(notices.map(Hint::Notice));
        let typographic =
            command.lines().next().and_then(|line| line.chars().find(|c| "“”‘’–—".contains(*c)));
        if let Some(character) = typographic.filter(|_| outcome.status != 0) {
            outcome.hint(Hint::Typographic(character));
        }
        outcome
    }
}
