//! A cluster made from objects alone: a dump, or those that an exercise starts with.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use futures_lite::future::yield_now;
use manifest::{Mode, Object, Origin, View};
use serde_json::Value;

use crate::controllers::node_lifecycle::{CONDITION_TAINTS, all_nodes, automatic, mirror_labels};
use crate::controllers::{volumes, workload};
use crate::document::{condition, is_deleted, map, new_condition, push, text};
use crate::dumped::{complete_status, oldest_first, past_times};
use crate::{ApiError, Cluster, DepartureCause, Key, Kind, Limit, Phase, names};

impl Cluster {
    /// This cluster with more objects, taken as they are. Bound pods stay on their nodes unchecked, missing
    /// namespaces and workloads appear, workloads make only the pods that they lack, and unbound pods are scheduled.
    ///
    /// Nothing is evicted, no taint is added and no volume is made for a given claim before those decisions:
    /// that is left for the next [`settle`](Self::settle). Of two objects with one name, the later counts.
    pub async fn joined_by(mut self, mut objects: Vec<Object>) -> Result<Self, ApiError> {
        self.generate_names(&mut objects);
        self.clock.start_after(objects.iter().flat_map(past_times), self.version > Self::new().version);
        self.drop_stand_ins(&objects);
        let (pods, others): (Vec<_>, Vec<_>) =
            objects.into_iter().partition(|object| matches!(object.view, View::Pod(_)));
        let newcomers = pods.iter().filter(|pod| self.pod(&Key::of(pod)).is_none());
        if self.store.pod_count() + newcomers.count() > Limit::Pods.most() {
            return Err(ApiError::Limit(Limit::Pods));
        }
        let known = self.store.entries().filter(|(_, object)| workload(object).is_some());
        let mut workloads: Vec<_> = known.map(|(key, _)| key.clone()).collect();
        let (storage, others): (Vec<_>, Vec<_>) =
            others.into_iter().partition(|object| matches!(object.view, View::Volume(_) | View::Claim(_)));
        for mut object in others {
            let key = Arc::new(Key::of(&object));
            self.check_limits(&key, &object)?;
            self.ensure_namespace(&key.namespace);
            self.infer_conditions(&mut object);
            workloads.extend(workload(&object).map(|_| key.clone()));
            let is_silent = key.kind == Kind::Node
                && condition(&object.document["status"], "Ready")["status"] == "Unknown";
            self.insert(&key, object);
            if key.kind == Kind::Node {
                mirror_labels(&mut self.handle(), &key);
            }
            if is_silent && let Some(machine) = self.machines.get_mut(&key.name) {
                machine.off_since = Some(self.clock.now);
            }
            yield_now().await;
        }
        let unseen_claims = self.restore_storage(storage).await;
        self.infer_classes(&pods);
        let mut unbound = Vec::new();
        for pod in oldest_first(pods) {
            unbound.extend(self.restore_pod(pod)?);
            yield_now().await;
        }
        let given = self.clone();
        workloads.splice(..0, self.add_stand_ins().await);
        for key in &workloads {
            self.link_pods(key);
            yield_now().await;
        }

        let held_back = std::mem::take(&mut self.kubelet_queue);
        self.work_queue.clear();
        workloads.iter().for_each(|key| self.work_queue.add(key));
        self.end_request(&Key::default());
        for key in &unbound {
            self.pod_copy(key).into_iter().for_each(|pod| self.arrive(pod));
        }
        self.holds_evictions = true;
        self.settle().await;
        self.holds_evictions = false;
        self.kubelet_queue = held_back;
        self.queue_checks();
        unseen_claims.iter().for_each(|key| self.work_queue.add(key));
        self.compare_with_reports(&given, &unbound).await;
        Ok(self)
    }

