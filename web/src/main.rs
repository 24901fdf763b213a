//! The page. Components render what the crates below compute; no rule of Kubernetes is written here.

mod app;
mod browser;
mod crash;
mod desk;
mod dialog;
mod dialogs;
mod header;
mod hosting;
mod icon;
mod inbox;
mod incoming;
mod kept;
mod language;
mod launch;
mod library;
mod markdown;
mod notice;
mod pages;
mod progress;
mod route;
mod site;
mod task;
mod theme;
mod workbench;

use std::rc::Rc;

fn main() {
    crash::install();
    let document = gloo::utils::document();
    let root = document.get_element_by_id("app").unwrap_or_else(|| gloo::utils::body().into());
    let props = app::AppProps { launch: Rc::new(launch::Launch::read()) };
    if props.launch.embed {
        gloo::utils::document_element().set_attribute("data-embed", "").ok();
        hosting::frame::report_height();
    }
    yew::Renderer::<app::App>::with_root_and_props(root, props).render();
}
