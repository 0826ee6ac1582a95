//! The party along the bottom of a run's screens, and above it what has just happened.

use crate::client::layout::TOP_BAR;
use crate::client::ui::{Spot, Tip, Ui};
use crate::draw::art::{badge, figure};
use crate::draw::paint::{Rect, Vec2, body, rect, title, vec2};
use crate::draw::palette;
use crate::play::view::{RunView, UnitView};

const RELIC: f32 = 36.0;
const FLASK: f32 = 42.0;
const HEIGHT: f32 = 90.0;

fn news_words(news: &[String]) -> String {
    news.join("   ·   ")
}

fn news_area(ui: &mut Ui, news: &[String]) -> Rect {
    let style = body(14.5, palette::text());
    let words = news_words(news);
    let width = (ui.paint.text_width(&words, style) + 2.0).min(ui.screen.w - 160.0);
    let height = ui.paint.text_height(&words, width, style).clamp(18.0, 92.0) + 12.0;
    rect((ui.screen.w - width) / 2.0 - 20.0, ui.screen.h - HEIGHT - height, width + 40.0, height)
}

/// The room that is left for the rest of the screen. A line of news is always allowed for, so that a shop keeps still.
pub fn room_above(ui: &mut Ui, news: &[String]) -> Rect {
    rect(0.0, TOP_BAR, ui.screen.w, news_area(ui, news).y - TOP_BAR - 4.0)
}

pub fn draw(ui: &mut Ui, run: &RunView, news: &[String]) {
    if !news.is_empty() {
        let area = news_area(ui, news);
        ui.paint.panel(area, palette::accent().shade(-0.35));
        ui.paint.text(&news_words(news), area.pad(19.0, 5.0), body(14.5, palette::accent().shade(0.55)).centred());
    }
    let room = |hero: &UnitView| 230.0 + RELIC * hero.relics.len() as f32 + FLASK * hero.potions.len() as f32;
    let pitch =
        ((ui.screen.w - 40.0) / run.party.len().max(1) as f32).min(run.party.iter().map(room).fold(290.0, f32::max));
    let left = (ui.screen.w - pitch * run.party.len() as f32) / 2.0;
    for (index, hero) in run.party.iter().enumerate() {
        draw_plate(ui, hero, index, rect(left + pitch * index as f32 + 6.0, ui.screen.h - 82.0, pitch - 12.0, 70.0));
    }
}

/// A click on a hero shows that hero's deck.
fn draw_plate(ui: &mut Ui, hero: &UnitView, index: usize, plate: Rect) {
    let hovered = ui.spot(plate, Spot::Deck(index));
    ui.paint.panel(plate, if hovered { palette::accent() } else { palette::edge() });
    figure::portrait(&mut ui.paint, hero, vec2(plate.x + 36.0, plate.centre().y), 26.0);
    let bare = hero.relics.is_empty() && hero.potions.is_empty();
    let width = if bare { plate.w - 84.0 } else { (plate.w - 84.0).min(120.0) };
    let column = rect(plate.x + 72.0, plate.y, width, plate.h);
    ui.paint.label_in(&hero.name, column.row(7.0, 18.0), title(14.0, palette::text()));
    badge::health_bar(&mut ui.paint, hero, column.row(29.0, 13.0), 0.0);
    ui.paint.label_in(&format!("{} cards", hero.draw.len()), column.row(47.0, 16.0), body(12.0, palette::muted()));
    if hovered {
        ui.tip(plate, vec![Tip::new(&hero.name, "Click to see the deck.")]);
    }
    let spare = plate.right() - column.right() - 18.0;
    let flask = FLASK.min(spare / (hero.potions.len() + usize::from(!hero.relics.is_empty())).max(1) as f32).max(0.0);
    let belt = plate.right() - 8.0 - flask * hero.potions.len() as f32;
    let relics = rect(column.right() + 12.0, plate.centre().y - 16.0, belt - column.right() - 14.0, 46.0);
    ui.badges(relics, RELIC - 4.0, &hero.relics);
    for (slot, potion) in hero.potions.iter().enumerate() {
        let place = Rect::around(vec2(belt + flask * (slot as f32 + 0.5), plate.centre().y), Vec2::splat(flask));
        if ui.spot(place, Spot::Flask(index, slot)) {
            ui.paint.glow(place.at(0.5, 0.6), place.size() * 0.9, palette::accent());
            let uses = if potion.refusal.is_none() { "Use it, or throw it away." } else { "Throw it away." };
            ui.tip(place, vec![Tip::of(&potion.badge), Tip::new("Click", uses).colored(palette::light())]);
        }
        badge::flask(&mut ui.paint, &potion.badge, place);
    }
}
