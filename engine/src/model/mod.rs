//! Definitions and the state of a battle, as plain data.

mod battle;
mod catalog;
mod command;
mod definitions;
mod effect;
mod events;
mod hooks;
mod listeners;
mod look;
mod piles;
mod program;
mod registry;
mod unit;

pub use battle::*;
pub use catalog::*;
pub use command::*;
pub use definitions::*;
pub use effect::*;
pub use events::*;
pub use hooks::*;
pub use listeners::*;
pub use look::*;
pub use program::*;
pub use registry::*;
pub use unit::*;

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
    fn from_word(sort: &str, word: &str) -> Result<Self, crate::diagnostic::Diagnostic> {
        let found = Self::ALL.iter().find(|value| value.word() == word).copied();
        found.ok_or_else(|| {
            crate::diagnostic::Diagnostic::unknown(sort, word, Self::ALL.iter().map(|value| value.word()))
        })
    }
}

/// No HP, block, stack or counter goes beyond this, in either direction.
pub const MAX_AMOUNT: i32 = 999_999;

pub fn clamp_amount(amount: i32) -> i32 {
    amount.clamp(-MAX_AMOUNT, MAX_AMOUNT)
}
