//! Where a volume's data is, for a pod's volumes and for a PersistentVolume.

use serde_json::Value;

use super::pod::capitalized;
use super::{Page, storage};
use crate::json::{Json, or, or_none};

/// A title, the field that it shows, and what stands there if the field is not set.
type Line = (&'static str, &'static str, &'static str);

const FILE_SYSTEM: Line = ("FSType", "fsType", "");
const PARTITION: Line = ("Partition", "partition", "0");
const READ_ONLY: Line = ("ReadOnly", "readOnly", "false");
const OPTIONAL: Line = ("Optional", "optional", "false");
const PATH: Line = ("Path", "path", "");

/// kubectl's name for a type of source, and the lines under it.
fn layout(kind: &str) -> Option<(&'static str, &'static [Line])> {
    Some(match kind {
        "awsElasticBlockStore" => (
            "AWSElasticBlockStore (a Persistent Disk resource in AWS)",
            &[("VolumeID", "volumeID", ""), FILE_SYSTEM, PARTITION, READ_ONLY],
        ),
        "configMap" => ("ConfigMap (a volume populated by a ConfigMap)", &[("Name", "name", ""), OPTIONAL]),
        "csi" => (
            "CSI (a Container Storage Interface (CSI) volume source)",
            &[("Driver", "driver", ""), FILE_SYSTEM],
        ),
        "downwardAPI" => ("DownwardAPI (a volume populated by information about the pod)", &[]),
        "emptyDir" => (
            "EmptyDir (a temporary directory that shares a pod's lifetime)",
            &[("Medium", "medium", ""), ("SizeLimit", "sizeLimit", "<unset>")],
        ),
        "ephemeral" => (
            "EphemeralVolume (an inline specification for a volume that gets created and deleted with the pod)",
            &[],
        ),
        "gcePersistentDisk" => (
            "GCEPersistentDisk (a Persistent Disk resource in Google Compute Engine)",
            &[("PDName", "pdName", ""), FILE_SYSTEM, PARTITION, READ_ONLY],
        ),
        "hostPath" => ("HostPath (bare host directory volume)", &[PATH, ("HostPathType", "type", "")]),
        "local" => ("LocalVolume (a persistent volume backed by local storage on a node)", &[PATH]),
        "nfs" => (
            "NFS (an NFS mount that lasts the lifetime of a pod)",
            &[("Server", "server", ""), PATH, READ_ONLY],
        ),
        "persistentVolumeClaim" => (
            "PersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)",
            &[("ClaimName", "claimName", ""), READ_ONLY],
        ),
        "projected" => ("Projected (a volume that contains injected data from multiple sources)", &[]),
        "secret" => {
            ("Secret (a volume populated by a Secret)", &[("SecretName", "secretName", ""), OPTIONAL])
        }
        _ => return None,
    })
}

fn lines(page: &mut Page, source: &Value, lines: &[Line]) {
    for (title, field, unset) in lines {
        page.field(&format!("    {title}"), &or(source.show(field), unset));
    }
}

/// `kind` is the field that holds the source, such as `hostPath`. A rare one is shown field by field.
pub(super) fn source(page: &mut Page, kind: &str, source: &Value) {
    let Some((name, own)) = layout(kind) else {
        page.field("    Type", &capitalized(kind));
        return source
            .entries("")
            .for_each(|(field, value)| page.field(&format!("    {}", capitalized(field)), &value.show("")));
    };
    page.field("    Type", name);
    lines(page, source, own);
    match kind {
        "csi" => {
            page.optional(source, &[("    VolumeHandle", "volumeHandle")]);
            lines(page, source, &[READ_ONLY]);
            inset_list(page, "VolumeAttributes", &source.pairs("volumeAttributes"));
        }
        "downwardAPI" => {
            page.line("    Items:");
            for item in source.list("items") {
                let from = or(item.text("fieldRef.fieldPath"), item.text("resourceFieldRef.resource"));
                page.line(&format!("      {from} -> {}", item.text("path")));
            }
        }
        "ephemeral" => {
            let claim = source.at("volumeClaimTemplate");
            page.fields(
                claim,
                &[("    StorageClass", "spec.storageClassName"), ("    Volume", "spec.volumeName")],
            );
            inset_list(page, "Labels", &claim.pairs("metadata.labels"));
            inset_list(page, "Annotations", &claim.pairs("metadata.annotations"));
            storage::claimed(page, claim, "    ");
        }
        "projected" => source.list("sources").iter().for_each(|part| projection(page, part)),
        _ => {}
    }
}

/// kubectl indents these values a second time.
fn inset_list(page: &mut Page, title: &str, items: &[String]) {
    page.field(&format!("    {title}"), &format!("    {}", or_none(items.join("\n        \t    "))));
}

fn projection(page: &mut Page, part: &Value) {
    for (kind, source) in part.entries("") {
        match kind.as_str() {
            "configMap" => lines(page, source, &[("ConfigMapName", "name", ""), OPTIONAL]),
            "secret" => lines(page, source, &[("SecretName", "name", ""), OPTIONAL]),
            "downwardAPI" => page.field("    DownwardAPI", "true"),
            "serviceAccountToken" => {
                lines(page, source, &[("TokenExpirationSeconds", "expirationSeconds", "3600")])
            }
            _ => {}
        }
    }
}
