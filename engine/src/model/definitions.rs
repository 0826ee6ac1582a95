//! The rules of each sort of definition.

use super::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cost {
    Energy(i32),
    X,
    #[default]
    Unplayable,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InPool {
    #[default]
    No,
    Yes,
    Ask(ScriptFn),
}

#[derive(Clone, Debug, Default)]
pub struct CardDef {
    /// The base face, then the upgraded one.
    pub faces: [Face; 2],
    /// A monster's card has none.
    pub card_type: Option<CardTypeId>,
    pub rarity: Option<String>,
    pub in_pool: InPool,
    pub flavor: String,
    /// A pool apart from the usual rewards.
    pub pool: Option<String>,
    pub hero: Option<KindId>,
    /// The kind in whose definition it stands. Its id is then `kind.card`.
    pub scope: Option<KindId>,
    pub max_upgrades: u16,
    /// The hash of its id, so that a shuffle does not depend on what other cards exist.
    pub hash: u64,
}

#[derive(Clone, Debug)]
pub struct Face {
    pub cost: Cost,
    pub resource_costs: Vec<(CounterId, i32)>,
    pub playable: Playable,
    pub keywords: Vec<KeywordId>,
    pub after_play: Pile,
    pub at_turn_end: Pile,
    pub starts_on_top: bool,
    /// Becomes that of the hero who plays it, or of the monster that draws it.
    pub initiative: Option<i16>,
    pub passive: Passive,
    pub listens_anywhere: bool,
}

impl Default for Face {
    fn default() -> Face {
        Face {
            cost: Cost::Unplayable,
            resource_costs: Vec::new(),
            playable: Playable::default(),
            keywords: Vec::new(),
            after_play: Pile::Discard,
            at_turn_end: Pile::Discard,
            starts_on_top: false,
            initiative: None,
            passive: Passive::default(),
            listens_anywhere: false,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct KeywordDef {
    /// The counter that marks a copy to which an effect has given it.
    pub mark: Option<CounterId>,
    pub after_play: Option<Pile>,
    pub at_turn_end: Option<Pile>,
    pub starts_on_top: bool,
    pub passive: Passive,
    pub listens_anywhere: bool,
}

#[derive(Clone, Debug, Default)]
pub struct CardTypeDef {
    /// Where its cards start a fight, in place of the draw pile.
    pub starts_in: Option<Pile>,
    pub after_play: Option<Pile>,
    pub clutter: bool,
}

#[derive(Clone, Debug, Default)]
pub struct PileDef {
    /// There is one for the battle, not one for each unit.
    pub shared: bool,
    /// Its order is a secret.
    pub hidden: bool,
    /// What it starts with, top first.
    pub deck: Vec<DeckCard>,
}

#[derive(Clone, Debug, Default)]
pub struct RarityDef {
    /// Its place among the rarities that rewards offer, from 1 for the commonest.
    pub rank: Option<i32>,
}

worded! {
    pub enum Moment { TurnStart = "turn_start", TurnEnd = "turn_end", RoundEnd = "round_end" }
}

#[derive(Clone, Debug, Default)]
pub struct StatusDef {
    pub passive: Passive,
    pub debuff: bool,
    pub flag: bool,
    pub signed: bool,
    pub decay: Option<Moment>,
    pub expires: Option<Moment>,
}

impl StatusDef {
    /// A bit for each moment at which it wears off.
    pub fn wearing(&self) -> u8 {
        self.decay.into_iter().chain(self.expires).fold(0, |bits, moment| bits | 1 << moment as u8)
    }

    pub fn harms(&self, stacks: i32) -> bool {
        self.debuff == (stacks > 0) && (self.debuff || self.signed)
    }
}

#[derive(Clone, Debug, Default)]
pub struct PotionDef {
    /// The one campaign whose pools have it.
    pub campaign: Option<CampaignId>,
    pub playable: Playable,
    /// False if it has only hooks.
    pub by_hand: bool,
    pub passive: Passive,
    pub rarity: Option<String>,
    pub in_pool: InPool,
    pub between_fights: BetweenFights,
}

/// What a potion does when it is used outside a fight.
#[derive(Clone, Copy, Debug, Default)]
pub enum BetweenFights {
    #[default]
    No,
    AsInAFight,
    Script(ScriptFn),
}

#[derive(Clone, Debug, Default)]
pub struct RelicDef {
    /// The one campaign whose pools have it.
    pub campaign: Option<CampaignId>,
    /// A counter of its own, on its holder, and the value that it starts at.
    pub counter: Option<(CounterId, i32)>,
    pub passive: Passive,
    pub rarity: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct TileDef {
    pub passive: Passive,
    pub symbol: Option<char>,
    pub stacks: i32,
    pub solid: bool,
    pub obstacle: bool,
    pub hazard: bool,
    pub step_cost: i32,
    pub decays: bool,
}

worded! {
    #[derive(Default)]
    pub enum Resets { Round = "round", #[default] Battle = "battle", Never = "never" }
}

worded! {
    #[derive(Default)]
    pub enum Holds { #[default] Number = "number", Unit = "unit", Card = "card", Cell = "cell", Text = "text" }
}

#[derive(Clone, Debug, Default)]
pub struct CounterDef {
    pub passive: Passive,
    pub resets: Resets,
    pub inherit: bool,
    pub resource: bool,
    pub shown: bool,
    /// No script defines it: it counts for a condition such as "every third time".
    pub is_implicit: bool,
    pub min: Option<i32>,
    pub max: Option<i32>,
    /// The run holds it, in fights and between them.
    pub is_of_run: bool,
    /// The one campaign that shows it.
    pub campaign: Option<CampaignId>,
    pub holds: Holds,
    /// It marks the copies to which effects have given this keyword.
    pub keyword: Option<KeywordId>,
    /// The functions that say how it is drawn, by what it holds.
    pub icon: Option<ScriptFn>,
    pub text: Option<ScriptFn>,
    pub color: Option<ScriptFn>,
}

impl CounterDef {
    #[inline]
    pub fn bounded(&self, value: i32) -> i32 {
        if self.holds != Holds::Number {
            return value;
        }
        value.min(self.max.unwrap_or(MAX_AMOUNT)).max(self.min.unwrap_or(-MAX_AMOUNT))
    }
}

#[derive(Clone, Debug, Default)]
pub struct DelayedDef {
    pub run: Option<ScriptFn>,
}

#[derive(Clone, Debug, Default)]
pub struct KindDef {
    pub passive: Passive,
    /// The player commands it. Any other kind plays its own deck.
    pub commanded: bool,
    pub hp: (i32, i32),
    pub size: u8,
    pub initiative: i16,
    pub block: i32,
    pub statuses: Vec<(StatusId, (i32, i32))>,
    pub relics: Vec<RelicId>,
    pub deck: Deck,
    pub own_cards: Vec<CardId>,
    /// What it starts with and plays from each of these levels of difficulty up, the lowest first.
    pub harder: Vec<(u16, KindDef)>,
}

impl KindDef {
    /// The one to ask for `hp`, `block`, `statuses` and `deck`.
    #[inline]
    pub fn at(&self, difficulty: u16) -> &KindDef {
        self.harder.iter().rev().find(|(level, _)| *level <= difficulty).map_or(self, |(_, harder)| harder)
    }
}

#[derive(Clone, Debug)]
pub enum Deck {
    Cards(Vec<DeckCard>),
    Table(MoveTable),
    Script(ScriptFn),
}

impl Default for Deck {
    fn default() -> Deck {
        Deck::Cards(Vec::new())
    }
}

/// A card outside a battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckCard {
    pub card: CardId,
    pub upgrades: u16,
    pub counters: Vec<(CounterId, i32)>,
}

impl DeckCard {
    pub fn new(card: CardId, upgrades: u16) -> DeckCard {
        DeckCard { card, upgrades, counters: Vec::new() }
    }
}

pub type Odds = Vec<(CardId, f64)>;

#[derive(Clone, Debug, Default)]
pub struct MoveTable {
    pub opener: Option<ScriptFn>,
    /// The openers, then the cycle.
    pub pattern: Vec<CardId>,
    pub cycle_start: usize,
    pub after_two: Vec<(CardId, Odds)>,
    pub after: Vec<(CardId, Odds)>,
    pub weights: Odds,
    pub max_streak: Vec<(CardId, u16)>,
}

#[derive(Clone, Debug, Default)]
pub struct GameDef {
    pub about: About,
    pub passive: Passive,
    pub party: Vec<KindId>,
    pub encounter: Option<String>,
    /// The default one.
    pub campaign: Option<CampaignId>,
    /// The one that is meant where a save of format 1 names none.
    pub unnamed_campaign: Option<CampaignId>,
    pub energy: i32,
    pub draw: i32,
    pub hand_limit: usize,
    pub potion_slots: usize,
    /// What a walk costs in energy, and how many steps it takes.
    pub walk: Option<(i32, i32)>,
    pub intents: bool,
    /// Units of both sides act in the order of their initiative.
    pub by_initiative: bool,
    pub monsters_lose_block_together: bool,
    pub lock_attacks: bool,
    pub dying_finish_cards: bool,
    pub hero_word: String,
    pub monster_word: String,
}

impl GameDef {
    pub fn slots_with(&self, extra_slots: i8) -> usize {
        self.potion_slots.saturating_add_signed(extra_slots.into())
    }
}

/// The priorities of a greedy agent.
#[derive(Clone, Copy, Debug)]
pub struct AgentDef {
    pub play: ScriptFn,
    pub offer: ScriptFn,
    /// A hero's death counts as the loss of this much more HP.
    pub life: i32,
}
