//! What a battle is set up from: its board and its line-ups.

use super::{KindId, RuleId, TileId, worded};
use crate::diagnostic::Origin;
use crate::grid::{Cell, Grid};
use std::sync::Arc;

worded! {
    #[derive(Default)]
    pub enum Room { #[default] Monster = "monster", Elite = "elite", Boss = "boss" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub cell: Cell,
    pub id: TileId,
    pub stacks: i32,
}

#[derive(Clone, Debug)]
pub struct Board {
    pub grid: Arc<Grid>,
    pub tiles: Vec<Tile>,
}

#[derive(Clone, Debug, Default)]
pub struct Encounter {
    pub name: String,
    pub room: Room,
    pub pool: Option<String>,
    pub weight: u32,
    pub board: Option<Board>,
    pub heroes: Vec<KindId>,
    pub starts: Vec<Cell>,
    pub rules: Vec<RuleId>,
    /// One of these line-ups is drawn, with equal odds.
    pub line_ups: Vec<Vec<Slot>>,
    pub origin: Origin,
}

/// `pick` monsters, drawn without replacement from `from`.
#[derive(Clone, Debug)]
pub struct Slot {
    pub from: Vec<KindId>,
    pub pick: usize,
    pub at: Option<Cell>,
}
