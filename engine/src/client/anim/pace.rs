//! How long each happening takes, in seconds at normal speed.

use super::deck;
use crate::model::UnitId;
use crate::play::view::{FightView, Happening, PileName};

pub const STEP: f32 = 0.13;
/// From the start of an attack to its impact.
pub const WIND_UP: f32 = 0.14;
pub const FADE: f32 = 0.35;

pub struct Timing {
    /// When a happening changes the view, and when the next one starts, by its own clock.
    pub moment: f32,
    pub length: f32,
    /// How fast that clock runs.
    pub rate: f32,
}

impl Timing {
    /// In quick mode a monster acts while its card is held up, and the next one draws while that is discarded.
    pub fn of(happening: &Happening, view: &FightView, is_quick: bool) -> Timing {
        let (moment, length) = usual(happening, view);
        match happening {
            _ if !is_quick => Timing { moment, length, rate: 1.0 },
            Happening::Revealed { .. } => Timing { moment, length: deck::TURN_OVER, rate: 3.0 },
            Happening::Resolved { .. } => Timing { moment: 0.0, length: 0.0, rate: 1.0 },
            Happening::Reshuffled(_) | Happening::OutOfRange { .. } => Timing { moment, length, rate: 5.0 },
            _ => Timing { moment, length, rate: 2.5 },
        }
    }
}

fn usual(happening: &Happening, view: &FightView) -> (f32, f32) {
    let plays_itself = |unit: &UnitId| view.unit(*unit).is_some_and(|unit| !unit.commanded);
    match happening {
        Happening::RoundBegan(_) | Happening::HeroBegan(_) => (0.0, 0.3),
        Happening::MonstersBegan => (0.0, 0.6),
        Happening::Reshuffled(unit) if plays_itself(unit) => (deck::RESHUFFLE, deck::RESHUFFLE),
        Happening::Revealed { .. } => (0.0, deck::REVEAL),
        Happening::Resolved { .. } => (deck::DISCARD, deck::DISCARD),
        Happening::Moved { teleported: false, .. } => (0.0, STEP),
        Happening::Hit { attack: true, .. } => (WIND_UP, WIND_UP + 0.22),
        Happening::Moved { .. } | Happening::Spawned(_) => (0.0, FADE),
        Happening::Died(_) | Happening::Left(_) => (FADE, FADE),
        Happening::OutOfRange { .. } | Happening::Ended(_) => (0.0, 0.45),
        Happening::Hit { .. } | Happening::Healed { .. } | Happening::Said { .. } => (0.0, 0.25),
        Happening::Played { .. } | Happening::PotionUsed { .. } | Happening::Shown { .. } => (0.0, 0.16),
        Happening::BlockChanged { amount: 1.., .. } | Happening::StatusChanged { amount: 1.., .. } => (0.0, 0.16),
        Happening::CardMoved { to: Some(PileName::Hand), .. } | Happening::TileChanged { .. } => (0.0, 0.03),
        _ => (0.0, 0.0),
    }
}
