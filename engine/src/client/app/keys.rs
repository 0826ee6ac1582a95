//! What keys do. A key stands for a spot wherever it can, so that it takes the same path as a click.

use super::{App, Screen};
use crate::client::overlays::Overlay;
use crate::client::overlays::manual::Manual;
use crate::client::settings::{Dial, Shortcut};
use crate::client::ui::{Key, Page, Spot, StartItem};
use crate::draw::paint::Vec2;
use crate::play::view::PileName;

impl App {
    pub fn key(&mut self, key: Key) {
        if self.rebind(key) || self.type_key(key) {
            return;
        }
        let key = if let Key::Letter(letter) = key { Key::Letter(letter.to_ascii_lowercase()) } else { key };
        let shortcut = if let Key::Letter(letter) = key { self.ui.settings.keys.shortcut(letter) } else { None };
        let focused = self.ui.by_keyboard && !self.animating() && self.ui.pointed_at() != Some(Spot::Cover);
        match (key, &mut self.overlay) {
            (Key::Escape, _) => {
                if !self.cancel() {
                    self.press(Spot::Menu);
                }
            }
            (Key::Fixed(spot @ (Spot::Dial(..) | Spot::Manual(_))), _) | (Key::Fixed(spot), None) => self.press(spot),
            (Key::Arrow(direction), Some(Overlay::Log)) => self.scroll(direction.y as i32),
            (Key::Arrow(direction), _) => self.ui.step(direction),
            (Key::Enter | Key::Space, _) if focused => self.click(),
            (Key::Enter, Some(Overlay::Gallery(gallery))) => {
                if let Some(&first) = gallery.listed().first() {
                    self.take_exhibit(first);
                }
            }
            (Key::Enter, Some(Overlay::Menu(menu))) => {
                let usual = menu.usual();
                self.press(usual);
            }
            (Key::Enter, Some(Overlay::Start(_))) => self.press(Spot::InStart(StartItem::Begin)),
            (Key::Enter, Some(Overlay::Question(..))) => self.press(Spot::Close),
            (Key::Letter(digit @ '1'..='9'), Some(Overlay::Start(_))) => {
                self.press(Spot::InStart(StartItem::Hero(digit as usize - '1' as usize)))
            }
            (_, Some(Overlay::Start(_))) if shortcut == Some(Shortcut::Menu) => self.press(Spot::Menu),
            (Key::Letter(digit @ '0'..='9'), Some(Overlay::Menu(menu))) => menu.type_digit(digit as u32 - '0' as u32),
            (Key::Backspace, Some(Overlay::Menu(menu))) => menu.erase_digit(),
            (Key::Tab(step), Some(_)) => self.ui.step(Vec2::Y * step as f32),
            (_, Some(_)) => match shortcut.and_then(|shortcut| self.spot_of(shortcut)) {
                Some(spot @ (Spot::Inspect | Spot::Edit)) => self.press(spot),
                Some(Spot::Log | Spot::Menu | Spot::Map | Spot::Pile(..) | Spot::Deck(_) | Spot::Manual(_)) => {
                    self.press(Spot::Close)
                }
                _ if key == Key::Letter('?') => self.press(Spot::Close),
                _ => {}
            },
            (key, None) => self.screen_key(key, shortcut),
        }
    }

    /// Says whether the page of keys was waiting for this one.
    fn rebind(&mut self, key: Key) -> bool {
        let Some(Overlay::Manual(Manual { rebinding, .. })) = &mut self.overlay else { return false };
        match (rebinding.take(), key) {
            (None, _) => return false,
            (Some(shortcut), Key::Letter(letter)) if letter.is_ascii_alphabetic() => {
                self.change_settings(|settings| settings.keys.bind(shortcut, letter.to_ascii_lowercase()))
            }
            (Some(_), Key::Escape) => {}
            (Some(_), _) => self.refuse("Only a letter can be a shortcut.".into()),
        }
        true
    }

