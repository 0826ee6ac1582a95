//! Makes moves on copies, by the real rules, and counts them.

use super::measure::Measures;
use super::ply::{AnswerKeys, Ply, Scripted};
use crate::ai::heuristics::Measure;
use crate::battle::{Chooser, Flow, Rules};
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::model::*;

/// What an agent keeps from one search to the next.
#[derive(Default)]
pub struct Workspace {
    /// The moves that it has simulated.
    pub nodes: u64,
    /// The first fault in the game's own scripts that a simulated move ran into.
    pub content_fault: Option<Diagnostic>,
    /// What one of each counter of the run is worth, where that is known.
    pub coins: Option<Vec<(CounterId, f64)>>,
    /// Values that stand in for those of the scripts' weights, while they are tuned.
    pub weights: Option<Vec<f64>>,
    /// It plays single fights, which are no run even if they follow a campaign's rules.
    pub is_outside_runs: bool,
    /// A potion is being measured, so it is not saved for later.
    pub spends_potions: bool,
    /// Used battles, whose vectors a copy can reuse. Boxed, since they are handed about by pointer.
    #[allow(clippy::vec_box)]
    spare: Vec<Box<Battle>>,
}

/// A failing script may have run to the end of its budget, so after this many the search stops looking further.
const MOST_FAULTS: usize = 3;

/// Each search hands in a battle that it did not take out, so without a limit they would pile up.
const MOST_SPARE: usize = 2_000;

/// No round takes this much HP.
pub(super) const UNKILLABLE: i32 = 9_999;

/// Takes a unit's block away and keeps it from dying, so that the end of a round shows all that is aimed at it.
pub(super) fn expose(unit: &mut Unit) {
    unit.block = 0;
    unit.hp = UNKILLABLE;
    unit.max_hp = UNKILLABLE;
}

/// Positions, each with the move that led to it.
pub(super) type Outcomes = Vec<(Box<Battle>, Ply)>;

pub(super) struct Sim<'a> {
    pub game: &'a Game,
    pub rules: Rules<'a>,
    pub space: &'a mut Workspace,
    /// The cards that have failed in this search.
    banned: Vec<CardId>,
    faults: usize,
    /// The rules of the fight that have a `progress`.
    pub objectives: Vec<RuleId>,
    /// What one of a counter of the run is worth, where nothing better is known.
    pub coin: f64,
}

