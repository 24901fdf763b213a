//! Compiles `web/` to `target/engine/`: Cargo links one WebAssembly file, `web/splitter` splits it and writes the glue,
//! wasm-opt shrinks each part, and xz compresses it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use liblzma::encode_all;
use xshell::{Shell, cmd};

use crate::site::{Profile, target_folder};
use crate::tools::{NPX, WASM_TARGET};
use crate::{announce, tools};

const FOLDER: &str = "target/engine";
const MAIN: &str = "target/engine/engine_bg.wasm";

/// Ordering functions by name puts the copies of a generic side by side, which compresses better. Levels above 1 take
/// twice as long, and the download is no smaller.
const WASM_OPT: [&str; 5] = [
    "-O1",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--strip-producers",
    "--reorder-functions-by-name",
];

pub(crate) fn compile(sh: &Shell, profile: Profile) -> Result<()> {
    let splitter = tools::splitter(sh)?;
    let linked = link(sh, profile)?;
    announce("Splitting it into modules");
    sh.remove_path(FOLDER)?;
    cmd!(sh, "{splitter} {linked} {FOLDER}").quiet().run()?;
    tools::node_modules(sh)?;
    announce("Shrinking the modules");
    for file in sh.read_dir(Path::new(FOLDER).join("parts"))?.into_iter().chain([MAIN.into()]) {
        if profile == Profile::Release {
            cmd!(sh, "{NPX} wasm-opt {WASM_OPT...} {file} --output {file}").quiet().run()?;
        }
        let packed = compress(&sh.read_binary_file(&file)?, profile)?;
        sh.write_file(file.with_extension("wasm.xz"), packed)?;
    }
    Ok(())
}

pub(crate) fn is_compiled(sh: &Shell) -> bool {
    sh.path_exists(MAIN)
}

fn link(sh: &Shell, profile: Profile) -> Result<PathBuf> {
    tools::wasm_target(sh)?;
    announce("Compiling the engine to WebAssembly");
    let (name, folder) = if profile == Profile::Release { ("wasm", "wasm") } else { ("dev", "debug") };
    let mut command =
        cmd!(sh, "cargo rustc -p podplace-web --bin podplace-web --target {WASM_TARGET} --profile {name}");
    if profile == Profile::Release {
        command = command.arg("--locked").env("CARGO_ENCODED_RUSTFLAGS", tools::flags_to_hide_paths(sh)?);
    }
    // The relocations tell the splitter what each function and each constant refers to.
    command.args(["--", "-Clink-arg=--emit-relocs"]).quiet().run()?;
    Ok(target_folder(sh).join(WASM_TARGET).join(folder).join("podplace-web.wasm"))
}

/// Level 6 looks back over 8 MB, which is all of a release's engine. Higher levels only ask the page for more memory.
fn compress(wasm: &[u8], profile: Profile) -> Result<Vec<u8>> {
    Ok(encode_all(wasm, if profile == Profile::Release { 6 } else { 0 })?)
}
