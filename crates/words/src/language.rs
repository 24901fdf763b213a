//! A language that Podplace speaks, and how a browser's or a user's tag picks one.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Language {
    pub(crate) tag: String,
    pub(crate) name: String,
    /// The tags that ask for it, its own first.
    pub(crate) tags: Vec<String>,
}

impl Language {
    /// The one that stands in for whatever another lacks.
    pub const ENGLISH: &str = "en";

    /// Reads a BCP 47 tag (`zh-TW`) or a POSIX locale (`zh_TW.UTF-8`), and shortens it until a language answers to it.
    /// Failing that, any form of the same language will do. `web/js/host/language.ts` does the same.
    pub fn find<'a>(among: &'a [Self], wanted: &str) -> Option<&'a Self> {
        let parts: Vec<_> = wanted.split(['-', '_', '.']).collect();
        let answers_to = |tag: &str| {
            among.iter().find(|language| language.tags.iter().any(|own| own.eq_ignore_ascii_case(tag)))
        };
        let is_akin =
            |it: &&Self| it.tag.split('-').next().is_some_and(|own| own.eq_ignore_ascii_case(parts[0]));
        let closest = (1..=parts.len()).rev().find_map(|kept| answers_to(&parts[..kept].join("-")));
        closest.or_else(|| among.iter().find(is_akin))
    }

    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// The language's name for itself.
    pub fn name(&self) -> &str {
        &self.name
    }
}
