//! Holds Podplace against the recordings of real Kubernetes.
#![cfg(test)]

mod decisions;
mod normalise;
mod races;
mod scripts;
mod stand_in;

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// The recordings whose names end so.
fn recordings(ending: &str) -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/conformance");
    let files =
        walkdir::WalkDir::new(root).sort_by_file_name().into_iter().map(|file| file.unwrap().into_path());
    files.filter(|file| file.to_string_lossy().ends_with(ending)).collect()
}

fn podplace(verb: &str, file: &Path) -> Value {
    let done =
        Command::new(env!("CARGO_BIN_EXE_podplace")).args([verb, "-o", "json"]).arg(file).output().unwrap();
    serde_json::from_slice(&done.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&done.stderr)))
}

fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
