//! `podplace run`: a script's transcript, or its steps and the pods that it leaves.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use cluster::Cluster;
use kubectl::{Files, Shell};
use serde_json::json;
use words::Sentence;

use crate::input;
use crate::report::{Format, Report};

pub(crate) fn run(script: &Path, report: &mut Report) -> Result<bool> {
    let mut shell = Shell::new(Cluster::new(), Files::new());
    let (mut steps, mut fine) = (Vec::new(), true);
    for command in kubectl::commands(&input::read(script)?) {
        let outcome = shell.run(&command);
        fine &= outcome.status == 0;
        let hints: Vec<_> = outcome.hints.iter().map(|hint| in_a_line(report.words.hint(hint))).collect();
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
        shell.cluster.notices().iter().map(|notice| in_a_line(report.words.notice(notice))).collect();
    if report.format == Format::Json {
        let pods = shell.cluster.list("Pod", None);
        let pods: Vec<_> = pods.iter().map(|pod| &pod.document).collect();
        report.json(&json!({"steps": steps, "pods": pods, "notices": notices}))?;
    } else {
        notices.iter().try_for_each(|notice| writeln!(report.out, "# podplace: {notice}"))?;
    }
    Ok(fine)
}

fn in_a_line(Sentence { text, hint }: Sentence) -> String {
    [text].into_iter().chain(hint).collect::<Vec<_>>().join(" ")
}
