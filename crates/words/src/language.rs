//! The languages that Podplace speaks, and how a browser's or a user's tag picks one.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    En,
    ZhHans,
    ZhHant,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::En, Self::ZhHans, Self::ZhHant];

    /// Reads a BCP 47 tag (`zh-TW`) or a POSIX locale (`zh_TW.UTF-8`). A named script wins over the region.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let parts: Vec<_> = tag.split(['-', '_', '.']).collect();
        let has = |wanted: &[&str]| parts.iter().any(|part| wanted.contains(part));
        match *parts.first()? {
            "en" => Some(Self::En),
            "zh" if has(&["hant", "tw", "hk", "mo"]) && !has(&["hans"]) => Some(Self::ZhHant),
            "zh" => Some(Self::ZhHans),
            _ => None,
        }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::ZhHans => "zh-Hans",
            Self::ZhHant => "zh-Hant",
        }
    }

    /// The language's name for itself.
    pub fn name(self) -> &'static str {
        match self {
            Self::En => "English",
            Self::ZhHans => "简体中文",
            Self::ZhHant => "繁體中文",
        }
    }

    /// All of its Fluent catalogs, as one text.
    pub(crate) fn catalog(self) -> &'static str {
        match self {
            Self::En => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
            Self::ZhHans => include_str!(concat!(env!("OUT_DIR"), "/zh-Hans.ftl")),
            Self::ZhHant => include_str!(concat!(env!("OUT_DIR"), "/zh-Hant.ftl")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, *};

    #[test]
    fn tags_pick_the_script() {
        for tag in ["zh-TW", "zh-HK", "zh-MO", "zh-Hant", "zh-hant-CN", "zh_TW.UTF-8"] {
            assert_eq!(Language::from_tag(tag), Some(ZhHant), "{tag}");
        }
        for tag in ["zh", "zh-CN", "zh-SG", "zh-Hans-HK"] {
            assert_eq!(Language::from_tag(tag), Some(ZhHans), "{tag}");
        }
        assert_eq!(Language::from_tag("en-GB"), Some(En));
        assert_eq!(Language::from_tag("fr"), None);
    }
}
