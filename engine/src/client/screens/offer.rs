//! A reward or another choice between fights.

use crate::client::art::{badge, figure};
use crate::client::hint::{Hint, panel};
use crate::client::paint::{Rect, Vec2, rect, vec2};
use crate::client::theme::{self, body, bold, title};
use crate::client::ui::{Spot, Ui};
use crate::play::view::{Badge, OfferView, RunView};

pub fn draw(ui: &mut Ui, offer: &OfferView, run: Option<&RunView>, hinting: bool, hint: Option<&Hint>) {
    ui.heading(92.0, &offer.title, &offer.text);
    let area = rect(20.0, 160.0, ui.screen.w - 40.0, ui.screen.h - 290.0);
    if let Some(run) = run.filter(|_| offer.options.len() <= 3) {
        draw_scene(ui, run);
    }
    // A lone hero needs no name under each option, which leaves room for a second row.
    let caption = if run.is_some_and(|run| run.party.len() > 1) { 40.0 } else { 0.0 };
    let scores = if hinting && offer.options.len() <= 5 { panel::SCORE_HEIGHT } else { 0.0 };
    for (index, place) in ui.shelf(area, offer.options.len(), caption + scores) {
        let option = &offer.options[index];
        let spot = Spot::Pick(Some(index));
        match &option.card {
            Some(card) => ui.card(place, card, spot),
            None => draw_token(ui, &option.badge, place, spot),
        }
        if let Some(reason) = &option.refusal {
            ui.paint.rounded(place, 10.0, theme::NIGHT.alpha(0.5));
            let band = Rect::around(place.at(0.5, 0.25), vec2(place.w - 16.0, 46.0));
            ui.paint.panel(band, theme::HARM);
            ui.paint.text(reason, band.inset(4.0), bold(13.0, theme::HARM).centred());
        }
        if let Some(hint) = hint {
            let below = if scores > 0.0 { caption } else { 0.0 };
            panel::draw_score(ui, place.row(place.h + below, scores), hint, index);
        }
        if let Some(hero) =
            option.hero.zip(run.filter(|run| run.party.len() > 1)).and_then(|(at, run)| run.party.get(at))
        {
            let style = bold(13.5, theme::TEXT).shadowed();
            let width = ui.paint.text_width(&hero.name, style).min(place.w - 38.0);
            let left = place.at(0.5, 1.0) + vec2(-(width + 34.0) / 2.0, 26.0);
            figure::portrait(&mut ui.paint, hero, left + vec2(14.0, 0.0), 14.0);
            ui.paint.label_in(&hero.name, rect(left.x + 34.0, left.y - 9.0, width, 18.0), style);
        }
    }
    if offer.skippable {
        ui.button(Rect::around(area.at(0.5, 1.0) + vec2(0.0, 20.0), vec2(160.0, 38.0)), "Skip", Spot::Pick(None));
    }
    if let Some(run) = run {
        super::draw_party(ui, run);
    }
}

/// The party on one side of the options, and the emblem of its room on the other.
fn draw_scene(ui: &mut Ui, run: &RunView) {
    let ground = ui.screen.at(0.5, 0.81);
    let size = if run.party.len() == 1 { 200.0 } else { 110.0 };
    for (place, hero) in run.party.iter().filter(|hero| hero.hp > 0).take(3).enumerate() {
        let feet = ground - vec2(340.0 + size * (0.55 + 0.7 * place as f32), 0.0);
        ui.paint.glow(feet, vec2(0.7, 0.18) * size, theme::MOON.alpha(0.3));
        figure::draw(&mut ui.paint, hero, Rect::around(feet - vec2(0.0, size * 0.43), Vec2::splat(size)), 0.0);
    }
    let Some(look) = run.floors.iter().flatten().rfind(|room| room.visited).map(|room| &room.look) else { return };
    let Some(icon) = look.icon else { return };
    let feet = ground + vec2(460.0, 0.0);
    let tint = theme::GOLD.unless(look.color);
    ui.paint.glow(feet, vec2(140.0, 34.0), tint.alpha(0.4));
    ui.paint.glow(feet - vec2(0.0, 54.0), Vec2::splat(130.0), tint.alpha(0.45));
    ui.paint.icon(icon, feet - vec2(0.0, 54.0), 110.0, tint.shade(0.3));
}

/// An option that is not a card, in the shape of one.
fn draw_token(ui: &mut Ui, shown: &Badge, area: Rect, spot: Spot) {
    let hovered = ui.spot(area, spot);
    let tint = badge::color(shown);
    if hovered {
        ui.paint.halo(area, 9.0, 18.0, theme::GOLD.alpha(0.6));
    }
    ui.paint.panel(area, tint.shade(-0.2));
    let medal = Rect::around(area.at(0.5, 0.25), Vec2::splat(area.w * 0.42));
    ui.paint.glow(medal.centre(), medal.size() * 1.1, tint.alpha(0.5));
    badge::draw(&mut ui.paint, shown, medal);
    let column = area.pad(12.0, 0.0);
    ui.paint.text(&shown.name, column.row(area.h * 0.43, area.h * 0.17), title(17.0, theme::GOLD).centred());
    ui.paint.text(&shown.text, column.row(area.h * 0.6, area.h * 0.36), body(15.0, theme::TEXT).centred());
}
