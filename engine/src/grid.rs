//! The board's geometry: cells, walls, sight and routes. It knows nothing of units.

use std::fmt;

/// A square of the board, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub y: i16,
    pub x: i16,
}

impl Cell {
    pub const fn new(x: i16, y: i16) -> Cell {
        Cell { x, y }
    }

    pub fn range(self, other: Cell) -> i32 {
        i32::from(self.x.abs_diff(other.x)) + i32::from(self.y.abs_diff(other.y))
    }

    pub fn offset(self, (dx, dy): (i16, i16)) -> Cell {
        Cell::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    /// The four cells that share an edge with this one, in reading order.
    pub fn neighbours(self) -> [Cell; 4] {
        [(0, -1), (-1, 0), (1, 0), (0, 1)].map(|step| self.offset(step))
    }

    /// The step along one axis that leads most directly to `other`. Ties go sideways.
    pub fn direction(self, other: Cell) -> (i16, i16) {
        if self.x.abs_diff(other.x) >= self.y.abs_diff(other.y) {
            (other.x.cmp(&self.x) as i16, 0)
        } else {
            (0, other.y.cmp(&self.y) as i16)
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: i16,
    height: i16,
    /// `UNREACHED` for floor and `CLOSED` for a wall, which is how every search starts. It has a border of walls all
    /// round, so that a search needs no bounds checks of its own.
    terrain: Vec<u16>,
}

const UNREACHED: u16 = u16::MAX;
const CLOSED: u16 = u16::MAX - 1;

impl Grid {
    pub const MAX_SIDE: usize = 128;

    pub fn new(width: i16, height: i16, is_wall: impl Fn(Cell) -> bool) -> Grid {
        let terrain = vec![CLOSED; (width as usize + 2) * (height as usize + 2)];
        let mut grid = Grid { width, height, terrain };
        for cell in grid.cells().filter(|&cell| !is_wall(cell)) {
            let index = grid.index(cell).expect("a cell of the grid is on it");
            grid.terrain[index] = UNREACHED;
        }
        grid
    }

    pub fn width(&self) -> i16 {
        self.width
    }

    pub fn height(&self) -> i16 {
        self.height
    }

    /// Every cell in reading order, walls included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| self.terrain[index] != CLOSED)
    }

    /// The floor cells within a range, in reading order.
    pub fn within(&self, centre: Cell, range: i32) -> impl Iterator<Item = Cell> + use<'_> {
        let span = |middle: i16, reach: i32, size: i16| {
            let first = i32::from(middle).saturating_sub(reach).max(0);
            first..=i32::from(middle).saturating_add(reach).min(i32::from(size) - 1)
        };
        span(centre.y, range, self.height)
            .flat_map(move |y| {
                let reach = range - (y - i32::from(centre.y)).abs();
                span(centre.x, reach, self.width).map(move |x| Cell::new(x as i16, y as i16))
            })
            .filter(|&cell| self.is_floor(cell))
    }

    /// Whether the segment between two centres enters no wall, and passes between no two walls
    /// that touch at a corner. `solid` names further cells that count as walls.
    pub fn in_sight(&self, from: Cell, to: Cell, solid: impl Fn(Cell) -> bool) -> bool {
        if !self.contains(from) || !self.contains(to) {
            return false;
        }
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
            if lead == 0 && blocks(cell.offset((dx, 0))) && blocks(cell.offset((0, dy))) {
                return false;
            }
            if lead <= 0 {
                cell = cell.offset((dx, 0));
                columns += 1;
            }
            if lead >= 0 {
                cell = cell.offset((0, dy));
                rows += 1;
            }
            if !self.is_floor(cell) || (cell != to && solid(cell)) {
                return false;
            }
        }
        true
    }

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
        let mut next = 0;
        while let Some(index) = queue.get(next).map(|&index| usize::from(index)) {
            let taken = steps[index];
            if is_done(&steps, taken) {
                break;
            }
            for neighbour in [index - stride, index - 1, index + 1, index + stride] {
                if steps[neighbour] == UNREACHED {
                    steps[neighbour] = taken + 1;
                    queue.push(neighbour as u16);
                }
            }
            next += 1;
        }
        Distances { grid: self, steps, reached: queue }
    }

    fn stride(&self) -> usize {
        self.width as usize + 2
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| (cell.y as usize + 1) * self.stride() + cell.x as usize + 1)
    }
}

/// The result of one search outward from a cell.
pub struct Distances<'a> {
    grid: &'a Grid,
    steps: Vec<u16>,
    reached: Vec<u16>,
}

impl Distances<'_> {
    pub fn to(&self, cell: Cell) -> Option<i32> {
        let steps = self.steps[self.grid.index(cell)?];
        (steps < CLOSED).then_some(i32::from(steps))
    }

    /// Every cell that was reached, with its steps, nearest first.
    pub fn reached(&self) -> impl Iterator<Item = (Cell, i32)> + '_ {
        let stride = self.grid.stride() as u16;
        self.reached.iter().map(move |&index| {
            let cell = Cell::new((index % stride) as i16 - 1, (index / stride) as i16 - 1);
            (cell, i32::from(self.steps[usize::from(index)]))
        })
    }

    /// The cells to enter on the way to `goal`. Where routes tie, each step back from the goal
    /// takes the first cell in reading order.
    pub fn route(&self, goal: Cell) -> Option<Vec<Cell>> {
        let mut cell = goal;
        let mut route = Vec::new();
        for left in (0..self.to(goal)?).rev() {
            route.push(cell);
            cell = cell.neighbours().into_iter().find(|&before| self.to(before) == Some(left))?;
        }
        route.reverse();
        Some(route)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(rows: &[&str]) -> Grid {
        Grid::new(rows[0].len() as i16, rows.len() as i16, |cell| {
            rows[cell.y as usize].as_bytes()[cell.x as usize] == b'#'
        })
    }

    fn sees(rows: &[&str], from: (i16, i16), to: (i16, i16)) -> bool {
        grid(rows).in_sight(Cell::new(from.0, from.1), Cell::new(to.0, to.1), |_| false)
    }

    #[test]
    fn sight_grazes_one_corner_but_not_two() {
        assert!(sees(&[".#", ".."], (0, 0), (1, 1)));
        assert!(!sees(&[".#", "#."], (0, 0), (1, 1)));
    }

    #[test]
    fn sight_is_blocked_by_any_wall_that_the_segment_enters() {
        assert!(!sees(&[".#.", "..."], (0, 0), (2, 1)));
        assert!(!sees(&["...", ".#."], (0, 0), (2, 1)));
        assert!(sees(&["..#", "#.."], (0, 0), (2, 1)));
    }

    #[test]
    fn sight_is_the_same_in_both_directions() {
        let grid = grid(&["..#...", "....#.", ".#....", "...#..", "#....."]);
        let floor: Vec<Cell> = grid.cells().filter(|&cell| grid.is_floor(cell)).collect();
        for &a in &floor {
            for &b in &floor {
                assert_eq!(grid.in_sight(a, b, |_| false), grid.in_sight(b, a, |_| false), "{a} and {b}");
            }
        }
    }

    #[test]
    fn a_route_goes_around_walls_and_closed_cells() {
        let grid = grid(&["...", ".#.", "..."]);
        let route = grid.distances(Cell::new(0, 0), [Cell::new(1, 0)], 9).route(Cell::new(2, 1));
        let expected = [(0, 1), (0, 2), (1, 2), (2, 2), (2, 1)].map(|(x, y)| Cell::new(x, y));
        assert_eq!(route.as_deref(), Some(&expected[..]));
    }
}
