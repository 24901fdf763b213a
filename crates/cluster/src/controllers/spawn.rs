//! Making pods from a template. The template is admitted once, and its replicas share the result.

use std::sync::Arc;

use manifest::{Labels, Meta, NodeTerm, Object, Pod, Requirement, Size, View};
use serde_json::Value;

use super::Subject;
use crate::document::{map, set};
use crate::handle::Handle;
use crate::ownership::reference_to;
use crate::pod::Record;
use crate::{ApiError, Key, Kind, Notice, PodState, names};

/// A template and what the API server makes of it.
pub(super) struct Prototype {
    template: Value,
    admitted: Result<Arc<Object>, String>,
}

impl Prototype {
    /// Matches no template, so the next one is admitted anew.
    pub(super) fn forgotten() -> Self {
        Self { template: Value::Null, admitted: Err(String::new()) }
    }
}

/// Replaces the required node affinity of a replica of `base` by one that names a node.
pub(crate) fn only_on(node: &str, pod: &mut Pod, base: &Object) {
    let on_name = Requirement::equals("metadata.name", node);
    let term = NodeTerm { match_expressions: Vec::new(), match_fields: vec![on_name] };
    budget::keep(Size::of(&base.document["spec"]).copy().map_or(0, |size| size.bytes() / 2));
    Arc::make_mut(&mut pod.spec).node_affinity.required = vec![term];
}

/// What sets one replica apart from the others.
#[derive(Default)]
pub(super) struct Recruit {
    /// `None` for a generated one.
    pub name: Option<String>,
    pub labels: Labels,
    pub overlay: Option<Value>,
    pub ordinal: Option<u32>,
    /// The one node that it is for.
    pub target: Option<String>,
}

/// Makes as many of the pods as can be made. The error is the API server's, and is also told in an event.
pub(super) fn spawn(
    api: &mut Handle,
    owner: &Subject,
    template: &Value,
    recruits: &mut dyn Iterator<Item = Recruit>,
) -> Result<(), String> {
    for (made, recruit) in recruits.enumerate() {
        if api.states().is_stopped(owner.key) || budget::check().is_err() {
            break;
        }
        if api.store().pod_count() >= manifest::limits::PODS {
            let workload = top_of(owner);
            api.state_mut(owner.key).notice = Some(Notice::PodLimit { workload: Key::clone(&workload) });
            break;
        }
        let known = api.states().get(owner.key).and_then(|state| state.prototype.clone());
        let prototype = known.filter(|known| made > 0 || known.template == *template);
        let prototype = prototype.unwrap_or_else(|| admit_template(api, owner, template));
        let name = recruit.name.clone();
        let outcome = prototype.admitted.clone().and_then(|base| make_pod(api, owner, base, recruit));
        let (set, stateful) = (&owner.key.name, name.filter(|_| owner.key.kind == Kind::StatefulSet));
        let message = match (&outcome, stateful) {
            (Ok(name), None) => format!("Created pod: {name}"),
            (Err(error), None) => format!("Error creating: {error}"),
            (Ok(_), Some(name)) => format!("create Pod {name} in StatefulSet {set} successful"),
            (Err(error), Some(name)) => {
                let error = error.replace(&format!("\"{set}-\""), &format!("\"{name}\""));
                format!("create Pod {name} in StatefulSet {set} failed error: {error}")
            }
        };
        if let Err(error) = outcome {
            api.warn(owner.key, "FailedCreate", &message);
            let workload = Key::clone(&top_of(owner));
            api.state_mut(owner.key).notice = Some(Notice::Refused { workload, message: error.clone() });
            return Err(error);
        }
        api.announce(owner.key, "SuccessfulCreate", &message);
    }
    Ok(())
}

fn top_of(owner: &Subject) -> Arc<Key> {
    let above = Key::controller_of(&owner.object.meta);
    if above.is_nobody() || owner.key.kind != Kind::ReplicaSet { owner.key.clone() } else { Arc::new(above) }
}

fn admit_template(api: &mut Handle, owner: &Subject, template: &Value) -> Arc<Prototype> {
    let prefix = format!("{}-", owner.key.name);
    let mut document = map(&[("apiVersion", "v1"), ("kind", "Pod")]);
    document["spec"] = template["spec"].clone();
    let metadata = &mut document["metadata"];
    let name = names::generated(&prefix, 0);
    *metadata = map(&[("name", &name), ("generateName", &prefix), ("namespace", &owner.key.namespace)]);
    for field in ["labels", "annotations", "finalizers"] {
        set(metadata, field, template["metadata"][field].clone());
    }
    metadata["ownerReferences"] = vec![reference_to(owner.object)].into();
    let admitted = api.admit(&Key::pod(&owner.key.namespace, &prefix), document);
    let admitted = admitted.map(Arc::new).map_err(|error| error.to_string());
    budget::keep(2 * Size::of(template).bytes());
    let prototype = Arc::new(Prototype { template: template.clone(), admitted });
    api.state_mut(owner.key).prototype = Some(prototype.clone());
    prototype
}

/// Gives the pod's name.
fn make_pod(
    api: &mut Handle,
    owner: &Subject,
    base: Arc<Object>,
    recruit: Recruit,
) -> Result<String, String> {
    let View::Pod(shared) = &base.view else { return Err(String::new()) };
    let Recruit { name, labels, overlay, ordinal, target } = recruit;
    let key = match name {
        Some(name) => Key::pod(&owner.key.namespace, &name),
        None => next_name(api, owner.key, ordinal),
    };
    if api.store().pod(&key).is_some() {
        return Err(ApiError::AlreadyExists { resource: "pods".into(), name: key.name }.to_string());
    }
    let mut pod =
        Pod { meta: Meta { name: key.name.clone(), ..shared.meta.clone() }, spec: shared.spec.clone() };
    pod.meta.labels.extend(labels);
    if let Some(node) = &target {
        only_on(node, &mut pod, &base);
    }
    let record = Record {
        owner: owner.key.clone(),
        overlay: overlay.map(Arc::new),
        ordinal,
        target,
        ..Record::default()
    };
    let name = key.name.clone();
    let pod = PodState::new(Arc::new(key), Arc::new(pod), base.clone(), record);
    api.create_pod(PodState { workload: Some(top_of(owner)), ..pod });
    Ok(name)
}

fn next_name(api: &mut Handle, owner: &Arc<Key>, index: Option<u32>) -> Key {
    let prefix = index.map_or(format!("{}-", owner.name), |index| format!("{}-{index}-", owner.name));
    loop {
        let state = api.state_mut(owner);
        let key = Key::pod(&owner.namespace, &names::generated(&prefix, state.named));
        state.named += 1;
        if api.store().pod(&key).is_none() {
            return key;
        }
    }
}
