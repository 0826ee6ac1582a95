//! The piles that a game defines. Their cards lie in one list, and each copy says which pile it is in.

use super::*;
use crate::diagnostic::Diagnostic;
use crate::rng::{combine, hash_text};

impl Catalog {
    pub fn pile(&self, word: &str) -> Result<Pile, Diagnostic> {
        let custom = || self.piles.defined(word.as_bytes()).map(Pile::Custom);
        Pile::built_in(word.as_bytes()).or_else(custom).ok_or_else(|| {
            let defined = self.piles.ids().map(|id| self.piles.about(id).id.as_str());
            Diagnostic::unknown("pile", word, Pile::BUILT_IN.map(|(_, word)| word).into_iter().chain(defined))
        })
    }

    pub fn pile_word(&self, pile: Pile) -> &str {
        match pile {
            Pile::Custom(id) => &self.piles.about(id).id,
            _ => Pile::BUILT_IN[pile.number()].1,
        }
    }

    /// Whether the order of its cards is a secret.
    #[inline]
    pub fn is_hidden(&self, pile: Pile) -> bool {
        pile == Pile::Draw || matches!(pile, Pile::Custom(id) if self.piles[id].hidden)
    }

    pub fn is_shared(&self, pile: Pile) -> bool {
        matches!(pile, Pile::Custom(id) if self.piles[id].shared)
    }
}

impl Battle {
    /// The cards of any pile, bottom first. A shared pile is the same for every unit.
    pub fn cards_in(&self, catalog: &Catalog, unit: UnitId, pile: Pile) -> Vec<CopyId> {
        match pile {
            Pile::Gone => self.gone_cards(unit).collect(),
            Pile::Custom(_) => self.places_of(catalog, unit, pile).map(|place| self.stowed[place]).collect(),
            _ => self[unit].pile(pile).to_vec(),
        }
    }

    fn places_of(&self, catalog: &Catalog, unit: UnitId, pile: Pile) -> impl Iterator<Item = usize> + '_ {
        let is_shared = catalog.is_shared(pile);
        (0..self.stowed.len()).filter(move |&place| {
            let copy = &self[self.stowed[place]];
            copy.pile == pile && (is_shared || copy.owner == unit)
        })
    }

    /// Moves a card to a place counted from the bottom of any pile of any unit's, or to its top.
    pub fn hand_over(&mut self, catalog: &Catalog, copy: CopyId, owner: UnitId, pile: Pile, place: Option<usize>) {
        self.relocate(copy, Pile::Gone, None);
        if self[copy].owner != owner {
            self[copy].owner = owner;
            self.list_card(catalog, copy);
        }
        let Pile::Custom(_) = pile else { return self.relocate(copy, pile, place) };
        let below = place.and_then(|place| self.places_of(catalog, owner, pile).nth(place));
        self.stowed.insert(below.unwrap_or(self.stowed.len()), copy);
        self[copy].pile = pile;
    }

    /// Puts a pile's cards in another order. `cards` lists them all, bottom first.
    pub fn reorder(&mut self, catalog: &Catalog, unit: UnitId, pile: Pile, cards: &[CopyId]) {
        if pile.is_held() {
            return self[unit].pile_mut(pile).copy_from_slice(cards);
        }
        let places: Vec<usize> = self.places_of(catalog, unit, pile).collect();
        for (place, &copy) in places.into_iter().zip(cards) {
            self.stowed[place] = copy;
        }
    }

    /// Orders the unknown cards of a pile by `seed` alone: the order before has no say.
    pub fn scramble(&mut self, catalog: &Catalog, unit: UnitId, pile: Pile, seed: u64) {
        let mut cards = self.cards_in(catalog, unit, pile);
        let unknown = cards.iter().filter(|&&copy| !self[copy].known);
        let mut keyed: Vec<_> = unknown.map(|&copy| (self.identity(catalog, copy), self[copy].owner, copy)).collect();
        keyed.sort_unstable();
        for twins in keyed.chunk_by_mut(|one, other| one.0 == other.0) {
            for (nth, (key, ..)) in twins.iter_mut().enumerate() {
                *key = combine(seed ^ *key, nth as u64);
            }
        }
        keyed.sort_unstable();
        for (place, (.., copy)) in cards.iter_mut().filter(|copy| !self[**copy].known).zip(keyed) {
            *place = copy;
        }
        self.reorder(catalog, unit, pile, &cards);
    }

    /// Gives a hidden pile the order that the battle's seed has for it.
    pub fn order_hidden_pile(&mut self, catalog: &Catalog, unit: UnitId, id: PileId) {
        let holder =
            if catalog.piles[id].shared { 0 } else { 1 << 16 | (unit.side as u64) << 8 | u64::from(unit.index) };
        let seed = combine(self.luck.shuffles ^ hash_text(&catalog.piles.about(id).id), holder);
        self.scramble(catalog, unit, Pile::Custom(id), seed);
    }

    pub(super) fn order_hidden_piles(&mut self, catalog: &Catalog) {
        for id in catalog.piles.ids().filter(|&id| catalog.piles[id].hidden) {
            for unit in self.all_ids().take(if catalog.piles[id].shared { 1 } else { usize::MAX }) {
                self.order_hidden_pile(catalog, unit, id);
            }
        }
    }
}
