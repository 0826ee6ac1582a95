//! Options as a list: what the party may do, what it gets, and what that costs.

use super::{Shown, draw_prices, prices_width};
use crate::client::hint::panel;
use crate::client::ui::{Spot, Tip, Ui};
use crate::draw::art::card::CARD;
use crate::draw::art::{badge, card, figure};
use crate::draw::paint::{Fill, Rect, Vec2, body, bold, rect, title, vec2};
use crate::draw::palette;
use crate::play::view::OfferOptionView;

pub const LEAST_PITCH: f32 = 48.0;
pub const USUAL_PITCH: f32 = 64.0;
const GAP: f32 = 6.0;

fn per_page(area: Rect) -> usize {
    (((area.h + 0.5) / LEAST_PITCH) as usize).max(1)
}

pub fn pages(area: Rect, count: usize) -> usize {
    count.div_ceil(per_page(area)).max(1)
}

/// `indices` are places among the offer's options.
pub fn draw(ui: &mut Ui, shown: Shown, indices: &[usize], area: Rect, page: usize) {
    let count = indices.len().min(per_page(area));
    let pitch = (area.h / count.max(1) as f32).min(if area.w < 400.0 { 84.0 } else { USUAL_PITCH });
    let top = (area.h - pitch * count as f32) / 2.0;
    let mut pointed = None;
    for (slot, &index) in indices.iter().skip(page * count).take(count).enumerate() {
        let place = area.row(top + pitch * slot as f32, pitch - GAP);
        if draw_row(ui, shown, index, place) {
            pointed = Some((index, place));
        }
        if let Some(hint) = shown.hint {
            panel::draw_score(ui, Rect::around(place.at(1.0, 0.0) - vec2(50.0, 0.0), Vec2::ZERO), hint, index);
        }
    }
    if let Some((index, place)) = pointed {
        explain(ui, &shown.offer.options[index], place);
    }
}

/// Shows what the option gives, on its left.
fn explain(ui: &mut Ui, option: &OfferOptionView, row: Rect) {
    let mut tips: Vec<Tip> = option.gifts.iter().map(Tip::of).collect();
    let mut anchor = row;
    if let Some(shown) = &option.card {
        let size = CARD * 1.25;
        anchor = rect(
            row.x - size.x - 16.0,
            (row.centre().y - size.y / 2.0).min(ui.screen.h - 100.0 - size.y),
            size.x,
            size.y,
        );
        card::face(&mut ui.paint, shown, anchor);
        tips.extend(Tip::of_card(shown));
    }
    ui.tip_before(0.0, anchor, tips);
}

/// The small pictures of what it gives, from the right. Returns where they begin.
fn draw_gifts(ui: &mut Ui, option: &OfferOptionView, place: Rect, mut right: f32) -> f32 {
    if let Some(shown) = &option.card {
        right -= 96.0;
        card::token(&mut ui.paint, shown, Rect::around(vec2(right + 44.0, place.centre().y), vec2(88.0, 32.0)));
    }
    // The first is the row's own emblem, unless the script gave it another.
    for gift in option.gifts.iter().filter(|gift| gift.look.icon != option.badge.look.icon) {
        right -= 36.0;
        badge::draw(&mut ui.paint, gift, Rect::around(vec2(right + 15.0, place.centre().y), Vec2::splat(30.0)));
    }
    right
}

/// Says whether the pointer is on it.
fn draw_row(ui: &mut Ui, shown: Shown, index: usize, place: Rect) -> bool {
    let option = &shown.offer.options[index];
    let is_open = option.refusal.is_none();
    let hovered = ui.spot(place, Spot::Pick(Some(index)));
    let tint = palette::edge().shade(if !is_open {
        -0.5
    } else if hovered {
        0.1
    } else {
        -0.15
    });
    ui.paint.rounded(place, 8.0, Fill(tint.shade(-0.1), tint.shade(-0.45)));
    ui.paint.outline(place, 8.0, 1.2, if hovered && is_open { palette::accent() } else { tint.shade(0.25) });

    let ink = if is_open { palette::accent().shade(0.3) } else { palette::muted() };
    let emblem = vec2(place.x + 26.0, place.centre().y);
    match option.badge.look.icon {
        Some(icon) => {
            ui.paint.icon(icon, emblem, 24.0, if is_open { badge::color(&option.badge).shade(0.3) } else { ink })
        }
        None => ui.paint.label(&(index + 1).to_string(), emblem, title(17.0, palette::muted()).centred()),
    }
    let mut right = place.right() - 8.0 - prices_width(&mut ui.paint, &option.cost);
    draw_prices(&mut ui.paint, shown.run, &option.cost, vec2(right, place.centre().y));
    right = draw_gifts(ui, option, place, right - 4.0);
    if let Some(hero) = option.hero.filter(|_| shown.run.party.len() > 1).and_then(|hero| shown.run.party.get(hero)) {
        right -= 36.0;
        figure::portrait(&mut ui.paint, hero, vec2(right + 15.0, place.centre().y), 14.0);
    }

    let column = rect(place.x + 50.0, place.y, right - place.x - 54.0, place.h);
    let style = body(13.0, if is_open { palette::text() } else { palette::muted() });
    let text = &option.badge.text;
    let reason = option.refusal.as_ref().map(|reason| format!("{}{reason}", if text.is_empty() { "" } else { "  " }));
    let runs = [style.run(text), body(13.0, palette::harm()).run(reason.as_deref().unwrap_or_default())];
    let height = ui.paint.paragraph_height(&runs, column.w, style.size).min(place.h - 25.0);
    let top = (place.h - 20.0 - height) / 2.0;
    ui.paint.label_in(&option.badge.name, column.row(top, 20.0), bold(15.0, ink));
    ui.paint.paragraph(&runs, column.row(top + 20.0, height), style);
    hovered
}
