//! A Job from its pods. How many completions it wants can't be told, so it goes on with as many pods as it has.

use manifest::Object;

use super::template::{selector, shared_labels, template};
use super::{Pods, admitted, first_created, outline};
use crate::Key;
use crate::document::labels;

pub(super) fn infer(key: &Key, pods: &Pods) -> Option<Object> {
    let active = pods.iter().filter(|pod| pod.is_active()).count();
    let mut job = outline(key, &pods.iter().find(|pod| pod.is_active())?.base, first_created(pods));
    let shared = shared_labels(pods);
    job["metadata"]["labels"] = labels(&shared);
    job["spec"]["parallelism"] = active.into();
    job["spec"]["selector"] = selector(&shared);
    job["spec"]["template"] = template(pods, &key.name);
    job["status"]["startTime"] = job["metadata"]["creationTimestamp"].clone();
    admitted(job)
}
