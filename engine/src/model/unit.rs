//! One unit's part of a battle.

use super::copying::copy_list;
use super::{CardId, CopyId, KindId, MAX_AMOUNT, Pile, Piles, PotionId, RelicId, StatusId, Worded, worded};
use crate::grid::Cell;
use std::ops::{Deref, DerefMut};

worded! {
    pub enum Tally {
        CardsPlayed = "cards_played", CardsDrawn = "cards_drawn", CardsDiscarded = "cards_discarded",
        CardsExhausted = "cards_exhausted", Attacks = "attacks", DamageDealt = "damage_dealt", HpLost = "hp_lost",
        TimesHurt = "times_hurt", BlockGained = "block_gained", Steps = "steps", Kills = "kills",
    }
}

pub type Tallies = [i32; Tally::ALL.len()];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack {
    pub id: StatusId,
    /// It was first gained while the monsters acted, this round.
    pub fresh: bool,
    pub stacks: i32,
}

/// The part of a unit that is copied in one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vitals {
    pub kind: KindId,
    pub commanded: bool,
    pub alive: bool,
    /// It left the fight without dying.
    pub escaped: bool,
    /// It was summoned this round, so it does not act yet.
    pub waiting: bool,
    pub hp: i32,
    pub max_hp: i32,
    pub block: i32,
    pub energy: i32,
    /// For a large unit, its top left cell.
    pub at: Cell,
    /// The cells along each of its sides.
    pub size: u8,
    pub initiative: i16,
    /// In a game that goes by initiative, it has begun its turn this round.
    pub acted: bool,
    pub intent: Option<CardId>,
    pub last_card: Option<CardId>,
    pub streak: u16,
    /// How far along its move table's pattern it is.
    pub place: u16,
    /// Further cards for a monster to play in its turn.
    pub extra_cards: u16,
    pub shuffles: u16,
    /// Potion slots beyond the game's usual number, or short of it.
    pub extra_slots: i8,
    pub this_turn: Tallies,
    pub this_battle: Tallies,
    /// A bit for each moment at which one of its statuses may wear off.
    pub wearing: u8,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Unit {
    pub vitals: Vitals,
    pub piles: Piles,
    /// They are sorted by id.
    pub statuses: Vec<Stack>,
    pub relics: Vec<RelicId>,
    pub potions: Vec<PotionId>,
}

impl Unit {
    pub fn new(kind: KindId, commanded: bool, hp: i32) -> Unit {
        let vitals = Vitals {
            kind,
            commanded,
            alive: hp > 0,
            escaped: false,
            waiting: false,
            hp,
            max_hp: hp,
            block: 0,
            energy: 0,
            at: Cell::default(),
            size: 1,
            initiative: 0,
            acted: false,
            intent: None,
            last_card: None,
            streak: 0,
            place: 0,
            extra_cards: 0,
            shuffles: 0,
            extra_slots: 0,
            this_turn: Tallies::default(),
            this_battle: Tallies::default(),
            wearing: 0,
        };
        Unit { vitals, piles: Piles::default(), statuses: Vec::new(), relics: Vec::new(), potions: Vec::new() }
    }

    #[inline]
    pub fn status(&self, id: StatusId) -> i32 {
        self.statuses.iter().find(|stack| stack.id == id).map_or(0, |stack| stack.stacks)
    }

    #[inline]
    pub fn tally(&mut self, tally: Tally, amount: i32) {
        let amount = amount.clamp(0, MAX_AMOUNT);
        for tallies in [&mut self.vitals.this_turn, &mut self.vitals.this_battle] {
            tallies[tally as usize] = (tallies[tally as usize] + amount).min(MAX_AMOUNT);
        }
    }

    #[inline]
    pub fn pile(&self, pile: Pile) -> &[CopyId] {
        self.piles.get(pile)
    }

    /// Gives a pile to be put in another order.
    pub fn pile_mut(&mut self, pile: Pile) -> &mut [CopyId] {
        self.piles.get_mut(pile)
    }

    pub fn all_cards(&self) -> &[CopyId] {
        self.piles.all()
    }
}

// Written out so that `clone_from` reuses the vectors: a search then copies without allocating.
impl Clone for Unit {
    fn clone(&self) -> Unit {
        let mut unit = Unit::new(self.kind, self.commanded, self.hp);
        unit.clone_from(self);
        unit
    }

    #[inline]
    fn clone_from(&mut self, other: &Unit) {
        let Unit { vitals, piles, statuses, relics, potions } = other;
        self.vitals = *vitals;
        self.piles.copy_from(piles);
        copy_list(&mut self.statuses, statuses);
        copy_list(&mut self.relics, relics);
        copy_list(&mut self.potions, potions);
    }
}

impl Deref for Unit {
    type Target = Vitals;

    fn deref(&self) -> &Vitals {
        &self.vitals
    }
}

impl DerefMut for Unit {
    fn deref_mut(&mut self) -> &mut Vitals {
        &mut self.vitals
    }
}
