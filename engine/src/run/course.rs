//! A run from one question to the next. Each change happens whole or not at all.

use super::aftermath::Aftermath;
use super::detours::Detour;
use super::journal::{Aside, Book, Entry, Episode, MOST_ANSWERS, Question, Queued};
use super::journey::{Journey, RunRules};
use super::setup::Setup;
use crate::battle::{Flow, Interrupt};
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::rng::Rng;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub seed: u64,
    /// As things stand, at the open question or on the map.
    pub state: RunState,
    /// The room or event that waits for an answer. Without one, the party is on the map or the run is over.
    pub visit: Option<Visit>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    pub episode: Episode,
    /// The state as the episode began.
    pub door: RunState,
    pub journal: Vec<Entry>,
    pub question: Question,
    /// The title of each offer that has been answered, with the answer.
    pub answered: Vec<(String, Option<String>)>,
    /// The id of the event that asks.
    pub event: Option<String>,
}

/// What came of a change.
#[derive(Clone, Debug, Default)]
pub struct News {
    /// Such as "Warden loses 5 HP".
    pub lines: Vec<String>,
    pub warnings: Vec<Diagnostic>,
}

/// Why nothing changed.
#[derive(Debug)]
pub enum Stop {
    /// A sentence for the player.
    Refused(String),
    Fault(Box<Diagnostic>),
}

impl From<Diagnostic> for Stop {
    fn from(problem: Diagnostic) -> Stop {
        Stop::Fault(Box::new(problem))
    }
}

impl Stop {
    pub fn into_problem(self) -> Diagnostic {
        match self {
            Stop::Refused(why) => Diagnostic::error(why),
            Stop::Fault(problem) => *problem,
        }
    }
}

fn refuse<T>(why: &str) -> Result<T, Stop> {
    Err(Stop::Refused(why.into()))
}

impl RunRules<'_> {
    /// Runs something on a copy of a state, and returns the book as that left it.
    pub(super) fn journey<T>(
        self,
        state: RunState,
        journal: Vec<Entry>,
        go: impl FnOnce(&Journey) -> Flow<T>,
    ) -> (Book, Flow<T>) {
        self.journey_in(Book { state, journal, ..Book::default() }, go)
    }

    pub(super) fn journey_in<T>(self, book: Book, go: impl FnOnce(&Journey) -> Flow<T>) -> (Book, Flow<T>) {
        self.scripts.budget().renew();
        self.scripts.begin_episode();
        let book = Rc::new(RefCell::new(book));
        let result = go(&Journey { catalog: self.catalog.clone(), book: book.clone(), scripts: self.scripts });
        (book.take(), result)
    }
}

impl Run {
    pub fn start(rules: RunRules, setup: &Setup, party: Vec<Adventurer>, seed: u64) -> Checked<(Run, News)> {
        let Setup { campaign, difficulty, .. } = *setup;
        let state = RunState { campaign, difficulty, party, rng: Rng::stream(seed, 4), ..RunState::default() };
        let mut run = Run { seed, state: state.clone(), visit: None };
        let news = run.play(rules, Episode::Start, state, Vec::new())?;
        Ok((run, news))
    }

    /// Plays an episode as far as its answers go. If it ends an act, the next begins.
    pub(super) fn play(
        &mut self,
        rules: RunRules,
        mut episode: Episode,
        mut door: RunState,
        mut journal: Vec<Entry>,
    ) -> Checked<News> {
        let mut news = News::default();
        loop {
            let (book, result) = rules.journey(door.clone(), journal, |journey| journey.play(&episode));
            let Book { mut state, journal: answers, question, answered, event, news: lines, warnings, .. } = book;
            if let Some(interrupt) = result.err().filter(|interrupt| !matches!(**interrupt, Interrupt::Pause)) {
                return Err(interrupt.into_problem());
            }
            news.lines.extend(lines);
            news.warnings.extend(warnings);
            let has_left_the_act = question.is_none() && state.ending.is_none() && state.path.len() == state.map.len();
            if has_left_the_act && state.campaign.is_some_and(|id| state.act < rules.catalog.campaigns[id].acts) {
                (episode, door, journal) = (Episode::Act, state, Vec::new());
                continue;
            }
            if has_left_the_act {
                state.ending = Some(Ending { won: true, cause: String::new() });
            }
            self.state = state;
            let event = event.map(|id| rules.catalog.events.about(id).id.clone());
            self.visit = question.map(|question| Visit { episode, door, journal: answers, question, answered, event });
            return Ok(news);
        }
    }

    /// Whether the party has entered a room, or is in the middle of the questions before the first.
    pub fn has_begun(&self) -> bool {
        self.state.floor > 0 || self.visit.as_ref().is_some_and(|visit| !visit.journal.is_empty())
    }

    /// Whether it was won, once it is over.
    pub fn result(&self) -> Option<bool> {
        self.state.ending.as_ref().map(|ending| ending.won)
    }

    pub fn offer(&self) -> Option<&Offer> {
        if let Question::Offer(offer) = &self.visit.as_ref()?.question { Some(offer) } else { None }
    }

