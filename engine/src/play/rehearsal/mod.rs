//! Plays content in a few positions, to catch the errors that only show when it is run.

mod campaigns;
mod looks;
mod stage;
mod subjects;
mod tour;

use crate::ai::heuristics::Heuristics;
use crate::ai::{Agent, AgentKind, Effort};
use crate::content::Game;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::run::{Choices, Run, Stop};
use crate::source::{Manifest, Sources};
pub use campaigns::rehearse_scenes;
use stage::Setting;
use std::sync::Arc;
use std::thread::ScopedJoinHandle;
use subjects::{subjects, try_subject};

/// A rehearsal stops after this many definitions have failed.
const MOST_FAILURES: usize = 200;

fn is_told(problems: &[Diagnostic], problem: &Diagnostic) -> bool {
    problems.iter().any(|told| told.file == problem.file && told.line == problem.line)
}

/// Whether a path is of the game's own Lua or of the shared library.
fn is_linted(path: &str, game: &str) -> bool {
    let is_the_games = ["cards", "scripts"].iter().any(|top| path.starts_with(&format!("{top}/{game}/")));
    is_the_games || path.rsplit_once('/').is_some_and(|(folder, _)| folder == "scripts")
}

/// A part of the rehearsal between fights, which is told whether a file is wanted.
type Tours = fn(&Game, &dyn Fn(&str) -> bool) -> Vec<Diagnostic>;

/// It has a game of its own, so that it can have a thread of its own.
fn tour(sources: &Arc<Sources>, id: &str, tours: Tours) -> Vec<Diagnostic> {
    let loaded = Game::load_anyway(sources, id, &|_| false);
    loaded.map_or(Vec::new(), |(game, _)| tours(&game, &|file| !sources.is_built_in(file)))
}

fn findings_of(thread: std::io::Result<ScopedJoinHandle<Vec<Diagnostic>>>) -> Vec<Diagnostic> {
    match thread {
        Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        Err(error) => vec![Diagnostic::error(format!("cannot start a thread: {error}"))],
    }
}

/// Every problem of a game: those of loading it, of playing what did load, and of its agent.
pub fn examine(sources: &Arc<Sources>, id: &str, project: Option<&Manifest>) -> Vec<Diagnostic> {
    let (game, mut problems) = match Game::load_anyway(sources, id, &|_| false) {
        Ok(loaded) => loaded,
        Err(problem) => return vec![problem],
    };
    let broken: Vec<String> =
        problems.iter().filter(|problem| problem.is_error()).map(|problem| problem.file.clone()).collect();
    let is_sound = |file: &str| broken.iter().all(|broken| broken != file);
    let (mut found, of_the_agent) = std::thread::scope(|scope| {
        let parts: [Tours; 2] = [campaigns::rehearse_stops, campaigns::rehearse_campaigns];
        let start = |tours| {
            std::thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, move || tour(sources, id, tours))
        };
        let threads: Vec<_> = parts.into_iter().filter(|_| broken.is_empty()).map(start).collect();
        let mut found = rehearse(&game, &is_sound, &|_| true);
        // What whole runs find after a runaway is only that runaway again.
        let plays_on = broken.is_empty() && game.rules().scripts.budget().runaways() == 0;
        let agent = if plays_on { try_agent(&game).err() } else { Heuristics::of(&game).err() };
        if plays_on {
            found.extend(try_card_pools(&game).err());
            found.extend(threads.into_iter().flat_map(findings_of));
        }
        (found, agent)
    });
    if let Some(project) = project.filter(|project| broken.is_empty() && project.game == id) {
        found.extend(opening_problems(&game, project));
    }
    let scripts = sources.files().iter().filter(|file| file.extension_is("lua") && is_linted(&file.path, id));
    found.extend(crate::script::lint(scripts));
    found.extend(of_the_agent);
    found.extend(looks::problems(&game));
    found.extend(crate::ai::Effort::of_suite(&game.catalog.suite).err());
    for problem in found {
        // What a broken file fails to define is unknown only because of that file.
        let follows = !broken.is_empty() && crate::script::is_defined_in(&problem, sources, |file| !is_sound(file));
        if is_sound(&problem.file) && !follows && !is_told(&problems, &problem) {
            problems.push(problem);
        }
    }
    problems
}