    /// Names each object that has only a `generateName`, as its creation would.
    fn generate_names(&self, objects: &mut [Object]) {
        if objects.iter().all(|object| !object.meta.name.is_empty()) {
            return;
        }
        let given = BTreeSet::from_iter(objects.iter().map(Key::of));
        let mut tried = BTreeMap::<String, u64>::new();
        for object in objects.iter_mut().filter(|object| object.meta.name.is_empty()) {
            let prefix = text(&object.document["metadata"]["generateName"]).to_owned();
            let (mut key, ordinal) = (Key::of(object), tried.entry(prefix.clone()).or_default());
            while key.name.is_empty() || given.contains(&key) || self.contains(&key) {
                (key.name, *ordinal) = (names::generated(&prefix, *ordinal), *ordinal + 1);
            }
            object.document["metadata"]["name"] = key.name.into();
            object.derive_view();
        }
    }

    /// A node that is given a taint such as `unreachable` and no conditions is taken to be in that state.
    fn infer_conditions(&self, object: &mut Object) {
        let View::Node(node) = &object.view else { return };
        for (kind, holds, name) in CONDITION_TAINTS {
            let is_tainted = node.taints.iter().any(|taint| automatic(taint) == Some(name));
            if is_tainted && condition(&object.document["status"], kind).is_null() {
                push(
                    &mut object.document["status"],
                    "conditions",
                    new_condition(kind, holds, "", "", &self.timestamp()),
                );
            }
        }
    }

    /// A pod may outlive its class. So none is made up where the input has all of that kind: every server lists its
    /// own two PriorityClasses, and the command that also lists namespaces asks for RuntimeClasses too.
    fn infer_classes(&mut self, pods: &[Object]) {
        let is_dumped = |key: Key| self.origin(&key) == Origin::Dumped;
        let has_priorities = is_dumped(Key::new(Kind::PriorityClass, "", "system-node-critical"));
        let has_runtimes = has_priorities && is_dumped(Key::namespace("kube-system"));
        pods.iter()
            .filter(|_| !has_priorities)
            .for_each(|pod| self.infer_priority_class(&pod.document["spec"]));
        pods.iter().filter(|_| !has_runtimes).for_each(|pod| self.infer_runtime_class(&pod.document));
    }

    /// A pod that a server has admitted tells the value of its class, which new pods will need.
    fn infer_priority_class(&mut self, spec: &Value) {
        let key = Key::new(Kind::PriorityClass, "", text(&spec["priorityClassName"]));
        if key.name.is_empty() || spec["priority"].is_null() || self.contains(&key) {
            return;
        }
        let policy = text(&spec["preemptionPolicy"]);
        let mut class = map(&[
            ("apiVersion", "scheduling.k8s.io/v1"),
            ("kind", key.kind.name()),
            ("preemptionPolicy", policy),
        ]);
        class["metadata"]["name"] = key.name.as_str().into();
        class["value"] = spec["priority"].clone();
        if let Ok(class) = manifest::admit(class, Mode::Stored) {
            self.insert(&Arc::new(key), class);
        }
    }

    /// The same for its RuntimeClass. Of that, only the overhead can be told from the pod's own rules.
    fn infer_runtime_class(&mut self, pod: &Value) {
        let key = Key::new(Kind::RuntimeClass, "", text(&pod["spec"]["runtimeClassName"]));
        if key.name.is_empty() || pod["spec"]["priority"].is_null() || self.contains(&key) {
            return;
        }
        let handler = key.name.replace('.', "-");
        let mut class =
            map(&[("apiVersion", "node.k8s.io/v1"), ("kind", key.kind.name()), ("handler", &handler)]);
        class["metadata"]["name"] = key.name.as_str().into();
        if let Some(overhead) = pod["spec"].get("overhead") {
            class["overhead"]["podFixed"] = overhead.clone();
        }
        if let Ok(class) = manifest::admit(class, Mode::Stored) {
            self.insert(&Arc::new(key), class);
        }
    }

