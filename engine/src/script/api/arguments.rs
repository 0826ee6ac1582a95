//! The arguments of a call to the host. The usual forms are read straight off Lua's stack.

use crate::battle::{Flow, Resolver};
use crate::diagnostic::Checked;
use crate::grid::Cell;
use crate::model::*;
use crate::script::lua::{Call, Handle, LONGEST_LIST, NAMES, Read, Slot, Vm};
use mlua::Value;
use std::fmt::Display;

/// They are read from left to right.
pub struct Arguments<'a> {
    pub vm: &'a Vm,
    call: Call<'a>,
    label: Label,
}

/// Formats only if something is wrong.
#[derive(Clone, Copy)]
pub struct Label {
    sort: usize,
    name: &'static str,
    place: usize,
}

impl Display for Label {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "argument {} of {}:{}", self.place, NAMES[self.sort].variable, self.name)
    }
}

pub fn places_in(vm: &Vm, list: Slot, what: impl Display) -> Checked<Vec<Place>> {
    let Some(places) = list.plain_places(LONGEST_LIST) else { return places_of(&list.value()?, what) };
    vm.budget.charge(places.len() as i64 * 10)?;
    Ok(places)
}

pub fn places_of(list: &Value, what: impl Display) -> Checked<Vec<Place>> {
    list.list(what)?.iter().map(|value| value.place("each cell")).collect()
}

pub fn cells_at(fight: &Resolver, places: &[Place]) -> Flow<Vec<Cell>> {
    places.iter().map(|&place| fight.cell(place)).collect()
}

impl<'a> Arguments<'a> {
    #[inline]
    pub fn new(vm: &'a Vm, call: Call<'a>, sort: usize, name: &'static str) -> Arguments<'a> {
        Arguments { vm, call, label: Label { sort, name, place: 0 } }
    }

    /// The handle that a method was called on comes before them all.
    #[inline]
    fn next(&mut self) -> Slot<'a> {
        self.label.place += 1;
        self.call.argument(self.label.place + 1)
    }

    #[inline]
    pub fn take<T>(&mut self, read: impl FnOnce(&Value, Label) -> Checked<T>) -> Checked<T> {
        read(&self.next().value()?, self.label)
    }

    /// `read` knows every form, and words the errors.
    #[inline]
    fn quickly<T>(
        &mut self,
        usual: impl FnOnce(Slot) -> Option<T>,
        read: impl FnOnce(&Value, Label) -> Checked<T>,
    ) -> Checked<T> {
        let slot = self.next();
        usual(slot).map_or_else(|| read(&slot.value()?, self.label), Ok)
    }

    #[inline]
    pub fn optional<T>(&mut self, read: impl FnOnce(&Value, Label) -> Checked<T>) -> Checked<Option<T>> {
        self.take(|value, what| value.optional(|value| read(value, what)))
    }

    #[inline]
    pub fn who(&mut self) -> Checked<Who> {
        self.quickly(|slot| if let Handle::Unit(who) = slot.handle()? { Some(who) } else { None }, Value::who)
    }

    #[inline]
    pub fn amount(&mut self) -> Checked<i32> {
        let whole = |slot: Slot| slot.integer().map(|n| n.clamp((-MAX_AMOUNT).into(), MAX_AMOUNT.into()) as i32);
        self.quickly(whole, Value::amount)
    }

    /// Whether the script gave an argument at this place, from 1.
    pub fn is_given(&self, place: usize) -> Checked<bool> {
        Ok(!self.call.argument(place + 1).value()?.is_nil())
    }

    pub fn text(&mut self) -> Checked<String> {
        let short = |bytes: &[u8]| str::from_utf8(bytes).ok().filter(|text| text.len() < 100).map(String::from);
        self.quickly(|slot| slot.with_bytes(short), Value::text)
    }

    pub fn card(&mut self) -> Checked<CardRef> {
        self.take(Value::card)
    }

    #[inline]
    pub fn place(&mut self) -> Checked<Place> {
        self.quickly(|slot| slot.plain_place(), Value::place)
    }

    #[inline]
    pub fn word<T: Worded>(&mut self, sort: &str) -> Checked<T> {
        let known = |word: &[u8]| T::ALL.iter().copied().find(|known| known.word().as_bytes() == word);
        self.quickly(|slot| slot.with_bytes(known), |value, what| value.word(what, sort))
    }

    pub fn pile(&mut self, catalog: &Catalog) -> Checked<Pile> {
        self.quickly(|slot| slot.with_bytes(Pile::built_in), |value, what| value.pile(what, catalog))
    }

    #[inline]
    pub fn id<I: Id, T: Default>(&mut self, registry: &Registry<I, T>) -> Checked<I> {
        self.quickly(|slot| slot.with_bytes(|name| registry.defined(name)), |value, what| value.id(what, registry))
    }

    pub fn options<const N: usize>(&mut self, names: [&str; N]) -> Checked<[Value; N]> {
        self.take(|value, what| value.options(what, names))
    }

    pub fn unit(&mut self, resolver: &Resolver) -> Flow<UnitId> {
        resolver.unit(self.who()?)
    }

    pub fn holder(&mut self) -> Checked<HolderRef> {
        self.take(|value, what| match (value.handle(), value) {
            (Some(Handle::Card(card)), _) => Ok(HolderRef::Card(card)),
            (Some(Handle::Unit(who)), _) => Ok(HolderRef::Unit(who)),
            (_, Value::String(text)) if text == "battle" => Ok(HolderRef::Battle),
            (_, Value::String(text)) if text == "run" => Ok(HolderRef::Run),
            _ => match value.place(what) {
                Ok(Place::Cell(cell)) => Ok(HolderRef::Cell(cell)),
                _ => value.wrong(what, "a unit, a card, a cell, \"battle\" or \"run\""),
            },
        })
    }
}
