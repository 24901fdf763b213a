//! A course's texts are Markdown. Views hand them on as they are, except where only words will do.

use grader::TERM_SCHEME;
use pulldown_cmark::{Event, Options, Parser, Tag};

pub fn markdown_events(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES)
}

/// The id of the glossary's term, if that is where a link leads.
pub fn term_at(address: &str) -> Option<&str> {
    address.strip_prefix(TERM_SCHEME)
}

pub(crate) fn linked_terms(text: &str) -> impl Iterator<Item = String> {
    markdown_events(text).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. }) => term_at(&dest_url).map(String::from),
        _ => None,
    })
}

/// The words alone, for a window's title or a message to another page.
pub(crate) fn plain(text: &str) -> String {
    let words = markdown_events(text).filter_map(|event| match event {
        Event::Text(part) | Event::Code(part) | Event::Html(part) | Event::InlineHtml(part) => Some(part),
        Event::Start(_) | Event::End(_) => None,
        _ => Some(" ".into()),
    });
    words.fold(String::new(), |text, part| text + &part)
}
