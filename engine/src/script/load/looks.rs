//! Names, colours, icons and figures.

use super::definition::Sort;
use super::fields::Fields;
use super::shapes::shape;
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
    let layer = definition.layer_of("art");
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
    let shapes = fields.require("shapes", |value, what| {
        value.list(what)?.iter().take(500).map(|one| shape(one, 100.0)).collect::<Checked<Vec<_>>>()
    });
    let scale = fields.get("scale", |value, what| value.finite(what)).unwrap_or(1.0).clamp(0.1, 4.0) as f32;
    fields.finish();
    Figure { shapes: shapes.unwrap_or_default().concat(), scale }
}
