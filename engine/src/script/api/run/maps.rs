//! Reads the map that a campaign's script has drawn.

use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::script::lua::{Read, icon as read_icon};
use mlua::Value;

const MOST_FLOORS: usize = 500;
const MOST_ROOMS: usize = 100;

fn list(value: &Value, what: &str, most: usize) -> Checked<Vec<Value>> {
    let items = value.list(what)?;
    if !(1..=most).contains(&items.len()) {
        return Err(Diagnostic::error(format!("a map has 1 to {MOST_FLOORS} floors of 1 to {MOST_ROOMS} rooms")));
    }
    Ok(items)
}

pub fn floors(catalog: &Catalog, map: &Value) -> Checked<Vec<Vec<RoomPlan>>> {
    let floors = list(map, "the map", MOST_FLOORS)?;
    let floors = floors.iter().map(|floor| list(floor, "each floor", MOST_ROOMS)).collect::<Checked<Vec<_>>>()?;
    let read_floor = |(number, rooms): (usize, &Vec<Value>)| {
        let ahead = floors.get(number + 1).map_or(0, Vec::len);
        let even_column = |place: usize| (place as f64 + 0.5) / rooms.len() as f64;
        rooms.iter().enumerate().map(|(place, value)| room(catalog, value, even_column(place), ahead)).collect()
    };
    floors.iter().enumerate().map(read_floor).collect()
}

/// `ahead` is how many rooms the next floor has.
fn room(catalog: &Catalog, value: &Value, even_column: f64, ahead: usize) -> Checked<RoomPlan> {
    let names = ["kind", "name", "text", "icon", "color", "encounter", "column", "exits"];
    let [kind, name, text, icon, color, encounter, column, exits] = value.options("a room", names)?;
    let kind = kind.optional(|kind| kind.id("`kind`", &catalog.rooms))?;
    let usual = kind.map(|kind| RoomPlan::of_kind(catalog.rooms.about(kind))).unwrap_or_default();
    let exit = |exit: &Value| Ok(exit.whole("each exit", 1..=ahead as i32)? as usize - 1);
    let exits = exits.optional(|exits| exits.list("`exits`")?.iter().map(exit).collect::<Checked<Vec<_>>>())?;
    if exits.as_ref().is_some_and(|exits| exits.len() > MOST_ROOMS) {
        return Err(Diagnostic::error(format!("a room has at most {MOST_ROOMS} exits")));
    }
    let known_encounter = |id: &Value| id.with_text("`encounter`", |id| catalog.encounter(id).map(|_| id.to_string()));
    Ok(RoomPlan {
        name: if name.is_nil() && kind.is_some() { usual.name } else { name.text("a room's `name`")? },
        kind: usual.kind,
        text: text.optional(|text| text.text("`text`"))?.or(usual.text),
        icon: icon.optional(read_icon)?.or(usual.icon),
        color: color.optional(|color| color.color("`color`"))?.or(usual.color),
        encounter: encounter.optional(known_encounter)?,
        column: column.optional(|column| column.finite("`column`"))?.unwrap_or(even_column).clamp(0.0, 1.0) as f32,
        exits: exits.filter(|exits| !exits.is_empty()).unwrap_or_else(|| (0..ahead).collect()),
    })
}
