//! A player of fights and runs. When the optimized agent's scripts fail, the simple agent takes over.

use super::agenda::{self, Following};
use super::appraisal::Appraisal;
use super::search::{self, Plan, Ply, Question, Workspace};
use super::sight::{is_overlong, position_key};
use super::{draft, simple};
use crate::ai::heuristics::{EffortLevel, Heuristics};
use crate::battle::{Answer, Choice, Chooser, Interrupt};
use crate::content::Game;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::rng::Rng;
use crate::run::Run;

/// A move that asks more than this may ask until it gets another answer, so the rest are not searched.
const MOST_SEARCHED_ANSWERS: u32 = 30;

worded! {
    #[derive(Default)]
    pub enum AgentKind { #[default] Optimized = "optimized", Simple = "simple", Random = "random" }
}

/// How many moves the optimized agent may simulate in the rollouts of one decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Level(EffortLevel),
    Nodes(u64),
}

impl Default for Effort {
    fn default() -> Effort {
        Effort::Level(EffortLevel::Normal)
    }
}

impl Effort {
    /// That which a suite asks for.
    pub fn of_suite(suite: &Suite) -> Checked<Option<Effort>> {
        let refuse = |why| Diagnostic::error(format!("this is no `effort`: {why}")).at(&suite.origin);
        suite.effort.as_ref().map(|effort| effort.parse().map_err(refuse)).transpose()
    }
}

impl std::str::FromStr for Effort {
    type Err = String;

    fn from_str(text: &str) -> Result<Effort, String> {
        let nodes = text.parse().ok().filter(|&nodes| nodes <= 10_000_000).map(Effort::Nodes);
        let level = || EffortLevel::from_word("", &text.to_lowercase()).ok().map(Effort::Level);
        nodes.or_else(level).ok_or("it is low, normal, high, max, or a number of nodes up to 10000000".into())
    }
}

impl std::fmt::Display for Effort {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Effort::Level(level) => f.write_str(level.word()),
            Effort::Nodes(nodes) => nodes.fmt(f),
        }
    }
}

pub struct Agent {
    kind: AgentKind,
    effort: Effort,
    rng: Rng,
    commands: Vec<Command>,
    following: Option<Following>,
    /// Whether its scripts have been checked for keeping state.
    verified: bool,
    memory: draft::Memory,
    pub space: Workspace,
    /// What the search behind its last line found.
    pub plan: Option<Plan>,
    /// What it thought of the last offer or floor.
    pub appraisal: Option<Appraisal>,
    /// Why the simple agent has taken over.
    pub fallback: Option<Diagnostic>,
}

impl Agent {
    /// Only the random agent uses `seed`.
    pub fn new(kind: AgentKind, effort: Effort, seed: u64) -> Agent {
        Agent {
            kind,
            effort,
            rng: Rng::stream(seed, 5),
            commands: Vec::with_capacity(32),
            following: None,
            verified: false,
            memory: draft::Memory::default(),
            space: Workspace::default(),
            plan: None,
            appraisal: None,
            fallback: None,
        }
    }

    /// Makes it as good as a new agent, but keeps its buffers.
    pub fn start_afresh(&mut self, seed: u64) {
        self.rng = Rng::stream(seed, 5);
        self.following = None;
        self.verified = false;
        self.fallback = None;
        self.memory = draft::Memory::default();
        self.space.nodes = 0;
        self.space.content_fault = None;
    }

    /// Who is really playing.
    pub fn kind(&self) -> AgentKind {
        if self.fallback.is_some() { AgentKind::Simple } else { self.kind }
    }

    /// Falls back if its scripts have kept state.
    pub fn verify(&mut self, game: &Game) {
        self.optimized(|_| Heuristics::of(game)?.host.verify());
    }

    /// Loads its scripts, and logs who will play whom.
    pub fn introduce(&mut self, game: &Game, heroes: impl Iterator<Item = KindId>) {
        self.optimized(|_| Heuristics::of(game).map(drop));
        let class = heroes.map(|kind| game.catalog.kinds.about(kind).id.as_str()).collect::<Vec<_>>().join(", ");
        tracing::info!("agent: {}, class: {class}", self.kind().word());
    }

