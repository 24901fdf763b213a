//! An exercise of the open course, in its place among the others.

use words::Words;
use yew::prelude::*;

use super::exercise::ExercisePage;
use super::message::Message;
use crate::language::{Prose, use_words};
use crate::library::ids;
use crate::markdown::{Markdown, plain};
use crate::route::Route;
use crate::site::{Setting, use_setting};

/// A longer assignment shows its steps a chapter at a time.
const STEPS_SHOWN: usize = 10;

#[derive(Properties, PartialEq)]
pub(crate) struct LessonPageProps {
    pub id: String,
}

#[component]
pub(crate) fn LessonPage(LessonPageProps { id }: &LessonPageProps) -> Html {
    let (words, setting) = (use_words(), use_setting());
    let Setting { launch, library, progress, .. } = &*setting;
    let Some((chapter, exercise)) = library.exercise(id) else {
        let text = words.say_with("site-no-exercise", &[("id", id.into())]);
        return html!(<Message title={words.say("site-not-found")}><p><Prose {text} /></p></Message>);
    };
    // An embed of one exercise leads nowhere: the page around it says what comes next.
    let alone =
        launch.embed && (library.assigned.len() == 1 || library.is_whole && launch.opened_on_exercise);
    let position = library.assigned.iter().position(|assigned| assigned == id).filter(|_| !alone);
    let next = position.map(|position| match library.assigned.get(position + 1) {
        Some(next) => (Route::Exercise(next.clone()), words.say("site-next")),
        None => (Route::Course, words.say("site-finish")),
    });
    let trail = position.map(|position| {
        let mut group = library.assigned.clone();
        if library.is_whole || group.len() > STEPS_SHOWN {
            group.retain(|id| ids(chapter).contains(id));
        }
        html! {
            <nav class="trail" aria-label={words.say("site-exercises")}>
                <a class="trail-up" href={Route::Course.href()}>
                    <Markdown inline=true text={chapter.title.get(words.language().tag()).to_owned()} />
                </a>
                <span class="trail-count">{ format!("{} / {}", position + 1, library.assigned.len()) }</span>
                <div class="steps">
                    for step in &group {
                        { step_link(&words, &setting, step, step == id) }
                    }
                </div>
            </nav>
        }
    });
    let (recorder, passed) = (progress.clone(), id.clone());
    html! {
        <ExercisePage exercise={exercise.clone()} route={Route::Exercise(id.clone())} place={progress.place(id)}
            trail={trail.unwrap_or_default()} {next} passed_before={progress.has_passed(id)}
            on_pass={move |()| recorder.record(&passed)} />
    }
}

fn step_link(words: &Words, Setting { library, progress, .. }: &Setting, id: &str, current: bool) -> Html {
    let title = library.course.exercise(id).map(|exercise| plain(exercise.title.get(words.language().tag())));
    let (title, passed) = (title.unwrap_or_default(), progress.has_passed(id));
    let label = if passed { format!("{title} ({})", words.say("site-passed")) } else { title };
    html! {
        <a href={Route::Exercise(id.to_owned()).href()} aria-label={label.clone()} title={label}
            class={classes!(passed.then_some("passed"))} aria-current={current.then_some("step")} />
    }
}
