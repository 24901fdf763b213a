//! Builds `dist/`: compiles the engine, has `podplace-content` cut up the catalogs and the course, and has `web/build`
//! assemble the site.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::{announce, engine, side_by_side, tools};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Profile {
    Dev,
    Release,
}

impl Profile {
    pub(crate) fn new(dev: bool) -> Self {
        if dev { Self::Dev } else { Self::Release }
    }
}

pub(crate) fn build(sh: &Shell, profile: Profile, course: Option<&Path>) -> Result<()> {
    let course = course.map(|path| bundle_course(sh, path)).transpose()?;
    build_with_tool(sh, profile, course, "dev")
}

/// It cuts up the content with the tool that the Rust tests have compiled.
pub(crate) fn build_beside_tests(sh: &Shell, profile: Profile) -> Result<()> {
    build_with_tool(sh, profile, None, "test")
}

/// `tool_profile` is the Cargo profile of `podplace-content`.
fn build_with_tool(sh: &Shell, profile: Profile, course: Option<&str>, tool_profile: &str) -> Result<()> {
    tools::node_modules(sh)?;
    // Link-time optimisation and wasm-opt use one core.
    side_by_side(sh, |sh| engine::compile(sh, profile), |sh| cut_content(sh, course, tool_profile))?;
    assemble(sh, None)
}

/// The least that a browser needs, for the quickest look at a change.
pub(crate) fn build_page(sh: &Shell, with_engine: bool) -> Result<()> {
    if with_engine {
        engine::compile(sh, Profile::Dev)?;
    }
    ensure!(engine::is_compiled(sh), "no engine has been compiled; leave out --no-wasm once");
    cut_content(sh, None, "dev")?;
    assemble(sh, Some("--page-only"))
}

pub(crate) fn serve(sh: &Shell, port: Option<u16>) -> Result<()> {
    let port = port.map(|port| format!("--port={port}"));
    Ok(cmd!(sh, "node --import tsx web/build/serve.ts {port...}").quiet().run()?)
}

/// Proves the course, and returns the one file that it has been joined into.
fn bundle_course(sh: &Shell, course: &Path) -> Result<&'static str> {
    const BUNDLE: &str = "target/course.yaml";
    // The shell works in the workspace's root, but the path is relative to where the user stands.
    let course = path::absolute(course)?;
    ensure!(course.exists(), "there is no course at {}", course.display());
    announce("Checking the course");
    let podplace =
        |arguments: &[&str]| cmd!(sh, "cargo run --quiet -p podplace -- {arguments...} {course}").quiet();
    podplace(&["check"]).run().context("the course did not pass its check, so nothing was built")?;
    sh.write_file(BUNDLE, podplace(&["bundle"]).output()?.stdout)?;
    Ok(BUNDLE)
}

fn cut_content(sh: &Shell, course: Option<&str>, profile: &str) -> Result<()> {
    announce("Cutting the catalogs and the course into pieces");
    // With a test named, Cargo picks the features that `cargo test --workspace` does, and compiles no library twice.
    cmd!(sh, "cargo build --quiet --profile {profile} --workspace --bin podplace-content --test tool")
        .quiet()
        .run()?;
    let tool = target_folder(sh).join("debug/podplace-content");
    let content = cmd!(sh, "{tool} crates/words/catalogs {course...}").read()?;
    Ok(sh.write_file("target/content.json", content)?)
}

fn assemble(sh: &Shell, option: Option<&str>) -> Result<()> {
    tools::node_modules(sh)?;
    announce("Assembling dist/");
    Ok(cmd!(sh, "node --import tsx web/build/main.ts {option...}").quiet().run()?)
}

pub(crate) fn target_folder(sh: &Shell) -> PathBuf {
    sh.current_dir().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}
