//! Runs the steps of a search in order, and says what they found.

use super::judge::Contender;
use super::ply::{Ply, Retracing, distinct_answers};
use super::race::Runner;
use super::sim::Workspace;
use super::state::Search;
use super::tree::NodeId;
use crate::ai::heuristics::{Dial, Heuristics, ScorePart, Tier};
use crate::ai::sight::{blindfolded, visible_seed};
use crate::battle::{Answer, Choice};
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::model::*;
use crate::script::host::Given;
use std::sync::Arc;

/// The name of the term that the rollouts add.
const LOOK_AHEAD: &str = "Rest of the fight";
/// How many of the lines that a rule has ruled out are shown after the others.
const RULED_OUT_SHOWN: usize = 2;

#[derive(Clone, Debug)]
pub struct Line {
    pub plies: Vec<Ply>,
    /// The key of the position that each ply should find, and then of the one that the last leaves.
    pub(in crate::ai) expected: Vec<u64>,
    /// The hero may have more to do after it.
    pub open: bool,
    /// The sum of the terms.
    pub score: f64,
    pub terms: Vec<ScorePart>,
    pub rollouts: usize,
    pub ruled_out: Option<Arc<str>>,
    origin: usize,
}

impl Line {
    pub fn describe(&self, catalog: &Catalog) -> String {
        let plies: Vec<String> = self.plies.iter().map(|ply| ply.describe(catalog)).collect();
        if plies.is_empty() { "Do nothing".into() } else { plies.join(", ") }
    }
}

/// What one search found.
#[derive(Clone, Debug)]
pub struct Plan {
    pub hero: UnitId,
    /// The best comes first. There is always one, though it may be empty.
    pub lines: Vec<Line>,
    pub tier: Tier,
    /// How many sequences the beam scored.
    pub evaluated: usize,
    pub lethal: bool,
    pub risk: Arc<str>,
    pub elite: bool,
}

/// A question that a move has put, with what it takes to run that move again.
pub struct Question<'a> {
    pub before: &'a Battle,
    pub command: Command,
    pub answers: &'a [Answer],
    pub so_far: &'a Battle,
    pub choice: &'a Choice,
}

pub fn plan_turn(game: &Game, battle: &Battle, hero: UnitId, effort: u64, space: &mut Workspace) -> Checked<Plan> {
    let heuristics = Heuristics::of(game)?;
    let seed = visible_seed(&game.catalog, battle);
    let start = Box::new(blindfolded(&game.catalog, battle));
    let (mut search, turn) = Search::new(game, &heuristics, start, hero, seed, effort, space)?;
    search.explore(0);
    search.conclude(&turn, effort)
}

/// Plays the rest of the turn after each answer, and takes the one that leads furthest.
pub fn plan_answer(game: &Game, question: &Question, effort: u64, space: &mut Workspace) -> Checked<Answer> {
    let heuristics = Heuristics::of(game)?;
    let catalog = &*game.catalog;
    let seed = visible_seed(catalog, question.so_far);
    let mut midway = Box::new(blindfolded(catalog, question.so_far));
    midway.outcome = Outcome::Ongoing;
    let (mut search, turn) = Search::new(game, &heuristics, midway, question.choice.actor, seed, effort, space)?;
    // The position in mid-move is only the yardstick: no line starts from it.
    search.nodes[0].improved = true;
    let answers = distinct_answers(catalog, question.so_far, question.choice, search.dials.count(Dial::Answers).max(1));
    if answers.len() > 1 {
        for (origin, &(answer, _)) in answers.iter().enumerate() {
            search.explore_answer(question, answer, origin);
        }
    }
    let best = if search.nodes.len() == 1 { 0 } else { search.conclude(&turn, effort)?.lines[0].origin };
    Ok(answers[best].0)
}

