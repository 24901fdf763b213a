//! Once a quota or what it counts has changed, whatever was refused in its namespace is tried again.

use std::sync::Arc;

use super::volumes;
use crate::Key;
use crate::handle::Handle;

pub(crate) fn sync(api: &mut Handle, key: &Arc<Key>) {
    let release = api.store().quotas().get(key).and_then(|quota| quota.next_release(api.now()));
    api.set_timer(key, release);
    retry_refused(api, &key.namespace);
    volumes::retry_ephemeral(api, &key.namespace);
}

pub(super) fn retry_refused(api: &mut Handle, namespace: &str) {
    for workload in api.states().refused_in(namespace) {
        api.enqueue(&workload);
    }
}
