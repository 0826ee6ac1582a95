//! A battle: a plain value that holds everything, its generator included.

use super::unit::copy_list;
use super::*;
use crate::grid::{Cell, Grid};
use crate::rng::Rng;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

pub const MAX_UNITS: usize = 250;
pub const MAX_PARTY: usize = 20;
pub const MAX_COPIES: usize = 20_000;
pub const MAX_ROUNDS: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardCopy {
    pub card: CardId,
    pub upgrades: u16,
    pub owner: UnitId,
    pub pile: Pile,
    /// The player knows its place in the draw pile.
    pub known: bool,
    pub free: bool,
    /// Added to its cost for this battle.
    pub cost_change: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holder {
    Battle,
    Unit(UnitId),
    Card(CopyId),
    Cell(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counter {
    pub holder: Holder,
    pub id: CounterId,
    pub value: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub cell: Cell,
    pub id: TileId,
    pub stacks: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scheduled {
    pub id: DelayedId,
    pub actor: UnitId,
    pub target: Option<UnitId>,
    pub cells: Arc<[Cell]>,
    pub stacks: i32,
    pub turns: i32,
}

/// Separate streams, so that two fights stay alike when one card changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Luck {
    pub shuffles: u64,
    pub monsters: Rng,
    pub effects: Rng,
}

impl Luck {
    pub fn new(seed: u64) -> Luck {
        Luck { shuffles: Rng::stream(seed, 0).0, monsters: Rng::stream(seed, 1), effects: Rng::stream(seed, 2) }
    }
}

#[derive(Debug, Default)]
pub struct Battle {
    /// Indexed by side.
    pub sides: [Vec<Unit>; 2],
    /// Every copy that the battle has had. Those of the heroes' decks come first, in deck order.
    pub copies: Vec<CardCopy>,
    /// Sorted, with no zeros.
    pub counters: Vec<Counter>,
    /// In reading order, then by id.
    pub tiles: Vec<Tile>,
    pub scheduled: Vec<Scheduled>,
    /// The cards that have finished resolving this round.
    pub played: Vec<CopyId>,
    pub grid: Option<Arc<Grid>>,
    pub luck: Luck,
    pub round: u32,
    pub room: Room,
    pub outcome: Outcome,
    pub fled: bool,
    pub monsters_acting: bool,
    /// A solid tile has been laid at some time. Until then, paths and sight need not look for one.
    pub has_solid_tiles: bool,
    /// Follows from the rest. The methods that add or remove a rule keep it so.
    pub listeners: Listeners,
}

impl Battle {
    pub fn new(catalog: &Catalog, seed: u64, room: Room, board: Option<&Board>) -> Battle {
        let mut battle = Battle { luck: Luck::new(seed), round: 1, room, ..Battle::default() };
        battle.listeners.add(None, Seat::Game, &catalog.game.passive);
        if let Some(board) = board {
            battle.grid = Some(board.grid.clone());
            battle.tiles.clone_from(&board.tiles);
            for tile in &board.tiles {
                battle.note_tile(&catalog.tiles[tile.id]);
            }
        }
        battle
    }

    /// What a copy takes, with all that its lists hold. The grid is shared, and is not counted.
    pub fn bytes(&self) -> usize {
        let unit = |unit: &Unit| {
            let lists = [size_of_val(unit.all_cards()), size_of_val(&*unit.statuses), size_of_val(&*unit.relics)];
            size_of::<Unit>() + size_of_val(&*unit.potions) + lists.iter().sum::<usize>()
        };
        let lists = [size_of_val(&*self.copies), size_of_val(&*self.counters), size_of_val(&*self.tiles)];
        let rest = size_of::<Battle>()
            + size_of_val(&*self.scheduled)
            + size_of_val(&*self.played)
            + size_of_val(self.listeners.all());
        self.sides.iter().flatten().map(unit).chain(lists).sum::<usize>() + rest
    }

    pub fn is_over(&self) -> bool {
        self.outcome != Outcome::Ongoing
    }

    pub fn side(&self, side: Side) -> &[Unit] {
        &self.sides[side as usize]
    }

    pub fn contains(&self, unit: UnitId) -> bool {
        usize::from(unit.index) < self.side(unit.side).len()
    }

    /// The dead included.
    pub fn ids(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone + use<> {
        (0..self.side(side).len() as u8).map(move |index| UnitId { side, index })
    }

    pub fn all_ids(&self) -> impl Iterator<Item = UnitId> + Clone + use<> {
        self.ids(Side::Heroes).chain(self.ids(Side::Monsters))
    }

    pub fn living(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone + '_ {
        self.ids(side).filter(|&id| self[id].alive)
    }

    pub fn all_living(&self) -> impl Iterator<Item = UnitId> + Clone + '_ {
        self.all_ids().filter(|&id| self[id].alive)
    }

    /// The living units that the player commands.
    pub fn heroes(&self) -> impl Iterator<Item = UnitId> + Clone + '_ {
        self.living(Side::Heroes).filter(|&id| self[id].commanded)
    }

    pub fn unit_at(&self, cell: Cell) -> Option<UnitId> {
        self.grid.as_ref()?;
        self.all_living().find(|&id| self[id].at == cell)
    }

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
        let (definition, fresh) = (&catalog.statuses[id], self.monsters_acting);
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

    pub fn counters_of(&self, holder: Holder) -> &[Counter] {
        let start = self.counters.partition_point(|counter| counter.holder < holder);
        let count = self.counters[start..].iter().take_while(|counter| counter.holder == holder).count();
        &self.counters[start..start + count]
    }

    pub fn counter(&self, holder: Holder, id: CounterId) -> i32 {
        self.counters_of(holder).iter().find(|counter| counter.id == id).map_or(0, |counter| counter.value)
    }

    pub fn set_counter(&mut self, catalog: &Catalog, holder: Holder, id: CounterId, value: i32) {
        let definition = &catalog.counters[id];
        let value = value.min(definition.max.unwrap_or(MAX_AMOUNT)).max(definition.min.unwrap_or(-MAX_AMOUNT));
        match (self.counters.binary_search_by_key(&(holder, id), |counter| (counter.holder, counter.id)), value) {
            (Ok(place), 0) => self.remove_counter(catalog, place),
            (Ok(place), _) => self.counters[place].value = value,
            (Err(_), 0) => {}
            (Err(place), _) => {
                self.counters.insert(place, Counter { holder, id, value });
                if let Holder::Unit(unit) = holder {
                    self.listeners.add(Some(unit), Seat::Counter(id), &definition.passive);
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

    fn note_tile(&mut self, tile: &TileDef) {
        self.listeners.add(None, Seat::Tiles, &tile.passive);
        self.has_solid_tiles |= tile.solid;
    }
}

/// A bit for each moment at which one of these statuses wears off.
fn wearing(catalog: &Catalog, statuses: &[Stack]) -> u8 {
    statuses.iter().fold(0, |bits, stack| bits | catalog.statuses[stack.id].wearing())
}

// Written out so that `clone_from` reuses every vector.
impl Clone for Battle {
    fn clone(&self) -> Battle {
        let mut battle = Battle::default();
        battle.clone_from(self);
        battle
    }

    fn clone_from(&mut self, other: &Battle) {
        self.sides[0].clone_from(&other.sides[0]);
        self.sides[1].clone_from(&other.sides[1]);
        copy_list(&mut self.copies, &other.copies);
        copy_list(&mut self.counters, &other.counters);
        copy_list(&mut self.tiles, &other.tiles);
        copy_list(&mut self.played, &other.played);
        if !self.scheduled.is_empty() || !other.scheduled.is_empty() {
            self.scheduled.clone_from(&other.scheduled);
        }
        if self.grid.as_ref().map(Arc::as_ptr) != other.grid.as_ref().map(Arc::as_ptr) {
            self.grid.clone_from(&other.grid);
        }
        (self.luck, self.round, self.room) = (other.luck, other.round, other.room);
        (self.outcome, self.fled, self.monsters_acting) = (other.outcome, other.fled, other.monsters_acting);
        self.has_solid_tiles = other.has_solid_tiles;
        self.listeners.copy_from(&other.listeners);
    }
}

impl Index<UnitId> for Battle {
    type Output = Unit;

    fn index(&self, id: UnitId) -> &Unit {
        &self.sides[id.side as usize][usize::from(id.index)]
    }
}

impl IndexMut<UnitId> for Battle {
    fn index_mut(&mut self, id: UnitId) -> &mut Unit {
        &mut self.sides[id.side as usize][usize::from(id.index)]
    }
}

impl Index<CopyId> for Battle {
    type Output = CardCopy;

    fn index(&self, id: CopyId) -> &CardCopy {
        &self.copies[usize::from(id.0)]
    }
}

impl IndexMut<CopyId> for Battle {
    fn index_mut(&mut self, id: CopyId) -> &mut CardCopy {
        &mut self.copies[usize::from(id.0)]
    }
}
