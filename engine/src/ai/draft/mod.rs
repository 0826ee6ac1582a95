//! Between fights: the host shows the scripts what each card does when it is run, and they rank and choose.

mod tryout;

use super::appraisal::Appraisal;
use crate::ai::heuristics::{Bench, Heuristics};
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::model::*;
use crate::script::host::{Datum, Fields};
use std::collections::BTreeMap;
use std::rc::Rc;

/// A card's place in the priority list, from 1.
#[derive(Clone, Copy, Debug)]
pub struct Rank {
    pub rank: usize,
    pub max_copies: Option<i32>,
}

fn card_fields(game: &Game, card: CardId, upgrades: u16) -> Checked<Fields> {
    let catalog = &game.catalog;
    let cost = match catalog.face(card, upgrades).cost {
        Cost::Energy(energy) => Some(energy),
        Cost::X => Some(catalog.game.energy),
        Cost::Unplayable => None,
    };
    Ok(vec![
        ("id", catalog.card_id(card).into()),
        ("does", tryout::try_out(game, &Bench::default(), card, upgrades)?),
        ("cost", cost.into()),
        ("type", catalog.card_type_id(card).into()),
        ("rarity", catalog.cards[card].rarity.as_deref().into()),
        ("upgrades", i32::from(upgrades).into()),
    ])
}

/// Every hero's card that is not clutter has a rank.
pub fn ranks(game: &Game) -> Checked<Rc<BTreeMap<CardId, Rank>>> {
    game.remember("ranks", || {
        let catalog = &game.catalog;
        let heuristics = Heuristics::of(game)?;
        let is_ranked = |&card: &CardId| catalog.cards[card].card_type.is_some() && !catalog.is_clutter(card);
        let cards = catalog.cards.ids().filter(is_ranked).map(|card| card_fields(game, card, 0));
        let mut ranks = BTreeMap::new();
        for entry in heuristics.rank(cards.collect::<Result<_, _>>()?)? {
            if let Some(card) = catalog.cards.find(&entry.id).filter(is_ranked) {
                let rank = Rank { rank: ranks.len() + 1, max_copies: entry.max_copies };
                ranks.entry(card).or_insert(rank);
            }
        }
        Ok(ranks)
    })
}

fn card_datum(game: &Game, card: CardId, upgrades: u16) -> Checked<Datum> {
    let datum = game.remember(&format!("card {} {upgrades}", card.index()), || -> Checked<Datum> {
        let heuristics = Heuristics::of(game)?;
        let ranks = ranks(game)?;
        let mut fields = card_fields(game, card, upgrades)?;
        let on = |bench: &Bench| Ok((bench.id.clone(), tryout::try_out(game, bench, card, upgrades)?));
        fields.extend([
            ("on", Datum::Map(heuristics.tuning.benches.iter().map(on).collect::<Result<_, _>>()?)),
            ("rank", ranks.get(&card).map(|entry| entry.rank).into()),
            ("ranked", ranks.len().into()),
            ("max_copies", ranks.get(&card).and_then(|entry| entry.max_copies).into()),
        ]);
        Ok(Datum::record(fields))
    })?;
    Ok((*datum).clone())
}

fn run_fields(game: &Game, run: &RunState, floors: usize) -> Checked<Fields> {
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
        ("floors", floors.into()),
        ("health", (total(|hero| hero.hp) / total(|hero| hero.max_hp).max(1.0)).into()),
        ("heroes", run.party.iter().map(hero).collect::<Result<_, _>>()?),
    ])
}

fn option_datum(game: &Game, run: &RunState, option: &OfferOption) -> Checked<Datum> {
    let hero = option.hero.unwrap_or(0);
    let new = option.card.as_ref().and_then(|label| game.catalog.parse_card(None, label).ok());
    let held = option.place.map(|place| &run.party[hero].deck[place]).map(|held| (held.card, held.upgrades));
    let upgraded = held.filter(|_| option.upgrade).map(|(card, upgrades)| (card, upgrades.saturating_add(1)));
    let card = |card: Option<(CardId, u16)>| card.map(|(card, upgrades)| card_datum(game, card, upgrades)).transpose();
    let patients = run.party.iter().enumerate().filter(|(place, _)| option.hero.is_none_or(|hero| hero == *place));
    let healed: i32 = patients.map(|(_, hero)| option.heal.unwrap_or(0).clamp(0, hero.max_hp - hero.hp)).sum();
    Ok(Datum::record(vec![
        ("hero", (hero + 1).into()),
        ("card", card(new)?.into()),
        ("held", card(held)?.into()),
        ("upgraded", card(upgraded)?.into()),
        ("relic", option.relic.as_deref().into()),
        ("potion", option.potion.as_deref().into()),
        ("heal", healed.into()),
        ("upgrade", option.upgrade.into()),
        ("remove", option.remove.into()),
    ]))
}

pub fn appraise(game: &Game, run: &RunState, floors: usize, offer: &Offer, allowed: &[bool]) -> Checked<Appraisal> {
    let heuristics = Heuristics::of(game)?;
    let mut fields = run_fields(game, run, floors)?;
    fields.push((
        "options",
        offer.options.iter().map(|option| option_datum(game, run, option)).collect::<Result<_, _>>()?,
    ));
    let judgement = heuristics.judge(&heuristics.host.begin(fields))?;
    Ok(Appraisal::new(offer, allowed, judgement.archetype, judgement.options))
}

/// The first room of the path whose rooms are worth most.
pub fn best_room(
    game: &Game,
    run: &RunState,
    floors: usize,
    ahead: &[Vec<RoomPlan>],
    open: &[usize],
) -> Checked<Option<usize>> {
    let heuristics = Heuristics::of(game)?;
    let given = heuristics.host.begin(run_fields(game, run, floors)?);
    // From the last floor back, this holds what the best path from each room of a floor is worth.
    let mut beyond: Vec<f64> = Vec::new();
    for (steps, floor) in ahead.iter().enumerate().rev() {
        let worth = |room: &RoomPlan| {
            let datum = heuristics.host.give(vec![("name", room.name.as_str().into()), ("ahead", steps.into())]);
            let rest = room.exits.iter().filter_map(|&exit| beyond.get(exit).copied()).reduce(f64::max);
            Ok(heuristics.host.number(&heuristics.tuning.offers.room, &[&datum, &given])? + rest.unwrap_or(0.0))
        };
        beyond = floor.iter().map(worth).collect::<Result<_, _>>()?;
    }
    Ok(open.iter().copied().rev().max_by(|&one, &other| beyond[one].total_cmp(&beyond[other])))
}
