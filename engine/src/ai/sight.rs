//! A battle as a player can know it.

use crate::battle::Candidate;
use crate::grid::Cell;
use crate::model::*;
use crate::rng::{combine, hash_text, scramble};

/// After this many cards or steps in one turn an agent stops, so an endless combo cannot hold it.
pub const MOST_PLAYS: i32 = 60;

pub fn is_overlong(battle: &Battle) -> bool {
    let most = |unit: &Unit| unit.this_turn[Tally::CardsPlayed as usize].max(unit.this_turn[Tally::Steps as usize]);
    battle.side(Side::Heroes).iter().any(|unit| most(unit) >= MOST_PLAYS)
}

/// A copy in which hidden order and future luck depend only on what a player can see.
pub fn blindfolded(catalog: &Catalog, battle: &Battle) -> Battle {
    let mut copy = battle.clone();
    if battle.hides_intents() {
        forget_intents(catalog, &mut copy);
    }
    copy.resample(catalog, visible_seed(catalog, battle));
    copy
}

/// Each monster then picks its card afresh as its turn comes.
fn forget_intents(catalog: &Catalog, battle: &mut Battle) {
    for unit in battle.ids(Side::Monsters) {
        let Some(intent) = battle[unit].intent.take() else { continue };
        let last_place = usize::from(battle[unit].place).checked_sub(1);
        if let Deck::Table(table) = battle.deck_of(catalog, unit)
            && last_place.and_then(|place| table.pattern.get(place)) == Some(&intent)
        {
            battle[unit].place -= 1;
        }
        if let Some(&top) = battle[unit].pile(Pile::Draw).last() {
            battle[top].known = false;
        }
    }
}

/// It leaves the piles out, so that two fights whose decks differ by a card stay alike until that card is drawn.
pub fn visible_seed(catalog: &Catalog, battle: &Battle) -> u64 {
    battle.all_ids().map(|id| &battle[id]).fold(battle.round.into(), |seed, unit| {
        let numbers = [unit.hp, unit.block, unit.energy, unit.at.x.into(), unit.at.y.into()];
        let hand = unit.pile(Pile::Hand).iter().map(|&copy| scramble(battle.identity(catalog, copy)));
        numbers.into_iter().fold(seed ^ hand.fold(0, u64::wrapping_add), |seed, number| combine(seed, number as u64))
    })
}

/// Equal for two fights that look alike, whatever their piles hold.
pub fn seen_key(catalog: &Catalog, battle: &Battle) -> u64 {
    combine(visible_seed(catalog, battle), stance_key(battle))
}

/// Equal for two positions that differ only in their secrets, or in the order of a pile.
pub fn position_key(catalog: &Catalog, battle: &Battle) -> u64 {
    let hp = battle.side(Side::Monsters).iter().map(|unit| unit.hp as u64);
    hp.fold(key_but_for_monster_hp(catalog, battle), combine)
}

/// Equal for two positions in which the monsters will likely do the same: it leaves out their HP, energy and cards.
pub fn stance_key(battle: &Battle) -> u64 {
    let mut key = Key(0);
    for unit in battle.sides.iter().flatten().filter(|unit| unit.alive) {
        key.add(unit.intent.map_or(-1, |card| card.index() as i32), packed(unit.at));
        if unit.commanded {
            key.add(unit.hp, unit.block);
        }
        unit.statuses.iter().for_each(|stack| key.add(stack.id.index() as i32, stack.stacks));
    }
    key.add_board(&battle.tiles, &battle.scheduled);
    battle.counters.iter().for_each(|counter| key.add(counter.id.index() as i32, counter.value));
    key.0
}

