//! Statuses, relics and counters as small medallions, and bars of health.

use crate::draw::paint::{Color, Fill, Painter, Rect, Vec2, bold, rect, title, vec2};
use crate::draw::palette;
use crate::play::view::{Badge, UnitView};

pub fn color(badge: &Badge) -> Color {
    if badge.harmful { palette::magic() } else { palette::accent() }.unless(badge.look.color)
}

/// Its icon, or else the first letter of its name.
pub fn emblem(paint: &mut Painter, badge: &Badge, centre: Vec2, size: f32, ink: Color) {
    match badge.look.icon {
        Some(icon) => paint.icon(icon, centre, size, ink),
        None => paint.label(&badge.name.chars().take(1).collect::<String>(), centre, bold(size * 0.9, ink).centred()),
    }
}

pub fn draw(paint: &mut Painter, badge: &Badge, area: Rect) {
    let tint = color(badge);
    let centre = area.centre();
    paint.disc(centre, area.w / 2.0, Fill(tint.shade(-0.62), tint.shade(-0.85)));
    paint.ring(centre, area.size() / 2.0, 1.0, tint.shade(-0.15));
    emblem(paint, badge, centre, area.w * 0.64, tint.shade(0.45));
    // A spike under it tells what is harmful without colour.
    if badge.harmful {
        paint.polygon(&[area.at(0.34, 0.95), area.at(0.66, 0.95), area.at(0.5, 1.17)], tint.shade(0.15));
    }
    if let Some(amount) = badge.amount {
        let style = bold((area.w * 0.48).max(9.0), Color::WHITE).right().shadowed();
        paint.label(&short(amount), area.at(1.14, 0.84), style);
    }
    // A unit's label is short enough to show.
    if let Some(held) = badge.holding.as_ref().filter(|held| held.len() <= 3) {
        paint.label(held, area.at(1.2, 0.88), bold((area.w * 0.4).max(8.0), Color::WHITE).right().shadowed());
    }
}

/// A badge as a corked flask, which tells a potion from a relic.
pub fn flask(paint: &mut Painter, badge: &Badge, area: Rect) {
    let tint = color(badge);
    bottle(paint, area, Fill(tint.shade(-0.25), tint.shade(-0.7)), tint.shade(0.3));
    paint.rounded(
        Rect::around(area.at(0.5, 0.05), vec2(0.32, 0.12) * area.w),
        area.w * 0.04,
        palette::accent().shade(-0.3),
    );
    emblem(paint, badge, area.at(0.5, 0.63), area.w * 0.46, tint.shade(0.8));
}

pub fn bottle(paint: &mut Painter, area: Rect, liquid: Fill, glass: Color) {
    let neck = Rect::around(area.at(0.5, 0.2), vec2(0.24, 0.24) * area.w);
    let belly = area.at(0.5, 0.63);
    let width = (area.w * 0.025).max(1.0);
    paint.outline(neck, 1.0, width, glass);
    paint.disc(belly, area.w * 0.37, liquid);
    paint.ring(belly, Vec2::splat(area.w * 0.37), width, glass);
}

/// A number in at most four characters or so.
pub fn short(number: i32) -> String {
    match number.unsigned_abs() {
        0..10_000 => number.to_string(),
        10_000..1_000_000 => format!("{}k", number / 1000),
        _ => format!("{}M", number / 1_000_000),
    }
}

/// `loss` is the part that a previewed or recent hit takes, and shows paler.
pub fn health_bar(paint: &mut Painter, unit: &UnitView, area: Rect, loss: f32) {
    let share = |hp: f32| (hp / unit.max_hp.max(1) as f32).clamp(0.0, 1.0);
    let part = |hp: f32| rect(area.x, area.y, area.w * share(hp), area.h);
    let hp = unit.hp as f32;
    let tint = palette::of_side(unit.id.side);
    let radius = area.h * 0.3;
    paint.rounded(area.inset(-1.0), radius + 1.0, palette::background());
    paint.rounded(part(hp.max(hp + loss)), radius, palette::accent().shade(-0.25));
    paint.rounded(part(hp.min(hp + loss)), radius, Fill(tint.shade(-0.08), tint.shade(-0.48)));
    if unit.block > 0 && area.w > 70.0 {
        paint.outline(area.inset(-1.0), radius + 1.0, 1.2, palette::block());
    }
    if area.h >= 8.0 {
        let hp = short(unit.hp.max(0));
        let text = if area.w > 70.0 { format!("{hp} / {}", short(unit.max_hp)) } else { hp };
        paint.label(&text, area.centre(), bold((area.h * 0.86).max(9.5), Color::WHITE).centred().shadowed());
    }
}

pub fn shield(paint: &mut Painter, block: i32, centre: Vec2, size: f32) {
    let points = [(0.0, -0.56), (0.48, -0.4), (0.46, 0.16), (0.0, 0.6), (-0.46, 0.16), (-0.48, -0.4)];
    let points = points.map(|(x, y)| centre + vec2(x, y) * size);
    paint.polygon(&points, Fill(palette::block().shade(-0.25), palette::block().shade(-0.6)));
    paint.stroke(&points, true, 1.0, palette::block().shade(0.4));
    let room = Rect::around(centre, Vec2::splat(size * 1.1));
    paint.label_in(&short(block), room, bold(size * 0.6, Color::WHITE).centred().shadowed());
}

/// An amount of a resource, in an orb like those of energy, with its emblem on the rim.
pub fn resource(paint: &mut Painter, badge: &Badge, centre: Vec2, radius: f32) {
    let tint = color(badge);
    let rim = centre + vec2(0.85, 0.6) * radius;
    orb(paint, centre, radius, tint);
    paint.disc(rim, radius * 0.52, palette::background());
    emblem(paint, badge, rim, radius * 0.8, tint.shade(0.5));
    let style = title(radius * 1.2, Color::WHITE).centred().shadowed();
    paint.label_in(&short(badge.amount.unwrap_or(0)), Rect::around(centre, Vec2::splat(radius * 1.8)), style);
}

/// A glowing orb with a number, for costs and energy.
pub fn orb(paint: &mut Painter, centre: Vec2, radius: f32, tint: Color) {
    paint.disc(centre, radius * 1.12, palette::background());
    paint.disc(centre, radius, Fill(tint.shade(-0.2), tint.shade(-0.68)));
    paint.glow(centre - vec2(0.0, radius * 0.45), vec2(0.75, 0.5) * radius, tint.shade(0.5).alpha(0.45));
    paint.ring(centre, Vec2::splat(radius), (radius * 0.07).max(1.1), tint.shade(0.25));
}
