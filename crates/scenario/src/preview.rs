//! A dry run of a file: what applying it would do to a cluster.

use std::collections::{BTreeMap, BTreeSet};

use cluster::{ApiError, Cluster, DeleteOptions, Key};
use futures_lite::future::{block_on, yield_now};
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
    block_on(preview_pausing(shell, text))
}

/// [`preview`], with pauses.
pub async fn preview_pausing(shell: &Shell, text: &str) -> Preview {
    let mut preview = Preview::begin_pausing(shell, text).await;
    preview.finish_pausing().await;
    preview
}

impl Preview {
    /// Reads the file and hands its objects to a copy of the cluster. [`step`](Self::step) does the rest.
    pub fn begin(shell: &Shell, text: &str) -> Self {
        block_on(Self::begin_pausing(shell, text))
    }

    /// [`Self::begin`], with pauses.
    pub async fn begin_pausing(shell: &Shell, text: &str) -> Self {
        let mut objects = Vec::new();
        let problems =
            manifest::read_each_pausing(text, Mode::Strict, &mut |entry| objects.push(entry)).await;
        let mut preview = Self {
            manifest: Manifest { objects, problems },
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
            if let Err(refusal) = preview.apply(entry, document).await {
                preview.refusals.push((entry, refusal));
            }
            yield_now().await;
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

    /// Takes all the steps that are left, with pauses.
    pub async fn finish_pausing(&mut self) {
        self.cluster.settle_pausing().await;
        self.step(1);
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
