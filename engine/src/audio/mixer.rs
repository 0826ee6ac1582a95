//! Adds up the sounds that are playing.

use super::clip::{Clip, Frame, RATE};
use std::sync::Arc;

const MOST_SOUNDS: usize = 24;
/// One sound twice within this many frames would only be louder, as when a card hits five monsters.
const LEAST_GAP: usize = RATE as usize / 25;
/// Music fades in and out over a second.
const FADE_STEP: f32 = 1.0 / RATE as f32;
/// Beyond this level the sum is bent, so that it never clips.
const KNEE: f32 = 0.8;

struct Playing {
    clip: Clip,
    at: usize,
    level: f32,
}

#[derive(Default)]
pub struct Mixer {
    /// From 0 to 1.
    pub sound_volume: f32,
    pub music_volume: f32,
    sounds: Vec<Playing>,
    music: Option<Playing>,
    fading: Vec<Playing>,
}

impl Playing {
    /// The next frame of a clip that goes round, as its level moves by `fade`.
    fn looped(&mut self, fade: f32) -> Frame {
        let frame = self.clip.get(self.at).copied().unwrap_or_default();
        self.at = (self.at + 1) % self.clip.len().max(1);
        self.level = (self.level + fade).clamp(0.0, 1.0);
        frame.map(|side| side * self.level)
    }
}

fn limited(sample: f32) -> f32 {
    let over = (sample.abs() - KNEE) / (1.0 - KNEE);
    if over > 0.0 { sample.signum() * (KNEE + (1.0 - KNEE) * over.tanh()) } else { sample }
}

impl Mixer {
    pub fn play(&mut self, clip: Clip) {
        if self.sounds.iter().all(|sound| !Arc::ptr_eq(&sound.clip, &clip) || sound.at >= LEAST_GAP) {
            self.sounds.push(Playing { clip, at: 0, level: 1.0 });
            self.sounds.drain(..self.sounds.len().saturating_sub(MOST_SOUNDS));
        }
    }

    /// The old music fades out as the new fades in. Music that is playing already goes on.
    pub fn set_music(&mut self, clip: Option<Clip>) {
        if self.music.as_ref().map(|music| music.clip.as_ptr()) != clip.as_ref().map(|clip| clip.as_ptr()) {
            self.fading
                .extend(std::mem::replace(&mut self.music, clip.map(|clip| Playing { clip, at: 0, level: 0.0 })));
        }
    }

    /// Writes the next samples, left and right by turns.
    pub fn fill(&mut self, samples: &mut [f32]) {
        for out in samples.as_chunks_mut::<2>().0 {
            let mut sum = [0.0; 2];
            let mut add = |frame: Frame, volume: f32| sum = [0, 1].map(|side| sum[side] + frame[side] * volume);
            for sound in &mut self.sounds {
                add(sound.clip.get(sound.at).copied().unwrap_or_default(), self.sound_volume);
                sound.at += 1;
            }
            if let Some(music) = &mut self.music {
                add(music.looped(FADE_STEP), self.music_volume);
            }
            for music in &mut self.fading {
                add(music.looped(-FADE_STEP), self.music_volume);
            }
            *out = sum.map(limited);
        }
        self.sounds.retain(|sound| sound.at < sound.clip.len());
        self.fading.retain(|music| music.level > 0.0);
    }
}
