//! What is wrong with a text, where, and the edit that would mend it.

use crate::{Fault, Note, Span};

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub span: Span,
    pub severity: Severity,
    pub kind: ProblemKind,
    pub fix: Option<TextEdit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
    Note,
}

/// Replaces the bytes from `start` to `end`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextEdit {
    pub start: usize,
    pub end: usize,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ProblemKind {
    /// The text is not YAML, or not the YAML that was meant. `kubectl` is what kubectl says of it.
    Syntax {
        cause: Syntax,
        kubectl: String,
    },
    Limit(Limit),
    DuplicateKey {
        key: String,
    },
    /// What the API server refuses, or warns about.
    Fault {
        fault: Box<Fault>,
        written: String,
        suggestion: Option<Suggestion>,
    },
    Note(Note),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Tab,
    /// A no-break, ideographic or zero-width space, and how many lines the problem stands for.
    OddSpace {
        found: char,
        lines: usize,
    },
    /// Full-width or typographic punctuation, and the ASCII that was meant.
    OddPunctuation(char, char),
    /// Such as the escape that begins a colour code.
    Control(char),
    Template,
    SlashComment,
    NoSpaceAfterColon,
    /// A second `key: value` begins inside a value.
    ColonInValue,
    MissingColon,
    /// Such as `=`, between a key and its value.
    NotAColon(char),
    MissingComma,
    NoSpaceAfterDash,
    MissingDash,
    ExtraDash,
    /// By this many spaces.
    TooDeep(usize),
    TooShallow(usize),
    /// The line has no place under those above it, and no one repair gives it one.
    Indentation,
    /// A quotation mark or a bracket.
    Unclosed(char),
    Unopened(char),
    /// A mark that the line reads well without.
    Stray(char),
    UnknownAnchor,
    /// A list or a map stands where a key should, or `<<` is given something other than maps.
    BadKey,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    FileSize,
    Nesting,
    Aliases,
    ObjectSize,
    /// Applying the file takes more than its budget.
    Budget(budget::Exceeded),
}

/// What was probably meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Suggestion {
    /// Another spelling of the field or value.
    Spelling(String),
    /// The field belongs under this path.
    Under(String),
}

impl Problem {
    pub fn error(span: Span, kind: ProblemKind) -> Self {
        Self { span, severity: Severity::Error, kind, fix: None }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// For a text that can't be parsed: what follows `error parsing FILE: ` in kubectl's message.
    pub fn kubectl_message(&self) -> Option<String> {
        let detail = match &self.kind {
            ProblemKind::Syntax { kubectl, .. } => kubectl,
            ProblemKind::Limit(Limit::Aliases) => "yaml: document contains excessive aliasing",
            ProblemKind::Limit(Limit::Nesting) => "yaml: exceeded max depth of 100",
            ProblemKind::Limit(Limit::FileSize) => "the file is larger than 128 MiB",
            ProblemKind::Limit(Limit::ObjectSize) => "an object has more than 250000 YAML nodes",
            _ => return None,
        };
        Some(format!("error converting YAML to JSON: {detail}"))
    }
}

impl TextEdit {
    pub(crate) fn replacing(span: Span, text: impl Into<String>) -> Self {
        Self { start: span.start, end: span.end, text: text.into() }
    }

    pub fn apply(&self, text: &str) -> String {
        [&text[..self.start], &self.text, &text[self.end..]].concat()
    }
}
