//! Writes a plan as commands, and as the new text of the open file where that holds the object.

use std::cmp::Reverse;

use cluster::{Key, Kind};
use kubectl::quote;
use manifest::{Controller, Entry, FieldPath, Object, Origin, Strategy};
use serde_json::Value;

use crate::admission::{create_priority_class_command, create_runtime_class_command};
use crate::amend::{amended, renewed};
use crate::rewrite::rewritten;
use crate::storage::{
    copy_class_command, create_claim_command, free_volume_command, make_default_command, wants_default_class,
};
use crate::trial::Case;
use crate::{AdmissionRemedy, Caution, ClaimChange, Fix, Remedy, StorageRemedy, patch};

/// The server puts these on a Job's template, and refuses a new Job that has the old values.
const JOB_LABELS: [&str; 2] = ["controller-uid", "batch.kubernetes.io/controller-uid"];
/// How many Pending pods one command names.
const MOST_DELETED: usize = 10;

/// The fix before it is known what comes of it. With `renew` the pods are also made afresh, by a change that has
/// nothing to do with placement. `None` where the changes can't be made.
pub(crate) fn written(case: &Case, remedies: &[Remedy], renew: bool) -> Option<Fix> {
    let mut draft =
        Draft { case, fix: Fix { remedies: remedies.to_vec(), ..Fix::default() }, edits: Vec::new() };
    for remedy in remedies {
        draft.change_the_cluster(remedy)?;
    }
    let amendments: Vec<_> = remedies.iter().filter(|remedy| remedy.is_amendment()).collect();
    if renew || !amendments.is_empty() {
        draft.amend(&amendments, renew)?;
    }
    let Draft { mut fix, mut edits, .. } = draft;
    // The last object first, so that the others stay where they were read.
    edits.sort_by_key(|(entry, _)| Reverse(entry.source.span(&FieldPath::default()).start));
    for (entry, new) in edits {
        fix.text = Some(rewritten(fix.text.as_deref().unwrap_or(case.file?.0.text), entry, &new)?);
    }
    Some(fix)
}

struct Draft<'a> {
    case: &'a Case<'a>,
    fix: Fix,
    /// Objects of the open file, each with its new document.
    edits: Vec<(&'a Entry, Value)>,
}

