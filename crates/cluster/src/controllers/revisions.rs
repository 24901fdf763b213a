//! ControllerRevisions: the templates that a StatefulSet or a DaemonSet has had.

use std::sync::Arc;

use budget::price;
use manifest::{Meta, Object, View};
use serde_json::Value;

use super::Subject;
use crate::document::{assemble, count, label, map, set, text};
use crate::handle::Handle;
use crate::ownership::set_controller;
use crate::{Key, Kind, names};

/// On a pod: the hash of its DaemonSet's revision, or the name of its StatefulSet's.
pub const REVISION_LABEL: &str = "controller-revision-hash";

#[derive(Clone)]
pub(super) struct Revision {
    /// The value of [`REVISION_LABEL`] on its pods.
    pub id: String,
    key: Arc<Key>,
    object: Arc<Object>,
}

impl Revision {
    fn new(subject: &Subject, (key, object): (Arc<Key>, Arc<Object>)) -> Self {
        let hash = text(&object.document["metadata"]["labels"][REVISION_LABEL]);
        Self {
            id: if subject.key.kind == Kind::DaemonSet { hash.into() } else { key.name.clone() },
            key,
            object,
        }
    }

    fn number(&self) -> i64 {
        count(&self.object.document["revision"])
    }

    /// The template of its pods.
    pub(super) fn template(&self) -> Value {
        let mut template = self.object.document["data"]["spec"]["template"].clone();
        if !template["metadata"]["labels"].is_object() {
            return Value::Null;
        }
        template["metadata"]["labels"][REVISION_LABEL] = self.id.as_str().into();
        template
    }

    fn holds(&self, template: &Value) -> bool {
        let own = &self.object.document["data"]["spec"]["template"];
        let is_same = |field: &&str| own["metadata"][field] == template["metadata"][field];
        own["spec"] == template["spec"] && ["labels", "annotations"].iter().all(is_same)
    }
}

/// Oldest first. The last is that of the present template, which is made or renumbered if need be.
pub(super) fn revisions(api: &mut Handle, subject: &Subject) -> Vec<Revision> {
    let template = &subject.object.document["spec"]["template"];
    let mut revisions = stored_revisions(api, subject);
    let next = revisions.last().map_or(0, Revision::number).saturating_add(1);
    match revisions.iter().rposition(|revision| revision.holds(template)) {
        Some(position) if position + 1 == revisions.len() => return revisions,
        Some(position) => {
            api.edit(&revisions.remove(position).key, &|revision| {
                revision.document["revision"] = next.into()
            });
        }
        None => _ = add_revision(api, subject.object, None, next),
    }
    stored_revisions(api, subject)
}

fn stored_revisions(api: &mut Handle, subject: &Subject) -> Vec<Revision> {
    let owned = api.claim(subject.key, subject.object, &Kind::ControllerRevision);
    let mut revisions: Vec<_> = owned.into_iter().map(|stored| Revision::new(subject, stored)).collect();
    revisions.sort_by_key(Revision::number);
    revisions
}

/// `hash` is given where pods from a dump already carry one. Gives the value of [`REVISION_LABEL`] for its pods.
pub(crate) fn add_revision(api: &mut Handle, owner: &Object, hash: Option<&str>, number: i64) -> String {
    let (template, namespace) = (&owner.document["spec"]["template"], &owner.meta.namespace);
    let (key, hash) = unused_hash(api, &Kind::ControllerRevision, owner, hash);
    let mut document = map(&[("apiVersion", "apps/v1"), ("kind", "ControllerRevision")]);
    document["metadata"] = map(&[("name", &key.name), ("namespace", namespace)]);
    set(&mut document["metadata"], "annotations", owner.document["metadata"]["annotations"].clone());
    document["data"]["spec"]["template"] = template.clone();
    document["data"]["spec"]["template"]["$patch"] = "replace".into();
    document["revision"] = number.into();
    owner.pass_on_excuses(&mut document);
    let meta = Meta { name: key.name.clone(), namespace: namespace.clone(), ..Meta::default() };
    let mut revision = assemble(document, meta, View::Other);
    for (key, value) in super::workload(owner).iter().flat_map(|workload| &workload.template_labels) {
        label(&mut revision, key, value);
    }
    let hash_label = if Kind::from(&owner.kind) == Kind::DaemonSet {
        REVISION_LABEL
    } else {
        "controller.kubernetes.io/hash"
    };
    label(&mut revision, hash_label, &hash);
    set_controller(&mut revision, Some(owner));
    api.create(&key, revision);
    if hash_label == REVISION_LABEL { hash } else { key.name.clone() }
}

/// A hash of the owner's template, or else `preferred`, that gives a free name for an object of `kind`.
pub(super) fn unused_hash(
    api: &Handle,
    kind: &Kind,
    owner: &Object,
    preferred: Option<&str>,
) -> (Arc<Key>, String) {
    let hashes =
        (0..).map(|collisions| names::template_hash(&owner.document["spec"]["template"], collisions));
    let key =
        |hash: &str| Key::new(kind.clone(), &owner.meta.namespace, &format!("{}-{hash}", owner.meta.name));
    let mut hashes = preferred.map(String::from).into_iter().chain(hashes);
    let hash = hashes
        .find(|hash| api.store().object(&key(hash)).is_none() || !budget::allows(price::RENDERING, 1))
        .unwrap_or_default();
    (Arc::new(key(&hash)), hash)
}

/// Deletes the oldest revisions past `revisionHistoryLimit`. Those in use are kept and not counted.
pub(super) fn prune_revisions(api: &mut Handle, subject: &Subject, revisions: &[Revision], current: &str) {
    let limit = subject.object.document["spec"]["revisionHistoryLimit"].as_u64().unwrap_or(10) as usize;
    let Some((_, old)) = revisions.split_last().filter(|(_, old)| old.len() > limit) else { return };
    let has_pods = |id: &str| api.store().group(subject.key).any(|pod| pod.label(REVISION_LABEL) == Some(id));
    let unused: Vec<_> =
        old.iter().filter(|revision| revision.id != current && !has_pods(&revision.id)).collect();
    for revision in &unused[..unused.len().saturating_sub(limit)] {
        api.delete(&revision.key);
    }
}
