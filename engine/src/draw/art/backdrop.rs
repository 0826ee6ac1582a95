//! What lies behind a screen, and behind the emblem of a card or an event.

use super::shapes;
use crate::draw::paint::{Affine2, Color, Fill, Painter, Rect, Vec2, scatter, vec2};
use crate::draw::palette;
use crate::model::Rgba;

/// The width of a backdrop in its own units, and how far down its horizon is.
const WIDTH: f32 = 160.0;
const HORIZON: f32 = 60.0;
const SCENERY: Vec2 = vec2(160.0, 40.0);

/// `horizon` is the height at which the ground begins.
pub fn draw(paint: &mut Painter, screen: Rect, horizon: f32) {
    let backdrop = paint.surroundings.backdrop.clone().unwrap_or_default();
    let gradient = |given: Option<[Rgba; 2]>, usual| {
        given.map_or(usual, |[top, bottom]| Fill(Color::bytes(top), Color::bytes(bottom)))
    };
    paint.block(screen, palette::background());
    let sky = gradient(backdrop.sky, Fill(palette::background(), palette::panel().mix(palette::edge(), 0.6)));
    paint.block(screen.row(0.0, horizon), sky);
    paint.block(
        screen.row(horizon, screen.h - horizon),
        gradient(backdrop.ground, Fill(palette::panel(), palette::background())),
    );
    if let Some(art) = &backdrop.art {
        paint.picture(art, screen);
    }
    let scale = screen.w / WIDTH;
    let placed = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, vec2(0.0, horizon - HORIZON * scale));
    paint.with(placed, |paint| shapes::draw(paint, &backdrop.shapes, palette::deep()));
}

/// A sky of one tint with motes in it, over the theme's scenery, which stands on the bottom of `area`.
pub fn draw_small(paint: &mut Painter, area: Rect, tint: Color, seed: i32) {
    let dark = Color::BLACK.mix(tint, 0.13);
    paint.block(area, Fill(dark, dark.mix(tint, 0.56)));
    for mote in 0..(area.w * area.h / 800.0).min(40.0) as i32 {
        paint.disc(
            area.inset(3.0).at(scatter(seed, mote), scatter(seed, mote + 50) * 0.7),
            0.75,
            tint.shade(0.8).alpha(0.6),
        );
    }
    paint.glow(
        area.at(0.5, 0.46),
        vec2(area.w * 0.42, (area.h * 0.46).min(area.w * 0.42)),
        tint.shade(0.25).alpha(0.6),
    );
    let theme = paint.theme.clone();
    let height = area.w * SCENERY.y / SCENERY.x;
    paint.within(area.row(area.h - height, height), SCENERY, |paint| shapes::draw(paint, &theme.scenery, dark));
}
