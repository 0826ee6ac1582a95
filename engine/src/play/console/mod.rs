//! Typed commands.

mod choose;
mod completion;
mod explain;
mod overview;
mod words;

pub use completion::{Completion, Vocabulary};
pub use words::CONSOLE_HELP;

use super::Session;
use super::fight::{Fight, Order, printed};
use super::position::not_now;
use super::scenario::{self, FieldError, Named, Step};
use super::view::{Move, Rejection, Report, RunView};
use crate::run::{Aside, Run};

use crate::diagnostic::Diagnostic;
use crate::model::{Pile, UnitId, typed_id};
use std::path::Path;
use words::{card_labels, is_for_designers, point, refuse, split_target, usage, verbs, words_of};

pub enum Response {
    Moved(Report),
    Said(String),
    /// The position should be shown.
    Look,
    Quit,
}

impl Session {
    /// The heroes that can still act in the fight, or between fights the whole party.
    fn heroes(&self) -> Vec<UnitId> {
        match (&self.position.fight, &self.position.run) {
            (Some(fight), _) => fight.shown().acting_heroes().collect(),
            (None, run) => (0..run.as_ref().map_or(0, |run| run.state.party.len() as u8)).map(UnitId::hero).collect(),
        }
    }

    /// The hero that commands are for: the one last chosen, or else the first that can still act.
    pub fn active_hero(&self) -> UnitId {
        let heroes = self.heroes();
        heroes.first().copied().filter(|_| !heroes.contains(&self.hero)).unwrap_or(self.hero)
    }

    pub fn set_active_hero(&mut self, hero: UnitId) {
        self.hero = hero;
    }

