//! The cards of a pile or a deck.

use crate::client::ui::{Spot, Ui};
use crate::draw::paint::{body, vec2};
use crate::draw::palette;
use crate::model::UnitId;
use crate::play::view::{CardView, FightView, PileName, UnitView};

pub struct Pile {
    heading: String,
    note: &'static str,
    /// Each different card, with its caption.
    cards: Vec<(CardView, String)>,
}

impl Pile {
    pub fn of(view: &FightView, unit: UnitId, pile: PileName) -> Option<Pile> {
        const HIDDEN: &str = "The order is hidden.";
        let unit = view.unit(unit)?;
        let whose = |name: &str| format!("{}: {name}", unit.name);
        let (name, note, cards, known) = match pile {
            PileName::Draw if !unit.has_deck => (whose("moves"), "It picks one of these each turn.", &unit.draw, 0),
            PileName::Discard if !unit.has_deck => (whose("last move"), "", &unit.discard, 0),
            PileName::Draw => (whose("draw pile"), HIDDEN, &unit.draw, unit.known_on_top),
            PileName::Hand => (whose("hand"), "", &unit.hand, 0),
            PileName::Discard => (whose("discard pile"), "The newest comes first.", &unit.discard, 0),
            PileName::Exhaust => (whose("exhausted cards"), "These are out of this fight.", &unit.exhaust, 0),
            PileName::Custom(id) => {
                let pile = view.pile(unit.id, id)?;
                let is_shared = view.piles.iter().any(|shared| shared.id == id);
                let name = if is_shared { pile.badge.name.clone() } else { whose(&pile.badge.name) };
                let (note, known) = if pile.hidden { (HIDDEN, pile.known_on_top) } else { ("The top comes first.", 0) };
                (name, note, &pile.cards, known)
            }
        };
        let known = known.min(cards.len());
        let mut shown: Vec<_> =
            (1..).zip(&cards[..known]).map(|(at, card)| (card.clone(), format!("Next: {at}"))).collect();
        shown.extend(if pile == PileName::Discard { grouped(cards.iter().rev()) } else { grouped(&cards[known..]) });
        Some(Pile { heading: format!("{name} ({})", cards.len()), note, cards: shown })
    }

    pub fn deck(hero: &UnitView) -> Pile {
        Pile { heading: format!("{}: deck ({})", hero.name, hero.draw.len()), note: "", cards: grouped(&hero.draw) }
    }

    pub fn draw(&self, ui: &mut Ui) {
        let area = ui.dialog(vec2(1200.0, 630.0), &self.heading);
        let note = if self.cards.is_empty() { "There are no cards here." } else { self.note };
        ui.paint.label_in(note, area.row(-6.0, 18.0), body(13.5, palette::muted()).centred());
        for (index, place) in ui.shelf(area.row(20.0, area.h - 14.0), self.cards.len(), 24.0) {
            let (card, caption) = &self.cards[index];
            ui.card(place, card, Spot::Info);
            if !caption.is_empty() {
                ui.paint.pill(caption, place.at(0.5, 1.0) + vec2(0.0, 18.0), 12.0, palette::accent());
            }
        }
    }
}

fn grouped<'a>(cards: impl IntoIterator<Item = &'a CardView>) -> Vec<(CardView, String)> {
    let mut groups: Vec<(&CardView, usize)> = Vec::new();
    for card in cards {
        let alike = |other: &CardView| other.id == card.id && other.text == card.text && other.cost == card.cost;
        match groups.iter_mut().find(|(other, _)| alike(other)) {
            Some((_, count)) => *count += 1,
            None => groups.push((card, 1)),
        }
    }
    let caption = |count| if count > 1 { format!("× {count}") } else { String::new() };
    groups.into_iter().map(|(card, count)| (card.clone(), caption(count))).collect()
}
