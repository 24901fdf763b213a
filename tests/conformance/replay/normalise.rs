//! What may differ between two runs of a script, and how it is taken out before they are compared.
//!
//! The recording alone decides which rules a step gets. Each of those then rewrites both outputs in the same way.

use std::collections::BTreeSet;

use regex_lite::{Captures, Regex};

use crate::stand_in;

/// One stream of one recorded step, and what its recording says of ties.
pub(crate) struct Recorded<'a> {
    /// The command's first line.
    pub command: &'a str,
    pub text: &'a str,
    /// The names of the workloads that met a tie.
    pub tied: &'a [&'a str],
    pub nodes: &'a BTreeSet<&'a str>,
}

pub(crate) struct Rule {
    pub name: &'static str,
    pub applies: fn(&Recorded) -> bool,
    pub rewrite: fn(&str, &Recorded) -> String,
}

/// A pattern that is compiled once.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).unwrap());
        &*REGEX
    }};
}
pub(crate) use regex;

/// In the order in which they rewrite. README.md explains each.
const RULES: &[Rule] = &[
    stand_in::DOCUMENTS,
    stand_in::NODE_DESCRIPTIONS,
    stand_in::POD_DESCRIPTIONS,
    stand_in::WIDE_TABLES,
    stand_in::EVENTS,
    Rule { name: "late events", applies: stand_in::shows_events, rewrite: late_events },
    Rule {
        name: "times",
        applies: |real| times().is_match(real.text),
        rewrite: |text, _| replace(times(), text, "<time>"),
    },
    Rule { name: "ages", applies: |real| ages().is_match(real.text), rewrite: mask_ages },
    Rule { name: "serial numbers", applies: |real| serials().is_match(real.text), rewrite: mask_serials },
    Rule { name: "random names", applies: has_random_names, rewrite: mask_names },
    Rule { name: "ties", applies: |real| !real.tied.is_empty(), rewrite: mask_tied_nodes },
    Rule { name: "padding", applies: has_uneven_cells, rewrite: unpad },
    Rule { name: "random order", applies: has_random_names, rewrite: sort_by_name },
    Rule {
        name: "order in time",
        applies: |real| regex!("--sort-by.*Time").is_match(real.command),
        rewrite: sort_lines,
    },
    Rule {
        name: "parallel evictions",
        applies: |real| real.command.starts_with("kubectl drain"),
        rewrite: sort_evictions,
    },
    Rule { name: "retries", applies: |real| retried().is_match(real.text), rewrite: merge_retries },
    Rule { name: "the server's diff", applies: |real| real.text.contains("\n@@ -"), rewrite: drop_diff },
];

pub(crate) fn rules_for(real: &Recorded) -> Vec<&'static Rule> {
    RULES.iter().filter(|rule| (rule.applies)(real)).collect()
}

pub(crate) fn normalised(text: &str, real: &Recorded) -> String {
    rules_for(real).iter().fold(text.into(), |text, rule| (rule.rewrite)(&text, real))
}

pub(crate) fn replace(pattern: &Regex, text: &str, with: &str) -> String {
    pattern.replace_all(text, with).into_owned()
}

pub(crate) fn without_lines(text: &str, dropped: impl Fn(&str) -> bool) -> String {
    text.split_inclusive('\n').filter(|line| !dropped(line)).collect()
}

/// The node controller greets a node at its next look, up to five seconds later. The other event is of the API
/// server's own start.
fn late_events(text: &str, real: &Recorded) -> String {
    let is_late = |line: &str| {
        regex!(r"Node \S+ event: Registered")
            .find(line)
            .is_some_and(|event| !real.text.contains(event.as_str()))
    };
    let text = without_lines(text, |line| {
        is_late(line) || regex!("ClusterIPNotAllocated +service/kubernetes ").is_match(line)
    });
    let text = replace(regex!(r"(?m)^Events:\n  Type .*\n  ---- .*\n(\n|\z)"), &text, "Events:  <none>\n$1");
    // A filter shows other lines of a node's events, or only their title, where one of them has come late.
    let is_cut = regex!(r"describe no.*\|").is_match(real.command);
    without_lines(&text, |line| is_cut && line.starts_with("Events:"))
}

fn times() -> &'static Regex {
    regex!(r"\w{3}, \d\d \w{3} 2\d{3} [\d:]{8} \+0000|2\d{3}-\d\d-\d\dT[\d:.]+Z")
}

/// A duration that is a cell of its own, and not the value of a field.
fn ages() -> &'static Regex {
    regex!(r"(?m)(^|[^:\s]  +|lasts | over )((?:\d+m)?\d+s\b *)")
}

