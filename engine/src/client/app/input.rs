//! What clicks and keys do. A key stands for a spot wherever it can, so both take one path.

use super::{App, SPEEDS, Screen};
use crate::client::overlays::Overlay;
use crate::client::overlays::menu::{self, Menu};
use crate::client::overlays::pile::Pile;
use crate::client::paint::Vec2;
use crate::client::tools::gallery::Gallery;
use crate::client::ui::{Key, Spot, StartItem};
use crate::model::Command;
use crate::play::view::{Move, PileName};

/// In seconds.
const DOUBLE_CLICK: f32 = 0.4;

impl App {
    pub fn click(&mut self) {
        // The second half of a double click was not meant for the screen that the first half opened.
        let is_double = |(time, pointer): (f32, Vec2)| {
            self.ui.time - time < DOUBLE_CLICK && pointer.distance(self.ui.pointer) < 4.0
        };
        if !self.ui.by_keyboard && self.last_turned.is_some_and(is_double) {
            return;
        }
        match self.ui.pointed_at() {
            Some(spot) => self.press(spot),
            None => drop(self.disarm()),
        }
    }

    /// The end of a drag: a card that is let go over a target is played on it.
    pub fn release(&mut self) {
        let targets = self.fight().filter(|fight| fight.armed.is_some()).map(|fight| fight.targets(&self.session));
        if let Some(spot) = self.ui.pointed_at().filter(|spot| targets.is_some_and(|targets| targets.contains(spot))) {
            self.press(spot);
        }
    }

    /// Backs out of one thing, and says whether there was one.
    pub fn cancel(&mut self) -> bool {
        let was_open = self.overlay.is_some();
        self.open(None);
        was_open || self.disarm() || std::mem::take(&mut self.console.open) || self.notices.dismiss()
    }

    fn disarm(&mut self) -> bool {
        self.fight_mut().and_then(|fight| fight.armed.take()).is_some()
    }

    /// Positive is down the page.
    pub fn scroll(&mut self, steps: i32) {
        if self.console.open && self.overlay.is_none() {
            return self.console.scroll(2 * steps);
        }
        self.press(Spot::Scroll(if matches!(self.overlay, Some(Overlay::Log)) { -4 * steps } else { steps.signum() }));
    }

    pub fn press(&mut self, spot: Spot) {
        match spot {
            Spot::Cover | Spot::Info => {}
            Spot::Card(_) | Spot::Potion(..) | Spot::Cell(_) | Spot::Unit(_) | Spot::EndTurn => self.order(spot),
            Spot::Skip => self.refresh(),
            Spot::Redo if self.session.redo() => self.jumped(),
            Spot::Redo => self.notices.refuse("There is nothing to redo.".into()),
            Spot::Undo if self.session.undo() => self.jumped(),
            Spot::Undo => self.notices.refuse("There is nothing to undo.".into()),
            Spot::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Spot::Auto => self.session.set_auto(!self.session.auto()),
            Spot::Hint => self.hinting = !self.hinting,
            Spot::Worth => self.toggle_worth(),
            Spot::Save => self.save(),
            Spot::Console => self.console.open ^= true,
            Spot::Inspect => self.ui.inspecting ^= true,
            Spot::Timeline => self.shows_timeline ^= true,
            Spot::Travel(moves) => self.travel(moves),
            Spot::Replay => self.replay(),
            Spot::Gallery => {
                self.open(Some(Overlay::Gallery(Gallery::default())));
                self.stock_gallery();
            }
            Spot::Filter(_) | Spot::Upgraded => match (&mut self.overlay, spot) {
                (Some(Overlay::Gallery(gallery)), Spot::Filter(filter)) => {
                    (gallery.filter, self.ui.scroll) = (filter, 0)
                }
                (Some(Overlay::Gallery(gallery)), _) => gallery.upgraded ^= true,
                _ => {}
            },
            Spot::Exhibit(index) => self.take_exhibit(index),
            Spot::Pile(unit, pile) => {
                let shown = self.fight().and_then(|fight| Pile::of(fight.view(), unit, pile));
                self.open(shown.map(Overlay::Pile));
            }
            Spot::Deck(place) => {
                let shown = self.run.as_ref().and_then(|run| run.party.get(place)).map(Pile::deck);
                self.open(shown.map(Overlay::Pile));
            }
            Spot::Log => self.open(Some(Overlay::Log)),
            Spot::Help => self.open(Some(Overlay::Help)),
            Spot::Menu => {
                let menu = Menu::new(self.session.games(), self.session.game_id(), menu::fresh_seed());
                self.open(Some(Overlay::Menu(menu)));
            }
            Spot::InMenu(item) => {
                if let Some(Overlay::Menu(menu)) = &mut self.overlay
                    && let Some(wish) = menu.click(item)
                {
                    self.grant(wish);
                }
            }
            Spot::InStart(item) => self.press_in_start(item),
            Spot::Map => self.open_map(),
            Spot::Flask(hero, slot) => self.open_flask(hero, slot),
            Spot::UseFlask | Spot::DropFlask => self.empty_flask(spot == Spot::UseFlask),
            Spot::Close => self.open(None),
            Spot::Scroll(steps) => self.ui.scroll = self.ui.scroll.saturating_add_signed(steps as isize),
            Spot::Answer(index) => drop(self.make(Move::Answer(index))),
            Spot::Pick(index) => drop(self.make(Move::Pick(index))),
            Spot::Continue => drop(self.make(Move::Continue)),
            Spot::Retry => {
                let result = self.session.restart();
                self.started(result);
            }
            Spot::NewRun => self.new_run(),
            Spot::DismissProblems => drop(self.notices.dismiss()),
            Spot::Quit => self.quitting = true,
        }
    }

