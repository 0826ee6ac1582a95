//! Explores a room: takes each option that has not been taken yet, and follows it to the room's end.

use crate::content::Game;
use crate::diagnostic::{Diagnostic, Origin, Severity};
use crate::model::*;
use crate::play::position::Position;
use crate::play::view::{Move, Rejection};
use crate::rng::Rng;
use crate::run::{Aside, Run};
use std::collections::BTreeSet;

/// Random answers find the way out of any room that has one long before this.
const LONGEST_VISIT: usize = 150;

pub struct Tour<'a> {
    game: &'a Game,
    pub dice: Rng,
    /// It has very many events to see.
    pub is_hurried: bool,
    answers_left: usize,
    /// Each as the question and the answer.
    taken: BTreeSet<(String, String)>,
    pub problems: Vec<Diagnostic>,
}

/// Wares differ from visit to visit, so they count as one answer for each sort.
fn sort_of_answer(option: &OfferOption) -> String {
    match option {
        OfferOption { place: Some(_), .. } => "a card of the deck".into(),
        OfferOption { label: Some(_), .. } | OfferOption { card: None, relic: None, potion: None, .. } => {
            option.id.clone()
        }
        _ => format!("{:?}", [&option.card, &option.relic, &option.potion].map(Option::is_some)),
    }
}

/// What tells a question from others: its title, and the answer that led to it.
fn name_of_question(run: &Run, offer: &Offer) -> String {
    let before = run.visit.as_ref().and_then(|visit| visit.answered.last()).filter(|(title, _)| *title == offer.title);
    let is_in_a_loop = |id: &&String| offer.options.iter().any(|option| option.id == **id);
    let led_by = before.and_then(|(_, answer)| answer.as_ref()).filter(|id| !is_in_a_loop(id));
    format!("{}/{}", offer.title, led_by.map_or("", String::as_str))
}