/// The columns after an age stay where they were.
fn mask_ages(text: &str, _: &Recorded) -> String {
    let mask = |found: &Captures| {
        let width = if found[2].ends_with("  ") { found[2].len() } else { 0 };
        format!(
            "{}{:width$}{}",
            &found[1],
            "<s>",
            if width == 0 && found[2].ends_with(' ') { " " } else { "" }
        )
    };
    // A match takes the padding that the next would start with.
    let once = ages().replace_all(text, mask);
    ages().replace_all(&once, mask).into_owned()
}

/// Versions, the ends of events' names, and the addresses and ports that Services are given.
fn serials() -> &'static Regex {
    regex!(
        r#"(esource ?Version"?: *"?)\d+|(\.)[0-9a-f]{16}\b|(10\.96\.)(?:[1-9]\d*\.\d+|0\.(?:[2-9]|\d\d+))\b|(nodePort: |\d:)3\d{4}\b"#
    )
}

fn mask_serials(text: &str, _: &Recorded) -> String {
    replace(serials(), text, "$1$2$3$4<serial>")
}

fn uids() -> &'static Regex {
    regex!("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
}

fn hashes() -> &'static Regex {
    regex!(r#"(hash: )"([4-9]{7,10})"|(-|hash=|hash: |\[")([4-9bcdf]{7,10})\b"#)
}

fn suffixes() -> &'static Regex {
    regex!(r"-[bcdfghj-np-tv-xz24-9]{5}\b")
}

fn has_random_names(real: &Recorded) -> bool {
    [uids(), hashes(), suffixes()].iter().any(|pattern| pattern.is_match(real.text))
}

/// In the description of one object, hashes are numbered, so that an old ReplicaSet can't pass for the new one.
fn mask_names(text: &str, real: &Recorded) -> String {
    let is_ordered = real.command.starts_with("kubectl describe") && !real.text.contains(NEXT_DESCRIPTION);
    let mut seen = Vec::new();
    let text = replace(uids(), text, "<uid>");
    let text = hashes().replace_all(&text, |found: &Captures| {
        let [before, hash] =
            [1, 2].map(|group| found.get(group).or(found.get(group + 2)).unwrap().as_str().to_owned());
        seen.push(hash.clone());
        let number = seen.iter().position(|known| *known == hash).filter(|_| is_ordered);
        format!("{before}<hash{}>", number.map(|number| number.to_string()).unwrap_or_default())
    });
    replace(suffixes(), &text, "-<suffix>")
}

fn mask_tied_nodes(text: &str, real: &Recorded) -> String {
    let is_tied = |word: &str| {
        let pod = word.rsplit('/').next().unwrap_or(word);
        real.tied.contains(&regex!(r"(-<hash>)?-(<suffix>|\d+)$").replace(pod, "").as_ref())
            || real.tied.contains(&pod)
    };
    let mask =
        |word: &Captures| if real.nodes.contains(&word[0]) { "<node>".into() } else { word[0].to_owned() };
    let row = |line: &str| match line.split_whitespace().any(is_tied) {
        true => regex!(r"\S+").replace_all(line, mask).into_owned(),
        false => line.into(),
    };
    text.split_inclusive('\n').map(row).collect()
}

/// Whether something that was masked may have set the width of a column.
fn has_uneven_cells(real: &Recorded) -> bool {
    let is_table = !real.command.contains("describe") && !real.text.starts_with("apiVersion");
    is_table && (has_random_names(real) || serials().is_match(real.text))
        || stand_in::changes_widths(real)
        || stand_in::shows_events(real)
}

/// Indentation stays. So does all above the events in a description that the stand-in hasn't touched.
fn unpad(text: &str, real: &Recorded) -> String {
    let kept = match real.text.contains("\nEvents:") && !stand_in::changes_widths(real) {
        true => regex!(r"(?m)^  (Type|-+|Normal|Warning) .*$"),
        false => regex!(r"(?m)^.*$"),
    };
    let line = |line: &Captures| replace(regex!(r"(\S)  +|^ {9,}"), line[0].trim_end(), "$1  ");
    kept.replace_all(text, line).into_owned()
}

const NEXT_DESCRIPTION: &str = "\n\n\nName:";

