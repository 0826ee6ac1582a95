//! The rooms of a run, from left to right, and the ways between them.

use crate::client::anim::{ease_in_out, phase};
use crate::client::paint::{Fill, Painter, Rect, Vec2, rect, vec2};
use crate::client::theme::{self, bold};
use crate::client::ui::{Spot, Tip, Ui};
use crate::play::view::{RoomView, RunView};
use lucide_icons::Icon;

fn position(area: Rect, floors: usize, floor: usize, column: f32) -> Vec2 {
    area.at((floor as f32 + 0.5) / floors as f32, 0.12 + 0.72 * column.clamp(0.0, 1.0))
}

pub fn draw(ui: &mut Ui, run: &RunView) {
    ui.heading(92.0, &run.name, "Choose where to go next.");
    let area = rect(50.0, 170.0, ui.screen.w - 100.0, ui.screen.h - 272.0);
    ui.paint.faded(0.9, |paint| paint.panel(area, theme::EDGE));
    let floors = run.floors.len().max(1);
    let widest = run.floors.iter().map(Vec::len).max().unwrap_or(1);
    let pitch = area.w / floors as f32;
    let radius = (pitch * 0.27).min(area.h * 0.26 / widest.max(1) as f32).min(30.0);
    let named = pitch >= 110.0 && widest <= 3;

    for (floor, pair) in run.floors.windows(2).enumerate() {
        for room in &pair[0] {
            for next in room.exits.iter().filter_map(|&exit| pair[1].get(exit)) {
                let (from, to) =
                    (position(area, floors, floor, room.column), position(area, floors, floor + 1, next.column));
                draw_trail(&mut ui.paint, from, to, radius, room.visited && (next.visited || next.open));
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
            draw_room(&mut ui.paint, room, centre, radius * if hovered && room.open { 1.12 } else { 1.0 });
            if named {
                let ink = if room.open { theme::GOLD } else { theme::MUTED };
                let caption = Rect::around(centre + vec2(0.0, radius + 20.0), vec2(pitch * 0.66, 32.0));
                ui.paint.text(&room.name, caption, bold(13.0, ink).centred().shadowed());
            } else if hovered {
                ui.tip(place, vec![Tip::new(&room.name, format!("Floor {}", floor + 1))]);
            }
        }
    }
    super::draw_party(ui, run);
}

fn draw_trail(paint: &mut Painter, from: Vec2, to: Vec2, radius: f32, travelled: bool) {
    let steps = (from.distance(to) / 10.0) as usize + 1;
    for t in (0..steps).map(|step| step as f32 / steps as f32) {
        // Level at both ends, so that a trail leaves the names under the rooms alone.
        let bend = ease_in_out(phase(t, 0.25, 0.5));
        let at = vec2(from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * bend);
        if at.distance(from).min(at.distance(to)) > radius + 5.0 {
            paint.disc(at, 1.8, if travelled { theme::GOLD } else { theme::EDGE.shade(0.15) });
        }
    }
}

fn draw_room(paint: &mut Painter, room: &RoomView, centre: Vec2, radius: f32) {
    let tint = theme::HARM.unless(room.look.color).mix(theme::EDGE, if room.open { 0.0 } else { 0.5 });
    paint.disc(centre, radius, Fill(tint.shade(-0.5), tint.shade(-0.82)));
    paint.ring(centre, Vec2::splat(radius), 2.0, if room.open || room.visited { theme::GOLD } else { tint });
    paint.icon(room.look.icon.unwrap_or(Icon::Swords.into()), centre, radius * 1.1, tint.shade(0.45));
    if room.visited {
        let corner = centre + radius * 0.7;
        paint.disc(corner, radius * 0.36, theme::GOLD);
        paint.icon(Icon::Check, corner, radius * 0.52, theme::NIGHT);
    }
}
