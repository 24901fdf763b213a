//! The admission plugins that need other objects, and Podplace's own limits.

use std::sync::Arc;

use manifest::{Controller, Object, PriorityClass, View};

use crate::controllers::workload;
use crate::document::{count, is_deleted, text};
use crate::{ApiError, Cluster, Key, Kind, Limit};

impl Cluster {
    /// All but the quotas, which each replica of one admitted template meets by itself.
    pub(crate) fn admit_new(&self, key: &Key, object: &mut Object) -> Result<(), ApiError> {
        if !key.namespace.is_empty() {
            let name = Key::namespace(&key.namespace);
            if is_deleted(self.store.object(&name).ok_or_else(|| self.not_found(&name))?) {
                let cause = format!(
                    "unable to create new content in namespace {} because it is being terminated",
                    name.name
                );
                return Err(self.forbidden(key, cause));
            }
        }
        if key.kind == Kind::Pod {
            self.apply_limit_defaults(object)?;
            self.assign_priority(object).map_err(|cause| self.forbidden(key, cause))?;
            self.apply_runtime_class(key, object)?;
        }
        self.admit_storage(key, object);
        self.check_limit_ranges(key, object)?;
        self.check_overhead(key, object)?;
        self.check_default_class(key, object)
    }

    pub(super) fn admit_change(&self, key: &Key, old: &Object, new: &Object) -> Result<(), ApiError> {
        if key.kind == Kind::PersistentVolumeClaim && !is_deleted(old) {
            self.check_limit_ranges(key, new)?;
        }
        self.check_resize(key, old, new)?;
        self.check_quotas(key, Some(old), new)
    }

    fn priority_classes(&self) -> impl Iterator<Item = (&str, &PriorityClass)> {
        self.store.objects(Kind::PriorityClass, None).filter_map(|(key, object)| match &object.view {
            View::PriorityClass(class) => Some((&*key.name, class)),
            _ => None,
        })
    }

    pub(super) fn check_default_class(&self, key: &Key, object: &Object) -> Result<(), ApiError> {
        let View::PriorityClass(PriorityClass { global_default: true, .. }) = object.view else {
            return Ok(());
        };
        let other = self.priority_classes().find(|(name, class)| class.global_default && *name != key.name);
        other.map_or(Ok(()), |(name, _)| {
            let cause =
                format!("PriorityClass {name} is already marked as default. Only one default can exist");
            Err(self.forbidden(key, cause))
        })
    }

    /// Copies the value and policy of a pod's PriorityClass, or of the default one, into its spec.
    pub(crate) fn assign_priority(&self, object: &mut Object) -> Result<(), String> {
        let (spec, View::Pod(pod)) = (&mut object.document["spec"], &mut object.view) else { return Ok(()) };
        let class = match text(&spec["priorityClassName"]) {
            "" => self.priority_classes().find(|(_, class)| class.global_default),
            wanted => {
                let class = self.priority_classes().find(|(name, _)| *name == wanted);
                Some(class.ok_or_else(|| format!("no PriorityClass with name {wanted} was found"))?)
            }
        };
        let (priority, never) = class.map_or((0, false), |(_, class)| (class.value, class.never_preempts));
        let policy = if never { "Never" } else { "PreemptLowerPriority" };
        let computed = "must not be provided in pod spec; priority admission controller computed";
        if !spec["priority"].is_null() && spec["priority"] != priority {
            let given = count(&spec["priority"]);
            return Err(format!(
                "the integer value of priority ({given}) {computed} {priority} from the given PriorityClass name"
            ));
        }
        if let Some(given) = spec["preemptionPolicy"].as_str().filter(|given| *given != policy) {
            return Err(format!(
                "the string value of PreemptionPolicy ({given}) {computed} {policy} from the given PriorityClass name"
            ));
        }
        spec["priority"] = priority.into();
        spec["preemptionPolicy"] = policy.into();
        if let Some((name, _)) = class {
            spec["priorityClassName"] = name.into();
            let typed = Arc::make_mut(&mut Arc::make_mut(pod).spec);
            (typed.priority, typed.never_preempts, typed.priority_class) =
                (priority, never, Some(name.into()));
        }
        Ok(())
    }

    /// Refuses what would take the cluster past a limit, before anything is made of it.
    pub(crate) fn check_limits(&self, key: &Key, object: &Object) -> Result<(), ApiError> {
        let old = self.store.object(key);
        let (limit, present, more) = match key.kind {
            Kind::Node => (Limit::Nodes, self.machines.count(), usize::from(old.is_none())),
            Kind::Pod => (Limit::Pods, self.store.pod_count(), usize::from(self.pod(key).is_none())),
            _ => {
                let more = replicas(object).saturating_sub(old.map_or(0, |old| replicas(old)));
                (Limit::Pods, self.store.pod_count(), more)
            }
        };
        if present.saturating_add(more) > limit.most() { Err(ApiError::Limit(limit)) } else { Ok(()) }
    }
}

/// How many pods an object asks to run at once, where it says so itself.
pub(crate) fn replicas(object: &Object) -> usize {
    match workload(object).map(|workload| &workload.controller) {
        Some(
            &(Controller::Deployment { replicas, .. }
            | Controller::ReplicaSet { replicas }
            | Controller::StatefulSet { replicas, .. }),
        ) => replicas as usize,
        Some(&Controller::Job { parallelism, completions, .. }) => {
            parallelism.min(completions.unwrap_or(u32::MAX)) as usize
        }
        _ => 0,
    }
}
