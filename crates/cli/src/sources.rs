//! The files that hold a cluster: their objects, and the line on which each pod's rules stand.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use cluster::{Cluster, Key, PodState};
use explain::SpecSource;
use futures_lite::future::block_on;
use manifest::FieldPath;
use scenario::{Assumption, ImportError, Importer};

use crate::input;
use crate::printable::warn;
use crate::report::{Report, indented};

#[derive(Default)]
pub(crate) struct Sources {
    /// For each object that has a pod spec.
    specs: BTreeMap<Key, Origin>,
    /// A scheduler's messages, from files that hold nothing else.
    pub messages: Vec<String>,
}

struct Origin {
    file: String,
    spec: SpecSource,
}

impl Sources {
    /// Reports every problem of every file, and fails if any is an error.
    pub(crate) fn read(paths: &[PathBuf], report: &Report) -> Result<(Self, Cluster)> {
        let (mut sources, mut objects, mut errors) = (Self::default(), Vec::new(), Vec::new());
        let (mut importer, mut is_empty) = (Importer::default(), !paths.is_empty());
        for path in paths {
            let (file, text) = (input::name(path), input::read(path)?);
            let imported = block_on(importer.import_each(&text, &mut |entry| {
                if let Some(spec) = SpecSource::new(&entry.object, entry.source) {
                    let origin = Origin { file: file.clone(), spec };
                    sources.specs.insert(Key::of(&entry.object), origin);
                }
                objects.push(entry.object);
            }));
            let messages = if imported.is_err() { scenario::bare_messages(&text) } else { Vec::new() };
            match imported {
                _ if !messages.is_empty() => sources.messages.extend(messages),
                Ok((summary, assumptions)) => {
                    is_empty &= summary.is_empty();
                    assumptions.iter().for_each(|each| warn(note(&file, each, report)));
                }
                Err(ImportError::Manifests(problems)) => {
                    errors.extend(problems.iter().map(|problem| report.problem(&file, problem)));
                }
                Err(error) => errors
                    .push(format!("{file}: error: {}", indented(&report.words.import_error(&error), "  "))),
            }
        }
        ensure!(errors.is_empty(), errors.join("\n"));
        ensure!(
            !is_empty || !sources.messages.is_empty(),
            "error: {}",
            indented(&report.words.import_error(&ImportError::Empty), "  ")
        );
        let cluster =
            block_on(importer.into_cluster(objects)).map_err(|refusal| anyhow!("error: {refusal}"))?;
        Ok((sources, cluster))
    }

    /// `FILE:LINE` of a field of the pod's spec.
    pub(crate) fn locate(&self, pod: &PodState, path: Option<&FieldPath>) -> Option<String> {
        let origin = self.specs.get(&*pod.key).or_else(|| self.specs.get(pod.workload.as_deref()?))?;
        Some(format!("{}:{}", origin.file, origin.spec.nearest(path?).line))
    }
}

fn note(file: &str, assumption: &Assumption, report: &Report) -> String {
    match assumption {
        Assumption::Remark { problem, others: 0 } => report.problem(file, problem),
        _ => format!("{file}: note: {}", report.words.assumption(assumption)),
    }
}