    fn spot_of(&self, shortcut: Shortcut) -> Option<Spot> {
        let pile = |name| self.fight().map(|fight| Spot::Pile(fight.hero, name));
        Some(match shortcut {
            Shortcut::EndTurn => Spot::EndTurn,
            Shortcut::Undo => Spot::Undo,
            Shortcut::Redo => Spot::Redo,
            Shortcut::Look => Spot::Look,
            Shortcut::DismissTip => Spot::DismissTip,
            Shortcut::Menu => Spot::Menu,
            Shortcut::DrawPile => pile(PileName::Draw).unwrap_or(Spot::Deck(0)),
            Shortcut::DiscardPile => pile(PileName::Discard)?,
            Shortcut::ExhaustPile => pile(PileName::Exhaust)?,
            Shortcut::Map => Spot::Map,
            Shortcut::Log => Spot::Log,
            Shortcut::Rules => Spot::Manual(Page::Rules),
            Shortcut::Settings => Spot::Manual(Page::Settings),
            Shortcut::Speed => Spot::Dial(Dial::Speed, 1),
            Shortcut::Quick => Spot::Dial(Dial::Quick, 1),
            Shortcut::Hint => Spot::Hint,
            Shortcut::Auto => Spot::Auto,
            Shortcut::Inspect => Spot::Inspect,
            Shortcut::Edit => Spot::Edit,
            Shortcut::Gallery => Spot::Gallery,
            Shortcut::NewCard => Spot::NewCard,
            Shortcut::Worth => Spot::Worth,
            Shortcut::Timeline => Spot::Timeline,
            Shortcut::Replay => Spot::Replay,
        })
    }

    fn screen_key(&mut self, key: Key, shortcut: Option<Shortcut>) {
        let spot = match key {
            Key::Letter(digit @ '0'..='9') => self.numbered((digit as usize - '0' as usize + 9) % 10),
            Key::Letter(key @ ('[' | ']')) => {
                self.shows_timeline = self.session.has_tools();
                Some(Spot::Travel(self.session.timeline().made.saturating_add_signed(if key == '[' { -1 } else { 1 })))
            }
            Key::Letter('?') => Some(Spot::Manual(Page::Keys)),
            Key::Space | Key::Enter if self.animating() => Some(Spot::Skip),
            Key::Space | Key::Enter => self.ending().map(|ending| ending.buttons[0].1).or_else(|| self.only_room()),
            Key::Tab(step) => return self.tab(step),
            _ => shortcut.and_then(|shortcut| self.spot_of(shortcut)),
        };
        if let Some(spot) = spot {
            self.press(spot);
            if matches!(spot, Spot::Card(_)) {
                self.focus_target(1);
            }
        }
    }

    fn only_room(&self) -> Option<Spot> {
        let first = self.ui.first_shown(|spot| matches!(spot, Spot::Pick(_)))?;
        self.ui.first_shown(|spot| matches!(spot, Spot::Pick(_)) && spot != first).is_none().then_some(first)
    }

    /// What a number key picks, counted from 0.
    fn numbered(&mut self, place: usize) -> Option<Spot> {
        match &self.screen {
            Screen::Offer(_) => Some(Spot::Pick(Some(place))),
            Screen::Map => {
                let rooms = self.run.as_ref()?.floors.iter().flat_map(|rooms| rooms.iter().enumerate());
                rooms.filter(|(_, room)| room.open).nth(place).map(|(index, _)| Spot::Pick(Some(index)))
            }
            Screen::Fight(fight) if fight.view().choice.is_some() => Some(Spot::Answer(Some(place))),
            _ => {
                let fight = self.ready_for_order().then(|| self.fight())??;
                fight.view().unit(fight.hero)?.hand.get(place)?.copy.map(Spot::Card)
            }
        }
    }

    fn tab(&mut self, step: isize) {
        match self.fight_mut() {
            Some(fight) if fight.armed.is_some() || fight.view().choice.is_some() => self.focus_target(step),
            Some(fight) => fight.next_hero(step),
            None => self.ui.step(Vec2::X * step as f32),
        }
    }

    pub(super) fn focus_target(&mut self, step: isize) {
        let targets = self.fight().map(|fight| fight.targets(&self.session)).unwrap_or_default();
        let current = targets.iter().position(|&spot| self.ui.by_keyboard && Some(spot) == self.ui.pointed_at());
        let next = current.map_or(0, |place| (place as isize + step).rem_euclid(targets.len() as isize));
        if let Some(&spot) = targets.get(next as usize) {
            self.ui.focus(spot);
        }
    }
}
