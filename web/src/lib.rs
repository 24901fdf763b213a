//! The page. It draws the views of [`workbench::App`], sends it intents, and carries out its effects. A component
//! keeps only what is the screen's own: focus, hover, scrolling and the room that there is.

mod app;
mod arrival;
mod browser;
mod controls;
mod crash;
mod dialog;
mod dialogs;
#[cfg(not(target_family = "wasm"))]
mod early_page;
mod effects;
mod header;
mod hosting;
mod icon;
mod incoming;
mod language;
mod manual;
mod mark;
mod markdown;
mod model;
mod notice;
mod on_demand;
mod pages;
mod panes;
mod snippet;
mod teacher;
mod term;
mod theme;

#[cfg(not(target_family = "wasm"))]
pub use early_page::early_pages;

pub fn start() {
    crash::install();
    let document = gloo::utils::document();
    let root = document.get_element_by_id("app").unwrap_or_else(|| gloo::utils::body().into());
    let model = arrival::start();
    yew::Renderer::<app::App>::with_root_and_props(root, app::AppProps { model }).render();
}
