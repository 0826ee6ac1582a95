//! The fight screen.

pub mod aim;
mod board;
mod deck_panel;
mod effects;
mod hand;
mod hexes;
mod outlook;
mod party;
mod pointer;
mod previews;
mod scene;
mod state;
mod stone;
mod table;
mod units;

pub use state::FightScreen;

use super::hint::{Hint, panel};
use super::layout::FightLayout;
use super::overlays::log;
use super::ui::{Spot, Ui};
use crate::draw::paint::{Color, Rect, body, vec2};
use crate::draw::palette;
use crate::model::Outcome;
use crate::play::Session;
use crate::play::view::{AimKind, LogLine};
use aim::Tool;

impl FightScreen {
    /// The setting of speed hurries the animation, but not what answers to the pointer.
    pub fn update(&mut self, ui: &Ui, session: &Session, seconds: f32) {
        self.animation.advance(seconds * ui.settings.speed, ui.settings.quick);
        if let Some(player) = self.animation.player.take() {
            self.select(player);
        }
        self.has_aimed |= self.armed.is_some();
        self.update_aiming(session, ui.pointed_at());
        self.update_outlook(session, ui.pointed_at());
        self.first_deck = deck_panel::first_row(self, ui);
        hand::advance(self, ui, if ui.settings.reduced_motion { 60.0 } else { seconds });
    }

    /// The height at which the ground begins, in a fight with no board.
    pub fn horizon(&self, area: Rect) -> Option<f32> {
        let arena = super::arena::Arena::new(area, self.view(), self.first_units);
        arena.board.is_none().then(|| area.at(0.0, arena.horizon()).y)
    }

    /// `taken` is how much of the dock is left to tools.
    pub fn draw(&self, ui: &mut Ui, log: &[LogLine], taken: f32, hint: Option<&Hint>) {
        let layout = FightLayout::new(ui.screen);
        let spare = party::draw(ui, self, layout.party, hint);
        let arena = table::draw(ui, self, layout.arena);
        let read = if let Some(Spot::LogLine(number)) = ui.hovered() { log.get(number) } else { None };
        scene::draw(ui, self, arena, hint, read.map(|line| &line.places));
        if let Some(hint) = hint {
            panel::draw_breakdown(&mut ui.paint, spare, hint);
        }
        let (decks, recent) = layout.decks_and_log(taken);
        if let Some(area) = decks {
            deck_panel::draw(ui, self, area);
        }
        if let Some(area) = recent {
            log::draw_recent(ui, log, area);
        }
        hand::draw(ui, self, &layout, hint);
        // A lifted card stands where the prompt would be.
        if self.armed.is_some() || !matches!(ui.pointed_at(), Some(Spot::Card(_))) {
            let (prompt, color) = self.prompt();
            let style = body(13.0, color).centred();
            let width = (ui.paint.text_width(&prompt, style) * ui.paint.text_scale + 20.0).min(layout.prompt.w);
            if !prompt.is_empty() {
                ui.paint.rounded(
                    Rect::around(layout.prompt.centre(), vec2(width, 19.0)),
                    9.0,
                    palette::background().alpha(0.7),
                );
            }
            ui.paint.label_in(&prompt, layout.prompt, style);
        }
        if self.animation.spans_turns() {
            ui.button(layout.end_turn, "Skip", Spot::Skip);
        } else if self.view().outcome == Outcome::Ongoing && self.view().choice.is_none() {
            self.draw_end_turn(ui, layout.end_turn);
        }
    }

    fn draw_end_turn(&self, ui: &mut Ui, button: Rect) {
        let mut acting = self.heroes().filter(|hero| self.view().turn.is_none_or(|turn| turn == hero.id));
        if self.is_warned || (self.ready() && !acting.any(|hero| self.can_act(hero))) {
            ui.paint.halo(button, 8.0, 20.0, palette::accent().alpha(0.6 + 0.25 * (ui.sway() * 4.0).sin()));
        }
        ui.main_button(button, if self.is_warned { "End anyway" } else { "End turn" }, Spot::EndTurn);
        let incoming = self.outlook.incoming();
        if !incoming.is_empty() {
            let (total, place) =
                (outlook::total_words(incoming.iter().map(|(_, danger)| danger)), button.row(-30.0, 24.0));
            let color = if total == "0" { palette::muted() } else { palette::harm() };
            ui.paint.pill(&format!("Incoming damage: {total}"), place.centre(), 11.5, color);
            if ui.spot(place, Spot::Info) {
                ui.tip(place, vec![outlook::dangers_tip("If the round ends now", self.view(), incoming)]);
            }
        }
    }

    fn prompt(&self) -> (String, Color) {
        if let Some(choice) = &self.view().choice {
            return (choice.prompt.clone(), palette::accent());
        }
        if self.animation.spans_turns() {
            return ("Space skips ahead. The settings have a quick mode.".into(), palette::muted());
        }
        if self.is_warned && self.armed.is_none() {
            let names: Vec<&str> = self.idle_heroes().iter().map(|hero| hero.name.as_str()).collect();
            return (format!("Yet to act: {}. End the turn again to go on.", names.join(", ")), palette::accent());
        }
        let Some(aiming) = &self.aiming else { return (String::new(), palette::muted()) };
        let text = match (aiming.tool, &aiming.preview, self.view().walk) {
            (_, Some(Err(reason)), _) => return (reason.clone(), palette::harm()),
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
            (tool, ..) if aiming.reach.targets.is_empty() && tool.aim(self.view()) != AimKind::Nothing => {
                return ("No target is in range.".into(), palette::harm());
            }
            _ if self.armed.is_some() => "Click a target. Right-click to cancel.".into(),
            (tool, ..) if tool.aim(self.view()) == AimKind::Nothing => "Click to use it.".into(),
            _ => "Click it, then its target.".into(),
        };
        (text, palette::muted().shade(0.25))
    }
}
