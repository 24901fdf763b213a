//! What might lift a refusal that rests on a volume. A node is never relabelled to reach one: the disk would not move.

use cluster::{Cluster, Key, Kind};
use kubectl::quote;
use manifest::{
    AccessMode, CLASS_ANNOTATION, Claim, DEFAULT_CLASS, FieldPath, HOSTNAME_LABEL, Mismatch, NO_PROVISIONER,
    Operator, Pod, Quantity, StorageClass, VolumeSource,
};
use placement::{Cause, NearMiss, NodeTrace, Refusal, Unbound, VolumeFault};
use serde_json::{Value, json};

use crate::Remedy;
use crate::subject::Subject;
use crate::values::nearest;

/// How many other classes are tried for one claim.
const MOST_CLASSES: usize = 2;

/// A change to a claim or a volume.
#[derive(Clone, Debug, PartialEq)]
pub enum StorageRemedy {
    /// A small claim of this class, where there is none.
    CreateClaim { claim: Key, class: String },
    /// A claim is made again for this, unless it only gets the class that it lacked.
    ChangeClaim { claim: Key, change: ClaimChange },
    /// Takes the `claimRef` off a volume whose claim is gone.
    FreeVolume { volume: String },
    /// A claim that names no class then gets this one, even if it was made earlier.
    MakeDefault { class: String },
    /// Creates the class that a claim asks for, with the provisioner and parameters of another.
    CopyClass { like: String, name: String },
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClaimChange {
    /// Empty for no class.
    Class(String),
    Size(Quantity),
    AccessModes(Vec<AccessMode>),
}

impl ClaimChange {
    /// The claim's document with it.
    pub(crate) fn applied_to(&self, claim: &Value) -> Value {
        let mut claim = claim.clone();
        let spec = &mut claim["spec"];
        match self {
            Self::Class(class) => spec["storageClassName"] = class.as_str().into(),
            Self::Size(size) => spec["resources"]["requests"]["storage"] = size.to_string().into(),
            Self::AccessModes(modes) => spec["accessModes"] = modes.iter().map(|mode| mode.name()).collect(),
        }
        claim
    }
}

pub(crate) fn create_claim_command(claim: &Key, class: &str) -> String {
    let spec = json!({
        "accessModes": ["ReadWriteOnce"], "storageClassName": class, "resources": {"requests": {"storage": "1Gi"}},
    });
    let metadata = json!({"name": claim.name, "namespace": claim.namespace});
    let claim = json!({"apiVersion": "v1", "kind": claim.kind.name(), "metadata": metadata, "spec": spec});
    format!("kubectl create -f - <<'EOF'\n{}EOF", manifest::to_yaml(&claim))
}

pub(crate) fn free_volume_command(volume: &str) -> String {
    format!(r#"kubectl patch pv {} -p '{{"spec":{{"claimRef":null}}}}'"#, quote(volume))
}

pub(crate) fn make_default_command(class: &str) -> String {
    format!("kubectl annotate storageclass {} {}=true --overwrite", quote(class), DEFAULT_CLASS[0])
}

/// The copy is made from the live class, since an imported one lacks its parameters. It is no default class, and no
/// add-on manager's.
pub(crate) fn copy_class_command(like: &str, name: &str) -> String {
    let patch =
        json!({"metadata": {"name": name, "annotations": null, "labels": null, "ownerReferences": null}});
    let (like, patch) = (quote(like), quote(&patch.to_string()));
    format!("kubectl patch storageclass {like} -p {patch} --dry-run=client -o yaml | kubectl create -f -")
}

/// An empty class name is a choice. Only a claim that names none takes the default one.
pub(crate) fn wants_default_class(cluster: &Cluster, claim: &Key) -> bool {
    cluster.get(claim).is_some_and(|claim| {
        claim.document["spec"]["storageClassName"].is_null()
            && claim.document["metadata"]["annotations"][CLASS_ANNOTATION].is_null()
    })
}

/// The other claim that a pod probably meant. One that some pod mounts is that pod's.
fn meant_claim(cluster: &Cluster, claim: &Key) -> Option<String> {
    let storage = cluster.snapshot().storage();
    let meant = nearest(&claim.name, storage.claims(&claim.namespace).map(|claim| &claim.name))?;
    let mut neighbours = cluster.pods().filter(|pod| pod.key.namespace == claim.namespace && pod.is_active());
    let is_taken = neighbours.any(|pod| storage.mounts(&pod.pod).any(|mount| mount.claim_name == meant));
    (!is_taken).then_some(meant)
}

fn serves_a_node(cluster: &Cluster, class: &StorageClass) -> bool {
    let (terms, nodes) = (&class.allowed_topologies, cluster.snapshot().nodes());
    terms.is_empty() || nodes.iter().any(|info| terms.iter().any(|term| term.matches_labels(&info.node)))
}

/// `index` and `name` are those of the [`Cause::Volume`].
pub(crate) fn options(
    subject: &Subject,
    pod: &Pod,
    index: usize,
    name: &str,
    fault: &VolumeFault,
) -> Vec<Remedy> {
    let storage = subject.cluster.snapshot().storage();
    let key = Key::new(Kind::PersistentVolumeClaim, &pod.meta.namespace, name);
    let change = |change| Remedy::Storage(StorageRemedy::ChangeClaim { claim: key.clone(), change });
    let provisioning = |but: &str| {
        let mut classes: Vec<_> =
            storage.classes().filter(|it| it.provisioner != NO_PROVISIONER && it.name != but).collect();
        classes.retain(|class| serves_a_node(subject.cluster, class));
        // One that waits for the pod can't make the disk in the wrong zone.
        classes.sort_by_key(|class| !class.waits_for_pod);
        classes.into_iter().take(MOST_CLASSES).map(|class| class.name.clone()).collect::<Vec<_>>()
    };
    let other_classes =
        |but: &str| provisioning(but).into_iter().map(|class| change(ClaimChange::Class(class)));
    let mend = |claim: &Claim, nearest: &Option<NearMiss>| {
        let NearMiss { volume, mismatch } = nearest.as_ref()?;
        let is_orphan = || {
            volume
                .claim
                .as_ref()
                .is_some_and(|old| !storage.claims(&old.namespace).any(|it| it.is_named_by(volume)))
        };
        Some(match mismatch {
            Mismatch::Class => change(ClaimChange::Class(volume.offers.class.clone())),
            Mismatch::Size => change(ClaimChange::Size(volume.offers.size)),
            Mismatch::AccessModes => change(ClaimChange::AccessModes(volume.offers.access_modes.clone())),
            Mismatch::Taken if is_orphan() && claim.volume_name.is_none() => {
                Remedy::Storage(StorageRemedy::FreeVolume { volume: volume.name.clone() })
            }
            Mismatch::Taken | Mismatch::VolumeMode | Mismatch::AttributesClass | Mismatch::Selector => {
                return None;
            }
        })
    };
    let is_named =
        pod.spec.volumes.iter().any(|it| it.index == index && it.source != VolumeSource::Ephemeral);
    match fault {
        VolumeFault::ClaimMissing if is_named => {
            let path =
                FieldPath::of(&["volumes"]).index(index).field("persistentVolumeClaim").field("claimName");
            let respelt =
                meant_claim(subject.cluster, &key).map(|to| Remedy::Respell { path, from: name.into(), to });
            let created = provisioning("").into_iter().next();
            let created = created
                .map(|class| Remedy::Storage(StorageRemedy::CreateClaim { claim: key.clone(), class }));
            respelt.into_iter().chain(created).collect()
        }
        VolumeFault::Unbound { claim, why: Unbound::NamesVolume(_, near) } => {
            mend(claim, near).into_iter().collect()
        }
        VolumeFault::Unbound { claim, why: Unbound::ClassMissing(near) } => {
            let meant = nearest(&claim.wants.class, storage.classes().map(|class| &class.name));
            // A StatefulSet makes a deleted claim again at once, with the old class, so there the class has to appear.
            let like = meant.clone().or_else(|| provisioning("").into_iter().next());
            let copy = like.filter(|_| subject.is_real || subject.key.kind == Kind::StatefulSet);
            let copy = copy.map(|like| {
                Remedy::Storage(StorageRemedy::CopyClass { like, name: claim.wants.class.clone() })
            });
            match meant {
                Some(class) => [change(ClaimChange::Class(class))].into_iter().chain(copy).collect(),
                None => mend(claim, near).into_iter().chain(other_classes("")).chain(copy).collect(),
            }
        }
        VolumeFault::Unbound { claim, why: Unbound::NoClass(near) } => {
            let default =
                provisioning("").into_iter().next().filter(|_| wants_default_class(subject.cluster, &key));
            let default = default.map(|class| Remedy::Storage(StorageRemedy::MakeDefault { class }));
            mend(claim, near).into_iter().chain(default).chain(other_classes("")).collect()
        }
        VolumeFault::Unbound { claim, why: Unbound::ClassMakesNone(near) }
        | VolumeFault::NoneFits { claim, nearest: near } => {
            mend(claim, near).into_iter().chain(other_classes("")).collect()
        }
        VolumeFault::OutsideTopologies { class, .. } => other_classes(class).collect(),
        _ => Vec::new(),
    }
}

fn unreachable(cause: &Cause) -> Option<&VolumeFault> {
    match cause {
        Cause::Volume { fault: fault @ VolumeFault::Unreachable { .. }, .. } => Some(fault),
        _ => None,
    }
}

/// If `nodeSelector` asks for one zone or host, and the disk is in another: the value that it has where the disk is.
pub(crate) fn selector_to_the_disk(refused: &[&NodeTrace]) -> Option<Remedy> {
    let mut refusals = refused.iter().flat_map(|node| &node.refusals);
    let keys = refusals.find(|refusal| unreachable(&refusal.cause).is_some())?.label_keys();
    refused.iter().find_map(|node| {
        let [Refusal { cause: Cause::NodeSelector(check), .. }] = &node.refusals[..] else { return None };
        let key = Some(&check.requirement.key).filter(|key| keys.contains(&key.as_str()))?;
        let (from, to) = (check.requirement.operator.values().first()?, node.node.labels.get(key)?);
        Some(Remedy::Respell { path: check.path.clone(), from: from.clone(), to: to.clone() })
    })
}

/// If no node can reach the pod's disk: one more like the first of these, where the disk is.
pub(crate) fn node_at_the_disk(refused: &[&NodeTrace]) -> Option<Remedy> {
    refused
        .iter()
        .all(|node| node.refusals.iter().any(|it| unreachable(&it.cause).is_some()))
        .then_some(())?;
    let model = refused.iter().find(|node| node.refusals.len() == 1)?;
    let check = unreachable(&model.refusals[0].cause)?.terms().first()?.failed().next()?;
    let Operator::In(values) = &check.requirement.operator else { return None };
    let label = (check.requirement.key.clone(), values.first()?.clone());
    (label.0 != HOSTNAME_LABEL)
        .then(|| Remedy::AddNode { like: model.node.name.clone(), but_with: Some(label) })
}
