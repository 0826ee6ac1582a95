//! Reads each definition into its place in the catalog.

use super::definition::{Definition, Sort};
use super::fields::Fields;
use super::problems::go_on;
use super::reader::Reader;
use super::{cards, hook_words, looks, rules, runs, sounds, units};
use crate::diagnostic::{Checked, Diagnostic, Kind, Origin};
use crate::model::*;
use crate::script::lua::Vm;
use std::sync::Arc;

/// Maps are read before the rules, and need only each tile's symbol and stacks.
pub fn read_tiles_for_maps(vm: &Vm, names: &mut Catalog, definitions: &[Definition]) {
    let blank = Catalog::default();
    let quiet = Reader::new(vm, &blank, Vec::new());
    for definition in definitions.iter().filter(|definition| definition.sort == Sort::Tile) {
        if let Some(id) = names.tiles.find(&definition.id) {
            (names.tiles[id].symbol, names.tiles[id].stacks) =
                rules::symbol_and_stacks(&mut Fields::new(&quiet, definition, 0));
        }
    }
}

/// A copy that is given a keyword holds a counter with an id such as `keyword.retain`.
fn declare_keyword_marks(catalog: &mut Catalog) {
    for keyword in catalog.keywords.ids().collect::<Vec<_>>() {
        let about = catalog.keywords.about(keyword);
        let mark = catalog.counters.declare(About { id: format!("keyword.{}", about.id), ..about.clone() });
        catalog.counters[mark] =
            CounterDef { keyword: Some(keyword), is_implicit: true, inherit: true, ..CounterDef::default() };
        catalog.keywords[keyword].mark = Some(mark);
    }
}

impl Reader<'_> {
    pub fn read_all(&mut self, definitions: &[Definition], game: &str) -> Checked<Catalog> {
        for definition in definitions.iter().filter(|definition| definition.sort == Sort::Figure) {
            let figure = looks::figure(Fields::new(self, definition, 0));
            self.figures.insert(definition.id.clone(), Arc::new(figure));
        }
        let mut catalog = self.names.clone();
        for definition in definitions.iter().filter(|definition| definition.sort != Sort::Figure) {
            self.vm.scope.set(definition.scope.as_deref().and_then(|kind| self.names.kinds.find(kind)));
            self.read(definition, &mut catalog);
            go_on(self.vm, &self.problems.borrow())?;
        }
        self.vm.scope.set(None);
        for (about, resets) in self.counts.take() {
            let id = catalog.counters.declare(about);
            catalog.counters[id] = CounterDef { resets, is_implicit: true, ..CounterDef::default() };
        }
        declare_keyword_marks(&mut catalog);
        if !definitions.iter().any(|definition| definition.sort == Sort::Game) {
            let origin = Origin::new(format!("scripts/{game}/game.lua"), 0);
            let help = "add a file with game { name = \"...\", party = { \"...\" } }";
            self.report(
                Diagnostic::error(format!("no script defines the game \"{game}\""))
                    .of_kind(Kind::NoGame)
                    .at(&origin)
                    .with_help(help),
            );
        }
        catalog.game.about.id = game.to_string();
        Ok(catalog)
    }

    fn read(&self, definition: &Definition, catalog: &mut Catalog) {
        let mut fields = Fields::new(self, definition, 0);
        let id = definition.id.as_str();
        macro_rules! fill {
            ($registry:ident, $rules:expr) => {
                if let Some(id) = catalog.$registry.find(id) {
                    looks::about(&mut fields, catalog.$registry.about_mut(id));
                    catalog.$registry[id] = $rules;
                    hook_words::fill_in_text(&fields, catalog.$registry.about_mut(id));
                }
            };
        }
        match definition.sort {
            Sort::Pile => fill!(piles, rules::pile(&mut fields)),
            Sort::Keyword => fill!(keywords, rules::keyword(&mut fields)),
            Sort::CardType => fill!(card_types, rules::card_type(&mut fields)),
            Sort::Rarity => fill!(rarities, rules::rarity_def(&mut fields)),
            Sort::Status => fill!(statuses, rules::status(&mut fields)),
            Sort::Relic => fill!(relics, rules::relic(&mut fields)),
            Sort::Tile => fill!(tiles, rules::tile(&mut fields)),
            Sort::Counter => fill!(counters, rules::counter(&mut fields)),
            Sort::Delayed => fill!(delayed, rules::delayed(&mut fields)),
            Sort::Potion => fill!(potions, cards::potion(&mut fields)),
            Sort::Hero | Sort::Monster => fill!(kinds, units::kind(&mut fields)),
            Sort::Card => {
                let card = cards::card(&mut fields, catalog);
                fill!(cards, card);
                cards::fill_in_look(catalog, id);
            }
            Sort::Game => catalog.game = rules::game(&mut fields),
            Sort::Campaign => fill!(campaigns, runs::campaign(&mut fields)),
            Sort::Event => fill!(events, runs::scene(&mut fields)),
            Sort::Room => fill!(rooms, runs::scene(&mut fields)),
            Sort::Rule => fill!(rules, runs::rule(&mut fields)),
            Sort::Agent => catalog.agents.extend(rules::agent(&mut fields).map(|agent| (id.to_string(), agent))),
            Sort::Sound => fill!(sounds, sounds::sound(&mut fields)),
            Sort::Figure | Sort::Theme => {}
        }
        fields.finish();
    }
}
