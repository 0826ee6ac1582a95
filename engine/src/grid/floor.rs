//! Which cells are floor, and where thin walls part them.

use super::cell::{Body, Cell};
use super::memory::Memory;
use super::tiling::Tiling;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: i16,
    height: i16,
    tiling: Tiling,
    /// `UNREACHED` for floor and `CLOSED` for a wall, which is how every search starts. It has a border of walls all
    /// round, so that a search needs no bounds checks of its own.
    pub(super) terrain: Vec<u16>,
    /// For each place of `terrain`, a bit for each side that has a thin wall. It is empty on a board with none.
    walled_sides: Vec<u8>,
    pub(super) memory: Memory,
}

pub(super) const UNREACHED: u16 = u16::MAX;
pub(super) const CLOSED: u16 = u16::MAX - 1;

impl Grid {
    pub const MAX_SIDE: usize = 128;

    pub fn new(tiling: Tiling, width: i16, height: i16, is_wall: impl Fn(Cell) -> bool) -> Grid {
        let terrain = vec![CLOSED; (width as usize + 2) * (height as usize + 2)];
        let memory = Memory::new(terrain.len());
        let mut grid = Grid { width, height, tiling, terrain, walled_sides: Vec::new(), memory };
        for cell in grid.cells().filter(|&cell| !is_wall(cell)) {
            let index = grid.index(cell).expect("a cell of the grid is on it");
            grid.terrain[index] = UNREACHED;
        }
        grid
    }

    /// Puts a thin wall between two cells, before any range or sight is asked for. They must be on the board, and touch.
    pub fn add_edge(&mut self, one: Cell, other: Cell) -> Result<(), String> {
        self.walled_sides.resize(self.terrain.len(), 0);
        for (from, to) in [(one, other), (other, one)] {
            let index = self.index(from).ok_or_else(|| format!("{from} is off the map"))?;
            let side = self.side_towards(from, to).ok_or_else(|| format!("{one} and {other} share no side"))?;
            self.walled_sides[index] |= 1 << side;
        }
        Ok(())
    }

    fn side_towards(&self, from: Cell, to: Cell) -> Option<usize> {
        self.tiling.steps().iter().position(|&step| self.tiling.offset(from, step) == to)
    }

    pub fn width(&self) -> i16 {
        self.width
    }

    pub fn height(&self) -> i16 {
        self.height
    }

    #[inline]
    pub fn tiling(&self) -> Tiling {
        self.tiling
    }

    /// Every cell in reading order, walls included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    #[inline]
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| self.terrain[index] != CLOSED)
    }

    #[inline]
    pub fn has_edges(&self) -> bool {
        !self.walled_sides.is_empty()
    }

    /// Whether a thin wall stands between two cells.
    #[inline]
    pub fn has_edge(&self, from: Cell, to: Cell) -> bool {
        self.has_edges() && self.side_towards(from, to).is_some_and(|side| self.is_walled(from, side))
    }

    pub(super) fn is_walled(&self, cell: Cell, side: usize) -> bool {
        self.index(cell).is_some_and(|index| self.sides_at(index) & 1 << side != 0)
    }

    #[inline]
    fn sides_at(&self, index: usize) -> u8 {
        self.walled_sides.get(index).copied().unwrap_or(0)
    }

    /// Each thin wall once, as the two cells that it parts.
    pub fn edges(&self) -> impl Iterator<Item = (Cell, Cell)> + '_ {
        let around = move |cell| self.tiling.steps().iter().map(move |&step| (cell, self.tiling.offset(cell, step)));
        self.cells().flat_map(around).filter(|&(one, other)| one < other && self.has_edge(one, other))
    }

    /// The floor cells one step away, in the order of the tiling's steps.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        let beyond = self.index(cell).into_iter().flat_map(|index| self.beyond(index));
        beyond.filter(|&index| self.terrain[index] != CLOSED).map(|index| self.cell(index))
    }

    /// Whether all of a body is on floor, with no thin wall through it.
    pub fn fits(&self, body: Body) -> bool {
        let cells = || self.tiling.cells_of(body);
        let is_parted = || cells().any(|one| cells().any(|other| self.has_edge(one, other)));
        cells().all(|cell| self.is_floor(cell)) && !(self.has_edges() && is_parted())
    }

    /// The places across each side of a place that has no thin wall.
    #[inline]
    pub(super) fn beyond(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let row = self.stride() as isize;
        let (shifts, count) = match self.tiling {
            Tiling::Square => ([1, row, -1, -row, 0, 0], 4),
            // The border puts column 0 at an odd place.
            Tiling::Hex if index % self.stride() % 2 == 1 => ([1, row, -1, -row - 1, -row, 1 - row], 6),
            Tiling::Hex => ([row + 1, row, row - 1, -1, -row, 1], 6),
        };
        let walled = self.sides_at(index);
        (0..count).filter(move |side| walled & 1 << side == 0).map(move |side| index.wrapping_add_signed(shifts[side]))
    }

    #[inline]
    pub(super) fn stride(&self) -> usize {
        self.width as usize + 2
    }

    #[inline]
    pub(super) fn index(&self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| (cell.y as usize + 1) * self.stride() + cell.x as usize + 1)
    }

    #[inline]
    pub(super) fn cell(&self, index: usize) -> Cell {
        let (index, stride) = (index as u16, self.stride() as u16);
        Cell::new((index % stride) as i16 - 1, (index / stride) as i16 - 1)
    }
}
