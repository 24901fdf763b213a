//! Making pods from a template. The template is admitted once, and its replicas share the result.

use std::sync::Arc;

use manifest::{Labels, Meta, NodeTerm, Object, Pod, Requirement, Size, View};
use serde_json::Value;

use super::Subject;
use super::claim_templates::{create_claims, use_own_claims};
use crate::document::{map, set};
use crate::handle::Handle;
use crate::ownership::reference_to;
use crate::pod::Record;
use crate::{ApiError, Denial, Key, Kind, Limit, Notice, PodState, names};

/// A template and what the API server makes of it.
pub(super) struct Prototype {
    template: Value,
    admitted: Result<Arc<Object>, ApiError>,
}

/// Why a pod was not made.
pub(super) struct Failure {
    pub message: String,
    pub denial: Option<Denial>,
}

impl From<ApiError> for Failure {
    fn from(error: ApiError) -> Self {
        let message = error.to_string();
        match error {
            ApiError::Forbidden { denial, .. } => Self { message, denial: denial.map(|denial| *denial) },
            _ => Self { message, denial: None },
        }
    }
}

impl Prototype {
    /// Matches no template, so the next one is admitted anew.
    pub(super) fn forgotten() -> Self {
        Self { template: Value::Null, admitted: Err(ApiError::Limit(Limit::Pods)) }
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
        let (set, stateful) =
            (&owner.key.name, recruit.name.clone().filter(|_| owner.key.kind == Kind::StatefulSet));
        let claims =
            stateful.as_ref().map_or(Ok(()), |name| create_claims(api, owner.key, owner.object, name));
        let outcome = claims.and_then(|()| Ok(make_pod(api, owner, &prototype, recruit)?));
        let message = match (outcome.as_ref().map_err(|failure| &failure.message), stateful) {
            (Ok(name), None) => format!("Created pod: {name}"),
            (Err(error), None) => format!("Error creating: {error}"),
            (Ok(_), Some(name)) => format!("create Pod {name} in StatefulSet {set} successful"),
            (Err(error), Some(name)) => {
                format!("create Pod {name} in StatefulSet {set} failed error: {error}")
            }
        };
        if let Err(Failure { message: error, denial }) = outcome {
            api.warn(owner.key, "FailedCreate", &message);
            let workload = Key::clone(&top_of(owner));
            api.state_mut(owner.key).notice =
                Some(Notice::Refused { workload, message: error.clone(), denial });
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
    owner.object.pass_on_excuses(&mut document);
    let admitted = api.admit(&Key::pod(&owner.key.namespace, &prefix), document);
    let admitted = admitted.map(Arc::new);
    budget::keep(2 * Size::of(template).bytes());
    let prototype = Arc::new(Prototype { template: template.clone(), admitted });
    api.state_mut(owner.key).prototype = Some(prototype.clone());
    prototype
}

/// Gives the pod's name.
fn make_pod(
    api: &mut Handle,
    owner: &Subject,
    prototype: &Prototype,
    recruit: Recruit,
) -> Result<String, ApiError> {
    let Recruit { name, labels, overlay, ordinal, target } = recruit;
    let is_generated = name.is_none();
    let (key, names_tried) = match name {
        Some(name) => (Key::pod(&owner.key.namespace, &name), 0),
        None => next_name(api, owner.key, ordinal),
    };
    let base = prototype.admitted.clone().map_err(|error| under_name(error, &key.name, is_generated))?;
    api.check_quotas(&key, &base)?;
    let (View::Pod(shared), None) = (&base.view, api.store().pod(&key)) else {
        return Err(ApiError::AlreadyExists { resource: "pods".into(), name: key.name });
    };
    api.state_mut(owner.key).named += names_tried;
    let mut pod =
        Pod { meta: Meta { name: key.name.clone(), ..shared.meta.clone() }, spec: shared.spec.clone() };
    pod.meta.labels.extend(labels);
    if let Some(node) = &target {
        only_on(node, &mut pod, &base);
    }
    if let Some(overlay) = &overlay {
        use_own_claims(overlay, &mut pod, &base);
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

/// The server generates a name after the plugins that change a pod, and before those that only judge it.
fn under_name(mut error: ApiError, pod: &str, is_generated: bool) -> ApiError {
    if let ApiError::Forbidden { name, denial, .. } = &mut error
        && (!is_generated || matches!(denial.as_deref(), Some(Denial::LimitRange { .. })))
    {
        *name = pod.into();
    }
    error
}

/// With how many names it took to find a free one.
fn next_name(api: &Handle, owner: &Arc<Key>, index: Option<u32>) -> (Key, u64) {
    let prefix = index.map_or(format!("{}-", owner.name), |index| format!("{}-{index}-", owner.name));
    let named = api.states().get(owner).map_or(0, |state| state.named);
    let keys = (named..).map(|number| Key::pod(&owner.namespace, &names::generated(&prefix, number)));
    keys.zip(1..).find(|(key, _)| api.store().pod(key).is_none()).unwrap_or_default()
}
