//! The `podplace` program: its command line and exit codes. `docs/cli.md` is its manual.

// All output goes through `printable`.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod course;
mod explain;
mod grade;
mod input;
mod printable;
mod report;
mod run;
mod sources;
mod what_if;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use words::{Catalog, Language, Words};

use printable::{Printable, warn};
use report::{Format, Report};

/// Documents are many small maps and strings, and the system's allocator would take a fifth of the time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Where does this pod land, and why? The answer is the one that Kubernetes 1.34 gives.
#[derive(Parser)]
#[command(
    version,
    after_help = "A file may be `-`, for standard input.\n\
    Exit status: 0 fine; 1 an answer, check or command failed, or a workload does not survive; 2 unusable input."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[arg(short, long, global = true, value_enum, default_value_t)]
    /// Text for people, or JSON for programs
    output: Format,
    /// A language tag, such as en, zh-Hans or zh-Hant
    #[arg(long, global = true, default_value = "en", value_parser = language)]
    lang: Language,
}

#[derive(Subcommand)]
enum Command {
    /// Report why pods are Pending, and say where each other pod without a node lands
    Explain {
        /// Manifests, a dump, the output of `kubectl describe`, a table of nodes, or a scheduler's message
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Ask "why not on this node?"
        #[arg(long)]
        node: Option<String>,
        /// Exit with 1 if a pod has no node, or the input reports it as unschedulable
        #[arg(long)]
        fail_on_pending: bool,
    },
    /// Lose or drain nodes, and say what becomes of each workload that has a pod on them
    Whatif(what_if::Question),
    /// Play a kubectl script, going on after a failed command
    #[command(override_usage = "podplace run [OPTIONS] [--cluster <FILE>...] <SCRIPT>")]
    Run {
        /// Start from the cluster in these files, and not from one with no nodes
        #[arg(long, num_args = 1.., value_name = "FILE")]
        cluster: Vec<PathBuf>,
        #[arg(required_unless_present = "cluster")]
        script: Option<PathBuf>,
    },
    /// Grade an answer: a manifest, a kubectl script or node names, by the exercise's kind
    Grade {
        exercise: String,
        file: PathBuf,
        /// A course's file or folder, in place of the built-in course
        #[arg(long)]
        course: Option<PathBuf>,
    },
    /// Prove a course: starters and mistakes fail, right answers pass, and no text is missing
    Check { path: PathBuf },
    /// Print a course's folder as one file, for the page to load
    Bundle { path: PathBuf },
}

fn language(tag: &str) -> Result<Language, String> {
    let all: Vec<_> = Catalog::builtin().iter().map(|catalog| catalog.language.clone()).collect();
    let tags: Vec<_> = all.iter().map(Language::tag).collect();
    Language::find(&all, tag).cloned().ok_or_else(|| format!("Podplace speaks {}", tags.join(", ")))
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let language = arguments.lang.clone();
    match execute(arguments) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        // The reader has seen enough, as with `| head`.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &io::Error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) if error.is::<manifest::NotText>() => {
            warn(format_args!("{error}: {}", Words::builtin(language.tag()).say("import-not-text")));
            ExitCode::from(2)
        }
        Err(error) => {
            warn(format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

/// Whether all went well. An error is unusable input.
fn execute(arguments: Arguments) -> Result<bool> {
    let out = Printable(BufWriter::new(io::stdout().lock()));
    let mut report = Report { format: arguments.output, words: Words::builtin(arguments.lang.tag()), out };
    let fine = match arguments.command {
        Command::Explain { files, node, fail_on_pending } => {
            explain::explain(&files, node.as_deref(), &mut report)? || !fail_on_pending
        }
        Command::Whatif(question) => what_if::what_if(&question, &mut report)?,
        Command::Run { cluster, script } => run::run(cluster, script, &mut report)?,
        Command::Grade { exercise, file, course } => {
            grade::grade(&exercise, &file, course.as_deref(), &mut report)?
        }
        Command::Check { path } => course::check(&path, &mut report)?,
        Command::Bundle { path } => course::bundle(&path, &mut report)?,
    };
    report.out.flush()?;
    Ok(fine)
}
