//! Disks, the claims on them, and the classes that make them.

use std::collections::BTreeMap;

use super::{LabelSelector, Labels, Node, NodeTerm, Owner};
use crate::Quantity;

/// On a claim, once the binder has bound it.
pub const BIND_COMPLETED: &str = "pv.kubernetes.io/bind-completed";
/// On whichever of a claim and a volume was pointed at the other by Kubernetes, and not by a person.
pub const BOUND_BY_CONTROLLER: &str = "pv.kubernetes.io/bound-by-controller";
/// On a volume: the driver that made it.
pub const PROVISIONED_BY: &str = "pv.kubernetes.io/provisioned-by";
/// On a class: either of these, set to `true`, makes it a default one.
pub const DEFAULT_CLASS: [&str; 2] =
    ["storageclass.kubernetes.io/is-default-class", "storageclass.beta.kubernetes.io/is-default-class"];
/// On a claim: the node for which the scheduler wants a volume made.
pub const SELECTED_NODE: &str = "volume.kubernetes.io/selected-node";
/// On a claim or a volume: older than `storageClassName`, and stronger.
pub const CLASS_ANNOTATION: &str = "volume.beta.kubernetes.io/storage-class";
/// The provisioner of a class whose volumes are all made by hand.
pub const NO_PROVISIONER: &str = "kubernetes.io/no-provisioner";

pub fn is_default_class(document: &serde_json::Value) -> bool {
    DEFAULT_CLASS.iter().any(|name| document["metadata"]["annotations"][name] == "true")
}

/// The CSI driver that has taken over from a provisioner that was once built in.
pub fn csi_driver_for(provisioner: &str) -> Option<&'static str> {
    Some(match provisioner.strip_prefix("kubernetes.io/")? {
        "aws-ebs" => "ebs.csi.aws.com",
        "azure-disk" => "disk.csi.azure.com",
        "azure-file" => "file.csi.azure.com",
        "cinder" => "cinder.csi.openstack.org",
        "gce-pd" => "pd.csi.storage.gke.io",
        "portworx-volume" => "pxd.portworx.com",
        "vsphere-volume" => "csi.vsphere.vmware.com",
        _ => return None,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AccessMode {
    ReadWriteOnce,
    ReadOnlyMany,
    ReadWriteMany,
    ReadWriteOncePod,
}

impl AccessMode {
    pub const ALL: [Self; 4] =
        [Self::ReadWriteOnce, Self::ReadOnlyMany, Self::ReadWriteMany, Self::ReadWriteOncePod];

    pub fn name(self) -> &'static str {
        match self {
            Self::ReadWriteOnce => "ReadWriteOnce",
            Self::ReadOnlyMany => "ReadOnlyMany",
            Self::ReadWriteMany => "ReadWriteMany",
            Self::ReadWriteOncePod => "ReadWriteOncePod",
        }
    }
}

/// What a claim asks for, and what a volume offers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DiskSpec {
    /// Empty for no class.
    pub class: String,
    pub size: Quantity,
    pub access_modes: Vec<AccessMode>,
    /// `volumeMode: Block`.
    pub is_block: bool,
    /// `volumeAttributesClassName`, or empty.
    pub attributes_class: String,
}

/// A PersistentVolume.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Volume {
    pub name: String,
    pub labels: Labels,
    pub offers: DiskSpec,
    /// A node must match one of these. Empty for a volume that every node can reach.
    pub node_affinity: Vec<NodeTerm>,
    /// The claim that it is bound to, or is kept for.
    pub claim: Option<ClaimRef>,
    /// The CSI driver and its name for the disk.
    pub csi: Option<(String, String)>,
    /// `status.phase: Available`.
    pub is_available: bool,
    pub is_being_deleted: bool,
}

