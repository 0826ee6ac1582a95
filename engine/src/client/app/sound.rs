//! What the app wants heard. The window passes it on to the speaker.

use super::App;
use crate::client::anim::cues::Heard;
use crate::client::settings::LOUDEST;
use crate::client::speaker::Request;
use crate::model::Cue;

/// The ear hears even steps where the gain grows as a square.
fn gain(level: u8) -> f32 {
    (f32::from(level) / f32::from(LOUDEST)).powi(2)
}

impl App {
    pub(super) fn sound(&mut self, cue: Cue) {
        self.hear(Heard::Cue(cue));
    }

    fn hear(&mut self, heard: Heard) {
        let catalog = &self.session.game().catalog;
        let id = match heard {
            Heard::Cue(cue) => catalog.theme.sounds.get(&cue).copied(),
            // A reload in mid-animation may have taken it away.
            Heard::Sound(id) => catalog.sounds.ids().find(|&known| known == id),
        };
        if let Some(id) = id.filter(|_| self.ui.settings.sound > 0) {
            tracing::debug!("the sound {} plays", catalog.sounds.about(id).id);
            self.sounds.waiting.push(Request::Sound(catalog.sounds[id].clone()));
        }
    }

    pub(super) fn update_sounds(&mut self) {
        let (sound, music) = (self.ui.settings.sound, self.ui.settings.music);
        self.sounds.set_volumes(gain(sound), gain(music));
        let mut all_heard =
            self.fight_mut().map(|fight| std::mem::take(&mut fight.animation.heard)).unwrap_or_default();
        all_heard.dedup();
        for heard in all_heard {
            self.hear(heard);
        }
        let id = self.session.surroundings().music.flatten().filter(|_| music > 0);
        self.sounds.set_music(id.map(|id| &self.session.game().catalog.sounds[id]));
    }
}
