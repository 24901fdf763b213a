//! The parser's errors as causes that a person can act on, and in the words of kubectl's own parser.

use granit_parser::{ErrorKind, ScanError};

use super::chunks::Chunk;
use super::lines::{code, trimmed, unclosed_bracket};
use super::{slips, spaces, suspects};
use crate::{Limit, Problem, ProblemKind, Syntax};

pub(super) fn problem(chunk: Chunk<'_>, error: &ScanError) -> Problem {
    let marked = error.marker().line().max(1);
    let line = chunk.lines().take(marked).filter(|line| !line.text.trim().is_empty()).last().unwrap_or(chunk);
    if matches!(error.kind(), ErrorKind::RecursionLimitExceeded) {
        return Problem::error(trimmed(line), ProblemKind::Limit(Limit::Nesting));
    }
    let (cause, wording, line_shift) = describe(error.kind());
    let numbered = |number: usize, wording: &str| format!("yaml: line {number}: {wording}");
    let open = unclosed_bracket(chunk).filter(|(_, opened)| opened.line <= line.line);
    let (cause, line, kubectl) = match (cause, open) {
        (Syntax::Unclosed('"'), _) => (cause, line, numbered(chunk.lines().count() + 1, wording)),
        (Syntax::UnknownAnchor, _) => {
            let name = line
                .text
                .split('*')
                .nth(1)
                .and_then(|rest| rest.split([' ', ',', ']', '}', '\r', '\n']).next());
            (cause, line, format!("yaml: unknown anchor '{}' referenced", name.unwrap_or_default()))
        }
        (_, Some((bracket, opened))) => {
            let wording =
                format!("did not find expected ',' or '{}'", if bracket == '[' { ']' } else { '}' });
            (Syntax::Unclosed(bracket), opened, numbered(opened.line - chunk.line + 1, &wording))
        }
        // On its first line a document's error has no number.
        _ if marked == 1 => (cause, line, format!("yaml: {wording}")),
        _ => (cause, line, numbered(marked.saturating_add_signed(line_shift), wording)),
    };
    // The parser blames a colon, or the lack of one, for what may be the fault of the lines above.
    let code = code(line.text);
    let cause = match (cause, code.matches(": ").count() + usize::from(code.ends_with(':'))) {
        (Syntax::ColonInValue, ..2) | (Syntax::MissingColon, 1..) => Syntax::Indentation,
        _ => cause,
    };
    Problem::error(trimmed(line), ProblemKind::Syntax { cause, kubectl })
}

/// The cause, kubectl's words, and how far the line that kubectl names is from ours: its parser counts from 0
/// and its scanner from 1.
fn describe(kind: &ErrorKind) -> (Syntax, &'static str, isize) {
    use ErrorKind::*;
    match kind {
        TabNotAllowed | TabInBlockIndentation | TabInIndentation | TabAtBlockScalarStart => {
            (Syntax::Tab, "found character that cannot start any token", 0)
        }
        TabInPlainScalar => (Syntax::Tab, "found a tab character that violates indentation", 1),
        UnexpectedCharacter { character } if character.is_control() => {
            (Syntax::Control(*character), "control characters are not allowed", 0)
        }
        UnexpectedCharacter { .. } => (Syntax::Other, "found character that cannot start any token", 0),
        MappingValueNotAllowed | InvalidColonPlacement => {
            (Syntax::ColonInValue, "mapping values are not allowed in this context", 0)
        }
        BlockSequenceEntryNotAllowed => {
            (Syntax::Indentation, "block sequence entries are not allowed in this context", 0)
        }
        SimpleKeyExpected | InvalidSimpleKey => (Syntax::MissingColon, "could not find expected ':'", 1),
        ExpectedBlockMappingKey | InvalidIndentation => {
            (Syntax::Indentation, "did not find expected key", -1)
        }
        ExpectedBlockSequenceEntry => (Syntax::Indentation, "did not find expected '-' indicator", -1),
        ExpectedDocumentStart => (Syntax::Indentation, "did not find expected <document start>", -1),
        UnexpectedEofFlowSequence
        | ExpectedFlowSequenceSeparator
        | UnclosedFlowCollection { open: '[' }
        | MismatchedFlowCollectionEnd { open: '[', .. } => {
            (Syntax::Unclosed('['), "did not find expected ',' or ']'", 0)
        }
        UnexpectedEofFlowMapping
        | ExpectedFlowMappingSeparator
        | UnclosedFlowCollection { .. }
        | MismatchedFlowCollectionEnd { .. } => {
            (Syntax::Unclosed('{'), "did not find expected ',' or '}'", 0)
        }
        UnclosedQuotedScalar | InvalidQuotedScalarIndent | DocumentIndicatorInQuotedScalar => {
            (Syntax::Unclosed('"'), "found unexpected end of stream", 0)
        }
        UnknownQuotedScalarEscape => (Syntax::Other, "found unknown escape character", 0),
        UnknownAnchor => (Syntax::UnknownAnchor, "unknown anchor referenced", 0),
        MisplacedFlowCollectionEnd
        | InvalidTrailingSingleQuotedScalar
        | InvalidTrailingDoubleQuotedScalar => (Syntax::Other, "did not find expected key", -1),
        _ => (Syntax::Other, "did not find expected node content", -1),
    }
}

/// A parser stumbles some way after the cause. The problems to report are the stray characters, where one stands
/// near the error, or else the slip that a repair shows.
pub(super) fn named_causes(
    text: &str,
    document: Chunk<'_>,
    problem: Problem,
    earlier: &[Problem],
) -> Vec<Problem> {
    let ProblemKind::Syntax { kubectl, .. } = &problem.kind else { return vec![problem] };
    let causes = suspects(text, document.span(), kubectl);
    let is_near = |cause: &Problem| {
        (cause.span.line..=cause.span.line + 2).contains(&problem.span.line)
            || cause.span.line == problem.span.line + 1
            // An odd space in the margin moves its whole block, and only the line after that block can't fit.
            || (cause.span.line < problem.span.line && spaces::is_about_odd_space(cause))
    };
    if causes.iter().any(is_near) {
        return causes;
    }
    let slip =
        slips::is_worth_a_search(earlier).then(|| slips::in_broken(document, problem.span.line, kubectl));
    vec![slip.flatten().unwrap_or(problem)]
}
