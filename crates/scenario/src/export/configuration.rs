//! The scheduler's configuration among exported manifests. kubectl can't apply it, so there it is a comment.

use std::borrow::Cow;

use cluster::Cluster;

const HEADING: &str = "\
# The scheduler had this configuration, which kubectl can't apply. To use it, put these lines in a file of
# their own, without the #|, and start kube-scheduler with --config FILE.";
/// Each is as long as what it stands for, so that the text keeps its offsets when it is read again.
const SEPARATOR: [&str; 2] = ["\n#:-", "\n---"];
const MARGIN: [&str; 2] = ["\n#| ", "\n   "];

/// Empty if the scheduler has none.
pub(super) fn as_comment(cluster: &Cluster) -> String {
    let Some(config) = cluster.snapshot().config() else { return String::new() };
    let lines: String =
        manifest::to_yaml(&config.document).lines().flat_map(|line| [MARGIN[0], line]).collect();
    format!("{}\n{HEADING}{lines}\n", SEPARATOR[0])
}

/// The exported text, with its configuration as one more document.
pub(crate) fn with_configuration(text: &str) -> Cow<'_, str> {
    let Some(at) = text.rfind(SEPARATOR[0]) else { return text.into() };
    let comment = text[at..].replacen(SEPARATOR[0], SEPARATOR[1], 1);
    [&text[..at], &comment.replace(MARGIN[0], MARGIN[1])].concat().into()
}
