//! `podplace run`: a script's transcript, or its steps and the pods that it leaves.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use budget::Budget;
use cluster::Cluster;
use futures_lite::future::block_on;
use kubectl::{Files, Shell};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::input;
use crate::report::{Format, Report};
use crate::sources::Sources;

#[derive(Serialize)]
struct Transcript<'a> {
    notices: Vec<String>,
    pods: Pods<'a>,
    steps: Vec<Value>,
}

/// Written one at a time: replicas share a document, which would take gigabytes if each had its own at once.
struct Pods<'a>(&'a Cluster);

impl Serialize for Pods<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pods = self.0.pods().filter_map(|pod| self.0.get(&pod.key));
        serializer.collect_seq(pods.map(|pod| Arc::unwrap_or_clone(pod).document))
    }
}

pub(crate) fn run(mut files: Vec<PathBuf>, script: Option<PathBuf>, report: &mut Report) -> Result<bool> {
    // `--cluster` takes every name that follows it, and so the script's too.
    let script = script.or_else(|| files.pop().filter(|_| !files.is_empty()));
    let script = script
        .context("error: name the cluster's files and then the script: `run --cluster FILE... SCRIPT`")?;
    ensure!(script != *"-" || !files.contains(&script), "error: only one of the files can be standard input");
    let mut cluster = if files.is_empty() { Cluster::new() } else { Sources::read(&files, report)?.1 };
    block_on(cluster.settle());
    let mut shell = Shell::new(cluster, Files::new());
    let (mut steps, mut fine) = (Vec::new(), true);
    let script = input::read(&script)?;
    let mut budget =
        Budget::for_input(script.len() + if files.is_empty() { 0 } else { shell.cluster.input_bytes() })
            .native();
    for command in kubectl::commands(&script) {
        let outcome = block_on(shell.run_within(&mut budget, &command));
        fine &= outcome.status == 0;
        let hints: Vec<_> = outcome.hints.iter().map(|hint| report.words.hint(hint).to_string()).collect();
        if report.format == Format::Json {
            let (status, stdout, stderr) = (outcome.status, outcome.stdout, outcome.stderr);
            steps.push(json!({"command": command, "status": status, "stdout": stdout, "stderr": stderr, "hints": hints}));
            continue;
        }
        let printed: String = outcome.in_order().map(|(_, text)| text).collect();
        writeln!(report.out, "$ {command}")?;
        printed.lines().try_for_each(|line| writeln!(report.out, "{line}"))?;
        hints.iter().try_for_each(|hint| writeln!(report.out, "# podplace: {hint}"))?;
    }
    let notices: Vec<_> =
        shell.cluster.notices().iter().map(|notice| report.words.notice(notice).to_string()).collect();
    if report.format == Format::Json {
        report.json(&Transcript { notices, pods: Pods(&shell.cluster), steps })?;
    } else {
        notices.iter().try_for_each(|notice| writeln!(report.out, "# podplace: {notice}"))?;
    }
    // The program is about to end, and freeing a large cluster object by object only makes it wait.
    std::mem::forget(shell);
    Ok(fine)
}
