//! The message of a FailedScheduling event, taken apart into its clauses.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clause<'a> {
    /// As it stands in the message.
    pub text: &'a str,
    /// `None` for words that Podplace doesn't know.
    pub meaning: Option<Meaning<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning<'a> {
    /// Of so many nodes, none can take the pod.
    NoneAvailable(usize),
    /// Nor could any of them after a preemption.
    NoneAfterPreemption(usize),
    /// So many nodes lack this resource.
    Insufficient(usize, &'a str),
    /// A clause with fixed words, by its name in [`WORDINGS`], and its count if it has one.
    Fixed(&'static str, usize),
    /// A clause about one claim or volume: its name in [`NAMING_WORDINGS`], and that object's.
    Naming(&'static str, &'a str),
}

/// Each clause's name, and Kubernetes' words after the count.
pub const WORDINGS: [(&str, &str); 29] = [
    ("cordoned", "node(s) were unschedulable"),
    ("node-name", "node(s) didn't match the requested node name"),
    ("taint", "node(s) had untolerated taint(s)"),
    ("node-affinity", "node(s) didn't match Pod's node affinity/selector"),
    ("not-named", "node(s) didn't satisfy plugin(s) [NodeAffinity]"),
    ("ports", "node(s) didn't have free ports for the requested pod ports"),
    ("too-many-pods", "Too many pods"),
    ("skew", "node(s) didn't match pod topology spread constraints"),
    ("spread-key", "node(s) didn't match pod topology spread constraints (missing required label)"),
    ("pod-affinity", "node(s) didn't match pod affinity rules"),
    ("anti-affinity", "node(s) didn't match pod anti-affinity rules"),
    ("others-anti-affinity", "node(s) didn't satisfy existing pods anti-affinity rules"),
    ("added-affinity", "node(s) didn't match scheduler-enforced node affinity"),
    ("volume-affinity", "node(s) didn't match PersistentVolume's node affinity"),
    ("volume-zone", "node(s) had no available volume zone"),
    ("no-volume", "node(s) didn't find available persistent volumes to bind"),
    ("volume-missing", "node(s) unavailable due to one or more pvc(s) bound to non-existent pv(s)"),
    ("volume-count", "node(s) exceed max volume count"),
    ("disk-in-use", "node(s) had no available disk"),
    (
        "claim-in-use",
        "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod",
    ),
    ("unbound-claim", "pod has unbound immediate PersistentVolumeClaims"),
    ("conflict", "pod affinity terms conflict"),
    ("not-found", "not found"),
    ("no-nodes", "no nodes available to schedule pods"),
    ("no-claims", "no new claims to deallocate"),
    ("no-victims", "No preemption victims found for incoming pod"),
    ("not-helpful", "Preemption is not helpful for scheduling"),
    ("never-preempts", "preemption: not eligible due to preemptionPolicy=Never"),
    ("victims-leaving", "preemption: not eligible due to a terminating pod on the nominated node"),
];

/// Each clause's name, and how Kubernetes' words begin and go on around the name of an object.
pub const NAMING_WORDINGS: [(&str, &str, &str); 5] = [
    ("claim-missing", "persistentvolumeclaim \"", "\" not found"),
    ("claim-deleted", "persistentvolumeclaim \"", "\" is being deleted"),
    ("claim-lost", "persistentvolumeclaim \"", "\" bound to non-existent"),
    ("claim-awaited", "waiting for ephemeral volume controller to create the persistentvolumeclaim \"", "\""),
    ("bound-volume-missing", "persistentvolume \"", "\" not found"),
];

pub fn clauses(message: &str) -> Vec<Clause<'_>> {
    let parts = message.trim_end_matches('.').split(". ").flat_map(|sentence| sentence.split(", "));
    let parts = parts.flat_map(|part| part.split_inclusive(" are available: "));
    parts
        .map(|part| part.trim_end_matches([':', ' ']))
        .map(|text| Clause { text, meaning: meaning(text) })
        .collect()
}

fn meaning(text: &str) -> Option<Meaning<'_>> {
    if let Some(head) = text.strip_suffix(" nodes are available") {
        return match head.split_once("0/")? {
            ("", nodes) => nodes.parse().ok().map(Meaning::NoneAvailable),
            ("preemption: ", nodes) => nodes.parse().ok().map(Meaning::NoneAfterPreemption),
            _ => None,
        };
    }
    let counted = text.split_once(' ').and_then(|(count, words)| Some((count.parse().ok()?, words)));
    let (count, words) = counted.unwrap_or((0, text));
    let fixed =
        WORDINGS.iter().find(|(_, known)| *known == words).map(|(name, _)| Meaning::Fixed(name, count));
    let naming = |&(name, before, after): &(_, &str, &str)| {
        Some(Meaning::Naming(name, words.strip_prefix(before)?.split_once(after)?.0))
    };
    fixed
        .or_else(|| NAMING_WORDINGS.iter().find_map(naming))
        .or_else(|| Some(Meaning::Insufficient(count, words.strip_prefix("Insufficient ")?)))
}
