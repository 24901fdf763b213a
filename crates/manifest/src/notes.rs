//! What an object asks for that could change placement in a real cluster, and that Podplace doesn't simulate.

use crate::admission::{Field, Trail};
use crate::object::pod_spec_fields;
use crate::{FieldPath, Object, Quantity, View, csi_driver_for, schema};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub path: FieldPath,
    pub what: Unsimulated,
    /// The name of the scheduler, class, claim or kind in question.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsimulated {
    /// A cloud disk or provisioner that was once built in, and that a real cluster hands to a CSI driver.
    CloudDisk,
    /// How much room a storage driver has left.
    StorageCapacity,
    /// Which disk is attached to which node.
    Attachment,
    /// The snapshot or claim that a new volume is filled from.
    DataSource,
    /// A claim that asks for more than its volume has.
    Resize,
    /// Dynamic resource allocation.
    DeviceClaim,
    /// An extender, or a plugin that is turned off at only some of the extension points that it needs.
    Scheduler,
    /// A kind whose controller would make pods or scale them.
    Controller,
    /// A kind, a label or an annotation that would refuse pods or rewrite them.
    Policy,
    /// A condition that would keep a pod from being Ready.
    ReadinessGate,
    /// A field that would end a Job or retry its pods differently.
    JobPolicy,
    /// A node's condition under which its kubelet would evict running pods.
    Pressure,
    /// A kernel parameter for which a kubelet rejects the pod, unless it is told to allow it.
    Sysctl,
    /// A field that bears on placement, and that the object's own server took though 1.34 wouldn't. The note's name
    /// is its path.
    Unread,
    /// A description from `kubectl describe` that lacks some of its lines. The note's name is like `pod/web`.
    CutOff,
}

/// The annotation on an object whose description lacks some of its lines.
pub const CUT_OFF: &str = "podplace/cut-off";

/// Whatever is inside one of these can decide where a pod goes.
const PLACEMENT_FIELDS: [&str; 17] = [
    "accessModes",
    "affinity",
    "allocatable",
    "allowedTopologies",
    "hostPort",
    "nodeAffinity",
    "nodeSelector",
    "overhead",
    "preemptionPolicy",
    "resources",
    "scheduling",
    "schedulingGates",
    "taints",
    "tolerations",
    "topologySpreadConstraints",
    "volumeBindingMode",
    "volumeMode",
];

/// One object of such a kind can refuse or change any pod.
pub const POLICY_KINDS: [&str; 3] =
    ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration", "ValidatingAdmissionPolicy"];

const CLOUD_DISKS: [&str; 7] = [
    "awsElasticBlockStore",
    "azureDisk",
    "azureFile",
    "cinder",
    "gcePersistentDisk",
    "portworxVolume",
    "vsphereVolume",
];

const NAMESPACE_POLICIES: [&str; 3] = [
    "scheduler.alpha.kubernetes.io/node-selector",
    "scheduler.alpha.kubernetes.io/defaultTolerations",
    "scheduler.alpha.kubernetes.io/tolerationsWhitelist",
];

const JOB_POLICIES: [&str; 3] = ["backoffLimitPerIndex", "maxFailedIndexes", "successPolicy"];

/// Those that every kubelet allows.
const SAFE_SYSCTLS: [&str; 12] = [
    "kernel.shm_rmid_forced",
    "net.ipv4.ip_local_port_range",
    "net.ipv4.ip_local_reserved_ports",
    "net.ipv4.ip_unprivileged_port_start",
    "net.ipv4.ping_group_range",
    "net.ipv4.tcp_fin_timeout",
    "net.ipv4.tcp_keepalive_intvl",
    "net.ipv4.tcp_keepalive_probes",
    "net.ipv4.tcp_keepalive_time",
    "net.ipv4.tcp_rmem",
    "net.ipv4.tcp_syncookies",
    "net.ipv4.tcp_wmem",
];

