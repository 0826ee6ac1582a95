//! Where units stand in a fight with no board.

use crate::draw::paint::{Rect, rect, vec2};

/// How many rows the units of one side stand in, in a game with no grid.
pub fn stage_rows(heroes: bool, count: usize) -> usize {
    match (heroes, count) {
        (true, _) => count.div_ceil(2).max(1),
        (false, ..=5) => 1,
        (false, _) => (count as f32 / 3.5).sqrt().ceil().max(2.0) as usize,
    }
}

/// The square of the `index`th of `count` units of one side, in a game with no grid.
/// The feet of a row are level, whatever the size of its units.
pub fn stage_square(arena: Rect, heroes: bool, index: usize, count: usize) -> Rect {
    let (left, width) = match (heroes, count) {
        (true, _) => (0.0, 0.23),
        (false, ..=2) => (0.34, 0.6),
        (false, _) => (0.24, 0.76),
    };
    let rows = stage_rows(heroes, count);
    let columns = count.div_ceil(rows).max(1);
    let pitch = vec2(arena.w * width / columns as f32, arena.h / rows as f32);
    let x = arena.x + arena.w * left + pitch.x * ((index % columns) as f32 + 0.5);
    let (tallest, bottom) = if rows == 1 {
        (arena.h * 0.336, arena.y + arena.h * 0.82)
    } else {
        let tallest = ((pitch.y - ABOVE_A_UNIT - BELOW_A_UNIT) / 1.24).max(pitch.y * 0.2);
        (tallest, arena.y + pitch.y * (index / columns + 1) as f32 - BELOW_A_UNIT.min(pitch.y * 0.45))
    };
    let side = (pitch.x * 0.9).min(tallest);
    rect(x - side / 2.0, bottom - side, side, side)
}

/// The room on a stage for a unit's intent, and for its bar, name and statuses.
pub const ABOVE_A_UNIT: f32 = 36.0;
pub const BELOW_A_UNIT: f32 = 56.0;
