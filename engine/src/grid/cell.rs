//! Places on a board.

use std::fmt;

/// A square or a hex, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub y: i16,
    pub x: i16,
}

impl Cell {
    pub const fn new(x: i16, y: i16) -> Cell {
        Cell { x, y }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

/// What something covers: so many cells along each axis, from the one at its top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    pub at: Cell,
    pub size: u8,
}

impl From<Cell> for Body {
    #[inline]
    fn from(at: Cell) -> Body {
        Body { at, size: 1 }
    }
}
