//! Makes one unit from its entry in a scenario.

use super::build_cards::Listed;
use super::*;
use crate::grid::Cell;
use crate::model::*;
use std::ops::RangeInclusive;

const MOST_POTIONS: usize = 255;

pub(super) fn floor(battle: &Battle, cell: Cell, path: &str) -> Result<Cell, FieldError> {
    match &battle.grid {
        Some(grid) if grid.is_floor(cell) => Ok(cell),
        Some(_) => Err(FieldError::error(path, format!("{cell} is a wall, or off the map"))),
        None => Err(FieldError::error(path, "a cell needs a `map` to be on")),
    }
}

pub(super) fn add_unit(
    game: &Game,
    battle: &mut Battle,
    side: Side,
    entry: &UnitEntry,
    listed: &mut Listed,
) -> Result<(), FieldError> {
    let catalog = &*game.catalog;
    let lookup = Lookup(catalog);
    let mut unit = unit_with_numbers(catalog, battle, side, entry)?;
    let kind = Some(unit.kind);
    unit.last_card =
        entry.last_card.as_ref().map(|card| lookup.card(kind, card, "last_card")).transpose()?.map(|(card, _)| card);
    unit.relics = held(&catalog.relics, &entry.relics, "relics", MAX_PILE)?;
    unit.potions = held(&catalog.potions, &entry.potions, "potions", MOST_POTIONS)?;
    unit.at = standing_place(battle, entry, unit.alive)?;
    let id = battle.add_unit(catalog, side, unit);
    if listed.is_opening {
        game.rules().equip(battle, id);
        battle[id].block = entry.block.unwrap_or(battle[id].block);
        battle[id].energy = entry.energy.unwrap_or(0);
    }
    let initiative = within("initiative", entry.initiative, -MAX_INITIATIVE..=MAX_INITIATIVE)?;
    battle[id].initiative = initiative.map_or(catalog.kinds[battle[id].kind].initiative, |given| given as i16);
    for (name, &stacks) in &entry.statuses {
        // That is what makes a new status fresh.
        battle.monsters_acting = entry.fresh.contains(name);
        battle.set_status(catalog, id, Lookup::id(&catalog.statuses, name, &format!("statuses/{name}"))?, stacks);
        battle.monsters_acting = false;
    }
    listed.add_counters(catalog, Holder::Unit(id), &entry.counters, "counters")?;
    listed.add_cards(game, battle, id, entry)?;
    if let Some(intent) = &entry.intent {
        let (card, _) = lookup.card(kind, intent, "intent")?;
        game.rules().on(battle).set_intent(id, card);
    }
    let unit = &mut battle[id];
    unit.place = entry.place.unwrap_or(unit.place);
    unit.shuffles = entry.shuffles.max(unit.shuffles);
    Ok(())
}

fn unit_with_numbers(
    catalog: &Catalog,
    battle: &mut Battle,
    side: Side,
    entry: &UnitEntry,
) -> Result<Unit, FieldError> {
    let kind = match (&entry.kind, side) {
        (Some(kind), _) => Lookup::id(&catalog.kinds, kind, "kind")?,
        (None, Side::Heroes) => catalog.game.party[0],
        (None, Side::Monsters) => return Err(FieldError::error("", "a monster needs a `kind`")),
    };
    let definition = catalog.kinds[kind].at(battle.difficulty());
    let hp = within("hp", entry.hp, 0..=MAX_AMOUNT)?;
    let max_hp = within("max_hp", entry.max_hp, 1..=MAX_AMOUNT)?
        .unwrap_or_else(|| battle.luck.monsters.between(definition.hp))
        .max(1);
    let commanded = side == Side::Heroes && (definition.commanded || catalog.kinds.about(kind).missing);
    let mut unit = Unit::new(kind, commanded, hp.unwrap_or(max_hp));
    unit.max_hp = max_hp.max(unit.hp);
    unit.block = within("block", entry.block, 0..=MAX_AMOUNT)?.unwrap_or(0);
    unit.energy =
        within("energy", entry.energy, 0..=MAX_AMOUNT)?.unwrap_or(if commanded { catalog.game.energy } else { 0 });
    unit.extra_slots = entry.extra_slots;
    unit.streak = entry.streak;
    unit.extra_cards = entry.extra_cards;
    unit.waiting = entry.waiting;
    unit.acted = entry.acted;
    unit.escaped = entry.escaped;
    let Vitals { this_turn, this_battle, .. } = &mut *unit;
    for (tallies, given) in [(this_turn, &entry.this_turn), (this_battle, &entry.this_battle)] {
        for (&tally, &count) in given {
            tallies[tally as usize] = count.min(MAX_AMOUNT as u32) as i32;
        }
    }
    Ok(unit)
}

fn within(field: &str, value: Option<i32>, range: RangeInclusive<i32>) -> Result<Option<i32>, FieldError> {
    if value.is_some_and(|value| !range.contains(&value)) {
        return Err(FieldError::error(field, format!("`{field}` must be from {} to {}", range.start(), range.end())));
    }
    Ok(value)
}

fn held<I: Id, T: Default>(
    registry: &Registry<I, T>,
    ids: &[String],
    field: &str,
    most: usize,
) -> Result<Vec<I>, FieldError> {
    if ids.len() > most {
        return Err(FieldError::error(field, format!("a unit holds at most {most} {field}")));
    }
    ids.iter().enumerate().map(|(place, id)| Lookup::id(registry, id, &format!("{field}/{place}"))).collect()
}

fn standing_place(battle: &Battle, entry: &UnitEntry, is_alive: bool) -> Result<Cell, FieldError> {
    match entry.at.map(Cell::from) {
        Some(cell) if !is_alive => Ok(cell),
        Some(cell) if battle.unit_at(cell).is_some() => {
            Err(FieldError::error("at", format!("two units stand on {cell}")))
        }
        Some(cell) => floor(battle, cell, "at"),
        None if battle.grid.is_some() && is_alive => {
            Err(FieldError::error("", "on a map, each unit needs `at`: its cell"))
        }
        None => Ok(Cell::default()),
    }
}

/// In a save, a unit whose kind has been made larger moves to where it fits.
pub(super) fn grow_units(game: &Game, battle: &mut Battle, scenario: &Scenario) -> Result<(), FieldError> {
    for unit in battle.all_ids() {
        let Vitals { at, kind, .. } = *battle[unit];
        let size = game.catalog.kinds[kind].size.max(1);
        game.rules().on(battle).grow(unit);
        if (battle[unit].at, battle[unit].size) != (at, size) && !scenario.is_save() {
            let why = format!("a unit of size {size} does not fit with its top left on {at}");
            return Err(FieldError::error(format!("{}/{}/at", unit.side.word(), unit.index), why));
        }
    }
    Ok(())
}
