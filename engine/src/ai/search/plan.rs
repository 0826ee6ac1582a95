//! Runs the steps of a search in order, and says what they found.

use super::judge::Contender;
use super::ply::Ply;
use super::race::Runner;
use super::sim::Workspace;
use super::state::Search;
use super::tree::NodeId;
use crate::ai::heuristics::{Dial, Heuristics, ScorePart, Tier};
use crate::ai::sight::{blindfolded, visible_seed};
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
    pub(super) origin: usize,
}

impl Line {
    /// Cuts it short after this many plies.
    pub(in crate::ai) fn truncate(&mut self, plies: usize) {
        self.plies.truncate(plies);
        self.expected.truncate(plies + 1);
    }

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

pub fn plan_turn(game: &Game, battle: &Battle, hero: UnitId, effort: u64, space: &mut Workspace) -> Checked<Plan> {
    let heuristics = Heuristics::of(game)?;
    let seed = visible_seed(&game.catalog, battle);
    let start = Box::new(blindfolded(&game.catalog, battle));
    let (mut search, turn) = Search::new(game, &heuristics, start, hero, seed, effort, space)?;
    search.explore(0);
    search.conclude(&turn, effort)
}

impl Search<'_> {
    pub(super) fn explore(&mut self, root: NodeId) {
        self.search_from(root);
        self.look_for_lethal(root);
    }

    pub(super) fn conclude(mut self, turn: &Given, effort: u64) -> Checked<Plan> {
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
        self.finish();
        Ok(plan)
    }

    pub(super) fn finish(mut self) {
        for node in self.nodes {
            self.sim.recycle(node.battle);
        }
        self.sim.recycle(self.probes.position);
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
