//! Names, colours, icons and figures.

use super::definition::Sort;
use super::fields::Fields;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::script::lua::{Read, icon};
use mlua::Value;
use std::sync::Arc;

fn texts(value: &Value, what: &str) -> Checked<Vec<String>> {
    value.list(what)?.iter().map(|item| item.text(format!("each of {what}"))).collect()
}

/// Reads the fields that every definition has.
pub fn about(fields: &mut Fields, about: &mut About) {
    let (reader, definition) = (fields.reader, fields.definition);
    fields.text("id");
    fields.get("aliases", texts);
    if let Some(name) = fields.text("name") {
        about.name = name;
    }
    about.origin = definition.origin.clone();
    about.tags = fields.get("tags", texts).unwrap_or_default();
    // The counter's own reader takes these.
    let [lacks_text, lacks_color, lacks_icon] =
        ["text", "color", "icon"].map(|name| definition.sort == Sort::Counter && fields.is_function(name));
    if !matches!(definition.sort, Sort::Card | Sort::Potion) && !lacks_text {
        about.text = fields.text("text").unwrap_or_default();
        let marks = about.text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
        for mark in marks.filter(|mark| *mark != "stacks") {
            let problem = Diagnostic::warning(format!("{{{mark}}} is shown as it is written")).about(mark);
            fields.report("text", problem.with_help("only {stacks} is filled in here"));
        }
    }
    let layer = definition.patched.get("art").map_or(definition.layer, |(_, layer)| *layer);
    let mut look = Look {
        color: if lacks_color { None } else { fields.get("color", |value, what| value.color(what)) },
        icon: if lacks_icon { None } else { fields.get("icon", |value, _| icon(value)) },
        art: fields.get("art", |value, what| reader.vm.sources.art(layer, &value.text(what)?)),
        figure: None,
    };
    if matches!(definition.sort, Sort::Hero | Sort::Monster) {
        let named = fields.get("figure", |value, what| {
            let id = value.text(what)?;
            reader.figures.get(&id).ok_or_else(|| Diagnostic::unknown("figure", &id, reader.figures.keys()))
        });
        look.figure = named.or(reader.figures.get(&definition.id)).cloned();
    }
    about.look = Arc::new(look);
}

pub fn figure(mut fields: Fields) -> Figure {
    about(&mut fields, &mut About::default());
    let shapes = fields
        .require("shapes", |value, what| value.list(what)?.iter().take(500).map(shape).collect::<Checked<Vec<_>>>());
    let scale = fields.get("scale", |value, what| value.finite(what)).unwrap_or(1.0).clamp(0.1, 4.0) as f32;
    fields.finish();
    Figure { shapes: shapes.unwrap_or_default().concat(), scale }
}

/// One shape, and its mirror image if it asks for one.
fn shape(value: &Value) -> Checked<Vec<Shape>> {
    let names = ["ellipse", "polygon", "line", "width", "color", "shade", "mirror"];
    let [ellipse, polygon, line, width, color, shade, mirror] = value.options("a shape", names)?;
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
    let outline = match (ellipse.present(), polygon.present(), line.present()) {
        (Some(ellipse), None, None) => {
            points(ellipse, "`ellipse`", 2).map(|pairs| Outline::Ellipse { centre: pairs[0], radii: pairs[1] })?
        }
        (None, Some(polygon), None) => Outline::Polygon(points(polygon, "`polygon`", 3)?),
        (None, None, Some(line)) => {
            let width = width.present().map_or(Ok(3.0), |width| number(width, "`width`"))?;
            Outline::Line { points: points(line, "`line`", 2)?, width }
        }
        _ => return Err(Diagnostic::error("a shape needs one of `ellipse`, `polygon` and `line`")),
    };
    let color = color.optional(|color| color.color("`color`"))?;
    let shade = shade.present().map_or(Ok(0.0), |shade| number(shade, "`shade`"))?.clamp(-1.0, 1.0);
    let mut shapes = vec![Shape { outline, color, shade }];
    if mirror.present().map_or(Ok(false), |mirror| mirror.truth("`mirror`"))? {
        let mut image = shapes[0].clone();
        match &mut image.outline {
            Outline::Ellipse { centre, .. } => centre[0] = 100.0 - centre[0],
            Outline::Polygon(points) | Outline::Line { points, .. } => {
                for point in points {
                    point[0] = 100.0 - point[0];
                }
            }
        }
        shapes.push(image);
    }
    Ok(shapes)
}
