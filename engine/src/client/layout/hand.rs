//! The fan of cards in a hand.

use crate::draw::art::card::CARD;
use crate::draw::paint::{Rect, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub centre: Vec2,
    pub angle: f32,
    pub scale: f32,
}

impl Pose {
    pub fn lerp(self, to: Pose, t: f32) -> Pose {
        let mix = |from: f32, to: f32| from + (to - from) * t;
        Pose {
            centre: self.centre.lerp(to.centre, t),
            angle: mix(self.angle, to.angle),
            scale: mix(self.scale, to.scale),
        }
    }

    pub fn bounds(self) -> Rect {
        Rect::around(self.centre, CARD * self.scale)
    }
}

/// A card's place in the fan. A full hand shrinks, so that no card hides another's text.
pub fn fan(hand: Rect, index: usize, count: usize) -> Pose {
    let pitch = ((hand.w - 16.0) / count.max(1) as f32).min(CARD.x + 4.0);
    let scale = (pitch / (CARD.x + 4.0)).max(0.62);
    let x = (index as f32 - (count as f32 - 1.0) / 2.0) * pitch;
    let lean = x / (hand.w / 2.0);
    Pose { centre: hand.at(0.5, 0.0) + vec2(x, 102.0 + lean * lean * 12.0), angle: lean * 0.07, scale }
}

/// A card of the fan, lifted to be read.
pub fn lifted(hand: Rect, resting: Pose) -> Pose {
    let scale = 1.25;
    Pose { centre: vec2(resting.centre.x, hand.bottom() - CARD.y * scale / 2.0 - 9.0), angle: 0.0, scale }
}

/// A card of the fan, moved aside for the one at `read`. Short of room, the cards of a side close ranks.
pub fn making_way(hand: Rect, index: usize, count: usize, read: usize) -> Pose {
    let resting = fan(hand, index, count);
    let first = fan(hand, 0, count).bounds();
    let overhang = (lifted(hand, resting).bounds().w - first.w) / 2.0;
    let room = overhang.min(first.x - hand.x).max(0.0);
    let (side, beyond) = if index < read { (-1.0, index) } else { (1.0, count - 1 - index) };
    let nearness = beyond as f32 / (beyond + index.abs_diff(read)).saturating_sub(1).max(3) as f32;
    Pose { centre: resting.centre + vec2(side * (room + (overhang - room) * nearness), 0.0), ..resting }
}
