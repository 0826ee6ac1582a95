//! What a player may see, as plain data with every name and number worked out.
//! The window and the terminal draw from this and never touch the rules.

use crate::diagnostic::{Diagnostic, Origin};
use crate::grid::{Cell, Grid};
use crate::model::{Command, CopyId, Look, Outcome, Target, UnitId, Visual};
use std::sync::Arc;

/// A fight at one moment.
#[derive(Clone, Debug, Default)]
pub struct FightView {
    pub title: String,
    pub round: u32,
    pub outcome: Outcome,
    /// Absent in a game that is not played on a board.
    pub grid: Option<Arc<Grid>>,
    /// The heroes' side, then the monsters', in number order, the dead included.
    pub units: Vec<UnitView>,
    pub tiles: Vec<(Cell, Badge)>,
    /// Delayed effects, with the cells that they threaten.
    pub marks: Vec<(Vec<Cell>, Badge)>,
    pub cell_counters: Vec<(Cell, Badge)>,
    pub battle_counters: Vec<Badge>,
    /// The energy and the steps of a walk, in a game that has walking.
    pub walk: Option<(i32, i32)>,
    /// A question that a card has asked in mid-effect.
    pub choice: Option<ChoiceView>,
}

impl FightView {
    pub fn unit(&self, id: UnitId) -> Option<&UnitView> {
        self.units.iter().find(|unit| unit.id == id)
    }
}

#[derive(Clone, Debug)]
pub struct UnitView {
    pub id: UnitId,
    pub name: String,
    pub text: String,
    pub look: Arc<Look>,
    /// The player commands it. Any other unit plays its own deck.
    pub commanded: bool,
    pub alive: bool,
    pub at: Option<Cell>,
    pub hp: i32,
    pub max_hp: i32,
    pub block: i32,
    pub energy: i32,
    /// Statuses, then shown counters.
    pub statuses: Vec<Badge>,
    /// Shown beside energy.
    pub resources: Vec<Badge>,
    pub relics: Vec<Badge>,
    pub potions: Vec<PotionView>,
    pub potion_slots: usize,
    pub hand: Vec<CardView>,
    /// Sorted by name, since the order is hidden. For a monster with a move table, its moves.
    pub draw: Vec<CardView>,
    /// How many cards at the front of `draw` are known to be on top, in that order.
    pub known_on_top: usize,
    /// Oldest first. For a monster with a move table, the last card that it played.
    pub discard: Vec<CardView>,
    pub exhaust: Vec<CardView>,
    pub intent: Option<IntentView>,
    pub origin: Origin,
}

/// A status, relic, tile, mark, keyword or counter: an icon with a number and a tooltip.
#[derive(Clone, Debug)]
pub struct Badge {
    pub name: String,
    pub text: String,
    pub amount: Option<i32>,
    pub harmful: bool,
    pub look: Arc<Look>,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub struct CardView {
    /// With its upgrade, such as `bash+`.
    pub id: String,
    /// With its upgrade, such as `Bash+`.
    pub name: String,
    /// Copy ids change on undo and reload.
    pub copy: Option<CopyId>,
    /// The name of its type. A monster's card has none.
    pub card_type: Option<String>,
    pub rarity: Option<String>,
    /// `2` or `X`. Absent on a monster's card and on an unplayable one.
    pub cost: Option<Span>,
    pub resource_costs: Vec<Badge>,
    /// The TARGET line of a monster's card.
    pub target_text: Option<String>,
    /// A hero card's text, or the ACTION of a monster's card.
    pub text: Vec<Span>,
    /// How its numbers come about.
    pub workings: Vec<Working>,
    /// The keywords, statuses and tiles that its text names.
    pub glossary: Vec<Badge>,
    pub counters: Vec<Badge>,
    pub upgraded: bool,
    /// Its definition is gone, and it waits for the file to return.
    pub missing: bool,
    /// For a card in hand: why it cannot be played now at any target.
    pub refusal: Option<String>,
    pub aim: AimKind,
    /// The card's own, with its type's colour and icon where it has none.
    pub look: Arc<Look>,
    pub origin: Origin,
}

impl CardView {
    pub fn plain_text(&self) -> String {
        self.text.iter().map(|span| span.text.as_str()).collect()
    }
}

/// One number of a card, worked out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Working {
    /// Such as `Damage`.
    pub what: &'static str,
    pub base: i32,
    /// Such as `+3 Strength`, in the order that they apply, each with where its rule is defined.
    pub parts: Vec<(String, Origin)>,
    pub value: i32,
}

