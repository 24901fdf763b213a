//! What became of each pod of a quota's prediction, as the simulation tells it.

use futures_lite::future::block_on;
use scenario::{Action, Session};

use super::FILE;
use crate::Exercise;
use crate::grade::gist;

#[derive(Clone, Debug, PartialEq)]
pub struct Admission {
    pub pod: String,
    pub node: String,
    /// The quota's use of `requests.cpu` before this pod.
    pub used: String,
    /// Its use with this pod, or the API server's reason for refusing the pod.
    pub outcome: Result<String, String>,
}

/// Applies the pods of `file` in their order.
pub(super) fn one_by_one(exercise: &Exercise, file: &str) -> Option<Vec<Admission>> {
    let mut shell = block_on(Session::open(exercise.scenario())).ok()?.shell().clone();
    let in_use = |cluster: &cluster::Cluster| {
        let quota = cluster.list("ResourceQuota", None).pop()?;
        quota.document["status"]["used"]["requests.cpu"].as_str().map(str::to_owned)
    };
    let admit = |pod: serde_json::Value| {
        let used = in_use(&shell.cluster)?;
        let files = [(FILE.into(), Some(manifest::to_yaml(&pod)))].into();
        let apply = Action { files, ..Action::new(format!("kubectl apply -f {FILE}")) };
        let said = gist(&block_on(apply.replay(&mut shell)).stderr);
        let name = pod["metadata"]["name"].as_str()?;
        let outcome = if shell.cluster.pods().any(|it| it.key.name == name) {
            Ok(in_use(&shell.cluster)?)
        } else {
            let reason = ["is forbidden: ", "is invalid: "].iter().find_map(|lead| said.split_once(lead));
            Err(reason.map_or(&*said, |(_, reason)| reason).to_owned())
        };
        Some(Admission { pod: name.into(), node: pod["spec"]["nodeName"].as_str()?.into(), used, outcome })
    };
    manifest::parse(file).documents.into_iter().map(|document| document.value).map(admit).collect()
}
