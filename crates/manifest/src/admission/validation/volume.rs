//! A pod's volumes, and where its containers mount them.

use std::collections::BTreeSet;

use super::{Field, claim};
use crate::Rule;
use crate::admission::view::quantity;
use crate::names::config_key_errors;

/// The sources in the order that the server looks at them, each with the fields that it requires.
const SOURCES: [(&str, &[&str]); 13] = [
    ("emptyDir", &[]),
    ("hostPath", &["path"]),
    ("gitRepo", &["repository"]),
    ("gcePersistentDisk", &["pdName"]),
    ("awsElasticBlockStore", &["volumeID"]),
    ("secret", &["secretName"]),
    ("nfs", &["server", "path"]),
    ("persistentVolumeClaim", &["claimName"]),
    ("downwardAPI", &[]),
    ("configMap", &["name"]),
    ("projected", &[]),
    ("csi", &["driver"]),
    ("ephemeral", &["volumeClaimTemplate"]),
];
const HOST_PATH_TYPES: [&str; 8] =
    ["", "BlockDevice", "CharDevice", "Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket"];

/// Returns the names of the valid ones. A mount of any other is reported as not found.
pub(super) fn volumes(volumes: Field<'_>) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for volume in volumes.items() {
        let faults = volume.faults_so_far();
        sources(volume);
        if let Some(name) = volume.get("name").needed() {
            name.dns_label();
            if names.contains(name.text()) {
                name.duplicate();
            }
        }
        if volume.faults_so_far() == faults {
            names.insert(volume.get("name").text());
        }
    }
    names
}

fn sources(volume: Field<'_>) {
    let rank = |name: &str| SOURCES.iter().position(|(known, _)| *known == name).unwrap_or(SOURCES.len());
    let mut names: Vec<_> = volume.entries().map(|(name, _)| name).filter(|name| *name != "name").collect();
    names.sort_by_key(|name| rank(name));
    let Some((&first, others)) = names.split_first() else { return };
    source(volume, first);
    for other in others {
        volume.get(other).forbidden("may not specify more than 1 volume type");
    }
}

/// One source, of a pod's volume or of a PersistentVolume.
pub(super) fn source<'a>(volume: Field<'a>, kind: &'a str) {
    let named = if kind == "gcePersistentDisk" { "persistentDisk" } else { kind };
    let source = volume.get(named).holding(&volume.value[kind]);
    for name in SOURCES.iter().filter(|(known, _)| *known == kind).flat_map(|(_, required)| *required) {
        source.get(name).needed();
    }
    match kind {
        "emptyDir" if quantity(source.get("sizeLimit")).is_negative() => {
            source.get("sizeLimit").forbidden("SizeLimit field must be a valid resource quantity");
        }
        "hostPath" => {
            source.get("path").no_parent_steps();
            source.get("type").one_of(&HOST_PATH_TYPES);
        }
        "nfs" if !source.get("path").text().starts_with('/') => {
            _ = source.get("path").invalid("must be an absolute path")
        }
        "secret" | "configMap" => files(source),
        "ephemeral" => source.find("volumeClaimTemplate").into_iter().for_each(claim::template),
        _ => {}
    }
}

/// The claim of an ephemeral volume is that volume's alone.
pub(super) fn ephemeral_claims<'a>(volumes: Field<'a>, pod: &str) {
    let ephemeral = volumes.items().filter(|volume| volume.has("ephemeral"));
    let made: BTreeSet<_> = ephemeral.map(|volume| format!("{pod}-{}", volume.get("name").text())).collect();
    for name in volumes.items().map(|volume| volume.at(&["persistentVolumeClaim", "claimName"])) {
        if made.contains(name.text()) && !volumes.is_from_the_past() {
            name.invalid("must not reference a PVC that gets created for an ephemeral volume");
        }
    }
}

fn files(source: Field<'_>) {
    let mode = |mode: Field<'_>| {
        if !(0..=0o777).contains(&mode.int()) {
            mode.invalid("must be a number between 0 and 0777 (octal), both inclusive");
        }
    };
    mode(source.get("defaultMode"));
    for item in source.get("items").items() {
        item.get("key").needed();
        item.get("path").needed();
        item.get("path").relative_path();
        mode(item.get("mode"));
    }
}

pub(super) fn mounts(container: Field<'_>, volumes: &BTreeSet<&str>) {
    let (mounts, mut paths) = (container.get("volumeMounts"), BTreeSet::new());
    for mount in mounts.items() {
        let (name, path) = (mount.get("name"), mount.get("mountPath"));
        name.needed();
        if !volumes.contains(name.text()) {
            name.not_found("").rule(Rule::NoSuchVolume);
        }
        path.needed();
        if !paths.insert(path.text()) {
            path.invalid("must be unique");
        }
        mounts.get("subPath").holding(mount.get("subPath").value).relative_path();
        if mount.has("subPath") && mount.has("subPathExpr") {
            mount.get("subPathExpr").invalid("subPathExpr and subPath are mutually exclusive");
        }
        let propagation = mounts.get("mountPropagation").holding(mount.get("mountPropagation").value);
        propagation.one_of(&["Bidirectional", "HostToContainer", "None"]);
        if propagation.text() == "Bidirectional"
            && !container.at(&["securityContext", "privileged"]).is_true()
        {
            propagation
                .forbidden("Bidirectional mount propagation is available only to privileged containers");
        }
    }
}

pub(super) fn config_keys(data: Field<'_>) {
    for (key, entry) in data.entries() {
        for error in config_key_errors(key) {
            entry.invalid_as(&format!("{key:?}"), &error);
        }
    }
}
