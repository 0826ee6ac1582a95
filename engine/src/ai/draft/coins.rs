//! What the counters of a run are worth. One that buys things is priced by what a usual ware costs.

use super::haul::Coins;
use super::records::{self, Asker};
use super::survey::Survey;
use crate::ai::heuristics::{Outlook, Setting};
use crate::ai::search::Workspace;
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::model::*;
use std::collections::BTreeMap;

/// `at_hand` is an offer, which may ask for a counter that the survey has not met.
pub fn coins(survey: &Survey, outlook: &Outlook, at_hand: Option<&Offer>) -> Coins {
    let mut costs: BTreeMap<&String, Vec<i32>> = BTreeMap::new();
    let surveyed = survey.all_calls().flat_map(|call| &call.costs).map(|(id, cost)| (id, cost));
    let asked = at_hand.iter().flat_map(|offer| &offer.options).flat_map(|option| &option.usual_cost);
    for (id, &cost) in surveyed.chain(asked).filter(|(_, cost)| **cost > 0) {
        costs.entry(id).or_default().push(cost);
    }
    let mut coins = Coins(outlook.counters.clone());
    for (id, mut costs) in costs {
        costs.sort_unstable();
        if coins.price(id).is_none() {
            coins.0.push((id.clone(), outlook[Setting::Ware] / f64::from(costs[costs.len() / 2])));
        }
    }
    coins
}

/// The prices for a fight, if it is part of a campaign that has counters.
pub fn coins_in_fight(
    game: &Game,
    battle: &Battle,
    effort: u64,
    space: &Workspace,
) -> Checked<Option<Vec<(CounterId, f64)>>> {
    let catalog = &game.catalog;
    let Some(campaign) = battle.campaign().filter(|_| !battle.counters_of(Holder::Run).is_empty()) else {
        return Ok(None);
    };
    let heroes = battle.side(Side::Heroes).iter().filter(|unit| unit.commanded);
    let party = heroes.map(|unit| Adventurer::new(catalog, unit.kind)).collect();
    let run = RunState { campaign: Some(campaign), difficulty: battle.difficulty(), party, ..RunState::default() };
    let Some(outlook) = records::outlook(game, &run, Asker { effort, weights: space.weights.as_deref() })? else {
        return Ok(None);
    };
    let Coins(prices) = coins(&*Survey::of(game, &run, 1)?, &outlook, None);
    Ok(Some(prices.into_iter().filter_map(|(id, price)| Some((catalog.run_counter(&id)?, price))).collect()))
}
