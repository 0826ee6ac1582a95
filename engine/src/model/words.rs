//! How scripts and files write values: enums by their words, and a default by leaving it out.

use crate::diagnostic::Diagnostic;

/// Declares an enum whose variants have fixed words in scripts and files.
macro_rules! worded {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$doc:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub enum $name { $($(#[$doc])* #[serde(rename = $word)] $variant),+ }

        impl $crate::model::Worded for $name {
            const ALL: &'static [Self] = &[$($name::$variant),+];

            fn word(self) -> &'static str {
                match self { $($name::$variant => $word),+ }
            }
        }
    };
}
pub(crate) use worded;

pub trait Worded: Copy + 'static {
    const ALL: &'static [Self];

    fn word(self) -> &'static str;

    /// `sort` says what the word should have been, for the message.
    fn from_word(sort: &str, word: &str) -> Result<Self, Diagnostic> {
        let found = Self::ALL.iter().find(|value| value.word() == word).copied();
        found.ok_or_else(|| Diagnostic::unknown(sort, word, Self::ALL.iter().map(|value| value.word())))
    }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
