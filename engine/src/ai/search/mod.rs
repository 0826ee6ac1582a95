//! The optimized agent's search. A beam finds a hero's lines of play, the scripts narrow them, and rollouts rank the rest.
//!
//! `plan` runs those steps in order. Each of them works on the one `Search` of `state`.

mod answers;
mod autopilot;
mod beam;
mod dials;
mod judge;
mod lethal;
mod measure;
mod pilot;
mod places;
mod plan;
mod ply;
mod probe;
mod prospect;
mod race;
mod rollout;
mod scoring;
mod secrets;
mod sim;
mod state;
mod tree;
mod turn;

pub use answers::plan_answer;
pub use autopilot::Autopilot;
pub use plan::{Line, Plan, plan_turn};
pub use ply::{Ply, PlyKind};
pub use secrets::Question;
pub use sim::Workspace;