    /// What a server has stored stays as it is. What a person wrote is admitted, and bound to the volumes at hand.
    /// Gives those of its claims that are left without one.
    async fn restore_storage(&mut self, objects: Vec<Object>) -> Vec<Arc<Key>> {
        let (mut claims, mut written_volumes) = (Vec::new(), Vec::new());
        for mut object in objects {
            let key = Arc::new(Key::of(&object));
            self.ensure_namespace(&key.namespace);
            if object.document["metadata"]["uid"].is_null() {
                self.admit_storage(&key, &mut object);
                if key.kind == Kind::PersistentVolume { &mut written_volumes } else { &mut claims }
                    .push(key.clone());
            }
            volumes::complete(&key.kind, &mut object);
            self.insert(&key, object);
            yield_now().await;
        }
        claims.iter().for_each(|key| volumes::rejoin(&mut self.handle(), key, false));
        for key in self.store.keys(Kind::PersistentVolumeClaim, None) {
            volumes::rejoin(&mut self.handle(), &key, true);
        }
        written_volumes.iter().for_each(|key| volumes::make_available(&mut self.handle(), key));
        claims.retain(|key| !volumes::bind_at_hand(&mut self.handle(), key));
        claims
    }

    /// Gives the key of a pod that still needs a node.
    fn restore_pod(&mut self, mut object: Object) -> Result<Option<Arc<Key>>, ApiError> {
        let key = Arc::new(Key::of(&object));
        self.ensure_namespace(&key.namespace);
        self.take_out_pod(&key);
        let spec = &object.document["spec"];
        if spec["priority"].is_null() {
            let is_bound = spec["nodeName"].is_string();
            if !is_bound {
                self.apply_limit_defaults(&mut object)?;
            }
            self.assign_priority(&mut object).map_err(|cause| self.forbidden(&key, cause))?;
            // Its class may simply have been left out.
            _ = self.apply_runtime_class(&key, &mut object);
        }
        complete_status(&mut object);
        let Some(mut pod) = self.new_pod(&key, &mut object) else { return Ok(None) };
        let base = pod.base.clone();
        pod.terminating = is_deleted(&base);
        pod.record.deletion = pod.terminating.then(|| Arc::new(DepartureCause::AlreadyTerminating));
        pod.record.arrived = true;
        if base.document["status"]["phase"].is_string() {
            pod.report(&base.document["status"]);
        } else if pod.node.is_some() {
            (pod.phase, pod.ready) = (Phase::Running, true);
        }
        if pod.node.is_none() && !pod.phase.is_finished() {
            (pod.phase, pod.ready, pod.record.reported) = (Phase::Pending, false, false);
            let terms = &pod.pod.spec.node_affinity.required;
            let on_name = terms.iter().flat_map(|term| &term.match_fields).next();
            pod.record.target = on_name.and_then(|on_name| on_name.operator.values().first()).cloned();
        }
        if pod.phase == Phase::Running {
            self.assign_address(&mut pod);
            let is_silent =
                |node: &String| self.node_health.is_down(&Key::node(node)) && !self.is_powered(node);
            pod.ready &= pod.record.reported || !pod.node.as_ref().is_some_and(is_silent);
        }
        self.recall_past(&mut pod);
        let is_unbound = pod.node.is_none() && pod.is_active();
        if pod.node.is_some() || !pod.terminating {
            self.put_pod(pod);
        }
        Ok(is_unbound.then_some(key))
    }

    /// Leaves for the next settling the nodes and pods that may not stay as they are.
    fn queue_checks(&mut self) {
        for (key, node) in self.store.objects(Kind::Node, None) {
            let spec = &node.document["spec"];
            if spec["unschedulable"] == true
                || spec["taints"].is_array()
                || node.document["status"]["conditions"].is_array()
            {
                self.work_queue.add(key);
            }
        }
        self.work_queue.add(&all_nodes());
        for pod in self.store.pods(None).filter(|pod| pod.node.is_some()).cloned().collect::<Vec<_>>() {
            if pod.terminating || pod.active_deadline_seconds().is_some() {
                self.work_queue.add(&pod.key);
            }
            self.check_taint_eviction(&pod);
        }
    }
}
