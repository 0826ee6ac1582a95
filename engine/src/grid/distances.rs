//! Searches in which every step costs the same.

use super::cell::Cell;
use super::floor::{CLOSED, Grid, UNREACHED};
use super::tiling::Tiling;

impl Grid {
    /// The steps from `start` to every cell within `limit`, around walls and `closed` cells.
    pub fn distances(&self, start: Cell, closed: impl IntoIterator<Item = Cell>, limit: i32) -> Distances<'_> {
        self.distances_from([start], closed, limit)
    }

    /// Like `distances`, but from the nearest of several cells.
    pub fn distances_from(
        &self,
        starts: impl IntoIterator<Item = Cell>,
        closed: impl IntoIterator<Item = Cell>,
        limit: i32,
    ) -> Distances<'_> {
        self.spread(starts, closed, |_, taken| i32::from(taken) >= limit)
    }

    /// Like `distances`, but it stops as soon as it has reached `last`.
    pub fn distances_until(&self, start: Cell, closed: impl IntoIterator<Item = Cell>, last: Cell) -> Distances<'_> {
        let last = self.index(last).unwrap_or(0);
        self.spread([start], closed, |steps, _| steps[last] < CLOSED)
    }

    /// A breadth-first search. `is_done` gets the steps so far, and those of the cell that would be spread from next.
    fn spread(
        &self,
        starts: impl IntoIterator<Item = Cell>,
        closed: impl IntoIterator<Item = Cell>,
        is_done: impl Fn(&[u16], u16) -> bool,
    ) -> Distances<'_> {
        let mut steps = self.terrain.clone();
        for index in closed.into_iter().filter_map(|cell| self.index(cell)) {
            steps[index] = CLOSED;
        }
        let mut queue = Vec::with_capacity(steps.len());
        for index in starts.into_iter().filter_map(|cell| self.index(cell)) {
            steps[index] = 0;
            queue.push(index as u16);
        }
        let stride = self.stride();
        let is_plain = self.tiling() == Tiling::Square && !self.has_edges();
        let mut next = 0;
        while let Some(index) = queue.get(next).map(|&index| usize::from(index)) {
            let taken = steps[index];
            if is_done(&steps, taken) {
                break;
            }
            let reach = |neighbour: usize| {
                if steps[neighbour] == UNREACHED {
                    steps[neighbour] = taken + 1;
                    queue.push(neighbour as u16);
                }
            };
            if is_plain {
                [index - stride, index - 1, index + 1, index + stride].into_iter().for_each(reach);
            } else {
                self.beyond(index).for_each(reach);
            }
            next += 1;
        }
        Distances { grid: self, steps, reached: queue }
    }
}

/// The result of one search outward from a cell.
pub struct Distances<'a> {
    pub(super) grid: &'a Grid,
    pub(super) steps: Vec<u16>,
    pub(super) reached: Vec<u16>,
}

impl Distances<'_> {
    #[inline]
    pub fn to(&self, cell: Cell) -> Option<i32> {
        let steps = self.steps[self.grid.index(cell)?];
        (steps < CLOSED).then_some(i32::from(steps))
    }

    /// Every cell that was reached, with its steps, nearest first.
    pub fn reached(&self) -> impl Iterator<Item = (Cell, i32)> + '_ {
        let indices = self.reached.iter().map(|&index| usize::from(index));
        indices.map(|index| (self.grid.cell(index), i32::from(self.steps[index])))
    }

    /// The cells to enter on the way to `goal`. Where routes tie, each step back from the goal
    /// takes the first cell in reading order.
    pub fn route(&self, goal: Cell) -> Option<Vec<Cell>> {
        let mut index = self.grid.index(goal).filter(|&index| self.steps[index] < CLOSED)?;
        let mut route = Vec::new();
        while self.steps[index] > 0 {
            route.push(self.grid.cell(index));
            index = self.grid.beyond(index).min_by_key(|&before| (self.steps[before], before))?;
        }
        route.reverse();
        Some(route)
    }
}
