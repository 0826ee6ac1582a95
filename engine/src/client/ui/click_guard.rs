//! Tells a click that was aimed at a screen which has just gone.

use crate::draw::paint::Vec2;
use std::hash::{DefaultHasher, Hash, Hasher};

/// The longest double click, in seconds, and how far the hand may stray in it.
const DOUBLE_CLICK: f32 = 0.45;
const STRAY: f32 = 12.0;

#[derive(Default)]
pub struct ClickGuard {
    scene: Option<u64>,
    /// When the scene last changed, and where the pointer was.
    turned: Option<(f32, Vec2)>,
}

impl ClickGuard {
    /// `scene` is all that decides which buttons are on screen.
    pub fn note(&mut self, scene: impl Hash, time: f32, pointer: Vec2) {
        let mut hasher = DefaultHasher::new();
        scene.hash(&mut hasher);
        if self.scene.replace(hasher.finish()).is_some_and(|before| before != hasher.finish()) {
            self.turn(time, pointer);
        }
    }

    pub fn turn(&mut self, time: f32, pointer: Vec2) {
        self.turned = Some((time, pointer));
    }

    pub fn is_stale(&self, time: f32, pointer: Vec2) -> bool {
        self.turned.is_some_and(|(then, there)| time - then < DOUBLE_CLICK && there.distance(pointer) < STRAY)
    }
}
