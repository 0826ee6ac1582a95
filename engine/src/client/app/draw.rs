//! Draws a frame: the screen, then what lies over it.

use super::{App, Screen};
use crate::client::hint::{marks, panel};
use crate::client::layout::{FightLayout, GAP, TOP_BAR};
use crate::client::notices::tip;
use crate::client::overlays::{Overlay, choice};
use crate::client::screens::ending::{self, Ending};
use crate::client::screens::{Shown, map, offer, party, summary, top_bar};
use crate::client::ui::Spot;
use crate::draw::art::backdrop;
use crate::draw::paint::{Vec2, rect};
use crate::model::Outcome;
use crate::play::view::{Badge, RunView};

/// What an open console leaves for toasts.
const TOAST_ROOM: f32 = 130.0;

fn how_it_ended(run: &RunView) -> String {
    let Some(ending) = &run.ending else { return String::new() };
    let outcome = if ending.won { "is won" } else { "ends" };
    let cause =
        if ending.cause.is_empty() { String::new() } else { format!(": {}", ending.cause.trim_end_matches('.')) };
    let facts = run.difficulty_name.iter().cloned().chain(run.counters.iter().map(Badge::words));
    format!("{} {outcome} on floor {}{cause}.\n{}", run.name, run.floor, facts.collect::<Vec<_>>().join("   ·   "))
}

impl App {
    pub fn ending(&self) -> Option<Ending> {
        let button = |text: &str, spot| (text.to_string(), spot);
        let new_run = |name: &str| (format!("New {}", name.to_lowercase()), Spot::NewRun);
        let retry = button("Try again", Spot::Retry);
        let menu = button("Menu", Spot::Menu);
        let (won, rounds) = match &self.screen {
            Screen::RunOver { won } => (*won, None),
            Screen::Fight(fight) if fight.view().outcome != Outcome::Ongoing => {
                (fight.view().outcome == Outcome::Victory, Some(fight.view().round))
            }
            _ => return None,
        };
        let text = match (rounds, &self.run) {
            (Some(round), _) if won => format!("The last monster fell in round {round}."),
            (Some(round), _) => format!("The party fell in round {round}."),
            (None, Some(run)) => how_it_ended(run),
            (None, None) => String::new(),
        };
        let buttons = match &self.run {
            Some(_) if rounds.is_some() => vec![button("Continue", Spot::Continue)],
            Some(run) => vec![new_run(&run.name), retry, menu],
            None => self.campaign.as_deref().map(new_run).into_iter().chain([retry, menu]).collect(),
        };
        Some(Ending { won, text, buttons })
    }

    pub fn draw(&mut self, pixels: Vec2) {
        let hides_fight = matches!(
            self.overlay,
            Some(Overlay::Gallery(_) | Overlay::Menu(_) | Overlay::Start(_) | Overlay::Question(..))
        );
        let is_beside_fight = !hides_fight && self.fight().is_some_and(|fight| !fight.is_covered_by_choice());
        let panels = self.panels(is_beside_fight);
        crate::draw::palette::set(&self.ui.paint.theme.palette);
        self.ui.begin(pixels, !is_beside_fight && !panels.is_empty());
        let layout = FightLayout::new(self.ui.screen);
        let panels = self.stack(panels, self.ui.dock.unwrap_or(layout.dock));
        let taken = panels.last().zip(panels.first()).map_or(0.0, |((_, top), (_, bottom))| bottom.bottom() - top.y);

        self.draw_screen(&layout, taken);
        if is_beside_fight {
            self.draw_panels(&panels);
        }
        if let Some(overlay) = &self.overlay {
            let untold = self.fight().map_or(0, |fight| fight.animation.untold_lines());
            overlay.draw(&mut self.ui, &self.session, untold, self.run.as_ref());
        }
        if !is_beside_fight {
            self.draw_panels(&panels);
        }
        let corner = rect(self.ui.whole.w - 410.0, TOP_BAR + GAP, 400.0, 360.0);
        let room = match self.ui.dock {
            _ if is_beside_fight => layout.toasts(taken),
            Some(dock) if dock.x > 100.0 || dock.h - taken > TOAST_ROOM => dock.row(0.0, dock.h - taken - GAP),
            _ => corner,
        };
        // A console gives way to toasts, and they to nothing but it.
        let has_news = self.notices.has_toasts() && room.x <= panels.first().map_or(0.0, |(_, area)| area.x);
        let height = self.notices.draw_toasts(&mut self.ui, room);
        self.toasts_height = if has_news { height.max(TOAST_ROOM) } else { 0.0 };
        self.ui.end();
        if !std::mem::replace(&mut self.drawn, true) {
            tracing::info!("the window waits for input");
        }
    }

    /// `taken` is how much of the dock its panels take.
    fn draw_screen(&mut self, layout: &FightLayout, taken: f32) {
        let (ending, tip) = (self.ending(), self.due_tip());
        let fight = if let Screen::Fight(fight) = &self.screen { Some(&**fight) } else { None };
        let view = fight.map(|fight| fight.view());
        let ui = &mut self.ui;
        let hint = self.hint.as_ref().filter(|_| ending.is_none());
        let horizon = fight.and_then(|fight| fight.horizon(layout.arena)).unwrap_or(ui.screen.h * 0.72);
        backdrop::draw(&mut ui.paint, ui.whole, horizon);
        match (fight, &self.screen, &self.run) {
            (Some(fight), ..) if ui.dock.is_none() => {
                let log = self.session.log();
                fight.draw(ui, &log[..log.len().saturating_sub(fight.animation.untold_lines())], taken, hint);
            }
            (_, Screen::Map | Screen::Offer(_), Some(run)) => {
                let mut room = party::room_above(ui, &self.news);
                if let Some(text) = &tip {
                    let strip = room.pad(20.0, 0.0).row(GAP, tip::height(ui, text, room.w - 40.0));
                    tip::draw(ui, text, strip);
                    room = room.row(strip.h + GAP, room.h - strip.h - GAP);
                }
                // A list that is covered must not be scrolled by what covers it, nor hold that back.
                let scroll = self.overlay.is_some().then(|| std::mem::take(&mut ui.scroll));
                match &self.screen {
                    Screen::Offer(offer) => offer::draw(ui, Shown { offer, run, hinting: self.hinting, hint }, room),
                    _ => map::draw(ui, run, hint, room),
                }
                ui.scroll = scroll.unwrap_or(ui.scroll);
                party::draw(ui, run, &self.news);
            }
            _ => {}
        }
        let age = if ui.settings.reduced_motion { f32::MAX } else { self.rested };
        match (&ending, fight, &self.run) {
            _ if self.overlay.is_some() => {}
            (Some(ending), None, Some(run)) => summary::draw(ui, ending, run, age),
            (Some(ending), ..) => ending::draw(ui, ending, age),
            (None, Some(fight), _) => choice::draw(ui, fight.view(), fight.is_looking),
            _ => {}
        }
        if let Some(hint) = hint {
            marks::draw_pick(ui, hint, matches!(self.screen, Screen::Map));
        }
        if self.hinting && ending.is_none() && fight.is_none_or(|fight| fight.is_covered_by_choice()) {
            panel::draw_verdict(ui, hint);
        }
        top_bar::draw(ui, &self.session, view, self.run.as_ref(), self.hinting);
        if self.session.has_tools() {
            top_bar::draw_tools(ui, self.console.open, self.console.unread, self.shows_timeline);
        }
    }
}
