//! What a pod's rules are about, and so what a drawing has to show of the nodes and of the other pods.

use std::collections::BTreeSet;

use manifest::{HOSTNAME_LABEL, LabelSelector, Pod, PodTerm};
use placement::{Amounts, Attachments, DomainCounts, NodeInfo, Snapshot};
use words::{Words, amount};

use crate::bench::{Mentions, repeats_a_label};

/// Of each kind of fact. A card has no room for more.
const MOST: usize = 4;

/// How much of one resource a node has left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meter {
    pub resource: String,
    pub free: String,
    /// In percent of the node: what its pods request, and what the pod in hand would add.
    pub used: u8,
    pub incoming: u8,
    /// It is why the node was refused.
    pub blamed: bool,
}

pub(super) struct Facts<'a> {
    words: &'a Words,
    pub snapshot: &'a Snapshot,
    pub pod: Option<&'a Pod>,
    mentions: &'a Mentions,
    resources: Vec<String>,
    pod_label_keys: BTreeSet<&'a str>,
    pub shows_priority: bool,
    /// For the pod's first spread constraint, or its first hard one.
    spread: Option<(&'a manifest::SpreadConstraint, DomainCounts)>,
    /// In a figure, whatever its author wrote is there to be seen.
    pub shows_all: bool,
    /// In a prediction, which gets the facts and nothing that is worked out from them.
    pub conceals: bool,
    /// The pod is drawn on its node, and the snapshot is from before it came.
    pub is_before_the_pod: bool,
}

impl<'a> Facts<'a> {
    pub(super) fn new(words: &'a Words, snapshot: &'a Snapshot, mentions: &'a Mentions) -> Self {
        let pod = mentions.pod.as_deref();
        let wanted = pod.map(|pod| pod.spec.requests()).unwrap_or_default();
        let is_in_use = |resource: &str| snapshot.nodes().iter().any(|info| info.requested.get(resource) > 0);
        let in_use = ["cpu", "memory"].into_iter().filter(|resource| is_in_use(resource)).map(String::from);
        // A pod that requests nothing is still drawn to the emptier node.
        let resources: Vec<_> =
            if wanted.is_empty() { in_use.collect() } else { wanted.into_keys().collect() };
        let constraints = || mentions.spread.iter();
        let selectors = terms(pod).map(|term| &term.selector).chain(constraints().map(|it| &it.selector));
        let constraint = constraints().find(|constraint| constraint.hard).or(constraints().next());
        let mut others = snapshot.nodes().iter().flat_map(|info| &info.pods);
        Self {
            words,
            snapshot,
            pod,
            mentions,
            resources: resources.into_iter().take(MOST).collect(),
            pod_label_keys: selectors.flatten().flat_map(keys_of).take(MOST).collect(),
            shows_priority: pod
                .is_some_and(|pod| others.any(|other| other.spec.priority < pod.spec.priority)),
            spread: constraint.zip(pod).map(|(it, pod)| (it, placement::domain_counts(snapshot, pod, it))),
            shows_all: false,
            conceals: false,
            is_before_the_pod: false,
        }
    }

