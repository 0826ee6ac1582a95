//! A party, and changes to one, in words that fit on a command line.

use super::*;
use crate::diagnostic::{Checked, Diagnostic};

worded! {
    /// What stands before the colon in a word such as `relic:anchor`. A word with no colon adds a card.
    pub enum Amendment {
        Card = "card", Relic = "relic", Potion = "potion", Upgrade = "upgrade", Remove = "remove",
        /// Adds a card, unless the party has it.
        Hold = "hold",
        /// Adds a card to the deck of each hero who may have it.
        Each = "each",
        /// Takes a relic away.
        Drop = "drop",
    }
}

impl Amendment {
    pub fn split(word: &str) -> Checked<(Amendment, &str)> {
        let Some((what, id)) = word.split_once(':') else { return Ok((Amendment::Card, word)) };
        Ok((Amendment::from_word("change to a party", &snake_case(what))?, id))
    }

    pub fn of(self, id: &str) -> String {
        if self == Amendment::Card { id.into() } else { format!("{}:{id}", self.word()) }
    }
}

/// The hero and the place of a copy of a card.
fn find_copy(party: &[Adventurer], (card, upgrades): (CardId, u16)) -> Option<(usize, usize)> {
    let place_in =
        |hero: &Adventurer| hero.deck.iter().rposition(|held| (held.card, held.upgrades) == (card, upgrades));
    party.iter().enumerate().find_map(|(number, hero)| Some((number, place_in(hero)?)))
}

fn amend_cards(catalog: &Catalog, party: &mut [Adventurer], amendment: Amendment, label: &str) -> Checked<()> {
    let (card, upgrades) = catalog.parse_card(None, label)?;
    let add = |party: &mut [Adventurer], upgrades| Adventurer::add_card(catalog, party, DeckCard::new(card, upgrades));
    match (amendment, find_copy(party, (card, upgrades))) {
        (Amendment::Upgrade, _) if upgrades >= catalog.cards[card].max_upgrades => {
            return Err(Diagnostic::error(format!("card \"{label}\" has no upgrade")));
        }
        (Amendment::Upgrade, Some((hero, place))) => party[hero].deck[place].upgrades += 1,
        (Amendment::Upgrade, None) => add(party, upgrades + 1),
        (Amendment::Remove, Some((hero, place))) => _ = party[hero].deck.remove(place),
        (Amendment::Each, _) if catalog.cards[card].hero.is_none() => {
            party.chunks_mut(1).for_each(|hero| add(hero, upgrades))
        }
        (Amendment::Remove, None) | (Amendment::Hold, Some(_)) => {}
        _ => add(party, upgrades),
    }
    Ok(())
}

fn number_in(word: &str, digits: &str, range: std::ops::RangeInclusive<i32>) -> Checked<i32> {
    digits.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        Diagnostic::error(format!("\"{word}\" needs a whole number from {} to {}", range.start(), range.end()))
    })
}

impl Adventurer {
    /// Makes each change of a comma list. Relics and potions go to the first hero.
    pub fn amend(catalog: &Catalog, party: &mut [Adventurer], words: &str) -> Checked<()> {
        for word in words.split(',') {
            let (amendment, typed) = Amendment::split(word)?;
            let id = typed_id(typed);
            match amendment {
                Amendment::Potion if party[0].potions.len() >= MAX_POTION_SLOTS as usize => {
                    return Err(Diagnostic::error(format!("a hero holds at most {MAX_POTION_SLOTS} potions")));
                }
                Amendment::Potion => party[0].potions.push(catalog.potions.get(&id)?),
                Amendment::Relic => {
                    let relic = catalog.relics.get(&id)?;
                    if !party.iter().any(|hero| hero.relics.contains(&relic)) {
                        party[0].hold_relic(catalog, relic, usize::MAX);
                    }
                }
                Amendment::Drop => {
                    let relic = catalog.relics.get(&id)?;
                    party.iter_mut().for_each(|hero| hero.relics.retain(|&held| held != relic));
                }
                _ => amend_cards(catalog, party, amendment, &id)?,
            }
        }
        Ok(())
    }

    /// Reads heroes such as `ranger; warden 31/46 strike*4 parry+ relic:wolf_fang counter:heat=2`. A hero whose HP is
    /// given has only what is listed. With `skips_unknown`, what the content lacks is left out.
    pub fn parse_party(catalog: &Catalog, text: &str, skips_unknown: bool) -> Checked<Vec<Adventurer>> {
        let mut party = Vec::new();
        for entry in text.split(';') {
            let mut words = entry.split([' ', ',', '\t', '\n']).filter(|word| !word.is_empty());
            let Some(kind) = words.next() else { continue };
            if party.len() >= MAX_PARTY {
                return Err(Diagnostic::error(format!("a party has at most {MAX_PARTY} heroes")));
            }
            let mut hero = Adventurer::new(catalog, catalog.hero(&typed_id(kind))?);
            for word in words {
                hero.take_word(catalog, word).or_else(|problem| if skips_unknown { Ok(()) } else { Err(problem) })?;
            }
            party.push(hero);
        }
        if party.is_empty() { Err(Diagnostic::error("a party needs a hero")) } else { Ok(party) }
    }

    fn take_word(&mut self, catalog: &Catalog, word: &str) -> Checked<()> {
        if let Some((hp, max_hp)) = word.split_once('/') {
            self.max_hp = number_in(word, max_hp, 1..=MAX_AMOUNT)?;
            self.hp = number_in(word, hp, 0..=self.max_hp)?;
            (self.deck, self.relics, self.counters) = Default::default();
        } else if let Some((id, value)) = word.strip_prefix("counter:").and_then(|rest| rest.split_once('=')) {
            let value = number_in(word, value, -MAX_AMOUNT..=MAX_AMOUNT)?;
            set_count(catalog, &mut self.counters, catalog.counters.get(id)?, value);
        } else {
            let (thing, count) = word.split_once('*').unwrap_or((word, "1"));
            for _ in 0..number_in(word, count, 0..=MAX_PILE as i32)? {
                Adventurer::amend(catalog, std::slice::from_mut(self), thing)?;
            }
        }
        if self.deck.len() > MAX_PILE {
            return Err(Diagnostic::error(format!("a deck holds at most {MAX_PILE} cards")));
        }
        Ok(())
    }

    /// What `parse_party` reads. It leaves out potions, and the counters of cards.
    pub fn party_text(catalog: &Catalog, party: &[Adventurer]) -> String {
        let entry = |hero: &Adventurer| {
            let mut copies = indexmap::IndexMap::<String, usize>::new();
            for held in &hero.deck {
                *copies.entry(catalog.card_label(None, held.card, held.upgrades)).or_default() += 1;
            }
            let mut words = vec![catalog.kinds.about(hero.kind).id.clone(), format!("{}/{}", hero.hp, hero.max_hp)];
            words.extend(copies.into_iter().map(|(id, count)| if count > 1 { format!("{id}*{count}") } else { id }));
            words.extend(hero.relics.iter().map(|&relic| Amendment::Relic.of(&catalog.relics.about(relic).id)));
            let of_relics = hero.relics.iter().filter_map(|&relic| Some(catalog.relics[relic].counter?.0));
            let counters: std::collections::BTreeSet<_> =
                hero.counters.iter().map(|held| held.0).chain(of_relics).collect();
            let count = |id| format!("counter:{}={}", catalog.counters.about(id).id, count_of(&hero.counters, id));
            words.extend(counters.into_iter().map(count));
            words.join(" ")
        };
        party.iter().map(entry).collect::<Vec<_>>().join("; ")
    }
}
