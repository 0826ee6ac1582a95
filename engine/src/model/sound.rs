//! Sounds, as scripts define them.

use super::worded;
use std::sync::Arc;

worded! {
    #[derive(Default)]
    pub enum Wave { #[default] Sine = "sine", Triangle = "triangle", Square = "square", Saw = "saw", Noise = "noise" }
}

/// A row of notes of one wave. Times are in seconds.
#[derive(Clone, Debug, PartialEq)]
pub struct Voice {
    pub wave: Wave,
    /// In hertz, and nothing for a rest.
    pub notes: Vec<Option<f32>>,
    /// From the start of one note to that of the next.
    pub step: f32,
    /// How long each note takes to die away.
    pub length: f32,
    pub attack: f32,
    /// What a note's pitch has been multiplied by at its end.
    pub slide: f32,
    pub delay: f32,
    pub volume: f32,
}

impl Voice {
    /// When its last step ends, which is where music starts again.
    pub fn period(&self) -> f32 {
        self.delay + self.step * self.notes.len() as f32
    }

    /// When its last note has died away.
    pub fn end(&self) -> f32 {
        self.period() - self.step + self.length
    }
}

/// A file and voices, played together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SoundDef {
    pub file: Option<Arc<[u8]>>,
    pub voices: Vec<Voice>,
    pub volume: f32,
}

worded! {
    /// A moment for which a theme can name a sound.
    pub enum Cue {
        Click = "click", Refusal = "refusal", Draw = "draw", Play = "play", Potion = "potion", Reveal = "reveal",
        Shuffle = "shuffle", Step = "step", Hit = "hit", Blocked = "blocked", Block = "block", Heal = "heal",
        Buff = "buff", Debuff = "debuff", Spawn = "spawn", Death = "death", Round = "round", Victory = "victory",
        Defeat = "defeat", Pick = "pick", Buy = "buy",
    }
}