    /// An order cuts a hero's animation short, so that quick play loses no click. During the
    /// monsters' turn it is ignored, since it was aimed at a board that is out of date.
    fn ready_for_order(&mut self) -> bool {
        if self.fight().is_none_or(|fight| fight.animation.spans_turns()) {
            return false;
        }
        if self.animating() {
            self.refresh();
        }
        self.ending().is_none()
    }

    fn order(&mut self, spot: Spot) {
        if !self.ready_for_order() {
            return;
        }
        let Some(fight) = self.fight_mut() else { return };
        let chosen = if spot == Spot::EndTurn { Ok(Some(Move::Command(Command::EndTurn))) } else { fight.click(spot) };
        match chosen {
            Ok(Some(chosen)) => {
                let aimed = fight.armed.is_some();
                // Left on its target, the keyboard's pointer would cover the result with a tooltip.
                if self.make(chosen) && aimed && self.ui.by_keyboard {
                    self.ui.move_mouse(Vec2::NEG_ONE);
                }
            }
            Ok(None) if self.ui.by_keyboard => self.focus_target(1),
            Ok(None) => {}
            Err(reason) => self.notices.refuse(reason),
        }
    }

    pub fn key(&mut self, key: Key) {
        if self.type_key(key) {
            return;
        }
        let key = if let Key::Letter(letter) = key { Key::Letter(letter.to_ascii_lowercase()) } else { key };
        let focused = self.ui.by_keyboard && !self.animating() && self.ui.pointed_at() != Some(Spot::Cover);
        match (key, &mut self.overlay) {
            (Key::Escape, _) => {
                if !self.cancel() {
                    self.press(Spot::Menu);
                }
            }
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
            (Key::Enter, Some(Overlay::Start(_))) => self.press_in_start(StartItem::Begin),
            (Key::Letter(digit @ '1'..='9'), Some(Overlay::Start(_))) => {
                self.press_in_start(StartItem::Hero(digit as usize - '1' as usize))
            }
            (Key::Letter('m'), Some(Overlay::Start(_))) => self.press(Spot::Menu),
            (Key::Letter('i'), Some(_)) => self.press(Spot::Inspect),
            (Key::Letter(digit @ '0'..='9'), Some(Overlay::Menu(menu))) => menu.type_digit(digit as u32 - '0' as u32),
            (Key::Backspace, Some(Overlay::Menu(menu))) => menu.erase_digit(),
            (Key::Tab(step), Some(_)) => self.ui.step(Vec2::Y * step as f32),
            (Key::Letter('?' | 'l' | 'm' | 'n' | 'd' | 'f' | 'x'), Some(_)) => self.open(None),
            (_, Some(_)) => {}
            (key, None) => self.screen_key(key),
        }
    }

    fn screen_key(&mut self, key: Key) {
        let hero = self.fight().map(|fight| fight.hero);
        let pile = |name| hero.map(|hero| Spot::Pile(hero, name));
        let spot = match key {
            Key::Letter(digit @ '0'..='9') => self.numbered((digit as usize - '0' as usize + 9) % 10),
            Key::Letter('e') => Some(Spot::EndTurn),
            Key::Letter('z' | 'u') => Some(Spot::Undo),
            Key::Letter('y') => Some(Spot::Redo),
            Key::Letter('n') => Some(Spot::Map),
            Key::Letter(key @ ('[' | ']')) => {
                self.shows_timeline = true;
                Some(Spot::Travel(self.session.timeline().made.saturating_add_signed(if key == '[' { -1 } else { 1 })))
            }
            Key::Letter('t') => Some(Spot::Timeline),
            Key::Letter('r') => Some(Spot::Replay),
            Key::Letter('i') => Some(Spot::Inspect),
            Key::Letter('g') => Some(Spot::Gallery),
            Key::Letter('s') => Some(Spot::Speed),
            Key::Letter('a') => Some(Spot::Auto),
            Key::Letter('h') => Some(Spot::Hint),
            Key::Letter('b') => Some(Spot::Worth),
            Key::Letter('l') => Some(Spot::Log),
            Key::Letter('m') => Some(Spot::Menu),
            Key::Letter('?') => Some(Spot::Help),
            Key::Letter('d') => pile(PileName::Draw).or(Some(Spot::Deck(0))),
            Key::Letter('f') => pile(PileName::Discard),
            Key::Letter('x') => pile(PileName::Exhaust),
            Key::Save => Some(Spot::Save),
            Key::Space | Key::Enter if self.animating() => Some(Spot::Skip),
            Key::Space | Key::Enter => self.ending().map(|ending| ending.buttons[0].1).or_else(|| self.only_room()),
            Key::Tab(step) => return self.tab(step),
            _ => None,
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

    fn focus_target(&mut self, step: isize) {
        let targets = self.fight().map(|fight| fight.targets(&self.session)).unwrap_or_default();
        let current = targets.iter().position(|&spot| self.ui.by_keyboard && Some(spot) == self.ui.pointed_at());
        let next = current.map_or(0, |place| (place as isize + step).rem_euclid(targets.len() as isize));
        if let Some(&spot) = targets.get(next as usize) {
            self.ui.focus(spot);
        }
    }
}
