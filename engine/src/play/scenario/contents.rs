//! What counters hold, as a scenario writes it.

use super::lookup::whole_number;
use super::*;
use crate::content::Point;
use crate::model::*;
use serde_json::json;

/// A save names a card with the number of its copy, as in `strike#4`.
pub(super) const COPY_MARK: char = '#';

pub fn written(catalog: &Catalog, battle: &Battle, holder: Holder) -> Counters {
    let write = |&Counter { id, value, holder: _ }: &Counter| {
        let value = match battle.unpack(catalog.counters[id].holds, value)? {
            Contents::Number(number) => json!(number),
            Contents::Unit(unit) => json!(unit.to_string()),
            Contents::Cell(cell) => json!(Point::from(cell)),
            Contents::Text(text) => json!(*text),
            Contents::Card(copy) => json!(format!("{}{COPY_MARK}{}", label(catalog, battle, copy), copy.0)),
        };
        Some((catalog.counters.about(id).id.clone(), value))
    };
    battle.counters_of(holder).iter().filter_map(write).collect()
}

/// As a state shows them: a card by its id alone.
pub(super) fn shown(catalog: &Catalog, counters: &Counters) -> Value {
    let show = |(id, value): (&String, &Value)| {
        let holds_card = catalog.counters.find(id).is_some_and(|id| catalog.counters[id].holds == Holds::Card);
        let card = value.as_str().filter(|_| holds_card).and_then(|card| card.split(COPY_MARK).next());
        (id.clone(), card.map_or_else(|| value.clone(), Value::from))
    };
    counters.iter().map(show).collect()
}

fn label(catalog: &Catalog, battle: &Battle, copy: CopyId) -> String {
    catalog.card_label(None, battle[copy].card, battle[copy].upgrades)
}

/// The counters that a scenario lists. They are set last, since they may name any unit or card.
#[derive(Default)]
pub(super) struct Unset(Vec<(Holder, CounterId, Value, String)>);

impl Unset {
    pub fn add(
        &mut self,
        catalog: &Catalog,
        holder: Holder,
        counters: &Counters,
        path: &str,
    ) -> Result<(), FieldError> {
        for (name, value) in counters {
            let path = format!("{path}/{name}");
            self.0.push((holder, Lookup::id(&catalog.counters, name, &path)?, value.clone(), path));
        }
        Ok(())
    }

    /// `renumbered` gives the copy that a card became as it was added, and `saved` the one with a saved number.
    pub fn set(
        self,
        catalog: &Catalog,
        battle: &mut Battle,
        is_save: bool,
        renumbered: impl Fn(CopyId) -> CopyId,
        saved: impl Fn(u16) -> Option<CopyId>,
    ) -> Result<(), FieldError> {
        for (holder, id, value, path) in self.0.into_iter().filter(|(_, _, value, _)| !value.is_null()) {
            let holder = if let Holder::Card(copy) = holder { Holder::Card(renumbered(copy)) } else { holder };
            match read(catalog, battle, id, &value, &saved).and_then(|contents| battle.pack(contents)) {
                Ok(packed) => battle.set_counter(catalog, holder, id, packed),
                // The counter has been edited to hold another sort of thing, and starts empty.
                Err(_) if is_save && !value.is_object() => {}
                Err(problem) => return Err(FieldError::new(path, problem)),
            }
        }
        Ok(())
    }
}

fn read(
    catalog: &Catalog,
    battle: &Battle,
    id: CounterId,
    value: &Value,
    saved: impl Fn(u16) -> Option<CopyId>,
) -> Result<Contents, Diagnostic> {
    let card = |text: &str| match text.split_once(COPY_MARK) {
        Some((_, number)) => saved(number.parse().ok()?),
        None => (0..battle.copies.len() as u16).map(CopyId).find(|&copy| label(catalog, battle, copy) == text),
    };
    let (contents, wanted) = match catalog.counters[id].holds {
        Holds::Number => (whole_number(value).map(Contents::Number), "a whole number"),
        Holds::Text => (value.as_str().map(|text| Contents::Text(text.into())), "text in quotes"),
        Holds::Card => (value.as_str().and_then(card).map(Contents::Card), "the id of a card in this fight"),
        Holds::Unit => {
            let unit = value.as_str().and_then(UnitId::parse).filter(|&unit| battle.contains(unit));
            (unit.map(Contents::Unit), "the label of a unit in this fight, such as \"M1\"")
        }
        Holds::Cell => {
            let point = serde_json::from_value::<Point>(value.clone()).ok();
            (point.map(|point| Contents::Cell(point.into())), "a cell, such as [1, 2]")
        }
    };
    let name = &catalog.counters.about(id).id;
    contents.ok_or_else(|| Diagnostic::error(format!("counter \"{name}\" holds {wanted}, not {value}")))
}
