//! Draws a frame: the screen, then what lies over it.

use super::{App, SPEEDS, Screen};
use crate::client::art::backdrop;
use crate::client::hint::{marks, panel};
use crate::client::layout::FightLayout;
use crate::client::overlays::{Overlay, choice};
use crate::client::paint::{Rect, Vec2};
use crate::client::screens::ending::{self, Ending};
use crate::client::screens::{Shown, map, offer, party, summary, top_bar};
use crate::client::tools::timeline;
use crate::client::ui::Spot;
use crate::client::worth;
use crate::model::Outcome;
use crate::play::view::{Badge, RunView};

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
        let ending = self.ending();
        let untold = self.fight().map_or(0, |fight| fight.animation.untold_lines());
        let log = &self.session.log()[..self.session.log().len().saturating_sub(untold)];
        let ui = &mut self.ui;
        let hint = self.hint.as_ref().filter(|_| ending.is_none());
        ui.begin(pixels);
        let (moon, horizon) = match &self.screen {
            Screen::Fight(fight) if fight.view().grid.is_some() => (ui.screen.at(0.105, 0.57), 0.72),
            Screen::Fight(_) => (ui.screen.at(0.3, 0.18), 0.42),
            _ => (ui.screen.at(0.88, 0.16), 0.76),
        };
        backdrop::draw(&mut ui.paint, ui.screen, moon, horizon);
        let mut view = None;
        match (&self.screen, &self.run) {
            (Screen::Fight(fight), _) => {
                view = Some(fight.view());
                fight.draw(ui, log, self.hinting, hint);
            }
            (Screen::Map | Screen::Offer(_), Some(run)) => {
                let room = party::room_above(ui, &self.news);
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
        if self.overlay.is_none() {
            if let Some((ending, run)) = ending.as_ref().zip(self.run.as_ref()).filter(|_| view.is_none()) {
                summary::draw(ui, ending, run, self.rested);
            } else if let Some(ending) = &ending {
                ending::draw(ui, ending, self.rested);
            } else if let Some((view, asked)) = view.and_then(|view| Some((view, view.choice.as_ref()?))) {
                choice::draw(ui, view, asked);
            }
        }
        if let Some(hint) = hint {
            marks::draw_pick(ui, hint, matches!(self.screen, Screen::Map));
        }
        if self.hinting && ending.is_none() && view.is_none_or(choice::covers_fight) {
            panel::draw_verdict(ui, hint);
        }
        top_bar::draw(ui, &self.session, view, self.run.as_ref(), SPEEDS[self.speed], self.hinting);
        top_bar::draw_tools(ui, self.console.open, self.console.unread, self.shows_timeline);
        let FightLayout { decks, log: below, .. } = FightLayout::new(ui.screen);
        let has_timeline = self.shows_timeline && view.is_some_and(|view| !choice::covers_fight(view));
        let in_gallery = matches!(self.overlay, Some(Overlay::Gallery(_)));
        let corner = Rect { y: ui.screen.h - below.h - 10.0, ..below };
        if self.worth.is_shown() && !in_gallery && !has_timeline {
            worth::panel::draw(
                ui,
                if view.is_some_and(|view| !choice::covers_fight(view)) { below } else { corner },
                &self.worth,
            );
        }
        if has_timeline {
            timeline::draw(ui, &self.session.timeline(), below);
        }
        if self.console.open {
            self.console.draw(ui, if has_timeline { decks } else { Rect { h: below.bottom() - decks.y, ..decks } });
        }
        if let Some(overlay) = &self.overlay {
            overlay.draw(ui, log, self.run.as_ref());
        }
        if self.worth.is_shown() && in_gallery {
            worth::panel::draw(ui, corner.shifted(-20.0, -60.0), &self.worth);
        }
        self.notices.draw(ui, view.is_none_or(|view| view.choice.is_some()));
        ui.end();
        if !std::mem::replace(&mut self.drawn, true) {
            tracing::info!("the window waits for input");
        }
    }
}
