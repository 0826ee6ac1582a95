//! Moving cards among a battle's piles, and shuffling them.

use super::*;
use crate::rng::{combine, hash_text};
use smallvec::SmallVec;

impl Battle {
    #[inline]
    pub fn add_card(&mut self, catalog: &Catalog, owner: UnitId, card: &DeckCard, pile: Pile) -> CopyId {
        let copy = CopyId(self.copies.len() as u16);
        let upgrades = card.upgrades;
        let faces = &catalog.cards[card.card].faces;
        self.copies.push(CardCopy {
            card: card.card,
            upgrades,
            owner,
            pile,
            known: false,
            free: false,
            cost_change: 0,
        });
        for face in faces {
            self.listeners.add(Some(owner), Seat::Cards, &face.passive);
        }
        match pile {
            Pile::Custom(_) => self.stowed.push(copy),
            _ => self[owner].piles.insert(pile, None, copy),
        }
        for &(id, value) in &card.counters {
            self.set_counter(catalog, Holder::Card(copy), id, value);
        }
        copy
    }

    /// Lists the rules of a copy under its owner.
    pub(super) fn list_card(&mut self, catalog: &Catalog, copy: CopyId) {
        let CardCopy { card, owner, .. } = self[copy];
        let printed = catalog.cards[card].faces.iter().map(|face| &face.passive);
        let added: Vec<_> = self.added_keywords(catalog, copy).map(|id| &catalog.keywords[id].passive).collect();
        for passive in printed.chain(added) {
            self.listeners.add(Some(owner), Seat::Cards, passive);
        }
    }

    /// The keywords that effects have given a copy. It holds each as a counter, so that saves and copies keep it.
    #[inline]
    pub fn added_keywords<'a>(&'a self, catalog: &'a Catalog, copy: CopyId) -> impl Iterator<Item = KeywordId> + 'a {
        self.counters_of(Holder::Card(copy)).iter().filter_map(|counter| catalog.counters[counter.id].keyword)
    }

    /// Where a copy goes once played.
    #[inline]
    pub fn after_play(&self, catalog: &Catalog, copy: CopyId) -> Pile {
        let added = self.added_keywords(catalog, copy).filter_map(|id| catalog.keywords[id].after_play).last();
        added.unwrap_or(catalog.face(self[copy].card, self[copy].upgrades).after_play)
    }

    /// Where a copy goes if it is still in hand as the turn ends.
    #[inline]
    pub fn at_turn_end(&self, catalog: &Catalog, copy: CopyId) -> Pile {
        let added = self.added_keywords(catalog, copy).filter_map(|id| catalog.keywords[id].at_turn_end).last();
        added.unwrap_or(catalog.face(self[copy].card, self[copy].upgrades).at_turn_end)
    }

    /// Gives the copies new numbers. `order` lists each of them once.
    pub fn renumber_copies(&mut self, order: &[CopyId]) {
        let mut numbers = vec![CopyId(0); order.len()];
        for (number, old) in order.iter().enumerate() {
            numbers[usize::from(old.0)] = CopyId(number as u16);
        }
        self.copies = order.iter().map(|&copy| self[copy]).collect();
        let in_piles = self.sides.iter_mut().flatten().flat_map(|unit| unit.piles.all_mut());
        let holding = self.counters.iter_mut().filter_map(|counter| match &mut counter.holder {
            Holder::Card(copy) => Some(copy),
            _ => None,
        });
        for copy in in_piles.chain(&mut self.stowed).chain(&mut self.played).chain(holding) {
            *copy = numbers[usize::from(copy.0)];
        }
        self.counters.sort_by_key(|counter| (counter.holder, counter.id));
    }

