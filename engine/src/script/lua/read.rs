//! Reads Lua values as the host's types, with errors in a designer's words.

use super::errors::{describe, mismatch};
use super::handle::Handle;
use super::vm::{is_lent, with_vm};
use crate::battle::Resolver;
use crate::diagnostic::{Checked, Diagnostic};
use crate::grid::Cell;
use crate::model::*;
use lucide_icons::Icon;
use mlua::{Function, Value};
use std::collections::BTreeMap;
use std::fmt::Display;

pub const LONGEST_LIST: usize = 50_000;
const MOST_ANCESTORS: usize = 16;
const LONGEST_TEXT: usize = 4_000;
/// What reading one item of a long table counts for, in instructions.
const ITEM_COST: i64 = 40;

/// A script can hand over one long table again and again, at no cost of its own.
fn charge_for_reading(items: usize) -> Checked<()> {
    if items > 32 && is_lent() { with_vm(|vm| vm.budget.tick(items as i64 * ITEM_COST)) } else { Ok(()) }
}

/// The quick way, for nil and for a table that has no metatable and no fault.
fn plain_options<const N: usize>(value: &Value, names: &[&str; N]) -> Option<[Value; N]> {
    let mut values = names.map(|_| Value::Nil);
    if value.is_nil() {
        return Some(values);
    }
    let table = value.as_table().filter(|table| table.metatable().is_none())?;
    let place_of = |key: &Value| {
        let key = key.as_string()?.as_bytes();
        names.iter().position(|name| name.as_bytes() == &*key)
    };
    let note = |key: Value, value: Value| {
        values[place_of(&key).ok_or_else(|| mlua::Error::runtime(""))?] = value;
        Ok(())
    };
    table.for_each(note).ok().map(|()| values)
}

/// `what` names the value in an error, such as "argument 2 of ctx:attack".
pub trait Read {
    fn value(&self) -> &Value;

    #[cold]
    fn wrong<T>(&self, what: impl Display, expected: &str) -> Checked<T> {
        Err(mismatch(&what.to_string(), expected, self.value()))
    }

    fn present(&self) -> Option<&Value> {
        Some(self.value()).filter(|value| !value.is_nil())
    }

    /// Reads it, unless it is nil.
    fn optional<T>(&self, read: impl FnOnce(&Value) -> Checked<T>) -> Checked<Option<T>> {
        self.present().map(read).transpose()
    }