    /// The key of the domains that the pod's disks or rules go by, unless those are single nodes. Empty if there is none.
    pub(super) fn grouping(&self) -> &'a str {
        let volumes = self.snapshot.storage().volumes().take_while(|_| self.shows_all);
        let of_volumes =
            volumes.flat_map(|it| placement::volume_keys(it)).filter(|key| *key != HOSTNAME_LABEL);
        self.mentions.groupings().chain(of_volumes).next().unwrap_or_default()
    }

    /// The keys of the labels to show on a node, whether it has them or not.
    pub(super) fn label_keys<'n>(&self, info: &'n NodeInfo) -> Vec<&'n str>
    where
        'a: 'n,
    {
        let mut keys = Vec::from_iter(self.mentions.keys.iter().map(String::as_str));
        let own = info.node.labels.keys().map(String::as_str).filter(|_| self.shows_all);
        keys.extend(Vec::from_iter(
            own.filter(|key| !keys.contains(key) && !repeats_a_label(&info.node, key)),
        ));
        keys.into_iter().filter(|key| *key != HOSTNAME_LABEL).take(MOST + 1).collect()
    }

    /// With `is_coming`, the pod's own requests are drawn on top.
    pub(super) fn room(&self, info: &NodeInfo, is_coming: bool) -> Vec<Meter> {
        let wanted =
            self.pod.filter(|_| is_coming).map(|pod| Amounts::requested_by(&pod.spec)).unwrap_or_default();
        let meter = |resource: &String| {
            let (used, total) = (info.requested.get(resource), info.allocatable.get(resource));
            let share = |units: i64| (i128::from(units) * 100 / i128::from(total.max(1))).clamp(0, 100) as u8;
            let free = amount(resource, total.saturating_sub(used).max(0));
            Meter {
                resource: resource.clone(),
                free: self.words.say_with(
                    if self.is_before_the_pod { "card-free-before" } else { "card-free" },
                    &[("free", free.into()), ("total", amount(resource, total).into())],
                ),
                used: share(used),
                incoming: share(wanted.get(resource)).min(100 - share(used)),
                blamed: false,
            }
        };
        self.resources.iter().map(meter).collect()
    }

    /// "2 of 2 disks attached", after its driver, for each limit that the pod's disks count against.
    pub(super) fn attached(&self, info: &NodeInfo) -> Vec<(&'a str, String)> {
        if self.pod.is_none() && !self.shows_all {
            return Vec::new();
        }
        let all = placement::attachments(self.snapshot.storage(), info, self.pod);
        let id = if self.is_before_the_pod { "workbench-attached-before" } else { "workbench-attached" };
        let line = |&Attachments { driver, used, limit }: &Attachments<'a>| {
            let text = self.words.say_with(id, &[("used", used.into()), ("limit", limit.into())]);
            (driver, if all.len() > 1 { format!("`{driver}` {text}") } else { text })
        };
        all.iter().take(MOST).map(line).collect()
    }

    /// What the rules can see of another pod: its labels, its namespace, and its priority with what it takes.
    pub(super) fn of_pod(&self, other: &Pod) -> Vec<String> {
        let is_written = self.shows_all && other.meta.controller.is_none();
        let labels = other
            .meta
            .labels
            .iter()
            .filter(|(key, _)| is_written || self.pod_label_keys.contains(key.as_str()));
        let mut facts: Vec<_> = labels.take(MOST).map(|(key, value)| format!("`{key}={value}`")).collect();
        let is_elsewhere = self.pod.is_some_and(|pod| pod.meta.namespace != other.meta.namespace);
        if is_elsewhere && !self.pod_label_keys.is_empty() {
            facts.push(
                self.words.say_with("card-namespace", &[("namespace", (&other.meta.namespace).into())]),
            );
        }
        if self.shows_priority {
            facts.push(
                self.words.say_with("card-priority", &[("priority", other.spec.priority.to_string().into())]),
            );
            facts.extend(
                other.spec.requests().iter().take(MOST).map(|(name, amount)| format!("`{name}: {amount}`")),
            );
        }
        if self.shows_all && self.pod.is_none() {
            facts.extend(self.words.tolerations(other).into_iter().take(MOST).map(|(_, line)| line));
        }
        facts
    }

    /// Whether one of the pod's affinity or anti-affinity terms picks this other pod.
    pub(super) fn is_picked(&self, other: &Pod) -> bool {
        let picks = |pod| {
            terms(self.pod).take(MOST).any(|term| placement::term_picks(self.snapshot, pod, term, other))
        };
        !self.conceals && self.pod.is_some_and(picks)
    }

    /// How many pods the spread constraint counts in a domain, if it goes by this key.
    pub(super) fn tally(&self, key: &str, domain: Option<&String>) -> Option<String> {
        let (constraint, counts) =
            self.spread.as_ref().filter(|(it, _)| it.topology_key == key && !self.conceals)?;
        let Some(count) = domain.and_then(|domain| counts.pods.get(domain)) else {
            return Some(self.words.say("card-not-counted"));
        };
        let args = [
            ("count", count.into()),
            ("pods", self.words.pods(&constraint.selector)),
            ("skew", (count - counts.least).into()),
        ];
        Some(
            self.words
                .say_with(if self.is_before_the_pod { "card-count-before" } else { "card-count" }, &args),
        )
    }
}

fn terms(pod: Option<&Pod>) -> impl Iterator<Item = &PodTerm> {
    let rules = pod.into_iter().flat_map(|pod| [&pod.spec.pod_affinity, &pod.spec.pod_anti_affinity]);
    rules.flat_map(|rules| {
        rules.required.iter().chain(rules.preferred.iter().map(|preference| &preference.term))
    })
}

fn keys_of(selector: &LabelSelector) -> impl Iterator<Item = &str> {
    selector
        .match_labels
        .keys()
        .chain(selector.match_expressions.iter().map(|it| &it.key))
        .map(String::as_str)
}
