//! Export and import of everything that is kept.

use scenario::stored::Backup;

use super::{Place, drafts, passes};
use crate::browser::storage::Refused;

pub(crate) fn collect() -> Backup {
    let mut backup = Backup::default();
    for (place, pass) in passes::all() {
        backup.courses.entry(place.scope).or_default().passed.extend(pass.map(|pass| (place.name, pass)));
    }
    for (place, draft) in drafts::all() {
        backup.courses.entry(place.scope).or_default().drafts.entry(place.name).or_default().push(draft);
    }
    backup
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Restored {
    pub passes: usize,
    pub drafts: usize,
    pub refused: Option<Refused>,
}

/// Adds to what is kept, and replaces nothing.
pub(crate) fn restore(backup: Backup) -> Restored {
    let mut restored = Restored::default();
    for (scope, work) in backup.courses {
        for (name, pass) in work.passed {
            restored.passes += 1;
            restored.refused = passes::record(&Place::new(&scope, &name), pass).err().or(restored.refused);
        }
        for (name, versions) in work.drafts {
            for draft in versions {
                restored.drafts += 1;
                restored.refused = drafts::add(&Place::new(&scope, &name), draft).err().or(restored.refused);
            }
        }
    }
    restored
}
