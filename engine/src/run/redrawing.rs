//! A map outlives the script that drew it. After an edit it is drawn again from the same rolls, so that no run is
//! left with rooms that the scripts no longer know.

use super::course::{News, Run};
use super::journal::{Entry, Episode};
use super::journey::RunRules;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use std::sync::Arc;

/// Nothing, if the script now fails or asks a question.
fn redrawn(rules: RunRules, state: &RunState) -> Option<Map> {
    let floor = state.floor.saturating_sub(state.path.len());
    let at_its_start = RunState { rng: state.map_rng, floor, path: Vec::new(), ..state.clone() };
    rules.journey(at_its_start, Vec::new(), |journey| journey.draw_map()).1.ok()
}

fn has_same_paths(one: &Map, other: &Map) -> bool {
    let exits = |map: &Map| -> Vec<Vec<Vec<usize>>> {
        map.iter().map(|floor| floor.iter().map(|room| room.exits.clone()).collect()).collect()
    };
    exits(one) == exits(other)
}

/// Whether a room names something that the content no longer has, or that the map's script no longer draws.
fn is_stale(catalog: &Catalog, room: &RoomPlan, fresh: &Map) -> bool {
    let is_unknown = match &room.kind {
        Some(kind) => catalog.rooms.get(kind).is_err(),
        None => fresh.iter().flatten().all(|drawn| drawn.name != room.name),
    };
    is_unknown || room.encounter.as_ref().is_some_and(|id| catalog.encounter(id).is_err())
}

/// Makes a room into another, and leaves it where it is on the map.
fn become_like(room: &mut RoomPlan, other: &RoomPlan) {
    *room = RoomPlan { column: room.column, exits: std::mem::take(&mut room.exits), ..other.clone() };
}

impl Run {
    /// Where the paths are as they were, each room follows the edits to its name and look.
    pub(super) fn follow_map_script(&mut self, rules: RunRules) {
        let Some(fresh) =
            Some(&self.state).filter(|state| !state.map.is_empty()).and_then(|state| redrawn(rules, state))
        else {
            return;
        };
        if !has_same_paths(&self.state.map, &fresh) {
            return;
        }
        for (room, drawn) in Arc::make_mut(&mut self.state.map).iter_mut().flatten().zip(fresh.iter().flatten()) {
            if is_stale(rules.catalog, room, &fresh) {
                become_like(room, drawn);
            } else if room.kind == drawn.kind && (room.kind.is_some() || room.name == drawn.name) {
                become_like(room, &RoomPlan { encounter: room.encounter.clone(), ..drawn.clone() });
            }
        }
        if let Some(visit) = self.visit.as_mut().filter(|visit| visit.door.act == self.state.act) {
            visit.door.map = self.state.map.clone();
        }
    }

    /// For a live edit: before the act's first step, the map is simply the one that the script now draws.
    /// `before` is what the earlier script drew from the same state, which tells an edit from the party's own doing.
    pub fn take_edited_map(&mut self, rules: RunRules, before: Option<Map>) {
        if self.visit.is_none()
            && self.state.path.is_empty()
            && before.as_ref() == Some(&self.state.map)
            && let Some(fresh) = self.map_as_drawn_now(rules)
        {
            self.state.map = fresh;
        }
    }

    pub fn map_as_drawn_now(&self, rules: RunRules) -> Option<Map> {
        redrawn(rules, &self.state)
    }

    /// If a stale room fails, the room that the script now draws nearest to its place is played instead.
    pub(super) fn play_or_redraw(
        &mut self,
        rules: RunRules,
        episode: Episode,
        mut door: RunState,
        journal: Vec<Entry>,
    ) -> Checked<News> {
        let problem = match self.play(rules, episode.clone(), door.clone(), journal.clone()) {
            Err(problem) if matches!(episode, Episode::Room | Episode::Remainder(_)) => problem,
            result => return result,
        };
        let Some((room, fresh)) = door.room().cloned().zip(redrawn(rules, &door)) else { return Err(problem) };
        if !is_stale(rules.catalog, &room, &fresh) {
            return Err(problem);
        }
        let (floor, place) = (door.path.len() - 1, door.path[door.path.len() - 1]);
        // The last floor stays the last, however many the script now draws.
        let rooms = fresh.get(floor).filter(|_| floor + 1 < door.map.len()).unwrap_or(&fresh[fresh.len() - 1]);
        let stand_in = &rooms[place.min(rooms.len() - 1)];
        become_like(&mut Arc::make_mut(&mut door.map)[floor][place], stand_in);
        let gone = format!("the map has a room \"{}\" that the campaign no longer draws", room.name);
        let mut news = self.play(rules, episode, door, journal).map_err(|_| problem.with_help(&gone))?;
        news.warnings.push(Diagnostic::warning(format!("{gone}, so it is played as \"{}\"", stand_in.name)));
        Ok(news)
    }
}
