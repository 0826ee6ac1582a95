//! Writes a fight down, so that `build` resumes it exactly.
//!
//! The patterns here have no `..`, so a new field of the battle must be written, or be given a reason why not.

use super::contents::written;
use super::*;
use crate::grid::{Cell, Grid};
use crate::model::*;
use std::collections::BTreeMap;

fn numbers(catalog: &Catalog, battle: &Battle, holder: Holder) -> Numbers {
    battle
        .counters_of(holder)
        .iter()
        .map(|&Counter { id, value, holder: _ }| (catalog.counters.about(id).id.clone(), value))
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
    let Battle {
        counters,
        tiles,
        scheduled,
        grid,
        circumstances,
        luck: Luck { shuffles, monsters, effects },
        round,
        room,
        fled,
        played,
        outcome,
        turn,
        // Each unit is written with its share of these.
        sides: _,
        copies: _,
        stowed: _,
        // Each counter is written with its own.
        texts: _,
        // A fight is written between moves, when no monster is acting.
        monsters_acting: _,
        // Building the fight works them out again.
        terrain: _,
        listeners: _,
    } = battle;
    let units = |side| battle.ids(side).map(|id| unit_entry(catalog, fight, battle, id)).collect();
    let tile_entry = |&Tile { cell, id, stacks }: &Tile| TileEntry {
        id: catalog.tiles.about(id).id.clone(),
        at: cell.into(),
        stacks: Some(stacks),
    };
    let cell_counters =
        |cell: Cell| CellCounters { at: cell.into(), counters: written(catalog, battle, Holder::Cell(cell)) };
    let Circumstances { campaign, difficulty, rules } = circumstances.as_deref().cloned().unwrap_or_default();
    Scenario {
        version: Some(FORMAT_VERSION),
        game: catalog.game.about.id.clone(),
        room: *room,
        campaign: campaign.map(|id| catalog.campaigns.about(id).id.clone()),
        difficulty,
        rules: rules.iter().map(|&id| catalog.rules.about(id).id.clone()).collect(),
        map: grid.as_deref().map(map_rows).unwrap_or_default(),
        grid: battle.tiling(),
        edges: grid.iter().flat_map(|grid| grid.edges()).map(|(one, other)| [one.into(), other.into()]).collect(),
        outcome: Some(*outcome).filter(|&outcome| outcome != super::build::implied_outcome(battle)),
        turn: turn.map(|hero| hero.to_string()),
        piles: pile_entries(catalog, fight, battle, None),
        heroes: units(Side::Heroes),
        monsters: units(Side::Monsters),
        round: Some(*round),
        generator: Some([*shuffles, monsters.0, effects.0].map(|stream| format!("{stream:016x}"))),
        fled: *fled,
        tiles: tiles.iter().map(tile_entry).collect(),
        counters: written(catalog, battle, Holder::Battle),
        run_counters: numbers(catalog, battle, Holder::Run),
        cell_counters: cells_with(counters).into_iter().map(cell_counters).collect(),
        copies: copy_numbers(catalog, battle),
        played_copies: played.iter().map(|copy| copy.0).collect(),
        delayed: scheduled.iter().map(|waiting| delayed_entry(catalog, waiting)).collect(),
        ..Scenario::default()
    }
}

/// The game's own piles of a unit, or else the shared ones, by id and top first. One that starts with cards is listed even
/// when empty, so that it is not filled again.
fn custom_piles<'a>(catalog: &'a Catalog, battle: &Battle, unit: Option<UnitId>) -> BTreeMap<&'a str, Vec<CopyId>> {
    let ids = (0..catalog.piles.abouts().len()).map(PileId::from_index);
    let listed = ids.filter(|&id| catalog.piles[id].shared == unit.is_none()).filter_map(|id| {
        let mut cards = battle.cards_in(catalog, unit.unwrap_or(UnitId::hero(0)), Pile::Custom(id));
        cards.reverse();
        (!cards.is_empty() || !catalog.piles[id].deck.is_empty()).then(|| (catalog.piles.about(id).id.as_str(), cards))
    });
    listed.collect()
}

fn pile_entries(catalog: &Catalog, fight: &Fight, battle: &Battle, unit: Option<UnitId>) -> CustomPiles {
    let entry = |copy: CopyId| {
        let owner = Some(battle[copy].owner).filter(|&owner| unit.is_none() && owner != UnitId::hero(0));
        CardEntry(CardState {
            owner: owner.map(|owner| owner.to_string()),
            ..card_entry(catalog, fight, battle, copy).0
        })
    };
    let piles = custom_piles(catalog, battle, unit).into_iter();
    piles.map(|(id, cards)| (id.to_string(), cards.into_iter().map(entry).collect())).collect()
}

fn copy_numbers(catalog: &Catalog, battle: &Battle) -> Vec<u16> {
    let custom = |unit| custom_piles(catalog, battle, unit).into_values().flatten();
    let of_unit = |id: UnitId| {
        let piles = [Pile::Hand, Pile::Discard, Pile::Exhaust, Pile::Playing]
            .into_iter()
            .flat_map(move |pile| battle[id].pile(pile));
        battle[id]
            .pile(Pile::Draw)
            .iter()
            .rev()
            .chain(piles)
            .copied()
            .chain(battle.gone_cards(id))
            .chain(custom(Some(id)))
    };
    battle.all_ids().flat_map(of_unit).chain(custom(None)).map(|copy| copy.0).collect()
}

