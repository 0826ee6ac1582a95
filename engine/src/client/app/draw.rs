//! Draws a frame: the screen, then what lies over it.

use super::{App, SPEEDS, Screen};
use crate::client::art::backdrop;
use crate::client::hint::{marks, panel};
use crate::client::layout::FightLayout;
use crate::client::overlays::{Overlay, choice};
use crate::client::paint::{Rect, Vec2};
use crate::client::screens::ending::{self, Ending};
use crate::client::screens::{map, offer, top_bar};
use crate::client::tools::timeline;
use crate::client::ui::Spot;
use crate::client::worth;
use crate::model::Outcome;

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
            (Some(round), None) => format!("The party fell in round {round}."),
            (_, Some(run)) if won => format!("The {} is over, and the night is yours.", run.name.to_lowercase()),
            (_, Some(run)) => {
                format!("The {} ends on floor {} of {}.", run.name.to_lowercase(), run.floor, run.floors.len())
            }
            (None, None) => String::new(),
        };
        let buttons = match &self.run {
            Some(_) if won && rounds.is_some() => vec![button("Continue", Spot::Continue)],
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
            (Screen::Map, Some(run)) => map::draw(ui, run),
            (Screen::Offer(shown), run) => offer::draw(ui, shown, run.as_ref(), self.hinting, hint),
            (Screen::Map | Screen::RunOver { .. }, _) => {}
        }
        if self.overlay.is_none() {
            if let Some(ending) = &ending {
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
            overlay.draw(ui, log);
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
