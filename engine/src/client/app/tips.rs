//! Which of the game's tips is due.

use super::{App, Screen};
use crate::model::Occasion;

fn hash(tip: &str) -> u32 {
    crc32fast::hash(tip.as_bytes())
}

impl App {
    fn has_come(&self, occasion: Occasion) -> bool {
        match (&self.screen, occasion) {
            (Screen::Fight(fight), _) if !fight.is_heroes_turn() => false,
            (Screen::Fight(_), Occasion::Fight)
            | (Screen::Map, Occasion::Map)
            | (Screen::Offer(_), Occasion::Offer) => true,
            (Screen::Fight(fight), Occasion::Aiming) => fight.has_aimed,
            (Screen::Fight(fight), Occasion::SecondRound) => fight.view().round > 1,
            (Screen::Offer(offer), Occasion::Shop) => {
                offer.options.iter().filter(|option| !option.cost.is_empty()).count() > 1
            }
            _ => false,
        }
    }

    /// The first whose moment has come, and that has not been dismissed.
    pub(super) fn due_tip(&self) -> Option<String> {
        let settings = &self.ui.settings;
        let is_playing = !self.session.auto() && self.session.playback().is_none();
        let tips = self.ui.paint.theme.tips.iter().filter(|_| settings.tips && is_playing);
        let mut unseen = tips.filter(|(_, text)| !settings.tips_seen.contains(&hash(text)));
        unseen.find(|(occasion, _)| self.has_come(*occasion)).map(|(_, text)| text.clone())
    }

    pub(super) fn dismiss_tip(&mut self) {
        if let Some(tip) = self.due_tip() {
            self.change_settings(|settings| _ = settings.tips_seen.insert(hash(&tip)));
        }
    }
}