fn map_rows(grid: &Grid) -> Vec<String> {
    let row = |y| (0..grid.width()).map(|x| if grid.is_floor(Cell::new(x, y)) { '.' } else { '#' }).collect();
    (0..grid.height()).map(row).collect()
}

/// The cells that hold any of these sorted counters.
fn cells_with(counters: &[Counter]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for counter in counters {
        if let Holder::Cell(cell) = counter.holder {
            cells.push(cell);
        }
    }
    cells.dedup();
    cells
}

fn delayed_entry(catalog: &Catalog, waiting: &Scheduled) -> DelayedEntry {
    let Scheduled { id, actor, target, cells, stacks, turns } = waiting;
    DelayedEntry {
        id: catalog.delayed.about(*id).id.clone(),
        actor: actor.to_string(),
        target: target.map(|target| target.to_string()),
        cells: cells.iter().map(|&cell| cell.into()).collect(),
        stacks: *stacks,
        turns: Some(*turns),
    }
}

fn card_entry(catalog: &Catalog, fight: &Fight, battle: &Battle, copy: CopyId) -> CardEntry {
    // The list that the entry goes into says which pile it is in.
    let CardCopy { card, upgrades, owner, known, free, cost_change, pile: _ } = battle[copy];
    CardEntry(CardState {
        id: catalog.card_label(Some(battle[owner].kind), card, upgrades),
        counters: written(catalog, battle, Holder::Card(copy)),
        known,
        free,
        cost_change,
        deck_place: fight.deck_places.get(usize::from(copy.0)).copied().flatten(),
        owner: None,
    })
}

fn unit_entry(catalog: &Catalog, fight: &Fight, battle: &Battle, id: UnitId) -> UnitEntry {
    let unit = &battle[id];
    // The piles are written one by one, below.
    let Unit { vitals, statuses, relics, potions, piles: _ } = unit;
    let Vitals {
        kind,
        escaped,
        waiting,
        hp,
        max_hp,
        block,
        energy,
        at,
        intent,
        last_card,
        streak,
        place,
        extra_cards,
        shuffles,
        extra_slots,
        this_turn,
        this_battle,
        initiative,
        acted,
        // They follow from its kind and side, from its HP, and from its statuses.
        commanded: _,
        alive: _,
        wearing: _,
        size: _,
    } = *vitals;
    let label = |card, upgrades| catalog.card_label(Some(kind), card, upgrades);
    let card = |&copy: &CopyId| card_entry(catalog, fight, battle, copy);
    let fresh = statuses.iter().filter(|stack| stack.fresh && catalog.game.by_initiative);
    let status = |&Stack { id, stacks, fresh: _ }: &Stack| (catalog.statuses.about(id).id.clone(), stacks);
    let played = battle.played.iter().map(|&copy| battle[copy]).filter(|copy| copy.owner == id);
    let tallies = |counts: Tallies| {
        Tally::ALL.iter().copied().zip(counts.map(i32::unsigned_abs)).filter(|(_, count)| *count > 0).collect()
    };
    UnitEntry {
        kind: Some(catalog.kinds.about(kind).id.clone()),
        at: battle.grid.as_ref().map(|_| at.into()),
        hp: Some(hp),
        max_hp: Some(max_hp),
        block: Some(block),
        energy: Some(energy),
        initiative: Some(initiative.into()).filter(|_| initiative != 0 || catalog.kinds[kind].initiative != 0),
        acted,
        fresh: fresh.map(|stack| catalog.statuses.about(stack.id).id.clone()).collect(),
        piles: pile_entries(catalog, fight, battle, Some(id)),
        statuses: statuses.iter().map(status).collect(),
        counters: written(catalog, battle, Holder::Unit(id)),
        deck: None,
        hand: unit.pile(Pile::Hand).iter().map(card).collect(),
        draw: Some(unit.pile(Pile::Draw).iter().rev().map(card).collect()),
        discard: Some(unit.pile(Pile::Discard).iter().map(card).collect()),
        exhaust: unit.pile(Pile::Exhaust).iter().map(card).collect(),
        playing: unit.pile(Pile::Playing).iter().map(card).collect(),
        gone: battle.gone_cards(id).map(|copy| card(&copy)).collect(),
        potions: potions.iter().map(|&id| catalog.potions.about(id).id.clone()).collect(),
        relics: relics.iter().map(|&id| catalog.relics.about(id).id.clone()).collect(),
        intent: intent.map(|card| label(card, 0)),
        last_card: last_card.map(|card| label(card, 0)),
        streak,
        place: Some(place).filter(|_| !matches!(catalog.kinds[kind].at(battle.difficulty()).deck, Deck::Cards(_))),
        extra_cards,
        shuffles,
        extra_slots,
        waiting,
        escaped,
        played: played.map(|copy| label(copy.card, copy.upgrades)).collect(),
        this_turn: tallies(this_turn),
        this_battle: tallies(this_battle),
    }
}
