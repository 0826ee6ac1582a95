//! Flagstones, walls and what lies on the floor.

use super::hexes;
use super::stone::{DETAILED, Masonry, lit, luck};
use crate::client::arena::Arena;
use crate::client::layout::BoardLayout;
use crate::draw::art::badge;
use crate::draw::paint::{Color, Fill, Painter, Rect, Vec2, bold, rect, scatter, vec2};
use crate::draw::palette;
use crate::grid::{Cell, Grid, Tiling};
use std::collections::HashSet;

/// The paving of a stage, in perspective. It fades into the dark at its edges.
fn terrace(paint: &mut Painter, area: Rect, horizon: f32) {
    let area = area.row(area.h * horizon, area.h * (1.01 - horizon));
    const ROWS: i32 = 7;
    let masonry = Masonry::of(paint);
    let point = |across: f32, row: f32| {
        let depth = (row / ROWS as f32).powf(1.3);
        area.at(0.5 + across * (0.075 + 0.06 * depth), 0.01 + depth)
    };
    if let Some(art) = &masonry.floor_art {
        return paint.stretched_picture(art, area);
    }
    for (row, column) in (0..ROWS)
        .filter(|_| masonry.paving != crate::model::Paving::Plain)
        .flat_map(|row| (-7..7).map(move |column| (row, column)))
    {
        let x = column as f32 + 0.5 * (row % 2) as f32;
        let y = row as f32;
        let corners = [(0.03, 0.06), (0.97, 0.06), (0.97, 0.94), (0.03, 0.94)].map(|(dx, dy)| point(x + dx, y + dy));
        let away = ((point(x + 0.5, y + 0.5) - area.at(0.48, 0.42)) / (area.size() * vec2(0.66, 0.7))).length();
        let stone =
            masonry.floor.mix(masonry.patches, 0.5 * scatter(column, row)).shade(0.14 * scatter(row, column) - 0.1);
        paint.polygon(&corners, stone.alpha((1.1 - away * away).clamp(0.0, 0.85)));
    }
    paint.glow(area.at(0.5, 0.42), area.size() * vec2(0.62, 0.5), palette::light().alpha(0.12));
}

pub fn draw_ground(paint: &mut Painter, arena: &Arena, time: f32) {
    let (Some(board), Some(grid)) = (&arena.board, &arena.view.grid) else {
        return terrace(paint, arena.area, arena.horizon());
    };
    match board.tiling {
        Tiling::Square => draw_flagstones(paint, board, grid),
        Tiling::Hex => hexes::draw_floor(paint, board, grid),
    }
    for (index, (cell, tile)) in arena.view.tiles.iter().enumerate() {
        let square = board.square(*cell);
        let tint = badge::color(tile);
        // A cell's further tiles are medallions along its foot.
        if let before @ 1.. = arena.view.tiles[..index].iter().rev().take_while(|(other, _)| other == cell).count() {
            let centre = square.at(0.3 * before.min(3) as f32 - 0.08, 0.78);
            badge::draw(paint, tile, Rect::around(centre, Vec2::splat(board.cell * 0.36)));
            continue;
        }
        let flicker = 0.5 + 0.12 * (time * 3.0 + luck(*cell, 1) * 6.0).sin();
        let bed = tint.shade(-0.45).alpha(0.6);
        match board.tiling {
            Tiling::Square => paint.rounded(square.inset(board.cell * 0.05), board.cell * 0.16, bed),
            Tiling::Hex => paint.polygon(&board.corners(*cell, 0.88), bed),
        }
        paint.glow(square.centre(), square.size() * 0.7, tint.alpha(flicker));
        badge::emblem(paint, tile, square.centre(), board.cell * 0.5, tint.shade(0.4));
        if let Some(amount) = tile.amount.filter(|_| board.cell >= DETAILED) {
            let style = bold(board.cell * 0.22, tint.shade(0.6)).right().shadowed();
            paint.label(&badge::short(amount), square.at(0.9, 0.8), style);
        }
    }
    for (cells, mark) in &arena.view.marks {
        let tint = palette::harm().unless(mark.look.color);
        draw_region(paint, board, cells, tint, 0.3 + 0.08 * (time * 4.0).sin());
        for &cell in cells {
            // Stripes tell what is about to land from a tile of the same colour.
            let square = board.square(cell);
            for along in [0.33, 0.67, 1.0] {
                let square = square.inset(if board.tiling == Tiling::Hex { board.cell * 0.16 } else { 0.0 });
                paint.line(&[square.at(0.0, along), square.at(along, 0.0)], 1.5, tint.alpha(0.35));
                paint.line(&[square.at(1.0, along), square.at(along, 1.0)], 1.5, tint.alpha(0.35));
            }
            badge::emblem(paint, mark, square.centre(), board.cell * 0.36, tint.shade(0.3).alpha(0.8));
            if let Some(amount) = mark.amount.filter(|_| board.cell >= DETAILED) {
                let style = bold(board.cell * 0.24, palette::harm().shade(0.3)).shadowed();
                paint.label(&badge::short(amount), square.at(0.08, 0.18), style);
            }
        }
    }
    for (index, (cell, counter)) in arena.view.cell_counters.iter().enumerate() {
        let before = arena.view.cell_counters[..index].iter().filter(|(other, _)| other == cell).count();
        let centre = board.square(*cell).at(0.22 + 0.3 * before.min(2) as f32, 0.22);
        badge::draw(paint, counter, Rect::around(centre, Vec2::splat(board.cell * 0.32)));
    }
}

