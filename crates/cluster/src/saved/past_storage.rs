//! The same as [`past`](super::past), for what the scheduler knew of storage.

use manifest::{InlineDisk, PodVolume, VolumeSource};
use serde_json::{Value, json};

use super::past::fields;

pub(super) fn pod_volumes(volumes: &[PodVolume]) -> Value {
    let mut written = Vec::new();
    for PodVolume { name, index, source } in volumes {
        // A refusal points to a volume by its place in the list.
        let filler = |place| json!({"name": format!("other-volume-{place}"), "emptyDir": {}});
        written.extend((written.len()..*index).map(filler));
        let (kind, source) = match source {
            VolumeSource::Claim(claim) => ("persistentVolumeClaim", json!({"claimName": claim})),
            VolumeSource::Ephemeral => {
                let spec =
                    json!({"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1"}}});
                ("ephemeral", json!({"volumeClaimTemplate": {"spec": spec}}))
            }
            VolumeSource::Disk(disk) => (disk.kind, inline_disk(disk)),
        };
        written.push(fields([("name", name.as_str().into()), (kind, source)]));
    }
    written.into()
}

fn inline_disk(InlineDisk { kind, name, pool, monitors, read_only }: &InlineDisk) -> Value {
    let mut disk = match *kind {
        "rbd" => json!({"pool": pool, "monitors": monitors}),
        "iscsi" => json!({"targetPortal": "-", "lun": 0}),
        _ => json!({}),
    };
    for (_, field) in InlineDisk::KINDS.iter().filter(|(known, _)| known == kind) {
        disk[field] = name.as_str().into();
    }
    disk["readOnly"] = (*read_only).into();
    disk
}
