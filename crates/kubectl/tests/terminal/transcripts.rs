//! Each file in `transcripts/` is a session. Its commands are played again, and must print the same file.
//!
//! `$ ` starts a command and `> ` continues it. `! ` marks standard error, and `? ` a hint.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use expect_test::expect_file;
use futures_lite::future::block_on;
use kubectl::{Hint, Outcome, Stream};
use manifest::ProblemKind;
use regex_lite::Regex;

/// Ids, versions and addresses, which follow from the order in which the cluster does its work.
static SERIALS: LazyLock<Regex> = LazyLock::new(|| {
    let patterns = [
        r"[0-9a-f]{8}-[0-9a-f-]{27}",
        r#"(esource ?Version: +"?)\d+"#,
        r"(\b10\.(?:96|244)\.\d+\.)\d+",
        r"(\.)[0-9a-f]{16}\b",
        r"(containerd://)[0-9a-f]{64}",
    ];
    Regex::new(&patterns.join("|")).unwrap()
});

pub(crate) fn exchange(command: &str, outcome: &Outcome) -> String {
    let mut text = format!("$ {}\n", command.replace('\n', "\n> "));
    for (stream, piece) in outcome.in_order() {
        for line in piece.lines() {
            writeln!(text, "{}{line}", if stream == Stream::Stderr { "! " } else { "" }).unwrap();
        }
    }
    for hint in &outcome.hints {
        match hint {
            Hint::Manifest { file, problem } => {
                writeln!(text, "? Manifest({file:?}, line {})", problem.span.line)
            }
            Hint::Field(problem) => match &problem.kind {
                ProblemKind::Fault { fault, suggestion, .. } => {
                    writeln!(text, "? Field({}, {suggestion:?})", fault.path)
                }
                other => writeln!(text, "? Field({other:?})"),
            },
            Hint::Note(note) => writeln!(text, "? Note({:?})", note.what),
            _ => writeln!(text, "? {hint:?}"),
        }
        .unwrap();
    }
    if outcome.status != 0 {
        writeln!(text, "[{}]", outcome.status).unwrap();
    }
    SERIALS.replace_all(&text, "$1$2$3$4#").into_owned()
}

fn check(name: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/terminal/transcripts/{name}.txt"));
    let mut commands: Vec<String> = Vec::new();
    for line in fs::read_to_string(&path).unwrap().lines() {
        match (line.strip_prefix("$ "), line.strip_prefix("> ")) {
            (Some(command), _) => commands.push(command.into()),
            (_, Some(more)) => commands.last_mut().unwrap().extend(["\n", more]),
            _ => {}
        }
    }
    let mut shell = crate::shell();
    let session: String =
        commands.iter().map(|command| exchange(command, &block_on(shell.run(command)))).collect();
    expect_file![path].assert_eq(&session);
}

#[test]
fn shell_syntax() {
    check("shell");
}

#[test]
fn programs() {
    check("programs");
}

#[test]
fn mistakes_get_hints() {
    check("hints");
}

#[test]
fn queries_that_are_refused_show_what_works() {
    check("queries");
}

#[test]
fn waiting() {
    check("waiting");
}

#[test]
fn generated_objects() {
    check("generators");
}

#[test]
fn describing() {
    check("describe");
}

#[test]
fn help_and_explain() {
    check("help");
}

#[test]
fn the_scheduler_is_started_with_profiles() {
    check("scheduler");
}
