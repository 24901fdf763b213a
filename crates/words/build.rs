//! Lists the folders of `catalogs/` with their files, so that adding a catalog or a language touches no Rust.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // The page fetches its catalog, so a new message doesn't compile the engine again.
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rerun-if-changed=build.rs");
        return Ok(());
    }
    println!("cargo::rerun-if-changed=catalogs");
    let mut files = Vec::new();
    for folder in listed(Path::new("catalogs"))?.iter().filter(|path| path.is_dir()) {
        for file in listed(folder)?.iter().filter(|file| file.extension().is_some_and(|it| it == "ftl")) {
            files.push((folder.file_name().unwrap_or_default().to_owned(), fs::read_to_string(file)?));
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join("catalogs.rs"), format!("{files:?}"))
}

fn listed(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
