//! What the designer's tools ask of the session.

use super::{App, Screen};
use crate::client::overlays::Overlay;
use crate::client::tools::console::Voice;
use crate::client::ui::{Key, Spot};
use crate::client::worth::full_id;
use crate::play::view::{CardView, Rejection, UnitView};
use crate::play::{Response, describe};

impl App {
    /// Whether letters go into a field of text.
    pub fn typing(&self) -> bool {
        self.overlay.as_ref().map_or(self.console.open, |overlay| matches!(overlay, Overlay::Gallery(_)))
    }

    /// Says whether the key was used.
    pub(super) fn type_key(&mut self, key: Key) -> bool {
        match (key, &mut self.overlay) {
            _ if !self.session.has_tools() => return false,
            (Key::Escape | Key::Fixed(_), _) => return false,
            // A small b belongs to the search.
            (Key::Letter('B'), Some(_)) if matches!(self.ui.pointed_at(), Some(Spot::Exhibit(_))) => {
                self.toggle_worth()
            }
            (key, Some(Overlay::Gallery(gallery))) => return gallery.key(key, &mut self.ui),
            (_, Some(_)) => return false,
            (Key::Letter('`'), None) => self.console.open ^= true,
            (_, None) if !self.console.open => return false,
            (Key::Enter, None) => {
                if let Some(line) = self.console.submit() {
                    self.run_typed(&line);
                }
            }
            (Key::Tab(step), None) => self.console.complete(&self.session.vocabulary(), step),
            (key, None) => self.console.key(key),
        }
        true
    }

    /// Commands are for the hero whose hand is on show, and `hero` changes that.
    pub(super) fn run_line(&mut self, line: &str) -> Result<Response, Rejection> {
        if self.animating() {
            self.refresh();
        }
        if let Some(hero) = self.fight().map(|fight| fight.hero) {
            self.session.set_active_hero(hero);
        }
        let response = self.session.run_line(line)?;
        match &response {
            Response::Moved(report) => self.show(report.clone()),
            Response::Look => self.jumped(),
            Response::Quit => self.quitting = true,
            Response::Said(_) => {}
        }
        let hero = self.session.active_hero();
        if let Some(fight) = self.fight_mut() {
            fight.select(hero);
        }
        Ok(response)
    }

    fn run_typed(&mut self, line: &str) {
        match self.run_line(line) {
            Ok(Response::Moved(report)) => {
                for line in report.lines() {
                    self.console.say(if report.printed.contains(line) { Voice::Printed } else { Voice::Told }, line);
                }
            }
            Ok(Response::Said(text)) => self.console.say(Voice::Said, &text),
            Ok(Response::Look | Response::Quit) => {}
            Err(rejection) => {
                let problem = rejection.into_problem();
                self.console.say(Voice::Refused, &problem.summary());
                self.notices.raise(Vec::from_iter(Some(problem).filter(|problem| !problem.file.is_empty())));
            }
        }
    }

    pub(super) fn travel(&mut self, moves: usize) {
        self.session.travel(moves);
        self.jumped();
    }

    pub(super) fn replay(&mut self) {
        let reloaded = self.session.reread();
        self.take_reload(reloaded);
        // The animation starts from the position before the move.
        let made = self.session.replay();
        if made.as_ref().is_ok_and(|report| report.is_in_fight) && self.session.undo() {
            self.refresh();
            self.session.redo();
            let command = self.session.timeline().moves.pop();
            self.notices.tell(format!("Replaying: {}", command.map(|moment| moment.command).unwrap_or_default()));
        }
        self.accept(made);
    }

    pub(super) fn save(&mut self) {
        match self.session.save_as_test() {
            Ok(path) => {
                self.notices.tell(format!("Saved as {}\nOpen it with --scenario, or run it as a test.", path.display()))
            }
            Err(problem) => self.refuse(problem.summary()),
        }
    }

    pub(super) fn stock_gallery(&mut self) {
        if let Some(Overlay::Gallery(gallery)) = &mut self.overlay {
            gallery.stock(describe::gallery(self.session.game()));
        }
    }

    /// A hero's card goes to the hand, and a monster's on top of a monster's deck: one that has it, if there is one.
    pub(super) fn take_exhibit(&mut self, index: usize) {
        let Some(Overlay::Gallery(gallery)) = &self.overlay else { return };
        let Some((_, card, label)) = gallery.pick(index) else { return };
        let monsters = || {
            self.fight().into_iter().flat_map(|fight| &fight.view().units).filter(|unit| unit.alive && !unit.commanded)
        };
        let holds_it = |unit: &&UnitView| unit.draw.iter().chain(&unit.discard).any(|held| held.origin == card.origin);
        let monster = monsters().find(holds_it).or(monsters().next());
        let (line, news) = match monster.filter(|_| card.target_text.is_some()) {
            Some(unit) => (format!("stack {} {label}", unit.id), format!("{} plays {} next.", unit.id, card.name)),
            None => (format!("give {label}"), format!("You are given {}.", card.name)),
        };
        match self.run_line(&line) {
            Ok(_) => {
                self.open(None);
                self.notices.tell(news);
            }
            Err(rejection) => self.refuse(rejection.into_problem().summary()),
        }
    }

    fn pointed_card(&self) -> Option<&CardView> {
        match (self.ui.pointed_at()?, &self.overlay, &self.screen) {
            (Spot::Exhibit(index), Some(Overlay::Gallery(gallery)), _) => Some(gallery.pick(index)?.1),
            (Spot::Card(copy), None, Screen::Fight(fight)) => {
                fight.view().unit(fight.hero)?.hand.iter().find(|card| card.copy == Some(copy))
            }
            (Spot::Pick(Some(index)), None, Screen::Offer(offer)) => offer.options.get(index)?.card.as_ref(),
            _ => None,
        }
    }

    /// Measures the card under the pointer if it is not on show, or else hides or shows the panel.
    pub(super) fn toggle_worth(&mut self) {
        let game = self.session.game();
        match self.pointed_card().map(|card| (full_id(game, card), card.name.clone(), card.card_type.is_some())) {
            Some((.., false)) => return self.refuse("Only a hero's card can be measured.".into()),
            Some((id, name, _)) if !self.worth.shows_card(&id) => self.worth.rate_card(game, id, name),
            _ if self.worth.is_shown() => return self.worth.hide(),
            _ => self.worth.show_again(game),
        }
        if !self.worth.is_shown() {
            let key = self.ui.key(crate::client::settings::Shortcut::Worth);
            self.notices.tell(format!("Point at a card and press {key}, or save its file, to see what it is worth."));
        }
    }
}
