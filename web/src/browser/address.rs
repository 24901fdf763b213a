//! The address bar.

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;
use web_sys::Url;
use workbench::Route;

fn whole() -> Option<Url> {
    Url::new(&window().location().href().ok()?).ok()
}

/// Without query or route.
pub(crate) fn of_page() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split(['?', '#']).next().unwrap_or_default().to_owned()
}

pub(crate) fn query_and_route() -> String {
    whole().map(|url| url.search() + &url.hash()).unwrap_or_default()
}

pub(crate) fn parameter(name: &str) -> Option<String> {
    whole()?.search_params().get(name)
}

pub(crate) fn route() -> Route {
    Route::parse(&window().location().hash().unwrap_or_default())
}

pub(crate) fn go(route: &Route) {
    window().location().set_hash(&route.href()).ok();
}

pub(crate) fn correct(route: &Route) {
    if let Some(url) = whole() {
        url.set_hash(&route.href());
        replace(&url);
    }
}

/// An address that may be relative to this page, made whole, and without a fragment.
pub(crate) fn resolve(address: &str) -> Option<String> {
    let url = Url::new_with_base(address, &whole()?.href()).ok()?;
    url.set_hash("");
    Some(url.href())
}

/// The address wins over a stored choice, so a choice must change it too, or a reload would undo it.
pub(crate) fn set_parameter_if_present(name: &str, value: &str) {
    if let Some(url) = whole().filter(|url| url.search_params().has(name)) {
        url.search_params().set(name, value);
        replace(&url);
    }
}

/// See [`workbench::Effect::NameCourse`].
pub(crate) fn name_course(course: Option<&str>, route: &Route, was_a_link: bool) {
    let Some(url) = whole() else { return };
    let query = url.search_params();
    course.map_or_else(|| query.delete("course"), |course| query.set("course", course));
    url.set_hash(&route.href());
    if was_a_link {
        return replace(&url);
    }
    ["chapter", "exercises"].iter().for_each(|name| query.delete(name));
    history().push_state_with_url(&JsValue::NULL, "", Some(&url.href())).ok();
}

fn replace(url: &Url) {
    history().replace_state_with_url(&JsValue::NULL, "", Some(&url.href())).ok();
}
