//! The scheduler's last step before it binds a pod: it asks for the volumes that it chose, and waits for them.

use std::sync::Arc;

use manifest::{Claim, SELECTED_NODE};

use super::{binder, claim, revise, volume};
use crate::Key;
use crate::handle::Handle;

/// Each claim comes with the existing volume that was chosen for it, or with `None` to have one made for `node`.
/// The error is the text of the scheduler's FailedScheduling event.
pub(crate) fn bind_volumes(
    api: &mut Handle,
    node: &str,
    bindings: &[(Arc<Claim>, Option<String>)],
) -> Result<(), String> {
    let key_of = |claim: &Claim| Arc::new(Key::claim(&claim.namespace, &claim.name));
    for (claim, chosen) in bindings {
        let key = key_of(claim);
        match chosen.as_deref().map(|name| volume(api, &Key::volume(name))) {
            Some(chosen) => chosen.into_iter().for_each(|volume| binder::reserve(api, &key, &volume)),
            None => {
                revise(api, &key, &|claim| claim["metadata"]["annotations"][SELECTED_NODE] = node.into());
                // The first look has the volume made, and the second binds it.
                binder::sync(api, &key);
            }
        }
        binder::sync(api, &key);
    }
    let why = bindings.iter().find_map(|(claim, _)| unusable(api, &key_of(claim), node));
    why.map_or(Ok(()), |why| Err(format!("running PreBind plugin \"VolumeBinding\": binding volumes: {why}")))
}

fn unusable(api: &Handle, key: &Key, node: &str) -> Option<String> {
    let bound = claim(api, key).and_then(|claim| volume(api, &Key::volume(claim.bound_volume()?)));
    let Some(volume) = bound else { return Some("context deadline exceeded".into()) };
    let chosen = &api.nodes()[api.nodes().binary_search_by(|it| it.name.as_str().cmp(node)).ok()?];
    (!volume.is_reachable_from(chosen)).then(|| {
        format!(
            "pv {:?} node affinity doesn't match node {node:?}: no matching NodeSelectorTerms",
            volume.name
        )
    })
}
