//! What a real cluster adds to a new pod or a new node, and a trial doesn't. It is read off the pods that are there.

use std::sync::Arc;

use cluster::{Key, Kind, PodState};
use manifest::{Container, Origin, Pod, PodSpec};
use placement::Amounts;

use crate::Remedy;
use crate::subject::{Subject, revision};
use crate::trial::fits_in;

/// Whether `placed`, which shows that a fix works, would still have its node. `stuck` is the pod that the fix is for.
pub(crate) fn leave_room(
    before: &Subject,
    stuck: Option<&PodState>,
    after: &Subject,
    placed: &PodState,
    plan: &[Remedy],
) -> bool {
    let mut pod = Pod::clone(&placed.pod);
    let is_new = after.cluster.origin(&placed.key) == Origin::Written;
    if let Some(stuck) = stuck.filter(|_| is_new)
        && let Some(template) = template_of(before, stuck)
    {
        admit_like(Arc::make_mut(&mut pod.spec), &stuck.pod.spec, &template);
    }
    let fits_there = |node| fits_in(&after.cluster.snapshot().without(&placed.pod, Some(node)), &pod, node);
    let mut models = plan.iter().filter_map(|remedy| match remedy {
        Remedy::AddNode { like, .. } | Remedy::AddLabelledNode { like, .. } => Some(like),
        _ => None,
    });
    (pod.spec == placed.pod.spec || placed.node.as_deref().is_some_and(fits_there))
        && models.all(|model| fits_beside_its_own_pods(before, model, &pod.spec))
}

/// The dumped template that this very pod was made from.
fn template_of(subject: &Subject, pod: &PodState) -> Option<PodSpec> {
    let key = Key::controller_of(&pod.pod.meta);
    let owner = subject.cluster.get(&key).filter(|owner| owner.origin() == Origin::Dumped)?;
    let has_that_template = match key.kind {
        Kind::ReplicaSet | Kind::Job => true,
        Kind::StatefulSet => {
            revision(pod).is_some_and(|it| owner.document["status"]["updateRevision"] == **it)
        }
        _ => false,
    };
    owner.pod_spec().filter(|_| has_that_template).cloned()
}

/// Gives `new` the sidecars and the requests that a webhook has given `old`, which was made from `template`.
fn admit_like(new: &mut PodSpec, old: &PodSpec, template: &PodSpec) {
    let named = |list: &[Container], name: &str| list.iter().position(|it| it.name == name);
    let lists = [
        (&mut new.containers, &old.containers, &template.containers),
        (&mut new.init_containers, &old.init_containers, &template.init_containers),
    ];
    for (new, old, template) in lists {
        for container in old {
            let Some((at, asked)) = named(new, &container.name).zip(named(template, &container.name)) else {
                new.push(container.clone());
                continue;
            };
            for (resource, &amount) in &container.resources.requests {
                // An amount that the template leaves out may be a LimitRange's, which the new pod has got too.
                let is_set_later = match template[asked].resources.requests.get(resource) {
                    Some(&asked) => asked != amount,
                    None => !new[at].resources.requests.contains_key(resource),
                };
                if is_set_later {
                    new[at].resources.requests.insert(resource.clone(), amount);
                }
            }
        }
    }
}

/// A node like `model` comes with its static pods, and needs room for its daemons.
fn fits_beside_its_own_pods(subject: &Subject, model: &str, spec: &PodSpec) -> bool {
    let comes_with_it = |pod: &&PodState| {
        pod.is_active() && matches!(Key::controller_of(&pod.pod.meta).kind, Kind::DaemonSet | Kind::Node)
    };
    let specs = subject.cluster.pods_on(model).filter(comes_with_it).map(|pod| &*pod.pod.spec);
    let all = Vec::from_iter(specs.chain([spec]).map(Amounts::requested_by));
    subject.cluster.snapshot().node(model).is_some_and(|info| {
        spec.requests().keys().all(|resource| {
            all.iter().map(|it| it.get(resource)).fold(0, i64::saturating_add)
                <= info.allocatable.get(resource)
        })
    })
}