impl Object {
    /// Those of its [notes](Self::notes) that are about what an import could not read. They are quick to find.
    pub fn gaps(&self) -> Vec<Note> {
        let unread = self.excused().filter(|path| self.bears_on_placement(path));
        let mut notes: Vec<_> =
            unread.map(|path| Note { name: path.to_string(), what: Unsimulated::Unread, path }).collect();
        if self.document["metadata"]["annotations"][CUT_OFF].is_string() {
            let name = format!("{}/{}", self.kind.to_lowercase(), self.meta.name);
            notes.push(Note { path: FieldPath::of(&["metadata", "name"]), what: Unsimulated::CutOff, name });
        }
        notes
    }

    /// A new field at the top of a spec that the scheduler reads may mean anything.
    fn bears_on_placement(&self, path: &FieldPath) -> bool {
        let is_read = matches!(self.kind.as_str(), "Node" | "PersistentVolume" | "PersistentVolumeClaim");
        let spec = pod_spec_fields(&self.kind).or(is_read.then_some(&["spec"]));
        let is_new = spec.is_some_and(|spec| path.parent() == FieldPath::of(spec))
            && schema::field_at(&self.kind, path).is_none();
        is_new
            || (path.names().all(|name| name != "labels")
                && path.names().any(|name| PLACEMENT_FIELDS.contains(&name)))
    }

    pub fn notes(&self) -> Vec<Note> {
        let trail = Trail::default();
        let root = trail.root(&self.document);
        let mut notes = self.gaps();
        let mut note = |what, field: Field<'_>, name: &str| {
            notes.push(Note { path: field.path(), what, name: name.into() })
        };
        if let Some(what) = unsimulated_kind(&self.kind) {
            note(what, root.get("kind"), &self.kind);
        }
        if let View::SchedulerConfig(config) = &self.view {
            root.find("extenders")
                .into_iter()
                .for_each(|list| note(Unsimulated::Scheduler, list, "extenders"));
            for (profile, field) in config.profiles.iter().zip(root.get("profiles").items()) {
                for plugin in profile.half_enabled() {
                    note(Unsimulated::Scheduler, field.get("plugins"), &plugin.name());
                }
            }
        }
        match self.kind.as_str() {
            "Namespace" => note_namespace(root.get("metadata"), &mut note),
            "Node" => note_pressure(root.get("status"), &mut note),
            "Job" => note_job(root.get("spec"), &mut note),
            _ => {}
        }
        storage_notes(&self.kind, root, &mut note);
        let Some(fields) = pod_spec_fields(&self.kind) else { return notes };
        let spec = root.at(fields);
        note_pod_start(spec, &mut note);
        for volume in spec.get("volumes").items() {
            cloud_disk(volume, &mut note);
            data_source(volume.at(&["ephemeral", "volumeClaimTemplate", "spec"]), &mut note);
        }
        for claim in spec.get("resourceClaims").items() {
            note(Unsimulated::DeviceClaim, claim, claim.get("name").text());
        }
        notes
    }
}

type Noter<'a> = dyn FnMut(Unsimulated, Field<'_>, &str) + 'a;

fn storage_notes(kind: &str, root: Field<'_>, note: &mut Noter<'_>) {
    let (spec, name) = (root.get("spec"), root.at(&["metadata", "name"]).text());
    match kind {
        "PersistentVolume" => cloud_disk(spec, note),
        "PersistentVolumeClaim" => {
            data_source(spec, note);
            let size = spec.at(&["resources", "requests", "storage"]);
            let capacity = Quantity::parse(root.at(&["status", "capacity", "storage"]).text());
            if capacity.is_some() && Quantity::parse(size.text()) > capacity {
                note(Unsimulated::Resize, size, name);
            }
        }
        "StatefulSet" => {
            spec.get("volumeClaimTemplates").items().for_each(|claim| data_source(claim.get("spec"), note));
        }
        "StorageClass" if csi_driver_for(root.get("provisioner").text()).is_some() => {
            note(Unsimulated::CloudDisk, root.get("provisioner"), root.get("provisioner").text());
        }
        "CSIDriver" if spec.get("storageCapacity").is_true() => {
            note(Unsimulated::StorageCapacity, spec.get("storageCapacity"), "storageCapacity");
        }
        _ => {}
    }
}

