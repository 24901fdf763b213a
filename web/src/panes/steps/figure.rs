//! A lesson's text and its figures. A figure rests at its last frame, and can be stepped through from its first.

use std::rc::Rc;

use workbench::view::{FigureView, LessonPartView};
use yew::prelude::*;

use super::frame::picture;
use crate::controls::{optional, prose, sentence};
use crate::icon::Icon;
use crate::language::use_words;
use crate::markdown::Markdown;
use crate::panes::map::{Cards, Clicks, use_gliding};

pub(crate) fn lesson_parts(parts: &[LessonPartView]) -> Html {
    let part = |part: &LessonPartView| match part {
        LessonPartView::Prose(text) => html!(<Markdown text={text.clone()}/>),
        LessonPartView::Figure(figure) => html!(<Figure {figure}/>),
        LessonPartView::Fault(why) => html!(<p class="notice bad">{ sentence(why) }</p>),
    };
    parts.iter().map(part).collect()
}

#[derive(Properties, PartialEq)]
struct FigureProps {
    figure: Rc<FigureView>,
}

#[component]
fn Figure(FigureProps { figure }: &FigureProps) -> Html {
    let (words, drawing, stepped) = (use_words(), use_gliding(), use_state(|| None::<usize>));
    let last = figure.frames.len().saturating_sub(1);
    let at = stepped.unwrap_or(last).min(last);
    let Some(frame) = figure.frames.get(at) else { return Html::default() };
    let cards = Cards { words: &words, clicks: Clicks::Nothing };
    let go = |to: usize| {
        let stepped = stepped.setter();
        Callback::from(move |_| stepped.set(Some(to)))
    };
    let (forward, next) = match *stepped {
        None => (words.say("steps-figure-start"), 0),
        Some(_) if at == last => (words.say("steps-start-over"), 0),
        Some(_) => (words.say("steps-forward"), at + 1),
    };
    let position =
        || words.say_with("steps-position", &[("number", (at + 1).into()), ("count", (last + 1).into())]);
    let back = stepped.map(|_| html! {
        <button class="button quiet small square" aria-label={words.say("steps-back")} aria-disabled={(at == 0).to_string()}
            onclick={go(at.saturating_sub(1))}>{ Icon::ChevronLeft.html() }</button>
    });
    html! {
        <figure class="figure">
            <div class="figure-head">
                <span>{ stepped.map_or_else(|| words.say("steps-figure"), |_| position()) }</span>
                { optional(back) }
                if last > 0 {
                    <button class="button quiet small step-forward" onclick={go(next)}>{ forward }{ Icon::ChevronRight.html() }</button>
                }
            </div>
            if let Some(before) = figure.before.filter(|_| stepped.is_none()).and_then(|at| figure.frames.get(at)) {
                <div class="figure-before">{ picture(cards, before, false) }<p>{ prose(&before.sentence.text) }</p></div>
            }
            <div ref={drawing}>{ picture(cards, frame, false) }</div>
            <figcaption aria-live={stepped.map(|_| "polite")}>{ sentence(&frame.sentence) }</figcaption>
        </figure>
    }
}
