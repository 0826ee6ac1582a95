//! Sight on hexes: a line from a corner of one to a corner of the other, which touches no wall.
//!
//! The board is stretched so that every corner has whole coordinates. Lines touch there just where they do on the
//! real board, and no rounding can decide a case.

use super::cell::Cell;
use super::floor::Grid;

type Point = (i32, i32);
type Segment = (Point, Point);

/// From the centre. Side `n` runs from corner `n` to the next, and is crossed by the tiling's step `n`.
const CORNERS: [Point; 6] = [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)];

fn centre(cell: Cell) -> Point {
    (3 * i32::from(cell.x), 2 * i32::from(cell.y) + i32::from(cell.x & 1))
}

fn corners(cell: Cell) -> [Point; 6] {
    let (x, y) = centre(cell);
    CORNERS.map(|(dx, dy)| (x + dx, y + dy))
}

/// Positive on one side of a segment's line, negative on the other, and 0 on it.
fn lean((from, to): Segment, (x, y): Point) -> i32 {
    (to.0 - from.0) * (y - from.1) - (to.1 - from.1) * (x - from.0)
}

fn touch(one: Segment, other: Segment) -> bool {
    let straddles = |line: Segment, (from, to): Segment| lean(line, from).signum() * lean(line, to).signum() <= 0;
    let overlap = |along: fn(Point) -> i32| {
        let [a, b, c, d] = [one.0, one.1, other.0, other.1].map(along);
        a.min(b) <= c.max(d) && c.min(d) <= a.max(b)
    };
    overlap(|point| point.0) && overlap(|point| point.1) && straddles(one, other) && straddles(other, one)
}

impl Grid {
    pub(super) fn sees_across_hexes(&self, from: Cell, to: Cell, solid: &dyn Fn(Cell) -> bool) -> bool {
        if from == to {
            return true;
        }
        let walls = self.walls_along(from, to, solid);
        let is_clear = |line: Segment| !walls.iter().any(|&wall| touch(line, wall));
        corners(from).into_iter().any(|start| corners(to).into_iter().any(|end| is_clear((start, end))))
    }

    /// The walled sides of every cell that a line between two cells could touch.
    fn walls_along(&self, from: Cell, to: Cell, solid: &dyn Fn(Cell) -> bool) -> Vec<Segment> {
        let axis = (centre(from), centre(to));
        // No corner is more than 2 across and 1 down from its centre, and two cells each add that much.
        let margin = 2 * (2 * (axis.1.1 - axis.0.1).abs() + (axis.1.0 - axis.0.0).abs());
        let mut walls = Vec::new();
        for y in from.y.min(to.y) - 1..=from.y.max(to.y) + 1 {
            let row = (from.x.min(to.x) - 1..=from.x.max(to.x) + 1).map(|x| Cell::new(x, y));
            for cell in row.filter(|&cell| self.contains(cell) && lean(axis, centre(cell)).abs() <= margin) {
                let is_wall = !self.is_floor(cell) || solid(cell);
                let corners = corners(cell);
                let sides = (0..6).filter(|&side| is_wall || self.is_walled(cell, side));
                walls.extend(sides.map(|side| (corners[side], corners[(side + 1) % 6])));
            }
        }
        walls
    }
}
