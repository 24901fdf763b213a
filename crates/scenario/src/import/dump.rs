//! Manifests, and what `kubectl get -o yaml` or `-o json` prints. Objects are slimmed one by one as they are read.

use std::mem::discriminant;
use std::ops::ControlFlow;

use manifest::{
    Document, FaultKind, Mode, Object, Problem, ProblemKind, Span, limits, parse, parse_each, read_document,
};
use serde_json::Value;

use super::slim::{self, Revisions};
use super::storage::StorageNames;
use super::{Accept, Assumption, ImportError, paste, versions};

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

/// Slims and admits documents, and keeps what there is to say about them.
pub(super) struct Intake<'a> {
    revisions: &'a mut Revisions,
    accept: Accept<'a>,
    findings: Findings,
    kept_whole: Vec<String>,
    storage: StorageNames,
    finished: usize,
    /// Whether the server refused a part of the command that printed the text.
    is_partial: bool,
    /// Each once.
    others: Vec<Assumption>,
}

pub(super) async fn read<'a>(
    text: &str,
    revisions: &'a mut Revisions,
    accept: Accept<'a>,
) -> Result<Vec<Assumption>, ImportError> {
    let mut intake = Intake::new(revisions, accept);
    intake.read(text).await?;
    Ok(intake.finish())
}

impl<'a> Intake<'a> {
    pub(super) fn new(revisions: &'a mut Revisions, accept: Accept<'a>) -> Self {
        let (findings, kept_whole, storage, finished, others) = Default::default();
        Self { revisions, accept, findings, kept_whole, storage, finished, is_partial: false, others }
    }

