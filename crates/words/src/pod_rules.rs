//! A pod's rules in a line each, to stand in for its manifest beside a drawing.

use manifest::{
    Effect, FieldPath, NodeTerm, PREFERRED, Pod, PodAffinity, PodSpec, REQUIRED, Toleration, VolumeSource,
};

use crate::Words;

/// The API server gives every pod these two, for five minutes.
const DEFAULT_TOLERATIONS: [&str; 2] = ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"];

/// A DaemonSet gives its pods those two for good, and these with `NoSchedule`.
const DAEMON_TOLERATIONS: [&str; 5] = [
    "node.kubernetes.io/disk-pressure",
    "node.kubernetes.io/memory-pressure",
    "node.kubernetes.io/pid-pressure",
    "node.kubernetes.io/unschedulable",
    "node.kubernetes.io/network-unavailable",
];

/// Each with the part of the spec that it tells of.
type Lines = Vec<(FieldPath, String)>;

impl Words {
    pub fn pod_rules(&self, pod: &Pod) -> Lines {
        let (spec, mut lines) = (&pod.spec, Lines::new());
        let mut add = |field, id, what: Vec<String>| {
            let text = self.say_with(id, &[("what", self.list(&what).into())]);
            lines.extend((!what.is_empty()).then(|| (FieldPath::of(&[field]), text)));
        };
        add(
            "containers",
            "rule-requests",
            spec.requests().iter().map(|(name, amount)| format!("{name}: {amount}")).collect(),
        );
        add("nodeName", "rule-node-name", spec.node_name.iter().cloned().collect());
        add(
            "nodeSelector",
            "rule-selector",
            spec.node_selector.iter().map(|(key, value)| format!("{key}={value}")).collect(),
        );
        add(
            "priorityClassName",
            "rule-priority",
            Vec::from_iter((spec.priority != 0).then(|| spec.priority.to_string())),
        );
        add("schedulerName", "rule-scheduler", spec.scheduler_name.iter().cloned().collect());
        lines.extend(self.claim_rules(spec));
        lines.extend(self.node_affinity_rules(spec));
        lines.extend(self.pod_affinity_rules(&spec.pod_affinity, "podAffinity"));
        lines.extend(self.pod_affinity_rules(&spec.pod_anti_affinity, "podAntiAffinity"));
        for (index, constraint) in spec.spread.iter().enumerate() {
            let id = if constraint.hard { "rule-spread" } else { "rule-spread-soft" };
            let (pods, key) = (self.pods(&constraint.selector), self.domain(&constraint.topology_key));
            let text = self
                .say_with(id, &[("pods", pods), ("key", key.into()), ("skew", constraint.max_skew.into())]);
            lines.push((FieldPath::of(&["topologySpreadConstraints"]).index(index), text));
        }
        lines.extend(self.tolerations(pod));
        lines
    }

    /// Those that the author wrote.
    pub fn tolerations(&self, pod: &Pod) -> Lines {
        let is_daemon = pod.meta.controller.as_ref().is_some_and(|owner| owner.kind == "DaemonSet");
        let is_automatic = |it: &Toleration| {
            let is_among = |keys: &[&str]| it.key.as_deref().is_some_and(|key| keys.contains(&key));
            match (it.seconds, it.effect, &it.value) {
                (None, Some(Effect::NoExecute), None) => is_daemon && is_among(&DEFAULT_TOLERATIONS),
                (None, Some(Effect::NoSchedule), None) => is_daemon && is_among(&DAEMON_TOLERATIONS),
                _ => it.is_default(),
            }
        };
        let own = pod.spec.tolerations.iter().enumerate().filter(|(_, toleration)| !is_automatic(toleration));
        own.map(|(index, it)| (FieldPath::of(&["tolerations"]).index(index), self.toleration(it))).collect()
    }

