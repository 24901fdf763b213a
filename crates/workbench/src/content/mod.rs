//! The site's catalogs and its own course, as far as they have been fetched. What has arrived is kept.

mod pieces;

use std::collections::BTreeMap;
use std::sync::Arc;

use grader::Exercise;
pub use pieces::cut_into_pieces;
pub(crate) use pieces::{Translation, chapter_piece};
use words::Language;

use crate::Effect;

pub struct Content {
    /// All that the site has.
    pub(crate) languages: Vec<Language>,
    /// That of the language on screen.
    pub(crate) shown: Translation,
    /// By name, each that has been asked for.
    pieces: BTreeMap<String, Piece>,
}

enum Piece {
    Awaited,
    Failed,
    Translation(Translation),
    Chapter(Vec<Arc<Exercise>>),
}

impl Content {
    /// With the piece of the language to start in, since without one nothing can be said. `None` if it is damaged.
    pub fn new(languages: Vec<Language>, first: &str) -> Option<Self> {
        let shown = pieces::read_translation(first)?;
        let pieces = [(shown.words.language().tag().into(), Piece::Translation(shown.clone()))].into();
        Some(Self { languages, shown, pieces })
    }

    /// Unless it has been asked for already.
    pub(crate) fn ask_for(&mut self, name: String) -> Option<Effect> {
        (!self.pieces.contains_key(&name)).then(|| {
            self.pieces.insert(name.clone(), Piece::Awaited);
            Effect::FetchContent(name)
        })
    }

    pub(crate) fn take(&mut self, name: String, text: Option<&str>) {
        let piece = match pieces::is_a_chapter(&name) {
            true => text.and_then(pieces::read_chapter).map(Piece::Chapter),
            false => text.and_then(pieces::read_translation).map(Piece::Translation),
        };
        self.pieces.insert(name, piece.unwrap_or(Piece::Failed));
    }

    pub(crate) fn has_failed(&self, name: &str) -> bool {
        matches!(self.pieces.get(name), Some(Piece::Failed))
    }

    /// So that they can be asked for again.
    pub(crate) fn forget_failures(&mut self) {
        self.pieces.retain(|_, piece| !matches!(piece, Piece::Failed));
    }

    pub(crate) fn translation(&self, tag: &str) -> Option<&Translation> {
        if let Piece::Translation(translation) = self.pieces.get(tag)? { Some(translation) } else { None }
    }

    pub(crate) fn chapter(&self, name: &str) -> Option<&[Arc<Exercise>]> {
        if let Piece::Chapter(exercises) = self.pieces.get(name)? { Some(exercises) } else { None }
    }
}