impl Working {
    /// Such as `6 base, +3 Strength, ×1.5 Vulnerable`.
    pub fn sum(&self) -> String {
        self.parts.iter().fold(format!("{} base", self.base), |sum, (part, _)| format!("{sum}, {part}"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// A number that modifiers have made better for the player of the card.
    Better,
    Worse,
    /// A word that the glossary explains.
    Term,
}

/// What the player must point at to play a card or use a potion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AimKind {
    Nothing,
    Unit,
    Cell,
}

#[derive(Clone, Debug)]
pub struct PotionView {
    pub id: String,
    pub badge: Badge,
    pub aim: AimKind,
    pub refusal: Option<String>,
}

/// What a monster's revealed card will do if the turn ends now.
#[derive(Clone, Debug)]
pub struct IntentView {
    pub card: CardView,
    /// The damage of each hit, with every modifier, and the number of hits.
    pub attack: Option<(i32, u32)>,
    pub blocks: bool,
    pub buffs: bool,
    pub debuffs: bool,
    pub summons: bool,
}

#[derive(Clone, Debug)]
pub struct ChoiceView {
    pub prompt: String,
    pub options: Vec<OptionView>,
    /// For each option, the upgraded card that picking it would make, if it would.
    pub upgrades: Vec<Option<CardView>>,
    /// The player may stop without picking (another) one.
    pub optional: bool,
}

#[derive(Clone, Debug)]
pub enum OptionView {
    Card(Box<CardView>),
    Unit(UnitId),
    Cell(Cell),
    Text(String),
}

/// Where a card, a potion or a walk can be aimed.
#[derive(Clone, Debug, Default)]
pub struct Reach {
    /// The cells in range and sight, whether or not anything stands there.
    pub cells: Vec<Cell>,
    pub targets: Vec<Target>,
}

/// What a command would do, found by running it on a copy that holds no secrets.
#[derive(Clone, Debug, Default)]
pub struct Preview {
    pub area: Vec<Cell>,
    /// The cells that each moved unit would enter, in order.
    pub paths: Vec<(UnitId, Vec<Cell>)>,
    pub impacts: Vec<Impact>,
    /// Luck or a later choice has a say, so the impacts are one possible result.
    pub uncertain: bool,
    /// The played card, with its numbers worked out against this target.
    pub card: Option<CardView>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impact {
    pub unit: UnitId,
    /// Changes: negative for a loss.
    pub hp: i32,
    pub block: i32,
    pub dies: bool,
}

/// One thing that happened, to animate.
#[derive(Clone, Debug)]
pub struct Beat {
    pub happening: Happening,
    /// Its line in the log, if it earns one.
    pub line: Option<String>,
}

/// Applied in order to the view from before a move, these lead to the view after it.
#[derive(Clone, Debug)]
pub enum Happening {
    RoundBegan(u32),
    MonstersBegan,
    /// A unit that plays its own deck takes its turn.
    TurnBegan(UnitId),
    Reshuffled(UnitId),
    /// Such a unit turns a card over. `drawn` says that it left the draw pile.
    Revealed {
        unit: UnitId,
        card: CardView,
        drawn: bool,
    },
    /// That card has finished. `discarded` is false if it left the deck instead.
    Resolved {
        unit: UnitId,
        discarded: bool,
    },
    /// A hero's card leaves the hand (unless an effect plays it) and starts to resolve.
    Played {
        unit: UnitId,
        card: CardView,
    },
    PotionUsed {
        unit: UnitId,
        potion: Badge,
    },
    /// Who a card has picked, and the cells of its area.
    Aimed {
        unit: UnitId,
        targets: Vec<UnitId>,
        area: Vec<Cell>,
    },
    OutOfRange {
        unit: UnitId,
        target: UnitId,
    },
    Moved {
        unit: UnitId,
        from: Cell,
        to: Cell,
        teleported: bool,
    },
    Hit {
        source: Option<UnitId>,
        target: UnitId,
        attack: bool,
        blocked: i32,
        lost: i32,
    },
    Healed {
        unit: UnitId,
        amount: i32,
    },
    MaxHpChanged {
        unit: UnitId,
        amount: i32,
    },
    BlockChanged {
        unit: UnitId,
        amount: i32,
    },
    EnergyChanged {
        unit: UnitId,
        amount: i32,
    },
    /// The badge holds the new total, and `gone` says that none is left.
    StatusChanged {
        unit: UnitId,
        status: Badge,
        amount: i32,
        gone: bool,
    },
    /// `from` and `to` are absent for a card that is being played, or is outside the fight.
    CardMoved {
        unit: UnitId,
        card: CardView,
        from: Option<PileName>,
        to: Option<PileName>,
        created: bool,
    },
    TileChanged {
        cell: Cell,
        tile: Badge,
        gone: bool,
    },
    Spawned(Box<UnitView>),
    Died(UnitId),
    Left(UnitId),
    Said {
        unit: Option<UnitId>,
        cell: Option<Cell>,
        text: String,
        color: Option<[u8; 4]>,
    },
    Shown {
        visual: Visual,
        from: Option<UnitId>,
        unit: Option<UnitId>,
        cells: Vec<Cell>,
        color: Option<[u8; 4]>,
    },
    /// Nothing to animate, but there is a line for the log.
    Noted,
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PileName {
    Draw,
    Hand,
    Discard,
    Exhaust,
}

/// What came of an accepted move.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub beats: Vec<Beat>,
    /// Monster cards that failed and were skipped, and faults of the agent.
    pub problems: Vec<Diagnostic>,
    /// What scripts printed. The beats have these lines too.
    pub printed: Vec<String>,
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

/// Anything that a player can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Command(Command),
    /// Answers the fight's question with the index of an option, or stops an optional one.
    Answer(Option<usize>),
    /// Picks a room, or an option of an offer. `None` skips the offer.
    Pick(Option<usize>),
    /// Leaves a fight of a run that has been won.
    Continue,
}

/// What the player is looking at.
#[derive(Clone, Debug)]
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

#[derive(Clone, Debug)]
pub struct OfferView {
    pub title: String,
    pub text: String,
    pub options: Vec<OfferOptionView>,
    pub skippable: bool,
}

#[derive(Clone, Debug)]
pub struct OfferOptionView {
    pub badge: Badge,
    /// The card to add or remove, or a card to upgrade as it would become.
    pub card: Option<CardView>,
    /// Who gets it, by place in the party.
    pub hero: Option<usize>,
    pub refusal: Option<String>,
}

#[derive(Clone, Debug)]
pub struct RunView {
    /// What the game calls a run.
    pub name: String,
    /// From 1, and 0 before the first room.
    pub floor: usize,
    pub floors: Vec<Vec<RoomView>>,
    /// Each hero's deck is in `draw`.
    pub party: Vec<UnitView>,
}

#[derive(Clone, Debug)]
pub struct RoomView {
    pub name: String,
    pub look: Arc<Look>,
    /// From 0 to 1, across the map.
    pub column: f32,
    /// Places in the next floor.
    pub exits: Vec<usize>,
    pub visited: bool,
    /// `Move::Pick` with its place in the floor enters it.
    pub open: bool,
}

/// One game, for the menu.
#[derive(Clone, Debug)]
pub struct GameEntry {
    pub id: String,
    pub name: String,
    pub text: String,
    /// What it calls a run, if it has one.
    pub campaign: Option<String>,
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

/// What a reload changed.
#[derive(Clone, Debug, Default)]
pub struct Reloaded {
    /// Such as `Strike: Deal 6 damage. → Deal 9 damage.`
    pub changes: Vec<String>,
    pub warnings: Vec<Diagnostic>,
}

/// The moves of a fight, those that were undone included.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    pub moves: Vec<PastMove>,
    /// How many of them lead to the position on show.
    pub made: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastMove {
    pub round: u32,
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
