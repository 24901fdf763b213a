//! Finds the one slip that spoils a document. A parser stumbles where the text stops making sense, which can be many
//! lines after an unclosed quote or a missing colon. So small repairs are tried on a copy, and the one after which
//! the document reads best names the line, the cause and the fix.

mod layout;
mod punctuation;

use std::ops::{ControlFlow, Range};

use futures_lite::future::block_on;

use super::chunks::Chunk;
use super::lines::{code_lines, trimmed};
use super::tree::{Builder, Stop};
use crate::{
    Document, Fault, FaultKind, FieldPath, Form, Mode, Problem, ProblemKind, Span, Syntax, TextEdit, admit,
};

/// The search runs at each key press, so it is bounded three ways: in trials, in the bytes that they read, and in
/// the errors of one file that get it.
const TRIALS: usize = 64;
const TRIAL_BYTES: usize = 1 << 19;
const ERRORS: usize = 8;
/// How far from the error a slip is looked for.
const LINES_AROUND: usize = 100;
/// In bytes. Nobody typed a longer line.
const LONGEST_LINE: usize = 1000;

/// A line that is neither blank nor inside a block scalar.
struct Line<'a> {
    whole: Chunk<'a>,
    /// Without its comment, and with `_` for each byte inside quotes.
    code: String,
}

struct Repair<'a> {
    cause: Syntax,
    line: Chunk<'a>,
    /// The bytes that `text` replaces, counted from the start of the line.
    range: Range<usize>,
    text: String,
}

/// What is wrong with a text.
enum Reading {
    /// It can't be parsed past this line.
    Broken(usize),
    Parsed(Vec<Flaw>),
}

#[derive(PartialEq)]
struct Flaw {
    path: FieldPath,
    kind: FaultKind,
    line: usize,
}

/// Whether a file that has these problems is still searched.
pub(crate) fn is_worth_a_search(problems: &[Problem]) -> bool {
    problems.iter().filter(|problem| problem.is_error()).count() < ERRORS
}

/// The slip behind a parser's error on line `stumbled`.
pub(super) fn in_broken(document: Chunk<'_>, stumbled: usize, kubectl: &str) -> Option<Problem> {
    let document =
        if document.text.len() > TRIAL_BYTES / TRIALS { entry_at(document, stumbled) } else { document };
    let lines = lines(document, stumbled);
    let distance = |line: &Line| line.whole.line.abs_diff(stumbled);
    let repairs = punctuation::repairs(document, &lines, &distance)
        .into_iter()
        .chain(layout::repairs(&lines, &distance));
    // The lower the better. Where a document has two slips, mending the first only gets the parser further.
    let mut best = None;
    for (repair, reading) in trials(document, repairs, Mode::Snapshot) {
        let rank = match reading {
            Reading::Parsed(flaws) if repair.is_layout() && flaws.iter().any(|flaw| repair.causes(flaw)) => {
                continue;
            }
            Reading::Parsed(flaws) => flaws.len(),
            Reading::Broken(line) if line > stumbled && repair.is_plain_to_see() => usize::MAX - line,
            Reading::Broken(_) => continue,
        };
        if best.as_ref().is_none_or(|(least, _)| rank < *least) {
            best = Some((rank, repair));
        }
        if rank == 0 {
            break;
        }
    }
    best.map(|(_, repair)| repair.problem(kubectl))
}

/// The slip that made a document valid YAML of the wrong shape, and the faults that are not its doing.
pub(crate) fn in_refused(
    text: &str,
    refused: &Document,
    faults: &[Fault],
    mode: Mode,
) -> Option<(Problem, Vec<Fault>)> {
    let document = whole_lines(text, refused.source.span(&FieldPath::default()))?;
    let flaws: Vec<_> = faults.iter().map(|fault| Flaw::new(fault, refused)).collect();
    let first = flaws.iter().map(|flaw| flaw.line).min()?;
    let lines = lines(document, first);
    let distance = |line: &Line| flaws.iter().map(|flaw| flaw.distance(line)).min().unwrap_or_default();
    let layouts = layout::repairs(&lines, &distance).into_iter().filter(|repair| repair.may_explain(&flaws));
    let repairs = punctuation::repairs(document, &lines, &distance).into_iter().chain(layouts);
    let (repair, left) = trials(document, repairs, mode).find_map(|(repair, reading)| {
        let Reading::Parsed(left) = reading else { return None };
        let is_fewer = left.len() < flaws.len() && left.iter().all(|flaw| flaws.contains(flaw));
        (left.is_empty() || (is_fewer && !repair.is_layout())).then_some((repair, left))
    })?;
    // An unknown field is already told where it belongs, and moving a misspelt one may only turn it into a label.
    let is_unknown = |flaw: &Flaw| flaw.kind == FaultKind::UnknownField && flaw.line == first;
    let above = lines.iter().rfind(|line| line.whole.line < first);
    let fills_empty_key =
        matches!(repair.cause, Syntax::TooShallow(_)) && above.is_some_and(|line| line.code.ends_with(':'));
    if repair.moves_line() && repair.line.line == first && flaws.iter().any(is_unknown) && !fills_empty_key {
        return None;
    }
    let others = faults.iter().zip(&flaws).filter(|(_, flaw)| left.contains(flaw));
    Some((repair.problem(""), others.map(|(fault, _)| fault.clone()).collect()))
}

