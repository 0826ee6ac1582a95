//! One fight or run, played to its end.

use crate::ai::{Agent, AgentKind, Effort};
use crate::content::Game;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::{Adventurer, Battle, Catalog, Outcome, Side};
use crate::play::view::Rejection;
use crate::play::{Told, hp_lost};
use crate::rng::combine;
use crate::run::{Choices, Run, Stop};

const MOST_COMMANDS: u64 = 5_000;
/// The random agent wanders, but one that thinks has found no way to end a fight by then.
const MOST_THOUGHTFUL_ROUNDS: u32 = 100;

/// A fight that has stalled counts as a defeat.
pub(super) fn has_stalled(agent: &Agent, battle: &Battle, commands: u64) -> bool {
    commands >= MOST_COMMANDS || (battle.round > MOST_THOUGHTFUL_ROUNDS && agent.kind() != AgentKind::Random)
}

#[derive(Clone, Debug)]
pub enum Subject {
    /// Heroes start at full HP, with no potions, and no relics but the chosen ones.
    Fight(String),
    Run,
}

#[derive(Clone, Debug)]
pub struct Study {
    pub subject: Subject,
    /// The first hero's deck, as a comma list of decks and cards.
    pub deck: Option<String>,
    pub choices: Choices,
    pub agent: AgentKind,
    pub effort: Effort,
    pub seed: u64,
    pub trials: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Trial {
    pub won: bool,
    pub stalled: bool,
    /// Negative where the heroes gained max HP.
    pub hp_lost: i64,
    pub turns: u64,
    pub floors: u64,
    pub acts: usize,
    /// The share of its floors that a run reached.
    pub progress: f64,
    pub actions: u64,
    pub nodes: u64,
    /// Why the simple agent took over.
    pub fallback: Option<Diagnostic>,
}

impl Study {
    /// That of a run.
    pub(super) fn starting_party(&self, catalog: &Catalog) -> Checked<Vec<Adventurer>> {
        let setup = self.choices.for_run(catalog)?;
        let mut party = setup.party(catalog, &[], self.deck.as_deref())?;
        setup.equip(catalog, &mut party);
        Ok(party)
    }

    pub fn party(&self, game: &Game) -> Checked<Vec<Adventurer>> {
        let catalog = &game.catalog;
        let Subject::Fight(encounter) = &self.subject else {
            let (setup, party) = (self.choices.for_run(catalog)?, self.starting_party(catalog)?);
            return Run::start(game.run_rules(), &setup, party.clone(), self.seed).map(|_| party);
        };
        let setup = self.choices.for_fight(catalog)?;
        let mut party = setup.party(catalog, &catalog.encounter(encounter)?.heroes, self.deck.as_deref())?;
        for hero in &mut party {
            hero.relics.clear();
        }
        setup.equip(catalog, &mut party);
        Ok(party)
    }

    pub(super) fn begin(&self, game: &Game, party: &[Adventurer], agent: &mut Agent, seed: u64) -> Checked<Battle> {
        let Subject::Fight(encounter) = &self.subject else { unreachable!("a run begins its own fights") };
        game.rules().scripts.budget().renew();
        let is_plain = self.choices.campaign.is_none() && self.choices.difficulty.is_none();
        let rules = || Choices {
            campaign: self.choices.campaign.clone(),
            difficulty: self.choices.difficulty,
            ..Choices::default()
        };
        let setup = if is_plain { Default::default() } else { rules().for_fight(&game.catalog)? };
        agent.space.is_outside_runs = true;
        let mut battle =
            game.rules().set_up_in((setup.campaign, setup.difficulty), game.catalog.encounter(encounter)?, party, seed);
        let mut resolver = game.rules().on(&mut battle);
        resolver.chooser = Some(agent);
        resolver.begin().map_err(|stop| stop.into_problem())?;
        drop(resolver);
        Ok(battle)
    }

