//! The root component: language, theme and the page that the route names.

use std::rc::Rc;

use gloo::utils::document_element;
use words::Words;
use yew::prelude::*;

use crate::launch::Launch;
use crate::route::use_route;
use crate::theme::use_theme;

#[derive(Properties, PartialEq)]
pub(crate) struct AppProps {
    pub launch: Rc<Launch>,
}

#[component]
pub(crate) fn App(props: &AppProps) -> Html {
    let language = use_state_eq(|| crate::language::initial(props.launch.language));
    let words = use_memo(*language, |language| {
        document_element().set_attribute("lang", language.tag()).ok();
        Words::new(*language)
    });
    use_theme(props.launch.theme);
    let route = use_route();
    html! {
        <ContextProvider<Rc<Words>> context={words}>
            <header class="site-header">{ "Podplace" }</header>
            <main class="page" data-route={route.href()} />
        </ContextProvider<Rc<Words>>>
    }
}
