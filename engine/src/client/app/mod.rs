//! The state of the client, and how it follows the session. It needs no window.

mod draw;
mod input;
mod runs;
#[cfg(test)]
mod tests;
mod tools;

use super::fight::FightScreen;
use super::hint::Hint;
use super::notices::Notices;
use super::overlays::Overlay;
use super::paint::Vec2;
use super::screens::map;
use super::tools::console::{Console, Voice};
use super::ui::{Spot, Ui};
use super::worth::Worth;
use crate::diagnostic::Diagnostic;
use crate::model::{Outcome, Worded};
use crate::play::view::{FirstScreen, Move, OfferView, Rejection, Reloaded, Report, RunView, Stage};
use crate::play::{Advice, Played, Session};
use std::sync::Arc;

pub const SPEEDS: [f32; 4] = [1.0, 2.0, 4.0, 0.5];

pub enum Screen {
    Fight(Box<FightScreen>),
    Map,
    Offer(OfferView),
    RunOver { won: bool },
}

pub struct App {
    pub session: Session,
    pub ui: Ui,
    pub screen: Screen,
    pub run: Option<RunView>,
    /// What the last move between fights did.
    news: Vec<String>,
    pub overlay: Option<Overlay>,
    pub notices: Notices,
    pub console: Console,
    pub worth: Worth,
    pub shows_timeline: bool,
    /// A place in `SPEEDS`.
    pub speed: usize,
    pub quitting: bool,
    pub hinting: bool,
    /// There is no hint while the agent thinks, or while the screen lags behind the session.
    hint: Option<Hint>,
    /// What the game calls a run, if it has one.
    campaign: Option<String>,
    /// Seconds since the screen came to rest.
    rested: f32,
    /// Whether that screen has been drawn, so that its spots can be clicked.
    drawn: bool,
    /// When and where a click last changed the screen.
    last_turned: Option<(f32, Vec2)>,
}

impl App {
    pub fn new(session: Session) -> App {
        let mut app = App {
            session,
            ui: Ui::new(),
            screen: Screen::Map,
            run: None,
            news: Vec::new(),
            overlay: None,
            notices: Notices::default(),
            console: Console::default(),
            worth: Worth::default(),
            shows_timeline: false,
            speed: 0,
            quitting: false,
            hinting: false,
            hint: None,
            campaign: None,
            rested: 0.0,
            drawn: false,
            last_turned: None,
        };
        app.refresh();
        app
    }

    /// Points a returning player to a saved run.
    pub fn greet(&mut self, first: FirstScreen) {
        if first == FirstScreen::Menu {
            self.press(Spot::Menu);
        } else if let Some(game) = (first == FirstScreen::Start).then(|| self.this_game()).flatten() {
            self.set_run_up(game, self.session.seed());
        } else if self.session.playback().is_some() {
            self.notices.tell("Press A to pause, or [ to step back. A move of your own takes over.".into());
        } else if let Some(floor) = self.session.saved_floor(self.session.game_id()) {
            self.notices.tell(format!("Your run on floor {floor} waits in the menu (M)."));
        }
    }

    pub fn fight(&self) -> Option<&FightScreen> {
        if let Screen::Fight(fight) = &self.screen { Some(fight) } else { None }
    }

    pub fn fight_mut(&mut self) -> Option<&mut FightScreen> {
        if let Screen::Fight(fight) = &mut self.screen { Some(fight) } else { None }
    }

    pub fn animating(&self) -> bool {
        self.fight().is_some_and(|fight| fight.animation.busy())
    }

    /// Shows the session as it is now, which cuts any animation short.
    pub fn refresh(&mut self) {
        self.run = self.session.run();
        self.rested = 0.0;
        self.drawn = false;
        match (self.session.stage(), &mut self.screen) {
            (Stage::Fight(view), Screen::Fight(fight)) => fight.settle(view),
            (Stage::Fight(view), screen) => *screen = Screen::Fight(Box::new(FightScreen::new(view))),
            (Stage::Map, screen) => *screen = Screen::Map,
            (Stage::Offer(offer), screen) => *screen = Screen::Offer(offer),
            (Stage::RunOver { won }, screen) => *screen = Screen::RunOver { won },
        }
        if self.run.is_none() && self.fight().is_some_and(|fight| fight.view().outcome != Outcome::Ongoing) {
            self.campaign = self.this_game().and_then(|game| game.campaign);
        }
        if self.overlay.is_none() && matches!(self.screen, Screen::Map) {
            self.ui.scroll = self.usual_scroll();
        }
    }

    /// Says whether the move was accepted.
    pub fn make(&mut self, chosen: Move) -> bool {
        let made = self.session.make(chosen);
        self.accept(made)
    }

    fn accept(&mut self, made: Result<Report, Rejection>) -> bool {
        match made {
            Ok(report) => {
                for line in &report.printed {
                    self.console.say(Voice::Printed, line);
                }
                self.show(report);
                return true;
            }
            Err(Rejection::Refused(reason)) => self.notices.refuse(reason),
            Err(Rejection::Script(problem)) => self.notices.report(vec![*problem]),
        }
        false
    }

