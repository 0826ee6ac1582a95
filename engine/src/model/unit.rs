//! One unit's part of a battle.

use super::{CardId, CopyId, KindId, PotionId, RelicId, StatusId, Worded, worded};
use crate::grid::Cell;
use std::ops::{Deref, DerefMut};

worded! {
    /// `Playing` holds a card while it resolves, and `Gone` is no pile at all.
    pub enum Pile {
        Draw = "draw", Hand = "hand", Discard = "discard", Exhaust = "exhaust", Playing = "playing", Gone = "gone",
    }
}

worded! {
    pub enum Tally {
        CardsPlayed = "cards_played", CardsDrawn = "cards_drawn", CardsDiscarded = "cards_discarded",
        CardsExhausted = "cards_exhausted", Attacks = "attacks", DamageDealt = "damage_dealt", HpLost = "hp_lost",
        TimesHurt = "times_hurt", BlockGained = "block_gained", Steps = "steps", Kills = "kills",
    }
}

pub type Tallies = [u16; Tally::ALL.len()];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack {
    pub id: StatusId,
    /// First gained while the monsters acted, this round.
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
    /// Summoned this round, so it does not act yet.
    pub waiting: bool,
    pub hp: i32,
    pub max_hp: i32,
    pub block: i32,
    pub energy: i32,
    pub at: Cell,
    pub intent: Option<CardId>,
    pub last_card: Option<CardId>,
    pub streak: u16,
    /// How far along its move table's pattern it is.
    pub place: u16,
    /// Further cards for a monster to play in its turn.
    pub extra_cards: u16,
    pub shuffles: u16,
    pub this_turn: Tallies,
    pub this_battle: Tallies,
    /// A bit for each moment at which one of its statuses may wear off.
    pub wearing: u8,
    /// Where each pile ends in `cards`.
    ends: [u16; 5],
}

#[derive(Debug, PartialEq, Eq)]
pub struct Unit {
    vitals: Vitals,
    /// Every pile, end to end. The top of a pile is its last card.
    cards: Vec<CopyId>,
    /// In order of id.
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
            intent: None,
            last_card: None,
            streak: 0,
            place: 0,
            extra_cards: 0,
            shuffles: 0,
            this_turn: Tallies::default(),
            this_battle: Tallies::default(),
            wearing: 0,
            ends: [0; 5],
        };
        Unit { vitals, cards: Vec::new(), statuses: Vec::new(), relics: Vec::new(), potions: Vec::new() }
    }

    #[inline]
    pub fn status(&self, id: StatusId) -> i32 {
        self.statuses.iter().find(|stack| stack.id == id).map_or(0, |stack| stack.stacks)
    }

    #[inline]
    pub fn tally(&mut self, tally: Tally, amount: i32) {
        let amount = amount.clamp(0, u16::MAX.into()) as u16;
        for tallies in [&mut self.vitals.this_turn, &mut self.vitals.this_battle] {
            tallies[tally as usize] = tallies[tally as usize].saturating_add(amount);
        }
    }

    #[inline]
    fn span(&self, pile: Pile) -> std::ops::Range<usize> {
        match pile {
            Pile::Draw => 0..self.ends[0].into(),
            Pile::Gone => 0..0,
            _ => self.ends[pile as usize - 1].into()..self.ends[pile as usize].into(),
        }
    }

    #[inline]
    pub fn pile(&self, pile: Pile) -> &[CopyId] {
        &self.cards[self.span(pile)]
    }

    /// For reordering.
    pub fn pile_mut(&mut self, pile: Pile) -> &mut [CopyId] {
        let span = self.span(pile);
        &mut self.cards[span]
    }

    pub fn all_cards(&self) -> &[CopyId] {
        &self.cards
    }

    pub fn reserve(&mut self, cards: usize) {
        self.cards.reserve(cards);
    }

    /// Puts a card at a place counted from the bottom, or on top.
    #[inline]
    pub(super) fn insert(&mut self, pile: Pile, place: Option<usize>, copy: CopyId) {
        if pile != Pile::Gone {
            let span = self.span(pile);
            self.cards.insert(place.map_or(span.end, |place| span.start + place), copy);
            self.vitals.ends.iter_mut().enumerate().for_each(|(own, end)| *end += u16::from(own >= pile as usize));
        }
    }

    /// Puts a card on top of another pile. Only the cards between its two places shift.
    #[inline]
    pub(super) fn transfer(&mut self, from: Pile, to: Pile, copy: CopyId) {
        let (span, end) = (self.span(from), usize::from(self.ends[to as usize]));
        let Some(mut place) = self.cards[span.clone()].iter().rposition(|&held| held == copy).map(|at| span.start + at)
        else {
            return;
        };
        let goal = if to >= from { end - 1 } else { end };
        while place != goal {
            let next = if place < goal { place + 1 } else { place - 1 };
            self.cards[place] = self.cards[next];
            place = next;
        }
        self.cards[goal] = copy;
        for (pile, end) in self.vitals.ends.iter_mut().enumerate() {
            *end = *end + u16::from(pile >= to as usize) - u16::from(pile >= from as usize);
        }
    }

    pub(super) fn remove(&mut self, pile: Pile, copy: CopyId) {
        let span = self.span(pile);
        if let Some(place) = self.cards[span.clone()].iter().rposition(|&held| held == copy) {
            self.cards.remove(span.start + place);
            self.vitals.ends[pile as usize..].iter_mut().for_each(|end| *end -= 1);
        }
    }

    /// The draw pile borders the hand, so a draw only turns the hand over. Returns the cards, in the order drawn.
    #[inline]
    pub(super) fn draw_many(&mut self, count: usize) -> &[CopyId] {
        self.vitals.ends[0] -= count as u16;
        let hand = self.pile_mut(Pile::Hand);
        let held = hand.len() - count;
        hand.reverse();
        hand[..held].reverse();
        &hand[held..]
    }

    pub(super) fn discard_hand(&mut self) {
        let (hand, discard) = (self.span(Pile::Hand), self.span(Pile::Discard));
        self.cards[hand.start..discard.end].rotate_left(hand.len());
        self.vitals.ends[1] = self.vitals.ends[0];
    }

    pub(super) fn gather_discards(&mut self) {
        let (hand, discard) = (self.span(Pile::Hand), self.span(Pile::Discard));
        self.cards[hand.start..discard.end].rotate_left(hand.len());
        self.vitals.ends[0] += discard.len() as u16;
        self.vitals.ends[1] = self.vitals.ends[2];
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
        self.vitals = other.vitals;
        copy_list(&mut self.cards, &other.cards);
        copy_list(&mut self.statuses, &other.statuses);
        copy_list(&mut self.relics, &other.relics);
        copy_list(&mut self.potions, &other.potions);
    }
}

/// Most lists of a battle are empty, and those cost no call to `memcpy`.
#[inline]
pub(super) fn copy_list<T: Copy>(list: &mut Vec<T>, from: &[T]) {
    list.clear();
    if !from.is_empty() {
        list.extend_from_slice(from);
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
