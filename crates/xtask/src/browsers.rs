//! Finds or installs the browsers that the tests drive. `web/build/browsers.ts` starts them.

use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::announce;
use crate::tools::{self, NPX};

pub(crate) fn chromium(sh: &Shell) -> Result<()> {
    if is_present(sh, "CHROMIUM", &["chromium", "chromium-browser", "google-chrome"]) {
        return Ok(());
    }
    announce("Installing Chromium");
    if can_use_debian_packages(sh) {
        return install_debian_packages(sh, &["chromium", "fonts-noto-cjk"]);
    }
    cmd!(sh, "{NPX} playwright install chromium")
        .run()
        .context("install Chromium, or set CHROMIUM to its path")
}

/// It only saves time, so it is not asked for where it is hard to get.
pub(crate) fn headless_shell(sh: &Shell) -> Result<()> {
    const SHELL: &str = "chromium-headless-shell";
    if is_present(sh, "CHROMIUM", &[SHELL]) || !can_use_debian_packages(sh) {
        return Ok(());
    }
    announce("Installing Chromium's headless shell");
    install_debian_packages(sh, &[SHELL])
}

pub(crate) fn firefox(sh: &Shell) -> Result<()> {
    if is_present(sh, "FIREFOX", &["firefox-esr", "firefox"]) {
        return Ok(());
    }
    announce("Installing Firefox");
    if can_use_debian_packages(sh) {
        return install_debian_packages(sh, &["firefox-esr"]);
    }
    let (folder, format) = (tools::cache(sh)?.join("browsers"), "{{path}}");
    let path = cmd!(sh, "{NPX} @puppeteer/browsers install firefox@stable --path {folder} --format {format}")
        .read()
        .context("install Firefox, or set FIREFOX to its path")?;
    sh.set_var("FIREFOX", path);
    Ok(())
}

fn is_present(sh: &Shell, variable: &str, names: &[&str]) -> bool {
    sh.var_os(variable).is_some() || names.iter().any(|name| tools::version(sh, Path::new(name)).is_some())
}

/// Root on Debian, as in a container. Ubuntu's browser packages are snaps, which a container can't run.
fn can_use_debian_packages(sh: &Shell) -> bool {
    sh.read_file("/etc/os-release").is_ok_and(|release| release.lines().any(|line| line == "ID=debian"))
        && cmd!(sh, "id -u").read().is_ok_and(|id| id == "0")
}

fn install_debian_packages(sh: &Shell, packages: &[&str]) -> Result<()> {
    let _silent = sh.push_env("DEBIAN_FRONTEND", "noninteractive");
    cmd!(sh, "apt-get update -qq").run()?;
    Ok(cmd!(sh, "apt-get install -qq --no-install-recommends {packages...}").run()?)
}
