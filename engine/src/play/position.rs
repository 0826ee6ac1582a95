//! Where play stands: in a fight, between the fights of a run, or in a fight of a run.

use super::fight::{Fight, Progress};
use super::run::{Note, Told};
use super::view::{Move, Rejection};
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::run::{News, Run, Stop};

#[derive(Clone, Debug, Default)]
pub struct Position {
    pub fight: Option<Fight>,
    pub run: Option<Run>,
    /// What the fight is called.
    pub title: String,
}

/// What a move has done: first between fights, and then in one.
#[derive(Debug, Default)]
pub struct Happened {
    pub news: News,
    pub progress: Progress,
    /// What the log of the run has of it.
    pub notes: Vec<Note>,
}

impl From<Progress> for Happened {
    fn from(progress: Progress) -> Happened {
        Happened { progress, ..Happened::default() }
    }
}

pub fn not_now() -> Rejection {
    Rejection::Refused("That cannot be done just now.".into())
}

impl Position {
    /// Begins the fight that the run waits for, if there is one. `news` is how the run came here.
    pub fn of_run(game: &Game, run: Run, news: News) -> Checked<(Position, Happened)> {
        let (fight, progress, title) = match run.begin_fight(game)? {
            Some((fight, progress, title)) => (Some(fight), progress, title),
            None => Default::default(),
        };
        Ok((Position { fight, run: Some(run), title }, Happened { news, progress, notes: Vec::new() }))
    }

    /// Makes a move of the run, and begins any fight that follows. After an error, nothing has changed.
    pub fn go_on(&mut self, game: &Game, next: &Move) -> Result<Happened, Rejection> {
        let rules = game.run_rules();
        let mut run = self.run.clone().ok_or_else(not_now)?;
        let changed = match (next, &self.fight) {
            (Move::Continue, Some(fight)) if fight.battle.is_over() => {
                run.end_fight(rules, &fight.battle, &fight.deck_places)
            }
            (Move::Pick(pick), None) => run.pick(rules, *pick),
            (Move::Aside(aside), _) => run.step_aside(rules, aside.clone()),
            (Move::Detour(detour), _) => run.detour(rules, detour),
            _ => return Err(not_now()),
        };
        let kept_state = game.vm.verify();
        let news = changed?;
        kept_state?;
        let told = match (next, &self.fight) {
            (Move::Continue, Some(fight)) => Some(Told::Fight(&fight.battle)),
            (Move::Pick(pick), _) => Some(Told::Pick(*pick)),
            _ => None,
        };
        let note = self.run.as_ref().zip(told).map(|(before, told)| Note::of(&game.catalog, before, told));
        let (position, happened) = Position::of_run(game, run, news)?;
        *self = position;
        Ok(Happened { notes: Vec::from_iter(note), ..happened })
    }

    /// Plays the room in hand by the scripts of now. If one fails, the run stays at its question, and the error is
    /// among the warnings.
    pub fn catch_up(&mut self, game: &Game) -> Happened {
        self.try_to_catch_up(game).unwrap_or_else(|stop| {
            let news = News { warnings: vec![stop.into_problem()], ..News::default() };
            Happened { news, ..Happened::default() }
        })
    }

    fn try_to_catch_up(&mut self, game: &Game) -> Result<Happened, Stop> {
        let Some(mut run) = self.run.clone() else { return Ok(Happened::default()) };
        let replayed = run.replay(game.run_rules());
        let kept_state = game.vm.verify();
        let news = replayed?;
        kept_state?;
        if self.fight.is_some() {
            self.run = Some(run);
            return Ok(Happened { news, ..Happened::default() });
        }
        let (position, happened) = Position::of_run(game, run, news)?;
        *self = position;
        Ok(happened)
    }

    /// Whether nothing is left to play.
    pub fn is_over(&self) -> bool {
        match &self.run {
            Some(run) => run.result().is_some(),
            None => self.fight.as_ref().is_none_or(|fight| fight.battle.is_over()),
        }
    }
}
