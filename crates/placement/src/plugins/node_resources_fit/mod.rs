//! NodeResourcesFit: a pod's requests must fit in what other pods' requests leave of the node's allocatable.
//! Real usage plays no part.

mod score;

use budget::price;
use manifest::{FieldPath, Plugin, PodSpec, Resources};

pub(super) use score::score;

use super::{Cycle, Prepared};
use crate::amounts::Resource;
use crate::filtering::{Filter, Objections, Reason};
use crate::{Amounts, Cause, NodeView};

pub(super) fn prepare(Cycle { pod, profile, .. }: Cycle<'_>) -> Prepared<'_> {
    let mut requests = Amounts::requested_by(&pod.spec);
    let is_ignored = |name: &String| {
        let group =
            name.split_once('/').map(|(group, _)| group).filter(|group| !group.ends_with("kubernetes.io"));
        group.is_some_and(|group| {
            profile.fit.ignored_resources.contains(name)
                || profile.fit.ignored_groups.iter().any(|it| it == group)
        })
    };
    requests.extended.retain(|name, _| !is_ignored(name));
    Some(Box::new(Needs::new(&pod.spec, requests)))
}

impl Filter for Needs<'_> {
    fn filter<'a>(&'a self, _: usize, view: &NodeView, objections: &mut Objections<'a>) {
        self.check(view, objections);
    }
}

/// The resources that a pod asks for, in the order in which they are checked.
pub(crate) struct Needs<'a> {
    spec: &'a PodSpec,
    needs: Vec<Need>,
}

struct Need {
    name: String,
    /// `None` for an extended resource, which is looked up by its name.
    built_in: Option<Resource<'static>>,
    requested: i64,
    shortage: String,
}

impl<'a> Needs<'a> {
    pub(crate) fn new(spec: &'a PodSpec, requests: Amounts) -> Self {
        let built_in =
            ["pods", "cpu", "memory", "ephemeral-storage"].map(|name| (name, Some(Resource::named(name))));
        let extended = requests.extended.keys().map(|name| (name.as_str(), None));
        let need = |(name, built_in): (&str, _)| {
            let requested = Some(requests.get(name)).filter(|&requested| requested > 0)?;
            let shortage = if name == "pods" { "Too many" } else { "Insufficient" };
            Some(Need { name: name.into(), built_in, requested, shortage: format!("{shortage} {name}") })
        };
        Self { spec, needs: built_in.into_iter().chain(extended).filter_map(need).collect() }
    }

    #[inline]
    pub(crate) fn check<'s>(&'s self, view: &NodeView, objections: &mut Objections<'s>) {
        if !budget::allows(price::COMPARISON, self.needs.len()) {
            return;
        }
        for &Need { ref name, built_in, requested, ref shortage } in &self.needs {
            let resource = built_in.unwrap_or(Resource::Extended(name));
            let (used, allocatable) =
                (resource.amount_in(view.requested), resource.amount_in(view.allocatable));
            if requested > allocatable.saturating_sub(used) {
                let preemption_may_help = requested <= allocatable || name == "pods";
                let reason = Reason { plugin: Plugin::NodeResourcesFit, text: shortage, preemption_may_help };
                objections.refuse_as_well(reason, || {
                    let paths = request_paths(self.spec, name);
                    Cause::Insufficient { resource: name.clone(), requested, used, allocatable, paths }
                });
            }
        }
    }
}

/// Where the spec requests this resource.
pub fn request_paths(spec: &PodSpec, resource: &str) -> Vec<FieldPath> {
    let mut holders: Vec<(FieldPath, &Resources)> = vec![(FieldPath::default(), &spec.resources)];
    for (list, containers) in [("containers", &spec.containers), ("initContainers", &spec.init_containers)] {
        let places = containers.iter().enumerate();
        holders.extend(
            places.map(|(place, container)| (FieldPath::of(&[list]).index(place), &container.resources)),
        );
    }
    let asking = holders.into_iter().filter(|(_, resources)| resources.requests.contains_key(resource));
    asking.map(|(path, _)| path.field("resources").field("requests").field(resource.to_owned())).collect()
}
