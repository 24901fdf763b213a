//! Web storage, which may be blocked or full.

use gloo::utils::window;
use workbench::{Records, Refused};

#[derive(Clone, Copy)]
pub(crate) enum Storage {
    /// Shared by every tab, and kept.
    Local,
    /// This tab's own. It survives a reload.
    Tab,
}

impl Storage {
    fn area(self) -> Option<web_sys::Storage> {
        match self {
            // The build draws a first visit, for which nothing is stored.
            _ if cfg!(not(target_family = "wasm")) => return None,
            Self::Local => window().local_storage(),
            Self::Tab => window().session_storage(),
        }
        .ok()?
    }

    pub(crate) fn get(self, key: &str) -> Option<String> {
        self.area()?.get_item(key).ok()?
    }

    pub(crate) fn take(self, key: &str) -> Option<String> {
        self.get(key).inspect(|_| self.remove(key))
    }

    pub(crate) fn set(self, key: &str, value: &str) -> Result<(), Refused> {
        self.area().ok_or(Refused::Blocked)?.set_item(key, value).map_err(|_| Refused::Full)
    }

    pub(crate) fn remove(self, key: &str) {
        if let Some(area) = self.area() {
            area.remove_item(key).ok();
        }
    }

    /// The records whose keys start with `prefix`. `None` where it is blocked.
    pub(crate) fn all(self, prefix: &str) -> Option<Records> {
        let area = self.area()?;
        let keys = (0..area.length().unwrap_or(0)).filter_map(|index| area.key(index).ok()?);
        Some(
            keys.filter(|key| key.starts_with(prefix))
                .filter_map(|key| Some((key.clone(), self.get(&key)?)))
                .collect(),
        )
    }
}
