//! `cargo xtask bench`: builds for release, then lets `bench/` measure.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::site::{self, Profile};
use crate::{announce, browsers};

pub(crate) fn run(sh: &Shell, parts: &[String]) -> Result<()> {
    site::build(sh, Profile::Release, None)?;
    browsers::chromium(sh)?;
    announce("Compiling the program");
    cmd!(sh, "cargo build --release -p podplace").run()?;
    let program = site::target_folder(sh).join("release/podplace");
    Ok(cmd!(sh, "node --import tsx bench/main.ts --program {program} {parts...}").quiet().run()?)
}
