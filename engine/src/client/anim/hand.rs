//! Cards glide to their places in the fan, in from the draw pile and out to the discard pile.

use crate::client::layout::Pose;
use crate::play::view::CardView;

/// The share of the way that is left shrinks by e to this power each second.
const BRISKNESS: f32 = 15.0;

#[derive(Default)]
pub struct HandMotion {
    pub held: Vec<(CardView, Pose)>,
    pub leaving: Vec<(CardView, Pose)>,
}

impl HandMotion {
    pub fn advance(&mut self, seconds: f32, wanted: Vec<(&CardView, Pose)>, source: Pose, sink: Pose) {
        let step = 1.0 - (-BRISKNESS * seconds).exp();
        let mut before = std::mem::take(&mut self.held);
        for (card, goal) in wanted {
            let known = before.iter().position(|(old, _)| old.copy == card.copy && old.id == card.id);
            let pose = known.map_or(source, |index| before.remove(index).1);
            let arrived = pose.centre.distance(goal.centre) < 0.5 && (pose.scale - goal.scale).abs() < 0.005;
            self.held.push((card.clone(), if arrived { goal } else { pose.lerp(goal, step) }));
        }
        self.leaving.append(&mut before);
        for (_, pose) in &mut self.leaving {
            *pose = pose.lerp(sink, step * 0.7);
        }
        self.leaving.retain(|(_, pose)| pose.centre.distance(sink.centre) > 14.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::samples;
    use crate::draw::paint::vec2;

    #[test]
    fn a_card_flies_in_settles_and_flies_out() {
        let at = |x| Pose { centre: vec2(x, 0.0), angle: 0.0, scale: 1.0 };
        let card = samples::card("Jab");
        let mut motion = HandMotion::default();
        motion.advance(0.01, vec![(&card, at(500.0))], at(0.0), at(1000.0));
        assert!((1.0..200.0).contains(&motion.held[0].1.centre.x));
        motion.advance(1.0, vec![(&card, at(500.0))], at(0.0), at(1000.0));
        assert!((motion.held[0].1.centre.x - 500.0).abs() < 0.1);
        motion.advance(0.01, Vec::new(), at(0.0), at(1000.0));
        assert_eq!((motion.held.len(), motion.leaving.len()), (0, 1));
        for _ in 0..60 {
            motion.advance(0.02, Vec::new(), at(0.0), at(1000.0));
        }
        assert!(motion.leaving.is_empty());
    }
}
