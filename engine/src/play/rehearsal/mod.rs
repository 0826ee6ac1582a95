//! Plays content in a few positions, to catch the errors that only show when it is run.

mod stage;

use super::{Run, view::Rejection};
use crate::ai::{Agent, AgentKind, Effort};
use crate::battle::{Adventurer, Flow};
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::model::*;
use crate::source::{Manifest, Sources};
use stage::{HERO, MONSTER, SETTINGS, Setting, Stage};
use std::sync::Arc;

#[derive(Clone, Copy)]
enum Subject<'a> {
    Card(CardId, u16),
    Kind(KindId),
    Status(StatusId),
    Tile(TileId),
    Potion(PotionId),
    Relic(RelicId),
    Encounter(&'a Encounter),
}

/// Every problem of a game: those of loading it, of playing what did load, and of its agent.
pub fn examine(sources: &Arc<Sources>, id: &str, project: Option<&Manifest>) -> Vec<Diagnostic> {
    let (game, mut problems) = match Game::load_anyway(sources, id, &|_| false) {
        Ok(loaded) => loaded,
        Err(problem) => return vec![problem],
    };
    let broken: Vec<String> = problems.iter().filter(|own| own.is_error()).map(|own| own.file.clone()).collect();
    let is_sound = |file: &str| broken.iter().all(|own| own != file);
    let mut found = rehearse(&game, &is_sound, &|_| true);
    // Whole runs would only meet a runaway again, and many times.
    let plays_on = || broken.is_empty() && game.rules().scripts.budget().runaways() == 0;
    if plays_on() {
        found.extend(try_campaign(&game).err());
    }
    if broken.is_empty() {
        found.extend(project.filter(|own| own.game == id).into_iter().flat_map(|own| opening_problems(&game, own)));
    }
    let scripts = sources.files().iter().filter(|file| {
        let is_own = ["cards", "scripts"].iter().any(|top| file.path.starts_with(&format!("{top}/{id}/")));
        file.extension_is("lua") && (is_own || file.path.rsplit_once('/').is_some_and(|(top, _)| top == "scripts"))
    });
    found.extend(crate::script::lint(scripts));
    found.extend(if plays_on() { try_agent(&game).err() } else { game.heuristics().err() });
    for problem in found {
        // What a broken file fails to define is unknown only because of that file.
        let follows = !broken.is_empty() && crate::script::is_defined_in(&problem, sources, |file| !is_sound(file));
        let is_told = problems.iter().any(|own| (&own.file, own.line) == (&problem.file, problem.line));
        problems.extend((is_sound(&problem.file) && !follows && !is_told).then_some(problem));
    }
    problems
}

fn opening_problems(game: &Game, project: &Manifest) -> impl Iterator<Item = Diagnostic> {
    let encounter = project.encounter.as_ref().and_then(|id| game.catalog.encounter(id).err());
    let deck = project.deck.as_ref().and_then(|deck| game.catalog.parse_deck(deck).err());
    encounter.map(|own| project.place("encounter", own)).into_iter().chain(deck.map(|own| project.place("deck", own)))
}

