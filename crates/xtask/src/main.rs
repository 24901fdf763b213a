//! The project's chores: `cargo xtask --help` lists them.

mod bench;
mod browsers;
mod checks;
mod downloads;
mod engine;
mod site;
mod tools;

use std::panic::resume_unwind;
use std::path::Path;
use std::process::ExitCode;
use std::thread;

use anyhow::{Context, Result};
use xshell::Shell;

use flags::XtaskCmd;
use site::Profile;

#[allow(unreachable_pub, reason = "the macro makes its types public")]
mod flags {
    use std::path::PathBuf;

    use crate::checks::Stage;

    xflags::xflags! {
        /// Sets up, builds, tests and measures Podplace. Each command installs the tools that it lacks.
        cmd xtask {
            /// Builds the site and serves it on this machine.
            cmd serve {
                /// The port to listen on: 8080 unless given, and any free one for 0.
                optional --port port: u16
                /// Compiles without optimising: much sooner built, larger and slower.
                optional --dev
                /// A course, as a file or a folder, to build in place of the built-in one.
                optional --course path: PathBuf
            }
            /// Writes the static site, the single file and the SCORM package to dist/.
            cmd build {
                /// Compiles without optimising: much sooner built, larger and slower.
                optional --dev
                /// A course, as a file or a folder, to build in place of the built-in one.
                optional --course path: PathBuf
            }
            /// Writes an unoptimised page to dist/, with no service worker and no packages.
            cmd dev {
                /// Keeps the last compiled engine, and makes only the CSS, the TypeScript and the content again.
                optional --no-wasm
            }
            /// Writes the files of a release to target/downloads/: the site in four forms, and the program for this platform.
            cmd downloads {
                /// Compiles without optimising: much sooner built, larger and slower.
                optional --dev
                /// Makes only the program's archive, which needs no Node.js.
                optional --program-only
            }
            /// Measures weight, speed and memory on release builds, and prints each figure beside its target.
            cmd bench {
                /// Runs only these: weight, typing, large, pauses, race, scaling, bombs.
                repeated part: String
            }
            /// Runs the linters, the type checkers, the Rust tests and the browser tests.
            cmd test {
                /// Runs only these: lint, rust, browser.
                repeated stage: Stage
                /// Runs the browser tests against an unoptimised build.
                optional --dev
            }
        }
    }
}

fn main() -> ExitCode {
    match run(flags::Xtask::from_env_or_exit().subcommand) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: XtaskCmd) -> Result<()> {
    let sh = &Shell::new()?;
    // Read now and not when compiling, since several checkouts may share one target folder.
    let package = sh.var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    sh.change_dir(Path::new(&package).ancestors().nth(2).context("xtask is not in the workspace")?);

    match command {
        XtaskCmd::Serve(flags) => {
            site::build(sh, Profile::new(flags.dev), flags.course.as_deref())?;
            site::serve(sh, flags.port)
        }
        XtaskCmd::Build(flags) => site::build(sh, Profile::new(flags.dev), flags.course.as_deref()),
        XtaskCmd::Dev(flags) => site::build_page(sh, !flags.no_wasm),
        XtaskCmd::Downloads(flags) => {
            if !flags.program_only {
                site::build(sh, Profile::new(flags.dev), None)?;
                downloads::pack_site(sh)?;
            }
            downloads::pack_program(sh, Profile::new(flags.dev))?;
            announce(&format!("The files are in {}/", downloads::FOLDER));
            Ok(())
        }
        XtaskCmd::Bench(flags) => bench::run(sh, &flags.part),
        XtaskCmd::Test(flags) => checks::run(sh, &flags.stage, Profile::new(flags.dev)),
    }
}

/// Does both chores at once, and waits for both.
fn side_by_side(
    sh: &Shell,
    one: impl FnOnce(&Shell) -> Result<()> + Send,
    other: impl FnOnce(&Shell) -> Result<()>,
) -> Result<()> {
    let own_shell = sh.clone();
    thread::scope(|scope| {
        let one = scope.spawn(move || one(&own_shell));
        other(sh).and(one.join().unwrap_or_else(|panic| resume_unwind(panic)))
    })
}

/// Says what is about to happen.
fn announce(step: &str) {
    eprintln!("==> {step}");
}
