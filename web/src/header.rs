//! The bar at the top: the sections, and the choice of language and theme.

use web_sys::HtmlSelectElement;
use words::Language;
use yew::prelude::*;

use crate::icon::Icon;
use crate::language::use_words;
use crate::route::Route;
use crate::theme::Theme;

#[derive(Clone, PartialEq)]
pub(crate) struct Look {
    pub theme: Theme,
    pub on_theme: Callback<Theme>,
    pub on_language: Callback<Language>,
}

#[derive(Properties, PartialEq)]
pub(crate) struct HeaderProps {
    pub look: Look,
    #[prop_or_default]
    pub sections: Html,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(crate) fn Header(props: &HeaderProps) -> Html {
    let words = use_words();
    let other = props.look.theme.other();
    let (icon, label) = match other {
        Theme::Light => (Icon::Sun, words.say("site-theme-light")),
        Theme::Dark => (Icon::Moon, words.say("site-theme-dark")),
    };
    html! {
        <header class="site-header">
            <span class="brand" translate="no">
                <svg viewBox="0 0 24 24" aria-hidden="true">
                    <path d="M12 2.2l8.5 4.9v9.8L12 21.8l-8.5-4.9V7.1z" />
                    <circle cx="12" cy="12" r="3.4" />
                </svg>
                <span>{ "Podplace" }</span>
            </span>
            { props.sections.clone() }
            <div class="site-tools">
                { props.children.clone() }
                <LanguageMenu on_language={&props.look.on_language} />
                <button class="button quiet square" data-action="theme" aria-label={label.clone()} title={label}
                    onclick={props.look.on_theme.reform(move |_| other)}>
                    { icon.html() }
                </button>
            </div>
        </header>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct LanguageMenuProps {
    pub on_language: Callback<Language>,
}

#[component]
pub(crate) fn LanguageMenu(props: &LanguageMenuProps) -> Html {
    let words = use_words();
    let select = use_node_ref();
    // Once the user has chosen, an option's `selected` attribute no longer moves the choice.
    use_effect_with((select.clone(), words.language()), |(select, language)| {
        select.cast::<HtmlSelectElement>().inspect(|select| select.set_value(language.tag()));
    });
    let onchange = props.on_language.filter_reform(|event: Event| {
        Language::from_tag(&event.target_unchecked_into::<HtmlSelectElement>().value())
    });
    html! {
        <label class="button quiet language-menu">
            { Icon::Globe.html() }
            <span aria-hidden="true">{ words.language().name() }</span>
            <select ref={select} name="language" aria-label={words.say("site-language")}
                onchange={move |event| { onchange.emit(event); }}>
                for language in Language::ALL {
                    <option value={language.tag()} lang={language.tag()}>{ language.name() }</option>
                }
            </select>
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct SectionsProps {
    pub route: Route,
}

#[component]
pub(crate) fn Sections(SectionsProps { route }: &SectionsProps) -> Html {
    let words = use_words();
    let within = match route {
        Route::Exercise(_) => &Route::Course,
        Route::Drill(_) => &Route::Drills,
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
        </nav>
    }
}