    pub(super) fn trial(&self, game: &Game, party: &[Adventurer], agent: &mut Agent, number: u64) -> Checked<Trial> {
        let seed = combine(self.seed, number);
        if let Subject::Run = self.subject {
            return self.run(game, party, agent, seed, &mut |_, _| {}).map(|(trial, _)| trial);
        }
        let mut trial = Trial::default();
        agent.start_afresh(seed);
        let mut battle = self.begin(game, party, agent, seed)?;
        fight(game, agent, &mut battle, &mut trial)?;
        Ok(Trial {
            hp_lost: hp_lost(party, &battle),
            nodes: agent.space.nodes,
            fallback: agent.fallback.take(),
            ..trial
        })
    }

    /// Plays a whole run. `witness` sees it before each answer.
    pub(super) fn run(
        &self,
        game: &Game,
        party: &[Adventurer],
        agent: &mut Agent,
        seed: u64,
        witness: Witness,
    ) -> Checked<(Trial, Run)> {
        agent.start_afresh(seed);
        let (mut begun, _) = Run::start(game.run_rules(), &self.choices.for_run(&game.catalog)?, party.to_vec(), seed)?;
        let trial = run(game, agent, &mut begun, witness)?;
        Ok((Trial { nodes: agent.space.nodes, fallback: agent.fallback.take(), ..trial }, begun))
    }
}

type Witness<'a> = &'a mut dyn FnMut(&Run, Told);

fn fight(game: &Game, agent: &mut Agent, battle: &mut Battle, trial: &mut Trial) -> Checked<()> {
    for commands in 0.. {
        if battle.is_over() || has_stalled(agent, battle, commands) {
            break;
        }
        agent.take_move(game, battle)?;
        trial.actions += 1;
        // An agent that has to avoid a failing card is not playing the game as it was meant.
        if let Some(fault) = &agent.space.content_fault {
            return Err(fault.clone());
        }
    }
    trial.won = battle.outcome == Outcome::Victory;
    trial.stalled = !battle.is_over();
    trial.turns += u64::from(battle.round);
    Ok(())
}

fn log_fight(game: &Game, run: &Run, battle: &Battle) {
    let kinds = battle.side(Side::Monsters).iter().map(|unit| game.catalog.kinds.about(unit.kind).id.as_str());
    tracing::info!(
        "floor {}: {} against {} in {} rounds; HP {} to {}",
        run.state.floor,
        if battle.outcome == Outcome::Victory { "won" } else { "lost" },
        kinds.collect::<Vec<_>>().join(", "),
        battle.round,
        run.state.party.iter().map(|hero| hero.hp).sum::<i32>(),
        battle.side(Side::Heroes).iter().filter(|unit| unit.commanded).map(|unit| unit.hp).sum::<i32>(),
    );
}

fn run(game: &Game, agent: &mut Agent, run: &mut Run, witness: Witness) -> Checked<Trial> {
    let mut trial = Trial::default();
    while run.result().is_none() {
        if let Some((mut begun, ..)) = run.begin_fight(game)? {
            while let Some(pending) = &begun.pending {
                let answer = crate::battle::Chooser::answer(agent, &game.catalog, &pending.so_far, &pending.choice);
                begun.answer(game, answer.flatten()).map_err(Rejection::into_problem)?;
            }
            fight(game, agent, &mut begun.battle, &mut trial)?;
            log_fight(game, run, &begun.battle);
            witness(run, Told::Fight(&begun.battle));
            trial.hp_lost += hp_lost(&run.state.party, &begun.battle);
            run.end_fight(game.run_rules(), &begun.battle, &begun.deck_places).map_err(Stop::into_problem)?;
            continue;
        }
        let pick = run.agents_pick(game, agent)?;
        witness(run, Told::Pick(pick));
        run.pick(game.run_rules(), pick).map_err(Stop::into_problem)?;
    }
    trial.won = run.result() == Some(true);
    trial.floors = run.state.floor as u64;
    trial.progress = (trial.floors as f64 / run.state.length(&game.catalog).max(1) as f64).min(1.0);
    trial.acts = run.state.acts_finished(&game.catalog);
    Ok(trial)
}
