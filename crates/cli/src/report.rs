//! Where a command's answer goes, and in what form.

use std::io::{self, BufWriter, StdoutLock, Write};

use clap::ValueEnum;
use manifest::{Problem, Severity};
use serde::Serialize;
use words::{Sentence, Words};

use crate::printable::Printable;

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
}

pub(crate) struct Report {
    pub format: Format,
    pub words: Words,
    pub out: Printable<BufWriter<StdoutLock<'static>>>,
}

impl Report {
    pub(crate) fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        // Checking each of serde's short pieces for control characters would take longer than making them.
        let mut out = BufWriter::new(&mut self.out);
        serde_json::to_writer(&mut out, value)?;
        writeln!(out)?;
        out.flush()
    }

    /// In the form that editors and CI logs link to a line.
    pub(crate) fn problem(&self, file: &str, problem: &Problem) -> String {
        let severity = match problem.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Note => "note",
        };
        format!("{file}:{}: {severity}: {}", problem.span.line, indented(&self.words.problem(problem), "  "))
    }
}

/// A sentence, with its hint on the next line.
pub(crate) fn indented(sentence: &Sentence, indent: &str) -> String {
    let hint = sentence.hint.iter().map(|hint| format!("\n{indent}{hint}"));
    hint.fold(sentence.text.clone(), |text, hint| text + &hint)
}
