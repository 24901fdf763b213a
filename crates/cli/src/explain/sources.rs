//! The files given to `explain`: their objects, and the line on which each pod's rules stand.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use cluster::{Key, PodState};
use manifest::{FieldPath, Mode, Object, Source};

use crate::input;
use crate::report::Report;

/// For each object that has a pod spec.
#[derive(Default)]
pub(super) struct Sources(BTreeMap<Key, Origin>);

struct Origin {
    file: String,
    source: Source,
    spec: FieldPath,
}

impl Sources {
    /// Reports every problem of every file, and fails if any is an error.
    pub(super) fn read(paths: &[PathBuf], report: &Report) -> Result<(Self, Vec<Object>)> {
        let (mut sources, mut objects, mut errors) = (Self::default(), Vec::new(), Vec::new());
        for path in paths {
            let (file, manifest) = (input::name(path), manifest::read(&input::read(path)?, Mode::Snapshot));
            for problem in &manifest.problems {
                let message = report.problem(&file, problem);
                if problem.is_error() { errors.push(message) } else { eprintln!("{message}") }
            }
            for entry in manifest.objects {
                if let Some(spec) = entry.object.pod_spec_path() {
                    sources.0.insert(
                        Key::of(&entry.object),
                        Origin { file: file.clone(), source: entry.source, spec },
                    );
                }
                objects.push(entry.object);
            }
        }
        ensure!(errors.is_empty(), errors.join("\n"));
        ensure!(!objects.is_empty(), "error: there is no Kubernetes object in the input");
        Ok((sources, objects))
    }

    /// `FILE:LINE` of a field of the pod's spec.
    pub(super) fn locate(&self, pod: &PodState, path: Option<&FieldPath>) -> Option<String> {
        let origin = self.0.get(&*pod.key).or_else(|| self.0.get(pod.workload.as_deref()?))?;
        Some(format!("{}:{}", origin.file, origin.source.span(&origin.spec.join(path?)).line))
    }
}
