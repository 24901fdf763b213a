//! The checklist of exercises that a link, an embed or a SCORM package is to hold.

use grader::Chapter;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::language::use_words;
use crate::library::ids;
use crate::markdown::Markdown;
use crate::site::use_setting;

#[derive(Properties, PartialEq)]
pub(super) struct ChooserProps {
    pub chosen: Vec<String>,
    /// Gives the new choice in the course's order.
    pub on_change: Callback<Vec<String>>,
}

#[component]
pub(super) fn Chooser(ChooserProps { chosen, on_change }: &ChooserProps) -> Html {
    let (words, setting) = (use_words(), use_setting());
    let chapters = &setting.library.course.chapters;
    let all: Vec<_> = chapters.iter().flat_map(ids).collect();
    let tick = |group: Vec<String>, title: &str| {
        let checked = group.iter().all(|id| chosen.contains(id));
        let (all, chosen) = (all.clone(), chosen.clone());
        let onchange = on_change.reform(move |event: Event| {
            let on = event.target_unchecked_into::<HtmlInputElement>().checked();
            all.iter()
                .filter(|id| if group.contains(id) { on } else { chosen.contains(id) })
                .cloned()
                .collect()
        });
        html! {
            <label>
                <input type="checkbox" {checked} {onchange} />
                <span><Markdown inline=true text={title.to_owned()} /></span>
            </label>
        }
    };
    let tag = words.language().tag();
    let group = |chapter: &Chapter| {
        html! {
            <fieldset>
                <legend>{ tick(ids(chapter), chapter.title.get(tag)) }</legend>
                for exercise in &chapter.exercises {
                    { tick(vec![exercise.id.clone()], exercise.title.get(tag)) }
                }
            </fieldset>
        }
    };
    html! {
        <details class="chooser">
            <summary>{ words.say_with("site-share-chosen", &[("count", chosen.len().into())]) }</summary>
            <div class="chooser-list">
                { tick(all.clone(), &words.say("site-share-all")) }
                { chapters.iter().map(group).collect::<Html>() }
            </div>
        </details>
    }
}
