//! The events that scripts can hear, and the numbers that they can modify.

use super::{Program, ScriptFn, worded};

worded! {
    pub enum TriggerKind {
        BattleStart = "battle_start", TurnStart = "turn_start", TurnReady = "turn_ready", TurnEnd = "turn_end",
        RoundEnd = "round_end", Victory = "victory", Attacked = "attacked", Damaged = "damaged", HpLoss = "hp_loss",
        Death = "death", Heal = "heal", Block = "block", BlockReset = "block_reset", Energy = "energy",
        Status = "status", Counter = "counter", Play = "play", Potion = "potion", Draw = "draw", Discard = "discard",
        Exhaust = "exhaust", Create = "create", Shuffle = "shuffle", Step = "step", Spawn = "spawn",
        Tile = "tile", Upkeep = "upkeep",
    }
}

impl TriggerKind {
    /// What the hook is called on the unit that caused the event.
    fn source_word(self) -> Option<&'static str> {
        match self {
            Self::Attacked => Some("attack"),
            Self::Damaged => Some("damage"),
            Self::HpLoss => Some("hurt"),
            Self::Death => Some("kill"),
            Self::Status => Some("apply"),
            Self::Spawn => Some("summon"),
            _ => None,
        }
    }

    /// Whether there is anything to change or cancel beforehand.
    fn has_before(self) -> bool {
        use TriggerKind::*;
        !matches!(self, BattleStart | TurnReady | TurnEnd | RoundEnd | Victory | Upkeep)
    }

    /// On a card, the plain hook of such an event is about that very copy.
    pub fn is_about_a_card(self) -> bool {
        matches!(self, Self::Play | Self::Draw | Self::Discard | Self::Exhaust | Self::Create)
    }

    /// Every tile hears such an event, whether or not a unit stands on it.
    pub fn reaches_all_tiles(self) -> bool {
        matches!(self, Self::Tile | Self::Upkeep)
    }

    /// Before and after.
    pub const fn bits(self) -> u64 {
        self.bit(Timing::Before) | self.bit(Timing::After)
    }

    pub const fn bit(self, timing: Timing) -> u64 {
        1 << (self as u32 * 2 + timing as u32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Before,
    After,
}

/// What the owner of a hook must be to the event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Subject,
    Source,
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HookName {
    pub kind: TriggerKind,
    pub timing: Timing,
    pub role: Role,
}

impl HookName {
    /// Every hook, with its field name.
    pub fn all() -> &'static [(String, HookName)] {
        static ALL: std::sync::LazyLock<Vec<(String, HookName)>> = std::sync::LazyLock::new(|| {
            let mut all = Vec::new();
            for &kind in <TriggerKind as super::Worded>::ALL {
                let word = super::Worded::word(kind);
                let is_hit = matches!(kind, TriggerKind::Attacked | TriggerKind::Damaged);
                let any = format!("any_{}", kind.source_word().filter(|_| is_hit).unwrap_or(word));
                let roles = [(Some(word), Role::Subject), (kind.source_word(), Role::Source), (Some(&any), Role::Any)];
                for (prefix, timing) in [("on", Timing::After), ("before", Timing::Before)] {
                    for (word, role) in roles {
                        if let Some(word) = word.filter(|_| timing == Timing::After || kind.has_before()) {
                            all.push((format!("{prefix}_{word}"), HookName { kind, timing, role }));
                        }
                    }
                }
            }
            all
        });
        &ALL
    }
}

#[derive(Clone, Debug)]
pub struct Hook {
    pub name: HookName,
    pub order: i32,
    pub body: HookBody,
    pub origin: crate::diagnostic::Origin,
}

#[derive(Clone, Debug)]
pub enum HookBody {
    Script(ScriptFn),
    Actions(Program),
}

worded! {
    pub enum Stat {
        AttackDealt = "attack_dealt", AttackTaken = "attack_taken", BlockGained = "block_gained",
        CardCost = "card_cost", Odds = "odds", TurnEnergy = "turn_energy", TurnDraw = "turn_draw",
        MoveSteps = "move_steps", Forbid = "forbid",
    }
}

impl Stat {
    /// Shares a mask with the bits of triggers.
    pub const fn bit(self) -> u64 {
        1 << (63 - self as u32)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Modifier {
    Linear { add: f64, multiply: f64 },
    Script(ScriptFn),
}

/// The lasting rules of a definition.
#[derive(Clone, Debug, Default)]
pub struct Passive {
    /// A bit for each trigger and stat below, so that an event with no listener costs one test.
    pub mask: u64,
    /// The same, for the hooks that hear events of which their owner is no part.
    pub overhears: u64,
    pub hooks: Vec<Hook>,
    pub modifiers: Vec<(Stat, Modifier)>,
    pub lingers: bool,
}

impl Passive {
    pub fn add_hook(&mut self, hook: Hook) {
        self.mask |= hook.name.kind.bit(hook.name.timing);
        if hook.name.role == Role::Any || hook.name.kind == TriggerKind::Upkeep {
            self.overhears |= hook.name.kind.bit(hook.name.timing);
        }
        self.hooks.push(hook);
    }

    pub fn add_modifier(&mut self, stat: Stat, modifier: Modifier) {
        self.mask |= stat.bit();
        self.modifiers.push((stat, modifier));
    }

    pub fn modifier(&self, stat: Stat) -> Option<Modifier> {
        self.modifiers.iter().find(|(own, _)| *own == stat).map(|&(_, modifier)| modifier)
    }
}
