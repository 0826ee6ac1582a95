//! The shapes that figures, backdrops and the backs of cards are made of.

use crate::diagnostic::{Checked, Diagnostic};
use crate::model::{Outline, Shape};
use crate::script::lua::Read;
use mlua::Value;

const MOST_SHAPES: usize = 2_000;

/// A list of shapes in a box of that width.
pub fn shapes(value: &Value, what: &str, width: f32) -> Checked<Vec<Shape>> {
    let listed = value.optional(|value| value.list(what))?.unwrap_or_default();
    if listed.len() > MOST_SHAPES {
        return Err(Diagnostic::error(format!("{what} has {} shapes, and the limit is {MOST_SHAPES}", listed.len())));
    }
    Ok(listed.iter().map(|one| shape(one, width)).collect::<Checked<Vec<_>>>()?.concat())
}

/// One shape, and its mirror image if it asks for one.
pub fn shape(value: &Value, box_width: f32) -> Checked<Vec<Shape>> {
    let names = ["ellipse", "polygon", "line", "width", "color", "shade", "mirror", "glow"];
    let [ellipse, polygon, line, width, color, shade, mirror, glow] = value.options("a shape", names)?;
    let number = |value: &Value, what| Ok(value.finite(what)?.clamp(-1_000.0, 1_000.0) as f32);
    let points = |value: &Value, what, least: usize| -> Checked<Vec<[f32; 2]>> {
        let numbers = value.list(what)?.iter().map(|value| number(value, what)).collect::<Checked<Vec<f32>>>()?;
        if numbers.len() % 2 != 0 || !(least * 2..=400).contains(&numbers.len()) {
            return Err(Diagnostic::error(format!(
                "{what} needs {least} to 200 pairs of numbers, but has {} numbers",
                numbers.len()
            )));
        }
        Ok(numbers.chunks(2).map(|pair| [pair[0], pair[1]]).collect())
    };
    let outline = match [&ellipse, &glow, &polygon, &line].map(Read::present) {
        [Some(ellipse), None, None, None] => {
            points(ellipse, "`ellipse`", 2).map(|pairs| Outline::Ellipse { centre: pairs[0], radii: pairs[1] })?
        }
        [None, Some(glow), None, None] => {
            points(glow, "`glow`", 2).map(|pairs| Outline::Glow { centre: pairs[0], radii: pairs[1] })?
        }
        [None, None, Some(polygon), None] => Outline::Polygon(points(polygon, "`polygon`", 3)?),
        [None, None, None, Some(line)] => {
            let width = width.present().map_or(Ok(3.0), |width| number(width, "`width`"))?;
            Outline::Line { points: points(line, "`line`", 2)?, width }
        }
        _ => return Err(Diagnostic::error("a shape needs one of `ellipse`, `polygon`, `line` and `glow`")),
    };
    let color = color.optional(|color| color.color("`color`"))?;
    let shade = shade.present().map_or(Ok(0.0), |shade| number(shade, "`shade`"))?.clamp(-1.0, 1.0);
    let mut shapes = vec![Shape { outline, color, shade }];
    if mirror.present().map_or(Ok(false), |mirror| mirror.truth("`mirror`"))? {
        let mut image = shapes[0].clone();
        match &mut image.outline {
            Outline::Ellipse { centre, .. } | Outline::Glow { centre, .. } => centre[0] = box_width - centre[0],
            Outline::Polygon(points) | Outline::Line { points, .. } => {
                for point in points {
                    point[0] = box_width - point[0];
                }
            }
        }
        shapes.push(image);
    }
    Ok(shapes)
}
