//! Putting units into a battle.

use super::*;
use crate::rng::Rng;

impl Rules<'_> {
    /// A battle that has yet to `begin`, in no campaign.
    pub fn set_up(self, encounter: &Encounter, party: &[Adventurer], seed: u64) -> Battle {
        self.set_up_in((None, 0), encounter, party, seed)
    }

    /// The same, in a campaign and at a level of difficulty.
    pub fn set_up_in(
        self,
        (campaign, difficulty): (Option<CampaignId>, u16),
        encounter: &Encounter,
        party: &[Adventurer],
        seed: u64,
    ) -> Battle {
        let catalog = self.catalog;
        let mut battle = Battle::new(catalog, seed, encounter.room, encounter.board.as_ref());
        if campaign.is_some() || difficulty > 0 {
            battle.set_difficulty(catalog, campaign, difficulty);
        }
        battle.copies.reserve(party.iter().map(|hero| hero.deck.len() + 8).sum());
        for &rule in &encounter.rules {
            battle.add_rule(catalog, rule);
        }
        let mut unplaced = Vec::new();
        for (place, hero) in party.iter().enumerate() {
            let mut unit = Unit::new(hero.kind, true, hero.hp);
            unit.max_hp = hero.max_hp;
            unit.extra_slots = hero.extra_slots;
            unit.relics = hero.relics.clone();
            unit.potions = hero.potions.clone();
            let start = encounter.starts.get(place);
            unit.at = start.copied().unwrap_or(NOWHERE);
            let id = battle.add_unit(catalog, Side::Heroes, unit);
            equip(catalog, &mut battle, id);
            deal(catalog, &mut battle, id, &hero.deck);
            for &(counter, value) in &hero.counters {
                battle.set_counter(catalog, Holder::Unit(id), counter, value);
            }
            unplaced.extend(encounter.starts.last().filter(|_| start.is_none()).map(|&near| (id, near)));
        }
        let mut rng = Rng::stream(seed, 3);
        for slot in &encounter.line_ups[rng.below(encounter.line_ups.len())] {
            let mut bag: SmallVec<[KindId; 8]> = SmallVec::from_slice(&slot.from);
            for drawn in 0..slot.pick {
                let kind = bag.remove(rng.below(bag.len()));
                let id = recruit(catalog, &mut battle, Side::Monsters, kind, None);
                battle[id].at = slot.at.filter(|_| drawn == 0).unwrap_or(NOWHERE);
                unplaced.extend(slot.at.filter(|_| drawn > 0).map(|near| (id, near)));
            }
        }
        for (unit, near) in unplaced {
            match self.on(&mut battle).nearest_free(near, None) {
                Some(cell) => battle[unit].at = cell,
                None => {
                    battle[unit].alive = false;
                    battle[unit].escaped = true;
                    battle[unit].hp = 0;
                }
            }
        }
        for unit in battle.all_ids() {
            if catalog.kinds[battle[unit].kind].size > 1 {
                self.on(&mut battle).grow(unit);
            }
        }
        for pile in catalog.piles.ids() {
            for unit in battle.all_ids().take(if catalog.piles[pile].shared { 1 } else { usize::MAX }) {
                self.stock(&mut battle, unit, pile);
            }
        }
        battle
    }

    /// Gives a unit a shuffled deck.
    pub fn deal(self, battle: &mut Battle, unit: UnitId, deck: &[DeckCard]) {
        deal(self.catalog, battle, unit, deck);
    }

    /// Gives a unit the block, statuses and initiative that its kind starts with.
    pub fn equip(self, battle: &mut Battle, unit: UnitId) {
        equip(self.catalog, battle, unit);
    }

    /// Adds the cards that a pile starts with, and shuffles it if it is hidden.
    pub fn stock(self, battle: &mut Battle, unit: UnitId, id: PileId) {
        let pile = &self.catalog.piles[id];
        // One card too many is enough for `check_card_count` to refuse the fight.
        for card in pile.deck.iter().rev().take((MAX_COPIES + 1).saturating_sub(battle.copies.len())) {
            battle.add_card(self.catalog, unit, card, Pile::Custom(id));
        }
        if pile.hidden {
            battle.order_hidden_pile(self.catalog, unit, id);
        }
    }
}

pub(super) const NOWHERE: Cell = Cell::new(-1, -1);

pub(super) fn recruit(catalog: &Catalog, battle: &mut Battle, side: Side, kind: KindId, hp: Option<i32>) -> UnitId {
    let definition = catalog.kinds[kind].at(battle.difficulty());
    let hp = hp.unwrap_or_else(|| battle.luck.monsters.between(definition.hp)).max(1);
    let id = battle.add_unit(catalog, side, Unit::new(kind, definition.commanded && side == Side::Heroes, hp));
    equip(catalog, battle, id);
    if let Deck::Cards(cards) = &definition.deck {
        deal(catalog, battle, id, cards);
    }
    id
}

fn equip(catalog: &Catalog, battle: &mut Battle, unit: UnitId) {
    let definition = catalog.kinds[battle[unit].kind].at(battle.difficulty());
    battle[unit].block = definition.block;
    battle[unit].initiative = definition.initiative;
    for &(status, range) in &definition.statuses {
        let stacks = battle.luck.monsters.between(range);
        battle.set_status(catalog, unit, status, stacks);
    }
}

fn deal(catalog: &Catalog, battle: &mut Battle, unit: UnitId, deck: &[DeckCard]) {
    battle[unit].piles.reserve(deck.len() + 8);
    let first = battle.copies.len();
    // One card too many is enough for `check_card_count` to refuse the fight.
    for card in deck.iter().take((MAX_COPIES + 1).saturating_sub(first)) {
        let starts_in = catalog.cards[card.card].card_type.and_then(|id| catalog.card_types[id].starts_in);
        battle.add_card(catalog, unit, card, starts_in.unwrap_or(Pile::Draw));
    }
    battle.shuffle(catalog, unit);
    for copy in (first..battle.copies.len()).map(|index| CopyId(index as u16)) {
        if catalog.face(battle[copy].card, battle[copy].upgrades).starts_on_top && battle[copy].pile == Pile::Draw {
            battle.relocate(copy, Pile::Draw, None);
            battle[copy].known = true;
        }
    }
}