impl<'a> Tour<'a> {
    pub fn new(game: &'a Game, answers: usize) -> Tour<'a> {
        Tour {
            game,
            dice: Rng::stream(1, 1),
            is_hurried: false,
            answers_left: answers,
            taken: BTreeSet::new(),
            problems: Vec::new(),
        }
    }

    /// From now on every option is new again.
    pub fn forget(&mut self) {
        self.taken.clear();
    }

    /// Whether this is the first time.
    pub fn is_new(&mut self, question: &str, answer: String) -> bool {
        self.taken.insert((question.into(), answer))
    }

    pub fn note(&mut self, problem: Diagnostic) {
        let is_same = |told: &Diagnostic| (&told.file, told.line) == (&problem.file, problem.line);
        self.problems.retain(|told| !(is_same(told) && problem.is_error() && told.severity == Severity::Warning));
        if !self.problems.iter().any(is_same) {
            self.problems.push(self.game.vm.quote(problem));
        }
    }

    /// The run after a move. Nothing, if it failed or the budget is spent. A fight is won as it begins.
    pub fn after(&mut self, run: &Run, next: Move) -> Option<Run> {
        self.answers_left = self.answers_left.checked_sub(1).filter(|_| !self.has_met_runaways())?;
        let rules = self.game.run_rules();
        let mut after = run.clone();
        let made = match next {
            Move::Pick(pick) => after.pick(rules, pick),
            Move::Aside(aside) => after.step_aside(rules, aside),
            Move::Detour(detour) => after.detour(rules, &detour),
            _ => return self.after_victory(after),
        };
        self.hear(made.map(|news| news.warnings).map_err(Rejection::from), after)
    }

    fn has_met_runaways(&self) -> bool {
        self.problems.iter().any(Diagnostic::is_error) && self.game.rules().scripts.budget().runaways() > 0
    }

    fn after_victory(&mut self, mut run: Run) -> Option<Run> {
        let game = self.game;
        let mut win = || {
            let (position, _) = Position::of_run(game, run.clone(), Default::default())?;
            let mut fight = position.fight.unwrap_or_default();
            fight.battle.outcome = Outcome::Victory;
            Ok(run.end_fight(game.run_rules(), &fight.battle, &fight.deck_places)?.warnings)
        };
        let made = win();
        self.hear(made, run)
    }

    fn hear(&mut self, made: Result<Vec<Diagnostic>, Rejection>, after: Run) -> Option<Run> {
        match made {
            Ok(warnings) => {
                for warning in warnings {
                    self.note(warning.or_at(&self.origin_of(&after)));
                }
                Some(after)
            }
            Err(Rejection::Script(problem)) => {
                self.note(problem.or_at(&self.origin_of(&after)));
                None
            }
            Err(Rejection::Refused(_)) => None,
        }
    }

    /// Where the room in hand is defined, or else its campaign.
    fn origin_of(&self, run: &Run) -> Origin {
        let catalog = &self.game.catalog;
        let kind = run.state.room().and_then(|room| catalog.rooms.find(room.kind.as_ref()?));
        let about = kind.map(|id| catalog.rooms.about(id)).or(run.state.campaign.map(|id| catalog.campaigns.about(id)));
        about.map(|about| about.origin.clone()).unwrap_or_default()
    }

    /// The run after each new answer to its question. What an option costs is given first, if it is lacking.
    fn branches(&mut self, run: &Run, offer: &Offer) -> Vec<Run> {
        let question = name_of_question(run, offer);
        let mut branches = Vec::new();
        for (place, option) in offer.options.iter().enumerate() {
            let short_of: Vec<_> = option.cost.iter().filter(|&(name, &cost)| run.state.number(name) < cost).collect();
            if (option.refusal.is_some() && short_of.is_empty()) || !self.is_new(&question, sort_of_answer(option)) {
                continue;
            }
            let mut able = Some(run.clone());
            for (counter, &value) in short_of {
                let aside = Aside::SetCounter { counter: counter.clone(), value };
                able = able.and_then(|run| self.after(&run, Move::Aside(aside)));
            }
            branches.extend(able.and_then(|run| self.after(&run, Move::Pick(Some(place)))));
        }
        if offer.can_skip() && self.is_new(&question, String::new()) {
            branches.extend(self.after(run, Move::Pick(None)));
        }
        branches
    }

    /// Returns one way in which the visit can end, with the run going on if there is such a way.
    pub fn explore(&mut self, start: Run) -> Option<Run> {
        let mut waiting = vec![start];
        let mut ends = Vec::new();
        let mut endless = None;
        while let Some(run) = waiting.pop() {
            let Some(visit) = &run.visit else {
                ends.push(run);
                continue;
            };
            if visit.journal.len() >= LONGEST_VISIT {
                endless = Some(run);
                continue;
            }
            let branches = run.offer().map(|offer| self.branches(&run, offer)).unwrap_or_default();
            if branches.is_empty() {
                let next = self.any_answer(&run);
                waiting.extend(self.after(&run, next));
            }
            waiting.extend(branches);
        }
        if let Some(run) = endless.filter(|_| ends.is_empty()) {
            let title = run.offer().map_or("this room", |offer| &offer.title);
            let warning =
                Diagnostic::warning(format!("no way out of \"{title}\" was found in {LONGEST_VISIT} answers"));
            self.note(warning.at(&self.origin_of(&run)).with_help("give its loop an option that leaves"));
        }
        ends.retain(|run| run.result().is_none());
        (!ends.is_empty()).then(|| ends.swap_remove(self.dice.below(ends.len())))
    }

    /// It leaves more often than not, where it may.
    fn any_answer(&mut self, run: &Run) -> Move {
        let answers = run.possible_answers();
        match answers.last() {
            None => Move::Continue,
            Some(None) if self.dice.below(3) > 0 => Move::Pick(None),
            Some(_) => Move::Pick(answers[self.dice.below(answers.len())]),
        }
    }

    /// Makes a move, and explores what comes of it.
    pub fn visit(&mut self, run: &Run, next: Move) -> Option<Run> {
        let entered = self.after(run, next)?;
        self.explore(entered)
    }
}
