//! Everything that outlives a visit. Each format carries a version, and `tests/stored/fixtures/` holds a
//! sample of every version that has shipped. `docs/formats.md` describes them.

mod backup;
mod draft;
mod envelope;
mod link;
mod pass;
mod suspend;

pub use backup::{Backup, CourseWork};
pub use draft::Draft;
pub use link::{LINK_CHARS, LINK_INFLATED_BYTES, LinkError, TooLarge, link_budget, read_link, write_link};
pub use pass::Pass;
pub use suspend::{SUSPEND_CHARS, read_suspend_data, write_suspend_data};

/// Why stored data cannot be opened. Either way, it must be left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Corrupt,
    /// A later release wrote it.
    Newer,
}

/// Names a text by its content, for a course that has no address to be known by.
pub fn digest(text: &str) -> String {
    sha1_smol::Sha1::from(text).digest().to_string()
}

/// Checks the `VERSION.` that opens the formats which are not JSON, and returns what follows.
fn after_version(text: &str, known: u64) -> Result<&str, Unreadable> {
    let (version, rest) = text.split_once('.').ok_or(Unreadable::Corrupt)?;
    check_version(version.parse().map_err(|_| Unreadable::Corrupt)?, known)?;
    Ok(rest)
}

fn check_version(found: u64, known: u64) -> Result<(), Unreadable> {
    match found {
        0 => Err(Unreadable::Corrupt),
        _ if found > known => Err(Unreadable::Newer),
        _ => Ok(()),
    }
}
