//! What a save has changed, and what a card is worth, measured in the background.

mod axis;
pub mod panel;

use crate::content::Game;
use crate::lab::balance::report::{self, EditVerdict};
use crate::lab::balance::{LiveBalance, Measured, Parties, Request, Sort, Thing};
use crate::lab::statistics::Interval;
use crate::model::Worded;
use crate::play::view::CardView;
use crate::source::Sources;
use std::sync::Arc;

/// An interval from fewer fights than this jumps about, and says nothing.
const FEWEST_FIGHTS: usize = 8;

#[derive(Default)]
struct Row {
    sort: String,
    id: String,
    name: String,
    /// What the save did to it, once that has a figure.
    change: Option<EditVerdict>,
    worth: Option<report::Worth>,
}

#[derive(Default)]
pub struct Worth {
    game: String,
    rows: Vec<Row>,
    /// The measuring that is under way. After a save it may be, though nothing is on show yet.
    live: Option<LiveBalance>,
    is_shown: bool,
    /// The rows are still those of the measuring before.
    is_stale: bool,
    measured: Measured,
    /// The content before the save that is being judged.
    old: Option<Arc<Sources>>,
    parties: Parties,
}

/// A view's id leaves out the kind that its card is scoped to.
pub fn full_id(game: &Game, card: &CardView) -> String {
    let catalog = &game.catalog;
    let bare = card.id.split('+').next().unwrap_or_default();
    let mut namesakes = catalog.cards.ids().filter(|&id| catalog.card_id(id) == bare);
    let found = namesakes.find(|&id| catalog.cards.about(id).origin == card.origin);
    card.id.replacen(bare, found.map_or(bare, |id| catalog.cards.about(id).id.as_str()), 1)
}

impl Row {
    fn named([sort, id, name]: [String; 3]) -> Row {
        Row { sort, id, name, ..Row::default() }
    }

    fn thing(&self) -> Option<Thing> {
        Some(Thing::new(Sort::from_word("", &self.sort).ok()?, &self.id))
    }

    /// The figure that it leads with.
    fn interval(&self) -> Option<Interval> {
        let change = self.change.as_ref().map(|own| Interval { mean: own.change, low: own.low, high: own.high });
        change.or(self.worth.as_ref().map(|own| Interval { mean: own.worth, low: own.low, high: own.high }))
    }

    fn take(&mut self, measured: &Measured) {
        let has_figure = |fights: usize, reach: f64| (fights >= FEWEST_FIGHTS || measured.is_done) && reach.is_finite();
        let change = measured.edits.iter().find(|edit| (&edit.sort, &edit.id) == (&self.sort, &self.id));
        if let Some(change) = change.filter(|own| has_figure(own.fights, own.high - own.low)) {
            let was = self.change.replace(change.clone()).and_then(|old| old.verdict);
            if let (None, Some(verdict)) = (was, change.verdict) {
                tracing::info!("the worth panel calls {} {verdict}, after {} fights", self.name, change.fights);
            }
        }
        let worth = measured.worths.iter().find(|own| Some(&own.thing) == self.thing().as_ref());
        if let Some(worth) = worth.filter(|own| has_figure(own.fights, own.high - own.low))
            && self.worth.replace(worth.clone()).is_none()
        {
            tracing::info!("the worth panel shows {} at {:+.1} HP", self.name, worth.worth);
        }
    }
}

impl Worth {
    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    /// Hides the panel, and stops its measuring.
    pub fn hide(&mut self) {
        (self.live, self.is_shown) = (None, false);
    }

    pub fn shows_card(&self, id: &str) -> bool {
        self.is_shown && self.rows.iter().any(|row| row.thing() == Some(Thing::new(Sort::Card, id)))
    }

    fn start(&mut self, game: &Game, old: Option<Arc<Sources>>) {
        let things = self.rows.iter().filter(|_| self.is_shown).filter_map(Row::thing).collect();
        let request = Request { game: game.id().into(), things, parties: self.parties.clone(), ..Request::default() };
        self.live = Some(LiveBalance::start(old.clone(), game.sources.clone(), request));
        (self.game, self.old, self.is_stale) = (game.id().into(), old, true);
    }

    pub fn rate_card(&mut self, game: &Game, id: String, name: String) {
        (self.rows, self.is_shown) = (vec![Row::named([Sort::Card.word().into(), id, name])], true);
        self.start(game, None);
    }

    /// Goes on with what was on show, if anything was.
    pub fn show_again(&mut self, game: &Game) {
        self.is_shown = !self.rows.is_empty();
        if self.is_shown {
            self.start(game, self.old.clone());
        }
    }

    /// Any save outdates the figures on show, so one that changes nothing else rates those things again.
    pub fn reloaded(&mut self, old: &Game, new: &Game) {
        self.start(new, Some(old.sources.clone()));
    }

    pub fn update(&mut self, game: &str) {
        if self.game != game {
            *self = Worth { game: game.into(), ..Worth::default() };
        }
        let Some(measured) = self.live.as_ref().and_then(LiveBalance::latest) else { return };
        let was_shown = self.is_shown;
        if std::mem::take(&mut self.is_stale) {
            let kept = self.rows.iter().filter(|row| was_shown && row.thing().is_some());
            let kept: Vec<_> = kept.map(|row| [&row.sort, &row.id, &row.name].map(String::clone)).collect();
            let subjects = if measured.subjects.is_empty() { kept } else { measured.subjects.clone() };
            self.is_shown = !subjects.is_empty();
            if self.is_shown {
                self.rows = subjects.into_iter().map(Row::named).collect();
            }
        }
        self.rows.iter_mut().for_each(|row| row.take(&measured));
        self.measured = measured;
    }
}
