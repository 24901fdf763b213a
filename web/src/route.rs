//! Routes. They stand after the `#`, so that a static host needs no rewrite rules.

use gloo::events::EventListener;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;
use web_sys::Url;
use yew::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    /// No route at all. What it shows depends on the query.
    Home,
    Playground,
    Course,
    Exercise(String),
    Drills,
    /// `TOPIC/DIFFICULTY/KIND/SEED`
    Drill(String),
    Share(String),
    /// A live example, which the embedding page hands over.
    Example,
    Unknown,
}

impl Route {
    pub(crate) fn current() -> Self {
        let hash = window().location().hash().unwrap_or_default();
        let path = js_sys::decode_uri_component(&hash).map_or(hash, String::from);
        let path = path.trim_start_matches('#').trim_matches('/');
        match path.split_once('/').unwrap_or((path, "")) {
            ("", _) => Self::Home,
            ("playground", "") => Self::Playground,
            ("course", "") => Self::Course,
            ("exercise", id) => Self::Exercise(id.to_owned()),
            ("drills", "") => Self::Drills,
            ("drill", name) => Self::Drill(name.to_owned()),
            ("share", data) => Self::Share(data.to_owned()),
            ("example", "") => Self::Example,
            _ => Self::Unknown,
        }
    }

    pub(crate) fn href(&self) -> String {
        match self {
            Self::Home | Self::Unknown => "#/".to_owned(),
            Self::Playground => "#/playground".to_owned(),
            Self::Course => "#/course".to_owned(),
            Self::Exercise(id) => format!("#/exercise/{}", js_sys::encode_uri_component(id)),
            Self::Drills => "#/drills".to_owned(),
            Self::Drill(name) => format!("#/drill/{name}"),
            Self::Share(data) => format!("#/share/{data}"),
            Self::Example => "#/example".to_owned(),
        }
    }

    pub(crate) fn exercise(&self) -> Option<&str> {
        if let Self::Exercise(id) = self { Some(id) } else { None }
    }

    pub(crate) fn is_graded(&self) -> bool {
        matches!(self, Self::Exercise(_) | Self::Drill(_))
    }

    pub(crate) fn go(&self) {
        window().location().set_hash(&self.href()).ok();
    }
}

#[hook]
pub(crate) fn use_route() -> Route {
    let route = use_state_eq(Route::current);
    let setter = route.setter();
    use_effect_with((), move |()| {
        let listener = EventListener::new(&window(), "hashchange", move |_| setter.set(Route::current()));
        move || drop(listener)
    });
    (*route).clone()
}

pub(crate) fn address() -> Option<Url> {
    Url::new(&window().location().href().ok()?).ok()
}

/// The address wins over a stored choice, so a choice must change it too, or a reload would undo it.
pub(crate) fn set_parameter_if_present(name: &str, value: &str) {
    if let Some(url) = address().filter(|url| url.search_params().has(name)) {
        url.search_params().set(name, value);
        history().replace_state_with_url(&JsValue::NULL, "", Some(&url.href())).ok();
    }
}

/// This site's address with another query and route. `None` where it has no address, as in a `srcdoc` frame.
pub(crate) fn link(query: &[(&str, &str)], route: &Route) -> Option<String> {
    let url = address()?;
    let pairs = query.iter().map(|&(name, value)| match value {
        "" => name.to_owned(),
        _ => format!("{name}={}", String::from(js_sys::encode_uri_component(value)).replace("%2C", ",")),
    });
    url.set_search(&pairs.collect::<Vec<_>>().join("&"));
    url.set_hash(&if *route == Route::Home { String::new() } else { route.href() });
    Some(url.href())
}

/// Names the window, for tabs, history and screen readers.
#[hook]
pub(crate) fn use_title(title: String) {
    use_effect_with(title, |title| gloo::utils::document().set_title(&format!("{title} · Podplace")));
}

pub(crate) fn drop_parameters(names: &[&str]) {
    if let Some(url) = address() {
        names.iter().for_each(|name| url.search_params().delete(name));
        history().replace_state_with_url(&JsValue::NULL, "", Some(&url.href())).ok();
    }
}
