//! A text to its objects, and to everything that is wrong with it.

use std::ops::ControlFlow;

use futures_lite::future::block_on;
use serde_json::Value;

use crate::yaml::{slips, spaces, suspects};
use crate::{
    Document, Fault, FaultKind, FieldPath, Mode, Object, Problem, ProblemKind, Rule, Severity, Size, Source,
    Stage, Suggestion, admit, limits, parse_each, suggest,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manifest {
    /// The objects that were admitted.
    pub objects: Vec<Entry>,
    /// In the order of the text.
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub object: Object,
    /// The document before its defaults.
    pub typed: Value,
    pub source: Source,
}

impl Manifest {
    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }
}

pub fn read(text: &str, mode: Mode) -> Manifest {
    let mut objects = Vec::new();
    let problems = block_on(read_each(text, mode, &mut |entry| objects.push(entry)));
    Manifest { objects, problems }
}

/// Like [`read`], but hands over each object as it is admitted, for a caller that keeps only a part of it.
pub async fn read_each(text: &str, mode: Mode, receive: &mut dyn FnMut(Entry)) -> Vec<Problem> {
    let (mut problems, mut refused, mut bytes) = (Vec::new(), 0, 0_usize);
    let syntax = parse_each(text, &mut |document| {
        // An entry holds the document twice, and its source.
        bytes = bytes.saturating_add(3 * Size::of(&document.value).bytes());
        if budget::fits(bytes).is_err() {
            return ControlFlow::Break(());
        }
        match read_document(text, document, mode, &mut problems) {
            Some(entry) => receive(entry),
            None => refused += 1,
        }
        if refused < limits::PROBLEMS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
    .await;
    problems.splice(..0, syntax);
    problems.sort_by_key(|problem| problem.span.start);
    // One slip can both end a document early and leave the part before it refused.
    problems
        .dedup_by(|later, first| later.fix.is_some() && (later.span, &later.fix) == (first.span, &first.fix));
    spaces::gather_odd_spaces(&mut problems, text);
    // Where there are too many, errors are the ones to keep.
    problems.sort_by_key(|problem| problem.severity);
    problems.truncate(limits::PROBLEMS);
    problems.sort_by_key(|problem| problem.span.start);
    problems
}

/// Admits one document of `text`, and adds what is wrong with it to `problems`.
pub fn read_document(
    text: &str,
    document: Document,
    mode: Mode,
    problems: &mut Vec<Problem>,
) -> Option<Entry> {
    match admit(document.value.clone(), mode) {
        Ok(object) => {
            problems.extend(explain(&object.warnings, Severity::Warning, &document, text));
            problems.extend(object.notes().into_iter().map(|note| Problem {
                span: document.source.headline(&note.path),
                severity: Severity::Note,
                kind: ProblemKind::Note(note),
                fix: None,
            }));
            Some(Entry { object, typed: document.value, source: document.source })
        }
        Err(rejection) => {
            // A stray character or a slip changes the shape of a document, and the faults that follow mislead.
            let strays = strays(&rejection.faults, &document, text);
            if !strays.is_empty() {
                problems.extend(strays);
            } else if slips::is_worth_a_search(problems)
                && let Some((slip, others)) = slips::in_refused(text, &document, &rejection.faults, mode)
            {
                problems.push(slip);
                problems.extend(explain(&others, Severity::Error, &document, text));
            } else {
                problems.extend(explain(&rejection.faults, Severity::Error, &document, text));
            }
            None
        }
    }
}

/// The stray characters that stand where something is at fault. Elsewhere they are part of some text.
fn strays(faults: &[Fault], document: &Document, text: &str) -> Vec<Problem> {
    let mut span = document.source.span(&FieldPath::default());
    span.start = text[..span.start].trim_end_matches([' ', '\t']).len();
    let mut found = suspects(text, span, "");
    found.retain(|stray| faults.iter().any(|fault| shows(fault, stray, document)));
    found
}

fn shows(fault: &Fault, stray: &Problem, document: &Document) -> bool {
    let span = document.source.span(&fault.path);
    match fault.kind {
        FaultKind::NotAnObject | FaultKind::Untyped | FaultKind::WrongType { .. } => {
            span.contains(stray.span.start)
        }
        _ => span.line == stray.span.line,
    }
}

/// One problem for each mistake: a fault that only follows from another is left out.
fn explain(faults: &[Fault], severity: Severity, document: &Document, text: &str) -> Vec<Problem> {
    let (mut problems, mut explained) = (Vec::new(), Vec::<FieldPath>::new());
    for fault in faults {
        let misspelt = suggest::misspelt_type_key(fault, &document.value);
        let fault = misspelt.as_ref().map_or(fault, |(unknown, _)| unknown);
        let is_echo = explained.iter().any(|path| fault.path.starts_with(path))
            || (fault.rule == Some(Rule::SelectorMissing)
                && explained.contains(&FieldPath::of(&["spec", "selector"])))
            || (fault.stage() == Stage::Invalid && faults.iter().any(|other| is_inside(other, fault)));
        if is_echo {
            continue;
        }
        let meant = misspelt.as_ref().map(|(_, meant)| meant.clone());
        let suggestion = meant.or_else(|| suggest::suggestion(fault, &document.value));
        explained.push(fault.path.clone());
        if let (FaultKind::UnknownField, Some(Suggestion::Spelling(meant))) = (fault.kind, &suggestion) {
            explained.push(fault.path.parent().field(meant.clone()));
        }
        let source = &document.source;
        let key = source.key_span(&fault.path).filter(|_| fault.kind == FaultKind::UnknownField);
        let value = source.value_span(&fault.path).map_or("", |span| &text[span.start..span.end]);
        // A fault has the value as the server holds it, which the user may not recognise.
        let written = match (fault.kind, fault.rule) {
            _ if value.is_empty() => &fault.value,
            (FaultKind::WrongType { .. }, _) if !fault.value.is_empty() => value,
            (FaultKind::Unreadable(_), _) if fault.value.is_empty() => value,
            (_, Some(Rule::MilliBytes)) => value.trim_matches(['"', '\'']),
            _ => &fault.value,
        };
        problems.push(Problem {
            span: key.unwrap_or_else(|| source.headline(&fault.path)),
            severity,
            fix: suggest::fix(fault, suggestion.as_ref(), document, text),
            kind: ProblemKind::Fault { fault: Box::new(fault.clone()), written: written.into(), suggestion },
        });
    }
    problems
}

fn is_inside(inner: &Fault, outer: &Fault) -> bool {
    inner.path != outer.path && inner.path.starts_with(&outer.path)
}
