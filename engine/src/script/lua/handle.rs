//! What a script holds in place of a unit, a card or `ctx`: a number in the form of a light userdata.
//! It costs no memory, leaves no garbage, and two that name the same thing are equal.

use crate::model::{CardId, CardRef, CopyId, Id, Side, UnitId, Who};
use std::ffi::c_void;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    Context,
    Event,
    Run,
    Unit(Who),
    Card(CardRef),
    /// One of the records that heuristics have been given.
    Record(u32),
}

/// How messages and stubs speak of one sort of handle.
pub struct Names {
    /// What a script usually calls it.
    pub variable: &'static str,
    /// Its class in the editor stubs.
    pub class: &'static str,
    /// The help for a script that assigns to one of its fields.
    pub how_to_change: &'static str,
}

const THROUGH_CTX: &str =
    "change the fight through ctx, as in ctx:heal(unit, 3); keep numbers of your own in a counter, with ctx:add";

/// By sort, for those that have fields and methods.
pub const NAMES: [Names; 5] = [
    Names { variable: "ctx", class: "Context", how_to_change: THROUGH_CTX },
    Names { variable: "event", class: "Event", how_to_change: THROUGH_CTX },
    Names { variable: "run", class: "Run", how_to_change: "change the run through its calls, as in run:heal(1, 5)" },
    Names { variable: "unit", class: "Unit", how_to_change: THROUGH_CTX },
    Names { variable: "card", class: "Card", how_to_change: THROUGH_CTX },
];

pub const BOUND_SORTS: usize = NAMES.len();

// Everything fits 32 bits: a tag, two bits for a variant, and the rest.
const TAG_BITS: u32 = 3;
const MOST_UPGRADES: u16 = (1 << 11) - 1;

impl Handle {
    /// Below `BOUND_SORTS` for all but a record.
    #[inline]
    pub fn sort(self) -> usize {
        match self {
            Handle::Context => 0,
            Handle::Event => 1,
            Handle::Run => 2,
            Handle::Unit(_) => 3,
            Handle::Card(_) => 4,
            Handle::Record(_) => 5,
        }
    }

    #[inline]
    pub fn pointer(self) -> *mut c_void {
        let payload = match self {
            Handle::Context | Handle::Event | Handle::Run => 0,
            Handle::Unit(Who::Unit(unit)) => (usize::from(unit.index) << 1 | unit.side as usize) << 2,
            Handle::Unit(Who::Actor) | Handle::Card(CardRef::This) => 1,
            Handle::Unit(Who::Target) => 2,
            Handle::Unit(Who::Recipient) => 3,
            Handle::Card(CardRef::Copy(copy)) => usize::from(copy.0) << 2,
            Handle::Card(CardRef::Printed(card, upgrades)) => {
                (usize::from(upgrades.min(MOST_UPGRADES)) << 16 | card.index()) << 2 | 2
            }
            Handle::Record(index) => index as usize,
        };
        std::ptr::without_provenance_mut(payload << TAG_BITS | (self.sort() + 1))
    }

    #[inline]
    pub fn of(pointer: *mut c_void) -> Option<Handle> {
        let payload = pointer.addr() >> TAG_BITS;
        let (variant, rest) = (payload & 3, payload >> 2);
        Some(match (pointer.addr() & ((1 << TAG_BITS) - 1), variant) {
            (1, _) => Handle::Context,
            (2, _) => Handle::Event,
            (3, _) => Handle::Run,
            (4, 0) => {
                let side = if rest & 1 == 0 { Side::Heroes } else { Side::Monsters };
                Handle::Unit(Who::Unit(UnitId { side, index: (rest >> 1) as u8 }))
            }
            (4, 1) => Handle::Unit(Who::Actor),
            (4, 2) => Handle::Unit(Who::Target),
            (4, _) => Handle::Unit(Who::Recipient),
            (5, 0) => Handle::Card(CardRef::Copy(CopyId(rest as u16))),
            (5, 1) => Handle::Card(CardRef::This),
            (5, _) => Handle::Card(CardRef::Printed(CardId::from_index(rest & 0xffff), (rest >> 16) as u16)),
            (6, _) => Handle::Record(payload as u32),
            _ => return None,
        })
    }

    pub fn value(self) -> mlua::Value {
        mlua::Value::LightUserData(mlua::LightUserData(self.pointer()))
    }

    /// What `tostring` gives. Tables are sorted by it, so numbers have a fixed width.
    pub fn describe(self) -> String {
        match self {
            Handle::Context => "ctx".into(),
            Handle::Event => "an event".into(),
            Handle::Run => "the run".into(),
            Handle::Unit(Who::Unit(unit)) => format!("unit {unit}"),
            Handle::Unit(_) => "a unit".into(),
            Handle::Card(CardRef::Copy(copy)) => format!("card #{:05}", copy.0),
            Handle::Card(CardRef::Printed(card, upgrades)) => format!("printed card #{:05}+{upgrades}", card.index()),
            Handle::Card(CardRef::This) => "this card".into(),
            Handle::Record(index) => format!("record #{index:07}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_handle_survives_its_pointer_and_fits_32_bits() {
        let units =
            [Who::Unit(UnitId::hero(0)), Who::Unit(UnitId::monster(249)), Who::Actor, Who::Target, Who::Recipient];
        let cards =
            [CardRef::Copy(CopyId(u16::MAX)), CardRef::This, CardRef::Printed(CardId::from_index(59_999), 2_047)];
        let plain = [Handle::Context, Handle::Event, Handle::Run, Handle::Record(1 << 28)];
        for handle in units.map(Handle::Unit).into_iter().chain(cards.map(Handle::Card)).chain(plain) {
            assert_eq!(Handle::of(handle.pointer()), Some(handle));
            assert!(u32::try_from(handle.pointer().addr()).is_ok());
        }
    }
}
