//! The draw, discard and reshuffle of a monster's deck, in seconds at normal speed.

use super::{ease_in_out, ease_out, phase};
use std::f32::consts::PI;

const SLIDE: f32 = 0.2;
const FLIP: f32 = 0.4;
const HOLD: f32 = 0.5;
pub const TURN_OVER: f32 = SLIDE + FLIP;
pub const REVEAL: f32 = TURN_OVER + HOLD;
pub const DISCARD: f32 = 0.2;

const GATHER: f32 = 0.3;
const SHAKE: f32 = 0.4;
const RETURN: f32 = 0.2;
pub const RESHUFFLE: f32 = GATHER + SHAKE + RETURN;

#[derive(Clone, Copy, Debug)]
pub struct Reveal {
    /// From the deck (0) to the active place (1).
    pub travel: f32,
    /// About the upright axis: 0 shows the back, and π the face.
    pub turn: f32,
}

impl Reveal {
    pub fn at(time: f32) -> Reveal {
        Reveal { travel: ease_out(phase(time, 0.0, SLIDE)), turn: PI * ease_in_out(phase(time, SLIDE, FLIP)) }
    }

    pub fn face_up(self) -> bool {
        self.turn > PI / 2.0
    }
}

/// From the active place (0) to the discard pile (1).
pub fn discard_travel(time: f32) -> f32 {
    ease_in_out(phase(time, 0.0, DISCARD))
}

#[derive(Clone, Copy, Debug)]
pub struct Reshuffle {
    /// From a loose pile (0) to a neat one (1).
    pub gathered: f32,
    /// How far the pile is shaken sideways, from -1 to 1.
    pub shake: f32,
    /// How far the pile has gone back to the deck's place, from 0 to 1.
    pub travel: f32,
}

impl Reshuffle {
    pub fn at(time: f32) -> Reshuffle {
        let shaking = phase(time, GATHER, SHAKE);
        Reshuffle {
            gathered: ease_in_out(phase(time, 0.0, GATHER)),
            shake: (shaking * 7.0 * PI).sin() * (shaking * PI).sin().abs().sqrt(),
            travel: ease_in_out(phase(time, GATHER + SHAKE, RETURN)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn near(a: f32, b: f32) -> bool {
        (a - b).abs() < 0.001
    }

    #[test]
    fn a_card_slides_for_200_ms_flips_for_400_and_holds_for_500() {
        assert!(Reveal::at(0.1).travel < 1.0 && near(Reveal::at(0.2).travel, 1.0));
        assert!(near(Reveal::at(0.2).turn, 0.0) && near(Reveal::at(0.6).turn, PI));
        assert!(!Reveal::at(0.39).face_up() && Reveal::at(0.41).face_up());
        assert!(near(REVEAL, 1.1));
    }

    #[test]
    fn the_flip_eases_in_and_out() {
        let turned = |from: f32| Reveal::at(from + 0.05).turn - Reveal::at(from).turn;
        assert!(turned(0.2) < turned(0.375) / 3.0 && near(turned(0.2), turned(0.55)));
    }

    #[test]
    fn a_discard_takes_200_ms() {
        assert!(near(discard_travel(0.1), 0.5) && near(discard_travel(0.2), 1.0));
    }

    #[test]
    fn a_reshuffle_gathers_for_300_ms_shakes_for_400_and_moves_for_200() {
        assert!(Reshuffle::at(0.25).gathered < 1.0 && near(Reshuffle::at(0.3).gathered, 1.0));
        assert!(near(Reshuffle::at(0.3).shake, 0.0) && Reshuffle::at(0.5).shake.abs() > 0.9);
        assert!(near(Reshuffle::at(0.7).shake, 0.0) && near(Reshuffle::at(0.7).travel, 0.0));
        assert!(near(Reshuffle::at(0.9).travel, 1.0) && near(RESHUFFLE, 0.9));
    }
}