/// Tries each definition whose file `is_wanted`, and each card that names a status or tile from such a file.
pub fn rehearse(game: &Game, is_sound: &dyn Fn(&str) -> bool, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Diagnostic> {
    let (catalog, foes) = (&*game.catalog, stage::extras(&game.catalog, |about| is_sound(&about.origin.file)));
    if catalog.game.party.is_empty() || foes.is_empty() || !is_sound(&catalog.game.about.origin.file) {
        return Vec::new();
    }
    let (subjects, mut problems) = (subjects(catalog, is_sound, is_wanted), Vec::<Diagnostic>::new());
    let mut note = |problem: Diagnostic| {
        if problems.iter().all(|own| (&own.file, own.line) != (&problem.file, problem.line)) {
            problems.push(game.vm.quote(problem));
        }
    };
    // A runaway that is in everything must not be met again and again.
    let budget = game.rules().scripts.budget();
    budget.renew();
    let tried = || subjects.iter().copied().take_while(|_| !budget.has_too_many_runaways());
    let failures = tried().filter_map(|subject| try_subject(game, subject, &foes).err());
    failures.take(200).map(|failure| failure.into_problem()).for_each(&mut note);
    // Looking for kept state is slow, so the culprits are sought only if there is one.
    if let Err(kept) = game.vm.verify() {
        for subject in tried() {
            let _ = try_subject(game, subject, &foes);
            game.vm.verify().err().into_iter().for_each(&mut note);
        }
        note(kept);
    }
    problems
}

fn subjects<'a>(
    catalog: &'a Catalog,
    is_sound: &dyn Fn(&str) -> bool,
    is_wanted: &dyn Fn(&str) -> bool,
) -> Vec<Subject<'a>> {
    let wanted = |about: &About| is_sound(&about.origin.file) && is_wanted(&about.origin.file);
    let names_wanted = |term: &Term| match *term {
        Term::Status(id) => wanted(catalog.statuses.about(id)),
        Term::Tile(id) => wanted(catalog.tiles.about(id)),
        Term::Counter(id) => wanted(catalog.counters.about(id)),
    };
    let mut subjects = Vec::new();
    for card in catalog.cards.ids().filter(|&card| is_sound(&catalog.cards.about(card).origin.file)) {
        if wanted(catalog.cards.about(card)) || catalog.face(card, 0).playable.terms.iter().any(names_wanted) {
            subjects
                .extend((0..=catalog.cards[card].max_upgrades.min(1)).map(|upgrades| Subject::Card(card, upgrades)));
        }
    }
    macro_rules! add {
        ($($registry:ident => $subject:ident),+) => {$(
            subjects.extend(catalog.$registry.ids().filter(|&id| wanted(catalog.$registry.about(id))).map(Subject::$subject));
        )+};
    }
    add!(kinds => Kind, statuses => Status, tiles => Tile, potions => Potion, relics => Relic);
    let is_whole =
        |own: &&Encounter| !own.line_ups.is_empty() && is_sound(&own.origin.file) && is_wanted(&own.origin.file);
    subjects.extend(catalog.encounters.values().filter(is_whole).map(Subject::Encounter));
    subjects
}

/// The kind of monster that would play a card.
fn owner_of(catalog: &Catalog, card: CardId) -> Option<KindId> {
    let holds = |kind: &KindId| matches!(&catalog.kinds[*kind].deck, Deck::Cards(cards) if cards.iter().any(|own| own.card == card));
    catalog.cards[card].scope.or_else(|| catalog.kinds.ids().find(holds)).filter(|&kind| !catalog.kinds[kind].commanded)
}

