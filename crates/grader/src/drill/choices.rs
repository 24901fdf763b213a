//! An enum whose variants each have a slug, for addresses and for the ids of messages.

/// The order of the variants goes into the seed, so a new one goes last.
macro_rules! choices {
    ($name:ident { $($variant:ident = $slug:literal),* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $name { $(#[serde(rename = $slug)] $variant),* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn slug(self) -> &'static str {
                match self { $(Self::$variant => $slug),* }
            }
        }

        impl std::str::FromStr for $name {
            type Err = ();

            fn from_str(slug: &str) -> Result<Self, ()> {
                Self::ALL.iter().copied().find(|choice| choice.slug() == slug).ok_or(())
            }
        }
    };
}

pub(super) use choices;
