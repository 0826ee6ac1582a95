//! What the quick player of rollouts works with. `prospect` prices its cards, and `rollout` makes its moves.

use super::dials::Dials;
use super::probe::Probes;
use super::sim::Sim;

pub(super) struct Pilot<'p, 'a> {
    pub sim: &'p mut Sim<'a>,
    pub dials: &'p Dials,
    pub probes: &'p mut Probes,
}
