//! Starts the run of a scenario that has `run`.

use super::*;
use crate::model::*;
use crate::play::position::Happened;
use crate::run::{Aside, Choices, Run};

/// Fails at the first field that `allowed` leaves out, which a run has no use for.
fn refuse_others<T: Serialize>(given: &T, allowed: &T) -> Result<(), FieldError> {
    let [given, allowed] = [given, allowed].map(|fields| serde_json::json!(fields));
    let mut fields = given.as_object().into_iter().flat_map(|fields| fields.keys());
    match fields.find(|field| allowed.get(field).is_none()) {
        Some(field) => Err(FieldError::error(field, format!("`{field}` is for a fight, and this starts a run"))),
        None => Ok(()),
    }
}

fn listed<I: Id, T: Default>(registry: &Registry<I, T>, ids: &[String], field: &str) -> Result<Vec<I>, FieldError> {
    (0..).zip(ids).map(|(place, id)| Lookup::id(registry, id, &format!("{field}/{place}"))).collect()
}

/// What the entry leaves out stays as the hero usually starts.
fn outfit(catalog: &Catalog, hero: &mut Adventurer, entry: &UnitEntry) -> Result<(), FieldError> {
    let UnitEntry { kind, hp, max_hp, deck, relics, potions, counters, .. } = entry.clone();
    refuse_others(entry, &UnitEntry { kind, hp, max_hp, deck, relics, potions, counters, ..UnitEntry::default() })?;
    let cards = entry.deck.as_ref().map_or(0, Vec::len);
    let limits = [
        ("hp", entry.hp.map_or(1, i64::from), 0, MAX_AMOUNT),
        ("max_hp", entry.max_hp.map_or(1, i64::from), 1, MAX_AMOUNT),
        ("deck", cards as i64, 0, MAX_PILE as i32),
        ("relics", (hero.relics.len() + entry.relics.len()) as i64, 0, MAX_PILE as i32),
        ("potions", entry.potions.len() as i64, 0, MAX_POTION_SLOTS),
    ];
    for (field, value, least, most) in limits {
        if !(least..=most.into()).contains(&value) {
            return Err(FieldError::error(field, format!("`{field}` goes from {least} to {most}")));
        }
    }
    hero.max_hp = entry.max_hp.unwrap_or(hero.max_hp).max(entry.hp.unwrap_or(1));
    hero.hp = entry.hp.unwrap_or(hero.max_hp);
    if let Some(deck) = &entry.deck {
        let card =
            |(place, card): (usize, &CardEntry)| Lookup(catalog).deck_card(None, &card.0, &format!("deck/{place}"));
        hero.deck = deck.iter().enumerate().map(card).collect::<Result<_, _>>()?;
    }
    for relic in listed(&catalog.relics, &entry.relics, "relics")? {
        if !hero.relics.contains(&relic) {
            hero.hold_relic(catalog, relic, usize::MAX);
        }
    }
    hero.potions = listed(&catalog.potions, &entry.potions, "potions")?;
    for (id, value) in Lookup(catalog).counters(&entry.counters, "counters")? {
        set_count(catalog, &mut hero.counters, id, value);
    }
    Ok(())
}

pub fn start_run(game: &Game, scenario: &Scenario) -> Result<(Position, Happened), FieldError> {
    let catalog = &*game.catalog;
    let mut allowed = scenario.clone();
    let Scenario { room, rules, map, monsters, round, tiles, counters, delayed, .. } = &mut allowed;
    (*room, *rules, *map, *monsters, *round, *tiles, *counters, *delayed) = Default::default();
    let Scenario { grid, edges, opening, outcome, turn, piles, .. } = &mut allowed;
    (*grid, *edges, *opening, *outcome, *turn, *piles) = Default::default();
    refuse_others(scenario, &allowed)?;

    let kinds: Option<Vec<String>> = scenario.heroes.iter().map(|hero| hero.kind.clone()).collect();
    if kinds.is_none() && scenario.heroes.iter().any(|hero| hero.kind.is_some()) {
        return Err(FieldError::error("heroes", "give every hero a `kind`, or none"));
    }
    let mut choices = Choices { campaign: scenario.campaign.clone(), ..Choices::default() };
    let checked =
        |choices: &Choices, field| choices.for_run(catalog).map_err(|problem| FieldError::new(field, problem));
    checked(&choices, if choices.campaign.is_some() { "campaign" } else { "run" })?;
    choices.difficulty = Some(scenario.difficulty);
    checked(&choices, "difficulty")?;
    choices.heroes = kinds.unwrap_or_default();
    let setup = checked(&choices, "heroes")?;

    let of_run = |problem| FieldError::new("run", problem);
    let mut party = setup.party(catalog, &[], None).map_err(of_run)?;
    if scenario.heroes.len() > party.len() {
        return Err(FieldError::error("heroes", format!("this lists more heroes than the party's {}", party.len())));
    }
    for (place, (hero, entry)) in party.iter_mut().zip(&scenario.heroes).enumerate() {
        outfit(catalog, hero, entry).map_err(|error| error.under(&format!("heroes/{place}")))?;
    }
    let (mut run, news) = Run::start(game.run_rules(), &setup, party, scenario.seed).map_err(of_run)?;
    for (name, &value) in &scenario.run_counters {
        let path = format!("run_counters/{name}");
        Lookup(catalog).run_counter(name, &path)?;
        let set = run.step_aside(game.run_rules(), Aside::SetCounter { counter: name.clone(), value });
        set.map_err(|stop| FieldError::new(path, stop.into_problem()))?;
    }
    Position::of_run(game, run, news).map_err(of_run)
}
