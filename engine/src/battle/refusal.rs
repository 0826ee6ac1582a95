//! Why a command is not allowed.

use crate::model::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    FightOver,
    NotInFight(UnitId),
    NotCommanded(UnitId),
    OutOfTurn(UnitId),
    NotInHand,
    Unplayable,
    Energy { needed: i32, held: i32 },
    Resource { id: CounterId, needed: i32, held: i32 },
    Condition(String),
    Forbidden(String),
    NeedsTarget,
    WrongTarget(Among),
    Filtered,
    OutOfRange { range: i32, distance: i32 },
    NoSight,
    NotFloor,
    Occupied,
    NoWalking,
    TooFar(i32),
    NoSuchPotion,
    PotionWorksAlone,
    TooLong,
}

impl Refusal {
    pub fn describe(&self, catalog: &Catalog) -> String {
        match self {
            Self::FightOver => "The fight is over.".into(),
            Self::NotInFight(unit) => format!("{unit} is not in the fight."),
            Self::NotCommanded(unit) => format!("{unit} is not yours to command."),
            Self::OutOfTurn(unit) => format!("It is not {unit}'s turn."),
            Self::NotInHand => "That card is not in the hand.".into(),
            Self::Unplayable => "That card cannot be played.".into(),
            Self::Energy { needed, held } => format!("Not enough energy: that costs {needed}, and you have {held}."),
            Self::Resource { id, needed, held } => {
                format!("Not enough {}: that costs {needed}, and you have {held}.", catalog.counters.about(*id).name)
            }
            Self::Condition(words) => format!("That can be played only if {words}."),
            Self::Forbidden(why) => why.clone(),
            Self::NeedsTarget => "That needs a target.".into(),
            Self::WrongTarget(Among::Enemies) => "Aim that at an enemy.".into(),
            Self::WrongTarget(Among::Others) => "Aim that at another ally.".into(),
            Self::WrongTarget(Among::Allies) => "Aim that at an ally.".into(),
            Self::WrongTarget(_) | Self::Filtered => "That cannot be aimed there.".into(),
            Self::OutOfRange { range, distance } => {
                format!("Out of range: that is {distance} away, and the range is {range}.")
            }
            Self::NoSight => "A wall blocks the line of sight.".into(),
            Self::NotFloor => "That cell is not floor.".into(),
            Self::Occupied => "That cell is taken.".into(),
            Self::NoWalking => "There is no walking in this fight.".into(),
            Self::TooFar(steps) => format!("No route of {steps} steps or fewer leads there."),
            Self::NoSuchPotion => "There is no potion in that slot.".into(),
            Self::PotionWorksAlone => "That potion works by itself.".into(),
            Self::TooLong => format!("A fight lasts at most {MAX_ROUNDS} rounds."),
        }
    }
}