    /// A unit's copies that are in no pile, oldest first.
    pub fn gone_cards(&self, unit: UnitId) -> impl Iterator<Item = CopyId> + '_ {
        let all = (0..self.copies.len() as u16).map(CopyId);
        all.filter(move |&copy| self[copy].pile == Pile::Gone && self[copy].owner == unit)
    }

    /// Moves a card to a place counted from the bottom of a pile, or to its top. A game's own pile takes it on top.
    #[inline]
    pub fn relocate(&mut self, copy: CopyId, pile: Pile, place: Option<usize>) {
        let CardCopy { owner, pile: from, .. } = self[copy];
        if place.is_none() && from.is_held() && pile.is_held() {
            self[owner].piles.transfer(from, pile, copy);
        } else {
            match from {
                Pile::Custom(_) => self.stowed.retain(|&stowed| stowed != copy),
                _ => self[owner].piles.remove(from, copy),
            }
            match pile {
                Pile::Custom(_) => self.stowed.push(copy),
                _ => self[owner].piles.insert(pile, place, copy),
            }
        }
        self[copy].pile = pile;
        self[copy].known = false;
    }

    #[inline]
    pub fn draw_top(&mut self, unit: UnitId) -> Option<CopyId> {
        let copy = *self[unit].pile(Pile::Draw).last()?;
        self.draw_many(unit, 1);
        Some(copy)
    }

    /// The draw pile must hold that many.
    #[inline]
    pub fn draw_many(&mut self, unit: UnitId, count: usize) {
        let holder = &mut self.sides[unit.side as usize][usize::from(unit.index)];
        for copy in holder.piles.draw_many(count) {
            let copy = &mut self.copies[usize::from(copy.0)];
            copy.pile = Pile::Hand;
            copy.known = false;
        }
    }

    pub fn discard_hand(&mut self, unit: UnitId) {
        let holder = &mut self.sides[unit.side as usize][usize::from(unit.index)];
        for copy in holder.pile(Pile::Hand) {
            self.copies[usize::from(copy.0)].pile = Pile::Discard;
        }
        holder.piles.discard_hand();
    }

    /// Shuffles the discards and the draw pile together.
    pub fn shuffle(&mut self, catalog: &Catalog, unit: UnitId) {
        let holder = &mut self.sides[unit.side as usize][usize::from(unit.index)];
        holder.piles.gather_discards();
        holder.shuffles = holder.shuffles.wrapping_add(1);
        for copy in holder.pile(Pile::Draw) {
            let copy = &mut self.copies[usize::from(copy.0)];
            copy.pile = Pile::Draw;
            copy.known = false;
        }
        self.order_unknown_cards(catalog, unit);
    }

    /// Forgets every secret: hidden order and future luck then depend on `seed` alone.
    pub fn resample(&mut self, catalog: &Catalog, seed: u64) {
        self.luck = Luck::new(seed);
        for unit in self.all_ids() {
            self.order_unknown_cards(catalog, unit);
        }
        if !self.stowed.is_empty() {
            self.order_hidden_piles(catalog);
        }
    }

    /// Sorts by a hash of each card, not by swaps, so that decks that differ in one card keep the
    /// others in the same order, and the order before has no say.
    fn order_unknown_cards(&mut self, catalog: &Catalog, unit: UnitId) {
        if self[unit].pile(Pile::Draw).len() < 2 {
            return;
        }
        let label = (unit.side as u64) << 32 | u64::from(unit.index) << 16 | u64::from(self[unit].shuffles);
        let seed = combine(self.luck.shuffles, label);
        let unknown = self[unit].pile(Pile::Draw).iter().filter(|&&copy| !self[copy].known);
        let mut keys: SmallVec<[u64; 32]> = SmallVec::from_elem(0, unknown.clone().count());
        let mut identities = keys.clone();
        let keys = &mut keys[..];
        let identities = &mut identities[..];
        // A bit for each card met so far, so that few need to be compared with the others.
        let mut met = 0u64;
        for (place, &copy) in unknown.enumerate() {
            let identity = self.identity(catalog, copy);
            let bit = 1 << (self[copy].card.index() % 64);
            let twins = if met & bit == 0 {
                0
            } else {
                identities[..place].iter().filter(|&&earlier| earlier == identity).count()
            };
            identities[place] = identity;
            met |= bit;
            keys[place] = combine(seed ^ identity, twins as u64) << 16 | u64::from(copy.0);
        }
        keys.sort_unstable();
        let holder = &mut self.sides[unit.side as usize][usize::from(unit.index)];
        let unknown = holder.pile_mut(Pile::Draw).iter_mut().filter(|copy| !self.copies[usize::from(copy.0)].known);
        for (place, &key) in unknown.zip(keys.iter()) {
            // The low bits of a key are the copy itself.
            *place = CopyId(key as u16);
        }
    }

    /// Equal for two copies that play alike.
    #[inline(always)]
    pub fn identity(&self, catalog: &Catalog, id: CopyId) -> u64 {
        let CardCopy {
            card,
            upgrades,
            free,
            cost_change,
            // Where a copy is, and whether the player knows that, does not change how it plays.
            owner: _,
            pile: _,
            known: _,
        } = self[id];
        // The low byte of the change keeps its place, since seeded shuffles depend on it.
        let rest = (cost_change - i32::from(cost_change as i8)) as u32;
        let state =
            u64::from(rest) << 32 | u64::from(upgrades) << 16 | u64::from(cost_change as u8) << 8 | u64::from(free);
        let plain = catalog.cards[card].hash.wrapping_add(state);
        let counters = self.counters_of(Holder::Card(id));
        if counters.is_empty() { plain } else { Battle::marked(catalog, plain, counters) }
    }

    #[cold]
    fn marked(catalog: &Catalog, identity: u64, counters: &[Counter]) -> u64 {
        let mark = |counter: &Counter| match catalog.counters[counter.id].keyword {
            Some(keyword) => hash_text(&catalog.keywords.about(keyword).id),
            None => counter.value as u64,
        };
        counters.iter().map(mark).fold(identity, combine)
    }
}
