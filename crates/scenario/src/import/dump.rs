//! Manifests, and what `kubectl get -o yaml` or `-o json` prints. Objects are slimmed one by one as they are read.

use std::mem::discriminant;
use std::ops::ControlFlow;

use manifest::{
    FaultKind, Mode, Object, Problem, ProblemKind, Span, limits, parse, parse_each, read_document,
};

use super::slim::{self, Revisions};
use super::storage::StorageNames;
use super::{Accept, Assumption, ImportError, paste};

/// Whether a line begins a field that only a Kubernetes object has.
pub(super) fn is_sign(line: &str) -> bool {
    let key = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let rest =
        ["apiVersion", "kind", "metadata", "spec", "items"].iter().find_map(|name| key.strip_prefix(name));
    rest.is_some_and(|rest| rest.trim_start_matches(['"', '\'', '”', ' ']).starts_with([':', '：']))
}

pub(super) fn opens_yaml(line: &str) -> bool {
    line.starts_with(['{', '[', '-']) || line.contains(": ") || line.ends_with(':')
}

pub(super) fn is_finished(pod: &Object) -> bool {
    pod.kind == "Pod" && matches!(pod.document["status"]["phase"].as_str(), Some("Succeeded" | "Failed"))
}

pub(super) async fn read(
    text: &str,
    revisions: &mut Revisions,
    accept: Accept<'_>,
) -> Result<Vec<Assumption>, ImportError> {
    let text = paste::without_prompts(text);
    let (mut findings, mut finished, mut outcome) = (Findings::default(), 0, Ok(()));
    let (mut kept_whole, mut storage) = (Vec::new(), StorageNames::default());
    let syntax = parse_each(&text, &mut |mut document| {
        // Before admission, so that no problem can quote a value that is dropped.
        let (is_dumped, mut problems) = (slim::applies_to(&document.value), Vec::new());
        if is_dumped {
            slim::slim(&mut document, revisions);
        }
        if let Some(mut entry) = read_document(&text, document, Mode::Snapshot, &mut problems) {
            if is_dumped && entry.object.warnings.iter().any(|fault| fault.kind == FaultKind::UnknownField) {
                slim::drop_unlisted(&mut entry.typed);
            }
            if !is_dumped && !slim::settings(&entry.typed).is_empty() {
                kept_whole.push(entry.object.meta.name.clone());
            }
            finished += usize::from(is_finished(&entry.object));
            storage.add(&entry.object);
            outcome = accept(entry);
        }
        findings.add(problems, is_dumped);
        let goes_on = outcome.is_ok() && findings.errors.len() < limits::PROBLEMS;
        if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
    .await;
    outcome?;
    findings.add(syntax, false);
    if !findings.errors.is_empty() {
        findings.errors.sort_by_key(|problem| problem.span.start);
        manifest::gather_odd_spaces(&mut findings.errors, &text);
        return Err(ImportError::Manifests(findings.errors));
    }
    let remarks = findings
        .remarks
        .into_iter()
        .map(|(problem, others)| Assumption::Remark { problem: problem.into(), others });
    let kept_whole = (!kept_whole.is_empty()).then_some(Assumption::KeptWhole(kept_whole));
    let finished = (finished > 0).then_some(Assumption::FinishedPods(finished));
    Ok(kept_whole.into_iter().chain(finished).chain(storage.missing()).chain(remarks).collect())
}

/// The text for the editor. Each of `documents` is an object as YAML, and has a place in `written` unless it was
/// slimmed.
pub(super) fn as_written(text: &str, documents: &[String], written: &[Option<Span>]) -> String {
    let text = paste::without_prompts(text);
    if written.iter().all(Option::is_some) {
        return text.trim_start_matches("---\n").into();
    }
    let object = |text: &str| parse(text).documents.pop().map(|document| document.value);
    let parts = documents.iter().zip(written).map(|(yaml, span)| {
        // An item of a List can't always stand alone: it may be indented, or use another item's anchor.
        let own = span.map(|span| with_comments(&text, span)).filter(|own| object(own) == object(yaml));
        own.map_or_else(|| yaml.clone(), |own| format!("{own}\n"))
    });
    parts.collect::<Vec<_>>().join("---\n")
}

/// An object's text, with the comment lines above it and the comment that ends its last line.
fn with_comments(text: &str, span: Span) -> &str {
    let above = text[..span.start].split_inclusive('\n').rev().take_while(|line| line.starts_with('#'));
    let rest = text[span.end..].split(['\n', '\r']).next().filter(|rest| rest.trim_start().starts_with('#'));
    &text[span.start - above.map(str::len).sum::<usize>()..span.end + rest.map_or(0, str::len)]
}

#[derive(Default)]
struct Findings {
    errors: Vec<Problem>,
    /// The first of each sort, and how many followed it.
    remarks: Vec<(Problem, usize)>,
}

impl Findings {
    /// A dump's owner didn't ask what the server would warn about, only what is left out here.
    fn add(&mut self, problems: Vec<Problem>, is_dumped: bool) {
        for problem in problems.into_iter().filter(|problem| !(is_dumped && is_discouraged(problem))) {
            if problem.is_error() {
                self.errors.push(problem);
            } else if let Some((_, others)) =
                self.remarks.iter_mut().find(|(first, _)| is_alike(first, &problem))
            {
                *others += 1;
            } else {
                self.remarks.push((problem, 0));
            }
        }
    }
}

fn is_discouraged(problem: &Problem) -> bool {
    matches!(&problem.kind, ProblemKind::Fault { fault, .. } if fault.kind == FaultKind::Discouraged)
}

fn is_alike(first: &Problem, second: &Problem) -> bool {
    match (&first.kind, &second.kind) {
        (ProblemKind::Note(first), ProblemKind::Note(second)) => first.what == second.what,
        (ProblemKind::Fault { fault: first, .. }, ProblemKind::Fault { fault: second, .. }) => {
            (first.kind, first.rule) == (second.kind, second.rule)
        }
        (first, second) => discriminant(first) == discriminant(second),
    }
}
