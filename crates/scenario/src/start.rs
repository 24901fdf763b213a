//! From a text of starting objects to the cluster that it describes.

use std::ops::ControlFlow;

use budget::Exceeded;
use cluster::{ApiError, Cluster, SnapshotError, SnapshotReader, is_snapshot_record};
use manifest::{Document, FieldPath, Mode, Object, Problem, parse_each};

#[derive(Clone, Debug)]
pub enum StartError {
    /// The errors in the text.
    Unreadable(Vec<Problem>),
    Refused(ApiError),
    Snapshot(SnapshotError),
    OverBudget(Exceeded),
    /// The scenario's `shell` can't be read.
    Shell(kubectl::ContextError),
}

impl From<Exceeded> for StartError {
    fn from(exceeded: Exceeded) -> Self {
        Self::OverBudget(exceeded)
    }
}

/// Takes the objects as they are: see [`Cluster::joined_by`]. A [snapshot](crate::snapshot) may come before them.
pub(crate) async fn restore(text: &str) -> Result<Cluster, StartError> {
    let (saved, rest) = read_snapshot(text, &mut |_| {}).await.map_err(StartError::Snapshot)?.unzip();
    let (text, mut objects) = (rest.as_deref().unwrap_or(text), Vec::new());
    let mut problems =
        manifest::read_each(text, Mode::Snapshot, &mut |entry| objects.push(entry.object)).await;
    problems.retain(Problem::is_error);
    if !problems.is_empty() {
        return Err(StartError::Unreadable(problems));
    }
    join(saved, objects).await.map_err(StartError::Refused)
}

/// A saved cluster that nothing joins is left exactly as it is.
pub(crate) async fn join(saved: Option<Cluster>, objects: Vec<Object>) -> Result<Cluster, ApiError> {
    match saved {
        Some(cluster) if objects.is_empty() => Ok(cluster),
        saved => saved.unwrap_or_default().joined_by(crate::listed::give_way(objects)).await,
    }
}

/// If the text begins with a snapshot: its cluster, and the text with all but what follows it blanked out.
/// `prepare` sees each of its objects first.
pub(crate) async fn read_snapshot(
    text: &str,
    prepare: &mut dyn FnMut(&mut Document),
) -> Result<Option<(Cluster, String)>, SnapshotError> {
    if !text.contains("podplace/") || !text.contains("Snapshot") {
        return Ok(None);
    }
    let (mut reader, mut end) = (None::<Result<SnapshotReader, _>>, 0);
    let problems = parse_each(text, &mut |mut document| {
        let is_record = is_snapshot_record(&document.value);
        end = document.source.span(&FieldPath::default()).end;
        reader = match reader.take() {
            None => is_record.then(|| SnapshotReader::new(document.value)),
            Some(reader) => Some(reader.and_then(|mut reader| {
                if !is_record {
                    prepare(&mut document);
                }
                reader.add(document.value).map(|()| reader)
            })),
        };
        let goes_on = matches!(&reader, Some(Ok(reader)) if !reader.is_complete());
        if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
    .await;
    let Some(reader) = reader.transpose()? else { return Ok(None) };
    if let Some(problem) = problems.iter().find(|problem| problem.is_error() && reader.is_complete()) {
        return Err(SnapshotError::Unreadable { line: problem.span.line });
    }
    Ok(Some((reader.finish().await?, blanked_before(text, end))))
}

/// What is left keeps its offsets and its lines, by which a problem is shown.
fn blanked_before(text: &str, end: usize) -> String {
    let (before, rest) = text.split_at_checked(end).unwrap_or((text, ""));
    if rest.trim().is_empty() {
        return String::new();
    }
    let blank = |line: &str| {
        // Whether the rest is inside a Markdown fence depends on the fences before it.
        let kept = ["```", "~~~"].into_iter().find(|fence| line.starts_with(fence)).unwrap_or_default();
        let content = line.trim_end_matches(['\n', '\r']).len();
        [kept, &" ".repeat(content - kept.len()), &line[content..]].concat()
    };
    before.split_inclusive(['\n', '\r']).map(blank).chain([rest.into()]).collect()
}
