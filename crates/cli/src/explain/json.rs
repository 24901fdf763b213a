//! Decisions as JSON. They are written one at a time, because all of a large cluster's would not fit in memory.

use std::io::{self, Write};

use advice::{Fix, Fixes, Warning};
use cluster::Outcome;
use explain::{Case, Explanation, Trouble, Uncertainty};
use placement::{Clause, NodeTrace, Refusal};
use serde::Serializer;
use serde_json::{Map, Value, json};
use words::Words;

use super::{Adviser, Decision, Sources};
use crate::report::Report;

pub(super) fn write(
    decisions: impl Iterator<Item = Decision>,
    adviser: &Adviser,
    sources: &Sources,
    report: &mut Report,
) -> io::Result<()> {
    let decisions = decisions.map(|decision| as_json(&decision, sources, &report.words));
    write!(report.out, "{{\"decisions\":")?;
    serde_json::Serializer::new(&mut report.out).collect_seq(decisions)?;
    let (shortages, messages) = (shortages(adviser, &report.words), messages(sources, &report.words));
    writeln!(report.out, ",\"shortages\":{shortages},\"messages\":{messages}}}")
}

fn shortages(adviser: &Adviser, words: &Words) -> Value {
    let shortage = |case: Case| {
        let fixes = case.to_mend().map(|key| adviser.fixes(key, None));
        json!({
            "kind": case.subject.kind.name(),
            "namespace": case.subject.namespace,
            "name": case.subject.name,
            "message": words.finding(&case).text,
            "reported": case.reported.as_deref(),
            "unsure": unsure(&case.unsure, words),
            "causes": causes(fixes.as_ref(), words),
            "fixes": fixes_found(fixes.as_ref(), words),
        })
    };
    Case::of_shortages(adviser.cluster(), &adviser.cluster().coverage()).map(shortage).collect()
}

fn messages(sources: &Sources, words: &Words) -> Value {
    let clause = |Clause { text, meaning }| {
        let lesson = meaning.and_then(Trouble::of_clause).and_then(|trouble| trouble.lesson());
        json!({"text": text, "meaning": words.clause(meaning), "lesson": lesson})
    };
    let clauses = |message| placement::clauses(message).into_iter().map(clause).collect::<Value>();
    sources.messages.iter().map(|message| json!({"text": message, "clauses": clauses(message)})).collect()
}

fn unsure(reasons: &[Uncertainty], words: &Words) -> Value {
    reasons.iter().map(|reason| words.uncertainty(reason).to_string()).collect()
}

fn causes(fixes: Option<&Fixes>, words: &Words) -> Value {
    fixes.iter().flat_map(|fixes| &fixes.causes).map(|cause| words.cause(cause).to_string()).collect()
}

fn fixes_found(fixes: Option<&Fixes>, words: &Words) -> Value {
    let fix = |fix: &Fix| json!({"message": words.fix(fix).text, "commands": fix.commands, "node": fix.node});
    fixes.iter().flat_map(|fixes| &fixes.found).map(fix).collect()
}

fn as_json(decision: &Decision, sources: &Sources, words: &Words) -> Value {
    let Decision { explanation: Explanation { pod, trace, outweighed, warnings, .. }, fixes } = decision;
    let outcome = pod.outcome();
    let message = match outcome {
        Some(Outcome::Pending { message, .. }) => Some(message.to_string()),
        _ => outcome.filter(|_| decision.node().is_none()).map(|outcome| words.outcome(outcome).text),
    };
    let victims = match outcome {
        Some(Outcome::Preempted { victims, .. }) => victims.as_slice(),
        _ => &[],
    };
    let victims = victims.iter().map(|pod| json!({"pod": pod.meta.name, "namespace": pod.meta.namespace}));
    let detail = |refusal: &Refusal| json!({"message": words.refusal(refusal).text, "at": sources.locate(pod, refusal.paths().first())});
    let node = |node: &NodeTrace| {
        let scores = node.scores.iter().map(|score| (score.plugin.name(), score.weighted.into()));
        json!({
            "name": node.node.name,
            "feasible": node.feasible(),
            "reasons": node.refusals.iter().map(Refusal::reason).collect::<Value>(),
            "details": node.refusals.iter().map(detail).collect::<Value>(),
            "scores": scores.collect::<Map<_, _>>(),
            "total": node.total,
        })
    };
    let warning = |warning: &Warning| {
        let sentence = words.warning(warning);
        json!({"message": sentence.text, "hint": sentence.hint, "at": sources.locate(pod, Some(&warning.path))})
    };
    json!({
        "pod": pod.key.name,
        "namespace": pod.key.namespace,
        "node": decision.node(),
        "message": message,
        "failure": words.pod_failure(pod).map(|failure| failure.text),
        "tie": matches!(outcome, Some(Outcome::Placed { tied: 1.., .. } | Outcome::Preempted { tied: 1.., .. })),
        "victims": victims.collect::<Value>(),
        "nodes": trace.nodes.iter().map(node).collect::<Value>(),
        "outweighed": outweighed.as_ref().map(|outweighed| words.outweighed(outweighed)),
        "reported": decision.explanation.reported.as_ref().and_then(|reported| reported.message.as_deref()),
        "unsure": unsure(&decision.explanation.unsure, words),
        "notes": words.caveats(&decision.explanation).into_iter().map(|note| note.text).collect::<Value>(),
        "sampling": words.sampling(trace),
        "warnings": warnings.iter().map(warning).collect::<Value>(),
        "causes": causes(fixes.as_ref(), words),
        "fixes": fixes_found(fixes.as_ref(), words),
    })
}
