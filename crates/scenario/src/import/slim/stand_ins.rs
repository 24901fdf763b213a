//! Values for the fields that are dropped, and that an object is not valid without.

use serde_json::Value;

const NO_HOST: &str = "removed.invalid";
const NO_PATH: &str = "/removed";

/// None of them is computed from the value that it stands for. A disk is named after its volume, so that a node's
/// limit still counts two volumes as two disks.
pub(super) fn fill(kind: &str, object: &mut Value) {
    let name = object["metadata"]["name"].as_str().unwrap_or_default().to_owned();
    let Some(spec) = object.get_mut("spec") else { return };
    match kind {
        "Service" if spec["type"] == "ExternalName" => spec["externalName"] = NO_HOST.into(),
        "PersistentVolume" => {
            let fields = [
                ("csi", "volumeHandle", &*name),
                ("awsElasticBlockStore", "volumeID", &name),
                ("gcePersistentDisk", "pdName", &name),
                ("local", "path", NO_PATH),
                ("hostPath", "path", NO_PATH),
                ("nfs", "path", NO_PATH),
                ("nfs", "server", NO_HOST),
            ];
            for (source, field, value) in fields {
                if let Some(Value::Object(source)) = spec.get_mut(source) {
                    source.insert(field.into(), value.into());
                }
            }
        }
        "CSINode" => {
            let drivers = spec.get_mut("drivers").and_then(Value::as_array_mut).into_iter().flatten();
            for driver in drivers.filter_map(Value::as_object_mut) {
                driver.insert("nodeID".into(), name.as_str().into());
            }
        }
        _ => {}
    }
}
