//! The screens of a run between its fights, and the bar above every screen.

pub mod ending;
pub mod map;
pub mod offer;
pub mod top_bar;

use super::art::{badge, figure};
use super::paint::{Rect, Vec2, rect, vec2};
use super::theme::{self, body, title};
use super::ui::{Spot, Tip, Ui};
use crate::play::view::{RunView, UnitView};

const RELIC: f32 = 36.0;
const FLASK: f32 = 42.0;

/// The party along the bottom. A click on a hero shows that hero's deck.
fn draw_party(ui: &mut Ui, run: &RunView) {
    let room = |hero: &UnitView| 230.0 + relics_width(hero) + FLASK * hero.potions.len() as f32;
    let pitch =
        ((ui.screen.w - 40.0) / run.party.len().max(1) as f32).min(run.party.iter().map(room).fold(290.0, f32::max));
    let left = (ui.screen.w - pitch * run.party.len() as f32) / 2.0;
    for (index, hero) in run.party.iter().enumerate() {
        let plate = rect(left + pitch * index as f32 + 6.0, ui.screen.h - 82.0, pitch - 12.0, 70.0);
        let hovered = ui.spot(plate, Spot::Deck(index));
        ui.paint.panel(plate, if hovered { theme::GOLD } else { theme::EDGE });
        figure::portrait(&mut ui.paint, hero, vec2(plate.x + 36.0, plate.centre().y), 26.0);
        let bare = hero.relics.is_empty() && hero.potions.is_empty();
        let width = if bare { plate.w - 84.0 } else { (plate.w - 84.0).min(120.0) };
        let column = rect(plate.x + 72.0, plate.y, width, plate.h);
        ui.paint.label_in(&hero.name, column.row(7.0, 18.0), title(14.0, theme::TEXT));
        badge::health_bar(&mut ui.paint, hero, column.row(29.0, 13.0), 0.0);
        ui.paint.label_in(&format!("{} cards", hero.draw.len()), column.row(47.0, 16.0), body(12.0, theme::MUTED));
        if hovered {
            ui.tip(plate, vec![Tip::new(&hero.name, "Click to see the deck.")]);
        }
        let spare = plate.right() - column.right() - 18.0;
        let flask =
            FLASK.min(spare / (hero.potions.len() + usize::from(!hero.relics.is_empty())).max(1) as f32).max(0.0);
        let belt = plate.right() - 8.0 - flask * hero.potions.len() as f32;
        let relics = rect(column.right() + 12.0, plate.centre().y - 16.0, belt - column.right() - 14.0, 42.0);
        ui.badges(relics, RELIC - 4.0, &hero.relics);
        for (slot, potion) in hero.potions.iter().enumerate() {
            let place = Rect::around(vec2(belt + flask * (slot as f32 + 0.5), plate.centre().y), Vec2::splat(flask));
            badge::flask(&mut ui.paint, &potion.badge, place);
            if ui.spot(place, Spot::Info) {
                ui.tip(place, vec![Tip::of(&potion.badge)]);
            }
        }
    }
}

fn relics_width(hero: &UnitView) -> f32 {
    RELIC * hero.relics.len() as f32
}
