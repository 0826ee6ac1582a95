//! Finds the parts of the window that differ from the last frame. Drawing only those keeps a
//! software renderer fluid, since most of a fight stands still.

use crate::draw::paint::Vertex;
use std::ops::Range;

const TILE: u32 = 64;

/// Whole tiles of the window.
#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    columns: Range<u32>,
    rows: Range<u32>,
}

impl Patch {
    pub fn of(vertices: &[Vertex], triangle: &[u32]) -> Patch {
        let span = |axis: usize| {
            let [a, b, c] = [0, 1, 2].map(|corner| vertices[triangle[corner] as usize].position[axis]);
            a.min(b).min(c) as u32 / TILE..a.max(b).max(c) as u32 / TILE + 1
        };
        Patch { columns: span(0), rows: span(1) }
    }

    /// Its left, top, width and height, in pixels.
    pub fn pixels(&self) -> [f32; 4] {
        let sides = [self.columns.start, self.rows.start, self.columns.len() as u32, self.rows.len() as u32];
        sides.map(|tiles| (tiles * TILE) as f32)
    }
}

/// A fingerprint of all that is drawn on each tile.
#[derive(Default)]
pub struct Tiles {
    columns: u32,
    rows: u32,
    prints: Vec<u64>,
}

fn mix(print: u64, word: u64) -> u64 {
    (print.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl Tiles {
    pub fn new(width: u32, height: u32) -> Tiles {
        let columns = width.div_ceil(TILE);
        let rows = height.div_ceil(TILE);
        Tiles { columns, rows, prints: vec![0; (columns * rows) as usize] }
    }

    pub fn count(&self) -> usize {
        self.prints.len()
    }

    pub fn visit(&self, patch: &Patch, mut visit: impl FnMut(usize)) {
        for row in patch.rows.start..patch.rows.end.min(self.rows) {
            for column in patch.columns.start..patch.columns.end.min(self.columns) {
                visit((row * self.columns + column) as usize);
            }
        }
    }

    /// Returns the patch of each triangle. `texture` tells one picture from another.
    pub fn record(&mut self, vertices: &[Vertex], indices: &[u32], texture: u64) -> Vec<Patch> {
        let print = |&Vertex { position: [x, y], uv: [u, v], color: [r, g, b, a] }: &Vertex| {
            let pair = |high: f32, low: f32| u64::from(high.to_bits()) << 32 | u64::from(low.to_bits());
            mix(mix(mix(mix(texture, pair(x, y)), pair(u, v)), pair(r, g)), pair(b, a))
        };
        let corners: Vec<u64> = vertices.iter().map(print).collect();
        let mut prints = std::mem::take(&mut self.prints);
        let mut patches = Vec::with_capacity(indices.len() / 3);
        for triangle in indices.chunks_exact(3) {
            let print = triangle.iter().fold(0, |print, &index| mix(print, corners[index as usize]));
            let patch = Patch::of(vertices, triangle);
            self.visit(&patch, |tile| prints[tile] = mix(prints[tile], print));
            patches.push(patch);
        }
        self.prints = prints;
        patches
    }

    /// Patches that do not overlap, and cover just the tiles that differ.
    pub fn changed_since(&self, before: &Tiles) -> Vec<Patch> {
        let resized = (self.columns, self.rows) != (before.columns, before.rows);
        let mut patches: Vec<Patch> = Vec::new();
        for row in 0..self.rows {
            let differs = |column: u32| {
                let tile = (row * self.columns + column) as usize;
                resized || self.prints[tile] != before.prints[tile]
            };
            let mut from = 0;
            while let Some(start) = (from..self.columns).find(|&column| differs(column)) {
                from = (start..self.columns).find(|&column| !differs(column)).unwrap_or(self.columns);
                match patches.iter_mut().find(|above| above.rows.end == row && above.columns == (start..from)) {
                    Some(above) => above.rows.end += 1,
                    None => patches.push(Patch { columns: start..from, rows: row..row + 1 }),
                }
            }
        }
        patches
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frame(x: f32) -> Tiles {
        let corners = [[x, 70.0], [x + 10.0, 70.0], [x, 140.0]];
        let mut tiles = Tiles::new(640, 360);
        tiles.record(&corners.map(|position| Vertex { position, uv: [0.0; 2], color: [1.0; 4] }), &[0, 1, 2], 0);
        tiles
    }

    #[test]
    fn only_where_a_shape_was_and_is_gets_redrawn() {
        assert_eq!(frame(10.0).changed_since(&frame(10.0)), []);
        let redrawn: Vec<_> = frame(200.0).changed_since(&frame(10.0)).iter().map(Patch::pixels).collect();
        assert_eq!(redrawn, [[0.0, 64.0, 64.0, 128.0], [192.0, 64.0, 64.0, 128.0]]);
    }

    #[test]
    fn the_first_frame_is_drawn_whole() {
        assert_eq!(frame(10.0).changed_since(&Tiles::default()), [Patch { columns: 0..10, rows: 0..6 }]);
    }
}
