//! Loading a game: its files run and hand over tables, which are then read into a catalog.

mod campaigns;
mod cards;
mod catalog;
mod collect;
mod definition;
mod fields;
mod game;
mod hook_words;
mod hooks;
mod inspect;
mod library;
mod looks;
mod problems;
mod program;
mod reader;
mod rules;
mod runs;
mod settle;
mod shapes;
mod sounds;
mod text_calls;
mod themes;
mod units;
mod uses;
mod wording;

pub use game::load_game;
pub use problems::{clash, is_defined_in};
