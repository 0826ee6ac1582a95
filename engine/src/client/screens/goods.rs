//! Cards, relics and potions on offer, each with its price and its taker below.

use super::{Shown, draw_prices, prices_width};
use crate::client::hint::panel;
use crate::client::layout;
use crate::client::ui::{Spot, Tip, Ui};
use crate::draw::art::card::CARD;
use crate::draw::art::{badge, figure};
use crate::draw::paint::{Rect, Vec2, body, bold, rect, title, vec2};
use crate::draw::palette;
use crate::play::view::{OfferOptionView, UnitView};

const CAPTION: f32 = 24.0;

/// `indices` are places among the offer's options. Something beside them may need `least_pages` to be turned.
pub fn draw(ui: &mut Ui, shown: Shown, indices: &[usize], area: Rect, least_pages: usize) {
    let Shown { offer, run, hinting, hint } = shown;
    let taker = |option: &OfferOptionView| run.party.get(option.hero.filter(|_| run.party.len() > 1)?);
    let has_caption = offer.options.iter().any(|option| !option.cost.is_empty() || taker(option).is_some());
    let caption = if has_caption { CAPTION } else { 0.0 };
    let scores = if hinting && offer.options.len() <= 5 { panel::SCORE_HEIGHT } else { 0.0 };
    let sizes = if offer.is_deck_picker || offer.options.iter().any(|option| !option.cost.is_empty()) {
        &layout::CARD_SCALES[..]
    } else {
        &layout::CARD_SCALES[..3]
    };
    for (slot, place) in ui.shelf_of(area, indices.len(), caption + scores, sizes, least_pages) {
        let index = indices[slot];
        let option = &offer.options[index];
        draw_face(ui, option, place, Spot::Pick(Some(index)));
        let below = place.row(place.h + 5.0, CAPTION);
        if option.cost.is_empty() {
            draw_taker(ui, taker(option), below);
        } else {
            let indent = if taker(option).is_some() { 32.0 } else { 0.0 };
            let left = below.centre() - vec2((prices_width(&mut ui.paint, &option.cost) + indent) / 2.0, 0.0);
            draw_prices(&mut ui.paint, run, &option.cost, left + vec2(indent, 0.0));
            if let Some(hero) = taker(option) {
                let frame = Rect::around(left + vec2(12.0, 0.0), Vec2::splat(24.0));
                figure::portrait(&mut ui.paint, hero, frame.centre(), 12.0);
                if ui.spot(frame, Spot::Info) {
                    ui.tip(frame, vec![Tip::new(&hero.name, "It is for this hero.")]);
                }
            }
        }
        if let Some(hint) = hint {
            panel::draw_score(ui, place.row(place.h + if scores > 0.0 { caption } else { 0.0 }, scores), hint, index);
        }
    }
}

fn draw_taker(ui: &mut Ui, hero: Option<&UnitView>, area: Rect) {
    let Some(hero) = hero else { return };
    let style = bold(13.0, palette::text()).shadowed();
    let width = ui.paint.text_width(&hero.name, style).min(area.w - 34.0);
    let left = area.centre() - vec2((width + 30.0) / 2.0, 0.0);
    figure::portrait(&mut ui.paint, hero, left + vec2(12.0, 0.0), 12.0);
    ui.paint.label_in(&hero.name, rect(left.x + 30.0, left.y - 9.0, width, 18.0), style);
}

fn draw_face(ui: &mut Ui, option: &OfferOptionView, place: Rect, spot: Spot) {
    match &option.card {
        Some(card) => ui.card(place, card, spot),
        None => draw_token(ui, option, place, spot),
    }
    let is_hovered = ui.pointed_at() == Some(spot);
    if let Some((before, card)) = option.before_upgrade.as_ref().zip(option.card.as_ref()).filter(|_| is_hovered) {
        let now = Tip::new(format!("Now: {} ({})", before.name, before.cost_words()), before.full_text());
        ui.tip_over(place, std::iter::once(now.colored(palette::light())).chain(Tip::of_card(card)).collect());
    }
    if let Some(reason) = &option.refusal {
        ui.paint.rounded(place, 10.0, palette::background().alpha(0.4));
        let style = bold(11.5, palette::harm()).centred();
        let height = ui.paint.text_height(reason, place.w - 20.0, style).min(place.h * 0.32) + 10.0;
        let band = Rect::around(place.at(0.5, 0.3), vec2(place.w - 10.0, height));
        ui.paint.panel(band, palette::harm().shade(-0.3));
        ui.paint.text(reason, band.inset(4.5), style);
    }
}

/// A relic or a potion, in the shape of a card.
fn draw_token(ui: &mut Ui, option: &OfferOptionView, area: Rect, spot: Spot) {
    let shown = &option.badge;
    let tint = badge::color(shown);
    if ui.spot(area, spot) {
        ui.paint.halo(area, 9.0, 18.0, palette::accent().alpha(0.6));
        ui.tip(area, vec![Tip::of(shown).only_inspected(area.w >= CARD.x)]);
    }
    ui.paint.panel(area, tint.shade(-0.2));
    ui.paint.within(area, CARD, |paint| {
        let medal = Rect::around(vec2(70.0, 48.0), Vec2::splat(60.0));
        paint.glow(medal.centre(), medal.size() * 1.1, tint.alpha(0.5));
        if option.is_potion {
            badge::flask(paint, shown, medal)
        } else {
            badge::draw(paint, shown, medal)
        }
        paint.text(&shown.name, rect(8.0, 84.0, 124.0, 34.0), title(14.0, palette::accent()).centred());
        paint.text(&shown.text, rect(9.0, 118.0, 122.0, 70.0), body(12.5, palette::text()).centred());
    });
}
