//! Motion, as functions of state and time. Nothing here draws.

pub mod animation;
pub mod cues;
pub mod deck;
pub mod hand;
mod pace;
pub mod sparks;

pub use pace::{FADE, STEP, WIND_UP};

use keyframe::ease;
use keyframe::functions::{EaseInOutQuad, EaseOutCubic};

/// How much of the stretch that begins at `start` has passed, from 0 to 1.
pub fn phase(time: f32, start: f32, length: f32) -> f32 {
    ((time - start) / length).clamp(0.0, 1.0)
}

pub fn ease_in_out(t: f32) -> f32 {
    ease(EaseInOutQuad, 0.0, 1.0, t)
}

pub fn ease_out(t: f32) -> f32 {
    ease(EaseOutCubic, 0.0, 1.0, t)
}

/// Rises from 0 over `fade` seconds, and falls back at the end of `life`.
pub fn appear(age: f32, life: f32, fade: f32) -> f32 {
    phase(age, 0.0, fade).min(phase(life - age, 0.0, fade))
}
