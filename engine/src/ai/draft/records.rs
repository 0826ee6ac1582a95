//! A run and the options of an offer, as the scripts see them.

use super::cards::card_datum;
use crate::ai::heuristics::{Heuristics, Outlook};
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::model::*;
use crate::script::host::{Datum, Fields};

/// Who is asking, which is the same for every record of one decision.
#[derive(Clone, Copy)]
pub struct Asker<'a> {
    pub effort: u64,
    /// Values that stand in for those of the scripts' weights.
    pub weights: Option<&'a [f64]>,
}

pub fn run_fields(game: &Game, run: &RunState, asker: Asker) -> Checked<Fields> {
    let hero = |hero: &Adventurer| {
        let deck = hero.deck.iter().map(|held| card_datum(game, held.card, held.upgrades)).collect::<Result<_, _>>()?;
        Ok(Datum::record(vec![
            ("hp", hero.hp.into()),
            ("max_hp", hero.max_hp.into()),
            ("deck", deck),
            ("potions", hero.potions.len().into()),
        ]))
    };
    let total = |of: fn(&Adventurer) -> i32| f64::from(run.party.iter().map(of).sum::<i32>());
    Ok(vec![
        ("floor", run.floor.into()),
        ("floors", run.length(&game.catalog).max(run.floor).into()),
        ("act", run.act.max(1).into()),
        ("acts", run.acts(&game.catalog).into()),
        ("health", (total(|hero| hero.hp) / total(|hero| hero.max_hp).max(1.0)).into()),
        ("heroes", run.party.iter().map(hero).collect::<Result<_, _>>()?),
        ("grid", game.catalog.has_grid().into()),
        ("effort", (asker.effort as f64).into()),
        ("weights", Heuristics::of(game)?.weights(asker.weights)),
    ])
}

pub fn outlook(game: &Game, run: &RunState, asker: Asker) -> Checked<Option<Outlook>> {
    let heuristics = Heuristics::of(game)?;
    let fields = run_fields(game, run, asker)?;
    heuristics.outlook(&heuristics.host.begin(fields))
}

pub fn option_fields(game: &Game, run: &RunState, option: &OfferOption) -> Checked<Fields> {
    let hero = option.hero.unwrap_or(0);
    let new = option.card.as_ref().and_then(|label| game.catalog.parse_card(None, label).ok());
    let held = option.place.map(|place| &run.party[hero].deck[place]).map(|held| (held.card, held.upgrades));
    let upgraded = held.filter(|_| option.upgrade).map(|(card, upgrades)| (card, upgrades.saturating_add(1)));
    let card = |card: Option<(CardId, u16)>| card.map(|(card, upgrades)| card_datum(game, card, upgrades)).transpose();
    let patients = run.party.iter().enumerate().filter(|(place, _)| option.hero.is_none_or(|hero| hero == *place));
    let healed: i32 = patients.map(|(_, hero)| option.heal.unwrap_or(0).clamp(0, hero.max_hp - hero.hp)).sum();
    Ok(vec![
        ("id", option.id.as_str().into()),
        ("hero", (hero + 1).into()),
        ("card", card(new)?.into()),
        ("held", card(held)?.into()),
        ("upgraded", card(upgraded)?.into()),
        ("relic", option.relic.as_deref().into()),
        ("potion", option.potion.as_deref().into()),
        ("heal", healed.into()),
        ("upgrade", option.upgrade.into()),
        ("remove", option.remove.into()),
    ])
}
