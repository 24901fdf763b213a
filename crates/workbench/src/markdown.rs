//! A course's texts are Markdown. Views hand them on as they are, except where only words will do.

use pulldown_cmark::{Event, Options, Parser};

pub fn markdown_events(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES)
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
