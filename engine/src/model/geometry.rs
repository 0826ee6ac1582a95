//! Where units stand. Without a grid, everything is at range 0.

use super::*;
use crate::grid::{Body, Cell, Tiling};

impl Vitals {
    #[inline]
    pub fn body(&self) -> Body {
        Body { at: self.at, size: self.size }
    }
}

impl Battle {
    #[inline]
    pub fn tiling(&self) -> Tiling {
        self.grid.as_ref().map_or(Tiling::Square, |grid| grid.tiling())
    }

    pub fn unit_at(&self, cell: Cell) -> Option<UnitId> {
        let tiling = self.grid.as_ref()?.tiling();
        let on_side = |side| {
            let index = self.side(side).iter().position(|unit| unit.alive && tiling.covers(unit.body(), cell))?;
            Some(UnitId { side, index: index as u8 })
        };
        on_side(Side::Heroes).or_else(|| on_side(Side::Monsters))
    }

    /// Whether anyone but `except` stands on a cell. It asks every unit, since two may overlap while a move is tried.
    #[inline]
    pub(crate) fn is_occupied(&self, cell: Cell, except: Option<UnitId>) -> bool {
        let tiling = self.tiling();
        self.all_ids().any(|id| Some(id) != except && self[id].alive && tiling.covers(self[id].body(), cell))
    }

    #[inline]
    pub fn cells_of(&self, unit: UnitId) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.tiling().cells_of(self[unit].body())
    }

    #[inline]
    pub fn range(&self, from: impl Into<Body>, to: impl Into<Body>) -> i32 {
        self.grid.as_ref().map_or(0, |grid| grid.range(from, to))
    }

    /// The step that leads most directly from one body to another.
    pub fn direction(&self, from: Body, to: Body) -> (i16, i16) {
        let (from, to) = self.grid.as_ref().map_or((from.at, to.at), |grid| grid.nearest_cells(from, to));
        self.tiling().direction(from, to)
    }

    /// Whether a unit stands on any of some sorted cells.
    #[inline]
    pub fn stands_in(&self, unit: UnitId, cells: &[Cell]) -> bool {
        let is_inside = |cell| cells.binary_search(&cell).is_ok();
        if self[unit].size == 1 { is_inside(self[unit].at) } else { self.cells_of(unit).any(is_inside) }
    }
}
