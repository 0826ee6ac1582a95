//! Ranks the best lines by rollouts. In each heat all meet the same luck, and a line that has clearly lost drops out.

use super::Search;
use super::beam::NodeId;
use super::rollout::Temper;
use crate::rng::combine;
use crate::script::heuristics::Dial;

/// No line drops out before it has this many results.
const FEWEST_RESULTS: usize = 3;
/// A gap in HP that is not worth more rollouts.
const NEGLIGIBLE: f64 = 0.1;

pub(super) struct Runner {
    pub node: NodeId,
    /// What the scripts' own terms add to every result.
    pub bias: f64,
    /// The beam's score, then a result for each heat that it ran in.
    pub results: Vec<f64>,
}

impl Runner {
    fn gaps<'a>(&'a self, leader: &'a Runner) -> impl Iterator<Item = f64> + Clone + 'a {
        self.results.iter().zip(&leader.results).map(|(own, best)| best + leader.bias - own - self.bias)
    }

    /// How far it is behind, over the heats that both ran in.
    pub fn gap(&self, leader: &Runner) -> f64 {
        self.gaps(leader).sum::<f64>() / self.gaps(leader).count() as f64
    }

    pub fn mean(&self) -> f64 {
        self.bias + self.results.iter().sum::<f64>() / self.results.len() as f64
    }
}

impl Search<'_> {
    /// A line that chance has a part in is played again from the last position that is sure.
    fn run_heat(&mut self, end: NodeId, seed: u64, temper: Temper) -> f64 {
        let path = self.path(end);
        let unsure = &path[path.partition_point(|&id| !self.nodes[id].trail.lucky)..];
        let sure = unsure.first().and_then(|&id| self.nodes[id].came.as_ref()).map_or(end, |(parent, _)| *parent);
        let mut battle = self.sim.copy(&self.nodes[sure].battle);
        battle.resample(self.sim.rules.catalog, seed);
        for (_, ply) in unsure.iter().filter_map(|&id| self.nodes[id].came.as_ref()) {
            self.sim.replay(&mut battle, ply);
        }
        let finished = (!self.is_open(end)).then_some(self.hero);
        let result = self.roll_out(&mut battle, finished, temper);
        self.sim.recycle(battle);
        result
    }

    /// The best of several ways to play one world on, since the agent will play better than any one of them.
    fn best_try(&mut self, end: NodeId, heat: usize) -> f64 {
        let seed = combine(self.seed, heat as u64);
        let tries = (0..self.dials.count(Dial::Tries).max(1)).map(|nth| match nth {
            0 | 1 => Temper::steady((heat + nth) % 2 == 1),
            _ => Temper(combine(seed, nth as u64)),
        });
        tries.map(|temper| self.run_heat(end, seed, temper)).fold(f64::MIN, f64::max)
    }

    /// Leaves the winner first, and the rest by how far behind it they are.
    pub(super) fn race(&mut self, runners: &mut [Runner], effort: u64) {
        let lead = |field: &mut [Runner]| field.sort_by(|one, other| other.mean().total_cmp(&one.mean()));
        let (limit, mut running) = (self.sim.space.nodes + effort, runners.len());
        lead(runners);
        if running < 2 || effort == 0 {
            return;
        }
        for heat in 0..self.dials.count(Dial::Rollouts) {
            if running < 2 || self.sim.space.nodes >= limit || self.sim.is_troubled() {
                break;
            }
            for runner in &mut runners[..running] {
                runner.results.push(self.best_try(runner.node, heat));
            }
            lead(&mut runners[..running]);
            for place in (1..running).rev() {
                if self.has_lost(&runners[place], &runners[0]) {
                    running -= 1;
                    runners[place..=running].rotate_left(1);
                }
            }
        }
        if let Some((winner, rest)) = runners.split_first_mut() {
            rest.sort_by(|one, other| one.gap(winner).total_cmp(&other.gap(winner)));
        }
    }

    fn has_lost(&self, runner: &Runner, leader: &Runner) -> bool {
        let (count, gap) = (runner.results.len(), runner.gap(leader));
        let spread: f64 = runner.gaps(leader).map(|own| (own - gap).powi(2)).sum();
        let margin = self.dials[Dial::Doubt] * (self.dials[Dial::Noise].powi(2) + spread).sqrt() / count as f64;
        count >= FEWEST_RESULTS && gap + NEGLIGIBLE >= margin
    }
}