    /// The fight that it waits for.
    pub fn fight(&self) -> Option<&FightPlan> {
        if let Question::Fight(plan) = &self.visit.as_ref()?.question { Some(plan) } else { None }
    }

    /// The places in the next floor of the rooms that can be entered now.
    pub fn open_rooms(&self) -> Vec<usize> {
        if self.state.ending.is_some() || self.visit.is_some() { Vec::new() } else { self.state.exits() }
    }

    /// Picks a room, or an option of the offer. `None` skips the offer.
    pub fn pick(&mut self, rules: RunRules, pick: Option<usize>) -> Result<News, Stop> {
        let Some(offer) = self.offer() else {
            let Some(place) = pick.filter(|place| self.open_rooms().contains(place)) else {
                return refuse("No path leads to that room.");
            };
            return Ok(self.play_or_redraw(rules, Episode::Room, self.state.entering(place), Vec::new())?);
        };
        let id = match pick.map(|place| offer.options.get(place)) {
            None if offer.can_skip() => None,
            None => return refuse("This offer cannot be skipped."),
            Some(None) => return refuse("That is not one of the options."),
            Some(Some(OfferOption { refusal: Some(why), .. })) => return refuse(why),
            Some(Some(option)) => Some(option.id.clone()),
        };
        Ok(self.answer(rules, Entry::Chose(id))?)
    }

    fn answer(&mut self, rules: RunRules, entry: Entry) -> Checked<News> {
        let Visit { episode, door, mut journal, .. } = self.visit.clone().expect("only a visit asks");
        if journal.len() >= MOST_ANSWERS {
            let problem = Diagnostic::error(format!("this room never ends: it has asked {MOST_ANSWERS} questions"));
            let origin = door.campaign.map(|id| rules.catalog.campaigns.about(id).origin.clone());
            return Err(problem.at(&origin.unwrap_or_default()).with_help("give its loop an option that leaves"));
        }
        journal.push(entry);
        self.play_or_redraw(rules, episode, door, journal)
    }

    /// The battle that it waits for, which has yet to begin.
    pub fn set_up_fight(&self, rules: RunRules) -> Checked<Option<Battle>> {
        let seed = Rng::stream(self.seed, 100 + self.state.fought.len() as u64).0;
        self.fight().map(|plan| rules.set_up_planned(&self.state, plan, seed)).transpose()
    }

    /// Carries the fight that it waited for over into the run. Anything but a victory is a defeat.
    pub fn end_fight(&mut self, rules: RunRules, battle: &Battle, deck_places: &[Option<usize>]) -> Result<News, Stop> {
        let Some(plan) = self.fight() else { return refuse("There is no fight just now.") };
        let mut aftermath = Aftermath::of(rules.catalog, &self.state, battle, deck_places);
        aftermath.encounter = plan.encounter.clone();
        Ok(self.answer(rules, Entry::Fought(aftermath))?)
    }

    fn ensure_between_fights(&self) -> Result<(), Stop> {
        match (self.result(), self.fight()) {
            (Some(_), _) => refuse("The run is over."),
            (_, Some(_)) => refuse("That can be done only between fights."),
            _ => Ok(()),
        }
    }

    /// The open question, if there is one, is then asked again.
    pub fn step_aside(&mut self, rules: RunRules, aside: Aside) -> Result<News, Stop> {
        self.ensure_between_fights()?;
        if let Some(why) = aside.refusal(rules.catalog, &self.state) {
            return refuse(&why);
        }
        Ok(match self.visit {
            Some(_) => self.answer(rules, Entry::Aside(aside))?,
            None => self.play(rules, Episode::Aside(aside), self.state.clone(), Vec::new())?,
        })
    }

    /// Plays an event or a room from where the party stands, for a designer. The rest of the room in hand is skipped.
    pub fn detour(&mut self, rules: RunRules, detour: &Detour) -> Result<News, Stop> {
        self.ensure_between_fights()?;
        let episode = detour.episode(rules.catalog, &self.state).map_err(|problem| Stop::Refused(problem.summary()))?;
        Ok(self.play(rules, episode, self.state.clone(), Vec::new())?)
    }

    /// Puts an offer to the party where it stands, as if a script had.
    pub fn put_offer(&mut self, rules: RunRules, offer: Offer) -> Checked<News> {
        self.play(rules, Episode::Remainder(vec![Queued::Offer(offer)]), self.state.clone(), Vec::new())
    }

    /// After the content may have changed: plays the room in hand again by the scripts of now.
    /// A fight in progress goes on, and its room is played again when it ends. After an error, all is as it was.
    pub fn replay(&mut self, rules: RunRules) -> Checked<News> {
        if self.result().is_some() {
            return Ok(News::default());
        }
        self.follow_map_script(rules);
        match self.visit.clone() {
            Some(Visit { episode, door, journal, question: Question::Offer(_), .. }) => {
                self.play_or_redraw(rules, episode, door, journal)
            }
            _ => Ok(News::default()),
        }
    }
}
