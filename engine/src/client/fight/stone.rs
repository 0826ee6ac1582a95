//! The light on a board's stones, and the wear in them.

use crate::client::layout::BoardLayout;
use crate::draw::paint::{Color, Painter, Rect, Vec2, scatter, vec2};
use crate::draw::palette;
use crate::grid::Cell;
use crate::model::{BoardStyle, Paving};
use std::sync::Arc;

/// Cells smaller than this are drawn without detail.
pub const DETAILED: f32 = 18.0;

pub fn luck(cell: Cell, salt: i32) -> f32 {
    scatter(i32::from(cell.x) + 131 * salt, i32::from(cell.y))
}

/// What a board is made of: the theme's choices, and for the rest colours that suit its palette.
pub struct Masonry {
    pub floor: Color,
    pub patches: Color,
    pub wall: Color,
    pub paving: Paving,
    pub floor_art: Option<Arc<[u8]>>,
    pub wall_art: Option<Arc<[u8]>>,
}

impl Masonry {
    pub fn of(paint: &Painter) -> Masonry {
        let BoardStyle { floor, patches, wall, paving, floor_art, wall_art } = paint.surroundings.board.clone();
        let floor = palette::edge().unless(floor);
        let (patches, wall) = (floor.shade(-0.15).unless(patches), floor.shade(0.25).unless(wall));
        Masonry { floor, patches, wall, paving: paving.unwrap_or(Paving::Stone), floor_art, wall_art }
    }

    pub fn floor_at(&self, board: &BoardLayout, cell: Cell) -> Color {
        lit(board, cell, self.floor.mix(self.patches, luck(cell, 2) * 0.5))
    }

    /// The marks on a cell's `face`, by its paving.
    pub fn mark(&self, paint: &mut Painter, cell: Cell, face: Rect, color: Color) {
        match self.paving {
            Paving::Stone => wear(paint, cell, face, color, self.patches),
            Paving::Planks => {
                for (plank, down) in [(0, 0.33), (1, 0.67)] {
                    paint.line(&[face.at(0.03, down), face.at(0.97, down)], 1.0, color.shade(-0.3));
                    let joint = 0.2 + 0.6 * luck(cell, 8 + plank);
                    paint.line(&[face.at(joint, down - 0.33), face.at(joint, down)], 1.0, color.shade(-0.22));
                }
            }
            Paving::Plain => {}
        }
    }
}

/// Light falls from the upper right, and fades towards the edges.
pub fn lit(board: &BoardLayout, cell: Cell, color: Color) -> Color {
    let away = ((board.square(cell).centre() - board.area.at(0.58, 0.35)) / board.area.size()).length();
    color
        .mix(palette::light(), 0.1 * (1.0 - 2.2 * away).max(0.0))
        .mix(palette::background(), away * 0.5 + luck(cell, 0) * 0.12)
}

/// A crack, a tuft or some pebbles, on some cells.
fn wear(paint: &mut Painter, cell: Cell, stone: Rect, color: Color, growth: Color) {
    let size = stone.w;
    let spot = stone.at(0.25 + 0.5 * luck(cell, 4), 0.3 + 0.45 * luck(cell, 5));
    match luck(cell, 3) {
        ..0.14 => {
            let crack = [(-0.18, -0.14), (-0.04, -0.05), (-0.01, 0.08), (0.16, 0.15)];
            let turn = Vec2::from_angle(luck(cell, 6) * 6.0);
            paint.line(&crack.map(|(x, y)| spot + turn.rotate(vec2(x, y)) * size), 1.0, color.shade(-0.35));
        }
        0.14..0.26 => {
            for lean in [-0.08, 0.0, 0.09] {
                let blade =
                    [vec2(lean * 0.4 - 0.02, 0.0), vec2(lean, lean.abs() * 0.5 - 0.15), vec2(lean * 0.4 + 0.02, 0.0)];
                paint.polygon(&blade.map(|point| spot + point * size), color.mix(growth.shade(0.3), 0.6));
            }
        }
        0.26..0.36 => {
            paint.ellipse(spot, vec2(0.05, 0.035) * size, color.shade(0.09));
            paint.ellipse(spot + vec2(0.1, 0.05) * size, vec2(0.03, 0.02) * size, color.shade(0.07));
        }
        _ => {}
    }
}
