//! Makes one plan's changes on a copy of the cluster, by the very commands and text that would be offered.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use cluster::{Cluster, Key, PodState};
use kubectl::{Shell, quote};
use manifest::{Entry, FieldPath, Object};
use scenario::Preview;
use serde_json::Value;

use crate::amend::{amended, renewed};
use crate::changes::{changes, json_patch};
use crate::rewrite::rewritten;
use crate::storage::{create_claim_command, free_volume_command};
use crate::{Fix, OpenFile, Remedy, StorageRemedy};

/// One pod that is not where it is wanted.
pub(crate) struct Case<'a> {
    shell: &'a Shell,
    /// With the file applied, and no fix.
    pub before: &'a Cluster,
    pub state: &'a PodState,
    /// The pod's workload, or the pod itself.
    pub family: &'a Key,
    pub live: Arc<Object>,
    pub node: Option<&'a str>,
    file: Option<(OpenFile<'a>, &'a Preview)>,
}

pub(crate) enum Trial {
    /// The changes could not be made, so nothing was learned.
    Impossible,
    NotEnough,
    /// The pods of the old template are still there.
    StuckRollout,
    Worked(Fix),
}

impl<'a> Case<'a> {
    pub(crate) fn new(
        shell: &'a Shell,
        before: &'a Cluster,
        pod: &Key,
        node: Option<&'a str>,
        file: Option<(OpenFile<'a>, &'a Preview)>,
    ) -> Option<Self> {
        let state = before.pod(pod)?;
        let family = state.workload.as_deref().unwrap_or(&state.key);
        Some(Self { shell, before, state, family, live: before.get(family)?, node, file })
    }

    pub(crate) fn fits_already(&self, node: &str) -> bool {
        fits(self.before, self.state, node)
    }

    /// Replicas that are Pending count as unavailable too, so it takes one more than those for a pod to leave.
    pub(crate) fn no_surge(&self) -> Remedy {
        let wanted = self.live.document["spec"]["replicas"].as_u64().unwrap_or(1) as usize;
        let running = members(&self.shell.cluster, self.family).filter(|pod| pod.ready).count();
        Remedy::NoSurge { unavailable: wanted.saturating_sub(running) + 1 }
    }

    /// With `renew`, the pods are also made afresh, by a change that has nothing to do with placement.
    pub(crate) async fn trial(&self, remedies: &[Remedy], renew: bool) -> Trial {
        let Some(fix) = self.steps(remedies, renew) else { return Trial::Impossible };
        let Some(after) = self.carry_out(&fix).await else { return Trial::Impossible };
        let revisions: BTreeSet<_> =
            members(&after, self.family).map(|pod| &pod.pod.meta.controller).collect();
        if revisions.len() > 1 && remedies.iter().any(Remedy::is_amendment) {
            return Trial::StuckRollout;
        }
        let still_pending = pending(&after, self.family);
        match self.outcome(&after, remedies) {
            Some(node) => Trial::Worked(Fix { node, still_pending, ..fix }),
            None => Trial::NotEnough,
        }
    }

    /// The commands and the text of a fix, before it is known what comes of them.
    fn steps(&self, remedies: &[Remedy], renew: bool) -> Option<Fix> {
        let edits = remedies.iter().filter_map(Remedy::node_edit);
        let commands = edits.map(|edit| edit.command(self.before)).collect();
        let mut fix = Fix {
            remedies: remedies.to_vec(),
            commands,
            text: None,
            node: String::new(),
            still_pending: 0,
            deletes: None,
        };
        let amendments: Vec<_> = remedies.iter().filter(|remedy| remedy.is_amendment()).collect();
        let spec_path = self.live.pod_spec_path()?;
        let changed = |document: &Value| {
            let document = amended(document, &spec_path, &amendments)?;
            if renew { renewed(document, &spec_path) } else { Some(document) }
        };
        let mut edits = Vec::new();
        for remedy in remedies {
            if let Remedy::Storage(remedy) = remedy {
                self.storage_steps(remedy, &mut fix.commands, &mut edits)?;
            }
        }
        match (self.entry(self.family), &amendments[..]) {
            (_, []) if !renew => {}
            (Some(entry), _) => edits.push((entry, changed(&entry.typed)?)),
            (_, [Remedy::FewerReplicas { to }]) => {
                fix.commands.push(format!("kubectl scale {} --replicas={to}", self.target(self.family)));
            }
            _ => {
                // A bare pod takes new tolerations. For anything else it must be made again.
                let in_place = !renew && amendments.iter().all(|it| matches!(it, Remedy::Tolerate { .. }));
                fix.deletes =
                    (self.family.kind == cluster::Kind::Pod && !in_place).then(|| self.family.name.clone());
                fix.commands.push(self.patch(
                    &self.live,
                    changed(&self.live.document)?,
                    fix.deletes.is_some(),
                )?);
            }
        }
        // The last object first, so that the others stay where they were read.
        edits.sort_by_key(|(entry, _)| Reverse(entry.source.span(&FieldPath::default()).start));
        for (entry, new) in edits {
            fix.text = Some(rewritten(fix.text.as_deref().unwrap_or(self.file?.0.text), entry, &new)?);
        }
        Some(fix)
    }

