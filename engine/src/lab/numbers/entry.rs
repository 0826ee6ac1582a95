//! One definition or file, with the numbers that are written in it.

use crate::diagnostic::Origin;
use crate::script::Literal;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

/// The sort of the entry that holds what a Lua file has outside its definitions.
pub const SCRIPT: &str = "script";
/// The columns of a sheet that are no numbers.
pub const LABELS: [&str; 3] = ["sort", "id", "name"];

/// A number that is written with no decimal point if it is whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Deserialize)]
pub struct Value(pub f64);

impl Value {
    /// No number is set beyond this, in either direction.
    pub const MOST: f64 = crate::model::MAX_AMOUNT as f64;
}

impl Serialize for Value {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let is_whole = self.0.fract() == 0.0 && self.0.abs() < 1e15;
        if is_whole { to.serialize_i64(self.0 as i64) } else { to.serialize_f64(self.0) }
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        (self.0 + 0.0).fmt(f)
    }
}

#[derive(Clone, Debug)]
pub struct Number {
    pub name: String,
    pub file: Arc<str>,
    pub literal: Literal,
    /// Other definitions use it too, so a sheet has it in the row of its script.
    pub is_shared: bool,
}

/// A field of a definition, where it stands after every patch.
#[derive(Clone, Debug)]
pub struct Part {
    pub key: String,
    pub file: Arc<str>,
    pub bytes: Range<usize>,
    /// The statements of its file that it uses.
    pub relies_on: Vec<Range<usize>>,
}

#[derive(Clone, Debug, Default)]
pub struct Entry {
    pub sort: &'static str,
    pub id: String,
    pub name: String,
    pub origin: Origin,
    pub numbers: Vec<Number>,
    pub parts: Vec<Part>,
    /// A hash of all that is written for it, but for comments and spacing.
    pub print: u64,
    /// Its strings and keys, among which are the ids that it uses.
    pub words: BTreeSet<String>,
}

impl Entry {
    pub fn number(&self, name: &str) -> Option<&Number> {
        self.numbers.iter().find(|number| number.name == name)
    }

    /// Those that a sheet has.
    pub fn tunable(&self) -> impl Iterator<Item = &Number> {
        self.numbers.iter().filter(|number| !number.is_shared && !number.literal.is_plumbing)
    }

    pub fn title(&self) -> String {
        format!("{} \"{}\"", self.sort, self.id)
    }
}
