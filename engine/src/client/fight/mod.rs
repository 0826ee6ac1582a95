//! The fight screen.

pub mod aim;
mod board;
mod deck_panel;
mod effects;
mod hand;
mod hexes;
mod party;
mod pointer;
mod scene;
mod state;
mod stone;
mod table;
mod units;

pub use state::FightScreen;

use super::hint::{Hint, panel};
use super::layout::FightLayout;
use super::overlays::log;
use super::paint::Color;
use super::theme::{self, body};
use super::ui::{Spot, Ui};
use crate::model::Outcome;
use crate::play::Session;
use crate::play::view::{AimKind, UnitView};
use aim::Tool;

impl FightScreen {
    /// `speed` hurries the animation, but not what answers to the pointer.
    pub fn update(&mut self, ui: &Ui, session: &Session, seconds: f32, speed: f32) {
        self.animation.advance(seconds * speed);
        if let Some(player) = self.animation.player.take() {
            self.select(player);
        }
        self.update_aiming(session, ui.pointed_at());
        hand::advance(self, ui, seconds);
    }

    pub fn draw(&self, ui: &mut Ui, log: &[String], hinting: bool, hint: Option<&Hint>) {
        let layout = FightLayout::new(ui.screen);
        let spare = party::draw(ui, self, layout.party, hint);
        let arena = table::draw(ui, self, layout.arena);
        scene::draw(ui, self, arena, hint);
        if let Some(hint) = hint {
            panel::draw_breakdown(&mut ui.paint, spare, hint);
        }
        deck_panel::draw(ui, self, layout.decks);
        if hinting && !self.animation.spans_turns() && self.view().outcome == Outcome::Ongoing {
            panel::draw_lines(ui, layout.log, hint, self.view());
        } else {
            log::draw_recent(ui, log, layout.log);
        }
        hand::draw(ui, self, &layout, hint);
        // A lifted card stands where the prompt would be.
        if self.armed.is_some() || !matches!(ui.pointed_at(), Some(Spot::Card(_))) {
            let (prompt, color) = self.prompt();
            ui.paint.label_in(&prompt, layout.prompt, body(13.0, color).centred().shadowed());
        }
        if self.animation.spans_turns() {
            ui.button(layout.end_turn, "Skip", Spot::Skip);
        } else if self.view().outcome == Outcome::Ongoing {
            self.draw_end_turn(ui, &layout);
        }
    }

    fn draw_end_turn(&self, ui: &mut Ui, layout: &FightLayout) {
        let can_walk = |hero: &UnitView| self.view().walk.is_some_and(|(cost, _)| hero.energy >= cost);
        let can_act = |hero: &UnitView| can_walk(hero) || hero.hand.iter().any(|card| card.refusal.is_none());
        let mut acting = self.heroes().filter(|hero| self.view().turn.is_none_or(|turn| turn == hero.id));
        if self.ready() && !acting.any(can_act) {
            ui.paint.halo(layout.end_turn, 8.0, 20.0, theme::GOLD.alpha(0.6 + 0.25 * (ui.time * 4.0).sin()));
        }
        ui.main_button(layout.end_turn, "End turn", Spot::EndTurn);
    }

    fn prompt(&self) -> (String, Color) {
        if let Some(choice) = &self.view().choice {
            return (choice.prompt.clone(), theme::GOLD);
        }
        if self.animation.spans_turns() {
            return ("Space skips ahead, and S changes the speed.".into(), theme::MUTED);
        }
        let Some(aiming) = &self.aiming else { return (String::new(), theme::MUTED) };
        let text = match (aiming.tool, &aiming.preview, self.view().walk) {
            (_, Some(Err(reason)), _) => return (reason.clone(), theme::HARM),
            (_, Some(Ok(preview)), _) if preview.uncertain => "Luck has a say: this is one possible result.".into(),
            (Tool::Walk(_), Some(_), Some((cost, _))) => format!("Click to walk here for {cost} energy."),
            (Tool::Walk(_), ..) if !aiming.reach.targets.is_empty() => {
                "Pick a card, or click a lit cell to walk.".into()
            }
            (Tool::Walk(_), ..) if self.view().turn.is_some_and(|turn| turn != self.hero) => {
                "It is another hero's turn.".into()
            }
            (Tool::Walk(_), ..) if self.heroes().count() > 1 && self.view().turn.is_none() => {
                "Pick a card or another hero, or end the turn.".into()
            }
            (Tool::Walk(_), ..) => "Pick a card, or end the turn.".into(),
            _ if self.armed.is_some() => "Click a target. Right-click to cancel.".into(),
            (tool, ..) if tool.aim(self.view()) == AimKind::Nothing => "Click to use it.".into(),
            _ => "Click it, then its target.".into(),
        };
        (text, theme::MUTED.shade(0.25))
    }
}
