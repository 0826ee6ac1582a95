//! Every definition of one game.

use super::*;
use crate::diagnostic::Diagnostic;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default)]
pub struct Catalog {
    pub game: GameDef,
    pub campaigns: Registry<CampaignId, CampaignDef>,
    pub events: Registry<EventId, SceneDef>,
    pub rooms: Registry<RoomId, SceneDef>,
    pub rules: Registry<RuleId, RuleDef>,
    pub piles: Registry<PileId, PileDef>,
    pub cards: Registry<CardId, CardDef>,
    pub card_types: Registry<CardTypeId, CardTypeDef>,
    pub rarities: Registry<RarityId, RarityDef>,
    pub keywords: Registry<KeywordId, KeywordDef>,
    pub statuses: Registry<StatusId, StatusDef>,
    pub kinds: Registry<KindId, KindDef>,
    pub potions: Registry<PotionId, PotionDef>,
    pub relics: Registry<RelicId, RelicDef>,
    pub tiles: Registry<TileId, TileDef>,
    pub counters: Registry<CounterId, CounterDef>,
    pub delayed: Registry<DelayedId, DelayedDef>,
    pub sounds: Registry<SoundId, SoundDef>,
    pub theme: std::sync::Arc<Theme>,
    pub agents: BTreeMap<String, AgentDef>,
    pub decks: BTreeMap<String, Vec<DeckCard>>,
    pub encounters: BTreeMap<String, Encounter>,
    pub suite: Suite,
    pub sites: Vec<Site>,
}

impl Catalog {
    pub fn face(&self, card: CardId, upgrades: u16) -> &Face {
        &self.cards[card].faces[usize::from(upgrades > 0)]
    }

    /// A kind's own card comes before one of the game with the same id.
    pub fn card_for(&self, scope: Option<KindId>, id: &str) -> Result<CardId, Diagnostic> {
        let scoped = scope.and_then(|kind| self.cards.find(&format!("{}.{id}", self.kinds.about(kind).id)));
        scoped.map_or_else(|| self.cards.get(id), Ok).map_err(|_| {
            let visible =
                self.cards.ids().filter(|&card| self.cards[card].scope.is_none_or(|kind| Some(kind) == scope));
            Diagnostic::unknown("card", id, visible.map(|card| self.card_id(card)))
        })
    }

    /// Reads `bash`, `bash+` or `searing_blow+2`.
    pub fn parse_card(&self, scope: Option<KindId>, label: &str) -> Result<(CardId, u16), Diagnostic> {
        let (id, upgrades) = split_upgrades(label)?;
        let card = self.card_for(scope, id).map_err(|problem| problem.about(label))?;
        match self.cards[card].max_upgrades {
            most if upgrades <= most => Ok((card, upgrades)),
            0 => Err(Diagnostic::error(format!("card \"{id}\" has no upgrade"))
                .about(label)
                .with_help("give one of its numbers two values, such as up(6, 9)")),
            most => Err(Diagnostic::error(format!("card \"{id}\" can be upgraded only {most}×")).about(label)),
        }
    }

    /// A card's id, without the kind that it is scoped to.
    pub fn card_id(&self, card: CardId) -> &str {
        let id = self.cards.about(card).id.as_str();
        if self.cards[card].scope.is_some() { id.rsplit('.').next().unwrap_or(id) } else { id }
    }

    /// Names a card as `parse_card` would read it for a unit of the given kind.
    pub fn card_label(&self, scope: Option<KindId>, card: CardId, upgrades: u16) -> String {
        let foreign = self.cards[card].scope.is_some_and(|kind| Some(kind) != scope);
        with_upgrades(if foreign { &self.cards.about(card).id } else { self.card_id(card) }, upgrades)
    }

    pub fn card_name(&self, card: CardId, upgrades: u16) -> String {
        with_upgrades(&self.cards.about(card).name, upgrades)
    }

    pub fn card_type_id(&self, card: CardId) -> Option<&str> {
        self.cards[card].card_type.map(|id| self.card_types.about(id).id.as_str())
    }

    /// A rarity's place among those that rewards offer, from 1.
    pub fn pool_rank(&self, rarity: Option<&str>) -> Option<i32> {
        self.rarities[self.rarities.find(rarity?)?].rank
    }

    pub fn is_clutter(&self, card: CardId) -> bool {
        self.cards[card].card_type.is_some_and(|id| self.card_types[id].clutter)
    }

    /// Whether a player may choose to upgrade it.
    pub fn is_upgradable(&self, card: CardId, upgrades: u16) -> bool {
        upgrades < self.cards[card].max_upgrades && !self.is_clutter(card)
    }

