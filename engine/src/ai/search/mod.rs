//! The optimized agent's search. A beam finds a hero's lines of play, the scripts narrow them, and rollouts rank the rest.

mod beam;
mod judge;
mod lethal;
mod measure;
mod places;
mod ply;
mod probe;
mod race;
mod rollout;
mod sim;
mod turn;

pub use measure::{monster_hp, struck};
pub use ply::{Means, Ply};
pub use sim::Workspace;

use super::sight::{blindfolded, visible_seed};
use crate::battle::{Answer, Choice};
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::model::*;
use crate::script::heuristics::{Dial, Given, Heuristics, Measure, Terms, Tier};
use beam::{Node, NodeId};
use judge::Contender;
use measure::Measures;
use race::Runner;
use std::sync::Arc;

type Got<T> = Result<T, Diagnostic>;

/// The name of the term that the rollouts add.
const LOOK_AHEAD: &str = "Rest of the fight";

#[derive(Clone, Debug)]
pub struct Line {
    pub plies: Vec<Ply>,
    /// The key of the position that each ply should find, and then of the one that the last leaves.
    pub(super) expected: Vec<u64>,
    /// The hero may have more to do after it.
    pub open: bool,
    /// The sum of the terms.
    pub score: f64,
    pub terms: Terms,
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
    /// The best first. There is always one, though it may be empty.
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

struct Search<'a> {
    sim: sim::Sim<'a>,
    heuristics: &'a Heuristics,
    hero: UnitId,
    seed: u64,
    tier: Tier,
    risk: Arc<str>,
    dials: turn::Dials,
    /// The weights of the beam's score, and of a rollout's.
    now: Measures,
    later: Measures,
    /// The weight that each term has given its measure in the beam.
    weights: Vec<(Arc<str>, Measure, f64)>,
    start: Measures,
    approach: places::Approach,
    /// The range of the hero's attacks.
    reach: i32,
    nodes: Vec<Node>,
    /// Stands in for a node's battle while that is lent out.
    placeholder: Option<Box<Battle>>,
    probes: Vec<Option<probe::Probe>>,
    /// The beam's width or depth left a line unexplored.
    cut_short: bool,
}

pub fn plan_turn(game: &Game, battle: &Battle, hero: UnitId, effort: u64, space: &mut Workspace) -> Got<Plan> {
    let seed = visible_seed(&game.catalog, battle);
    let (mut search, turn) =
        Search::new(game, Box::new(blindfolded(&game.catalog, battle)), hero, seed, effort, space)?;
    search.explore(0);
    search.conclude(&turn, effort)
}

/// Plays the rest of the turn after each answer, and takes the one that leads furthest.
pub fn plan_answer(game: &Game, question: &Question, effort: u64, space: &mut Workspace) -> Got<Answer> {
    let (catalog, hero) = (&*game.catalog, question.choice.actor);
    let (seed, mut standing) = (visible_seed(catalog, question.so_far), blindfolded(catalog, question.so_far));
    standing.outcome = Outcome::Ongoing;
    let (mut search, turn) = Search::new(game, Box::new(standing), hero, seed, effort, space)?;
    // The position in mid-move is only the yardstick: no line starts from it.
    search.nodes[0].improved = true;
    let answers =
        ply::distinct_answers(catalog, question.so_far, question.choice, search.dials.count(Dial::Answers).max(1));
    for (origin, &(answer, _)) in answers.iter().enumerate().filter(|_| answers.len() > 1) {
        let (mut battle, answers) = (search.sim.copy(question.before), [question.answers, &[answer]].concat());
        let mut chooser = ply::Retracing { answers: &answers, seed };
        if search.sim.run_with(&mut battle, question.command, &mut chooser) && chooser.answers.is_empty() {
            let root = search.plant(battle, origin);
            search.explore(root);
        }
    }
    if search.nodes.len() == 1 {
        return Ok(answers[0].0);
    }
    Ok(answers[search.conclude(&turn, effort)?.lines[0].origin].0)
}

impl Search<'_> {
    fn explore(&mut self, root: NodeId) {
        self.search_from(root);
        self.look_for_lethal(root);
    }

    fn is_open(&self, id: NodeId) -> bool {
        !self.nodes[id].expanded || self.nodes[id].trail.lucky
    }

    fn conclude(mut self, turn: &Given, effort: u64) -> Got<Plan> {
        let mut contenders = self.shortlist();
        self.judge(&mut contenders, turn)?;
        let bias = |own: &Contender| own.terms.iter().map(|(_, score)| score).sum::<f64>();
        let glance = |own: &Contender| bias(own) + self.nodes[own.node].score;
        contenders.sort_by(|one, other| glance(other).total_cmp(&glance(one)));
        let allowed = contenders.iter().filter(|own| own.ruled_out.is_none()).enumerate();
        let entered = allowed.filter(|(place, own)| *place < self.dials.count(Dial::Candidates).max(1) || own.seeded);
        let runner =
            |own: &Contender| Runner { node: own.node, bias: bias(own), results: vec![self.nodes[own.node].score] };
        let mut runners: Vec<Runner> = entered.map(|(_, own)| runner(own)).collect();
        let outside = contenders.iter().filter(|own| runners.iter().all(|runner| runner.node != own.node));
        let ruled_out: Vec<Runner> = outside.filter(|own| own.ruled_out.is_some()).take(2).map(runner).collect();
        // Lines that end the fight have nothing left to find out.
        let is_settled =
            runners.iter().all(|own| self.nodes[own.node].battle.is_over() && !self.nodes[own.node].trail.lucky);
        self.race(&mut runners, if is_settled { 0 } else { effort });

        let contender = |node| contenders.iter().find(|own| own.node == node).expect("each runner is a contender");
        let line = |runner: &Runner| {
            self.line(contender(runner.node), runner, runners[0].mean() - runner.gap(&runners[0]).max(0.0))
        };
        let plan = Plan {
            hero: self.hero,
            lines: runners.iter().chain(&ruled_out).map(line).collect(),
            tier: self.tier,
            evaluated: self.nodes.len(),
            lethal: contender(runners[0].node).lethal,
            risk: self.risk.clone(),
            elite: self.nodes[0].battle.room != Room::Monster,
        };
        std::mem::take(&mut self.nodes).into_iter().for_each(|node| self.sim.recycle(node.battle));
        Ok(plan)
    }

    fn line(&self, contender: &Contender, runner: &Runner, score: f64) -> Line {
        let (node, path) = (&self.nodes[contender.node], self.path(contender.node));
        let weighed = self.weights.iter().map(|(name, measure, weight)| (name, weight * node.measures[*measure]));
        let mut terms = Terms::new();
        for (name, part) in
            weighed.chain(contender.terms.iter().map(|(name, part)| (name, *part))).filter(|own| own.1 != 0.0)
        {
            match terms.iter_mut().find(|(own, _)| own == name) {
                Some((_, sum)) => *sum += part,
                None => terms.push((name.clone(), part)),
            }
        }
        let ahead = score - node.score - runner.bias;
        terms.extend((ahead.abs() > 1e-9).then(|| (LOOK_AHEAD.into(), ahead)));
        Line {
            plies: path.iter().map(|&id| self.came(id).1.clone()).collect(),
            expected: path.iter().map(|&id| self.came(id).0.key).chain([node.key]).collect(),
            open: self.is_open(contender.node),
            score,
            terms,
            rollouts: runner.results.len() - 1,
            ruled_out: contender.ruled_out.clone(),
            origin: node.trail.origin,
        }
    }
}
