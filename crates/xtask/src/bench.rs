//! `cargo xtask bench`: builds for release, then lets `bench/` measure.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::site::{self, Profile};
use crate::{announce, browsers, tools};

const PARTS_WITH_NO_PAGE: [&str; 2] = ["race", "scaling"];

pub(crate) fn run(sh: &Shell, parts: &[String]) -> Result<()> {
    if parts.is_empty() || parts.iter().any(|part| !PARTS_WITH_NO_PAGE.contains(&part.as_str())) {
        site::build(sh, Profile::Release, None)?;
        browsers::chromium(sh)?;
    } else {
        tools::node_modules(sh)?;
    }
    announce("Compiling the program");
    cmd!(sh, "cargo build --release -p podplace").run()?;
    let program = site::target_folder(sh).join("release/podplace");
    Ok(cmd!(sh, "node --import tsx bench/main.ts --program {program} {parts...}").quiet().run()?)
}
