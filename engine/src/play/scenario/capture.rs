//! Writes a fight down, so that `build` resumes it exactly.

use super::*;
use crate::model::*;

pub fn numbers(catalog: &Catalog, battle: &Battle, holder: Holder) -> Numbers {
    battle
        .counters_of(holder)
        .iter()
        .map(|counter| (catalog.counters.about(counter.id).id.clone(), counter.value))
        .collect()
}

pub fn capture(game: &Game, fight: &Fight) -> Scenario {
    let mut scenario = position(&game.catalog, fight, &fight.battle);
    if let Some(pending) = &fight.pending {
        // The words for the answers are those that the move gives when it is run again.
        let mut again = Fight { pending: None, ..fight.clone() };
        let answers = again
            .order_with(game, pending.order.clone(), &pending.answers.iter())
            .map(|(progress, _)| progress.answers);
        scenario.pending =
            Some(Step { choose: answers.unwrap_or_default(), ..step_of(&game.catalog, &fight.battle, &pending.order) });
    }
    scenario
}

pub(super) fn position(catalog: &Catalog, fight: &Fight, battle: &Battle) -> Scenario {
    let row = |grid: &crate::grid::Grid, y| {
        (0..grid.width()).map(|x| if grid.is_floor(crate::grid::Cell::new(x, y)) { '.' } else { '#' }).collect()
    };
    let mut cells: Vec<_> = battle
        .counters
        .iter()
        .filter_map(|counter| if let Holder::Cell(cell) = counter.holder { Some(cell) } else { None })
        .collect();
    cells.dedup();
    let delayed = |waiting: &Scheduled| DelayedEntry {
        id: catalog.delayed.about(waiting.id).id.clone(),
        actor: waiting.actor.to_string(),
        target: waiting.target.map(|target| target.to_string()),
        cells: waiting.cells.iter().map(|&cell| cell.into()).collect(),
        stacks: waiting.stacks,
        turns: Some(waiting.turns),
    };
    let tile = |tile: &Tile| TileEntry {
        id: catalog.tiles.about(tile.id).id.clone(),
        at: tile.cell.into(),
        stacks: Some(tile.stacks),
    };
    Scenario {
        version: Some(FORMAT_VERSION),
        game: catalog.game.about.id.clone(),
        room: battle.room,
        map: battle.grid.iter().flat_map(|grid| (0..grid.height()).map(|y| row(grid, y))).collect(),
        heroes: battle.ids(Side::Heroes).map(|id| unit(catalog, fight, battle, id)).collect(),
        monsters: battle.ids(Side::Monsters).map(|id| unit(catalog, fight, battle, id)).collect(),
        round: Some(battle.round),
        generator: Some(
            [battle.luck.shuffles, battle.luck.monsters.0, battle.luck.effects.0]
                .map(|stream| format!("{stream:016x}")),
        ),
        fled: battle.fled,
        tiles: battle.tiles.iter().map(tile).collect(),
        counters: numbers(catalog, battle, Holder::Battle),
        cell_counters: cells
            .into_iter()
            .map(|cell| CellCounters { at: cell.into(), counters: numbers(catalog, battle, Holder::Cell(cell)) })
            .collect(),
        delayed: battle.scheduled.iter().map(delayed).collect(),
        ..Scenario::default()
    }
}

fn unit(catalog: &Catalog, fight: &Fight, battle: &Battle, id: UnitId) -> UnitEntry {
    let unit = &battle[id];
    let label = |card, upgrades| catalog.card_label(Some(unit.kind), card, upgrades);
    let card = |&copy: &CopyId| {
        let CardCopy { card, upgrades, known, free, cost_change, .. } = battle[copy];
        let (counters, deck_place) = (
            numbers(catalog, battle, Holder::Card(copy)),
            fight.deck_places.get(usize::from(copy.0)).copied().flatten(),
        );
        CardEntry(CardState { id: label(card, upgrades), counters, known, free, cost_change, deck_place })
    };
    let is_gone = |copy: CopyId| {
        battle[copy].owner == id
            && battle[copy].pile == Pile::Gone
            && !battle.counters_of(Holder::Card(copy)).is_empty()
    };
    let tallies = |counts: &Tallies| Tally::ALL.iter().copied().zip(*counts).filter(|(_, count)| *count > 0).collect();
    UnitEntry {
        kind: Some(catalog.kinds.about(unit.kind).id.clone()),
        at: battle.grid.as_ref().map(|_| unit.at.into()),
        hp: Some(unit.hp),
        max_hp: Some(unit.max_hp),
        block: Some(unit.block),
        energy: Some(unit.energy),
        statuses: unit
            .statuses
            .iter()
            .map(|stack| (catalog.statuses.about(stack.id).id.clone(), stack.stacks))
            .collect(),
        counters: numbers(catalog, battle, Holder::Unit(id)),
        hand: unit.pile(Pile::Hand).iter().map(card).collect(),
        draw: Some(unit.pile(Pile::Draw).iter().rev().map(card).collect()),
        discard: Some(unit.pile(Pile::Discard).iter().map(card).collect()),
        exhaust: unit.pile(Pile::Exhaust).iter().map(card).collect(),
        gone: (0..battle.copies.len() as u16)
            .map(CopyId)
            .filter(|&copy| is_gone(copy))
            .map(|copy| card(&copy))
            .collect(),
        potions: unit.potions.iter().map(|&id| catalog.potions.about(id).id.clone()).collect(),
        relics: unit.relics.iter().map(|&id| catalog.relics.about(id).id.clone()).collect(),
        intent: unit.intent.map(|card| label(card, 0)),
        last_card: unit.last_card.map(|card| label(card, 0)),
        streak: unit.streak,
        place: Some(unit.place).filter(|_| matches!(catalog.kinds[unit.kind].deck, Deck::Table(_))),
        extra_cards: unit.extra_cards,
        shuffles: unit.shuffles,
        waiting: unit.waiting,
        escaped: unit.escaped,
        played: battle
            .played
            .iter()
            .filter(|&&copy| battle[copy].owner == id)
            .map(|&copy| label(battle[copy].card, battle[copy].upgrades))
            .collect(),
        this_turn: tallies(&unit.this_turn),
        this_battle: tallies(&unit.this_battle),
    }
}