fn opening_problems(game: &Game, project: &Manifest) -> impl Iterator<Item = Diagnostic> {
    let encounter = project.encounter.as_ref().and_then(|id| game.catalog.encounter(id).err());
    let deck = project.deck.as_ref().and_then(|deck| game.catalog.parse_deck(deck).err());
    encounter
        .map(|problem| project.place("encounter", problem))
        .into_iter()
        .chain(deck.map(|problem| project.place("deck", problem)))
}

/// Tries each definition whose file `is_wanted`, and each card that names a status or tile from such a file.
pub fn rehearse(game: &Game, is_sound: &dyn Fn(&str) -> bool, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Diagnostic> {
    let catalog = &*game.catalog;
    let foes = stage::extras(catalog, |about| is_sound(&about.origin.file));
    if catalog.game.party.is_empty() || foes.is_empty() || !is_sound(&catalog.game.about.origin.file) {
        return Vec::new();
    }
    let subjects = subjects(catalog, is_sound, is_wanted);
    let mut problems = Vec::new();
    let mut note = |problem: Diagnostic| {
        if !is_told(&problems, &problem) {
            problems.push(game.vm.quote(problem));
        }
    };
    // A runaway that is in everything must not be met again and again.
    let budget = game.rules().scripts.budget();
    budget.renew();
    let tried = || subjects.iter().copied().take_while(|_| !budget.has_too_many_runaways());
    let failures = tried().filter_map(|subject| try_subject(game, subject, &foes).err());
    for failure in failures.take(MOST_FAILURES) {
        note(failure.into_problem());
    }
    // Looking for kept state is slow, so the culprits are sought only if there is one.
    if let Err(kept) = game.vm.verify() {
        for subject in tried() {
            let _ = try_subject(game, subject, &foes);
            if let Err(culprit) = game.vm.verify() {
                note(culprit);
            }
        }
        note(kept);
    }
    problems
}

/// Walks a run in which every fight is won as it begins.
fn walk_run(game: &Game, agent: &mut Agent, most_picks: usize) -> Checked<()> {
    let setup = Choices::default().for_run(&game.catalog)?;
    let (mut run, _) = Run::start(game.run_rules(), &setup, setup.party(&game.catalog, &[], None)?, 1)?;
    for _ in 0..most_picks {
        if let Some((mut fight, ..)) = run.begin_fight(game)? {
            fight.battle.outcome = Outcome::Victory;
            run.end_fight(game.run_rules(), &fight.battle, &fight.deck_places).map_err(Stop::into_problem)?;
        } else if run.result().is_none() {
            let pick = run.agents_pick(game, agent)?;
            run.pick(game.run_rules(), pick).map_err(Stop::into_problem)?;
        }
    }
    Ok(())
}

fn try_card_pools(game: &Game) -> Checked<()> {
    for &kind in &game.catalog.game.party {
        game.vm.card_pool(&game.catalog, kind, 1)?;
    }
    Ok(())
}

/// Lets each agent that has scripts make one move, and the first choices of a run.
fn try_agent(game: &Game) -> Checked<()> {
    let catalog = &game.catalog;
    let foes = stage::extras(catalog, |_| true);
    crate::ai::draft::ranks(game)?;
    for kind in [AgentKind::Optimized, AgentKind::Simple] {
        let mut agent = Agent::new(kind, Effort::Nodes(1), 0);
        let lead = Adventurer::new(catalog, catalog.game.party[0]);
        let staged = if foes.is_empty() { None } else { Setting::Crowded.stage(game, lead, &foes, 1).ok() };
        if let Some(mut rig) = staged.filter(|rig| !rig.battle.is_over()) {
            agent.command(game, &mut rig.battle)?;
        }
        if catalog.game.campaign.is_some() {
            walk_run(game, &mut agent, 6)?;
        }
        agent.verify(game);
        if let Some(cause) = agent.fallback {
            return Err(cause);
        }
    }
    Ok(())
}
