//! A designer's way into any room or event, off the map.

use super::journal::Episode;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Detour {
    /// The id of a `room`, or the name of a room on the map.
    Room(String),
    Event(String),
}

impl Detour {
    /// Every room that can be entered so, by the word for it. One on the map comes first, with its encounter.
    pub fn rooms(catalog: &Catalog, state: &RunState) -> Vec<(String, RoomPlan)> {
        let on_map = state.map.iter().flatten().cloned();
        let defined = catalog.rooms.ids().map(|id| RoomPlan::of_kind(catalog.rooms.about(id)));
        let mut rooms: Vec<(String, RoomPlan)> = Vec::new();
        for room in on_map.chain(defined) {
            let word = room.id();
            if rooms.iter().all(|(known, _)| *known != word) {
                rooms.push((word, room));
            }
        }
        rooms
    }

    pub(super) fn episode(&self, catalog: &Catalog, state: &RunState) -> Checked<Episode> {
        match self {
            Detour::Event(id) => {
                Ok(Episode::Event(catalog.events.about(catalog.events.get(&typed_id(id))?).id.clone()))
            }
            Detour::Room(typed) => {
                let wanted = snake_case(typed);
                let rooms = Detour::rooms(catalog, state);
                let found = rooms.iter().find(|(word, room)| *word == wanted || snake_case(&room.name) == wanted);
                let unknown = || Diagnostic::unknown("room", &wanted, rooms.iter().map(|(word, _)| word));
                found.map(|(_, room)| Episode::Detour(room.clone())).ok_or_else(unknown)
            }
        }
    }
}
