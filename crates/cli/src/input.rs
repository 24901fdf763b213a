//! Reading a file, or standard input, as text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use manifest::limits;

pub(crate) fn read(path: &Path) -> Result<String> {
    read_within_limit(path).with_context(|| format!("{}: error", name(path)))
}

/// What messages call the file.
pub(crate) fn name(path: &Path) -> String {
    if path == "-" { "STDIN".into() } else { path.display().to_string() }
}

fn read_within_limit(path: &Path) -> Result<String> {
    let source: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= limits::FILE_BYTES, "the file is larger than {} MiB", limits::FILE_BYTES >> 20);
    Ok(manifest::decode(&bytes)?)
}
