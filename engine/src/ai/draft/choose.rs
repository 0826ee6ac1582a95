//! The two decisions between fights: which option to take, and which room to enter.

use super::haul::total_hp;
use super::outcomes::{Outcome, Outcomes};
use super::race::Saving;
use super::records::{Asker, option_fields, run_fields};
use super::route::Route;
use super::thinker::{Memory, Thinker};
use crate::ai::appraisal::Appraisal;
use crate::ai::heuristics::{Gain, Heuristics, ScorePart};
use crate::ai::search::Workspace;
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::model::*;
use crate::run::Run;
use crate::script::host::Datum;

fn outcome_datum(outcome: &Outcome, saving: Saving) -> Datum {
    let mut fields: Vec<_> = Gain::ALL.iter().map(|&gain| (gain.word(), outcome.gains[gain].into())).collect();
    fields.extend([
        ("health", outcome.health.into()),
        ("wealth", outcome.wealth.into()),
        ("upkeep", outcome.upkeep.into()),
        ("saves", saving.hp.into()),
        ("error", saving.error.into()),
        ("played", saving.fights.into()),
        ("once", saving.is_once.into()),
    ]);
    Datum::record(fields)
}

/// An offer, with the options that may be taken.
#[derive(Clone, Copy)]
struct Decision<'a> {
    game: &'a Game,
    run: &'a RunState,
    offer: &'a Offer,
    allowed: &'a [bool],
}

impl Decision<'_> {
    fn judge(self, asker: Asker, found: Option<(&Outcomes, &[Saving])>) -> Checked<Appraisal> {
        let Decision { game, run, offer, allowed } = self;
        let option = |(place, option): (usize, &OfferOption)| {
            let outcome = |(outcomes, savings): (&Outcomes, &[Saving])| {
                Some(outcome_datum(outcomes.options[place].as_ref()?, savings[place]))
            };
            let mut fields = option_fields(game, run, option)?;
            fields.push(("outcome", found.and_then(outcome).into()));
            Ok(Datum::record(fields))
        };
        let mut fields = run_fields(game, run, asker)?;
        fields.push(("options", offer.options.iter().enumerate().map(option).collect::<Checked<_>>()?));
        let heuristics = Heuristics::of(game)?;
        let judgement = heuristics.judge(&heuristics.host.begin(fields))?;
        Ok(Appraisal::of_offer(offer, allowed, judgement.archetype, judgement.options))
    }
}

/// What the scripts add to each room, from the next floor on.
fn liking(game: &Game, run: &RunState, asker: Asker) -> Checked<Vec<Vec<f64>>> {
    let heuristics = Heuristics::of(game)?;
    let given = heuristics.host.begin(run_fields(game, run, asker)?);
    let of_floor = |(ahead, rooms): (usize, &Vec<RoomPlan>)| {
        let of_room = |room: &RoomPlan| {
            let room = heuristics.host.give(vec![("name", room.name.as_str().into()), ("ahead", ahead.into())]);
            heuristics.host.number(&heuristics.tuning.offers.room, &[&room, &given])
        };
        rooms.iter().map(of_room).collect()
    };
    run.map.iter().skip(run.path.len()).enumerate().map(of_floor).collect()
}

/// `offer` is the run's open one, and `allowed` says which of its options may be taken.
pub fn appraise_offer(
    game: &Game,
    run: &Run,
    (offer, allowed): (&Offer, &[bool]),
    effort: u64,
    memory: &mut Memory,
    space: &mut Workspace,
) -> Checked<Appraisal> {
    let decision = Decision { game, run: &run.state, offer, allowed };
    let has_a_choice = allowed.iter().filter(|&&allowed| allowed).count() + usize::from(offer.skippable) > 1;
    if let Some(visit) = run.visit.as_ref().filter(|_| has_a_choice)
        && let Some(mut thinker) = Thinker::new(game, (&run.state, Some(offer)), effort, memory, space)?
    {
        let liking = liking(game, &run.state, thinker.asker())?;
        let route = Route::plan(&mut thinker, &liking)?;
        if let Some(outcomes) = thinker.outcomes(&route, visit, offer, allowed)? {
            let judge =
                |thinker: &Thinker, savings: &[Saving]| decision.judge(thinker.asker(), Some((&outcomes, savings)));
            let savings =
                thinker.race(&outcomes, offer.skippable, &|thinker, savings| Ok(judge(thinker, savings)?.scores()))?;
            return judge(&thinker, &savings);
        }
    }
    decision.judge(Asker { effort, weights: space.weights.as_deref() }, None)
}

/// For each room of the next floor, the most that the scripts like any path from it.
fn best_liked(run: &RunState, liking: &[Vec<f64>]) -> Vec<f64> {
    let mut beyond: Vec<f64> = Vec::new();
    for (rooms, liking) in run.map[run.path.len()..].iter().zip(liking).rev() {
        let rest = |room: &RoomPlan| room.exits.iter().filter_map(|&exit| beyond.get(exit).copied()).reduce(f64::max);
        beyond = rooms.iter().zip(liking).map(|(room, liking)| liking + rest(room).unwrap_or(0.0)).collect();
    }
    beyond
}

fn terms_of_rooms(thinker: &mut Thinker, liking: &[Vec<f64>]) -> Checked<Vec<Vec<ScorePart>>> {
    let route = Route::plan(thinker, liking)?;
    let (hp, purse) = (total_hp(&thinker.run.party), thinker.coins.worth(&thinker.run.numbers));
    let worst_way =
        route.steps.iter().flatten().map(|step| route.worth_of(step, hp, purse)[1]).fold(f64::MAX, f64::min);
    let mut all = Vec::new();
    for (step, &liking) in route.steps.iter().zip(&liking[0]) {
        let terms = step.iter().flat_map(|step| {
            let [entering, leaving] = route.worth_of(step, hp, purse);
            [
                ("Spoils", step.spoils),
                ("HP and coins", entering - leaving - step.spoils - liking),
                ("Liking", liking),
                ("The way beyond", leaving - worst_way),
            ]
        });
        all.push(terms.filter(|(_, part)| *part != 0.0).map(|(name, part)| (name.into(), part)).collect());
    }
    Ok(all)
}

/// The party must be on the map, with a floor ahead.
pub fn appraise_rooms(
    game: &Game,
    run: &RunState,
    effort: u64,
    memory: &mut Memory,
    space: &mut Workspace,
) -> Checked<Appraisal> {
    let liking = liking(game, run, Asker { effort, weights: space.weights.as_deref() })?;
    let thinker = Thinker::new(game, (run, None), effort, memory, space)?;
    let terms = match thinker.filter(|_| run.exits().len() > 1) {
        Some(mut thinker) => terms_of_rooms(&mut thinker, &liking)?,
        None => best_liked(run, &liking).into_iter().map(|liking| vec![("Liking".into(), liking)]).collect(),
    };
    Ok(Appraisal::of_rooms(run, terms))
}
