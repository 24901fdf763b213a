//! `podplace whatif`: loses or drains nodes, and says what becomes of each workload.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use budget::Budget;
use clap::{ArgGroup, Args};
use cluster::Cluster;
use futures_lite::future::block_on;
use serde_json::{Value, json};
use whatif::{Action, Answer, Blocker, Case, Fate, NODE_PREFIX, Nodes};
use words::Words;

use crate::report::{Format, Report, indented};
use crate::sources::Sources;

#[derive(Args)]
#[command(group = ArgGroup::new("action").required(true))]
pub(crate) struct Question {
    /// A dump, manifests, or anything else that `explain` reads
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// These nodes stop without warning: a label selector, or node/NAME
    #[arg(long, group = "action", value_name = "SELECTOR")]
    lose: Option<Option<String>>,
    /// These nodes are drained: a label selector, or node/NAME
    #[arg(long, group = "action", value_name = "SELECTOR")]
    drain: Option<Option<String>>,
    /// Take the nodes with each value of this label in turn. The selector may then be left out
    #[arg(long, value_name = "LABEL")]
    each: Option<String>,
}

pub(crate) fn what_if(question: &Question, report: &mut Report) -> Result<bool> {
    let action = if question.lose.is_some() { Action::Lose } else { Action::Drain };
    let (selector, each) =
        (question.lose.iter().chain(&question.drain).flatten().next(), question.each.as_deref());
    ensure!(
        selector.is_some() || each.is_some(),
        "error: say which nodes: a selector, node/NAME, or --each LABEL"
    );
    let selector = selector.map_or("", String::as_str);
    let nodes =
        Nodes::parse(selector).map_err(|error| anyhow!("error: {selector:?} is no selector: {error}"))?;
    let (_, mut cluster) = Sources::read(&question.files, report)?;
    block_on(cluster.settle());
    let mut answers = Vec::new();
    for case in cases(&cluster, &nodes, selector, each)? {
        let mut budget = Budget::for_input(cluster.input_bytes()).native();
        match block_on(budget.run(whatif::answer(&cluster, action, &case))).flatten() {
            Ok(answer) => answers.push((case, answer)),
            Err(exceeded) => bail!("error: {}", indented(&report.words.what_if_over_budget(exceeded), "  ")),
        }
    }
    match (report.format, &answers[..]) {
        (Format::Json, [(_, only)]) if each.is_none() => report.json(&as_json(only, &report.words))?,
        (Format::Json, _) => report.json(&each_as_json(&answers, &report.words))?,
        (Format::Text, _) => {
            let answers = Vec::from_iter(answers.iter().map(|(case, answer)| (case, answer)));
            write!(report.out, "{}", report.words.what_if_text(action, &answers, each.is_some(), true))?;
        }
    }
    Ok(answers.iter().all(|(_, answer)| answer.survives()))
}

fn cases(cluster: &Cluster, nodes: &Nodes, selector: &str, each: Option<&str>) -> Result<Vec<Case>> {
    let cases = nodes.cases(cluster, each);
    match each {
        _ if !cases.is_empty() => Ok(cases),
        _ if cluster.snapshot().nodes().is_empty() => bail!("error: the files have no nodes"),
        Some(label) if !nodes.cases(cluster, None).is_empty() => {
            bail!("error: none of the nodes has the label {label:?}")
        }
        _ if cluster.snapshot().node(selector).is_some() => {
            bail!(
                "error: no node matches {selector:?}. For the node of that name, write {NODE_PREFIX}{selector}"
            )
        }
        _ => bail!("error: no node matches {selector:?}"),
    }
}

fn unsure(answer: &Answer, words: &Words) -> Vec<String> {
    answer.unsure.iter().map(|doubt| words.what_if_doubt(doubt).to_string()).collect()
}

fn as_json(answer: &Answer, words: &Words) -> Value {
    let blocked_by =
        |blocker: &Blocker| blocker.budget().map_or_else(|| words.blocker(blocker).text, Into::into);
    let fate = |fate: &Fate| {
        json!({
            "kind": fate.workload.kind.name(),
            "namespace": fate.workload.namespace,
            "name": fate.workload.name,
            "before": fate.before,
            "worst": fate.worst,
            "after": fate.after,
            "blockedBy": fate.blockers.first().map(blocked_by),
        })
    };
    let mut found = json!({
        "survives": answer.survives(),
        "unsure": unsure(answer, words),
        "workloads": answer.workloads.iter().map(fate).collect::<Value>(),
    });
    if !answer.preempted.is_empty() {
        found["preempted"] = answer.preempted.iter().map(fate).collect();
    }
    found
}

fn each_as_json(answers: &[(Case, Answer)], words: &Words) -> Value {
    let case = |(case, answer): &(Case, Answer)| {
        let mut found = as_json(answer, words);
        found["selector"] = case.selector.as_str().into();
        found
    };
    let doubts: BTreeSet<_> = answers.iter().flat_map(|(_, answer)| unsure(answer, words)).collect();
    json!({
        "survives": answers.iter().all(|(_, answer)| answer.survives()),
        "unsure": doubts,
        "cases": answers.iter().map(case).collect::<Value>(),
    })
}
