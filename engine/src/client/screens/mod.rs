//! The screens of a run between its fights, and the bar above every screen.

pub mod ending;
pub mod map;
pub mod offer;
pub mod top_bar;

use super::art::{badge, figure};
use super::paint::{rect, vec2};
use super::theme::{self, body, title};
use super::ui::{Spot, Tip, Ui};
use crate::play::view::RunView;

/// The party along the bottom. A click on a hero shows that hero's deck.
fn draw_party(ui: &mut Ui, run: &RunView) {
    let pitch =
        ((ui.screen.w - 40.0) / run.party.len().max(1) as f32).min(if run.party.len() == 1 { 620.0 } else { 290.0 });
    let left = (ui.screen.w - pitch * run.party.len() as f32) / 2.0;
    for (index, hero) in run.party.iter().enumerate() {
        let plate = rect(left + pitch * index as f32 + 6.0, ui.screen.h - 82.0, pitch - 12.0, 70.0);
        let hovered = ui.spot(plate, Spot::Deck(index));
        ui.paint.panel(plate, if hovered { theme::GOLD } else { theme::EDGE });
        figure::portrait(&mut ui.paint, hero, vec2(plate.x + 36.0, plate.centre().y), 26.0);
        let belongings: Vec<_> =
            hero.relics.iter().chain(hero.potions.iter().map(|potion| &potion.badge)).cloned().collect();
        let width = if belongings.is_empty() { plate.w - 84.0 } else { (plate.w - 84.0).min(120.0) };
        let column = rect(plate.x + 72.0, plate.y, width, plate.h);
        ui.paint.label_in(&hero.name, column.row(7.0, 18.0), title(14.0, theme::TEXT));
        badge::health_bar(&mut ui.paint, hero, column.row(29.0, 13.0), 0.0);
        ui.paint.label_in(&format!("{} cards", hero.draw.len()), column.row(47.0, 16.0), body(12.0, theme::MUTED));
        if hovered {
            ui.tip(plate, vec![Tip::new(&hero.name, "Click to see the deck.")]);
        }
        ui.badges(
            rect(column.right() + 10.0, plate.y + 9.0, plate.right() - column.right() - 18.0, 52.0),
            24.0,
            &belongings,
        );
    }
}
