//! Keeps an answer from changing what its exercise holds fixed.

use std::sync::{Arc, Mutex, PoisonError};

use cluster::{Cluster, Key};
use kubectl::Guard;
use manifest::{Entry, Mode, Object, SCHEDULER_CONFIG_KIND};

use super::fields::{differences, fields, objects};
use super::subject::MAKERS;
use super::{Failure, binder};
use crate::exercise::cached;
use crate::format::{Area, ObjectName};
use crate::{Exercise, Kind};

/// What an answer may change.
#[derive(Clone)]
pub(super) struct Limits {
    editable: Option<Vec<Area>>,
    fixed: Vec<Area>,
}

/// A change outside the limits. `field` is empty if the object came or went.
#[derive(Clone, PartialEq)]
pub(super) struct Trespass {
    pub object: String,
    pub field: String,
}

/// Lets every program run, and notes where it went outside the limits.
pub(super) struct Witness {
    limits: Limits,
    seen: Mutex<Vec<Trespass>>,
}

impl Limits {
    /// `None` if everything may change.
    pub(super) fn of(exercise: &Exercise) -> Option<Self> {
        let nodes = || (exercise.kind == Kind::Cluster).then(|| vec![Area::field_of("Node", "")]);
        let (editable, mut fixed) = (exercise.editable.clone().or_else(nodes), exercise.fixed.clone());
        // With a filter switched off, nearly any goal could be met.
        if exercise.kind == Kind::Terminal
            && editable.is_none()
            && !exercise.solution.contains("kube-scheduler ")
        {
            fixed.push(Area::field_of(SCHEDULER_CONFIG_KIND, ""));
        }
        (editable.is_some() || !fixed.is_empty()).then_some(Self { editable, fixed })
    }

    /// How the cluster differs from what it was. An object that was made again as it was doesn't differ.
    pub(super) fn lasting(&self, before: &Cluster, after: &Cluster) -> Vec<Trespass> {
        self.between(before, after, |_, _| true)
    }

    fn of_one_program(&self, before: &Cluster, after: &Cluster) -> Vec<Trespass> {
        // Only a program that changes the cluster takes time.
        if before.now() == after.now() {
            return Vec::new();
        }
        self.between(before, after, |old, new| {
            old.document["metadata"]["uid"] == new.document["metadata"]["uid"]
        })
    }

    fn between(
        &self,
        before: &Cluster,
        after: &Cluster,
        is_same: fn(&Object, &Object) -> bool,
    ) -> Vec<Trespass> {
        let is_limited =
            |kind: &str| self.editable.is_some() || self.fixed.iter().any(|area| area.is_about_kind(kind));
        let (old, mut new) = (objects(before, is_limited), objects(after, is_limited));
        let pairs: Vec<_> = old.into_iter().map(|(key, object)| (Some(object), new.remove(&key))).collect();
        let mut all = Vec::new();
        for (old, new) in pairs.into_iter().chain(new.into_values().map(|object| (None, Some(object)))) {
            let changed = match (&old, &new) {
                (Some(old), Some(new)) if Arc::ptr_eq(old, new) => continue,
                (Some(old), Some(new)) if is_same(old, new) => changed_by_hand(old, new, after),
                _ if old.iter().chain(&new).all(|object| object.meta.controller.is_some()) => continue,
                (None, Some(new)) if binder::is_made_by_cluster(new, after) => continue,
                (Some(old), None) if binder::is_reclaimed(old, after) => continue,
                _ => vec![String::new()],
            };
            all.extend(old.or(new).and_then(|object| self.first_outside(&object, changed)));
        }
        all
    }

    fn first_outside(&self, object: &Object, changed: Vec<String>) -> Option<Trespass> {
        let name = ObjectName::of(object);
        let is_outside = |field: &String| {
            self.editable.as_ref().is_some_and(|areas| !areas.iter().any(|area| area.holds(&name, field)))
                || self.fixed.iter().any(|area| area.overlaps(&name, field))
        };
        changed.into_iter().find(is_outside).map(|field| Trespass { object: name.to_string(), field })
    }
}

