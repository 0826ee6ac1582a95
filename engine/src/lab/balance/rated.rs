//! The things that a game has to rate, and how each is described.

use super::brief::{Rated, Sort, Thing, UNPLAYABLE};
use crate::content::Game;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::play::describe::{card_at_rest, potion_badge};

/// The word that stands for every thing of a sort, unless one has it as its id.
const ALL: &str = "all";

pub fn is_rated(catalog: &Catalog, card: CardId) -> bool {
    catalog.cards[card].card_type.is_some() && !catalog.is_clutter(card)
}

/// It leaves out the relics and potions that do nothing in a fight.
pub fn all_of(catalog: &Catalog, sort: Sort) -> Vec<Thing> {
    let acts = |passive: &Passive| !passive.hooks.is_empty() || !passive.modifiers.is_empty();
    let cards = |keep: &dyn Fn(CardId) -> bool| {
        catalog.cards.ids().filter(|&id| keep(id)).map(|id| catalog.cards.about(id)).collect()
    };
    let abouts: Vec<&About> = match sort {
        Sort::Card => cards(&|card| is_rated(catalog, card)),
        Sort::Upgrade => cards(&|card| is_rated(catalog, card) && catalog.is_upgradable(card, 0)),
        Sort::Removal => {
            let heroes = catalog.kinds.ids().filter(|&kind| catalog.kinds[kind].commanded);
            let starting: Vec<DeckCard> = heroes.flat_map(|kind| Adventurer::new(catalog, kind).deck).collect();
            cards(&|card| catalog.is_clutter(card) || starting.iter().any(|held| held.card == card))
        }
        Sort::Relic => catalog
            .relics
            .ids()
            .filter(|&id| acts(&catalog.relics[id].passive))
            .map(|id| catalog.relics.about(id))
            .collect(),
        Sort::Potion => {
            let is_used = |&id: &PotionId| catalog.potions[id].by_hand || acts(&catalog.potions[id].passive);
            catalog.potions.ids().filter(is_used).map(|id| catalog.potions.about(id)).collect()
        }
    };
    abouts.into_iter().map(|about| Thing::new(sort, &about.id)).collect()
}

fn describe_card(game: &Game, thing: &Thing) -> Checked<Rated> {
    let catalog = &game.catalog;
    let (card, upgrades) = catalog.parse_card(None, &thing.id)?;
    if catalog.cards[card].card_type.is_none() {
        let help = format!("--encounters shows what those do, and --vary {}.NUMBER sweeps one", thing.id);
        return Err(Diagnostic::error(format!("\"{}\" is a monster's card", thing.id)).with_help(help));
    }
    let id = catalog.card_label(None, card, upgrades);
    if thing.sort == Sort::Upgrade && upgrades >= catalog.cards[card].max_upgrades {
        return Err(Diagnostic::error(format!("card \"{id}\" has no upgrade")));
    }
    let shown = upgrades + u16::from(thing.sort == Sort::Upgrade);
    Ok(Rated {
        thing: Thing::new(thing.sort, id),
        name: catalog.card_name(card, upgrades),
        rarity: catalog.cards[card].rarity.clone(),
        cost: match catalog.face(card, shown).cost {
            Cost::Energy(energy) => energy.to_string(),
            Cost::X => "X".into(),
            Cost::Unplayable => UNPLAYABLE.into(),
        },
        text: card_at_rest(game, &DeckCard::new(card, shown)).full_text().replace('\n', " "),
        ..Rated::default()
    })
}

/// Its id is then the true one, even if it was named by an alias.
pub fn describe(game: &Game, thing: &Thing) -> Checked<Rated> {
    let catalog = &game.catalog;
    let (about, rarity, text) = match thing.sort {
        Sort::Relic => {
            let id = catalog.relics.get(&thing.id)?;
            (catalog.relics.about(id), &catalog.relics[id].rarity, catalog.relics.about(id).text.clone())
        }
        Sort::Potion => {
            let id = catalog.potions.get(&thing.id)?;
            (catalog.potions.about(id), &catalog.potions[id].rarity, potion_badge(game, id).text)
        }
        _ => return describe_card(game, thing),
    };
    let (thing, name) = (Thing::new(thing.sort, &about.id), about.name.clone());
    Ok(Rated { thing, name, rarity: rarity.clone(), text: text.replace('\n', " "), ..Rated::default() })
}

/// A hero's card as it reads, with its cost.
pub fn card_words(game: &Game, id: &str) -> Option<String> {
    describe(game, &Thing::new(Sort::Card, id)).ok().map(|card| card.words())
}

/// The things that were typed, each once.
pub fn named(game: &Game, typed: &[Thing]) -> Checked<Vec<Thing>> {
    let mut things = indexmap::IndexSet::<(Sort, String)>::new();
    for Thing { sort, id } in typed {
        let found = match describe(game, &Thing::new(*sort, typed_id(id))) {
            Err(_) if typed_id(id) == ALL => all_of(&game.catalog, *sort),
            described => vec![described?.thing],
        };
        things.extend(found.into_iter().map(|thing| (thing.sort, thing.id)));
    }
    Ok(things.into_iter().map(|(sort, id)| Thing { sort, id }).collect())
}

/// The parties of an experiment's matchups.
pub struct Cast(pub Vec<Vec<Adventurer>>);

impl Cast {
    /// How many of a thing a party has, on average.
    pub fn copies(&self, catalog: &Catalog, thing: &Thing) -> f64 {
        let card = catalog.parse_card(None, &thing.id).ok().map(|(card, _)| card);
        let count = |hero: &Adventurer| match thing.sort {
            Sort::Relic => hero.relics.iter().filter(|&&held| Some(held) == catalog.relics.find(&thing.id)).count(),
            Sort::Potion => hero.potions.iter().filter(|&&held| Some(held) == catalog.potions.find(&thing.id)).count(),
            _ => hero.deck.iter().filter(|held| Some(held.card) == card).count(),
        };
        self.0.iter().flatten().map(count).sum::<usize>() as f64 / self.0.len() as f64
    }

    /// How many heroes a party has, on average.
    pub fn size(&self) -> f64 {
        self.0.iter().flatten().count() as f64 / self.0.len() as f64
    }

    pub fn with_hero(&self, kind: KindId) -> Vec<usize> {
        (0..self.0.len()).filter(|&place| self.0[place].iter().any(|hero| hero.kind == kind)).collect()
    }

    /// The matchups that have the hero whose card it is, unless that is all of them or none.
    pub fn owners_of(&self, catalog: &Catalog, thing: &Thing) -> Vec<usize> {
        let card =
            catalog.parse_card(None, &thing.id).ok().filter(|_| !matches!(thing.sort, Sort::Relic | Sort::Potion));
        let owner = card.and_then(|(card, _)| catalog.cards[card].hero);
        owner.map(|kind| self.with_hero(kind)).filter(|places| places.len() < self.0.len()).unwrap_or_default()
    }
}
