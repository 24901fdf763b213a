//! Light or dark: the address's choice, else the stored one, else the system's.

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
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

/// The theme in force, kept on the root element, and a way to choose another (`None`: the system's).
#[hook]
pub(crate) fn use_theme() -> (Theme, UseStateSetter<Option<Theme>>) {
    let from_address = || Theme::from_name(address::parameter("theme")?.trim());
    let chosen = use_state_eq(|| from_address().or_else(|| Theme::from_name(&Storage::Local.get(KEY)?)));
    let redraw = use_force_update();
    let watched = use_memo((), |()| {
        let query = window().match_media("(prefers-color-scheme: dark)").ok()??;
        let listener = EventListener::new(&query, "change", move |_| redraw.force_update());
        Some((query, listener))
    });
    let system = if watched.iter().any(|(query, _)| query.matches()) { Theme::Dark } else { Theme::Light };
    let theme = chosen.unwrap_or(system);
    use_effect_with(theme, |theme| drop(document_element().set_attribute("data-theme", theme.name())));
    (theme, chosen.setter())
}
