//! What a relic does between fights: the survey's rooms are played with it and without.

use super::cards::ranks;
use super::coins::coins;
use super::stroll::Stroller;
use super::survey::{Call, HURT, Survey, stroll_through, with_health};
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::model::*;
use crate::run::Episode;

/// How many calls at each kind of room are played again.
const CALLS: usize = 2;

/// What came of playing a room.
struct Takings {
    /// It is weighed by how often the room comes.
    worth: f64,
    relics: Vec<RelicId>,
}

impl Takings {
    /// A relic that is held is missing from the pools. If that only changed which others were found, it is no gain.
    fn over(&self, without: &Takings) -> f64 {
        let found_others = without.relics.iter().any(|relic| !self.relics.contains(relic)) && !self.relics.is_empty();
        if found_others { 0.0 } else { self.worth - without.worth }
    }
}

fn takings(stroller: &Stroller, mut door: RunState, relic: Option<RelicId>, weight: f64) -> Option<Takings> {
    let catalog = &stroller.game.catalog;
    if let Some(relic) = relic.filter(|relic| !door.party[0].relics.contains(relic)) {
        door.party[0].hold_relic(catalog, relic, usize::MAX);
    }
    let stroll = stroll_through(stroller, Episode::Room, door.clone(), door.floor as u64)?;
    let held = stroll.at.state.party.iter().flat_map(|hero| hero.relics.iter().copied());
    Some(Takings {
        worth: weight * stroll.haul(catalog, &door).worth(stroller.prices, stroller.coins),
        relics: held.filter(|relic| door.party.iter().all(|hero| !hero.relics.contains(relic))).collect(),
    })
}

/// A fit party at the door of a call, and a hurt one where that may matter.
fn doors(call: &Call) -> Vec<RunState> {
    let hurt = call.hurt.as_ref().filter(|_| !call.is_at_a_shop()).map(|_| with_health(call.door.clone(), HURT));
    std::iter::once(call.door.clone()).chain(hurt).collect()
}

/// What a relic adds to the worth of an average floor.
pub fn upkeep(game: &Game, survey: &Survey, relic: RelicId) -> Checked<f64> {
    let Some(outlook) = &survey.outlook else { return Ok(0.0) };
    let worths = |relic: Option<RelicId>| {
        game.remember(&format!("{} with {relic:?}", survey.name), || -> Checked<Vec<Option<Takings>>> {
            let (ranks, coins) = (ranks(game)?, coins(survey, outlook, None));
            let stroller = Stroller { game, ranks: &ranks, prices: &outlook.prices, coins: &coins, familiar: &[] };
            let floors = survey.all_calls().filter(|call| call.is_on_path).count().max(1);
            let mut worths = Vec::new();
            for calls in survey.calls.values() {
                let share = calls.iter().filter(|call| call.is_on_path).count() as f64 / floors as f64;
                let sample = &calls[calls.len().saturating_sub(CALLS)..];
                for doors in sample.iter().map(doors) {
                    let weight = share / (sample.len() * doors.len()) as f64;
                    worths.extend(doors.into_iter().map(|door| takings(&stroller, door, relic, weight)));
                }
            }
            Ok(worths)
        })
    };
    let (with, without) = (worths(Some(relic))?, worths(None)?);
    Ok(with.iter().zip(without.iter()).filter_map(|(with, without)| Some(with.as_ref()?.over(without.as_ref()?))).sum())
}
