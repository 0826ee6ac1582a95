//! The state of the client, and how it follows the session. It needs no window.

mod dock;
mod draw;
mod editing;
mod guards;
mod input;
mod keys;
mod preferences;
mod runs;
mod sound;
#[cfg(test)]
mod tests;
mod tips;
mod tools;

use super::fight::FightScreen;
use super::hint::Hint;
use super::notices::Notices;
use super::overlays::Overlay;
use super::screens::map;
use super::tools::console::{Console, Voice};
use super::ui::{Spot, Ui};
use super::worth::Worth;
use crate::diagnostic::Diagnostic;
use crate::model::{Cue, Outcome, Worded};
use crate::play::view::{FirstScreen, Move, OfferView, Rejection, Reloaded, Report, RunView, Stage};
use crate::play::{Advice, Played, Session};
use std::sync::Arc;

pub fn title_of(session: &Session) -> String {
    let name = session.game_name();
    let usual = || if session.release().is_some() { name.into() } else { format!("Moonhand: {name}") };
    session.game().catalog.theme.title.clone().unwrap_or_else(usual).replace(char::is_control, " ")
}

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
    pub sounds: super::speaker::Requests,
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
    guard: super::ui::ClickGuard,
    settings_file: Option<std::path::PathBuf>,
    /// How much of the dock the toasts took in the last frame.
    toasts_height: f32,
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
            sounds: Default::default(),
            quitting: false,
            hinting: false,
            hint: None,
            campaign: None,
            rested: 0.0,
            drawn: false,
            guard: Default::default(),
            settings_file: None,
            toasts_height: 0.0,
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
            let key = self.ui.key(super::settings::Shortcut::Auto);
            self.notices.tell(format!("Press {key} to pause. A move of your own takes over."));
        } else if let Some(floor) = self.session.saved_floor(self.session.game_id()) {
            self.notices.tell(format!("Your run on floor {floor} waits in the menu."));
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
        self.ui.paint.wear(&self.session.game().catalog.theme);
        self.ui.paint.surroundings = self.session.surroundings();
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
        let cue = match (&chosen, &self.screen) {
            (&Move::Pick(Some(index)), Screen::Offer(offer))
                if offer.options.get(index).is_some_and(|own| !own.cost.is_empty()) =>
            {
                Some(Cue::Buy)
            }
            (Move::Pick(Some(_)) | Move::Answer(Some(_)), _) => Some(Cue::Pick),
            _ => None,
        };
        let made = self.session.make(chosen);
        if let (Some(cue), Ok(_)) = (cue, &made) {
            self.sound(cue);
        }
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
            Err(Rejection::Refused(reason)) => self.refuse(reason),
            Err(Rejection::Script(problem)) => self.notices.report(vec![*problem]),
        }
        false
    }

    pub fn refuse(&mut self, reason: String) {
        self.sound(Cue::Refusal);
        self.notices.refuse(reason);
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
        self.guard.turn(self.ui.time, self.ui.pointer);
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
                self.notices.reloaded(reloaded, self.fight().is_some());
                if let Some(old) = self.session.take_replaced().filter(|_| self.session.has_tools()) {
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
        self.worth.update(self.session.game_id());
        let reloaded = self.session.poll_reload();
        self.take_reload(reloaded);
        let was_animating = self.animating();
        if let Screen::Fight(fight) = &mut self.screen {
            fight.update(&self.ui, &self.session, seconds);
        }
        self.update_sounds();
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
        self.note_scene();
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
        let pause = if fighting { 0.45 } else { 1.6 } / self.ui.settings.speed;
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
