//! A lesson as static HTML, which the loader shows while the engine downloads. It is drawn at build time, by the
//! components that will take its place.

use std::rc::Rc;

use grader::{Chapter, Exercise};
use words::Words;
use workbench::view::{LessonPartView, lesson_parts};
use yew::LocalServerRenderer;
use yew::prelude::*;

use crate::header::brand;
use crate::markdown::inline;
use crate::panes::lesson_text;

pub async fn early_lesson(words: Rc<Words>, chapter: &Chapter, exercise: &Exercise) -> String {
    let tag = words.language().tag();
    let props = EarlyLessonProps {
        chapter: chapter.title.get(tag).into(),
        title: exercise.title.get(tag).into(),
        recap: exercise.recap.as_ref().map(|recap| recap.get(tag).into()),
        parts: lesson_parts(&exercise.lesson, &words).await,
        words,
    };
    LocalServerRenderer::<EarlyLesson>::with_props(props).hydratable(false).render().await
}

#[derive(Properties, PartialEq)]
struct EarlyLessonProps {
    words: Rc<Words>,
    chapter: String,
    title: String,
    recap: Option<String>,
    parts: Vec<LessonPartView>,
}

#[component]
fn EarlyLesson(EarlyLessonProps { words, chapter, title, recap, parts }: &EarlyLessonProps) -> Html {
    html! {
        <ContextProvider<Rc<Words>> context={words}>
            <div class="site-header">{ brand() }<h1 class="visually-hidden">{ inline(title) }</h1></div>
            <div class="embed-bar"><h1>{ inline(title) }</h1></div>
            <div class="workbench">
                <div class="side">
                    <div class="pane lesson">
                        <div class="lesson-body" tabindex="0">
                            <div>
                                <p class="trail">{ inline(chapter) }</p>
                                <p class="lesson-title" aria-hidden="true">{ inline(title) }</p>
                            </div>
                            { lesson_text(words, recap.as_deref(), parts) }
                        </div>
                    </div>
                </div>
                <div class="splash"><progress aria-label={words.say("site-loading")}/></div>
            </div>
        </ContextProvider<Rc<Words>>>
    }
}
