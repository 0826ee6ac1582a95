//! What a card does, as loaded from its targeting and actions.

use super::{CounterId, Effect, StatusId, TileId, worded};

/// A Lua function with its arguments bound. Only the script layer knows what is behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScriptFn(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Fixed(i32),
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
    When { test: ScriptFn, then: Program, otherwise: Program },
}

#[derive(Clone, Debug)]
pub struct Action {
    pub run: ScriptFn,
    /// What `run` does, if it was declared fixed and has only plain arguments.
    pub recorded: Option<Box<[Effect]>>,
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
    /// It has an attack among its actions, or an attack's number in its text.
    pub attacks: bool,
}
