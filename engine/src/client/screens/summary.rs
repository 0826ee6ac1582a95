//! The end of a run: how it ended, what each hero had, and the way that they came.

use super::chart::draw_room;
use super::ending::{self, Ending};
use crate::client::anim::{ease_out, phase};
use crate::client::layout;
use crate::client::ui::{Spot, Tip, Ui};
use crate::draw::art::card::CARD;
use crate::draw::art::{card, figure};
use crate::draw::paint::{Rect, Vec2, body, bold, rect, title, vec2};
use crate::draw::palette;
use crate::play::view::{CardView, RoomView, RunView, UnitView};

const MOST_HEROES: usize = 4;
const LINE: f32 = 21.0;

/// `age` is the seconds since it appeared.
pub fn draw(ui: &mut Ui, ending: &Ending, run: &RunView, age: f32) {
    let arrived = ease_out(phase(age, 0.0, 0.5));
    ui.cover(0.6 * arrived, Spot::Cover);
    let (word, icon, color) = ending.emblem();
    let area = Rect::around(
        ui.screen.centre() + vec2(0.0, 22.0 + 24.0 * (1.0 - arrived)),
        vec2((ui.screen.w - 30.0).min(1140.0), 636.0),
    );
    ui.paint.halo(area, 9.0, 60.0, color.alpha(0.2));
    ui.paint.panel(area, color.shade(-0.35));
    let style = title(44.0, color).centred().shadowed();
    let middle = vec2(area.centre().x, area.y + 44.0);
    let reach = ui.paint.text_width(word, style) / 2.0 + 44.0;
    ui.paint.label(word, middle, style);
    for side in [-reach, reach] {
        ui.paint.icon(icon, middle + vec2(side, 0.0), 34.0, color.shade(0.2));
    }
    ui.paint.flourish(middle + vec2(0.0, 38.0), 440.0, color);
    let inner = area.pad(32.0, 0.0);
    ui.paint.text(&ending.text, inner.row(92.0, 44.0), body(16.0, palette::text()).centred());

    let count = run.party.len().min(MOST_HEROES);
    let width = inner.w / count.max(1) as f32;
    let mut pointed = None;
    for (place, hero) in run.party.iter().take(count).enumerate() {
        let x = inner.centre().x + width * (place as f32 - count as f32 / 2.0);
        pointed = draw_hero(ui, hero, place, rect(x + 6.0, area.y + 144.0, width - 12.0, 318.0)).or(pointed);
    }
    draw_route(ui, run, inner.row(474.0, 84.0));
    ending::draw_buttons(ui, ending, area.at(0.5, 1.0) - vec2(0.0, 42.0));
    if let Some((shown, line)) = pointed {
        let size = CARD * 1.2;
        let x = if line.right() + size.x < ui.screen.w { line.right() } else { line.x - size.x };
        card::face(&mut ui.paint, shown, rect(x, line.y - size.y / 2.0, size.x, size.y));
    }
}

/// Returns the card that the pointer is on, with the place of its name.
fn draw_hero<'a>(ui: &mut Ui, hero: &'a UnitView, place: usize, area: Rect) -> Option<(&'a CardView, Rect)> {
    ui.paint.rounded(area, 8.0, palette::background().alpha(0.45));
    let head = area.row(0.0, 62.0);
    let is_hovered = ui.spot(head, Spot::Deck(place));
    figure::portrait(&mut ui.paint, hero, vec2(area.x + 36.0, area.y + 34.0), 24.0);
    let beside = rect(area.x + 70.0, area.y, area.w - 80.0, head.h);
    ui.paint.label_in(
        &hero.name,
        beside.row(12.0, 22.0),
        title(17.0, if is_hovered { palette::accent() } else { palette::text() }),
    );
    let facts = format!("{} of {} HP   ·   {} cards", hero.hp, hero.max_hp, hero.draw.len());
    ui.paint.label_in(&facts, beside.row(36.0, 18.0), body(13.0, palette::muted()));
    let inner = area.pad(14.0, 0.0);
    let relics = if hero.relics.is_empty() { 0.0 } else { 42.0 };
    ui.badges(inner.row(68.0, 36.0), 30.0, &hero.relics);

    let list = inner.row(68.0 + relics, area.h - 76.0 - relics);
    let deck = hero.counted_deck();
    if draw_faces(ui, &deck, list) {
        return None;
    }
    let lines = (list.h / LINE) as usize;
    let columns = ((list.w / 150.0) as usize).max(1);
    let per_column = deck.len().div_ceil(columns).clamp(1, lines);
    let mut pointed = None;
    for (slot, &(count, shown)) in deck.iter().enumerate().take(lines * columns) {
        let width = list.w / columns as f32;
        let line =
            rect(list.x + width * (slot / per_column) as f32, list.y + LINE * (slot % per_column) as f32, width, LINE);
        if slot + 1 == lines * columns && deck.len() > slot + 1 {
            ui.spot(line, Spot::Deck(place));
            ui.paint.label_in(&format!("and {} more", deck.len() - slot), line, bold(13.0, palette::accent()));
            break;
        }
        let name = if count > 1 { format!("{} × {count}", shown.name) } else { shown.name.clone() };
        ui.paint.icon(card::icon(shown), line.at(0.0, 0.5) + vec2(8.0, 0.0), 14.0, card::color(shown).shade(0.3));
        let ink = if shown.upgraded { palette::good() } else { palette::text() };
        ui.paint.label_in(&name, rect(line.x + 22.0, line.y, line.w - 26.0, LINE), body(13.5, ink));
        if ui.spot(line, Spot::Info) {
            pointed = Some((shown, line));
        }
    }
    pointed
}

/// Draws nothing, and says so, unless the whole deck fits.
fn draw_faces(ui: &mut Ui, deck: &[(usize, &CardView)], area: Rect) -> bool {
    let places = layout::shelf(area, deck.len(), 14.0, &layout::CARD_SCALES[2..]);
    if places.len() < deck.len() {
        return false;
    }
    for (&(count, shown), place) in deck.iter().zip(places) {
        card::face(&mut ui.paint, shown, place);
        if count > 1 {
            ui.paint.pill(&format!("× {count}"), place.at(0.5, 1.0), 12.0, palette::accent());
        }
    }
    true
}

/// A longer route shows its end.
fn draw_route(ui: &mut Ui, run: &RunView, area: Rect) {
    const MOST_ROOMS: usize = 90;
    ui.paint.label("THE ROUTE", area.at(0.5, 0.12), bold(11.0, palette::muted()).centred());
    let rooms: Vec<&RoomView> = run.route.iter().flatten().collect();
    let first = rooms.len().saturating_sub(MOST_ROOMS);
    let count = (rooms.len() - first) as f32;
    let pitch = (area.w / count.max(1.0)).min(58.0);
    let radius = (pitch * 0.42).min(19.0);
    let centre = |floor: usize| area.at(0.5, 0.6) + vec2(pitch * ((floor - first) as f32 + 0.5 - count / 2.0), 0.0);
    if let Some(last) = rooms.len().checked_sub(1) {
        ui.paint.line(&[centre(first), centre(last)], 1.5, palette::accent().shade(-0.5));
    }
    for (floor, &room) in rooms.iter().enumerate().skip(first) {
        draw_room(&mut ui.paint, &RoomView { visited: false, ..room.clone() }, centre(floor), radius, true);
        let place = Rect::around(centre(floor), Vec2::splat(radius * 2.2));
        if ui.spot(place, Spot::Info) {
            ui.tip_above(place.at(0.0, 0.0), vec![Tip::new(room.title(), format!("Floor {}", floor + 1))]);
        }
    }
}
