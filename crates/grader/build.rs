//! Joins the files of the built-in course into the one text that a native program embeds.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // The page fetches its chapters, so a new lesson doesn't compile the engine again.
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rerun-if-changed=build.rs");
        return Ok(());
    }
    let course = Path::new("../../course");
    println!("cargo::rerun-if-changed={}", course.display());
    let exercises = fs::read_dir(course.join("exercises"))?.map(|entry| Ok(entry?.path()));
    let mut files = exercises.collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "yaml"));
    files.sort();
    files.insert(0, course.join("course.yaml"));
    let texts = files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("course.yaml"), texts.join("\n---\n"))
}
