//! Makes a fight from a scenario's position.

use super::*;
use crate::grid::Cell;
use crate::model::*;
use crate::rng::Rng;

pub fn build(game: &Game, scenario: &Scenario) -> Result<Fight, FieldError> {
    let catalog = &*game.catalog;
    game.rules().scripts.budget().renew();
    let board = (!scenario.map.is_empty()).then(|| catalog.parse_board(&scenario.map)).transpose();
    let board = board.map_err(|(row, problem)| FieldError::new(format!("map/{row}"), problem))?;
    let mut fight =
        Fight { battle: Battle::new(catalog, scenario.seed, scenario.room, board.as_ref()), ..Fight::default() };
    set_circumstances(catalog, &mut fight.battle, scenario)?;
    let lone_hero = [UnitEntry::default()];
    let heroes = if scenario.heroes.is_empty() { &lone_hero[..] } else { &scenario.heroes };
    for (side, field, entries) in [(Side::Heroes, "heroes", heroes), (Side::Monsters, "monsters", &scenario.monsters)] {
        if entries.len() > MAX_UNITS {
            return Err(FieldError::error(field, format!("a side has at most {MAX_UNITS} units")));
        }
        for (place, entry) in entries.iter().enumerate() {
            add_unit(game, &mut fight, side, entry).map_err(|error| error.under(&format!("{field}/{place}")))?;
        }
    }
    let battle = &mut fight.battle;
    furnish(catalog, battle, scenario)?;
    if scenario.fled {
        battle.outcome = Outcome::Victory;
        battle.fled = true;
    }
    let is_beginning = scenario.pending.iter().chain(scenario.steps.first()).any(|step| step.begin);
    if !is_beginning {
        let mut resolver = game.rules().on(battle);
        if !scenario.monsters.is_empty() {
            resolver.judge();
        }
        let shown = resolver.battle.all_ids().try_for_each(|unit| resolver.show_intent(unit));
        shown.map_err(|interrupt| FieldError::new("monsters", game.vm.quote(interrupt.into_problem())))?;
    }
    if let Some(streams) = &scenario.generator {
        let malformed = || FieldError::error("generator", "`generator` must be three hexadecimal numbers");
        battle.luck = parse_luck(streams).ok_or_else(malformed)?;
    }
    if let Some(step) = &scenario.pending {
        // If the content has changed so that the move no longer fits, the fight stands before it.
        let mut resumed = fight.clone();
        if matches!(take_step(game, &mut resumed, step, true), Ok(Ok(_))) {
            return Ok(resumed);
        }
    }
    Ok(fight)
}

fn set_circumstances(catalog: &Catalog, battle: &mut Battle, scenario: &Scenario) -> Result<(), FieldError> {
    let campaign = match scenario.campaign.as_ref().map(|id| Lookup::id(&catalog.campaigns, id, "campaign")) {
        // A run whose campaign is gone goes on in the default one.
        Some(Err(_)) if scenario.is_save() => catalog.game.campaign,
        Some(named) => Some(named?),
        None => catalog.game.campaign.filter(|_| scenario.difficulty > 0),
    };
    battle.set_difficulty(catalog, campaign, scenario.difficulty);
    for (place, rule) in scenario.rules.iter().enumerate() {
        battle.add_rule(catalog, Lookup::id(&catalog.rules, rule, &format!("rules/{place}"))?);
    }
    for (id, value) in Lookup(catalog).counters(&scenario.run_counters, "run_counters")? {
        let name = &catalog.counters.about(id).id;
        if !catalog.counters[id].is_of_run && !scenario.is_save() {
            let why = format!("counter \"{name}\" is not one of the run's");
            return Err(FieldError::error(format!("run_counters/{name}"), why));
        }
        battle.set_counter(catalog, Holder::Run, id, value);
    }
    Ok(())
}

fn parse_luck(streams: &[String; 3]) -> Option<Luck> {
    let [shuffles, monsters, effects] = streams.each_ref().map(|stream| u64::from_str_radix(stream, 16).ok());
    Some(Luck { shuffles: shuffles?, monsters: Rng(monsters?), effects: Rng(effects?) })
}

