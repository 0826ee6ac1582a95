//! What a card is worth, measured in the background after it is saved or asked about.

mod axis;
pub mod panel;

use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::lab::balance::report::CardWorth;
use crate::lab::balance::{LiveBalance, Report, Request, changed_cards};
use crate::model::DeckCard;
use crate::play::describe::card_at_rest;
use crate::play::view::CardView;
use std::collections::BTreeMap;
use std::sync::Arc;

const MOST_CARDS: usize = 3;
/// An interval from fewer fights than this jumps about, and says nothing.
const FEWEST_FIGHTS: usize = 8;
/// How fast a bar follows its interval, in e-foldings a second.
const EASING: f64 = 5.0;

struct Row {
    id: String,
    name: String,
    /// The low end, the worth and the high end as drawn, which glide to the true ones.
    bar: Option<[f64; 3]>,
}

#[derive(Default)]
pub struct Worth {
    game: String,
    rows: Vec<Row>,
    /// How many more cards the save changed.
    left_out: usize,
    /// The measuring that is under way. There is none while the panel is hidden.
    live: Option<LiveBalance>,
    report: Option<Arc<Report>>,
    failure: Option<String>,
    /// By card, the figures for the content as it is, and those from before a save.
    current: BTreeMap<String, CardWorth>,
    earlier: BTreeMap<String, CardWorth>,
}

/// A card at rest, unless its definition is gone.
fn defined(game: &Game, id: &str) -> Option<CardView> {
    let (card, upgrades) = game.catalog.parse_card(None, id).ok()?;
    Some(card_at_rest(game, &DeckCard::new(card, upgrades))).filter(|card| !card.missing)
}

/// A view's id leaves out the kind that its card is scoped to.
pub fn full_id(game: &Game, card: &CardView) -> String {
    let catalog = &game.catalog;
    let bare = card.id.split('+').next().unwrap_or_default();
    let mut namesakes = catalog.cards.ids().filter(|&id| catalog.card_id(id) == bare);
    let found = namesakes.find(|&id| catalog.cards.about(id).origin == card.origin);
    card.id.replacen(bare, found.map_or(bare, |id| catalog.cards.about(id).id.as_str()), 1)
}

impl Worth {
    pub fn is_shown(&self) -> bool {
        self.live.is_some()
    }

    /// Hides the panel, and stops its measuring.
    pub fn hide(&mut self) {
        self.live = None;
    }

    pub fn ids(&self) -> Vec<String> {
        self.rows.iter().map(|row| row.id.clone()).collect()
    }

    pub fn measure(&mut self, game: &Game, ids: Vec<String>) {
        let row = |id: String| Some(Row { name: defined(game, &id)?.name, id, bar: None });
        self.rows = ids.into_iter().filter_map(row).collect();
        self.left_out = self.rows.drain(MOST_CARDS.min(self.rows.len())..).count();
        self.game = game.id().into();
        self.report = None;
        self.failure = None;
        let request = Request { game: self.game.clone(), cards: self.ids(), ..Default::default() };
        // A request with no cards would measure them all.
        self.live = (!self.rows.is_empty()).then(|| LiveBalance::start(game.sources.clone(), request));
    }

    /// Any save outdates the figures on show, so one that changes no card measures those again.
    pub fn reloaded(&mut self, old: &Game, new: &Game) {
        self.earlier.append(&mut self.current);
        let mut changed = changed_cards(old, new);
        changed.retain(|id| defined(new, id).is_some());
        if !changed.is_empty() {
            self.measure(new, changed);
        } else if self.is_shown() {
            self.measure(new, self.ids());
        }
    }

    pub fn update(&mut self, game: &str, seconds: f32) {
        if self.game != game {
            *self = Worth { game: game.into(), ..Worth::default() };
        }
        match self.live.as_ref().and_then(LiveBalance::latest) {
            Some(Ok(report)) => self.take(report),
            Some(Err(problems)) => self.failure = problems.first().map(Diagnostic::summary),
            None => {}
        }
        let share = 1.0 - (-EASING * f64::from(seconds)).exp();
        for row in &mut self.rows {
            let Some(card) = self.current.get(&row.id) else { continue };
            let goal = [card.low, card.worth, card.high];
            let drawn = row.bar.get_or_insert(goal);
            for (shown, goal) in drawn.iter_mut().zip(goal) {
                *shown += (goal - *shown) * share;
            }
        }
    }

    fn take(&mut self, report: Arc<Report>) {
        let has_figure =
            |card: &&CardWorth| (card.fights >= FEWEST_FIGHTS || report.complete) && (card.high - card.low).is_finite();
        for card in report.cards.iter().filter(has_figure) {
            if self.current.insert(card.id.clone(), card.clone()).is_none() {
                tracing::info!("the worth panel shows {} at {:+.1} HP", card.name, card.worth);
            }
        }
        self.report = Some(report);
    }
}