fn try_subject(game: &Game, subject: Subject, foes: &[KindId]) -> Flow {
    let catalog = &*game.catalog;
    let hero = |kind: Option<KindId>| Adventurer::new(catalog, kind.unwrap_or(catalog.game.party[0]));
    let in_each = |lead: Adventurer, foes: &[KindId], settings: &[Setting], act: &dyn Fn(&mut Stage) -> Flow| {
        let seeded = settings.iter().zip(1..);
        seeded
            .into_iter()
            .try_for_each(|(&setting, seed)| act(&mut Stage::begin(game, setting, lead.clone(), foes, seed)?))
    };
    let (few, rounds) = (&[Setting::Crowded, Setting::Kill], |stage: &mut Stage, count| {
        (0..count).try_for_each(|_| stage.play_round())
    });
    match subject {
        Subject::Card(card, upgrades) if catalog.cards[card].card_type.is_some() => {
            in_each(hero(catalog.cards[card].hero), foes, &SETTINGS, &|stage| {
                // Once early, once in a later round, and once left in the hand as the turn ends.
                for plays in [true, true, false] {
                    let play = stage.hand_out(card, upgrades);
                    if plays { stage.attempt(play).and_then(|()| stage.play_round()) } else { stage.end_turn() }?;
                }
                Ok(())
            })
        }
        Subject::Card(card, _) => {
            let foes: Vec<KindId> = owner_of(catalog, card).into_iter().chain(foes.iter().copied()).collect();
            in_each(hero(None), &foes, &SETTINGS[..3], &|stage| {
                game.rules().on(&mut stage.battle).set_intent(MONSTER, card);
                stage.end_turn().and_then(|()| stage.play_round())
            })
        }
        Subject::Kind(kind) if catalog.kinds[kind].commanded => {
            in_each(hero(Some(kind)), foes, few, &|stage| rounds(stage, 3))
        }
        Subject::Kind(kind) => in_each(hero(None), &[kind], &SETTINGS, &|stage| rounds(stage, 5)),
        // A status may be meant for one side alone, so it is at fault only if it fails on both.
        Subject::Status(id) => {
            let on = |unit: UnitId| {
                in_each(hero(None), foes, few, &|stage| {
                    stage.battle.set_status(catalog, unit, id, 2);
                    rounds(stage, 2)
                })
            };
            on(HERO).or_else(|first| on(MONSTER).map_err(|_| first))
        }
        Subject::Tile(id) => in_each(hero(None), foes, few, &|stage| {
            let Some(grid) = stage.battle.grid.clone().filter(|_| !catalog.tiles[id].solid) else { return Ok(()) };
            grid.cells()
                .filter(|&cell| grid.is_floor(cell))
                .for_each(|cell| stage.battle.set_tile(catalog, cell, id, catalog.tiles[id].stacks));
            stage.attempt(Command::Walk { hero: HERO, to: Default::default() }).and_then(|()| rounds(stage, 2))
        }),
        Subject::Potion(id) => in_each(Adventurer { potions: vec![id], ..hero(None) }, foes, &SETTINGS, &|stage| {
            stage.attempt(Command::Potion { hero: HERO, slot: 0, target: Target::None }).and_then(|()| rounds(stage, 2))
        }),
        Subject::Relic(id) => {
            in_each(Adventurer { relics: vec![id], ..hero(None) }, foes, &SETTINGS, &|stage| rounds(stage, 3))
        }
        Subject::Encounter(encounter) => {
            rounds(&mut Stage::meet(game, encounter, &Adventurer::party(catalog, &encounter.heroes, None)?)?, 2)
        }
    }
}

/// Walks a run in which every fight is won as it begins.
fn walk_run(game: &Game, agent: &mut Agent, most_picks: usize) -> Result<(), Diagnostic> {
    let mut run = Run::start(game, Adventurer::party(&game.catalog, &[], None)?, 1)?;
    for _ in 0..most_picks {
        if let Some((mut fight, ..)) = run.begin_fight(game)? {
            (fight.battle.outcome, fight.pending) = (Outcome::Victory, None);
            run.end_fight(game, &fight)?;
        } else if run.result().is_none() {
            let pick = run.agents_pick(game, agent)?;
            run.pick(game, pick).map_err(Rejection::into_problem)?;
        }
    }
    Ok(())
}

fn try_campaign(game: &Game) -> Result<(), Diagnostic> {
    game.catalog.game.party.iter().try_for_each(|&kind| game.vm.card_pool(&game.catalog, kind, 1).map(drop))?;
    if game.catalog.campaign.is_some() {
        walk_run(game, &mut Agent::new(AgentKind::Random, Effort::default(), 1), 200)?;
    }
    game.vm.verify()
}

/// One turn and the first choices of a run, by each agent that has scripts.
fn try_agent(game: &Game) -> Result<(), Diagnostic> {
    let (catalog, foes) = (&game.catalog, stage::extras(&game.catalog, |_| true));
    crate::ai::draft::ranks(game)?;
    for kind in [AgentKind::Optimized, AgentKind::Simple] {
        let mut agent = Agent::new(kind, Effort::Nodes(1), 0);
        let lead = Adventurer::new(catalog, catalog.game.party[0]);
        if let Some(Ok(mut stage)) = (!foes.is_empty()).then(|| Stage::begin(game, Setting::Crowded, lead, &foes, 1)) {
            stage
                .battle
                .is_over()
                .then_some(Command::EndTurn)
                .map_or_else(|| agent.command(game, &mut stage.battle), Ok)?;
        }
        if catalog.campaign.is_some() {
            walk_run(game, &mut agent, 6)?;
        }
        agent.verify(game);
        agent.fallback.map_or(Ok(()), Err)?;
    }
    Ok(())
}
