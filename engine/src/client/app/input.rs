//! What a click or a key on a spot does.

use super::App;
use crate::client::overlays::Overlay;
use crate::client::overlays::manual::Manual;
use crate::client::overlays::menu::{self, Menu};
use crate::client::overlays::pile::Pile;
use crate::client::tools::gallery::Gallery;
use crate::client::ui::Spot;
use crate::draw::paint::Vec2;
use crate::model::{Command, Cue};
use crate::play::view::Move;

impl App {
    pub fn click(&mut self) {
        if !self.ui.by_keyboard && self.guard.is_stale(self.ui.time, self.ui.pointer) {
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
        self.obey(Spot::Close);
        let was_looking = self.fight_mut().is_some_and(|fight| !was_open && std::mem::take(&mut fight.is_looking));
        was_open || was_looking || self.disarm() || std::mem::take(&mut self.console.open) || self.notices.dismiss()
    }

    fn disarm(&mut self) -> bool {
        self.fight_mut().and_then(|fight| fight.armed.take()).is_some()
    }

    /// Positive is down the page.
    pub fn scroll(&mut self, steps: i32) {
        if self.console.open && self.overlay.is_none() {
            return self.console.scroll(2 * steps);
        }
        let is_on_board = self.fight().is_some_and(|fight| !fight.is_covered_by_choice());
        self.obey(match self.overlay {
            Some(Overlay::Log) => Spot::Scroll(-4 * steps),
            None if is_on_board => Spot::DeckRows(steps),
            _ => Spot::Scroll(steps.signum()),
        });
    }

    pub fn press(&mut self, spot: Spot) {
        if spot.is_for_designers() && !self.session.has_tools() {
            return;
        }
        if !self.ask_before_dropping_run(spot) {
            self.obey(spot);
        }
        if !matches!(spot, Spot::Cover | Spot::Info | Spot::Cell(_) | Spot::Pick(Some(_)) | Spot::Answer(Some(_))) {
            self.sound(Cue::Click);
        }
        self.note_scene();
    }

    pub(super) fn obey(&mut self, spot: Spot) {
        match spot {
            Spot::Cover | Spot::Info => {}
            Spot::Card(_) | Spot::Potion(..) | Spot::Cell(_) | Spot::Unit(_) | Spot::EndTurn => self.order(spot),
            Spot::Skip => self.refresh(),
            Spot::Redo if self.session.redo() => self.jumped(),
            Spot::Redo => self.refuse("There is nothing to redo.".into()),
            Spot::Undo if self.session.undo() => self.jumped(),
            Spot::Undo => self.refuse("There is nothing to undo.".into()),
            Spot::Dial(dial, step) => self.turn_dial(dial, step),
            Spot::ResetKeys => self.change_settings(|settings| settings.keys = Default::default()),
            Spot::Rebind(shortcut) => {
                if let Some(Overlay::Manual(manual)) = &mut self.overlay {
                    manual.rebinding = Some(shortcut);
                }
            }
            Spot::Manual(page) => {
                let by_keyboard = self.ui.by_keyboard && self.overlay.is_some();
                self.open(Some(Overlay::Manual(Manual { page, rebinding: None })));
                self.ui.by_keyboard = by_keyboard;
            }
            Spot::Look | Spot::DeckRows(_) => match (self.fight_mut(), spot) {
                (Some(fight), Spot::DeckRows(rows)) => fight.scroll_decks(rows),
                (Some(fight), _) => fight.put_choice_aside(),
                (None, _) => {}
            },

            Spot::DismissTip => self.dismiss_tip(),
            Spot::Source(place) => self.open_in_editor(self.ui.sources.get(place).cloned()),
            Spot::Edit => self.open_in_editor(self.ui.pointed_source.clone()),
            Spot::NewCard => self.take_new_cards(),
            Spot::RestartFight => self.restart_fight(),
            Spot::Playtests => self.open_playtests(),
            Spot::Confirm => self.answer_question(true),
            Spot::Close if matches!(self.overlay, Some(Overlay::Question(..))) => self.answer_question(false),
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
            Spot::LogLine(_) if self.overlay.is_some() => {}
            Spot::Log | Spot::LogLine(_) => self.open(Some(Overlay::Log)),
            Spot::Menu => {
                let mut games = self.session.games();
                games.retain(|game| self.session.release().is_none() || game.id == self.session.game_id());
                let menu = Menu::new(games, self.session.game_id(), menu::fresh_seed());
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
    pub(super) fn ready_for_order(&mut self) -> bool {
        if self.fight().is_none_or(|fight| fight.animation.spans_turns()) {
            return false;
        }
        if self.animating() {
            self.refresh();
        }
        self.ending().is_none()
    }

    fn order(&mut self, spot: Spot) {
        if !self.ready_for_order() || (spot == Spot::EndTurn && self.warn_of_idle_heroes()) {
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
            Err(reason) => self.refuse(reason),
        }
    }
}
