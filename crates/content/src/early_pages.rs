//! Each exercise as a first visit sees it, in HTML.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use futures_lite::future::block_on;
use serde_json::{Value, json};
use words::Language;
use workbench::{App, Arrival, Content, Effect, Intent, Launch, Pace, Records, Route};

/// The pages of these exercises in one language, by id. `pieces` are the texts that a page may fetch, by name.
pub(crate) fn in_language(
    tag: &str,
    languages: &[Language],
    pieces: &BTreeMap<String, String>,
    exercises: &[String],
) -> Result<Value> {
    let content =
        Content::new(languages.to_vec(), &pieces[tag]).context("the engine can't read its own piece")?;
    let pages = |id: &String| {
        let draw =
            |is_embed| block_on(podplace_web::early_pages(first_visit(id, is_embed, &content, pieces)));
        let embedded = draw(true).into_iter().map(|(shape, html)| (format!("{shape} embed"), html));
        let alone = draw(false).into_iter().map(|(shape, html)| (shape.to_owned(), html));
        (id.clone(), sharing_parts(alone.chain(embedded)))
    };
    Ok(exercises.iter().map(pages).collect())
}

/// Once all that the exercise shows has been worked out.
fn first_visit(exercise: &str, is_embed: bool, content: &Content, pieces: &BTreeMap<String, String>) -> App {
    let arrival = Arrival {
        launch: Launch::new(String::new(), &|name| (is_embed && name == "embed").then(String::new), ""),
        route: Route::Exercise(exercise.into()),
        database: Some(Records::new()),
        local: Some(Records::new()),
        ..Arrival::default()
    };
    let mut app = App::new(arrival, content.clone(), 0);
    // The page goes on to ask for the next chapter, which shows nowhere.
    for effect in app.take_effects() {
        if let Effect::FetchContent(name) = effect {
            let text = pieces.get(&name).map(|text| text.as_str().into());
            app.handle(Intent::ContentFetched(name, text), 0);
        }
    }
    while app.is_at_work() {
        app.work(Pace { clock: &|| 0, slice_ms: 1 });
    }
    app
}

/// The pages of an exercise differ in little but their frame, so each pane is stored once. This is `EarlyPages` in
/// `web/js/host/early-page.ts`.
fn sharing_parts(pages: impl Iterator<Item = (String, String)>) -> Value {
    let (mut parts, mut numbered) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for (name, html) in pages {
        let marks = ["<section", "<div class=\"prose", "<figure", "<div class=\"hints", "</section>"];
        let mut cuts =
            Vec::from_iter(marks.iter().flat_map(|mark| html.match_indices(mark)).map(|(at, _)| at));
        cuts.extend([0, html.len()]);
        cuts.sort();
        for part in cuts.windows(2).map(|cut| &html[cut[0]..cut[1]]) {
            let number = parts.iter().position(|known| known == part).unwrap_or(parts.len());
            parts.extend((number == parts.len()).then(|| part.to_owned()));
            numbered.entry(name.clone()).or_default().push(number);
        }
    }
    json!({"parts": parts, "pages": numbered})
}
