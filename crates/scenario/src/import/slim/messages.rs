//! What is kept of the message of a condition or an event: the part that Kubernetes words itself, from names and
//! amounts. The rest may quote a command line, an address, a cloud account or what a webhook saw.

use serde_json::{Map, Value};

/// Stands for the part that is dropped.
const CUT: &str = " …";

/// The reasons of the scheduler, the volume binder and the cluster autoscaler.
const KEPT_WHOLE: [&str; 4] = ["FailedScheduling", "Preempted", "FailedBinding", "NotTriggerScaleUp"];

/// How the refusals of the built-in admission plugins begin, after `is forbidden: `.
const OWN_REFUSALS: [&str; 12] = [
    "exceeded quota: ",
    "failed quota: ",
    "status unknown for quota: ",
    "insufficient quota to match these scopes: ",
    "minimum ",
    "maximum ",
    "cpu max limit to request ratio ",
    "memory max limit to request ratio ",
    "no PriorityClass with name ",
    "pod rejected: ",
    "error looking up service account ",
    "unable to create new content in namespace ",
];

/// Words after which someone else is quoted, and how many quoted names still follow them.
const LAST_WORDS: [(&str, usize); 6] = [
    ("admission webhook ", 1),
    ("failed calling webhook ", 1),
    ("violates PodSecurity ", 1),
    ("ValidatingAdmissionPolicy ", 1),
    (" is invalid", 0),
    ("failed to provision volume with StorageClass ", 1),
];

/// What a kubelet that is not ready complains of.
const FAILED_PARTS: [&str; 5] =
    ["container runtime", "network plugin", "NetworkPluginNotReady", "PLEG", "shutting down"];

/// `fields` are those of the condition or the event.
pub(super) fn kept(fields: &Map<String, Value>, message: &str) -> Option<String> {
    let text = |name: &str| fields.get(name).and_then(Value::as_str).unwrap_or_default();
    if text("type") == "PodScheduled" || KEPT_WHOLE.contains(&text("reason")) {
        return Some(message.into());
    }
    if text("reason") == "KubeletNotReady" {
        return kubelet_complaint(message);
    }
    if !matches!(text("reason"), "FailedCreate" | "ProvisioningFailed") {
        return None;
    }
    let lowered = message.to_ascii_lowercase();
    let found = |&(words, names): &(&str, usize)| {
        Some((lowered.find(&words.to_ascii_lowercase())? + words.len(), names))
    };
    if let Some((start, names)) = LAST_WORDS.iter().filter_map(found).min() {
        let mut quotes = message[start..].match_indices(['"', '\'']).map(|(at, _)| at + 1);
        let end = start + (2 * names).checked_sub(1).and_then(|last| quotes.nth(last)).unwrap_or(0);
        let denial = " denied the request";
        let end = end + if message[end..].starts_with(denial) { denial.len() } else { 0 };
        return Some(format!("{}{CUT}", message[..end].trim_end_matches(CUT)));
    }
    let cause = message.split_once(" is forbidden: ").map(|(_, cause)| cause.trim_start_matches('['));
    let is_own = cause.is_some_and(|cause| OWN_REFUSALS.iter().any(|words| cause.starts_with(words)))
        || message.starts_with("storageclass.storage.k8s.io \"") && message.ends_with("\" not found");
    is_own.then(|| message.into())
}

/// Up to the first word that may be an address or a quotation, if that much names the part of the node that has failed.
fn kubelet_complaint(message: &str) -> Option<String> {
    let is_plain = |word: &&str| word.matches(['.', ':']).count() < 2 && !word.contains(['@', '"', '/']);
    let plain = Vec::from_iter(message.split(' ').take_while(is_plain)).join(" ");
    let cut = if plain.len() < message.len() { CUT } else { "" };
    FAILED_PARTS.iter().any(|part| plain.contains(part)).then(|| plain + cut)
}

/// Cuts each message of an object down to what is kept of it, where that is anything.
pub(super) fn shorten(object: &mut Value) {
    let cut = |holder: &mut Value| {
        let Some(fields) = holder.as_object_mut() else { return };
        for name in ["message", "note"] {
            if let Some(kept) = fields.get(name).and_then(Value::as_str).and_then(|whole| kept(fields, whole))
            {
                fields.insert(name.into(), kept.into());
            }
        }
    };
    cut(object);
    object
        .pointer_mut("/status/conditions")
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten()
        .for_each(cut);
}
