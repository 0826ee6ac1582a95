//! Typed commands.

mod completion;
mod explain;

pub use completion::{Completion, Vocabulary};

use super::Session;
use super::fight::{Fight, Order, printed};
use super::scenario::{self, Answered, Named, Step};
use super::view::{Move, Rejection, Report};
use crate::content::Point;
use crate::diagnostic::Diagnostic;
use crate::model::{Catalog, Pile, UnitId, typed_id};
use std::path::Path;

pub const CONSOLE_HELP: &str = "\
play CARD [TARGET]   play a card by id, name or place in the hand, at M2 or at X Y
potion ID [TARGET]   use a potion
hero H2              act with another hero
move X Y             walk to a cell
choose ...           answer a card's question, or pick a room or an offer; `choose none` stops or skips
end                  end the turn
next                 leave a finished fight of a run
undo                 take the last move back
redo                 bring it back
again                replay the last move by the scripts as they are now
timeline [N]         list the moves, or go to the position after the Nth
hint                 ask what the agent would do
give CARD            add a card to the hand
spawn KIND [X Y]     add a unit
hp UNIT N            set a unit's HP
stack UNIT CARD...   make these the next cards of a hero or a monster
lua LINE             run Lua, with ctx, H1 and M1 at hand, and show its value
explain ID [TARGET]  work out a card's numbers, and say where a thing is defined
state                show the fight again
save FILE            write the fight as a scenario that --scenario resumes
help                 show this list
quit                 leave";

fn verbs() -> impl Iterator<Item = &'static str> {
    CONSOLE_HELP.lines().filter_map(|line| line.split(' ').next())
}

fn usage<T>(verb: &str) -> Result<T, Rejection> {
    let line = CONSOLE_HELP.lines().find(|line| line.split(' ').next() == Some(verb)).unwrap_or(verb);
    let (form, meaning) = line.split_once("  ").unwrap_or((line, ""));
    refuse(format!("Usage: {form} ({})", meaning.trim()))
}

pub enum Response {
    Moved(Report),
    Said(String),
    /// The position should be shown.
    Look,
    Quit,
}

fn refuse<T>(why: impl Into<String>) -> Result<T, Rejection> {
    Err(Rejection::Refused(why.into()))
}

fn words_of(text: &str) -> Vec<&str> {
    text.split(|c: char| c.is_whitespace() || ",[]()".contains(c)).filter(|word| !word.is_empty()).collect()
}

fn point(x: &str, y: &str) -> Option<Point> {
    Some(Point(x.parse().ok()?, y.parse().ok()?))
}

/// Splits a label, or two numbers, off the end.
fn split_target(text: &str) -> (String, Option<Named>) {
    let words = words_of(text);
    let (name, target) = match words.as_slice() {
        [name @ .., label] if !name.is_empty() && UnitId::parse(label).is_some() => {
            (name, Some(Named::Label(label.to_string())))
        }
        [name @ .., x, y] if !name.is_empty() && point(x, y).is_some() => (name, point(x, y).map(Named::Cell)),
        name => (name, None),
    };
    (typed_id(&name.join(" ")), target)
}

/// Joins the words of each card's name, taking the longest name that fits.
fn card_labels(catalog: &Catalog, mut words: &[&str]) -> Vec<String> {
    const LONGEST_NAME: usize = 8;
    let is_card = |label: &str| {
        let id = label.split_once('+').map_or(label, |(id, _)| id);
        catalog.cards.find(id).is_some() || catalog.cards.ids().any(|card| catalog.card_id(card) == id)
    };
    let mut labels = Vec::new();
    while !words.is_empty() {
        let label = |count: usize| typed_id(&words[..count].join(" "));
        // An upgrade ends a name.
        let most = words.iter().position(|word| word.contains('+')).map_or(words.len(), |at| at + 1).min(LONGEST_NAME);
        let count = (2..=most).rfind(|&count| is_card(&label(count))).unwrap_or(1);
        labels.push(label(count));
        words = &words[count..];
    }
    labels
}