    /// Takes every document of a text of YAML or JSON.
    pub(super) async fn read(&mut self, text: &str) -> Result<(), ImportError> {
        if paste::lines(text).any(has_no_items) {
            self.assume(Assumption::EmptyList);
        }
        if is_cut_short(text) {
            self.assume(Assumption::CutShort);
        }
        self.is_partial |= paste::has_refusal(text);
        let text = paste::without_prompts(text);
        let (text, mut outcome) = (without_end_of_list(&text), Ok(()));
        let syntax = parse_each(text, &mut |document| {
            outcome = document.into_objects().into_iter().try_for_each(|object| self.take(text, object));
            let goes_on = outcome.is_ok() && self.findings.errors.len() < limits::PROBLEMS;
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
        .await;
        outcome?;
        self.findings.add(syntax, false);
        self.check(text)
    }

    /// Its errors wait for [`Self::check`].
    pub(super) fn take(&mut self, text: &str, mut document: Document) -> Result<(), ImportError> {
        if is_list_of_nothing(&document.value) {
            self.assume(Assumption::EmptyList);
            return Ok(());
        }
        // Before admission, so that no problem can quote a value that is dropped.
        let (is_dumped, mut problems) = (slim::applies_to(&document.value), Vec::new());
        if is_dumped {
            let is_served = slim::has_sign_of_a_server(&document.value);
            if let Some(change) = is_served.then(|| versions::convert(&mut document.value)).flatten() {
                let is_left_out = matches!(change, Assumption::UnknownKind(_));
                self.assume(change);
                if is_left_out {
                    return Ok(());
                }
            }
            slim::slim(&mut document, self.revisions);
            if self.is_partial && document.value["kind"] == "Namespace" {
                slim::mark(&mut document.value, manifest::PARTIAL_DUMP, "true");
            }
        }
        let entry = read_document(text, document, Mode::Snapshot, &mut problems);
        self.findings.add(problems, is_dumped);
        let Some(mut entry) = entry else { return Ok(()) };
        if is_dumped && entry.object.warnings.iter().any(|fault| fault.kind == FaultKind::UnknownField) {
            slim::drop_unlisted(&mut entry.typed);
        }
        entry.object.pass_on_excuses(&mut entry.typed);
        if !is_dumped && !slim::settings(&entry.typed).is_empty() {
            self.kept_whole.push(entry.object.meta.name.clone());
        }
        self.finished += usize::from(is_finished(&entry.object));
        self.storage.add(&entry.object);
        (self.accept)(entry)
    }

    /// Fails if any document that was taken from `text` has an error.
    pub(super) fn check(&mut self, text: &str) -> Result<(), ImportError> {
        let mut errors = std::mem::take(&mut self.findings.errors);
        errors.sort_by_key(|problem| problem.span.start);
        manifest::gather_odd_spaces(&mut errors, text);
        if errors.is_empty() { Ok(()) } else { Err(ImportError::Manifests(errors)) }
    }

    pub(super) fn assume(&mut self, assumption: Assumption) {
        if self.others.len() < limits::PROBLEMS && !self.others.contains(&assumption) {
            self.others.push(assumption);
        }
    }

    pub(super) fn finish(self) -> Vec<Assumption> {
        let remark = |Remark { problem, is_excused, others }| match is_excused {
            true => Assumption::Excused { problem: problem.into(), others },
            false => Assumption::Remark { problem: problem.into(), others },
        };
        let kept_whole = (!self.kept_whole.is_empty()).then_some(Assumption::KeptWhole(self.kept_whole));
        let finished = (self.finished > 0).then_some(Assumption::FinishedPods(self.finished));
        let first = kept_whole.into_iter().chain(finished).chain(self.storage.missing());
        first.chain(self.others).chain(self.findings.remarks.into_iter().map(remark)).collect()
    }
}

/// kubectl ends a List with its `kind`.
fn is_cut_short(text: &str) -> bool {
    let count = |is_it: fn(&str) -> bool| paste::lines(text).filter(|line| is_it(line.trim_end())).count();
    count(|line| line == "items:") > count(|line| line.starts_with("kind:") && line.contains("List"))
}

/// The last items of a List may be pasted without its beginning, and with the lines that close it.
fn without_end_of_list(text: &str) -> &str {
    let first = paste::lines(text).find(|line| !paste::is_aside(line.trim()));
    match text.rfind("\nkind: List") {
        Some(end)
            if first.is_some_and(|line| line.starts_with("- "))
                && paste::lines(&text[end + 1..]).count() <= 4 =>
        {
            &text[..=end]
        }
        _ => text,
    }
}

/// The parser hands over a List's items, and so nothing of one that has none.
fn has_no_items(line: &str) -> bool {
    line.trim_end() == "items: []"
        || line.trim().starts_with("\"items\": []")
        || (line.starts_with('{') && (line.contains("\"items\":[]") || line.contains("\"items\": []")))
}

/// A List whose `items` are null or left out. A custom kind may end in `List` too, and then has a name.
fn is_list_of_nothing(object: &Value) -> bool {
    object["kind"].as_str().is_some_and(|kind| kind.ends_with("List"))
        && object["items"].is_null()
        && object["metadata"]["name"].is_null()
        && object["spec"].is_null()
}

/// The text for the editor. Each of `documents` is an object as YAML, and has a place in `written` unless it was
/// slimmed.
pub(super) fn as_written(text: &str, documents: &[String], written: &[Option<Span>]) -> String {
    let text = paste::without_prompts(text);
    if written.iter().all(Option::is_some) && !text.trim_start().starts_with("- ") {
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
    remarks: Vec<Remark>,
}

/// The first problem of its sort, and how many followed it.
struct Remark {
    problem: Problem,
    /// It is a value that 1.34 refuses, in an object that a server has stored.
    is_excused: bool,
    others: usize,
}

impl Findings {
    /// A dump's owner didn't ask what the server would warn about, only what is left out here.
    fn add(&mut self, problems: Vec<Problem>, is_dumped: bool) {
        for problem in problems {
            let fault =
                if let ProblemKind::Fault { fault, .. } = &problem.kind { Some(fault.kind) } else { None };
            let is_excused = is_dumped && fault.is_some_and(|kind| kind != FaultKind::UnknownField);
            let is_same =
                |first: &&mut Remark| first.is_excused == is_excused && is_alike(&first.problem, &problem);
            if problem.is_error() {
                self.errors.push(problem);
            } else if let Some(first) = self.remarks.iter_mut().find(is_same) {
                first.others += 1;
            } else if !(is_dumped && fault == Some(FaultKind::Discouraged)) {
                self.remarks.push(Remark { problem, is_excused, others: 0 });
            }
        }
    }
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
