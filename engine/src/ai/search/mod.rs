//! The optimized agent's search. A beam finds a hero's lines of play, the scripts narrow them, and rollouts rank the rest.
//!
//! `plan` runs those steps in order. Each of them works on the one `Search` of `state`.

mod beam;
mod judge;
mod lethal;
mod measure;
mod places;
mod plan;
mod ply;
mod probe;
mod prospect;
mod race;
mod rollout;
mod sim;
mod state;
mod tree;
mod turn;

pub use plan::{Line, Plan, Question, plan_answer, plan_turn};
pub use ply::{Ply, PlyKind};
pub use sim::Workspace;
