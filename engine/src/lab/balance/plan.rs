//! Turns a question into the fights that answer it.

use super::changes::{card_text, changed_cards, changed_files, cost_text, fingerprint, rated_cards};
use super::ledger::{Brief, CardBrief, Cell, MOST_FIGHTS, Series, Sweep};
use super::{Got, vary};
use crate::ai::{AgentKind, Effort};
use crate::battle::Adventurer;
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::model::*;
use crate::source::Sources;
use std::sync::Arc;

/// For a game whose suite does not say.
const USUAL_FIGHTS: usize = 200;

#[derive(Clone, Default)]
pub struct Request {
    pub game: String,
    /// As typed. With none, those that differ from the baseline, or else all.
    pub cards: Vec<String>,
    /// For each card.
    pub fights: Option<usize>,
    pub seed: u64,
    pub effort: Effort,
    pub baseline: Option<Arc<Sources>>,
    pub vary: Option<String>,
    /// The table of encounters, and no card that is not named.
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
fn load_whole(sources: &Arc<Sources>, id: &str) -> Got<Game> {
    let game = Game::load(sources, id)?;
    game.heuristics().map_err(one)?;
    Ok(game)
}

fn chosen_cards(game: &Game, old: Option<&Game>, request: &Request) -> Result<Vec<(CardId, u16)>, Diagnostic> {
    let (catalog, mut cards) = (&game.catalog, Vec::new());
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
        cards.extend((!cards.contains(&card)).then_some(card));
    }
    Ok(cards)
}

fn card_brief(game: &Game, old: Option<&Game>, (card, upgrades): (CardId, u16)) -> CardBrief {
    let (catalog, id) = (&game.catalog, game.catalog.card_label(None, card, upgrades));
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
    pub fn plan(sources: &Arc<Sources>, request: &Request) -> Got<Experiment> {
        let game = load_whole(sources, &request.game)?;
        let in_baseline = |problems: Vec<Diagnostic>| {
            let marked = |problem: Diagnostic| Diagnostic {
                message: format!("in the baseline: {}", problem.message),
                ..problem
            };
            problems.into_iter().map(marked).collect::<Vec<_>>()
        };
        let old =
            request.baseline.as_ref().map(|old| load_whole(old, &request.game)).transpose().map_err(in_baseline)?;
        let cards = chosen_cards(&game, old.as_ref(), request).map_err(one)?;
        let is_full = request.cards.is_empty() && !request.encounters && (old.is_none() || request.rates_unchanged);
        let unchanged =
            rated_cards(&game.catalog).map(|card| (card, 0)).filter(|card| is_full && !cards.contains(card));
        let unchanged = unchanged.map(|card| card_brief(&game, None, card));
        let cells: Vec<Cell> =
            game.catalog.cells().into_iter().map(|(deck, encounter)| Cell { deck, encounter }).collect();
        if cells.is_empty() {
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
            cells,
            cards: cards.iter().map(|&card| card_brief(&game, old.as_ref(), card)).chain(unchanged).collect(),
            is_full,
            series: Vec::new(),
            baseline: None,
            sweep: None,
        };
        let mut experiment = Experiment { brief, contents: Vec::new(), effort: request.effort };
        let (now, briefs) = (experiment.content(sources), experiment.brief.cards.clone());
        experiment.add(now, AgentKind::Optimized, None);
        briefs.iter().for_each(|card| experiment.add(now, AgentKind::Optimized, Some(&card.id)));
        if experiment.brief.is_full || request.encounters {
            [AgentKind::Simple, AgentKind::Random].into_iter().for_each(|agent| experiment.add(now, agent, None));
        }
        if let Some(old) = &old {
            let before = experiment.content(&old.sources);
            experiment.add(before, AgentKind::Optimized, None);
            let known = briefs.iter().filter(|card| card.old_text.is_some());
            known.for_each(|card| experiment.add(before, AgentKind::Optimized, Some(&card.id)));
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
        self.brief.contents.iter().position(|own| *own == print).unwrap_or_else(|| {
            self.brief.contents.push(print);
            self.contents.push(sources.clone());
            self.contents.len() - 1
        })
    }

    fn add(&mut self, content: usize, agent: AgentKind, card: Option<&str>) {
        let series = Series { content, agent, card: card.map(Into::into) };
        self.brief.series.extend((!self.brief.series.contains(&series)).then_some(series));
    }

    fn sweep(&mut self, game: &Game, card: (CardId, u16), wanted: &str) -> Got<()> {
        let (catalog, id) = (&game.catalog, self.brief.cards[0].id.clone());
        let vary::Variation { number, contents } = vary::variation(game, card, wanted).map_err(one)?;
        // If a reference deck holds the card, the fights without the added copy change with it.
        let holds = |cell: &Cell| {
            let party = Adventurer::party(catalog, &catalog.encounters[&cell.encounter].heroes, cell.deck.as_deref());
            party.iter().flatten().flat_map(|hero| &hero.deck).any(|own| own.card == card.0)
        };
        let (is_held, mut values) = (self.brief.cells.iter().any(holds), Vec::new());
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
