//! Makes a fight from a scenario's position.

use super::build_cards::Listed;
use super::build_order::set_turn;
use super::build_unit::{add_unit, floor, grow_units};
use super::*;
use crate::battle::plain_outcome;
use crate::model::*;
use crate::play::fight::Order;
use crate::rng::Rng;

pub fn build(game: &Game, scenario: &Scenario) -> Result<Fight, FieldError> {
    let catalog = &*game.catalog;
    game.rules().scripts.budget().renew();
    let board = board(catalog, scenario)?;
    let mut fight =
        Fight { battle: Battle::new(catalog, scenario.seed, scenario.room, board.as_ref()), ..Fight::default() };
    set_circumstances(catalog, &mut fight.battle, scenario)?;
    let mut listed = Listed::of(catalog, scenario)?;
    let lone_hero = [UnitEntry::default()];
    let heroes = if scenario.heroes.is_empty() { &lone_hero[..] } else { &scenario.heroes };
    for (side, field, entries) in [(Side::Heroes, "heroes", heroes), (Side::Monsters, "monsters", &scenario.monsters)] {
        if entries.len() > MAX_UNITS {
            return Err(FieldError::error(field, format!("a side has at most {MAX_UNITS} units")));
        }
        for (place, entry) in entries.iter().enumerate() {
            listed.path = format!("{field}/{place}");
            let added = add_unit(game, &mut fight.battle, side, entry, &mut listed);
            added.map_err(|error| error.under(&listed.path))?;
        }
    }
    listed.finish(game, &mut fight, scenario)?;
    let battle = &mut fight.battle;
    furnish(catalog, battle, scenario)?;
    grow_units(game, battle, scenario)?;
    battle.fled = scenario.fled;
    let is_beginning = scenario.opening || scenario.pending.iter().chain(scenario.steps.first()).any(|step| step.begin);
    if !is_beginning {
        battle.outcome = scenario.outcome.unwrap_or(implied_outcome(battle));
        set_turn(game, battle, scenario)?;
    }
    if let Some(streams) = &scenario.generator {
        let malformed = || FieldError::error("generator", "`generator` must be three hexadecimal numbers");
        battle.luck = parse_luck(streams).ok_or_else(malformed)?;
    }
    if scenario.opening {
        let begun = fight.order(game, Order::Begin).map_err(|stop| FieldError::new("opening", stop.into_problem()))?;
        begun.problems.into_iter().next().map_or(Ok(()), |problem| Err(FieldError::new("opening", problem)))?;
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

/// The outcome of a position that gives none. One with no monsters at all is a place to try cards.
pub(super) fn implied_outcome(battle: &Battle) -> Outcome {
    match plain_outcome(battle) {
        _ if battle.side(Side::Monsters).is_empty() && !battle.fled => Outcome::Ongoing,
        Outcome::Ongoing if battle.fled => Outcome::Victory,
        outcome => outcome,
    }
}

fn board(catalog: &Catalog, scenario: &Scenario) -> Result<Option<Board>, FieldError> {
    if scenario.map.is_empty() {
        let needless = [("edges", !scenario.edges.is_empty()), ("grid", scenario.grid != Default::default())];
        let field = needless.into_iter().find(|&(_, is_given)| is_given);
        return field.map_or(Ok(None), |(field, _)| Err(FieldError::error(field, format!("`{field}` needs a `map`"))));
    }
    let edges: Vec<_> = scenario.edges.iter().map(|edge| edge.map(Into::into)).collect();
    let board = catalog.parse_board(&scenario.map, scenario.grid, &edges);
    board.map(Some).map_err(|(part, problem)| FieldError::new(part.path("map"), problem))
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
    for (name, &value) in &scenario.run_counters {
        let id = Lookup::id(&catalog.counters, name, &format!("run_counters/{name}"))?;
        let name = &catalog.counters.about(id).id;
        if !catalog.counters[id].is_of_run && !scenario.is_save() {
            let why = format!("counter \"{name}\" is not one of the run's");
            return Err(FieldError::error(format!("run_counters/{name}"), why));
        }
        if catalog.counters[id].holds == Holds::Number {
            battle.set_counter(catalog, Holder::Run, id, value);
        }
    }
    Ok(())
}

fn parse_luck(streams: &[String; 3]) -> Option<Luck> {
    let [shuffles, monsters, effects] = streams.each_ref().map(|stream| u64::from_str_radix(stream, 16).ok());
    Some(Luck { shuffles: shuffles?, monsters: Rng(monsters?), effects: Rng(effects?) })
}

/// Adds all that belongs to no unit: the round, tiles and delayed effects.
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