impl Search<'_> {
    fn explore(&mut self, root: NodeId) {
        self.search_from(root);
        self.look_for_lethal(root);
    }

    /// Runs the question's move again with one more answer, and explores from where that leads.
    fn explore_answer(&mut self, question: &Question, answer: Answer, origin: usize) {
        let mut battle = self.sim.copy(question.before);
        let answers = [question.answers, &[answer]].concat();
        let mut chooser = Retracing { answers: &answers, seed: self.seed };
        if self.sim.run_with(&mut battle, question.command, &mut chooser) && chooser.answers.is_empty() {
            let root = self.plant(battle, origin);
            self.explore(root);
        }
    }

    fn conclude(mut self, turn: &Given, effort: u64) -> Checked<Plan> {
        let mut contenders = self.shortlist();
        self.judge(&mut contenders, turn)?;
        let glance = |contender: &Contender| contender.bias() + self.nodes[contender.node].score;
        contenders.sort_by(|one, other| glance(other).total_cmp(&glance(one)));

        let mut runners = self.entrants(&contenders);
        let is_settled = runners.iter().all(|runner| self.is_settled(runner.contender.node));
        self.race(&mut runners, if is_settled { 0 } else { effort });
        let ruled_out = contenders.iter().filter(|contender| contender.ruled_out.is_some());
        runners.extend(ruled_out.take(RULED_OUT_SHOWN).map(|contender| self.runner(contender)));

        let winner = &runners[0];
        let plan = Plan {
            hero: self.hero,
            lines: runners.iter().map(|runner| self.line(runner, winner)).collect(),
            tier: self.tier,
            evaluated: self.nodes.len(),
            lethal: winner.contender.lethal,
            risk: self.risk.clone(),
            elite: self.nodes[0].battle.room != Room::Monster,
        };
        for node in self.nodes {
            self.sim.recycle(node.battle);
        }
        Ok(plan)
    }

    fn runner<'c>(&self, contender: &'c Contender) -> Runner<'c> {
        Runner { contender, bias: contender.bias(), results: vec![self.nodes[contender.node].score] }
    }

    /// The first few contenders that no rule has ruled out, and those of the rest that are seeded.
    fn entrants<'c>(&self, contenders: &'c [Contender]) -> Vec<Runner<'c>> {
        let places = self.dials.count(Dial::Candidates).max(1);
        let allowed = contenders.iter().filter(|contender| contender.ruled_out.is_none());
        let entered = allowed.enumerate().filter(|(place, contender)| *place < places || contender.seeded);
        entered.map(|(_, contender)| self.runner(contender)).collect()
    }

    /// A line that ends the fight without luck leaves nothing for a rollout to find out.
    fn is_settled(&self, id: NodeId) -> bool {
        self.nodes[id].battle.is_over() && !self.nodes[id].trail.lucky
    }

    /// The parts of a line's score before any rollout, summed by name.
    fn terms(&self, contender: &Contender) -> Vec<ScorePart> {
        let measures = &self.nodes[contender.node].measures;
        let weighed = self.weights.by_term.iter().map(|(name, measure, weight)| (name, weight * measures[*measure]));
        let scripted = contender.terms.iter().map(|(name, part)| (name, *part));
        let mut terms: Vec<ScorePart> = Vec::new();
        for (name, part) in weighed.chain(scripted).filter(|&(_, part)| part != 0.0) {
            match terms.iter_mut().find(|(earlier, _)| earlier == name) {
                Some((_, sum)) => *sum += part,
                None => terms.push((name.clone(), part)),
            }
        }
        terms
    }

    fn line(&self, runner: &Runner, winner: &Runner) -> Line {
        let contender = runner.contender;
        let node = &self.nodes[contender.node];
        let path = self.path(contender.node);
        let score = winner.mean() - runner.gap(winner).max(0.0);
        let mut terms = self.terms(contender);
        let from_rollouts = score - node.score - runner.bias;
        if from_rollouts.abs() > 1e-9 {
            terms.push((LOOK_AHEAD.into(), from_rollouts));
        }
        Line {
            plies: self.plies(&path),
            expected: path.iter().map(|&id| self.came(id).0.key).chain([node.key]).collect(),
            open: node.is_open(),
            score,
            terms,
            rollouts: runner.results.len() - 1,
            ruled_out: contender.ruled_out.clone(),
            origin: node.trail.origin,
        }
    }
}
