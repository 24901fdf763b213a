//! A dry run of a file: what applying it would do to a cluster.

use std::collections::{BTreeMap, BTreeSet};

use budget::{Budget, Exceeded};
use cluster::{ApiError, Cluster, DeleteOptions, Key};
use futures_lite::future::{block_on, yield_now};
use kubectl::Shell;
use manifest::{Limit, Manifest, Mode, Problem, ProblemKind, Span};
use serde_json::Value;

#[derive(Clone)]
pub struct Preview {
    pub manifest: Manifest,
    /// With the file applied. A file that has errors, or takes more than its budget, is not.
    pub cluster: Cluster,
    /// The pods of the file's objects: by entry, and new ones first. Empty until the dry run has ended.
    pub pods: Vec<Ghost>,
    /// The file changes what can't be changed, so the dry run is of `kubectl replace --force`.
    pub needs_replace: bool,
    /// What the cluster refused, each with its entry of the manifest.
    pub refusals: Vec<(usize, ApiError)>,
    /// Each entry's object.
    keys: Vec<Key>,
    /// The pods of those objects that were there before.
    existing: BTreeSet<Key>,
    /// The cluster as it was, for a dry run that exceeds its budget.
    before: Cluster,
    budget: Budget,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    pub key: Key,
    /// The entry of the manifest that is this pod, or makes it.
    pub entry: usize,
    /// False for a pod that already exists.
    pub new: bool,
}

/// The whole dry run at once.
pub fn preview(shell: &Shell, text: &str) -> Preview {
    block_on(preview_pausing(shell, text))
}

/// [`preview`], with pauses.
pub async fn preview_pausing(shell: &Shell, text: &str) -> Preview {
    let mut preview = Preview::begin_pausing(shell, text).await;
    preview.finish_pausing().await;
    preview
}

impl Preview {
    /// Reads the file and hands its objects to a copy of the cluster. [`Self::finish_pausing`] does the rest.
    pub async fn begin_pausing(shell: &Shell, text: &str) -> Self {
        let mut budget = Budget::for_input(text.len() + shell.cluster.input_bytes());
        let mut preview = Self {
            manifest: Manifest::default(),
            cluster: shell.cluster.clone(),
            pods: Vec::new(),
            needs_replace: false,
            refusals: Vec::new(),
            keys: Vec::new(),
            existing: BTreeSet::new(),
            before: shell.cluster.clone(),
            budget: budget.clone(),
        };
        if let Err(exceeded) = budget::bounded(&mut budget, preview.hand_over(shell, text)).await {
            preview.give_up(exceeded);
        }
        Self { budget, ..preview }
    }

    async fn hand_over(&mut self, shell: &Shell, text: &str) {
        let mut objects = Vec::new();
        let problems =
            manifest::read_each_pausing(text, Mode::Strict, &mut |entry| objects.push(entry)).await;
        self.manifest = Manifest { objects, problems };
        if self.is_broken() {
            return;
        }
        let mut documents = Vec::new();
        for entry in &self.manifest.objects {
            let (mut key, mut document) = (Key::of(&entry.object), entry.typed.clone());
            if !key.namespace.is_empty()
                && document["metadata"]["namespace"].as_str().is_none_or(str::is_empty)
            {
                key.namespace = shell.namespace().into();
                document["metadata"]["namespace"] = shell.namespace().into();
            }
            self.keys.push(key);
            documents.push(document);
        }
        self.existing = self.ghosts().map(|ghost| ghost.key).collect();
        for (entry, document) in documents.into_iter().enumerate() {
            if let Err(refusal) = self.apply(entry, document).await {
                self.refusals.push((entry, refusal));
            }
            yield_now().await;
        }
    }

    /// Whether the text has errors, so that there is nothing to show.
    pub fn is_broken(&self) -> bool {
        self.manifest.problems.iter().any(|problem| problem.is_error())
    }

    /// Lets the cluster settle. A dry run that exceeds its budget gets an error, as a fault in the text would.
    pub async fn finish_pausing(&mut self) {
        match budget::bounded(&mut self.budget, self.cluster.settle_pausing()).await {
            Ok(()) => {
                self.pods = self.ghosts().collect();
                self.pods.sort_by_key(|ghost| (ghost.entry, !ghost.new));
            }
            Err(exceeded) => self.give_up(exceeded),
        }
    }

    fn give_up(&mut self, exceeded: Exceeded) {
        let start = Span { start: 0, end: 0, line: 1 };
        self.manifest.problems = vec![Problem::error(start, ProblemKind::Limit(Limit::Budget(exceeded)))];
        (self.cluster, self.needs_replace) = (self.before.clone(), false);
        (self.refusals, self.keys) = (Vec::new(), Vec::new());
    }

    async fn apply(&mut self, entry: usize, document: Value) -> Result<(), ApiError> {
        let key = &self.keys[entry];
        if let Some(live) = self.cluster.get(key) {
            match self.cluster.update(kubectl::applied(&live.document, &document), Mode::Strict) {
                Err(ApiError::Rejected(_)) => self.needs_replace = true,
                outcome => return outcome.map(drop),
            }
            self.cluster.delete(key, DeleteOptions { force: true, ..DeleteOptions::default() })?;
            self.cluster.settle_pausing().await;
            self.existing.retain(|pod| self.cluster.contains(pod));
        }
        let created = self.cluster.create(document, Mode::Strict)?;
        self.keys[entry] = Key::of(&created);
        Ok(())
    }

    fn ghosts(&self) -> impl Iterator<Item = Ghost> {
        let mut entries = BTreeMap::new();
        for (entry, key) in self.keys.iter().enumerate() {
            entries.entry(key).or_insert(entry);
        }
        self.cluster.pods().filter(|pod| !pod.terminating).filter_map(move |pod| {
            let makers = pod.workload.iter().chain([&pod.key]);
            let entry = *makers.filter_map(|key| entries.get(&**key)).min()?;
            Some(Ghost { key: Key::clone(&pod.key), entry, new: !self.existing.contains(&*pod.key) })
        })
    }
}
