//! The rooms of a run, from left to right, and the ways between them.

use crate::client::anim::{ease_in_out, phase};
use crate::client::paint::{Color, Fill, Painter, Rect, Vec2, rect, vec2};
use crate::client::theme::{self, bold};
use crate::client::ui::{Spot, Tip, Ui};
use crate::play::view::{RoomView, RunView};
use lucide_icons::Icon;

fn position(area: Rect, floors: usize, floor: usize, column: f32) -> Vec2 {
    area.pad(12.0, 0.0).at((floor as f32 + 0.5) / floors as f32, 0.12 + 0.72 * column.clamp(0.0, 1.0))
}

pub fn draw(ui: &mut Ui, run: &RunView) {
    ui.heading(92.0, &run.name, "Choose where to go next.");
    let area = rect(50.0, 170.0, ui.screen.w - 100.0, ui.screen.h - 272.0);
    ui.paint.faded(0.9, |paint| paint.panel(area, theme::EDGE));
    let floors = run.floors.len().max(1);
    let ahead = reachable(run);
    let widest = run.floors.iter().map(Vec::len).max().unwrap_or(1);
    let pitch = area.w / floors as f32;
    let radius = (pitch * 0.27).min(area.h * 0.28 / widest.max(1) as f32).min(30.0);
    let named = pitch >= 110.0 && widest <= 3;

    for (floor, pair) in run.floors.windows(2).enumerate() {
        for (index, room) in pair[0].iter().enumerate() {
            for next in room.exits.iter().filter_map(|&exit| pair[1].get(exit)) {
                let from = position(area, floors, floor, room.column);
                let to = position(area, floors, floor + 1, next.column);
                let ink = match (room.visited && (next.visited || next.open), ahead[floor][index]) {
                    (true, _) => theme::GOLD,
                    (_, true) => theme::MUTED.shade(-0.15),
                    _ => theme::EDGE.shade(-0.2),
                };
                draw_trail(&mut ui.paint, from, to, radius, named, ink);
            }
        }
    }
    for (floor, rooms) in run.floors.iter().enumerate() {
        for (index, room) in rooms.iter().enumerate() {
            let centre = position(area, floors, floor, room.column);
            let place = Rect::around(centre, Vec2::splat(radius * 2.3));
            let hovered = ui.spot(place, if room.open { Spot::Pick(Some(index)) } else { Spot::Info });
            if room.open {
                let pulse = 0.6 + 0.2 * (ui.time * 3.5).sin();
                ui.paint.glow(centre, Vec2::splat(radius * 2.4), theme::GOLD.alpha(pulse));
            }
            let last = !named && floor + 1 == floors && rooms.len() == 1;
            let size = radius * if last { 1.5 } else { 1.0 } * if hovered && room.open { 1.12 } else { 1.0 };
            draw_room(&mut ui.paint, room, centre, size, ahead[floor][index]);
            if named {
                let ink = if room.open { theme::GOLD } else { theme::MUTED };
                let caption = Rect::around(centre + vec2(0.0, radius + 20.0), vec2(pitch * 0.66, 32.0));
                ui.paint.text(&room.name, caption, bold(13.0, ink).centred().shadowed());
            } else if hovered {
                ui.tip(place, vec![Tip::new(&room.name, format!("Floor {}", floor + 1))]);
            }
        }
    }
    if !named {
        draw_key(&mut ui.paint, run, area);
    }
    super::draw_party(ui, run);
}

/// For each room, whether the party can still come to it.
fn reachable(run: &RunView) -> Vec<Vec<bool>> {
    let mut floors: Vec<Vec<bool>> = Vec::new();
    let mut entrances = Vec::new();
    for rooms in &run.floors {
        let ahead: Vec<_> = rooms.iter().enumerate().map(|(at, room)| room.open || entrances.contains(&at)).collect();
        entrances = rooms.iter().zip(&ahead).filter(|pair| *pair.1).flat_map(|(room, _)| room.exits.clone()).collect();
        floors.push(ahead);
    }
    floors
}

/// The numbers of the floors and the kinds of room, for a map too dense to name each room.
fn draw_key(paint: &mut Painter, run: &RunView, area: Rect) {
    const MOST_KINDS: usize = 8;
    let floors = run.floors.len();
    for floor in (0..floors).step_by(floors.div_ceil(32).max(1)) {
        let ink = if floor == run.floors_entered { theme::GOLD } else { theme::MUTED.shade(-0.3) };
        let at = vec2(position(area, floors, floor, 0.0).x, area.y + 24.0);
        paint.label(&(floor + 1).to_string(), at, bold(12.0, ink).centred());
    }
    let mut kinds: Vec<&RoomView> = Vec::new();
    for room in run.floors.iter().flatten() {
        if kinds.len() < MOST_KINDS && kinds.iter().all(|kind| kind.name != room.name) {
            kinds.push(room);
        }
    }
    for (index, &kind) in kinds.iter().enumerate() {
        let at = area.at(0.5, 1.0) + vec2((index as f32 - kinds.len() as f32 / 2.0) * 124.0 + 30.0, -28.0);
        draw_room(paint, &RoomView { visited: false, open: false, ..kind.clone() }, at, 12.0, true);
        paint.label_in(&kind.name, rect(at.x + 20.0, at.y - 9.0, 86.0, 18.0), bold(13.0, theme::MUTED));
    }
}

/// A `winding` trail is level at both ends, so that it leaves the names under the rooms alone.
fn draw_trail(paint: &mut Painter, from: Vec2, to: Vec2, radius: f32, winding: bool, ink: Color) {
    let steps = (from.distance(to) / if winding { 10.0 } else { 6.0 }) as usize + 1;
    for t in (0..steps).map(|step| step as f32 / steps as f32) {
        let bend = if winding { ease_in_out(phase(t, 0.25, 0.5)) } else { t };
        let at = vec2(from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * bend);
        if at.distance(from).min(at.distance(to)) > radius + 3.0 {
            paint.disc(at, 1.6, ink);
        }
    }
}

fn draw_room(paint: &mut Painter, room: &RoomView, centre: Vec2, radius: f32, ahead: bool) {
    let fade = if ahead || room.visited { 0.0 } else { 0.85 };
    let tint = theme::HARM.unless(room.look.color).mix(theme::PANEL, fade);
    paint.disc(centre, radius, Fill(tint.shade(-0.5), tint.shade(-0.82)));
    paint.ring(centre, Vec2::splat(radius), 2.0, if room.open || room.visited { theme::GOLD } else { tint });
    paint.icon(room.look.icon.unwrap_or(Icon::Swords.into()), centre, radius * 1.1, tint.shade(0.45 - 0.4 * fade));
    if room.visited {
        let corner = centre + radius * 0.7;
        paint.disc(corner, radius * 0.36, theme::GOLD);
        paint.icon(Icon::Check, corner, radius * 0.52, theme::NIGHT);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_rooms_beyond_an_open_one_are_reachable() {
        let room = |open, exits: &[usize]| RoomView {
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
