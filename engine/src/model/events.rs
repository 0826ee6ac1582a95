//! The table of events: one row for each kind that a hook can hear.

use super::worded;

worded! {
    /// A part of an event that not every kind carries, or lets a hook change.
    pub enum EventField {
        Target = "target", Amount = "amount", Card = "card", Cause = "cause", Blocked = "blocked", Lost = "lost",
        Status = "status", Debuff = "debuff", Counter = "counter", Potion = "potion", Tile = "tile", From = "from",
        To = "to", Pile = "pile", Repeats = "repeats", Repeated = "repeated",
    }
}

/// All that the engine knows about one kind of event.
#[derive(Clone, Copy, Debug)]
pub struct EventRow {
    /// Follows "When" or "Before" in the text of a hook whose owner the event is about.
    pub clause: &'static str,
    /// The same, for an `any_` hook.
    pub any_clause: &'static str,
    /// The word and the clause of the hook on the unit that caused the event, if there is such a hook.
    pub source: Option<(&'static str, &'static str)>,
    /// Follows `any_` in a hook's name, where the event's word would not read well.
    pub any_word: Option<&'static str>,
    pub carries: &'static [EventField],
    /// It has `before_` hooks, which may cancel it or set its amount.
    pub has_before: bool,
    /// What else a `before_` hook may set.
    pub changeable: &'static [EventField],
    /// It is a step of the round, so each hook's deferred work follows that hook.
    pub is_moment: bool,
    /// A unit hears it even as it dies of it.
    pub is_blow: bool,
    /// Its `on_` hooks run even when the fight has been won.
    pub outlasts_victory: bool,
    /// On a card, the plain hook is about that very copy.
    pub is_about_a_card: bool,
    /// Every rule's plain hook hears it.
    pub is_about_everyone: bool,
    /// Every tile hears it, whether or not a unit stands there.
    pub reaches_all_tiles: bool,
    /// Its `before_` hooks run once, and every rule's plain one hears it, even on a dead unit.
    pub asks_everyone: bool,
}

const fn when(clause: &'static str, any_clause: &'static str) -> EventRow {
    EventRow {
        clause,
        any_clause,
        source: None,
        any_word: None,
        carries: &[],
        has_before: false,
        changeable: &[],
        is_moment: false,
        is_blow: false,
        outlasts_victory: false,
        is_about_a_card: false,
        is_about_everyone: false,
        reaches_all_tiles: false,
        asks_everyone: false,
    }
}

impl EventRow {
    const fn by(self, word: &'static str, clause: &'static str) -> EventRow {
        EventRow { source: Some((word, clause)), ..self }
    }

    const fn any(self, word: &'static str) -> EventRow {
        EventRow { any_word: Some(word), ..self }
    }

    const fn with(self, carries: &'static [EventField]) -> EventRow {
        EventRow { carries, ..self }
    }

    const fn before(self, changeable: &'static [EventField]) -> EventRow {
        EventRow { has_before: true, changeable, ..self }
    }

    const fn moment(self) -> EventRow {
        EventRow { is_moment: true, ..self }
    }

    const fn blow(self) -> EventRow {
        EventRow { is_blow: true, ..self.after_victory() }
    }

    const fn after_victory(self) -> EventRow {
        EventRow { outlasts_victory: true, ..self }
    }

    const fn about_a_card(self) -> EventRow {
        EventRow { is_about_a_card: true, ..self }
    }

    const fn about_everyone(self) -> EventRow {
        EventRow { is_about_everyone: true, ..self }
    }

    const fn asking_everyone(self) -> EventRow {
        EventRow { asks_everyone: true, ..self.before(&[]) }
    }

    const fn for_all_tiles(self) -> EventRow {
        EventRow { reaches_all_tiles: true, ..self }
    }
}

/// Declares `TriggerKind` and its rows together, so that neither can miss a kind.
macro_rules! events {
    ($($kind:ident = $word:literal: $row:expr;)+) => {
        worded! {
            pub enum TriggerKind { $($kind = $word),+ }
        }

        impl TriggerKind {
            #[inline]
            pub fn row(self) -> &'static EventRow {
                use EventField::*;
                const ROWS: &[EventRow] = &[$($row),+];
                &ROWS[self as usize]
            }
        }
    };
}

