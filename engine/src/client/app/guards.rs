//! What keeps a slip of the hand from costing a turn or a run.

use super::App;
use crate::client::overlays::{Overlay, Question};
use crate::client::ui::{MenuItem, Spot, StartItem};
use std::mem::discriminant;

impl App {
    pub(super) fn note_scene(&mut self) {
        let fight = self.fight().map(|fight| {
            [
                fight.is_heroes_turn(),
                fight.animation.spans_turns(),
                fight.view().choice.is_some(),
                fight.is_looking,
                fight.is_warned,
            ]
        });
        let scene = (discriminant(&self.screen), self.overlay.as_ref().map(discriminant), fight);
        self.guard.note(scene, self.ui.time, self.ui.pointer);
    }

    /// Says whether it has warned, which it does once a turn.
    pub(super) fn warn_of_idle_heroes(&mut self) -> bool {
        let is_wanted = self.ui.settings.warns_of_idle_heroes;
        let Some(fight) = self.fight_mut().filter(|fight| is_wanted && !fight.is_warned) else { return false };
        fight.is_warned = !fight.idle_heroes().is_empty();
        fight.is_warned
    }

    /// Says whether it has asked, in place of pressing the spot.
    pub(super) fn ask_before_dropping_run(&mut self, spot: Spot) -> bool {
        let open = self
            .run
            .as_ref()
            .filter(|_| self.session.is_in_a_run() && self.session.playback().is_none())
            .map(|run| run.floor);
        let (floor, fate, consent) = match (spot, &self.overlay) {
            (Spot::Retry, _) => (open, "It starts again from the beginning, with the same seed.", "Start again"),
            (Spot::InStart(StartItem::Begin), Some(Overlay::Start(start))) => {
                (open.or(start.game.saved_floor), "A new run takes its place.", "Begin anew")
            }
            (Spot::InMenu(MenuItem::Encounter(_) | MenuItem::Continue), _) => {
                (open, "A saved run can be continued from the menu.", "Leave it")
            }
            _ => return false,
        };
        let Some(floor) = floor else { return false };
        let text = format!("Your run is on floor {floor}. {fate}");
        let under = self.overlay.take().map(Box::new);
        self.open(Some(Overlay::Question(Question { text, consent, spot }, under)));
        true
    }

    /// Returns to what the question covered, and presses the spot if the answer is yes.
    pub(super) fn answer_question(&mut self, is_yes: bool) {
        if let Some(Overlay::Question(Question { spot, .. }, under)) = self.overlay.take() {
            self.open(under.map(|under| *under));
            if is_yes {
                self.obey(spot);
            }
        }
    }
}
