//! Every card of the game, to search and to try.

use super::field::Field;
use crate::client::ui::{Filter, Key, Spot, Ui};
use crate::draw::paint::{Rect, Vec2, body, rect, vec2};
use crate::draw::palette;
use crate::play::view::{CardView, Exhibit};
use lucide_icons::Icon;

#[derive(Default)]
pub struct Gallery {
    pub filter: Filter,
    pub upgraded: bool,
    search: Field,
    exhibits: Vec<Exhibit>,
    /// The places of those that the search finds.
    found: Vec<usize>,
}

impl Gallery {
    pub fn stock(&mut self, exhibits: Vec<Exhibit>) {
        self.exhibits = exhibits;
        self.find();
    }

    /// Those whose names match come first.
    fn find(&mut self) {
        let search = self.search.text().to_lowercase();
        self.found = (0..self.exhibits.len()).filter(|&index| self.exhibits[index].matches(&search)).collect();
        self.found.sort_by_key(|&index| !self.exhibits[index].base.name.to_lowercase().starts_with(search.trim()));
    }

    /// Says whether the key was used. The arrows and Enter are left to move over the cards and to click.
    pub fn key(&mut self, key: Key, ui: &mut Ui) -> bool {
        if let Key::Tab(_) = key {
            self.upgraded ^= true;
        } else if !matches!(key, Key::Arrow(_)) && self.search.key(key) {
            self.find();
            ui.scroll = 0;
            ui.by_keyboard = false;
        } else {
            return false;
        }
        true
    }

    /// An exhibit, the face of it that is on show, and the label of that face.
    pub fn pick(&self, index: usize) -> Option<(&Exhibit, &CardView, String)> {
        let exhibit = self.exhibits.get(index)?;
        Some(match exhibit.upgraded.as_ref().filter(|_| self.upgraded) {
            Some(card) => (exhibit, card, format!("{}+", exhibit.id)),
            None => (exhibit, &exhibit.base, exhibit.id.clone()),
        })
    }

    pub fn listed(&self) -> Vec<usize> {
        let unwanted = |card: &CardView| if card.target_text.is_some() { Filter::Heroes } else { Filter::Monsters };
        self.found.iter().copied().filter(|&index| self.filter != unwanted(&self.exhibits[index].base)).collect()
    }

    pub fn draw(&self, ui: &mut Ui) {
        let area = ui.dialog(ui.screen.size() - Vec2::splat(36.0), "Gallery");
        let listed = self.listed();
        let bar = area.pad(34.0, 0.0).row(-4.0, 32.0);
        self.search.draw(
            ui,
            Rect { w: bar.w - 540.0, ..bar },
            Icon::Search,
            "Type a name, a word of the text, a type or a file",
        );
        let count = format!("{} of {}", listed.len(), self.exhibits.len());
        ui.paint.label(&count, vec2(bar.right() - 530.0, bar.centre().y), body(13.0, palette::muted()));
        let filters = [("All", Filter::All), ("Heroes", Filter::Heroes), ("Monsters", Filter::Monsters)];
        let filters = filters.map(|(text, filter)| (text, Spot::Filter(filter), filter == self.filter));
        for (place, (text, spot, on)) in
            filters.into_iter().chain([("Upgraded", Spot::Upgraded, self.upgraded)]).enumerate()
        {
            let gap = if spot == Spot::Upgraded { 24.0 } else { 0.0 };
            let place = rect(bar.right() - 450.0 + 108.0 * place as f32 + gap, bar.y, 102.0, bar.h);
            ui.tab(place, text, spot, on);
        }
        let shelf = area.row(38.0, area.h - 50.0);
        if listed.is_empty() {
            ui.paint.label("No card has all of those words.", shelf.centre(), body(16.0, palette::muted()).centred());
        }
        for (at, place) in ui.shelf(shelf, listed.len(), 18.0) {
            let Some((exhibit, card, label)) = self.pick(listed[at]) else { continue };
            ui.card(place, card, Spot::Exhibit(listed[at]));
            let caption = place.pad(-6.0, 0.0).row(place.h + 6.0, 16.0);
            ui.paint.label_in(
                exhibit.owner.as_ref().unwrap_or(&label),
                caption,
                body(11.5, palette::muted()).centred(),
            );
        }
        let note = "Click a card to have it in hand, or a monster's to have it played next. Tab shows upgrades. Shift+B measures a card.";
        ui.paint.label_in(note, area.row(area.h - 12.0, 18.0), body(13.0, palette::accent()).centred());
    }
}
