//! The rooms of an act from left to right, and the ways between them. A long act scrolls, a floor at a time.

use crate::client::anim::{ease_in_out, phase};
use crate::client::hint::{Hint, panel::draw_room_score};
use crate::client::ui::{Spot, Tip, Ui};
use crate::draw::paint::{Color, Fill, Painter, Rect, Vec2, bold, rect, vec2};
use crate::draw::palette;
use crate::play::view::{RoomView, RunView};
use lucide_icons::Icon;
use std::ops::Range;

/// With more rooms than this on a floor there is no place for names, and a key explains the icons.
const MOST_NAMED: usize = 4;

struct Chart {
    area: Rect,
    floors: Range<usize>,
    pitch: f32,
    radius: f32,
    is_named: bool,
}

impl Chart {
    fn new(ui: &mut Ui, run: &RunView, panel: Rect) -> Chart {
        let area = panel.pad(24.0, 0.0);
        let widest = run.floors.iter().map(Vec::len).max().unwrap_or(1);
        let is_named = widest <= MOST_NAMED;
        let fit = (area.w / if is_named { 108.0 } else { 64.0 }) as usize;
        let count = run.floors.len().min(fit);
        let first = ui.pager(panel, run.floors.len() - count + 1);
        let pitch = area.w / count.max(1) as f32;
        let radius = (pitch * 0.27).min(area.h * if is_named { 0.22 } else { 0.28 } / widest as f32).min(30.0);
        Chart { area, floors: first..first + count, pitch, radius, is_named }
    }

    fn position(&self, floor: usize, column: f32) -> Vec2 {
        let x = self.area.x + self.pitch * (floor as f32 - self.floors.start as f32 + 0.5);
        vec2(x, self.area.y + 62.0 + (self.area.h - 132.0) * column.clamp(0.0, 1.0))
    }

    /// Under names a trail is level at both ends, so that it leaves them alone.
    fn draw_trail(&self, paint: &mut Painter, from: Vec2, to: Vec2, ink: Color) {
        let steps = (from.distance(to) / if self.is_named { 7.0 } else { 6.0 }) as usize + 1;
        for t in (0..steps).map(|step| step as f32 / steps as f32) {
            let bend = if self.is_named { ease_in_out(phase(t, 0.15, 0.7)) } else { t };
            let at = vec2(from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * bend);
            if at.distance(from).min(at.distance(to)) > self.radius + 3.0 && self.area.contains(at) {
                paint.disc(at, 1.6, ink);
            }
        }
    }

    fn draw_trails(&self, paint: &mut Painter, run: &RunView, ahead: &[Vec<bool>]) {
        let leaving = run.floors.windows(2).enumerate().take(self.floors.end).skip(self.floors.start.saturating_sub(1));
        for (floor, pair) in leaving {
            for (index, room) in pair[0].iter().enumerate() {
                for next in room.exits.iter().filter_map(|&exit| pair[1].get(exit)) {
                    let is_here = room.visited && floor + 1 == run.floors_entered;
                    let ink = match (is_here || (room.visited && next.visited), ahead[floor][index]) {
                        (true, _) => palette::accent(),
                        (_, true) => palette::muted().shade(-0.15),
                        _ => palette::edge().shade(-0.2),
                    };
                    self.draw_trail(
                        paint,
                        self.position(floor, room.column),
                        self.position(floor + 1, next.column),
                        ink,
                    );
                }
            }
        }
    }

    fn draw_name(&self, paint: &mut Painter, room: &RoomView, below: Vec2, is_goal: bool) {
        let style = bold(13.0, if room.open { palette::accent() } else { palette::muted() }).centred().shadowed();
        let name = room.encounter.as_ref().filter(|_| is_goal).unwrap_or(&room.name);
        let width = (self.pitch * 0.8).max(92.0);
        let height = paint.text_height(name, width, style).min(34.0);
        paint.text(name, rect(below.x - width / 2.0, below.y + 5.0, width, height), style);
    }
}