    pub fn run_line(&mut self, line: &str) -> Result<Response, Rejection> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (verb, rest) = line.split_once(char::is_whitespace).map_or((line, ""), |(verb, rest)| (verb, rest.trim()));
        let by_hero = Step { hero: Some(self.active_hero().to_string()), ..Step::default() };
        let on = |unit: &str| Step { target: Some(Named::Label(unit.into())), ..Step::default() };
        match (verb.to_lowercase().as_str(), rest) {
            (verb, _) if is_for_designers(verb) && !self.has_tools() => {
                refuse(format!("`{verb}` is one of the designer's tools, which are off in this game."))
            }
            ("" | "state", _) => Ok(Response::Look),
            ("help" | "?", _) => Ok(Response::Said(words::help(self.has_tools()))),
            ("quit" | "exit", _) => Ok(Response::Quit),
            ("end", _) => self.step(Step { end_turn: true, ..Step::default() }),
            ("next", _) => self.make(Move::Continue).map(Response::Moved),
            ("undo", _) if self.undo() => Ok(Response::Look),
            ("undo", _) => refuse("There is nothing to undo."),
            ("hint", _) => Ok(Response::Said(self.hint_text())),
            ("redo", _) if self.redo() => Ok(Response::Look),
            ("redo", _) => refuse("There is nothing to redo."),
            ("again", _) => self.replay().map(Response::Moved),
            ("timeline", "") => Ok(Response::Said(self.timeline_text())),
            ("restart", _) => {
                self.restart_fight().map(Response::Moved).map_err(|mut problems| problems.remove(0).into())
            }
            ("rules", _) => Ok(Response::Said(overview::rules(&self.game.catalog.theme))),
            ("map", _) => self.overview(overview::map),
            ("party", _) => self.overview(overview::party),
            (verb, "") if verbs().any(|known| known == verb) => usage(verb),
            ("timeline", _) => self.go_to_move(rest),
            ("spawn", _) => match split_target(rest) {
                (_, Some(Named::Label(_))) => usage("spawn"),
                (kind, target) => self.step(Step { spawn: Some(kind), target, ..by_hero }),
            },
            ("hp", _) => match words_of(rest)[..] {
                [unit, hp] if hp.parse::<i32>().is_ok() => self.step(Step { hp: hp.parse().ok(), ..on(unit) }),
                _ => usage("hp"),
            },
            ("stack", _) => match &words_of(rest)[..] {
                [unit, cards @ ..] if !cards.is_empty() => {
                    self.step(Step { stack: card_labels(&self.game.catalog, cards), ..on(unit) })
                }
                _ => usage("stack"),
            },
            ("lua", _) => self.lua(rest),
            ("threat", _) => match UnitId::parse(rest).and_then(|monster| self.threat(monster, self.active_hero())) {
                Some(threat) => Ok(Response::Said(overview::threat(&threat))),
                None => refuse(format!("{rest} is not a monster that is waiting for its turn.")),
            },
            ("explain", _) => self.explain(rest).map(Response::Said),
            ("play", _) => {
                let (name, target) = split_target(rest);
                let by_place = name.parse::<usize>().ok().and_then(|place| self.card_at(place));
                self.step(Step { target, ..by_place.unwrap_or(Step { play: Some(name), ..by_hero }) })
            }
            ("potion", _) => {
                let (name, target) = split_target(rest);
                self.step(Step { potion: Some(name), target, ..by_hero })
            }
            ("give", _) if self.position.fight.is_none() => {
                let (id, target) = split_target(rest);
                self.step(Step { give: Some(id), target, ..by_hero })
            }
            ("give", _) => self.step(Step { give: Some(typed_id(rest)), ..by_hero }),
            ("drop", _) => {
                let (name, target) = split_target(rest);
                self.step(Step { drop: Some(name), target, ..by_hero })
            }
            ("room", _) => self.step(Step { room: Some(typed_id(rest)), ..Step::default() }),
            ("event", _) => self.step(Step { event: Some(typed_id(rest)), ..Step::default() }),
            ("set", _) => match rest.rsplit_once(' ').map(|(counter, value)| (typed_id(counter), value.parse())) {
                Some((counter, Ok(value))) => self.step(Step { set: Some(counter), to: Some(value), ..by_hero }),
                _ => usage("set"),
            },
            ("move", _) => match words_of(rest).as_slice() {
                [x, y] if point(x, y).is_some() => self.step(Step { r#move: point(x, y), ..by_hero }),
                _ => refuse("Usage: move X Y"),
            },
            ("hero", _) => self.switch_hero(rest),
            ("choose", _) => self.choose(rest).map(Response::Moved),
            ("save", _) => {
                self.save(Path::new(rest.trim_matches('"'))).or_else(|problem| refuse(problem.summary()))?;
                Ok(Response::Said(format!("Saved to {rest}")))
            }
            _ => refuse(Diagnostic::unknown("command", verb, verbs()).summary()),
        }
    }

    fn go_to_move(&mut self, number: &str) -> Result<Response, Rejection> {
        let last = self.timeline().moves.len();
        let Some(moves) = number.parse().ok().filter(|&moves| moves <= last) else {
            return refuse(format!("The timeline goes from 0 to {last}."));
        };
        self.travel(moves);
        Ok(Response::Look)
    }

    fn switch_hero(&mut self, label: &str) -> Result<Response, Rejection> {
        let named = UnitId::parse(label).or_else(|| UnitId::parse(&format!("H{label}")));
        let Some(hero) = self.heroes().into_iter().find(|&hero| Some(hero) == named) else {
            return refuse(format!("{label} is not a hero that you can command."));
        };
        self.hero = hero;
        Ok(Response::Look)
    }

    /// A line that only looks is no move, so it leaves the timeline alone, and works while a question is open.
    fn lua(&mut self, line: &str) -> Result<Response, Rejection> {
        let Some(fight) = &self.position.fight else { return self.lua_between_fights(line) };
        let order = Order::Lua(self.active_hero(), line.into());
        let mut tried = Fight { battle: fight.shown().clone(), pending: None, deck_places: Vec::new() };
        let before = scenario::capture(&self.game, &tried);
        let progress = tried.order(&self.game, order.clone())?;
        let printed = printed(&progress.events);
        if printed.len() == progress.events.len() && scenario::capture(&self.game, &tried) == before {
            return Ok(Response::Said(if printed.is_empty() { "nil".into() } else { printed.join("\n") }));
        }
        self.order(order).map(Response::Moved)
    }

    fn lua_between_fights(&mut self, line: &str) -> Result<Response, Rejection> {
        let next = Move::Aside(Aside::Lua(line.into()));
        let mut tried = self.position.clone();
        let news = tried.go_on(&self.game, &next)?.news;
        let facts = |run: &Run| (run.state.clone(), run.visit.as_ref().map(|visit| visit.question.clone()));
        if tried.run.as_ref().map(facts) == self.position.run.as_ref().map(facts) {
            return Ok(Response::Said(if news.lines.is_empty() { "nil".into() } else { news.lines.join("\n") }));
        }
        self.make(next).map(Response::Moved)
    }

    fn overview(&self, write: fn(&RunView) -> Vec<String>) -> Result<Response, Rejection> {
        self.run().map_or_else(
            || refuse("This fight is not part of a run."),
            |run| Ok(Response::Said(write(&run).join("\n"))),
        )
    }

    fn timeline_text(&self) -> String {
        let timeline = self.timeline();
        let moves = timeline.moves.iter().map(|moment| match moment.round {
            Some(round) => format!("round {round}: {}", moment.command),
            None => moment.command.clone(),
        });
        let line = |(place, text)| format!("{} {place}. {text}", if place == timeline.made { '>' } else { ' ' });
        std::iter::once("the start".to_string()).chain(moves).enumerate().map(line).collect::<Vec<_>>().join("\n")
    }

    fn card_at(&self, place: usize) -> Option<Step> {
        let battle = self.position.fight.as_ref()?.shown();
        let card = *battle[self.active_hero()].pile(Pile::Hand).get(place.checked_sub(1)?)?;
        let play = crate::model::Command::Play { card, target: Default::default() };
        Some(scenario::step_of(&self.game.catalog, battle, &Order::Command(play)))
    }

    fn step(&mut self, step: Step) -> Result<Response, Rejection> {
        fn or_refused<T>(found: Result<Result<T, String>, FieldError>) -> Result<T, Rejection> {
            found.unwrap_or_else(|error| Err(error.problem.summary())).map_err(Rejection::Refused)
        }
        let catalog = &self.game.catalog;
        let made = match (&self.position.fight, &self.position.run) {
            (Some(fight), _) => self.order(or_refused(scenario::order_of(catalog, fight.shown(), &step))?),
            (None, Some(run)) => self.make(or_refused(scenario::move_of(catalog, run, &step))?.ok_or_else(not_now)?),
            (None, None) => Err(not_now()),
        };
        made.map(Response::Moved)
    }

    /// The agent's move, and under it the lines or options that it weighed.
    fn hint_text(&mut self) -> String {
        let Some(advice) = self.hint() else { return "There is nothing left to do.".into() };
        let lines = advice.plan.iter().flat_map(|plan| &plan.lines).filter(|line| line.ruled_out.is_none()).take(3);
        let lines = lines.map(|line| format!("\n  {:>6.1}  {}", line.score, line.describe(&self.game.catalog)));
        let options = advice.appraisal.iter().flat_map(|appraisal| {
            let line =
                |(place, name)| format!("\n  {:>6.1}  {name}: {}", appraisal.score(place), appraisal.explain(place));
            appraisal.open().map(line)
        });
        self.as_typed(&advice.next) + &lines.chain(options).collect::<String>()
    }

    fn as_typed(&self, next: &Move) -> String {
        let command = match *next {
            Move::Continue => return "next".into(),
            Move::Answer(pick) | Move::Pick(pick) => return self.line_for_pick(pick),
            Move::Detour(_) | Move::Aside(_) => {
                return self
                    .position
                    .run
                    .as_ref()
                    .map(|run| scenario::step_of_move(run, next).typed())
                    .unwrap_or_default();
            }
            Move::Command(command) => Order::Command(command),
        };
        let step = self
            .position
            .fight
            .as_ref()
            .map(|fight| scenario::step_of(&self.game.catalog, &fight.battle, &command))
            .unwrap_or_default();
        let hero = step.hero.clone().unwrap_or("H1".into());
        let switch = if hero == self.active_hero().to_string() { String::new() } else { format!("hero {hero}, then ") };
        if step.end_turn { step.typed() } else { switch + &step.typed() }
    }
}