    /// Lets the optimized agent decide. Gives nothing if it is not playing, or if its scripts have just failed.
    fn optimized<T>(&mut self, decide: impl FnOnce(&mut Agent) -> Checked<T>) -> Option<T> {
        if self.kind() != AgentKind::Optimized {
            return None;
        }
        match decide(self) {
            Ok(decision) => Some(decision),
            Err(problem) => {
                self.fallback = Some(problem);
                self.plan = None;
                self.appraisal = None;
                None
            }
        }
    }

    /// The fallback as a warning, at the place of its cause.
    pub fn warning(cause: &Diagnostic) -> Diagnostic {
        let message =
            format!("fallback to the simple agent, since the optimized agent's script failed: {}", cause.message);
        Diagnostic { message, severity: crate::diagnostic::Severity::Warning, ..cause.clone() }
    }

    fn nodes(&self, game: &Game) -> Checked<u64> {
        Ok(match self.effort {
            Effort::Level(level) => Heuristics::of(game)?.tuning.efforts[level as usize],
            Effort::Nodes(nodes) => nodes,
        })
    }

    fn verify_once(&mut self, game: &Game) -> Checked<()> {
        if std::mem::replace(&mut self.verified, true) { Ok(()) } else { Heuristics::of(game)?.host.verify() }
    }

    /// The battle is left as it was. The random agent picks evenly among the distinct legal commands.
    pub fn command(&mut self, game: &Game, battle: &mut Battle) -> Checked<Command> {
        if self.kind == AgentKind::Random {
            game.rules().on(battle).legal_commands(&mut self.commands).map_err(|stop| stop.into_problem())?;
            return Ok(self.commands[self.rng.below(self.commands.len())]);
        }
        match self.optimized(|agent| agent.searched_command(game, battle)) {
            Some(command) => Ok(command),
            None => simple::best_command(game, battle, &mut self.space.nodes),
        }
    }

    /// Goes on with its line while the fight goes as foreseen, and else searches, hero by hero.
    fn searched_command(&mut self, game: &Game, battle: &mut Battle) -> Checked<Command> {
        let key = position_key(&game.catalog, battle);
        let effort = self.nodes(game)?;
        let mut stints = None;
        if let Some(following) = self.following.as_mut().filter(|following| following.moment == battle.moment()) {
            if let Some(command) = following.next_command(game, battle, key) {
                following.made += 1;
                return Ok(command);
            }
            stints = Some(following.stints_left(battle, key));
        }
        self.following = None;
        self.space.coins = draft::coins_in_fight(game, battle, effort, &self.space)?;
        let stints = stints.unwrap_or_else(|| agenda::stints(game, battle));
        for (place, stint) in stints.iter().enumerate() {
            let hero = stint.hero;
            if is_overlong(battle) || !battle.acting_heroes().any(|acting| acting == hero) {
                continue;
            }
            let plan = search::plan_turn(game, battle, hero, effort, &mut self.space)?;
            self.verify_once(game)?;
            let mut line = plan.lines[0].clone();
            let lethal = plan.lethal;
            if stint.only_sets_up && !lethal {
                agenda::cut_to_set_up(game, &mut line);
            }
            tracing::info!(
                "{hero} evaluated {} sequences; best sequence: {}; score: {:.1}; lethal: {lethal}",
                plan.evaluated,
                line.describe(&game.catalog),
                line.score
            );
            if !line.plies.is_empty() || self.plan.is_none() {
                self.plan = Some(plan);
            }
            if let Some(command) = line.plies.first().and_then(|ply| ply.find(&game.catalog, battle)) {
                let stints = stints[place..].to_vec();
                self.following = Some(Following { line, stints, lethal, moment: battle.moment(), made: 1 });
                return Ok(command);
            }
        }
        Ok(Command::EndTurn)
    }

    /// The move in progress, if it is part of a certain win.
    fn winning_ply(&self) -> Option<&Ply> {
        let following = self.following.as_ref().filter(|following| following.lethal)?;
        following.line.plies.get(following.made - 1)
    }