impl<'a> Sim<'a> {
    pub fn new(game: &'a Game, space: &'a mut Workspace, battle: &mut Battle) -> Sim<'a> {
        let rules = game.rules();
        Sim { game, rules, space, banned: Vec::new(), faults: 0, objectives: rules.on(battle).objectives(), coin: 0.0 }
    }

    /// What the counters of the run are worth together.
    pub fn wealth(&self, battle: &Battle) -> f64 {
        let price = |id: CounterId| match &self.space.coins {
            Some(coins) => coins.iter().find(|(coin, _)| *coin == id).map_or(0.0, |(_, price)| *price),
            None => self.coin,
        };
        let is_number = |counter: &&Counter| self.rules.catalog.counters[counter.id].holds == Holds::Number;
        let numbers = battle.counters_of(Holder::Run).iter().filter(is_number);
        numbers.map(|counter| price(counter.id) * f64::from(counter.value)).sum()
    }

    pub fn progress(&mut self, battle: &mut Battle) -> f64 {
        if self.objectives.is_empty() || self.is_troubled() {
            return 0.0;
        }
        let progress = self.rules.on(battle).progress(&self.objectives);
        self.passed(progress).unwrap_or(0.0)
    }

    pub fn measures(&mut self, battle: &mut Battle) -> Measures {
        let mut measures = Measures::of(self.rules.catalog, battle);
        measures[Measure::Progress] = self.progress(battle);
        measures[Measure::Wealth] = self.wealth(battle);
        measures
    }

    pub fn copy(&mut self, battle: &Battle) -> Box<Battle> {
        let mut copy = self.space.spare.pop().unwrap_or_default();
        (*copy).clone_from(battle);
        copy
    }

    pub fn recycle(&mut self, battle: Box<Battle>) {
        if self.space.spare.len() < MOST_SPARE {
            self.space.spare.push(battle);
        }
    }

    pub fn is_troubled(&self) -> bool {
        self.faults >= MOST_FAULTS
    }

    pub fn is_banned(&self, card: CardId) -> bool {
        self.banned.contains(&card)
    }

    /// Notes a fault, and gives nothing in its place.
    pub fn passed<T>(&mut self, result: Flow<T>) -> Option<T> {
        let note = |interrupt: Box<crate::battle::Interrupt>| {
            self.faults += 1;
            self.space.content_fault.get_or_insert_with(|| interrupt.into_problem());
        };
        result.map_err(note).ok()
    }

    /// Returns whether the move went through. If not, the battle is half changed.
    pub fn run_with(&mut self, battle: &mut Battle, command: Command, chooser: &mut dyn Chooser) -> bool {
        let card = if let Command::Play { card, .. } = command { Some(battle[card].card) } else { None };
        if card.is_some_and(|card| self.is_banned(card)) {
            return false;
        }
        self.space.nodes += 1;
        let mut resolver = self.rules.on(battle);
        resolver.chooser = Some(chooser);
        let result = resolver.execute(command);
        if result.is_err() {
            self.banned.extend(card);
        }
        self.passed(result).is_some()
    }

    pub fn run(&mut self, battle: &mut Battle, command: Command) -> bool {
        self.run_with(battle, command, &mut Scripted::default())
    }

    pub fn is_legal(&mut self, battle: &mut Battle, command: Command) -> bool {
        let verdict = self.rules.on(battle).check(command);
        self.passed(verdict).is_some_and(|verdict| verdict.is_ok())
    }

    /// Makes a ply of another world in this one, if it can be made.
    pub fn replay(&mut self, battle: &mut Battle, ply: &Ply) -> bool {
        ply.find(self.rules.catalog, battle).is_some_and(|command| {
            self.is_legal(battle, command)
                && self.run_with(battle, command, &mut Scripted { planned: &ply.answers, ..Scripted::default() })
        })
    }

    /// Lets the monsters act, and stops short of the next hands. By initiative, the other heroes pass meanwhile.
    pub fn end_round(&mut self, battle: &mut Battle) {
        let turn = battle.turn;
        self.end_turn(battle);
        for _ in 0..2 * battle.side(Side::Heroes).len() {
            if battle.turn == turn || turn.is_none_or(|hero| !battle[hero].alive) {
                return;
            }
            self.end_turn(battle);
        }
    }

    fn end_turn(&mut self, battle: &mut Battle) {
        if battle.is_over() || self.is_troubled() {
            return;
        }
        self.space.nodes += 1;
        let mut chooser = Scripted::default();
        let mut resolver = self.rules.on(battle);
        resolver.chooser = Some(&mut chooser);
        resolver.deals_hands = false;
        let result = resolver.execute(Command::EndTurn);
        self.passed(result);
    }

    /// Adds where a command leads, once for each of up to `most` ways to answer its questions.
    pub fn outcomes(&mut self, from: &Battle, command: Command, most: usize, out: &mut Outcomes) {
        let Some(ply) = Ply::of(self.rules.catalog, from, command) else { return };
        let mut planned = AnswerKeys::new();
        let mut waiting = std::collections::VecDeque::new();
        for _ in 0..most.max(1) {
            let mut battle = self.copy(from);
            let mut chooser = Scripted { planned: &planned, breadth: most, ..Scripted::default() };
            if !self.run_with(&mut battle, command, &mut chooser) {
                return self.recycle(battle);
            }
            waiting.extend(chooser.others);
            out.push((battle, Ply { answers: chooser.given, ..ply.clone() }));
            let Some(next) = waiting.pop_front() else { return };
            planned = next;
        }
    }
}