fn draw_flagstones(paint: &mut Painter, board: &BoardLayout, grid: &Grid) {
    let masonry = Masonry::of(paint);
    let rim = board.area.inset(-6.0);
    paint.halo(rect(rim.x, rim.y, rim.w, rim.h + 5.0), 8.0, 26.0, Color::BLACK.alpha(0.6));
    paint.rounded(rim.row(rim.h - 20.0, 25.0), 8.0, masonry.floor.shade(-0.6));
    paint.rounded(rim, 8.0, Fill(masonry.floor.shade(-0.5), masonry.floor.shade(-0.64)));
    paint.outline(rim, 8.0, 1.2, masonry.floor.shade(0.08));
    for cell in grid.cells().filter(|&cell| grid.is_floor(cell)) {
        let (square, color) = (board.square(cell), masonry.floor_at(board, cell));
        let stone = square.inset(1.0);
        match &masonry.floor_art {
            Some(art) => paint.picture(art, square.inset(0.5)),
            None if board.cell < DETAILED => paint.block(square.inset(board.cell * 0.04), color),
            None => {
                paint.rounded(stone, board.cell * 0.08, Fill(color.shade(0.02), color.shade(-0.1)));
                paint.line(&[stone.at(0.08, 0.02), stone.at(0.92, 0.02)], 1.0, color.shade(0.1));
                masonry.mark(paint, cell, stone, color);
            }
        }
    }
}

/// A unit hides the tiles under it, so each shows again as a medallion at its shoulder.
pub fn draw_covered_tiles(paint: &mut Painter, arena: &Arena) {
    let Some(board) = arena.board else { return };
    for tiles in arena
        .view
        .tiles
        .chunk_by(|one, other| one.0 == other.0)
        .filter(|tiles| arena.view.unit_at(tiles[0].0).is_some())
    {
        for (place, (cell, tile)) in tiles.iter().take(2).enumerate() {
            let centre = board.square(*cell).at(0.13, 0.15 + 0.3 * place as f32);
            badge::draw(paint, tile, Rect::around(centre, Vec2::splat(board.cell * 0.34)));
        }
    }
}

