//! What units and cells hold: statuses, counters, potions and tiles. Each change keeps the listeners up to date.

use super::*;
use crate::grid::Cell;

impl Battle {
    pub fn add_unit(&mut self, catalog: &Catalog, side: Side, unit: Unit) -> UnitId {
        self.sides[side as usize].push(unit);
        let id = UnitId { side, index: self.side(side).len() as u8 - 1 };
        self.list_rules(catalog, id);
        id
    }

    /// Lists a unit's rules afresh, its cards aside. Call it after changing its kind, relics or potions.
    pub fn list_rules(&mut self, catalog: &Catalog, id: UnitId) {
        let mut listeners = std::mem::take(&mut self.listeners);
        listeners.remove(id, |seat| seat != Seat::Cards);
        let unit = &self[id];
        listeners.add(Some(id), Seat::Kind, &catalog.kinds[unit.kind].passive);
        for (place, &relic) in unit.relics.iter().enumerate() {
            listeners.add(Some(id), Seat::Relic(place as u16), &catalog.relics[relic].passive);
        }
        for stack in &unit.statuses {
            listeners.add(Some(id), Seat::Status(stack.id), &catalog.statuses[stack.id].passive);
        }
        for counter in self.counters_of(Holder::Unit(id)) {
            listeners.add(Some(id), Seat::Counter(counter.id), &catalog.counters[counter.id].passive);
        }
        for (slot, &potion) in unit.potions.iter().enumerate() {
            listeners.add(Some(id), Seat::Potion(slot as u16), &catalog.potions[potion].passive);
        }
        self[id].wearing = wearing(catalog, &unit.statuses);
        self.listeners = listeners;
    }

    fn unlist(&mut self, unit: UnitId, seat: Seat, passive: &Passive) {
        if !passive.topics().is_empty() {
            self.listeners.remove(unit, |listed| listed == seat);
        }
    }

    pub fn add_potion(&mut self, catalog: &Catalog, unit: UnitId, potion: PotionId) {
        self[unit].potions.push(potion);
        self.list_rules(catalog, unit);
    }

    pub fn take_potion(&mut self, catalog: &Catalog, unit: UnitId, slot: usize) -> PotionId {
        let potion = self[unit].potions.remove(slot);
        self.list_rules(catalog, unit);
        potion
    }

    /// Returns the stacks that it then has.
    pub fn set_status(&mut self, catalog: &Catalog, unit: UnitId, id: StatusId, stacks: i32) -> i32 {
        let definition = &catalog.statuses[id];
        let fresh = self.monsters_acting;
        let stacks =
            stacks.clamp(if definition.signed { -MAX_AMOUNT } else { 0 }, if definition.flag { 1 } else { MAX_AMOUNT });
        let statuses = &mut self[unit].statuses;
        match (statuses.binary_search_by_key(&id, |stack| stack.id), stacks) {
            (Ok(place), 0) => {
                statuses.remove(place);
                self.unlist(unit, Seat::Status(id), &definition.passive);
                self[unit].wearing = wearing(catalog, &self[unit].statuses);
            }
            (Ok(place), _) => statuses[place].stacks = stacks,
            (Err(_), 0) => {}
            (Err(place), _) => {
                statuses.insert(place, Stack { id, fresh, stacks });
                self.listeners.add(Some(unit), Seat::Status(id), &definition.passive);
                self[unit].wearing |= definition.wearing();
            }
        }
        stacks
    }

    #[inline(always)]
    pub fn counters_of(&self, holder: Holder) -> &[Counter] {
        // Cards are asked about most and have counters least, and theirs would come near the end.
        match (holder, self.counters.last().map(|last| last.holder)) {
            (_, None) | (Holder::Card(_), Some(Holder::Battle | Holder::Run | Holder::Unit(_))) => &[],
            _ => self.find_counters(holder),
        }
    }

