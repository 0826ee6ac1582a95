//! The light on a board's stones, and the wear in them.

use crate::client::layout::BoardLayout;
use crate::client::paint::{Color, Painter, Rect, Vec2, scatter, vec2};
use crate::client::theme;
use crate::grid::Cell;

/// Cells smaller than this are drawn without detail.
pub const DETAILED: f32 = 18.0;

pub fn luck(cell: Cell, salt: i32) -> f32 {
    scatter(i32::from(cell.x) + 131 * salt, i32::from(cell.y))
}

/// Moonlight falls from the upper right, and fades towards the edges.
pub fn lit(board: &BoardLayout, cell: Cell, color: Color) -> Color {
    let away = ((board.square(cell).centre() - board.area.at(0.58, 0.35)) / board.area.size()).length();
    color.mix(theme::MOON, 0.1 * (1.0 - 2.2 * away).max(0.0)).mix(theme::NIGHT, away * 0.5 + luck(cell, 0) * 0.12)
}

/// A crack, a tuft or some pebbles, on some cells.
pub fn wear(paint: &mut Painter, cell: Cell, stone: Rect, color: Color) {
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
                paint.polygon(&blade.map(|point| spot + point * size), color.mix(theme::ALLY, 0.2));
            }
        }
        0.26..0.36 => {
            paint.ellipse(spot, vec2(0.05, 0.035) * size, color.shade(0.09));
            paint.ellipse(spot + vec2(0.1, 0.05) * size, vec2(0.03, 0.02) * size, color.shade(0.07));
        }
        _ => {}
    }
}
