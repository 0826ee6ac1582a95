//! The piles of one unit.

use super::copying::copy_list;
use super::{CopyId, PileId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pile {
    Draw,
    Hand,
    Discard,
    Exhaust,
    /// Holds a card while it resolves.
    Playing,
    /// No pile at all.
    Gone,
    /// One that the game defines. The battle holds its cards, not the unit.
    Custom(PileId),
}

impl Pile {
    pub const BUILT_IN: [(Pile, &'static str); 6] = [
        (Pile::Draw, "draw"),
        (Pile::Hand, "hand"),
        (Pile::Discard, "discard"),
        (Pile::Exhaust, "exhaust"),
        (Pile::Playing, "playing"),
        (Pile::Gone, "gone"),
    ];

    #[inline]
    pub fn built_in(word: &[u8]) -> Option<Pile> {
        Pile::BUILT_IN.iter().find(|(_, known)| known.as_bytes() == word).map(|&(pile, _)| pile)
    }

    /// A different number for each pile.
    #[inline]
    pub fn number(self) -> usize {
        match self {
            Pile::Draw => 0,
            Pile::Hand => 1,
            Pile::Discard => 2,
            Pile::Exhaust => 3,
            Pile::Playing => 4,
            Pile::Gone => 5,
            Pile::Custom(id) => 6 + super::Id::index(id),
        }
    }

    /// Whether its cards are among a unit's `Piles`.
    #[inline]
    pub fn is_held(self) -> bool {
        !matches!(self, Pile::Gone | Pile::Custom(_))
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Piles {
    /// Every pile, end to end. The top of a pile is its last card.
    cards: Vec<CopyId>,
    /// Where each pile ends in `cards`.
    ends: [u16; 5],
}

impl Piles {
    #[inline]
    pub(super) fn copy_from(&mut self, other: &Piles) {
        let Piles { cards, ends } = other;
        copy_list(&mut self.cards, cards);
        self.ends = *ends;
    }

    #[inline]
    fn span(&self, pile: Pile) -> std::ops::Range<usize> {
        match pile {
            Pile::Draw => 0..self.ends[0].into(),
            Pile::Gone | Pile::Custom(_) => 0..0,
            _ => self.ends[pile.number() - 1].into()..self.ends[pile.number()].into(),
        }
    }

    #[inline]
    pub(super) fn get(&self, pile: Pile) -> &[CopyId] {
        &self.cards[self.span(pile)]
    }

    pub(super) fn get_mut(&mut self, pile: Pile) -> &mut [CopyId] {
        let span = self.span(pile);
        &mut self.cards[span]
    }

    pub(super) fn all(&self) -> &[CopyId] {
        &self.cards
    }

    pub(super) fn all_mut(&mut self) -> &mut [CopyId] {
        &mut self.cards
    }

    pub fn reserve(&mut self, cards: usize) {
        self.cards.reserve(cards);
    }

    /// Puts a card at a place counted from the bottom, or on top.
    #[inline]
    pub(super) fn insert(&mut self, pile: Pile, place: Option<usize>, copy: CopyId) {
        if pile.is_held() {
            let span = self.span(pile);
            self.cards.insert(place.map_or(span.end, |place| span.start + place), copy);
            for (index, end) in self.ends.iter_mut().enumerate() {
                *end += u16::from(index >= pile.number());
            }
        }
    }

    /// Puts a card on top of another pile. Only the cards between its two places shift.
    #[inline]
    pub(super) fn transfer(&mut self, from: Pile, to: Pile, copy: CopyId) {
        let span = self.span(from);
        let end = usize::from(self.ends[to.number()]);
        let Some(mut place) = self.cards[span.clone()].iter().rposition(|&held| held == copy).map(|at| span.start + at)
        else {
            return;
        };
        let goal = if to.number() >= from.number() { end - 1 } else { end };
        while place != goal {
            let next = if place < goal { place + 1 } else { place - 1 };
            self.cards[place] = self.cards[next];
            place = next;
        }
        self.cards[goal] = copy;
        for (pile, end) in self.ends.iter_mut().enumerate() {
            *end = *end + u16::from(pile >= to.number()) - u16::from(pile >= from.number());
        }
    }

    pub(super) fn remove(&mut self, pile: Pile, copy: CopyId) {
        let span = self.span(pile);
        if let Some(place) = self.cards[span.clone()].iter().rposition(|&held| held == copy) {
            self.cards.remove(span.start + place);
            for end in &mut self.ends[pile.number()..] {
                *end -= 1;
            }
        }
    }

    /// The draw pile borders the hand, so a draw only turns the hand over. Returns the cards, in the order drawn.
    #[inline]
    pub(super) fn draw_many(&mut self, count: usize) -> &[CopyId] {
        self.ends[0] -= count as u16;
        let hand = self.get_mut(Pile::Hand);
        let held = hand.len() - count;
        hand.reverse();
        hand[..held].reverse();
        &hand[held..]
    }

    pub(super) fn discard_hand(&mut self) {
        let hand = self.span(Pile::Hand);
        let discard = self.span(Pile::Discard);
        self.cards[hand.start..discard.end].rotate_left(hand.len());
        self.ends[1] = self.ends[0];
    }

    pub(super) fn gather_discards(&mut self) {
        let hand = self.span(Pile::Hand);
        let discard = self.span(Pile::Discard);
        self.cards[hand.start..discard.end].rotate_left(hand.len());
        self.ends[0] += discard.len() as u16;
        self.ends[1] = self.ends[2];
    }
}
