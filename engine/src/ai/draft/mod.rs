//! Between fights: the host shows the scripts what each card does when it is run, and they rank and choose.

mod bench;

use super::Appraisal;
use crate::battle::Adventurer;
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::model::*;
use crate::script::heuristics::{Bench, Datum};
use crate::script::{Offer, OfferOption, RoomPlan, RunState};
use std::collections::BTreeMap;
use std::rc::Rc;

type Got<T> = Result<T, Diagnostic>;

/// A card's place in the priority list, from 1.
#[derive(Clone, Copy, Debug)]
pub struct Rank {
    pub rank: usize,
    pub max_copies: Option<i32>,
}

fn card_fields(game: &Game, card: CardId, upgrades: u16) -> Got<Vec<(&'static str, Datum)>> {
    let (catalog, definition) = (&game.catalog, &game.catalog.cards[card]);
    let cost = match catalog.face(card, upgrades).cost {
        Cost::Energy(energy) => Some(energy),
        Cost::X => Some(catalog.game.energy),
        Cost::Unplayable => None,
    };
    Ok(vec![
        ("id", catalog.card_id(card).into()),
        ("does", bench::trial(game, &Bench::default(), card, upgrades)?),
        ("cost", cost.into()),
        ("type", catalog.card_type_id(card).into()),
        ("rarity", definition.rarity.as_deref().into()),
        ("upgrades", i32::from(upgrades).into()),
    ])
}

/// Every hero's card that is not clutter has a rank.
pub fn ranks(game: &Game) -> Got<Rc<BTreeMap<CardId, Rank>>> {
    game.remember("ranks", || {
        let (catalog, heuristics) = (&game.catalog, game.heuristics()?);
        let is_ranked = |&card: &CardId| catalog.cards[card].card_type.is_some() && !catalog.is_clutter(card);
        let cards = catalog.cards.ids().filter(is_ranked).map(|card| card_fields(game, card, 0));
        let mut ranks = BTreeMap::new();
        for entry in heuristics.rank(cards.collect::<Got<_>>()?)? {
            if let Some(card) = catalog.cards.find(&entry.id).filter(is_ranked) {
                let rank = Rank { rank: ranks.len() + 1, max_copies: entry.max_copies };
                ranks.entry(card).or_insert(rank);
            }
        }
        Ok(ranks)
    })
}

fn card_datum(game: &Game, card: CardId, upgrades: u16) -> Got<Datum> {
    let datum = game.remember(&format!("card {} {upgrades}", card.index()), || -> Got<Datum> {
        let (ranks, mut fields) = (ranks(game)?, card_fields(game, card, upgrades)?);
        let on = |bench: &Bench| Ok((bench.id.clone(), bench::trial(game, bench, card, upgrades)?));
        fields.extend([
            ("on", Datum::Map(game.heuristics()?.tuning.benches.iter().map(on).collect::<Got<_>>()?)),
            ("rank", ranks.get(&card).map(|own| own.rank).into()),
            ("ranked", ranks.len().into()),
            ("max_copies", ranks.get(&card).and_then(|own| own.max_copies).into()),
        ]);
        Ok(Datum::record(fields))
    })?;
    Ok((*datum).clone())
}

fn run_fields(game: &Game, run: &RunState, floors: usize) -> Got<Vec<(&'static str, Datum)>> {
    let hero = |hero: &Adventurer| {
        let deck = hero.deck.iter().map(|own| card_datum(game, own.card, own.upgrades)).collect::<Got<_>>()?;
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
        ("floors", floors.into()),
        ("health", (total(|hero| hero.hp) / total(|hero| hero.max_hp).max(1.0)).into()),
        ("heroes", run.party.iter().map(hero).collect::<Got<_>>()?),
    ])
}

fn option_datum(game: &Game, run: &RunState, option: &OfferOption) -> Got<Datum> {
    let (catalog, hero) = (&game.catalog, option.hero.unwrap_or(0));
    let held = option.place.map(|place| &run.party[hero].deck[place]).map(|own| (own.card, own.upgrades));
    let new = option.card.as_ref().and_then(|label| catalog.parse_card(None, label).ok());
    let card = |card: Option<(CardId, u16)>| card.map(|(card, upgrades)| card_datum(game, card, upgrades)).transpose();
    let healed = run.party.iter().enumerate().filter(|(place, _)| option.hero.is_none_or(|own| own == *place));
    Ok(Datum::record(vec![
        ("hero", (hero + 1).into()),
        ("card", card(new)?.into()),
        ("held", card(held)?.into()),
        (
            "upgraded",
            card(held.filter(|_| option.upgrade).map(|(card, upgrades)| (card, upgrades.saturating_add(1))))?.into(),
        ),
        ("relic", option.relic.as_deref().into()),
        ("potion", option.potion.as_deref().into()),
        ("heal", healed.map(|(_, own)| option.heal.unwrap_or(0).clamp(0, own.max_hp - own.hp)).sum::<i32>().into()),
        ("upgrade", option.upgrade.into()),
        ("remove", option.remove.into()),
    ]))
}

pub fn appraise(game: &Game, run: &RunState, floors: usize, offer: &Offer, allowed: &[bool]) -> Got<Appraisal> {
    let (heuristics, mut fields) = (game.heuristics()?, run_fields(game, run, floors)?);
    fields.push(("options", offer.options.iter().map(|option| option_datum(game, run, option)).collect::<Got<_>>()?));
    let judgement = heuristics.judge(&heuristics.begin(fields))?;
    Ok(Appraisal::new(offer, allowed, judgement.archetype, judgement.options))
}

/// The first room of the path whose rooms are worth most.
pub fn best_room(game: &Game, run: &RunState, ahead: &[Vec<RoomPlan>], open: &[usize]) -> Got<Option<usize>> {
    let heuristics = game.heuristics()?;
    let given = heuristics.begin(run_fields(game, run, run.floor + ahead.len())?);
    let mut beyond: Vec<f64> = Vec::new();
    for (steps, floor) in ahead.iter().enumerate().rev() {
        let worth = |room: &RoomPlan| {
            let datum = heuristics.give(vec![("name", room.name.as_str().into()), ("ahead", steps.into())]);
            let rest = room.exits.iter().filter_map(|&exit| beyond.get(exit).copied()).reduce(f64::max);
            Ok(heuristics.number(&heuristics.tuning.offers.room, &[&datum, &given])? + rest.unwrap_or(0.0))
        };
        beyond = floor.iter().map(worth).collect::<Got<_>>()?;
    }
    Ok(open.iter().copied().rev().max_by(|&one, &other| beyond[one].total_cmp(&beyond[other])))
}
