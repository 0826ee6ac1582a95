//! Times a game on its suite of decks and encounters.

mod scripts;

pub use scripts::{ScriptTime, time_scripts};

use super::simulation::simulate;
use super::totals::Totals;
use super::trial::{Study, Subject};
use crate::ai::heuristics::Heuristics;
use crate::ai::{Agent, AgentKind, Effort};
use crate::content::Game;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::play::{Opening, Session};
use crate::rng::combine;
use crate::source::Sources;
use serde::Serialize;
use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

/// How much work each figure gets. A grid's moves cost far more.
struct Sizes {
    random_fights: u64,
    optimized_fights: u64,
    passes: usize,
}

const POSITIONS: usize = 64;

#[derive(Debug, Serialize)]
pub struct Figures {
    pub game: String,
    #[serde(rename = "cells")]
    pub matchups: usize,
    pub random_actions_per_second: f64,
    pub random_fights_per_second: f64,
    /// A node is a copy of the state on which one card is played.
    pub nodes_per_second: f64,
    /// The same, for a card that is a `play` function. None if the game has no such card type.
    pub free_card_nodes_per_second: Option<f64>,
    pub optimized_ms_per_fight: f64,
    pub optimized_nodes_per_fight: f64,
    pub optimized_hp_lost: f64,
    pub two_thread_speedup: f64,
    pub two_threads_agree: bool,
    pub hint_ms_median: f64,
    pub hint_ms_p99: f64,
    pub load_ms: f64,
    pub reload_ms: f64,
    /// The size of a typical battle, with what its lists hold.
    pub state_bytes: usize,
    /// A hash of the results of every fight. Only a change in play changes it.
    pub signature: String,
}

fn studies(game: &Game, agent: AgentKind, trials: u64) -> Vec<Study> {
    let study = |Matchup { deck, encounter, .. }| Study {
        choices: Default::default(),
        subject: Subject::Fight(encounter),
        deck,
        agent,
        effort: Effort::default(),
        seed: 1,
        trials,
    };
    Suite { parties: Vec::new(), ..game.catalog.suite.clone() }
        .against(&game.catalog.suite_encounters())
        .into_iter()
        .map(study)
        .collect()
}

fn one(problem: Diagnostic) -> Vec<Diagnostic> {
    vec![problem]
}

/// Plays the studies on this thread, and also returns the seconds that they took.
fn play_all(game: &Game, studies: &[Study]) -> Result<(Totals, f64), Vec<Diagnostic>> {
    let mut totals = Totals::default();
    let started = Instant::now();
    for study in studies {
        totals = totals.merged(Totals::of(study, game, &study.party(game).map_err(one)?, 0..study.trials));
    }
    let seconds = started.elapsed().as_secs_f64();
    totals.first_failure.clone().map_or(Ok((totals, seconds)), |(_, problem)| Err(one(problem)))
}

/// Shows each position of some fights, with the move that was made in it, until `visit` has seen enough.
fn walk(game: &Game, study: &Study, mut visit: impl FnMut(&Battle, Command) -> bool) -> Checked<()> {
    let party: Vec<Adventurer> = study.party(game)?;
    for number in 0..study.trials {
        let mut agent = Agent::new(study.agent, study.effort, number);
        let mut battle = study.begin(game, &party, &mut agent, combine(study.seed, number))?;
        while !battle.is_over() && battle.round < 50 {
            let before = battle.clone();
            if !visit(&before, agent.take_move(game, &mut battle)?) {
                return Ok(());
            }
        }
    }
    Ok(())
}

fn card_plays(game: &Game, study: &Study) -> Result<Vec<(Battle, Command)>, Vec<Diagnostic>> {
    let mut found = Vec::new();
    let keep = |battle: &Battle, command| {
        if matches!(command, Command::Play { .. }) {
            found.push((battle.clone(), command));
        }
        found.len() < POSITIONS
    };
    walk(game, study, keep).map_err(one)?;
    Ok(found)
}

fn nodes_per_second(game: &Game, matchups: &[Vec<(Battle, Command)>], passes: usize) -> f64 {
    let mut copy = Battle::default();
    let mut rng = crate::rng::Rng(0);
    let started = Instant::now();
    for (battle, command) in matchups.iter().flat_map(|plays| std::iter::repeat_n(plays, passes)).flatten() {
        copy.clone_from(battle);
        let mut resolver = game.rules().on(&mut copy);
        resolver.chooser = Some(&mut rng);
        black_box(resolver.execute(*command).is_ok());
    }
    (matchups.iter().map(Vec::len).sum::<usize>() * passes) as f64 / started.elapsed().as_secs_f64()
}

