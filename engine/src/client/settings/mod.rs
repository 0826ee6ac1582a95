//! What a player has set, which is kept between launches.

mod shortcuts;

pub use shortcuts::{Bindings, Shortcut};

use crate::diagnostic::{Checked, Diagnostic};
use crate::source::{Document, read_text, write_atomic};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::path::Path;

const FORMAT_VERSION: u64 = 1;
pub const LOUDEST: u8 = 10;
const SPEEDS: [f32; 4] = [0.5, 1.0, 2.0, 4.0];
/// In percent.
const TEXT_SIZES: [u8; 3] = [100, 115, 130];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u64,
    pub sound: u8,
    pub music: u8,
    pub speed: f32,
    /// The monsters' cards overlap.
    pub quick: bool,
    pub text_size: u8,
    pub full_screen: bool,
    pub reduced_motion: bool,
    pub warns_of_idle_heroes: bool,
    pub tips: bool,
    /// A hash of each tip that has been dismissed.
    pub tips_seen: BTreeSet<u32>,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: FORMAT_VERSION,
            sound: 7,
            music: 5,
            speed: 1.0,
            quick: false,
            text_size: 100,
            full_screen: false,
            reduced_motion: false,
            warns_of_idle_heroes: true,
            tips: true,
            tips_seen: BTreeSet::new(),
            keys: Bindings::default(),
        }
    }
}

/// One row of the page of settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    Sound,
    Music,
    Speed,
    Quick,
    TextSize,
    FullScreen,
    ReducedMotion,
    IdleWarning,
    Tips,
}

/// The value that many places on from this one, going round. One that is not listed counts as the first.
fn turned<T: Copy + PartialEq>(values: &[T], value: T, step: i8) -> T {
    let place = values.iter().position(|&known| known == value).unwrap_or(0);
    values[(place as isize + isize::from(step)).rem_euclid(values.len() as isize) as usize]
}

impl Settings {
    pub fn turn(&mut self, dial: Dial, step: i8) {
        match dial {
            Dial::Sound => self.sound = self.sound.saturating_add_signed(step).min(LOUDEST),
            Dial::Music => self.music = self.music.saturating_add_signed(step).min(LOUDEST),
            Dial::Speed => self.speed = turned(&SPEEDS, self.speed, step),
            Dial::TextSize => self.text_size = turned(&TEXT_SIZES, self.text_size, step),
            Dial::Quick => self.quick ^= true,
            Dial::FullScreen => self.full_screen ^= true,
            Dial::ReducedMotion => self.reduced_motion ^= true,
            Dial::IdleWarning => self.warns_of_idle_heroes ^= true,
            Dial::Tips => (self.tips, self.tips_seen) = (!self.tips, BTreeSet::new()),
        }
    }

    /// With no file, they are the usual ones. A number out of range becomes the nearest that is in it.
    pub fn read(path: &Path) -> Checked<Settings> {
        if !path.exists() {
            return Ok(Settings::default());
        }
        let document = Document::parse(&path.display().to_string(), &read_text(path)?)?;
        if document.value["version"].as_u64().is_some_and(|version| version > FORMAT_VERSION) {
            return Err(document.place("version", Diagnostic::error("these settings are of a newer moonhand")));
        }
        let read: Settings = document.read("")?;
        Ok(Settings {
            sound: read.sound.min(LOUDEST),
            music: read.music.min(LOUDEST),
            speed: read.speed.clamp(SPEEDS[0], SPEEDS[SPEEDS.len() - 1]),
            text_size: read.text_size.clamp(TEXT_SIZES[0], TEXT_SIZES[TEXT_SIZES.len() - 1]),
            ..read
        })
    }

    pub fn write(&self, path: &Path) -> Checked<()> {
        write_atomic(path, &serde_json::to_vec_pretty(self).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_of_format_1_are_read_whole() {
        let settings =
            Settings::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/settings-v1.json")).unwrap();
        assert_eq!((settings.sound, settings.speed, settings.text_size, settings.quick), (3, 2.0, 115, true));
        assert_eq!(settings.keys.shortcut('w'), Some(Shortcut::EndTurn));
    }
}