/// Adds all that belongs to no unit: the round, tiles, counters and delayed effects.
fn furnish(catalog: &Catalog, battle: &mut Battle, scenario: &Scenario) -> Result<(), FieldError> {
    battle.round = scenario.round.unwrap_or(1);
    if !(1..=MAX_ROUNDS).contains(&battle.round) {
        return Err(FieldError::error("round", format!("`round` must be from 1 to {MAX_ROUNDS}")));
    }
    if scenario.delayed.len() > MAX_PILE {
        return Err(FieldError::error("delayed", format!("at most {MAX_PILE} delayed effects can wait at once")));
    }
    for (place, tile) in scenario.tiles.iter().enumerate() {
        let path = format!("tiles/{place}");
        let id = Lookup::id(&catalog.tiles, &tile.id, &path)?;
        let cell = floor(battle, tile.at.into(), &path)?;
        battle.set_tile(catalog, cell, id, clamp_amount(tile.stacks.unwrap_or(catalog.tiles[id].stacks)));
    }
    let of_cells =
        scenario.cell_counters.iter().enumerate().map(|(place, cell)| {
            (Holder::Cell(cell.at.into()), &cell.counters, format!("cell_counters/{place}/counters"))
        });
    for (holder, counters, path) in of_cells.chain([(Holder::Battle, &scenario.counters, "counters".into())]) {
        for (id, value) in Lookup(catalog).counters(counters, &path)? {
            battle.set_counter(catalog, holder, id, value);
        }
    }
    for (place, entry) in scenario.delayed.iter().enumerate() {
        let path = format!("delayed/{place}");
        battle.scheduled.push(Scheduled {
            id: Lookup::id(&catalog.delayed, &entry.id, &path)?,
            actor: find_unit(battle, &entry.actor, &path)?,
            target: entry.target.as_ref().map(|target| find_unit(battle, target, &path)).transpose()?,
            cells: entry.cells.iter().map(|&cell| cell.into()).collect(),
            stacks: clamp_amount(entry.stacks),
            turns: clamp_amount(entry.turns.unwrap_or(1)),
        });
    }
    Ok(())
}

fn floor(battle: &Battle, cell: Cell, path: &str) -> Result<Cell, FieldError> {
    match &battle.grid {
        Some(grid) if grid.is_floor(cell) => Ok(cell),
        Some(_) => Err(FieldError::error(path, format!("{cell} is a wall, or off the map"))),
        None => Err(FieldError::error(path, "a cell needs a `map` to be on")),
    }
}

