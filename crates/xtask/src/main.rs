//! The project's chores: `cargo xtask --help` lists them.

mod browsers;
mod checks;
mod site;
mod tools;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use xshell::Shell;

use flags::XtaskCmd;
use site::Profile;

#[allow(unreachable_pub, reason = "the macro makes its types public")]
mod flags {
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
            }
            /// Writes the static site, the single file and the SCORM package to dist/.
            cmd build {
                /// Compiles without optimising: much sooner built, larger and slower.
                optional --dev
            }
            /// Writes an unoptimised page to dist/, with no service worker and no packages.
            cmd dev {
                /// Keeps the last compiled engine, and bundles only the CSS and TypeScript again.
                optional --no-wasm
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
            site::build(sh, Profile::new(flags.dev))?;
            site::serve(sh, flags.port)
        }
        XtaskCmd::Build(flags) => site::build(sh, Profile::new(flags.dev)),
        XtaskCmd::Dev(flags) => site::build_page(sh, !flags.no_wasm),
        XtaskCmd::Test(flags) => checks::run(sh, &flags.stage, Profile::new(flags.dev)),
    }
}

/// Says what is about to happen.
fn announce(step: &str) {
    eprintln!("==> {step}");
}
