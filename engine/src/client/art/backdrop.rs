//! The moonlit night behind every screen.

use crate::client::paint::{Color, Fill, Painter, Rect, Vec2, rect, scatter, vec2};
use crate::client::theme;

const HAZE: Color = Color::hex(0x2b3158);

/// `horizon` is how far down the screen the ground begins, from 0 to 1.
pub fn draw(paint: &mut Painter, screen: Rect, moon_at: Vec2, horizon: f32) {
    let ground = screen.h * horizon;
    paint.block(screen.row(0.0, ground), Fill(Color::hex(0x0c0f22), HAZE));
    for star in 0..90 {
        let at = vec2(scatter(star, 1) * screen.w, scatter(star, 2) * ground * 0.85);
        paint.disc(at, 0.6 + scatter(star, 4) * 0.7, theme::MOON.alpha(0.3 + 0.6 * scatter(star, 3)));
    }
    moon(paint, moon_at, 46.0);
    for tree in 0..64 {
        let foot = vec2(screen.w * (tree as f32 + scatter(tree, 5)) / 63.0 - 10.0, ground);
        pine(paint, foot, 50.0 + 70.0 * scatter(tree, 6), Color::hex(0x1c2140));
    }
    chapel(paint, vec2(screen.w * 0.085, ground), Color::hex(0x13162c));
    for tree in 0..22 {
        let foot = vec2(screen.w * (0.16 + 0.86 * (tree as f32 + scatter(tree, 7)) / 22.0), ground);
        pine(paint, foot, 36.0 + 62.0 * scatter(tree, 8), Color::hex(0x13162c));
    }
    paint.block(screen.row(ground, screen.h - ground), Fill(Color::hex(0x151931), theme::NIGHT));
}

fn moon(paint: &mut Painter, centre: Vec2, radius: f32) {
    paint.glow(centre, Vec2::splat(radius * 3.6), theme::MOON.alpha(0.36));
    paint.disc(centre, radius, Fill(Color::hex(0xf4f1e4), Color::hex(0xb9c4e6)));
    for (x, y, size) in [(-0.35, -0.25, 0.2), (0.3, 0.2, 0.27), (-0.2, 0.5, 0.13), (0.35, -0.45, 0.1)] {
        paint.disc(centre + vec2(x, y) * radius, size * radius, Color::hex(0x7f8bb8).alpha(0.3));
    }
}

pub fn pine(paint: &mut Painter, foot: Vec2, height: f32, color: Color) {
    for (top, base, spread) in [(1.0, 0.58, 0.13), (0.78, 0.3, 0.2), (0.52, 0.0, 0.28)] {
        let tier = [vec2(0.0, -top), vec2(spread, -base), vec2(-spread, -base)];
        paint.polygon(&tier.map(|point| foot + point * height), color);
    }
}

fn chapel(paint: &mut Painter, foot: Vec2, color: Color) {
    for (x, half, wall, roof) in [(-34.0, 15.0, 104.0, 74.0), (16.0, 42.0, 52.0, 38.0), (62.0, 9.0, 66.0, 40.0)] {
        let house = [vec2(-half, 0.0), vec2(-half, -wall), vec2(0.0, -wall - roof), vec2(half, -wall), vec2(half, 0.0)];
        paint.polygon(&house.map(|point| foot + point + vec2(x, 0.0)), color);
    }
    for (x, y) in [(-37.0, -92.0), (2.0, -40.0), (24.0, -40.0)] {
        paint.rounded(rect(foot.x + x, foot.y + y, 6.0, 16.0), 3.0, theme::GOLD.alpha(0.55));
    }
}