/// The patterns here and below have no `..`, so a new field must be mixed in, or be given a reason why not.
pub fn key_but_for_monster_hp(catalog: &Catalog, battle: &Battle) -> u64 {
    let Battle {
        sides,
        copies,
        counters,
        tiles,
        scheduled,
        round,
        outcome,
        turn,
        stowed,
        // A counter's number stands for its text.
        texts: _,
        // The same cards in another order should reach one position.
        played: _,
        // It is a secret.
        luck: _,
        // They do not change during a fight.
        grid: _,
        circumstances: _,
        room: _,
        // It is set only as the fight ends, and `outcome` tells of that.
        fled: _,
        // It is false whenever the player has a move to make.
        monsters_acting: _,
        // They follow from the rest.
        terrain: _,
        listeners: _,
    } = battle;
    let mut key = Key(u64::from(*round) << 8 | *outcome as u64);
    if let Some(hero) = turn {
        key.add(-3, hero.index.into());
    }
    for &copy in stowed.iter().filter(|&&copy| battle[copy].known || !catalog.is_hidden(battle[copy].pile)) {
        key.add(-4, battle.identity(catalog, copy) as i32);
    }
    for unit in sides.iter().flatten() {
        key.add_unit(catalog, battle, unit);
    }
    key.add_board(tiles, scheduled);
    for &Counter { holder, id, value } in counters {
        // A card's counters are part of its identity.
        match holder {
            Holder::Card(_) => continue,
            Holder::Unit(unit) => key.add(unit.side as i32, unit.index.into()),
            Holder::Cell(cell) => key.add(-5, packed(cell)),
            Holder::Battle | Holder::Run => {}
        }
        key.add(id.index() as i32, value);
    }
    // The copies are summed, so that their order has no say.
    let mut sum = scramble(key.0);
    for (index, copy) in copies.iter().enumerate() {
        let CardCopy {
            owner,
            pile,
            // They make up its identity.
            card: _,
            upgrades: _,
            free: _,
            cost_change: _,
            // `add_unit` takes in the known cards on top of a draw pile.
            known: _,
        } = *copy;
        let home = (pile.number() as u64) << 9 | (owner.side as u64) << 8 | u64::from(owner.index);
        sum = sum.wrapping_add(scramble(battle.identity(catalog, CopyId(index as u16)) ^ home << 40));
    }
    sum
}

/// A hash that is being built.
struct Key(u64);

impl Key {
    fn add(&mut self, high: i32, low: i32) {
        let pair = (high as u64) << 32 | u64::from(low as u32);
        self.0 = (self.0.rotate_left(23) ^ pair).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn add_board(&mut self, tiles: &[Tile], scheduled: &[Scheduled]) {
        for &Tile { cell, id, stacks } in tiles {
            self.add(packed(cell), (id.index() as i32) << 16 ^ stacks);
        }
        for waiting in scheduled {
            // Within one turn, an effect and its first cell nearly always settle the other fields.
            let Scheduled { id, cells, actor: _, target: _, stacks: _, turns: _ } = waiting;
            self.add(id.index() as i32, cells.first().map_or(0, |&cell| packed(cell)));
        }
    }

    fn add_unit(&mut self, catalog: &Catalog, battle: &Battle, unit: &Unit) {
        let Unit {
            vitals,
            statuses,
            potions,
            // Each copy says which pile it is in, and the order of a pile counts only where it is known.
            piles: _,
            // They do not change during a fight.
            relics: _,
        } = unit;
        let Vitals {
            commanded,
            alive,
            hp,
            block,
            energy,
            at,
            intent,
            initiative,
            // They do not change during a fight.
            kind: _,
            extra_slots: _,
            size: _,
            // These seldom differ between two lines of one turn that agree in all else.
            max_hp: _,
            escaped: _,
            waiting: _,
            acted: _,
            extra_cards: _,
            // They bear only on the cards that follow its intent.
            last_card: _,
            streak: _,
            place: _,
            // It bears only on the hidden order of its cards.
            shuffles: _,
            // Lines that reach one position by different routes should merge.
            this_turn: _,
            this_battle: _,
            // It follows from its statuses.
            wearing: _,
        } = *vitals;
        self.add(if commanded { hp } else { alive.into() }, block ^ i32::from(initiative) << 20);
        self.add(energy << 16 ^ intent.map_or(-1, |card| card.index() as i32), packed(at));
        // No move of the player's makes a status fresh.
        for &Stack { id, stacks, fresh: _ } in statuses {
            self.add(id.index() as i32, stacks);
        }
        for potion in potions {
            self.add(-1, potion.index() as i32);
        }
        for &copy in unit.pile(Pile::Draw).iter().rev().take_while(|&&copy| battle[copy].known) {
            self.add(-2, battle.identity(catalog, copy) as i32);
        }
    }
}

fn packed(cell: Cell) -> i32 {
    i32::from(cell.y) << 16 ^ i32::from(cell.x)
}

/// Names an answer in a way that holds in every resampling of a battle.
pub fn candidate_key(catalog: &Catalog, battle: &Battle, candidate: Option<&Candidate>) -> u64 {
    match candidate {
        Some(&Candidate::Card(CardRef::Copy(copy))) => {
            combine(battle.identity(catalog, copy), battle[copy].pile.number() as u64)
        }
        Some(&Candidate::Card(CardRef::Printed(card, upgrades))) => combine(catalog.cards[card].hash, upgrades.into()),
        Some(Candidate::Unit(unit)) => combine(unit.side as u64, unit.index.into()),
        Some(Candidate::Cell(cell)) => combine(cell.x as u64 + 2, cell.y as u64),
        Some(Candidate::Text(text)) => hash_text(text),
        Some(Candidate::Card(CardRef::This)) | None => 0,
    }
}