    fn storage_steps(
        &self,
        remedy: &StorageRemedy,
        commands: &mut Vec<String>,
        edits: &mut Vec<(&'a Entry, Value)>,
    ) -> Option<()> {
        match remedy {
            StorageRemedy::CreateClaim { claim, class } => commands.push(create_claim_command(claim, class)),
            StorageRemedy::FreeVolume { volume } => commands.push(free_volume_command(volume)),
            StorageRemedy::ChangeClaim { claim, change } => match self.entry(claim) {
                Some(entry) => edits.push((entry, change.applied_to(&entry.typed))),
                None => {
                    let live = self.shell.cluster.get(claim)?;
                    commands.push(self.patch(&live, change.applied_to(&live.document), true)?);
                }
            },
        }
        Some(())
    }

    /// The manifest of an object, if the open file has it.
    fn entry(&self, key: &Key) -> Option<&'a Entry> {
        let (_, preview) = self.file?;
        preview.manifest.objects.get(preview.keys.iter().position(|own| own == key)?)
    }

    fn target(&self, Key { kind, namespace, name }: &Key) -> String {
        let scope =
            if namespace == self.shell.namespace() { String::new() } else { format!(" -n {namespace}") };
        format!("{} {}{scope}", kind.name().to_lowercase(), quote(name))
    }

    /// An object is made again from the live one, since an imported one lacks fields that the real one has.
    fn patch(&self, live: &Object, mut new: Value, remake: bool) -> Option<String> {
        if remake {
            new["spec"].as_object_mut()?.remove("nodeName");
        }
        let patch = quote(&json_patch(&changes(&live.document, &new)).to_string());
        let then = if remake { " --dry-run=client -o yaml | kubectl replace --force -f -" } else { "" };
        Some(format!("kubectl patch {} --type=json -p {patch}{then}", self.target(&Key::of(live))))
    }

    async fn carry_out(&self, fix: &Fix) -> Option<Cluster> {
        let mut shell = self.shell.clone();
        for command in &fix.commands {
            if shell.run(command).await.status != 0 {
                return None;
            }
        }
        // A command takes a second, and so does applying a new text. A trial with neither gets it too, or that
        // second could be what helps.
        if fix.commands.is_empty() && fix.text.is_none() {
            shell.cluster.advance(1).await;
        }
        // A file that is neither previewed nor changed has no part in what the page shows next.
        let Some((file, _)) = self.file.filter(|(file, _)| file.previewed || fix.text.is_some()) else {
            return Some(shell.cluster);
        };
        let run = Preview::of(&shell, file.name, fix.text.as_deref().unwrap_or(file.text)).await;
        // A file that has nothing to do with the pod may be as broken as it likes.
        let is_its_file = fix.text.is_some() || self.entry(self.family).is_some();
        (!is_its_file || !run.is_broken() && run.refusals.is_empty()).then_some(run.cluster)
    }

    /// The node to report, if the trial was a success.
    fn outcome(&self, after: &Cluster, remedies: &[Remedy]) -> Option<String> {
        let was_placed = |pod: &PodState| self.before.pod(&pod.key).is_some_and(|old| old.node.is_some());
        let used: BTreeSet<_> = members(self.before, self.family).map(|pod| &pod.node).collect();
        // A node that the workload had not reached shows best what the fix opened up.
        let placed = members(after, self.family).filter(|pod| pod.node.is_some());
        let telling = placed.min_by_key(|pod| (was_placed(pod), used.contains(&pod.node)));
        let changed =
            telling.filter(|pod| !was_placed(pod) || remedies.iter().any(Remedy::is_fewer_replicas));
        let Some(node) = self.node else {
            let helps = pending(after, self.family) < pending(self.before, self.family);
            return changed?.node.clone().filter(|_| helps);
        };
        let pod = after.pod(&self.state.key).filter(|pod| pod.is_active()).or(changed)?;
        fits(after, pod, node).then(|| node.into())
    }
}

fn fits(cluster: &Cluster, pod: &PodState, node: &str) -> bool {
    let snapshot = cluster.snapshot().without(&pod.pod, pod.node.as_deref());
    let position = snapshot.nodes().iter().position(|info| info.node.name == node);
    position.is_some_and(|position| placement::fits(&snapshot, &pod.pod, position))
}

fn pending(cluster: &Cluster, family: &Key) -> usize {
    members(cluster, family).filter(|pod| pod.node.is_none()).count()
}

pub(crate) fn members<'a>(cluster: &'a Cluster, family: &'a Key) -> impl Iterator<Item = &'a PodState> {
    cluster
        .pods()
        .filter(move |pod| pod.is_active() && pod.workload.as_ref().unwrap_or(&pod.key).as_ref() == family)
}