impl Volume {
    /// Kubernetes holds a volume's terms against the node's labels alone, so `matchFields` rules nothing out.
    pub fn is_reachable_from(&self, node: &Node) -> bool {
        let matches = |term: &NodeTerm| *term != NodeTerm::default() && term.matches_labels(node);
        self.node_affinity.is_empty() || self.node_affinity.iter().any(matches)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClaimRef {
    pub namespace: String,
    pub name: String,
    /// Empty where a person has kept the volume for whichever claim has that name.
    pub uid: String,
}

/// A PersistentVolumeClaim.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Claim {
    pub namespace: String,
    pub name: String,
    pub uid: String,
    pub controller: Option<Owner>,
    pub wants: DiskSpec,
    pub selector: Option<LabelSelector>,
    pub volume_name: Option<String>,
    /// It has the [`BIND_COMPLETED`] annotation.
    pub bind_completed: bool,
    /// Its [`SELECTED_NODE`] annotation.
    pub selected_node: Option<String>,
    /// `status.phase: Lost`.
    pub is_lost: bool,
    pub is_being_deleted: bool,
}

/// The first thing that keeps a volume from a claim, wherever the volume is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mismatch {
    Class,
    /// It is bound to another claim, kept for one, released by one, or being deleted.
    Taken,
    Size,
    AccessModes,
    VolumeMode,
    AttributesClass,
    Selector,
}

impl Claim {
    /// The name of its volume, once the binder has finished with it.
    pub fn bound_volume(&self) -> Option<&str> {
        self.volume_name.as_deref().filter(|_| self.bind_completed)
    }

    /// Whether the volume's `claimRef` names this claim.
    pub fn is_named_by(&self, volume: &Volume) -> bool {
        volume.claim.as_ref().is_some_and(|named| {
            (&named.namespace, &named.name) == (&self.namespace, &self.name)
                && (named.uid.is_empty() || named.uid == self.uid)
        })
    }

    /// `None` if the claim may have the volume. One that names the claim needs neither its class nor its labels.
    pub fn mismatch(&self, volume: &Volume) -> Option<Mismatch> {
        let (wants, offers, is_kept) = (&self.wants, &volume.offers, self.is_named_by(volume));
        let is_free = volume.claim.is_none() && volume.is_available;
        let is_selected = || self.selector.as_ref().is_none_or(|selector| selector.matches(&volume.labels));
        Some(match () {
            () if !is_kept && wants.class != offers.class => Mismatch::Class,
            () if volume.is_being_deleted || !(is_kept || is_free) => Mismatch::Taken,
            () if offers.size < wants.size => Mismatch::Size,
            () if !wants.access_modes.iter().all(|mode| offers.access_modes.contains(mode)) => {
                Mismatch::AccessModes
            }
            () if wants.is_block != offers.is_block => Mismatch::VolumeMode,
            () if wants.attributes_class != offers.attributes_class => Mismatch::AttributesClass,
            () if !is_kept && !is_selected() => Mismatch::Selector,
            () => return None,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StorageClass {
    pub name: String,
    pub provisioner: String,
    /// `volumeBindingMode: WaitForFirstConsumer`.
    pub waits_for_pod: bool,
    /// A volume can be made for a node that matches one of these, or for any node if there are none.
    pub allowed_topologies: Vec<NodeTerm>,
}

/// What the storage drivers on one node say of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CsiNode {
    pub name: String,
    /// How many volumes each driver can attach. A driver with no limit is left out.
    pub limits: BTreeMap<String, i64>,
}

/// One of a pod's `volumes` that bears on where it can run.
#[derive(Clone, Debug, PartialEq)]
pub struct PodVolume {
    pub name: String,
    /// Its place in `volumes`.
    pub index: usize,
    pub source: VolumeSource,
}

#[derive(Clone, Debug, PartialEq)]
pub enum VolumeSource {
    Claim(String),
    /// A claim that is made for the pod, and deleted with it.
    Ephemeral,
    /// A disk that the pod names itself, and that only one pod on a node may write to.
    Disk(InlineDisk),
}

#[derive(Clone, Debug, PartialEq)]
pub struct InlineDisk {
    /// The field of the volume, such as `iscsi`.
    pub kind: &'static str,
    pub name: String,
    /// Of an `rbd` image.
    pub pool: String,
    pub monitors: Vec<String>,
    pub read_only: bool,
}

impl InlineDisk {
    /// Each kind, with the field that names the disk.
    pub const KINDS: [(&str, &str); 4] = [
        ("gcePersistentDisk", "pdName"),
        ("awsElasticBlockStore", "volumeID"),
        ("iscsi", "iqn"),
        ("rbd", "image"),
    ];
}

impl PodVolume {
    /// The claim that it mounts, in a pod of this name.
    pub fn claim_name(&self, pod: &str) -> Option<String> {
        match &self.source {
            VolumeSource::Claim(name) => Some(name.clone()),
            VolumeSource::Ephemeral => Some(format!("{pod}-{}", self.name)),
            VolumeSource::Disk(_) => None,
        }
    }
}
