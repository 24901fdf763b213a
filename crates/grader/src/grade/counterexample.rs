//! An answer played on the cluster where it fails, for the learner to look at.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use budget::Budget;
use cluster::{Cluster, Key, TieBreaker};
use kubectl::quote;
use manifest::{Object, Pod};
use placement::Snapshot;
use scenario::{Action, Session};
use serde_json::{Value, json};

use super::CheckResult;
use super::constructs::without;
use super::next_pod::pod_spec;
use super::ties::Path;
use crate::{Answer, Exercise};

/// How the grader came to a failure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Way {
    /// `after` is the check's own commands, for the nodes as they are named there.
    Played { path: Path, after: Vec<String> },
    /// It tried the rules of this pod or workload on made-up nodes.
    Tried { key: Key, manifest: Value },
}

impl Way {
    /// `written` is the pod spec of `maker`, as the learner wrote it.
    pub(super) fn tried(maker: &Object, written: Value) -> Self {
        let (Object { api_version, kind, meta, document, .. }, key) = (maker, Key::of(maker));
        let metadata = json!({"name": meta.name, "namespace": meta.namespace, "labels": meta.labels});
        let mut manifest =
            json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": document["spec"]});
        if let Some(spec) = maker.pod_spec_path().and_then(|path| path.lookup_mut(&mut manifest)) {
            *spec = written;
        }
        Self::Tried { key, manifest }
    }
}

/// Lets the ties of one command fall as they did for the grader.
struct Recorded {
    choices: Vec<usize>,
    met: AtomicUsize,
}

impl TieBreaker for Recorded {
    fn choose(&self, _: &Snapshot, _: &Pod, tied: &[usize]) -> usize {
        if tied.len() < 2 {
            return 0;
        }
        let choice = self.choices.get(self.met.fetch_add(1, Ordering::Relaxed));
        choice.copied().filter(|choice| *choice < tied.len()).unwrap_or(0)
    }
}

impl Exercise {
    /// The cluster of `result`'s counterexample with the exercise's setup, then `answer` and the check's commands up
    /// to where it failed. It is for looking at: its ties fall as they did in the grade, which a replay doesn't keep.
    pub async fn counterexample(&self, answer: &Answer, result: &CheckResult) -> Option<Session> {
        let start = result.counterexample.as_ref()?;
        let mut budget = Budget::for_input(self.written_bytes + answer.bytes() + start.len());
        let playing = async {
            let own = self.actions_of(answer).unwrap_or_default();
            let Some(Way::Played { path, after }) = &result.way else {
                return self.on_made_up_nodes(start, &own, result.way.as_ref()).await;
            };
            let mut session = Session::open(self.scenario_from(start.clone())).await.ok()?;
            play(&mut session, &own, after, path).await;
            Some(session)
        };
        budget::bounded(&mut budget, playing).await.ok()?
    }

    async fn on_made_up_nodes(&self, nodes: &str, own: &[Action], way: Option<&Way>) -> Option<Session> {
        let mut untouched = self.open_with_objects(nodes).await?;
        let mut session = untouched.clone();
        for action in own {
            session.replay(action, None).await;
        }
        // Commands are written for the exercise's nodes. Here they may stop short, or change the very node that is to
        // be shown. Then what they made there is brought over.
        match way {
            Some(Way::Tried { key, manifest })
                if !self.kind.is_about_a_manifest()
                    && !shows(session.cluster(), untouched.cluster(), key, manifest) =>
            {
                for command in making(untouched.cluster(), key, manifest) {
                    untouched.replay(&Action::new(command), None).await;
                }
                Some(untouched)
            }
            _ => Some(session),
        }
    }

    /// Made-up nodes come alone, and the answer may need the exercise's objects: a namespace, or the workload itself.
    async fn open_with_objects(&self, nodes: &str) -> Option<Session> {
        let with_objects = self.objects.as_ref().map(|objects| format!("{nodes}\n---\n{objects}"));
        for start in with_objects.into_iter().chain([nodes.to_owned()]) {
            if let Ok(session) = Session::open(self.scenario_from(start)).await {
                return Some(session);
            }
        }
        None
    }
}

async fn play(session: &mut Session, own: &[Action], after: &[String], path: &Path) {
    let (files, namespace) = (session.files().clone(), session.shell().namespace().to_owned());
    // A check's commands keep their own files and namespace, whatever the learner has done to them.
    let checks = after.iter().map(|command| {
        let named = files.iter().filter(|(name, _)| command.contains(name.as_str()));
        let files = named.map(|(name, text)| (name.clone(), Some(text.clone()))).collect();
        Action { files, ..Action::new(command) }
    });
    for (number, action) in own.iter().cloned().chain(checks).take(path.commands).enumerate() {
        if number == own.len() && session.shell().namespace() != namespace {
            let command = format!("kubectl config set-context --current --namespace={}", quote(&namespace));
            session.replay(&Action::new(command), None).await;
        }
        let choices = path.choices.get(&number).cloned();
        let ties = choices.map(|choices| Arc::new(Recorded { choices, met: AtomicUsize::new(0) }) as _);
        session.replay(&action, ties).await;
    }
}

/// Whether `cluster` has the pod spec of `manifest`, and still the nodes of `before`.
fn shows(cluster: &Cluster, before: &Cluster, key: &Key, manifest: &Value) -> bool {
    let rules = |document: &Value| without(pod_spec(document), &["nodeName"], None);
    let nodes = |cluster: &Cluster| {
        cluster.snapshot().nodes().iter().map(|info| info.node.clone()).collect::<Vec<_>>()
    };
    cluster.get(key).is_some_and(|live| rules(&live.document) == rules(manifest))
        && nodes(cluster) == nodes(before)
}

/// The commands that put `manifest` in `cluster`.
fn making(cluster: &Cluster, key: &Key, manifest: &Value) -> Vec<String> {
    let lacks_namespace = !cluster.contains(&Key::new("Namespace", "", &key.namespace));
    let namespace = lacks_namespace.then(|| format!("kubectl create namespace {}", quote(&key.namespace)));
    let verb = if cluster.contains(key) { "replace --force" } else { "create" };
    namespace
        .into_iter()
        .chain([format!("kubectl {verb} -f - <<'EOF'\n{}EOF", manifest::to_yaml(manifest))])
        .collect()
}
