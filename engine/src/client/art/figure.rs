//! A unit's figure: its picture, its shapes from Lua, or else its icon on a cloaked shape.

use crate::client::paint::{Color, Fill, Painter, Rect, Vec2, vec2};
use crate::client::theme;
use crate::model::Outline;
use crate::play::view::UnitView;

const BOX: Vec2 = vec2(100.0, 100.0);

pub fn color(unit: &UnitView) -> Color {
    theme::side_color(unit.id.side).unless(unit.look.color)
}

/// How large it stands beside other figures.
pub fn stature(unit: &UnitView) -> f32 {
    unit.look.figure.as_ref().map_or(1.0, |figure| figure.scale).clamp(0.3, 2.0)
}

/// `flash` whitens it, from 0 to 1.
pub fn draw(paint: &mut Painter, unit: &UnitView, area: Rect, flash: f32) {
    let base_color = color(unit);
    paint.within(area, BOX, |paint| {
        if let Some(png) = &unit.look.art {
            return paint.whole_picture(png, Rect::around(BOX / 2.0, BOX * 0.9));
        }
        let Some(figure) = &unit.look.figure else { return cloaked(paint, base_color.shade(flash), unit.look.icon) };
        // A dark edge lifts the figure off the floor.
        for shape in figure.shapes.iter().filter(|shape| shape.color.is_none_or(|color| color[3] == 255)) {
            edge(paint, &shape.outline, theme::NIGHT);
        }
        for shape in &figure.shapes {
            let tint = base_color.unless(shape.color).shade(shape.shade).shade(flash);
            fill(paint, &shape.outline, tint);
        }
    });
}

fn path(points: &[[f32; 2]]) -> Vec<Vec2> {
    points.iter().map(|&point| point.into()).collect()
}

fn edge(paint: &mut Painter, outline: &Outline, ink: Color) {
    match outline {
        Outline::Ellipse { centre, radii } => paint.ellipse((*centre).into(), Vec2::from(*radii) + 1.8, ink),
        Outline::Polygon(points) => paint.stroke(&path(points), true, 3.6, ink),
        Outline::Line { points, width } => paint.line(&path(points), width + 3.0, ink),
    }
}

fn fill(paint: &mut Painter, outline: &Outline, tint: Color) {
    let moonlit = Fill(tint.shade(0.08), tint.shade(-0.16));
    match outline {
        Outline::Ellipse { centre, radii } => paint.ellipse((*centre).into(), (*radii).into(), moonlit),
        Outline::Polygon(points) => paint.polygon(&path(points), moonlit),
        Outline::Line { points, width } => paint.line(&path(points), *width, tint),
    }
}

fn cloaked(paint: &mut Painter, tint: Color, icon: Option<char>) {
    let cloak = [[50.0, 8.0], [66.0, 22.0], [70.0, 44.0], [80.0, 94.0], [20.0, 94.0], [30.0, 44.0], [34.0, 22.0]];
    paint.stroke(&path(&cloak), true, 3.6, theme::NIGHT);
    paint.polygon(&path(&cloak), Fill(tint, tint.shade(-0.55)));
    paint.ellipse(vec2(50.0, 32.0), vec2(12.0, 13.0), theme::NIGHT);
    for x in [45.0, 55.0] {
        paint.disc(vec2(x, 32.0), 2.4, theme::GOLD.shade(0.4));
    }
    if let Some(icon) = icon {
        paint.icon(icon, vec2(50.0, 69.0), 32.0, theme::TEXT);
    }
}

/// The figure in a round frame.
pub fn portrait(paint: &mut Painter, unit: &UnitView, centre: Vec2, radius: f32) {
    let tint = color(unit);
    paint.disc(centre, radius, Fill(tint.mix(theme::MOON, 0.3).shade(-0.45), tint.shade(-0.8)));
    paint.ring(centre, Vec2::splat(radius), 1.2, tint.shade(0.1));
    draw(paint, unit, Rect::around(centre, Vec2::splat(radius * 1.7)), 0.0);
}
