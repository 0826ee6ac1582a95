//! What a happening sounds like.

use crate::model::{Cue, Outcome, SoundId};
use crate::play::view::{Happening, PileName};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heard {
    /// Whatever the theme names for it.
    Cue(Cue),
    Sound(SoundId),
}

pub fn of(happening: &Happening) -> Option<Heard> {
    Some(Heard::Cue(match happening {
        Happening::Sounded(sound) => return Some(Heard::Sound(*sound)),
        Happening::RoundBegan(_) => Cue::Round,
        Happening::Reshuffled(_) => Cue::Shuffle,
        Happening::Revealed { .. } => Cue::Reveal,
        Happening::Played { .. } => Cue::Play,
        Happening::PotionUsed { .. } => Cue::Potion,
        Happening::Moved { .. } => Cue::Step,
        Happening::Hit { lost: 1.., .. } => Cue::Hit,
        Happening::Hit { blocked: 1.., .. } => Cue::Blocked,
        Happening::Healed { amount: 1.., .. } => Cue::Heal,
        Happening::BlockChanged { amount: 1.., .. } => Cue::Block,
        Happening::StatusChanged { amount: 1.., status, .. } if status.harmful => Cue::Debuff,
        Happening::StatusChanged { amount: 1.., .. } => Cue::Buff,
        Happening::CardMoved { to: Some(PileName::Hand), .. } => Cue::Draw,
        Happening::Spawned(_) => Cue::Spawn,
        Happening::Died(_) => Cue::Death,
        Happening::Ended(Outcome::Victory) => Cue::Victory,
        Happening::Ended(_) => Cue::Defeat,
        _ => return None,
    }))
}
