//! Ranks the best lines by rollouts. In each heat all meet the same luck, and a line that has clearly lost drops out.

use super::judge::Contender;
use super::pilot::Pilot;
use super::rollout::Policy;
use super::state::Search;
use super::tree::NodeId;
use crate::ai::heuristics::{Dial, Measure};
use crate::rng::combine;

/// No line drops out before it has this many results.
const FEWEST_RESULTS: usize = 3;
/// A gap in HP that is not worth more rollouts.
const NEGLIGIBLE: f64 = 0.1;

pub(super) struct Runner<'a> {
    pub contender: &'a Contender,
    /// What the scripts' own terms add to every result.
    pub bias: f64,
    /// The beam's score, then a result for each heat that it ran in.
    pub results: Vec<f64>,
}

impl Runner<'_> {
    fn gaps(&self, leader: &Runner) -> impl Iterator<Item = f64> {
        self.results.iter().zip(&leader.results).map(|(result, best)| best + leader.bias - result - self.bias)
    }

    /// How far it is behind, over the heats that both ran in.
    pub fn gap(&self, leader: &Runner) -> f64 {
        self.gaps(leader).sum::<f64>() / self.gaps(leader).count() as f64
    }

    pub fn mean(&self) -> f64 {
        self.bias + self.results.iter().sum::<f64>() / self.results.len() as f64
    }
}

fn put_leader_first(runners: &mut [Runner]) {
    runners.sort_by(|one, other| other.mean().total_cmp(&one.mean()));
}

impl Search<'_> {
    /// Leaves the winner first, and the rest by how far behind it they are.
    pub(super) fn race(&mut self, runners: &mut [Runner], effort: u64) {
        put_leader_first(runners);
        if runners.len() < 2 || effort == 0 {
            return;
        }
        let limit = self.sim.space.nodes + (effort as f64 * self.dials[Dial::Care].clamp(0.0, 100.0)) as u64;
        let mut running = runners.len();
        for heat in 0..self.dials.count(Dial::Rollouts) {
            if running < 2 || self.sim.space.nodes >= limit || self.sim.is_troubled() {
                break;
            }
            let field = &mut runners[..running];
            for runner in field.iter_mut() {
                runner.results.push(self.best_try(runner.contender.node, heat));
            }
            put_leader_first(field);
            running = self.drop_losers(field);
        }
        if let Some((winner, rest)) = runners.split_first_mut() {
            rest.sort_by(|one, other| one.gap(winner).total_cmp(&other.gap(winner)));
        }
    }

    /// Moves those that have lost to the back, and returns how many run on.
    fn drop_losers(&self, field: &mut [Runner]) -> usize {
        let mut running = field.len();
        for place in (1..running).rev() {
            if self.has_lost(&field[place], &field[0]) {
                field[place..running].rotate_left(1);
                running -= 1;
            }
        }
        running
    }

    /// Whether a runner trails by more standard errors than the scripts allow.
    fn has_lost(&self, runner: &Runner, leader: &Runner) -> bool {
        let count = runner.results.len();
        let mean_gap = runner.gap(leader);
        let squares: f64 = runner.gaps(leader).map(|gap| (gap - mean_gap).powi(2)).sum();
        let spread = (self.dials[Dial::Noise].powi(2) + squares).sqrt();
        let margin = self.dials[Dial::StandardErrors] * spread / count as f64;
        count >= FEWEST_RESULTS && mean_gap + NEGLIGIBLE >= margin
    }

    /// The best of several ways to play one world on, since the agent will play better than any one of them.
    fn best_try(&mut self, end: NodeId, heat: usize) -> f64 {
        let seed = combine(self.seed, heat as u64);
        let policies = (0..self.dials.count(Dial::Tries).max(1)).map(|nth| match nth {
            0 | 1 if (heat + nth) % 2 == 1 => Policy::EAGER,
            0 | 1 => Policy::PATIENT,
            _ => Policy::Mixed(combine(seed, nth as u64)),
        });
        policies.map(|policy| self.run_heat(end, seed, policy)).fold(f64::MIN, f64::max)
    }

    /// A line that chance has a part in is played again from the last position that is sure.
    fn run_heat(&mut self, end: NodeId, seed: u64, policy: Policy) -> f64 {
        let path = self.path(end);
        let unsure = &path[path.partition_point(|&id| !self.nodes[id].trail.lucky)..];
        let last_sure = unsure.first().and_then(|&id| self.nodes[id].parent()).unwrap_or(end);
        let mut battle = self.sim.copy(&self.nodes[last_sure].battle);
        battle.resample(self.sim.rules.catalog, seed);
        for (_, ply) in unsure.iter().filter_map(|&id| self.nodes[id].came.as_ref()) {
            self.sim.replay(&mut battle, ply);
        }
        let finished = if self.nodes[end].is_open() || battle.moment() != self.moment { None } else { Some(self.hero) };
        let mut pilot = Pilot { sim: &mut self.sim, dials: &self.dials, probes: &mut self.probes };
        pilot.roll_out(&mut battle, finished, policy, self.dials.count(Dial::Horizon));
        let mut measures = self.sim.measures(&mut battle).since(&self.start);
        measures[Measure::Supplies] += f64::from(self.nodes[end].trail.potions);
        self.sim.recycle(battle);
        measures.weighed(&self.weights.later)
    }
}