    fn find_counters(&self, holder: Holder) -> &[Counter] {
        let start = self.counters.partition_point(|counter| counter.holder < holder);
        let count = self.counters[start..].iter().take_while(|counter| counter.holder == holder).count();
        &self.counters[start..start + count]
    }

    pub fn counter(&self, holder: Holder, id: CounterId) -> i32 {
        self.counters_of(holder).iter().find(|counter| counter.id == id).map_or(0, |counter| counter.value)
    }

    /// As `counter`, but a counter of the run is found whoever is asked for it.
    #[inline]
    pub fn counter_for(&self, catalog: &Catalog, holder: Holder, id: CounterId) -> i32 {
        self.counter(if catalog.counters[id].is_of_run { Holder::Run } else { holder }, id)
    }

    pub fn set_counter(&mut self, catalog: &Catalog, holder: Holder, id: CounterId, value: i32) {
        let definition = &catalog.counters[id];
        let value = definition.bounded(value);
        let holder = if definition.is_of_run { Holder::Run } else { holder };
        match (self.counters.binary_search_by_key(&(holder, id), |counter| (counter.holder, counter.id)), value) {
            (Ok(place), 0) => self.remove_counter(catalog, place),
            (Ok(place), _) => self.counters[place].value = value,
            (Err(_), 0) => {}
            (Err(place), _) => {
                self.counters.insert(place, Counter { holder, id, value });
                match holder {
                    Holder::Unit(unit) => self.listeners.add(Some(unit), Seat::Counter(id), &definition.passive),
                    Holder::Card(copy) if definition.keyword.is_some() => self.list_card(catalog, copy),
                    _ => {}
                }
            }
        }
    }

    /// Clears the counters that last one round.
    pub fn reset_round_counters(&mut self, catalog: &Catalog) {
        for place in (0..self.counters.len()).rev() {
            if catalog.counters[self.counters[place].id].resets == Resets::Round {
                self.remove_counter(catalog, place);
            }
        }
    }

    fn remove_counter(&mut self, catalog: &Catalog, place: usize) {
        let Counter { holder, id, .. } = self.counters.remove(place);
        if let Holder::Unit(unit) = holder {
            self.unlist(unit, Seat::Counter(id), &catalog.counters[id].passive);
        }
    }

    #[inline]
    pub fn tiles_at(&self, cell: Cell) -> &[Tile] {
        let start = self.tiles.partition_point(|tile| tile.cell < cell);
        let count = self.tiles[start..].iter().take_while(|tile| tile.cell == cell).count();
        &self.tiles[start..start + count]
    }

    pub fn tile(&self, cell: Cell, id: TileId) -> i32 {
        self.tiles_at(cell).iter().find(|tile| tile.id == id).map_or(0, |tile| tile.stacks)
    }

    pub fn set_tile(&mut self, catalog: &Catalog, cell: Cell, id: TileId, stacks: i32) {
        match (self.tiles.binary_search_by_key(&(cell, id), |tile| (tile.cell, tile.id)), stacks > 0) {
            (Ok(place), false) => drop(self.tiles.remove(place)),
            (Ok(place), true) => self.tiles[place].stacks = stacks,
            (Err(_), false) => {}
            (Err(place), true) => {
                self.tiles.insert(place, Tile { cell, id, stacks });
                self.note_tile(&catalog.tiles[id]);
            }
        }
    }

    pub(super) fn note_tile(&mut self, tile: &TileDef) {
        self.listeners.add(None, Seat::Tiles, &tile.passive);
        self.terrain.is_solid |= tile.solid;
        self.terrain.has_obstacles |= tile.obstacle;
        self.terrain.has_hazards |= tile.hazard;
        self.terrain.is_slow |= tile.step_cost > 1;
    }
}

/// A bit for each moment at which one of these statuses wears off.
fn wearing(catalog: &Catalog, statuses: &[Stack]) -> u8 {
    statuses.iter().fold(0, |bits, stack| bits | catalog.statuses[stack.id].wearing())
}