    pub fn answer_question(&mut self, game: &Game, question: &Question) -> Answer {
        let Question { answers, so_far, choice, .. } = *question;
        if choice.earlier >= MOST_SEARCHED_ANSWERS {
            return self.answer(&game.catalog, so_far, choice).flatten();
        }
        let planned = self.winning_ply().and_then(|ply| ply.answer(answers.len(), &game.catalog, so_far, choice));
        let searched = |agent: &mut Agent| search::plan_answer(game, question, agent.nodes(game)?, &mut agent.space);
        planned.or_else(|| self.optimized(searched)).or_else(|| self.answer(&game.catalog, so_far, choice)).flatten()
    }

    /// Decides on a move, makes it and answers its questions. After an error the battle is half changed.
    #[inline]
    pub fn take_move(&mut self, game: &Game, battle: &mut Battle) -> Checked<Command> {
        if self.kind != AgentKind::Random {
            return self.take_considered_move(game, battle);
        }
        let mut resolver = game.rules().on(battle);
        resolver.legal_commands(&mut self.commands).map_err(|stop| stop.into_problem())?;
        let command = self.commands[self.rng.below(self.commands.len())];
        resolver.chooser = Some(&mut self.rng);
        resolver.execute(command).map(|()| command).map_err(|stop| stop.into_problem())
    }

    #[inline(never)]
    fn take_considered_move(&mut self, game: &Game, battle: &mut Battle) -> Checked<Command> {
        let command = self.command(game, battle)?;
        if self.kind() == AgentKind::Simple {
            let mut resolver = game.rules().on(battle);
            resolver.chooser = Some(self);
            return resolver.execute(command).map(|()| command).map_err(|stop| stop.into_problem());
        }
        let before = battle.clone();
        let mut answers = Vec::new();
        loop {
            let mut given = answers.iter();
            let mut resolver = game.rules().on(battle);
            resolver.chooser = Some(&mut given);
            let choice = match resolver.execute(command).map_err(|stop| *stop) {
                Ok(()) => return Ok(command),
                Err(Interrupt::Question(choice)) if answers.len() < MAX_PILE => choice,
                Err(stop) => return Err(stop.into_problem()),
            };
            drop(resolver);
            let question = Question { before: &before, command, answers: &answers, so_far: battle, choice: &choice };
            answers.push(self.answer_question(game, &question));
            battle.clone_from(&before);
        }
    }

    /// The place in the next floor of the room to enter.
    pub fn room(&mut self, game: &Game, run: &Run) -> Option<usize> {
        let open = run.open_rooms();
        let appraise = |agent: &mut Agent| {
            let appraisal =
                draft::appraise_rooms(game, &run.state, agent.nodes(game)?, &mut agent.memory, &mut agent.space)?;
            appraisal.log("rooms");
            Ok(agent.appraisal.insert(appraisal).choice)
        };
        open.first().and_then(|_| self.optimized(appraise)).unwrap_or_else(|| {
            open.get(if self.kind == AgentKind::Random { self.rng.below(open.len()) } else { 0 }).copied()
        })
    }

    /// `allowed` says which options can be taken.
    pub fn option(&mut self, game: &Game, run: &Run, offer: &Offer, allowed: &[bool]) -> Checked<Option<usize>> {
        let appraise = |agent: &mut Agent| {
            let effort = agent.nodes(game)?;
            let appraisal =
                draft::appraise_offer(game, run, (offer, allowed), effort, &mut agent.memory, &mut agent.space)?;
            agent.verify_once(game)?;
            appraisal.log("offer");
            Ok(agent.appraisal.insert(appraisal).choice)
        };
        if let Some(choice) = self.optimized(appraise) {
            return Ok(choice);
        }
        if self.kind != AgentKind::Random {
            let appraisal = self.appraisal.insert(simple::appraise(game, &run.state, offer, allowed)?);
            appraisal.log("offer");
            return Ok(appraisal.choice);
        }
        let open: Vec<usize> = (0..allowed.len()).filter(|&place| allowed[place]).collect();
        Ok(open.get(self.rng.below(open.len() + usize::from(offer.skippable))).copied())
    }
}

/// Answers at once, without a search.
impl Chooser for Agent {
    fn answer(&mut self, catalog: &Catalog, battle: &Battle, choice: &Choice) -> Option<Answer> {
        match self.kind {
            AgentKind::Random => self.rng.answer(catalog, battle, choice),
            _ => Some(simple::best_answer(catalog, battle, choice)),
        }
    }
}
