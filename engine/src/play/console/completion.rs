//! Finishing a half-typed command.

use super::words::verbs;
use crate::model::{CopyId, Id, Pile, Registry, UnitId, typed_id};
use crate::play::Session;
use crate::play::run::listed;
use crate::play::scenario::{Named, candidate_label};
use crate::run::Detour;
use std::collections::BTreeMap;

/// The words that commands can take in one position.
#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    hand: Vec<String>,
    potions: Vec<String>,
    cards: Vec<String>,
    kinds: Vec<String>,
    heroes: Vec<String>,
    /// Each living unit, with the cards that it holds or that are its kind's own.
    units: BTreeMap<String, Vec<String>>,
    definitions: Vec<String>,
    answers: Vec<String>,
    rooms: Vec<String>,
    events: Vec<String>,
    counters: Vec<String>,
    is_between_fights: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Completion {
    /// Where in the line the unfinished word starts, in bytes.
    pub start: usize,
    /// What that word could become, in alphabetical order.
    pub words: Vec<String>,
}

fn ids<I: Id, T: Default>(registry: &Registry<I, T>) -> Vec<String> {
    registry.ids().map(|id| registry.about(id).id.clone()).collect()
}

impl Session {
    pub fn vocabulary(&self) -> Vocabulary {
        let catalog = &self.game.catalog;
        let shared = catalog.cards.ids().filter(|&card| catalog.cards[card].scope.is_none());
        let mut words = Vocabulary {
            cards: shared.map(|card| catalog.card_id(card).into()).collect(),
            kinds: ids(&catalog.kinds),
            definitions: super::explain::definitions(catalog).map(|(_, about)| about.id.clone()).collect(),
            counters: catalog.run_counters().map(|id| catalog.counters.about(id).id.clone()).collect(),
            heroes: self.heroes().iter().map(ToString::to_string).collect(),
            ..Vocabulary::default()
        };
        let Some(fight) = &self.position.fight else { return self.between_fights(words) };
        let battle = fight.shown();
        let hero = &fight.shown()[self.active_hero()];
        let label = |&copy: &CopyId| catalog.card_label(Some(hero.kind), battle[copy].card, battle[copy].upgrades);
        words.hand = hero.pile(Pile::Hand).iter().map(label).collect();
        words.potions = hero.potions.iter().map(|&potion| catalog.potions.about(potion).id.clone()).collect();
        let with_cards = |unit: UnitId| {
            let of_its_kind = catalog.cards.ids().filter(|&card| catalog.cards[card].scope == Some(battle[unit].kind));
            let held = battle[unit].all_cards().iter().map(|&copy| battle[copy].card);
            (unit.to_string(), of_its_kind.chain(held).map(|card| catalog.card_id(card).into()).collect())
        };
        words.units = battle.all_living().map(with_cards).collect();
        for candidate in fight.pending.iter().flat_map(|pending| &pending.choice.candidates) {
            if let Named::Label(label) = candidate_label(catalog, battle, candidate) {
                words.answers.push(if UnitId::parse(&label).is_some() { label } else { typed_id(&label) });
            }
        }
        words
    }

    fn between_fights(&self, mut words: Vocabulary) -> Vocabulary {
        let catalog = &self.game.catalog;
        let Some(run) = &self.position.run else { return words };
        let offer = run.offer().map(|offer| run.offer_view(&self.game, offer));
        let potions = run.state.party.iter().flat_map(|hero| &hero.potions);
        words.cards.extend([ids(&catalog.relics), ids(&catalog.potions)].concat());
        Vocabulary {
            answers: listed(&run.view(&self.game), offer.as_ref()).into_iter().map(|listed| listed.id).collect(),
            potions: potions.map(|&potion| catalog.potions.about(potion).id.clone()).collect(),
            units: words.heroes.iter().map(|hero| (hero.clone(), Vec::new())).collect(),
            rooms: Detour::rooms(catalog, &run.state).into_iter().map(|(id, _)| id).collect(),
            events: ids(&catalog.events),
            is_between_fights: true,
            ..words
        }
    }
}

impl Vocabulary {
    /// What the last word of `line` could become.
    pub fn complete(&self, line: &str) -> Completion {
        let is_lua = line.trim_start().starts_with("lua ");
        let in_word =
            |letter: char| if is_lua { letter.is_alphanumeric() || letter == '_' } else { !letter.is_whitespace() };
        let start = line.trim_end_matches(in_word).len();
        let before = line[..start].to_lowercase();
        let typed = line[start..].to_lowercase();
        let units = || self.units.keys().cloned().collect::<Vec<_>>();
        let mut words = match before.split_whitespace().collect::<Vec<_>>()[..] {
            [] => verbs().map(String::from).collect(),
            ["play"] => self.hand.clone(),
            ["potion" | "drop"] => self.potions.clone(),
            ["room"] => self.rooms.clone(),
            ["event"] => self.events.clone(),
            ["set"] => self.counters.clone(),
            ["give"] => self.cards.clone(),
            ["spawn"] => self.kinds.clone(),
            ["hero"] => self.heroes.clone(),
            ["choose", ..] => [&self.answers[..], &["none".into()]].concat(),
            ["explain"] => [&self.hand[..], &self.definitions, &units()].concat(),
            ["hp" | "stack" | "threat"] | ["play" | "potion" | "drop" | "explain", _] => units(),
            ["stack", unit, ..] => {
                let its_cards = self.units.get(&unit.to_uppercase()).map_or(&[][..], Vec::as_slice);
                let has_it = its_cards.iter().any(|card| card.starts_with(&typed));
                if has_it { its_cards.to_vec() } else { self.cards.clone() }
            }
            ["lua", ..] => self.lua_words(&before),
            _ => Vec::new(),
        };
        words.retain(|word| word.to_lowercase().starts_with(&typed));
        words.sort();
        words.dedup();
        Completion { start, words }
    }

    fn lua_words(&self, before: &str) -> Vec<String> {
        if before.ends_with(['"', '\'']) {
            return self.definitions.clone();
        }
        let class = match before.strip_suffix([':', '.']) {
            None if self.is_between_fights => return vec!["run".into()],
            None => return self.units.keys().cloned().chain(["ctx".into()]).collect(),
            Some(holder) if holder.ends_with("ctx") => "Context",
            Some(_) if self.is_between_fights => "Run",
            Some(_) => "Unit",
        };
        crate::script::binding_names().remove(class).unwrap_or_default().into_iter().map(String::from).collect()
    }
}
