//! The words by which a search finds an exercise.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Parser};

use crate::Exercise;

impl Exercise {
    /// The words of its solution, of its starter, and of the code inside its lesson's sentences.
    pub(crate) fn keywords(&self) -> Vec<String> {
        let code = self.lesson.translations().flat_map(Parser::new).filter_map(|event| match event {
            Event::Code(code) => Some(code.into_string()),
            _ => None,
        });
        let texts: Vec<_> = code.chain([self.solution.clone(), self.starter()]).collect();
        let words =
            texts.iter().flat_map(|text| text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-'));
        let words =
            words.map(|word| word.trim_matches('-')).filter(|word| word.starts_with(char::is_alphabetic));
        BTreeSet::from_iter(words).into_iter().map(String::from).collect()
    }
}
