//! `cargo xtask test`: every check that a change has to pass, the quickest first.

use std::collections::BTreeSet;
use std::path::Path;
use std::str::FromStr;
use std::time::Instant;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::site::{self, Profile};
use crate::tools::{self, NPX, WASM_TARGET};
use crate::{announce, browsers, downloads, side_by_side};

#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(unreachable_pub, reason = "a public type of `flags` holds it")]
pub enum Stage {
    Lint,
    Rust,
    Browser,
}

impl FromStr for Stage {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "lint" => Ok(Self::Lint),
            "rust" => Ok(Self::Rust),
            "browser" => Ok(Self::Browser),
            _ => Err(format!("`{name}` is not a stage; the stages are lint, rust and browser")),
        }
    }
}

pub(crate) fn run(sh: &Shell, stages: &[Stage], profile: Profile) -> Result<()> {
    let stages = if stages.is_empty() { &[Stage::Lint, Stage::Rust, Stage::Browser] } else { stages };
    let run_stage = |stage, check: &dyn Fn() -> Result<()>| {
        if stages.contains(&stage) {
            let start = Instant::now();
            check()?;
            announce(&format!("{stage:?} passed in {} s", start.elapsed().as_secs()));
        }
        anyhow::Ok(())
    };

    run_stage(Stage::Lint, &|| {
        [lint_scripts, lint_rust, lint_splitter, lint_fuzz_targets].iter().try_for_each(|lint| lint(sh))
    })?;
    // Link-time optimisation and wasm-opt use one core, so the site is built beside the Rust tests.
    let build =
        |sh: &Shell| if stages.contains(&Stage::Browser) { build_downloads(sh, profile) } else { Ok(()) };
    side_by_side(sh, build, |sh| run_stage(Stage::Rust, &|| test_rust(sh)))?;
    run_stage(Stage::Browser, &|| test_in_browsers(sh))
}

/// The program is left unoptimised, which saves minutes and packs in the same way.
fn build_downloads(sh: &Shell, profile: Profile) -> Result<()> {
    site::build_beside_tests(sh, profile)?;
    downloads::pack_site(sh)?;
    downloads::pack_program(sh, Profile::Dev)
}

fn lint_scripts(sh: &Shell) -> Result<()> {
    tools::node_modules(sh)?;
    announce("Checking TypeScript");
    cmd!(sh, "{NPX} oxlint --deny-warnings").run()?;
    cmd!(sh, "{NPX} tsc").run()?;
    cmd!(sh, "{NPX} tsc --project web/js/worker").run()?;

    let python = tools::python(sh)?;
    announce("Checking Python");
    cmd!(sh, "{python} -m ruff check --no-cache").run()?;
    let listed = cmd!(sh, "git ls-files --cached --others --exclude-standard *.py").read()?;
    // A folder at a time, since each is a program of its own and their modules may share a name.
    let folders: BTreeSet<_> = listed.lines().filter_map(|file| Path::new(file).parent()).collect();
    let cache = site::target_folder(sh).join("mypy");
    for folder in folders {
        cmd!(sh, "{python} -m mypy --cache-dir {cache} ./{folder}").run()?;
    }
    Ok(())
}

fn lint_rust(sh: &Shell) -> Result<()> {
    tools::wasm_target(sh)?;
    announce("Checking Rust");
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    cmd!(sh, "cargo clippy --locked -p podplace-web --target {WASM_TARGET} --all-targets -- -D warnings")
        .run()?;
    Ok(())
}

fn lint_splitter(sh: &Shell) -> Result<()> {
    let target = site::target_folder(sh).join("splitter");
    let _inside = sh.push_dir(tools::SPLITTER);
    cmd!(sh, "cargo fmt --check").run()?;
    Ok(cmd!(sh, "cargo clippy --locked --target-dir {target} -- -D warnings").run()?)
}

/// They are a workspace of their own, which borrows this one's versions and compiled dependencies.
fn lint_fuzz_targets(sh: &Shell) -> Result<()> {
    let target = site::target_folder(sh);
    sh.copy_file("Cargo.lock", "fuzz/Cargo.lock")?;
    let _inside = sh.push_dir("fuzz");
    cmd!(sh, "cargo fmt --check").run()?;
    // Clippy links nothing, so naming any library spares the C++ build of libFuzzer.
    let _unlinked = sh.push_env("CUSTOM_LIBFUZZER_PATH", "./libfuzzer.a");
    Ok(cmd!(sh, "cargo clippy --target-dir {target} -- -D warnings").run()?)
}

fn test_rust(sh: &Shell) -> Result<()> {
    announce("Running the Rust tests");
    Ok(cmd!(sh, "cargo test --locked --workspace --no-fail-fast").run()?)
}

fn test_in_browsers(sh: &Shell) -> Result<()> {
    browsers::chromium(sh)?;
    browsers::headless_shell(sh)?;
    browsers::firefox(sh)?;
    sh.set_var("PYTHON", tools::python(sh)?);
    announce("Running the browser tests");
    Ok(cmd!(sh, "{NPX} playwright test --workers=2").run()?)
}
