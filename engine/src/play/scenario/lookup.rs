//! From the ids and labels in a scenario to what they name.

use super::field_error::FieldError;
use super::format::{CardState, Counters};
use crate::diagnostic::Diagnostic;
use crate::model::*;

/// Finds definitions by id, stand-ins included. `path` is the field to blame for an unknown id.
pub struct Lookup<'a>(pub &'a Catalog);

impl Lookup<'_> {
    pub fn id<I: Id, T: Default>(registry: &Registry<I, T>, name: &str, path: &str) -> Result<I, FieldError> {
        registry.find(name).map_or_else(|| registry.get(name), Ok).map_err(|problem| FieldError::new(path, problem))
    }

    pub fn card(&self, scope: Option<KindId>, label: &str, path: &str) -> Result<(CardId, u16), FieldError> {
        self.0.parse_card(scope, label).or_else(|problem| {
            let (id, upgrades) = split_upgrades(label).map_err(|problem| FieldError::new(path, problem))?;
            let stand_in = self.0.cards.find(id).filter(|&card| self.0.cards.about(card).missing);
            stand_in.map(|card| (card, upgrades)).ok_or_else(|| FieldError::new(path, problem))
        })
    }

    /// Those of a hero or a card between fights, which can only be numbers.
    pub fn counters(&self, counters: &Counters, path: &str) -> Result<Vec<(CounterId, i32)>, FieldError> {
        let read = |(name, value): (&String, &serde_json::Value)| {
            let path = format!("{path}/{name}");
            let id = Lookup::id(&self.0.counters, name, &path)?;
            let number = whole_number(value).filter(|_| self.0.counters[id].holds == Holds::Number);
            Ok((id, number.ok_or_else(|| FieldError::error(path, "outside a fight, a counter holds a whole number"))?))
        };
        counters.iter().map(read).collect()
    }

    pub fn run_counter(&self, name: &str, path: &str) -> Result<CounterId, FieldError> {
        let known = || self.0.run_counters().map(|id| &self.0.counters.about(id).id);
        let unknown = || FieldError::new(path, Diagnostic::unknown("counter of the run", name, known()));
        self.0.run_counter(name).ok_or_else(unknown)
    }

    pub fn deck_card(&self, scope: Option<KindId>, entry: &CardState, path: &str) -> Result<DeckCard, FieldError> {
        let (card, upgrades) = self.card(scope, &entry.id, path)?;
        Ok(DeckCard { card, upgrades, counters: self.counters(&entry.counters, &format!("{path}/counters"))? })
    }
}

pub fn find_unit(battle: &Battle, label: &str, path: &str) -> Result<UnitId, FieldError> {
    let known = || battle.all_ids().map(|unit| unit.to_string());
    UnitId::parse(label)
        .filter(|&unit| battle.contains(unit))
        .ok_or_else(|| FieldError::new(path, Diagnostic::unknown("unit", label, known())))
}

pub(super) fn whole_number(value: &serde_json::Value) -> Option<i32> {
    value.as_f64().filter(|number| number.fract() == 0.0 && number.abs() <= i32::MAX.into()).map(|number| number as i32)
}
