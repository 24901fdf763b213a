//! The bar at the top: the sections, Share, and the choice of language and theme.

use web_sys::HtmlSelectElement;
use words::Words;
use workbench::view::LanguageChoice;
use workbench::{DialogIntent, DialogKind, Intent, Route, TeacherRoute};
use yew::prelude::*;

use crate::controls::{chosen, optional};
use crate::icon::Icon;
use crate::language::use_words;
use crate::model::use_model;
use crate::theme::Theme;

#[derive(Properties, PartialEq)]
pub(crate) struct HeaderProps {
    /// `None` until a course is open.
    pub route: Option<Route>,
    pub offers_share: bool,
    pub offers_teaching: bool,
    pub theme: Theme,
    pub set_theme: UseStateSetter<Option<Theme>>,
}

#[component]
pub(crate) fn Header(props: &HeaderProps) -> Html {
    let (words, model) = (use_words(), use_model());
    let (other, set_theme) = (props.theme.other(), props.set_theme.clone());
    let (icon, label) = match other {
        Theme::Light => (Icon::Sun, words.say("site-theme-light")),
        Theme::Dark => (Icon::Moon, words.say("site-theme-dark")),
    };
    let switch_theme = move |_| {
        other.remember();
        set_theme.set(Some(other));
    };
    html! {
        <header class="site-header">
            { brand() }
            { optional(props.route.as_ref().map(|route| sections(&words, route, props.offers_teaching))) }
            <div class="site-tools">
                if props.offers_share {
                    <button class="button quiet" title={words.say("site-share")}
                        onclick={model.on(DialogIntent::Open(DialogKind::Share))}>
                        { Icon::Share.html() }<span class="tool-label">{ words.say("site-share") }</span>
                    </button>
                }
                <LanguageMenu/>
                <button class="button quiet square" aria-label={label.clone()} title={label} onclick={switch_theme}>
                    { icon.html() }
                </button>
            </div>
        </header>
    }
}

fn brand() -> Html {
    html! {
        <span class="brand" translate="no">
            <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d="M12 2.2l8.5 4.9v9.8L12 21.8l-8.5-4.9V7.1z" />
                <circle cx="12" cy="12" r="3.4" />
            </svg>
            <span>{ "Podplace" }</span>
        </span>
    }
}

#[component]
pub(crate) fn LanguageMenu() -> Html {
    let (words, model) = (use_words(), use_model());
    let (choice, select) = (use_context::<LanguageChoice>().expect("the app provides it"), use_node_ref());
    // Once the user has chosen, an option's `selected` attribute no longer moves the choice.
    use_effect_with((select.clone(), choice.chosen.clone()), |(select, language)| {
        select.cast::<HtmlSelectElement>().inspect(|select| select.set_value(language.tag()));
    });
    let onchange = model.with(|event: Event| {
        let tag = chosen(&event);
        crate::language::remember(&tag);
        Intent::SetLanguage(tag)
    });
    html! {
        <label class="button quiet language-menu" aria-busy={choice.is_loading.to_string()}>
            { Icon::Globe.html() }
            <span aria-hidden="true">{ choice.chosen.name() }</span>
            <select ref={select} name="language" aria-label={words.say("site-language")} {onchange}>
                for language in &choice.all {
                    <option value={language.tag().to_owned()} lang={language.tag().to_owned()}>{ language.name() }</option>
                }
            </select>
        </label>
    }
}

fn sections(words: &Words, route: &Route, offers_teaching: bool) -> Html {
    let within = match route {
        Route::Teacher(TeacherRoute::HandIn) => &Route::Course,
        Route::Teacher(_) => &Route::Teacher(TeacherRoute::Home),
        Route::Exercise(_) | Route::Glossary => &Route::Course,
        Route::Drill(_) | Route::Review | Route::InReview(_) | Route::Exam(_) => &Route::Drills,
        route => route,
    };
    let link = |section: Route, label: String| {
        let current = (section == *within).then_some(if section == *route { "page" } else { "true" });
        html!(<a href={section.href()} aria-current={current}>{ label }</a>)
    };
    html! {
        <nav aria-label={words.say("site-sections")}>
            { link(Route::Course, words.say("site-course")) }
            { link(Route::Drills, words.say("site-drills")) }
            { link(Route::Playground, words.say("site-playground")) }
            { optional(offers_teaching.then(|| link(Route::Teacher(TeacherRoute::Home), words.say("site-teach")))) }
        </nav>
    }
}
