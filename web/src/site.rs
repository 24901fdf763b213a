//! The site around an open course: its header, its notices, and the page that the route names.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use words::Words;
use yew::prelude::*;

use crate::dialogs::share::ShareButton;
use crate::header::{Header, Look, Sections};
use crate::hosting::frame::{self, Example};
use crate::hosting::loader;
use crate::inbox::{Inbox, use_inbox};
use crate::language::use_words;
use crate::launch::Launch;
use crate::library::{Library, Opened, Origin};
use crate::notice::{Notice, Tone, action};
use crate::pages::course::CoursePage;
use crate::pages::drills::{DrillPage, DrillsPage};
use crate::pages::guest::{LiveExample, SharedScenario};
use crate::pages::lesson::LessonPage;
use crate::pages::message::{NotFound, Waiting};
use crate::pages::playground::Playground;
use crate::progress::{Progress, use_progress};
use crate::route::{Route, use_route};

/// What every page may need.
#[derive(Clone, PartialEq)]
pub(crate) struct Setting {
    pub launch: Rc<Launch>,
    pub library: Rc<Library>,
    pub progress: Progress,
    pub look: Look,
}

#[hook]
pub(crate) fn use_setting() -> Rc<Setting> {
    use_context::<Rc<Setting>>().expect("the site provides the setting")
}

#[derive(Properties, PartialEq)]
pub(crate) struct SiteProps {
    pub launch: Rc<Launch>,
    pub library: Rc<Library>,
    pub look: Look,
    pub example: Option<Rc<Example>>,
    pub on_opened: Callback<Opened>,
}

#[component]
pub(crate) fn Site(props: &SiteProps) -> Html {
    let SiteProps { launch, library, look, example, on_opened } = props;
    let words = use_words();
    let progress = use_progress(launch, library);
    // Worked out once, so that passing an exercise doesn't turn the page.
    let home = use_memo(library.clone(), |library| home(launch, library, &progress));
    let route = match use_route() {
        Route::Home => (*home).clone(),
        route => route,
    };
    let inbox = use_inbox(&route, launch, on_opened, &progress);
    let update_ready = loader::use_update_ready() && !route.is_graded() && !launch.embed;
    let main = use_focus_on_arrival(&route);
    // While rendering, so that `ready` comes before any `graded` from a page below.
    use_memo((), |()| frame::tell_ready(route.exercise()));
    use_effect_with((route.clone(), progress.clone()), |(route, progress)| progress.visit(route.exercise()));

    let setting = Setting { launch: launch.clone(), library: library.clone(), progress, look: look.clone() };
    let setting = use_memo(setting, Clone::clone);
    html! {
        <ContextProvider<Rc<Setting>> context={setting.clone()}>
            if !launch.embed {
                <Header look={look.clone()} sections={html!(<Sections route={route.clone()} />)}>
                    if !launch.scorm {
                        <ShareButton route={route.clone()} />
                    }
                </Header>
            }
            <main class="page" ref={main} onclick={launch.embed.then_some(follow_in_place)}>
                { setting.progress.notices(&words) }
                { inbox.notices(&words) }
                { site_notices(&words, library, update_ready) }
                { page(&route, library, &inbox, example.as_ref()) }
            </main>
        </ContextProvider<Rc<Setting>>>
    }
}

fn home(launch: &Launch, library: &Library, progress: &Progress) -> Route {
    if launch.embed || launch.scorm || !library.is_whole {
        progress.resume_at(library).map_or(Route::Course, Route::Exercise)
    } else if library.origin == Origin::BuiltIn {
        Route::Playground
    } else {
        Route::Course
    }
}

/// Each page is keyed by what it shows, so that none carries its state over to the next.
fn page(route: &Route, library: &Library, inbox: &Inbox, example: Option<&Rc<Example>>) -> Html {
    let page = match (route, example) {
        (Route::Playground, _) => html!(<Playground inbox={inbox.clone()} />),
        (Route::Course, _) => html!(<CoursePage inbox={inbox.clone()} />),
        (Route::Exercise(id), _) => html!(<LessonPage key={library.scope() + id} id={id.clone()} />),
        (Route::Drills, _) => html!(<DrillsPage />),
        (Route::Drill(name), _) => html!(<DrillPage key={&**name} name={name.clone()} />),
        (Route::Share(data), _) => html!(<SharedScenario key={&**data} data={data.clone()} />),
        (Route::Example, Some(example)) => html!(<LiveExample example={example.clone()} />),
        (Route::Example, None) => html!(<Waiting />),
        (Route::Home | Route::Unknown, _) => html!(<NotFound />),
    };
    html!(<>{ page }</>)
}

fn site_notices(words: &Words, library: &Library, update_ready: bool) -> Html {
    let unknown = || words.say_with("site-unknown-assigned", &[("ids", words.list(&library.unknown).into())]);
    html! {
        <>
            if !library.unknown.is_empty() {
                <Notice tone={Tone::Warning} text={unknown()} />
            }
            if update_ready {
                <Notice text={words.say("site-update-ready")}>
                    { action("update", words.say("site-reload"), Callback::from(|()| loader::apply_update())) }
                </Notice>
            }
        </>
    }
}

/// A new page takes the focus at its heading, as a page that the browser had loaded would be read from the top.
#[hook]
fn use_focus_on_arrival(route: &Route) -> NodeRef {
    let (main, first) = (use_node_ref(), use_mut_ref(|| true));
    let page = main.clone();
    use_effect_with(route.clone(), move |_| {
        let heading = page.cast::<Element>().and_then(|page| page.query_selector("h1").ok()?);
        if let Some(heading) = heading.filter(|_| !*first.borrow()) {
            heading.set_attribute("tabindex", "-1").ok();
            heading.unchecked_into::<HtmlElement>().focus().ok();
        }
        first.replace(false);
    });
    main
}

/// A frame's steps would otherwise pile up under its host's Back button.
fn follow_in_place(click: MouseEvent) {
    let link = click.target_dyn_into::<Element>().and_then(|target| target.closest("a[href^='#']").ok()?);
    if let Some(href) = link.and_then(|link| link.get_attribute("href")) {
        click.prevent_default();
        gloo::utils::window().location().replace(&href).ok();
    }
}
