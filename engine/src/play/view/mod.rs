//! What a player may see, as plain data with every name and number worked out.
//! The window and the terminal draw from this and never touch the rules.

mod beats;
mod fight;
mod reload;
mod run;
mod threat;

pub use beats::*;
pub use fight::*;
pub use reload::*;
pub use run::*;
pub use threat::*;

use crate::diagnostic::Diagnostic;
use crate::model::Command;
use crate::run::{Aside, Detour};

/// The engine's own words that a player may see, which a theme can replace. A test keeps the list up to date.
pub fn phrases() -> impl Iterator<Item = &'static str> {
    include_str!("phrases.txt").lines()
}

/// What came of an accepted move.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub beats: Vec<Beat>,
    /// Monster cards that failed and were skipped, and faults of the agent.
    pub problems: Vec<Diagnostic>,
    /// What scripts printed. The beats have these lines too.
    pub printed: Vec<String>,
    /// What has happened between fights, such as "Warden loses 5 HP". It came before the beats.
    pub news: Vec<String>,
    /// The move was one of a fight, which is still on show.
    pub is_in_fight: bool,
}

impl Report {
    /// All that happened, in words and in order.
    pub fn lines(&self) -> impl Iterator<Item = &String> {
        self.news.iter().chain(self.beats.iter().filter_map(|beat| beat.line.as_ref()))
    }
}

/// Why a move changed nothing.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Rejection {
    /// The rules do not allow it. The text is a sentence for the player.
    #[error("{0}")]
    Refused(String),
    #[error("{0}")]
    Script(Box<Diagnostic>),
}

impl From<Diagnostic> for Rejection {
    fn from(problem: Diagnostic) -> Rejection {
        Rejection::Script(Box::new(problem))
    }
}

impl Rejection {
    pub fn into_problem(self) -> Diagnostic {
        match self {
            Rejection::Script(problem) => *problem,
            Rejection::Refused(why) => Diagnostic::error(why),
        }
    }
}

/// Anything that a player can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Command(Command),
    /// Answers the fight's question with the index of an option, or stops an optional one.
    Answer(Option<usize>),
    /// Picks a room, or an option of an offer. `None` skips the offer.
    Pick(Option<usize>),
    /// Something done between fights that answers nothing, such as using a potion.
    Aside(Aside),
    /// For a designer: plays any room or event from where the party stands.
    Detour(Detour),
    /// Leaves a fight of a run that has been won.
    Continue,
}

/// What the player is looking at.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Stage {
    /// A fight, which stays on show when it has ended.
    Fight(FightView),
    /// The rooms that can be picked are in the run's view.
    Map,
    Offer(OfferView),
    RunOver {
        won: bool,
    },
}

/// What the window opens at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstScreen {
    Play,
    Menu,
    /// Where the heroes and the difficulty of a run are picked.
    Start,
}

/// One game, for the menu.
#[derive(Clone, Debug)]
pub struct GameEntry {
    pub id: String,
    pub name: String,
    pub text: String,
    pub look: std::sync::Arc<crate::model::Look>,
    /// What it calls a run, if it has one.
    pub campaign: Option<String>,
    /// The default one comes first.
    pub campaigns: Vec<CampaignEntry>,
    /// The floor of its saved run, if there is one to continue.
    pub saved_floor: Option<usize>,
    pub encounters: Vec<EncounterEntry>,
}

#[derive(Clone, Debug)]
pub struct EncounterEntry {
    pub id: String,
    pub name: String,
    /// `monster`, `elite` or `boss`.
    pub room: String,
}

/// The moves of a fight, or of the way from one fight to the next, those that were undone included.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    pub moves: Vec<PastMove>,
    /// How many of them lead to the position on show.
    pub made: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastMove {
    /// Absent between fights.
    pub round: Option<u32>,
    /// The move, as it would be typed.
    pub command: String,
}

/// A card in the gallery.
#[derive(Clone, Debug)]
pub struct Exhibit {
    /// As `give` and `stack` take it.
    pub id: String,
    pub base: CardView,
    pub upgraded: Option<CardView>,
    /// The name of the kind whose own card it is.
    pub owner: Option<String>,
    pub tags: Vec<String>,
}

/// How far a recording has been played. A new part begins as a fight does, as one is left, and at each reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaybackView {
    /// The part that is playing, counted from 1.
    pub part: usize,
    pub parts: usize,
    pub made: usize,
    pub moves: usize,
}
