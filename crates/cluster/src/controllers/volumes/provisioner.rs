//! Asking a storage driver for a volume, and the one stand-in that answers for every driver.

use std::sync::Arc;

use budget::price;
use manifest::{AccessMode, Claim, PROVISIONED_BY, StorageClass, csi_driver_for};
use serde_json::Value;

use super::{binder, classes, document, links, revise};
use crate::document::{map, set};
use crate::handle::Handle;
use crate::{Key, Kind};

const ASKED_OF: [&str; 2] =
    ["volume.beta.kubernetes.io/storage-provisioner", "volume.kubernetes.io/storage-provisioner"];
/// The drivers whose volumes are on one node's own disk.
const NODE_LOCAL: [&str; 2] = ["rancher.io/local-path", "openebs.io/local"];

pub(super) fn provision(api: &mut Handle, key: &Arc<Key>, claim: &Claim) {
    let Some(class) = classes::class(api.store(), &claim.wants.class) else {
        let message = format!("storageclass.storage.k8s.io {:?} not found", claim.wants.class);
        return api.warn(key, "ProvisioningFailed", &message);
    };
    let driver = csi_driver_for(&class.provisioner).unwrap_or(&class.provisioner);
    if driver.starts_with("kubernetes.io/") {
        return api.warn(key, "ProvisioningFailed", &format!("no volume plugin matched name: {driver}"));
    }
    revise(api, key, &|claim| {
        ASKED_OF.iter().for_each(|name| claim["metadata"]["annotations"][name] = driver.into());
    });
    let message = format!(
        "Waiting for a volume to be created either by the external provisioner '{driver}' or manually by the system \
         administrator. If volume creation is delayed, please verify that the provisioner is running and correctly \
         registered."
    );
    api.announce(key, "ExternalProvisioning", &message);
    let name = Arc::new(Key::volume(&format!("pvc-{}", claim.uid)));
    if api.store().object(&name).is_none() {
        let mut volume = new_volume(api, key, &class, driver);
        volume["metadata"]["name"] = name.name.as_str().into();
        set(&mut volume["spec"], "nodeAffinity", affinity(api, claim, &class, driver).unwrap_or_default());
        // A driver whose name is no valid one makes nothing, and the claim goes on waiting.
        _ = api.submit(&name, volume);
    }
}

fn new_volume(api: &Handle, key: &Key, class: &StorageClass, driver: &str) -> Value {
    let claim = document(api, key);
    let mut volume = map(&[("apiVersion", "v1"), ("kind", Kind::PersistentVolume.name())]);
    volume["metadata"]["annotations"][PROVISIONED_BY] = driver.into();
    let spec = &mut volume["spec"];
    spec["storageClassName"] = class.name.as_str().into();
    for field in ["accessModes", "volumeMode", "volumeAttributesClassName"] {
        set(spec, field, claim["spec"][field].clone());
    }
    spec["capacity"]["storage"] = claim["spec"]["resources"]["requests"]["storage"].clone();
    spec["persistentVolumeReclaimPolicy"] =
        document(api, &links::class(&class.name))["reclaimPolicy"].clone();
    spec["csi"]["driver"] = driver.replace('/', "-").into();
    spec["csi"]["volumeHandle"] = claim["metadata"]["uid"].clone();
    spec["claimRef"] = binder::reference_to(claim);
    volume
}

/// A volume is tied to the zone of the chosen node, or to that node if the driver is node-local. With no node chosen,
/// it takes the first allowed place by name. One that many nodes may write to is tied to nothing.
fn affinity(api: &Handle, claim: &Claim, class: &StorageClass, driver: &str) -> Option<Value> {
    if claim.wants.access_modes.contains(&AccessMode::ReadWriteMany) {
        return None;
    }
    let label =
        if NODE_LOCAL.contains(&driver) { "kubernetes.io/hostname" } else { "topology.kubernetes.io/zone" };
    let rules = class.allowed_topologies.iter().flat_map(|term| &term.match_expressions);
    let rules: Vec<_> = budget::afford(price::ENTRY, rules).filter(|rule| rule.key == label).collect();
    let nodes = match &claim.selected_node {
        Some(name) => {
            let index = api.nodes().binary_search_by(|node| node.name.cmp(name)).ok()?;
            &api.nodes()[index..=index]
        }
        None => &api.nodes()[..],
    };
    let place = budget::afford(price::LOOKUP, nodes)
        .filter(|node| rules.is_empty() || rules.iter().any(|rule| rule.matches(&node.labels)))
        .filter_map(|node| node.labels.get(label).filter(|value| !value.is_empty()))
        .min()?;
    let (mut rule, mut term, mut affinity) = (map(&[("key", label), ("operator", "In")]), map(&[]), map(&[]));
    rule["values"] = vec![place.as_str()].into();
    term["matchExpressions"] = vec![rule].into();
    affinity["required"]["nodeSelectorTerms"] = vec![term].into();
    Some(affinity)
}