pub fn draw_walls(paint: &mut Painter, arena: &Arena) {
    let (Some(board), Some(grid)) = (&arena.board, &arena.view.grid) else { return };
    match board.tiling {
        Tiling::Square => draw_blocks(paint, board, grid),
        Tiling::Hex => hexes::draw_walls(paint, board, grid),
    }
    for (one, other) in grid.edges() {
        let corners = board.corners(one, 1.0);
        let Some(side) = board.tiling.steps().iter().position(|&step| board.tiling.offset(one, step) == other) else {
            continue;
        };
        let ends = [corners[side], corners[(side + 1) % corners.len()]];
        let color = lit(board, one, Masonry::of(paint).wall.shade(0.2));
        for (lift, width, shade) in [(0.0, 0.15, -0.8), (0.04, 0.12, -0.45), (0.09, 0.11, 0.1)] {
            paint.line(&ends.map(|end| end - vec2(0.0, lift * board.cell)), width * board.cell, color.shade(shade));
        }
    }
}

fn draw_blocks(paint: &mut Painter, board: &BoardLayout, grid: &Grid) {
    let (size, masonry) = (board.cell, Masonry::of(paint));
    for cell in grid.cells().filter(|&cell| !grid.is_floor(cell)) {
        let square = board.square(cell);
        let color = lit(board, cell, masonry.wall);
        if let Some(art) = &masonry.wall_art {
            paint.picture(art, square);
            continue;
        }
        if size < DETAILED {
            paint.block(square, color);
            continue;
        }
        let below = Cell::new(cell.x, cell.y + 1);
        if grid.is_floor(below) {
            paint.block(square.row(size, size * 0.3), Fill(Color::BLACK.alpha(0.5), Color::BLACK.alpha(0.0)));
        }
        let face = square.row(size * 0.6, size * 0.4);
        paint.block(face, Fill(color.shade(-0.42), color.shade(-0.66)));
        let mortar = color.shade(-0.75);
        paint.line(&[face.at(0.0, 0.62), face.at(1.0, 0.62)], 1.0, mortar);
        for (across, from, to) in [(0.5, 0.2, 0.62), (0.22, 0.62, 1.0), (0.78, 0.62, 1.0)] {
            paint.line(&[face.at(across, from), face.at(across, to)], 1.0, mortar);
        }
        let joined = grid.contains(below) && !grid.is_floor(below);
        let top = square.row(-size * 0.14, size * if joined { 1.0 } else { 0.84 });
        paint.rounded(top, size * 0.05, Fill(color.shade(0.04), color.shade(-0.12)));
        paint.outline(top, size * 0.05, 1.0, color.shade(-0.5));
        paint.line(&[top.at(0.06, 0.04), top.at(0.94, 0.04)], 1.2, color.shade(0.25));
        let joint = 0.35 + 0.3 * luck(cell, 7);
        paint.line(&[top.at(0.0, 0.5), top.at(1.0, 0.5)], 1.0, color.shade(-0.28));
        paint.line(&[top.at(joint, 0.04), top.at(joint, 0.5)], 1.0, color.shade(-0.28));
        paint.line(&[top.at(1.0 - joint, 0.5), top.at(1.0 - joint, 1.0)], 1.0, color.shade(-0.28));
    }
}

/// Tints cells, with a line round the outside of the whole.
pub fn draw_region(paint: &mut Painter, board: &BoardLayout, cells: &[Cell], color: Color, strength: f32) {
    let inside: HashSet<Cell> = cells.iter().copied().collect();
    for &cell in cells {
        let corners = board.corners(cell, 1.0);
        paint.polygon(&board.corners(cell, 1.0 - 1.4 / board.cell.max(2.0)), color.alpha(strength));
        for (side, &step) in board.tiling.steps().iter().enumerate() {
            if !inside.contains(&board.tiling.offset(cell, step)) {
                paint.line(&[corners[side], corners[(side + 1) % corners.len()]], 1.5, color.alpha(0.75));
            }
        }
    }
}
