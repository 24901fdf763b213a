//! The course overview: chapters, progress, and the ways to carry work in and out.

use grader::Chapter;
use words::Words;
use yew::prelude::*;

use super::exercise::kind_name;
use crate::browser::files::download_text;
use crate::icon::Icon;
use crate::inbox::Inbox;
use crate::incoming::FilePicker;
use crate::language::{Prose, use_words};
use crate::library::{Origin, ids};
use crate::markdown::{Markdown, plain};
use crate::route::{Route, use_title};
use crate::site::{Setting, use_setting};

#[derive(Properties, PartialEq)]
pub(crate) struct CoursePageProps {
    pub inbox: Inbox,
}

#[component]
pub(crate) fn CoursePage(CoursePageProps { inbox }: &CoursePageProps) -> Html {
    let (words, setting) = (use_words(), use_setting());
    let (course, tag) = (&setting.library.course, words.language().tag());
    let fixed = setting.launch.embed || setting.launch.scorm;
    use_title(plain(course.title.get(tag)));
    html! {
        <div class="sheet course">
            <div class="sheet-head">
                <h1><Markdown inline=true text={course.title.get(tag).to_owned()} /></h1>
                if let Some(summary) = &course.summary {
                    <Markdown text={summary.get(tag).to_owned()} />
                }
                { origin(&words, &setting, inbox, fixed) }
                { standing(&words, &setting) }
            </div>
            <div class="chapters">
                for (index, chapter) in course.chapters.iter().enumerate() {
                    { chapter_card(&words, &setting, index + 1, chapter) }
                }
            </div>
            if !fixed {
                { your_work(&words, inbox) }
            }
        </div>
    }
}

fn origin(words: &Words, setting: &Setting, inbox: &Inbox, fixed: bool) -> Html {
    let text = match &setting.library.origin {
        Origin::BuiltIn | Origin::Packaged(_) => return Html::default(),
        Origin::Address(address) => words.say_with("site-course-from", &[("address", address.into())]),
        Origin::Files(_) => words.say("site-course-from-file"),
    };
    html! {
        <div class="notice offer course-origin">
            <p><Prose {text} /></p>
            if !fixed {
                <button class="button small" data-action="close-course" onclick={inbox.on(|inbox, _| inbox.close_course())}>
                    { words.say("site-course-close") }
                </button>
            }
        </div>
    }
}

fn standing(words: &Words, Setting { library, progress, .. }: &Setting) -> Html {
    let (done, total) = (progress.count(&library.assigned), library.assigned.len());
    let text = words.say_with("site-passed-of", &[("done", done.into()), ("total", total.into())]);
    let next = progress.resume_at(library).map_or(Route::Course, Route::Exercise);
    let (route, label) = match done {
        0 => (next, words.say("site-start")),
        _ if done < total => (next, words.say("site-continue")),
        _ => (Route::Drills, words.say("site-on-to-drills")),
    };
    html! {
        <div class="standing">
            <a class="button primary" data-action="start" href={route.href()}>{ label }{ Icon::ChevronRight.html() }</a>
            <progress value={done.to_string()} max={total.to_string()} aria-label={text.clone()} />
            <span class="course-progress">{ text }</span>
            if !library.is_whole {
                <span class="badge">{ words.say("site-assignment") }</span>
            }
        </div>
    }
}

fn chapter_card(
    words: &Words,
    Setting { library, progress, .. }: &Setting,
    number: usize,
    chapter: &Chapter,
) -> Html {
    let tag = words.language().tag();
    let assigned: Vec<_> = ids(chapter).into_iter().filter(|id| library.assigned.contains(id)).collect();
    if assigned.is_empty() {
        return Html::default();
    }
    let done = progress.count(&assigned);
    html! {
        <section class="card chapter">
            <div class="chapter-head">
                <span class="chapter-number">{ number }</span>
                <h2><Markdown inline=true text={chapter.title.get(tag).to_owned()} /></h2>
                <span class={classes!("badge", (done == assigned.len()).then_some("good"))}>
                    { format!("{done} / {}", assigned.len()) }
                </span>
                if let Some(summary) = &chapter.summary {
                    <p class="muted"><Markdown inline=true text={summary.get(tag).to_owned()} /></p>
                }
            </div>
            <ol>
                for exercise in chapter.exercises.iter().filter(|exercise| assigned.contains(&exercise.id)) {
                    <li>
                        <a href={Route::Exercise(exercise.id.clone()).href()}>
                            { mark(words, progress.has_passed(&exercise.id)) }
                            <span><Markdown inline=true text={exercise.title.get(tag).to_owned()} /></span>
                            <span class="exercise-kind">{ kind_name(words, exercise.kind) }</span>
                        </a>
                    </li>
                }
            </ol>
        </section>
    }
}

fn mark(words: &Words, passed: bool) -> Html {
    if passed {
        let label = words.say("site-passed");
        html!(<span class="ring" data-state="met" role="img" aria-label={label}>{ Icon::Check.html() }</span>)
    } else {
        html!(<span class="ring" />)
    }
}

fn your_work(words: &Words, inbox: &Inbox) -> Html {
    let export = |_| {
        download_text("podplace-progress.json", "application/json", &crate::kept::backup::collect().write())
    };
    html! {
        <div class="course-foot">
            <section>
                <h2>{ words.say("site-your-work") }</h2>
                <p class="muted">{ words.say("site-your-work-text") }</p>
                <div class="button-row">
                    <button class="button" data-action="export-progress" onclick={export}>
                        { Icon::Download.html() }{ words.say("site-export-progress") }
                    </button>
                    <FilePicker name="progress" label={words.say("site-import-progress")}
                        on_files={inbox.on(Inbox::take_progress)} />
                </div>
            </section>
            <section>
                <h2>{ words.say("site-other-course") }</h2>
                <p class="muted"><Prose text={words.say("site-other-course-text")} /></p>
                <div class="button-row">
                    <FilePicker name="course" multiple=true label={words.say("site-open-course")}
                        on_files={inbox.on(Inbox::take_course)} />
                </div>
            </section>
        </div>
    }
}