fn add_unit(game: &Game, fight: &mut Fight, side: Side, entry: &UnitEntry) -> Result<(), FieldError> {
    let catalog = &*game.catalog;
    let battle = &mut fight.battle;
    let kind = match (&entry.kind, side) {
        (Some(kind), _) => Lookup::id(&catalog.kinds, kind, "kind")?,
        (None, Side::Heroes) => catalog.game.party[0],
        (None, Side::Monsters) => return Err(FieldError::error("", "a monster needs a `kind`")),
    };
    if entry.deck.is_some() {
        let help = "in a fight, list the cards in `hand`, `draw` and `discard`";
        return Err(FieldError::new("deck", Diagnostic::error("`deck` needs `run` to be true").with_help(help)));
    }
    let definition = &catalog.kinds[kind];
    let lookup = Lookup(catalog);
    let within = |field: &str, value: Option<i32>, least: i32| match value {
        Some(value) if !(least..=MAX_AMOUNT).contains(&value) => {
            Err(FieldError::error(field, format!("`{field}` must be from {least} to {MAX_AMOUNT}")))
        }
        _ => Ok(value),
    };
    let hp = within("hp", entry.hp, 0)?;
    let max_hp = within("max_hp", entry.max_hp, 1)?;
    let max_hp = max_hp.unwrap_or_else(|| battle.luck.monsters.between(definition.hp)).max(1);
    let commanded = side == Side::Heroes && (definition.commanded || catalog.kinds.about(kind).missing);
    let mut unit = Unit::new(kind, commanded, hp.unwrap_or(max_hp));
    unit.max_hp = max_hp.max(unit.hp);
    unit.block = within("block", entry.block, 0)?.unwrap_or(0);
    unit.energy = within("energy", entry.energy, 0)?.unwrap_or(if commanded { catalog.game.energy } else { 0 });
    unit.extra_slots = entry.extra_slots;
    unit.streak = entry.streak;
    unit.extra_cards = entry.extra_cards;
    unit.waiting = entry.waiting;
    unit.escaped = entry.escaped;
    unit.last_card = entry
        .last_card
        .as_ref()
        .map(|card| lookup.card(Some(kind), card, "last_card"))
        .transpose()?
        .map(|(card, _)| card);
    for (&tally, &count) in &entry.this_turn {
        unit.this_turn[tally as usize] = count;
    }
    for (&tally, &count) in &entry.this_battle {
        unit.this_battle[tally as usize] = count;
    }
    unit.relics = entry
        .relics
        .iter()
        .enumerate()
        .map(|(place, id)| Lookup::id(&catalog.relics, id, &format!("relics/{place}")))
        .collect::<Result<_, _>>()?;
    unit.potions = entry
        .potions
        .iter()
        .enumerate()
        .map(|(place, id)| Lookup::id(&catalog.potions, id, &format!("potions/{place}")))
        .collect::<Result<_, _>>()?;
    if unit.relics.len() > MAX_PILE {
        return Err(FieldError::error("relics", format!("a unit holds at most {MAX_PILE} relics")));
    }
    if unit.potions.len() > 100 {
        return Err(FieldError::error("potions", "a unit holds at most 100 potions"));
    }
    match entry.at.map(Cell::from) {
        Some(cell) if !unit.alive => unit.at = cell,
        Some(cell) if battle.unit_at(cell).is_some() => {
            return Err(FieldError::error("at", format!("two units stand on {cell}")));
        }
        Some(cell) => unit.at = floor(battle, cell, "at")?,
        None if battle.grid.is_some() && unit.alive => {
            return Err(FieldError::error("", "on a map, each unit needs `at`: its cell"));
        }
        None => {}
    }
    let id = battle.add_unit(catalog, side, unit);
    for (status, &stacks) in &entry.statuses {
        battle.set_status(catalog, id, Lookup::id(&catalog.statuses, status, &format!("statuses/{status}"))?, stacks);
    }
    for (counter, value) in lookup.counters(&entry.counters, "counters")? {
        battle.set_counter(catalog, Holder::Unit(id), counter, value);
    }
    add_cards(game, fight, id, entry)?;
    if let Some(intent) = &entry.intent {
        let (card, _) = lookup.card(Some(kind), intent, "intent")?;
        game.rules().on(&mut fight.battle).set_intent(id, card);
    }
    let unit = &mut fight.battle[id];
    unit.place = entry.place.unwrap_or(unit.place);
    unit.shuffles = entry.shuffles.max(unit.shuffles);
    Ok(())
}

fn add_cards(game: &Game, fight: &mut Fight, id: UnitId, entry: &UnitEntry) -> Result<(), FieldError> {
    let catalog = &*game.catalog;
    let battle = &mut fight.battle;
    let lookup = Lookup(catalog);
    let kind = battle[id].kind;
    let count = entry.piles().iter().map(|(_, cards)| cards.len()).sum::<usize>();
    if let (Deck::Cards(deck), false, None, None) =
        (&catalog.kinds[kind].deck, battle[id].commanded, &entry.draw, &entry.discard)
    {
        game.rules().deal(battle, id, deck);
    }
    let held = battle[id].all_cards().len() + count - entry.gone.len();
    if held > MAX_PILE || battle.copies.len() + count + entry.played.len() > MAX_COPIES {
        return Err(FieldError::new("", crate::battle::too_many_cards()));
    }
    for (pile, cards) in entry.piles() {
        for (place, CardEntry(card)) in cards.iter().enumerate() {
            let copy = battle.add_card(
                catalog,
                id,
                &lookup.deck_card(Some(kind), card, &format!("{}/{place}", pile.word()))?,
                pile,
            );
            battle[copy].known = card.known;
            battle[copy].free = card.free;
            battle[copy].cost_change = card.cost_change;
            fight.deck_places.resize(usize::from(copy.0), None);
            fight.deck_places.push(card.deck_place);
        }
    }
    if entry.draw.is_some() {
        battle[id].pile_mut(Pile::Draw).reverse();
    }
    for (place, card) in entry.played.iter().enumerate() {
        let (card, upgrades) = lookup.card(Some(kind), card, &format!("played/{place}"))?;
        let copy = battle.add_card(catalog, id, &DeckCard::new(card, upgrades), Pile::Gone);
        battle.played.push(copy);
    }
    Ok(())
}