    /// Animates a move that has been made.
    fn show(&mut self, report: Report) {
        // A shop stays at its page.
        let title = |screen: &Screen| if let Screen::Offer(offer) = screen { Some(offer.title.clone()) } else { None };
        let asked = title(&self.screen);
        let page = std::mem::take(&mut self.ui.scroll);
        self.notices.forget_refusal();
        self.notices.report(report.problems);
        match self.fight_mut() {
            Some(fight) if report.is_in_fight && !report.beats.is_empty() => {
                fight.armed = None;
                fight.animation.enqueue(report.beats);
            }
            _ if report.is_in_fight => self.refresh(),
            _ => self.enter(report.news),
        }
        if asked.is_some() && asked == title(&self.screen) {
            self.ui.scroll = page;
        }
    }

    pub fn started(&mut self, result: Result<Report, Vec<Diagnostic>>) {
        match result {
            Ok(report) => {
                for line in &report.printed {
                    self.console.say(Voice::Printed, line);
                }
                self.notices.report(report.problems);
                self.open(None);
                self.enter(report.news);
            }
            Err(problems) => self.notices.report(problems),
        }
    }

    /// Shows a new stage, with nothing kept of the last fight.
    fn enter(&mut self, news: Vec<String>) {
        self.screen = Screen::Map;
        self.ui.by_keyboard = false;
        self.last_turned = Some((self.ui.time, self.ui.pointer));
        self.refresh();
        self.news = news;
        if self.fight().is_some() && !self.news.is_empty() {
            self.notices.tell(std::mem::take(&mut self.news).join("\n"));
        }
    }

    /// After an undo or the like, what the last move did is no longer news.
    fn jumped(&mut self) {
        self.news.clear();
        self.refresh();
    }

    fn usual_scroll(&self) -> usize {
        let is_on_map = self.overlay.is_none() && matches!(self.screen, Screen::Map);
        self.run.as_ref().filter(|_| is_on_map).map_or(0, map::usual_scroll)
    }

    pub fn open(&mut self, overlay: Option<Overlay>) {
        self.overlay = overlay;
        self.ui.scroll = self.usual_scroll();
        self.ui.by_keyboard = false;
    }

    fn take_reload(&mut self, result: Option<Result<Reloaded, Vec<Diagnostic>>>) {
        match result {
            Some(Ok(reloaded)) => {
                self.notices.reloaded(reloaded);
                if let Some(old) = self.session.take_replaced() {
                    self.worth.reloaded(&old, self.session.game());
                }
                self.stock_gallery();
                // An animation refreshes the screen when it ends.
                if !self.animating() {
                    self.refresh();
                }
            }
            Some(Err(problems)) => self.notices.report(problems),
            None => {}
        }
    }

    pub fn update(&mut self, seconds: f32) {
        self.ui.time += seconds;
        self.rested += seconds;
        self.notices.advance(seconds);
        // The timeline and the panel of worth share one place on the screen.
        self.shows_timeline &= !self.worth.update(self.session.game_id());
        let reloaded = self.session.poll_reload();
        self.take_reload(reloaded);
        let was_animating = self.animating();
        if let Screen::Fight(fight) = &mut self.screen {
            fight.update(&self.ui, &self.session, seconds, SPEEDS[self.speed]);
        }
        if was_animating && !self.animating() {
            self.refresh();
        }
        let has_recording = self.session.playback().is_some();
        if has_recording && self.is_due() {
            self.play_recorded();
        }
        // The agent thinks ahead while the last move is still being shown.
        let advice = (self.hinting || self.session.auto() && !has_recording).then(|| self.session.advice()).flatten();
        self.notices.raise(self.session.take_notices());
        let advice = advice.filter(|_| !self.animating());
        self.show_hint(advice.clone().filter(|_| self.hinting));
        if let Some(advice) = advice.filter(|_| !has_recording && self.is_due()) {
            self.let_agent_play(&advice.next);
        }
    }

    fn show_hint(&mut self, advice: Option<Arc<Advice>>) {
        let Some(advice) = advice else { return self.hint = None };
        if self.hint.as_ref().is_some_and(|hint| Arc::ptr_eq(&hint.advice, &advice)) {
            return;
        }
        let hint = Hint::new(advice, &self.session);
        tracing::info!("the hint shows {} ({})", hint.headline, hint.advice.agent.word());
        if let Some((fight, hero)) = self.fight_mut().filter(|fight| fight.armed.is_none()).zip(hint.hero) {
            fight.select(hero);
        }
        self.hint = Some(hint);
    }

    /// Whether the agent or the recording is to make its next move now.
    fn is_due(&self) -> bool {
        let fighting = self.fight().is_some_and(|fight| fight.view().outcome == Outcome::Ongoing);
        let pause = if fighting { 0.45 } else { 1.6 } / SPEEDS[self.speed];
        self.session.auto() && self.overlay.is_none() && !self.animating() && self.rested >= pause
    }

    fn play_recorded(&mut self) {
        let goes_on = match self.session.play_recorded() {
            Played::Move(made) => self.accept(made),
            Played::Part(opened) => {
                let is_open = opened.is_ok();
                self.started(opened);
                is_open
            }
            Played::End => {
                tracing::info!("the recording ends");
                self.notices.tell("The recording ends here.".into());
                false
            }
        };
        self.session.set_auto(goes_on);
    }

    fn let_agent_play(&mut self, next: &Move) {
        self.hint = None;
        // A move that fails would fail again, so the player takes over.
        if !self.make(next.clone()) {
            self.session.set_auto(false);
        }
    }
}
