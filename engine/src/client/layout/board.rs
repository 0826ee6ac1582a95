//! Where the cells of a board are.

use crate::draw::paint::{Rect, Vec2, vec2};
use crate::grid::{Body, Cell, Tiling};

/// A grid, centred in the arena.
#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    pub area: Rect,
    /// The height of a cell.
    pub cell: f32,
    pub tiling: Tiling,
}

/// From one column of hexes to the next, for hexes of height 1.
const HEX_PITCH: f32 = 0.866;

impl BoardLayout {
    pub fn new(arena: Rect, tiling: Tiling, width: i16, height: i16) -> BoardLayout {
        let mut cells = vec2(f32::from(width), f32::from(height)).max(Vec2::ONE);
        if tiling == Tiling::Hex {
            cells = vec2((cells.x + 1.0 / 3.0) * HEX_PITCH, cells.y + 0.5);
        }
        // The margin holds the rim, and the heads of the top row.
        let cell = ((arena.size() - vec2(14.0, 26.0)) / cells).min_element().min(76.0);
        BoardLayout { area: Rect::around(arena.centre() + vec2(0.0, 2.0), cells * cell), cell, tiling }
    }

    /// The square that a figure or an emblem on a cell is drawn in.
    pub fn square(&self, cell: Cell) -> Rect {
        let (x, y) = (f32::from(cell.x), f32::from(cell.y));
        let centre = match self.tiling {
            Tiling::Square => vec2(x + 0.5, y + 0.5),
            Tiling::Hex => vec2((x + 2.0 / 3.0) * HEX_PITCH, y + 0.5 + 0.5 * f32::from(cell.x & 1)),
        };
        Rect::around(self.area.at(0.0, 0.0) + centre * self.cell, Vec2::splat(self.cell))
    }

    /// Where the pointer is on a cell. For hexes these lie as bricks do, with no gaps.
    pub fn touch(&self, cell: Cell) -> Rect {
        let width = if self.tiling == Tiling::Hex { HEX_PITCH } else { 1.0 };
        Rect::around(self.square(cell).centre(), vec2(width, 1.0) * self.cell)
    }

    pub fn body(&self, body: Body) -> Rect {
        let centres = || self.tiling.cells_of(body).map(|cell| self.square(cell).centre());
        let growth = if self.tiling == Tiling::Hex { 0.7 } else { 1.0 };
        let side = self.cell * (1.0 + growth * f32::from(body.size - 1));
        Rect::around(centres().sum::<Vec2>() / centres().count() as f32, Vec2::splat(side))
    }

    /// Side `n` runs from corner `n` to the next, and is crossed by the tiling's step `n`.
    pub fn corners(&self, cell: Cell, scale: f32) -> Vec<Vec2> {
        let half = HEX_PITCH / 3.0;
        let shape: &[(f32, f32)] = match self.tiling {
            Tiling::Square => &[(0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)],
            Tiling::Hex => {
                &[(2.0 * half, 0.0), (half, 0.5), (-half, 0.5), (-2.0 * half, 0.0), (-half, -0.5), (half, -0.5)]
            }
        };
        let centre = self.square(cell).centre();
        shape.iter().map(|&(x, y)| centre + vec2(x, y) * self.cell * scale).collect()
    }
}