impl Session {
    pub fn active_hero(&self) -> UnitId {
        let battle = self.fight.as_ref().map(Fight::shown);
        let can_act = battle.is_none_or(|battle| battle.heroes().any(|hero| hero == self.hero));
        battle.filter(|_| !can_act).and_then(|battle| battle.heroes().next()).unwrap_or(self.hero)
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
            ("" | "state", _) => Ok(Response::Look),
            ("help" | "?", _) => Ok(Response::Said(CONSOLE_HELP.into())),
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
            (verb, "") if verbs().any(|known| known == verb) => usage(verb),
            ("timeline", _) => {
                let last = self.timeline().moves.len();
                let moves = rest.parse().ok().filter(|&moves| moves <= last);
                self.travel(moves.map_or_else(|| refuse(format!("The timeline goes from 0 to {last}.")), Ok)?);
                Ok(Response::Look)
            }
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
            ("give", _) => self.step(Step { give: Some(typed_id(rest)), ..by_hero }),
            ("move", _) => match words_of(rest).as_slice() {
                [x, y] if point(x, y).is_some() => self.step(Step { r#move: point(x, y), ..by_hero }),
                _ => refuse("Usage: move X Y"),
            },
            ("hero", _) => {
                let named = UnitId::parse(rest).or_else(|| UnitId::parse(&format!("H{rest}")));
                let hero = named.filter(|&hero| {
                    self.fight.as_ref().is_some_and(|fight| fight.shown().heroes().any(|own| own == hero))
                });
                self.hero = hero.map_or_else(|| refuse(format!("{rest} is not a hero that you can command.")), Ok)?;
                Ok(Response::Look)
            }
            ("choose", _) => self.choose(rest),
            ("save", _) => {
                self.save(Path::new(rest.trim_matches('"'))).or_else(|problem| refuse(problem.summary()))?;
                Ok(Response::Said(format!("Saved to {rest}")))
            }
            _ => refuse(Diagnostic::unknown("command", verb, verbs()).summary()),
        }
    }

    /// A line that only looks is no move, so it leaves the timeline alone, and works while a question is open.
    fn lua(&mut self, line: &str) -> Result<Response, Rejection> {
        let Some(fight) = &self.fight else { return refuse("There is no fight just now.") };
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

    fn timeline_text(&self) -> String {
        let timeline = self.timeline();
        let moves = timeline.moves.iter().map(|moment| format!("round {}: {}", moment.round, moment.command));
        let line = |(place, text)| format!("{} {place}. {text}", if place == timeline.made { '>' } else { ' ' });
        std::iter::once("the start".to_string()).chain(moves).enumerate().map(line).collect::<Vec<_>>().join("\n")
    }

    fn card_at(&self, place: usize) -> Option<Step> {
        let battle = self.fight.as_ref()?.shown();
        let card = *battle[self.active_hero()].pile(Pile::Hand).get(place.checked_sub(1)?)?;
        let play = crate::model::Command::Play { card, target: Default::default() };
        Some(scenario::step_of(&self.game.catalog, battle, &Order::Command(play)))
    }

    fn step(&mut self, step: Step) -> Result<Response, Rejection> {
        let Some(fight) = &self.fight else { return refuse("There is no fight just now.") };
        let order = scenario::order_of(&self.game.catalog, fight.shown(), &step)
            .unwrap_or_else(|error| Err(error.problem.summary()));
        self.order(order.map_err(Rejection::Refused)?).map(Response::Moved)
    }

    /// One answer, or several in a row.
    fn choose(&mut self, text: &str) -> Result<Response, Rejection> {
        let (words, mut report) = (words_of(text), Report::default());
        if self.find_pick(text).is_some() || words.len() < 2 {
            return self.choose_one(text).map(Response::Moved);
        }
        let answers = if text.contains(',') { text.split(',').collect() } else { words };
        for answer in answers {
            let Report { beats, problems, printed } = self.choose_one(answer.trim())?;
            report.beats.extend(beats);
            report.problems.extend(problems);
            report.printed.extend(printed);
        }
        Ok(Response::Moved(report))
    }

    fn choose_one(&mut self, text: &str) -> Result<Report, Rejection> {
        match self.find_pick(text) {
            Some(pick) if self.fight.is_some() => self.make(Move::Answer(pick)),
            Some(pick) => self.make(Move::Pick(pick)),
            None if self.fight.as_ref().is_some_and(|fight| fight.pending.is_none()) => {
                refuse("There is nothing to choose.")
            }
            None => refuse(format!("\"{text}\" is not one of the choices.")),
        }
    }

    /// By name, or else by its number in the list.
    fn find_pick(&self, text: &str) -> Option<Option<usize>> {
        let by_name = match (&self.fight, &self.run) {
            (Some(fight), _) => {
                let pending = fight.pending.as_ref()?;
                let cell = if let [x, y] = words_of(text)[..] { point(x, y) } else { None };
                Answered::Name(cell.map_or(Named::Label(text.into()), Named::Cell)).find(
                    &self.game.catalog,
                    &pending.so_far,
                    &pending.choice,
                )
            }
            (None, run) => {
                let run = run.as_ref()?;
                let is_named = |name: &str| typed_id(name) == typed_id(text);
                let view = run.view(&self.game);
                let room = || view.floors.get(view.floor)?.iter().position(|room| room.open && is_named(&room.name));
                let option = |offer| {
                    run.offer_view(&self.game, offer).options.iter().position(|option| is_named(&option.badge.name))
                };
                run.offer().map_or_else(room, option).map(Some)
            }
        };
        let stops = ["none", "done", "skip"].contains(&text.to_lowercase().as_str()).then_some(None);
        by_name.or(stops).or_else(|| text.parse::<usize>().ok()?.checked_sub(1).map(Some))
    }

    /// The agent's move, and under it the lines that it weighed.
    fn hint_text(&mut self) -> String {
        let Some(advice) = self.hint() else { return "There is nothing left to do.".into() };
        let lines = advice.plan.iter().flat_map(|plan| &plan.lines).filter(|line| line.ruled_out.is_none()).take(3);
        let lines = lines.map(|line| format!("\n  {:>6.1}  {}", line.score, line.describe(&self.game.catalog)));
        self.as_typed(&advice.next) + &lines.collect::<String>()
    }

    fn as_typed(&self, next: &Move) -> String {
        let command = match *next {
            Move::Continue => return "next".into(),
            Move::Answer(pick) | Move::Pick(pick) => {
                return pick.map_or("choose none".into(), |place| format!("choose {}", place + 1));
            }
            Move::Command(command) => Order::Command(command),
        };
        let step = self
            .fight
            .as_ref()
            .map(|fight| scenario::step_of(&self.game.catalog, &fight.battle, &command))
            .unwrap_or_default();
        let hero = step.hero.clone().unwrap_or("H1".into());
        let switch = if hero == self.active_hero().to_string() { String::new() } else { format!("hero {hero}, then ") };
        if step.end_turn { step.typed() } else { switch + &step.typed() }
    }
}