/// The same positions, but the card played is one that the host cannot replay without Lua.
fn free_card_nodes(sources: &Sources, id: &str, studies: &[Study], passes: usize) -> Option<f64> {
    let path = format!("cards/{id}/free_card.lua");
    let sources = Arc::new(sources.clone().with_pack("benchmark", &[(&path, include_str!("free_card.lua"))]));
    let game = Game::load(&sources, id).ok()?;
    // The pack is the topmost layer, so its one file comes last.
    let file = &sources.files().last()?.name;
    let card = game.catalog.cards.ids().find(|&card| game.catalog.cards.about(card).origin.file == *file)?;
    let mut matchups: Vec<_> = studies.iter().map(|study| card_plays(&game, study).ok()).collect::<Option<_>>()?;
    for (battle, command) in matchups.iter_mut().flatten() {
        let hero = command.actor(battle)?;
        let target = Target::Unit(battle.living(Side::Monsters).next()?);
        let card = battle.add_card(&game.catalog, hero, &DeckCard::new(card, 0), Pile::Hand);
        *command = Command::Play { card, target };
    }
    Some(nodes_per_second(&game, &matchups, passes))
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    black_box(work());
    started.elapsed().as_secs_f64() * 1e3
}

fn percentile(times: &mut [f64], share: f64) -> f64 {
    times.sort_by(f64::total_cmp);
    times.get(((times.len() as f64 * share).ceil() as usize).saturating_sub(1)).copied().unwrap_or(0.0)
}

/// A hint is a new agent's first decision.
fn hint_times(game: &Game, fights: u64) -> Result<Vec<f64>, Vec<Diagnostic>> {
    let mut times = Vec::new();
    for study in studies(game, AgentKind::Optimized, fights) {
        let time = |battle: &Battle, _| {
            times.push(milliseconds(|| Agent::new(study.agent, study.effort, 0).command(game, &mut battle.clone())));
            true
        };
        walk(game, &study, time).map_err(one)?;
    }
    Ok(times)
}

/// How many times faster two threads play a study than one, and whether the results agree.
fn speedup(game: &Game, study: &Study) -> Result<(f64, bool), Vec<Diagnostic>> {
    let (alone, alone_time) = simulate(&game.sources, game.id(), study, 1, &|_| ())?;
    let (paired, paired_time) = simulate(&game.sources, game.id(), study, 2, &|_| ())?;
    Ok((alone_time.as_secs_f64() / paired_time.as_secs_f64(), alone == paired))
}

/// `scale` multiplies the work, and `read` reads the files afresh.
pub fn measure(read: &dyn Fn() -> Arc<Sources>, id: &str, scale: f64) -> Result<Figures, Vec<Diagnostic>> {
    let game = Game::load(&read(), id)?;
    Heuristics::of(&game).map_err(one)?;
    let scaled = |plain: f64, grid: f64| (scale * if game.catalog.has_grid() { grid } else { plain }).ceil() as u64;
    let sizes = Sizes {
        random_fights: scaled(1000.0, 100.0),
        optimized_fights: scaled(10.0, 2.0),
        passes: scaled(200.0, 100.0) as usize,
    };
    let random = studies(&game, AgentKind::Random, sizes.random_fights);
    let first = random.first().ok_or_else(|| one(Diagnostic::error(format!("the game \"{id}\" has no encounter"))))?;
    let (quick, quick_seconds) = play_all(&game, &random)?;
    let plays: Vec<_> = random.iter().map(|study| card_plays(&game, study)).collect::<Result<_, _>>()?;
    let (careful, careful_seconds) = play_all(&game, &studies(&game, AgentKind::Optimized, sizes.optimized_fights))?;
    let middle =
        Study { agent: AgentKind::Optimized, trials: sizes.optimized_fights * 16, ..random[random.len() / 2].clone() };
    let (two_thread_speedup, two_threads_agree) = speedup(&game, &middle)?;
    let mut hints = hint_times(&game, sizes.optimized_fights.div_ceil(8))?;
    let Subject::Fight(encounter) = &first.subject else { unreachable!("a matchup is a fight") };
    let mut session =
        Session::open(read(), Opening { game: id.into(), encounter: Some(encounter.clone()), ..Opening::default() })?.0;
    let median = |work: &mut dyn FnMut() -> f64| percentile(&mut [(); 5].map(|()| work()), 0.5);
    Ok(Figures {
        game: id.into(),
        matchups: random.len(),
        random_actions_per_second: quick.actions as f64 / quick_seconds,
        random_fights_per_second: quick.finished as f64 / quick_seconds,
        nodes_per_second: nodes_per_second(&game, &plays, sizes.passes),
        free_card_nodes_per_second: free_card_nodes(&game.sources, id, &random, sizes.passes),
        optimized_ms_per_fight: 1e3 * careful_seconds / careful.finished as f64,
        optimized_nodes_per_fight: careful.nodes as f64 / careful.finished as f64,
        optimized_hp_lost: careful.hp_lost(),
        two_thread_speedup,
        two_threads_agree,
        hint_ms_median: percentile(&mut hints, 0.5),
        hint_ms_p99: percentile(&mut hints, 0.99),
        load_ms: median(&mut || milliseconds(|| Game::load(&read(), id))),
        reload_ms: median(&mut || milliseconds(|| session.reload(read()))),
        state_bytes: plays.iter().flatten().map(|(battle, _)| battle.bytes()).sum::<usize>()
            / plays.iter().flatten().count().max(1),
        signature: format!("{:016x}", combine(quick.signature, careful.signature)),
    })
}
