//! The floor and the walls of a hex board.

use super::stone::{DETAILED, Masonry, lit, luck};
use crate::client::layout::BoardLayout;
use crate::draw::paint::{Color, Fill, Painter, Vec2, vec2};
use crate::grid::{Cell, Grid};

fn shifted(points: &[Vec2], down: f32) -> Vec<Vec2> {
    points.iter().map(|&point| point + vec2(0.0, down)).collect()
}

pub fn draw_floor(paint: &mut Painter, board: &BoardLayout, grid: &Grid) {
    let floor = || grid.cells().filter(|&cell| grid.is_floor(cell));
    let (is_detailed, masonry) = (board.cell >= DETAILED, Masonry::of(paint));
    paint.glow(board.area.centre(), board.area.size() * 0.78, Color::BLACK.alpha(0.75));
    for cell in floor().filter(|_| is_detailed) {
        paint.polygon(&shifted(&board.corners(cell, 1.08), board.cell * 0.08), masonry.floor.shade(-0.68));
    }
    for cell in floor() {
        let color = masonry.floor_at(board, cell);
        let corners = board.corners(cell, 0.955);
        paint.polygon(&corners, Fill(color.shade(0.04), color.shade(-0.12)));
        if let Some(art) = &masonry.floor_art {
            paint.picture_in(art, &corners);
        } else if is_detailed {
            paint.line(&corners[3..], 1.0, color.shade(0.12));
            masonry.mark(paint, cell, board.square(cell).inset(board.cell * 0.1), color);
        }
    }
}

/// A wall is a pillar. One that touches no floor is left out, so that a room can be of any shape.
pub fn draw_walls(paint: &mut Painter, board: &BoardLayout, grid: &Grid) {
    let beside =
        |cell| board.tiling.steps().iter().filter(move |&&step| grid.is_floor(board.tiling.offset(cell, step)));
    let mut walls: Vec<Cell> = grid.cells().filter(|&cell| !grid.is_floor(cell) && beside(cell).count() > 0).collect();
    walls.sort_by_key(|cell| (cell.y, cell.x & 1));
    let (height, masonry) = (board.cell * 0.2, Masonry::of(paint));
    for cell in walls {
        let color = lit(board, cell, masonry.wall);
        let foot = board.corners(cell, 1.0);
        let top = shifted(&foot, -height);
        for (side, shade) in [(0, -0.5), (1, -0.6), (2, -0.72)] {
            paint.polygon(&[top[side], foot[side], foot[side + 1], top[side + 1]], color.shade(shade));
        }
        paint.polygon(&top, Fill(color.shade(0.02), color.shade(-0.16)));
        paint.stroke(&top, true, 1.0, color.shade(-0.55));
        if let Some(art) = &masonry.wall_art {
            paint.picture_in(art, &top);
        } else if board.cell >= DETAILED {
            let inner = shifted(&board.corners(cell, 0.62), -height);
            paint.stroke(&inner, true, 1.0, color.shade(-0.22));
            paint.line(
                &[inner[(luck(cell, 7) * 5.9) as usize], top[(luck(cell, 7) * 5.9) as usize]],
                1.0,
                color.shade(-0.3),
            );
        }
    }
}
