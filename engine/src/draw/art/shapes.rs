//! The shapes that scripts give.

use crate::draw::paint::{Color, Fill, Painter, Vec2};
use crate::model::{Outline, Shape};

pub fn path(points: &[[f32; 2]]) -> Vec<Vec2> {
    points.iter().map(|&point| point.into()).collect()
}

pub fn fill(paint: &mut Painter, outline: &Outline, tint: Color, fill: Fill) {
    match outline {
        Outline::Ellipse { centre, radii } => paint.ellipse((*centre).into(), (*radii).into(), fill),
        Outline::Glow { centre, radii } => paint.glow((*centre).into(), (*radii).into(), tint),
        Outline::Polygon(points) => paint.polygon(&path(points), fill),
        Outline::Line { points, width } => paint.line(&path(points), *width, tint),
    }
}

/// Those with no colour of their own take `usual`.
pub fn draw(paint: &mut Painter, shapes: &[Shape], usual: Color) {
    for shape in shapes {
        let tint = usual.unless(shape.color).shade(shape.shade);
        fill(paint, &shape.outline, tint, tint.into());
    }
}
