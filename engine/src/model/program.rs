//! What a card does, as loaded from its targeting and actions.

use super::{CardTypeId, CounterId, Effect, StatusId, TileId, worded};
use std::sync::Arc;

/// A Lua function with its arguments bound. Only the script layer knows what is behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScriptFn(pub u32);

/// How a rule changes a number.
#[derive(Clone, Copy, Debug)]
pub enum Modifier {
    Linear {
        add: f64,
        multiply: f64,
    },
    /// A function gives what to add.
    Adding(ScriptFn),
    /// A function gives what to multiply by.
    Multiplying(ScriptFn),
    Script(ScriptFn),
}

worded! {
    /// A number that the engine has at hand, so that an amount can be read without Lua.
    pub enum Reading { Stacks = "stacks", X = "x", Amount = "amount", Lost = "lost", Blocked = "blocked" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Fixed(i32),
    Read(Reading),
    Script(ScriptFn),
}

worded! {
    pub enum Among {
        Enemies = "enemies", Allies = "allies", Others = "others", Everyone = "everyone", Itself = "self",
        Cells = "cells", FreeCells = "free_cells",
    }
}

worded! {
    pub enum Take { All = "all", Random = "random", Chosen = "chosen" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Among(Among, Take),
    Script(ScriptFn),
}

#[derive(Clone, Debug)]
pub struct Aim {
    pub pick: Pick,
    /// How far a player may choose.
    pub range: i32,
    pub filter: Option<ScriptFn>,
    pub area: Option<ScriptFn>,
    /// Who counts within the area.
    pub only: Among,
    pub text: String,
}

impl Default for Aim {
    fn default() -> Aim {
        let pick = Pick::Among(Among::Itself, Take::All);
        Aim { pick, range: 1, filter: None, area: None, only: Among::Everyone, text: "Self".into() }
    }
}

impl Aim {
    /// What the player chooses among, if the player chooses.
    pub fn chosen(&self) -> Option<Among> {
        match self.pick {
            Pick::Among(among, Take::Chosen) => Some(among),
            _ => None,
        }
    }

    pub fn is_self(&self) -> bool {
        matches!(self.pick, Pick::Among(Among::Itself, _)) && self.area.is_none()
    }
}

pub type Program = Vec<Instruction>;

#[derive(Clone, Debug)]
pub enum Instruction {
    Act(Action),
    When {
        test: Test,
        then: Program,
        otherwise: Program,
    },
    /// Runs once the card or trigger in progress has finished.
    Defer(Arc<Program>),
}

#[derive(Clone, Debug)]
pub enum Test {
    Script(ScriptFn),
    Facts(Box<Facts>),
}

/// A condition that is tested without Lua. Whatever is given must all be so.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Facts {
    /// The event's card is of one of these.
    pub card_types: Vec<CardTypeId>,
    /// The word of the event's cause.
    pub cause: Option<&'static str>,
    pub status: Option<StatusId>,
    pub debuff: Option<bool>,
    pub lost_hp: Option<bool>,
    /// The owner is the event's source.
    pub by_owner: Option<bool>,
    /// The owner is on the heroes' side.
    pub hero: Option<bool>,
    /// Only the times when all the rest is so are counted.
    pub count: Option<(Times, CounterId)>,
}

/// Which of the times that something happens are picked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Times {
    Every(i32),
    First(i32),
}

/// What a fixed action asks for.
#[derive(Clone, Debug)]
pub struct Recording {
    /// Each with the multiple of `amount` that takes the place of its number, or 0 if it keeps its own.
    pub effects: Box<[(Effect, i8)]>,
    /// The action's one argument that is worked out in play.
    pub amount: Option<Quantity>,
}

#[derive(Clone, Debug)]
pub struct Action {
    pub run: ScriptFn,
    /// What `run` does, if it was declared fixed and that could be recorded.
    pub recorded: Option<Recording>,
    pub on_actor: bool,
    pub needs_target: bool,
    pub to: Option<Aim>,
    pub times: Quantity,
    /// Targets beyond this, or out of sight, are skipped.
    pub range: Option<i32>,
}

worded! {
    /// The modifiers that a number in a text is shown with.
    pub enum Live { Plain = "plain", Attack = "attack", Block = "block", Odds = "odds" }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    Words(String),
    /// A word that has a tooltip.
    Mention(String),
    Number {
        value: Quantity,
        live: Live,
        symbol: Option<String>,
        /// The action whose sentence it is in. A text that the designer wrote has none.
        action: Option<ScriptFn>,
    },
    /// A noun that agrees with the number before it.
    Counted {
        one: String,
        many: String,
    },
}

/// A definition that a text names, and that its tooltip explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mention {
    Status(StatusId),
    Tile(TileId),
    Counter(CounterId),
}

/// What a card or a potion does and says.
#[derive(Clone, Debug, Default)]
pub struct Playable {
    pub aim: Aim,
    pub program: Program,
    /// A condition for playing it, with its words.
    pub condition: Option<(ScriptFn, String)>,
    pub text: Vec<Phrase>,
    pub mentions: Vec<Mention>,
    /// The icon of its last targeting, action or amount that has one.
    pub icon: Option<char>,
    /// One of its actions can attack.
    pub attacks: bool,
}
