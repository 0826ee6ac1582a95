//! A unit's figure: its picture, its shapes from Lua, or else its icon on a plain shape.

use super::shapes::{fill, path};
use crate::draw::paint::{Color, Fill, Painter, Rect, Vec2, vec2};
use crate::draw::palette;
use crate::model::Outline;
use crate::play::view::UnitView;

const BOX: Vec2 = vec2(100.0, 100.0);
const INK: Color = Color::hex(0x090b12);

pub fn color(unit: &UnitView) -> Color {
    palette::of_side(unit.id.side).unless(unit.look.color)
}

/// How large it stands beside other figures.
pub fn stature(unit: &UnitView) -> f32 {
    unit.look.figure.as_ref().map_or(1.0, |figure| figure.scale).clamp(0.3, 2.0)
}

/// `flash` whitens it, from 0 to 1.
pub fn draw(paint: &mut Painter, unit: &UnitView, area: Rect, flash: f32) {
    let base_color = color(unit);
    paint.within(area, BOX, |paint| {
        if let Some(art) = &unit.look.art {
            return paint.whole_picture(art, Rect::around(BOX / 2.0, BOX * 0.9));
        }
        let Some(figure) = &unit.look.figure else { return plain(paint, unit, base_color.shade(flash)) };
        // A dark edge lifts the figure off the floor.
        for shape in figure.shapes.iter().filter(|shape| shape.color.is_none_or(|color| color[3] == 255)) {
            edge(paint, &shape.outline, INK);
        }
        for shape in &figure.shapes {
            let tint = base_color.unless(shape.color).shade(shape.shade).shade(flash);
            fill(paint, &shape.outline, tint, Fill(tint.shade(0.08), tint.shade(-0.16)));
        }
    });
}

fn edge(paint: &mut Painter, outline: &Outline, ink: Color) {
    match outline {
        Outline::Ellipse { centre, radii } => paint.ellipse((*centre).into(), Vec2::from(*radii) + 1.8, ink),
        Outline::Glow { .. } => {}
        Outline::Polygon(points) => paint.stroke(&path(points), true, 3.6, ink),
        Outline::Line { points, width } => paint.line(&path(points), width + 3.0, ink),
    }
}

const CLOAK: &[[f32; 2]] =
    &[[50.0, 8.0], [66.0, 22.0], [70.0, 44.0], [80.0, 94.0], [20.0, 94.0], [30.0, 44.0], [34.0, 22.0]];
#[rustfmt::skip]
const BEAST: &[[f32; 2]] = &[
    [50.0, 27.0], [63.0, 28.0], [78.0, 12.0], [77.0, 37.0], [87.0, 56.0], [88.0, 78.0], [80.0, 94.0], [62.0, 94.0], [58.0, 88.0],
    [42.0, 88.0], [38.0, 94.0], [20.0, 94.0], [12.0, 78.0], [13.0, 56.0], [23.0, 37.0], [22.0, 12.0], [37.0, 28.0],
];

/// For a unit with no figure: its icon on a cloak, or on a beast.
fn plain(paint: &mut Painter, unit: &UnitView, tint: Color) {
    let outline = path(if unit.commanded { CLOAK } else { BEAST });
    paint.stroke(&outline, true, 3.6, INK);
    paint.polygon(&outline, Fill(tint, tint.shade(-0.55)));
    let (face, radii, apart) = if unit.commanded {
        (vec2(50.0, 32.0), vec2(12.0, 13.0), 5.0)
    } else {
        (vec2(50.0, 44.0), vec2(21.0, 7.5), 10.0)
    };
    paint.ellipse(face, radii, INK);
    for side in [-apart, apart] {
        paint.disc(face + vec2(side, 0.0), 2.6, palette::accent().shade(0.4));
    }
    if let Some(icon) = unit.look.icon {
        paint.icon(icon, vec2(50.0, 70.0), 30.0, Color::WHITE);
    }
}

/// The figure in a round frame.
pub fn portrait(paint: &mut Painter, unit: &UnitView, centre: Vec2, radius: f32) {
    let tint = color(unit);
    paint.disc(centre, radius, Fill(tint.mix(palette::light(), 0.3).shade(-0.45), tint.shade(-0.8)));
    paint.ring(centre, Vec2::splat(radius), 1.2, tint.shade(0.1));
    draw(paint, unit, Rect::around(centre, Vec2::splat(radius * 1.7)), 0.0);
}