/// The fields in which `new`, of `cluster`, differs from `old` by a person's doing.
fn changed_by_hand(old: &Object, new: &Object, cluster: &Cluster) -> Vec<String> {
    let had = fields(old);
    let mut changed = differences(&had, &fields(new));
    // Binding sets a pod's node, and nothing else can. A controller is free to manage what it owns.
    changed.retain(|field| !(old.kind == "Pod" && field == "spec.nodeName"));
    changed.retain(|field| had.contains_key(field) || !binder::fills_in(new, field, cluster));
    // A claim that is in use outlasts the command that deletes it.
    let is_deleted = |object: &Object| !object.document["metadata"]["deletionTimestamp"].is_null();
    changed.extend((is_deleted(new) && !is_deleted(old)).then(String::new));
    changed.retain(|field| old.meta.controller.is_none() || field.starts_with("metadata.labels"));
    changed
}

/// Takes back every program that goes outside them.
impl Guard for Limits {
    fn permits(&self, before: &Cluster, after: &Cluster) -> bool {
        self.of_one_program(before, after).is_empty()
    }
}

impl Witness {
    pub(super) fn new(limits: Limits) -> Self {
        Self { limits, seen: Mutex::default() }
    }

    /// What it has seen since it was last asked.
    pub(super) fn take(&self) -> Vec<Trespass> {
        std::mem::take(&mut self.seen.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Guard for Witness {
    fn permits(&self, before: &Cluster, after: &Cluster) -> bool {
        self.seen
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .extend(self.limits.of_one_program(before, after));
        true
    }
}

pub(super) fn compare_with_solution(
    exercise: &Exercise,
    answer: &[Entry],
    cluster: &Cluster,
) -> Result<(), Failure> {
    let solution = &cached(&exercise.cache.solution, || manifest::read(&exercise.solution, Mode::Strict))
        .map_err(Failure::OverBudget)?
        .objects;
    compare_kinds(answer, solution)?;
    let holds =
        |entries: &[Entry], object: &Object| entries.iter().any(|it| Key::of(&it.object) == Key::of(object));
    let mut unpaired: Vec<_> = answer.iter().map(|entry| &entry.object).collect();
    if let Some(other) = unpaired.iter().find(|it| !holds(solution, it) && cluster.contains(&Key::of(it))) {
        return Err(Failure::Overwrites { object: ObjectName::of(other).to_string() });
    }
    let Some(limits) = Limits::of(exercise) else { return Ok(()) };
    // Objects of one name belong together. The rest are paired in order.
    let mut models: Vec<_> = solution.iter().map(|entry| &entry.object).collect();
    models.sort_by_key(|model| !holds(answer, model));
    let mut outside = Vec::new();
    for model in models {
        let same_name = unpaired.iter().position(|object| Key::of(object) == Key::of(model));
        if let Some(at) = same_name.or_else(|| unpaired.iter().position(|object| object.kind == model.kind)) {
            outside.extend(
                limits.first_outside(model, differences(&fields(model), &fields(unpaired.remove(at)))),
            );
        }
    }
    outside.extend(unpaired.iter().filter_map(|extra| limits.first_outside(extra, vec![String::new()])));
    let first = outside.into_iter().next();
    first.map_or(Ok(()), |Trespass { object, field }| Err(Failure::Changed { object, field, command: None }))
}

/// An answer may bring what its pods need, such as a PriorityClass. Pods and nodes would rig the question.
fn compare_kinds(answer: &[Entry], solution: &[Entry]) -> Result<(), Failure> {
    let kinds = |entries: &[Entry]| {
        let mut kinds: Vec<_> = entries.iter().map(|entry| entry.object.kind.clone()).collect();
        kinds.sort();
        kinds
    };
    let (found, expected) = (kinds(answer), kinds(solution));
    let count = |kinds: &[String], kind: &str| kinds.iter().filter(|it| *it == kind).count();
    let lacks = expected.iter().any(|kind| count(&found, kind) < count(&expected, kind));
    let rigs = MAKERS.iter().chain(&["Node"]).any(|kind| count(&found, kind) > count(&expected, kind));
    if found.is_empty() || lacks || rigs { Err(Failure::WrongKinds { expected, found }) } else { Ok(()) }
}
