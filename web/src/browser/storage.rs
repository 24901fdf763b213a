//! Web storage, which may be blocked or full.

use gloo::utils::window;

#[derive(Clone, Copy)]
pub(crate) enum Storage {
    /// Shared by every tab, and kept.
    Local,
    /// This tab's own. It survives a reload.
    Tab,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refused {
    Blocked,
    Full,
}

impl Storage {
    fn area(self) -> Option<web_sys::Storage> {
        match self {
            Self::Local => window().local_storage(),
            Self::Tab => window().session_storage(),
        }
        .ok()?
    }

    pub(crate) fn is_blocked(self) -> bool {
        self.area().is_none()
    }

    pub(crate) fn get(self, key: &str) -> Option<String> {
        self.area()?.get_item(key).ok()?
    }

    pub(crate) fn set(self, key: &str, value: &str) -> Result<(), Refused> {
        self.area().ok_or(Refused::Blocked)?.set_item(key, value).map_err(|_| Refused::Full)
    }

    pub(crate) fn remove(self, key: &str) {
        if let Some(area) = self.area() {
            area.remove_item(key).ok();
        }
    }

    /// The keys that start with `prefix`, sorted.
    pub(crate) fn keys(self, prefix: &str) -> Vec<String> {
        let Some(area) = self.area() else { return Vec::new() };
        let keys = (0..area.length().unwrap_or(0)).filter_map(|index| area.key(index).ok()?);
        let mut keys: Vec<_> = keys.filter(|key| key.starts_with(prefix)).collect();
        keys.sort();
        keys
    }
}