    pub fn hero(&self, id: &str) -> Result<KindId, Diagnostic> {
        let is_hero = |&kind: &KindId| self.kinds[kind].commanded;
        let known = || self.kinds.ids().filter(is_hero).map(|kind| &self.kinds.about(kind).id);
        self.kinds.find(id).filter(is_hero).ok_or_else(|| Diagnostic::unknown("hero", id, known()))
    }

    pub fn encounter(&self, id: &str) -> Result<&Encounter, Diagnostic> {
        self.encounters.get(id).ok_or_else(|| Diagnostic::unknown("encounter", id, self.encounters.keys()))
    }

    /// The counter of that id or alias, if the run holds it.
    pub fn run_counter(&self, name: &str) -> Option<CounterId> {
        self.counters.find(name).filter(|&id| self.counters[id].is_of_run)
    }

    pub fn run_counters(&self) -> impl Iterator<Item = CounterId> + '_ {
        self.counters.ids().filter(|&id| self.counters[id].is_of_run)
    }

    /// Those that belong to a campaign, or to every one.
    pub fn run_counters_in(&self, campaign: Option<CampaignId>) -> impl Iterator<Item = CounterId> + '_ {
        self.run_counters().filter(move |&id| belongs(self.counters[id].campaign, campaign))
    }

    /// The cards that name a pool.
    pub fn named_pool(&self, pool: &str) -> Result<Vec<CardId>, Diagnostic> {
        let cards: Vec<_> = self.cards.ids().filter(|&card| self.cards[card].pool.as_deref() == Some(pool)).collect();
        if cards.is_empty() {
            let pools: BTreeSet<_> = self.cards.ids().filter_map(|card| self.cards[card].pool.as_ref()).collect();
            return Err(Diagnostic::unknown("pool of cards", pool, pools));
        }
        Ok(cards)
    }

    /// The nearest value that a run may keep under a name.
    pub fn bounded_for_run(&self, name: &str, value: i32) -> i32 {
        self.run_counter(name).map_or(clamp_amount(value), |id| self.counters[id].bounded(value))
    }

    pub fn has_grid(&self) -> bool {
        self.tiling().is_some()
    }

    /// That of the game's first board.
    pub fn tiling(&self) -> Option<crate::grid::Tiling> {
        self.encounters.values().find_map(|encounter| Some(encounter.board.as_ref()?.grid.tiling()))
    }

    pub fn suite_encounters(&self) -> Vec<String> {
        let listed = &self.suite.encounters;
        listed.iter().chain(self.encounters.keys().filter(|_| listed.is_empty())).cloned().collect()
    }

    /// Reads a comma list of deck ids and card ids, as a person would type it.
    pub fn parse_deck(&self, list: &str) -> Result<Vec<DeckCard>, Diagnostic> {
        let mut deck = Vec::new();
        for item in list.split(',').map(typed_id).filter(|item| !item.is_empty()) {
            if let Some(cards) = self.decks.get(&item) {
                deck.extend(cards.iter().cloned());
                continue;
            }
            if self.cards.find(split_upgrades(&item)?.0).is_none() {
                let cards = self.cards.ids().map(|card| &self.cards.about(card).id);
                return Err(Diagnostic::unknown("deck or card", &item, self.decks.keys().chain(cards)));
            }
            let (card, upgrades) = self.parse_card(None, &item)?;
            deck.push(DeckCard::new(card, upgrades));
        }
        if deck.len() > MAX_PILE {
            return Err(Diagnostic::error(format!("a deck holds at most {MAX_PILE} cards")));
        }
        Ok(deck)
    }
}

/// Whether a thing that may be one campaign's own is found in the campaign in hand.
pub fn belongs(own: Option<CampaignId>, in_hand: Option<CampaignId>) -> bool {
    own.is_none() || own == in_hand
}

pub fn split_upgrades(label: &str) -> Result<(&str, u16), Diagnostic> {
    match label.split_once('+') {
        None => Ok((label, 0)),
        Some((id, "")) => Ok((id, 1)),
        Some((id, count)) => count.parse().map(|count| (id, count)).map_err(|_| {
            Diagnostic::error(format!("cannot read the upgrade in \"{label}\""))
                .about(label)
                .with_help(format!("write \"{id}+\" for the first upgrade and \"{id}+2\" for the second"))
        }),
    }
}

fn with_upgrades(name: &str, upgrades: u16) -> String {
    match upgrades {
        0 => name.to_string(),
        1 => format!("{name}+"),
        _ => format!("{name}+{upgrades}"),
    }
}

/// An id as typed by a person: `Pommel Strike+` is `pommel_strike+`.
pub fn typed_id(typed: &str) -> String {
    let (name, upgrades) = typed.split_at(typed.find('+').unwrap_or(typed.len()));
    name.split('.').map(snake_case).collect::<Vec<_>>().join(".") + upgrades.trim_end_matches([' ', '"', '\''])
}
