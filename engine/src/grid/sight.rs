//! Lines of sight.

use super::cell::Cell;
use super::floor::Grid;
use super::tiling::Tiling;

impl Grid {
    /// Whether two cells see each other past the board's own walls.
    pub fn in_plain_sight(&self, from: Cell, to: Cell) -> bool {
        let Some((start, end)) = self.index(from).zip(self.index(to)) else { return false };
        self.memory.sight(start, end, || self.in_sight(from, to, |_| false))
    }

    /// `solid` names further cells that count as walls, unless the line starts or ends on them.
    pub fn in_sight(&self, from: Cell, to: Cell, solid: impl Fn(Cell) -> bool) -> bool {
        match self.tiling() {
            _ if !self.contains(from) || !self.contains(to) => false,
            Tiling::Square => self.sees_across_squares(from, to, solid),
            Tiling::Hex => self.sees_across_hexes(from, to, &|cell| cell != from && cell != to && solid(cell)),
        }
    }

    /// Whether the segment between two centres enters no wall, and passes between no two that touch at a corner.
    fn sees_across_squares(&self, from: Cell, to: Cell, solid: impl Fn(Cell) -> bool) -> bool {
        let blocks = |cell: Cell| !self.is_floor(cell) || solid(cell);
        let across = i32::from(from.x.abs_diff(to.x));
        let down = i32::from(from.y.abs_diff(to.y));
        let dx = to.x.cmp(&from.x) as i16;
        let dy = to.y.cmp(&from.y) as i16;
        let mut cell = from;
        let mut columns = 0;
        let mut rows = 0;
        while cell != to {
            // Which border the segment meets next, compared without division.
            let lead = (1 + 2 * columns) * down - (1 + 2 * rows) * across;
            let last = cell;
            if lead <= 0 {
                cell.x += dx;
                columns += 1;
            }
            if lead >= 0 {
                cell.y += dy;
                rows += 1;
            }
            let closes = |way: Cell| blocks(way) || self.has_edge(last, way) || self.has_edge(way, cell);
            let is_stopped = match lead {
                0 => closes(Cell::new(cell.x, last.y)) && closes(Cell::new(last.x, cell.y)),
                _ => self.has_edge(last, cell),
            };
            if is_stopped || !self.is_floor(cell) || (cell != to && solid(cell)) {
                return false;
            }
        }
        true
    }
}
