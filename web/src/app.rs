//! The root component: the header, the notices, the page and the dialog, in the reader's language and theme.

use std::rc::Rc;

use gloo::utils::{document, document_element};
use web_sys::Element;
use words::Words;
use workbench::view::{LanguageChoice, Page, View};
use workbench::{FilePurpose, Intent};
use yew::prelude::*;

use crate::controls::optional;
use crate::dialogs::OpenDialog;
use crate::header::Header;
use crate::hosting::frame::{self, Order};
use crate::hosting::{loader, scrolling};
use crate::icon::Icon;
use crate::incoming::use_drops;
use crate::model::Model;
use crate::notice::NoticeStrip;
use crate::on_demand::TeacherPage;
use crate::pages::{CoursePage, DrillsPage, GlossaryPage, MessagePage, ReviewPage, Waiting, WorkPage};
use crate::theme::{Theme, use_theme};

#[derive(Properties, PartialEq)]
pub(crate) struct AppProps {
    pub model: Model,
}

#[component]
pub(crate) fn App(AppProps { model }: &AppProps) -> Html {
    let redraw = use_force_update();
    use_memo((), |()| model.set_on_change(Callback::from(move |()| redraw.force_update())));
    let (view, words) = model.ask(|app| (app.view(), app.words().clone()));
    let (theme, set_theme) = use_theme();
    // While rendering, so that no order which answers `ready` is missed.
    use_memo((), |()| {
        let (model, set_theme) = (model.clone(), set_theme.clone());
        frame::listen(move |order| match order {
            Order::Example(example) => model.send(Intent::ShowExample(example)),
            Order::Configure { language, theme } => {
                language.into_iter().for_each(|language| model.send(Intent::SetLanguage(language)));
                theme.into_iter().for_each(|theme| set_theme.set(Some(theme)));
            }
        })
    });
    use_effect_with(words.clone(), |words| {
        document_element().set_attribute("lang", words.language().tag()).ok();
        crate::crash::speak(words);
    });
    use_effect_with(view.title.clone(), |title| document().set_title(&format!("{title} · Podplace")));
    use_drops(model.with(|files| Intent::Files(FilePurpose::Any, files)), view.takes_drops_first);
    let main = use_focus_on_arrival(&view);
    use_effect({
        let model = model.clone();
        move || crate::effects::move_focus(&model)
    });
    let is_complete = !matches!(view.page, Page::Waiting(_)) && !model.ask(|app| app.is_at_work());
    use_effect_with(is_complete, |is_complete| is_complete.then(loader::take_the_screen).unwrap_or_default());
    whole_page(model, view, words, (theme, set_theme), main)
}

/// It asks nothing of a browser, so the build can draw it too.
pub(crate) fn whole_page(
    model: &Model,
    view: View,
    words: Rc<Words>,
    (theme, set_theme): (Theme, UseStateSetter<Option<Theme>>),
    main: NodeRef,
) -> Html {
    html! {
        <ContextProvider<Model> context={model.clone()}>
            <ContextProvider<Rc<Words>> context={words}>
                <ContextProvider<LanguageChoice> context={view.language.clone()}>
                    if !view.embed {
                        <Header route={view.route.clone()} offers_share={view.offers_share} offers_teaching={view.offers_teaching}
                            {theme} {set_theme}/>
                    }
                    <main class="page" ref={main} onclick={view.embed.then_some(follow_in_place)}>
                        if let Some(back) = &view.way_back {
                            <a class="embed-back" href={back.href.clone()}>{ Icon::ChevronLeft.html() }{ &back.label }</a>
                        }
                        for notice in &view.notices {
                            <NoticeStrip key={&*notice.text} notice={notice.clone()}/>
                        }
                        { page(&view) }
                        { optional(view.dialog.map(|dialog| html!(<OpenDialog {dialog}/>))) }
                    </main>
                </ContextProvider<LanguageChoice>>
            </ContextProvider<Rc<Words>>>
        </ContextProvider<Model>>
    }
}

fn page(view: &View) -> Html {
    let page = match &view.page {
        Page::Waiting(stop) => html!(<Waiting stop={stop.clone()}/>),
        Page::Message(message) => html!(<MessagePage {message}/>),
        Page::Course(course) => html!(<CoursePage {course}/>),
        Page::Drills(drills) => html!(<DrillsPage {drills}/>),
        Page::Review(review) => html!(<ReviewPage {review}/>),
        Page::Exam(exam) => html!(<crate::pages::ExamPage {exam} embed={view.embed}/>),
        Page::Glossary(glossary) => html!(<GlossaryPage {glossary}/>),
        Page::Work(work) => html!(<WorkPage key={&*work.place} {work} embed={view.embed}/>),
        Page::Teacher(_) => html!(<TeacherPage/>),
    };
    html!(<>{ page }</>)
}

/// A new page takes the focus at its heading, as a page that the browser had loaded would be read from the top.
#[hook]
fn use_focus_on_arrival(view: &View) -> NodeRef {
    let (main, seen) = (use_node_ref(), use_mut_ref(|| None));
    let route = view.route.clone().filter(|_| !matches!(view.page, Page::Waiting(_)));
    use_effect_with((route, main.clone()), move |(route, main)| {
        let has_moved = route.is_some()
            && seen.replace(route.clone()).is_some_and(|before| Some(&before) != route.as_ref());
        let heading = main.cast::<Element>().and_then(|page| page.query_selector("h1").ok()?);
        if let Some(heading) = heading.filter(|_| has_moved) {
            heading.set_attribute("tabindex", "-1").ok();
            scrolling::focus(&heading);
        }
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
