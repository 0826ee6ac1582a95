//! The geometry of an endless floor with no walls.

use super::cell::{Body, Cell};

/// Hexes have flat tops, and odd columns sit half a cell lower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tiling {
    #[default]
    Square,
    Hex,
}

/// Clockwise from the right. On hexes they are axial, so that one offset is one direction in every column.
const SQUARE_STEPS: [(i16, i16); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const HEX_STEPS: [(i16, i16); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

impl Tiling {
    pub fn word(self) -> &'static str {
        match self {
            Tiling::Square => "square",
            Tiling::Hex => "hex",
        }
    }

    /// The offset that crosses each side of a cell.
    #[inline]
    pub fn steps(self) -> &'static [(i16, i16)] {
        match self {
            Tiling::Square => &SQUARE_STEPS,
            Tiling::Hex => &HEX_STEPS,
        }
    }

    #[inline]
    pub fn offset(self, cell: Cell, (dx, dy): (i16, i16)) -> Cell {
        let x = cell.x.saturating_add(dx);
        let drop = if self == Tiling::Hex { (x >> 1) - (cell.x >> 1) } else { 0 };
        Cell::new(x, cell.y.saturating_add(dy).saturating_add(drop))
    }

    /// The offset that leads from one cell to another.
    #[inline]
    pub fn between(self, from: Cell, to: Cell) -> (i32, i32) {
        let drop = if self == Tiling::Hex { (to.x >> 1) - (from.x >> 1) } else { 0 };
        (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y) - i32::from(drop))
    }

    /// The fewest steps between two cells.
    #[inline]
    pub fn span(self, from: Cell, to: Cell) -> i32 {
        let (dx, dy) = self.between(from, to);
        match self {
            Tiling::Square => dx.abs() + dy.abs(),
            Tiling::Hex => (dx.abs() + dy.abs() + (dx + dy).abs()) / 2,
        }
    }

    /// The step that leads most directly to a cell. Ties go sideways, and then down.
    pub fn direction(self, from: Cell, to: Cell) -> (i16, i16) {
        if from == to {
            return (0, 0);
        }
        let (dx, dy) = self.between(from, to);
        let agreement = |&(x, y): &(i16, i16)| {
            let (x, y) = (i32::from(x), i32::from(y));
            let along = if self == Tiling::Hex { (2 * dx + dy) * x + (dx + 2 * dy) * y } else { dx * x + dy * y };
            (along, x.abs(), 2 * y + x)
        };
        self.steps().iter().copied().max_by_key(agreement).unwrap_or_default()
    }

    /// A square of squares, or a triangle of hexes.
    #[inline]
    pub fn cells_of(self, Body { at, size }: Body) -> impl Iterator<Item = Cell> + Clone {
        let size = i16::from(size);
        (0..size).flat_map(move |dy| {
            let width = if self == Tiling::Hex { size - dy } else { size };
            (0..width).map(move |dx| self.offset(at, (dx, dy)))
        })
    }

    #[inline]
    pub fn covers(self, body: Body, cell: Cell) -> bool {
        if body.size == 1 {
            return body.at == cell;
        }
        let (dx, dy) = self.between(body.at, cell);
        dx.min(dy) >= 0 && if self == Tiling::Hex { dx + dy } else { dx.max(dy) } < body.size.into()
    }
}
