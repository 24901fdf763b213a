//! Drills: the page that offers them, and one drill, which its address alone decides.

use std::sync::Arc;

use grader::{Difficulty, Drill, DrillKind, Topic};
use scenario::stored::Pass;
use words::Words;
use yew::prelude::*;

use super::exercise::ExercisePage;
use super::message::NotFound;
use crate::browser::storage::Storage;
use crate::kept::{self, Place, passes};
use crate::language::{Prose, use_words};
use crate::route::{Route, use_title};

const SCOPE: &str = "drills";
const DIFFICULTY_KEY: &str = "podplace:difficulty";
/// Short enough to read out to a class.
const SEEDS: f64 = 100_000.0;

fn name(Drill { topic, difficulty, kind, seed }: Drill) -> String {
    format!("{}/{}/{}/{seed}", topic.slug(), difficulty.slug(), kind.slug())
}

fn named(name: &str) -> Option<Drill> {
    let [topic, difficulty, kind, seed] = name.split('/').collect::<Vec<_>>()[..] else { return None };
    let (topic, difficulty) = (topic.parse().ok()?, difficulty.parse().ok()?);
    Some(Drill { topic, difficulty, kind: kind.parse().ok()?, seed: seed.parse().ok()? })
}

#[component]
pub(crate) fn DrillsPage() -> Html {
    let words = use_words();
    let stored = || Storage::Local.get(DIFFICULTY_KEY)?.parse().ok();
    let difficulty = use_state_eq(|| stored().unwrap_or(Difficulty::Easy));
    let seed = *use_memo((), |()| (js_sys::Math::random() * SEEDS) as u32);
    let passed = passes::read(SCOPE).ids;
    use_title(words.say("site-drills"));

    let level = |&option: &Difficulty| {
        let (pressed, difficulty) = ((option == *difficulty).to_string(), difficulty.setter());
        let onclick = move |_| {
            Storage::Local.set(DIFFICULTY_KEY, option.slug()).ok();
            difficulty.set(option);
        };
        html!(<button aria-pressed={pressed} {onclick}>{ words.difficulty(option) }</button>)
    };
    let card = |&topic: &Topic| {
        let solved =
            passed.iter().filter_map(|name| named(name)).filter(|drill| drill.topic == topic).count();
        topic_card(&words, Drill { topic, difficulty: *difficulty, kind: DrillKind::Predict, seed }, solved)
    };
    html! {
        <div class="sheet drills">
            <div class="sheet-head">
                <h1>{ words.say("site-drills") }</h1>
                <p class="prose">{ words.say("site-drills-text") }</p>
                <div class="segments" role="group" aria-label={words.say("site-drill-difficulty")}>
                    { Difficulty::ALL.iter().map(level).collect::<Html>() }
                </div>
            </div>
            <div class="topics">{ Topic::ALL.iter().map(card).collect::<Html>() }</div>
        </div>
    }
}

fn topic_card(words: &Words, drill: Drill, solved: usize) -> Html {
    let (topic, about) = (words.topic(drill.topic), words.say(&format!("site-topic-{}", drill.topic.slug())));
    let start = |&kind: &DrillKind| {
        let label = words.drill_kind(kind);
        let href = Route::Drill(name(Drill { kind, ..drill })).href();
        html!(<a class="button" {href} aria-label={format!("{label}: {topic}")}>{ label.clone() }</a>)
    };
    html! {
        <section class="card topic" data-topic={drill.topic.slug()}>
            <h2>{ &topic }</h2>
            <p class="muted"><Prose text={about} /></p>
            <div class="button-row">
                { DrillKind::ALL.iter().map(start).collect::<Html>() }
                if solved > 0 {
                    <span class="badge good">{ words.say_with("site-drill-solved", &[("count", solved.into())]) }</span>
                }
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct DrillPageProps {
    pub name: String,
}

#[component]
pub(crate) fn DrillPage(props: &DrillPageProps) -> Html {
    let words = use_words();
    let drill = named(&props.name);
    let exercise = use_memo(words.clone(), |words| drill.map(|drill| Arc::new(words.drill(drill))));
    let (Some(drill), Some(exercise)) = (drill, (*exercise).clone()) else { return html!(<NotFound />) };

    let trail = html! {
        <div class="trail">
            <a class="trail-up" href={Route::Drills.href()}>{ words.say("site-drills") }</a>
            <span class="trail-count">{ format!("{} · #{}", words.difficulty(drill.difficulty), drill.seed) }</span>
        </div>
    };
    // The next seed, so that a class which starts from one link stays together.
    let next = (
        Route::Drill(name(Drill { seed: drill.seed.wrapping_add(1), ..drill })),
        words.say("site-drill-next"),
    );
    let place = Place::new(SCOPE, &name(drill));
    let passed = place.clone();
    // If storage refuses the pass it refuses the draft too, and the desk says so.
    let on_pass = move |()| {
        passes::record(&passed, Pass { at: kept::now() }).ok();
    };
    html!(<ExercisePage {exercise} route={Route::Drill(name(drill))} {place} {trail} {next} passed_before=false {on_pass} />)
}
