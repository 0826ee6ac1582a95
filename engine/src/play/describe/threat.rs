//! What the monsters may do, found by letting them do it on copies that hold no secrets.

use super::*;
use crate::ai::blindfolded;
use crate::grid::Cell;
use crate::rng::Rng;

/// How often a turn in which luck has a say is tried.
const SAMPLES: u64 = 24;
/// Trials times the cells of the board. It keeps a huge board from holding the window up.
const MOST_WORK: usize = 200_000;
/// More block than any turn can break, so that no hit is cut short by a death.
const SHIELD: i32 = MAX_AMOUNT / 2;

/// The cards that a monster may play next, with their odds. With no card, it picks one as its turn comes.
fn next_cards(battle: &Battle, monster: UnitId) -> Vec<(Option<CardId>, f64)> {
    let unit = &battle[monster];
    let on_top = unit.pile(Pile::Draw).last().filter(|&&copy| battle[copy].known).map(|&copy| battle[copy].card);
    let pile = if unit.pile(Pile::Draw).is_empty() { Pile::Discard } else { Pile::Draw };
    let mut cards: Vec<CardId> = unit.pile(pile).iter().map(|&copy| battle[copy].card).collect();
    if unit.intent.is_some() || on_top.is_some() || cards.is_empty() {
        return vec![(unit.intent.or(on_top), 1.0)];
    }
    cards.sort_unstable();
    cards.chunk_by(PartialEq::eq).map(|same| (Some(same[0]), same.len() as f64 / cards.len() as f64)).collect()
}

/// The battle after one monster's turn, unless a script fails.
fn after_turn(game: &Game, mut battle: Battle, monster: UnitId, card: Option<CardId>) -> Option<Battle> {
    game.rules().scripts.budget().renew();
    let mut luck = Rng(0);
    let mut resolver = game.rules().on(&mut battle);
    resolver.chooser = Some(&mut luck);
    resolver.try_monster_turn(monster, card).ok()?;
    drop(resolver);
    Some(battle)
}

/// The damage that a turn did to a hero, if it did anything to them.
fn harm(before: &Battle, after: &Battle, hero: UnitId) -> Option<i32> {
    let (was, is) = (&before[hero], &after[hero]);
    let damage = (was.hp + was.block - is.hp - is.block).max(0);
    let is_marked = |battle: &Battle| battle.scheduled.iter().filter(|mark| mark.cells.contains(&is.at)).count();
    let is_touched = was.at != is.at
        || was.statuses != is.statuses
        || was.all_cards().len() != is.all_cards().len()
        || is_marked(after) > is_marked(before);
    // Block that is stripped is no damage.
    let damage = if damage >= SHIELD / 4 { 0 } else { damage };
    (damage > 0 || is_touched).then_some(damage)
}

/// `hero` is the one whom the cells are worked out for.
pub fn threat(game: &Game, battle: &Battle, monster: UnitId, hero: UnitId) -> Threat {
    let mut seen = blindfolded(&game.catalog, battle);
    let foes: Vec<UnitId> = battle.living(monster.side.other()).collect();
    for &foe in &foes {
        seen[foe].block = SHIELD;
    }
    let cards = next_cards(&seen, monster);
    let mut heroes: Vec<(UnitId, Danger)> = foes.iter().map(|&foe| (foe, Danger::default())).collect();
    for &(card, odds) in &cards {
        let sample = |seed: u64| {
            let mut start = seen.clone();
            start.resample(&game.catalog, seed);
            after_turn(game, start, monster, card)
        };
        let outcomes: Vec<Battle> = (0..SAMPLES).map_while(sample).collect();
        for after in &outcomes {
            for (foe, danger) in &mut heroes {
                harm(&seen, after, *foe).inspect(|&damage| danger.add(odds / outcomes.len() as f64, damage));
            }
        }
    }
    let bait = foes.iter().copied().find(|&foe| foe == hero).or(foes.first().copied());
    let cells = bait.map(|bait| cells_in_reach(game, seen, (monster, bait), &cards)).unwrap_or_default();
    let named = cards.iter().filter_map(|&(card, odds)| Some((game.catalog.card_name(card?, 0), odds)));
    Threat { cards: named.collect(), cells, heroes }
}

/// Stands a lone hero on each cell in turn, from the nearest.
fn cells_in_reach(
    game: &Game,
    mut battle: Battle,
    (monster, bait): (UnitId, UnitId),
    cards: &[(Option<CardId>, f64)],
) -> Vec<(Cell, Danger)> {
    let Some(grid) = battle.grid.clone() else { return Vec::new() };
    for other in battle.ids(bait.side).filter(|&other| other != bait) {
        battle[other].alive = false;
    }
    let is_solid = |cell| battle.tiles_at(cell).iter().any(|tile| game.catalog.tiles[tile.id].solid);
    let is_free =
        |&cell: &Cell| grid.is_floor(cell) && !is_solid(cell) && battle.unit_at(cell).is_none_or(|unit| unit == bait);
    let mut cells: Vec<Cell> = grid.cells().filter(is_free).collect();
    cells.sort_by_key(|&cell| grid.range(battle[monster].body(), cell));
    cells.truncate(MOST_WORK / (grid.cells().count() * cards.len()).max(1));
    let danger_on = |cell: Cell| {
        battle[bait].at = cell;
        let mut danger = Danger::default();
        for &(card, odds) in cards {
            let after = after_turn(game, battle.clone(), monster, card);
            after.and_then(|after| harm(&battle, &after, bait)).inspect(|&damage| danger.add(odds, damage));
        }
        (danger.odds > 0.0).then_some((cell, danger))
    };
    cells.into_iter().filter_map(danger_on).collect()
}

/// The HP that each hero loses if the round ends now, or right after a command.
pub fn incoming(game: &Game, battle: &Battle, first: Option<Command>) -> Vec<(UnitId, Danger)> {
    let seen = blindfolded(&game.catalog, battle);
    let samples = (SAMPLES * 12 / battle.all_living().count().max(12) as u64).max(1);
    let outcomes: Vec<(Battle, Battle)> =
        (0..samples).map_while(|seed| round_ending(game, seen.clone(), seed, first)).collect();
    let weight = 1.0 / outcomes.len() as f64;
    let of_hero = |hero: UnitId| {
        let mut danger = Danger::default();
        for (before, after) in
            outcomes.iter().filter(|(before, after)| after[hero].hp < before[hero].hp && !after[hero].escaped)
        {
            danger.add(weight, before[hero].hp - after[hero].hp);
            danger.odds_of_death += if after[hero].alive { 0.0 } else { weight };
        }
        (hero, danger)
    };
    battle.heroes().filter(|_| !outcomes.is_empty()).map(of_hero).collect()
}

/// The battle before and after the heroes pass for the rest of the round.
fn round_ending(game: &Game, mut battle: Battle, seed: u64, first: Option<Command>) -> Option<(Battle, Battle)> {
    battle.resample(&game.catalog, seed);
    game.rules().scripts.budget().renew();
    let mut luck = Rng(seed);
    let mut resolver = game.rules().on(&mut battle);
    resolver.chooser = Some(&mut luck);
    first.map_or(Ok(()), |command| resolver.execute(command)).ok()?;
    let before = resolver.battle.clone();
    for _ in before.ids(Side::Heroes) {
        if resolver.battle.round == before.round && !resolver.battle.is_over() {
            resolver.execute(Command::EndTurn).ok()?;
        }
    }
    drop(resolver);
    Some((before, battle))
}