impl Draft<'_> {
    fn change_the_cluster(&mut self, remedy: &Remedy) -> Option<()> {
        let subject = &self.case.subject;
        if let Some(edit) = remedy.node_edit() {
            // On a real cluster, a Node object with no machine behind it would take pods and never run them.
            let is_stand_in = subject.is_real && remedy.adds_a_node();
            let list = if is_stand_in { &mut self.fix.stand_ins } else { &mut self.fix.commands };
            list.push(edit.command(subject.cluster));
        }
        match remedy {
            Remedy::Storage(StorageRemedy::CreateClaim { claim, class }) => {
                self.run(create_claim_command(claim, class))
            }
            Remedy::Storage(StorageRemedy::FreeVolume { volume }) => self.run(free_volume_command(volume)),
            Remedy::Storage(StorageRemedy::MakeDefault { class }) => self.run(make_default_command(class)),
            Remedy::Storage(StorageRemedy::CopyClass { like, name }) => {
                self.run(copy_class_command(like, name))
            }
            Remedy::Storage(StorageRemedy::ChangeClaim { claim, change }) => {
                let in_place =
                    matches!(change, ClaimChange::Class(_)) && wants_default_class(subject.cluster, claim);
                self.change(claim, !in_place, &|document| change.applied_to(document))?;
            }
            Remedy::Admission(AdmissionRemedy::RaiseQuota { quota, hard }) => {
                self.change(quota, false, &|document| {
                    let mut document = document.clone();
                    hard.iter().for_each(|(name, to)| document["spec"]["hard"][name] = to.to_string().into());
                    document
                })?
            }
            Remedy::Admission(AdmissionRemedy::CreatePriorityClass { name }) => {
                self.run(create_priority_class_command(name, 0));
            }
            Remedy::Admission(AdmissionRemedy::CreateRuntimeClass { name }) => {
                self.run(create_runtime_class_command(name));
            }
            Remedy::Prioritise { class, value } => self.run(create_priority_class_command(class, *value)),
            Remedy::Ungate { pod, .. } => {
                let is_templated = subject.controller().is_some();
                let owner = subject.cluster.get(pod)?.meta.controller.clone().filter(|_| is_templated);
                self.fix.cautions.extend(owner.map(Caution::OnlyThisPod));
                self.change(pod, false, &|document| {
                    let mut document = document.clone();
                    document["spec"].as_object_mut().map(|spec| spec.remove("schedulingGates"));
                    document
                })?;
            }
            Remedy::MoveOff { node, pods } => self.move_off(node, pods),
            _ => {}
        }
        Some(())
    }

    fn run(&mut self, command: String) {
        self.fix.commands.push(command);
    }

    /// The cordon keeps the new pods from coming straight back.
    fn move_off(&mut self, node: &str, pods: &[Key]) {
        let is_open =
            self.case.subject.cluster.snapshot().node(node).is_some_and(|it| !it.node.unschedulable);
        let around = |verb: &str| is_open.then(|| format!("kubectl {verb} {}", quote(node)));
        let deletions: Vec<_> =
            pods.iter().map(|pod| format!("kubectl delete {}", self.target(pod))).collect();
        self.fix.commands.extend(around("cordon").into_iter().chain(deletions).chain(around("uncordon")));
    }

    fn change(&mut self, key: &Key, remake: bool, changed: &dyn Fn(&Value) -> Value) -> Option<()> {
        match self.case.entry(key) {
            Some(entry) => self.edits.push((entry, changed(&entry.typed))),
            None => {
                let live = self.case.shell.cluster.get(key)?;
                self.fix.cautions.extend(remake.then(|| Caution::Remakes(key.clone())));
                self.patch(&live, changed(&live.document), remake)?;
            }
        }
        Some(())
    }

    fn amend(&mut self, amendments: &[&Remedy], renew: bool) -> Option<()> {
        let subject = &self.case.subject;
        let changed = |object: &Object, document: &Value| {
            let spec_path = object.pod_spec_path()?;
            let document = amended(document, &spec_path, amendments)?;
            if renew { renewed(document, &spec_path) } else { Some(document) }
        };
        let (live, key) = (&*subject.live, Key::of(&subject.live));
        if let Some(entry) = self.case.entry(&subject.key).filter(|_| key == subject.key) {
            self.edits.push((entry, changed(live, &entry.typed)?));
            return Some(());
        }
        if let ([Remedy::FewerReplicas { to }], false) = (amendments, renew) {
            self.run(format!("kubectl scale {} --replicas={to}", self.target(&key)));
            return Some(());
        }
        // Neither a pod's spec nor a Job's template can be changed, except that a pod takes new tolerations.
        let is_fixed = matches!(key.kind, Kind::Pod | Kind::Job);
        let only_tolerates = !renew && amendments.iter().all(|it| matches!(it, Remedy::Tolerate { .. }));
        if let Some(pod) = self.case.goal.pod().filter(|_| is_fixed && only_tolerates) {
            let pod = subject.cluster.get(&pod.key)?;
            self.fix.cautions.extend(pod.meta.controller.clone().map(Caution::OnlyThisPod));
            return self.patch(&pod, changed(&pod, &pod.document)?, false);
        }
        if is_fixed {
            // Another's pod is not ours to make, and a Job that has begun would lose its work.
            if key != subject.key || key.kind == Kind::Job && subject.has_begun() {
                return None;
            }
            // Only the Job itself counts the completions whose pods are gone.
            let may_have_begun = key.kind == Kind::Job && live.origin() == Origin::Inferred;
            self.fix.cautions.extend(may_have_begun.then_some(Caution::RepeatsWork));
            self.fix.cautions.push(Caution::Remakes(key.clone()));
        }
        self.fix.cautions.extend(live.meta.controller.clone().map(Caution::Managed));
        self.patch(live, changed(live, &live.document)?, is_fixed)?;
        if subject.is_paused() {
            self.run(format!("kubectl rollout resume {}", self.target(&key)));
            self.fix.cautions.push(Caution::Resumes);
        }
        if renew || amendments.iter().any(|it| it.changes_the_pod()) {
            self.replace_pending_pods();
        }
        Some(())
    }

    /// These controllers leave a Pending pod of the old template where it is.
    fn replace_pending_pods(&mut self) {
        let subject = &self.case.subject;
        let waits = match subject.controller() {
            Some(&Controller::StatefulSet { parallel, on_delete, .. }) => {
                !parallel || on_delete || subject.live.origin() == Origin::Inferred
            }
            Some(Controller::ReplicaSet { .. } | Controller::DaemonSet { strategy: Strategy::OnDelete }) => {
                true
            }
            _ => false,
        };
        let names: Vec<_> = subject.pending().take(MOST_DELETED).map(|pod| quote(&pod.key.name)).collect();
        if waits && !names.is_empty() {
            self.run(format!("kubectl delete pod {}{}", names.join(" "), self.scope(&subject.key)));
            self.fix.cautions.push(Caution::DeletesPending);
        }
    }

    /// An object is made again from the live one, since an imported one lacks fields that the real one has.
    fn patch(&mut self, live: &Object, mut new: Value, remake: bool) -> Option<()> {
        let (key, mut old) = (Key::of(live), live.document.clone());
        if remake {
            new["spec"].as_object_mut()?.remove("nodeName");
        }
        if remake && key.kind == Kind::Job && old["spec"]["manualSelector"] != true {
            new["spec"].as_object_mut()?.remove("selector");
            for label in JOB_LABELS {
                new["spec"]["template"]["metadata"]["labels"].as_object_mut()?.remove(label);
                // An inferred Job may lack a label that the real one has.
                old["spec"]["template"]["metadata"]["labels"][label] = "".into();
            }
        }
        let patches = match live.origin() {
            Origin::Written => vec![patch::exact(&old, &new)],
            _ => patch::careful(&old, &new, remake)?,
        };
        let then = if remake { " --dry-run=client -o yaml | kubectl replace --force -f -" } else { "" };
        for patch in patches {
            self.run(format!("kubectl patch {} {patch}{then}", self.target(&key)));
        }
        Some(())
    }

    fn target(&self, key: &Key) -> String {
        format!("{} {}{}", key.kind.name().to_lowercase(), quote(&key.name), self.scope(key))
    }

    /// Nothing is known of the namespace that a real kubeconfig names.
    fn scope(&self, Key { namespace, .. }: &Key) -> String {
        let is_implied = !self.case.subject.is_real && namespace == self.case.shell.namespace();
        if is_implied { String::new() } else { format!(" -n {}", quote(namespace)) }
    }
}
