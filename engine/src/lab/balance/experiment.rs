//! Turns a question into the fights that answer it.

use super::changes::{card_text, changed_cards, changed_files, cost_text, fingerprint, rated_cards};
use super::ledger::{Brief, CardBrief, MOST_FIGHTS, Series, Sweep};
use super::vary;
use crate::ai::heuristics::Heuristics;
use crate::ai::{AgentKind, Effort};
use crate::content::Game;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::source::Sources;
use std::sync::Arc;

/// How many fights a card gets, in a game whose suite does not say.
const USUAL_FIGHTS: usize = 200;

#[derive(Clone, Default)]
pub struct Request {
    pub game: String,
    /// The cards to rate, as typed. With none, it rates those that differ from the baseline, or else all.
    pub cards: Vec<String>,
    /// How many fights each card gets.
    pub fights: Option<usize>,
    pub seed: u64,
    pub effort: Effort,
    pub baseline: Option<Arc<Sources>>,
    pub vary: Option<String>,
    /// It makes the table of encounters, and rates no card that is not named.
    pub encounters: bool,
    /// With a baseline, also rate the cards that do not differ from it.
    pub rates_unchanged: bool,
}

pub struct Experiment {
    pub brief: Brief,
    pub(super) contents: Vec<Arc<Sources>>,
    pub(super) effort: Effort,
}

fn one(problem: Diagnostic) -> Vec<Diagnostic> {
    vec![problem]
}

/// A figure from the simple agent must not pass for the optimized one's.
fn load_whole(sources: &Arc<Sources>, id: &str) -> Result<Game, Vec<Diagnostic>> {
    let game = Game::load(sources, id)?;
    Heuristics::of(&game).map_err(one)?;
    Ok(game)
}

fn load_baseline(sources: &Arc<Sources>, id: &str) -> Result<Game, Vec<Diagnostic>> {
    let marked =
        |problem: Diagnostic| Diagnostic { message: format!("in the baseline: {}", problem.message), ..problem };
    load_whole(sources, id).map_err(|problems| problems.into_iter().map(marked).collect())
}

fn chosen_cards(game: &Game, old: Option<&Game>, request: &Request) -> Checked<Vec<(CardId, u16)>> {
    let catalog = &game.catalog;
    let mut cards = Vec::new();
    let changed = old.filter(|_| request.cards.is_empty()).map(|old| changed_cards(old, game));
    if request.cards.is_empty() && changed.is_none() && !request.encounters {
        return Ok(rated_cards(catalog).map(|card| (card, 0)).collect());
    }
    for typed in changed.as_ref().unwrap_or(&request.cards) {
        let card = catalog.parse_card(None, &typed_id(typed))?;
        if catalog.cards[card.0].card_type.is_none() {
            return Err(Diagnostic::error(format!("\"{typed}\" is a monster's card"))
                .with_help("--encounters shows what those do"));
        }
        if !cards.contains(&card) {
            cards.push(card);
        }
    }
    Ok(cards)
}

fn card_brief(game: &Game, old: Option<&Game>, (card, upgrades): (CardId, u16)) -> CardBrief {
    let catalog = &game.catalog;
    let id = catalog.card_label(None, card, upgrades);
    let old_text = |old: &Game| {
        let (card, upgrades) = old.catalog.parse_card(None, &id).ok()?;
        Some(format!("({}) {}", cost_text(old.catalog.face(card, upgrades)), card_text(old, card, upgrades)))
    };
    CardBrief {
        name: catalog.card_name(card, upgrades),
        rarity: catalog.cards[card].rarity.clone(),
        cost: cost_text(catalog.face(card, upgrades)),
        text: card_text(game, card, upgrades),
        old_text: old.and_then(old_text),
        id,
    }
}

