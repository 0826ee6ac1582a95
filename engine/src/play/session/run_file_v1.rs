//! Saved runs of format 1, which had one act and kept what was left of a room as a list.

use crate::model::{FightPlan, Numbers, Offer, RoomPlan};
use crate::play::run::{SavedHero, SavedRun, SavedState, SavedVisit, in_hexadecimal};
use crate::play::scenario::Scenario;
use crate::rng::Rng;
use crate::run::{Episode, Question, Queued};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Planned {
    Fight(String),
    Offer(Offer),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FirstFormat {
    #[serde(rename = "version")]
    _version: u64,
    game: String,
    seed: u64,
    generator: String,
    map: Vec<Vec<RoomPlan>>,
    path: Vec<usize>,
    party: Vec<SavedHero>,
    fought: Vec<String>,
    numbers: Numbers,
    plans: Vec<Planned>,
    fight: Option<Scenario>,
}

impl From<FirstFormat> for Scenario {
    fn from(old: FirstFormat) -> Scenario {
        let FirstFormat { game, seed, generator, map, path, party, fought, numbers, plans, fight, _version } = old;
        let state = SavedState {
            act: 1,
            floor: path.len(),
            // Its map was the first thing that its generator drew.
            map_generator: in_hexadecimal(Rng::stream(seed, 4)),
            party,
            numbers,
            fought,
            generator,
            map: Some(map),
            path,
            ..SavedState::default()
        };
        let queue = |planned| match planned {
            Planned::Fight(encounter) => Queued::Fight(FightPlan { encounter, ..FightPlan::default() }),
            Planned::Offer(offer) => Queued::Offer(offer),
        };
        let queued: Vec<Queued> = plans.into_iter().map(queue).collect();
        let question = queued.first().cloned().map(|first| match first {
            Queued::Fight(plan) => Question::Fight(plan),
            Queued::Offer(offer) => Question::Offer(offer),
        });
        let visit = question.map(|question| SavedVisit {
            episode: Episode::Remainder(queued),
            door: state.clone(),
            journal: Vec::new(),
            question,
            answered: Vec::new(),
            event: None,
        });
        Scenario { game, saved_run: Some(Box::new(SavedRun { seed, state, visit })), ..fight.unwrap_or_default() }
    }
}
