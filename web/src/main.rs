//! The page. Components render what the crates below compute; no rule of Kubernetes is written here.

mod app;
mod browser;
mod crash;
mod dialog;
mod language;
mod launch;
mod route;
mod theme;

use std::rc::Rc;

fn main() {
    crash::install();
    let document = gloo::utils::document();
    let root = document.get_element_by_id("app").unwrap_or_else(|| gloo::utils::body().into());
    let props = app::AppProps { launch: Rc::new(launch::Launch::read()) };
    yew::Renderer::<app::App>::with_root_and_props(root, props).render();
}
