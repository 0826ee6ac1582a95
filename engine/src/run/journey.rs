//! One playing of an episode, and what it needs from Lua.

use super::journal::{Book, MOST_NEWS};
use crate::battle::{Flow, Interrupt, Rules, Scripts, fault};
use crate::diagnostic::Diagnostic;
use crate::model::*;
use crate::rng::Rng;
use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

/// How deeply hooks and events may set each other off.
const MOST_DEPTH: usize = 20;

/// What a hook between fights is told. A field that is `None` is not part of the event.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RunEvent {
    /// The place in the party of whoever holds the hook.
    pub hero: usize,
    /// The card of the deck whose hook it is, with its place there.
    pub this: Option<(usize, DeckCard)>,
    pub amount: Option<i32>,
    pub card: Option<String>,
    pub counter: Option<String>,
    pub room: Option<RoomPlan>,
    /// For a price: the offer's tag, and the option.
    pub sale: Option<(Option<String>, OfferOption)>,
    /// It has not happened yet, so a hook may cancel it, or change its amount or its card.
    pub open: bool,
    pub cancelled: bool,
}

/// The functions that a run calls, by what they are given and return.
pub trait RunScripts: Scripts {
    /// Forgets the values that were kept for the last playing.
    fn begin_episode(&self);
    fn play(&self, journey: &Journey, function: ScriptFn, room: Option<&RoomPlan>) -> Flow;
    fn map(&self, journey: &Journey, function: ScriptFn) -> Flow<Vec<Vec<RoomPlan>>>;
    fn holds(&self, journey: &Journey, function: ScriptFn) -> Flow<bool>;
    fn hear(&self, journey: &Journey, function: ScriptFn, event: &mut RunEvent) -> Flow;
    fn price(&self, journey: &Journey, function: ScriptFn, event: &RunEvent) -> Flow<Option<f64>>;
    fn amend(&self, journey: &Journey, function: ScriptFn, event: &RunEvent, offer: &mut Offer) -> Flow;
    /// Returns false if the player backed out.
    fn effect(&self, journey: &Journey, function: Kept) -> Flow<bool>;
    /// Returns the value of a line typed at the console, if it has one.
    fn line(&self, journey: &Journey, line: &str) -> Flow<Option<String>>;
}

/// What runs are played by.
#[derive(Clone, Copy)]
pub struct RunRules<'a> {
    pub catalog: &'a Rc<Catalog>,
    pub scripts: &'a dyn RunScripts,
}

impl<'a> RunRules<'a> {
    pub fn for_fights(self) -> Rules<'a> {
        Rules { catalog: self.catalog, scripts: self.scripts, fast: true }
    }
}

/// Scripts call it, and it calls scripts, so its book is shared and never borrowed across a call.
pub struct Journey<'a> {
    pub catalog: Rc<Catalog>,
    pub book: Rc<RefCell<Book>>,
    pub scripts: &'a dyn RunScripts,
}

impl Journey<'_> {
    pub fn state(&self) -> Ref<'_, RunState> {
        Ref::map(self.book.borrow(), |book| &book.state)
    }

    pub fn hero(&self, hero: usize) -> Ref<'_, Adventurer> {
        Ref::map(self.state(), |state| &state.party[hero])
    }

    /// The state, for a function that may change it.
    pub fn state_mut(&self) -> Flow<RefMut<'_, RunState>> {
        self.may_change()?;
        Ok(RefMut::map(self.book.borrow_mut(), |book| &mut book.state))
    }

    pub fn hero_mut(&self, hero: usize) -> Flow<RefMut<'_, Adventurer>> {
        Ok(RefMut::map(self.state_mut()?, |state| &mut state.party[hero]))
    }

    /// A generator for one roll.
    pub fn dice(&self) -> Flow<Rng> {
        self.may_change()?;
        Ok(self.book.borrow_mut().next_roll())
    }

    pub(super) fn may_change(&self) -> Flow {
        if self.book.borrow().only_looking {
            let problem = Diagnostic::error("this function may only look at the run, not change it");
            return fault(problem.with_help("conditions, filters and prices are worked out many times"));
        }
        Ok(())
    }

    pub(super) fn campaign(&self) -> &CampaignDef {
        &self.catalog.campaigns[self.state().campaign.expect("a run that is played has a campaign")]
    }

    /// Whether the room in hand is on the last floor of the last act.
    pub fn is_on_last_floor(&self) -> bool {
        let state = self.state();
        state.act >= self.campaign().acts && state.path.len() == state.map.len()
    }

    /// Runs `look` with changes forbidden.
    pub fn looking<T>(&self, look: impl FnOnce() -> Flow<T>) -> Flow<T> {
        let before = std::mem::replace(&mut self.book.borrow_mut().only_looking, true);
        let result = self.deeper(look);
        self.book.borrow_mut().only_looking = before;
        result
    }

    pub(super) fn deeper<T>(&self, run: impl FnOnce() -> Flow<T>) -> Flow<T> {
        if self.book.borrow().depth >= MOST_DEPTH {
            return fault(Diagnostic::error(format!(
                "hooks and events set each other off more than {MOST_DEPTH} deep"
            )));
        }
        self.book.borrow_mut().depth += 1;
        let result = run();
        self.book.borrow_mut().depth -= 1;
        result
    }

    /// Tells the player of something that has happened.
    pub fn report(&self, line: String) {
        self.book.borrow_mut().report(line);
    }

    /// Notes something that a script asked for, and that did nothing.
    pub fn warn(&self, warning: Diagnostic) {
        let warnings = &mut self.book.borrow_mut().warnings;
        if warnings.len() < MOST_NEWS && !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }

    /// Ends the run, and with it every script that is running.
    pub fn end<T>(&self, won: bool, cause: Option<String>) -> Flow<T> {
        let cause = cause.unwrap_or_else(|| self.scene_name());
        self.state_mut()?.ending = Some(Ending { won, cause });
        Err(Box::new(Interrupt::Pause))
    }

    /// What the event or the room in hand is called.
    pub(super) fn scene_name(&self) -> String {
        let book = self.book.borrow();
        let of_event = book.event.map(|event| self.catalog.events.about(event).name.clone());
        of_event.or(book.room.as_ref().map(|room| room.name.clone())).unwrap_or_default()
    }
}
