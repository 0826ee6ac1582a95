//! Every card of a game, to browse.

use super::*;

/// The heroes' cards by name, then the monsters'.
pub fn gallery(game: &Game) -> Vec<Exhibit> {
    let catalog = &game.catalog;
    let exhibit = |card: CardId| {
        let definition = &catalog.cards[card];
        let at_rest = |upgrades| card_at_rest(game, &DeckCard::new(card, upgrades));
        Exhibit {
            id: catalog.cards.about(card).id.clone(),
            base: at_rest(0),
            upgraded: (definition.max_upgrades > 0).then(|| at_rest(1)),
            owner: definition.scope.map(|kind| catalog.kinds.about(kind).name.clone()),
            tags: catalog.cards.about(card).tags.clone(),
        }
    };
    let mut all: Vec<Exhibit> = catalog.cards.ids().map(exhibit).collect();
    all.sort_by_key(|exhibit| exhibit.base.target_text.is_some());
    // Text may come from scripts, and one that keeps state must not be blamed on the next move.
    let _ = game.vm.verify();
    all
}

impl Exhibit {
    /// Whether each word is somewhere in its name, text, type, rarity, tags, owner or file.
    pub fn matches(&self, search: &str) -> bool {
        let card = &self.base;
        let text = card.full_text().replace("TARGET:", "").replace("ACTION:", "");
        let file = card.origin.file.to_string();
        let facts = [&self.id, &card.name, &text, &file]
            .into_iter()
            .chain(&card.card_type)
            .chain(card.rarity.iter().map(|rarity| &rarity.name));
        let facts: Vec<String> = facts.chain(&self.owner).chain(&self.tags).map(|fact| fact.to_lowercase()).collect();
        search.to_lowercase().split_whitespace().all(|word| facts.iter().any(|fact| fact.contains(word)))
    }
}