    fn userdata<T: Clone + 'static>(&self) -> Option<T> {
        self.value().as_userdata()?.borrow::<T>().ok().map(|data| data.clone())
    }

    #[inline]
    fn handle(&self) -> Option<Handle> {
        if let Value::LightUserData(handle) = self.value() { Handle::of(handle.0) } else { None }
    }

    #[inline]
    fn finite(&self, what: impl Display) -> Checked<f64> {
        match *self.value() {
            Value::Integer(number) => Ok(number as f64),
            Value::Number(number) if number.is_finite() => Ok(number),
            _ => self.wrong(what, "a number"),
        }
    }

    /// Rounded down, and kept within the range that the engine counts in.
    fn amount(&self, what: impl Display) -> Checked<i32> {
        Ok(clamp_amount((self.finite(what)? + 1e-7).floor() as i32))
    }

    fn whole(&self, what: impl Display, range: std::ops::RangeInclusive<i32>) -> Checked<i32> {
        match self.finite(&what) {
            Ok(number) if number.fract() == 0.0 && range.contains(&(number as i32)) => Ok(number as i32),
            _ => self.wrong(what, &format!("a whole number from {} to {}", range.start(), range.end())),
        }
    }

    fn within(&self, what: impl Display, range: std::ops::RangeInclusive<f32>) -> Checked<f32> {
        match self.finite(&what) {
            Ok(number) if range.contains(&(number as f32)) => Ok(number as f32),
            _ => self.wrong(what, &format!("a number from {} to {}", range.start(), range.end())),
        }
    }

    fn truth(&self, what: impl Display) -> Checked<bool> {
        self.value().as_boolean().map_or_else(|| self.wrong(what, "true or false"), Ok)
    }

    fn text(&self, what: impl Display) -> Checked<String> {
        self.with_text(what, |text| Ok(text.to_string()))
    }

    fn with_text<T>(&self, what: impl Display, read: impl FnOnce(&str) -> Checked<T>) -> Checked<T> {
        match self.value().as_string().and_then(|text| text.to_str().ok()) {
            Some(text) if text.len() <= LONGEST_TEXT => read(&text),
            Some(_) => Err(Diagnostic::error(format!("{what} is longer than {LONGEST_TEXT} bytes"))),
            None => self.wrong(what, "text in quotes"),
        }
    }

    fn word<T: Worded>(&self, what: impl Display, sort: &str) -> Checked<T> {
        self.with_text(what, |word| T::from_word(sort, word))
    }

    fn id<I: Id, T: Default>(&self, what: impl Display, registry: &Registry<I, T>) -> Checked<I> {
        self.with_text(what, |name| registry.get(name))
    }

    fn pile(&self, what: impl Display, catalog: &Catalog) -> Checked<Pile> {
        self.with_text(what, |word| catalog.pile(word))
    }

    fn function(&self, what: impl Display) -> Checked<Function> {
        self.value().as_function().cloned().map_or_else(|| self.wrong(what, "a function"), Ok)
    }

    fn color(&self, what: impl Display) -> Checked<[u8; 4]> {
        let digits = self.text(&what)?;
        let digits = digits.strip_prefix('#').filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
        match digits.and_then(|digits| Some((digits.len(), u32::from_str_radix(digits, 16).ok()?))) {
            Some((3, color)) => Ok([color >> 8, color >> 4 & 15, color & 15, 15].map(|digit| digit as u8 * 17)),
            Some((6, color)) => Ok((color << 8 | 0xff).to_be_bytes()),
            Some((8, color)) => Ok(color.to_be_bytes()),
            _ => self.wrong(what, "a colour such as \"#c0392b\""),
        }
    }

    fn list(&self, what: impl Display) -> Checked<Vec<Value>> {
        let Some(table) = self.value().as_table() else { return self.wrong(what, "a list in braces") };
        let items: Vec<Value> = table.sequence_values().take(LONGEST_LIST).flatten().collect();
        if table.pairs::<Value, Value>().take(LONGEST_LIST + 1).count() != items.len() {
            let problem =
                Diagnostic::error(format!("{what} must be a plain list, but has named fields, gaps or too many items"));
            return Err(problem.with_help("a list is { a, b, c }; check where its braces close"));
        }
        charge_for_reading(items.len()).map(|()| items)
    }

    /// The fields of a table, in order of name.
    fn entries(&self, what: impl Display) -> Checked<Vec<(String, Value)>> {
        let Some(table) = self.value().as_table() else { return self.wrong(what, "a table in braces") };
        let mut entries = Vec::new();
        for (key, value) in table.pairs::<Value, Value>().take(LONGEST_LIST).flatten() {
            let Value::String(key) = key else {
                let problem = Diagnostic::error(format!("{what} has a value with no name: {}", describe(&value)));
                return Err(problem.with_help("each field is written name = value"));
            };
            entries.push((key.to_string_lossy(), value));
        }
        entries.sort_by(|(one, _), (other, _)| one.cmp(other));
        charge_for_reading(entries.len()).map(|()| entries)
    }

    /// What a table's chain of `__index` tables leads to, nearest first. The last may be a function.
    fn ancestors(&self) -> Vec<Value> {
        let parent = |value: &Value| {
            value.as_table()?.metatable()?.raw_get::<Value>("__index").ok().filter(|parent| !parent.is_nil())
        };
        std::iter::successors(parent(self.value()), parent).take(MOST_ANCESTORS).collect()
    }

    /// The named fields that a table lacks itself, and has through `__index`.
    fn inherited(&self) -> BTreeMap<String, Value> {
        let mut fields = BTreeMap::new();
        for ancestor in self.ancestors().iter().rev().filter_map(Value::as_table) {
            let named = ancestor.pairs::<Value, Value>().take(LONGEST_LIST).flatten();
            fields.extend(named.filter_map(|(key, value)| Some((key.as_string()?.to_string_lossy(), value))));
        }
        let lacks = |name: &str| {
            self.value().as_table().is_some_and(|own| own.raw_get(name).is_ok_and(|value: Value| value.is_nil()))
        };
        fields.retain(|name, _| !name.starts_with("__") && lacks(name));
        fields
    }

    /// The values of an optional table, in the order of `names`. Any other field is an error.
    fn options<const N: usize>(&self, what: impl Display, names: [&str; N]) -> Checked<[Value; N]> {
        if let Some(values) = plain_options(self.value(), &names) {
            return Ok(values);
        }
        let mut inherited = self.inherited();
        charge_for_reading(inherited.len())?;
        let mut values = names.map(|name| inherited.remove(name).unwrap_or(Value::Nil));
        for (key, value) in self.present().map(|table| table.entries(what)).transpose()?.unwrap_or_default() {
            let place = names.iter().position(|name| *name == key);
            values[place.ok_or_else(|| Diagnostic::unknown("option", &key, names))?] = value;
        }
        Ok(values)
    }

    fn who(&self, what: impl Display) -> Checked<Who> {
        if let Some(Handle::Unit(who)) = self.handle() { Ok(who) } else { self.wrong(what, "a unit") }
    }

    fn unit_in(&self, resolver: &Resolver, what: impl Display) -> Checked<UnitId> {
        resolver.unit(self.who(what)?).map_err(|interrupt| interrupt.into_problem())
    }

    fn card(&self, what: impl Display) -> Checked<CardRef> {
        if let Some(Handle::Card(card)) = self.handle() { Ok(card) } else { self.wrong(what, "a card") }
    }

    fn place(&self, what: impl Display) -> Checked<Place> {
        if let Some(Handle::Unit(who)) = self.handle() {
            return Ok(Place::Of(who));
        }
        let coordinate = |name: &str, place: i64| {
            let table = self.value().as_table()?;
            let value = table
                .raw_get::<Value>(name)
                .ok()
                .filter(|value| !value.is_nil())
                .or_else(|| table.raw_get(place).ok())?;
            Some(value.amount("").ok()?.clamp(-9_999, 9_999) as i16)
        };
        match (coordinate("x", 1), coordinate("y", 2)) {
            (Some(x), Some(y)) => Ok(Place::Cell(Cell::new(x, y))),
            _ => self.wrong(what, "a unit or a cell such as { x = 1, y = 2 }"),
        }
    }
}

impl Read for Value {
    fn value(&self) -> &Value {
        self
    }
}

pub fn icon(value: &Value) -> Checked<char> {
    let name = value.text("`icon`")?;
    Icon::try_from(name.as_str()).map(Icon::unicode).map_err(|_| {
        let known =
            ('\u{e000}'..='\u{efff}').filter_map(|glyph| Icon::try_from(glyph).ok()).map(|icon| icon.to_string());
        let mut problem = Diagnostic::unknown("icon", &name, known);
        problem.help.get_or_insert("icons are named as in the Lucide set, such as \"flame\" or \"shield-plus\"".into());
        problem
    })
}
