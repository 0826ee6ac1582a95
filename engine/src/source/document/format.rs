//! The two notations of a data file.

use crate::source::paths::has_extension;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Json,
    Ron,
}

impl Format {
    pub fn of_name(name: &str) -> Option<Format> {
        if has_extension(name, "json") { Some(Format::Json) } else { has_extension(name, "ron").then_some(Format::Ron) }
    }
}
