//! Light or dark: the address's choice, else the stored one, else the system's.

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use web_sys::MediaQueryList;
use yew::prelude::*;

use crate::browser::address;
use crate::browser::storage::Storage;

const KEY: &str = "podplace:theme";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Theme {
    Light,
    Dark,
}

impl Theme {
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        [Self::Light, Self::Dark].into_iter().find(|theme| theme.name() == name)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::Light { Self::Dark } else { Self::Light }
    }

    pub(crate) fn remember(self) {
        Storage::Local.set(KEY, self.name()).ok();
        address::set_parameter_if_present("theme", self.name());
    }
}

fn prefers_dark() -> Option<MediaQueryList> {
    window().match_media("(prefers-color-scheme: dark)").ok()?
}

/// The theme in force, kept on the root element, and a way to choose another (`None`: the system's).
#[hook]
pub(crate) fn use_theme() -> (Theme, UseStateSetter<Option<Theme>>) {
    let from_address = || Theme::from_name(address::parameter("theme")?.trim());
    let chosen = use_state_eq(|| from_address().or_else(|| Theme::from_name(&Storage::Local.get(KEY)?)));
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let listener =
            prefers_dark().map(|query| EventListener::new(&query, "change", move |_| redraw.force_update()));
        move || drop(listener)
    });
    let system = if prefers_dark().is_some_and(|query| query.matches()) { Theme::Dark } else { Theme::Light };
    let theme = chosen.unwrap_or(system);
    use_effect_with(theme, |theme| drop(document_element().set_attribute("data-theme", theme.name())));
    (theme, chosen.setter())
}
