//! Makes samples from a few numbers.

use super::clip::{Frame, RATE};
use crate::model::{Voice, Wave};
use crate::rng::Rng;
use std::f32::consts::TAU;

fn frames_in(seconds: f32) -> usize {
    (seconds * RATE as f32).round() as usize
}

pub fn add_voices(frames: &mut Vec<Frame>, voices: &[Voice], loops: bool) {
    let seconds = voices.iter().map(if loops { Voice::period } else { Voice::end }).fold(0.0, f32::max);
    let count = frames.len().max(frames_in(seconds)).max(1);
    frames.resize(count, [0.0; 2]);
    for voice in voices {
        for (place, pitch) in voice.notes.iter().enumerate().filter_map(|(place, note)| Some((place, (*note)?))) {
            let start = frames_in(voice.delay + voice.step * place as f32);
            for (at, sample) in (start..).zip(note(voice, pitch)) {
                let frame = &mut frames[at % count];
                *frame = frame.map(|side| side + sample);
            }
        }
    }
}

fn note(voice: &Voice, pitch: f32) -> impl Iterator<Item = f32> {
    let count = frames_in(voice.length).max(1);
    let rise = frames_in(voice.attack).clamp(1, count.div_ceil(2).max(count * 9 / 10));
    let bend = f64::from(voice.slide).powf(1.0 / count as f64);
    let (mut stride, mut phase) = (f64::from(pitch) / f64::from(RATE), 0.0);
    let (mut dice, mut smoothed) = (Rng(1), 0.0);
    (0..count).map(move |frame| {
        stride *= bend;
        phase = (phase + stride).fract();
        let (phase, stride) = (phase as f32, stride as f32);
        // The harsh waves are dulled, by as much as suits their pitch.
        let (raw, brightness) = match voice.wave {
            Wave::Sine => ((phase * TAU).sin(), 1.0),
            Wave::Triangle => (1.0 - 4.0 * (phase - 0.5).abs(), 1.0),
            Wave::Square => ((0.5 - phase).signum(), 24.0 * stride),
            Wave::Saw => (2.0 * phase - 1.0, 24.0 * stride),
            Wave::Noise => ((dice.below(2001) as f32 / 1000.0 - 1.0) * (0.1 / stride).sqrt().max(1.0), TAU * stride),
        };
        smoothed += (raw - smoothed) * brightness.min(1.0);
        let left = (count - frame) as f32 / (count - rise).max(1) as f32;
        let loudness = if frame < rise { frame as f32 / rise as f32 } else { left * left };
        smoothed.clamp(-1.0, 1.0) * loudness * voice.volume
    })
}