/// `is_live` lets the open rooms be picked.
pub fn draw(ui: &mut Ui, run: &RunView, panel: Rect, is_live: bool, hint: Option<&Hint>) {
    let chart = Chart::new(ui, run, panel);
    let ahead = reachable(run);
    chart.draw_trails(&mut ui.paint, run, &ahead);
    // A boss that the map names is the goal, even if a room for its spoils comes after it.
    let has_boss = |rooms: &Vec<RoomView>| matches!(&rooms[..], [only] if only.encounter.is_some());
    let last = run.floors.len().saturating_sub(1);
    let goal = run.floors.iter().rposition(has_boss).filter(|&floor| floor + 2 >= last).unwrap_or(last);
    for floor in chart.floors.clone() {
        let number = run.floor - run.floors_entered + floor + 1;
        let ink = if floor == run.floors_entered { palette::accent() } else { palette::muted().shade(-0.3) };
        ui.paint.label(
            &number.to_string(),
            vec2(chart.position(floor, 0.0).x, panel.y + 18.0),
            bold(12.0, ink).centred(),
        );
        let is_goal = floor == goal && run.floors[floor].len() == 1;
        for (index, room) in run.floors[floor].iter().enumerate() {
            let centre = chart.position(floor, room.column);
            let radius = chart.radius * if is_goal { 1.35 } else { 1.0 };
            let place = Rect::around(centre, Vec2::splat(radius * 2.3));
            let is_open = room.open && is_live;
            let hovered = ui.spot(place, if is_open { Spot::Pick(Some(index)) } else { Spot::Info });
            if room.open {
                let pulse = 0.6 + 0.2 * (ui.sway() * 3.5).sin();
                ui.paint.glow(centre, Vec2::splat(radius * 2.4), palette::accent().alpha(pulse));
                ui.paint.ring(centre, Vec2::splat(radius * 1.22 + 2.0), 1.5, palette::accent());
            }
            draw_room(
                &mut ui.paint,
                room,
                centre,
                radius * if hovered && is_open { 1.12 } else { 1.0 },
                ahead[floor][index],
            );
            if chart.is_named || is_goal {
                chart.draw_name(
                    &mut ui.paint,
                    room,
                    centre + vec2(0.0, radius * if room.open { 1.25 } else { 1.0 }),
                    is_goal,
                );
            }
            let score = hint.filter(|_| is_open).and_then(|hint| draw_room_score(ui, place, hint, index));
            if hovered {
                let about = Tip::new(room.title(), format!("{} Floor {number}.", room.text).trim());
                ui.tip(place, [about].into_iter().chain(score).collect());
            }
        }
    }
    if !chart.is_named {
        draw_key(ui, run, panel);
    }
}

/// For each room, whether the party can still come to it.
fn reachable(run: &RunView) -> Vec<Vec<bool>> {
    let mut floors: Vec<Vec<bool>> = Vec::new();
    let mut entrances = Vec::new();
    for (floor, rooms) in run.floors.iter().enumerate() {
        if floor == run.floors_entered && rooms.iter().all(|room| !room.open) {
            entrances = run.room().map_or_else(|| (0..rooms.len()).collect(), |here| here.exits.clone());
        }
        let ahead: Vec<_> = rooms.iter().enumerate().map(|(at, room)| room.open || entrances.contains(&at)).collect();
        entrances = rooms.iter().zip(&ahead).filter(|pair| *pair.1).flat_map(|(room, _)| room.exits.clone()).collect();
        floors.push(ahead);
    }
    floors
}

/// The kinds of room, for a map too dense to name each one.
fn draw_key(ui: &mut Ui, run: &RunView, area: Rect) {
    const MOST_KINDS: usize = 9;
    let mut kinds: Vec<&RoomView> = Vec::new();
    for room in run.floors.iter().flatten() {
        if kinds.len() < MOST_KINDS && kinds.iter().all(|kind| kind.name != room.name) {
            kinds.push(room);
        }
    }
    let pitch = ((area.w - 30.0) / kinds.len() as f32).min(124.0);
    for (index, &kind) in kinds.iter().enumerate() {
        let at = area.at(0.5, 1.0) + vec2((index as f32 - kinds.len() as f32 / 2.0) * pitch + 20.0, -24.0);
        let place = rect(at.x - 14.0, at.y - 14.0, pitch - 4.0, 28.0);
        draw_room(&mut ui.paint, &RoomView { visited: false, open: false, ..kind.clone() }, at, 12.0, true);
        ui.paint.label_in(&kind.name, rect(at.x + 20.0, at.y - 9.0, pitch - 38.0, 18.0), bold(13.0, palette::muted()));
        if !kind.text.is_empty() && ui.spot(place, Spot::Info) {
            ui.tip_above(place.at(0.0, 0.0), vec![Tip::new(&kind.name, &kind.text)]);
        }
    }
}

pub fn draw_room(paint: &mut Painter, room: &RoomView, centre: Vec2, radius: f32, ahead: bool) {
    let fade = if ahead || room.visited { 0.0 } else { 0.85 };
    let tint = palette::harm().unless(room.look.color).mix(palette::panel(), fade);
    paint.disc(centre, radius, Fill(tint.shade(-0.5), tint.shade(-0.82)));
    paint.ring(centre, Vec2::splat(radius), 2.0, if room.open || room.visited { palette::accent() } else { tint });
    paint.icon(room.look.icon.unwrap_or(Icon::Swords.into()), centre, radius * 1.1, tint.shade(0.45 - 0.4 * fade));
    if room.visited {
        let corner = centre + radius * 0.7;
        paint.disc(corner, radius * 0.36, palette::accent());
        paint.icon(Icon::Check, corner, radius * 0.52, palette::background());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_rooms_beyond_an_open_one_are_reachable() {
        let room = |open, exits: &[usize]| RoomView {
            id: String::new(),
            name: String::new(),
            text: String::new(),
            encounter: None,
            look: Default::default(),
            column: 0.0,
            exits: exits.to_vec(),
            visited: false,
            open,
        };
        let floors = vec![vec![room(false, &[0]), room(true, &[1])], vec![room(false, &[]), room(false, &[])]];
        let run = RunView { floors, ..RunView::default() };
        assert_eq!(reachable(&run), [[false, true], [false, true]]);
    }
}