fn lines(document: Chunk<'_>, around: usize) -> Vec<Line<'_>> {
    let lines = code_lines(document).map(|(whole, code)| Line { whole, code });
    let near = lines.skip_while(|line| line.whole.line + LINES_AROUND < around);
    near.take_while(|line| line.whole.line <= around + LINES_AROUND)
        .filter(|line| (1..=LONGEST_LINE).contains(&line.code.len()))
        .collect()
}

/// Of a long document, the top-level key or the item of a List that holds the line before `number`.
fn entry_at(document: Chunk<'_>, number: usize) -> Chunk<'_> {
    let starts =
        || document.lines().filter(|line| line.text.starts_with(|c: char| c == '-' || c.is_alphabetic()));
    let first = starts().take_while(|line| line.line < number).last().unwrap_or(document);
    let end = starts().find(|line| line.line > number).map_or(document.span().end, |line| line.start);
    Chunk { text: &document.text[first.start - document.start..end - document.start], ..first }
}

/// `None` for an object that shares its first line with something else, as an item of a List does.
fn whole_lines(text: &str, span: Span) -> Option<Chunk<'_>> {
    let before = text[..span.start].trim_end_matches(' ');
    let end = text[span.end..].find(['\n', '\r']).map_or(text.len(), |length| span.end + length);
    (before.is_empty() || before.ends_with(['\n', '\r', '\u{feff}'])).then(|| Chunk {
        text: &text[before.len()..end],
        start: before.len(),
        line: span.line,
    })
}

fn trials<'a>(
    document: Chunk<'a>,
    repairs: impl Iterator<Item = Repair<'a>>,
    mode: Mode,
) -> impl Iterator<Item = (Repair<'a>, Reading)> {
    repairs.take(TRIALS.min(TRIAL_BYTES / document.text.len().max(1))).map(move |repair| {
        let (mut text, at) = (document.text.to_owned(), repair.line.start - document.start);
        text.replace_range(at + repair.range.start..at + repair.range.end, &repair.text);
        let reading = read(Chunk { text: &text, start: 0, line: document.line }, mode);
        (repair, reading)
    })
}

fn read(chunk: Chunk<'_>, mode: Mode) -> Reading {
    let mut flaws = Vec::new();
    let mut receive = |document: Document| {
        let faults =
            admit(document.value.clone(), mode).map_or_else(|refused| refused.faults, |it| it.warnings);
        let faults = faults.iter().filter(|fault| fault.kind != FaultKind::Discouraged);
        flaws.extend(faults.map(|fault| Flaw::new(fault, &document)));
        ControlFlow::Continue(())
    };
    let mut builder = Builder::new(&mut receive);
    if let Err(Stop::Problem(problem)) = block_on(builder.read(chunk)) {
        return Reading::Broken(problem.span.line);
    }
    let repeated_keys = builder.problems;
    let flaw =
        |key: Problem| Flaw { path: FieldPath::default(), kind: FaultKind::Duplicate, line: key.span.line };
    flaws.extend(repeated_keys.into_iter().map(flaw));
    Reading::Parsed(flaws)
}

impl Flaw {
    fn new(fault: &Fault, document: &Document) -> Self {
        Self { path: fault.path.clone(), kind: fault.kind, line: document.source.headline(&fault.path).line }
    }

    /// A field that is missed may be there, far down and under the wrong parent.
    fn distance(&self, line: &Line) -> usize {
        let key = line.code.trim_start_matches([' ', '-']).split(':').next();
        if key == self.path.names().next_back() { 0 } else { line.whole.line.abs_diff(self.line) }
    }

    fn is_of_shape(&self) -> bool {
        use Form::{List, Map};
        match self.kind {
            FaultKind::WrongType { found, expected } => {
                [found, expected].iter().any(|form| matches!(form, List | Map))
            }
            kind => matches!(kind, FaultKind::UnknownField | FaultKind::Required),
        }
    }
}

impl<'a> Repair<'a> {
    fn new(cause: Syntax, line: &Line<'a>, range: Range<usize>, text: impl Into<String>) -> Self {
        Self { cause, line: line.whole, range, text: text.into() }
    }

    fn moves_line(&self) -> bool {
        matches!(self.cause, Syntax::TooDeep(_) | Syntax::TooShallow(_))
    }

    fn is_layout(&self) -> bool {
        self.moves_line() || matches!(self.cause, Syntax::MissingDash | Syntax::ExtraDash)
    }

    /// Whether the line looks wrong even alone. A list item without a colon doesn't.
    fn is_plain_to_see(&self) -> bool {
        match self.cause {
            Syntax::MissingColon => !self.line.text.trim_start().starts_with('-'),
            _ => !self.is_layout(),
        }
    }

    /// Whether the moved line only went from one wrong place to another.
    fn causes(&self, flaw: &Flaw) -> bool {
        flaw.kind != FaultKind::Required && flaw.is_of_shape() && flaw.line.abs_diff(self.line.line) <= 1
    }

    /// A dash can hide a fault without mending it, as when it splits a faulty toleration into two valid ones.
    fn may_explain(&self, flaws: &[Flaw]) -> bool {
        let wants_list = |flaw: &Flaw| matches!(flaw.kind, FaultKind::WrongType { expected: Form::List, .. });
        match self.cause {
            Syntax::ExtraDash => true,
            Syntax::MissingDash => flaws.iter().any(wants_list),
            _ => flaws.iter().any(|flaw| flaw.is_of_shape() || flaw.line != self.line.line),
        }
    }

    fn problem(self, kubectl: &str) -> Problem {
        let (start, end) = (self.line.start + self.range.start, self.line.start + self.range.end);
        let kind = ProblemKind::Syntax { cause: self.cause, kubectl: kubectl.into() };
        Problem {
            fix: Some(TextEdit { start, end, text: self.text }),
            ..Problem::error(trimmed(self.line), kind)
        }
    }
}
