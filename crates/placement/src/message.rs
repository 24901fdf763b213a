//! The message of a FailedScheduling event, taken apart into its clauses. Those of earlier releases are read too.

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
    /// So many nodes have this taint, as `key: value`. Only earlier releases name it.
    Tainted(usize, &'a str),
    /// A clause with fixed words, by its name in [`WORDINGS`], and its count if it has one.
    Fixed(&'static str, usize),
    /// A clause about one claim or volume: its name in [`NAMING_WORDINGS`], and that object's.
    Naming(&'static str, &'a str),
}

/// Each clause's name, and Kubernetes' words after the count.
const WORDINGS: [(&str, &str); 32] = [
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
    ("no-storage", "node(s) did not have enough free storage"),
    ("no-devices", "cannot allocate all claims"),
    ("some-affinity", "node(s) didn't match pod affinity/anti-affinity"),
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

/// The same clauses in the words of earlier releases.
const EARLIER_WORDINGS: [(&str, &str); 11] = [
    ("taint", "node(s) had taints that the pod didn't tolerate"),
    ("node-affinity", "node(s) didn't match node selector"),
    ("node-affinity", "node(s) didn't match Pod's node affinity"),
    ("node-name", "node(s) didn't match the requested hostname"),
    ("not-named", "node is filtered out by the prefilter result"),
    ("too-many-pods", "Insufficient pods"),
    ("volume-affinity", "node(s) had volume node affinity conflict"),
    ("volume-missing", "pvc(s) bound to non-existent pv(s)"),
    ("unbound-claim", "pod has unbound PersistentVolumeClaims"),
    ("some-affinity", "node(s) didn't match pod affinity/anti-affinity rules"),
    (
        "claim-in-use",
        "node has pod using PersistentVolumeClaim with the same name and ReadWriteOncePod access mode",
    ),
];

/// These tell what was tried after the filters, or repeat another clause. They are no reason for a node's refusal.
const ASIDES: [&str; 5] = ["no-claims", "not-found", "never-preempts", "victims-leaving", "some-affinity"];

/// Each clause's name, and how Kubernetes' words begin and go on around the name of an object.
const NAMING_WORDINGS: [(&str, &str, &str); 5] = [
    ("claim-missing", "persistentvolumeclaim \"", "\" not found"),
    ("claim-deleted", "persistentvolumeclaim \"", "\" is being deleted"),
    ("claim-lost", "persistentvolumeclaim \"", "\" bound to non-existent"),
    ("claim-awaited", "waiting for ephemeral volume controller to create the persistentvolumeclaim \"", "\""),
    ("bound-volume-missing", "persistentvolume \"", "\" not found"),
];

/// Ends the count of the nodes.
const AVAILABLE: &str = " nodes are available";
/// Follows a comma, and is no clause of its own.
const NOT_TOLERATED: &str = "that the pod didn't tolerate";

pub fn clauses(message: &str) -> Vec<Clause<'_>> {
    let ends_clause = |&(at, _): &(usize, &str)| {
        let (before, after) = (&message[..at], &message[at + 1..]);
        before.ends_with(['.', ',']) && !after.starts_with(NOT_TOLERATED)
            || before.strip_suffix(':').is_some_and(|before| before.ends_with(AVAILABLE))
    };
    let ends = message.match_indices(' ').filter(ends_clause).map(|(at, _)| at).chain([message.len()]);
    let parts = ends.scan(0, |start, end| Some(&message[std::mem::replace(start, end)..end]));
    let texts = parts.map(|part| part.trim_matches([' ', '.', ',', ':'])).filter(|text| !text.is_empty());
    texts.map(|text| Clause { text, meaning: Meaning::of(text) }).collect()
}

/// The clauses that say why the nodes were refused, known or not.
pub fn reasons(message: &str) -> Vec<Clause<'_>> {
    let before_preemption = clauses(message).into_iter().take_while(|it| !it.text.starts_with("preemption:"));
    let is_reason = |clause: &Clause| match clause.meaning {
        Some(Meaning::NoneAvailable(_)) => false,
        Some(Meaning::Fixed(name, _)) => !ASIDES.contains(&name),
        _ => true,
    };
    before_preemption.filter(is_reason).collect()
}

/// How many nodes the scheduler knew of, if the message says.
pub fn node_count(message: &str) -> Option<usize> {
    match clauses(message).first()?.meaning? {
        Meaning::NoneAvailable(count) => Some(count),
        Meaning::Fixed("no-nodes", _) => Some(0),
        _ => None,
    }
}

/// Where a message begins, in a line that may have an event's other columns before it.
pub fn message_start(line: &str) -> Option<usize> {
    let Some(end) = line.find(AVAILABLE) else { return line.find("no nodes available to schedule pods") };
    Some(line[..end].trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix("0/")?.len())
}

impl<'a> Meaning<'a> {
    pub fn of(clause: &'a str) -> Option<Self> {
        if let Some(head) = clause.strip_suffix(AVAILABLE) {
            return match head.split_once("0/")? {
                ("", nodes) => nodes.parse().ok().map(Self::NoneAvailable),
                ("preemption: ", nodes) => nodes.parse().ok().map(Self::NoneAfterPreemption),
                _ => None,
            };
        }
        let clause = clause.split_once(" (repeated ").map_or(clause, |(once, _)| once);
        let counted = clause.split_once(' ').and_then(|(count, words)| Some((count.parse().ok()?, words)));
        let (count, words) = counted.unwrap_or((0, clause));
        let mut wordings = WORDINGS.iter().chain(&EARLIER_WORDINGS);
        let fixed = wordings.find(|(_, known)| *known == words).map(|(name, _)| Self::Fixed(name, count));
        let naming = |&(name, before, after): &(_, &str, &str)| {
            Some(Self::Naming(name, words.strip_prefix(before)?.split_once(after)?.0))
        };
        let taint =
            |before| Some(Self::Tainted(count, words.strip_prefix(before)?.split_once('}')?.0.trim_end()));
        fixed
            .or_else(|| NAMING_WORDINGS.iter().find_map(naming))
            .or_else(|| {
                ["node(s) had untolerated taint {", "node(s) had taint {"].into_iter().find_map(taint)
            })
            .or_else(|| Some(Self::Insufficient(count, words.strip_prefix("Insufficient ")?)))
    }

    /// How many nodes it is said of. 0 for what is said of the pod.
    pub fn count(self) -> usize {
        match self {
            Self::NoneAvailable(count)
            | Self::NoneAfterPreemption(count)
            | Self::Insufficient(count, _)
            | Self::Tainted(count, _)
            | Self::Fixed(_, count) => count,
            Self::Naming(..) => 0,
        }
    }
}
