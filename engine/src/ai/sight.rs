//! A battle as a player can know it.

use crate::battle::Candidate;
use crate::model::*;
use crate::rng::{combine, hash_text, scramble};

/// After this many cards or steps in one turn an agent stops, so an endless combo cannot hold it.
pub const MOST_PLAYS: u16 = 60;

pub fn is_overlong(battle: &Battle) -> bool {
    let most = |unit: &Unit| unit.this_turn[Tally::CardsPlayed as usize].max(unit.this_turn[Tally::Steps as usize]);
    battle.side(Side::Heroes).iter().any(|unit| most(unit) >= MOST_PLAYS)
}

/// A copy in which hidden order and future luck depend only on what a player can see.
pub fn blindfolded(catalog: &Catalog, battle: &Battle) -> Battle {
    let mut copy = battle.clone();
    copy.resample(catalog, visible_seed(catalog, battle));
    copy
}

/// It leaves the piles out, so that two fights whose decks differ by a card stay alike until that card is drawn.
pub fn visible_seed(catalog: &Catalog, battle: &Battle) -> u64 {
    battle.all_ids().map(|id| &battle[id]).fold(battle.round.into(), |seed, unit| {
        let numbers = [unit.hp, unit.block, unit.energy, unit.at.x.into(), unit.at.y.into()];
        let hand = unit.pile(Pile::Hand).iter().map(|&copy| scramble(battle.identity(catalog, copy)));
        numbers.into_iter().fold(seed ^ hand.fold(0, u64::wrapping_add), |seed, number| combine(seed, number as u64))
    })
}

/// Equal for two positions that differ only in their secrets, or in the order of a pile.
pub fn position_key(catalog: &Catalog, battle: &Battle) -> u64 {
    let hp = battle.side(Side::Monsters).iter().map(|unit| unit.hp as u64);
    hp.fold(key_but_for_monster_hp(catalog, battle), combine)
}

pub fn key_but_for_monster_hp(catalog: &Catalog, battle: &Battle) -> u64 {
    let mut key = u64::from(battle.round) << 8 | battle.outcome as u64;
    let mut add = |high: i32, low: i32| {
        key = (key.rotate_left(23) ^ ((high as u64) << 32 | u64::from(low as u32))).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    };
    let place = |cell: crate::grid::Cell| i32::from(cell.y) << 16 ^ i32::from(cell.x);
    for unit in battle.sides.iter().flatten() {
        add(if unit.commanded { unit.hp } else { unit.alive.into() }, unit.block);
        add(unit.energy << 16 ^ unit.intent.map_or(-1, |card| card.index() as i32), place(unit.at));
        unit.statuses.iter().for_each(|stack| add(stack.id.index() as i32, stack.stacks));
        unit.potions.iter().for_each(|potion| add(-1, potion.index() as i32));
        for &copy in unit.pile(Pile::Draw).iter().rev().take_while(|&&copy| battle[copy].known) {
            add(-2, battle.identity(catalog, copy) as i32);
        }
    }
    battle.tiles.iter().for_each(|tile| add(place(tile.cell), (tile.id.index() as i32) << 16 ^ tile.stacks));
    for waiting in &battle.scheduled {
        add(waiting.id.index() as i32, waiting.cells.first().map_or(0, |&cell| place(cell)));
    }
    for counter in battle.counters.iter().filter(|counter| !matches!(counter.holder, Holder::Card(_))) {
        add(counter.id.index() as i32, counter.value);
    }
    let copies = battle.copies.iter().enumerate().map(|(index, copy)| {
        let home = (copy.pile as u64) << 8 | u64::from(copy.owner.index);
        scramble(battle.identity(catalog, CopyId(index as u16)) ^ home << 40)
    });
    scramble(key).wrapping_add(copies.fold(0, u64::wrapping_add))
}

/// Names an answer in a way that holds in every resampling of a battle.
pub fn candidate_key(catalog: &Catalog, battle: &Battle, candidate: Option<&Candidate>) -> u64 {
    match candidate {
        Some(&Candidate::Card(CardRef::Copy(copy))) => {
            combine(battle.identity(catalog, copy), battle[copy].pile as u64)
        }
        Some(&Candidate::Card(CardRef::Printed(card, upgrades))) => combine(catalog.cards[card].hash, upgrades.into()),
        Some(Candidate::Unit(unit)) => combine(unit.side as u64, unit.index.into()),
        Some(Candidate::Cell(cell)) => combine(cell.x as u64 + 2, cell.y as u64),
        Some(Candidate::Text(text)) => hash_text(text),
        Some(Candidate::Card(CardRef::This)) | None => 0,
    }
}
