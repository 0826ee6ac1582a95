//! Draws sparks.

use crate::client::anim::sparks::{Anchor, Form, Spark};
use crate::client::anim::{appear, ease_out, phase};
use crate::client::arena::Arena;
use crate::draw::paint::{Affine2, Color, Painter, Rect, Vec2, bold, scatter, title, vec2};
use crate::draw::palette;
use std::f32::consts::TAU;

/// `is_calm` leaves out all but the words.
pub fn draw(paint: &mut Painter, sparks: &[Spark], arena: &Arena, is_calm: bool) {
    let (texts, lights): (Vec<&Spark>, _) = sparks.iter().filter(|spark| spark.age >= 0.0).partition(|s| s.is_text());
    let lights = lights.into_iter().filter(|spark| !is_calm || matches!(spark.form, Form::Banner(_) | Form::Area));
    for spark in lights.chain(texts) {
        if let Some(square) = arena.anchor(spark.at) {
            draw_one(paint, spark, square, arena);
        }
    }
}

fn draw_one(paint: &mut Painter, spark: &Spark, square: Rect, arena: &Arena) {
    let t = spark.progress();
    let centre = square.at(0.5, 0.42);
    let size = square.w.max(24.0);
    let spread = ease_out(t);
    let fading = spark.color.alpha(1.0 - t * t);
    // It starts on the unit, so that it is not taken for that of the unit above.
    let rising = square.at(0.5, 0.5) - vec2(0.0, spark.age * 54.0);
    // Above the top row there is no room to rise, so words sink there.
    let sinking = square.at(0.5, 0.5) + vec2(0.0, spark.age * 54.0);
    let afloat = if square.y < arena.area.y + 40.0 { sinking } else { rising };
    let ink = spark.color.alpha(1.0 - phase(t, 0.65, 0.35));
    match &spark.form {
        Form::Number(text) => {
            let pop = 1.0 + 0.6 * (1.0 - ease_out(phase(spark.age, 0.0, 0.2)));
            let place = Affine2::from_scale_angle_translation(Vec2::splat(pop), 0.0, afloat);
            paint.with(place, |paint| paint.label(text, Vec2::ZERO, title(26.0, ink.shade(0.15)).centred().shadowed()));
        }
        Form::Words(text) => {
            let style = bold(13.5, ink).centred().shadowed();
            let half = (paint.text_width(text, style) / 2.0).min(arena.area.w / 2.0 - 1.0);
            let x = afloat.x.clamp(arena.area.x + half, arena.area.right() - half);
            paint.label_in(text, Rect::around(vec2(x, afloat.y), vec2(2.0 * half, 16.0)), style);
        }
        Form::Banner(text) => paint.faded(appear(spark.age, spark.life(), 0.18), |paint| {
            let centre = arena.area.at(0.5, 0.45);
            paint.glow(centre, vec2(360.0, 84.0), palette::background());
            paint.glow(centre, vec2(260.0, 56.0), palette::background());
            paint.label(text, centre, title(34.0, spark.color).centred().shadowed());
            paint.flourish(centre + vec2(0.0, 30.0), 200.0 + 160.0 * spread, spark.color);
        }),
        Form::Slash => {
            let along = vec2(-0.62, 0.55) * size;
            let across = vec2(0.06, 0.07) * size * (1.0 - t);
            let start = centre - along;
            let end = centre - along + along * 2.0 * ease_out(phase(t, 0.0, 0.5));
            let middle = start.lerp(end, 0.55);
            paint.polygon(&[start, middle + across, end, middle - across], fading);
        }
        Form::Burst => {
            paint.glow(centre, Vec2::splat(size * (0.5 + 0.5 * spread)), fading.alpha(0.6));
            for mote in 0..12 {
                let flight =
                    Vec2::from_angle(TAU * (mote as f32 + scatter(mote, 1)) / 12.0) * (0.4 + scatter(mote, 2) * 0.6);
                let at = centre + (flight * spread + vec2(0.0, t * t * 0.3)) * size;
                paint.disc(at, size * 0.055 * (1.1 - t), fading.shade(0.3));
            }
        }
        Form::Ring => paint.ring(centre, Vec2::splat(size * (0.2 + 0.6 * spread)), 5.0 * (1.0 - t) + 0.5, fading),
        Form::Beam(from) => {
            let ends = [arena.anchor(*from).map_or(centre, Rect::centre), centre];
            paint.line(&ends, size * 0.26 * (1.0 - t), fading.alpha(0.6));
            paint.line(&ends, size * 0.08 * (1.0 - t), Color::WHITE);
        }
        Form::Bolt(from) => {
            let start = arena.anchor(*from).map_or(centre, Rect::centre);
            let head = start.lerp(centre, t);
            paint.line(&[start.lerp(centre, (t - 0.3).max(0.0)), head], 3.0, spark.color.alpha(0.8));
            paint.glow(head, Vec2::splat(size * 0.35), spark.color);
            paint.disc(head, 3.0, Color::WHITE);
        }
        Form::Area => match (arena.board, spark.at) {
            (Some(board), Anchor::Cell(cell)) => paint.polygon(&board.corners(cell, 0.96), fading.alpha(0.45)),
            _ => paint.block(square.inset(1.0), fading.alpha(0.45)),
        },
        Form::Wound(_) | Form::Shake => {}
    }
}