events! {
    BattleStart = "battle_start": when("the fight starts", "the fight starts for a unit").moment();
    TurnStart = "turn_start": when("your turn starts", "a unit's turn starts").before(&[]).moment();
    TurnReady = "turn_ready": when("you have drawn your hand", "a unit has drawn its hand").moment();
    TurnEnd = "turn_end": when("your turn ends", "a unit's turn ends").moment();
    RoundEnd = "round_end": when("the round ends", "the round ends for a unit").moment();
    Victory = "victory": when("you win the fight", "a unit wins the fight").asking_everyone().after_victory();
    Attacked = "attacked": when("you are attacked", "a unit is attacked")
        .by("attack", "you attack").any("attack").with(&[Amount, Cause, Blocked, Lost]).before(&[Target]).blow();
    Damaged = "damaged": when("you take damage", "a unit takes damage")
        .by("damage", "you deal damage").any("damage").with(&[Amount, Cause, Blocked, Lost]).before(&[Target]).blow();
    HpLoss = "hp_loss": when("you lose HP", "a unit loses HP")
        .by("hurt", "you make a unit lose HP").with(&[Amount, Cause, Blocked, Lost]).before(&[Target]);
    Death = "death": when("you die", "a unit dies").by("kill", "you kill").with(&[Amount]).before(&[]).blow();
    Heal = "heal": when("you heal", "a unit heals").with(&[Amount]).before(&[Target]);
    Block = "block": when("you gain Block", "a unit gains Block").with(&[Amount]).before(&[Target]);
    BlockReset = "block_reset": when("your Block wears off", "a unit's Block wears off").with(&[Amount]).before(&[]);
    Energy = "energy": when("you gain Energy", "a unit gains Energy").with(&[Amount]).before(&[Target]);
    Status = "status": when("you gain a status", "a unit gains a status")
        .by("apply", "you apply a status").with(&[Amount, Status, Debuff]).before(&[Target]);
    Counter = "counter": when("a counter of yours changes", "a unit's counter changes")
        .with(&[Amount, Counter]).before(&[Target]);
    Play = "play": when("you play a card", "a unit plays a card")
        .with(&[Amount, Card, Pile, Repeats, Repeated]).before(&[Target, Pile, Repeats]).about_a_card();
    Potion = "potion": when("you use a potion", "a unit uses a potion").with(&[Potion]).before(&[]);
    Draw = "draw": when("you draw a card", "a unit draws a card").with(&[Card]).before(&[]).about_a_card();
    Discard = "discard": when("you discard a card", "a unit discards a card").with(&[Card]).before(&[]).about_a_card();
    Exhaust = "exhaust": when("you exhaust a card", "a unit exhausts a card").with(&[Card]).before(&[]).about_a_card();
    Create = "create": when("a card is made for you", "a card is made").with(&[Card]).before(&[Target]).about_a_card();
    Shuffle = "shuffle": when("you shuffle", "a unit shuffles").before(&[]);
    Step = "step": when("you take a step", "a unit takes a step").with(&[Amount, From, To, Cause]).before(&[To]);
    Spawn = "spawn": when("you are summoned", "a unit is summoned")
        .by("summon", "you summon").with(&[Amount]).before(&[]);
    Tile = "tile": when("you place a tile", "a tile is placed").with(&[Amount, Tile, To]).before(&[To]).for_all_tiles();
    StatusLost = "status_lost": when("you lose a status", "a unit loses a status")
        .with(&[Amount, Status, Debuff]).before(&[]);
    Upgrade = "upgrade": when("a card of yours is upgraded", "a card is upgraded")
        .with(&[Card]).before(&[]).about_a_card();
    MaxHp = "max_hp": when("your max HP changes", "a unit's max HP changes").with(&[Amount]).before(&[Target]);
    Revive = "revive": when("you are revived", "a unit is revived").with(&[Amount]);
    Upkeep = "upkeep": when("the round is over", "the round is over").moment().about_everyone().for_all_tiles();
}
