//! Counters that hold something other than a number. Each thing is packed into the counter's number, and 0 is nothing.

use super::*;
use crate::diagnostic::Diagnostic;
use crate::grid::{Cell, Grid};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    Number(i32),
    Unit(UnitId),
    Card(CopyId),
    Cell(Cell),
    Text(Arc<str>),
}

const ROW: i32 = Grid::MAX_SIDE as i32;

impl Battle {
    pub fn unpack(&self, holds: Holds, value: i32) -> Option<Contents> {
        let place = value - 1;
        Some(match holds {
            Holds::Number => Contents::Number(value),
            _ if value == 0 => return None,
            Holds::Unit if place >> 8 == 0 => Contents::Unit(UnitId::hero(place as u8)),
            Holds::Unit => Contents::Unit(UnitId::monster(place as u8)),
            Holds::Card => Contents::Card(CopyId(place as u16)),
            Holds::Cell => Contents::Cell(Cell::new((place % ROW) as i16, (place / ROW) as i16)),
            Holds::Text => Contents::Text(self.texts.as_ref()?.get(&value)?.clone()),
        })
    }

    pub fn pack(&mut self, contents: Contents) -> Result<i32, Diagnostic> {
        Ok(match contents {
            Contents::Number(number) => number,
            Contents::Unit(unit) => 1 + ((unit.side as i32) << 8 | i32::from(unit.index)),
            Contents::Card(copy) => 1 + i32::from(copy.0),
            Contents::Cell(cell) if self.grid.as_ref().is_some_and(|grid| grid.contains(cell)) => {
                1 + i32::from(cell.y) * ROW + i32::from(cell.x)
            }
            Contents::Cell(cell) => return Err(Diagnostic::error(format!("{cell} is off the map"))),
            Contents::Text(text) => self.keep_text(text)?,
        })
    }

    fn keep_text(&mut self, text: Arc<str>) -> Result<i32, Diagnostic> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(Diagnostic::error(format!("a counter holds at most {MAX_TEXT_BYTES} bytes of text")));
        }
        let texts = self.texts.get_or_insert_default();
        // It lies above every number that a counter can hold.
        let mut key = (crate::rng::hash_text(&text) >> 36) as i32 | 1 << 29;
        while let Some(known) = texts.get(&key) {
            if *known == text {
                return Ok(key);
            }
            key += 1;
        }
        let texts = Arc::make_mut(texts);
        if texts.len() >= MAX_TEXTS {
            let held: std::collections::BTreeSet<i32> = self.counters.iter().map(|counter| counter.value).collect();
            texts.retain(|key, _| held.contains(key));
        }
        if texts.len() >= MAX_TEXTS {
            return Err(Diagnostic::error(format!("counters hold at most {MAX_TEXTS} different texts at once")));
        }
        texts.insert(key, text);
        Ok(key)
    }

    /// What a counter holds, if anything. One of the run is found whoever is asked for it.
    pub fn contents(&self, catalog: &Catalog, holder: Holder, id: CounterId) -> Option<Contents> {
        self.unpack(catalog.counters[id].holds, self.counter_for(catalog, holder, id))
    }

    /// What the hooks of a unit's counter see as its stacks: its number, or 1 while it holds a thing.
    pub fn stacks_of(&self, catalog: &Catalog, unit: UnitId, id: CounterId) -> i32 {
        let value = self.counter(Holder::Unit(unit), id);
        if catalog.counters[id].holds == Holds::Number { value } else { value.min(1) }
    }
}
