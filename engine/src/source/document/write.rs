//! Writes values by the `ron` and `serde_json` crates, with whatever is short on one line.

use super::format::Format;
use ron::ser::PrettyConfig;
use serde::ser::{Error, Serialize, SerializeStruct, Serializer};
use serde_json::Value;
use std::collections::BTreeSet;
use std::io;
use std::sync::{Mutex, PoisonError};

const WIDTH: usize = 100;
pub const INDENT: &str = "  ";

/// RON if `name` ends in `.ron`, and otherwise JSON.
///
/// # Panics
/// If the type has no JSON form, as with a map whose keys are lists.
pub fn to_text(name: &str, value: &impl Serialize) -> String {
    let value = serde_json::to_value(value).expect("saved types have a JSON form");
    Writing::new(Format::of_name(name).unwrap_or(Format::Json), &value).text("") + "\n"
}

/// A value on its way to a crate.
#[derive(Clone, Copy)]
pub struct Writing<'a> {
    format: Format,
    value: &'a Value,
    /// RON is to keep its keys in quotes.
    as_map: bool,
    /// The width that is left for it, if it may be broken into lines.
    room: Option<usize>,
}

impl<'a> Writing<'a> {
    pub fn new(format: Format, value: &'a Value) -> Writing<'a> {
        Writing { format, value, as_map: false, room: None }
    }

    pub fn map_if(self, as_map: bool) -> Writing<'a> {
        Writing { as_map, ..self }
    }

    /// Lines after the first start with `indent`.
    pub fn text(self, indent: &str) -> String {
        let writing = Writing { room: Some(WIDTH.saturating_sub(indent.len())), ..self };
        let text = match self.format {
            Format::Json => serde_json::to_string_pretty(&writing).ok(),
            Format::Ron => {
                ron::ser::to_string_pretty(&writing, PrettyConfig::new().new_line("\n").indentor(INDENT)).ok()
            }
        };
        text.expect("a plain value can be written").replace('\n', &format!("\n{indent}"))
    }

    /// Its text on one line, if it is a list or an object that fits its room.
    fn short_line(self) -> Option<String> {
        let room = self.room.filter(|_| self.value.is_array() || self.value.is_object())?;
        let unbroken = Writing { room: None, ..self };
        let line = match self.format {
            Format::Json => {
                let mut bytes = Vec::new();
                unbroken.serialize(&mut serde_json::Serializer::with_formatter(&mut bytes, Spaced::default())).ok()?;
                String::from_utf8(bytes).ok()?
            }
            Format::Ron => {
                let config = PrettyConfig::new().compact_arrays(true).compact_maps(true).compact_structs(true);
                ron::ser::to_string_pretty(&unbroken, config).ok()?
            }
        };
        (line.len() <= room).then_some(line)
    }

    fn part(self, value: &'a Value) -> Writing<'a> {
        Writing { value, as_map: false, room: self.room.map(|room| room.saturating_sub(INDENT.len())), ..self }
    }
}

impl Serialize for Writing<'_> {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        if let Some(line) = self.short_line() {
            return match self.format {
                Format::Json => {
                    serde_json::value::RawValue::from_string(line).map_err(S::Error::custom)?.serialize(writer)
                }
                Format::Ron => ron::value::RawValue::from_ron(&line).map_err(S::Error::custom)?.serialize(writer),
            };
        }
        let may_be_struct = self.format == Format::Ron && !self.as_map;
        match self.value {
            Value::Null => writer.serialize_none(),
            Value::Array(items) => writer.collect_seq(items.iter().map(|item| self.part(item))),
            Value::Object(fields)
                if may_be_struct && !fields.is_empty() && fields.keys().all(|key| is_identifier(key)) =>
            {
                let mut written = writer.serialize_struct("Fields", fields.len())?;
                for (key, value) in fields {
                    written.serialize_field(lasting(key), &self.part(value))?;
                }
                written.end()
            }
            Value::Object(fields) => writer.collect_map(fields.iter().map(|(key, value)| (key, self.part(value)))),
            plain => plain.serialize(writer),
        }
    }
}

pub fn is_identifier(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// serde takes a struct's field names only as `&'static str`, so each name is kept, once.
fn lasting(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&kept) = names.get(name) {
        return kept;
    }
    let kept: &str = String::leak(name.to_string());
    names.insert(kept);
    kept
}

/// JSON on one line, with a space after each comma and colon, and inside braces.
#[derive(Default)]
struct Spaced {
    /// The object that is being written has a field.
    has_field: bool,
}

impl serde_json::ser::Formatter for Spaced {
    fn begin_array_value<W: ?Sized + io::Write>(&mut self, out: &mut W, is_first: bool) -> io::Result<()> {
        out.write_all(if is_first { b"" } else { b", " })
    }

    fn begin_object<W: ?Sized + io::Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.has_field = false;
        out.write_all(b"{")
    }

    fn begin_object_key<W: ?Sized + io::Write>(&mut self, out: &mut W, is_first: bool) -> io::Result<()> {
        out.write_all(if is_first { b" " } else { b", " })
    }

    fn begin_object_value<W: ?Sized + io::Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn end_object_value<W: ?Sized + io::Write>(&mut self, _: &mut W) -> io::Result<()> {
        self.has_field = true;
        Ok(())
    }

    fn end_object<W: ?Sized + io::Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(if self.has_field { b" }" } else { b"}" })
    }
}