fn cloud_disk(volume: Field<'_>, note: &mut Noter<'_>) {
    for kind in CLOUD_DISKS.into_iter().filter(|kind| volume.has(kind)) {
        note(Unsimulated::CloudDisk, volume.get(kind), kind);
    }
}

/// It matters only until the claim has a volume.
fn data_source(spec: Field<'_>, note: &mut Noter<'_>) {
    let source = spec.find("dataSource").or(spec.find("dataSourceRef"));
    if let Some(source) = source.filter(|_| !spec.has("volumeName")) {
        note(Unsimulated::DataSource, source, source.get("name").text());
    }
}

fn note_namespace(metadata: Field<'_>, note: &mut Noter<'_>) {
    for (key, field) in
        metadata.get("annotations").entries().filter(|(key, _)| NAMESPACE_POLICIES.contains(key))
    {
        note(Unsimulated::Policy, field, key);
    }
    for (key, level) in metadata.get("labels").entries() {
        if key == "pod-security.kubernetes.io/enforce" && level.text() != "privileged" {
            note(Unsimulated::Policy, level, key);
        }
    }
}

fn note_pressure(status: Field<'_>, note: &mut Noter<'_>) {
    for condition in status.get("conditions").items().filter(|it| it.get("status").text() == "True") {
        if let kind @ ("MemoryPressure" | "DiskPressure" | "PIDPressure") = condition.get("type").text() {
            note(Unsimulated::Pressure, condition, kind);
        }
    }
}

fn note_job(spec: Field<'_>, note: &mut Noter<'_>) {
    for name in JOB_POLICIES.into_iter().filter(|name| spec.has(name)) {
        note(Unsimulated::JobPolicy, spec.get(name), name);
    }
    if !matches!(spec.get("managedBy").text(), "" | "kubernetes.io/job-controller") {
        note(Unsimulated::JobPolicy, spec.get("managedBy"), "managedBy");
    }
    let ignores_disruptions = |rule: &Field<'_>| {
        let mut conditions = rule.get("onPodConditions").items();
        rule.get("action").text() == "Ignore"
            && !rule.has("onExitCodes")
            && conditions.all(|condition| condition.get("type").text() == "DisruptionTarget")
    };
    if let Some(rule) =
        spec.at(&["podFailurePolicy", "rules"]).items().find(|rule| !ignores_disruptions(rule))
    {
        note(Unsimulated::JobPolicy, rule, "podFailurePolicy");
    }
}

/// What stands between a pod that has reached its node and its being Ready.
fn note_pod_start(spec: Field<'_>, note: &mut Noter<'_>) {
    for gate in spec.get("readinessGates").items() {
        note(Unsimulated::ReadinessGate, gate, gate.get("conditionType").text());
    }
    for sysctl in spec.at(&["securityContext", "sysctls"]).items() {
        let name = sysctl.get("name").text();
        if !SAFE_SYSCTLS.contains(&name.replace('/', ".").as_str()) {
            note(Unsimulated::Sysctl, sysctl, name);
        }
    }
}

fn unsimulated_kind(kind: &str) -> Option<Unsimulated> {
    Some(match kind {
        "CSIStorageCapacity" => Unsimulated::StorageCapacity,
        "VolumeAttachment" => Unsimulated::Attachment,
        "ResourceClaim" | "ResourceClaimTemplate" | "ResourceSlice" | "DeviceClass" => {
            Unsimulated::DeviceClaim
        }
        "CronJob" | "ReplicationController" | "HorizontalPodAutoscaler" => Unsimulated::Controller,
        _ if POLICY_KINDS.contains(&kind) => Unsimulated::Policy,
        _ => return None,
    })
}
