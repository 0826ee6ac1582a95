//! What the player can point at or press.

use crate::client::settings::{Dial, Shortcut};
use crate::draw::paint::Vec2;
use crate::grid::Cell;
use crate::model::{CopyId, UnitId};
use crate::play::view::PileName;

/// Something that can be pointed at, and so also what a click or a key asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    /// Hides what lies under it from the pointer.
    Cover,
    /// Has a tooltip and nothing else.
    Info,
    Card(CopyId),
    Potion(UnitId, u8),
    Cell(Cell),
    Unit(UnitId),
    Pile(UnitId, PileName),
    /// The deck of a member of a run's party.
    Deck(usize),
    /// A potion between fights, by its holder's place in the party and its slot.
    Flask(usize, usize),
    UseFlask,
    DropFlask,
    Map,
    InStart(StartItem),
    EndTurn,
    Skip,
    Undo,
    Redo,
    Auto,
    Hint,
    Worth,
    Save,
    Console,
    Inspect,
    Timeline,
    /// The position after that many moves.
    Travel(usize),
    Replay,
    Gallery,
    Filter(Filter),
    Upgraded,
    Exhibit(usize),
    Log,
    /// A line of the log, by its number.
    LogLine(usize),
    Manual(Page),
    /// Turns a setting up or down.
    Dial(Dial, i8),
    Rebind(Shortcut),
    ResetKeys,
    /// Puts a choice aside to show the board, or brings it back.
    Look,
    /// Scrolls the monsters' decks.
    DeckRows(i32),
    DismissTip,
    /// One of the files and lines of this frame, which opens in the editor.
    Source(usize),
    /// Opens the definition of what is pointed at.
    Edit,
    NewCard,
    RestartFight,
    Playtests,
    /// Goes ahead with what has been asked about.
    Confirm,
    Menu,
    InMenu(MenuItem),
    Close,
    Scroll(i32),
    Answer(Option<usize>),
    Pick(Option<usize>),
    Continue,
    Retry,
    NewRun,
    DismissProblems,
    Quit,
}

impl Spot {
    /// It is one of the tools that an exported game leaves out.
    pub fn is_for_designers(self) -> bool {
        use Spot::*;
        matches!(self, Worth | Save | Console | Inspect | Timeline | Travel(_) | Replay | Gallery)
            || matches!(self, Source(_) | Edit | NewCard | RestartFight)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Rules,
    Keys,
    Settings,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuItem {
    Game(usize),
    Run,
    Continue,
    Encounter(usize),
    RollSeed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StartItem {
    Campaign(usize),
    Hero(usize),
    Difficulty(usize),
    Begin,
}

/// Whose cards the gallery shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Filter {
    #[default]
    All,
    Heroes,
    Monsters,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Letter(char),
    Arrow(Vec2),
    /// Forwards (1) or back (-1).
    Tab(isize),
    Enter,
    Space,
    Escape,
    Backspace,
    Delete,
    Home,
    End,
    /// A key that stands for a spot, whatever the player has bound.
    Fixed(Spot),
}
