//! A board keeps the distances around its walls. Where no unit is in the way, they answer a search without one.

use super::cell::Cell;
use super::floor::{CLOSED, Grid};

/// How many cells the look for a clear way may try, before a search is the quicker.
const MOST_TRIES: u32 = 64;

/// The steps from every cell to one goal, around walls alone.
#[derive(Clone, Copy)]
pub struct Slope<'a> {
    grid: &'a Grid,
    steps: &'a [u16],
}

impl Grid {
    /// There is none for a wall, or on a board that is too large to keep them.
    #[inline]
    pub fn slope_to(&self, goal: Cell) -> Option<Slope<'_>> {
        let index = self.index(goal).filter(|&index| self.terrain[index] != CLOSED)?;
        Some(Slope { grid: self, steps: self.memory.ranges(index, || self.distances(goal, [], i32::MAX).steps)? })
    }
}

impl Slope<'_> {
    #[inline]
    pub fn at(&self, cell: Cell) -> Option<i32> {
        let steps = self.steps[self.grid.index(cell)?];
        (steps < CLOSED).then_some(steps.into())
    }

    /// Whether one of the shortest ways from a cell is sure to be free of `closed` cells. The goal may be one of them.
    pub fn is_clear_from(&self, cell: Cell, closed: &[Cell]) -> bool {
        let closed: smallvec::SmallVec<[usize; 16]> = closed.iter().filter_map(|&cell| self.grid.index(cell)).collect();
        let start = self.grid.index(cell).filter(|&index| self.steps[index] < CLOSED);
        start.is_some_and(|index| self.descends(index, &closed, &mut { MOST_TRIES }))
    }

    fn descends(&self, index: usize, closed: &[usize], tries: &mut u32) -> bool {
        if self.steps[index] <= 1 {
            return true;
        }
        let Some(left) = tries.checked_sub(1) else { return false };
        *tries = left;
        let is_onward = |next: &usize| self.steps[*next] < self.steps[index] && !closed.contains(next);
        self.grid.beyond(index).filter(is_onward).any(|next| self.descends(next, closed, tries))
    }
}
