//! Putting units into a battle.

use super::*;
use crate::rng::Rng;

impl Rules<'_> {
    /// A battle that has yet to `begin`.
    pub fn set_up(self, encounter: &Encounter, party: &[Adventurer], seed: u64) -> Battle {
        let catalog = self.catalog;
        let mut battle = Battle::new(catalog, seed, encounter.room, encounter.board.as_ref());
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
        battle
    }

    /// Gives a unit a shuffled deck.
    pub fn deal(self, battle: &mut Battle, unit: UnitId, deck: &[DeckCard]) {
        deal(self.catalog, battle, unit, deck);
    }
}

const NOWHERE: Cell = Cell::new(-1, -1);

fn recruit(catalog: &Catalog, battle: &mut Battle, side: Side, kind: KindId, hp: Option<i32>) -> UnitId {
    let definition = &catalog.kinds[kind];
    let hp = hp.unwrap_or_else(|| battle.luck.monsters.between(definition.hp)).max(1);
    let id = battle.add_unit(catalog, side, Unit::new(kind, definition.commanded && side == Side::Heroes, hp));
    equip(catalog, battle, id);
    if let Deck::Cards(cards) = &definition.deck {
        deal(catalog, battle, id, cards);
    }
    id
}

fn equip(catalog: &Catalog, battle: &mut Battle, unit: UnitId) {
    let definition = &catalog.kinds[battle[unit].kind];
    battle[unit].block = definition.block;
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
        battle.add_card(catalog, unit, card, Pile::Draw);
    }
    battle.shuffle(catalog, unit);
    for copy in (first..battle.copies.len()).map(|index| CopyId(index as u16)) {
        if catalog.face(battle[copy].card, battle[copy].upgrades).starts_on_top {
            battle.relocate(copy, Pile::Draw, None);
            battle[copy].known = true;
        }
    }
}

impl Resolver<'_> {
    pub(super) fn spawn(&mut self, kind: KindId, near: Cell, hp: Option<i32>) -> Flow<Yield> {
        let actor = self.frame.actor;
        let side = actor.side;
        let mut trigger = self.caused(TriggerKind::Spawn, actor, 1);
        let is_full = |battle: &Battle| battle.side(side).len() >= MAX_UNITS;
        // A hook on the summons may take the last place.
        if is_full(self.battle) || !self.propose(&mut trigger)? || is_full(self.battle) {
            return Ok(Yield::Nothing);
        }
        let at = match self.nearest_free(near, None) {
            Some(cell) => cell,
            None if self.battle.grid.is_none() => NOWHERE,
            None => return Ok(Yield::Nothing),
        };
        let unit = recruit(self.catalog, self.battle, side, kind, hp);
        self.check_card_count()?;
        self.battle[unit].at = at;
        self.battle[unit].waiting = true;
        let hp = self.battle[unit].hp;
        self.emit(|| Event::Spawned { unit, at, hp });
        self.show_intent(unit)?;
        self.announce(Trigger { unit, ..trigger })?;
        Ok(Yield::Unit(unit))
    }
}
