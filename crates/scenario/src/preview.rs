//! A dry run of a file: the command of its button, on a copy of the shell.

use std::collections::{BTreeMap, BTreeSet};

use budget::Exceeded;
use cluster::{ApiError, Cluster, Key, Kind};
use kubectl::{ReadFile, Refused, Rehearsal, Shell, quote};
use manifest::{Entry, Limit, Manifest, Mode, Problem, ProblemKind, SCHEDULER_CONFIG_KIND, Span};

/// Deleting one of these would take other people's objects along.
const NEVER_REPLACED: [&str; 2] = ["Namespace", "CustomResourceDefinition"];

#[derive(Clone)]
pub struct Preview {
    pub manifest: Manifest,
    /// The key of each of its objects, in the namespace that the command would put it in.
    pub keys: Vec<Key>,
    /// What the file's button runs. Empty in [`Self::live`], which has no file.
    pub command: String,
    pub action: PreviewAction,
    /// As the command leaves it. If the file has errors, or takes more than its budget, as it is now.
    pub cluster: Cluster,
    /// Whether the command would make an object, or change one.
    pub changes: bool,
    /// Whether a pod or a workload of the file exists before the command.
    pub is_applied: bool,
    /// The pods of the file's objects: by entry, and new ones first.
    pub pods: Vec<PreviewPod>,
    /// What the command would refuse, each with its entry of the manifest.
    pub refusals: Vec<(usize, Refused)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PreviewAction {
    Apply,
    /// The file changes what can't be changed in these objects, so they are deleted and made again.
    Replace(Vec<Key>),
    /// The file is an open `kubectl edit`.
    Save,
    /// The file is a KubeSchedulerConfiguration.
    Configure,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PreviewPod {
    pub key: Key,
    /// The entry of the manifest that is this pod, or makes it.
    pub entry: usize,
    /// False for a pod that already exists.
    pub new: bool,
}

impl Preview {
    /// What the button of `file` would do, if the file held `text`.
    pub async fn of(shell: &Shell, file: &str, text: &str) -> Self {
        let (command, action) = match shell.save_command(file) {
            Some(command) => (command, PreviewAction::Save),
            None => (format!("kubectl apply -f {}", file_argument(file)), PreviewAction::Apply),
        };
        Self::make(shell, Some(file), text, Self { command, action, ..Self::untried(shell) }).await
    }

    /// The cluster as it is, with the pods that it has of the objects in `text`.
    pub async fn live(shell: &Shell, text: &str) -> Self {
        Self::make(shell, None, text, Self::untried(shell)).await
    }

    /// Whether the text has errors, so that there is nothing to show.
    pub fn is_broken(&self) -> bool {
        self.manifest.has_errors()
    }

    fn untried(shell: &Shell) -> Self {
        Self {
            manifest: Manifest::default(),
            keys: Vec::new(),
            command: String::new(),
            action: PreviewAction::Apply,
            cluster: shell.cluster.clone(),
            changes: false,
            is_applied: false,
            pods: Vec::new(),
            refusals: Vec::new(),
        }
    }

    /// A dry run that exceeds its budget gets an error, as a fault in the text would.
    async fn make(shell: &Shell, file: Option<&str>, text: &str, untried: Self) -> Self {
        let (mut preview, mut budget) = (untried.clone(), shell.budget_for(text.len()));
        let Err(exceeded) = budget::bounded(&mut budget, preview.fill(shell, file, text)).await.flatten()
        else {
            return preview;
        };
        let start = Span { start: 0, end: 0, line: 1 };
        let problems = vec![Problem::error(start, ProblemKind::Limit(Limit::Budget(exceeded)))];
        Self {
            manifest: Manifest { problems, ..preview.manifest },
            keys: preview.keys,
            is_applied: preview.is_applied,
            ..untried
        }
    }

    async fn fill(&mut self, shell: &Shell, file: Option<&str>, text: &str) -> Result<(), Exceeded> {
        let mut objects = Vec::new();
        let problems = manifest::read_each(text, Mode::Strict, &mut |entry| objects.push(entry)).await;
        self.manifest = Manifest { objects, problems };
        let edited =
            file.and_then(|file| shell.edited_in(file)).filter(|_| self.action == PreviewAction::Save);
        let namespace = edited.map_or(shell.namespace(), |key| &key.namespace);
        let keys: Vec<_> = self.manifest.objects.iter().map(|entry| key_of(entry, namespace)).collect();
        self.keys.clone_from(&keys);
        let mut entries = self.manifest.objects.iter().zip(&keys);
        self.is_applied =
            entries.any(|(entry, key)| entry.object.pod_spec().is_some() && shell.cluster.contains(key));
        let is_configuration = match &keys[..] {
            [] => self.is_broken() && names_only_a_configuration(text),
            keys => matches!(keys, [Key { kind: Kind::KubeSchedulerConfiguration, .. }]),
        };
        if let Some(file) = file.filter(|_| is_configuration) {
            let command = format!("kube-scheduler --config {}", file_argument(file));
            (self.command, self.action) = (command, PreviewAction::Configure);
        }
        if self.is_broken() {
            return Ok(());
        }
        if let Some(name) = file {
            self.rehearse(shell, name, text, &keys).await?;
        }
        self.pods = self.pods_of(&keys, &shell.cluster);
        Ok(())
    }

    async fn rehearse(
        &mut self,
        shell: &Shell,
        name: &str,
        text: &str,
        keys: &[Key],
    ) -> Result<(), Exceeded> {
        let (file, kept) = (ReadFile { name, text, entries: &self.manifest.objects }, budget::kept());
        let mut rehearsal = shell.rehearse(&self.command, file).await?;
        let replaced = to_replace(&rehearsal, keys, &shell.cluster);
        if self.action == PreviewAction::Apply && !replaced.is_empty() {
            budget::free(budget::kept().saturating_sub(kept));
            let command = format!("{} && {}", delete_command(shell, &replaced), self.command);
            let replacing = shell.rehearse(&command, file).await?;
            // A failure without a refusal is the deletion's, as when a finalizer holds the object.
            if replacing.succeeded || !replacing.refusals.is_empty() {
                rehearsal = Rehearsal { changes: true, ..replacing };
                (self.command, self.action) = (command, PreviewAction::Replace(replaced));
            }
        }
        (self.cluster, self.changes, self.refusals) =
            (rehearsal.cluster, rehearsal.changes, rehearsal.refusals);
        self.refusals.sort_by_key(|(entry, _)| *entry);
        self.refusals.retain(|(entry, _)| *entry < keys.len());
        Ok(())
    }

    fn pods_of(&self, keys: &[Key], before: &Cluster) -> Vec<PreviewPod> {
        let mut entries = BTreeMap::new();
        for (entry, key) in keys.iter().enumerate() {
            entries.entry(key).or_insert(entry);
        }
        let replaced: BTreeSet<_> = match &self.action {
            PreviewAction::Replace(keys) => keys.iter().collect(),
            PreviewAction::Apply | PreviewAction::Save | PreviewAction::Configure => BTreeSet::new(),
        };
        let own = self.cluster.pods().filter(|pod| !pod.terminating).filter_map(|pod| {
            // A configuration makes no pod. Its pods are those that waited for a node.
            if self.action == PreviewAction::Configure {
                let waited = before.pod(&pod.key).is_none_or(|old| old.node.is_none());
                return waited.then(|| PreviewPod { key: Key::clone(&pod.key), entry: 0, new: true });
            }
            let makers = pod.workload.iter().chain([&pod.key]);
            let entry = *makers.filter_map(|key| entries.get(&**key)).min()?;
            let new = replaced.contains(&keys[entry]) || before.pod(&pod.key).is_none();
            Some(PreviewPod { key: Key::clone(&pod.key), entry, new })
        });
        let mut pods: Vec<_> = own.collect();
        pods.sort_by_key(|pod| (pod.entry, !pod.new));
        pods
    }
}

/// For a text that can't be read: whether its only `kind` is that of a scheduler's configuration.
fn names_only_a_configuration(text: &str) -> bool {
    let mut kinds = text.lines().filter_map(|line| line.strip_prefix("kind:"));
    kinds.next().is_some_and(|kind| kind.contains(SCHEDULER_CONFIG_KIND)) && kinds.next().is_none()
}

fn file_argument(file: &str) -> String {
    // A file named `-` is not the standard input.
    if file == "-" { "./-".into() } else { quote(file) }
}

/// `namespace` is that of an object which names none.
fn key_of(entry: &Entry, namespace: &str) -> Key {
    let mut key = Key::of(&entry.object);
    if !key.namespace.is_empty() && entry.typed["metadata"]["namespace"].as_str().is_none_or(str::is_empty) {
        key.namespace = namespace.into();
    }
    key
}

/// The file is valid by itself, so where the server finds an update invalid, it would take a new object.
fn to_replace(rehearsal: &Rehearsal, keys: &[Key], before: &Cluster) -> Vec<Key> {
    let invalid =
        rehearsal.refusals.iter().filter(|(_, why)| matches!(why, Refused::Server(ApiError::Rejected(_))));
    let keys = invalid.filter_map(|(entry, _)| keys.get(*entry));
    let replaced: BTreeSet<_> =
        keys.filter(|key| before.contains(key) && !NEVER_REPLACED.contains(&key.kind.name())).collect();
    replaced.into_iter().cloned().collect()
}

/// One `kubectl delete` for each kind and namespace.
pub fn delete_command(shell: &Shell, keys: &[Key]) -> String {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for key in keys {
        // A kubelet that is off never confirms that its pod has stopped.
        let node = shell.cluster.pod(key).and_then(|pod| pod.node.as_deref());
        let force = node.is_some_and(|node| !shell.cluster.is_powered(node));
        groups.entry((key.kind.name(), key.namespace.as_str(), force)).or_default().push(quote(&key.name));
    }
    let commands = groups.into_iter().map(|((kind, namespace, force), names)| {
        let is_implied = namespace.is_empty() || namespace == shell.namespace();
        let scope = if is_implied { String::new() } else { format!(" -n {}", quote(namespace)) };
        let force = if force { " --force" } else { "" };
        format!("kubectl delete {} {}{scope}{force}", quote(&kind.to_lowercase()), names.join(" "))
    });
    commands.collect::<Vec<_>>().join(" && ")
}
