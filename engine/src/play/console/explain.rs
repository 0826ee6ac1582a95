//! `explain`: how a card's numbers come about, and where a thing is defined.

use super::words::{refuse, split_target};
use crate::diagnostic::Diagnostic;
use crate::model::*;
use crate::play::Session;
use crate::play::describe::{Describer, badge, card_at_rest};
use crate::play::scenario::Named;
use crate::play::view::{Badge, CardView, Rejection};

/// Everything that has an id and a place, with its sort.
pub fn definitions(catalog: &Catalog) -> impl Iterator<Item = (&'static str, &About)> {
    fn all<I: Id, T: Default>(registry: &Registry<I, T>) -> (&'static str, &[About]) {
        (I::SORT, registry.abouts())
    }
    let Catalog { cards, statuses, kinds, potions, relics, tiles, counters, delayed, keywords, .. } = catalog;
    [
        all(cards),
        all(statuses),
        all(kinds),
        all(potions),
        all(relics),
        all(tiles),
        all(counters),
        all(delayed),
        all(keywords),
        all(&catalog.rules),
        all(&catalog.events),
        all(&catalog.rooms),
        all(&catalog.campaigns),
    ]
    .into_iter()
    .flat_map(|(sort, abouts)| abouts.iter().filter(|about| !about.missing).map(move |about| (sort, about)))
}

fn card_lines(card: &CardView) -> Vec<String> {
    let mut lines = vec![format!("{}, {}", card.name, card.origin)];
    lines.extend(card.full_text().lines().map(|line| format!("  {line}")));
    for working in &card.workings {
        lines.push(format!("  {} {}: {}", working.what, working.value, working.sum()));
        lines.extend(working.parts.iter().map(|(part, origin)| format!("    {part}, {origin}")));
    }
    lines
}

fn badge_line(badge: &Badge) -> String {
    format!("{}, {}", badge.words(), badge.origin)
}

impl Session {
    pub(super) fn explain(&self, text: &str) -> Result<String, Rejection> {
        let (name, target) = split_target(text);
        let mut lines = self.explain_in_fight(&name, target)?;
        let catalog = &self.game.catalog;
        if lines.is_empty()
            && let Ok((card, upgrades)) = catalog.parse_card(None, &name)
        {
            lines = card_lines(&card_at_rest(&self.game, &DeckCard::new(card, upgrades)));
        }
        for (sort, about) in definitions(catalog).filter(|(sort, about)| about.id == name && *sort != CardId::SORT) {
            lines.push(format!("{} ({sort}), {}", about.name, about.origin));
            lines.extend(badge(about, None).text.lines().map(|line| format!("  {line}")));
        }
        if lines.is_empty() {
            return refuse(
                Diagnostic::unknown("id", &name, definitions(catalog).map(|(_, about)| &about.id)).summary(),
            );
        }
        Ok(lines.join("\n"))
    }

    /// Explains a unit, or a card in hand. There are no lines if the name is neither.
    fn explain_in_fight(&self, name: &str, target: Option<Named>) -> Result<Vec<String>, Rejection> {
        let Some(battle) = self.position.fight.as_ref().map(|fight| fight.shown()) else { return Ok(Vec::new()) };
        let present = |label: &str| match UnitId::parse(label) {
            Some(unit) if !battle.contains(unit) => refuse(format!("{unit} is not in this fight.")),
            unit => Ok(unit),
        };
        let mut describer = Describer::new(&self.game, battle);
        let hero = self.active_hero();
        if let Some(id) = present(name)? {
            let unit = describer.unit(id);
            let mut lines = vec![format!("{id} {}, {}", unit.name, unit.origin)];
            let held = unit.statuses.iter().chain(&unit.resources).chain(&unit.relics);
            lines.extend(held.map(|badge| format!("  {}", badge_line(badge))));
            let coming = describer.coming_events();
            let intent = battle[id]
                .intent
                .filter(|_| !battle.hides_intents())
                .map(|card| describer.intended_card(id, card, &coming));
            lines.extend(intent.iter().flat_map(card_lines));
            return Ok(lines);
        }
        let target = match target {
            Some(Named::Label(label)) => present(&label)?,
            Some(Named::Cell(cell)) => battle.unit_at(cell.into()),
            None => None,
        };
        let is_named = |&(place, &copy): &(usize, &CopyId)| {
            let label = self.game.catalog.card_label(Some(battle[hero].kind), battle[copy].card, battle[copy].upgrades);
            label == name || name.parse() == Ok(place + 1)
        };
        let held = battle[hero].pile(Pile::Hand).iter().enumerate().find(is_named);
        Ok(held.map(|(_, &copy)| card_lines(&describer.card(hero, CardRef::Copy(copy), target))).unwrap_or_default())
    }
}