impl Experiment {
    pub fn new(sources: &Arc<Sources>, request: &Request) -> Result<Experiment, Vec<Diagnostic>> {
        let game = load_whole(sources, &request.game)?;
        let old = request.baseline.as_ref().map(|old| load_baseline(old, &request.game)).transpose()?;
        let cards = chosen_cards(&game, old.as_ref(), request).map_err(one)?;
        let is_full = request.cards.is_empty() && !request.encounters && (old.is_none() || request.rates_unchanged);
        let unchanged =
            rated_cards(&game.catalog).map(|card| (card, 0)).filter(|card| is_full && !cards.contains(card));
        let unchanged = unchanged.map(|card| card_brief(&game, None, card));
        let matchups = game.catalog.matchups();
        if matchups.is_empty() {
            return Err(one(Diagnostic::error(format!(
                "the game \"{}\" has no encounter to measure in",
                request.game
            ))));
        }
        let brief = Brief {
            program: env!("CARGO_PKG_VERSION").into(),
            game: request.game.clone(),
            contents: Vec::new(),
            seed: request.seed,
            effort: request.effort.to_string(),
            fights: request.fights.or(game.catalog.suite.fights).unwrap_or(USUAL_FIGHTS).clamp(1, MOST_FIGHTS),
            matchups,
            cards: cards.iter().map(|&card| card_brief(&game, old.as_ref(), card)).chain(unchanged).collect(),
            is_full,
            series: Vec::new(),
            baseline: None,
            sweep: None,
        };
        let mut experiment = Experiment { brief, contents: Vec::new(), effort: request.effort };
        let now = experiment.content(sources);
        experiment.add_card_series(now, |_| true);
        if is_full || request.encounters {
            experiment.add(now, AgentKind::Simple, None);
            experiment.add(now, AgentKind::Random, None);
        }
        if let Some(old) = &old {
            let before = experiment.content(&old.sources);
            experiment.add_card_series(before, |card| card.old_text.is_some());
            experiment.brief.baseline = Some((before, changed_files(old, &game)));
        }
        if let Some(wanted) = &request.vary {
            let ([card], 1) = (&cards[..], request.cards.len()) else {
                return Err(one(Diagnostic::error("--vary needs exactly one --card")));
            };
            experiment.sweep(&game, *card, wanted)?;
        }
        Ok(experiment)
    }

    /// Equal contents are one, so their fights are played once.
    fn content(&mut self, sources: &Arc<Sources>) -> usize {
        let print = fingerprint(sources, &self.brief.game);
        self.brief.contents.iter().position(|known| *known == print).unwrap_or_else(|| {
            self.brief.contents.push(print);
            self.contents.push(sources.clone());
            self.contents.len() - 1
        })
    }

    fn add(&mut self, content: usize, agent: AgentKind, card: Option<&str>) {
        let series = Series { content, agent, card: card.map(Into::into) };
        if !self.brief.series.contains(&series) {
            self.brief.series.push(series);
        }
    }

    /// Adds the fights with no added card, and those with each card that `is_wanted`.
    fn add_card_series(&mut self, content: usize, is_wanted: fn(&CardBrief) -> bool) {
        self.add(content, AgentKind::Optimized, None);
        for card in self.brief.cards.clone().into_iter().filter(is_wanted) {
            self.add(content, AgentKind::Optimized, Some(&card.id));
        }
    }

    fn sweep(&mut self, game: &Game, card: (CardId, u16), wanted: &str) -> Result<(), Vec<Diagnostic>> {
        let catalog = &game.catalog;
        let id = self.brief.cards[0].id.clone();
        let vary::Variation { number, contents } = vary::variation(game, card, wanted).map_err(one)?;
        // If a reference deck holds the card, the fights without the added copy change with it.
        let holds = |matchup: &Matchup| {
            let party =
                Adventurer::party(catalog, &catalog.encounters[&matchup.encounter].heroes, matchup.deck.as_deref());
            party.iter().flatten().flat_map(|hero| &hero.deck).any(|held| held.card == card.0)
        };
        let is_held = self.brief.matchups.iter().any(holds);
        let mut values = Vec::new();
        for (value, sources) in contents {
            Game::load(&sources, game.id())?;
            let content = self.content(&sources);
            let without = if is_held { content } else { 0 };
            self.add(without, AgentKind::Optimized, None);
            self.add(content, AgentKind::Optimized, Some(&id));
            values.push((value, content, without));
        }
        self.brief.sweep = Some(Sweep { card: id, number: number.name, written: number.value, values });
        Ok(())
    }
}