/// Sorts each run of neighbours whose own names are random: rows, the items of a List, or descriptions.
fn sort_by_name(text: &str, _: &Recorded) -> String {
    let random = "(<hash>|<suffix>|<uid>)";
    let (separator, own_name) = match () {
        () if text.starts_with("apiVersion: v1\nitems:") => {
            ("\n- apiVersion", format!(r"\n    name: \S*{random}"))
        }
        () if text.starts_with("Name:") => (NEXT_DESCRIPTION, format!(r"\A +\S*{random}")),
        () => ("\n", format!(r"\A(\S+  +)*[^\s=]*{random}(\s|\z)")),
    };
    let own_name = Regex::new(&own_name).unwrap();
    let (text, end) = text.split_at(text.rfind("\nkind: List\n").unwrap_or(text.trim_end().len()));
    let (start, text) = text.split_at(if text.starts_with("Name:") { "Name:".len() } else { 0 });
    let mut parts: Vec<_> = text.split(separator).collect();
    parts.chunk_by_mut(|a, b| own_name.is_match(a) && own_name.is_match(b)).for_each(<[_]>::sort_unstable);
    [start, &parts.join(separator), end].concat()
}

/// What happens within one second has no order.
fn sort_lines(text: &str, _: &Recorded) -> String {
    let mut lines: Vec<_> = text.split_inclusive('\n').collect();
    lines.sort_unstable();
    lines.concat()
}

/// A drain evicts each pod in a thread of its own, and lists the errors as they come.
fn sort_evictions(text: &str, _: &Recorded) -> String {
    let text = regex!(r"\[(error when .*)\]").replace_all(text, |list: &Captures| {
        let mut errors: Vec<_> = list[1].split(", ").collect();
        errors.sort_unstable();
        format!("[{}]", errors.join(", "))
    });
    let mut lines: Vec<_> = text.split_inclusive('\n').collect();
    let about_pod =
        |line: &str| ["evicting pod ", "pod/", "error when "].iter().any(|start| line.starts_with(start));
    lines.chunk_by_mut(|a, b| about_pod(a) && about_pod(b)).for_each(<[_]>::sort_unstable);
    lines.concat()
}

/// What is said again at each try, or at each look of a watch.
fn retried() -> &'static Regex {
    regex!(
        r"\b(FailedCreate|FailedScheduling|FailedBinding|ProvisioningFailed|WaitForFirstConsumer|WaitForPodScheduled|ExternalProvisioning)  |(?m:^)Waiting for "
    )
}

/// How many tries fit in depends on the wall clock, so each message counts once.
fn merge_retries(text: &str, _: &Recorded) -> String {
    let once = |line: &str| match retried().is_match(line) {
        true => replace(regex!(r" \(x\d+ over <s>\)|\(combined from similar events\): "), line, ""),
        false => line.into(),
    };
    let mut lines: Vec<_> = text.split_inclusive('\n').map(once).collect();
    lines.dedup_by(|a, b| a == b && retried().is_match(a));
    lines.concat()
}

/// Podplace leaves out the diff of the server's own types that follows a refused change to a pod or a claim.
fn drop_diff(text: &str, _: &Recorded) -> String {
    replace(regex!(r"(?m)^@@ -.*\n([ +-].*\n)*\n?"), text, "")
}

#[test]
fn a_wrong_value_is_not_normalised_away() {
    let table = "NAME                   READY   AGE   NODE\nweb-5dc6b4bf64-x7k2p   1/1     3s    a\nzoo                    0/1     3s    b\n";
    let description = "Name:  web\nOld:   web-5dc6b4bf64\nNew:   web-765f95bc45\nUses:  web-765f95bc45 for 300s\n  cpu  500m\n";
    let nodes = BTreeSet::from(["a", "b"]);
    for (command, text, right, wrong) in [
        ("kubectl get pods", table, "  a\n", "  b\n"),
        ("kubectl get pods", table, "1/1", "0/1"),
        ("kubectl get pods", table, "-x7k2p", ""),
        ("kubectl get pods", table, "3s    a", "      a"),
        ("kubectl get pods", "NAME   AGE\na      3s\nb      3s\n", "a      3s\nb ", "b      3s\na "),
        ("kubectl get pods", "NAME   AGE\na      3s\n", "a      3s", "a    3s"),
        ("kubectl describe rs", description, "Uses:  web-765f95bc45", "Uses:  web-5dc6b4bf64"),
        ("kubectl describe rs", description, "300s", "30s"),
        ("kubectl describe rs", description, "500m", "50m"),
        ("kubectl describe rs", description, "Name:  web", "Name:   web"),
    ] {
        let real = Recorded { command, text, tied: &[], nodes: &nodes };
        assert_ne!(normalised(text, &real), normalised(&text.replace(right, wrong), &real), "{wrong:?}");
    }
}
