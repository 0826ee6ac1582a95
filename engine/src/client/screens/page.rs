//! A page of a story: a picture, its words, and what the party may do.

use super::{Shown, rows};
use crate::client::ui::{Spot, Ui};
use crate::draw::art::{backdrop, figure};
use crate::draw::paint::{Color, Fill, Painter, Rect, Vec2, body, rect, title, vec2};
use crate::draw::palette;
use lucide_icons::Icon;

const MARGIN: f32 = 24.0;
const HEADING: f32 = 52.0;
const SKIP: f32 = 44.0;
const LEAST_HEIGHT: f32 = 400.0;

pub fn draw(ui: &mut Ui, shown: Shown, room: Rect) {
    let offer = shown.offer;
    let width = (room.w - 40.0).min(1160.0);
    let picture_width = if offer.text.chars().count() > 700 { 0.267 } else { 0.328 } * width;
    let column_width = width - picture_width - 3.0 * MARGIN;
    let style = body(16.5, palette::text());
    let words = if offer.text.is_empty() { 0.0 } else { ui.paint.text_height(&offer.text, column_width, style) + 16.0 };
    let count = offer.options.len() as f32;
    let fixed = 2.0 * MARGIN + HEADING + if offer.skippable { SKIP } else { 0.0 };
    let height = (fixed + words + count * rows::USUAL_PITCH).max(LEAST_HEIGHT).min(room.h - 12.0);
    let area = Rect::around(room.centre() + vec2(0.0, 4.0), vec2(width, height));
    let tint = palette::accent().unless(offer.look.color.or(shown.run.room().and_then(|room| room.look.color)));
    ui.paint.panel(area, tint.shade(-0.45));
    draw_picture(&mut ui.paint, shown, rect(area.x + MARGIN, area.y + MARGIN, picture_width, area.h - 2.0 * MARGIN));

    let column = rect(area.right() - MARGIN - column_width, area.y + MARGIN, column_width, area.h - 2.0 * MARGIN);
    ui.paint.label_in(&offer.title, column.row(0.0, 34.0), title(27.0, palette::accent()).shadowed());
    ui.paint.block(column.row(39.0, 1.0), palette::accent().alpha(0.4));
    // The words come first, down to room for four options.
    let free = area.h - fixed;
    let words = words.min(free - count.min(4.0) * rows::LEAST_PITCH);
    ui.paint.text(&offer.text, column.row(HEADING, (words - 12.0).max(0.0)), style);
    let list_height = (free - words).min(count * rows::USUAL_PITCH);
    let list = column.row(HEADING + free - list_height + 6.0, list_height);
    let page = ui.pager(list.pad(-26.0, 0.0), rows::pages(list, offer.options.len()));
    rows::draw(ui, shown, &Vec::from_iter(0..offer.options.len()), list, page);
    if offer.skippable {
        ui.button(rect(column.right() - 160.0, column.bottom() - 36.0, 160.0, 36.0), "Leave", Spot::Pick(None));
    }
}

/// Its art, or else its emblem in the sky over the party.
fn draw_picture(paint: &mut Painter, Shown { offer, run, .. }: Shown, area: Rect) {
    let of_room = run.room().map(|room| &room.look);
    let tint = palette::accent().unless(offer.look.color.or(of_room.and_then(|look| look.color)));
    if let Some(png) = &offer.look.art {
        paint.picture(png, area);
        return paint.outline(area, 2.0, 2.0, tint.shade(-0.6));
    }
    let ground = area.row(area.h - 40.0, 40.0);
    backdrop::draw_small(paint, area.row(0.0, area.h - ground.h), tint, 11);
    paint.block(ground, Fill(Color::BLACK.mix(tint, 0.13), Color::BLACK));
    let icon = offer.look.icon.or(of_room.and_then(|look| look.icon)).unwrap_or(Icon::Sparkles.into());
    let centre = area.at(0.5, 0.36);
    paint.icon(icon, centre + vec2(0.0, 4.0), 140.0, palette::background().alpha(0.6));
    paint.icon(icon, centre, 140.0, tint.shade(0.7));
    let standing: Vec<_> = run.party.iter().filter(|hero| hero.hp > 0).take(3).collect();
    for (place, hero) in standing.iter().enumerate() {
        let offset = (place as f32 - (standing.len() - 1) as f32 / 2.0) * 84.0;
        figure::draw(paint, hero, Rect::around(ground.centre() + vec2(offset, -42.0), Vec2::splat(96.0)), 0.0);
    }
    paint.outline(area, 2.0, 2.0, tint.shade(-0.6));
}
