//! Joins each language's catalogs into one text, so that adding a catalog touches no Rust.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=catalogs");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    for language in fs::read_dir("catalogs")? {
        let language = language?;
        fs::write(out.join(language.file_name()).with_extension("ftl"), joined(&language.path())?)?;
    }
    Ok(())
}

fn joined(folder: &Path) -> io::Result<String> {
    let mut files = fs::read_dir(folder)?.map(|file| Ok(file?.path())).collect::<io::Result<Vec<_>>>()?;
    files.sort();
    files.iter().map(|file| Ok(fs::read_to_string(file)? + "\n")).collect()
}
