//! A dry run of a file: what applying it would do to a cluster.

use std::collections::BTreeSet;

use cluster::{ApiError, Cluster, DeleteOptions, Key};
use kubectl::Shell;
use manifest::{Manifest, Mode};
use serde_json::Value;

#[derive(Clone)]
pub struct Preview {
    pub manifest: Manifest,
    /// With the file applied. A file that has errors is not.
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
    let mut preview = Preview::begin(shell, text);
    while preview.step(usize::MAX) {}
    preview
}

impl Preview {
    /// Reads the file and hands its objects to a copy of the cluster. [`step`](Self::step) does the rest.
    pub fn begin(shell: &Shell, text: &str) -> Self {
        let mut preview = Self {
            manifest: manifest::read(text, Mode::Strict),
            cluster: shell.cluster.clone(),
            pods: Vec::new(),
            needs_replace: false,
            refusals: Vec::new(),
            keys: Vec::new(),
            existing: BTreeSet::new(),
        };
        if preview.is_broken() {
            return preview;
        }
        let mut documents = Vec::new();
        for entry in &preview.manifest.objects {
            let (mut key, mut document) = (Key::of(&entry.object), entry.typed.clone());
            if !key.namespace.is_empty()
                && document["metadata"]["namespace"].as_str().is_none_or(str::is_empty)
            {
                key.namespace = shell.namespace().into();
                document["metadata"]["namespace"] = shell.namespace().into();
            }
            preview.keys.push(key);
            documents.push(document);
        }
        preview.existing = preview.ghosts().map(|ghost| ghost.key).collect();
        for (entry, document) in documents.into_iter().enumerate() {
            if let Err(refusal) = preview.apply(entry, document) {
                preview.refusals.push((entry, refusal));
            }
        }
        preview
    }

    /// Whether the text has errors, so that there is nothing to show.
    pub fn is_broken(&self) -> bool {
        self.manifest.problems.iter().any(|problem| problem.is_error())
    }

    /// Does up to `budget` pieces of work, and says whether there are more.
    pub fn step(&mut self, budget: usize) -> bool {
        let more = self.cluster.step(budget);
        if !more {
            self.pods = self.ghosts().collect();
            self.pods.sort_by_key(|ghost| (ghost.entry, !ghost.new));
        }
        more
    }

    fn apply(&mut self, entry: usize, document: Value) -> Result<(), ApiError> {
        let key = &self.keys[entry];
        if let Some(live) = self.cluster.get(key) {
            match self.cluster.update(kubectl::applied(&live.document, &document), Mode::Strict) {
                Err(ApiError::Rejected(_)) => self.needs_replace = true,
                outcome => return outcome.map(drop),
            }
            self.cluster.delete(key, DeleteOptions { force: true, ..DeleteOptions::default() })?;
            self.cluster.settle();
            self.existing.retain(|pod| self.cluster.contains(pod));
        }
        let created = self.cluster.create(document, Mode::Strict)?;
        self.keys[entry] = Key::of(&created);
        Ok(())
    }

    fn ghosts(&self) -> impl Iterator<Item = Ghost> {
        self.cluster.pods().filter(|pod| !pod.terminating).filter_map(|pod| {
            let entry =
                self.keys.iter().position(|key| *key == *pod.key || Some(key) == pod.workload.as_deref())?;
            Some(Ghost { key: Key::clone(&pod.key), entry, new: !self.existing.contains(&*pod.key) })
        })
    }
}