    /// What one domain of this topology key is.
    fn domain(&self, key: &str) -> String {
        if key == manifest::HOSTNAME_LABEL {
            self.say("rule-node")
        } else {
            self.say_with("rule-domain", &[("key", key.into())])
        }
    }

    fn toleration(&self, Toleration { key, value, effect, seconds }: &Toleration) -> String {
        let label = match (key, value.as_deref()) {
            (None, _) => self.say("rule-any-taint"),
            (Some(key), None) => self.say_with("rule-any-value", &[("key", key.into())]),
            (Some(key), Some("")) => format!("`{key}`"),
            (Some(key), Some(value)) => format!("`{key}={value}`"),
        };
        let effect =
            effect.map_or_else(|| self.say("rule-any-effect"), |effect| format!("`{}`", effect.name()));
        let id = if seconds.is_some() { "rule-tolerates-for" } else { "rule-tolerates" };
        let seconds = seconds.unwrap_or_default().to_string();
        self.say_with(id, &[("taint", label.into()), ("effect", effect.into()), ("seconds", seconds.into())])
    }

    fn claim_rules(&self, spec: &PodSpec) -> impl Iterator<Item = (FieldPath, String)> {
        spec.volumes.iter().map(|volume| {
            let (id, name) = match &volume.source {
                VolumeSource::Claim(name) => ("rule-claim", name),
                VolumeSource::Ephemeral => ("rule-ephemeral", &volume.name),
                VolumeSource::Disk(_) => ("rule-disk", &volume.name),
            };
            let text = self.say_with(id, &[("what", self.list(&[name]).into())]);
            (FieldPath::of(&["volumes"]).index(volume.index), text)
        })
    }

    /// Terms of which a node must match one.
    pub fn node_terms(&self, terms: &[NodeTerm]) -> String {
        let term = |term: &NodeTerm| {
            let parts =
                term.match_expressions.iter().chain(&term.match_fields).map(|it| self.requirement(it));
            let all = Vec::from_iter(parts).join(&self.say("verdict-and"));
            if all.is_empty() { self.say("verdict-empty-term") } else { all }
        };
        Vec::from_iter(terms.iter().map(term)).join(&self.say("verdict-or"))
    }

    fn node_affinity_rules(&self, spec: &PodSpec) -> Lines {
        let at = |list| FieldPath::of(&["affinity", "nodeAffinity", list]);
        let any = self.node_terms(&spec.node_affinity.required);
        let required = (!any.is_empty())
            .then(|| (at(REQUIRED), self.say_with("rule-required", &[("what", any.into())])));
        let preferred = spec.node_affinity.preferred.iter().enumerate().map(|(index, it)| {
            let what = self.node_terms(std::slice::from_ref(&it.term));
            let args = [("what", what.into()), ("weight", it.weight.get().into())];
            (at(PREFERRED).index(index), self.say_with("rule-preferred", &args))
        });
        required.into_iter().chain(preferred).collect()
    }

    fn pod_affinity_rules(&self, rules: &PodAffinity, field: &'static str) -> Lines {
        let required = rules.required.iter().enumerate().map(|(index, term)| (REQUIRED, index, term, None));
        let preferred = rules
            .preferred
            .iter()
            .enumerate()
            .map(|(index, it)| (PREFERRED, index, &it.term, Some(it.weight.get())));
        let lines = required.chain(preferred).map(|(list, index, term, weight)| {
            let id = format!("rule-{field}{}", if weight.is_some() { "-preferred" } else { "" });
            let (pods, key) = (self.pods(&term.selector), self.domain(&term.topology_key));
            let mut text = self.say_with(
                &id,
                &[("pods", pods), ("key", key.into()), ("weight", weight.unwrap_or(0).into())],
            );
            if term.namespace_selector.is_none() && !term.namespaces.is_empty() {
                text += &self.say_with("rule-in-namespaces", &[("what", self.list(&term.namespaces).into())]);
            }
            (FieldPath::of(&["affinity", field, list]).index(index), text)
        });
        lines.collect()
    }
}
