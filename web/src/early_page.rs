//! An exercise's page as static HTML, which the loader shows while the engine downloads. The build draws it with the
//! components that will take its place, from the view of a first visit, so nothing moves when they do.

use std::collections::BTreeMap;

use workbench::App;
use yew::LocalServerRenderer;
use yew::prelude::*;

use crate::app::whole_page;
use crate::model::Model;
use crate::panes::Shape;
use crate::term::TERMS_DRAWN;
use crate::theme::Theme;

/// The page for each width of window, by the name of its [`Shape`].
pub async fn early_pages(app: App) -> BTreeMap<&'static str, String> {
    let (model, mut pages) = (Model::at_rest(app), BTreeMap::new());
    for shape in [Shape::Columns, Shape::Beside, Shape::Tabs] {
        // So that each shape has the same lesson, which is then stored once.
        TERMS_DRAWN.set(0);
        let renderer =
            LocalServerRenderer::<EarlyPage>::with_props(EarlyPageProps { model: model.clone(), shape });
        pages.insert(shape.class(), renderer.hydratable(false).render().await);
    }
    pages
}

#[derive(Properties, PartialEq)]
struct EarlyPageProps {
    model: Model,
    shape: Shape,
}

#[component]
fn EarlyPage(EarlyPageProps { model, shape }: &EarlyPageProps) -> Html {
    let (view, words) = model.ask(|app| (app.view(), app.words().clone()));
    let (loading, theme) = (words.say("site-loading"), use_state(|| None));
    html! {
        <ContextProvider<Shape> context={*shape}>
            { whole_page(model, view, words, (Theme::Light, theme.setter()), NodeRef::default()) }
            <aside class="splash" aria-label={loading.clone()}>
                <progress aria-label={loading.clone()}/><span aria-hidden="true">{ loading }</span>
            </aside>
        </ContextProvider<Shape>>
    }
}
