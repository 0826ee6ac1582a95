//! The `Resolver`, which carries out one move. Its rules are in the other files of this folder.

use super::pending::{Deferred, Play};
use super::*;

/// A move consults its budget after this many effects.
const EFFECTS_BETWEEN_CHECKS: u32 = 64;
/// How deeply `before_` hooks and plays may set each other off.
pub(super) const MAX_DEPTH: u32 = 60;

/// The functions that content has defined, by what they return. Each reads the resolver's frame.
pub trait Scripts {
    /// Starts a fresh budget of instructions.
    fn begin_move(&self);
    fn budget(&self) -> &Budget;
    fn run(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow;
    fn hook(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow;
    fn number(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<i32>;
    fn fraction(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<f64>;
    fn modify(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<Option<f64>>;
    fn forbid(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<Option<String>>;
    fn test(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<bool>;
    fn units(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<Units>;
    fn cells(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<Vec<Cell>>;
    fn card(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<CardId>;
}

/// What fights are played by.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub catalog: &'a Catalog,
    pub scripts: &'a dyn Scripts,
    /// Replay recorded actions without Lua, and take the short way where nothing listens. The fights are the same either way.
    pub fast: bool,
}

impl<'a> Rules<'a> {
    /// A resolver that keeps no events and answers no questions.
    #[inline]
    pub fn on<'b>(self, battle: &'b mut Battle) -> Resolver<'b>
    where
        'a: 'b,
    {
        self.scripts.begin_move();
        Resolver {
            battle,
            catalog: self.catalog,
            scripts: self.scripts,
            fast: self.fast,
            frame: Frame::default(),
            trigger: None,
            aimed: Aimed::default(),
            events: None,
            chooser: None,
            foresight: None,
            skipped_monster_cards: &[],
            deferred: Vec::new(),
            queued_plays: Vec::new(),
            just_died: Units::new(),
            stopped: Units::new(),
            effects: 0,
            depth: 0,
            monster_cards: 0,
            questions: 0,
            ends_turn: false,
            access: Access::Change,
            deals_hands: true,
        }
    }
}

/// What the running script may do to the battle.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    /// It is answering a question, for a check or a preview.
    Look,
    Change,
}

/// Carries out one move.
pub struct Resolver<'a> {
    pub battle: &'a mut Battle,
    pub catalog: &'a Catalog,
    pub(super) scripts: &'a dyn Scripts,
    pub(super) fast: bool,
    pub frame: Frame,
    /// The event that the running hook or modifier is about.
    pub trigger: Option<Trigger>,
    /// What the running card is aimed at.
    pub aimed: Aimed,
    pub events: Option<&'a mut Vec<Event>>,
    pub chooser: Option<&'a mut dyn Chooser>,
    pub(super) foresight: Option<&'a mut Foresight>,
    pub skipped_monster_cards: &'a [u32],
    pub(super) deferred: Vec<Deferred<'a>>,
    pub(super) queued_plays: Vec<Play>,
    pub(super) just_died: Units,
    /// Those whose move a hook has ended.
    pub(super) stopped: Units,
    effects: u32,
    pub(super) depth: u32,
    pub(super) monster_cards: u32,
    questions: u32,
    /// A script has asked for the turn in hand to end.
    pub(super) ends_turn: bool,
    /// Only `looking` sets it.
    access: Access,
    /// A search that only wants to see how a round ends can leave the next hands undrawn.
    pub deals_hands: bool,
}

impl Resolver<'_> {
    /// Runs a command that `check` has allowed.
    pub fn execute(&mut self, command: Command) -> Flow {
        match command {
            Command::Play { card, target } => self.play_from_hand(card, target)?,
            Command::Potion { hero, slot, target } => self.use_potion(hero, slot, target)?,
            Command::Walk { hero, to } => self.hero_walk(hero, to)?,
            Command::EndTurn => self.end_turn()?,
        }
        self.finish_move()
    }

    /// Puts a new card in a hand, outside the rules.
    pub fn give(&mut self, hero: UnitId, card: &DeckCard) -> Flow {
        let copy = self.new_copy(hero, card.card, card.upgrades)?;
        self.place_card(copy, Pile::Hand, PilePlace::Top, false)
    }

    pub(super) fn finish_move(&mut self) -> Flow {
        if self.battle.outcome == Outcome::Ongoing {
            self.settle()?;
            if self.ends_turn || self.battle.turn.is_some() {
                self.pass_finished_turns()?;
            }
        }
        if self.battle.outcome == Outcome::Victory {
            for hero in self.battle.ids(Side::Heroes) {
                self.announce(Trigger::new(TriggerKind::Victory, hero))?;
            }
        }
        if self.battle.is_over() {
            let outcome = self.battle.outcome;
            self.emit(|| Event::Ended(outcome));
        }
        Ok(())
    }

    /// Asks the player a question, or interrupts the move if there is no answer yet.
    pub fn choose(&mut self, mut choice: Choice) -> Flow<Answer> {
        self.spend()?;
        let count = choice.candidates.len();
        if count == 0 || self.battle.is_over() {
            return Ok(None);
        }
        if !self.battle[choice.actor].commanded {
            return Ok(Some(0));
        }
        if count == 1 && !choice.optional {
            if let Some(chooser) = &mut self.chooser {
                chooser.skipped(self.catalog, self.battle, &choice);
            }
            return Ok(Some(0));
        }
        choice.earlier = self.questions;
        self.questions += 1;
        let answer = self.chooser.as_mut().and_then(|chooser| {
            chooser.prepare(self.catalog, self.battle);
            chooser.answer(self.catalog, self.battle, &choice)
        });
        match answer {
            Some(Some(index)) if index < count => Ok(Some(index)),
            Some(None) if choice.optional => Ok(None),
            _ => Err(Box::new(Interrupt::Question(choice))),
        }
    }

    #[inline]
    pub fn emit(&mut self, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.events {
            events.push(event());
        }
    }

    /// As `emit`, for an event that names the running rule as its cause.
    #[inline]
    pub(super) fn emit_caused(&mut self, event: impl FnOnce(Rule) -> Event) {
        let rule = self.frame.rule;
        self.emit(|| event(rule));
    }

    /// Counts one step of work, so that nothing can go on for ever.
    #[inline]
    pub fn spend(&mut self) -> Flow {
        self.effects += 1;
        if self.effects.is_multiple_of(EFFECTS_BETWEEN_CHECKS) { self.check_budget() } else { Ok(()) }
    }

    #[cold]
    fn check_budget(&self) -> Flow {
        self.budget().check_effects(self.effects).or_else(fault)
    }

    #[inline]
    pub fn budget(&self) -> &Budget {
        self.scripts.budget()
    }

    /// Whether the fast paths are on, and nobody reads the log.
    #[inline(always)]
    pub fn takes_short_ways(&self) -> bool {
        self.fast && self.events.is_none()
    }

    pub fn is_only_looking(&self) -> bool {
        self.access == Access::Look
    }

    /// Runs `look` with changes forbidden.
    pub fn looking<T>(&mut self, frame: Frame, look: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        let before = std::mem::replace(&mut self.access, Access::Look);
        let result = self.within(frame, look);
        self.access = before;
        result
    }

    /// Runs `run` in another frame, and blames a fault on the rule that the frame names.
    #[inline(always)]
    pub fn within<T>(&mut self, frame: Frame, run: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        let outer = std::mem::replace(&mut self.frame, frame);
        self.depth += 1;
        let result = if self.depth > MAX_DEPTH { too_deep() } else { run(self) };
        self.depth -= 1;
        self.frame = outer;
        result.map_err(|interrupt| frame.rule.blame(self.catalog, interrupt))
    }
}

#[cold]
fn too_deep<T>() -> Flow<T> {
    let problem = Diagnostic::error(format!("triggers set each other off more than {MAX_DEPTH} deep"));
    fault(problem.with_help("end the chain, or run a long one step by step with ctx:defer"))
}
