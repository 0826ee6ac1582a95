//! The lasting rules of a definition: hooks that hear events, and modifiers of numbers.

use super::{EventField, Modifier, Program, RunHooks, ScriptFn, TriggerKind, Worded, worded};
use std::sync::LazyLock;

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

impl Role {
    #[inline]
    pub fn fits(self, is_subject: bool, is_source: bool) -> bool {
        match self {
            Role::Subject => is_subject,
            Role::Source => is_source,
            Role::Any => true,
        }
    }

    /// A role that covers both.
    pub fn or(self, other: Role) -> Role {
        if self == other { self } else { Role::Any }
    }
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
        static ALL: LazyLock<Vec<(String, HookName)>> = LazyLock::new(|| {
            let mut all = Vec::new();
            for &kind in TriggerKind::ALL {
                for timing in [Timing::After, Timing::Before] {
                    for role in [Role::Subject, Role::Source, Role::Any] {
                        let name = HookName { kind, timing, role };
                        all.extend(name.field().map(|field| (field, name)));
                    }
                }
            }
            all
        });
        &ALL
    }

    /// Its field in a definition, if the event has such a hook.
    fn field(self) -> Option<String> {
        let row = self.kind.row();
        let prefix = match self.timing {
            Timing::After => "on",
            Timing::Before if row.has_before => "before",
            Timing::Before => return None,
        };
        Some(match self.role {
            Role::Subject => format!("{prefix}_{}", self.kind.word()),
            Role::Source => format!("{prefix}_{}", row.source?.0),
            Role::Any => format!("{prefix}_any_{}", row.any_word.unwrap_or(self.kind.word())),
        })
    }

    /// How generated text says when it runs: "When you are attacked", "Before a unit dies".
    pub fn phrase(self) -> String {
        let row = self.kind.row();
        let clause = match (self.role, row.source) {
            (Role::Source, Some((_, clause))) => clause,
            (Role::Any, _) => row.any_clause,
            _ => row.clause,
        };
        match self.timing {
            Timing::After => format!("When {clause}"),
            Timing::Before => format!("Before {clause}"),
        }
    }

    /// How generated text names the target of a hook's actions, where that need not be the owner.
    pub fn other_unit(self) -> Option<&'static str> {
        let row = self.kind.row();
        match self.role {
            Role::Source | Role::Any => Some("that unit"),
            Role::Subject if row.source.is_some() => Some("whoever caused it"),
            Role::Subject => row.carries.contains(&EventField::Repeats).then_some("its target"),
        }
    }

    #[inline]
    pub fn topic(self) -> Topic {
        Topic::event(self.kind, self.timing)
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
        MoveSteps = "move_steps", Forbid = "forbid", UnplayableCost = "unplayable_cost", HidesIntents = "hides_intents",
    }
}

impl Stat {
    /// What generated text says is added to or multiplied.
    pub fn noun(self) -> &'static str {
        match self {
            Stat::AttackDealt => "damage on each attack",
            Stat::AttackTaken => "damage taken from each attack",
            Stat::BlockGained => "Block from each card",
            Stat::CardCost => "to the cost of each card",
            Stat::Odds => "to each percentage that you roll for",
            Stat::TurnEnergy => "Energy each turn",
            Stat::TurnDraw => "to the cards that you draw each turn",
            Stat::MoveSteps => "to the steps of each move",
            Stat::Forbid => "to what is forbidden",
            Stat::UnplayableCost => "to the cost of unplayable cards",
            Stat::HidesIntents => "to what is hidden",
        }
    }
}

/// What a rule can listen for: a kind of event at one timing, or a stat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Topic(u16);

impl Topic {
    pub const COUNT: usize = Stat::ALL.len() + 2 * TriggerKind::ALL.len();

    #[inline]
    pub const fn stat(stat: Stat) -> Topic {
        Topic(stat as u16)
    }

    #[inline]
    pub const fn event(kind: TriggerKind, timing: Timing) -> Topic {
        Topic(Stat::ALL.len() as u16 + 2 * kind as u16 + timing as u16)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The lasting rules of a definition.
#[derive(Clone, Debug, Default)]
pub struct Passive {
    /// What the hooks and modifiers below listen for, each with a role that covers them all.
    topics: Vec<(Topic, Role)>,
    pub hooks: Vec<Hook>,
    pub modifiers: Vec<(Stat, Modifier)>,
    pub lingers: bool,
    pub between: RunHooks,
}

impl Passive {
    pub fn add_hook(&mut self, hook: Hook) {
        let row = hook.name.kind.row();
        let hears_everyone = row.is_about_everyone || (row.asks_everyone && hook.name.timing == Timing::Before);
        let role = if hears_everyone { Role::Any } else { hook.name.role };
        self.listen(hook.name.topic(), role);
        self.hooks.push(hook);
    }

    pub fn add_modifier(&mut self, stat: Stat, modifier: Modifier) {
        self.listen(Topic::stat(stat), Role::Subject);
        self.modifiers.push((stat, modifier));
    }

    pub fn modifier(&self, stat: Stat) -> Option<Modifier> {
        self.modifiers.iter().find(|(modified, _)| *modified == stat).map(|&(_, modifier)| modifier)
    }

    pub fn topics(&self) -> &[(Topic, Role)] {
        &self.topics
    }

    fn listen(&mut self, topic: Topic, role: Role) {
        match self.topics.iter_mut().find(|(known, _)| *known == topic) {
            Some((_, covering)) => *covering = covering.or(role),
            None => self.topics.push((topic, role)),
        }
    }
}
