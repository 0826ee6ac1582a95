//! Range. On squares it is counted straight, and on hexes around walls.

use super::cell::{Body, Cell};
use super::floor::Grid;
use super::tiling::Tiling;

impl Grid {
    /// The range between two hexes that walls part entirely.
    pub const OUT_OF_RANGE: i32 = 9_999;

    #[inline]
    pub fn range(&self, from: impl Into<Body>, to: impl Into<Body>) -> i32 {
        let (from, to) = self.nearest_cells(from.into(), to.into());
        self.cell_range(from, to)
    }

    /// The cell of each body that is nearest to the other. Ties go to the first.
    #[inline]
    pub fn nearest_cells(&self, one: Body, other: Body) -> (Cell, Cell) {
        if one.size == 1 && other.size == 1 { (one.at, other.at) } else { self.nearest_pair(one, other) }
    }

    fn nearest_pair(&self, one: Body, other: Body) -> (Cell, Cell) {
        self.pairs(one, other).min_by_key(|&(from, to)| self.cell_range(from, to)).unwrap_or((one.at, other.at))
    }

    /// Each cell of one body with each of another.
    pub fn pairs(&self, one: Body, other: Body) -> impl Iterator<Item = (Cell, Cell)> + use<> {
        let tiling = self.tiling();
        tiling.cells_of(one).flat_map(move |from| tiling.cells_of(other).map(move |to| (from, to)))
    }

    #[inline]
    fn cell_range(&self, from: Cell, to: Cell) -> i32 {
        if self.tiling() == Tiling::Square { Tiling::Square.span(from, to) } else { self.hex_range(from, to) }
    }

    fn hex_range(&self, from: Cell, to: Cell) -> i32 {
        if !self.is_floor(from) || !self.is_floor(to) {
            return Tiling::Hex.span(from, to);
        }
        let steps = match self.slope_to(from) {
            Some(slope) => slope.at(to),
            None => self.distances_until(from, [], to).to(to),
        };
        steps.unwrap_or(Grid::OUT_OF_RANGE)
    }

    /// The floor cells within a range, in reading order.
    pub fn within(&self, centre: impl Into<Body>, range: i32) -> Vec<Cell> {
        let body = centre.into();
        if self.tiling() == Tiling::Hex && self.is_floor(body.at) {
            let found = self.distances_from(Tiling::Hex.cells_of(body), [], range);
            let mut cells: Vec<Cell> =
                found.reached().filter(|&(_, steps)| steps <= range).map(|(cell, _)| cell).collect();
            cells.sort_unstable();
            return cells;
        }
        let around = |first: i16, size: i16| {
            let last = i32::from(first) + i32::from(body.size) - 1 + range;
            (i32::from(first) - range).max(0)..=last.min(i32::from(size) - 1)
        };
        let row = |y| around(body.at.x, self.width()).map(move |x| Cell::new(x as i16, y as i16));
        let near = around(body.at.y, self.height()).flat_map(row);
        near.filter(|&cell| self.range(body, cell) <= range && self.is_floor(cell)).collect()
    }
}
