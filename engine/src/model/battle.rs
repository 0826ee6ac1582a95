//! A battle: a plain value that holds everything, its generator included.

use super::copying::copy_list;
use super::*;
use crate::grid::{Cell, Grid};
use crate::rng::Rng;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardCopy {
    pub card: CardId,
    pub upgrades: u16,
    pub owner: UnitId,
    pub pile: Pile,
    /// The player knows its place in the draw pile.
    pub known: bool,
    pub free: bool,
    /// This is added to its cost for this battle.
    pub cost_change: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holder {
    Battle,
    Run,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    #[default]
    Ongoing,
    Victory,
    Defeat,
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

/// The sorts of tile that have been laid at some time. Until one is, paths and sight need not look for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terrain {
    pub is_solid: bool,
    pub has_obstacles: bool,
    pub has_hazards: bool,
    pub is_slow: bool,
}

/// By a hash of each, so that equal fights have equal numbers whatever came before.
pub type Texts = std::collections::BTreeMap<i32, Arc<str>>;

#[derive(Debug, Default)]
pub struct Battle {
    /// The units, indexed by side.
    pub sides: [Vec<Unit>; 2],
    /// Every copy that the battle has had. Those of the heroes' decks come first, in deck order.
    pub copies: Vec<CardCopy>,
    /// They are sorted by holder and id, and none is zero.
    pub counters: Vec<Counter>,
    /// What the counters that hold text stand for.
    pub texts: Option<Arc<Texts>>,
    /// The cards in the game's own piles. Within each pile, the bottom one comes first.
    pub stowed: Vec<CopyId>,
    /// They are sorted by cell in reading order, then by id.
    pub tiles: Vec<Tile>,
    pub scheduled: Vec<Scheduled>,
    /// The cards that have finished resolving this round.
    pub played: Vec<CopyId>,
    pub grid: Option<Arc<Grid>>,
    /// Absent while they are the usual ones, so that most battles copy nothing for them.
    pub circumstances: Option<Arc<Circumstances>>,
    pub luck: Luck,
    pub round: u32,
    pub room: Room,
    pub outcome: Outcome,
    pub fled: bool,
    pub monsters_acting: bool,
    /// In a game that goes by initiative, the hero whose turn it is.
    pub turn: Option<UnitId>,
    pub terrain: Terrain,
    /// Follows from the rest. The methods that add or remove a rule keep it so.
    pub listeners: Listeners,
}

impl Battle {
    pub fn new(catalog: &Catalog, seed: u64, room: Room, board: Option<&Board>) -> Battle {
        let mut battle = Battle { luck: Luck::new(seed), round: 1, room, ..Battle::default() };
        battle.listeners.add(None, Seat::Game, &catalog.game.passive);
        battle.set_difficulty(catalog, None, 0);
        if let Some(board) = board {
            battle.grid = Some(board.grid.clone());
            battle.tiles.clone_from(&board.tiles);
            for tile in &board.tiles {
                battle.note_tile(&catalog.tiles[tile.id]);
            }
        }
        battle
    }

    pub fn difficulty(&self) -> u16 {
        self.circumstances.as_ref().map_or(0, |circumstances| circumstances.difficulty)
    }

    pub fn campaign(&self) -> Option<CampaignId> {
        self.circumstances.as_ref()?.campaign
    }

    /// How a unit picks its cards at this difficulty.
    #[inline]
    pub fn deck_of<'a>(&self, catalog: &'a Catalog, unit: UnitId) -> &'a Deck {
        &catalog.kinds[self[unit].kind].at(self.difficulty()).deck
    }

    pub fn hides_intents(&self) -> bool {
        self.listeners.has(Topic::stat(Stat::HidesIntents))
    }

    /// Brings in every rule that holds in this campaign at this level. It is for a battle that has yet to begin.
    pub fn set_difficulty(&mut self, catalog: &Catalog, campaign: Option<CampaignId>, difficulty: u16) {
        if campaign.is_some() || difficulty > 0 {
            let circumstances = Arc::make_mut(self.circumstances.get_or_insert_default());
            circumstances.campaign = campaign;
            circumstances.difficulty = difficulty;
        }
        for rule in catalog.rules.ids().filter(|&rule| catalog.rules[rule].holds_in(campaign, difficulty)) {
            self.listeners.add(None, Seat::Rule(rule), &catalog.rules[rule].passive);
        }
    }

    pub fn add_rule(&mut self, catalog: &Catalog, rule: RuleId) {
        let rules = &mut Arc::make_mut(self.circumstances.get_or_insert_default()).rules;
        if !rules.contains(&rule) {
            rules.push(rule);
            self.listeners.add(None, Seat::Rule(rule), &catalog.rules[rule].passive);
        }
    }

    /// Every rule that holds, whether it was asked for or not.
    pub fn rules(&self, catalog: &Catalog) -> Vec<RuleId> {
        let Circumstances { campaign, difficulty, rules } = self.circumstances.as_deref().cloned().unwrap_or_default();
        let holds = |rule: &RuleId| rules.contains(rule) || catalog.rules[*rule].holds_in(campaign, difficulty);
        catalog.rules.ids().filter(holds).collect()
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
            + size_of_val(&*self.stowed)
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

    /// Every unit of a side, the dead included.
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
}

// Written out so that `clone_from` reuses every vector. Its pattern has no `..`, so it cannot miss a new field.
impl Clone for Battle {
    fn clone(&self) -> Battle {
        let mut battle = Battle::default();
        battle.clone_from(self);
        battle
    }

    fn clone_from(&mut self, other: &Battle) {
        let Battle {
            sides: [heroes, monsters],
            copies,
            counters,
            texts,
            stowed,
            tiles,
            scheduled,
            played,
            grid,
            circumstances,
            luck,
            round,
            room,
            outcome,
            fled,
            monsters_acting,
            turn,
            terrain,
            listeners,
        } = other;
        self.sides[0].clone_from(heroes);
        self.sides[1].clone_from(monsters);
        copy_list(&mut self.copies, copies);
        copy_list(&mut self.counters, counters);
        copy_list(&mut self.tiles, tiles);
        copy_list(&mut self.stowed, stowed);
        copy_list(&mut self.played, played);
        if !self.scheduled.is_empty() || !scheduled.is_empty() {
            self.scheduled.clone_from(scheduled);
        }
        if self.grid.as_ref().map(Arc::as_ptr) != grid.as_ref().map(Arc::as_ptr) {
            self.grid.clone_from(grid);
        }
        if self.circumstances.as_ref().map(Arc::as_ptr) != circumstances.as_ref().map(Arc::as_ptr) {
            self.circumstances.clone_from(circumstances);
        }
        if self.texts.as_ref().map(Arc::as_ptr) != texts.as_ref().map(Arc::as_ptr) {
            self.texts.clone_from(texts);
        }
        self.luck = *luck;
        self.round = *round;
        self.room = *room;
        self.outcome = *outcome;
        self.fled = *fled;
        self.monsters_acting = *monsters_acting;
        self.turn = *turn;
        self.terrain = *terrain;
        self.listeners.copy_from(listeners);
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
